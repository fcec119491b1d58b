//! Long runs. `FANGYUAN_INPUTS` and `FANGYUAN_GAMES` make them longer than they are in CI.

use std::collections::BTreeSet;

use bevy::input::keyboard::Key;
use bevy::prelude::*;
use fangyuan::probe;
use fangyuan_content::Texts;
use fangyuan_rules::GameKind;
use rand::prelude::*;

use crate::booth;
use crate::driver::Driver;

/// These would reach outside the test's folder, take minutes, or put the screens into another language.
const SHUNNED: [&str; 9] = [
    "Close the booth",
    "Set up…",
    "Solve Taofang",
    "Browse…",
    "Export…",
    "Paste from the clipboard",
    "简体中文",
    "Size of text and buttons",
    "New PIN",
];
const INPUTS_A_ROUND: usize = 250;
const INPUTS_A_VISIT: usize = 50;
/// What a booth shows over, or in place of part of, its screens.
const PROMPTS: [&str; 3] = ["Are you still there?", "Back to the visitors", "Your initials?"];
/// The steps of the tour that write on the board.
const TOUR: [&str; 6] = ["bishop", "rook", "mate", "winding", "thread", "reach"];
const INPUTS_BETWEEN_CHECKS: usize = 25;
/// Set in the process that measures memory.
const ALONE: &str = "FANGYUAN_ALONE";

fn amount(name: &str, usual: usize) -> usize {
    std::env::var(name).map_or(usual, |text| text.parse().unwrap())
}

fn random_input(driver: &mut Driver, rng: &mut StdRng) {
    let size = driver.size();
    let mut place = || Vec2::new(rng.random_range(0.0..size.x), rng.random_range(0.0..size.y));
    let (anywhere, elsewhere) = (place(), place());
    let widgets = driver.widgets();
    let is_shunned = |at: Vec2| {
        widgets.iter().any(|(name, middle)| {
            SHUNNED.contains(&&**name) && (*middle - at).abs().cmplt(Vec2::new(200.0, 24.0)).all()
        })
    };
    let places = match rng.random_range(0..100) {
        0..25 => widgets.choose(rng).map(|(_, at)| vec![*at]).unwrap_or_default(),
        25..35 => vec![anywhere],
        35..40 => vec![anywhere, elsewhere],
        40..48 => {
            let keys = [
                Key::ArrowLeft,
                Key::ArrowRight,
                Key::ArrowUp,
                Key::ArrowDown,
                Key::Escape,
                Key::Escape,
                Key::Home,
                Key::F1,
                Key::F8,
            ];
            return driver.strike(keys.choose(rng).unwrap().clone());
        }
        48..55 => {
            return driver.strike(Key::Character(
                "zyhpfxtmgvr/abi?n12345".chars().choose(rng).unwrap().to_string().into(),
            ));
        }
        // Chance alone would hardly ever make a legal move.
        _ => {
            let action = probe::session(driver.world())
                .and_then(|session| session.game().legal().choose(rng).copied());
            for point in
                action.into_iter().flat_map(|action| [action.origin(), action.target()]).flatten()
            {
                let at = probe::place_on_diagram(driver.world(), point)
                    .or_else(|| probe::place_on_stage(driver.world(), point));
                at.into_iter().filter(|&at| !is_shunned(at)).for_each(|at| driver.tap(at));
            }
            Vec::new()
        }
    };
    if !places.is_empty() && !places.iter().any(|&at| is_shunned(at)) {
        driver.drag(&places);
    }
    driver.clicks.clear();
}

/// There is no dead end if the home screen can be reached.
fn go_home(driver: &mut Driver) {
    for _ in 0..8 {
        driver.strike(Key::Escape);
        (0..3).for_each(|_| driver.app.update());
        let is_home = probe::screen(driver.world()) == "Home";
        let way = ["Dismiss", "Adjourn, and go to the club", "Organiser", "Games", "Journey"]
            .into_iter()
            .chain(["Library", "Club", "Tournament"].into_iter().filter(|_| !is_home))
            .find(|&name| driver.widgets().iter().any(|(other, _)| other == name));
        if way.is_none() && is_home && !driver.sees("Close") && !driver.sees("Cancel") {
            return;
        }
        for name in way.into_iter().chain(["Adjourn, and go to the club"]) {
            if driver.widgets().iter().any(|(other, _)| other == name) {
                let at = driver.place_of(name);
                driver.tap(at);
                (0..3).for_each(|_| driver.app.update());
            }
        }
    }
    panic!("there is no way home from {:#?}", driver.widgets());
}

/// Two computers, or a clock, may never let the board rest.
fn comes_to_rest_in_play(driver: &mut Driver) -> bool {
    let is_at_rest = (0..200).any(|_| {
        driver.app.update();
        probe::is_still(driver.world())
    });
    is_at_rest && probe::screen(driver.world()) == "Play"
}

