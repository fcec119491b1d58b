//! Hints and levels.

use crate::driver::Driver;

#[test]
fn a_hint_shows_the_piece_and_then_the_move() {
    let mut driver =
        Driver::start(&["--game", "chengfang", "--position", "1xx/x1x/oo1/o1o x move 0 0 0 0"]);
    driver.press("Hint");
    assert!(driver.has_mark("Hint", "b3") && !driver.sees("from b3 to c3"));
    driver.press("Hint");
    driver.expect("from b3 to c3");
    driver.play("b3-c3");
    assert!(!driver.sees("from b3 to c3."));
}

#[test]
fn a_win_offers_the_next_level_and_is_shown_on_the_card() {
    let mut driver = Driver::start(&["--game", "shape", "--set", "target=1", "--second", "1"]);
    while driver.session().outcome().is_none() {
        let choice = fangyuan_ai::Computer::new(5).choose(driver.session().game(), &false.into());
        let played = driver.session().played().len();
        driver.play(&choice.unwrap().action.to_string());
        assert!(driver.session().played().len() > played);
    }
    driver.press("Next: Sprout, level 2");
    assert_eq!(
        (driver.actions(), driver.session().players().second),
        (String::new(), "2".parse().unwrap())
    );
    let mut driver = Driver::start_in(driver.quit(), &[]);
    driver.press("Shape Chess");
    driver.expect("You have beaten level 1, Seed.");
}

#[test]
fn a_solved_game_has_three_levels() {
    let mut driver = Driver::start(&[]);
    driver.press_all(&["Trapezoid", "New game", "Mountain#2", "Start"]);
    assert_eq!(driver.session().players().second, "8".parse().unwrap());
}

#[test]
fn solving_taofang_shows_its_progress_and_can_be_cancelled() {
    let mut driver = Driver::start(&["--game", "taofang"]);
    driver.press("Aids");
    let solve = driver.place_of("Solve Taofang");
    driver.tap(solve);
    driver.strike(bevy::input::keyboard::Key::Escape);
    (0..4).for_each(|_| driver.app.update());
    driver.expect("Solving Taofang");
    driver.press("Cancel");
    assert!(!driver.sees("Solving Taofang") && !driver.sees("is solved"));
}
