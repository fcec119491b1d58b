//! Whether reading takes time and memory in proportion to a file's games.
//!
//! `cargo bench -p fangyuan-store`

use std::error::Error;
use std::time::Instant;

use fangyuan_rules::{BySide, GameKind, Setup};
use fangyuan_session::{Session, Step};
use rand::prelude::*;

fn main() -> Result<(), Box<dyn Error>> {
    let mut rng = StdRng::seed_from_u64(1);
    let mut hundred = String::new();
    for _ in 0..100 {
        let setup = Setup::new(GameKind::BattleGroup).with("white", "solo").with("black", "solo");
        let mut session = Session::new(setup, BySide::default())?;
        while let Some(&action) =
            session.game().legal().choose(&mut rng).filter(|_| session.played().len() < 80)
        {
            session.submit(Step::Act(action)).expect("the action is legal");
        }
        hundred += &fangyuan_store::game_to_pgn(&session)?;
    }
    let (folder, mut times) = (tempfile::tempdir()?, Vec::new());
    for games in [1_000, 10_000] {
        let path = folder.path().join("games.pgn");
        std::fs::write(&path, hundred.repeat(games / 100))?;
        let began = Instant::now();
        assert_eq!(fangyuan_store::read_games(&path)?.flatten().count(), games);
        times.push(began.elapsed().as_secs_f64());
        let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
        let peak =
            status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap_or("unknown").trim();
        println!(
            "{games} games, {} kB: {:.2?}, peak memory {peak}",
            path.metadata()?.len() / 1000,
            began.elapsed()
        );
    }
    println!("ten times the games take {:.1} times as long", times[1] / times[0]);
    Ok(())
}
