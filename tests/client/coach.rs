//! The coach: in play, in a hint, in an exercise and in a review.

use bevy::input::keyboard::Key;
use fangyuan::probe;

use crate::driver::{Driver, point};

/// Black threatens Ra1 mate, and would take a rook on a1 with mate.
const BACK_RANK: &str = "r3k3/8/8/8/8/8/5PPP/1R4K1 w - -";

fn chess(position: &str, second: &str) -> Driver {
    let solo = ["--game", "battle-group", "--set", "white=solo", "--set", "black=solo"];
    Driver::start(&[&solo[..], &["--position", position, "--second", second]].concat())
}

/// Makes a move, and leaves any offer unanswered.
fn blunder(driver: &mut Driver) {
    ["b1", "a1"].into_iter().for_each(|name| driver.touch(point(name)));
}

#[test]
fn a_first_game_is_against_the_weakest_opponent() {
    let mut driver = Driver::start(&[]);
    driver.press_all(&["Shape Chess", "New game", "Play"]);
    assert_eq!(driver.session().players().second, "rabbit".parse().unwrap());
    driver.press_all(&["Games", "Battle Group Chess", "New game", "Rider", "Play"]);
    assert_eq!(driver.session().players().second, "rabbit".parse().unwrap());
}

#[test]
fn a_blunder_is_offered_back_once_while_the_computer_waits() {
    let mut driver = chess(BACK_RANK, "3");
    blunder(&mut driver);
    driver.expect("Ra1 is a blunder");
    driver.expect("This lets Black mate with Rxa1#.");
    assert!(driver.has_mark("Threat", "a1") && driver.actions() == "b1a1");
    driver.press("Take it back");
    assert_eq!(driver.actions(), "");
    blunder(&mut driver);
    assert_eq!(driver.actions(), "b1a1 a8a1");
}

#[test]
fn the_keys_answer_an_offer() {
    for (key, actions) in [(Key::Enter, ""), (Key::Escape, "b1a1 a8a1")] {
        let mut driver = chess(BACK_RANK, "3");
        blunder(&mut driver);
        driver.key(key);
        assert_eq!(driver.actions(), actions);
    }
}

#[test]
fn a_threat_is_told_in_the_first_three_games_and_then_only_when_asked_for() {
    let position = "13/13/13/6o6/6o6/5ooo5/13/13/13/4x1x1x4/13/13/13 x 0 0";
    let args = |level| ["--game", "shape", "--position", position, "--second", level];
    let mut driver = Driver::start(&args("3"));
    for _ in 0..3 {
        driver.expect("White threatens to drop on");
        driver.press_all(&["Resign", "Yes, resign", "Rematch"]);
    }
    assert!(!driver.sees("threatens"));
    let mut driver = Driver::start_in(driver.quit(), &args("1"));
    driver.expect("and score 1.");
    driver.letter("a");
    driver.press_all(&["Never", "Close"]);
    assert!(!driver.sees("threatens"));
}

#[test]
fn placing_marks_the_squares_and_counts_the_removals() {
    Driver::start(&["--game", "xinjiang", "--set", "opener-removes=2"]).expect("White removes 2");
    let mut driver = Driver::start(&["--game", "xinjiang"]);
    driver.expect("White removes 1");
    driver.play("d4 c5 e4 c4 e3 b4");
    assert!(probe::marks(driver.world()).contains(&format!("Gain({:?}, 1)", point("d3"))));
    assert!(driver.has_mark("Threat", "b5"));
    driver.play("d3");
    driver.expect("Black removes 2, with 1 for patterns");
    assert_eq!(probe::marks(driver.world()).iter().filter(|it| it.starts_with("Tint")).count(), 4);
}

#[test]
fn a_hint_ends_with_its_reason() {
    let mut driver = chess("4k3/8/8/8/1n6/8/7P/R3K3 b - -", "human");
    driver.letter("h");
    assert!(!driver.sees("fork"));
    driver.letter("h");
    driver.expect("is to win the rook on a1. It is a fork");
}

#[test]
fn a_wrong_answer_is_shown_its_reply_and_then_taken_back() {
    let mut driver = Driver::start(&[]);
    driver.press_all(&["Shape Chess", "Learn", "First steps"]);
    driver.letter("f");
    while !driver.session().game().position().starts_with("13/13/13/6o6/6o6/5ooo5") {
        let answer = probe::answer(driver.world()).unwrap();
        driver.play_by(Driver::touch_flat, &answer.to_string());
    }
    driver.play_by(Driver::touch_flat, "a1");
    driver.expect("The reply: White puts a stone on");
    assert_eq!((driver.actions().as_str(), driver.session().line().len()), ("", 2));
}

#[test]
fn a_review_opens_with_the_story_and_steps_through_the_reason() {
    let mut driver = Driver::start(&[]);
    driver.press("Battle Group Chess");
    driver.open_text("1. e4 e5 2. Qh5 Nc6 3. Bc4 Nf6 4. Qxf7# 1-0");
    driver.expect("On move 4, White won by checkmate.");
    driver.expect("The game turned on move 3, when Black played Nf6");
    driver.expect("Well played");
    driver.press("Next");
    driver.expect("This lets White mate with Qxf7#.");
    driver.press("Show why");
    driver.expect("STEP 1 OF 2");
    driver.press("Next step");
    assert!(driver.actions().ends_with("g8f6 h5f7"));
    driver.press_all(&["Back", "Back", "Next step"]);
    driver.expect("Black moves the knight from g8 to f6.");
    driver.press("Done");
    let (turns, game) = (driver.session().played().len(), driver.session().record().main_line());
    driver.press("Best move");
    assert!(driver.session().played().len() == turns && !driver.actions().ends_with("g8f6"));
    assert_eq!(driver.session().record().main_line(), game);
}

#[test]
fn the_torus_review_has_room_for_its_moves() {
    let mut driver = Driver::start(&["--game", "torus"]);
    driver.play_by(Driver::touch_flat, "b2b3 b7b6 g2g3 g7g6 b3b4 g6g5 c3a4 f6h5");
    driver.press_all(&["Resign", "Yes, resign", "Review", "Moves and analysis"]);
    let (moves, buttons) = (driver.place_of("b3").y, driver.place_of("Play on from here").y);
    let row = driver.place_of("b4").y - moves;
    assert!(buttons - moves >= 6.0 * row, "{moves} {row} {buttons}");
}

#[test]
fn pointing_at_a_sentence_lights_what_it_speaks_of() {
    let mut driver = Driver::start(&[]);
    driver.press("Battle Group Chess");
    driver.open_text("1. e4 e5 2. Qh5 Nc6 3. Bc4 Nf6 4. Qxf7# 1-0");
    let turned = driver.widgets().into_iter().find(|(words, _)| words.contains("turned"));
    driver.click(turned.unwrap().1);
    assert!(driver.actions().ends_with("g8f6") && driver.sees("The game turned"));
    assert!(driver.has_mark("Dim", "a1") && !driver.has_mark("Dim", "h5"));

    driver.press("Next");
    assert!(!driver.has_mark("Dim", "a1"));
    let claim =
        driver.widgets().into_iter().find(|(words, _)| words.starts_with("This lets White"));
    driver.move_to(claim.unwrap().1);
    driver.settle();
    assert!(driver.has_mark("Dim", "a1") && driver.has_mark("Threat", "f7"));
    driver.press_all(&["Next", "Back to the story"]);
    driver.expect("The game turned");
}
