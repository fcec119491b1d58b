//! The player's games against opponents, daily games, habits and places in lessons.

use std::collections::BTreeMap;

use fangyuan_session::Opponent;
use serde::{Deserialize, Serialize};

use crate::{GameResult, Persistent, day_number, merge};

/// A streak goes on over this many days in a row without a daily puzzle or game.
const FORGIVEN_DAYS: i64 = 1;

/// It holds what happened, and no ratings or totals, so that two copies merge without a conflict.
///
/// ```
/// use fangyuan_store::{GameResult, Journal};
///
/// let mut journal = Journal::default();
/// for date in ["2027-02-27", "2027-02-28", "2027-03-02"] {
///     journal.day_mut(date).game = Some(GameResult::Lost);
/// }
/// assert_eq!(["2027-03-04", "2027-03-05"].map(|today| journal.streak(today)), [3, 0]);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Journal {
    format: u32,
    /// By the game's id.
    games: BTreeMap<String, GameLog>,
    /// By the date.
    days: BTreeMap<String, Daily>,
    /// The step at which each unfinished lesson stands, by its id.
    pub places: BTreeMap<String, usize>,
}

/// One game's part of the [`Journal`].
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct GameLog {
    /// By the saved game's name.
    rated: BTreeMap<String, RatedGame>,
    /// Each mistake's kind, by a name for the mistake, so that one counts once however often it is
    /// reviewed.
    pub habits: BTreeMap<String, Habit>,
    /// The most puzzles solved in one run.
    pub best_run: u32,
}

/// An even game against an opponent.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RatedGame {
    /// When it ended, as `2026-12-25 14:03:59`.
    pub ended: String,
    /// Whom it was against.
    pub opponent: Opponent,
    /// How it ended for the player.
    pub result: GameResult,
}

/// A kind of mistake.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Habit {
    /// Passing over a capture or a score.
    MissesGains,
    /// Passing over a win.
    MissesWins,
    /// Letting the other side capture or score.
    AllowsGains,
    /// Letting the other side win.
    AllowsWins,
}

/// How a day's puzzle and game went, each at its first try.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Daily {
    /// The puzzle's id, once it has been begun.
    pub puzzle: Option<String>,
    /// Once it is solved or missed, whether it was solved without a wrong action or a hint.
    pub flawless: Option<bool>,
    /// Whom the game was against, once it has ended.
    pub opponent: Option<Opponent>,
    /// How it ended.
    pub game: Option<GameResult>,
}

impl Persistent for Journal {
    const FILE: &str = "journal.ron";
    const FORMAT: u32 = 1;
    const IS_PERSONAL: bool = true;

    fn merge(base: &Self, mine: &Self, theirs: Self) -> Self {
        let furthest =
            |_: Option<&usize>, &mine: &usize, theirs: Option<usize>| mine.max(theirs.unwrap_or(0));
        Self {
            games: merge::nested(&base.games, &mine.games, theirs.games, GameLog::merge),
            days: merge::nested(&base.days, &mine.days, theirs.days, Daily::merge),
            places: merge::by_key(&base.places, &mine.places, theirs.places, furthest),
            ..theirs
        }
    }
}

impl Default for Journal {
    fn default() -> Self {
        let (games, days, places) = Default::default();
        Self { format: Self::FORMAT, games, days, places }
    }
}

impl Journal {
    /// The part for the game with this id.
    pub fn of(&self, game: &str) -> &GameLog {
        static EMPTY: GameLog =
            GameLog { rated: BTreeMap::new(), habits: BTreeMap::new(), best_run: 0 };
        self.games.get(game).unwrap_or(&EMPTY)
    }

    /// The same, to add to.
    pub fn of_mut(&mut self, game: &str) -> &mut GameLog {
        self.games.entry(game.to_owned()).or_default()
    }

    /// What was done on a date such as `2026-12-25`.
    pub fn day(&self, date: &str) -> Daily {
        self.days.get(date).cloned().unwrap_or_default()
    }

    /// The same, to add to.
    pub fn day_mut(&mut self, date: &str) -> &mut Daily {
        self.days.entry(date.to_owned()).or_default()
    }

    /// The days on which the puzzle or the game was played, back to the last two in a row
    /// that were missed. Today is not missed yet.
    pub fn streak(&self, today: &str) -> usize {
        let Some(today) = day_number(today) else { return 0 };
        let done = self.days.iter().rev().filter(|(_, daily)| daily.is_played());
        let days = done.filter_map(|(date, _)| day_number(date)).filter(|&day| day <= today);
        let gaps = days.scan(today, |later, day| Some(std::mem::replace(later, day) - day));
        gaps.take_while(|&gap| gap <= 1 + FORGIVEN_DAYS).count()
    }
}

impl GameLog {
    /// The games that count for the player's rating, the oldest first.
    pub fn rated(&self) -> Vec<&RatedGame> {
        let mut games: Vec<_> = self.rated.values().collect();
        games.sort_by_key(|game| &game.ended);
        games
    }

    /// Notes how the saved game of this name has ended, unless it has ended before.
    pub fn rate(&mut self, name: &str, opponent: Opponent, result: GameResult) {
        let game = RatedGame { ended: crate::now(), opponent, result };
        self.rated.entry(name.to_owned()).or_insert(game);
    }

    fn merge(_: &Self, mine: &Self, theirs: Self) -> Self {
        let mut merged = mine.clone();
        merged.rated.extend(theirs.rated);
        merged.habits.extend(theirs.habits);
        Self { best_run: mine.best_run.max(theirs.best_run), ..merged }
    }
}

impl Daily {
    /// Whether it counts for the streak.
    pub fn is_played(&self) -> bool {
        self.flawless.is_some() || self.game.is_some()
    }

    fn merge(_: &Self, mine: &Self, theirs: Self) -> Self {
        Self {
            puzzle: theirs.puzzle.or_else(|| mine.puzzle.clone()),
            flawless: theirs.flawless.or(mine.flawless),
            opponent: theirs.opponent.or(mine.opponent),
            game: theirs.game.or(mine.game),
        }
    }
}
