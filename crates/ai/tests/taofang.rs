//! Taofang's opening book and its full solution, against an independent solver's results.
//!
//! The full solution takes minutes: `cargo test --release -p fangyuan-ai --test taofang -- --ignored`.
//! It is kept in the target folder, or in the folder that `FANGYUAN_SOLUTIONS` names.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;
use std::{env, fs};

use fangyuan_ai::{Computer, Score, Tablebase, analyse, solve};
use fangyuan_rules::{Action, Game, Setup, Side};
use serde::Deserialize;

static GO_ON: AtomicBool = AtomicBool::new(false);

#[derive(Deserialize)]
struct Case {
    position: String,
    value: String,
    /// The actions that keep the value.
    best: BTreeSet<String>,
}

fn cases() -> impl Iterator<Item = Case> {
    include_str!("data/taofang.jsonl").lines().map(|line| serde_json::from_str(line).unwrap())
}

fn at(position: &str) -> Game {
    Game::new(&Setup::new("taofang".parse().unwrap()).starting_at(position)).unwrap()
}

fn value(score: Score) -> &'static str {
    match score {
        Score::Win(_) => "win",
        Score::Cp(0) => "draw",
        Score::Loss(_) => "loss",
        Score::Cp(_) => "a guess",
    }
}

fn perfect(game: &Game) -> Action {
    Computer::new(8).choose(game, &GO_ON).unwrap().action
}

fn check(case: &Case) {
    let (game, position) = (at(&case.position), &case.position);
    assert_eq!(solve(&game, &GO_ON).map(value), Some(&*case.value), "{position}");
    let pvs = analyse(&game, usize::MAX, 1, &GO_ON, |_| {}).pvs;
    let best = pvs.iter().filter(|pv| value(pv.score) == case.value);
    assert_eq!(
        best.map(|best| best.action.to_string()).collect::<BTreeSet<_>>(),
        case.best,
        "{position}"
    );
    assert!(case.best.contains(&perfect(&game).to_string()), "{position}");
}

#[test]
fn the_book_knows_the_opening() {
    let corners = ["a1", "a9", "i1", "i9"];
    let position = "3/3/2/4/2/3/3 x place 8 8 0 0".to_owned();
    let first_stones = at(&position).legal().into_iter().map(String::from);
    let best = first_stones.filter(|point| !corners.contains(&&**point)).collect();
    check(&Case { position, value: "draw".into(), best });

    let early: Vec<_> = cases().filter(|case| at(&case.position).pieces().len() < 8).collect();
    assert!(early.len() > 5, "{}", early.len());
    early.iter().for_each(check);
}

#[test]
#[ignore = "solves Taofang, which takes minutes"]
fn the_solution_reproduces_every_case_and_wins_without_dawdling() {
    let folder =
        env::var_os("FANGYUAN_SOLUTIONS").map_or(env!("CARGO_TARGET_TMPDIR").into(), PathBuf::from);
    assert!(Tablebase::new(&folder).generate(&GO_ON, |_| {}).unwrap());
    for case in cases() {
        check(&case);
        play_out(at(&case.position));
    }
    // A loss is put off until the quiet limit draws it.
    assert_eq!(solve(&at("o2/o1o/x1/xxox/ox/xox/oox x move 0 0 0 99"), &GO_ON), Some(Score::Cp(0)));
    for page in fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("book")).unwrap() {
        let page = page.unwrap();
        let table = folder.join("taofang-1").join(page.file_name());
        assert!(fs::read(page.path()).unwrap() == fs::read(&table).unwrap(), "{table:?}");
    }
}

/// Between perfect players, a game ends after just as many actions as were announced.
fn play_out(mut game: Game) {
    let (winner, actions): (Side, _) = match solve(&game, &GO_ON).unwrap() {
        Score::Win(actions) => (game.side(), actions),
        Score::Loss(actions) => (!game.side(), actions),
        Score::Cp(_) => return,
    };
    for _ in 0..actions {
        game.play(perfect(&game)).unwrap();
    }
    assert_eq!(game.winner(), Some(winner));
}
