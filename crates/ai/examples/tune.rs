//! Tunes one game's weights by self-play, and rewrites its file in `weights`.
//!
//! `cargo run --release -p fangyuan-ai --example tune GAME ROUNDS SECONDS_A_ROUND`

use std::error::Error;
use std::time::Duration;

use fangyuan_rules::{Game, Setup};

fn main() -> Result<(), Box<dyn Error>> {
    let args: Vec<_> = std::env::args().skip(1).collect();
    let [id, rounds, seconds] = &args[..] else {
        return Err("usage: tune GAME ROUNDS SECONDS_A_ROUND".into());
    };
    let game = Game::new(&Setup::new(id.parse()?))?;
    let time = Duration::from_secs(seconds.parse()?);
    let weights = fangyuan_ai::tune(&game, rounds.parse()?, time, rand::random(), |news| {
        eprintln!("{id}, {news}")
    });
    Ok(std::fs::write(format!("{}/weights/{id}.txt", env!("CARGO_MANIFEST_DIR")), weights)?)
}
