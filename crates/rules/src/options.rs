//! A game's options, as text that a form, a command line and a saved game can share.

use std::fmt;

use crate::{Error, Setup, err};

/// One option of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OptionSpec {
    /// Its name, as in `--set size=19`.
    pub name: &'static str,
    /// Its value when none is given.
    pub default: &'static str,
    /// The values that it takes.
    pub values: Values,
}

/// The values that an option takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Values {
    /// `true` or `false`.
    Flag,
    /// One of these words.
    Words(&'static [&'static str]),
    /// A number from the first to the second.
    Number(u8, u8),
    /// A number up to this one, or the word.
    NumberOr(u8, &'static str),
    /// `A-B`: a number for each side, up to this one.
    Pair(u8),
}

/// The house variant of the stone games, in which opposite edges adjoin.
pub(crate) const BOARD: OptionSpec =
    OptionSpec::new("board", "flat", Values::Words(&["flat", "torus"]));

impl OptionSpec {
    pub(crate) const fn new(name: &'static str, default: &'static str, values: Values) -> Self {
        Self { name, default, values }
    }
}

impl Values {
    fn allow(self, value: &str) -> bool {
        let within = |text: &str, min, max| text.parse().is_ok_and(|n: u8| min <= n && n <= max);
        match self {
            Self::Flag => matches!(value, "true" | "false"),
            Self::Words(words) => words.contains(&value),
            Self::Number(min, max) => within(value, min, max),
            Self::NumberOr(max, word) => value == word || within(value, 0, max),
            Self::Pair(max) => {
                value.split_once('-').is_some_and(|(a, b)| within(a, 0, max) && within(b, 0, max))
            }
        }
    }
}

impl fmt::Display for Values {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Flag => f.write_str("true|false"),
            Self::Words(words) => f.write_str(&words.join("|")),
            Self::Number(min, max) => write!(f, "{min}..{max}"),
            Self::NumberOr(max, word) => write!(f, "0..{max}|{word}"),
            Self::Pair(max) => write!(f, "0-0..{max}-{max}"),
        }
    }
}

impl Setup {
    /// Checks that the game has each option that is given, and allows its value.
    pub(crate) fn check_options(&self) -> Result<(), Error> {
        let specs = self.kind.options();
        for (name, value) in &self.options {
            let Some(spec) = specs.iter().find(|spec| spec.name == name) else {
                let known: Vec<_> = specs.iter().map(|spec| spec.name).collect();
                let (count, known) = (known.len(), known.join(", "));
                return Err(err!("option-unknown", name = &**name, count = count, known = known));
            };
            if !spec.values.allow(value) {
                let (name, values) = (spec.name, spec.values.to_string());
                return Err(err!("option-value", name = name, value = &**value, values = values));
            }
        }
        Ok(())
    }

    pub(crate) fn flag(&self, spec: OptionSpec) -> bool {
        self.value(spec) == "true"
    }

    pub(crate) fn number(&self, spec: OptionSpec) -> u8 {
        self.value(spec).parse().expect("the value was checked")
    }

    pub(crate) fn pair(&self, spec: OptionSpec) -> [u8; 2] {
        let (first, second) = self.value(spec).split_once('-').expect("the value was checked");
        [first, second].map(|text| text.parse().expect("the value was checked"))
    }
}
