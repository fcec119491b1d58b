//! A position with its history. Legality, results and claims are written once, here.

use std::collections::BTreeSet;

use crate::event::EventSink;
use crate::{
    Action, BySide, Colour, Ending, Figure, GameEvent, IllegalAction, Outcome, Played, Quiet,
    Rules, Seat, Side,
};

/// Threefold repetition and the fifty-move rule. They draw, or allow a claim under manual claims.
const CLAIM_LIMITS: (u8, u32) = (3, 100);
/// Fivefold repetition and the seventy-five-move rule, which draw without a claim.
const AUTOMATIC_LIMITS: (u8, u32) = (5, 150);
/// How many of the latest positions are compared one by one in looking for a repetition.
const SCANNED: usize = 64;

/// A game of known type, with every position since its start.
///
/// ```
/// use fangyuan_rules::{AnyState, Game, GameKind, Setup};
///
/// let game = Game::new(&Setup::new(GameKind::BattleGroup).with("white", "solo"))?;
/// let AnyState::BattleGroup(mut state) = game.state().clone() else { unreachable!() };
/// let moves = state.legal();
/// state.push(moves[0]);
/// assert_eq!((moves.len(), state.pop(), state.pop()), (20, true, false));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct GameState<R: Rules> {
    rules: R,
    /// Never empty: the first step is the start.
    steps: Vec<Step<R::Position>>,
    /// The older steps by repetition key. Shape Chess has no limit on reversible moves, so without
    /// this index a game would take quadratic time.
    index: BTreeSet<(u64, usize)>,
}

#[derive(Clone, Debug)]
struct Step<P> {
    position: P,
    /// How often this position has come about.
    occurrences: u8,
    /// The step of the last irreversible action. No later position can repeat one before it.
    last_reset: usize,
    /// The side whose last player has left.
    abandoned: Option<Side>,
    /// Whether the players have played on past an automatic draw.
    waives_draws: bool,
}

impl<P> Step<P> {
    fn start(position: P) -> Self {
        Self { position, occurrences: 1, last_reset: 0, abandoned: None, waives_draws: false }
    }
}

impl<R: Rules> GameState<R> {
    pub(crate) fn new(rules: R, position: R::Position) -> Self {
        Self { rules, steps: vec![Step::start(position)], index: BTreeSet::new() }
    }

    /// Applies `change` to every position in the history.
    pub(crate) fn mapped(mut self, change: impl Fn(&mut R::Position)) -> Self {
        self.steps.iter_mut().for_each(|step| change(&mut step.position));
        self
    }

    /// The game's rules.
    pub fn rules(&self) -> &R {
        &self.rules
    }

    /// The current position.
    pub fn position(&self) -> &R::Position {
        &self.last().position
    }

    /// The side to act, or the side that would be if the game went on.
    pub fn side(&self) -> Side {
        self.rules.side(self.position())
    }

    /// What the sides are called.
    pub(crate) fn colours(&self) -> BySide<Colour> {
        R::COLOURS
    }

    /// How often the current position has come about, this time included.
    pub fn occurrences(&self) -> u8 {
        self.last().occurrences
    }

    /// Every legal action. A finished game has none.
    pub fn legal(&self) -> Vec<Action> {
        if self.drawn().is_some() { Vec::new() } else { self.playable() }
    }

    /// Says why an action is illegal, if it is.
    pub fn check(&self, action: Action) -> Result<(), IllegalAction> {
        IllegalAction::GameOver.unless(self.outcome().is_none())?;
        let touched = [action.origin(), action.target()];
        if let Some(stray) = touched.into_iter().flatten().find(|&at| !self.rules.has_point(at)) {
            return Err(IllegalAction::OffBoard(stray));
        }
        self.rules.check(self.position(), action)?;
        IllegalAction::Repeats.unless(!self.is_forbidden_repeat(action))
    }

    /// The figures that `side` would score or form by one of its [gains](Rules::gains), were it to
    /// act now.
    pub fn figures(&self, side: Side, gain: Action) -> Vec<Figure> {
        let (mut position, mut events) = (self.position().clone(), EventSink::KEPT);
        if self.rules.side(&position) != side {
            self.rules.null_move(&mut position);
        }
        if self.rules.check(&position, gain).is_ok() {
            self.rules.apply(&mut position, gain, &mut events);
        }
        events.into_vec().iter().filter_map(GameEvent::figure).cloned().collect()
    }

