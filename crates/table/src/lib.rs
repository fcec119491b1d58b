//! A game with everyone who sits at it.
//!
//! A [`Table`] takes an [`Order`] from an [`Actor`], and answers with [`TableEvent`]s, or with the
//! reason why the order is [`Denied`]. It has no window, thread or clock of its own.
//!
//! ```
//! use fangyuan_rules::{BySide, GameKind, Seat, Setup, Side};
//! use fangyuan_session::Session;
//! use fangyuan_table::{Access, Actor, Denied, Mode, Order, Table};
//!
//! let session = Session::new(Setup::new(GameKind::Shape), BySide::default())?;
//! let mut table = Table::new(session, Mode::Play, Access::Full);
//! let [first, second] = Side::BOTH.map(|side| Actor::Person(Seat::solo(side)));
//! let order = Order::Act("d4".parse()?);
//! assert_eq!(table.apply(second, order.clone()).err(), Some(Denied::NotYourTurn));
//! assert!(table.apply(first, order).is_ok());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod apply;
mod clock;
mod order;
mod permissions;
mod table;
mod view;

pub use clock::{LONGEST_GAP, seconds_shown};
pub use order::{Actor, Order, TableEvent};
pub use permissions::Denied;
pub use table::{Access, Mode, Pause, Table};
pub use view::View;
