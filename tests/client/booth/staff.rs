//! Setting a booth up, and looking after it.

use std::fs;

use bevy::prelude::*;

use super::{LOGO, asleep, made_pin, open_staff_dialog, run_until_seen, woken};
use crate::driver::Driver;

fn at_the_form(data: tempfile::TempDir) -> Driver {
    let mut driver = Driver::start_in(data, &[]);
    driver.press("Set up a booth…");
    driver
}

#[test]
fn a_booth_is_set_up_previewed_and_started_without_typing_its_file() {
    let mut driver = at_the_form(tempfile::tempdir().unwrap());
    let (text, logo) = (r#"Say "hi" \ ), pin: {x}"#, driver.data().join("logo.png"));
    fs::write(&logo, LOGO).unwrap();
    driver.press_all(&["Spacious Torus Chess", "Xinjiang", "5", "2:00"]);
    for (field, text) in [
        ("Text in English", text),
        ("Address to show", "Hall B"),
        ("Link for the QR code", "https://example.org"),
        ("Logo, a PNG file", logo.to_str().unwrap()),
    ] {
        // The first letter brings the preview up or takes it away, which must not move the focus.
        driver.write(field, &text[..1]);
        driver.tell_egui(bevy_egui::egui::Event::Text(text[1..].into()));
    }
    let preview = driver.place_of("Preview");
    driver.tap(preview);
    run_until_seen(&mut driver, "Touch to play");
    ["Shape Chess", text, "Hall B", "QR code", "Logo"]
        .into_iter()
        .for_each(|text| driver.expect(text));
    driver.press("End the preview");
    driver.press("Start the booth");
    driver.expect("Choose a PIN for the staff");
    driver.write("The staff’s PIN", "70");
    let start = driver.place_of("Start the booth");
    driver.tap(start);
    assert_eq!(driver.app.should_exit(), Some(AppExit::Success));

    let plan = fs::read_to_string(driver.data().join("booth/booth.ron")).unwrap();
    let mut booth = asleep(&plan, &[]);
    [text, "Hall B", "QR code", "Logo"].into_iter().for_each(|text| booth.expect(text));
    booth.click(Vec2::new(900.0, 200.0));
    assert!(!booth.sees("Xinjiang") && !booth.sees("Tour the torus"));
    booth.press("Short game, alone");
    booth.expect("Bamboo");
    booth.expect("1:5");
    at_the_form(driver.quit()).expect("Hall B");
}

#[test]
fn the_form_names_what_keeps_a_booth_from_starting_and_keeps_a_file_that_it_cannot_read() {
    let data = tempfile::tempdir().unwrap();
    let folder = data.path().join("booth");
    fs::create_dir(&folder).unwrap();
    fs::write(folder.join("booth.ron"), "(format: 1, colour: 1)").unwrap();
    fs::write(folder.join("cut.png"), &LOGO[..40]).unwrap();
    fs::write(folder.join("huge.png"), [&LOGO[..16], &[0, 1, 0, 0], &LOGO[20..]].concat()).unwrap();
    let mut driver = at_the_form(data);
    driver.expect("colour");
    for (logo, cause) in
        [("cut.png", "is damaged"), ("huge.png", "4096 pixels"), ("none.png", "none.png: ")]
    {
        driver.rewrite("Logo, a PNG file", logo);
        driver.press_all(&["Start the booth", "Save for later"]);
        driver.expect(cause);
        assert!(!folder.join("booth.old.ron").exists());
    }
    driver.rewrite("Logo, a PNG file", " ");
    driver.press("Save for later");
    assert_eq!(fs::read_to_string(folder.join("booth.old.ron")).unwrap(), "(format: 1, colour: 1)");
    assert!(fs::read_to_string(folder.join("booth.ron")).unwrap().contains("\"torus\""));
}

#[test]
fn the_staff_read_the_counts_in_their_own_language() {
    let mut driver =
        woken(r#"(format: 1, games: ["shape", "taofang"], language: English, pin: "7")"#);
    driver.press_all(&["Taofang", "With a friend", "Games", "With a friend", "Games", "简体中文"]);
    open_staff_dialog(&mut driver);
    driver.press("7");
    driver.expect("Visits: 1 · Begun: 2 · Finished: 0");
    let cell = driver.place_of("2 / 0");
    assert_eq!(cell.x, driver.place_of("Two players").x);
    assert!(driver.widgets().iter().any(|(name, at)| name == "Taofang" && at.y == cell.y));
    assert!(driver.widgets().iter().all(|(name, _)| name != "Close"));
    driver.press("Back to the visitors");
    driver.expect("和朋友下");
}

#[test]
fn a_booth_without_a_pin_makes_one_and_the_staff_who_use_it_are_no_visit() {
    let mut driver = asleep("(format: 1)", &[]);
    open_staff_dialog(&mut driver);
    driver.expect("PIN");
    assert!(!driver.sees("Close the booth"));

    let log = fs::read_to_string(driver.data().join("booth/log.txt")).unwrap();
    for digit in made_pin(&log).chars() {
        let key = driver.place_of(&digit.to_string());
        driver.tap(key);
    }
    run_until_seen(&mut driver, "Visits: 0");
}
