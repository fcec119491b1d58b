//! Portable Game Notation. The games other than chess use the same form for their move lists.

mod commands;
mod dialect;
mod game;
mod lexer;
mod movetext;
mod read;
mod symbols;
mod tag_pair;
mod tags;
mod words;
mod write;

pub(crate) use lexer::{Location, holds_no_game};
pub(crate) use read::Reader;
pub(crate) use tags::plain_chess;
pub use write::{game_to_pgn, move_list};

use fangyuan_rules::{Action, Side};
use fangyuan_session::{Session, Step};

/// How deep variations may be nested.
const MAX_NESTING: usize = 200;

/// The ways to end a game's text, by its winner.
const RESULTS: [(&str, Option<Side>); 3] =
    [("1-0", Some(Side::First)), ("0-1", Some(Side::Second)), ("1/2-1/2", None)];

/// Whether a step is written as a move. The others are commands, in comments.
fn is_move(step: Step) -> bool {
    step.action()
        .is_some_and(|action| !matches!(action, Action::Delegate(_) | Action::RaiseHand(_)))
}

/// The number of the move about to be made: the FEN's, or else a count of the actions.
fn move_number(session: &Session) -> usize {
    let of_fen = || session.game().position().split(' ').nth(5)?.parse().ok();
    session.setup().kind.is_chess().then(of_fen).flatten().unwrap_or(session.played().len() + 1)
}
