//! Puzzles, the player's rating and own mistakes, and the page of their progress.

use std::fs;

use fangyuan::probe;
use fangyuan_learn::{Course, Theme};
use fangyuan_rules::GameKind;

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
