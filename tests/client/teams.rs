//! The team table and the club.

use bevy::input::gamepad::{
    GamepadConnection, GamepadConnectionEvent, RawGamepadButtonChangedEvent, RawGamepadEvent,
};
use bevy::input::keyboard::Key;
use bevy::prelude::*;
use fangyuan::probe;
use fangyuan_rules::{Ending, Side};

use crate::driver::{Driver, point};

#[test]
fn a_master_picks_a_role_whose_men_all_light_up_alike() {
    let mut driver = Driver::start(&["--game", "battle-group"]);
    driver.touch(point("g1"));
    let mut marks = probe::marks(driver.world());
    marks.sort();
    assert_eq!(marks, ["b1", "g1"].map(|at| format!("Role({:?})", point(at))));
    assert_eq!(driver.actions(), "");
    driver.press("Delegate to the rider");
    driver.play("e2e4 b1c3");
    driver.letter("1");
    driver.letter("1");
    assert_eq!(driver.actions(), "@rider b1c3 @pioneer");
}

#[test]
fn a_hand_is_raised_by_a_key_or_by_a_seat_s_own_gamepad() {
    let mut driver = Driver::start(&["--game", "battle-group", "--set", "hands=1"]);
    let pad = driver.world().spawn_empty().id();
    let connection =
        GamepadConnection::Connected { name: "pad".into(), vendor_id: None, product_id: None };
    driver.world().write_message(GamepadConnectionEvent::new(pad, connection));
    let push =
        |driver: &mut Driver| {
            for value in [1.0, 0.0] {
                driver.world().write_message(RawGamepadEvent::from(
                    RawGamepadButtonChangedEvent::new(pad, GamepadButton::South, value),
                ));
                driver.settle();
            }
        };
    driver.press_all(&["Table", "Give this seat a gamepad#8"]);
    push(&mut driver);
    driver.press("Close");
    push(&mut driver);
    driver.key(Key::F6);
    driver.key(Key::F1);
    driver.play("e2e4");
    push(&mut driver);
    assert_eq!(driver.actions(), "!pioneer e2e4 !rider");
}

#[test]
fn leaving_and_a_draw_that_everyone_endorses() {
    let mut driver =
        Driver::start(&["--game", "battle-group", "--set", "white=3", "--set", "black=solo"]);
    driver.press_all(&["Table", "Leave#4", "Yes, leave", "Pioneer", "Pioneer"]);
    driver.expect("Rider and pioneer left");
    driver.play("e2e4 e7e5");
    driver.press_all(&["Offer a draw", "Agree", "Refuse"]);
    driver.expect("The game goes on");
    driver.press_all(&["Offer a draw", "Agree", "Agree"]);
    assert_eq!(driver.session().outcome().unwrap().ending, Ending::Agreement);
}

#[test]
fn a_pupil_is_told_the_intended_move_only_afterwards() {
    let mut driver = Driver::start(&[]);
    driver.press_all(&["Battle Group Chess", "New game", "Teacher and pupil", "Start"]);
    driver.write("The move you intend", "Nf3");
    driver.key(Key::Enter);
    assert!(!driver.sees("Nf3"));
    driver.play("b1a3");
    driver.press_all(&["Share and review", "Review", "Na3"]);
    driver.expect("Intended: Nf3. Played: Na3.");

    driver.press_all(&["Games", "New game", "The computer teaches", "Start"]);
    let action = driver.session().game().legal()[0].to_string();
    driver.play(&action);
    driver.expect("Intended: ");
}

#[test]
fn a_rated_match_survives_a_restart_and_only_the_organiser_interferes() {
    let mut driver = Driver::start(&[]);
    driver.press_all(&["Battle Group Chess", "Club"]);
    for name in ["Linh", "王芳"] {
        driver.write("Name", name);
        driver.key(Key::Enter);
    }
    driver.write("New PIN", "42");
    driver.press_all(&["Set", "Five-game match"]);
    // Whoever is there is seated already.
    let seated = driver.widgets();
    driver.press("By arrival");
    assert_eq!(driver.widgets(), seated);
    driver.press_all(&["Start", "Pioneer", "Pioneer"]);
    let played = driver.actions();
    driver.letter("z");
    assert!(driver.actions() == played && !driver.sees("Hint"));
    driver.press("Organiser");
    assert!(!driver.sees("Take a move back"));
    driver.write("PIN", "42");
    driver.press("Take a move back");
    assert_eq!(driver.actions(), "");
    driver.press_all(&["Resign", "Yes, resign", "Back to the club"]);

    let mut driver = Driver::start_in(driver.quit(), &[]);
    driver.press_all(&["Battle Group Chess", "Club"]);
    assert!(driver.sees("王芳") && !driver.sees("Nobody is ranked"));
    driver.press("Play game 2 of 5");
    assert_eq!(driver.session().team(Side::Second)[4].name, "Linh");
}

#[test]
#[cfg(target_os = "linux")]
fn a_name_in_another_script_is_drawn_in_a_font_of_the_system_s() {
    let (mut driver, name) = (Driver::start(&[]), "玥喆陳張さくらカナ민준");
    let is_drawn = |driver: &mut Driver| {
        let world = driver.world();
        let mut context = world.query::<&mut bevy_egui::EguiContext>().single_mut(world).unwrap();
        let font = bevy_egui::egui::FontId::proportional(15.0);
        context.get_mut().fonts_mut(|fonts| fonts.has_glyphs(&font, name))
    };
    driver.press_all(&["Battle Group Chess", "Club"]);
    assert!(!is_drawn(&mut driver));
    driver.write("Name", name);
    assert!(is_drawn(&mut driver));
}
