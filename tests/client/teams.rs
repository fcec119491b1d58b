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
    driver.press_all(&["Battle Group Chess", "New game", "Teacher and pupil", "Play"]);
    driver.write("The move you intend", "Nf3");
    driver.key(Key::Enter);
    assert!(!driver.sees("Nf3"));
    driver.play("b1a3");
    driver.press_all(&["Share and review", "Review", "One move back"]);
    driver.expect("Intended: Nf3. Played: Na3.");

    driver.press_all(&["Games", "New game", "The computer teaches", "Play"]);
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
    driver.press_all(&["Play", "Pioneer", "Pioneer"]);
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

fn club_of(members: usize) -> Driver {
    let mut driver = Driver::start(&[]);
    driver.press_all(&["Battle Group Chess", "Club"]);
    for number in 1..=members {
        driver.write("Name", &format!("Pupil {number:02}"));
        driver.key(Key::Enter);
    }
    driver
}

fn seated(driver: &Driver) -> Vec<String> {
    let teams = Side::BOTH.into_iter().flat_map(|side| driver.session().team(side));
    teams.map(|occupant| occupant.name).filter(|name| !name.is_empty()).collect()
}

#[test]
fn removing_a_member_takes_the_pin_and_can_be_undone() {
    let mut driver = club_of(2);
    driver.write("New PIN", "42");
    driver.key(Key::Enter);
    driver.press_all(&["Lock", "Pupil 01", "Remove from the club"]);
    driver.expect("Pupil 01 is here");
    driver.tell_egui(bevy_egui::egui::Event::Text("42".into()));
    assert!(!driver.sees("Pupil 01 is here"));
    driver.press("Bring Pupil 01 back");
    driver.expect("2 HERE");
}

#[test]
fn members_who_are_away_or_removed_lose_their_seats() {
    for next in [&["Rated game", "Play"][..], &["Play game 2 of 5"]] {
        let mut driver = club_of(3);
        driver.press_all(&["Five-game match", "Play", "Resign", "Yes, resign", "Agree"]);
        driver.press("Back to the club");
        driver.press_all(&["Pupil 01 is here", "Pupil 02", "Remove from the club"]);
        driver.press_all(next);
        assert_eq!(seated(&driver), ["Pupil 03"]);
    }
}

#[test]
fn with_every_member_seated_two_can_change_places() {
    let mut driver = club_of(10);
    driver.press_all(&["Rated game", "Pupil 01#2"]);
    let widgets = driver.widgets();
    let places = widgets.iter().filter(|(name, _)| name == "Pupil 10");
    let in_list = places.map(|&(_, at)| at).rfind(|at| (200.0..640.0).contains(&at.x));
    driver.click(in_list.unwrap_or_else(|| panic!("no list among {widgets:?}")));
    driver.press("Play");
    let seated = seated(&driver);
    assert_eq!([&seated[0], &seated[9]], ["Pupil 10", "Pupil 01"]);
}

#[test]
#[cfg(target_os = "linux")]
fn the_first_word_of_an_arabic_name_is_drawn_on_the_right() {
    use bevy_egui::egui::Shape;
    use bevy_egui::{EguiFullOutput, EguiPostUpdateSet};

    let mut driver = Driver::start(&[]);
    driver.press_all(&["Battle Group Chess", "Club"]);
    driver.write("Name", "حسن عمر");
    driver.key(Key::Enter);
    // The shapes of a frame are there only until bevy_egui has made meshes of them.
    let check = |output: Single<&EguiFullOutput>, mut commands: Commands| {
        let shapes = output.0.iter().flat_map(|output| &output.shapes);
        let texts = shapes
            .filter_map(|it| if let Shape::Text(text) = &it.shape { Some(text) } else { None });
        for text in texts.filter(|text| text.galley.text() == "حسن عمر") {
            let row = &text.galley.rows[0];
            let [first, second] = ['ح', 'ع'].map(|letter| {
                let glyph = row.glyphs.iter().find(|glyph| glyph.chr == letter).unwrap();
                row.visuals.mesh.vertices[glyph.first_vertex as usize].pos.x
            });
            assert!(first > second, "{first} {second}");
            commands.write_message(AppExit::Success);
        }
    };
    let check = check.after(EguiPostUpdateSet::EndPass).before(EguiPostUpdateSet::ProcessOutput);
    driver.app.add_systems(PostUpdate, check).update();
    assert!(driver.app.should_exit().is_some(), "the name was not drawn");
}
