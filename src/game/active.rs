//! The session, and the file that it is saved in.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use bevy::prelude::*;
use fangyuan_rules::{Event, GameKind, Refusal, Side};
use fangyuan_session::{Player, Session, Step};
use fangyuan_store::Claim;

use crate::base::{Redraw, Screen, Storage};
use crate::board::BoardEvent;

/// The game on the table. It dereferences to the session, which only its methods may change.
#[derive(Resource, Clone, Deref)]
pub struct ActiveGame {
    #[deref]
    session: Session,
    /// Without one, it is not saved.
    file: Option<(Arc<Claim>, PathBuf)>,
    mode: Mode,
    /// Changes that the board and the computer have not heard of.
    news: Vec<BoardEvent>,
    is_unsaved: bool,
    /// Whether the board has yet to be set up for this game.
    is_new: bool,
    pub pause: Option<Pause>,
    /// Whether the computers need not wait to be followed.
    pub is_hurried: bool,
    /// Whether a person has told the computer to play over what followed.
    plays_on: bool,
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
    Slept,
    /// An exercise is showing its verdict.
    Judging,
}

/// Puts a new game on the table, from any screen.
pub fn begin(session: Session, mode: Mode) -> impl Command<Out = ()> {
    move |world: &mut World| world.resource::<Storage>().sit(session, mode).apply(world)
}

impl Command for ActiveGame {
    type Out = ();

    fn apply(self, world: &mut World) {
        world.insert_resource(self);
        NextState::set_if_neq(&mut world.resource_mut(), Screen::Play);
        world.resource_mut::<Redraw>().request();
    }
}

impl ActiveGame {
    pub fn new(mut session: Session, file: Option<(Arc<Claim>, PathBuf)>, mode: Mode) -> Self {
        if mode == Mode::Review {
            session.go_to_end();
        }
        let (is_unsaved, is_hurried, plays_on) = default();
        Self {
            session,
            file,
            mode,
            news: Vec::new(),
            is_unsaved,
            is_new: true,
            pause: None,
            is_hurried,
            plays_on,
        }
    }

    /// The same game, to be taken up again.
    pub fn resumed(self) -> Self {
        let pause = self.clock_running().filter(|_| self.mode == Mode::Play).map(|_| Pause::Loaded);
        Self { is_new: true, pause, ..self }
    }

    /// The same game, for another purpose.
    pub fn in_mode(&self, mode: Mode) -> Self {
        let mut session = self.session.clone();
        if self.mode == Mode::Review {
            session.go_to_end();
        }
        Self::new(session, self.file.clone(), mode).resumed()
    }

    pub fn mode(&self) -> Mode {
        self.mode
    }

    pub fn path(&self) -> Option<&Path> {
        self.file.as_ref().map(|(_, path)| &**path)
    }

    pub fn save(&self, storage: &Storage) {
        let Some(path) = self.path().filter(|_| !self.record().is_empty() || self.details().study)
        else {
            return;
        };
        if self.mode == Mode::Play {
            return storage.dir.save_game(path, self, &storage.writer);
        }
        // Where a review stands is no part of the game.
        let mut session = self.session.clone();
        session.go_to_end();
        storage.dir.save_game(path, &session, &storage.writer);
    }

    /// Whether teams are playing, at the team table.
    pub fn is_team_game(&self) -> bool {
        let has_team = |side| self.game().duties(side).len() > 1;
        self.mode == Mode::Play
            && self.setup().kind == GameKind::BattleGroup
            && Side::BOTH.into_iter().any(has_team)
    }

    /// Whether it is being played for the rankings, so that only the organiser may interfere.
    pub fn is_rated(&self) -> bool {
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

    /// The side that is using up its time.
    pub fn ticking_side(&self) -> Option<Side> {
        self.clock_running()
            .filter(|_| self.mode == Mode::Play && self.pause.is_none() && !self.is_looking_back())
    }

    /// Changes what is written down, and nothing on the board.
    pub fn amend(&mut self, change: impl FnOnce(&mut Session)) {
        change(&mut self.session);
        self.is_unsaved = true;
    }

    pub fn submit(&mut self, step: Step) -> Result<(), Refusal> {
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
            .filter(|event| is_a_person_s || !matches!(event, Event::NearMiss(..)));
        self.news.push(BoardEvent::Action(turn.side, events.collect()));
        self.news.extend(
            self.session.outcome().filter(|_| self.mode == Mode::Play).map(BoardEvent::End),
        );
        self.is_unsaved |= steps != Some(self.record().len());
        (self.pause, self.is_hurried) = (None, self.is_hurried && !self.awaits_person());
        Ok(())
    }

    /// Moves about the record with `travel`.
    pub fn jump(&mut self, travel: impl FnOnce(&mut Session)) {
        let before = self.here();
        travel(&mut self.session);
        if self.here() != before {
            (self.plays_on, self.is_hurried) = (false, false);
            self.is_unsaved |= self.mode == Mode::Play;
            self.news.push(BoardEvent::Jump);
        }
    }

    /// Changes who plays.
    pub(super) fn reseat(&mut self, change: impl FnOnce(&mut Session)) {
        self.amend(change);
        self.news.push(BoardEvent::Jump);
    }

    pub(super) fn spend(&mut self, time: Duration) -> Option<Step> {
        self.session.spend(time)
    }

    pub(super) fn play_on(&mut self) {
        self.plays_on = true;
    }

    pub(super) fn toggle_pause(&mut self) {
        self.pause = self.clock_running().filter(|_| self.pause.is_none()).map(|_| Pause::Asked);
    }

    pub fn news(&self) -> &[BoardEvent] {
        &self.news
    }

    pub(super) fn take_news(&mut self) -> Vec<BoardEvent> {
        std::mem::take(&mut self.news)
    }

    pub(super) fn take_is_unsaved(&mut self) -> bool {
        std::mem::take(&mut self.is_unsaved)
    }

    pub(super) fn take_is_new(&mut self) -> bool {
        std::mem::take(&mut self.is_new)
    }
}
