//! The table's state, and whose turn it is.

use std::ops::Deref;

use fangyuan_rules::{Seat, Side};
use fangyuan_session::{Motion, Player, Session};

use crate::{Actor, Order, TableEvent};

/// A game and its players. It dereferences to the session, which only [`Table::apply`] and
/// [`Table::pass_time`] change.
#[derive(Clone)]
pub struct Table {
    pub(crate) session: Session,
    pub(crate) mode: Mode,
    pub(crate) access: Access,
    pub(crate) pause: Option<Pause>,
    pub(crate) remote: Vec<Seat>,
    pub(crate) is_hurried: bool,
    /// Whether a person has told the computer to play over what followed.
    pub(crate) plays_on: bool,
    /// The events of the order that is being carried out.
    pub(crate) events: Vec<TableEvent>,
}

/// What the game is on the table for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// Each player acts in turn, on the clock.
    Play,
    /// Anyone may try anything, and the main line stays as it was.
    Review,
    /// A lesson or a puzzle, which makes the other side's moves itself.
    Exercise,
}

/// How much of the game the people at the table control.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Access {
    /// All of it.
    Full,
    /// A guest takes every seat of a side, and cannot resign, review or change the players.
    Guest,
}

/// Why the clocks stand still.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pause {
    /// A player has paused the game.
    Asked,
    /// The game has just been taken up again.
    Loaded,
    /// The program was not being run, as when the machine slept.
    Interrupted,
    /// An exercise is showing its verdict, or the coach is looking at a move.
    Judging,
}

impl Deref for Table {
    type Target = Session;

    fn deref(&self) -> &Session {
        &self.session
    }
}

impl Table {
    /// Seats the players. A review begins at the game's end, and a clock that is already running
    /// waits until they are ready.
    pub fn new(mut session: Session, mode: Mode, access: Access) -> Self {
        if mode == Mode::Review {
            session.go_to_end();
        }
        let pause = session.clock_running().filter(|_| mode == Mode::Play).map(|_| Pause::Loaded);
        let (remote, is_hurried, plays_on, events) = Default::default();
        Self { session, mode, access, pause, remote, is_hurried, plays_on, events }
    }

    /// The same game, for another purpose.
    #[must_use]
    pub fn in_mode(&self, mode: Mode) -> Self {
        Self::new(self.to_saved(), mode, self.access)
    }

    /// The session, as it stands.
    pub fn session(&self) -> &Session {
        &self.session
    }

    /// The session as it should be saved. Where a review stands is no part of the game.
    pub fn to_saved(&self) -> Session {
        let mut session = self.session.clone();
        if self.mode == Mode::Review {
            session.go_to_end();
        }
        session
    }

    /// What the game is on the table for.
    pub fn mode(&self) -> Mode {
        self.mode
    }

    /// Why the clocks stand still, if they do.
    pub fn pause(&self) -> Option<Pause> {
        self.pause
    }

    /// Whether the computers need not wait for people to follow their moves.
    pub fn is_hurried(&self) -> bool {
        self.is_hurried
    }

    /// Whether a side has several seats, each with its own player.
    pub fn is_team_game(&self) -> bool {
        let has_team = |side| self.game().duties(side).len() > 1;
        self.mode == Mode::Play
            && self.access == Access::Full
            && Side::BOTH.into_iter().any(has_team)
    }

    /// Whether it is being played for the rankings, so that only the organiser may interfere.
    pub(crate) fn is_rated(&self) -> bool {
        self.mode == Mode::Play && self.details().rated.is_some_and(|rated| !rated.void)
    }

    /// Whether the players may walk away. Only the organiser may adjourn a rated game.
    pub fn may_leave(&self) -> bool {
        !self.is_rated() || self.outcome().is_some()
    }

    /// The seats that are played from phones.
    pub fn remote(&self) -> &[Seat] {
        &self.remote
    }

    /// Whether a person at the screen has to act, and may.
    pub fn awaits_person(&self) -> bool {
        self.awaits_anyone() && !self.awaits_remote()
    }

    /// Whether the seat to act is played from a phone.
    pub fn awaits_remote(&self) -> bool {
        self.to_act().is_some_and(|(seat, _)| self.remote.contains(&seat))
    }

    /// Whether a person has to act, here or on a phone, and may.
    pub(crate) fn awaits_anyone(&self) -> bool {
        self.pause.is_none() && self.to_act().is_some_and(|(_, player)| self.is_person(player))
    }

    /// Whether a person at the screen has a seat.
    pub fn is_local(&self, seat: Seat) -> bool {
        self.is_person(self.occupant(seat).player) && !self.remote.contains(&seat)
    }

    /// The side for which a person at the screen resigns or claims: the one to act, or else the other.
    pub fn person(&self) -> Option<Side> {
        let side = self.to_act()?.0.side;
        let is_here = |side| {
            self.remote.is_empty()
                || self.game().seats(side).into_iter().any(|seat| self.is_local(seat))
        };
        [side, !side]
            .into_iter()
            .find(|&side| self.is_person(self.players()[side]) && is_here(side))
    }

    /// In a review, people act for the computer too.
    fn is_person(&self, player: Player) -> bool {
        player == Player::Person || self.mode == Mode::Review
    }

    /// Whether an action followed the position on the board. The computer does not play over it.
    pub fn is_looking_back(&self) -> bool {
        let next = self.line().get(self.played().len());
        self.mode == Mode::Play
            && !self.plays_on
            && next.is_some_and(|next| next.step.action().is_some())
    }

    /// In whose name people who share one screen give an order: the seat that has to act if it is
    /// theirs, and else their first that may give it.
    pub fn local_actor(&self, order: &Order) -> Actor {
        let side = self.person();
        let to_act = self.to_act().map(|(seat, _)| seat).filter(|seat| Some(seat.side) == side);
        let others = side.into_iter().flat_map(|side| self.game().seats(side));
        let is_fit = |&seat: &Seat| {
            self.is_local(seat)
                && !matches!(*order, Order::Propose(motion) if !self.may_propose(seat, motion))
        };
        to_act.into_iter().chain(others).find(is_fit).map_or(Actor::Onlooker, Actor::Person)
    }

    /// How one side resigns: by a vote, if it is a team.
    pub fn resignation(&self) -> Order {
        if self.is_team_game() { Order::Propose(Motion::Resign) } else { Order::Resign }
    }

    /// How a draw comes about: by a vote between teams or with a phone, and else at once.
    pub fn draw(&self) -> Order {
        if self.is_team_game() || !self.remote.is_empty() {
            Order::Propose(Motion::Draw)
        } else {
            Order::AgreeDraw
        }
    }
}
