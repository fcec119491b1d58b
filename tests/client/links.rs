//! Links that are pasted on a desktop. `web/tests` follows and copies them in a browser.

use fangyuan::probe;
use fangyuan_rules::GameKind;
use fangyuan_store::{DataDir, FileSystem, GameId, Link};

use crate::driver::Driver;

const SITE: &str = "https://example.org/fangyuan/";

fn link_to(driver: &Driver) -> String {
    let (dir, session) =
        (DataDir::new(FileSystem::Disk, Some(driver.data().into())).unwrap(), driver.session());
    let file = std::iter::repeat_with(|| dir.games().pop()).flatten().next().unwrap();
    Link::Record(Box::new(session.as_played()), GameId::of_file(&file)).url(SITE).unwrap()
}

fn assert_one_game_in_the_library(driver: &mut Driver) {
    driver.press_all(&["Games", "Library"]);
    driver.expect("1 of 1 game");
    driver.press("Games");
}

#[test]
fn two_people_play_by_sending_a_link_back_and_forth() {
    let (mut here, mut there) = (Driver::start(&["--game", "shape"]), Driver::start(&[]));
    here.play("d4");
    there.open_text(&link_to(&here));
    there.play("e5");
    here.press("Games");
    here.open_text(&format!("Your move ({}).", link_to(&there)));
    here.play("f6");
    assert_eq!(here.actions(), "d4 e5 f6");
    there.open_text(&link_to(&here));
    assert_eq!(there.actions(), "d4 e5 f6");
    [here, there].iter_mut().for_each(assert_one_game_in_the_library);
}

#[test]
fn an_older_link_never_moves_a_game_back_and_another_line_is_asked_about() {
    let (mut here, mut there) = (Driver::start(&["--game", "shape"]), Driver::start(&[]));
    here.play("d4");
    let oldest = link_to(&here);
    here.play("e5 f6");
    there.open_text(&link_to(&here));
    there.open_text(&oldest);
    there.expect("from earlier in this game");
    let mut there = Driver::start_in(there.quit(), &[]);
    there.press("Continue · 2 moves");
    assert_eq!(there.actions(), "d4 e5 f6");

    here.press("Undo");
    here.play("a1");
    for (answer, actions) in [("Keep my game", "d4 e5 f6"), ("Follow the link", "d4 e5 a1")] {
        there.open_text(&link_to(&here));
        there.press(answer);
        assert_eq!((there.actions().as_str(), there.session().record().len()), (actions, 4));
    }
    assert_one_game_in_the_library(&mut there);
}

#[test]
fn a_rematch_with_the_same_opening_is_another_game() {
    let mut there = Driver::start(&[]);
    for actions in ["d4 e5", "d4"] {
        let mut here = Driver::start(&["--game", "shape"]);
        here.play(actions);
        there.open_text(&link_to(&here));
        assert_eq!(there.actions(), actions);
    }
}

#[test]
fn a_link_opens_a_lesson_a_puzzle_a_step_of_the_tour_or_a_new_game() {
    let puzzle = fangyuan_learn::puzzles(&GameKind::Geometric).remove(7);
    let start = fangyuan_learn::Attempt::new(puzzle.clone()).setup();
    let mut driver = Driver::start(&[]);
    driver.open_text(&Link::Course(puzzle.id).url(SITE).unwrap());
    assert_eq!(Some(driver.session().setup()), start.as_ref());
    driver.press("Games");
    driver.open_text(&format!("{SITE}#lesson=xinjiang"));
    assert_eq!(driver.session().setup().kind.id(), "xinjiang");
    driver.press("Games");
    driver.open_text(&format!("{SITE}#tour=bishop"));
    assert_eq!(probe::screen(driver.world()), "Explore");
    driver.expect("3 of 16");
    driver.press("Games");
    driver.open_text(&format!("{SITE}#game=taofang"));
    driver.press("Play");
    assert_eq!(driver.session().setup().kind.id(), "taofang");
}

#[test]
fn a_bad_link_and_a_missing_address_each_get_a_sentence() {
    let mut driver = Driver::start(&["--game", "shape"]);
    driver.play("d4");
    let link = link_to(&driver);
    driver.press_all(&["Share and review", "Copy a link"]);
    driver.expect("A link needs the game’s web address");
    driver.press("Games");
    driver.open_text(&link[..link.len() - 20]);
    driver.expect("This link is damaged");
    driver.open_text(&format!("{SITE}#tour=nowhere"));
    driver.expect("This link names nothing");
}
