//! The sequential probability ratio test (SPRT), on pairs of games that share an opening.
//!
//! A pair has five results, from 0 to 2 points, so the model is the pentanomial one. Unlike single
//! games, pairs are independent, and the opening's bias cancels within each.

use std::str::FromStr;

use fangyuan_rules::{Error, err};
use serde::Serialize;

/// The chance of accepting either hypothesis when the other is true.
const ERROR_RATE: f64 = 0.05;
/// The five results of a pair, as fractions of its two points.
const SHARES: [f64; 5] = [0.0, 0.25, 0.5, 0.75, 1.0];

/// The Elo differences of the two hypotheses, H0 and H1.
#[derive(Clone, Copy, Debug)]
pub struct Sprt([f64; 2]);

#[derive(Serialize)]
pub(super) struct SprtStatus {
    pairs: [u32; 5],
    /// The log-likelihood ratio of H1 to H0.
    pub llr: f64,
    pub accepted: Option<Hypothesis>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub(super) enum Hypothesis {
    H0,
    H1,
}

/// Reads `ELO0,ELO1`.
impl FromStr for Sprt {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let elo = |text: &str| text.trim().parse().ok().filter(|elo: &f64| elo.abs() <= 1_000.0);
        let bounds = text.split_once(',').and_then(|(low, high)| Some([elo(low)?, elo(high)?]));
        let rising = bounds.filter(|[low, high]| low < high);
        rising.map(Self).ok_or_else(|| err!("not-sprt-bounds", text = text))
    }
}

impl Sprt {
    /// `pairs` counts the pairs in which the first player scored 0, ½, 1, 1½ and 2.
    pub(super) fn status(self, pairs: [u32; 5]) -> SprtStatus {
        let [h0, h1] =
            self.0.map(|elo| log_likelihood(pairs, 1.0 / (1.0 + 10_f64.powf(-elo / 400.0))));
        let (llr, bound) = (h1 - h0, ((1.0 - ERROR_RATE) / ERROR_RATE).ln());
        let favoured = if llr > 0.0 { Hypothesis::H1 } else { Hypothesis::H0 };
        let accepted = (llr.abs() >= bound).then_some(favoured);
        SprtStatus { pairs, llr: (llr * 100.0).round() / 100.0, accepted }
    }
}

/// Up to a constant, the log-likelihood of the likeliest distribution whose mean is `share`.
///
/// That distribution divides each observed frequency by `1 + λ(x − share)`. The Lagrange
/// multiplier λ is the root of a falling function, so bisection finds it.
fn log_likelihood(pairs: [u32; 5], share: f64) -> f64 {
    let args = || pairs.into_iter().zip(SHARES).filter(|&(count, _)| count > 0);
    let sum = |term: &dyn Fn(f64) -> f64| -> f64 {
        args().map(|(count, x)| f64::from(count) * term(x - share)).sum()
    };
    // Beyond these, a result would have a negative probability.
    let (mut low, mut high) = (-1.0 / (1.0 - share), 1.0 / share);
    for _ in 0..40 {
        let lambda = f64::midpoint(low, high);
        if sum(&|gap| gap / (1.0 + lambda * gap)) > 0.0 { low = lambda } else { high = lambda }
    }
    -sum(&|gap| (f64::midpoint(low, high) * gap).ln_1p())
}

#[cfg(test)]
mod tests {
    use rand::prelude::*;
    use rand::rngs::Xoshiro256PlusPlus;

    use super::*;

    #[test]
    fn two_results_give_the_binomial_ratio() {
        // 191 Elo is 75%: 30 ln(0.75 / 0.5) + 10 ln(0.25 / 0.5).
        assert_eq!(Sprt([0.0, 190.85]).status([10, 0, 0, 0, 30]).llr, 5.23);
        assert_eq!(Sprt([0.0, 190.85]).status([0, 0, 0, 0, 2]).accepted, None);
    }

    #[test]
    fn equal_players_seldom_pass() {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
        let mut verdict = || {
            let mut pairs = [0; 5];
            loop {
                pairs[rng.random_range(0..3) + rng.random_range(0..3)] += 1;
                if let Some(accepted) = Sprt([0.0, 80.0]).status(pairs).accepted {
                    return accepted;
                }
            }
        };
        let passed = (0..400).filter(|_| verdict() == Hypothesis::H1).count();
        assert!((5..=32).contains(&passed), "{passed} of 400");
    }
}
