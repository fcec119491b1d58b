//! Playing on the torus.

use std::collections::BTreeSet;

use bevy::input::keyboard::Key;
use bevy::math::vec2;
use bevy::prelude::*;
use fangyuan::probe;

use crate::driver::{Driver, point};

fn at(position: &str, options: &[&str]) -> Driver {
    Driver::start(&[&["--game", "torus", "--position", position], options].concat())
}

#[test]
fn a_refusal_is_marked_and_explained() {
    let mut driver = Driver::start(&["--game", "torus"]);
    driver.touch_flat(point("c3"));
    assert!(driver.has_mark("Move", "e4"));
    assert!(!driver.has_mark("Refused", "d5") && !driver.has_mark("Blocker", "e7"));
    driver.touch_flat(point("d5"));
    assert!(driver.has_mark("Refused", "d5") && driver.has_mark("Blocker", "e7"));
    driver.expect("d5 is refused");
    driver.expect("The pawn on e7 stands one step beyond.");
    assert_eq!(driver.actions(), "");
}

/// The tones of the routes that are drawn.
fn routes(driver: &mut Driver) -> Vec<String> {
    let marks = probe::marks(driver.world());
    let tone = |mark: &String| {
        Some(mark.strip_prefix("Path(")?.strip_suffix(')')?.rsplit(' ').next()?.to_owned())
    };
    marks.iter().filter_map(tone).collect()
}

#[test]
fn a_chosen_piece_s_moves_are_lines_and_other_routes_wait_for_the_pointer() {
    let mut driver = Driver::start(&["--game", "torus", "--second", "1"]);
    driver.touch_flat(point("c3"));
    let lines = routes(&mut driver);
    assert_eq!(lines, ["Legal", "Legal"]);
    for (square, tones) in
        [("h5", &[][..]), ("e4", &[]), ("d5", &["Refused", "Refused"]), ("a2", &["Attack"])]
    {
        let at = probe::place_on_diagram(driver.world(), point(square)).unwrap();
        driver.move_to(at);
        driver.settle();
        assert_eq!(routes(&mut driver)[lines.len()..], *tones, "{square}");
    }
}

#[test]
fn the_king_s_pawn_is_said_and_shown_to_be_a_shield() {
    let mut driver = Driver::start(&["--game", "torus"]);
    driver.play_by(Driver::touch_flat, "e2e4");
    driver.expect("The pawn on e2 shields the king from the king on e8, across the seam.");
    assert!(driver.has_mark("Guarded", "e2") && driver.has_mark("Checker", "e8"));
    assert_eq!(routes(&mut driver), ["Refused", "Check", "Check"]);
}

#[test]
fn an_orbit_is_never_a_click() {
    let mut driver = Driver::start(&["--game", "torus"]);
    driver.letter("r");
    driver.touch(point("g2"));
    let target = probe::place_on_stage(driver.world(), point("g3")).unwrap();
    let before = probe::attitude(driver.world()).1;
    driver.drag(&[target, target + vec2(40.0, 0.0), target]);
    driver.settle();
    assert_eq!(driver.actions(), "");

    driver.letter("r");
    driver.drag(&[target, target + vec2(90.0, 0.0)]);
    let released = probe::attitude(driver.world()).1;
    driver.settle();
    let turned = |view: Transform| view.rotation.angle_between(before.rotation);
    assert!(turned(released) > 0.5 && turned(probe::attitude(driver.world()).1) > turned(released));
    driver.letter("r");
    assert_eq!(probe::attitude(driver.world()).1, before);
}

#[test]
fn a_click_on_a_panel_never_reaches_the_board() {
    let mut driver = Driver::start(&["--game", "torus"]);
    let pawn = probe::place_on_stage(driver.world(), point("c3")).unwrap();
    driver.press("Keys");
    driver.click(pawn);
    assert!(!driver.has_mark("Selected", "c3"));
    driver.press("Close");
    driver.click(pawn);
    assert!(driver.has_mark("Selected", "c3"));
}

#[test]
fn promotion_asks_which_piece() {
    let mut driver = at("8/1P6/8/4k3/8/p7/6K1/8 w - -", &[]);
    driver.play_by(Driver::touch_flat, "b7b8");
    driver.press("Knight");
    assert_eq!(driver.actions(), "b7b8n");
    driver.assert_entities_match_the_session();
}

#[test]
fn a_check_shows_its_route_and_the_space_behind_the_king() {
    let mut driver = at("k7/8/4r3/8/4K3/8/1P6/8 w - -", &[]);
    driver.expect("White is in check");
    assert!(
        driver.has_mark("Check", "e4")
            && driver.has_mark("Checker", "e6")
            && driver.has_mark("Space", "e3")
    );
}

