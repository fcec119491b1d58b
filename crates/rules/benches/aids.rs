//! What each aid of Shape Chess costs on a crowded board, against listing its legal actions.
//!
//! `cargo bench -p fangyuan-rules --bench aids`

use std::hint::black_box;
use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use fangyuan_rules::{Error, Game, GameKind, Setup};

/// The shortest of ten runs.
fn time<T>(work: impl Fn() -> T) -> Duration {
    let run = |_| {
        let began = Instant::now();
        black_box(work());
        began.elapsed()
    };
    (0..10).map(run).min().unwrap_or_default()
}

fn main() -> Result<(), Error> {
    let setup = Setup::new(GameKind::Shape).with("target", "20");
    let game = Game::new(&setup.starting_at(include_str!("../tests/data/crowded-shape.txt")))?;
    let legal = time(|| game.legal());
    for (name, time) in [
        ("legal actions", legal),
        ("liberties", time(|| game.liberties())),
        ("mirrors", time(|| game.mirrors())),
        ("secure shapes", time(|| game.secure_shapes(&AtomicBool::new(false)))),
    ] {
        println!("{name}: {time:.2?}, {:.2} times the first", time.div_duration_f64(legal));
    }
    Ok(())
}
