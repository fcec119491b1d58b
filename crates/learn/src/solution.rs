//! A puzzle's solution, played out against the longest defence.

use fangyuan_ai::Aim;
use fangyuan_rules::{Action, Game, GameEvent};

use crate::goal;

pub(crate) struct Solution {
    /// The main line.
    pub line: Vec<Ply>,
}

pub(crate) struct Ply {
    pub action: Action,
    /// Every action that would have done as well. It is empty for the defender.
    pub keys: Vec<Action>,
    pub events: Vec<GameEvent>,
    pub before: Game,
    pub after: Game,
}

impl Ply {
    pub fn is_by_solver(&self) -> bool {
        !self.keys.is_empty()
    }
}

impl Solution {
    pub fn of(start: &Game, mut aim: Aim) -> Option<Self> {
        let (solver, mut game, mut line) = (start.side(), start.clone(), Vec::new());
        loop {
            let (before, is_by_solver) = (game.clone(), game.side() == solver);
            let keys = if is_by_solver { aim.solutions(&game) } else { Vec::new() };
            let action = match aim {
                Aim::Win(turns) if !is_by_solver => fangyuan_ai::longest_defence(&game, turns)?,
                _ => *keys.first()?,
            };
            let events = game.play(action).ok()?.events;
            line.push(Ply { action, keys, events, before, after: game.clone() });
            aim = goal::remaining(aim, u8::from(is_by_solver && game.side() != solver));
            if game.outcome().is_some() || !matches!(aim, Aim::Win(_)) {
                return Some(Self { line });
            }
        }
    }

    /// The solver's part of the main line.
    pub fn own(&self) -> impl Iterator<Item = &Ply> + Clone {
        self.line.iter().filter(|ply| ply.is_by_solver())
    }
}
