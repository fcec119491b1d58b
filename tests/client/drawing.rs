//! Arrows and rings that a player draws.

use std::fs;

use bevy::input::ButtonState;
use bevy::input::keyboard::Key;
use bevy::input::mouse::MouseButtonInput;
use bevy::prelude::*;
use fangyuan::probe;

use crate::driver::{Driver, point};

fn right_drag(driver: &mut Driver, from: &str, to: &str) {
    let window = driver.window();
    for (name, state) in [(from, ButtonState::Pressed), (to, ButtonState::Released)] {
        let at = probe::place_on_stage(driver.world(), point(name)).unwrap();
        driver.move_to(at);
        driver.report(MouseButtonInput { button: MouseButton::Right, state, window });
        driver.settle();
    }
}

fn drawn(driver: &mut Driver) -> usize {
    probe::marks(driver.world()).iter().filter(|mark| mark.starts_with("Drawn")).count()
}

#[test]
fn a_right_drag_draws_and_the_drawing_stays_with_its_position() {
    let mut driver = Driver::start(&["--game", "shape"]);
    driver.play("g7");
    right_drag(&mut driver, "c3", "e5");
    right_drag(&mut driver, "g7", "g7");
    assert_eq!((drawn(&mut driver), driver.actions().as_str()), (2, "g7"));
    driver.play("h8");
    assert_eq!(drawn(&mut driver), 0);

    let mut driver = Driver::start_in(driver.quit(), &[]);
    driver.press_all(&["Continue · 1 move", "Undo"]);
    assert_eq!(drawn(&mut driver), 2);
    driver.press_all(&["Share and review", "Export…"]);
    let file = driver.data().join("out.pgn");
    driver.rewrite("The file’s path", &file.display().to_string());
    driver.press("Save");
    let pgn = fs::read_to_string(file).unwrap();
    assert!(pgn.contains("[%cal Gc3e5]") && pgn.contains("[%csl Gg7]"), "{pgn}");
}

#[test]
fn drawing_again_rubs_out() {
    let mut driver = Driver::start(&["--game", "torus"]);
    for expected in [1, 0] {
        right_drag(&mut driver, "c3", "d4");
        assert_eq!(drawn(&mut driver), expected);
    }
}

#[test]
fn with_a_brush_touches_draw_and_never_move() {
    let mut driver = Driver::start(&["--game", "torus"]);
    driver.letter("k");
    driver.press("Red");
    ["b2", "b3", "e4", "e4"].into_iter().for_each(|name| driver.touch_flat(point(name)));
    assert_eq!((drawn(&mut driver), driver.actions().as_str()), (2, ""));
    driver.press("Clear");
    assert_eq!(drawn(&mut driver), 0);
    driver.key(Key::Escape);
    driver.play_by(Driver::touch_flat, "b2b3");
    assert_eq!(driver.actions(), "b2b3");
}

#[test]
fn a_file_s_commands_are_drawn_and_never_shown_as_text() {
    let mut driver = Driver::start(&[]);
    driver.press("Battle Group Chess");
    driver.open_text("1. e4 {Central [%cal Re2e4,Gg1f3] [%clk 0:05:00]} *");
    driver.expect("Central");
    assert!(drawn(&mut driver) == 2 && !driver.sees("%"));
}
