//! The evaluation in floating point, with its gradients.

use rand::prelude::*;

use crate::network::{FULL, HALF, Network, Units};
use crate::weights::Weights;

/// A position's features and its label.
pub(super) struct Sample {
    pub features: Box<[(u16, i16)]>,
    /// From 0 to 1.
    pub phase: f32,
    /// The chances of the side to act.
    pub label: f32,
}

/// Every trained parameter, or a gradient for each.
#[derive(Clone)]
pub(super) struct Model {
    pub linear: Vec<[f32; 2]>,
    /// A game without a network has none.
    pub inputs: Vec<Units<f32>>,
    pub outputs: [Units<f32>; 2],
}

impl Model {
    pub fn of(weights: &Weights) -> Self {
        let floats = |units: Units<i16>| units.map(|half| half.map(f32::from));
        let network = weights.network.as_ref();
        Self {
            linear: weights.values().map(|pair| pair.map(|weight| weight as f32)).collect(),
            inputs: network.into_iter().flat_map(Network::inputs).map(floats).collect(),
            outputs: network.map_or_else(Default::default, |network| network.outputs.map(floats)),
        }
    }

    /// Reinitialises dead units, which at first are all of them. Input weights are random, and the
    /// two halves' output weights cancel.
    pub fn init_dead_units(&mut self, rng: &mut impl Rng) {
        self.inputs.resize(self.linear.len(), Units::default());
        for unit in 0..HALF {
            if self.outputs.as_flattened().iter().any(|half| half[unit] != 0.0) {
                continue;
            }
            for half in self.inputs.as_flattened_mut() {
                half[unit] = rng.random_range(-4.0..4.8);
            }
            let weight = if unit % 2 == 0 { 100.0 } else { -100.0 };
            for [own, other] in &mut self.outputs {
                (own[unit], other[unit]) = (weight, -weight);
            }
        }
    }

    /// The nearest whole numbers, for the terms of `like`.
    pub fn rounded(&self, like: &Weights) -> Weights {
        let whole = |units: &Units<f32>| units.map(|half| half.map(|weight| weight.round() as i16));
        let network = (!self.inputs.is_empty()).then(|| {
            Network::new(self.inputs.iter().map(whole), self.outputs.each_ref().map(whole))
        });
        let linear = self.linear.iter().map(|pair| pair.map(|weight| weight.round() as i32));
        like.with_values(linear, network)
    }

    /// The same shape, with every number 0.
    pub fn zeroed(&self) -> Self {
        let mut zeros = self.clone();
        zeros.parts().into_iter().for_each(|part| part.fill(0.0));
        zeros
    }

    /// The weighted sum, the network's inputs and its outputs.
    pub fn parts(&mut self) -> [&mut [f32]; 3] {
        [
            self.linear.as_flattened_mut(),
            self.inputs.as_flattened_mut().as_flattened_mut(),
            self.outputs.as_flattened_mut().as_flattened_mut(),
        ]
    }

    /// The forward pass: the score, and each unit's activation from 0 to 1.
    #[inline(always)]
    pub fn score(&self, sample: &Sample) -> (f32, Units<f32>) {
        let (mut scores, mut units) = ([0.0; 2], Units::<f32>::default());
        for &(term, count) in &sample.features {
            add_scaled(&mut scores, &self.linear[usize::from(term)], count.into());
            let Some(input) = self.inputs.get(usize::from(term)) else { continue };
            for (half, units) in units.iter_mut().enumerate() {
                add_scaled(units, &input[half ^ usize::from(count < 0)], count.abs().into());
            }
        }
        units = units.map(|half| half.map(|sum| (sum / f32::from(FULL)).clamp(0.0, 1.0)));
        for (score, weights) in scores.iter_mut().zip(&self.outputs) {
            let pairs = units.as_flattened().iter().zip(weights.as_flattened());
            *score += pairs.map(|(unit, weight)| unit * unit * weight).sum::<f32>();
        }
        (scores[0] + (scores[1] - scores[0]) * sample.phase, units)
    }

