//! The format of a saved game.

use std::collections::BTreeMap;
use std::path::Path;

use fangyuan_rules::fangqi::Variant;
use fangyuan_rules::{BySide, Error, Game, GameKind, Setup, Side};
use fangyuan_session::{Details, Player, Record, Session};
use serde::{Deserialize, Serialize};

use crate::{FileSystem, annotations, ron_file};

/// Format 2 adds opponents and challenges. A game without them is still written as format 1, so that
/// its link opens in an older copy too.
const FORMAT: u32 = 2;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct SavedGame {
    format: u32,
    game: String,
    /// A house variant is saved with its game, which then opens without the variant's own file.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    variant: Option<Variant>,
    #[serde(default)]
    options: BTreeMap<String, String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    position: Option<String>,
    players: BySide<Player>,
    #[serde(default)]
    details: Details,
    record: Record,
}

/// Options as a file holds them. Defaults are written out, so that a game keeps its rules if one
/// ever changes.
pub(crate) fn stored_options(setup: &Setup) -> BTreeMap<String, String> {
    let specs = setup.kind.options().into_iter();
    specs.map(|spec| (spec.name.into(), setup.value(spec).into())).collect()
}

/// A game with the options that a file holds. A Xinjiang game without `opener-removes` was saved
/// before that option existed, when the opener removed two stones.
pub(crate) fn stored_setup(kind: GameKind, options: BTreeMap<String, String>) -> Setup {
    let mut setup = Setup::new(kind);
    if setup.kind.id() == "xinjiang" {
        setup = setup.with("opener-removes", "2");
    }
    setup.options.extend(options);
    setup
}

/// A session as the text of a saved game.
pub fn game_to_ron(session: &Session) -> String {
    let setup = session.setup();
    let seated = Side::BOTH.into_iter().flat_map(|side| session.team(side)).map(|seat| seat.player);
    let mut players = seated.chain(Side::BOTH.map(|side| session.players()[side]));
    let is_new = session.details().challenge.is_some()
        || players.any(|player| matches!(player, Player::Opponent(_)));
    ron_file::to_ron(&SavedGame {
        format: if is_new { FORMAT } else { 1 },
        game: setup.kind.id().to_owned(),
        variant: setup.kind.house_variant().cloned(),
        options: stored_options(setup),
        position: setup.position.clone(),
        players: session.players(),
        details: session.details().clone(),
        record: annotations::embedded(session.record()),
    })
}

/// Opens a saved game on the disk, and replays it by the rules.
pub fn read_game(path: &Path) -> Result<Session, Error> {
    FileSystem::Disk.parse(path, from_ron)
}

pub(crate) fn from_ron(text: &str) -> Result<Session, Error> {
    SavedGame::parse(text)?.replay()
}

impl SavedGame {
    /// Reads a saved game but leaves out the replay, which takes most of the time.
    pub fn parse(text: &str) -> Result<Self, Error> {
        ron_file::from_written(text, FORMAT, |game: &Self| game.format)
    }

    pub fn kind(&self) -> Result<GameKind, Error> {
        self.variant
            .clone()
            .map_or_else(|| self.game.trim().parse(), |variant| Ok(GameKind::Fangqi(variant)))
    }

    /// Whether somebody has played it here, rather than studied or imported it.
    pub fn is_played(&self) -> bool {
        !self.details.study && !self.record.is_empty()
    }

    pub fn replay(mut self) -> Result<Session, Error> {
        let mut setup = stored_setup(self.kind()?, self.options);
        setup.position = self.position;
        annotations::extract(&mut self.record, &Game::new(&setup)?);
        let mut session = Session::resume(setup, self.players, self.record)?;
        *session.details_mut() = self.details;
        Ok(session)
    }
}
