//! The engine's options.

use std::ops::RangeInclusive;

use fangyuan_rules::{Error, OptionSpec, Values, err};

pub(super) const TOP_LEVEL: usize = 8;

#[derive(Clone, Copy)]
pub(super) struct Options {
    pub level: usize,
    pub threads: usize,
    /// The transposition table's megabytes.
    pub hash: usize,
    pub lines: usize,
}

impl Default for Options {
    fn default() -> Self {
        Self { level: TOP_LEVEL, threads: 1, hash: 32, lines: 1 }
    }
}

impl Options {
    pub fn declarations() -> [String; 4] {
        Self::default().spins().map(|(name, default, range)| {
            let (min, max) = range.into_inner();
            format!("option name {name} type spin default {default} min {min} max {max}")
        })
    }

    pub fn set(&mut self, name: &str, value: &str) -> Result<(), Error> {
        let spin = self.spins().into_iter().find(|(known, ..)| known.eq_ignore_ascii_case(name));
        let (name, option, range) = spin.ok_or_else(|| err!("uci-no-option", name = name))?;
        let values = format!("{}..{}", range.start(), range.end());
        *option = (value.parse().ok().filter(|number| range.contains(number)))
            .ok_or_else(|| err!("option-value", name = name, value = value, values = values))?;
        Ok(())
    }

    fn spins(&mut self) -> [(&'static str, &mut usize, RangeInclusive<usize>); 4] {
        [
            ("Level", &mut self.level, 1..=TOP_LEVEL),
            ("Threads", &mut self.threads, 1..=64),
            ("Hash", &mut self.hash, 1..=4_096),
            ("MultiPV", &mut self.lines, 1..=256),
        ]
    }
}

/// Declares one of the game's own options, so that a UGI host can set the rules.
pub(super) fn declare(spec: OptionSpec, value: &str) -> String {
    let (kind, choices) = match spec.values {
        Values::Flag => ("check", String::new()),
        Values::Words(words) => {
            ("combo", words.iter().map(|word| format!(" var {word}")).collect())
        }
        Values::Number(min, max) => ("spin", format!(" min {min} max {max}")),
        _ => ("string", String::new()),
    };
    format!("option name {} type {kind} default {value}{choices}", spec.name)
}
