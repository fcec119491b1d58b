//! What a screen reader is given, on every screen and in every game.

use bevy::a11y::AccessibilityRequested;
use bevy::input::keyboard::Key;
use bevy_egui::EguiOutput;
use bevy_egui::egui::accesskit::{Action, Live, Node, Role, TreeUpdate};
use fangyuan_content::Texts;
use fangyuan_rules::{GameKind, Point};

use crate::driver::Driver;

fn with_reader(args: &[&str]) -> Driver {
    let mut driver = Driver::start(args);
    driver.world().resource::<AccessibilityRequested>().set(true);
    driver.settle();
    driver
}

fn tree(driver: &mut Driver) -> TreeUpdate {
    let world = driver.world();
    world
        .query::<&EguiOutput>()
        .single(world)
        .unwrap()
        .platform_output
        .accesskit_update
        .clone()
        .unwrap()
}

fn names(driver: &mut Driver, is_wanted: impl Fn(&Node) -> bool) -> Vec<String> {
    let nodes = tree(driver).nodes.into_iter().filter(|(_, node)| is_wanted(node));
    nodes.map(|(_, node)| node.label().unwrap_or_default().to_owned()).collect()
}

fn announced(driver: &mut Driver) -> String {
    names(driver, |node| node.live() == Some(Live::Polite)).join("\n")
}

fn focused(driver: &mut Driver) -> String {
    let tree = tree(driver);
    let (_, node) = tree.nodes.iter().find(|(id, _)| *id == tree.focus).unwrap();
    node.label().unwrap_or_default().to_owned()
}

fn tab_to(driver: &mut Driver, name: &str) {
    let is_reached = (0..100).any(|_| {
        driver.key(Key::Tab);
        focused(driver) == name
    });
    assert!(is_reached, "“{name}” cannot be reached");
    driver.key(Key::Enter);
}

#[test]
fn every_control_has_a_role_and_a_name() {
    let ways: [&[&str]; 13] = [
        &["Menu", "Settings"],
        &["Learn", "Solve puzzles", "Next puzzle"],
        &["Progress"],
        &["Library", "Open or paste…"],
        &["Torus explorer", "Place pieces"],
        &["Set up a position"],
        &["New game", "Play", "Table"],
        &["New game", "Play", "Aids"],
        &["New game", "Play", "Share and review", "Review"],
        &["New game", "Take the lesson"],
        &["Shape Chess", "New game"],
        &["Battle Group Chess", "Club"],
        &["Battle Group Chess", "New game", "Play", "Table"],
    ];
    for way in ways {
        let mut driver = with_reader(&[]);
        for name in way {
            driver.press(name);
            let is_control = |node: &Node| node.supports_action(Action::Focus);
            let is_mute = |node: &Node| {
                node.label().is_none_or(str::is_empty) || node.role() == Role::Unknown
            };
            let mute: Vec<_> = tree(&mut driver)
                .nodes
                .into_iter()
                .filter(|(_, node)| is_control(node) && is_mute(node))
                .collect();
            assert!(mute.is_empty(), "after {name} in {way:?}: {mute:#?}");
            assert!(!names(&mut driver, is_control).is_empty());
        }
    }
}

/// Goes to the first point that is said to be `wanted`, by arrows, and touches it.
fn touch_one(driver: &mut Driver, wanted: &str) -> bool {
    let cells = names(driver, |node| node.role() == Role::GridCell);
    let Some(cell) = cells.iter().find(|cell| cell.contains(wanted)) else { return false };
    let place = |name: &str| name.split(',').next()?.parse::<Point>().ok();
    let to = place(cell).unwrap();
    for step in 0..80 {
        let arrow = match place(&focused(driver)) {
            Some(at) if at == to => {
                driver.key(Key::Enter);
                return true;
            }
            // On a sparse board an arrow can land aside, so the two directions take turns.
            Some(at) if at.file() == to.file() || at.rank() != to.rank() && step % 3 == 0 => {
                if at.rank() > to.rank() { Key::ArrowDown } else { Key::ArrowUp }
            }
            Some(at) if at.file() > to.file() => Key::ArrowLeft,
            _ => Key::ArrowRight,
        };
        driver.strike(arrow);
    }
    panic!("{to} cannot be reached");
}

