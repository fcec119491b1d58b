//! Tuning by self-play: the weights are fitted to predict how games and searches turn out.

use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use fangyuan_rules::{BySide, Game, Line, Side};
use rand::prelude::*;
use rand::rngs::Xoshiro256PlusPlus;

use crate::eval::Evaluator;
use crate::on_line;
use crate::root_filter::RootFilter;
use crate::search::{Budget, History, Search, TranspositionTable};
use crate::weights::{FeatureSink, MAX_PHASE, Weights};

const NODES: u64 = 1_500;
const RANDOM_ACTIONS: usize = 4;
const LONGEST_GAME: usize = 240;
/// The share of a position's label that is its game's result. The rest is its search's opinion.
const TRUST_IN_RESULT: f32 = 0.4;
/// Holds a weight near its old value while few positions speak against it.
const INERTIA: f32 = 1.5;

/// Plays `rounds` of self-play from `game`, each for `time`, and gives the text of the new weights.
pub fn tune(
    game: &Game,
    rounds: u32,
    time: Duration,
    seed: u64,
    report: impl FnMut(String),
) -> String {
    on_line!(game, line => tune_line(&line, &RootFilter::of(game), rounds, time, seed, report))
}

fn tune_line<E: Evaluator>(
    start: &Line<E>,
    filter: &RootFilter,
    rounds: u32,
    time: Duration,
    seed: u64,
    mut report: impl FnMut(String),
) -> String {
    let (mut weights, rng) =
        (start.rules().weights().clone(), &mut Xoshiro256PlusPlus::seed_from_u64(seed));
    let mut samples = Vec::new();
    for round in 1..=rounds {
        // The older half was played with worse weights.
        samples.drain(..samples.len() / 2);
        let (began, mut games) = (Instant::now(), 0);
        while began.elapsed() < time {
            samples.extend(play(start.clone(), filter, BySide::new(&weights, &weights), rng).0);
            games += 1;
        }
        let mut fitted = weights.clone();
        let [before, after] = fit(&mut fitted, &samples);
        // A better forecast need not play better, so the new weights have to win their place.
        let share = duel(start, filter, [&fitted, &weights], games / 4, rng);
        if share > 0.5 {
            weights = fitted;
        }
        report(format!(
            "round {round}: {games} games, {} positions, error {before:.4} to {after:.4}, score {share:.2}",
            samples.len()
        ));
    }
    weights.to_string()
}

/// The first weights' share of the points, over pairs of games from the same opening.
fn duel<E: Evaluator>(
    start: &Line<E>,
    filter: &RootFilter,
    weights: [&Weights; 2],
    pairs: u32,
    rng: &mut impl Rng,
) -> f32 {
    let mut points = 0.0;
    for seed in (0..pairs).map(|_| rng.random()) {
        for own in Side::BOTH {
            let sides = BySide::from_fn(|side| weights[usize::from(side != own)]);
            let (_, winner) =
                play(start.clone(), filter, sides, &mut Xoshiro256PlusPlus::seed_from_u64(seed));
            points += winner.map_or(0.5, |side| f32::from(side == own));
        }
    }
    points / (2 * pairs.max(1)) as f32
}

struct Sample {
    features: Vec<(usize, f32)>,
    phase: f32,
    side: Side,
    /// What the search made of it, and how its game ended for `side`.
    worth: i32,
    result: f32,
}

impl FeatureSink for Vec<(usize, f32)> {
    fn add(&mut self, term: usize, count: i32) {
        match self.iter_mut().find(|(known, _)| *known == term) {
            Some((_, total)) => *total += count as f32,
            None => self.push((term, count as f32)),
        }
    }
}

