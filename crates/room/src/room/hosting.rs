//! What the host tells the room of its games, and takes from it.

use std::time::Duration;

use fangyuan_content::Texts;
use fangyuan_rules::{Seat, Side};
use fangyuan_session::{Occupant, Session};
use fangyuan_table::{Access, Actor, Mode, Order, Table};

use super::{Phone, Room};
use crate::board::{Board, position};
use crate::{MAX_BOARDS, Place, Tally};

impl Room {
    /// Takes the games of a tournament's round, up to [`MAX_BOARDS`]. With none, it mirrors again.
    pub fn open_boards(&mut self, sessions: impl IntoIterator<Item = Session>) {
        self.clear();
        for session in sessions.into_iter().take(MAX_BOARDS) {
            let seats =
                Side::BOTH.into_iter().flat_map(|side| session.game().seats(side)).collect();
            let mut table = Table::new(session, Mode::Play, Access::Full);
            table.apply(Actor::Referee, Order::SetRemote(seats)).expect("the game is for playing");
            self.push(table);
        }
        self.owns_boards = !self.boards.is_empty();
        if self.owns_boards {
            self.reseat(&Texts::english());
        }
    }

    /// The room's own games.
    pub fn own_games(&self) -> impl Iterator<Item = &Session> {
        self.boards.iter().filter(|_| self.owns_boards).map(|board| board.table.session())
    }

    /// Those of them that have changed since the last call, to be saved.
    pub fn take_edited(&mut self) -> Vec<Session> {
        std::mem::take(&mut self.edited)
            .into_iter()
            .map(|index| self.boards[index].table.to_saved())
            .collect()
    }

    /// Mirrors the table on the host's screen, unless the room has boards of its own. Each game comes with a
    /// number of its own. `texts` are the host's.
    pub fn mirror(&mut self, game: Option<(u64, &Table)>, texts: &Texts) {
        match game {
            _ if self.owns_boards => {}
            None if self.boards.is_empty() => {}
            None => self.clear(),
            Some((serial, table)) if serial != self.serial || self.boards.is_empty() => {
                self.serial = serial;
                self.clear();
                self.push(table.clone());
                self.reseat(texts);
            }
            Some((_, table)) => self.replace(0, table.clone()),
        }
    }

    fn clear(&mut self) {
        self.boards.clear();
        self.orders.clear();
        self.edited.clear();
        self.phones.values_mut().for_each(|phone| {
            *phone = Phone {
                connections: phone.connections,
                language: phone.language,
                ..Phone::default()
            }
        });
        self.refresh(|_| true);
    }

    fn push(&mut self, table: Table) {
        self.last_stamp += 1;
        self.boards.push(Board::new(table, self.last_stamp));
    }

    pub(super) fn replace(&mut self, index: usize, table: Table) {
        let board = &mut self.boards[index];
        let shown = |it: &Table| {
            (
                it.here(),
                it.pause(),
                it.is_looking_back(),
                it.remote().to_vec(),
                it.players(),
                it.details().clone(),
            )
        };
        let (is_same, has_moved) =
            (shown(&board.table) == shown(&table), position(&board.table) != position(&table));
        if has_moved {
            self.last_stamp += 1;
            *board = Board::new(table, self.last_stamp);
            let here = self
                .seating
                .guests
                .iter()
                .filter(|(_, guest)| guest.place.is_some_and(|it| it.board() == index));
            for (token, _) in here {
                if let Some(phone) = self.phones.get_mut(token) {
                    (phone.choices, phone.refusal) = Default::default();
                }
            }
        } else {
            board.table = table;
        }
        if has_moved || !is_same {
            self.unseat_displaced();
            // A move changes nothing for those who are still choosing a place.
            let concerns_others = !has_moved || self.is_watched();
            self.refresh(|place| place.map_or(concerns_others, |place| place.board() == index));
        }
    }

    /// The next order for the host's table, which is then to be mirrored again: first those that
    /// seat and name the guests, and then the guests' own.
    pub fn next_order(&mut self, texts: &Texts) -> Option<(Actor, Order)> {
        let Board { table, stamp, .. } = self.boards.first().filter(|_| !self.owns_boards)?;
        let named = self.remote_seats(texts);
        let seats: Vec<Seat> = named.iter().map(|it| it.0).collect();
        let left = table
            .remote()
            .iter()
            .filter(|seat| !seats.contains(seat))
            .map(|&seat| (seat, String::new()));
        let renamings =
            left.chain(named).filter(|(seat, name)| table.occupant(*seat).name != *name);
        let mut renamings = renamings.map(|(seat, name)| {
            Order::SetOccupant(seat.side, Occupant { name, ..table.occupant(seat) })
        });
        if let Some(order) = renamings.find(|order| table.check(Actor::Onlooker, order).is_ok()) {
            return Some((Actor::Onlooker, order));
        }
        if table.remote() != seats {
            return Some((Actor::Referee, Order::SetRemote(seats)));
        }
        self.orders.retain(|order| order.0 == *stamp);
        self.orders.pop_front().map(|(_, by, order)| (by, order))
    }

    /// The crowd that has to act, with the seat that it acts for.
    fn acting_crowd(&self) -> Option<(Place, Seat)> {
        let board = self.boards.first().filter(|_| !self.owns_boards)?;
        let (seat, _) = board.table.to_act().filter(|(seat, _)| self.seating.crowds[seat.side])?;
        Some((Place::Crowd(seat.side), seat)).filter(|&(crowd, _)| board.is_acting(crowd))
    }

    /// How the vote stands, while a crowd has to act.
    pub fn tally(&self) -> Option<Tally> {
        let ((crowd, _), poll) = (self.acting_crowd()?, &self.boards[0].poll);
        let silent = self.voters(crowd).filter(|voter| !poll.votes.contains_key(*voter)).count();
        Some(Tally { counts: poll.counts(), voters: poll.votes.len() + silent, left: poll.left })
    }

    /// Runs a crowd's countdown, and queues its action when that ends.
    pub fn pass_time(&mut self, passed: Duration) {
        let Some((_, seat)) = self.acting_crowd() else { return };
        let Some(action) = self.boards[0].poll.pass_time(passed) else { return };
        for (voter, &vote) in &self.boards[0].poll.votes {
            if let Some(phone) = self.phones.get_mut(voter) {
                phone.agreement =
                    [phone.agreement[0] + u32::from(vote == action), phone.agreement[1] + 1];
            }
        }
        self.submit(0, Actor::Remote(seat), Order::Act(action));
    }
}
