//! The computer opponent.
//!
//! ```
//! use std::sync::atomic::AtomicBool;
//! use fangyuan_rules::{Game, GameKind, Setup};
//!
//! let game = Game::new(&Setup::new(GameKind::Torus))?;
//! let action = fangyuan_ai::choose(&game, 3, 7, &AtomicBool::new(false));
//! assert!(action.is_some_and(|action| game.check(action).is_ok()));
//! # Ok::<(), fangyuan_rules::Fault>(())
//! ```

mod judge;
mod search;
mod tactics;

use std::sync::atomic::{AtomicBool, Ordering};

use fangyuan_rules::{Action, AnyLine, Game, Line, Side};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use judge::Judge;
use search::Effort;

macro_rules! on_line {
    ($game:expr, $line:ident => $body:expr) => {
        match $game.line() {
            AnyLine::Torus($line) => $body,
            AnyLine::Shape($line) => $body,
            AnyLine::Geometric($line) => $body,
            AnyLine::Fangqi($line) => $body,
            AnyLine::BattleGroup($line) => $body,
            _ => unreachable!("every game has a judge"),
        }
    };
}

/// Whether the computer, playing `side`, takes a draw: when it stands clearly worse, or no better
/// in a game that has stopped making progress.
pub fn accepts_draw(game: &Game, side: Side) -> bool {
    const CLEARLY: i32 = 250;
    const STALLED: u32 = 30;
    let lead = on_line!(game, line => Judge::standing(line, side) - Judge::standing(line, !side));
    let is_stalled =
        game.occurrences() > 1 || game.quiet().is_some_and(|quiet| quiet.count >= STALLED);
    lead <= -CLEARLY || is_stalled && lead < CLEARLY / 3
}

/// The computer's next action at a `level` from 1 to 8.
///
/// At every level it takes a win in one turn, and stops one against it if it can. The search is
/// bounded by positions rather than time, so the same `seed` gives the same action on any machine.
/// There is no action if the game is over, or once another thread has set `stop`.
pub fn choose(game: &Game, level: u8, seed: u64, stop: &AtomicBool) -> Option<Action> {
    let effort = Effort::at(level);
    let action = on_line!(game, line => choose_in(line.clone(), effort, seed, stop));
    action.filter(|_| !stop.load(Ordering::Relaxed))
}

fn choose_in<J: Judge>(
    mut line: Line<J>,
    effort: Effort,
    seed: u64,
    stop: &AtomicBool,
) -> Option<Action> {
    if line.outcome().is_some() {
        return None;
    }
    if let Some(win) = tactics::winning_action(&mut line) {
        return Some(win);
    }
    let ranked =
        search::rank(&mut line, effort, &mut Xoshiro256PlusPlus::seed_from_u64(seed), stop);
    // The search leaves actions out, and the only defence may be one of them.
    let mut everything = ranked.iter().copied().chain(judge::own_actions(&line));
    let safe = everything
        .find(|&action| stop.load(Ordering::Relaxed) || tactics::is_safe(&mut line, action, stop));
    safe.or(ranked.first().copied())
}
