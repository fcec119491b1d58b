//! The day's longest puzzle streaks at a booth.

use serde::{Deserialize, Serialize};

use crate::Persistent;

/// How many are kept for each game.
const PLACES: usize = 5;

/// The best streaks of one day. Those of an earlier day are neither shown nor kept.
///
/// ```
/// let mut scores = fangyuan_store::BestScores::default();
/// scores.enter("shape", "AB", 2);
/// scores.enter("shape", "CD", 3);
/// let initials: Vec<_> = scores.today("shape").map(|best| &*best.initials).collect();
/// assert_eq!(initials, ["CD", "AB"]);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct BestScores {
    format: u32,
    /// Whether the staff have switched the list off.
    pub hidden: bool,
    date: String,
    /// The longest first, and of equal ones the earliest.
    streaks: Vec<BestScore>,
}

/// One visitor's streak.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BestScore {
    game: String,
    /// The letters that the visitor chose.
    pub initials: String,
    /// The puzzles solved in a row.
    pub solved: u32,
}

impl Persistent for BestScores {
    const FILE: &str = "booth/scores.ron";
    const FORMAT: u32 = 1;

    fn merge(base: &Self, mine: &Self, mut theirs: Self) -> Self {
        if mine.hidden != base.hidden {
            theirs.hidden = mine.hidden;
        }
        // Today replaces even a later date, which only a wrong clock can have written.
        if mine.date > theirs.date || mine.date == crate::today() {
            theirs.begin_day(&mine.date);
        }
        if mine.date == theirs.date {
            // Two visitors may have the same initials and score, so streaks are matched one to one.
            let mut added = mine.streaks.clone();
            for old in base.streaks.iter().filter(|_| base.date == mine.date) {
                if !remove_last(&mut added, old) {
                    remove_last(&mut theirs.streaks, old);
                }
            }
            added.into_iter().for_each(|streak| theirs.insert(streak));
        }
        theirs
    }
}

/// Removes the last equal streak, and says whether there was one.
fn remove_last(streaks: &mut Vec<BestScore>, streak: &BestScore) -> bool {
    streaks.iter().rposition(|other| other == streak).map(|place| streaks.remove(place)).is_some()
}

impl Default for BestScores {
    fn default() -> Self {
        Self { format: Self::FORMAT, hidden: false, date: String::new(), streaks: Vec::new() }
    }
}

impl BestScores {
    /// Today's best in the game with this id, the best first.
    pub fn today<'a>(&'a self, game: &'a str) -> impl Iterator<Item = &'a BestScore> {
        let places = if self.date == crate::today() { PLACES } else { 0 };
        self.streaks.iter().filter(move |best| best.game == game).take(places)
    }

    /// Whether a streak of this length would be on the list.
    pub fn admits(&self, game: &str, solved: u32) -> bool {
        solved > 0 && self.today(game).filter(|best| best.solved >= solved).count() < PLACES
    }

    /// Puts a streak in its place, and forgets the one that it pushes off the list.
    pub fn enter(&mut self, game: &str, initials: &str, solved: u32) {
        self.begin_day(&crate::today());
        self.insert(BestScore { game: game.into(), initials: initials.into(), solved });
    }

    /// Forgets every streak.
    pub fn clear(&mut self) {
        self.streaks.clear();
    }

    fn begin_day(&mut self, date: &str) {
        if self.date != date {
            self.date = date.into();
            self.clear();
        }
    }

    fn insert(&mut self, streak: BestScore) {
        let (game, mut places) = (streak.game.clone(), 0);
        let place = self.streaks.partition_point(|best| best.solved >= streak.solved);
        self.streaks.insert(place, streak);
        self.streaks.retain(|best| {
            places += usize::from(best.game == game);
            best.game != game || places <= PLACES
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_full_list_takes_only_a_better_streak_and_leaves_other_games_alone() {
        let mut scores = BestScores::default();
        scores.enter("torus", "T", 1);
        ["A", "B", "C", "D", "E"].into_iter().for_each(|name| scores.enter("shape", name, 2));
        assert!(!scores.admits("shape", 2) && scores.admits("shape", 3));
        assert!(scores.admits("torus", 1) && !scores.admits("torus", 0));
        scores.enter("shape", "F", 3);
        let all: String = scores.streaks.iter().map(|best| &*best.initials).collect();
        assert_eq!(all, "FABCDT");
    }

    #[test]
    fn an_earlier_day_s_streaks_are_not_shown_and_then_not_kept() {
        let mut scores = BestScores::default();
        scores.enter("shape", "OLD", 9);
        scores.date = "2001-01-01".into();
        assert_eq!(scores.today("shape").count(), 0);
        scores.enter("torus", "NEW", 1);
        assert_eq!(scores.streaks.len(), 1);
    }
}
