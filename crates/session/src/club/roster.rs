//! The club's players and named teams.

use std::collections::BTreeMap;

use fangyuan_rules::{BySide, Fault, Side, fault};
use serde::{Deserialize, Serialize};

use super::{Rankings, Series};

const LONGEST_NAME: usize = 24;

/// What a club keeps, its results aside.
///
/// ```
/// let mut roster = fangyuan_session::club::Roster::default();
/// roster.enrol("Mei")?;
/// roster.enrol("Linh")?;
/// assert!(roster.enrol("mei").is_err());
/// assert_eq!(roster.present(), ["Mei", "Linh"]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Roster {
    /// The players by name. One who is here has a number, in the order of arrival.
    pub players: BTreeMap<String, Option<u32>>,
    /// Each named team's players, in the order of its seats.
    pub teams: BTreeMap<String, Vec<String>>,
    /// What the organiser types to be known. It may be empty.
    pub pin: String,
    /// The latest five-game match.
    pub series: Option<Series>,
}

/// How the players who are here are dealt into two teams.
#[doc(alias = "pairing", alias = "team draft")]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Forming {
    /// The two highest-rated are the masters. The teams then pick two at a time, to stay level.
    Ranking,
    /// By turns, as they came.
    Arrival,
}

impl Roster {
    /// Adds a player, who has just arrived.
    ///
    /// # Errors
    /// The name is empty or too long, or another player has it in any case of letters.
    pub fn enrol(&mut self, name: &str) -> Result<(), Fault> {
        let name = Self::tidy(name)?;
        if self.players.keys().any(|other| other.to_lowercase() == name.to_lowercase()) {
            return Err(fault!("name-taken", name = name));
        }
        self.set_present(&name, true);
        Ok(())
    }

    /// A name without stray spaces, if it can be a player's or a team's.
    ///
    /// # Errors
    /// The name is empty, or longer than 24 characters.
    pub fn tidy(name: &str) -> Result<String, Fault> {
        let name = name.split_whitespace().collect::<Vec<_>>().join(" ");
        let fits = (1..=LONGEST_NAME).contains(&name.chars().count());
        fits.then_some(name).ok_or_else(|| fault!("name-length", max = LONGEST_NAME))
    }

    /// Notes that a player has come, or gone home.
    pub fn set_present(&mut self, name: &str, is_present: bool) {
        let next = self.players.values().flatten().max().map_or(1, |last| last.saturating_add(1));
        self.players.insert(name.to_owned(), is_present.then_some(next));
    }

    /// The players who are here, in the order of their arrival.
    pub fn present(&self) -> Vec<&str> {
        let mut present: Vec<_> =
            self.players.iter().filter_map(|(name, order)| Some(((*order)?, &**name))).collect();
        present.sort_unstable();
        present.into_iter().map(|(_, name)| name).collect()
    }

    /// Each team's players, in the order of its seats. Whoever came last is left out first.
    pub fn form(
        &self,
        forming: Forming,
        seats: BySide<usize>,
        rankings: &Rankings,
    ) -> BySide<Vec<String>> {
        let (mut present, mut teams) = (self.present(), BySide::<Vec<String>>::default());
        present.truncate(seats.first + seats.second);
        if forming == Forming::Ranking {
            present.sort_by(|a, b| rankings.rating(b).total_cmp(&rankings.rating(a)));
        }
        for (index, name) in present.into_iter().enumerate() {
            let turn = if forming == Forming::Ranking { index.div_ceil(2) } else { index };
            let side = Side::BOTH[turn % 2];
            let side = if teams[side].len() < seats[side] { side } else { !side };
            teams[side].push(name.to_owned());
        }
        teams
    }
}
