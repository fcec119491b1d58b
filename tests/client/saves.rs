//! What the client keeps on disk, and what it makes of files that are wrong.

use std::fs;

use crate::driver::Driver;

#[test]
fn a_game_is_continued_after_a_restart() {
    let mut driver = Driver::start(&["--game", "taofang"]);
    driver.play("a1 e9 i1");
    let mut driver = Driver::start_in(driver.quit(), &[]);
    driver.press("Continue · 3 moves played");
    driver.play("c3");
    assert_eq!(driver.actions(), "a1 e9 i1 c3");
    assert_eq!(fs::read_dir(driver.quit().path().join("games")).unwrap().count(), 1);
}

#[test]
fn faulty_files_are_named_and_left_alone() {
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
    driver.press_all(&["Aids", "Chances and threats", "Close", "Games"]);
    for text in [
        "typo.ron: “a1-z1-c1-d1-e1” names z1",
        "torn.ron: line 1",
        "from a newer Fangyuan",
        "Village game",
    ] {
        driver.expect(text);
    }
    let data = driver.quit();
    assert!(
        files
            .iter()
            .all(|(name, text)| fs::read_to_string(data.path().join(name)).unwrap() == *text)
    );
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
