//! Gradient descent by Adam, with ridge regression's pull towards a prior.

use super::model::Model;
use crate::weights::Weights;

/// The L2 penalty that pulls each of a model's [parts](Model::parts) towards its prior. It matters
/// only for rare features. A much larger one kills most of a network's units.
const RIDGES: [f32; 3] = [1.2, 0.1, 0.005];
const DECAYS: [f32; 2] = [0.9, 0.995];

pub(super) struct Adam {
    /// The prior's weighted sum, and a network of zeros.
    prior: Model,
    /// The running means of each weight's gradient, and of its square.
    means: Model,
    squares: Model,
    steps: i32,
}

impl Adam {
    pub fn new(prior: &Weights, model: &Model) -> Self {
        let prior = Model { linear: Model::of(prior).linear, ..model.zeroed() };
        Self { prior, means: model.zeroed(), squares: model.zeroed(), steps: 0 }
    }

    /// One step against the `gradients` of a batch that is this `share` of all the samples.
    pub fn step(&mut self, model: &mut Model, mut slopes: Model, rate: f32, share: f32) {
        self.steps += 1;
        let warmth = DECAYS.map(|decay| 1.0 - decay.powi(self.steps));
        for (part, ridge) in RIDGES.into_iter().enumerate() {
            let [weights, slopes, prior, means, squares] =
                [&mut *model, &mut slopes, &mut self.prior, &mut self.means, &mut self.squares]
                    .map(|model| {
                        model.parts().into_iter().nth(part).expect("each part has a ridge")
                    });
            for (at, weight) in weights.iter_mut().enumerate() {
                let slope = slopes[at] + ridge * share * (*weight - prior[at]);
                means[at] += (1.0 - DECAYS[0]) * (slope - means[at]);
                squares[at] += (1.0 - DECAYS[1]) * (slope * slope - squares[at]);
                *weight -= rate * means[at] / warmth[0] / ((squares[at] / warmth[1]).sqrt() + 1e-3);
            }
        }
    }
}
