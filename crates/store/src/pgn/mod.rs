//! Portable Game Notation, for every game.

mod commands;
mod dialect;
mod game;
mod lexer;
mod movetext;
mod read;
mod symbols;
mod tag_pair;
mod tags;
mod variant;
mod words;
mod write;

pub(crate) use commands::VERBS;
pub(crate) use lexer::{Location, holds_no_game};
pub(crate) use read::Reader;
pub(crate) use tags::{is_plain_chess, plain_chess, result};
pub use write::game_to_pgn;

use fangyuan_rules::Side;
use fangyuan_session::Session;

/// How deep variations may be nested.
const MAX_NESTING: usize = 200;

/// The ways to end a game's text, by its winner.
const RESULTS: [(&str, Option<Side>); 3] =
    [("1-0", Some(Side::First)), ("0-1", Some(Side::Second)), ("1/2-1/2", None)];

/// The number of the move about to be made: the FEN's in chess, and else [`MoveCount`]'s.
fn move_number(session: &Session) -> usize {
    let of_fen = || session.game().position().split(' ').nth(5)?.parse().ok();
    session.setup().kind.is_chess().then(of_fen).flatten().unwrap_or_else(|| {
        let moves = session.played().iter().filter(|turn| turn.step.is_move());
        let count = moves.fold(MoveCount::START, |count, turn| count.after(turn.side));
        count.after(session.game().side()).number
    })
}

/// The numbering of the games other than chess. One number covers a turn of each side, with its
/// bonus actions and removals.
#[derive(Clone, Copy, PartialEq, Eq)]
struct MoveCount {
    number: usize,
    /// The side that moved last.
    side: Option<Side>,
}

impl MoveCount {
    const START: Self = Self { number: 1, side: None };

    fn after(self, side: Side) -> Self {
        let is_next = (self.side, side) == (Some(Side::Second), Side::First);
        Self { number: self.number + usize::from(is_next), side: Some(side) }
    }
}
