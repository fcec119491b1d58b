//! The work of whole decisions, on positions that are built to take the most.

use std::sync::atomic::AtomicBool;

use fangyuan_rules::{Game, GameKind, Setup};

use super::*;
use crate::{Computer, accepts_draw, analyse, assess};

static GO_ON: AtomicBool = AtomicBool::new(false);

/// No level may do more than this, in chess positions: a search's limit and two looks for wins,
/// with room for the last step of each.
const CEILING: u64 = 600_000;

/// What `task` gives, and its work in chess positions.
fn counted<T>(task: impl FnOnce() -> T) -> (T, u64) {
    let before = STEPS.get();
    let result = task();
    (result, (STEPS.get() - before) / STEPS_PER_NODE)
}

/// The largest board, with a black stone wherever `is_black` says of a file and a rank.
fn board(is_black: fn(u8, u8) -> bool, side: char, options: [&str; 2]) -> Game {
    let row = |rank| {
        let points: Vec<_> = (0..25).map(|file| is_black(file, rank)).collect();
        let runs = points.chunk_by(|one, other| one == other);
        runs.map(|run| if run[0] { "x".repeat(run.len()) } else { run.len().to_string() }).collect()
    };
    let rows: Vec<String> = (0..25).map(row).collect();
    let setup = Setup::new(GameKind::Shape).with("board", options[0]).with("target", options[1]);
    Game::new(&setup.starting_at(format!("{} {side} 0 0", rows.join("/")))).unwrap()
}

fn lattice(file: u8, rank: u8) -> bool {
    file.is_multiple_of(2) && rank.is_multiple_of(2)
}

/// Rows of five, to each of which any stone can jump and score.
fn dashes(file: u8, rank: u8) -> bool {
    file % 6 < 5 && rank.is_multiple_of(2)
}

/// One group, which nearly every stone holds together.
fn comb(file: u8, rank: u8) -> bool {
    rank == 0 || file.is_multiple_of(2) && rank < 12 + file / 2
}

#[test]
fn every_level_keeps_to_its_budget_on_a_lattice() {
    for side in ['x', 'o'] {
        let game = board(lattice, side, ["flat", "4"]);
        for level in 1..=7 {
            let (choice, work) = counted(|| Computer::new(level).choose(&game, &GO_ON).unwrap());
            assert_eq!(game.check(choice.action), Ok(()));
            assert!((1..CEILING).contains(&work), "level {level} as {side}: {work}");
        }
    }
}

#[test]
fn play_and_advice_keep_to_their_budgets_on_other_crowded_boards() {
    for (number, pattern) in [lattice, dashes, comb].into_iter().enumerate() {
        for (side, options) in [('x', ["torus", "4"]), ('o', ["flat", "2"]), ('o', ["torus", "20"])]
        {
            let game = board(pattern, side, options);
            let (choice, play) = counted(|| Computer::new(7).choose(&game, &GO_ON).unwrap());
            let (analysis, hint) = counted(|| analyse(&game, 1, 60_000, &GO_ON, |_| {}));
            assert_eq!(game.check(choice.action).and(game.check(analysis.pvs[0].action)), Ok(()));
            assert!(play.max(hint) < CEILING, "{number}, {side}, {options:?}: {play}, {hint}");
        }
    }
}

#[test]
fn a_review_and_an_offer_of_a_draw_keep_to_their_budgets() {
    let game = board(lattice, 'x', ["flat", "4"]);
    let (assessment, work) = counted(|| assess(&game, "b1".parse().unwrap(), &GO_ON));
    // It searches four times at most, and twice with more than the least budget.
    assert!(assessment.is_some() && work < 4 * CEILING, "{work}");
    assert!(counted(|| accepts_draw(&game, game.side())).1 < CEILING);
}

#[test]
fn what_an_earlier_search_has_cached_does_not_change_where_a_search_ends() {
    let game = board(lattice, 'x', ["flat", "4"]);
    let search = || analyse(&game, 1, 1_000, &GO_ON, |_| {});
    let first = search();
    assert_eq!((first.depth, &first), (0, &search()));
}
