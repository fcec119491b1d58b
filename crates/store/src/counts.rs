//! How much a booth has been used. Nothing in it tells one visitor from another.

use std::collections::{BTreeMap, BTreeSet};

use fangyuan_rules::Error;
use serde::{Deserialize, Serialize};

use crate::merge::{counter, nested};
use crate::{DataDir, Persistent, ron_file};

/// The counts of each day.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Counts {
    format: u32,
    days: BTreeMap<String, Day>,
    /// By date, and then by a game's id. Format 1 has none.
    games: BTreeMap<String, BTreeMap<String, BTreeMap<Activity, Usage>>>,
}

/// What a visitor can do with a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Activity {
    /// A lesson.
    Lesson,
    /// One puzzle.
    Puzzle,
    /// Puzzles until the first mistake.
    Streak,
    /// A short game against the computer.
    Alone,
    /// A short game between two visitors.
    Friend,
    /// The tour of the torus.
    Tour,
}

impl Activity {
    /// Every activity.
    pub const ALL: &[Self] =
        &[Self::Lesson, Self::Puzzle, Self::Streak, Self::Alone, Self::Friend, Self::Tour];

    /// Its name in the CSV's headings.
    pub fn id(self) -> &'static str {
        match self {
            Self::Lesson => "lesson",
            Self::Puzzle => "puzzle",
            Self::Streak => "streak",
            Self::Alone => "alone",
            Self::Friend => "friend",
            Self::Tour => "tour",
        }
    }
}

/// How much one activity of one game was used.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Usage {
    /// How often it was begun.
    pub started: u64,
    /// How often it was played to its end.
    pub finished: u64,
}

/// One day's counts. Lessons and puzzles count as games.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Day {
    /// How often the booth was woken.
    pub visits: u64,
    /// The games that were begun.
    pub started: u64,
    /// The games that were played to their end.
    pub finished: u64,
}

impl Persistent for Counts {
    const FILE: &str = "booth/counts.ron";
    const FORMAT: u32 = 2;

    fn merge(base: &Self, mine: &Self, theirs: Self) -> Self {
        let days = nested(&base.days, &mine.days, theirs.days, |base, mine, theirs| Day {
            visits: counter(base.visits, mine.visits, theirs.visits),
            started: counter(base.started, mine.started, theirs.started),
            finished: counter(base.finished, mine.finished, theirs.finished),
        });
        let usage = |base: &Usage, mine: &Usage, theirs: Usage| Usage {
            started: counter(base.started, mine.started, theirs.started),
            finished: counter(base.finished, mine.finished, theirs.finished),
        };
        let games = nested(&base.games, &mine.games, theirs.games, |base, mine, theirs| {
            nested(base, mine, theirs, |base, mine, theirs| nested(base, mine, theirs, usage))
        });
        Self { format: mine.format.max(theirs.format), days, games }
    }
}

impl Default for Counts {
    fn default() -> Self {
        Self { format: Self::FORMAT, days: BTreeMap::new(), games: BTreeMap::new() }
    }
}

impl Counts {
    /// The counts in a data folder, which is left as it is.
    pub fn read(dir: &DataDir) -> Result<Self, Error> {
        let path = dir.path().join(Self::FILE);
        dir.files.parse(&path, |text| ron_file::from_typed(text, Self::FORMAT))
    }

    /// Today's counts, to add to.
    pub fn today(&mut self) -> &mut Day {
        self.days.entry(crate::today()).or_default()
    }

    /// Counts an activity that has been begun. The day's games include all but the tour.
    pub fn start(&mut self, game: &str, activity: Activity) {
        self.today().started += u64::from(activity != Activity::Tour);
        self.usage_today(game, activity).started += 1;
    }

    /// Counts an activity that has been played to its end.
    pub fn finish(&mut self, game: &str, activity: Activity) {
        self.today().finished += u64::from(activity != Activity::Tour);
        self.usage_today(game, activity).finished += 1;
    }

    /// The counts on one date, or without one, on all days together.
    pub fn total(&self, date: Option<&str>) -> Day {
        on_date(&self.days, date).fold(Day::default(), |sum, day| Day {
            visits: sum.visits.saturating_add(day.visits),
            started: sum.started.saturating_add(day.started),
            finished: sum.finished.saturating_add(day.finished),
        })
    }

    /// The same for one activity of the game with this id.
    pub fn usage(&self, date: Option<&str>, game: &str, activity: Activity) -> Usage {
        let days = on_date(&self.games, date).filter_map(|games| games.get(game)?.get(&activity));
        days.fold(Usage::default(), |sum, day| Usage {
            started: sum.started.saturating_add(day.started),
            finished: sum.finished.saturating_add(day.finished),
        })
    }

    /// A table with a row for each day. After the day's totals come two columns, such as
    /// `shape_puzzle_started` and `shape_puzzle_finished`, for each activity that was ever used.
    pub fn to_csv(&self) -> String {
        let used: BTreeSet<_> = (self.games.values().flatten())
            .flat_map(|(game, usages)| usages.keys().map(move |&activity| (game, activity)))
            .collect();
        let mut table = "date,visits,games_started,games_finished".to_owned();
        for (game, activity) in &used {
            let name = format!("{}_{}", sanitize(game, char::is_ascii_alphanumeric), activity.id());
            table += &format!(",{name}_started,{name}_finished");
        }
        for (date, Day { visits, started, finished }) in &self.days {
            table += &format!(
                "\r\n{},{visits},{started},{finished}",
                sanitize(date, char::is_ascii_digit)
            );
            for &(game, activity) in &used {
                let Usage { started, finished } = self.usage(Some(date), game, activity);
                table += &format!(",{started},{finished}");
            }
        }
        table + "\r\n"
    }

    fn usage_today(&mut self, game: &str, activity: Activity) -> &mut Usage {
        // With the new format number, an earlier release leaves the file alone as a newer one.
        self.format = Self::FORMAT;
        let games = self.games.entry(crate::today()).or_default();
        games.entry(game.into()).or_default().entry(activity).or_default()
    }
}

fn on_date<'a, T>(
    days: &'a BTreeMap<String, T>,
    date: Option<&str>,
) -> impl Iterator<Item = &'a T> {
    days.iter().filter(move |(day, _)| date.is_none_or(|date| date == *day)).map(|(_, value)| value)
}

/// Keeps only plain characters and inner hyphens. The file may have been edited, and a spreadsheet
/// would run a formula.
fn sanitize(text: &str, is_plain: fn(&char) -> bool) -> String {
    let kept = text.chars().filter(|ch| is_plain(ch) || *ch == '-');
    kept.skip_while(|&ch| ch == '-').collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn counts_of_format_1_gain_columns_and_keep_their_own() {
        let sample = include_str!("../tests/samples/format-1/booth/counts.ron");
        let mut counts: Counts = ron_file::from_typed(&sample.replace("2026", "2001"), 1).unwrap();
        counts.start("=shape,", Activity::Puzzle);
        counts.finish("=shape,", Activity::Puzzle);
        counts.start("torus", Activity::Tour);
        let counts: Counts = ron_file::from_typed(&ron_file::to_ron(&counts), 2).unwrap();
        let expected = [
            "date,visits,games_started,games_finished,shape_puzzle_started,shape_puzzle_finished,\
             torus_tour_started,torus_tour_finished",
            "2001-12-25,3,5,2,0,0,0,0",
            &format!("{},0,1,1,1,1,1,0\r\n", crate::today()),
        ];
        assert_eq!(counts.to_csv(), expected.join("\r\n"));
        assert_eq!((counts.format, counts.total(None).started), (2, 6));
    }
}
