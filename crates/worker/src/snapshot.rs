//! A serialisable copy of a session, to send to a search.

use std::collections::BTreeMap;

use fangyuan_rules::fangqi::Variant;
use fangyuan_rules::{BySide, Error, GameKind, Setup};
use fangyuan_session::{EntryId, Player, Record, Session};
use serde::{Deserialize, Serialize};

/// A copy of a session, which keeps its line in view and its place there when it is serialised.
#[derive(Clone, Serialize, Deserialize)]
#[serde(into = "Plain", try_from = "Plain")]
pub struct Snapshot(pub(crate) Session);

impl Snapshot {
    pub fn of(session: &Session) -> Self {
        Self(session.clone())
    }
}

#[derive(Serialize, Deserialize)]
struct Plain {
    game: String,
    variant: Option<Variant>,
    options: BTreeMap<String, String>,
    position: Option<String>,
    players: BySide<Player>,
    record: Record,
    last_in_view: EntryId,
    turns_played: usize,
}

impl From<Snapshot> for Plain {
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

impl TryFrom<Plain> for Snapshot {
    type Error = Error;

    fn try_from(plain: Plain) -> Result<Self, Error> {
        let house = plain.variant.map(GameKind::Fangqi);
        let mut setup = Setup::new(house.map_or_else(|| plain.game.parse(), Ok)?);
        (setup.options, setup.position) = (plain.options, plain.position);
        let mut session = Session::resume(setup, plain.players, plain.record)?;
        session.visit(plain.last_in_view);
        session.go_to(plain.turns_played);
        Ok(Self(session))
    }
}
