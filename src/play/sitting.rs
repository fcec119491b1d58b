//! The session, and the file that it is saved in.

use std::path::{Path, PathBuf};

use bevy::prelude::*;
use fangyuan_rules::{Event, Fault, Refusal};
use fangyuan_session::{Player, Session, Step};
use fangyuan_store::DataDir;

use crate::animation::Happened;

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
}

impl Sitting {
    pub fn new(session: Session, dir: &DataDir) -> Self {
        Self { path: dir.new_game(&session.setup().kind), session, news: Vec::new(), is_new: true }
    }

    /// Opens a saved game. One from outside the data folder is played on in a copy.
    pub fn open(path: PathBuf, dir: &DataDir) -> Result<Self, Fault> {
        let copy = Self::new(fangyuan_store::read_game(&path)?, dir);
        Ok(if dir.holds_game(&path) { Self { path, ..copy } } else { copy })
    }

    /// The same game, to be taken up again.
    pub fn resumed(&self) -> Self {
        Self { is_new: true, ..self.clone() }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Whether a person has to act.
    pub fn awaits_person(&self) -> bool {
        matches!(self.to_act(), Some((_, Player::Person)))
    }

    /// Whether an action followed the position on the board. The computer does not play over it.
    pub fn is_looking_back(&self) -> bool {
        self.main_line()
            .get(self.played().len())
            .is_some_and(|next| matches!(next.step, Step::Act(_)))
    }

    pub(super) fn submit(&mut self, step: Step) -> Result<(), Refusal> {
        let players = self.players();
        let turn = self.session.submit(step)?;
        // A near miss is a lesson for the person who made it.
        let is_shown = |event: &&Event| {
            players[turn.side] == Player::Person || !matches!(event, Event::NearMiss(..))
        };
        self.news.push(Happened::Action(turn.events.iter().filter(is_shown).cloned().collect()));
        Ok(())
    }

    /// Moves along the main line with `travel`.
    pub(super) fn jump(&mut self, travel: impl FnOnce(&mut Session)) {
        let before = self.played().len();
        travel(&mut self.session);
        if self.played().len() != before {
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
