//! The challenges of the solved games, where good play from the start always draws.

use fangyuan_rules::{GameKind, Setup, Text, text};
use fangyuan_session::{Challenge, Level, Player, Session, Terms};
use fangyuan_store::Progress;
use serde::Deserialize;

use crate::{challenge, read};

/// A kind of position to play out against the top level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Drill {
    /// One that the player wins with best play.
    Won,
    /// One that is drawn, though most actions lose.
    Drawn,
}

impl Drill {
    /// What it is called.
    pub fn name(self) -> Text {
        if self == Self::Won { text!("drill-won") } else { text!("drill-drawn") }
    }

    /// A game's positions of this kind, the easiest first. Only a solved game has any.
    pub fn positions(self, kind: &GameKind) -> Vec<String> {
        let all: Vec<(String, Self, String)> = read(include_str!("../../../assets/drills.ron"));
        let is_own = |game: &str| game == kind.id() && kind.house_variant().is_none();
        let own = all.into_iter().filter(|(game, drill, _)| is_own(game) && *drill == self);
        own.map(|(.., position)| position).collect()
    }

    /// How many of them the player has met.
    pub fn met(self, kind: &GameKind, progress: &Progress) -> usize {
        progress.count(&self.id(kind, ""))
    }

    /// The first that the player has not met, or else the hardest.
    pub fn next(self, kind: &GameKind, progress: &Progress) -> Option<Session> {
        let all = self.positions(kind);
        let position = all.iter().find(|it| !progress.has(&self.id(kind, it))).or(all.last())?;
        let terms = if self == Self::Won { Terms::Win } else { Terms::Hold };
        let (setup, id) = (Setup::new(kind.clone()).starting_at(position), self.id(kind, position));
        Some(challenge::session(setup, Player::Computer(Level::TOP), id, terms))
    }

    /// Whether a challenge is one of this kind.
    pub fn has_set(self, challenge: &Challenge) -> bool {
        challenge.id.starts_with(self.prefix())
    }

    fn prefix(self) -> &'static str {
        if self == Self::Won { "won/" } else { "drawn/" }
    }

    fn id(self, kind: &GameKind, position: &str) -> String {
        format!("{}{}/{position}", self.prefix(), kind.id())
    }
}
