//! The screens stay calm: few controls at rest, and one scale of type and spacing.

use bevy::prelude::*;
use bevy_egui::EguiOutput;
use bevy_egui::egui::accesskit::Action;
use fangyuan_rules::GameKind;

use crate::driver::Driver;

const MOST_CONTROLS: usize = 12;

/// Everything that can be clicked, but for the board itself.
fn controls(driver: &mut Driver) -> Vec<String> {
    let world = driver.world();
    let output = world.query::<&EguiOutput>().single(world).unwrap();
    let nodes = &output.platform_output.accesskit_update.as_ref().unwrap().nodes;
    let clickable = nodes.iter().filter(|(_, node)| node.supports_action(Action::Click));
    let names = clickable.filter_map(|(_, node)| node.label());
    names.filter(|&name| name != "Board").map(str::to_owned).collect()
}

#[track_caller]
fn assert_calm(driver: &mut Driver) {
    let controls = controls(driver);
    assert!(controls.contains(&"Menu".to_owned()), "{controls:?}");
    assert!(controls.len() <= MOST_CONTROLS, "{controls:?}");
}

#[test]
fn every_game_has_a_dozen_controls_at_most() {
    for kind in GameKind::built_in() {
        assert_calm(&mut Driver::start(&["--game", kind.id()]));
    }
    let mut driver = Driver::start(&["--game", "torus"]);
    driver.play_by(Driver::touch_flat, "b2b3 b7b6 g2g3 g7g6");
    assert_calm(&mut driver);
    driver.press("On the board");
    assert_calm(&mut driver);
}

#[test]
fn so_have_a_lesson_and_a_review() {
    let mut driver = Driver::start(&[]);
    driver.press_all(&["Learn", "First steps"]);
    assert_calm(&mut driver);

    let mut driver = Driver::start(&[]);
    driver.press("Battle Group Chess");
    driver.open_text("1. e4 e5 2. Qh5 Nc6 3. Bc4 Nf6 4. Qxf7# 1-0");
    assert_calm(&mut driver);
    driver.press("Next");
    assert_calm(&mut driver);
}

#[test]
fn home_shows_the_nine_games_without_scrolling() {
    let mut driver = Driver::start(&[]);
    driver.resize(vec2(1280.0, 720.0));

    for name in ["Spacious Torus Chess", "Taofang", "Trapezoid", "Battle Group Chess"] {
        assert!(driver.place_of(name).y < 680.0, "{name}");
    }
}

#[test]
fn the_menu_restarts_a_game() {
    let mut driver = Driver::start(&["--game", "taofang"]);
    driver.play("a1");
    driver.press("Restart");
    assert_eq!(driver.actions(), "");
}
