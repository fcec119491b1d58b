//! Getting into a game, and what its screen calls things.

use bevy::input::keyboard::Key;
use fangyuan_rules::Side;
use fangyuan_session::{Player, TimeControl};

use crate::driver::Driver;

const MATE_IN_ONE: &str = "6k1/5ppp/8/8/8/8/8/R3K3 w - -";

fn in_bar(driver: &mut Driver) -> Vec<String> {
    let widgets = driver.widgets().into_iter().filter(|(_, at)| at.y < 56.0 && at.x > 700.0);
    widgets.map(|(name, _)| name).collect()
}

#[test]
fn the_bar_has_undo_hint_and_a_menu() {
    let mut driver = Driver::start(&["--game", "shape"]);
    assert_eq!(in_bar(&mut driver), ["Undo", "Hint", "Menu"]);
    driver.press("Menu");
    driver.expect("Resign");
    driver.key(Key::Escape);
    assert!(!driver.sees("Resign"));
    driver.press_all(&["Games", "Menu", "Credits"]);
    driver.expect("MIT");
}

#[test]
fn plain_chess_has_a_way_in_and_a_name_and_is_what_a_pasted_position_opens_as() {
    let mut driver = Driver::start(&[]);
    driver.press_all(&["Battle Group Chess", "Plain chess", "Play"]);
    driver.place_of("Chess");
    driver.place_of("You");
    driver.expect("Your move");
    driver.play("e2e4");
    driver.press_all(&["Undo", "Games"]);
    driver.expect("Continue · 0 moves");
    driver.press("Library");
    driver.place_of("Chess");
    driver.expect("· 0 moves");
    driver.open_text(MATE_IN_ONE);
    driver.place_of("Chess");
    assert_eq!(driver.session().game().seats(Side::First).len(), 1);
}

#[test]
fn a_lone_rider_is_you_and_keeps_a_seat_when_the_team_shrinks() {
    let mut driver = Driver::start(&[]);
    driver.press_all(&["Battle Group Chess", "New game", "Rider", "Play"]);
    driver.expect("Your move, as the rider");
    driver.press_all(&["Games", "New game", "Solo#1", "Play"]);
    assert_eq!(driver.session().players().first, Player::Person);
    assert_eq!(driver.session().game().seats(Side::First).len(), 1);
}

#[test]
fn mate_is_called_mate() {
    let solo = ["--set", "white=solo", "--set", "black=solo", "--second", "1"];
    let game = ["--game", "battle-group", "--position", MATE_IN_ONE];
    let mut driver = Driver::start(&[&game, &solo[..]].concat());
    driver.play("a1a8");
    driver.expect("You win by checkmate");
}

#[test]
fn sides_are_drawn_by_lot() {
    let mut driver = Driver::start(&[]);
    driver.press_all(&["Trapezoid", "New game", "Random sides", "Play"]);
    let mut starts = Vec::new();
    for _ in 0..8 {
        let players = driver.session().players();
        assert!((players.first == Player::Person) != (players.second == Player::Person));
        starts.push(players.first == Player::Person);
        driver.press_all(&["Games", "New game", "Play"]);
    }
    assert!(starts.contains(&true) && starts.contains(&false));
}

#[test]
fn a_custom_clock_is_set_and_an_undo_says_that_it_has_stopped() {
    let mut driver = Driver::start(&[]);
    driver.press_all(&["Taofang", "New game", "Person#2", "10+5", "Custom"]);
    driver.press_all(&["More: min", "Less: sec", "Play"]);
    assert_eq!(driver.session().time_control(), Some(TimeControl::new(12 * 60, 4)));
    driver.play("a1 e9");
    driver.press("Undo");
    driver.expect("The clocks are stopped");
}

#[test]
fn names_typed_for_plain_chess_are_shown() {
    let mut driver = Driver::start(&[]);
    driver.press_all(&["Battle Group Chess", "Plain chess"]);
    driver.write("Name", "Linh");
    driver.press("Play");
    driver.place_of("Linh");
    driver.play("e2e4");
    assert!(fangyuan_store::game_to_pgn(driver.session()).unwrap().contains("[White \"Linh\"]"));
    driver.press_all(&["Games", "Library"]);
    driver.expect("Linh against");
}

#[test]
fn tab_goes_from_left_to_right_and_a_quick_shift_tab_goes_back() {
    let mut driver = Driver::start(&[]);
    driver.press_all(&["Taofang", "New game"]);
    for name in ["Take the lesson", "Rabbit", "Rooster"] {
        driver.key(Key::Tab);
        assert!(driver.is_focused(name), "{name}");
    }
    driver.chord(&[Key::Shift, Key::Tab]);
    driver.settle();
    assert!(driver.is_focused("Rabbit"));
}
