//! Finding puzzles in games between weak computers, which leave each other chances.

use std::collections::HashSet;
use std::sync::atomic::AtomicBool;

use fangyuan_rules::{Action, Game, Setup, Task};

use crate::proof::Prover;
use crate::{Aim, Computer};

/// A puzzle that takes longer to prove would also hold up the window.
const NODES: u64 = 150_000;
const LONGEST_GAME: u64 = 300;

/// Plays one seeded game, and returns the first position in it that makes a fair puzzle, with a
/// grade from 1 to 3.
pub fn mine(setup: &Setup, aim: Aim, seed: u64) -> Option<(String, u8)> {
    let (mut game, stop) = (Game::new(setup).ok()?, AtomicBool::new(false));
    for number in 0..LONGEST_GAME {
        // A puzzle has no past, which could make a repetition of its solution.
        let fresh = Game::new(&setup.clone().starting_at(game.position())).ok()?;
        if let Some(grade) = grade(&fresh, aim, &mut Prover { nodes_left: NODES }) {
            return Some((game.position(), grade));
        }
        let computer =
            Computer::new(1 + (seed + game.side() as u64) as u8 % 3).seed(seed << 16 | number);
        game.play(computer.choose(&game, &stop)?.action).ok()?;
    }
    None
}

impl Aim {
    /// How many positions it takes to prove that a position makes a fair puzzle: one idea meets
    /// the aim, and no quicker one does. There is no answer if it does not, or takes over `nodes`.
    pub fn proof_size(self, game: &Game, nodes: u64) -> Option<u64> {
        let mut prover = Prover { nodes_left: nodes };
        grade(game, self, &mut prover).map(|_| nodes - prover.nodes_left)
    }
}

fn grade(game: &Game, aim: Aim, prover: &mut Prover) -> Option<u8> {
    let (moves, gains) = (game.moves(), game.gains(game.side()));
    if matches!(game.task(), Task::Remove(_) | Task::MoveAs(_) | Task::Place) || moves.len() < 4 {
        return None;
    }
    let wins_at_once = |action: &Action| {
        let mut after = game.clone();
        after.play(*action).is_ok() && after.outcome().is_some()
    };
    let is_fair = match aim {
        Aim::Largest => gains.iter().any(|gain| gain.size != gains[0].size),
        Aim::Defence => gains.is_empty() && prover.is_threatened(game)?,
        // Where scoring earns another action, the win has to take more than one.
        Aim::Win(1) => {
            game.task() != Task::Act
                || !gains.is_empty() && !gains.iter().any(|gain| wins_at_once(&gain.action))
        }
        Aim::Win(turns) => {
            prover.solutions(game, Aim::Win(turns.saturating_sub(1)), moves.clone())?.is_empty()
        }
    };
    let solutions =
        prover.solutions(game, aim, if is_fair { moves.clone() } else { Vec::new() })?;
    // A stone may jump to one point from anywhere, and that is still one idea.
    let idea = |action: &Action| action.landing();
    let is_single = solutions.iter().map(idea).collect::<HashSet<_>>().len() == 1
        && (aim != Aim::Defence || solutions.len() == 1);
    let is_wide = u8::from(moves.len() > 60);
    is_single.then_some(match aim {
        Aim::Largest => 1,
        Aim::Win(1) => 1 + u8::from(game.task() == Task::Act) + u8::from(gains.len() > 12),
        Aim::Defence | Aim::Win(2) => 2 + is_wide,
        Aim::Win(_) => 3,
    })
}
