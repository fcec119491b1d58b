//! What a visitor sees and does.

use bevy::prelude::*;
use fangyuan::probe;
use fangyuan_learn::Race;
use fangyuan_rules::GameKind;

use super::{open_staff_dialog, run_until_seen, solve_one, woken};
use crate::driver::Driver;

fn give_up(driver: &mut Driver) {
    driver.press("Give up");
    assert_eq!(probe::screen(driver.world()), "Farewell");
}

#[test]
fn a_visitor_s_game_has_names_a_goal_and_a_clock_and_nothing_for_experts() {
    let mut driver = woken("(format: 1, level: 3)");
    driver.press("Short game, alone");
    for text in ["You", "Reed", "Your move", "2 captures win.", "12 turns left", "2:5"] {
        driver.expect(text);
    }
    for control in ["Tiles", "Ranks first", "Aids", "Reset the view", "Resign"] {
        assert!(!driver.sees(control), "{control}");
    }
}

#[test]
fn the_end_is_announced_then_explained_and_its_best_moment_replayed() {
    let mut driver = woken(r#"(format: 1, games: ["shape"], game_seconds: 60)"#);
    driver.press("Short game, alone");
    let game = driver.session().game();
    let one_point = game.gains(game.side()).into_iter().find(|gain| gain.size == 1).unwrap();
    driver.play(&one_point.action.to_string());
    driver.expect("Bonus action");
    run_until_seen(&mut driver, "Time is nearly up!");
    run_until_seen(&mut driver, "Time is up: you win 1–0");
    let stones = |driver: &mut Driver| probe::tokens(driver.world()).len();
    driver.app.update();
    let before = stones(&mut driver);
    run_until_seen(&mut driver, "The best moment: Black");
    driver.until_marked("Glow");
    driver.settle();
    assert!(stones(&mut driver) < before);
    driver.assert_entities_match_the_session();
    driver.press("Rematch");
    assert_eq!((&*probe::screen(driver.world()), &*driver.actions()), ("Play", ""));
}

#[test]
fn two_friends_get_the_fair_start() {
    let mut driver = woken(r#"(format: 1, games: ["shape"])"#);
    driver.press("With a friend");
    assert_eq!(*driver.session().setup(), Race::between_equals(&GameKind::Shape).unwrap().1);
    assert_ne!(*driver.session().setup(), Race::of(&GameKind::Shape).unwrap().1);
}

#[test]
fn a_streak_is_listed_under_initials_until_the_staff_clear_it_or_switch_it_off() {
    let plan = r#"(format: 1, games: ["shape"], pin: "4")"#;
    let mut driver = woken(plan);
    driver.press("Puzzle streak");
    (0..2).for_each(|_| solve_one(&mut driver));
    give_up(&mut driver);
    driver.expect("You solved 2 in a row");
    driver.expect("The answer: ");
    driver.press_all(&["A", "X", "Erase", "B", "C", "D", "Add me"]);
    driver.expect("1. ABC");

    let mut driver = super::woken_in(driver.quit(), plan, &[]);
    driver.expect("Best streak: ABC 2");
    open_staff_dialog(&mut driver);
    driver.press_all(&["4", "Clear the list", "Back to the visitors"]);
    assert!(!driver.sees("ABC"));
    open_staff_dialog(&mut driver);
    driver.press_all(&[
        "4",
        "List the day’s best puzzle streaks",
        "Back to the visitors",
        "Puzzle streak",
    ]);
    solve_one(&mut driver);
    give_up(&mut driver);
    driver.expect("You solved 1 puzzle");
    assert!(!driver.sees("Add me"));
}

#[test]
fn a_wrong_answer_ends_a_streak() {
    let mut driver = woken(r#"(format: 1, games: ["shape"])"#);
    driver.press("Puzzle streak");
    assert!(!driver.sees("Next puzzle"), "a streak's puzzle can be skipped");
    let answer = probe::answer(driver.world());
    let mut drops = driver.session().game().legal().into_iter().filter(|a| a.origin().is_none());
    driver.play(&drops.find(|&action| Some(action) != answer).unwrap().to_string());
    run_until_seen(&mut driver, "None solved this time");
    assert!(!driver.sees("Add me"));
}

#[test]
fn the_cards_reach_down_the_screen_however_many_there_are() {
    for (games, last) in [(r#"games: ["torus", "shape"]"#, "Shape Chess"), ("", "Trapezoid")] {
        let mut driver = woken(&format!("(format: 1, {games})"));
        let Vec2 { x, y } = driver.place_of(last);
        assert!(x > 900.0 && (500.0..690.0).contains(&y), "{last} is at {x}, {y}");
    }
}

#[test]
fn the_loop_shows_each_view_and_invites_in_both_languages() {
    let mut driver = super::asleep(r#"(format: 1, games: ["torus", "shape"])"#, &[]);
    driver.expect("Touch to play");
    driver.expect("点一下开始");
    run_until_seen(&mut driver, "through the hole");
    driver.until_marked("Path");
    run_until_seen(&mut driver, "even round a ring");
    driver.until_marked("Glow");
    assert_eq!(probe::attitude(driver.world()).0, 1.0);
    run_until_seen(&mut driver, "it has no end");
    let entities = probe::census(driver.world())[0];
    (0..25).for_each(|_| driver.app.update());
    assert!(probe::census(driver.world())[0] > entities + 100, "the armies are not repeated");
    run_until_seen(&mut driver, "inside out");
    let is_half_way = |turned: f32| (0.4..0.6).contains(&turned);
    assert!((0..80).any(|_| {
        driver.app.update();
        probe::eversion(driver.world()).is_some_and(is_half_way)
    }));
    driver.click(Vec2::new(900.0, 200.0));
    assert_eq!((probe::attitude(driver.world()).0, probe::eversion(driver.world())), (1.0, None));
}

#[test]
fn the_torus_game_opens_with_both_armies_in_sight() {
    for activity in ["Short game, alone", "With a friend"] {
        let mut driver = woken("(format: 1)");
        driver.press(activity);
        for (point, _) in driver.session().game().pieces() {
            assert!(probe::place_on_stage(driver.world(), point).is_some(), "{point}");
        }
    }
}

#[test]
fn a_booth_that_knows_the_site_offers_the_game_to_take_home() {
    for (site, is_offered) in [("", false), ("https://example.org/", true)] {
        let mut driver = woken(&format!(r#"(format: 1, games: ["shape"], site: "{site}")"#));
        driver.press("Puzzle streak");
        give_up(&mut driver);
        assert_eq!(driver.sees("take it home"), is_offered);
    }
}
