//! A game's evaluation as a weighted sum of counted features, and the text that holds the weights.

use std::fmt;

use crate::network::Network;

/// The phase at a game's end. Each term's early and late weights are tapered by the phase.
pub(crate) const MAX_PHASE: i32 = 256;

/// Declares a game's terms with their sizes: a constant for each one's offset, and `TERMS`.
macro_rules! terms {
    ($($(#[$doc:meta])* $name:ident[$count:expr],)*) => {
        pub(super) const TERMS: &[(&str, usize)] = &[$((stringify!($name), $count)),*];
        terms!(@from 0; $($(#[$doc])* $name[$count],)*);
    };
    (@from $start:expr; $(#[$doc:meta])* $name:ident[$count:expr], $($rest:tt)*) => {
        $(#[$doc])* const $name: usize = $start;
        terms!(@from $name + $count; $($rest)*);
    };
    (@from $start:expr;) => {};
}

/// The weights in a file of the `weights` folder, read once.
macro_rules! trained {
    ($game:literal) => {{
        static WEIGHTS: std::sync::LazyLock<Weights> = std::sync::LazyLock::new(|| {
            Weights::read(
                TERMS,
                include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/weights/", $game, ".txt")),
            )
        });
        &*WEIGHTS
    }};
}

pub(crate) use {terms, trained};

/// Receives a position's features: a sum in a search, and a list in training.
pub(crate) trait FeatureSink {
    fn add(&mut self, term: usize, count: i32);

    /// Takes one side's feature, which counts for the side to act and against the other.
    #[inline(always)]
    fn add_for(&mut self, is_to_act: bool, term: usize, count: u32) {
        self.add(term, if is_to_act { count as i32 } else { -(count as i32) });
    }
}

#[derive(Clone)]
pub(crate) struct Weights {
    terms: &'static [(&'static str, usize)],
    /// A late weight is the upper half of a word, so that one addition serves both.
    packed: Vec<i64>,
    /// What is added to the sum, in the games that have one.
    pub network: Option<Network>,
}

fn pack([early, late]: [i32; 2]) -> i64 {
    (i64::from(late) << 32) + i64::from(early)
}

#[inline(always)]
fn unpack(word: i64) -> [i32; 2] {
    [word as i32, ((word + (1 << 31)) >> 32) as i32]
}

impl Weights {
    /// Reads lines of `NAME EARLY/LATE...`, and a network's. A missing weight is 0.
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
        Self { terms, packed: values.map(pack).collect(), network: Network::read(terms, text) }
    }

    /// Other weights for the same terms.
    pub fn with_text(&self, text: &str) -> Self {
        Self::read(self.terms, text)
    }

    pub fn with_values(
        &self,
        values: impl Iterator<Item = [i32; 2]>,
        network: Option<Network>,
    ) -> Self {
        Self { terms: self.terms, packed: values.map(pack).collect(), network }
    }

    /// Each early weight with its late one.
    pub fn values(&self) -> impl Iterator<Item = [i32; 2]> {
        self.packed.iter().copied().map(unpack)
    }

    #[inline(always)]
    pub fn total(&self) -> Total<'_> {
        Total { weights: &self.packed, sum: 0 }
    }
}

impl fmt::Display for Weights {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut rest = &self.packed[..];
        for &(name, count) in self.terms {
            let term = rest.split_off(..count).expect("every term has its weights");
            let Some(last) = term.iter().rposition(|&word| word != 0) else { continue };
            f.write_str(name)?;
            for [early, late] in term[..=last].iter().copied().map(unpack) {
                write!(f, " {early}/{late}")?;
            }
            writeln!(f)?;
        }
        self.network.iter().try_for_each(|network| network.write(self.terms, f))
    }
}

pub(crate) struct Total<'a> {
    weights: &'a [i64],
    sum: i64,
}

impl Total<'_> {
    #[inline(always)]
    pub fn at(&self, phase: i32) -> i32 {
        taper(unpack(self.sum), phase)
    }
}

#[inline(always)]
pub(crate) fn taper([early, late]: [i32; 2], phase: i32) -> i32 {
    (early * (MAX_PHASE - phase) + late * phase) / MAX_PHASE
}

impl<A: FeatureSink, B: FeatureSink> FeatureSink for (A, B) {
    #[inline(always)]
    fn add(&mut self, term: usize, count: i32) {
        self.0.add(term, count);
        self.1.add(term, count);
    }

    #[inline(always)]
    fn add_for(&mut self, is_to_act: bool, term: usize, count: u32) {
        self.0.add_for(is_to_act, term, count);
        self.1.add_for(is_to_act, term, count);
    }
}

impl FeatureSink for Total<'_> {
    #[inline(always)]
    fn add(&mut self, term: usize, count: i32) {
        self.sum += self.weights[term] * i64::from(count);
    }
}

/// Adds one side's features, with that side's sign.
pub(crate) struct SideSink<'a, T> {
    sink: &'a mut T,
    pub is_to_act: bool,
}

impl<'a, T: FeatureSink> SideSink<'a, T> {
    #[inline(always)]
    pub fn new(sink: &'a mut T, is_to_act: bool) -> Self {
        Self { sink, is_to_act }
    }

    #[inline(always)]
    pub fn add(&mut self, term: usize, count: u32) {
        self.sink.add_for(self.is_to_act, term, count);
    }

    /// For a term whose weights come in pairs: for the side to act, and for the side that waits.
    #[inline(always)]
    pub fn add_by_turn(&mut self, term: usize, index: usize, count: u32) {
        self.add(term + 2 * index + usize::from(!self.is_to_act), count);
    }
}
