//! Rating a puzzle by which opponents solve it.

use fangyuan_ai::{Aim, Computer};
use fangyuan_rules::Action;
use fangyuan_session::Opponent;

use crate::Rating;
use crate::solution::{Ply, Solution};

const TRIES: u64 = 8;
/// The rating of a puzzle that no opponent solves.
const CEILING: u16 = 2_400;

/// The rating at which the opponents would be expected to solve it as often as they do.
pub(crate) fn rate(aim: Aim, solution: &Solution) -> Rating {
    let tries = Opponent::ALL.into_iter().flat_map(|it| (0..TRIES).map(move |seed| (it, seed)));
    let solves = |&(opponent, seed): &(Opponent, u64)| {
        // A removal follows from the pattern that earned it.
        let mut plies = solution.own().filter(|ply| !matches!(ply.action, Action::Remove(_)));
        plies.all(|ply| finds(opponent, seed, aim, ply))
    };
    let solved = tries.filter(solves).count() as f64;
    let expected = |puzzle: Rating| {
        let scores = Opponent::ALL.map(|opponent| Rating(opponent.rating()).expected(puzzle));
        TRIES as f64 * scores.iter().sum::<f64>()
    };
    let mut ratings = (Rating::FLOOR..CEILING).step_by(10).map(Rating);
    ratings.find(|&rating| expected(rating) <= solved).unwrap_or(Rating(CEILING))
}

fn finds(opponent: Opponent, seed: u64, aim: Aim, ply: &Ply) -> bool {
    let game = &ply.before;
    // Whoever is asked for the largest gain looks only at gains.
    let gains = if aim == Aim::Largest { game.gains(game.side()) } else { Vec::new() };
    let seed = seed << 8 | opponent.rung() as u64;
    let computer = Computer::opponent(opponent.rung()).among(gains.iter().map(|gain| gain.action));
    computer.seed(seed).choose(game, &false.into()).is_some_and(|it| ply.keys.contains(&it.action))
}
