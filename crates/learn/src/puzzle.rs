//! The puzzles.

use std::fmt;

use fangyuan_ai::Aim;
use fangyuan_rules::{Game, GameKind, GameProfile, Setup, Side, text};
use serde::Deserialize;

use crate::course::Step;
use crate::goal::Goal;
use crate::solution::Solution;
use crate::{Course, Rating, Theme, difficulty, embedded, read};

const PUZZLES: [(&str, &str); 9] = embedded!("puzzles": "torus", "shape", "geometric", "seven-square", "xinjiang",
    "chengfang", "taofang", "trapezoid", "battle-group");

/// A puzzle, as its game's file has it. It is displayed as its line there.
///
/// ```
/// use fangyuan_learn::Puzzle;
/// use fangyuan_rules::{Game, GameKind, Setup};
///
/// let puzzle = Puzzle::all(&GameKind::Torus).remove(0);
/// let game = Game::new(&Setup::new(GameKind::Torus).starting_at(puzzle.position))?;
/// assert!(!puzzle.aim.solutions(&game).is_empty());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Puzzle {
    /// What it asks.
    pub aim: Aim,
    /// From 1 to 3.
    pub grade: u8,
    /// Where it starts.
    pub position: String,
    /// How hard it was measured to be, or 0 if it has not been.
    #[serde(default)]
    pub difficulty: u16,
    /// The ideas in its solution.
    #[serde(default)]
    pub themes: Vec<Theme>,
}

impl Puzzle {
    /// The puzzle in one seeded game of self-play, if it has any. It is proved as it is found.
    pub fn mine(setup: &Setup, aim: Aim, seed: u64) -> Option<Self> {
        let position = fangyuan_ai::mine(setup, aim, seed)?;
        Self::prove(&setup.clone().starting_at(position), aim, u64::MAX)
    }

    /// Proves that the start of `setup` makes a fair puzzle, within `nodes` positions, and then
    /// measures it and finds its themes.
    pub fn prove(setup: &Setup, aim: Aim, nodes: u64) -> Option<Self> {
        // Teams are left out, so that the solution is a move rather than a role.
        let game = Game::new(&setup.clone().without_teams()).ok()?;
        let (size, solution) = (aim.proof_size(&game, nodes)?, Solution::of(&game, aim)?);
        let difficulty = difficulty::measure(&game, size, &solution);
        let (grade, themes) = (difficulty::grade(difficulty), Theme::of(&game, aim, &solution));
        Some(Self { aim, grade, position: game.position(), difficulty, themes })
    }

    /// The shipped puzzles of a game, the easiest first.
    pub fn all(kind: &GameKind) -> Vec<Self> {
        let file = PUZZLES
            .into_iter()
            .find(|(name, _)| *name == kind.id() && kind.house_variant().is_none());
        let mut all: Vec<Self> = file.map(|(_, text)| read(text)).unwrap_or_default();
        all.sort_by_key(|puzzle| puzzle.difficulty);
        all
    }

    fn course(self, kind: &GameKind, number: usize, rating: Rating) -> Course {
        let GameProfile { has_teams, has_bonus_actions, .. } = kind.profile();
        let text = match self.aim {
            Aim::Largest => "puzzle-largest",
            Aim::Defence => "puzzle-defence",
            _ if has_teams => "puzzle-role",
            _ if kind.is_chess() => "puzzle-mate",
            _ if has_bonus_actions => "puzzle-chain",
            _ => "puzzle-win",
        };
        // The other side has no delegations for the player to sit through.
        let solver = if self.position.contains(" b ") { Side::Second } else { Side::First };
        let options =
            has_teams.then(|| (["black", "white"][solver as usize].into(), "solo".into()));
        Course {
            id: format!("puzzle/{}/{}", kind.id(), self.position),
            kind: kind.clone(),
            title: text!("puzzle-number", number = number),
            grade: Some(self.grade),
            rating: Some(rating),
            themes: self.themes,
            options: options.into_iter().collect(),
            steps: vec![Step::alone(text, self.position, Goal::Solves(self.aim))],
        }
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { aim, grade, position, difficulty, themes } = self;
        write!(f, "(aim: {aim:?}, grade: {grade}, position: {position:?}, ")?;
        write!(f, "difficulty: {difficulty}, themes: {themes:?}),")
    }
}

/// A game's puzzles, the easiest first, ready to be attempted.
pub fn puzzles(kind: &GameKind) -> Vec<Course> {
    let all = Puzzle::all(kind);
    let count = all.len();
    let course = |(index, puzzle): (usize, Puzzle)| {
        puzzle.course(kind, index + 1, Rating::of_place(index, count))
    };
    all.into_iter().enumerate().map(course).collect()
}