#[test]
fn every_game_is_started_played_and_ended_by_keys_and_words_alone() {
    for kind in GameKind::built_in() {
        let mut driver = with_reader(&[]);
        tab_to(&mut driver, &Texts::english().game(&kind).title);
        if !driver.sees("Play") {
            tab_to(&mut driver, "New game");
        }
        tab_to(&mut driver, "Play");
        assert_eq!(focused(&mut driver), "Board");
        if kind == GameKind::BattleGroup {
            // The master names a role, and the computer in that seat moves.
            ["1", "1"].into_iter().for_each(|key| driver.letter(key));
        } else if !touch_one(&mut driver, "target") {
            assert!(touch_one(&mut driver, "can be moved") && touch_one(&mut driver, "target"));
        }
        if driver.has("Take it back") {
            driver.key(Key::Escape);
        }
        let last = driver.session().played().last().unwrap().description.clone();
        assert!(driver.session().played().len() > 1, "{}", kind.id());
        assert!(announced(&mut driver).contains(&Texts::english().say(&last)), "{}", kind.id());

        tab_to(&mut driver, "Menu");
        tab_to(&mut driver, "Resign");
        tab_to(&mut driver, "Yes, resign");
        assert!(announced(&mut driver).contains("You lose."), "{}", announced(&mut driver));
    }
}

#[test]
fn a_check_and_a_score_are_announced() {
    let mut driver =
        with_reader(&["--game", "torus", "--position", "k7/8/4r3/8/4K3/8/1P6/8 w - -"]);
    assert!(announced(&mut driver).contains("White is in check."));
    let mut driver =
        with_reader(&["--game", "geometric", "--position", "9/9/9/9/2B1c4/9/9/9/A8 x 0 0 - 0"]);
    driver.play("a1-a5");
    assert!(
        announced(&mut driver).contains("Score: Red 1, Black 0."),
        "{}",
        announced(&mut driver)
    );
}

#[test]
fn an_offer_to_take_back_is_announced_and_has_the_focus() {
    let solo = ["--game", "battle-group", "--set", "white=solo", "--set", "black=solo"];
    let game = ["--position", "r3k3/8/8/8/8/8/5PPP/1R4K1 w - -", "--second", "3"];
    let mut driver = with_reader(&[&solo[..], &game].concat());
    assert!(touch_one(&mut driver, "b1") && touch_one(&mut driver, "a1"));
    let said = announced(&mut driver);
    assert!(said.contains("Ra1 is a blunder") && said.contains("Take it back?"), "{said}");
    assert_eq!(focused(&mut driver), "Take it back");
    driver.key(Key::Enter);
    assert!(driver.actions().is_empty() && focused(&mut driver).starts_with("a1"));
}

#[test]
fn a_blocked_stone_is_not_called_movable() {
    let position = "ooo4/o6/7/7/7/x6/xxx1x2 x move 0 0 0 0";
    let mut driver = with_reader(&["--game", "xinjiang", "--position", position]);
    let cells = names(&mut driver, |node| node.role() == Role::GridCell);
    let said = |point: &str| cells.iter().find(|cell| cell.starts_with(point)).unwrap();
    assert!(
        said("a1").ends_with("has no move") && said("b1").ends_with("can be moved"),
        "{cells:?}"
    );
}

#[test]
fn the_position_the_moves_and_a_point_s_neighbours_are_read_out() {
    let position = "1xx/x1x/oo1/o1o x move 0 0 0 0";
    let mut driver = with_reader(&["--game", "chengfang", "--position", position]);
    driver.chord(&[Key::Shift, Key::Character("P".into())]);
    driver.settle();
    assert!(
        announced(&mut driver).contains("White: stone on a2, b2, a1, d1."),
        "{}",
        announced(&mut driver)
    );
    driver.key(Key::Escape);
    driver.chord(&[Key::Shift, Key::Character("M".into())]);
    driver.settle();
    assert!(announced(&mut driver).contains("The stone on b3 to"), "{}", announced(&mut driver));
    driver.key(Key::Escape);
    driver.key(Key::ArrowUp);
    let described = tree(&mut driver)
        .nodes
        .into_iter()
        .filter_map(|(_, node)| node.description().map(str::to_owned));
    assert!(described.into_iter().any(|words| words.contains("Next to")));
}

#[test]
#[cfg(target_os = "linux")]
fn an_announcement_also_describes_the_focus_until_that_moves() {
    let description = |driver: &mut Driver| {
        let tree = tree(driver);
        let (_, node) = tree.nodes.iter().find(|(id, _)| *id == tree.focus).unwrap();
        node.description().unwrap_or_default().to_owned()
    };
    let mut driver = with_reader(&["--game", "chengfang"]);
    [Key::ArrowUp, Key::Enter].into_iter().for_each(|key| driver.key(key));
    assert!(description(&mut driver).contains("White to"), "{}", description(&mut driver));
    driver.key(Key::ArrowRight);
    assert!(description(&mut driver).starts_with("Next to"));
}
