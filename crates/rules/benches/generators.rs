//! The two generators that the search leans on, each against a yardstick in the same run.

use std::hint::black_box;
use std::time::Instant;

use fangyuan_rules::{AnyState, Game, GameKind, Rules, Setup, Side};
use rand::prelude::*;
use rand::rngs::Xoshiro256PlusPlus;

const ROUNDS: usize = 9;

fn main() {
    let mut torus = Game::new(&Setup::new(GameKind::Torus)).unwrap();
    let fide = cozy_chess::Board::default();
    compare("torus perft against cozy-chess, leaves", || torus.perft(6), || cozy_perft(&fide, 6));

    let games: Vec<_> = (0..20).map(forty_stones).collect();
    let direct = || {
        for game in games.iter().cycle().take(50 * games.len()) {
            black_box(game.gains(Side::First));
        }
        50 * games.len() as u64
    };
    let tried = || {
        games.iter().for_each(|game| _ = black_box(scoring_by_trial(game)));
        games.len() as u64
    };
    compare("Shape Chess scoring actions against trying all, positions", direct, tried);
}

/// Runs the two by turns. Each returns how much it did.
fn compare(what: &str, mut ours: impl FnMut() -> u64, mut yardstick: impl FnMut() -> u64) {
    let rate = |work: &mut dyn FnMut() -> u64| {
        let start = Instant::now();
        work() as f64 / start.elapsed().as_secs_f64()
    };
    let mut rounds: Vec<_> = (0..ROUNDS).map(|_| (rate(&mut ours), rate(&mut yardstick))).collect();
    let ratio = |(ours, yardstick): (f64, f64)| ours / yardstick;
    rounds.sort_by(|&a, &b| ratio(a).total_cmp(&ratio(b)));
    let [least, median, most] = [0, ROUNDS / 2, ROUNDS - 1].map(|index| ratio(rounds[index]));
    let (ours, yardstick) = rounds[ROUNDS / 2];
    println!(
        "{what} a second: {median:.2}× ({least:.2} to {most:.2}); {ours:.0} and {yardstick:.0}"
    );
}

fn cozy_perft(board: &cozy_chess::Board, depth: u8) -> u64 {
    let mut count = 0;
    board.generate_moves(|moves| {
        if depth == 1 {
            count += moves.len() as u64;
            return false;
        }
        for mv in moves {
            let mut next = board.clone();
            next.play_unchecked(mv);
            count += cozy_perft(&next, depth - 1);
        }
        false
    });
    count
}

/// Twenty stones a side, crowded into the middle as in play, so that groups are large.
fn forty_stones(seed: u64) -> Game {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut game = Game::new(&Setup::new(GameKind::Shape)).unwrap();
    while game.pieces().len() < 40 {
        let at = fangyuan_rules::Point::new(rng.random_range(3..11), rng.random_range(3..11));
        if game.play(fangyuan_rules::Action::Place(at)).is_ok_and(|played| played.events.len() > 1)
        {
            game.undo();
        }
    }
    game
}

/// Uses the search's own unchecked play, which builds no events.
fn scoring_by_trial(game: &Game) -> usize {
    let AnyState::Shape(mut state) = game.state().clone() else { unreachable!() };
    let side = state.side();
    let scores = |&action: &_| {
        state.push(action);
        let acts_again = state.rules().side(state.position()) == side;
        state.pop();
        acts_again
    };
    game.legal().into_iter().filter(scores).count()
}