    /// Backpropagation: adds the gradients of a sample whose prediction is too high by `error`.
    #[inline(always)]
    pub fn add_gradients(&self, sample: &Sample, units: &Units<f32>, error: f32, grads: &mut Self) {
        let shares = [error * (1.0 - sample.phase), error * sample.phase];
        let mut deltas = Units::<f32>::default();
        for half in 0..2 {
            for (phase, share) in shares.into_iter().enumerate() {
                add_scaled(&mut grads.outputs[phase][half], &units[half].map(|on| on * on), share);
                add_scaled(&mut deltas[half], &self.outputs[phase][half], share);
            }
            for (deltas, &on) in deltas[half].iter_mut().zip(&units[half]) {
                *deltas *= if on < 1.0 { 2.0 * on / f32::from(FULL) } else { 0.0 };
            }
        }
        for &(term, count) in &sample.features {
            add_scaled(&mut grads.linear[usize::from(term)], &shares, count.into());
            let Some(input) = grads.inputs.get_mut(usize::from(term)) else { continue };
            for (half, deltas) in deltas.iter().enumerate() {
                add_scaled(&mut input[half ^ usize::from(count < 0)], deltas, count.abs().into());
            }
        }
    }
}

#[inline(always)]
fn add_scaled<const N: usize>(sums: &mut [f32; N], values: &[f32; N], factor: f32) {
    *sums = std::array::from_fn(|index| sums[index] + values[index] * factor);
}

#[cfg(test)]
mod tests {
    use fangyuan_rules::{Game, GameState, Setup};

    use super::*;
    use crate::eval::{Evaluator, evaluate};
    use crate::weights::MAX_PHASE;
    use crate::with_state;

    /// Visits the first positions of a random game, with the game's own weights.
    fn for_each_sample<E: Evaluator>(mut state: GameState<E>, visit: fn(&Weights, &Sample, i32)) {
        let (weights, mut rng) = (state.rules().weights(), StdRng::seed_from_u64(1));
        for _ in 0..16 {
            let mut features = Vec::new();
            let phase = E::features(&state, &mut features) as f32 / MAX_PHASE as f32;
            let sample = Sample { features: features.into(), phase, label: 0.0 };
            visit(weights, &sample, evaluate(&state, weights));
            state.push(*state.legal().choose(&mut rng).expect("the game goes on"));
        }
    }

    fn in_both_chess_games(visit: fn(&Weights, &Sample, i32)) {
        for id in ["torus", "battle-group"] {
            let game = Game::new(&Setup::new(id.parse().unwrap())).unwrap();
            with_state!(game, state => for_each_sample(state, visit));
        }
    }

    #[test]
    fn what_is_trained_is_what_the_search_works_out() {
        in_both_chess_games(|weights, sample, searched| {
            assert!(weights.network.is_some());
            let written = Model::of(weights).rounded(weights).to_string();
            let (trained, _) = Model::of(&weights.with_text(&written)).score(sample);
            // The search rounds each unit down to a 256th of its weight.
            assert!((trained - searched as f32).abs() < 8.0, "{trained} and {searched}");
        });
    }

    #[test]
    fn gradients_match_finite_differences() {
        in_both_chess_games(|weights, sample, _| {
            let model = Model::of(weights);
            let mut grads = model.zeroed();
            model.add_gradients(sample, &model.score(sample).1, 1.0, &mut grads);
            for (part, grads) in grads.parts().into_iter().enumerate() {
                let steepest = (0..grads.len()).max_by_key(|&at| grads[at].abs().to_bits());
                let at = steepest.unwrap();
                let [less, more] = [-0.01, 0.01].map(|nudge| {
                    let mut nudged = model.clone();
                    nudged.parts()[part][at] += nudge;
                    nudged.score(sample).0
                });
                let error = (more - less) / 0.02 - grads[at];
                assert!(error.abs() < 0.05 * grads[at].abs().max(1.0), "{error} in part {part}");
            }
        });
    }
}
