//! A line that the computer plays out for both sides, with all that happens in it.

use std::sync::atomic::AtomicBool;

use fangyuan_ai::{Score, analyse};
use fangyuan_rules::{Action, Game, GameEvent, Piece, PieceKind, Played, Point, Route, Side};

use crate::net_gain::pawns;

/// The nodes of a line's first search, which also decides whether a win is forced.
const FIRST_NODES: u64 = 32_000;
const LATER_NODES: u64 = 6_000;
/// The most actions of a principal variation that are played before the next search. Its second
/// half is never played, since that was searched too shallowly.
const TRUSTED_ACTIONS: usize = 3;
/// How many turns an exchange of chess pieces may run on past the horizon.
const EXCHANGE_TURNS: usize = 4;
/// No forced win is followed for more turns than this.
const LONGEST_WIN: usize = 200;

pub(crate) struct Step {
    pub before: Game,
    pub action: Action,
    pub played: Played,
    /// How often the side to act has changed since the line began.
    pub turn: usize,
}

pub(crate) struct Variation {
    pub steps: Vec<Step>,
    pub end: Game,
    /// Who has a forced win after the first action, and within how many actions from the start.
    pub forced: Option<(Side, usize)>,
    /// The first search's score, for the side that begins the line.
    score: Option<Score>,
    /// The rest of the last search's trusted actions, the next one last.
    expected: Vec<Action>,
}

impl Step {
    pub fn side(&self) -> Side {
        self.before.side()
    }

    /// The events that are the action's own. The last placing also begins the opening removal.
    pub fn events(&self) -> impl Iterator<Item = &GameEvent> {
        self.played.events.iter().take_while(|event| !matches!(event, GameEvent::Opening(..)))
    }

    /// What stands on the point that the action starts from.
    pub fn mover(&self) -> Option<(Point, PieceKind)> {
        let from = self.action.origin()?;
        Some((from, self.before.piece_at(from)?.kind))
    }

    pub fn route(&self) -> Option<Route> {
        self.events().find_map(GameEvent::route)
    }

    /// The chess piece that it captures.
    pub fn victim(&self) -> Option<(Point, Piece)> {
        self.events().find_map(|event| match *event {
            GameEvent::Removed(at, piece) if piece.kind != PieceKind::Stone => Some((at, piece)),
            _ => None,
        })
    }

    pub fn promotion(&self) -> Option<(Point, Piece)> {
        self.events().find_map(|event| match *event {
            GameEvent::Promoted(at, piece) => Some((at, piece)),
            _ => None,
        })
    }

    pub fn checks(&self) -> bool {
        self.played.events.contains(&GameEvent::Check)
    }

    pub fn castles(&self) -> bool {
        self.played.notation.starts_with("O-O")
    }

    /// Whether it is a capture, promotion or check, after which material cannot be counted yet.
    pub fn is_forcing(&self) -> bool {
        self.victim().is_some() || self.promotion().is_some() || self.checks()
    }

    /// False for a delegation or a raised hand.
    pub fn is_on_board(&self) -> bool {
        !matches!(self.action, Action::Delegate(_) | Action::RaiseHand(_))
    }
}

impl Variation {
    /// A line of these actions, if they are legal.
    pub fn after(game: &Game, actions: &[Action]) -> Option<Self> {
        Self::built(game, actions, Self::push)
    }

    /// A line of these actions on the board, with whatever delegations they need.
    pub fn delegating(game: &Game, actions: &[Action]) -> Option<Self> {
        Self::built(game, actions, Self::delegate_and_push)
    }

    fn built(
        game: &Game,
        actions: &[Action],
        push: fn(&mut Self, Action) -> Option<()>,
    ) -> Option<Self> {
        let (steps, end, expected) = (Vec::new(), game.clone(), Vec::new());
        let mut line = Self { steps, end, forced: None, score: None, expected };
        actions.iter().try_for_each(|&action| push(&mut line, action))?;
        line.forced = line.winner().map(|winner| (winner, line.actions_on_board()));
        Some(line)
    }

