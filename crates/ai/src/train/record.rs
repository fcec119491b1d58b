//! A game of self-play, and its line in a file. It holds no features, so it outlives an evaluation.

use std::str::FromStr;
use std::{fmt, io};

use fangyuan_rules::Action;

pub(super) struct Record {
    /// The first side's points.
    pub result: f32,
    pub plies: Vec<Ply>,
}

pub(super) struct Ply {
    pub action: Action,
    /// The search's score for the first side, unless the action was random.
    pub score: Option<i32>,
    /// Whether the position before the action had no gain to play out.
    pub is_quiet: bool,
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.result)?;
        self.plies.iter().try_for_each(|Ply { action, score, is_quiet }| match score {
            Some(score) => write!(f, " {action}{}{score}", if *is_quiet { '=' } else { '~' }),
            None => write!(f, " {action}"),
        })
    }
}

impl FromStr for Record {
    type Err = io::Error;

    fn from_str(line: &str) -> io::Result<Self> {
        let ply = |word: &str| {
            let (action, score) = match word.split_once(['=', '~']) {
                Some((action, score)) => (action, Some(score.parse().ok()?)),
                None => (word, None),
            };
            Some(Ply { action: action.parse().ok()?, score, is_quiet: word.contains('=') })
        };
        let mut words = line.split_whitespace();
        let result = words.next().and_then(|word| word.parse().ok());
        let record =
            result.zip(words.map(ply).collect()).map(|(result, plies)| Self { result, plies });
        record.ok_or_else(|| io::Error::other(format!("not a game of self-play: {line}")))
    }
}