#[test]
fn random_input_never_panics_strands_the_player_or_leaves_the_board_wrong() {
    let (mut driver, mut rng) =
        (Driver::start(&[]), StdRng::seed_from_u64(amount("FANGYUAN_SEED", 1) as u64));
    let (mut screens, mut games) = (BTreeSet::new(), BTreeSet::new());
    let (rounds, mut boards_checked) = (amount("FANGYUAN_INPUTS", 2_500) / INPUTS_A_ROUND, 0);
    let (kinds, ways) = (
        GameKind::built_in(),
        [
            &["New game", "Play"][..],
            &["Puzzles", "Next puzzle"],
            &["Set up a position"],
            &["Library"],
            &["New game", "Play"],
            &["Torus explorer"],
            &["Learn", "First steps"],
        ],
    );
    for round in 0..rounds {
        go_home(&mut driver);
        let words = Texts::english().game(&kinds[round % kinds.len()]);
        let card = (!driver.sees(&words.about)).then_some(&*words.title);
        let club = (round % 18 == 8).then_some(&["Club"][..]);
        for name in card.into_iter().chain(club.unwrap_or(ways[round % ways.len()]).iter().copied())
        {
            if driver.widgets().iter().any(|(other, _)| other == name) {
                let at = driver.place_of(name);
                driver.tap(at);
                (0..3).for_each(|_| driver.app.update());
            }
        }
        for input in 1..=INPUTS_A_ROUND {
            random_input(&mut driver, &mut rng);
            if input % INPUTS_BETWEEN_CHECKS == 0 && comes_to_rest_in_play(&mut driver) {
                driver.assert_entities_match_the_session();
                boards_checked += 1;
            }
            screens.insert(probe::screen(driver.world()));
            games.extend(
                probe::session(driver.world()).map(|session| session.setup().kind.id().to_owned()),
            );
        }
    }
    println!("screens {screens:?}, games {games:?}, boards checked {boards_checked}");
    assert!(screens.len() >= 6 && games.len() >= 5);
    assert!(boards_checked >= rounds, "only {boards_checked} boards were checked");
}

#[test]
fn random_input_on_a_phone_that_scrolls_turns_and_shows_its_keyboard_never_panics() {
    let sizes = [(390, 720), (375, 553), (320, 480), (390, 300), (720, 390), (768, 1024)];
    let mut rng = StdRng::seed_from_u64(amount("FANGYUAN_SEED", 1) as u64);
    let (mut driver, mut screens) = (Driver::start(&[]), BTreeSet::new());
    let kinds = GameKind::built_in();
    for round in 0..amount("FANGYUAN_INPUTS", 2_500) / INPUTS_A_VISIT {
        driver.resize(Vec2::new(1280.0, 720.0));
        go_home(&mut driver);
        let (id, step) = (kinds[round % kinds.len()].id(), TOUR[round / 3 % TOUR.len()]);
        let links = [format!("tour={step}"), format!("lesson={id}"), format!("game={id}")];
        driver.open_text(&format!("https://example.org/#{}", links[(round + round / 9) % 3]));
        tap_if_there(&mut driver, "Play");
        for input in 0..INPUTS_A_VISIT {
            screens.insert(probe::screen(driver.world()));
            let (width, height) =
                if input == 0 { sizes[0] } else { *sizes.choose(&mut rng).unwrap() };
            match rng.random_range(0..10) {
                roll if roll == 0 || input == 0 => {
                    driver.resize(UVec2::new(width, height).as_vec2())
                }
                1..=4 => {
                    let down = rng.random_range(0.0..driver.size().y);
                    driver.move_to(Vec2::new(8.0, down));
                    driver.scroll(rng.random_range(-100.0..200.0));
                }
                _ => random_input(&mut driver, &mut rng),
            }
        }
    }
    assert!(screens.contains("Explore") && screens.contains("Play"));
}

fn tap_if_there(driver: &mut Driver, name: &str) {
    if driver.widgets().iter().any(|(other, _)| other == name) {
        let at = driver.place_of(name);
        driver.tap(at);
    }
    (0..3).for_each(|_| driver.app.update());
}

/// From any of a booth's screens, in either language. It leaves the menu in English.
fn find_the_menu(driver: &mut Driver) {
    for _ in 0..8 {
        driver.strike(Key::Escape);
        (0..3).for_each(|_| driver.app.update());
        if probe::screen(driver.world()) == "Home" {
            if !driver.sees("A puzzle") {
                tap_if_there(driver, "English");
            }
            return;
        }
        ["No, thanks", "Other games", "Games", "不用了", "其他的棋", "选棋"]
            .into_iter()
            .for_each(|way| tap_if_there(driver, way));
    }
    panic!("there is no way to the menu from {:#?}", driver.widgets());
}

