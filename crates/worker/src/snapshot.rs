//! A serialisable copy of a session, to send to a search.

use std::collections::BTreeMap;

use fangyuan_rules::fangqi::Variant;
use fangyuan_rules::{BySide, Error, GameKind, Setup};
use fangyuan_session::{EntryId, Player, Record, Session};
use serde::{Deserialize, Serialize};

/// A copy of a session, which keeps its line in view and its place there when it is serialised.
#[derive(Clone, Serialize, Deserialize)]
#[serde(into = "Serialized", try_from = "Serialized")]
pub struct Snapshot(pub(crate) Session);

impl Snapshot {
    /// Copies the session.
    pub fn of(session: &Session) -> Self {
        Self(session.clone())
    }
}

#[derive(Serialize, Deserialize)]
struct Serialized {
    game: String,
    variant: Option<Variant>,
    options: BTreeMap<String, String>,
    position: Option<String>,
    players: BySide<Player>,
    record: Record,
    last_in_view: EntryId,
    turns_played: usize,
}

impl From<Snapshot> for Serialized {
    fn from(Snapshot(session): Snapshot) -> Self {
        let setup = session.setup();
        Self {
            game: setup.kind.id().to_owned(),
            variant: setup.kind.house_variant().cloned(),
            options: setup.options.clone(),
            position: setup.position.clone(),
            players: session.players(),
            record: session.record().clone(),
            last_in_view: session.line().last().map_or(EntryId::START, |turn| turn.entry),
            turns_played: session.played().len(),
        }
    }
}

impl TryFrom<Serialized> for Snapshot {
    type Error = Error;

    fn try_from(stored: Serialized) -> Result<Self, Error> {
        let house = stored.variant.map(GameKind::Fangqi);
        let mut setup = Setup::new(house.map_or_else(|| stored.game.parse(), Ok)?);
        (setup.options, setup.position) = (stored.options, stored.position);
        let mut session = Session::resume(setup, stored.players, stored.record)?;
        session.visit(stored.last_in_view);
        session.go_to(stored.turns_played);
        Ok(Self(session))
    }
}
