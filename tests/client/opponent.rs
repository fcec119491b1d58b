//! Hints, levels, opponents and handicaps.

use crate::driver::Driver;
use crate::journey::play_out;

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
fn a_win_over_an_opponent_raises_the_rating_and_suggests_the_next() {
    let mut driver = Driver::start(&["--game", "shape", "--set", "target=1", "--second", "rabbit"]);
    driver.expect("Likes open space");
    play_out(&mut driver);
    driver.expect("Your rating: 441 (+91)");
    driver.press("Next: Rooster");
    driver.press_all(&["Games", "New game"]);
    driver.expect("Rooster loves to attack, and misses pushes.");
}

#[test]
fn one_of_two_people_gives_a_handicap() {
    let mut driver = Driver::start(&[]);
    driver.press_all(&["New game", "Someone beside you", "A queen"]);
    driver.expect("Black gives a queen");
    driver.press_all(&["Other side gives", "Play"]);
    let position = driver.session().game().position();
    assert!(position.contains('q') && !position.split(' ').next().unwrap().contains('Q'));
}

#[test]
fn a_drawn_position_is_held_for_ten_turns_and_the_next_is_another() {
    let mut driver = Driver::start(&[]);
    driver.press_all(&["Trapezoid", "New game", "Hold a drawn position · 0 of 10"]);
    let first = driver.session().setup().clone();
    play_out(&mut driver);
    driver.expect("You held it");
    driver.press("Next position");
    assert_ne!(*driver.session().setup(), first);
}

#[test]
fn a_solved_game_has_three_levels() {
    let mut driver = Driver::start(&[]);
    driver.press_all(&["Trapezoid", "New game", "More options", "Mountain#2", "Play"]);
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

#[test]
#[cfg(target_os = "linux")]
fn stockfish_is_set_up_takes_a_role_and_analyses() {
    let mut driver = Driver::start(&[]);
    driver.press_all(&["Settings", "Set up…"]);
    driver.write("The program’s path or command", "/usr/games/stockfish");
    driver.press("Use this program");
    driver.expect("Stockfish");
    driver.press_all(&["Let it find the best lines in a review", "Close"]);

    let mut driver = Driver::start_in(driver.quit(), &[]);
    driver.press_all(&["Battle Group Chess", "New game"]);
    // The buttons are in reading order, two seats to a row, and the fourth row has the riders.
    driver.press_all(&["Outside engine#7", "Play", "Rider", "Rider"]);
    let turn = &driver.session().played()[1];
    assert_eq!(driver.session().author(turn), fangyuan_session::Player::Engine);
    assert!(turn.notation.starts_with('N'));
    driver.press_all(&["Share and review", "Review", "Moves and analysis"]);
    assert!(driver.sees("Play line 3") && !driver.sees("takes over"));
}

#[test]
fn the_computer_takes_over_from_an_engine_that_is_missing_or_was_never_named() {
    let named = r#"(format: 1, engine: (protocol: Ugi, command: "no-such-engine", options: [("Hash", "1")]))"#;
    for (settings, cause) in
        [(named, "no-such-engine: "), ("(format: 1)", "name no outside engine")]
    {
        let data = tempfile::tempdir().unwrap();
        std::fs::write(data.path().join("settings.ron"), settings).unwrap();
        let mut driver = Driver::start_in(data, &["--game", "chengfang", "--first", "engine"]);
        driver.expect("The built-in computer takes over");
        driver.expect(cause);
        assert_eq!(driver.session().played().len(), 1);
    }
}
