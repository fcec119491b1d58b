//! What the player's records say of them: their ratings, what suits them, and their habits.

use std::collections::BTreeMap;

use fangyuan_rules::{Game, GameKind};
use fangyuan_session::Player;
use fangyuan_store::{GameResult, Habit, History, Journal, Mistake, Progress};

use crate::{Course, Rating};

/// The rating in play of someone who has beaten nobody, and what each level beaten adds to it.
const NEWCOMER: u16 = 350;
const PER_LEVEL: u16 = 200;

/// The player's three records.
#[derive(Clone, Copy)]
#[expect(missing_docs, reason = "each field is named after its type")]
pub struct Learner<'a> {
    pub progress: &'a Progress,
    pub history: &'a History,
    pub journal: &'a Journal,
}

impl Learner<'_> {
    /// Whether a lesson has been taken, or a puzzle solved.
    pub fn is_solved(self, course: &Course) -> bool {
        self.progress.has(&course.id)
    }

    /// Whether a puzzle has had the try that counts for the rating.
    pub fn has_tried(self, puzzle: &Course) -> bool {
        self.history.of(puzzle.kind.id()).tries().iter().any(|earlier| earlier.puzzle == puzzle.id)
    }

    /// How many of a game's puzzles have been solved.
    pub fn puzzles_solved(self, kind: &GameKind) -> usize {
        self.progress.count(&format!("puzzle/{}/", kind.id()))
    }

    /// Whether the player has taken a game's lesson, solved a puzzle of it, or played it.
    pub fn knows(self, kind: &GameKind) -> bool {
        let game = kind.id();
        self.progress.has(&format!("lesson/{game}"))
            || self.puzzles_solved(kind) > 0
            || self.progress.beaten(game).is_some()
            || !self.journal.of(game).rated().is_empty()
    }

    /// The rating for a game's puzzles. Before the first rated try, it is estimated from those solved.
    pub fn puzzle_rating(self, puzzles: &[Course]) -> Rating {
        let earned = || {
            let solved = puzzles.iter().filter(|it| self.is_solved(it)).filter_map(|it| it.rating);
            solved.enumerate().fold(Rating::FIRST, |own, (tries, it)| own.after(it, 1.0, tries))
        };
        let last = puzzles.first().and_then(|it| self.history.of(it.kind.id()).tries().last());
        last.map_or_else(earned, |last| Rating(last.rating))
    }

    /// Of the puzzles that `rank` puts first, the untried one rated nearest to the player, or else
    /// a missed one, or else a solved one.
    pub fn suited_puzzle<K: Ord>(
        self,
        puzzles: &[Course],
        rank: impl Fn(&Course) -> K,
    ) -> Option<&Course> {
        let rating = self.puzzle_rating(puzzles);
        puzzles.iter().min_by_key(|puzzle| {
            (rank(puzzle), self.is_solved(puzzle), self.has_tried(puzzle), rating.distance(puzzle))
        })
    }

    /// The player's uncorrected mistakes as puzzles, the oldest first.
    pub fn mistakes(self, kind: &GameKind) -> Vec<Course> {
        let course = |it: &Mistake| crate::mistake(&it.setup(kind), it.played, it.best);
        self.history.of(kind.id()).mistakes().iter().filter_map(course).collect()
    }

    /// The rating in play before any rated game, and after each.
    pub fn ratings(self, kind: &GameKind) -> Vec<Rating> {
        let level = self.progress.beaten(kind.id()).map_or(0, |level| level.number());
        let mut ratings = vec![Rating(NEWCOMER + PER_LEVEL * u16::from(level))];
        for (earlier, game) in self.journal.of(kind.id()).rated().into_iter().enumerate() {
            let score = match game.result {
                GameResult::Won => 1.0,
                GameResult::Drawn => 0.5,
                GameResult::Lost => 0.0,
            };
            ratings.push(ratings[earlier].after(Rating(game.opponent.rating()), score, earlier));
        }
        ratings
    }

    /// The present rating in play.
    pub fn rating(self, kind: &GameKind) -> Rating {
        *self.ratings(kind).last().expect("there is a first rating")
    }

    /// The weakest of a game's [rivals](crate::rivals) who is rated no lower than the player.
    pub fn suited_rival(self, kind: &GameKind, game: &Game) -> Player {
        let Rating(own) = self.rating(kind);
        let is_weaker = |rival: &_| matches!(rival, Player::Opponent(it) if it.rating() < own);
        crate::rivals(game).into_iter().find(|it| !is_weaker(it)).expect("the top level is last")
    }

    /// The commonest kind of mistake, how often it was found, and the game in which most often.
    pub fn habit(self) -> Option<(Habit, usize, GameKind)> {
        let kinds = GameKind::built_in();
        let habits = |kind: &GameKind| self.journal.of(kind.id()).habits.values();
        let mut counts = BTreeMap::new();
        kinds.iter().flat_map(habits).for_each(|&habit| *counts.entry(habit).or_insert(0) += 1);
        let (habit, count) = counts.into_iter().max_by_key(|&(_, count)| count)?;
        let kind =
            kinds.iter().max_by_key(|kind| habits(kind).filter(|&&it| it == habit).count())?;
        Some((habit, count, kind.clone()))
    }
}
