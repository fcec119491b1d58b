//! How soon a search stops when it is told to, and how much memory it takes.
//!
//! `cargo bench -p fangyuan-ai`

use std::error::Error;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use fangyuan_ai::Computer;
use fangyuan_rules::{Game, GameKind, Setup};

fn main() -> Result<(), Box<dyn Error>> {
    for kind in GameKind::built_in() {
        let (mut game, mut slowest) = (Game::new(&Setup::new(kind.clone()))?, Duration::ZERO);
        for number in 0..30 {
            let (stop, endless) =
                (AtomicBool::new(false), Computer::new(8).think_for(Duration::from_secs(60)));
            let Some(choice) = thread::scope(|scope| {
                let search = scope.spawn(|| endless.seed(number).choose(&game, &stop));
                thread::sleep(Duration::from_millis(1 + 4 * number));
                let told = Instant::now();
                stop.store(true, Ordering::Relaxed);
                let choice = search.join().expect("the search does not panic");
                slowest = slowest.max(told.elapsed());
                choice
            }) else {
                break;
            };
            game.play(choice.action).expect("the action is legal");
        }
        // With time to finish, a small game is solved and the solution kept.
        Computer::new(8).choose(&Game::new(&Setup::new(kind.clone()))?, &AtomicBool::new(false));
        println!("{}: stopped within {slowest:.1?}", kind.id());
    }
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    println!(
        "peak memory: {}",
        status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap_or("unknown").trim()
    );
    Ok(())
}
