//! Lessons, puzzles, rules and languages.

use bevy::input::keyboard::Key;
use fangyuan::probe;
use fangyuan_content::Texts;
use fangyuan_rules::{Action, GameKind};

use crate::driver::Driver;

/// No lesson or puzzle asks for nearly this many.
const MOST_ANSWERS: usize = 60;

/// Gives an accepted answer to each step, by touching the flat board if there is one.
pub fn work_through(driver: &mut Driver) {
    for _ in 0..MOST_ANSWERS {
        let Some(action) = probe::answer(driver.world()) else { return };
        match action {
            Action::Delegate(role) => driver.press(&Texts::english().capitalised(&role.name())),
            _ if action
                .target()
                .and_then(|at| probe::place_on_diagram(driver.world(), at))
                .is_none() =>
            {
                driver.play(&action.to_string())
            }
            _ => driver.play_by(Driver::touch_flat, &action.to_string()),
        }
    }
    panic!("{:?} is still asked for among {:#?}", probe::answer(driver.world()), driver.widgets());
}

#[test]
fn every_lesson_can_be_taken_on_the_board() {
    let mut driver = Driver::start(&["--explore"]);
    driver.letter("p");
    driver.letter("f");
    for kind in GameKind::built_in() {
        for lesson in fangyuan_learn::lessons(&kind) {
            driver.press("Games");
            let title = Texts::english().game(&kind).title;
            // A second press on a card would start its game.
            if !driver.sees(&Texts::english().game(&kind).about) {
                driver.press(&title);
            }
            driver.press_all(&["Learn", &Texts::english().say(&lesson.title)]);
            work_through(&mut driver);
            driver.expect("Now try a game");
        }
    }
}

#[test]
fn the_lesson_is_offered_once_and_a_wrong_action_is_explained_and_taken_back() {
    let mut driver = Driver::start(&[]);
    driver.press_all(&["Shape Chess", "New game", "Take the lesson"]);
    driver.play("a1 m1");
    driver.expect("That gains nothing.");
    assert_eq!(driver.actions(), "");
    driver.press_all(&["Games", "New game"]);
    assert!(!driver.sees("Take the lesson"));
}

#[test]
fn a_rare_rule_is_told_once() {
    let args = ["--game", "seven-square", "--position", "ooo4/o6/7/7/7/7/xxx1x2 x move 0 0 0 0"];
    let mut driver = Driver::start(&args);
    driver.play("e1-e3");
    driver.expect("this few stones flies");
    let mut driver = Driver::start_in(driver.quit(), &args);
    driver.play("e1-e3");
    assert!(!driver.sees("this few stones flies"));
}

#[test]
fn the_rules_are_one_key_away_in_either_language() {
    let mut driver = Driver::start(&["--game", "xinjiang"]);
    driver.letter("i");
    driver.expect("A living heritage");
    driver.key(Key::Escape);
    driver.press_all(&["Settings", "简体中文", "关闭", "菜单", "规则"]);
    driver.expect("活着的遗产");
}
