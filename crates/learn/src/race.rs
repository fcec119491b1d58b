//! Short games: from a prepared position, the first to gain a little wins.

use fangyuan_rules::{Event, GameKind, Message, Setup, message};
use serde::Deserialize;

use crate::read;

/// A short game.
///
/// ```
/// use fangyuan_learn::Race;
/// use fangyuan_rules::{Game, GameKind};
///
/// let (race, setup) = Race::of(&GameKind::Shape).ok_or("every built-in game has one")?;
/// assert_eq!(Game::new(&setup)?.score().map(|score| score.goals), Some(vec![race.goal]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[doc(alias = "short game", alias = "minigame")]
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Race {
    game: String,
    position: String,
    /// The points, or the enemy pieces, that win it.
    pub goal: u32,
    /// The turns that each side has.
    pub turns: usize,
}

impl Race {
    /// A built-in game's short game.
    pub fn of(kind: &GameKind) -> Option<(Self, Setup)> {
        let all: Vec<Self> = read(include_str!("../../../assets/races.ron"));
        let race = all.into_iter().find(|race| race.game == kind.id())?;
        let setup = Setup::new(kind.clone()).starting_at(&race.position);
        let setup = match kind {
            GameKind::BattleGroup => setup.with("white", "3").with("black", "3"),
            // So that the score's track ends at the goal.
            GameKind::Shape => setup.with("target", race.goal.to_string()),
            _ => setup,
        };
        Some((race, setup))
    }

    /// What an action with these events adds towards the goal.
    pub fn gain(events: &[Event]) -> u32 {
        let taken =
            events.iter().filter(|event| matches!(event, Event::Removed(..))).count() as u32;
        // A shape that scores leaves the board, and is no capture.
        Some(events.iter().map(Event::points).sum()).filter(|&points| points > 0).unwrap_or(taken)
    }

    /// The goal in words.
    pub fn words(&self) -> Message {
        match &*self.game {
            "shape" | "geometric" => message!("race-points", goal = self.goal),
            _ => message!("race-captures", goal = self.goal),
        }
    }
}
