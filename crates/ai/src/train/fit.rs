//! Texel tuning: fitting the evaluation of quiet positions to how their games went on.

use fangyuan_rules::{GameState, Side};
use rand::prelude::*;
use rand::rngs::Xoshiro256PlusPlus;

use super::adam::Adam;
use super::model::{Model, Sample};
use super::record::Record;
use crate::action_list::ActionList;
use crate::cpu::accelerated;
use crate::eval::Evaluator;
use crate::search::DECISIVE;
use crate::weights::{FeatureSink, MAX_PHASE, Weights};

/// A network would overfit the results of fewer than `MANY_GAMES`, so it uses this λ until then.
const NETWORK_LAMBDA: f32 = 0.5;
const MANY_GAMES: usize = 30_000;
/// One pair of games in this many is held out, and decides when to stop.
const HELD_OUT: usize = 10;
const EPOCHS: usize = 16;
const BATCH: usize = 1_024;

/// One game's settings for a fit.
#[derive(Clone, Copy)]
pub(crate) struct Fitting {
    /// Labels are TD(λ) returns: an exponentially weighted mean of the later searches' scores and
    /// the result, which is far less noisy than the result alone.
    pub lambda: f32,
    /// The L2 penalty that pulls the weighted sum towards its prior. It matters for rare features.
    pub penalty: f32,
    /// Whether positions in which a gain was declined are fitted too. Such a gain is a bait or a
    /// threat, which only a rich evaluation can learn to judge.
    pub has_declined_gains: bool,
}

impl Fitting {
    pub const USUAL: Self = Self { lambda: 0.94, penalty: 1.2, has_declined_gains: false };
}

/// A sparse feature vector.
impl FeatureSink for Vec<(u16, i16)> {
    fn add(&mut self, term: usize, count: i32) {
        if count != 0 {
            self.push((term as u16, count as i16));
        }
    }
}

fn chances(score: f32, scale: f32) -> f32 {
    1.0 / (1.0 + (-score / scale).exp())
}

/// Fits the sigmoid's scale. Otherwise the most numerous features would absorb a wrong one.
fn scale(games: &[&Record]) -> f32 {
    let error = |&scale: &u16| {
        let errors = games.iter().flat_map(|game| {
            let scores = game.plies.iter().step_by(5).filter_map(|ply| ply.score);
            scores.map(move |score| (chances(score as f32, scale.into()) - game.result).powi(2))
        });
        errors.sum::<f32>() as u32
    };
    (100..=300).step_by(10).min_by_key(error).map_or(200.0, f32::from)
}

fn add_samples<E: Evaluator>(
    mut state: GameState<E>,
    game: &Record,
    scale: f32,
    lambda: f32,
    samples: &mut Vec<Sample>,
) {
    game.plies.iter().for_each(|ply| state.push(ply.action));
    let mut label = game.result;
    for ply in game.plies.iter().rev() {
        state.pop();
        let Some(score) = ply.score else { break };
        label += (1.0 - lambda) * (chances(score as f32, scale) - label);
        let is_linear = [100, -100].into_iter().all(|lead| E::scale(&state, lead) == lead)
            && state.quiet().is_none_or(|quiet| quiet.count < 30);
        let is_declined = || {
            let gains = ActionList::filled(|list| E::all_gains(&state, list));
            !E::is_unsettled(&state) && !gains.actions().contains(&ply.action)
        };
        let is_settled =
            ply.is_quiet || E::EVALUATES_GAINS || E::FITTING.has_declined_gains && is_declined();
        if is_settled && is_linear && score.abs() < DECISIVE {
            let mut features = Vec::new();
            let phase = E::features(&state, &mut features) as f32 / MAX_PHASE as f32;
            let label = if state.side() == Side::First { label } else { 1.0 - label };
            samples.push(Sample { features: features.into(), phase, label });
        }
    }
}

/// Runs Adam from `champion`. Returns the weights with the least held-out error, and a summary.
pub(super) fn fit<'a, E: Evaluator>(
    start: &GameState<E>,
    games: impl Iterator<Item = &'a Record>,
    prior: &Weights,
    champion: &Weights,
) -> (Weights, String) {
    let games: Vec<_> = games.collect();
    if games.is_empty() {
        return (champion.clone(), "no games yet".into());
    }
    let (scale, mut training, mut held_out) = (scale(&games), Vec::new(), Vec::new());
    let lambda =
        if E::HAS_NETWORK && games.len() < MANY_GAMES { NETWORK_LAMBDA } else { E::FITTING.lambda };
    for (index, game) in games.iter().enumerate() {
        let samples = if index / 2 % HELD_OUT == 0 { &mut held_out } else { &mut training };
        add_samples(start.clone(), game, scale, lambda, samples);
    }
    let loss = |model: &Model| {
        let error = |sample: &Sample| chances(model.score(sample).0, scale) - sample.label;
        let squares = held_out.iter().map(|sample| error(sample).powi(2));
        squares.sum::<f32>() / held_out.len().max(1) as f32
    };
    let (mut model, mut rng) = (Model::of(champion), Xoshiro256PlusPlus::seed_from_u64(0));
    let before = loss(&model);
    let mut best = (before, model.clone());
    if E::HAS_NETWORK {
        model.init_dead_units(&mut rng);
    }
    let mut adam = Adam::new(prior, &model, E::FITTING.penalty);
    for epoch in 0..EPOCHS {
        training.shuffle(&mut rng);
        let rate = if E::HAS_NETWORK { 0.4 } else { 0.8 }
            * ((EPOCHS - epoch) as f32 / EPOCHS as f32).powi(2);
        for batch in training.chunks(BATCH) {
            let share = batch.len() as f32 / training.len() as f32;
            let grads = grads(&model, batch, scale);
            adam.step(&mut model, grads, rate, share);
        }
        let after = loss(&model);
        if after < best.0 {
            best = (after, model.clone());
        }
    }
    let challenger = best.1.rounded(champion);
    let after = loss(&Model::of(&challenger));
    (challenger, format!("{} positions, held-out error {before:.5} to {after:.5}", training.len()))
}

/// The gradient of a batch's cross-entropy.
fn grads(model: &Model, batch: &[Sample], scale: f32) -> Model {
    let mut grads = model.zeroed();
    accelerated(
        #[inline(always)]
        || {
            for sample in batch {
                let (score, units) = model.score(sample);
                let error = chances(score, scale) - sample.label;
                model.add_gradients(sample, &units, error, &mut grads);
            }
        },
    );
    grads
}
