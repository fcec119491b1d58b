//! The day's puzzle and game, and the puzzle run.

use std::time::Duration;

use fangyuan::probe;

use crate::driver::Driver;
use crate::journey::play_out;
use crate::learning::work_through;

fn press_starting(driver: &mut Driver, start: &str) {
    let (name, _) = driver.widgets().into_iter().find(|(name, _)| name.starts_with(start)).unwrap();
    driver.press(&name);
}

#[test]
fn the_day_s_puzzle_and_game_begin_a_streak_that_is_remembered() {
    let mut driver = Driver::start(&[]);
    driver.press("Today");
    driver.expect("Begin a streak");
    driver.press("Puzzle: Chengfang");
    let position = driver.session().setup().position.clone();
    work_through(&mut driver);
    driver.press("Today");
    driver.expect("A streak of 1 day");
    press_starting(&mut driver, "Short game: ");
    driver.expect("turns left");
    play_out(&mut driver);

    let mut driver = Driver::start_in(driver.quit(), &[]);
    driver.press_all(&["Today", "Copy the result"]);
    driver.expect("The result is on the clipboard");
    driver.press("Puzzle: Chengfang");
    assert_eq!(driver.session().setup().position, position);
}

#[test]
fn a_run_goes_on_after_a_miss_ends_after_three_minutes_and_keeps_the_best() {
    let mut driver = Driver::start(&[]);
    driver.press_all(&["Trapezoid", "Puzzles", "Puzzle run", "Skip"]);
    driver.expect("RUN, PUZZLE 2");
    while driver.sees("RUN, PUZZLE 2") {
        let answer = probe::answer(driver.world()).unwrap();
        driver.play(&answer.to_string());
    }
    assert!(!driver.sees("The run is over"));
    driver.frame_of(Duration::from_secs(180));
    driver.settle();
    driver.expect("1 solved");

    let mut driver = Driver::start_in(driver.quit(), &[]);
    driver.press_all(&["Trapezoid", "Puzzles"]);
    driver.expect("Your best is 1.");
    driver.expect("Your puzzle rating: ");
}
