//! The session, and the file that it is saved in.

use std::path::{Path, PathBuf};
use std::time::Duration;

use bevy::prelude::*;
use fangyuan_rules::{Event, Fault, Refusal, Side};
use fangyuan_session::{Player, Session, Step};
use fangyuan_store::DataDir;

use crate::animation::Happened;
use crate::launch::Storage;

/// The game being played. It dereferences to the session, which only its methods may change.
#[derive(Resource, Clone, Deref)]
pub struct Sitting {
    #[deref]
    session: Session,
    path: PathBuf,
    /// Changes that the board, the disk and the computer have not heard of.
    news: Vec<Happened>,
    /// Whether the board has yet to be set up for this game.
    is_new: bool,
    pub pause: Option<Pause>,
    /// Whether a person has told the computer to play over what followed.
    plays_on: bool,
}

/// Why the clocks stand still.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pause {
    Asked,
    Loaded,
    Slept,
}

impl Sitting {
    pub fn new(session: Session, dir: &DataDir) -> Self {
        Self {
            path: dir.new_game(&session.setup().kind),
            session,
            news: Vec::new(),
            is_new: true,
            pause: None,
            plays_on: false,
        }
    }

    /// Opens a saved game. One from outside the data folder is played on in a copy.
    pub fn open(path: PathBuf, dir: &DataDir) -> Result<Self, Fault> {
        let copy = Self::new(fangyuan_store::read_game(&path)?, dir).resumed();
        Ok(if dir.holds_game(&path) { Self { path, ..copy } } else { copy })
    }

    /// The same game, to be taken up again.
    pub fn resumed(&self) -> Self {
        Self { is_new: true, pause: self.clock_running().map(|_| Pause::Loaded), ..self.clone() }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn save(&self, storage: &Storage) {
        if !self.record().is_empty() {
            storage.writer.write(self.path.clone(), fangyuan_store::game_to_ron(self));
        }
    }

    /// Whether a person has to act, and may.
    pub fn awaits_person(&self) -> bool {
        self.pause.is_none() && matches!(self.to_act(), Some((_, Player::Person)))
    }

    /// Whether an action followed the position on the board. The computer does not play over it.
    pub fn is_looking_back(&self) -> bool {
        let next = self.main_line().get(self.played().len());
        !self.plays_on && next.is_some_and(|next| matches!(next.step, Step::Act(_)))
    }

    /// The side that is using up its time.
    pub fn running_clock(&self) -> Option<Side> {
        self.clock_running().filter(|_| self.pause.is_none() && !self.is_looking_back())
    }

    pub(super) fn spend(&mut self, time: Duration) -> Option<Step> {
        self.session.spend(time)
    }

    pub(super) fn play_on(&mut self) {
        self.plays_on = true;
    }

    pub(super) fn seat(&mut self, side: Side, player: Player) {
        self.session.set_player(side, player);
        self.news.push(Happened::Jump);
    }

    pub(super) fn submit(&mut self, step: Step) -> Result<(), Refusal> {
        let players = self.players();
        let turn = self.session.submit(step)?;
        // A near miss is a lesson for the person who made it.
        let is_shown = |event: &&Event| {
            players[turn.side] == Player::Person || !matches!(event, Event::NearMiss(..))
        };
        self.news.push(Happened::Action(
            turn.side,
            turn.events.iter().filter(is_shown).cloned().collect(),
        ));
        self.news.extend(self.session.outcome().map(Happened::End));
        self.pause = None;
        Ok(())
    }

    /// Moves along the main line with `travel`.
    pub(super) fn jump(&mut self, travel: impl FnOnce(&mut Session)) {
        let before = self.played().len();
        travel(&mut self.session);
        if self.played().len() != before {
            self.plays_on = false;
            self.news.push(Happened::Jump);
        }
    }

    pub(super) fn has_news(&self) -> bool {
        !self.news.is_empty()
    }

    pub(super) fn take_news(&mut self) -> Vec<Happened> {
        std::mem::take(&mut self.news)
    }

    pub(super) fn take_is_new(&mut self) -> bool {
        std::mem::take(&mut self.is_new)
    }
}
