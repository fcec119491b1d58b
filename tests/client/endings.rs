//! How a game's ending is shown.

use bevy::input::keyboard::Key;
use fangyuan::probe;

use crate::driver::{Driver, FRAME, point};

fn before_mate(second: &str) -> Driver {
    let solo = ["--game", "battle-group", "--set", "white=solo", "--set", "black=solo"];
    let position = ["--position", "6k1/5ppp/8/8/8/8/8/R3K3 w - -", "--second", second];
    Driver::start(&[&solo[..], &position].concat())
}

#[test]
fn a_mate_shows_why_each_escape_fails() {
    let mut driver = before_mate("1");
    driver.play("a1a8");
    driver.expect("You win");
    assert!(driver.has_mark("Check", "g8") && driver.has_mark("Checker", "a8"));
    assert!(driver.has_mark("Refused", "f8") && driver.has_mark("Refused", "h8"));
}

#[test]
fn a_key_skips_the_finale() {
    let frames_to_rest = |skips: bool| {
        let mut driver = before_mate("human");
        driver.touch(point("a1"));
        let target = probe::place_on_stage(driver.world(), point("a8")).unwrap();
        driver.tap(target);
        driver.until(|world| probe::session(world).unwrap().outcome().is_some());
        driver.frame_of(FRAME);
        if skips {
            driver.strike(Key::Space);
        }
        let is_moving = |_: &u32| {
            driver.frame_of(FRAME);
            !probe::is_still(driver.world())
        };
        (0..).take_while(is_moving).count()
    };
    let (watched, skipped) = (frames_to_rest(false), frames_to_rest(true));
    assert!(2 * skipped < watched, "{skipped} of {watched}");
}

#[test]
fn a_piece_with_no_move_says_why_at_once() {
    let mut driver = Driver::start(&["--game", "torus"]);
    driver.touch_flat(point("e2"));
    driver.expect("has no move");
    driver.expect("shields the king");
}
