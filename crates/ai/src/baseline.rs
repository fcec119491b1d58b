//! Fixed players to measure against. None of them uses the tuned weights.

use std::time::Duration;

use fangyuan_rules::{Action, Game, GameState, Rules, Side};
use rand::prelude::*;
use rand::rngs::Xoshiro256PlusPlus;
use web_time::Instant;

use crate::action_list::ActionList;
use crate::eval::Evaluator;
use crate::root_filter::RootFilter;
use crate::work::WorkLimit;
use crate::{tactics, with_state};

/// A playout that has not ended after this many actions counts as a draw.
const LONGEST_PLAYOUT: usize = 1_000;

/// A fixed player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Baseline {
    /// Any legal action.
    Random,
    /// Wins if it can. Otherwise it takes the largest gain, or else leaves the smallest threat.
    Greedy,
    /// Plain UCT with random playouts, thinking for this long.
    Uct(Duration),
}

impl Baseline {
    /// The next action of the seat that must act, and the number of playouts behind it.
    pub fn choose(self, game: &Game, seed: u64) -> Option<(Action, u32)> {
        game.to_act()?;
        let (filter, rng) = (RootFilter::of(game), &mut Xoshiro256PlusPlus::seed_from_u64(seed));
        let (action, playouts) = with_state!(game, state => {
            let mut actions = state.legal();
            actions.retain(|&action| filter.allows(action));
            actions.shuffle(rng);
            match self {
                Self::Random => (*actions.first()?, 0),
                Self::Greedy => (greedy(state, &actions)?, 0),
                Self::Uct(time) => uct(&state, actions, time, rng)?,
            }
        });
        Some((game.first_step(action), playouts))
    }
}

fn greedy<E: Evaluator>(mut state: GameState<E>, actions: &[Action]) -> Option<Action> {
    let gains = |state: &GameState<E>| ActionList::filled(|list| E::all_gains(state, list));
    let largest = gains(&state).into_sorted().into_iter().find(|gain| actions.contains(gain));
    // A baseline has no work limit, so that its strength never changes.
    let (side, work_limit) = (state.side(), &WorkLimit::start(u64::MAX));
    tactics::winning_action(&mut state, |action| actions.contains(&action), work_limit)
        .or(largest)
        .or_else(|| {
            actions.iter().copied().min_by_key(|&action| {
                let loses = tactics::loses_at_once(&mut state, action, work_limit);
                state.push(action);
                // If the turn continues, a null move shows what the opponent threatens.
                let keeps_turn = state.side() == side;
                if keeps_turn {
                    state.push_null_move();
                }
                let threat = gains(&state).iter().map(|(_, size)| size).max();
                (0..=u8::from(keeps_turn)).for_each(|_| _ = state.pop());
                (loses, threat)
            })
        })
}

struct Node {
    action: Action,
    /// The side that took the action, and what it has scored in the playouts through here.
    side: Side,
    points: f64,
    visits: u32,
    children: Vec<usize>,
    /// Listed on the second visit, since most leaves never get one.
    untried: Option<Vec<Action>>,
}

fn uct<R: Rules>(
    start: &GameState<R>,
    actions: Vec<Action>,
    time: Duration,
    rng: &mut impl Rng,
) -> Option<(Action, u32)> {
    let leaf = |action, side| Node {
        action,
        side,
        points: 0.0,
        visits: 0,
        children: Vec::new(),
        untried: None,
    };
    let mut tree = vec![Node { untried: Some(actions), ..leaf(Action::Pass, start.side()) }];
    let (began, mut state) = (Instant::now(), start.clone());
    while tree[0].visits == 0 || began.elapsed() < time {
        let mut path = vec![0];
        while let Some(&at) = path.last().filter(|&&at| at == 0 || tree[at].visits > 0) {
            let untried = tree[at].untried.get_or_insert_with(|| state.legal());
            let next = if untried.is_empty() {
                let log = f64::from(tree[at].visits).ln();
                let bound = |&child: &usize| {
                    let visits = f64::from(tree[child].visits);
                    tree[child].points / visits + (2.0 * log / visits).sqrt()
                };
                let best = tree[at].children.iter().max_by(|a, b| bound(a).total_cmp(&bound(b)));
                let Some(&best) = best else { break };
                best
            } else {
                let (action, child) =
                    (untried.swap_remove(rng.random_range(..untried.len())), tree.len());
                tree.push(leaf(action, state.side()));
                tree[at].children.push(child);
                child
            };
            state.push(tree[next].action);
            path.push(next);
        }
        let winner = play_out(&mut state, rng);
        for at in path {
            tree[at].visits += 1;
            tree[at].points += winner.map_or(0.5, |side| f64::from(side == tree[at].side));
            if at != 0 {
                state.pop();
            }
        }
    }
    let merit = |&&child: &&usize| (tree[child].visits, (2.0 * tree[child].points) as u32);
    Some((tree[*tree[0].children.iter().max_by_key(merit)?].action, tree[0].visits))
}

/// Plays a random game to its end and returns the winner. `state` is restored.
fn play_out<R: Rules>(state: &mut GameState<R>, rng: &mut impl Rng) -> Option<Side> {
    let (mut actions, mut played) = (Vec::new(), 0);
    while played < LONGEST_PLAYOUT && !state.is_decided_or_drawn() {
        actions.clear();
        state.list_legal(&mut actions);
        let Some(&action) = actions.choose(rng) else { break };
        state.push(action);
        played += 1;
    }
    let winner = state.winner();
    (0..played).for_each(|_| _ = state.pop());
    winner
}
