//! The room's state, and what phones do to it.

mod hosting;
mod places;

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::time::Duration;

use fangyuan_content::{Language, Texts};
use fangyuan_rules::{Action, Point, Text};
use fangyuan_table::{Actor, Order};

use crate::board::Board;
use crate::request::Hello;
use crate::seating::tidy;
use crate::{Guest, MAX_GUESTS, Place, Request, Seating, Token, page};

/// The guests, and the games that they play.
#[derive(Default)]
pub struct Room {
    pub(crate) seating: Seating,
    pub(crate) phones: BTreeMap<Token, Phone>,
    pub(crate) boards: Vec<Board>,
    /// Whether the boards are the room's own. If not, the only one is a copy of the host's.
    pub(crate) owns_boards: bool,
    /// The number of the host's game.
    serial: u64,
    /// The orders for the host's table, each with the stamp that it was given for.
    orders: VecDeque<(u64, Actor, Order)>,
    /// The room's own boards that have changed since the host last asked.
    edited: BTreeSet<usize>,
    /// The phones that are owed a page.
    stale: BTreeSet<Token>,
    last_stamp: u64,
    texts: BTreeMap<Language, Texts>,
}

/// What is known of a guest only while the program runs.
#[derive(Default)]
pub(crate) struct Phone {
    pub connections: usize,
    pub language: Language,
    pub choices: Vec<Action>,
    /// Why the last touch was no action.
    pub refusal: Option<Text>,
    /// Whether the guest has acted or voted in this game.
    pub has_played: bool,
    /// How often the crowd's action was the guest's own, and how often they voted.
    pub agreement: [u32; 2],
}

impl Room {
    /// A room whose guests may come back. Its stamps begin above `stamp`, which has to be above any
    /// that they have seen.
    pub fn reopen(seating: Seating, stamp: u64) -> Self {
        Self { seating, last_stamp: stamp, ..Self::default() }
    }

    /// Takes a connection's first message, and returns the guest's token, which is `fresh` for a
    /// newcomer. Returns `None` if the message is malformed, or the room is full.
    pub fn connect(&mut self, hello: &str, fresh: Token) -> Option<Token> {
        let Hello { token, spare, languages } = serde_json::from_str(hello).ok()?;
        let mut claims = token.into_iter().chain(spare.filter(|spare| !self.is_connected(spare)));
        let token = claims.find(|token| self.seating.guests.contains_key(token)).unwrap_or(fresh);
        if !self.seating.guests.contains_key(&token) {
            self.make_room()?;
            let last = self.seating.guests.values().map(|guest| guest.number).max().unwrap_or(0);
            self.seating
                .guests
                .insert(token.clone(), Guest { number: last.wrapping_add(1), ..Guest::default() });
        }
        let phone = self.phones.entry(token.clone()).or_default();
        (phone.connections, phone.language) =
            (phone.connections + 1, Language::first_of(languages));
        self.texts.entry(phone.language).or_insert_with(|| Texts::new(phone.language));
        self.join_only_crowd(&token);
        self.stale.insert(token.clone());
        Some(token)
    }

    /// When the room is full, forgets somebody who has gone and has no seat.
    fn make_room(&mut self) -> Option<()> {
        if self.seating.guests.len() >= MAX_GUESTS {
            let mut gone =
                self.seating.guests.iter().filter(|(token, _)| !self.is_connected(token));
            let token =
                gone.find(|(_, guest)| !matches!(guest.place, Some(Place::Seat(..))))?.0.clone();
            self.seating.guests.remove(&token);
            self.phones.remove(&token);
        }
        Some(())
    }

    /// A guest keeps their place. One who never gave a name or took a place is forgotten.
    pub fn disconnect(&mut self, token: &str) {
        self.phones.get_mut(token).into_iter().for_each(|phone| phone.connections -= 1);
        let is_stranger = |guest: &Guest| guest.place.is_none() && guest.name.is_empty();
        if !self.is_connected(token) && self.seating.guests.get(token).is_none_or(is_stranger) {
            self.seating.guests.remove(token);
            self.phones.remove(token);
        }
    }

    /// Whether a guest's phone is there now.
    pub fn is_connected(&self, token: &str) -> bool {
        self.phones.get(token).is_some_and(|phone| phone.connections > 0)
    }

