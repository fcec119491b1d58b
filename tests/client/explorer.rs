//! The torus explorer.

use bevy::input::keyboard::Key;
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

#[test]
fn a_teacher_steps_through_the_tour_with_arrows() {
    let mut driver = Driver::start(&[]);
    driver.press("Explore");
    driver.expect("From square to circle");
    for title in [
        "two circles",
        "spirals",
        "p and q",
        "Curvature and stretch",
        "knights moved",
        "cannot retake",
    ] {
        driver.key(Key::ArrowRight);
        driver.expect(title);
    }
    assert!(driver.has_mark("Checker", "d1") && driver.has_mark("Space", "g6"));
    (0..3).for_each(|_| driver.key(Key::ArrowLeft));
    driver.press("More: q");
    driver.expect("share the factor 2");

    driver.letter("h");
    assert!(!driver.sees("Next"));
    driver.key(Key::Escape);
    driver.expect("Next");
}
