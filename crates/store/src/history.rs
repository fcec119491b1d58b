//! What the player has tried in each game, and how it went.

use std::collections::{BTreeMap, BTreeSet};

use fangyuan_rules::{Action, GameKind, Setup};
use fangyuan_session::Level;
use serde::{Deserialize, Serialize};

use crate::saved_game::{stored_options, stored_setup};
use crate::{Persistent, merge};

/// How many of a game's latest mistakes are kept.
const MAX_MISTAKES: usize = 50;

/// Rated puzzles, results against the computer, and mistakes to mend. It has a file of its own, so
/// that the first release can still read the [`Progress`](crate::Progress).
///
/// ```
/// use fangyuan_store::{GameResult, History};
///
/// let (mut history, level) = (History::default(), Default::default());
/// history.of_mut("shape").note_result("first.ron", level, GameResult::Lost);
/// history.of_mut("shape").note_result("first.ron", level, GameResult::Won);
/// assert_eq!(history.of("shape").results(level), [1, 0, 0]);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct History {
    format: u32,
    /// By the game's id.
    games: BTreeMap<String, GameStats>,
}

/// One game's part of the [`History`].
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct GameStats {
    tries: Vec<PuzzleTry>,
    /// By the saved game's name, so that a game which is played to its end again counts once.
    results: BTreeMap<String, (Level, GameResult)>,
    mistakes: Vec<Mistake>,
}

/// The first try at a puzzle.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PuzzleTry {
    /// Its day, as `2026-12-25`.
    pub date: String,
    /// The puzzle's id.
    pub puzzle: String,
    /// The player's rating after it.
    pub rating: u16,
}

/// How a game ended for the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum GameResult {
    Won,
    Drawn,
    Lost,
}

/// An action of the player's that a review has marked as a mistake.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Mistake {
    options: BTreeMap<String, String>,
    position: String,
    /// What was played.
    pub played: Action,
    /// What should have been.
    pub best: Action,
}

impl Persistent for History {
    const FILE: &str = "history.ron";
    const FORMAT: u32 = 1;
    const IS_PERSONAL: bool = true;

    fn merge(base: &Self, mine: &Self, theirs: Self) -> Self {
        let games = merge::nested(&base.games, &mine.games, theirs.games, GameStats::merge);
        Self { games, ..theirs }
    }
}

impl Default for History {
    fn default() -> Self {
        Self { format: Self::FORMAT, games: BTreeMap::new() }
    }
}

impl History {
    /// The history of the game with this id.
    pub fn of(&self, game: &str) -> &GameStats {
        static EMPTY: GameStats =
            GameStats { tries: Vec::new(), results: BTreeMap::new(), mistakes: Vec::new() };
        self.games.get(game).unwrap_or(&EMPTY)
    }

    /// The same, to add to.
    pub fn of_mut(&mut self, game: &str) -> &mut GameStats {
        self.games.entry(game.to_owned()).or_default()
    }
}

impl GameStats {
    /// The rated puzzles, the oldest first.
    pub fn tries(&self) -> &[PuzzleTry] {
        &self.tries
    }

    /// Notes a first try at a puzzle, with the player's new rating.
    pub fn add_try(&mut self, puzzle: &str, rating: u16) {
        self.tries.push(PuzzleTry { date: crate::today(), puzzle: puzzle.to_owned(), rating });
    }

    /// The games won, drawn and lost against a level.
    pub fn results(&self, level: Level) -> [usize; 3] {
        [GameResult::Won, GameResult::Drawn, GameResult::Lost]
            .map(|result| self.results.values().filter(|&&game| game == (level, result)).count())
    }

    /// Notes how the saved game of this name ended, in place of any earlier end that it had.
    pub fn note_result(&mut self, name: &str, level: Level, result: GameResult) {
        self.results.insert(name.to_owned(), (level, result));
    }

    /// The mistakes that are still to be mended, the oldest first.
    pub fn mistakes(&self) -> &[Mistake] {
        &self.mistakes
    }

    /// Keeps a mistake that was made at the start of `setup`, unless one there is kept already.
    pub fn add_mistake(&mut self, setup: &Setup, played: Action, best: Action) {
        let position = setup.position.clone().unwrap_or_default();
        self.keep_mistake(Mistake { options: stored_options(setup), position, played, best });
    }

    /// Forgets the mistakes that `is_mended`.
    pub fn forget_mistakes(&mut self, is_mended: impl Fn(&Mistake) -> bool) {
        self.mistakes.retain(|mistake| !is_mended(mistake));
    }

    fn keep_mistake(&mut self, mistake: Mistake) {
        if self.mistakes.iter().all(|known| known.position != mistake.position) {
            self.mistakes.push(mistake);
            self.mistakes.drain(..self.mistakes.len().saturating_sub(MAX_MISTAKES));
        }
    }

    fn merge(base: &Self, mine: &Self, mut theirs: Self) -> Self {
        theirs.append_tries(&mine.tries, base.tries.len());
        theirs.results =
            merge::by_key(&base.results, &mine.results, theirs.results, |_, &mine, _| mine);
        for gone in base.mistakes.iter().filter(|old| !mine.mistakes.contains(old)) {
            theirs.forget_mistakes(|mistake| mistake.position == gone.position);
        }
        for new in mine.mistakes.iter().filter(|new| !base.mistakes.contains(new)) {
            theirs.keep_mistake(new.clone());
        }
        theirs
    }

    /// Adds another list's tries from `first` on, except at puzzles that have had their first try.
    ///
    /// The last try holds the player's rating. The other list's ratings are out of date, so each
    /// try's gain or loss is applied instead. That of a list's first try is unknown, and taken as 0.
    fn append_tries(&mut self, tries: &[PuzzleTry], first: usize) {
        let tried: BTreeSet<_> = self.tries.iter().map(|old| old.puzzle.clone()).collect();
        let fresh = tries.iter().enumerate().skip(first);
        for (index, new) in fresh.filter(|(_, new)| !tried.contains(&new.puzzle)) {
            let gain = new.rating.wrapping_sub(tries[index.saturating_sub(1)].rating).cast_signed();
            let moved = self.tries.last().map(|last| last.rating.saturating_add_signed(gain));
            self.tries.push(PuzzleTry { rating: moved.unwrap_or(new.rating), ..new.clone() });
        }
    }
}

impl Mistake {
    /// The game that starts where it was made.
    pub fn setup(&self, kind: &GameKind) -> Setup {
        stored_setup(kind.clone(), self.options.clone()).starting_at(&self.position)
    }
}
