//! The torus's other views, and stones on it.

use std::collections::BTreeSet;
use std::sync::atomic::AtomicBool;

use bevy::input::keyboard::Key;
use bevy::prelude::*;
use fangyuan::probe;
use fangyuan_ai::Computer;
use fangyuan_rules::{Action, Game, Point};

use crate::driver::{Driver, point};

const CHESS: &[&str] = &["--game", "torus"];
const SHAPE: &[&str] = &["--game", "shape", "--set", "board=torus"];
const SEVEN_SQUARE: &[&str] = &["--game", "seven-square", "--set", "board=torus"];

fn place_in_3d(driver: &mut Driver, at: Point) -> Option<Vec2> {
    probe::place_on_stage(driver.world(), at).or_else(|| probe::place_in_inset(driver.world(), at))
}

/// Clicks a point in whichever 3D view shows it, and rolls the ring only if none does.
fn touch_in_3d(driver: &mut Driver, at: Point) {
    for _ in 0..driver.session().game().layout().ranks {
        match place_in_3d(driver, at) {
            Some(pixel) => return driver.click(pixel),
            None => driver.press("Roll up"),
        }
    }
    panic!("{at} cannot be clicked in 3D");
}

/// What a weak computer would do now.
fn choice(game: &Game, seed: u64) -> Option<Action> {
    Some(Computer::new(2).seed(seed).choose(game, &AtomicBool::new(false))?.action)
}

fn play_in_3d(driver: &mut Driver, action: Action) {
    let before = driver.session().played().len();
    driver.play_by(touch_in_3d, &action.to_string());
    if driver.sees("Knight") {
        driver.press("Queen");
    }
    let played = driver.session().played()[before..].iter().filter_map(|turn| turn.step.action());
    assert_eq!(played.map(Action::target).collect::<Vec<_>>(), [action.target()], "{action}");
}

#[test]
fn every_square_can_be_clicked_without_a_roll_in_the_views_that_hide_nothing() {
    for view in ["Both sides", "On the board"] {
        let mut driver = Driver::start(CHESS);
        driver.press(view);
        let mut squares = driver.session().game().layout().points;
        squares.retain(|&at| place_in_3d(&mut driver, at).is_none());
        assert_eq!(squares, [], "{view}");
    }
}

#[test]
fn every_point_of_a_board_of_stones_can_be_clicked_in_every_view() {
    for view in ["Ring", "Both sides", "On the board", "Flat", "Tiles"] {
        let mut driver = Driver::start(SHAPE);
        driver.press(view);
        let mut points = driver.session().game().layout().points;
        for _ in 0..13 {
            points.retain(|&at| match view {
                "Flat" | "Tiles" => probe::place_on_diagram(driver.world(), at).is_none(),
                _ => place_in_3d(&mut driver, at).is_none(),
            });
            if !points.is_empty() && matches!(view, "Ring" | "Both sides") {
                driver.press("Roll up");
            }
        }
        assert_eq!(points, [], "{view}");
    }
}

#[test]
fn twenty_moves_are_played_in_each_view_that_has_no_flat_board() {
    for view in ["Both sides", "On the board"] {
        let mut driver = Driver::start(CHESS);
        driver.press(view);
        assert_eq!(probe::place_on_diagram(driver.world(), point("a1")), None);
        for seed in 0..40 {
            let game = driver.session().game();
            let goes_on = |&action: &Action| {
                let mut after = game.clone();
                after.play(action).is_ok() && after.outcome().is_none()
            };
            let action = choice(game, seed).into_iter().chain(game.legal()).find(goes_on).unwrap();
            play_in_3d(&mut driver, action);
        }
        assert_eq!(driver.session().played().len(), 40);
        driver.assert_entities_match_the_session();
    }
}

