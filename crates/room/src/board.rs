//! One game in a room, with what is worked out once for each of its positions.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::sync::Arc;

use fangyuan_content::{Language, Texts};
use fangyuan_rules::{Action, Point, Seat, Side, Task, Text, Touch, text};
use fangyuan_session::{EntryId, Player, Step};
use fangyuan_table::Table;
use serde_json::value::RawValue;

use crate::picture::Picture;
use crate::poll::Poll;

pub(crate) struct Board {
    pub table: Table,
    /// It is new for each position, so that an order which is late or repeated can be told.
    pub stamp: u64,
    /// What the seat to act can do. A teacher can pick any role's move.
    pub actions: Vec<Action>,
    pub poll: Poll,
    /// By language, and by whether they have the actions.
    pictures: RefCell<BTreeMap<(Language, bool), Arc<RawValue>>>,
}

impl Board {
    pub fn new(table: Table, stamp: u64) -> Self {
        let game = table.game();
        let mut actions = if table.outcome().is_some() { Vec::new() } else { game.legal() };
        if is_teaching(&table) {
            actions.retain(|action| action.target().is_none());
            actions.extend(game.moves().into_iter().filter(|action| action.target().is_some()));
        }
        Self { table, stamp, actions, poll: Poll::default(), pictures: RefCell::default() }
    }

    /// The seats that people have.
    pub fn seats(&self) -> impl Iterator<Item = Seat> {
        let seats = Side::BOTH.into_iter().flat_map(|side| self.table.game().seats(side));
        seats.filter(|&seat| self.table.occupant(seat).player == Player::Person)
    }

    /// Why a touch that spells no action is refused.
    pub fn refusal(&self, held: Option<Point>, at: Point) -> Option<Text> {
        let game = self.table.game();
        match game.touch(held, at) {
            Touch::Refused(why) => {
                Some(text!("refused", what = at, reason = game.reason(held, why)))
            }
            Touch::PickUp => game
                .why_stuck(at)
                .map(|(stuck, why)| text!("phone-stuck", stuck = stuck, why = why)),
            _ => None,
        }
    }

    pub fn picture(&self, language: Language, texts: &Texts, is_acting: bool) -> Arc<RawValue> {
        let draw = || {
            let picture =
                Picture::of(&self.table, if is_acting { &self.actions } else { &[] }, texts);
            serde_json::value::to_raw_value(&picture).expect("it is plain data").into()
        };
        self.pictures.borrow_mut().entry((language, is_acting)).or_insert_with(draw).clone()
    }
}

pub(crate) fn is_teaching(table: &Table) -> bool {
    table.details().teaching && table.outcome().is_none() && table.game().task() == Task::Decide
}

/// The last step, but for agreements, which several phones may send at once.
pub(crate) fn position(table: &Table) -> Option<(EntryId, Step)> {
    let last = table.played().iter().rfind(|turn| !matches!(turn.step, Step::Endorse(_)));
    last.map(|turn| (turn.entry, turn.step))
}
