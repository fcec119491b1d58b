//! Finding puzzles in games between weak computers, which leave each other chances.

use std::collections::HashSet;
use std::sync::atomic::AtomicBool;

use fangyuan_rules::{Action, Game, Setup, Task};

use crate::eval::Evaluator;
use crate::proof::Prover;
use crate::{Aim, Computer, with_state};

/// A puzzle that takes longer to prove would also hold up the window.
const NODES: u64 = 150_000;
const LONGEST_GAME: u64 = 300;

/// Plays one seeded game, and returns the first position in it that makes a fair puzzle.
pub fn mine(setup: &Setup, aim: Aim, seed: u64) -> Option<String> {
    let (mut game, stop) = (Game::new(setup).ok()?, AtomicBool::new(false));
    for number in 0..LONGEST_GAME {
        // A puzzle has no past, which could make a repetition of its solution.
        let fresh = Game::new(&setup.clone().starting_at(game.position())).ok()?;
        if aim.proof_size(&fresh, NODES).is_some() {
            return Some(game.position());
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
        with_state!(game, state => {
            let mut prover = Prover { state, nodes_left: nodes };
            is_puzzle(game, self, &mut prover)?.then_some(nodes - prover.nodes_left)
        })
    }
}

fn is_puzzle<E: Evaluator>(game: &Game, aim: Aim, prover: &mut Prover<E>) -> Option<bool> {
    let (moves, gains) = (game.moves(), game.gains(game.side()));
    if matches!(game.task(), Task::Remove(_) | Task::MoveAs(_) | Task::Place) || moves.len() < 4 {
        return Some(false);
    }
    let wins_at_once = |action: &Action| {
        let mut after = game.clone();
        after.play(*action).is_ok() && after.outcome().is_some()
    };
    let is_fair = match aim {
        Aim::Largest => gains.iter().any(|gain| gain.size != gains[0].size),
        Aim::Defence => gains.is_empty() && prover.is_threatened()?,
        // Where scoring earns another action, the win has to take more than one.
        Aim::Win(1) => {
            game.task() != Task::Act
                || !gains.is_empty() && !gains.iter().any(|gain| wins_at_once(&gain.action))
        }
        Aim::Win(turns) => {
            prover.solutions(Aim::Win(turns.saturating_sub(1)), moves.clone())?.is_empty()
        }
    };
    let solutions = prover.solutions(aim, if is_fair { moves.clone() } else { Vec::new() })?;
    // A stone may jump to one point from anywhere, and that is still one idea.
    let ideas: HashSet<_> = solutions.iter().map(|action| action.landing()).collect();
    Some(match aim {
        // Among thousands of actions, a few ideas are as hard to find as one is elsewhere.
        Aim::Win(2..) if E::BEAM.is_some() => (1..=3).contains(&ideas.len()),
        Aim::Defence if E::BEAM.is_none() => solutions.len() == 1,
        _ => ideas.len() == 1,
    })
}
