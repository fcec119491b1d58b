//! Phones as seats: who sits where, what each is shown, and a crowd's votes. It has no socket or
//! clock of its own.
//!
//! A [`Room`] takes each phone's [`Request`]s, and says which phones are owed a new page. It either
//! mirrors the game on the host's screen and hands the phones' orders on, or has the boards of a
//! tournament's round to itself.
//!
//! ```
//! use fangyuan_room::Room;
//! use fangyuan_rules::{BySide, GameKind, Setup};
//! use fangyuan_session::Session;
//!
//! let mut room = Room::default();
//! room.open_boards([Session::new(Setup::new(GameKind::Shape), BySide::default())?]);
//! let token = room.connect(r#"{"languages":["en"]}"#, "secret".into()).unwrap();
//! room.receive(&token, r#"{"sit":{"name":"An","place":"0 First solo"}}"#);
//! assert!(room.take_pages()[0].1.contains("Your move"));
//! # Ok::<(), fangyuan_rules::Error>(())
//! ```

mod board;
mod offers;
mod page;
mod picture;
mod poll;
mod request;
mod room;
mod seating;

pub use poll::Tally;
pub use request::Request;
pub use room::Room;
pub use seating::{Guest, MAX_GUESTS, MAX_NAME, Place, Seating, Token};

/// The most boards that a room has at once.
pub const MAX_BOARDS: usize = 32;