#[test]
fn random_input_at_a_booth_never_panics_strands_the_visitor_or_finds_a_way_out() {
    let games: Vec<_> = GameKind::built_in().iter().map(|kind| kind.id().to_owned()).collect();
    let plan = format!(
        r#"(format: 1, games: {games:?}, game_seconds: 30, idle_seconds: 20, countdown_seconds: 2,
            projector: Spare, text: "Stand 12", link: "https://example.org", pin: "7")"#
    );
    let mut driver = booth::asleep(&plan, &[]);
    let mut rng = StdRng::seed_from_u64(amount("FANGYUAN_SEED", 1) as u64);
    let (mut screens, mut prompts) = (BTreeSet::new(), BTreeSet::new());
    let ways = [
        "Short game, alone",
        "Puzzle streak",
        "With a friend",
        "Quick lesson",
        "Tour the torus",
        "A puzzle",
        "Staff",
    ];
    for round in 0..amount("FANGYUAN_INPUTS", 2_500) / INPUTS_A_VISIT / 2 {
        find_the_menu(&mut driver);
        let way = ways[round % ways.len()];
        let kind = if way == "Puzzle streak" {
            GameKind::Shape
        } else {
            GameKind::built_in()[round % 9].clone()
        };
        [&*Texts::english().game(&kind).title, way]
            .into_iter()
            .for_each(|name| tap_if_there(&mut driver, name));
        match way {
            "Staff" => {
                booth::open_staff_dialog(&mut driver);
                tap_if_there(&mut driver, "7");
            }
            // Chance alone would hardly ever earn a place on the list.
            "Puzzle streak" => {
                booth::solve_one(&mut driver);
                driver.press("Give up");
            }
            _ => {}
        }
        // The visitor then walks away, and a passer-by touches whatever has come up.
        let walks_away_at = rng.random_range(INPUTS_A_VISIT / 2..INPUTS_A_VISIT);
        for input in 0..INPUTS_A_VISIT {
            screens.insert(probe::screen(driver.world()));
            prompts.extend(PROMPTS.into_iter().filter(|prompt| driver.sees(prompt)));
            random_input(&mut driver, &mut rng);
            assert!(driver.app.should_exit().is_none() && !driver.sees("Settings"));
            if input == walks_away_at {
                (0..[30, 104, 120][round % 3]).for_each(|_| driver.app.update());
            }
        }
    }
    assert_eq!(Vec::from_iter(screens), ["Attract", "Explore", "Farewell", "Home", "Play"]);
    assert_eq!(prompts, PROMPTS.into());
}

#[test]
fn random_input_in_a_booth_s_form_and_its_preview_never_panics_or_strands_the_exhibitor() {
    let (mut driver, mut screens) = (Driver::start(&[]), BTreeSet::new());
    let mut rng = StdRng::seed_from_u64(amount("FANGYUAN_SEED", 1) as u64);
    for round in 0..amount("FANGYUAN_INPUTS", 2_500) / INPUTS_A_VISIT / 8 {
        go_home(&mut driver);
        driver.press("Set up a booth…");
        tap_if_there(&mut driver, if round % 3 == 0 { "Preview" } else { "Address to show" });
        for _ in 0..INPUTS_A_VISIT {
            screens.insert(probe::screen(driver.world()));
            random_input(&mut driver, &mut rng);
        }
    }
    assert!(screens.contains("BoothSetup") && screens.contains("Attract"));
}

fn resident_kilobytes() -> Option<usize> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    status
        .lines()
        .find_map(|line| line.strip_prefix("VmRSS:")?.trim_end_matches("kB").trim().parse().ok())
}

#[test]
fn games_that_are_started_and_left_leave_nothing_behind() {
    // Other tests share this process's memory, so this one runs itself again in a process of its own.
    if std::env::var_os(ALONE).is_none() {
        let name = "endurance::games_that_are_started_and_left_leave_nothing_behind";
        let mut alone = std::process::Command::new(std::env::current_exe().unwrap());
        let output = alone.args([name, "--exact", "--nocapture"]).env(ALONE, "1").output().unwrap();
        let report = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
        println!("{report}");
        return assert!(output.status.success() && report.contains("1 passed"));
    }
    let mut driver = Driver::start(&[]);
    let mut play_each = |rounds| {
        for kind in (0..rounds).flat_map(|_| GameKind::built_in().into_iter().rev()) {
            driver.press_all(&[&Texts::english().game(&kind).title, "New game", "Play"]);
            driver.letter("/");
            let action = driver.session().game().legal()[0].to_string();
            driver.tell_egui(bevy_egui::egui::Event::Text(action));
            driver.key(Key::Enter);
            assert!(!driver.actions().is_empty());
            driver.press_all(&["Resign", "Yes, resign", "Games"]);
            driver.clicks.clear();
        }
        (probe::census(driver.world()), resident_kilobytes())
    };
    let games = amount("FANGYUAN_GAMES", 9);
    let (before, after) = (play_each(2 + games / 100), play_each(games.div_ceil(9)));
    println!(
        "entities, meshes, materials and images, and memory in kB: from {before:?} to {after:?}"
    );
    assert_eq!(before.0, after.0);
    if cfg!(target_os = "linux") {
        let (before, after) = (before.1.unwrap(), after.1.unwrap());
        assert!(100 * after <= 105 * before, "memory grew by more than 5%");
    }
}
