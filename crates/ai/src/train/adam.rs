//! Gradient descent by Adam, with ridge regression's pull towards a prior.

use super::model::Model;
use crate::weights::Weights;

/// The L2 penalties on a network's inputs and its outputs. Much larger ones kill most of its units.
const NETWORK_PENALTIES: [f32; 2] = [0.1, 0.005];
const DECAYS: [f32; 2] = [0.9, 0.995];

pub(super) struct Adam {
    /// The prior's weighted sum, and a network of zeros.
    prior: Model,
    /// What pulls each of a model's [parts](Model::parts) towards the prior.
    penalties: [f32; 3],
    /// The running means of each weight's gradient, and of its square.
    means: Model,
    squares: Model,
    steps: i32,
}

impl Adam {
    pub fn new(prior: &Weights, model: &Model, penalty: f32) -> Self {
        let prior = Model { linear: Model::of(prior).linear, ..model.zeroed() };
        let penalties = [penalty, NETWORK_PENALTIES[0], NETWORK_PENALTIES[1]];
        Self { prior, penalties, means: model.zeroed(), squares: model.zeroed(), steps: 0 }
    }

    /// One step against the `grads` of a batch that is this `share` of all the samples.
    pub fn step(&mut self, model: &mut Model, mut grads: Model, rate: f32, share: f32) {
        self.steps += 1;
        let bias_correction = DECAYS.map(|decay| 1.0 - decay.powi(self.steps));
        for (part, penalty) in self.penalties.into_iter().enumerate() {
            let [weights, grads, prior, means, squares] =
                [&mut *model, &mut grads, &mut self.prior, &mut self.means, &mut self.squares].map(
                    |model| model.parts().into_iter().nth(part).expect("each part has a ridge"),
                );
            for (at, weight) in weights.iter_mut().enumerate() {
                let gradient = grads[at] + penalty * share * (*weight - prior[at]);
                means[at] += (1.0 - DECAYS[0]) * (gradient - means[at]);
                squares[at] += (1.0 - DECAYS[1]) * (gradient * gradient - squares[at]);
                *weight -= rate * means[at]
                    / bias_correction[0]
                    / ((squares[at] / bias_correction[1]).sqrt() + 1e-3);
            }
        }
    }
}
