//! Games between two sets of weights, at a fixed number of nodes.

use std::sync::atomic::AtomicBool;

use fangyuan_rules::{BySide, GameState, Side};
use rand::prelude::*;
use rand::rngs::Xoshiro256PlusPlus;

use super::record::{Ply, Record};
use crate::eval::Evaluator;
use crate::root_filter::RootFilter;
use crate::search::{Budget, History, Search, TranspositionTable};
use crate::weights::Weights;

const RANDOM_ACTIONS: usize = 6;
/// The largest random bias of a root move, so that games differ.
const NOISE: i32 = 12;
/// A game that is this long is a draw.
const LONGEST_GAME: usize = 300;
/// A game is won once this many searches running give one side this lead.
const ADJUDICATION: (usize, i32) = (8, 1_100);

pub(super) struct Arena<'a, E: Evaluator> {
    pub start: GameState<E>,
    pub filter: RootFilter<'a>,
    pub nodes: u64,
}

impl<E: Evaluator> Arena<'_, E> {
    /// `seed` decides the opening. `leg` makes the two games of a pair differ after it.
    pub fn play(&self, weights: BySide<&Weights>, seed: u64, leg: Side) -> Record {
        let (mut state, mut plies, stop) = (self.start.clone(), Vec::new(), AtomicBool::new(false));
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        while plies.len() < RANDOM_ACTIONS && state.outcome().is_none() {
            let roots = self.filter.roots(&state, &mut rng);
            let action = roots.choose(&mut rng).expect("the game goes on").action;
            plies.push(Ply { action, score: None, is_quiet: false });
            state.push(action);
        }
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(rng.random::<u64>() ^ leg as u64);
        let mut memories = BySide::from_fn(|_| {
            (TranspositionTable::for_nodes(4 * self.nodes), History::default())
        });
        while state.outcome().is_none() && plies.len() < LONGEST_GAME && leader(&plies).is_none() {
            let (side, mut roots) = (state.side(), self.filter.roots(&state, &mut rng));
            roots.iter_mut().for_each(|root| root.bias = rng.random_range(0..=NOISE));
            let (table, history) = &mut memories[side];
            table.new_search();
            let budget = Budget::new(E::cost(&state), &stop).with_nodes(self.nodes);
            let mut search = Search::new(state.clone(), budget, table, history);
            search.weights = weights[side];
            search.deepen(&mut roots, 1, |_, _, _| {});
            let score = search.score_of(&roots[0]) * if side == Side::First { 1 } else { -1 };
            let action = roots[0].action;
            plies.push(Ply { action, score: Some(score), is_quiet: search.is_quiet() });
            state.push(action);
        }
        let winner = state.outcome().map_or(leader(&plies), |outcome| outcome.winner);
        Record { result: winner.map_or(0.5, |side| f32::from(side == Side::First)), plies }
    }
}

/// The winner by adjudication, if both sides' searches agree on one.
fn leader(plies: &[Ply]) -> Option<Side> {
    let (searches, lead) = ADJUDICATION;
    let last = &plies[plies.len().checked_sub(searches)?..];
    let lead_of = |side, score: i32| if side == Side::First { score } else { -score };
    let leads = |side, ply: &Ply| ply.score.is_some_and(|score| lead_of(side, score) > lead);
    Side::BOTH.into_iter().find(|&side| last.iter().all(|ply| leads(side, ply)))
}
