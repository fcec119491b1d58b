//! Short games: from a prepared position, the first to gain a little wins.

use std::collections::BTreeMap;

use fangyuan_rules::{BySide, GameEvent, GameKind, Setup, Side, Text, text};
use fangyuan_session::Session;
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
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Race {
    game: String,
    #[serde(default)]
    options: BTreeMap<String, String>,
    position: String,
    /// Where two equal players start, if `position` favours the first.
    #[serde(default)]
    fair: Option<String>,
    /// The points, or the enemy pieces, that win it.
    pub goal: u32,
    /// Whether the goal is in points.
    #[serde(default)]
    scores: bool,
    /// The turns that each side has.
    pub turns: usize,
}

/// How a short game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RaceStanding {
    /// What each side has gained towards the goal.
    pub gains: BySide<u32>,
    /// The turns that the second side still has.
    pub turns_left: usize,
    /// Whether a side has reached the goal.
    pub is_reached: bool,
}

impl RaceStanding {
    /// Whether the goal is reached, or the turns are up.
    pub fn is_over(&self) -> bool {
        self.is_reached || self.turns_left == 0
    }

    /// The side that wins if the game ends now.
    pub fn leader(&self) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.gains[side] > self.gains[!side])
    }
}

impl Race {
    /// A built-in game's short game.
    pub fn of(kind: &GameKind) -> Option<(Self, Setup)> {
        let all: Vec<Self> = read(include_str!("../../../assets/races.ron"));
        let race = all.into_iter().find(|race| race.game == kind.id())?;
        let setup = Setup { options: race.options.clone(), ..Setup::new(kind.clone()) };
        let setup = setup.starting_at(&race.position);
        Some((race, setup))
    }

    /// The terms on which a drawn position is held: the first capture decides.
    pub(crate) fn to_hold() -> Self {
        Self { goal: 1, turns: 10, ..Self::default() }
    }

    /// How it stands in a game.
    pub fn standing_in(&self, session: &Session) -> RaceStanding {
        let actions = session.played().iter().filter(|turn| turn.step.action().is_some());
        self.standing(actions.map(|turn| (turn.side, &turn.events[..])), session.game().side())
    }

    /// The same, from a start at which neither side is favoured.
    pub fn between_equals(kind: &GameKind) -> Option<(Self, Setup)> {
        let (race, mut setup) = Self::of(kind)?;
        setup.position = race.fair.clone().or(setup.position);
        Some((race, setup))
    }

    /// How it stands after these actions, each with its side and events, when `to_act` is next.
    pub fn standing<'a>(
        &self,
        actions: impl IntoIterator<Item = (Side, &'a [GameEvent])>,
        to_act: Side,
    ) -> RaceStanding {
        let (mut gains, mut rounds, mut last) = (BySide::new(0, 0), 0, Side::First);
        for (side, events) in actions.into_iter().chain([(to_act, &[][..])]) {
            gains[side] += Self::gain(events);
            rounds += usize::from((last, side) == (Side::Second, Side::First));
            last = side;
        }
        let is_reached = gains.first.max(gains.second) >= self.goal;
        RaceStanding { gains, turns_left: self.turns.saturating_sub(rounds), is_reached }
    }

    /// What an action with these events adds towards the goal.
    pub fn gain(events: &[GameEvent]) -> u32 {
        let taken =
            events.iter().filter(|event| matches!(event, GameEvent::Removed(..))).count() as u32;
        // A shape that scores leaves the board, and is no capture.
        Some(events.iter().map(GameEvent::points).sum())
            .filter(|&points| points > 0)
            .unwrap_or(taken)
    }

    /// The goal in words.
    pub fn words(&self) -> Text {
        let goal = self.goal;
        if self.scores {
            text!("race-points", goal = goal)
        } else {
            text!("race-captures", goal = goal)
        }
    }
}
