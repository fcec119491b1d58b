//! Which program to run, and how to talk to it.

use std::fmt;
use std::path::Path;

use fangyuan_rules::{Error, GameKind, err};
use serde::{Deserialize, Serialize};

/// The language that a program speaks.
///
/// ```
/// # use fangyuan_engines::Protocol;
/// # use fangyuan_rules::GameKind;
/// assert!(Protocol::Ugi.serves(&GameKind::Shape) && !Protocol::Uci.serves(&GameKind::Shape));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Protocol {
    /// The Universal Chess Interface. The program sees plain chess, without teams.
    Uci,
    /// The Universal Game Interface. The program sees the game's own positions and actions.
    Ugi,
}

impl Protocol {
    /// Whether the protocol can express a game.
    pub fn serves(self, kind: &GameKind) -> bool {
        self == Self::Ugi || kind.is_chess()
    }
}

/// The word that opens a conversation: `uci` or `ugi`.
impl fmt::Display for Protocol {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Uci => "uci",
            Self::Ugi => "ugi",
        })
    }
}

/// An outside engine, as the settings or the command line name it. No game file holds one.
///
/// ```
/// # use fangyuan_engines::{Program, Protocol};
/// let program = Program::new(Protocol::Ugi, "'my engine' --fast").with("Threads", "2");
/// assert_eq!(program.words()?, ["my engine", "--fast"]);
/// # Ok::<(), fangyuan_rules::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Program {
    /// What it speaks.
    pub protocol: Protocol,
    /// A file's path, or a program and its arguments, quoted as for a POSIX shell. No shell is run.
    pub command: String,
    /// The names and values of its own options, which are set in this order.
    #[serde(default)]
    pub options: Vec<(String, String)>,
}

impl Program {
    /// A program with its options at their defaults.
    pub fn new(protocol: Protocol, command: impl Into<String>) -> Self {
        Self { protocol, command: command.into(), options: Vec::new() }
    }

    /// Sets one of its options.
    #[must_use]
    pub fn with(mut self, name: impl Into<String>, value: impl Into<String>) -> Self {
        self.options.push((name.into(), value.into()));
        self
    }

    /// The program and then its arguments.
    ///
    /// # Errors
    /// If the command is empty, or leaves a quotation open.
    pub fn words(&self) -> Result<Vec<String>, Error> {
        // A path may hold spaces and backslashes, which splitting would spoil.
        if Path::new(&self.command).is_file() {
            return Ok(vec![self.command.clone()]);
        }
        let words = shlex::split(&self.command).filter(|words| !words.is_empty());
        words.ok_or_else(|| err!("engine-not-a-command"))
    }
}