#[test]
fn the_cursor_reaches_every_point_in_every_view_and_is_always_in_sight() {
    for view in ["Ring", "Both sides", "On the board", "Flat", "Tiles"] {
        let mut driver = Driver::start(SEVEN_SQUARE);
        driver.press(view);
        let mut reached = BTreeSet::new();
        for step in 0..=49 {
            driver.key(if step % 7 == 0 { Key::ArrowUp } else { Key::ArrowRight });
            let at = probe::cursor(driver.world()).unwrap();
            assert!(place_in_3d(&mut driver, at).is_some(), "{view}: {at}");
            reached.insert(at);
        }
        assert_eq!(reached.len(), 49, "{view}");
    }
}

#[test]
fn on_the_board_any_copy_of_a_square_is_that_square() {
    let mut driver =
        Driver::start(&["--game", "torus", "--position", "8/4k3/7p/7p/8/3R4/8/1K6 w - -"]);
    driver.press("On the board");
    for (square, boards_away) in [("d3", Vec2::Y), ("b3", Vec2::ONE)] {
        let pixel = probe::pixel_of_copy(driver.world(), point(square), boards_away).unwrap();
        driver.click(pixel);
    }
    assert_eq!(driver.actions(), "d3b3");
}

#[test]
fn on_the_board_the_arrows_turn_with_the_player() {
    let mut driver = Driver::start(CHESS);
    driver.press_all(&["On the board", "Turn right", "Turn right"]);
    driver.key(Key::ArrowUp);
    let from = probe::cursor(driver.world()).unwrap();
    driver.key(Key::ArrowUp);
    assert_eq!(probe::cursor(driver.world()), Some(Point::new(from.file() + 1, from.rank())));
}

#[test]
fn a_view_leaves_nothing_behind() {
    let mut driver = Driver::start(CHESS);
    driver.press_all(&["Both sides", "On the board", "Ring"]);
    let before = (probe::census(driver.world()), probe::attitude(driver.world()));
    driver.press_all(&["Both sides", "On the board", "Ring"]);
    assert_eq!((probe::census(driver.world()), probe::attitude(driver.world())), before);
}

#[test]
fn a_ride_comes_back_to_where_it_began_and_reduced_motion_has_none() {
    for is_reduced in [false, true] {
        let data = tempfile::tempdir().unwrap();
        let settings = format!("(format: 1, reduced_motion: {is_reduced})");
        std::fs::write(data.path().join("settings.ron"), settings).unwrap();
        let mut driver = Driver::start_in(data, CHESS);
        driver.play_by(Driver::touch_flat, "a2a4");
        let before = probe::attitude(driver.world());
        driver.strike(Key::Character("l".into()));
        (0..8).for_each(|_| driver.app.update());
        assert_eq!(probe::attitude(driver.world()) == before, is_reduced);
        driver.settle();
        assert_eq!(probe::attitude(driver.world()), before);
    }
}

#[test]
fn a_shape_that_scores_is_rolled_to_the_camera() {
    let position = "13/13/13/4o8/9o3/13/xxx8xx/13/3o9/7oo4/13/13/13 x 0 0";
    let mut driver = Driver::start(&[SHAPE, &["--position", position]].concat());
    driver.expect("On the torus · house variant");
    let shown = |driver: &mut Driver| {
        ["m7", "a7", "b7", "c7"]
            .map(|at| probe::place_on_stage(driver.world(), point(at)).is_some())
    };
    for _ in 0..13 {
        if shown(&mut driver) == [true; 4] {
            driver.press("Roll up");
        }
    }
    assert_ne!(shown(&mut driver), [true; 4]);
    driver.touch_flat(point("d7"));
    assert_eq!(shown(&mut driver), [true; 4]);
    driver.assert_entities_match_the_session();
}

#[test]
fn a_game_of_shape_chess_is_played_on_the_ring() {
    let mut driver = Driver::start(&[SHAPE, &["--set", "target=2"]].concat());
    driver.press("Both sides");
    for seed in 0..200 {
        let Some(action) = choice(driver.session().game(), seed) else { break };
        play_in_3d(&mut driver, action);
    }
    driver.expect(" wins");
    driver.assert_entities_match_the_session();
}
