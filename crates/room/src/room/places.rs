//! The places that there are, and keeping each guest in one that exists.

use fangyuan_content::Texts;
use fangyuan_rules::{Seat, Side, Text, text};

use super::Room;
use crate::offers::seat_name;
use crate::{Guest, Place, Seating};

impl Room {
    /// The guests and the host's choices.
    pub fn seating(&self) -> &Seating {
        &self.seating
    }

    /// Changes those. A guest whose place is then gone has to choose another.
    pub fn arrange(&mut self, change: impl FnOnce(&mut Seating)) {
        let before = self.seating.clone();
        change(&mut self.seating);
        self.unseat_displaced();
        let is_same_room =
            Seating { guests: self.seating.guests.clone(), ..before.clone() } == self.seating;
        for (token, guest) in &self.seating.guests {
            if !is_same_room || guest.place.is_none() || before.guests.get(token) != Some(guest) {
                self.stale.insert(token.clone());
            }
        }
    }

    /// Every place that phones can have, taken or not.
    pub fn places(&self) -> Vec<Place> {
        let mut places = Vec::new();
        for (index, board) in self.boards.iter().enumerate() {
            for seat in board.seats() {
                if self.seating.crowds[seat.side] && !self.owns_boards {
                    places.push(Place::Crowd(seat.side));
                } else if self.owns_boards || !self.seating.kept.contains(&seat) {
                    places.push(Place::Seat(index, seat));
                }
            }
        }
        places.dedup();
        places
    }

    /// Whether those without a place watch the game, since there is none to choose.
    pub(crate) fn is_watched(&self) -> bool {
        let is_full = || self.places().into_iter().all(|place| !self.seating.is_free(place));
        self.boards.len() == 1 && !self.seating.is_locked && is_full()
    }

    /// What a place is called.
    pub fn name_of(&self, place: Place) -> Text {
        let board = &self.boards[place.board()];
        match place {
            Place::Seat(_, seat) => seat_name(board, seat),
            Place::Crowd(side) => {
                text!("phone-crowd-of", colour = board.table.game().colours()[side])
            }
        }
    }

    /// In a rated game, the name of whoever should have a seat.
    pub fn owner(&self, place: Place) -> Option<String> {
        let Place::Seat(board, seat) = place else { return None };
        let table = &self.boards[board].table;
        table.details().rated.map(|_| table.occupant(seat).name).filter(|name| !name.is_empty())
    }

    /// Whether a crowd plays either side.
    pub fn has_crowd(&self) -> bool {
        self.places().iter().any(|place| matches!(place, Place::Crowd(_)))
    }

    /// The players of a rated game whose phones are not there.
    pub fn awaited(&self) -> Vec<String> {
        let is_there = |place| self.seating.holder(place).is_some_and(|it| self.is_connected(it.0));
        let empty = self.places().into_iter().filter(|&place| !is_there(place));
        empty.filter_map(|place| self.owner(place)).collect()
    }

    pub(super) fn sit(&mut self, token: &str, name: &str, id: &str) {
        let place = self
            .places()
            .into_iter()
            .find(|place| place.id() == id)
            .filter(|&place| self.seating.is_free(place));
        let Some(place) = place.filter(|_| !self.seating.is_locked) else { return };
        let name = self.owner(place).unwrap_or_else(|| name.to_owned());
        self.arrange(|seating| {
            if let Some(guest) = seating.guests.get_mut(token) {
                (guest.name, guest.place) = (name, Some(place));
            }
        });
    }

    /// Where there is one crowd and nothing else to choose, a newcomer is in it at once.
    pub(super) fn join_only_crowd(&mut self, token: &str) {
        if let [crowd @ Place::Crowd(_)] = self.places()[..]
            && !self.seating.is_locked
        {
            self.seating.move_guest(token, Some(crowd));
        }
    }

    /// Between games everyone keeps their place.
    pub(super) fn unseat_displaced(&mut self) {
        let places = self.places();
        let only_crowd =
            if let [crowd @ Place::Crowd(_)] = places[..] { Some(crowd) } else { None };
        for (token, guest) in self.seating.guests.iter_mut().filter(|_| !self.boards.is_empty()) {
            let may_join = guest.place.is_some() || !self.seating.is_locked;
            let place = guest
                .place
                .filter(|place| places.contains(place))
                .or(only_crowd.filter(|_| may_join));
            if std::mem::replace(&mut guest.place, place) != place {
                self.stale.insert(token.clone());
            }
        }
    }

    /// For new games. A guest goes to the seat that has their name, or else stays where they were.
    pub(super) fn reseat(&mut self, texts: &Texts) {
        if let [board] = &self.boards[..]
            && !self.owns_boards
        {
            // In a rematch the crowd may have changed sides with the computer.
            let has_people = |side: Side| board.seats().any(|seat| seat.side == side);
            let crowds = &mut self.seating.crowds;
            if Side::BOTH.into_iter().any(|side| crowds[side] && !has_people(side)) {
                std::mem::swap(&mut crowds.first, &mut crowds.second);
            }
        }
        let (places, mut moves) = (self.places(), Vec::new());
        let occupant = |place| match place {
            Place::Seat(board, seat) => self.boards[board].table.occupant(seat).name,
            Place::Crowd(_) => String::new(),
        };
        for (token, guest) in &self.seating.guests {
            let is_own = |&place: &Place| {
                !guest.name.is_empty()
                    && [&guest.name, &self.shown_name(guest, texts)].contains(&&occupant(place))
            };
            // Of two guests with one name, each keeps their own seat.
            let named = guest
                .place
                .filter(|place| places.contains(place))
                .into_iter()
                .chain(places.clone())
                .find(is_own);
            let stays =
                guest.place.filter(|&place| places.contains(&place) && self.owner(place).is_none());
            moves.push((named.is_none(), token.clone(), named.or(stays)));
        }
        moves.sort_by_key(|it| it.0);
        self.seating.guests.values_mut().for_each(|guest| guest.place = None);
        for (_, token, place) in moves {
            let place = place.filter(|&place| self.seating.is_free(place));
            self.seating.move_guest(&token, place);
        }
        self.unseat_displaced();
        self.refresh(|_| true);
    }

    /// What a guest is called on the host's screens.
    pub fn shown_name(&self, guest: &Guest, texts: &Texts) -> String {
        match guest.name.is_empty() || self.seating.hides_names {
            true => texts.say(&text!("phone-number", number = guest.number)),
            false => guest.name.clone(),
        }
    }

    /// At the host's table, each seat that is played from phones, with the name that it should have.
    pub(super) fn remote_seats(&self, texts: &Texts) -> Vec<(Seat, String)> {
        let named = |seat: Seat| match self.seating.crowds[seat.side] {
            true => Some((seat, texts.say(&text!("crowd")))),
            false => {
                Some((seat, self.shown_name(self.seating.holder(Place::Seat(0, seat))?.1, texts)))
            }
        };
        self.boards[0].seats().filter_map(named).collect()
    }
}
