//! The puzzles.

use std::fmt;

use fangyuan_ai::Aim;
use fangyuan_rules::{GameKind, Setup, Side, message};
use serde::Deserialize;

use crate::course::Step;
use crate::goal::Goal;
use crate::{Course, embedded, read};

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
#[non_exhaustive]
pub struct Puzzle {
    /// What it asks.
    pub aim: Aim,
    /// From 1 to 3.
    pub grade: u8,
    /// Where it starts.
    pub position: String,
}

impl Puzzle {
    /// The puzzle in one seeded game of self-play, if it has any. It is proved as it is found.
    pub fn mine(setup: &Setup, aim: Aim, seed: u64) -> Option<Self> {
        fangyuan_ai::mine(setup, aim, seed).map(|(position, grade)| Self { aim, grade, position })
    }

    /// The shipped puzzles of a game, the easiest first.
    pub fn all(kind: &GameKind) -> Vec<Self> {
        let file = PUZZLES
            .into_iter()
            .find(|(name, _)| *name == kind.id() && kind.house_variant().is_none());
        let mut all: Vec<Self> = file.map(|(_, text)| read(text)).unwrap_or_default();
        all.sort_by_key(|puzzle| puzzle.grade);
        all
    }

    fn course(self, kind: &GameKind, number: usize) -> Course {
        let has_teams = *kind == GameKind::BattleGroup;
        let text = match self.aim {
            Aim::Largest => "puzzle-largest",
            Aim::Defence => "puzzle-defence",
            _ if has_teams => "puzzle-role",
            _ if kind.is_chess() => "puzzle-mate",
            _ if *kind == GameKind::Shape => "puzzle-chain",
            _ => "puzzle-win",
        };
        // The other side has no delegations for the player to sit through.
        let solver = if self.position.contains(" b ") { Side::Second } else { Side::First };
        let options =
            has_teams.then(|| (["black", "white"][solver as usize].into(), "solo".into()));
        Course {
            id: format!("puzzle/{}/{}", kind.id(), self.position),
            kind: kind.clone(),
            title: message!("puzzle-number", number = number),
            grade: Some(self.grade),
            options: options.into_iter().collect(),
            steps: vec![Step {
                text: text.into(),
                position: Some(self.position),
                marked: Vec::new(),
                goal: Goal::Solves(self.aim),
                reply: Vec::new(),
            }],
        }
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "(aim: {:?}, grade: {}, position: {:?}),", self.aim, self.grade, self.position)
    }
}

/// A game's puzzles, ready to be attempted.
pub fn puzzles(kind: &GameKind) -> Vec<Course> {
    (1..).zip(Puzzle::all(kind)).map(|(number, puzzle)| puzzle.course(kind, number)).collect()
}
