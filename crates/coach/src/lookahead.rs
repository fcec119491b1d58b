//! What a turn wins and what the reply wins, by the rules alone.
//!
//! Nothing here evaluates a position, so the answers are the same whoever is ahead.

use std::cmp::Reverse;
use std::collections::HashSet;

use fangyuan_rules::{Action, ChessPiece, Gain, GameState, PieceKind, Point, Rules, Side, Task};

use crate::net_gain::pawns;

/// The size of a haul that wins the game.
pub(crate) const WIN: i32 = 1_000;
/// How many scores are followed up in one turn. Bonus actions could otherwise branch without end.
const MOST_CHAINED: usize = 1_000;
/// How many actions are tried in looking for a better turn.
const MOST_TRIED: usize = 100_000;
/// A turn with more removals left than this is judged when fewer are left.
const MOST_REMOVALS: u8 = 2;

/// What a side wins in one turn, or at chess in the exchange that it begins.
#[derive(Clone, Default)]
pub(crate) struct Haul {
    /// In pawns, points or stones, or else [`WIN`].
    pub size: i32,
    pub actions: Vec<Action>,
}

/// A turn, and the reply that wins most.
#[derive(Clone)]
pub(crate) struct Turn {
    pub actions: Vec<Action>,
    /// What the turn wins. At chess, that is what it keeps after the exchange on its square.
    pub won: i32,
    /// What the reply wins beyond that exchange.
    pub lost: i32,
    /// The exchange on its square, at chess.
    pub recaptures: Vec<Action>,
    /// There is none while the side has too many ways to go on, as with a bonus action.
    pub reply: Option<Vec<Action>>,
}

impl Turn {
    pub fn value(&self) -> i32 {
        self.won - self.lost
    }
}

/// Every method leaves `state` as it found it.
pub(crate) struct Lookahead<R: Rules> {
    state: GameState<R>,
    /// The actions with which the side to act wins something at once.
    gains: fn(&GameState<R>) -> Vec<Gain>,
    /// What the limits are divided by. Listing a crowded Shape Chess board's scores takes
    /// milliseconds, and the time grows with the square of its stones.
    cost: usize,
}

/// Runs `$body` with the [`Lookahead`] of a game. Battle Group Chess loses its teams.
macro_rules! with_lookahead {
    ($game:expr, $ahead:ident => $body:expr) => {{
        use fangyuan_rules::AnyState;
        use $crate::lookahead::{Lookahead, captures, scores};
        match $game.state() {
            AnyState::Torus(state) => {
                let mut $ahead = Lookahead::new(state.clone(), captures);
                $body
            }
            AnyState::BattleGroup(state) => {
                let mut $ahead = Lookahead::new(state.without_teams(), captures);
                $body
            }
            AnyState::Shape(state) => {
                let mut $ahead = Lookahead::new(state.clone(), scores);
                $body
            }
            AnyState::Geometric(state) => {
                let mut $ahead = Lookahead::new(state.clone(), scores);
                $body
            }
            AnyState::Fangqi(state) => {
                let mut $ahead = Lookahead::new(state.clone(), $crate::placing::gains);
                $body
            }
        }
    }};
}

pub(crate) use with_lookahead;

impl<R: Rules> Lookahead<R> {
    pub fn new(state: GameState<R>, gains: fn(&GameState<R>) -> Vec<Gain>) -> Self {
        let cost = 1 + state.rules().pieces(state.position()).count().pow(2) / 600;
        Self { state, gains, cost }
    }

    /// The turn that begins with these legal actions, finished as well as it can be.
    pub fn turn(&mut self, actions: &[Action]) -> Turn {
        let (side, mut taken) = (self.state.side(), 0);
        for &action in actions {
            taken += size_of(&(self.gains)(&self.state), action);
            self.state.push(action);
        }
        let turn = self.finish(side, actions.to_vec(), taken);
        actions.iter().for_each(|_| _ = self.state.pop());
        turn
    }

