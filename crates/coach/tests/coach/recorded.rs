//! Games between level-2 computers, with their mistakes already found. Finding those takes far
//! longer than explaining them.
//!
//! A file has a game on each line. `a?b` is a mistake with the better action, and `a=b` a sound
//! action with the best. `FANGYUAN_MISTAKES` records the files anew, with at least so many mistakes.

use std::fs;
use std::sync::atomic::AtomicBool;

use fangyuan_ai::{Computer, assess};
use fangyuan_rules::{Action, Game, Setup};

/// Two weak computers can shuffle for much longer, and make no more mistakes.
const LONGEST_GAME: usize = 160;
/// A hint and a warning are checked at one action in this many.
const HINT_INTERVAL: usize = 7;

pub struct Entry {
    pub action: Action,
    /// The best action, if this one is a mistake.
    pub better: Option<Action>,
    /// The best action, if a hint is checked here.
    pub hint: Option<Action>,
}

pub fn games(setup: &Setup) -> Vec<Vec<Entry>> {
    let path = format!("{}/tests/recorded/{}.txt", env!("CARGO_MANIFEST_DIR"), setup.kind.id());
    if let Ok(mistakes) = std::env::var("FANGYUAN_MISTAKES") {
        fs::write(&path, record(setup, mistakes.parse().unwrap())).unwrap();
    }
    let entry = |(number, word): (usize, &str)| {
        let mut actions = word.split(['?', '=']).map(|action| action.parse().unwrap());
        let (action, best) = (actions.next().unwrap(), actions.next());
        let hint = is_hinted(number).then(|| best.unwrap());
        Entry { action, better: best.filter(|_| word.contains('?')), hint }
    };
    let game = |line: &str| line.split(' ').enumerate().map(entry).collect();
    fs::read_to_string(path).unwrap().lines().map(game).collect()
}

fn is_hinted(number: usize) -> bool {
    number % HINT_INTERVAL == HINT_INTERVAL - 1
}

fn record(setup: &Setup, mistakes: usize) -> String {
    let (stop, mut text) = (AtomicBool::new(false), String::new());
    for seed in 0.. {
        let (mut game, mut words) = (Game::new(setup).unwrap(), Vec::new());
        for number in 0..LONGEST_GAME {
            let computer = Computer::new(2).seed(seed << 16 | number as u64);
            let Some(action) = computer.choose(&game, &stop).map(|it| it.action) else { break };
            let assessment = assess(&game, action, &stop).unwrap();
            words.push(match assessment.mistake {
                Some(_) => format!("{action}?{}", assessment.best),
                None if is_hinted(number) => format!("{action}={}", assessment.best),
                None => action.to_string(),
            });
            game.play(action).unwrap();
        }
        text += &(words.join(" ") + "\n");
        if text.matches('?').count() >= mistakes {
            break;
        }
    }
    text
}
