//! The five-game match, in which everyone takes each role once.

use std::collections::BTreeMap;

use fangyuan_rules::{BySide, Error, GameKind, Setup, Side, err};
use serde::{Deserialize, Serialize};

use super::Ledger;
use crate::{Occupant, Rated, Session, TimeControl};

/// A match. Its results are in the ledger, under the five keys from `key` on.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Series {
    key: u64,
    names: BySide<String>,
    /// As they sit in the first game.
    teams: BySide<Vec<Occupant>>,
    options: BTreeMap<String, String>,
    clock: Option<TimeControl>,
}

impl Series {
    /// How many games a match has.
    pub const GAMES: usize = 5;

    /// A match between the two teams of five in `first`. Its games take five keys from `key` on.
    pub fn new(first: &Session, key: u64) -> Result<Self, Error> {
        let teams = BySide::from_fn(|side| first.team(side));
        if teams.first.len() != Self::GAMES || teams.second.len() != Self::GAMES {
            return Err(err!("series-needs-five"));
        }
        let (names, options) = (first.details().names.clone(), first.setup().options.clone());
        Ok(Self { key, names, teams, options, clock: first.time_control() })
    }

    /// The teams' names, by their sides in the first game.
    pub fn names(&self) -> &BySide<String> {
        &self.names
    }

    /// The first team's points from each game, if it has been played.
    pub fn scores(&self, ledger: &Ledger) -> [Option<f32>; Self::GAMES] {
        std::array::from_fn(|game| {
            let white = ledger.score(self.key(game))?;
            Some(if game % 2 == 0 { white } else { 1.0 - white })
        })
    }

    /// The first game that has no result, begun at this time. Colours alternate, and roles move on.
    pub fn next_game(&self, ledger: &Ledger, now: u64) -> Option<Result<Session, Error>> {
        let game = self.scores(ledger).iter().position(Option::is_none)?;
        let mut setup = Setup::new(GameKind::BattleGroup);
        setup.options.clone_from(&self.options);
        Some(Session::new(setup, BySide::default()).map(|mut session| {
            let details = session.details_mut();
            for (side, team) in
                Side::BOTH.into_iter().zip(Side::BOTH.into_iter().cycle().skip(game))
            {
                let rotated =
                    self.teams[team].iter().zip(self.teams[team].iter().cycle().skip(game));
                details.occupants[side] = rotated
                    .map(|(seat, occupant)| Occupant { post: seat.post, ..occupant.clone() })
                    .collect();
                details.names[side].clone_from(&self.names[team]);
            }
            details.rated = Some(Rated::new(self.key(game), now));
            session.timed(self.clock)
        }))
    }

    fn key(&self, game: usize) -> u64 {
        self.key.wrapping_add(game as u64)
    }
}
