//! Texel tuning: logistic regression of quiet positions' features on how their games went on.

use fangyuan_rules::{Line, Side};
use rand::prelude::*;
use rand::rngs::Xoshiro256PlusPlus;

use super::record::Record;
use crate::eval::Evaluator;
use crate::search::DECISIVE;
use crate::weights::{FeatureSink, MAX_PHASE, Weights};

/// A label is TD(λ)'s: a mean of the later searches' opinions and the result, each weighing this
/// much of the one before. That is far less noisy than the result alone.
const LAMBDA: f32 = 0.94;
/// Ridge regression: holds a weight near its prior while few positions speak against it.
const RIDGE: f32 = 1.2;
/// One pair of games in this many is held out, and decides when to stop.
const HELD_OUT: usize = 10;
const EPOCHS: usize = 16;
const BATCH: usize = 1_024;

struct Sample {
    features: Box<[(u16, i16)]>,
    /// From 0 to 1.
    phase: f32,
    /// The chances of the side to act.
    label: f32,
}

/// A count for each weight.
impl FeatureSink for Vec<(u16, i16)> {
    fn add(&mut self, term: usize, count: i32) {
        if count != 0 {
            self.push((term as u16, count as i16));
        }
    }
}

impl Sample {
    /// By how much `weights` overrate the side to act.
    fn error(&self, weights: &[[f32; 2]], scale: f32) -> f32 {
        let [early, late] = self.features.iter().fold([0.0; 2], |[early, late], &(term, count)| {
            let weight = weights[usize::from(term)];
            [early + f32::from(count) * weight[0], late + f32::from(count) * weight[1]]
        });
        chances(early + (late - early) * self.phase, scale) - self.label
    }
}

fn chances(score: f32, scale: f32) -> f32 {
    1.0 / (1.0 + (-score / scale).exp())
}

/// The lead at which the odds were *e* to 1. Left to the weights, a wrong scale would be made up
/// by whichever features are most numerous.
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
    mut line: Line<E>,
    game: &Record,
    scale: f32,
    samples: &mut Vec<Sample>,
) {
    game.plies.iter().for_each(|ply| line.push(ply.action));
    let mut label = game.result;
    for ply in game.plies.iter().rev() {
        line.pop();
        let Some(score) = ply.score else { break };
        label += (1.0 - LAMBDA) * (chances(score as f32, scale) - label);
        let is_linear = [100, -100].into_iter().all(|lead| E::scale(&line, lead) == lead)
            && line.quiet().is_none_or(|quiet| quiet.count < 30);
        if (ply.is_quiet || E::EVALUATES_GAINS) && is_linear && score.abs() < DECISIVE {
            let mut features = Vec::new();
            let phase = E::features(&line, &mut features) as f32 / MAX_PHASE as f32;
            let label = if line.side() == Side::First { label } else { 1.0 - label };
            samples.push(Sample { features: features.into(), phase, label });
        }
    }
}

/// The weights that forecast the held-out games best, found by Adam from `champion`, with a summary.
pub(super) fn fit<'a, E: Evaluator>(
    start: &Line<E>,
    games: impl Iterator<Item = &'a Record>,
    prior: &Weights,
    champion: &Weights,
) -> (Weights, String) {
    let games: Vec<_> = games.collect();
    if games.is_empty() {
        return (champion.clone(), "no games yet".into());
    }
    let (scale, mut training, mut held_out) = (scale(&games), Vec::new(), Vec::new());
    for (index, game) in games.iter().enumerate() {
        let samples = if index / 2 % HELD_OUT == 0 { &mut held_out } else { &mut training };
        add_samples(start.clone(), game, scale, samples);
    }
    let loss = |weights: &[[f32; 2]]| {
        let squares = held_out.iter().map(|sample| sample.error(weights, scale).powi(2));
        squares.sum::<f32>() / held_out.len().max(1) as f32
    };
    let mut adam = Adam::new(prior, champion);
    let (before, mut rng) = (loss(&adam.weights), Xoshiro256PlusPlus::seed_from_u64(0));
    let mut best = (before, adam.weights.clone());
    for epoch in 0..EPOCHS {
        training.shuffle(&mut rng);
        let rate = 0.8 * ((EPOCHS - epoch) as f32 / EPOCHS as f32).powi(2);
        for batch in training.chunks(BATCH) {
            adam.step(batch, scale, rate, RIDGE * batch.len() as f32 / training.len() as f32);
        }
        let after = loss(&adam.weights);
        if after < best.0 {
            best = (after, adam.weights.clone());
        }
    }
    let summary =
        format!("{} positions, held-out error {before:.4} to {:.4}", training.len(), best.0);
    (
        champion.with_values(best.1.iter().map(|pair| pair.map(|weight| weight.round() as i32))),
        summary,
    )
}

struct Adam {
    weights: Vec<[f32; 2]>,
    prior: Vec<[f32; 2]>,
    /// For each early and late weight, the running means of its slope and of that slope's square.
    moments: Vec<[f32; 2]>,
    steps: i32,
}

impl Adam {
    fn new(prior: &Weights, start: &Weights) -> Self {
        let [prior, weights] = [prior, start].map(|weights| {
            weights.values().map(|pair| pair.map(|weight| weight as f32)).collect::<Vec<_>>()
        });
        Self { moments: vec![[0.0; 2]; 2 * weights.len()], weights, prior, steps: 0 }
    }

    fn step(&mut self, batch: &[Sample], scale: f32, rate: f32, ridge: f32) {
        const DECAYS: [f32; 2] = [0.9, 0.995];
        let pull =
            |(now, prior): (&[f32; 2], &[f32; 2])| [0, 1].map(|i| ridge * (now[i] - prior[i]));
        let mut slopes: Vec<_> = self.weights.iter().zip(&self.prior).map(pull).collect();
        for sample in batch {
            let error = sample.error(&self.weights, scale);
            let shares = [error * (1.0 - sample.phase), error * sample.phase];
            for &(term, count) in &sample.features {
                let slope = &mut slopes[usize::from(term)];
                *slope = [0, 1].map(|i| slope[i] + shares[i] * f32::from(count));
            }
        }
        self.steps += 1;
        let warmth = DECAYS.map(|decay| 1.0 - decay.powi(self.steps));
        let weights = self.weights.as_flattened_mut().iter_mut();
        for ((weight, [mean, square]), slope) in
            weights.zip(&mut self.moments).zip(slopes.as_flattened())
        {
            *mean += (1.0 - DECAYS[0]) * (slope - *mean);
            *square += (1.0 - DECAYS[1]) * (slope * slope - *square);
            *weight -= rate * *mean / warmth[0] / ((*square / warmth[1]).sqrt() + 1e-3);
        }
    }
}
