//! The trait that every game implements.

use std::fmt::Debug;

use crate::event::EventSink;
use crate::{
    Action, BySide, Colour, Gain, IllegalAction, Insight, Layout, Outcome, Piece, Point, Reach,
    Scoreboard, Seat, Side, Stock, Task,
};

/// One game with its options fixed.
///
/// Its methods look at one position. What is legal and how a game ends depend on earlier positions
/// too, so ask those of a [`GameState`](crate::GameState), which calls the methods here.
pub trait Rules: Clone + Debug + Send + Sync + 'static {
    /// Everything that changes in play, cheap to copy.
    type Position: Clone + Debug + Send + Sync;

    /// What the sides are called.
    const COLOURS: BySide<Colour>;

    /// The board.
    fn layout(&self) -> Layout;

    /// The position as text.
    fn write(&self, position: &Self::Position) -> String;

    /// The side to act, or the side that would be if the game went on.
    fn side(&self, position: &Self::Position) -> Side;

    /// What that side has to do.
    fn task(&self, position: &Self::Position) -> Task;

    /// Every piece on the board.
    fn pieces(&self, position: &Self::Position) -> impl Iterator<Item = (Point, Piece)>;

    /// The piece on a point.
    fn piece_at(&self, position: &Self::Position, point: Point) -> Option<Piece>;

    /// The score, in a game that keeps one.
    fn score(&self, _position: &Self::Position) -> Option<Scoreboard> {
        None
    }

    /// A side's stones, in a game that counts them.
    fn stock(&self, _position: &Self::Position, _side: Side) -> Option<Stock> {
        None
    }

    /// The actions that would score or make a capturing pattern if `side` were to act now.
    fn gains(&self, _position: &Self::Position, _side: Side) -> Vec<Gain> {
        Vec::new()
    }

    /// What a board can point out to the side to act.
    fn insights(&self, _position: &Self::Position) -> Vec<Insight> {
        Vec::new()
    }

    /// The routes of the piece on a point, in a game where they are not plain to see.
    fn reaches(&self, _position: &Self::Position, _point: Point) -> Vec<Reach> {
        Vec::new()
    }

    /// The seats of a side that are still taken.
    fn seats(&self, _position: &Self::Position, side: Side) -> Vec<Seat> {
        vec![Seat::solo(side)]
    }

    /// The seat that takes `action`, or without one, the seat that must act.
    fn seat(&self, position: &Self::Position, _action: Option<Action>) -> Seat {
        Seat::solo(self.side(position))
    }

    /// Whether the board has this point.
    fn has_point(&self, point: Point) -> bool;

    /// Adds every action that the position alone allows. The game is not decided.
    fn actions(&self, position: &Self::Position, actions: &mut Vec<Action>);

    /// Whether [`Rules::actions`] would add any.
    fn can_act(&self, position: &Self::Position) -> bool {
        self.count(position) > 0
    }

    /// How many [`Rules::actions`] would add.
    fn count(&self, position: &Self::Position) -> usize {
        let mut actions = Vec::new();
        self.actions(position, &mut actions);
        actions.len()
    }

    /// Makes a null move, which gives the turn to the other side without an action.
    fn null_move(&self, position: &mut Self::Position);

    /// A hash, for a transposition table, of everything that affects play but the halfmove clock.
    fn key(&self, position: &Self::Position) -> u64;

    /// Why the position alone forbids an action whose points are on the board.
    fn check(&self, position: &Self::Position, action: Action) -> Result<(), IllegalAction>;

    /// Carries out a legal action.
    fn apply(&self, position: &mut Self::Position, action: Action, events: &mut EventSink);

    /// A win that needs no move generation to detect.
    fn decided(&self, _position: &Self::Position) -> Option<Outcome> {
        None
    }

    /// The result when the side to act has no action.
    fn outcome_without_actions(&self, position: &Self::Position) -> Outcome;

    /// Whether nobody can ever win.
    fn is_dead(&self, _position: &Self::Position) -> bool {
        false
    }

    /// Whether two positions count as the same in a repetition.
    fn same(&self, one: &Self::Position, other: &Self::Position) -> bool;

    /// A hash that is equal for positions that are the [same](Rules::same).
    fn repetition_key(&self, position: &Self::Position) -> u64 {
        self.key(position)
    }

    /// The halfmove clock: the moves since the last progress, while a limit on them applies.
    fn halfmove_clock(&self, position: &Self::Position) -> Option<u32>;

    /// Whether no position up to `before` can come back after `after`.
    fn is_irreversible(&self, _before: &Self::Position, after: &Self::Position) -> bool {
        self.halfmove_clock(after).is_none_or(|quiet| quiet == 0)
    }

    /// How repetition and quiet play are treated.
    fn draw_rules(&self) -> DrawRules {
        DrawRules::default()
    }

    /// Checks that a player may select the piece on a point.
    fn pick_up(&self, position: &Self::Position, point: Point) -> Result<(), IllegalAction>;

    /// The action, legal or not, that a player intends by touching `to` with `from` selected.
    fn intended_action(
        &self,
        position: &Self::Position,
        from: Option<Point>,
        to: Point,
    ) -> Option<Action>;

    /// A legal action as a move list shows it, before any sign of check.
    fn notation(&self, _position: &Self::Position, action: Action) -> String {
        action.to_string()
    }

    /// Hands a seat's roles to a teammate. The seat is taken, and is not its side's last.
    fn leave(&self, _position: &mut Self::Position, _seat: Seat) {
        unreachable!("a side of one seat has no teammate")
    }
}

/// How a game treats repetition and quiet play.
#[derive(Clone, Copy, Debug, Default)]
pub struct DrawRules {
    /// Threefold repetition and fifty moves must be claimed. Only the later limits are automatic.
    pub claimed: bool,
    /// An action that brings back a position is illegal.
    pub repeats_forbidden: bool,
}
