//! A small neural network over a game's features. Unlike a weighted sum it learns how they
//! interact: an exposed king matters only while there are pieces to attack it.
//!
//! It has one hidden layer, in two halves that share their weights. One half sees the features as
//! the side to act does, and the other as the waiting side does.

use std::fmt;

use fearless_simd::i16x16;
use fearless_simd::prelude::*;

use crate::weights::FeatureSink;

/// The units in each half. Both halves then fill one AVX2 register, and cost little beside the sum.
pub(crate) const HALF: usize = 8;
/// The input at which a unit saturates.
pub(crate) const FULL: i16 = 256;

/// A number for each unit: in the half of a feature's own side, and in the other's.
pub(crate) type Units<T> = [[T; HALF]; 2];

#[derive(Clone)]
pub(crate) struct Network {
    /// What each feature adds to the units: when the waiting side has it, and the side to act.
    inputs: Vec<[[i16; 2 * HALF]; 2]>,
    /// What the units add to the score when they are fully on, early in the game and late.
    pub outputs: [Units<i16>; 2],
}

const OUTPUTS: [&str; 2] = ["UNITS.early", "UNITS.late"];

/// Each feature's label in a weights file: `TERM.INDEX`.
fn labels(terms: &[(&str, usize)]) -> impl Iterator<Item = String> {
    terms.iter().flat_map(|&(name, count)| (0..count).map(move |index| format!("{name}.{index}")))
}

impl Network {
    pub fn new(inputs: impl Iterator<Item = Units<i16>>, outputs: [Units<i16>; 2]) -> Self {
        let row = |units: Units<i16>| std::array::from_fn(|unit| units.as_flattened()[unit]);
        let inputs = inputs.map(|[own, other]| [row([other, own]), row([own, other])]);
        Self { inputs: inputs.collect(), outputs }
    }

    /// What each feature adds to the units.
    pub fn inputs(&self) -> impl Iterator<Item = Units<i16>> {
        self.inputs.iter().map(|[_, row]| std::array::from_fn(|half| row.as_chunks().0[half]))
    }

    /// Reads lines of a label and a number for each unit. A line that is missing is all 0, and a
    /// text without outputs has no network.
    pub fn read(terms: &[(&str, usize)], text: &str) -> Option<Self> {
        let lines: rustc_hash::FxHashMap<_, _> =
            text.lines().filter_map(|line| line.split_once(' ')).collect();
        let units = |label: &str| {
            let mut units = Units::default();
            let words = lines.get(label).into_iter().flat_map(|line| line.split_whitespace());
            for (unit, word) in units.as_flattened_mut().iter_mut().zip(words) {
                *unit = word.parse().expect("a weight is a whole number");
            }
            units
        };
        let inputs = labels(terms).map(|label| units(&label));
        lines.contains_key(OUTPUTS[0]).then(|| Self::new(inputs, OUTPUTS.map(units)))
    }

    pub fn write(&self, terms: &[(&str, usize)], f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let labels = OUTPUTS.map(String::from).into_iter().chain(labels(terms));
        let lines = labels.zip(self.outputs.into_iter().chain(self.inputs()));
        for (label, units) in lines.filter(|(_, units)| *units != Units::<i16>::default()) {
            f.write_str(&label)?;
            units.as_flattened().iter().try_for_each(|weight| write!(f, " {weight}"))?;
            writeln!(f)?;
        }
        Ok(())
    }

    #[inline(always)]
    pub fn sums<S: Simd>(&self, simd: S) -> Sums<'_, S> {
        Sums { inputs: &self.inputs, outputs: &self.outputs, sums: i16x16::splat(simd, 0) }
    }
}

/// The accumulator. Only an absurd position could overflow it, and clamping bounds the harm.
pub(crate) struct Sums<'a, S: Simd> {
    inputs: &'a [[[i16; 2 * HALF]; 2]],
    outputs: &'a [Units<i16>; 2],
    sums: i16x16<S>,
}

impl<S: Simd> Sums<'_, S> {
    /// The early and the late score.
    #[inline(always)]
    pub fn scores(&self) -> [i32; 2] {
        let (sums, full): ([i16; 2 * HALF], _) = (self.sums.into(), i32::from(FULL));
        let mut scores = [0; 2];
        for (score, weights) in scores.iter_mut().zip(self.outputs) {
            for (&sum, &weight) in sums.iter().zip(weights.as_flattened()) {
                *score += i32::from(sum.clamp(0, FULL)).pow(2) / full * i32::from(weight);
            }
        }
        [scores[0] / full, scores[1] / full]
    }
}

impl<S: Simd> FeatureSink for Sums<'_, S> {
    #[inline(always)]
    fn add(&mut self, term: usize, count: i32) {
        self.add_for(count > 0, term, count.unsigned_abs());
    }

    #[inline(always)]
    fn add_for(&mut self, is_to_act: bool, term: usize, count: u32) {
        let row = i16x16::simd_from(self.sums.simd, self.inputs[term][usize::from(is_to_act)]);
        self.sums += row * count as i16;
    }
}
