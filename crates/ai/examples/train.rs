//! Trains one game's weights by self-play, from those in `weights/prior`, and rewrites its file in
//! `weights`. Each round is kept in FOLDER, so a run that is stopped resumes.
//!
//! `cargo run --release -p fangyuan-ai --example train GAME ROUNDS PAIRS NODES FOLDER`

use std::error::Error;
use std::fs;
use std::path::Path;

use fangyuan_ai::{TrainingConfig, train};
use fangyuan_rules::{Game, Setup};

fn main() -> Result<(), Box<dyn Error>> {
    let args: Vec<_> = std::env::args().skip(1).collect();
    let [id, rounds, pairs, nodes, folder] = &args[..] else {
        return Err("usage: train GAME ROUNDS PAIRS NODES FOLDER".into());
    };
    let game = Game::new(&Setup::new(id.parse()?))?;
    let weights = Path::new(env!("CARGO_MANIFEST_DIR")).join("weights");
    let config = TrainingConfig {
        prior: fs::read_to_string(weights.join(format!("prior/{id}.txt")))?,
        rounds: rounds.parse()?,
        pairs: pairs.parse()?,
        nodes: nodes.parse()?,
        folder: Path::new(folder).join(id),
    };
    let trained = train(&game, &config, &mut |news| eprintln!("{id}, {news}"))?;
    Ok(fs::write(weights.join(format!("{id}.txt")), trained)?)
}
