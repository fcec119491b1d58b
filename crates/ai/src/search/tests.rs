//! Compares the techniques that must not change a score with plain negamax.
//!
//! They are alpha-beta and null windows, aspiration, staged move ordering, mate distance pruning
//! and the transposition table. Null moves, futility, reductions and the beam trade exactness for
//! depth, so only matches can judge them.

use std::sync::atomic::AtomicBool;

use fangyuan_rules::{Game, Setup};
use rand::prelude::*;

use super::*;
use crate::eval::{FADES_AFTER, candidates};

/// Tries every candidate to the full depth.
fn negamax<E: Evaluator>(search: &mut Search<E>, depth: i32, ply: usize) -> i32 {
    if depth == 0 {
        return leaf(search, E::QUIESCENCE_DEPTH, ply, Window::OPEN);
    }
    if let Some(score) = search.terminal_score(ply) {
        return score;
    }
    let scores = candidates(&search.state, false).into_iter().filter_map(|(action, _)| {
        search.after(action, Window::OPEN, |search, _, _| {
            Some(negamax(search, depth - 1 + i32::from(E::extends(&search.state)), ply + 1))
        })
    });
    scores.max().unwrap_or_else(|| search.result(ply))
}

/// The textbook quiescence search. It keeps its window, or captures would take too long.
fn leaf<E: Evaluator>(search: &mut Search<E>, gains: u32, ply: usize, window: Window) -> i32 {
    if let Some(score) = search.terminal_score(ply) {
        return score;
    }
    let must_act = E::is_unsettled(&search.state);
    let mut best = if must_act { -INFINITY } else { search.static_eval() };
    if best >= window.beta || gains == 0 && !must_act {
        return best;
    }
    for action in ActionList::filled(|list| E::forcing(&search.state, list)).into_sorted() {
        let window = Window { alpha: window.alpha.max(best), ..window };
        let score = search.after(action, window, |search, window, _| {
            Some(leaf(search, gains - u32::from(!must_act), ply + 1, window))
        });
        best = best.max(score.unwrap());
        if best >= window.beta {
            break;
        }
    }
    if best == -INFINITY { search.result(ply) } else { best }
}

/// Compares the two at `depth`, after each of these numbers of random actions.
fn compare<E: Evaluator>(mut state: GameState<E>, depth: i32, stops: &[usize]) {
    let (mut rng, stop, mut played) = (StdRng::seed_from_u64(3), AtomicBool::new(false), 0);
    for &actions in stops {
        // The table's key leaves out the quiet counter, so the evaluation must not read it yet.
        let is_fading = |state: &GameState<E>| {
            state.quiet().is_some_and(|quiet| quiet.count + depth as u32 > FADES_AFTER)
        };
        while played < actions || is_fading(&state) {
            state.push(*state.legal().choose(&mut rng).expect("the game goes on"));
            played += 1;
        }
        state.restart(state.position().clone());
        let (table, mut history) = (TranspositionTable::for_nodes(100_000), History::default());
        let budget = Budget::new(1, &stop).with_depth(depth);
        let mut search = Search::new(state.clone(), budget, &table, &mut history);
        search.is_selective = false;
        let mut roots: Vec<_> = candidates(&state, false)
            .into_iter()
            .map(|(action, _)| RootMove::new(action))
            .collect();
        search.deepen(&mut roots, 1, |_, _, _| {});
        assert_eq!(roots[0].score, Some(negamax(&mut search, depth, 0)), "after {played}");
    }
}

/// One test for each game, so that they run side by side.
macro_rules! exact_techniques_agree_with_negamax {
    ($($name:ident: $id:literal, $position:expr, depth $depth:literal, after $stops:expr;)*) => {
        mod exact_techniques_agree_with_negamax {
            use super::*;
            $(#[test]
            fn $name() {
                let mut setup = Setup::new($id.parse().unwrap());
                setup.position = Option::<&str>::map($position, String::from);
                let game = Game::new(&setup).unwrap();
                crate::with_state!(game, state => compare(state, $depth, &$stops));
            })*
        }
    };
}

exact_techniques_agree_with_negamax! {
    in_torus_chess: "torus", None, depth 3, after [0, 6];
    in_a_torus_ending: "torus", Some("8/p4k2/1n6/8/8/5B2/PP6/1K6 w - -"), depth 4, after [0];
    in_chess: "battle-group", None, depth 3, after [0, 12, 24];
    in_a_chess_ending: "battle-group", Some("8/p4k2/1n6/8/8/8/PP6/1K6 w - -"), depth 5, after [0];
    in_shape_chess: "shape", Some("13/13/13/13/13/13/4xxo6/4xoo6/3xxo7/13/13/13/13 x 0 0"),
        depth 3, after [0];
    in_geometric_chess: "geometric", Some("9/9/9/9/9/9/2e6/2c6/AbD6 x 0 0 - 0"),
        depth 3, after [0];
    in_seven_square: "seven-square", None, depth 4, after [36, 45, 60];
    in_xinjiang: "xinjiang", None, depth 4, after [36, 45, 60];
    in_taofang: "taofang", None, depth 5, after [10, 16, 20];
    in_chengfang: "chengfang", None, depth 6, after [4, 10, 12];
    in_trapezoid: "trapezoid", None, depth 6, after [4, 10, 12];
}
