//! How soon a search stops when it is told to, how long the levels take at worst, how soon a Shape
//! Chess win is announced, and how much memory all that takes.
//!
//! `cargo bench -p fangyuan-ai`

use std::error::Error;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use fangyuan_ai::{Computer, Limits, Score, Searcher};
use fangyuan_rules::{Game, GameKind, Setup};

/// Legal positions on which a search could run away.
const MONSTERS: [(&str, &str); 4] = [
    ("battle-group", "rnbqkbnr/qqqqqqqq/8/8/8/8/QQQQQQQQ/RNBQKBNR w - - 0 1"),
    ("torus", "4k3/qqqqqqqq/1q1q1q1q/8/8/Q1Q1Q1Q1/QQQQQQQQ/K7 w - - 0 1"),
    ("shape", include_str!("../../rules/tests/data/crowded-shape.txt")),
    ("seven-square", "xx1xx2/x1x1x2/xx1xx2/x1x3o/2oo1oo/2o1o1o/1ooo1oo x move 0 0 0 0"),
];

fn timed(work: impl FnOnce()) -> Duration {
    let began = Instant::now();
    work();
    began.elapsed()
}

fn time_the_levels() -> Result<(), Box<dyn Error>> {
    for (id, position) in MONSTERS {
        let setup = Setup::new(id.parse()?).starting_at(position.trim());
        let game = Game::new(&if id == "shape" { setup.with("target", "20") } else { setup })?;
        let time =
            |level| timed(|| _ = Computer::new(level).choose(&game, &AtomicBool::new(false)));
        println!("{id}: levels 1 to 7 within {:.0?}", (1..=7).map(time).max().unwrap_or_default());
    }
    Ok(())
}

fn time_the_announcements() -> Result<(), Box<dyn Error>> {
    let (limits, mut slowest, mut announced) =
        (Limits::default().time(Duration::from_secs(1)), Duration::ZERO, 0);
    for (_, position) in
        include_str!("../tests/data/shape-wins.txt").lines().filter_map(|line| line.split_once(' '))
    {
        let game = Game::new(&Setup::new(GameKind::Shape).starting_at(position))?;
        slowest = slowest.max(timed(|| {
            let analysis =
                Searcher::new(16).search(&game, &limits, &AtomicBool::new(false), |_| {});
            announced += u32::from(matches!(analysis.pvs[0].score, Score::Win(_)));
        }));
    }
    println!("shape: {announced} wins announced, within {slowest:.0?}");
    Ok(())
}

fn main() -> Result<(), Box<dyn Error>> {
    time_the_levels()?;
    time_the_announcements()?;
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
