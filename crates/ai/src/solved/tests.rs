//! Compares the tables with the graph, which knows only the rules, and damages their files.

use std::cell::Cell;
use std::collections::{HashSet, VecDeque};
use std::fs;

use fangyuan_rules::Setup;

use super::tables::Folder;
use super::*;

const NEVER: ShouldStop = &|| false;

fn state_of(setup: &Setup) -> GameState<Fangqi> {
    Game::new(setup).unwrap().fangqi().unwrap().clone()
}

fn setup(id: &str) -> Setup {
    Setup::new(id.parse().unwrap())
}

fn graph_of(start: &GameState<Fangqi>) -> Graph {
    Box::new(Solver::new(start)).run(NEVER).ok().unwrap()
}

fn by_tables(state: &GameState<Fangqi>) -> i32 {
    Oracle::new(Solution::Tables(small_tables(state.rules()).unwrap()), state, NEVER)
        .score()
        .unwrap()
}

/// Every position that follows from the start, each without its past.
fn reachable(mut state: GameState<Fangqi>) -> impl Iterator<Item = GameState<Fangqi>> {
    let (mut seen, mut queue) = (HashSet::new(), VecDeque::from([*state.position()]));
    std::iter::from_fn(move || {
        state.restart(queue.pop_front()?);
        for action in state.legal() {
            state.push(action);
            queue.extend(seen.insert(state.key()).then(|| *state.position()));
            state.pop();
        }
        Some(state.clone())
    })
}

#[test]
fn the_tables_and_the_graph_agree_on_every_distance() {
    let uneven = setup("trapezoid")
        .with("tall-trapezoids", "false")
        .starting_at("x1/2/1x/2/o1/2 o place 2 4 0 0");
    for setup in [setup("chengfang"), setup("trapezoid"), uneven] {
        let start = state_of(&setup);
        let graph = graph_of(&start);
        let mut count = 0;
        for state in reachable(start) {
            assert_eq!(Some(by_tables(&state)), graph.score(&state), "{:?}", state.position());
            count += 1;
        }
        assert!(count > 30_000, "{count}");
    }
}

/// Plain minimax on results, up to the next removal.
fn result(state: &mut GameState<Fangqi>, graph: &Graph) -> i32 {
    if state.rules().owed(state.position()) > 0 {
        return graph.score(state).unwrap().signum();
    }
    let results = state.legal().into_iter().map(|action| {
        let side = state.side();
        state.push(action);
        let result = result(state, graph) * if state.side() == side { 1 } else { -1 };
        state.pop();
        result
    });
    results.max().unwrap_or(0)
}

#[test]
fn a_win_that_the_quiet_limit_overtakes_is_a_draw() {
    use fangyuan_rules::{Rules, Task};
    let start = state_of(&setup("trapezoid"));
    let graph = graph_of(&start);
    let moving =
        reachable(start).filter(|state| state.rules().task(state.position()) == Task::Step);
    let (mut kept, mut overtaken) = (0, 0);
    for (fresh, quiet) in
        moving.filter(|state| state.outcome().is_none()).step_by(151).zip((96..100).cycle())
    {
        let text = fresh.rules().write(fresh.position());
        let text = format!("{} {quiet}", text.rsplit_once(' ').unwrap().0);
        let mut late = state_of(&setup("trapezoid").starting_at(&text));
        let score = by_tables(&late);
        assert_eq!(score.signum(), result(&mut late, &graph), "{text}");
        kept += usize::from(score != 0);
        overtaken += usize::from(score != by_tables(&fresh));
    }
    assert!(kept > 20 && overtaken > 20, "{kept} {overtaken}");
}

#[test]
fn a_halted_graph_is_taken_up_again() {
    let rules =
        include_str!("../../../rules/variants/trapezoid.ron").replace("\"trapezoid\"", "\"own\"");
    let variant = Setup::new(fangyuan_rules::GameKind::Fangqi(rules.parse().unwrap()));
    let position = "xo/ox/x1/1o/xo/2 x place 1 1 0 0";
    let game = Game::new(&variant.starting_at(position)).unwrap();
    let looks = Cell::new(0_u32);
    let should_stop = || looks.replace(looks.get() + 1) % 100 == 99;
    let score = (0..1_000).find_map(|_| oracle(&game, &should_stop)?.score());
    assert!(looks.get() > 200);
    assert_eq!(score, Some(by_tables(&state_of(&setup("trapezoid").starting_at(position)))));
}

#[test]
fn a_stop_or_a_damaged_file_loses_only_time() {
    let (folder, start) = (tempfile::tempdir().unwrap(), state_of(&setup("trapezoid")));
    let open = || Tables::new(Board::of(start.rules()).unwrap(), Folder::new(folder.path().into()));
    let generate = |stop: bool| open().generate(&Progress::new(&stop.into()), true).is_ok();
    assert!(!generate(true) && !open().is_complete());
    assert!(generate(false) && open().is_complete());

    let [first, second] =
        ["placing-0-0.bin", "placing-0-1.bin"].map(|name| folder.path().join(name));
    let sound = fs::read(&first).unwrap();
    let flipped = (0..sound.len()).map(|at| {
        let mut bytes = sound.clone();
        bytes[at] ^= 0x80;
        bytes
    });
    let others = [Vec::new(), sound[..sound.len() - 1].to_vec(), fs::read(second).unwrap()];
    for damaged in flipped.chain(others) {
        fs::write(&first, damaged).unwrap();
        let tables = Arc::new(open());
        assert_eq!(Oracle::new(Solution::Tables(tables.clone()), &start, NEVER).score(), None);
        assert!(tables.is_damaged());
        assert!(generate(false));
        assert_eq!(fs::read(&first).unwrap(), sound);
    }
}
