//! What the client keeps on disk, and what it makes of files that are wrong.

use std::fs;

use bevy::prelude::*;
use bevy::render::error_handler::{ErrorType, RenderError, RenderErrorHandler};
use bevy::window::WindowCloseRequested;
use fangyuan_store::{DataDir, FileSystem};

use tempfile::TempDir;

use crate::driver::{Driver, actions};

#[test]
fn a_game_is_continued_after_a_restart() {
    let mut driver = Driver::start(&["--game", "taofang"]);
    driver.play("a1 e9 i1");
    let mut driver = Driver::start_in(driver.quit(), &[]);
    driver.press("Continue · 2 moves");
    driver.play("c3");
    assert_eq!(driver.actions(), "a1 e9 i1 c3");
    assert_eq!(fs::read_dir(driver.quit().path().join("games")).unwrap().count(), 1);
}

#[test]
fn faulty_files_are_named_and_never_overwritten() {
    let data = tempfile::tempdir().unwrap();
    let example = include_str!("../../assets/variants/five-square.ron");
    let files = [
        (
            "variants/mine.ron",
            example.replace("five-square", "mine").replace("Five-Square", "Village game"),
        ),
        ("variants/typo.ron", example.replace("five-square", "typo").replace("a1-b1", "a1-z1")),
        ("games/torn.ron", "(format: 1, game".to_owned()),
        ("settings.ron", "(format: 99)".to_owned()),
    ];
    for (name, text) in &files {
        fs::create_dir_all(data.path().join(name).parent().unwrap()).unwrap();
        fs::write(data.path().join(name), text).unwrap();
    }
    let mut driver = Driver::start_in(data, &["--game", "mine", "--first", "1"]);
    assert_eq!(driver.session().played().len(), 1);
    driver.expect("from a newer Fangyuan");
    driver.press_all(&["Dismiss", "Aids", "Chances and threats", "Close", "Games"]);
    for text in ["typo.ron: “a1-z1-c1-d1-e1” names z1", "damaged/torn.ron: line 1", "Village game"]
    {
        driver.expect(text);
    }
    let data = driver.quit();
    assert!(files.iter().all(|(name, text)| {
        fs::read_to_string(data.path().join(name.replace("games", "damaged"))).unwrap() == *text
    }));
}

#[test]
fn play_goes_on_when_saving_fails() {
    let mut driver = Driver::start(&["--game", "shape"]);
    fs::write(driver.data().join("games"), "in the way").unwrap();
    driver.play("a1 b2");
    while !driver.sees("Saving has failed") {
        driver.app.update();
    }
    assert_eq!(driver.actions(), "a1 b2");
}

#[test]
fn an_aid_is_remembered() {
    let mut driver = Driver::start(&["--game", "torus"]);
    driver.press_all(&["Aids", "Attacked men", "Close"]);
    assert!(Driver::start_in(driver.quit(), &["--game", "torus"]).has_mark("Attacked", "a2"));
}

#[test]
fn a_second_copy_opens_a_game_that_is_in_use_as_a_copy() {
    let mut first = Driver::start(&["--game", "shape"]);
    first.play("a1 b2");
    let dir = DataDir::new(FileSystem::Disk, Some(first.data().into())).unwrap();
    first.until(|_| {
        dir.games()
            .first()
            .is_some_and(|path| fangyuan_store::read_game(path).unwrap().played().len() == 2)
    });
    let path = dir.games().remove(0);
    let mut second = Driver::start_in(
        TempDir::new().unwrap(),
        &[path.to_str().unwrap(), "--data-dir", first.data().to_str().unwrap()],
    );
    second.expect("this is a copy");
    second.play("g7");
    first.play("d4");
    drop(second);
    let _data = first.quit();
    let mut games: Vec<_> =
        dir.games().iter().map(|path| actions(&fangyuan_store::read_game(path).unwrap())).collect();
    games.sort();
    assert_eq!(games, ["a1 b2 d4", "a1 b2 g7"]);
}

#[test]
fn a_lost_graphics_device_saves_the_game_and_ends_the_program() {
    let mut driver = Driver::start(&["--game", "shape"]);
    driver.play("a1");
    let error =
        RenderError { ty: ErrorType::DeviceLost, description: "unplugged".into(), source: None };
    let handle = driver.world().resource::<RenderErrorHandler>().0;
    handle(&error, driver.world(), &mut World::new());
    let saved = DataDir::new(FileSystem::Disk, Some(driver.data().into())).unwrap().games();
    assert_eq!(actions(&fangyuan_store::read_game(&saved[0]).unwrap()), "a1");
    assert_eq!(driver.app.should_exit(), Some(AppExit::error()));
}

#[test]
fn settings_and_a_booth_s_file_are_read_as_people_type_them() {
    let data = tempfile::tempdir().unwrap();
    fs::write(
        data.path().join("settings.ron"),
        "(format: 1, language: \"english\", scoring_aid: yes, colour: 1)",
    )
    .unwrap();
    let mut driver = Driver::start_in(data, &["--game", "shape"]);
    driver.expect("colour");

    let data = driver.quit();
    let file = data.path().join("booth.ron");
    fs::write(&file, "format: 1, text: \"Find us\", language: \"chinese\", pin: 2468").unwrap();
    let mut driver = Driver::start_in(data, &["--kiosk", file.to_str().unwrap()]);
    driver.app.update();
    assert!(
        driver.sees("棋盘就成了圆环") && driver.sees("Find us") && !driver.sees("becomes a ring")
    );
}

fn close_window(driver: &mut Driver) {
    let window = driver.window();
    driver.report(WindowCloseRequested { window });
    (0..4).for_each(|_| driver.app.update());
}

#[test]
fn a_game_that_cannot_be_saved_is_marked_and_is_offered_another_place_before_quitting() {
    let (mut driver, stick) = (Driver::start(&["--game", "shape"]), TempDir::new().unwrap());
    fs::write(driver.data().join("games"), "in the way").unwrap();
    driver.play("a1 b2");
    driver.press_all(&["Games", "Library"]);
    driver.expect("Not saved");
    close_window(&mut driver);
    driver.press("Cancel");
    close_window(&mut driver);
    driver.rewrite("Another folder", stick.path().join("nowhere").to_str().unwrap());
    driver.press("Save there and quit");
    driver.expect("nowhere");
    assert_eq!(driver.app.should_exit(), None);

    driver.rewrite("Another folder", stick.path().to_str().unwrap());
    let save = driver.place_of("Save there and quit");
    driver.tap(save);
    assert_eq!(driver.app.should_exit(), Some(AppExit::Success));
    let file = fs::read_dir(stick.path()).unwrap().next().unwrap().unwrap().path();
    assert_eq!(actions(&fangyuan_store::read_game(&file).unwrap()), "a1 b2");
}
