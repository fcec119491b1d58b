//! Showcase mode.

mod projector;
mod staff;
mod visit;

use std::fs;
use std::process::Command;

use bevy::input::ButtonState;
use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::prelude::*;
use fangyuan::probe;
use tempfile::TempDir;

use crate::driver::Driver;
use crate::learning::work_through;

pub const LOGO: &[u8] = include_bytes!("logo.png");

fn asleep_in(data: TempDir, plan: &str, args: &[&str]) -> Driver {
    let file = data.path().join("booth.ron");
    fs::write(&file, plan).unwrap();
    let mut driver = Driver::start_in(data, &[&["--kiosk", file.to_str().unwrap()], args].concat());
    (0..3).for_each(|_| driver.app.update());
    driver
}

pub fn asleep(plan: &str, args: &[&str]) -> Driver {
    asleep_in(tempfile::tempdir().unwrap(), plan, args)
}

fn woken_in(data: TempDir, plan: &str, args: &[&str]) -> Driver {
    let mut driver = asleep_in(data, plan, args);
    driver.expect("Touch to play");
    driver.click(Vec2::new(900.0, 200.0));
    driver
}

/// A booth that a click has just woken.
fn woken(plan: &str) -> Driver {
    woken_in(tempfile::tempdir().unwrap(), plan, &[])
}

/// By holding the corner of the screen.
pub fn open_staff_dialog(driver: &mut Driver) {
    driver.move_to(Vec2::splat(8.0));
    driver.button(ButtonState::Pressed);
    (0..20).for_each(|_| driver.app.update());
    driver.button(ButtonState::Released);
    (0..3).for_each(|_| driver.app.update());
}

/// The PIN that a booth has made for itself, from what it has told.
pub fn made_pin(told: &str) -> &str {
    told.split_once("the staff’s PIN is ").unwrap().1.split(' ').next().unwrap()
}

/// Solves the puzzle on the table, on the 3D board.
pub fn solve_one(driver: &mut Driver) {
    let start = driver.session().setup().clone();
    while probe::screen(driver.world()) == "Play" && *driver.session().setup() == start {
        let answer = probe::answer(driver.world()).expect("the puzzle waits for an answer");
        driver.play(&answer.to_string());
    }
}

#[track_caller]
fn run_until_seen(driver: &mut Driver, text: &str) {
    let is_seen = (0..20_000).any(|_| {
        driver.app.update();
        driver.sees(text)
    });
    assert!(is_seen, "“{text}” never came: {:#?}", driver.widgets());
}

#[test]
fn a_visit_ends_with_the_exhibitor_s_card_and_leaves_only_counts() {
    let mut owner = Driver::start(&["--game", "shape"]);
    owner.play("a1");
    let mut driver = woken_in(
        owner.quit(),
        r#"(format: 1, games: ["shape", "taofang"], text: {English: "Stand 12"}, link: "https://example.org", pin: "7")"#,
        &[],
    );
    assert!(!["Settings", "Library", "Continue", "Xinjiang"].iter().any(|text| driver.sees(text)));
    driver.press("A puzzle");
    for letter in ["s", "o", "b"] {
        driver.letter(letter);
        assert!(!driver.sees("Close"));
    }
    work_through(&mut driver);
    driver.expect("Invented by Richu");
    driver.expect("Stand 12");
    driver.press_all(&["Other games", "With a friend"]);
    driver.expect("The first to score 2 wins.");

    let window = driver.window();
    for logical_key in [Key::Control, Key::Shift, Key::Character("Q".into())] {
        driver.report(KeyboardInput {
            key_code: KeyCode::KeyQ,
            logical_key,
            state: ButtonState::Pressed,
            text: None,
            repeat: false,
            window,
        });
    }
    driver.settle();
    assert!(!driver.sees("Close the booth"));
    driver.write("PIN", "7");
    driver.press("Export the counts as CSV");
    let data = driver.quit();
    assert!(
        fs::read_to_string(data.path().join("booth/counts.csv"))
            .unwrap()
            .ends_with(",1,2,1,1,1,1,0\r\n")
    );
    assert_eq!(fs::read_dir(data.path().join("games")).unwrap().count(), 1);
}

#[test]
fn an_idle_visit_is_questioned_and_then_forgotten() {
    let mut driver = woken("(format: 1)");
    assert!(!driver.sees("Battle Group Chess"));
    driver.press_all(&["Short game, alone", "Games", "简体中文"]);
    let wait_for = |driver: &mut Driver, text| {
        (0..2_000).position(|_| {
            driver.app.update();
            driver.sees(text)
        })
    };
    // A frame is a fifth of a second.
    assert!((430..=452).contains(&wait_for(&mut driver, "你还在吗").unwrap()));
    driver.press("我还在");
    assert!(wait_for(&mut driver, "Touch to play").unwrap() > 500);
    assert!(probe::session(driver.world()).is_none());
}

#[test]
fn a_short_game_ends_when_its_time_is_up() {
    let mut driver = woken("(format: 1, game_seconds: 30)");
    driver.press("Short game, alone");
    driver.until(|world| probe::session(world).unwrap().outcome().is_some());
    driver.settle();
    driver.expect("Invented by Jianying Ji");
    driver.expect("Time is up: a draw at 0–0");
    assert!(!driver.sees("The record gives"));
}

#[test]
fn neither_a_resting_pointer_nor_a_drifting_stick_wakes_it() {
    let mut driver = Driver::start(&["--kiosk"]);
    driver.move_to(Vec2::new(640.0, 360.0));
    let pad = driver.world().spawn(Gamepad::default()).id();
    for (lean, screen) in [(0.3, "Attract"), (0.9, "Home")] {
        driver
            .world()
            .get_mut::<Gamepad>(pad)
            .unwrap()
            .analog_mut()
            .set(GamepadAxis::LeftStickX, lean);
        (0..5).for_each(|_| driver.app.update());
        assert_eq!(probe::screen(driver.world()), screen);
    }
}

#[test]
fn a_mistake_in_the_file_is_told_before_any_window_opens() {
    let data = tempfile::tempdir().unwrap();
    for (plan, cause) in [
        ("(format: 1, games: [\"go\"])", "no game “go”"),
        ("(format: 1, volume: 200)", "“volume” is 200"),
        ("(format: 1, colour: 1)", "colour"),
    ] {
        fs::write(data.path().join("booth.ron"), plan).unwrap();
        let mut game = Command::new(env!("CARGO_BIN_EXE_fangyuan"));
        let output = game
            .args(["--kiosk", "booth.ron", "--data-dir", "."])
            .current_dir(data.path())
            .env("LANGUAGE", "en")
            .output()
            .unwrap();
        let messages = String::from_utf8(output.stderr).unwrap();
        assert!(
            output.status.code() == Some(1)
                && messages.contains("booth.ron: ")
                && messages.contains(cause),
            "{messages}"
        );
    }
}

/// The sample is what exhibitors have on disk. Never edit it.
#[test]
fn format_1_still_opens() {
    let mut driver = woken(include_str!("../../samples/format-1/booth.ron"));
    driver.expect("Battle Group Chess");
}

#[test]
fn the_staff_get_in_by_touch_alone_and_are_told_of_a_wrong_pin() {
    let mut driver = woken(r#"(format: 1, pin: "70")"#);
    open_staff_dialog(&mut driver);
    driver.press_all(&["1", "Enter"]);
    driver.expect("That is not the PIN.");
    driver.press_all(&["7", "3", "Erase", "0"]);
    driver.expect("Close the booth");
}
