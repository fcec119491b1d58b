//! Whole games, and what each game has to say on the way.

use std::sync::atomic::AtomicBool;

use fangyuan::probe;
use fangyuan_rules::Action;

use crate::driver::{Driver, point};

/// From the home screen to the result and a rematch, against the computer. The person's actions
/// are a stronger computer's, so that the game ends soon.
fn play_through(title: &str, touch: fn(&mut Driver, fangyuan_rules::Point)) {
    let mut driver = Driver::start(&[]);
    driver.press(title);
    if !driver.sees("Play") {
        driver.press("New game");
    }
    driver.press("Play");
    for computer in (0..).map(|seed| fangyuan_ai::Computer::new(4).seed(seed)) {
        let Some(action) = computer
            .choose(driver.session().game(), &AtomicBool::new(false))
            .map(|choice| choice.action)
        else {
            break;
        };
        let played = driver.session().played().len();
        driver.play_by(touch, &action.to_string());
        match action {
            Action::Pass => driver.press("Pass"),
            Action::Chess(_, _, Some(man)) => driver.press(&format!("{man:?}")),
            _ if driver.sees("Draw the game?") => driver.press("Play it and draw"),
            _ => {}
        }
        driver.stand_by_the_move();
        assert_eq!(driver.session().played()[played].step.to_string(), action.to_string());
        driver.assert_entities_match_the_session();
    }
    assert!([" wins", "You win", "You lose", "Draw"].iter().any(|result| driver.sees(result)));
    driver.press("Rematch");
    assert_eq!(driver.actions(), "");
    driver.assert_entities_match_the_session();
}

#[test]
fn a_game_of_torus_chess() {
    play_through("Spacious Torus Chess", Driver::touch_flat);
}

#[test]
fn a_game_of_shape_chess() {
    play_through("Shape Chess", Driver::touch);
}

#[test]
fn a_game_of_geometric_chess() {
    play_through("Simple Geometric Chess", Driver::touch);
}

#[test]
fn a_game_of_each_large_fangqi() {
    ["Seven-Square", "Xinjiang", "Five-Square"]
        .into_iter()
        .for_each(|title| play_through(title, Driver::touch));
}

#[test]
fn a_game_of_each_small_fangqi() {
    ["Chengfang", "Taofang", "Trapezoid"]
        .into_iter()
        .for_each(|title| play_through(title, Driver::touch));
}

#[test]
fn options_are_chosen_in_the_setup_dialog() {
    let mut driver = Driver::start(&[]);
    driver.press_all(&[
        "Shape Chess",
        "New game",
        "More: Board size",
        "Less: Points to win",
        "More: White",
        "Play",
    ]);
    let game = driver.session().game();
    let score = game.score().unwrap();
    assert_eq!((game.layout().files, score.goals[0], score.points.second), (14, 3, 1));
}

#[test]
fn shape_chess_needs_no_mode_and_shows_a_shape_before_it_leaves() {
    let mut driver = Driver::start(&["--game", "shape"]);
    driver.play("c3 k10 d3 k11 e3 k10-k12 k11:j11 a13 f3 a11 g3 a9");
    assert_eq!(driver.actions().split(' ').count(), 12);

    driver.touch(point("k11"));
    let last = probe::place_on_stage(driver.world(), point("h3")).unwrap();
    driver.tap(last);
    (0..4).for_each(|_| driver.app.update());
    let marks = probe::marks(driver.world()).concat();
    assert!(marks.contains("Vertical(9)") && marks.contains("\"+1\""), "{marks}");
    assert_eq!(probe::tokens(driver.world()).iter().filter(|token| token.0.is_none()).count(), 6);
    driver.expect("Bonus action");

    // An undo in the middle of the effect leaves nothing behind.
    driver.letter("z");
    driver.assert_entities_match_the_session();
}

#[test]
fn a_near_miss_and_a_round_are_announced() {
    let mut driver =
        Driver::start(&["--game", "geometric", "--position", "9/9/9/9/2Bic4/9/9/9/A8 x 4 0 - 0"]);
    driver.play("a1-c3");
    driver.expect("The piece on d5 is a stop piece");
    driver.play("d5-d9");
    driver.press_all(&["Aids", "Chances and threats", "Close"]);
    driver.touch(point("c3"));
    assert!(probe::marks(driver.world()).contains(&format!("Gain({:?}, 1)", point("a5"))));
    driver.touch(point("a5"));
    driver.expect("Red takes round 1");
}

#[test]
fn owed_removals_say_why_and_protected_stones_are_refused() {
    let mut driver = Driver::start(&[
        "--game",
        "xinjiang",
        "--position",
        "oo4o/oo5/7/7/7/x1x4/xx5 x move 0 0 0 0",
    ]);
    driver.play("c2-b2");
    driver.expect("Black takes a stone");
    driver.expect("Square takes 1");
    assert!(driver.has_mark("Capture", "g7") && driver.has_mark("Dim", "a7"));
    driver.touch(point("a7"));
    assert!(driver.has_mark("Guarded", "a7"));
    driver.expect("protected by its pattern");
}

#[test]
fn a_move_that_draws_by_blocking_is_questioned_first() {
    let mut driver = Driver::start(&["--game", "chengfang"]);
    driver.play("b1 a2 d1 a1 c4 c3 b2 b3 c2 a4 d1-d3");
    driver.press("Cancel");
    assert_eq!(driver.session().played().len(), 10);
    driver.play("d1-d3");
    driver.press("Play it and draw");
    driver.expect("The side to move is blocked");
}

#[test]
fn undo_cancels_the_computer_and_returns_to_the_person() {
    let mut driver = Driver::start(&["--game", "shape", "--second", "8"]);
    let at = probe::place_on_stage(driver.world(), point("g7")).unwrap();
    driver.tap(at);
    driver.until(probe::is_thinking);
    driver.letter("z");
    assert_eq!((driver.actions().as_str(), driver.session().line().len()), ("", 1));
    driver.press("Redo");
    assert_eq!(driver.session().played().len(), 2);
    driver.press("Undo");
    assert_eq!(driver.actions(), "");
}

#[test]
fn resigning_is_confirmed() {
    let mut driver = Driver::start(&["--game", "torus", "--first", "1"]);
    driver.press("Resign");
    assert_eq!(driver.session().outcome(), None);
    driver.press("Yes, resign");
    driver.expect("Black resigned.");
}

#[test]
fn on_a_crowded_board_liberties_need_no_search_and_the_other_aids_have_a_job() {
    let position = include_str!("../../crates/rules/tests/data/crowded-shape.txt").trim();
    let mut driver = Driver::start(&["--game", "shape", "--position", position]);
    driver.press("Aids");
    for (aid, needs_a_job) in [("Liberties", false), ("Secure shapes", true)] {
        let (at, jobs) = (driver.place_of(aid), probe::jobs_started(driver.world()));
        driver.click(at);
        assert_eq!(probe::jobs_started(driver.world()) > jobs, needs_a_job, "{aid}");
    }
    let liberties =
        probe::marks(driver.world()).iter().filter(|mark| mark.starts_with("Liberties")).count();
    assert_eq!(liberties, driver.session().game().pieces().len());
}
