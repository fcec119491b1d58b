//! The game on the table, and whose turn it is.

use std::path::Path;

use bevy::prelude::*;
use fangyuan_rules::{GameEvent, GameKind, IllegalAction, Seat, Side};
use fangyuan_session::{Player, Session, Step};

use super::saving::GameFile;
use crate::base::Audience;
use crate::board::BoardEvent;

/// The game on the table. It dereferences to the session, which only a [`GameCommand`] changes.
#[derive(Resource, Clone, Deref)]
pub struct ActiveGame {
    #[deref]
    pub(super) session: Session,
    pub(super) file: GameFile,
    pub(super) mode: Mode,
    pub(super) audience: Audience,
    pub(super) pause: Option<Pause>,
    /// Whether the computers need not wait to be followed.
    pub(super) is_hurried: bool,
    /// Whether a person has told the computer to play over what followed.
    pub(super) plays_on: bool,
    /// Changes that the board and the computer have not been told of.
    pub(super) pending: Vec<BoardEvent>,
    /// Whether the board has yet to be set up for this game.
    pub(super) is_new: bool,
}

/// What the game is on the table for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Play,
    /// Anyone may try anything, and the main line stays as it was.
    Review,
    /// A lesson or a puzzle, which makes the other side's moves itself.
    Exercise,
}

/// Why the clocks stand still.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pause {
    Asked,
    Loaded,
    /// The program was not being run, as when the machine slept.
    Interrupted,
    /// An exercise is showing its verdict, or the coach is looking at a move.
    Judging,
}

impl ActiveGame {
    pub fn mode(&self) -> Mode {
        self.mode
    }

    pub fn pause(&self) -> Option<Pause> {
        self.pause
    }

    pub fn is_hurried(&self) -> bool {
        self.is_hurried
    }

    /// Where it is saved, if it is.
    pub fn path(&self) -> Option<&Path> {
        self.file.path()
    }

    /// Whether teams are playing, at the team table. A visitor takes every seat of a side.
    pub fn is_team_game(&self) -> bool {
        let has_team = |side| self.game().duties(side).len() > 1;
        self.mode == Mode::Play
            && self.audience == Audience::Owner
            && self.setup().kind == GameKind::BattleGroup
            && Side::BOTH.into_iter().any(has_team)
    }

    /// Whether it is being played for the rankings, so that only the organiser may interfere.
    pub(super) fn is_rated(&self) -> bool {
        self.mode == Mode::Play && self.details().rated.is_some_and(|rated| !rated.void)
    }

    /// Whether a person has to act, and may.
    pub fn awaits_person(&self) -> bool {
        let is_a_person_s = |(_, player)| player == Player::Person || self.mode == Mode::Review;
        self.pause.is_none() && self.to_act().is_some_and(is_a_person_s)
    }

    /// The side for which a person resigns or claims: the one to act, or else the only person's.
    pub fn person(&self) -> Option<Side> {
        let side = self.to_act()?.0.side;
        [side, !side]
            .into_iter()
            .find(|&side| self.players()[side] == Player::Person || self.mode == Mode::Review)
    }

    /// Whether an action followed the position on the board. The computer does not play over it.
    pub fn is_looking_back(&self) -> bool {
        let next = self.line().get(self.played().len());
        self.mode == Mode::Play
            && !self.plays_on
            && next.is_some_and(|next| next.step.action().is_some())
    }

    /// The side whose time is running out now. [`Session::clock_running`] knows nothing of pauses.
    pub fn ticking_side(&self) -> Option<Side> {
        self.clock_running()
            .filter(|_| self.mode == Mode::Play && self.pause.is_none() && !self.is_looking_back())
    }

    /// The seats that people have on the side of [`ActiveGame::person`], the one to act first.
    pub(super) fn persons_seats(&self) -> impl Iterator<Item = Seat> {
        let side = self.person();
        let to_act = self.to_act().map(|(seat, _)| seat).filter(|seat| Some(seat.side) == side);
        let seats =
            to_act.into_iter().chain(side.into_iter().flat_map(|side| self.game().seats(side)));
        seats.filter(|&seat| {
            self.occupant(seat).player == Player::Person || self.mode == Mode::Review
        })
    }

    /// Changes what is written down, and nothing on the board.
    pub(super) fn amend(&mut self, change: impl FnOnce(&mut Session)) {
        change(&mut self.session);
        self.file.is_stale = true;
    }

    pub(super) fn submit(&mut self, step: Step) -> Result<(), IllegalAction> {
        // A study has no game to keep, so its main line grows.
        let grows = self.details().study && self.is_on_main_line() && !self.can_redo();
        let (turn, steps) = match (self.record().len(), self.mode) {
            (steps, Mode::Review) if !grows => (self.session.explore(step)?.clone(), Some(steps)),
            _ => (self.session.submit(step)?.clone(), None),
        };
        // A near miss is a lesson for the person who made it.
        let is_a_person_s = self.author(&turn) == Player::Person;
        let events = turn
            .events
            .into_iter()
            .filter(|event| is_a_person_s || !matches!(event, GameEvent::NearMiss(..)));
        self.pending.push(BoardEvent::Action(turn.side, events.collect()));
        self.pending.extend(
            self.session.outcome().filter(|_| self.mode == Mode::Play).map(BoardEvent::End),
        );
        self.file.is_stale |= steps != Some(self.record().len());
        (self.pause, self.is_hurried) = (None, self.is_hurried && !self.awaits_person());
        Ok(())
    }

    /// Moves about the record with `travel`.
    pub(super) fn jump(&mut self, travel: impl FnOnce(&mut Session)) {
        let before = self.here();
        travel(&mut self.session);
        if self.here() != before {
            (self.plays_on, self.is_hurried) = (false, false);
            self.file.is_stale |= self.mode == Mode::Play;
            self.pending.push(BoardEvent::Jump);
        }
    }

    /// Changes who plays.
    pub(super) fn reseat(&mut self, change: impl FnOnce(&mut Session)) {
        self.amend(change);
        self.pending.push(BoardEvent::Jump);
    }
}
