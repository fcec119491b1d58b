//! Around the board: clocks, offers, seats and settings.

use std::time::Duration;

use bevy::prelude::*;
use fangyuan::probe;
use fangyuan_rules::Side;

use crate::driver::{Driver, point};

fn timed_game() -> Driver {
    let mut driver = Driver::start(&[]);
    driver.press_all(&["Taofang", "New game", "Person#2", "3+2", "Play"]);
    driver.play("a1");
    driver
}

/// One frame that comes this late, as when the window is minimised.
fn wait(driver: &mut Driver, seconds: u64) {
    driver.frame_of(Duration::from_secs(seconds));
}

fn time_left(driver: &Driver) -> Duration {
    driver.session().time_left(Side::Second).unwrap()
}

#[test]
fn a_clock_runs_on_real_time_pauses_and_runs_out() {
    let mut driver = timed_game();
    let before = time_left(&driver);
    wait(&mut driver, 9);
    assert_eq!(before - time_left(&driver), Duration::from_secs(9));

    driver.press("Pause");
    let paused = time_left(&driver);
    wait(&mut driver, 9);
    driver.touch(point("e9"));
    assert_eq!((time_left(&driver), driver.actions().as_str()), (paused, "a1"));
    driver.letter("h");
    driver.expect("The game is paused.");

    driver.press("Resume");
    (0..20).for_each(|_| wait(&mut driver, 9));
    driver.settle();
    driver.expect("White ran out of time.");
}

#[test]
fn a_window_that_gets_no_frames_pauses_the_clocks_and_costs_the_computer_nothing() {
    let mut driver = Driver::start(&[]);
    driver.press_all(&["Taofang", "New game", "3+2", "Play", "Aids", "Never", "Close"]);
    let corner = probe::place_on_stage(driver.world(), point("a1")).unwrap();
    driver.tap(corner);
    driver.until(|world| !probe::session(world).unwrap().played().is_empty());
    wait(&mut driver, 600);
    // If the computer had not yet found its move, the game has paused.
    driver.app.update();
    if driver.sees("Resume") {
        driver.press("Resume");
    }
    driver.settle();
    assert!(time_left(&driver) > Duration::from_secs(175));
    assert_eq!(driver.session().played().len(), 2);

    let before = driver.session().time_left(Side::First);
    wait(&mut driver, 600);
    driver.settle();
    driver.expect("The window was hidden or the machine slept");
    assert_eq!(driver.session().time_left(Side::First), before);
}

#[test]
fn a_loaded_game_is_paused_and_the_setup_is_remembered() {
    let mut driver = Driver::start_in(timed_game().quit(), &[]);
    driver.press("Continue · 1 move");
    driver.expect("The clocks wait until you are ready.");
    driver.press_all(&["Games", "New game", "Play"]);
    assert_eq!(driver.session().time_control().unwrap().seconds, 180);
    assert_eq!(driver.session().players().first, driver.session().players().second);
}

#[test]
fn a_draw_is_offered_to_a_person_or_the_computer() {
    let mut driver = Driver::start(&["--game", "torus"]);
    driver.press_all(&["Offer a draw", "Accept the draw"]);
    driver.expect("Both sides agreed.");

    let mut driver = Driver::start(&["--game", "torus", "--second", "1"]);
    driver.press_all(&["Offer a draw"]);
    driver.expect("Draw declined");
}

#[test]
fn the_computer_takes_a_seat_in_mid_game() {
    let mut driver = Driver::start(&["--game", "xinjiang"]);
    driver.play("d4");
    driver.press_all(&["Table", "Computer#2", "Close"]);
    assert_eq!(driver.session().played().len(), 2);
    driver.press("One move back");
    assert_eq!(driver.session().played().len(), 1);
    driver.press("Play on from here");
    assert_eq!(driver.session().played().len(), 2);
}

#[test]
fn the_board_turns_to_each_of_two_people() {
    let mut driver = Driver::start(&["--game", "seven-square"]);
    let corner = probe::place_on_stage(driver.world(), point("a1"));
    driver.press_all(&["Table", "Board turns", "Close"]);
    driver.play("d4");
    assert_eq!(probe::place_on_stage(driver.world(), point("g7")), corner);
    driver.play("d5");
    assert_eq!(probe::place_on_stage(driver.world(), point("a1")), corner);
}

#[test]
fn a_new_theme_keeps_the_game_and_leaks_nothing() {
    let mut driver = Driver::start(&["--game", "geometric"]);
    driver.play("e1-e5");
    let census = |world: &World| (probe::materials(world), world.resource::<Assets<Mesh>>().len());
    let before = census(driver.world());
    driver.press_all(&["Settings", "Light", "High contrast", "Dark", "Close"]);
    driver.assert_entities_match_the_session();
    assert_eq!(census(driver.world()), before);
}

#[test]
fn with_reduced_motion_the_morph_does_not_play() {
    let mut driver = Driver::start(&["--game", "torus"]);
    driver.press_all(&["Settings", "Reduced motion", "Close"]);
    driver.strike(bevy::input::keyboard::Key::Character("m".into()));
    assert_eq!(probe::attitude(driver.world()).0, 0.0);
    driver.settle();
    driver.play("c1a7");
    driver.assert_entities_match_the_session();
}

#[test]
fn an_action_sounds_unless_the_game_is_muted() {
    let voices = |driver: &mut Driver| probe::sounds_played(driver.world());
    let mut driver = Driver::start(&["--game", "shape"]);
    driver.play("a1");
    assert_eq!(voices(&mut driver), 1);
    driver.press_all(&["Settings", "Mute", "Close"]);
    driver.play("b2");
    assert_eq!(voices(&mut driver), 1);
}
