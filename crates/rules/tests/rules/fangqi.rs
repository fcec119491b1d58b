use std::collections::BTreeSet;

use fangyuan_rules::fangqi::Variant;
use fangyuan_rules::{Game, GameEvent, GameKind, Grid, IllegalAction, Insight, Setup, Task};

use crate::{at, play, point, setup, start, texts, why_illegal};

const SMALL: &str = r#"(
    format: 1, id: "small", name: "Small", stones: (4, 4), loses_with: 2,
    points: ["a3 b3 c3", "a2 b2 c2", "a1 b1 c1"],
    lines: ["a3-b3-c3-c2-c1-b1-a1-a2-a3", "a2-b2-c2"],
    patterns: [(form: Line, captures: 1, at: ["a3 b3 c3"])],
)"#;

#[test]
fn the_boards_are_the_reference_boards() {
    let boards: serde_json::Value =
        serde_json::from_str(include_str!("../data/fangqi-boards.json")).unwrap();
    for (id, board) in boards.as_object().unwrap() {
        let list = |key: &str| board[key].as_array().unwrap().iter().map(|v| v.as_str().unwrap());
        let layout = start(id).layout();
        assert_eq!(texts(layout.points), texts(list("points")));
        let Grid::Lines(lines) = layout.grid else { panic!("{id} has no lines") };
        let drawn: BTreeSet<_> = lines.iter().map(|&(a, b)| texts([a, b])).collect();
        assert_eq!(drawn, list("lines").map(|line| texts(line.split('-'))).collect());
    }
}

#[test]
fn the_starts_are_as_published() {
    assert_eq!(start("seven-square").position(), "7/7/7/7/7/7/7 x place 25 24 0 0");
    assert_eq!(start("xinjiang").position(), "7/7/7/7/7/7/7 x place 25 24 0 0");
    assert_eq!(start("chengfang").position(), "3/3/3/3 x place 5 5 0 0");
    assert_eq!(start("taofang").position(), "3/3/2/4/2/3/3 x place 8 8 0 0");
    assert_eq!(start("trapezoid").position(), "2/2/2/2/2/2 x place 5 5 0 0");
}

#[test]
fn a_square_captures_and_a_held_one_protects() {
    let mut game = at("xinjiang", "oo4o/oo5/7/7/7/x1x4/xx5 x move 0 0 0 0");
    let events = play(&mut game, "c2-b2");
    assert!(matches!(events[1], GameEvent::Formed(_, 1)));
    assert_eq!(game.task(), Task::Remove(1));
    assert_eq!(why_illegal(&game, "xa7"), IllegalAction::Protected(point("a7")));
    assert!(game.insights().contains(&Insight::Protected(point("a7"))));
    assert_eq!(why_illegal(&game, "b2-c2"), IllegalAction::MustRemove);
    assert_eq!(texts(game.legal()), texts(["xg7"]));
}

/// The opening numbers that a game announces, when its board is filled like a chessboard.
fn opening_numbers(setup: &Setup) -> Vec<u8> {
    let last_placing = "xoxoxox/oxoxoxo/xoxoxox/oxoxoxo/xoxoxox/oxoxoxo/xoxoxo1 x place 1 0 0 0";
    let (mut game, mut numbers) =
        (Game::new(&setup.clone().starting_at(last_placing)).unwrap(), vec![]);
    while matches!(game.task(), Task::Place | Task::Remove(_)) {
        for event in game.play(game.legal()[0]).unwrap().events {
            if let GameEvent::Opening(_, number) = event {
                numbers.push(number);
            }
        }
    }
    // On the torus Black's four corners make a square, which removes one stone more.
    let left = game.pieces().len() + usize::from(game.layout().glued);
    assert_eq!(left + usize::from(numbers.iter().sum::<u8>()), 49);
    numbers
}

#[test]
fn each_side_removes_one_stone_in_xinjiang_unless_the_option_says_two() {
    assert_eq!(opening_numbers(&setup("xinjiang")), [1, 1]);
    assert_eq!(opening_numbers(&setup("xinjiang opener-removes=2")), [2, 1]);
    assert!(Game::new(&setup("xinjiang opener-removes=3")).is_err());
}

#[test]
fn a_copy_of_xinjiang_s_file_opens_as_that_file_says() {
    let copy = |opening: &str, options: &str| {
        let text = include_str!("../../variants/xinjiang.ron").replace(r#""xinjiang""#, r#""own""#);
        let text = text.replace("(1, 1)", opening).replace("[OpenerRemoves]", options);
        text.parse().map(|variant| Setup::new(GameKind::Fangqi(variant)))
    };
    assert_eq!(opening_numbers(&copy("(2, 1)", "[]").unwrap()), [2, 1]);
    assert_eq!(opening_numbers(&copy("(3, 2)", "[]").unwrap()), [3, 2]);
    let offered = copy("(2, 1)", "[OpenerRemoves, Board]").unwrap();
    assert_eq!(opening_numbers(&offered), [2, 1]);
    assert_eq!(
        opening_numbers(&offered.with("opener-removes", "1").with("board", "torus")),
        [1, 1]
    );
    assert_eq!(copy("(3, 1)", "[OpenerRemoves]").unwrap_err().text().id(), "option-value");
}

#[test]
fn a_player_s_variant_plays() {
    let mut game = Game::new(&Setup::new(GameKind::Fangqi(SMALL.parse().unwrap()))).unwrap();
    play(&mut game, "a3 a1 b3 b1 c2 c1 b2 a2 c2-c3 xa1");
    assert_eq!(game.position(), "xxx/ox1/1oo o move 0 0 0 0");
}

#[test]
fn an_invalid_variant_names_its_error() {
    let many: Vec<_> = (1..=26).map(|rank| format!("x{rank} y{rank} z{rank}")).collect();
    let errors = [
        ("a2-b2-c2", "a2-b2-d2", "variant-unknown-point"),
        ("a2-b2-c2", "a2", "variant-too-short"),
        ("a2-b2-c2", "a1-a2", "variant-point-alone"),
        ("(4, 4)", "(5, 5)", "variant-too-many-stones"),
        ("(4, 4)", "(3, 4)", "variant-uneven-stones"),
        ("loses_with: 2", "loses_with: 4", "variant-lost-at-start"),
        (r#"at: ["a3 b3 c3"]"#, "at: []", "variant-no-pattern"),
        (r#"at: ["a3 b3 c3"]"#, r#"at: ["a3 b3", "b3 a3"]"#, "variant-pattern-twice"),
        ("captures: 1", "captures: 0", "variant-captures-nothing"),
        ("a1 b1 c1", "a1 b1 c1 c1", "variant-point-twice"),
        ("a1 b1 c1", "a1 b1 c1 c0", "not-a-point"),
        ("a1 b1 c1", &many.join(" "), "variant-too-many-points"),
        (r#""small""#, r#""torus""#, "variant-id-reserved"),
        (r#""small""#, r#""../small""#, "variant-id"),
        (r#""Small""#, r#"" ""#, "variant-name"),
        ("format: 1", "format: 2, colour: Red", "file-newer"),
        ("loses_with", "looses_with", "file-syntax"),
    ];
    for (good, bad, id) in errors {
        let error = SMALL.replace(good, bad).parse::<Variant>().unwrap_err();
        assert_eq!(error.text().id(), id, "{bad}");
    }
}
