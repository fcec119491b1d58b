//! A game's evaluation as a weighted sum of counted features, and the text that holds the weights.

use std::fmt;

/// How late a game can be. Each term has an early and a late weight, which are blended.
pub(crate) const MAX_PHASE: i32 = 256;

/// Declares a game's terms, each with its number of weights: a constant for where each begins,
/// and `TERMS` for them all.
macro_rules! terms {
    ($($(#[$doc:meta])* $name:ident[$count:expr],)*) => {
        const TERMS: &[(&str, usize)] = &[$((stringify!($name), $count)),*];
        terms!(@from 0; $($(#[$doc])* $name[$count],)*);
    };
    (@from $start:expr; $(#[$doc:meta])* $name:ident[$count:expr], $($rest:tt)*) => {
        $(#[$doc])* const $name: usize = $start;
        terms!(@from $name + $count; $($rest)*);
    };
    (@from $start:expr;) => {};
}

/// The weights in a file of the `weights` folder, read once.
macro_rules! tuned {
    ($game:literal) => {{
        static WEIGHTS: std::sync::LazyLock<Weights> = std::sync::LazyLock::new(|| {
            Weights::read(TERMS, include_str!(concat!("../../weights/", $game, ".txt")))
        });
        &*WEIGHTS
    }};
}

pub(crate) use {terms, tuned};

/// Takes a position's features: a sum in a search, and a list in tuning.
pub(crate) trait FeatureSink {
    fn add(&mut self, term: usize, count: i32);
}

#[derive(Clone)]
pub(crate) struct Weights {
    terms: &'static [(&'static str, usize)],
    pub values: Vec<[i32; 2]>,
}

impl Weights {
    /// Reads lines of `NAME EARLY/MAX_PHASE...`. A weight that is missing, as a new term's is, is 0.
    pub fn read(terms: &'static [(&str, usize)], text: &str) -> Self {
        let pair = |word: &str| {
            let (early, late) = word.split_once('/').unwrap_or((word, word));
            [early, late].map(|number| number.parse().expect("a weight is a whole number"))
        };
        let values = terms.iter().flat_map(|&(name, count)| {
            let mut lines = text.lines().map(str::split_whitespace);
            let words = lines.find_map(|mut words| (words.next()? == name).then_some(words));
            words.into_iter().flatten().map(pair).chain(std::iter::repeat([0; 2])).take(count)
        });
        Self { terms, values: values.collect() }
    }

    pub fn total(&self) -> Total<'_> {
        Total { weights: &self.values, sums: [0; 2] }
    }
}

impl fmt::Display for Weights {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut values = self.values.iter();
        self.terms.iter().try_for_each(|&(name, count)| {
            f.write_str(name)?;
            values
                .by_ref()
                .take(count)
                .try_for_each(|[early, late]| write!(f, " {early}/{late}"))?;
            writeln!(f)
        })
    }
}

pub(crate) struct Total<'a> {
    weights: &'a [[i32; 2]],
    sums: [i32; 2],
}

impl Total<'_> {
    pub fn at(&self, phase: i32) -> i32 {
        (self.sums[0] * (MAX_PHASE - phase) + self.sums[1] * phase) / MAX_PHASE
    }
}

impl FeatureSink for Total<'_> {
    #[inline]
    fn add(&mut self, term: usize, count: i32) {
        let [early, late] = self.weights[term];
        self.sums = [self.sums[0] + early * count, self.sums[1] + late * count];
    }
}

/// One side's share of a sink.
pub(crate) struct SideSink<'a, T> {
    sink: &'a mut T,
    pub is_to_act: bool,
}

impl<'a, T: FeatureSink> SideSink<'a, T> {
    pub fn new(sink: &'a mut T, is_to_act: bool) -> Self {
        Self { sink, is_to_act }
    }

    #[inline]
    pub fn add(&mut self, term: usize, count: u32) {
        self.sink.add(term, if self.is_to_act { count as i32 } else { -(count as i32) });
    }

    /// For a term whose weights come in pairs: for the side to act, and for the side that waits.
    #[inline]
    pub fn add_by_turn(&mut self, term: usize, index: usize, count: u32) {
        self.add(term + 2 * index + usize::from(!self.is_to_act), count);
    }
}
