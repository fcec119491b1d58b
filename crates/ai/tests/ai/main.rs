//! The computer, tested from outside the crate.

mod characters;
mod claims;
mod levels;
mod opponent;
mod searcher;
mod threats;
mod training;

use std::sync::atomic::AtomicBool;

use fangyuan_rules::{Game, Setup};

static GO_ON: AtomicBool = AtomicBool::new(false);

fn setup(id: &str) -> Setup {
    Setup::new(id.parse().unwrap())
}

fn start(id: &str) -> Game {
    Game::new(&setup(id)).unwrap()
}

fn at(id: &str, position: &str) -> Game {
    Game::new(&setup(id).starting_at(position)).unwrap()
}
