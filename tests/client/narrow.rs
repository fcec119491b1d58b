//! The screens on an upright phone.

use bevy::prelude::*;
use fangyuan::probe;

use crate::driver::Driver;

const PHONE: Vec2 = Vec2::new(390.0, 844.0);

fn phone(args: &[&str]) -> Driver {
    let mut driver = Driver::start(args);
    driver.resize(PHONE);
    driver.move_to(Vec2::ONE);
    driver.settle();
    driver
}

fn assert_nothing_is_off_the_side(driver: &mut Driver) {
    let mut widgets = driver.widgets();
    widgets.retain(|(_, at)| !(0.0..PHONE.x).contains(&at.x));
    assert_eq!(widgets, [], "on {}", probe::screen(driver.world()));
}

#[test]
fn every_game_and_its_dialogs_fit_the_width() {
    for game in fangyuan_rules::GameKind::built_in() {
        let mut driver = phone(&["--game", game.id()]);
        assert_nothing_is_off_the_side(&mut driver);
        for name in ["Rules", "Settings", "Share and review"] {
            driver.press(name);
            assert_nothing_is_off_the_side(&mut driver);
            driver.key(bevy::input::keyboard::Key::Escape);
        }
    }
}

#[test]
fn a_drag_on_a_panel_scrolls_and_one_on_the_ring_turns_it() {
    let mut driver = phone(&["--game", "torus"]);
    let (before, attitude) = (driver.place_of("Both sides"), probe::attitude(driver.world()));
    driver.drag(&[vec2(60.0, 300.0), vec2(60.0, 250.0), vec2(60.0, 200.0)]);
    assert_eq!(driver.place_of("Both sides"), before);
    assert_ne!(probe::attitude(driver.world()), attitude);
    driver.drag(&[vec2(300.0, 680.0), vec2(300.0, 580.0), vec2(300.0, 380.0)]);
    assert!(driver.place_of("Both sides").y < before.y - 150.0);
}

#[test]
fn the_flat_board_is_one_press_away_and_a_new_view_is_scrolled_to() {
    let mut driver = phone(&["--game", "torus"]);
    let top = driver.place_of("Menu");
    driver.press("Flat");
    driver.play_by(Driver::touch_flat, "g2g3");
    assert_eq!(driver.actions(), "g2g3");
    driver.drag(&[vec2(200.0, 800.0), vec2(200.0, 700.0), vec2(200.0, 400.0)]);
    assert_ne!(driver.place_of("Menu"), top);
    driver.press("Tiles");
    assert_eq!(driver.place_of("Menu"), top);
}

#[test]
fn each_step_of_the_tour_scrolls_to_its_end() {
    let mut driver = phone(&["--explore"]);
    driver.resize(vec2(390.0, 720.0));
    for _ in 0..16 {
        driver.settle();
        for _ in 0..24 {
            driver.drag(&[vec2(8.0, 420.0), vec2(8.0, 410.0), vec2(8.0, 390.0)]);
        }
        assert!(driver.place_of("Menu").y < -340.0);
        driver.key(bevy::input::keyboard::Key::ArrowRight);
    }
    driver.expect("16 of 16");
}
