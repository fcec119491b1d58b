//! `solve`, and the folder in which Taofang's solution is kept.

use std::io::Write;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::Duration;

use clap::Args;
use fangyuan_ai::{Score, Tablebase};
use fangyuan_rules::{Error, Game, err};
use fangyuan_store::DataDir;
use fangyuan_store::FileSystem::Disk;

use crate::commands::Failure;
use crate::progress;

#[derive(Args, Default)]
pub struct Cache {
    /// Keep Taofang's solution there, instead of in the platform's data folder
    #[arg(long, value_name = "DIR")]
    data_dir: Option<PathBuf>,
}

impl Cache {
    /// Loads Taofang's tablebase, if that is the game and the tablebase exists.
    pub fn load_for(&self, game: &Game) {
        if Tablebase::covers(game)
            && let Ok(tablebase) = self.tablebase()
        {
            tablebase.load();
        }
    }

    fn tablebase(&self) -> Result<Tablebase, Error> {
        Ok(Tablebase::new(DataDir::new(Disk, self.data_dir.clone())?.solutions()))
    }
}

pub fn run(
    game: &Game,
    cache: &Cache,
    time: Option<Duration>,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let stop = stop_after(time);
    if Tablebase::covers(game) {
        let bar = progress::bar(100);
        let generated =
            cache.tablebase()?.generate(&stop, |share| bar.set_position((100.0 * share) as u64));
        bar.finish_and_clear();
        generated?;
    } else if !fangyuan_ai::is_solvable(game) {
        return Err(err!("not-solvable").into());
    }
    let spinner = progress::spinner();
    let score = fangyuan_ai::solve(game, &stop);
    spinner.finish_and_clear();
    Ok(match score {
        Some(Score::Win(actions)) => writeln!(out, "win in {actions}"),
        Some(Score::Loss(actions)) => writeln!(out, "loss in {actions}"),
        Some(Score::Cp(_)) => writeln!(out, "draw"),
        None if stop.load(Ordering::Relaxed) => return Err(err!("solve-out-of-time").into()),
        None => return Err(err!("solve-uneven-hands").into()),
    }?)
}

/// A flag that is set once the time has passed.
fn stop_after(time: Option<Duration>) -> Arc<AtomicBool> {
    let stop = Arc::new(AtomicBool::new(time == Some(Duration::ZERO)));
    if let Some(time) = time {
        let stop = stop.clone();
        thread::spawn(move || {
            thread::sleep(time);
            stop.store(true, Ordering::Relaxed);
        });
    }
    stop
}
