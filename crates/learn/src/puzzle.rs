//! The puzzles.

use std::fmt;

use fangyuan_ai::Aim;
use fangyuan_rules::{Game, GameKind, GameProfile, Setup, Side, Text, text};
use serde::Deserialize;

use crate::course::Step;
use crate::goal::Goal;
use crate::solution::{Ply, Solution};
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
    /// Where it starts.
    pub position: String,
    /// How hard the opponents find it. The miner rates one that has none.
    #[serde(default)]
    pub rating: Option<Rating>,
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
    /// rates it and finds its themes.
    pub fn prove(setup: &Setup, aim: Aim, nodes: u64) -> Option<Self> {
        // Teams are left out, so that the solution is a move rather than a role.
        let game = Game::new(&setup.clone().without_teams()).ok()?;
        aim.proof_size(&game, nodes)?;
        let solution = Solution::of(&game, aim)?;
        let (rating, themes) = (difficulty::rate(aim, &solution), Theme::of(&game, aim, &solution));
        Some(Self { aim, position: game.position(), rating: Some(rating), themes })
    }

    /// The shipped puzzles of a game, the easiest first.
    pub fn all(kind: &GameKind) -> Vec<Self> {
        let file = PUZZLES
            .into_iter()
            .find(|(name, _)| *name == kind.id() && kind.house_variant().is_none());
        let mut all: Vec<Self> = file.map(|(_, text)| read(text)).unwrap_or_default();
        all.sort_by_key(|puzzle| puzzle.rating);
        all
    }

    /// Its solution against the longest defence, as a move list shows it. The other side's actions
    /// are in brackets.
    pub fn key(&self, kind: &GameKind) -> Option<String> {
        let game = Game::new(&Setup::new(kind.clone()).without_teams().starting_at(&self.position))
            .ok()?;
        let word = |ply: &Ply| {
            let notation = ply.before.clone().play(ply.action).ok()?.notation;
            Some(if ply.is_by_solver() { notation } else { format!("({notation})") })
        };
        let words: Option<Vec<_>> = Solution::of(&game, self.aim)?.line.iter().map(word).collect();
        Some(words?.join(" "))
    }

    fn course(self, kind: &GameKind, title: Text) -> Course {
        let GameProfile { has_teams, has_bonus_actions, .. } = kind.profile();
        let text = match self.aim {
            Aim::Largest if matches!(kind, GameKind::Fangqi(_)) => "puzzle-largest",
            Aim::Largest => "puzzle-most-points",
            Aim::Defence => "puzzle-defence",
            _ if has_teams => "puzzle-role",
            _ if kind.is_chess() => "puzzle-mate",
            Aim::Win(..=1) if has_bonus_actions => "puzzle-chain",
            _ if has_bonus_actions => "puzzle-threats",
            _ => "puzzle-win",
        };
        // The other side has no delegations for the player to sit through.
        let solver = if self.position.contains(" b ") { Side::Second } else { Side::First };
        let options =
            has_teams.then(|| (["black", "white"][solver as usize].into(), "solo".into()));
        Course {
            id: format!("puzzle/{}/{}", kind.id(), self.position),
            kind: kind.clone(),
            title,
            rating: self.rating,
            themes: self.themes,
            options: options.into_iter().collect(),
            steps: vec![Step::alone(text, self.position, Goal::Solves(self.aim))],
        }
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { aim, position, rating, themes } = self;
        write!(f, "(aim: {aim:?}, position: {position:?}, ")?;
        rating.iter().try_for_each(|Rating(rating)| write!(f, "rating: {rating}, "))?;
        write!(f, "themes: {themes:?}),")
    }
}

/// A game's puzzles, the easiest first, ready to be attempted.
pub fn puzzles(kind: &GameKind) -> Vec<Course> {
    let course = |(number, puzzle): (usize, Puzzle)| {
        puzzle.course(kind, text!("puzzle-number", number = number))
    };
    (1..).zip(Puzzle::all(kind)).map(course).collect()
}

/// The puzzles that are no longer offered, but that users have links to.
pub(crate) fn retired(kind: &GameKind) -> Vec<Course> {
    const STREWN_BOARDS: &str = include_str!("../../../assets/puzzles/shape-retired.ron");
    let all: Vec<Puzzle> = if *kind == GameKind::Shape { read(STREWN_BOARDS) } else { Vec::new() };
    all.into_iter().map(|puzzle| puzzle.course(kind, text!("puzzle-linked"))).collect()
}
