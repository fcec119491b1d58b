//! The clocks in a real window, where no frames are drawn at rest and no test supplies the time.

use std::fs;
use std::time::{Duration, Instant};

use fangyuan_rules::{BySide, Setup, Side};
use fangyuan_session::{Session, Step, TimeControl};

use super::desktop::{Desktop, Game};

/// How long the game is left alone each time that its clocks stand still.
const REST: Duration = Duration::from_secs(4);
const CONTROL: Duration = Duration::from_secs(3600);

fn timed_game<'a>(desktop: &'a Desktop, actions: &[&str]) -> Game<'a> {
    let session = Session::new(Setup::new("taofang".parse().unwrap()), BySide::default());
    let mut session = session.unwrap().timed(Some(TimeControl::new(CONTROL.as_secs() as u32, 0)));
    for action in actions {
        session.submit(Step::Act(action.parse().unwrap())).unwrap();
    }
    let file = desktop.folder().join("timed.ron");
    fs::write(&file, fangyuan_store::game_to_ron(&session)).unwrap();
    let game = desktop.play(&[file.to_str().unwrap()]);
    game.wait_for_rest(0);
    game
}

/// However slow the machine is, a clock cannot have been charged more than the time between the
/// key that started it and the rest that followed the key that stopped it.
struct Allowance(Duration);

impl Allowance {
    /// Lets the game rest, and then presses keys of which the first starts a clock and the last stops it.
    fn run(&mut self, game: &Game, keys: &str) {
        std::thread::sleep(REST + self.0);
        let began = Instant::now();
        game.keys(keys);
        self.0 += began.elapsed();
    }
}

#[test]
fn stopped_time_is_never_charged() {
    let desktop = Desktop::start("1280x800");
    let (game, mut allowance) = (timed_game(&desktop, &[]), Allowance(Duration::ZERO));
    game.keys("Up");
    // The first turn is free, and then come a pause and a look back.
    allowance.run(&game, "Return p");
    allowance.run(&game, "p z");
    allowance.run(&game, "y p");
    game.keys("z");
    let mut saved = game.wait_for_save_of(|session| session.played().is_empty());
    saved.go_to_end();
    let charged = CONTROL - saved.time_left(Side::Second).unwrap();
    assert!(!charged.is_zero() && charged <= allowance.0, "{charged:?} of {:?}", allowance.0);
}

#[test]
fn a_loaded_game_waits_without_charge() {
    let desktop = Desktop::start("1280x800");
    let (game, mut allowance) = (timed_game(&desktop, &["a1", "e9"]), Allowance(Duration::ZERO));
    allowance.run(&game, "p z");
    let mut saved = game.wait_for_save_of(|session| session.played().len() == 1);
    saved.go_to_end();
    let charged = CONTROL - saved.time_left(Side::First).unwrap();
    assert!(!charged.is_zero() && charged <= allowance.0, "{charged:?} of {:?}", allowance.0);
}