    /// Plays on until `turns` turns are over, and any exchange with them. It fails if it is stopped.
    /// A draw that can be claimed ends the line.
    pub fn played_on(mut self, turns: usize, stop: &AtomicBool) -> Option<Self> {
        while self.end.outcome().is_none() {
            let last = self.steps.iter().rfind(|step| step.is_on_board());
            if last.is_some() && self.end.claim().is_some() {
                break;
            }
            let grace = if last.is_some_and(Step::is_forcing) { EXCHANGE_TURNS } else { 0 };
            if self.next_turn() >= if self.forced.is_some() { LONGEST_WIN } else { turns + grace } {
                break;
            }
            if self.expected.is_empty() {
                self.search(stop)?;
            }
            let action = self.expected.pop()?;
            self.delegate_and_push(action)?;
        }
        // A win that the line does not show is not claimed.
        self.forced = self.forced.filter(|&(side, _)| self.winner() == Some(side));
        Some(self)
    }

    /// Whether the score of a chess line is better for its first mover than the material at its
    /// start. If it is not, then what the line wins later is a sacrifice, or is won back.
    pub fn bears_out_a_plan(&self) -> bool {
        let (start, Some(Score::Cp(score))) = (&self.steps[0].before, self.score) else {
            return true;
        };
        let value = |(_, piece): (Point, Piece)| {
            pawns(piece.kind) * if piece.side == start.side() { 1 } else { -1 }
        };
        let lead: i32 = start.pieces().into_iter().map(value).sum();
        !self.steps.iter().any(|step| matches!(step.action, Action::Chess(..)))
            || score >= 100 * lead + 50
    }

    /// The position after a step.
    pub fn position_after(&self, step: usize) -> &Game {
        self.steps.get(step + 1).map_or(&self.end, |next| &next.before)
    }

    /// The first step that a side makes on the board.
    pub fn first_of(&self, side: Side) -> Option<usize> {
        self.steps.iter().position(|step| step.side() == side && step.is_on_board())
    }

    /// The actions of the turns up to and including `turn`.
    pub fn actions_through(&self, turn: usize) -> Vec<Action> {
        self.steps.iter().take_while(|step| step.turn <= turn).map(|step| step.action).collect()
    }

    fn search(&mut self, stop: &AtomicBool) -> Option<()> {
        // A forced win has to be followed to its end, which a smaller search might not see.
        let nodes =
            if self.score.is_some() && self.forced.is_none() { LATER_NODES } else { FIRST_NODES };
        let best = analyse(&self.end, 1, nodes, stop, |_| {}).pvs.into_iter().next()?;
        let side = self.end.side();
        let forced = match best.score {
            Score::Win(actions) => Some((side, usize::from(actions))),
            Score::Loss(actions) => Some((!side, usize::from(actions))),
            Score::Cp(_) => None,
        };
        if self.score.is_none() {
            self.score = Some(if side == self.steps[0].side() { best.score } else { -best.score });
            let made = self.actions_on_board();
            self.forced = forced.map(|(winner, actions)| (winner, made + actions));
        }
        let trusted = (best.actions.len() / 2).clamp(1, TRUSTED_ACTIONS);
        self.expected = best.actions.into_iter().take(trusted).rev().collect();
        Some(())
    }

    fn winner(&self) -> Option<Side> {
        self.end.outcome()?.winner
    }

    fn next_turn(&self) -> usize {
        self.steps.last().map_or(0, |last| last.turn + usize::from(last.side() != self.end.side()))
    }

    fn actions_on_board(&self) -> usize {
        self.steps.iter().filter(|step| step.is_on_board()).count()
    }

    fn delegate_and_push(&mut self, action: Action) -> Option<()> {
        if self.end.first_step(action) != action {
            self.push(self.end.first_step(action))?;
        }
        self.push(action)
    }

    fn push(&mut self, action: Action) -> Option<()> {
        let (before, turn) = (self.end.clone(), self.next_turn());
        let played = self.end.play(action).ok()?;
        self.steps.push(Step { before, action, played, turn });
        Some(())
    }
}