#[test]
fn attacked_men_are_marked_against_low_levels_only() {
    let marked =
        |level| Driver::start(&["--game", "torus", "--second", level]).has_mark("Attacked", "a2");
    assert_eq!([marked("1"), marked("8")], [true, false]);
}

#[test]
fn no_ending_comes_as_a_surprise() {
    let mut driver = at("8/8/r7/4k3/8/8/1R4K1/8 w - - 79 60", &["--set", "draw-claims=manual"]);
    assert!(!driver.sees("without progress"));
    driver.play_by(Driver::touch_flat, "b2b3");
    driver.expect("A draw can be claimed in 20 more.");
    driver.play_by(Driver::touch_flat, "a6a7 b3b2 a7a6");
    driver.expect("This position has come about 2 times.");
    driver.play_by(Driver::touch_flat, "b2b3 a6a7 b3b2");
    driver.press("Play Ra6 and claim the draw");
    driver.expect("The same position came about 3 times.");

    at("8/8/8/4k3/8/8/Q5K1/8 w - -", &[]).expect("no checkmate can ever come about");
}

#[test]
fn the_ring_opens_on_the_fight_and_rolls_to_a_chosen_piece_s_moves() {
    let mut driver = Driver::start(&["--game", "torus"]);
    let is_seen =
        |driver: &mut Driver, at| probe::place_on_stage(driver.world(), point(at)).is_some();
    assert!(["d4", "e4", "d5", "e5"].into_iter().all(|at| is_seen(&mut driver, at)));
    assert!(!is_seen(&mut driver, "a2"));
    driver.touch_flat(point("a2"));
    assert!(is_seen(&mut driver, "a3") && is_seen(&mut driver, "a4"));
}

#[test]
fn a_move_that_shows_in_no_view_is_turned_into_view_unless_that_is_switched_off() {
    for follows in [true, false] {
        let mut driver = Driver::start(&["--game", "torus"]);
        if !follows {
            driver.press_all(&["Aids", "Follow the game", "Close"]);
        }
        driver.play_by(Driver::touch_flat, "a2a3 g7g5");
        driver.press_all(&["Undo", "On the board", "Overhead"]);
        (0..8).for_each(|_| driver.letter("+"));
        (0..3).for_each(|_| driver.press("Walk back"));
        assert_eq!(probe::place_on_stage(driver.world(), point("g5")), None);
        driver.press("Redo");
        assert_eq!(probe::place_on_stage(driver.world(), point("g5")).is_some(), follows);
    }
}

#[test]
fn rolling_brings_every_square_under_the_pointer() {
    let mut driver = Driver::start(&["--game", "torus"]);
    let mut unreached: BTreeSet<_> = driver.session().game().layout().points.into_iter().collect();
    for _ in 0..8 {
        unreached.retain(|&square| probe::place_on_stage(driver.world(), square).is_none());
        driver.press("Roll up");
    }
    assert_eq!(unreached, BTreeSet::new());
}

#[test]
fn the_flat_board_pans_and_shifts() {
    let mut driver = Driver::start(&["--game", "torus"]);
    let place =
        |driver: &mut Driver, name| probe::place_on_diagram(driver.world(), point(name)).unwrap();
    let (a4, b4, e8) =
        (place(&mut driver, "a4"), place(&mut driver, "b4"), place(&mut driver, "e8"));
    driver.drag(&[a4, b4 + 5.0]);
    driver.settle();
    assert_eq!(place(&mut driver, "h4"), a4);
    driver.press("Shifted");
    assert_eq!(place(&mut driver, "a4"), e8);
}

#[test]
fn the_morph_creates_no_mesh_material_or_entity() {
    let mut driver = Driver::start(&["--game", "torus"]);
    driver.touch_flat(point("f1"));
    let census = |world: &mut World| {
        let meshes: BTreeSet<_> = world.resource::<Assets<Mesh>>().ids().collect();
        let drawn: BTreeSet<_> =
            world.query_filtered::<Entity, With<Transform>>().iter(world).collect();
        (meshes, drawn, probe::materials(world))
    };
    let before = census(driver.world());
    driver.strike(Key::Character("m".into()));
    while probe::attitude(driver.world()).0 > 0.0 {
        driver.app.update();
        assert_eq!(census(driver.world()), before);
    }
    driver.settle();
    driver.touch(point("h7"));
    assert_eq!(driver.actions(), "f1h7");
}
