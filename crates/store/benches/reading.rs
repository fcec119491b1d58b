//! Whether reading takes time and memory in proportion to a file's games, and to a game's steps.
//!
//! `cargo bench -p fangyuan-store`

use std::error::Error;
use std::time::Instant;

use fangyuan_rules::{Action, BySide, GameKind, Setup};
use fangyuan_session::{Session, Step};
use fangyuan_store::FileSystem::Disk;
use rand::prelude::*;

fn main() -> Result<(), Box<dyn Error>> {
    many_games()?;
    one_long_game()
}

/// In Shape Chess any number of jumps may follow each other, and each could repeat a position.
fn one_long_game() -> Result<(), Box<dyn Error>> {
    let (folder, mut rng) = (tempfile::tempdir()?, StdRng::seed_from_u64(1));
    let mut session = Session::new(Setup::new(GameKind::Shape), BySide::default())?;
    for point in ["a1", "c1", "e1", "g1", "i1", "k1"] {
        session.submit(Step::Act(point.parse()?))?;
    }
    let mut files = Vec::new();
    for steps in [10_000, 100_000] {
        while session.played().len() < steps {
            let mut jumps = session.game().legal();
            jumps.retain(|action| matches!(action, Action::Move(..)));
            session.submit(Step::Act(*jumps.choose(&mut rng).ok_or("the game has ended")?))?;
        }
        let texts = [
            ("ron", fangyuan_store::game_to_ron(&session)),
            ("pgn", fangyuan_store::game_to_pgn(&session)?),
        ];
        for (form, text) in texts {
            let path = folder.path().join(format!("{steps}.{form}"));
            std::fs::write(&path, text)?;
            files.push(path);
        }
    }
    // A short game is read ten times over and kept, so that both sizes need as much new memory, and
    // run for as long. The shortest time counts, since other work on the machine only adds.
    let mut times = [f64::INFINITY; 4];
    for (index, path) in files.iter().enumerate().cycle().take(5 * files.len()) {
        let (copies, mut kept, began) = ([10_u8, 1][index / 2], Vec::new(), Instant::now());
        for _ in 0..copies {
            kept.push(Disk.read_games(path, None)?.collect::<Result<Vec<_>, _>>()?);
        }
        times[index] = times[index].min(began.elapsed().as_secs_f64() / f64::from(copies));
    }
    for (form, short, long) in
        [("saved game", times[0], times[2]), ("move list", times[1], times[3])]
    {
        println!(
            "a {form} of 100,000 jumps: {long:.2} s, {:.1} times as long as 10,000",
            long / short
        );
    }
    Ok(())
}

fn many_games() -> Result<(), Box<dyn Error>> {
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
        assert_eq!(Disk.read_games(&path, None)?.flatten().count(), games);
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
