//! The library, exchange, review and the editor.

use std::fs;

use bevy::input::keyboard::Key;
use bevy::prelude::*;
use bevy_egui::egui::Event;
use fangyuan::probe;

use crate::driver::{Driver, point};

const FOOLISH: &str = "[White \"Linh\"]\n1. e4 e5 2. Qh5 Nc6 3. Bc4 Nf6 4. Qxf7# 1-0\n";

fn drop_file(driver: &mut Driver, text: &str) {
    let (path_buf, window) = (driver.data().join("dropped.pgn"), driver.window());
    fs::write(&path_buf, text).unwrap();
    driver.world().write_message(FileDragAndDrop::DroppedFile { window, path_buf });
    driver.settle();
}

#[test]
fn many_games_go_to_the_library_which_filters_renames_and_deletes() {
    let mut driver = Driver::start(&[]);
    drop_file(&mut driver, &format!("{FOOLISH}1. e5 *\n1. d4 *"));
    driver.expect("2 games were added to the library, and 1 skipped.");
    driver.expect("dropped.pgn: line 3: move 1, e5");
    driver.write("Search by game, name, date or result", "linh");
    driver.expect("1 of 2 games");
    driver.press("Rename");
    driver.tell_egui(Event::Text("../\"Fool\"".into()));
    driver.key(Key::Enter);
    driver.press("Delete");
    driver.expect("0 of 1 game");
    driver.press_all(&["Undo the deletion", "../\"Fool\" · Chess"]);
    assert_eq!(
        (&*driver.session().details().title, driver.session().played().len()),
        ("../\"Fool\"", 7)
    );
}

#[test]
fn a_double_click_on_the_bin_deletes_one_game_and_only_a_yes_empties_the_bin() {
    let mut driver = Driver::start(&[]);
    drop_file(&mut driver, &"1. d4 *\n".repeat(3));
    let (bin, deleted) = (driver.place_of("Delete"), driver.data().join("deleted"));
    (0..2).for_each(|_| driver.click(bin));
    driver.expect("2 of 2 games");
    driver.press_all(&["Bin", "Empty the bin…", "Cancel"]);
    assert_eq!(fs::read_dir(&deleted).unwrap().count(), 1);
    driver.press_all(&["Empty the bin…", "Yes, empty it"]);
    assert!(fs::read_dir(&deleted).unwrap().count() == 0 && !driver.sees("Undo the deletion"));
}

#[test]
fn a_title_outlasts_a_click_elsewhere_and_a_search_needs_no_accents() {
    let mut driver = Driver::start(&[]);
    drop_file(&mut driver, &format!("{}1. d4 *", FOOLISH.replace("Linh", "Polgár")));
    driver.write("Search by game, name, date or result", "polgar");
    driver.expect("1 of 2 games");
    driver.expect("4 moves");
    driver.press("Rename");
    driver.tell_egui(Event::Text("Cup".into()));
    driver.press_all(&["Games", "Library", "Rename"]);
    driver.tell_egui(Event::Text(" final".into()));
    driver.key(Key::Escape);
    driver.press("Cup · Chess");
    assert_eq!(driver.session().details().title, "Cup");
}

#[test]
fn a_review_finds_the_blunder_and_a_retry_becomes_a_variation() {
    let mut driver = Driver::start(&[]);
    driver.open_text(FOOLISH);
    driver.key(Key::ArrowLeft);
    driver.expect("Nf6 is a blunder");
    assert!(driver.has_mark("Threat", "f7"));
    driver.key(Key::ArrowLeft);
    assert!(probe::marks(driver.world()).iter().any(|mark| mark.starts_with("Arrow")));
    driver.key(Key::ArrowRight);
    driver.press("Retry");
    assert!(!probe::marks(driver.world()).iter().any(|mark| mark.starts_with("Arrow")));
    driver.play("g7g6");
    driver.expect("g6: well found");
    driver.write("A comment on this position", "Holds");
    driver.press_all(&["Share and review", "Export…"]);
    let file = driver.data().join("out.pgn");
    driver.rewrite("The file’s path", &file.display().to_string());
    driver.press("Save");
    assert!(fs::read_to_string(file).unwrap().contains("Nf6 ( 3... g6 {Holds} ) 4. Qxf7# 1-0"));
}

#[test]
fn playing_on_from_a_review_leaves_the_old_game_its_result() {
    let mut driver = Driver::start(&["--game", "taofang"]);
    driver.play("a1 e9");
    driver.press_all(&["Resign", "Yes, resign", "Review", "a1", "Play on from here"]);
    driver.play("i1");
    driver.press_all(&["Games", "Library"]);
    driver.expect("2 of 2 games");
    driver.expect("White wins");
}

#[test]
fn the_editor_says_what_is_wrong_and_then_plays() {
    let mut driver = Driver::start(&[]);
    driver.press_all(&["Battle Group Chess", "Set up a position", "Clear all", "White king"]);
    driver.touch(point("e1"));
    driver.expect("gives Black 0 kings");
    driver.press("Black king");
    driver.touch(point("e8"));
    driver.expect("over already");
    driver.press("White rook");
    driver.touch(point("h1"));
    // The advice stands where a warning would.
    driver.expect("Choose a piece");
    driver.press_all(&["White may castle short", "Analyse"]);
    driver.play("e1g1");
    assert_eq!(driver.session().game().position(), "4k3/8/8/8/8/8/8/5RK1 b - - 1 1");

    driver.open_text("1xx/x1x/oo1/o1o x move 0 0 0 0");
    driver.press_all(&[
        "Share and review",
        "Set up a position",
        "White#1",
        "Play from here",
        "Someone beside you",
        "Play",
    ]);
    assert_eq!(driver.session().game().position(), "1xx/x1x/oo1/o1o o move 0 0 0 0");
}

