//! The club's players and named teams.

use std::collections::BTreeMap;

use fangyuan_rules::{BySide, Error, Side, err};
use serde::{Deserialize, Serialize};

use super::{Rankings, Series};

const MAX_NAME: usize = 24;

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
pub struct Roster {
    /// The players by name. One who is here has a number, in the order of arrival.
    pub players: BTreeMap<String, Option<u32>>,
    /// Each named team's players, in the order of its seats.
    pub teams: BTreeMap<String, Vec<String>>,
    /// The organiser's PIN. It may be empty.
    pub pin: String,
    /// The latest five-game match.
    pub series: Option<Series>,
    /// The present name for each that a player has had. Results keep the names that they were played under.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub renamed: BTreeMap<String, String>,
}

/// How the players who are here are dealt into two teams.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TeamSelection {
    /// The two highest-rated are the masters. The teams then pick two at a time, to stay level.
    Ranking,
    /// By turns, as they came.
    Arrival,
}

impl Roster {
    /// Adds a player, who has just arrived. The name must be new, whatever its case.
    pub fn enrol(&mut self, name: &str) -> Result<(), Error> {
        let name = Self::normalize_name(name)?;
        if self.spelling(&name).is_some() || self.renamed.contains_key(&name) {
            return Err(err!("name-taken", name = name));
        }
        self.set_present(&name, true);
        Ok(())
    }

    /// Gives a player another name, under which their results and their profile go on. Nobody else
    /// may have had it.
    pub fn rename(&mut self, old: &str, new: &str) -> Result<(), Error> {
        let new = Self::normalize_name(new)?;
        let owner = self.spelling(&new).or(self.renamed.get(&new).map(String::as_str));
        if owner.is_some_and(|owner| owner != old) {
            return Err(err!("name-taken", name = new));
        }
        if let Some(arrival) = self.players.remove(old) {
            self.players.insert(new.clone(), arrival);
            self.renamed.insert(old.to_owned(), old.to_owned());
            let mentions = self.renamed.values_mut().chain(self.teams.values_mut().flatten());
            mentions.filter(|name| *name == old).for_each(|name| name.clone_from(&new));
            self.renamed.remove(&new);
        }
        Ok(())
    }

    /// What someone who once had this name is called now.
    pub fn current<'a>(&'a self, name: &'a str) -> &'a str {
        self.renamed.get(name).map_or(name, String::as_str)
    }

    /// A player's name, and all that they have had.
    pub fn names_of<'a>(&'a self, name: &'a str) -> impl Iterator<Item = &'a str> {
        let former = self.renamed.iter().filter(move |(_, now)| *now == name);
        [name].into_iter().chain(former.map(|(then, _)| &**then))
    }

    /// A name without stray spaces, if it has 1 to 24 characters.
    pub fn normalize_name(name: &str) -> Result<String, Error> {
        let words = name.split(|letter: char| letter.is_whitespace() || letter.is_control());
        let name = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ");
        let fits = (1..=MAX_NAME).contains(&name.chars().count());
        fits.then_some(name).ok_or_else(|| err!("name-length", max = MAX_NAME))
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

    /// Applies another running copy's changes, from `old` to `new`, to this roster.
    ///
    /// Its arrivals join the end of the queue, and a name that both have enrolled is one player. A
    /// team and the match are replaced whole, since their seats go together.
    pub fn apply_changes(&mut self, old: &Self, new: &Self) {
        let own = |roster: &Self, name: &str| roster.spelling(name).unwrap_or(name).to_owned();
        for name in old.players.keys().filter(|&name| !new.players.contains_key(name)) {
            self.players.remove(&own(self, name));
        }
        let is_changed = |&(name, place): &(&String, _)| old.players.get(name) != Some(place);
        let mut changed: Vec<_> = new.players.iter().filter(is_changed).collect();
        changed.sort_by_key(|&(_, place)| place);
        for (name, place) in changed {
            let (before, name) = (old.players.get(name), own(self, name));
            match (self.players.get(&name), place) {
                // Going home does not bring back a player who has been deleted here.
                (None, None) if before.is_some() => {}
                // An arrival that both have noted keeps the earlier place.
                (Some(Some(_)), Some(_)) if before.is_none_or(Option::is_none) => {}
                _ => self.set_present(&name, place.is_some()),
            }
        }

        self.teams.retain(|name, _| new.teams.contains_key(name) || !old.teams.contains_key(name));
        for (name, team) in &new.teams {
            if old.teams.get(name) != Some(team) {
                let team = team.iter().map(|player| own(self, player)).collect();
                self.teams.insert(name.clone(), team);
            }
        }
        self.renamed
            .retain(|name, _| new.renamed.contains_key(name) || !old.renamed.contains_key(name));
        let renamings =
            new.renamed.iter().filter(|&(then, now)| old.renamed.get(then) != Some(now));
        self.renamed.extend(renamings.map(|(then, now)| (then.clone(), now.clone())));
        if new.pin != old.pin {
            self.pin.clone_from(&new.pin);
        }
        if new.series != old.series {
            self.series.clone_from(&new.series);
        }
    }

    /// The player who has or had a name, however it is spaced and in any case.
    pub fn member(&self, name: &str) -> Option<&str> {
        self.spelling(self.current(&Self::normalize_name(name).ok()?))
    }

    /// A player's name as the roster spells it, looked up in any case.
    fn spelling(&self, name: &str) -> Option<&str> {
        let (exact, small) = (self.players.get_key_value(name), name.to_lowercase());
        let alike = || self.players.keys().find(|other| other.to_lowercase() == small);
        exact.map(|(name, _)| name).or_else(alike).map(String::as_str)
    }

    /// Deals those who are here into level teams of about `size`: by rating, up the row and down again.
    pub fn deal(&self, size: usize, rankings: &Rankings) -> Vec<Vec<String>> {
        let mut present = self.present();
        present.sort_by(|a, b| rankings.rating(b).total_cmp(&rankings.rating(a)));
        let count = present.len().div_ceil(size.max(1));
        let mut teams = vec![Vec::new(); count];
        for (name, team) in present.into_iter().zip((0..count).chain((0..count).rev()).cycle()) {
            teams[team].push(name.to_owned());
        }
        teams
    }

    /// Each team's players, in the order of its seats. Whoever came last is left out first.
    pub fn form(
        &self,
        selection: TeamSelection,
        seats: BySide<usize>,
        rankings: &Rankings,
    ) -> BySide<Vec<String>> {
        let (mut present, mut teams) = (self.present(), BySide::<Vec<String>>::default());
        present.truncate(seats.first + seats.second);
        if selection == TeamSelection::Ranking {
            present.sort_by(|a, b| rankings.rating(b).total_cmp(&rankings.rating(a)));
        }
        for (index, name) in present.into_iter().enumerate() {
            let turn = if selection == TeamSelection::Ranking { index.div_ceil(2) } else { index };
            let side = Side::BOTH[turn % 2];
            let side = if teams[side].len() < seats[side] { side } else { !side };
            teams[side].push(name.to_owned());
        }
        teams
    }
}
