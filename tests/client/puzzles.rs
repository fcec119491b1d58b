//! Puzzles, the player's rating and own mistakes, and the page of their progress.

use std::fs;

use fangyuan::probe;
use fangyuan_learn::{Course, Theme};

use crate::driver::Driver;
use crate::learning::work_through;

/// The shipped puzzle that is on the table.
fn on_table(driver: &Driver) -> Course {
    let setup = driver.session().setup();
    let id = format!("puzzle/{}/{}", setup.kind.id(), setup.position.as_ref().unwrap());
    fangyuan_learn::puzzles(&setup.kind).into_iter().find(|puzzle| puzzle.id == id).unwrap()
}

fn rating(driver: &mut Driver) -> u16 {
    let widgets = driver.widgets();
    let text = widgets.iter().find_map(|(text, _)| text.strip_prefix("Your puzzle rating: "));
    text.unwrap().split(' ').next().unwrap().parse().unwrap()
}

#[test]
fn the_rating_follows_first_tries_chooses_the_next_puzzle_and_is_remembered() {
    let mut driver = Driver::start(&[]);
    driver.press_all(&["Trapezoid", "Puzzles", "Next puzzle", "2D"]);
    let (mut others, mut risen) = (fangyuan_learn::puzzles(&on_table(&driver).kind), 700);
    for _ in 0..3 {
        let easy = on_table(&driver);
        others.retain(|it| it.id != easy.id);
        let easiest = others.iter().map(|it| it.rating.unwrap().0).min().unwrap();
        assert!(easy.rating.unwrap().0 <= easiest.max(400));
        work_through(&mut driver);
        driver.expect("Solved!");
        let now = rating(&mut driver);
        assert!(now > std::mem::replace(&mut risen, now));
        driver.press("Next puzzle");
    }

    let suited = on_table(&driver);
    let nearest = others.iter().map(|it| it.rating.unwrap().0.abs_diff(risen)).min();
    assert_eq!(Some(suited.rating.unwrap().0.abs_diff(risen)), nearest);
    driver.press("Hint");
    driver.expect("marked piece");
    let fallen = rating(&mut driver);
    work_through(&mut driver);
    assert!(fallen < risen);
    driver.expect(&format!("Only the first try is rated: {fallen}"));

    let mut driver = Driver::start_in(driver.quit(), &[]);
    driver.press_all(&["Trapezoid", "Puzzles"]);
    driver.expect("PUZZLES · 4 OF");
    driver.press_all(&[&fangyuan_content::Texts::english().say(&suited.title), "2D"]);
    work_through(&mut driver);
    driver.press_all(&["Games", "Progress"]);
    assert_eq!(rating(&mut driver), fallen);
}

#[test]
fn a_theme_holds_from_puzzle_to_puzzle() {
    let mut driver = Driver::start(&[]);
    driver.press_all(&["Puzzles", "Win in two", "Next puzzle"]);
    let first = on_table(&driver);
    driver.press("Next puzzle");
    let second = on_table(&driver);
    assert!(first.id != second.id);
    assert!([first, second].iter().all(|puzzle| puzzle.themes.contains(&Theme::WinInTwo)));
}

#[test]
fn a_solved_puzzle_plays_its_captures_and_can_be_replayed_and_analysed() {
    let mut driver = Driver::start(&[]);
    driver.press_all(&["Seven-Square", "Puzzles", "Largest gain", "Next puzzle"]);
    work_through(&mut driver);
    let solution = driver.actions();
    assert!(solution.contains(" x"), "{solution}");
    let replay = driver.place_of("Replay");
    driver.tap(replay);
    driver.app.update();
    assert_eq!(driver.actions(), "");
    driver.settle();
    assert_eq!(driver.actions(), solution);
    driver.press("Analyse");
    assert!(driver.session().details().study && driver.session().can_redo());
}

#[test]
fn the_hint_for_a_mate_gives_no_reason_beyond_the_mate() {
    let mut driver = Driver::start(&[]);
    driver.press_all(&["Puzzles", "Win at once", "Next puzzle", "Hint", "Hint"]);
    assert!(driver.sees("gives checkmate") && !driver.sees("The point is"));
}

#[test]
fn a_reviewed_mistake_comes_back_until_it_is_mended_at_the_first_try() {
    let position = "6k1/5ppp/8/7q/8/8/8/R3K3 w - -";
    let solo = ["--set", "white=solo", "--set", "black=solo", "--second", "1"];
    let mut driver =
        Driver::start(&[&["--game", "battle-group", "--position", position], &solo[..]].concat());
    driver.play("a1a2");
    driver.press_all(&["Resign", "Yes, resign", "Review", "Ra2", "Games", "Puzzles"]);
    driver.expect("1 to mend");

    driver.press("Mend a mistake");
    driver.play("a1a2");
    driver.expect("That is what you played in the game.");
    driver.play("a1a8");
    driver.press_all(&["Games", "Puzzles", "Mend a mistake"]);
    driver.play("a1a8");
    driver.expect("Solved!");
    driver.press_all(&["Games", "Puzzles"]);
    driver.expect("none waiting");

    driver.press_all(&["Close", "Progress"]);
    driver.expect("You pass over a win. The coach has seen it once, in Battle Group Chess.");
    driver.press("Puzzles for it");
    assert!(on_table(&driver).themes.contains(&Theme::WinNow));
}

#[test]
fn the_first_release_s_progress_carries_over_and_results_are_added_to_it() {
    let (data, puzzle) = (tempfile::tempdir().unwrap(), "1o/1o/ox/xx/x1/ox o move 0 0 0 2");
    let done = format!(
        r#"{{"lesson/trapezoid": "2026-12-25", "puzzle/trapezoid/{puzzle}": "2026-12-25"}}"#
    );
    let text = format!(r#"(format: 1, beaten: {{"trapezoid": 1}}, done: {done})"#);
    fs::write(data.path().join("progress.ron"), text).unwrap();
    let mut driver = Driver::start_in(data, &[]);
    driver.press_all(&["Trapezoid", "Puzzles"]);
    driver.expect("PUZZLES · 1 OF");
    assert!(rating(&mut driver) > 700);
    driver.press_all(&["Close", "Progress"]);
    driver.expect("1 of 27 medals");
    driver.expect("Trapezoid: rated 550");

    driver.press_all(&["Next: Dog", "Play", "Resign", "Yes, resign"]);
    driver.expect("Your rating: 536 (−14)");
    let mut driver = Driver::start_in(driver.quit(), &[]);
    driver.press_all(&["Trapezoid", "Progress"]);
    driver.expect("Trapezoid: rated 536");
}

#[test]
fn a_puzzle_counts_even_if_the_next_is_begun_while_the_verdict_shows() {
    let mut driver = Driver::start(&[]);
    driver.press_all(&["Trapezoid", "Puzzles", "Next puzzle", "2D"]);
    let first = on_table(&driver);
    loop {
        let answer = probe::answer(driver.world()).unwrap();
        for point in answer.origin().into_iter().chain(answer.target()) {
            let at = probe::place_on_diagram(driver.world(), point).unwrap();
            driver.tap(at);
        }
        driver.app.update();
        if probe::is_solved(driver.world()) {
            break;
        }
        driver.settle();
    }
    assert!(driver.sees("Well done") && !driver.sees("Solved!"));
    driver.press("Next puzzle");
    assert_ne!(on_table(&driver).id, first.id);

    let mut driver = Driver::start_in(driver.quit(), &[]);
    driver.press_all(&["Trapezoid", "Puzzles"]);
    driver.expect("PUZZLES · 1 OF");
    assert!(rating(&mut driver) > 700);
}