    /// Plays an action and returns its effects. An illegal one changes nothing.
    pub fn play(&mut self, action: Action) -> Result<Played, IllegalAction> {
        self.check(action)?;
        let mut notation = self.rules.notation(self.position(), action);
        let mut events = EventSink::KEPT;
        let step = self.after(action, &mut events);
        let events = events.into_vec();
        let is_check = events.contains(&GameEvent::Check);
        // The result is read after the action, and the words from the position before it.
        self.steps.push(step);
        let is_mate =
            is_check && self.outcome().is_some_and(|outcome| outcome.ending == Ending::Checkmate);
        let step = self.steps.pop().expect("the step was just pushed");
        let description = self.describe(action, &events, is_mate);
        self.steps.push(step);
        self.index_old_steps();
        if is_check {
            notation.push(if is_mate { '#' } else { '+' });
        }
        Ok(Played { notation, description, events })
    }

    /// Plays an action from [`GameState::legal`] without checking it, and builds no text or events.
    ///
    /// # Panics
    /// It may, if the action is illegal.
    pub fn push(&mut self, action: Action) {
        self.steps.push(self.after(action, &mut { EventSink::IGNORED }));
    }

    /// Takes back the last action, departure or draw waiver. Returns `false` at the start.
    pub fn pop(&mut self) -> bool {
        let last = self.steps.len() - 1;
        if last == 0 {
            return false;
        }
        if last < self.index.len() {
            self.index.remove(&self.index_entry(last));
        }
        self.steps.truncate(last);
        true
    }

    /// Lets a game go on past an automatic draw, as players do who have not noticed it. No dead
    /// position, repetition or quiet play ends it after that, until [`GameState::pop`].
    ///
    /// # Errors
    /// [`IllegalAction::NoClaim`] unless such a draw is all that has ended the game.
    pub fn waive_draws(&mut self) -> Result<(), IllegalAction> {
        IllegalAction::NoClaim.unless(self.is_drawn_automatically())?;
        self.steps.push(Step { waives_draws: true, ..self.last().clone() });
        Ok(())
    }

    pub(crate) fn is_drawn_automatically(&self) -> bool {
        self.drawn().is_some() && self.won().is_none() && self.can_act()
    }

    /// A player leaves. Their roles pass to a teammate; without one, their side loses.
    ///
    /// # Errors
    /// The game is over, or nobody is in the seat.
    pub fn leave(&mut self, seat: Seat) -> Result<(), IllegalAction> {
        IllegalAction::GameOver.unless(self.outcome().is_none())?;
        let seats = self.rules.seats(self.position(), seat.side);
        IllegalAction::SeatEmpty.unless(seats.contains(&seat))?;
        let mut step = self.last().clone();
        if seats.len() == 1 {
            step.abandoned = Some(seat.side);
        } else {
            self.rules.leave(&mut step.position, seat);
        }
        self.steps.push(step);
        Ok(())
    }

    /// The result, once the game is over. A win is tested before any draw.
    pub fn outcome(&self) -> Option<Outcome> {
        let stuck =
            || (!self.can_act()).then(|| self.rules.outcome_without_actions(self.position()));
        self.won().or_else(stuck).or_else(|| self.drawn().map(Outcome::draw))
    }

    /// The winner, once there is one.
    pub fn winner(&self) -> Option<Side> {
        self.outcome()?.winner
    }

    /// The draw that a player may claim now, in a game where draws are claimed.
    pub fn claim(&self) -> Option<Ending> {
        self.limit_reached(CLAIM_LIMITS).filter(|_| self.outcome().is_none())
    }

    /// Progress towards a draw by quiet play, while that limit applies.
    pub fn quiet(&self) -> Option<Quiet> {
        Some(Quiet {
            count: self.rules.halfmove_clock(self.position())?,
            claim_at: self.rules.draw_rules().claimed.then_some(CLAIM_LIMITS.1),
            draw_at: self.limits().1,
        })
    }

    /// The occurrence of a position that draws the game by itself.
    pub fn drawing_occurrence(&self) -> u8 {
        self.limits().0
    }

    /// The legal actions as perft counts them, ignoring repetition, quiet play and dead positions.
    pub(crate) fn playable(&self) -> Vec<Action> {
        let mut actions = Vec::with_capacity(64);
        if self.won().is_none() {
            self.list_legal(&mut actions);
        }
        actions
    }

    /// Adds the legal actions of a game that is not [decided or drawn](Self::is_decided_or_drawn).
    pub fn list_legal(&self, actions: &mut Vec<Action>) {
        self.rules.actions(self.position(), actions);
        if self.rules.draw_rules().repeats_forbidden {
            actions.retain(|&action| !self.is_forbidden_repeat(action));
        }
    }

    fn last(&self) -> &Step<R::Position> {
        self.steps.last().expect("the start is never popped")
    }