fn play<E: Evaluator>(
    mut line: Line<E>,
    filter: &RootFilter,
    weights: BySide<&Weights>,
    rng: &mut impl Rng,
) -> (Vec<Sample>, Option<Side>) {
    let (mut samples, stop) = (Vec::new(), AtomicBool::new(false));
    for number in 0..LONGEST_GAME {
        if line.outcome().is_some() {
            break;
        }
        let (mut roots, table) = (filter.roots(&line, rng), TranspositionTable::for_nodes(NODES));
        let (cost, mut history) = (E::cost(&line), History::default());
        let budget = Budget::new(cost, &stop).with_nodes(NODES / cost);
        let mut search = Search::new(line.clone(), budget, &table, &mut history);
        search.weights = weights[line.side()];
        if number < RANDOM_ACTIONS {
            roots.shuffle(rng);
        } else {
            roots.iter_mut().for_each(|root| root.root_bias = rng.random_range(0..20));
            search.deepen(&mut roots, 1, |_, _, _| {});
            if search.is_quiet() && E::scale(&line, 100) == 100 && E::scale(&line, -100) == -100 {
                let mut features = Vec::new();
                let phase = E::features(&line, &mut features) as f32 / MAX_PHASE as f32;
                features.retain(|&(_, count)| count != 0.0);
                samples.push(Sample {
                    features,
                    phase,
                    side: line.side(),
                    worth: search.score_of(&roots[0]),
                    result: 0.5,
                });
            }
        }
        line.push(roots[0].action);
    }
    let winner = line.outcome().and_then(|outcome| outcome.winner);
    for sample in &mut samples {
        sample.result = winner.map_or(0.5, |side| f32::from(side == sample.side));
    }
    (samples, winner)
}

fn chances(worth: f32, scale: f32) -> f32 {
    1.0 / (1.0 + (-worth / scale).exp())
}

/// The lead at which the odds were *e* to 1. Left to the weights, a wrong scale would be made up
/// by whichever features are most numerous.
fn scale(samples: &[Sample]) -> f32 {
    let error = |&scale: &u16| {
        samples
            .iter()
            .map(|sample| (chances(sample.worth as f32, scale.into()) - sample.result).powi(2))
            .sum::<f32>() as u32
    };
    (60..=600).step_by(10).min_by_key(error).map_or(200.0, f32::from)
}

/// Logistic regression by Adam. Gives the mean squared error before and after.
fn fit(weights: &mut Weights, samples: &[Sample]) -> [f32; 2] {
    const STEPS: usize = 100;
    let scale = scale(samples);
    let label = |sample: &Sample| {
        (1.0 - TRUST_IN_RESULT) * chances(sample.worth as f32, scale)
            + TRUST_IN_RESULT * sample.result
    };
    let labels: Vec<_> = samples.iter().map(label).collect();
    let old: Vec<_> = weights.values.iter().flatten().map(|&weight| weight as f32).collect();
    let (mut new, mut moments, mut errors) =
        (old.clone(), vec![[0.0_f32; 2]; old.len()], Vec::new());
    for step in 0..STEPS {
        let mut slopes: Vec<_> =
            new.iter().zip(&old).map(|(new, old)| INERTIA * (new - old)).collect();
        let mut error = 0.0;
        for (Sample { features, phase, .. }, label) in samples.iter().zip(&labels) {
            let blend = |&(term, count): &(usize, f32)| {
                count * (new[2 * term] * (1.0 - phase) + new[2 * term + 1] * phase)
            };
            let miss = chances(features.iter().map(blend).sum(), scale) - label;
            error += miss * miss;
            for &(term, count) in features {
                slopes[2 * term] += miss * count * (1.0 - phase);
                slopes[2 * term + 1] += miss * count * phase;
            }
        }
        errors.push(error / samples.len() as f32);
        let rate = 1.5 * (STEPS - step) as f32 / STEPS as f32;
        for ((weight, [mean, square]), slope) in new.iter_mut().zip(&mut moments).zip(slopes) {
            (*mean, *square) = (0.8 * *mean + 0.2 * slope, 0.95 * *square + 0.05 * slope * slope);
            *weight -= rate * *mean / (square.sqrt() + 1e-6);
        }
    }
    weights
        .values
        .iter_mut()
        .flatten()
        .zip(new)
        .for_each(|(weight, new)| *weight = new.round() as i32);
    [errors[0], errors[STEPS - 1]]
}