    /// Of the turns that begin with one of `actions` and are `wanted`, the best that is worth more
    /// than `floor`.
    pub fn best(
        &mut self,
        actions: &[Action],
        mut floor: i32,
        wanted: impl Fn(&Turn) -> bool,
    ) -> Option<Turn> {
        let (side, gains) = (self.state.side(), (self.gains)(&self.state));
        let winning = actions.iter().find(|&&action| self.mates(action));
        if let Some(turn) = winning.map(|&action| self.turn(&[action])).filter(&wanted) {
            return Some(turn).filter(|turn| turn.value() > floor);
        }
        let tried = actions.iter().take(MOST_TRIED / self.cost);
        let mut sized: Vec<_> = tried.map(|&it| (it, size_of(&gains, it))).collect();
        sized.sort_by_key(|&(_, size)| Reverse(size));
        let (mut best, mut refutations) = (None, Vec::<Vec<Action>>::new());
        for (action, size) in sized {
            // A gain may be worth more than its size, since it may win the game.
            if size == 0 && floor >= 0 {
                break;
            }
            self.state.push(action);
            // Shape Chess has thousands of actions, and the same few replies refute nearly all.
            let is_refuted = size == 0
                && self.task() == Task::Act
                && refutations.iter().any(|reply| -self.points_by(reply) <= floor);
            let turn = (!is_refuted).then(|| self.finish(side, vec![action], size));
            self.state.pop();
            let Some(turn) = turn else { continue };
            refutations.extend(turn.reply.clone().filter(|_| self.task() == Task::Act));
            if turn.value() > floor && wanted(&turn) {
                (floor, best) = (turn.value(), Some(turn));
            }
        }
        best
    }

    /// The actions that could win something. In Shape Chess it is only the first of the best chain.
    pub fn gaining(&mut self, actions: &[Action]) -> Vec<Action> {
        if self.task() == Task::Act {
            return self.haul().actions.into_iter().take(1).collect();
        }
        let gains = (self.gains)(&self.state);
        let gains = |&action: &Action| size_of(&gains, action) > 0 || self.mates(action);
        actions.iter().copied().filter(gains).collect()
    }

    /// Those of `actions` that earn no bonus action.
    pub fn final_actions(&self, actions: &[Action]) -> Vec<Action> {
        let scores = if self.task() == Task::Act { (self.gains)(&self.state) } else { Vec::new() };
        let scores: HashSet<_> = scores.into_iter().map(|gain| gain.action).collect();
        actions.iter().copied().filter(|action| !scores.contains(action)).collect()
    }

    /// What the side that waits would win, were it to act. The side to act must not be in check.
    pub fn threat(&mut self) -> i32 {
        self.state.push_null_move();
        let size = self.haul().size;
        self.state.pop();
        size
    }

    /// Completes a turn whose `actions` have been played, and have `taken` so much.
    fn finish(&mut self, side: Side, actions: Vec<Action>, taken: i32) -> Turn {
        let mut turn = Turn { actions, won: taken, lost: 0, recaptures: Vec::new(), reply: None };
        if let Some(outcome) = self.state.outcome() {
            let won = if outcome.winner == Some(side) { WIN } else { taken };
            return Turn { won, reply: Some(Vec::new()), ..turn };
        }
        if self.state.side() == side {
            if let Task::Remove(..=MOST_REMOVALS) = self.task() {
                let removals = self.state.legal().into_iter().map(|removal| {
                    let actions = [&turn.actions[..], &[removal]].concat();
                    self.after(removal, |this| this.finish(side, actions, taken))
                });
                return removals.min_by_key(|turn| -turn.value()).unwrap_or(turn);
            }
            let more = self.haul();
            turn.actions.extend(more.actions);
            return Turn { won: (taken + more.size).min(WIN), ..turn };
        }
        let reply = self.haul();
        if let Some(&Action::Chess(_, to, _)) = turn.actions.last().filter(|_| taken > 0) {
            let exchange = self.exchange(Some(to));
            (turn.won, turn.recaptures) = ((taken - exchange.size).max(0), exchange.actions);
        }
        let lost = if reply.size == WIN { WIN } else { turn.won - taken + reply.size };
        Turn { lost, reply: Some(reply.actions), ..turn }
    }

    /// The most that the side to act can win in what is left of its turn.
    fn haul(&mut self) -> Haul {
        let actions = if self.is_chess() { self.state.legal() } else { Vec::new() };
        match actions.iter().find(|&&action| self.mates(action)) {
            Some(&mate) => Haul { size: WIN, actions: vec![mate] },
            None if actions.is_empty() => {
                self.chain(self.state.side(), &mut (MOST_CHAINED / self.cost))
            }
            None => self.exchange(None),
        }
    }

