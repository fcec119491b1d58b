//! The torus explorer.

use bevy::input::keyboard::Key;
use bevy::math::Vec2;
use fangyuan::probe;
use fangyuan_rules::Point;

use crate::driver::{Driver, point};

fn empty_board() -> Driver {
    let mut driver = Driver::start(&["--explore"]);
    driver.expect("From square to circle");
    driver.press("Place pieces");
    driver.press("Clear");
    driver
}

#[test]
fn every_square_is_reached_by_pointer() {
    let mut driver = empty_board();
    for square in 0..64 {
        driver.touch_flat(Point::new(square % 8, square / 8));
    }
    assert_eq!(probe::tokens(driver.world()).len(), 64);
}

#[test]
fn every_square_is_reached_by_keyboard() {
    let mut driver = empty_board();
    for square in 0..64 {
        driver.strike(if square % 8 == 0 { Key::ArrowUp } else { Key::ArrowRight });
        driver.key(Key::Enter);
    }
    assert_eq!(probe::tokens(driver.world()).len(), 64);
}

#[test]
fn a_reach_is_spacious_or_ordinary() {
    let mut driver = empty_board();
    driver.press("Black pawn");
    driver.touch_flat(point("d6"));
    driver.press("White king");
    driver.touch_flat(point("d4"));
    driver.expect("The king on d4 can go to 7 squares.");
    driver.press("Ordinary pieces");
    driver.expect("The king on d4 can go to 8 squares.");
}

/// The explorer, at the step with this title.
fn at_step(title: &str) -> Driver {
    let mut driver = Driver::start(&["--explore"]);
    driver.press("Step 1 of 16");
    let names = driver.widgets().into_iter().map(|(name, _)| name);
    let entry = names.into_iter().find(|name| name.ends_with(title)).unwrap();
    driver.press(&entry);
    driver
}

#[test]
fn a_teacher_steps_through_the_tour_with_arrows_in_each_language() {
    for (language, first, last) in
        [("English", "From square to circle", "mirror image"), ("Chinese", "由方到圆", "马的镜像")]
    {
        let data = tempfile::tempdir().unwrap();
        std::fs::write(
            data.path().join("settings.ron"),
            format!("(format: 1, language: {language})"),
        )
        .unwrap();
        let mut driver = Driver::start_in(data, &["--explore"]);
        driver.letter("h");
        driver.expect(first);
        for _ in 1..16 {
            driver.key(Key::ArrowRight);
            // A missing text shows as its id, and a missing argument in braces.
            assert!(!driver.sees("tour-") && !driver.sees("{"), "{:?}", driver.widgets());
        }
        driver.expect(last);
    }
}

#[test]
fn the_gluing_waits_for_a_press() {
    let mut driver = Driver::start(&[]);
    driver.press("Explore");
    assert_eq!(probe::attitude(driver.world()).0, 0.0);
    driver.press("Glue the edges");
    assert_eq!(probe::attitude(driver.world()).0, 1.0);
    driver.expect("No edge is left");
}

#[test]
fn hidden_panels_keep_the_caption_and_the_controls() {
    let mut driver = at_step("p and q times");
    driver.letter("h");
    assert!(!driver.sees("Place pieces"));
    driver.expect("trefoil");
    driver.press("More: q, through the hole");
    driver.expect("share the factor 2");
    driver.key(Key::Escape);
    driver.expect("Place pieces");
}

#[test]
fn the_place_in_the_tour_is_kept() {
    let mut driver = at_step("A taut thread");
    driver.press_all(&["Place pieces", "Tour"]);
    driver.expect("Step 9 of 16");
    Driver::start_in(driver.quit(), &["--explore"]).expect("Step 9 of 16");
}

#[test]
fn the_trap_is_played_to_the_mate() {
    let mut driver = at_step("knights moved");
    assert!(driver.has_mark("Capture", "f7") && driver.has_mark("Space", "e5"));
    driver.press("Next");
    assert!(driver.has_mark("Checker", "d1") && driver.has_mark("Space", "g6"));
    driver.press("Next");
    driver.until_marked("Check(");
}

#[test]
fn a_loop_drawn_with_the_pointer_shrinks_or_is_caught() {
    let mut driver = at_step("Pull a loop tight");
    let draw_and_pull = |driver: &mut Driver, squares: &str| {
        let place = |name| probe::place_on_diagram(driver.world(), point(name)).unwrap();
        let way: Vec<Vec2> = squares.split(' ').map(place).collect();
        driver.drag(&way);
        driver.settle();
        driver.press("Pull it tight");
    };
    draw_and_pull(&mut driver, "b2 g2 g7 d6 c3");
    driver.expect("It has shrunk to a point");
    draw_and_pull(&mut driver, "c1 d3 b6 c8");
    driver.expect("still 0 round the hole and 1 through it");
}

#[test]
fn each_gluing_is_named_and_a_second_twist_is_explained() {
    let mut driver = at_step("Glue it yourself");
    driver.expect("Möbius band");
    for (button, said) in [
        ("Glue#2", "Klein bottle"),
        ("Twist#2", "A second twist is not offered"),
        ("Glue#1", "make the torus"),
        ("Leave#2", "cylinder"),
        ("Leave#1", "ordinary chessboard"),
    ] {
        driver.press(button);
        driver.expect(said);
    }
}

#[test]
fn any_man_can_be_put_on_a_twisted_board() {
    let mut driver = at_step("Reach through a twist");
    driver.press("White rook");
    driver.touch_flat(point("a2"));
    driver.expect("The rook on a2 reaches 10 light and 11 dark squares");
    assert!(driver.has_mark("Move", "e7"));
}

#[test]
fn a_game_after_the_tour_is_on_the_usual_ring() {
    let mut driver = at_step("Inside out");
    driver.press("Turn it inside out");
    assert_eq!(probe::eversion(driver.world()), Some(1.0));
    driver.press("Step 13 of 16");
    driver.press("1. From square to circle");
    driver.press_all(&["Games", "New game", "Play"]);
    assert_eq!((probe::eversion(driver.world()), probe::attitude(driver.world()).0), (None, 1.0));
}

#[test]
fn the_last_step_leaves_the_twist_of_the_one_before_alone() {
    let mut driver = at_step("Reach through a twist");
    let marks = probe::marks(driver.world());
    driver.key(Key::ArrowRight);
    driver.key(Key::ArrowLeft);
    assert_eq!(probe::marks(driver.world()), marks);
}

#[test]
fn the_player_s_view_outlasts_the_tour() {
    let mut driver = Driver::start(&["--game", "shape"]);
    driver.press_all(&["2D", "Games", "Spacious Torus Chess", "Torus explorer"]);
    driver.key(Key::ArrowRight);
    driver.press_all(&["Games", "New game", "Play"]);
    assert!(probe::place_on_diagram(driver.world(), point("a1")).is_some());
}
