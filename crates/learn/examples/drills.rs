//! Prints `assets/drills.ron`: won and drawn positions of the solved games, from seeded games.
//!
//! `drills FOLDER` reads Taofang's solution from FOLDER, where `fangyuan-cli solve` has put it.

use std::collections::BTreeSet;
use std::error::Error;

use fangyuan_ai::{Computer, Score, Tablebase, solve};
use fangyuan_learn::{Drill, Race};
use fangyuan_rules::{Game, Setup, Side, Task};

const EACH: usize = 10;
/// The actions that a win takes: more than a puzzle's, and few enough to be found.
const WIN_LENGTHS: std::ops::RangeInclusive<u16> = 6..=14;
const HELD_ACTIONS: u64 = 20;

fn main() -> Result<(), Box<dyn Error>> {
    let folder = std::env::args().nth(1).ok_or("usage: drills FOLDER")?;
    if !Tablebase::new(folder).load() {
        return Err("that folder has no solution of Taofang".into());
    }
    println!("// The `drills` example of crates/learn prints this file.\n[");
    for id in ["chengfang", "trapezoid", "taofang"] {
        let setup = Setup::new(id.parse()?);
        for drill in [Drill::Won, Drill::Drawn] {
            let mut found = BTreeSet::new();
            for seed in 0..10_000 {
                if found.len() < EACH {
                    found.extend(find(&setup, drill, seed));
                }
            }
            found
                .iter()
                .for_each(|(_, position)| println!("    ({id:?}, {drill:?}, {position:?}),"));
        }
    }
    println!("]");
    Ok(())
}

/// The first fit position of one game, with a measure of how hard it is.
fn find(setup: &Setup, drill: Drill, seed: u64) -> Option<(usize, String)> {
    let mut game = Game::new(setup).ok()?;
    for number in 0..40 {
        let position = game.position();
        // The count of quiet moves starts afresh.
        let position = format!("{} 0", position.rsplit_once(' ')?.0);
        let fresh = Game::new(&setup.clone().starting_at(&position)).ok()?;
        let is_ready = game.side() == Side::First && game.task() == Task::Step;
        if let Some(hardness) = is_ready.then(|| hardness(&fresh, drill)).flatten() {
            return Some((hardness, position));
        }
        let choice = Computer::opponent(4).seed(seed << 8 | number).choose(&game, &false.into())?;
        game.play(choice.action).ok()?;
    }
    None
}

fn hardness(game: &Game, drill: Drill) -> Option<usize> {
    match (drill, solve(game, &false.into())?) {
        (Drill::Won, Score::Win(actions)) => {
            WIN_LENGTHS.contains(&actions).then_some(actions.into())
        }
        (Drill::Drawn, Score::Cp(_)) => {
            let loses = |&action: &_| {
                let mut after = game.clone();
                after.play(action).is_ok()
                    && after.side() != game.side()
                    && matches!(solve(&after, &false.into()), Some(Score::Win(_)))
            };
            let (losing, all) =
                (game.legal().into_iter().filter(loses).count(), game.legal().len());
            (2 * losing > all && stays_quiet(game.clone())).then_some(100 * losing / all)
        }
        _ => None,
    }
}

/// Whether perfect play goes on for as long as the position has to be held, without a capture.
fn stays_quiet(mut game: Game) -> bool {
    (0..HELD_ACTIONS).all(|seed| {
        let Some(choice) = Computer::new(8).seed(seed).choose(&game, &false.into()) else {
            return false;
        };
        game.play(choice.action).is_ok_and(|played| Race::gain(&played.events) == 0)
    })
}