    /// The best run of scores, or the largest capture, that `side` has before its turn ends.
    fn chain(&mut self, side: Side, tries_left: &mut usize) -> Haul {
        if let Some(outcome) = self.state.outcome() {
            return Haul { size: WIN * i32::from(outcome.winner == Some(side)), ..Haul::default() };
        }
        let mut gains = match self.task() {
            _ if self.state.side() != side => return Haul::default(),
            Task::Remove(owed) if self.is_won_by_removing(owed) => {
                self.state.legal().into_iter().map(|action| Gain { action, size: 0 }).collect()
            }
            _ => (self.gains)(&self.state),
        };
        gains.sort_by_key(|gain| Reverse(gain.size));
        let mut best = Haul::default();
        for Gain { action, size } in gains {
            *tries_left = tries_left.saturating_sub(1);
            let more = self.after(action, |this| this.chain(side, tries_left));
            let size = (size as i32 + more.size).min(WIN);
            if size > best.size {
                best = Haul { size, actions: [vec![action], more.actions].concat() };
            }
            // Only a bonus action can make a smaller gain the better one.
            if best.size == WIN || *tries_left == 0 || self.task() != Task::Act {
                break;
            }
        }
        best
    }

    /// The best exchange that the side to act can begin, on one square or on any. Either side may
    /// stop taking, and does so when it gains nothing by going on.
    fn exchange(&mut self, square: Option<Point>) -> Haul {
        let mut best = Haul::default();
        for Gain { action, size } in (self.gains)(&self.state) {
            if size as i32 > best.size && square.is_none_or(|at| action.target() == Some(at)) {
                let answer = self.after(action, |this| this.exchange(action.target()));
                if size as i32 - answer.size > best.size {
                    let actions = [vec![action], answer.actions].concat();
                    best = Haul { size: size as i32 - answer.size, actions };
                }
            }
        }
        best
    }

    /// What the side to act scores by as much of a line as is legal in its turn.
    fn points_by(&mut self, line: &[Action]) -> i32 {
        let side = self.state.side();
        let points = |this: &Self| {
            this.state.rules().score(this.state.position()).map_or(0, |score| score.points[side])
        };
        let before = points(self);
        let made = line.iter().take_while(|&&action| {
            let is_legal = self.state.side() == side && self.state.check(action).is_ok();
            is_legal.then(|| self.state.push(action)).is_some()
        });
        let made = made.count();
        let size = if self.has_won(side) { WIN } else { (points(self) - before) as i32 };
        (0..made).for_each(|_| _ = self.state.pop());
        size
    }

    /// Whether a chess move wins the game. In the other games only a gain can.
    fn mates(&mut self, action: Action) -> bool {
        let side = self.state.side();
        matches!(action, Action::Chess(..)) && self.after(action, |this| this.has_won(side))
    }

    fn has_won(&self, side: Side) -> bool {
        self.state.outcome().is_some_and(|outcome| outcome.winner == Some(side))
    }

    fn is_won_by_removing(&self, owed: u8) -> bool {
        let stock = self.state.rules().stock(self.state.position(), !self.state.side());
        stock.is_some_and(|it| (it.in_hand + it.on_board).saturating_sub(owed) <= it.loses_with)
    }

    fn is_chess(&self) -> bool {
        let first = self.state.rules().pieces(self.state.position()).next();
        first.is_some_and(|(_, piece)| matches!(piece.kind, PieceKind::Chess(_)))
    }

    fn task(&self) -> Task {
        self.state.rules().task(self.state.position())
    }

    fn after<T>(&mut self, action: Action, look: impl FnOnce(&mut Self) -> T) -> T {
        self.state.push(action);
        let seen = look(self);
        self.state.pop();
        seen
    }
}

fn size_of(gains: &[Gain], action: Action) -> i32 {
    gains.iter().find(|gain| gain.action == action).map_or(0, |gain| gain.size as i32)
}

/// The gains that the rules list.
pub(crate) fn scores<R: Rules>(state: &GameState<R>) -> Vec<Gain> {
    state.rules().gains(state.position(), state.side())
}

/// The captures and promotions of a chess game, in pawns.
pub(crate) fn captures<R: Rules>(state: &GameState<R>) -> Vec<Gain> {
    let kind_at = |at| state.rules().piece_at(state.position(), at).map(|piece| piece.kind);
    let gain = |action| {
        let Action::Chess(from, to, promotion) = action else { return None };
        let is_pawn = || kind_at(from) == Some(PieceKind::Chess(ChessPiece::Pawn));
        let en_passant = || i32::from(from.file() != to.file() && is_pawn());
        let size = kind_at(to).map_or_else(en_passant, pawns)
            + promotion.map_or(0, |piece| pawns(PieceKind::Chess(piece)) - 1);
        (size > 0).then_some(Gain { action, size: size as u32 })
    };
    state.legal().into_iter().filter_map(gain).collect()
}