    /// Takes a later message. One that is malformed, stale or not the guest's to send only gets them
    /// their page again.
    pub fn receive(&mut self, token: &str, message: &str) {
        let Some(place) = self.seating.guests.get(token).map(|guest| guest.place) else { return };
        self.stale.insert(token.to_owned());
        let current = |stamp| {
            place.filter(|place| self.boards.get(place.board()).is_some_and(|it| it.stamp == stamp))
        };
        match serde_json::from_str(message) {
            Ok(Request::Sit { name, place: id }) if place.is_none() => {
                self.sit(token, &tidy(&name), &id)
            }
            Ok(Request::Stand) if !self.seating.is_locked => {
                self.arrange(|seating| seating.move_guest(token, None))
            }
            Ok(Request::Touch { stamp, from, to }) if let Some(place) = current(stamp) => {
                self.touch(token, place, from, to)
            }
            Ok(Request::Press { stamp, id }) if let Some(place) = current(stamp) => {
                let choices =
                    self.phones.get_mut(token).map(|phone| std::mem::take(&mut phone.choices));
                let offers = self.boards[place.board()].offers(place, &choices.unwrap_or_default());
                offers
                    .into_iter()
                    .filter(|offer| offer.id == id)
                    .for_each(|offer| self.give(token, place, offer.order));
            }
            _ => {}
        }
    }

    fn touch(&mut self, token: &str, place: Place, from: Option<Point>, to: Point) {
        let board = &self.boards[place.board()];
        if !board.is_acting(place) {
            return;
        }
        let is_meant = |action: &Action| (action.origin(), action.target()) == (from, Some(to));
        let meant: Vec<_> = board.actions.iter().copied().filter(is_meant).collect();
        let Some(phone) = self.phones.get_mut(token) else { return };
        phone.refusal = meant.is_empty().then(|| board.refusal(from, to)).flatten();
        if let [action] = meant[..] {
            (phone.choices, phone.has_played) = (Vec::new(), true);
            self.give(token, place, board.order_for(action, place));
        } else {
            phone.choices = meant;
        }
    }

    fn give(&mut self, token: &str, place: Place, order: Order) {
        match (place, order) {
            (Place::Seat(board, seat), order) => self.submit(board, Actor::Remote(seat), order),
            (Place::Crowd(_), Order::Act(action)) => {
                let votes = &self.boards[0].poll.votes;
                let is_last =
                    self.voters(place).all(|voter| voter == token || votes.contains_key(voter));
                let time = Duration::from_secs(self.seating.seconds.max(1).into());
                if self.boards[0].poll.cast(token, action, time, is_last) {
                    self.refresh(|other| other == Some(place));
                }
            }
            _ => {}
        }
    }

    /// Those in a crowd who are there now.
    fn voters(&self, crowd: Place) -> impl Iterator<Item = &Token> {
        let members =
            self.seating.guests.iter().filter(move |(_, guest)| guest.place == Some(crowd));
        members.map(|(token, _)| token).filter(|token| self.is_connected(token))
    }

    /// Carries an order out at one of the room's own boards, or queues it for the host's.
    fn submit(&mut self, index: usize, by: Actor, order: Order) {
        let board = &self.boards[index];
        if self.owns_boards {
            let mut table = board.table.clone();
            if table.apply(by, order).is_ok() {
                self.replace(index, table);
                self.edited.insert(index);
            }
        } else if self.orders.iter().all(|(stamp, other, _)| (*stamp, *other) != (board.stamp, by))
        {
            self.orders.push_back((board.stamp, by, order));
        }
    }

    /// Owes a page to each guest whose place is concerned.
    fn refresh(&mut self, is_concerned: impl Fn(Option<Place>) -> bool) {
        let concerned = self.seating.guests.iter().filter(|(_, guest)| is_concerned(guest.place));
        self.stale.extend(concerned.map(|(token, _)| token.clone()));
    }

    /// The pages that are owed, as JSON.
    pub fn take_pages(&mut self) -> Vec<(Token, String)> {
        let page = |token: Token| {
            let phone = self.phones.get(&token).filter(|phone| phone.connections > 0)?;
            let page = page::of(
                self,
                (&token, self.seating.guests.get(&token)?, phone),
                &self.texts[&phone.language],
            );
            Some((token, page))
        };
        let pages = self.stale.iter().cloned().filter_map(page).collect();
        self.stale.clear();
        pages
    }
}
