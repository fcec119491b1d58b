//! Fixed players to measure against. None of them uses the tuned weights.

use std::time::Duration;

use fangyuan_rules::{Action, Game, GameState, Rules, Side};
use rand::prelude::*;
use rand::rngs::Xoshiro256PlusPlus;
use web_time::Instant;

use crate::action_list::ActionList;
use crate::eval::Evaluator;
use crate::root_filter::RootFilter;
use crate::work::Meter;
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
        let (action, playouts) = with_state!(game, line => {
            let mut actions = line.legal();
            actions.retain(|&action| filter.allows(action));
            actions.shuffle(rng);
            match self {
                Self::Random => (*actions.first()?, 0),
                Self::Greedy => (greedy(line, &actions)?, 0),
                Self::Uct(time) => uct(&line, actions, time, rng)?,
            }
        });
        Some((game.first_step(action), playouts))
    }
}

fn greedy<E: Evaluator>(mut line: GameState<E>, actions: &[Action]) -> Option<Action> {
    let gains = |line: &GameState<E>| ActionList::filled(|list| E::gainful(line, list));
    let largest = gains(&line).into_sorted().into_iter().find(|gain| actions.contains(gain));
    // A baseline has no work limit, so that its strength never changes.
    let (side, meter) = (line.side(), &Meter::start(u64::MAX));
    tactics::winning_action(&mut line, |action| actions.contains(&action), meter)
        .or(largest)
        .or_else(|| {
            actions.iter().copied().min_by_key(|&action| {
                let loses = tactics::throws_the_game(&mut line, action, meter);
                line.push(action);
                // If the turn continues, a null move shows what the opponent threatens.
                let keeps_turn = line.side() == side;
                if keeps_turn {
                    line.skip();
                }
                let threat = gains(&line).iter().map(|(_, size)| size).max();
                (0..=u8::from(keeps_turn)).for_each(|_| _ = line.pop());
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
    let (began, mut line) = (Instant::now(), start.clone());
    while tree[0].visits == 0 || began.elapsed() < time {
        let mut path = vec![0];
        while let Some(&at) = path.last().filter(|&&at| at == 0 || tree[at].visits > 0) {
            let untried = tree[at].untried.get_or_insert_with(|| line.legal());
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
                tree.push(leaf(action, line.side()));
                tree[at].children.push(child);
                child
            };
            line.push(tree[next].action);
            path.push(next);
        }
        let winner = play_out(&mut line, rng);
        for at in path {
            tree[at].visits += 1;
            tree[at].points += winner.map_or(0.5, |side| f64::from(side == tree[at].side));
            if at != 0 {
                line.pop();
            }
        }
    }
    let merit = |&&child: &&usize| (tree[child].visits, (2.0 * tree[child].points) as u32);
    Some((tree[*tree[0].children.iter().max_by_key(merit)?].action, tree[0].visits))
}

/// Plays a random game to its end and returns the winner. `state` is restored.
fn play_out<R: Rules>(line: &mut GameState<R>, rng: &mut impl Rng) -> Option<Side> {
    let (mut actions, mut played) = (Vec::new(), 0);
    while played < LONGEST_PLAYOUT && !line.is_cut_short() {
        actions.clear();
        line.list_legal(&mut actions);
        let Some(&action) = actions.choose(rng) else { break };
        line.push(action);
        played += 1;
    }
    let winner = line.outcome().and_then(|outcome| outcome.winner);
    (0..played).for_each(|_| _ = line.pop());
    winner
}