    fn won(&self) -> Option<Outcome> {
        let abandoned = self.last().abandoned.map(|side| Outcome::win(!side, Ending::Abandonment));
        abandoned.or_else(|| self.rules.decided(self.position()))
    }

    fn can_act(&self) -> bool {
        if self.rules.draw_rules().repeats_forbidden {
            !self.playable().is_empty()
        } else {
            self.rules.can_act(self.position())
        }
    }

    fn drawn(&self) -> Option<Ending> {
        if self.last().waives_draws {
            return None;
        }
        let dead = self.rules.is_dead(self.position()).then_some(Ending::DeadPosition);
        dead.or_else(|| self.limit_reached(self.limits()))
    }

    fn limits(&self) -> (u8, u32) {
        if self.rules.draw_rules().claimed { AUTOMATIC_LIMITS } else { CLAIM_LIMITS }
    }

    fn limit_reached(&self, (occurrences, moves): (u8, u32)) -> Option<Ending> {
        if self.occurrences() >= occurrences {
            return Some(Ending::Repetition(self.occurrences()));
        }
        let quiet = self.rules.halfmove_clock(self.position())?;
        (quiet >= moves).then_some(Ending::QuietMoves(quiet))
    }

    fn after(&self, action: Action, events: &mut EventSink) -> Step<R::Position> {
        let last = self.last();
        let mut step = last.clone();
        self.rules.apply(&mut step.position, action, events);
        // A delegation leaves the board as it was, and is no new occurrence.
        if self.rules.same(&last.position, &step.position) {
            return step;
        }
        if self.rules.is_irreversible(&last.position, &step.position) {
            step.last_reset = self.steps.len();
        }
        let earlier = self.last_occurrence(&step.position, step.last_reset);
        step.occurrences = earlier.map_or(1, |earlier| earlier.occurrences.saturating_add(1));
        step
    }

    /// The latest step from `last_reset` on that has this position.
    fn last_occurrence(
        &self,
        position: &R::Position,
        last_reset: usize,
    ) -> Option<&Step<R::Position>> {
        let is_same = |step: &&Step<R::Position>| self.rules.same(&step.position, position);
        let indexed = self.index.len();
        let recent = self.steps[last_reset.max(indexed)..].iter().rev().find(is_same);
        if recent.is_some() || last_reset >= indexed {
            return recent;
        }
        let key = self.rules.repetition_key(position);
        let candidates = self.index.range((key, last_reset)..(key, indexed)).rev();
        candidates.map(|&(_, number)| &self.steps[number]).find(is_same)
    }

    fn index_old_steps(&mut self) {
        for number in self.index.len()..self.steps.len().saturating_sub(SCANNED) {
            self.index.insert(self.index_entry(number));
        }
    }

    fn index_entry(&self, number: usize) -> (u64, usize) {
        (self.rules.repetition_key(&self.steps[number].position), number)
    }
}

/// For the search. See [`engine`](crate::engine).
impl<R: Rules> GameState<R> {
    /// Whether the game is over, apart from mate and stalemate, which need move generation.
    pub fn is_decided_or_drawn(&self) -> bool {
        self.won().is_some() || self.drawn().is_some()
    }

    /// Whether repetition or quiet play has drawn the game, or lets either player claim that it
    /// has. Unlike [`GameState::claim`], it does not ask whether a mate comes first.
    #[inline]
    pub fn has_reached_draw(&self) -> bool {
        self.limit_reached(CLAIM_LIMITS).is_some()
    }

    /// How many more quiet actions it takes to [reach a draw](GameState::has_reached_draw).
    #[inline]
    pub fn quiet_actions_left(&self) -> Option<u32> {
        Some(CLAIM_LIMITS.1.saturating_sub(self.rules.halfmove_clock(self.position())?))
    }

    /// Whether an action would repeat a position, in a game that forbids that.
    pub fn is_forbidden_repeat(&self, action: Action) -> bool {
        self.rules.draw_rules().repeats_forbidden
            && self.after(action, &mut { EventSink::IGNORED }).occurrences > 1
    }

    /// Passes the turn until [`GameState::pop`]. The side to act must not be in check.
    pub fn push_null_move(&mut self) {
        let mut step = Step { occurrences: 1, last_reset: self.steps.len(), ..self.last().clone() };
        self.rules.null_move(&mut step.position);
        self.steps.push(step);
    }

    /// The current position's hash, for a transposition table.
    pub fn key(&self) -> u64 {
        self.rules.key(self.position())
    }

    /// Forgets the past, and starts from a position of the same game.
    pub fn restart(&mut self, position: R::Position) {
        self.steps.clear();
        self.index.clear();
        self.steps.push(Step::start(position));
    }
}
