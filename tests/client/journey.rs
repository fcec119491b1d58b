//! The journey, played through from the home screen.

use bevy::input::keyboard::Key;
use bevy_egui::egui;
use fangyuan::probe;
use fangyuan_ai::Computer;
use fangyuan_content::Texts;
use fangyuan_learn::{Learner, Task};
use fangyuan_rules::{Action, Text};
use fangyuan_session::Player;

use crate::driver::Driver;
use crate::learning::work_through;

/// A short game can be lost by bad luck.
const MOST_TRIES: usize = 5;

fn say(text: &Text) -> String {
    Texts::english().say(text)
}

/// Types a strong player's actions until the game is over.
pub fn play_out(driver: &mut Driver) {
    while let Some((_, Player::Person)) = driver.session().to_act() {
        let (game, seed) = (driver.session().game(), driver.session().record().len() as u64);
        let level = if fangyuan_ai::is_solvable(game) { 8 } else { 7 };
        let action = Computer::new(level).seed(seed).choose(game, &false.into()).unwrap().action;
        if let Action::Delegate(role) = action {
            driver.press(&Texts::english().capitalised(&role.name()));
        } else {
            driver.letter("/");
            driver.tell_egui(egui::Event::Text(action.to_string()));
            driver.key(Key::Enter);
        }
        driver.stand_by_the_move();
    }
}

fn do_task(driver: &mut Driver, task: &Task) {
    match *task {
        Task::Lesson => work_through(driver),
        Task::Puzzles(count) => (0..count).for_each(|done| {
            if done > 0 {
                driver.press(&format!("Next: {} of {count}", done + 1));
            }
            work_through(driver);
        }),
        Task::Tour(_) => return driver.press("Journey"),
        _ => {
            play_out(driver);
            for _ in 1..MOST_TRIES {
                if driver.has("Try again") {
                    driver.press("Try again");
                    play_out(driver);
                }
            }
        }
    }
    driver.press("Continue");
}

fn play_stops(stops: std::ops::Range<usize>) {
    let data = tempfile::tempdir().unwrap();
    std::fs::write(
        data.path().join("settings.ron"),
        "(format: 1, coach: false, reduced_motion: true)",
    )
    .unwrap();
    let mut driver = Driver::start_in(data, &["--explore"]);
    driver.letter("p");
    driver.letter("f");
    driver.press_all(&["Games", "New here? Begin the journey"]);
    let (progress, history, journal) = Default::default();
    let newcomer = Learner { progress: &progress, history: &history, journal: &journal };
    for (done, stop) in fangyuan_learn::journey()[stops].iter().enumerate() {
        driver.press(&say(&stop.name()));
        driver.expect(&say(&stop.origin()));
        for task in stop.tasks() {
            driver.press(&format!("Start: {}", say(&stop.words(task, newcomer)[0])));
            do_task(&mut driver, task);
            assert_eq!(probe::screen(driver.world()), "Journey");
        }
        driver.expect(&format!("{} of 27 medals", 3 * (done + 1)));
    }
    assert!(!Driver::start_in(driver.quit(), &[]).sees("New here?"));
}

#[test]
fn the_first_three_stops_are_played_through() {
    play_stops(0..3);
}

#[test]
fn the_middle_three_stops_are_played_through() {
    play_stops(3..6);
}

#[test]
fn the_last_three_stops_are_played_through() {
    play_stops(6..9);
}

#[test]
fn a_lesson_keeps_its_place_over_a_restart_until_it_is_finished() {
    let mut driver = Driver::start(&[]);
    driver.press_all(&["The journey", "Start: The lesson"]);
    driver.play("a1 b2");
    let prompt = "Step onto the last corner";
    driver.expect(prompt);
    let mut driver = Driver::start_in(driver.quit(), &[]);
    driver.press_all(&["The journey", "Start: The lesson"]);
    driver.expect(prompt);
    work_through(&mut driver);
    driver.press_all(&["Continue", "The lesson"]);
    driver.expect("Touch any point");
}

#[test]
fn a_short_game_is_still_one_after_a_restart() {
    let mut driver = Driver::start(&[]);
    driver.press_all(&["The journey", "Shape Chess", "Beat Rabbit in a short game"]);
    driver.play("a1");
    let mut driver = Driver::start_in(driver.quit(), &[]);
    driver.key(Key::Enter);
    driver.expect("11 turns left");
    play_out(&mut driver);
    assert!(driver.sees("You win") && driver.has("Continue"));
}