#[test]
fn an_encoding_is_named_can_be_chosen_and_its_source_is_never_replaced() {
    let mut driver = Driver::start(&[]);
    let (file, bytes) = (
        driver.data().join("club night.pgn"),
        include_bytes!("../../crates/store/tests/samples/collections/gbk.pgn"),
    );
    fs::write(&file, bytes).unwrap();
    driver.open_text(&format!("file://{}", file.display()).replace(' ', "%20"));
    driver.expect("was read as GBK");
    assert_eq!(driver.session().details().names.first, "红队");

    driver.press_all(&["Dismiss", "Share and review", "Export…"]);
    driver.rewrite("The file’s path", &file.display().to_string());
    driver.press("Replace that file");
    driver.expect("was left as it is");
    assert_eq!(fs::read(&file).unwrap(), bytes);

    driver.letter("o");
    let reading = driver.widgets().into_iter().find(|(words, _)| words.contains("ºì¶Ó"));
    driver.click(reading.unwrap().1);
    assert_eq!(driver.session().details().names.first, "ºì¶Ó");
    let driver = Driver::start(&[file.to_str().unwrap(), "--encoding", "latin1"]);
    assert_eq!(driver.session().details().names.first, "ºì¶Ó");
}

#[test]
fn another_language_s_letters_are_named_whether_a_file_is_dropped_or_given_at_the_start() {
    let mut driver = Driver::start(&[]);
    drop_file(&mut driver, "1. e4 e5 2. Cf3 Cc6 3. Fb5 a6 *");
    driver.expect("French piece letters");
    let mut second = Driver::start(&[driver.data().join("dropped.pgn").to_str().unwrap()]);
    second.expect("French piece letters");
    assert_eq!(second.session().played().len(), 6);
}

#[test]
fn a_large_import_leaves_the_player_s_own_game_to_continue() {
    let mut driver = Driver::start(&["--game", "taofang"]);
    driver.play("a1");
    drop_file(&mut driver, &"1. d4 *\n".repeat(40));
    driver.expect("40 games were added");
    Driver::start_in(driver.quit(), &[]).expect("Continue · 1 move");
}

#[test]
fn a_huge_comment_is_shown_and_edited_a_page_at_a_time() {
    let mut driver = Driver::start(&[]);
    let comment: String = (0..100_000).map(|number| format!("word{number} ")).collect();
    drop_file(&mut driver, &format!("[White \"{comment}\"]\n1. e4 {{{comment}}} *"));
    let laid_out =
        |driver: &mut Driver| driver.widgets().iter().map(|(text, _)| text.len()).sum::<usize>();
    assert!(driver.sees("word0 ") && laid_out(&mut driver) < 20_000);

    driver.press("Later in the comment");
    let field = driver.place_of("Earlier in the comment") - Vec2::X * 150.0;
    driver.click(field);
    driver.tell_egui(Event::Text("NEW".into()));
    assert!(driver.sees("NEW") && laid_out(&mut driver) < 20_000);
    let saved = &driver.session().record().note(driver.session().here()).comment;
    assert!(saved.find("NEW").unwrap() >= 4_000 && saved.replace("NEW", "") == comment.trim());
}

#[test]
fn selected_games_are_exported_under_names_of_their_own_and_come_back_from_the_bin() {
    let mut driver = Driver::start(&[]);
    drop_file(&mut driver, &FOOLISH.repeat(3));
    driver.press_all(&["Dismiss", "Select", "Select all", "Export…", "GIF animation"]);
    let folder = driver.data().join("pictures");
    driver.rewrite("The file’s path", &folder.display().to_string());
    driver.press("Save");
    let files: Vec<_> = fs::read_dir(folder).unwrap().map(|it| it.unwrap().path()).collect();
    assert_eq!(files.len(), 3);
    assert!(files.iter().all(|file| fs::read(file).unwrap().starts_with(b"GIF89a")));

    driver.press("Delete these");
    driver.expect("3 games are now in the bin.");
    driver.press_all(&["Bin", "Restore", "Back to the library"]);
    driver.expect("1 of 1 game");
}

#[test]
fn imported_games_are_told_from_one_s_own_and_an_import_is_taken_back() {
    let mut driver = Driver::start(&["--game", "taofang"]);
    driver.play("a1");
    drop_file(&mut driver, &FOOLISH.repeat(2));
    driver.expect("from dropped");
    driver.press("Mine");
    driver.expect("1 of 3 games");
    driver.press_all(&["Imported", "Take back this whole import", "Everyone’s"]);
    driver.expect("1 of 1 game");
}

#[test]
fn a_path_is_typed_letter_by_letter_whatever_its_ending_is_meanwhile() {
    let mut driver = Driver::start(&["--game", "taofang"]);
    driver.play("a1");
    driver.press_all(&["Share and review", "Export…", "GIF animation"]);
    let file = driver.data().join("out.gif");
    driver.rewrite("The file’s path", "/");
    for letter in file.display().to_string().chars().skip(1) {
        driver.tell_egui(Event::Text(letter.into()));
    }
    driver.press("Save");
    assert!(fs::read(file).unwrap().starts_with(b"GIF89a"));
}
