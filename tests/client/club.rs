//! A club evening: the class list, profiles, tournaments, and what is saved and printed.

use std::fs;

use bevy::input::keyboard::Key;
use bevy_egui::egui::Event;
use fangyuan_rules::Side;
use fangyuan_store::FileSystem::Disk;
use fangyuan_store::{DataDir, Repository, Tournaments};
use fangyuan_tournament::{Score, Tournament};

use crate::driver::Driver;

fn club_with(list: &str, count: usize) -> Driver {
    let mut driver = Driver::start(&[]);
    driver.press_all(&["Seven-Square", "Club", "Add a class list…"]);
    driver.tell_egui(Event::Paste(list.into()));
    driver.press(&format!("Add {count} players"));
    driver
}

fn pupils(count: usize) -> Driver {
    club_with(&(1..=count).map(|number| format!("Pupil {number:02}\n")).collect::<String>(), count)
}

/// Quits, and returns the latest tournament as it is on disk, and the program started again.
fn restart(driver: Driver) -> (Tournament, Driver) {
    let data = driver.quit();
    let stored =
        Repository::<Tournaments>::open(&DataDir::new(Disk, Some(data.path().into())).unwrap());
    (stored.value().logs.values().last().unwrap().tournament(), Driver::start_in(data, &[]))
}

fn save_as(driver: &mut Driver, name: &str) -> Vec<u8> {
    let path = driver.data().join(name);
    driver.rewrite("The file’s path", path.to_str().unwrap());
    driver.press("Save");
    fs::read(path).unwrap()
}

#[test]
fn an_evening_goes_from_a_pasted_list_to_the_podium() {
    let mut driver = pupils(13);
    driver.press_all(&["New tournament", "Start"]);
    for round in 1..=4 {
        driver.press(&format!("Pair round {round}"));
        let boards = if round == 1 { 6 } else { 7 };
        (1..=boards).for_each(|board| driver.press(&format!("1–0#{board}")));
        if round == 1 {
            driver.expect("has no opponent this round");
            driver.write("A late arrival’s name", "=SUM(A1)");
            driver.key(Key::Enter);
        }
    }
    driver.press_all(&["The round before", "0–1#2", "Export…"]);
    let sheet = String::from_utf8(save_as(&mut driver, "standings.csv")).unwrap();
    assert!(
        sheet.lines().count() == 15 && sheet.contains(",'=SUM(A1),") && !sheet.contains(",=SUM")
    );
    driver.press_all(&["Export…", "Report (TRF)"]);
    let report = String::from_utf8(save_as(&mut driver, "report.trf")).unwrap();
    driver.press("Show the podium");
    driver.expect("points");

    let (tournament, mut driver) = restart(driver);
    assert!(tournament.is_over() && tournament.entrants.len() == 14);
    assert_eq!(tournament.rounds[2].boards[1].score, Some(Score::Win(Side::Second)));
    assert_eq!(Tournament::from_trf(&report).unwrap().0.standings(), tournament.standings());
    driver.press_all(&["Seven-Square", "Club"]);
    let winner = tournament.standings()[0];
    let wins = winner.tie_breaks[2].value() as u32;
    driver.expect(&format!("+{wins} =0 −{}", 4 - winner.points.value() as u32));
}

#[test]
fn a_pairing_that_is_played_here_enters_its_result_and_is_exported_with_its_moves() {
    let mut driver = pupils(2);
    driver.press_all(&["New tournament", "Start", "Pair round 1", "Play here"]);
    driver.play("d4");
    driver.press_all(&["Resign", "Yes, resign"]);
    driver.expect("Pupil 01 wins");
    driver.expect("Pupil 01 1216 (+16) · Pupil 02 1184 (−16)");
    driver.press_all(&["Back to the tournament", "Export…", "Games (PGN)"]);
    let games = String::from_utf8(save_as(&mut driver, "games.pgn")).unwrap();
    assert!(
        ["\"Pupil 02\"", "[Round \"1.1\"]", "d4", "1-0"].iter().all(|part| games.contains(part)),
        "{games}"
    );

    // As if the program had been killed between saving the game and saving the tournament.
    let data = driver.quit();
    let file = data.path().join("club/tournaments.ron");
    let text = fs::read_to_string(&file).unwrap();
    let (start, end) = (text.find("Report(").unwrap(), text.rfind(']').unwrap());
    fs::write(&file, [&text[..start], &text[end..]].concat()).unwrap();
    let mut driver = Driver::start_in(data, &[]);
    driver.press("Club");
    assert!(restart(driver).0.is_over());
}

#[test]
fn the_pin_guards_a_result_and_a_deleted_tournament_comes_back() {
    let mut driver = pupils(4);
    driver.write("New PIN", "42");
    driver.press_all(&["Set", "New tournament", "Start", "Pair round 1", "Lock", "1–0", "Cancel"]);
    driver.expect("2 results to come");
    driver.press("1–0");
    driver.tell_egui(Event::Text("42".into()));
    driver.expect("1 result to come");
    driver.press_all(&["Delete the tournament", "Bring Seven-Square tournament back"]);
    let (tournament, _) = restart(driver);
    assert!(!tournament.is_deleted && tournament.rounds[0].open_boards() == 1);
}

#[test]
fn teams_are_dealt_and_take_their_seats() {
    let mut driver = pupils(6);
    driver.press_all(&["Teams…", "Deal the teams", "Close", "Games", "Battle Group Chess", "Club"]);
    driver.press_all(&["New tournament"]);
    let in_dialog =
        driver.widgets().into_iter().filter(|(name, _)| name == "Teams").map(|(_, at)| at);
    driver.click({ in_dialog }.next_back().unwrap());
    driver.press_all(&["Start", "Pair round 1", "Play here"]);
    let names: Vec<_> = driver.session().team(Side::First).into_iter().map(|it| it.name).collect();
    assert_eq!(names, ["Pupil 01", "Pupil 04", "Pupil 05"]);
}

#[test]
fn a_member_has_a_profile_of_their_own_which_follows_their_name() {
    let mut driver = Driver::start(&["--game", "shape"]);
    driver.play("d4");
    driver.press("Games");
    assert!(driver.sees("Continue") && !driver.sees("Who is playing?"));
    driver.press_all(&["Club", "Add a class list…"]);
    driver.tell_egui(Event::Paste("No,Name\n1,An\n2,\n3,Bo".into()));
    driver.expect("row 3: it has no name");
    driver.press_all(&["Add 2 players", "Games", "Who is playing?", "An"]);
    assert!(!driver.sees("Continue"));
    driver.press_all(&["Shape Chess", "New game", "Play"]);
    driver.play("e5");
    driver.press_all(&["Games", "Club", "An"]);
    driver.rewrite("Their name", "安");
    driver.press_all(&["Rename", "Class"]);
    driver.expect("安: medals 0, puzzles 0, games 1");

    let mut driver = Driver::start_in(driver.quit(), &[]);
    let resume = |driver: &mut Driver| {
        driver.key(Key::Enter);
        driver.actions()
    };
    assert_eq!(resume(&mut driver), "d4");
    driver.press_all(&["Games", "Who is playing?", "安"]);
    assert!(resume(&mut driver).starts_with("e5"));
}

#[test]
fn the_window_prints_a_pack() {
    let mut driver = Driver::start(&[]);
    driver.press_all(&["Club", "Print…", "Letter"]);
    assert!(save_as(&mut driver, "lesson.pdf").starts_with(b"%PDF"));
}
