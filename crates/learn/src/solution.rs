//! A puzzle's solution, played out against the longest defence.

use fangyuan_ai::Aim;
use fangyuan_rules::{Action, Game, GameEvent};

use crate::goal;

pub(crate) struct Solution {
    /// Every first action that solves it. They share one idea.
    pub keys: Vec<Action>,
    /// The main line, which begins with the first key.
    pub line: Vec<Ply>,
}

pub(crate) struct Ply {
    pub action: Action,
    pub is_by_solver: bool,
    pub events: Vec<GameEvent>,
    pub after: Game,
}

impl Solution {
    pub fn of(start: &Game, aim: Aim) -> Option<Self> {
        let (keys, solver) = (aim.solutions(start), start.side());
        let (mut game, mut aim, mut line) = (start.clone(), aim, Vec::new());
        let mut action = *keys.first()?;
        loop {
            let is_by_solver = game.side() == solver;
            let events = game.play(action).ok()?.events;
            line.push(Ply { action, is_by_solver, events, after: game.clone() });
            aim = goal::remaining(aim, u8::from(is_by_solver && game.side() != solver));
            action = match aim {
                _ if game.outcome().is_some() => break,
                Aim::Win(_) if game.side() == solver => *aim.solutions(&game).first()?,
                Aim::Win(turns) => fangyuan_ai::longest_defence(&game, turns)?,
                _ => break,
            };
        }
        Some(Self { keys, line })
    }

    /// The solver's part of the main line.
    pub fn own(&self) -> impl Iterator<Item = &Ply> + Clone {
        self.line.iter().filter(|ply| ply.is_by_solver)
    }
}
