//! The players of a match.

use std::path::PathBuf;
use std::str::FromStr;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use fangyuan_ai::{Baseline, Computer};
use fangyuan_rules::{Action, Fault, Game, fault};
use fangyuan_session::Level;

use super::uci::Uci;
use crate::args::Match;

/// A player, as the command line names it.
#[derive(Clone, Debug)]
pub enum Contestant {
    Level(u8),
    Random,
    Greedy,
    Uct,
    Uci(PathBuf),
}

impl FromStr for Contestant {
    type Err = Fault;

    fn from_str(text: &str) -> Result<Self, Fault> {
        let level = Level::all().map(Level::number).find(|level| level.to_string() == text);
        let program = text.strip_prefix("uci:").filter(|path| !path.is_empty());
        match (text, level, program) {
            ("random", ..) => Ok(Self::Random),
            ("greedy", ..) => Ok(Self::Greedy),
            ("uct", ..) => Ok(Self::Uct),
            (_, Some(level), _) => Ok(Self::Level(level)),
            (_, _, Some(path)) => Ok(Self::Uci(path.into())),
            _ => Err(fault!("not-a-contestant", text = text)),
        }
    }
}

/// A player that is ready to play.
pub(super) enum Entrant {
    Computer(Computer),
    Baseline(Baseline),
    Uci(Uci),
}

impl Entrant {
    pub fn new(contestant: &Contestant, terms: &Match) -> Result<Self, Fault> {
        let time = Duration::from_millis(terms.millis.into());
        Ok(match contestant {
            Contestant::Level(level) => {
                Self::Computer(Computer::new(*level).think_for(time).threads(1))
            }
            Contestant::Random => Self::Baseline(Baseline::Random),
            Contestant::Greedy => Self::Baseline(Baseline::Greedy),
            Contestant::Uct => Self::Baseline(Baseline::Uct(time)),
            Contestant::Uci(_) if !terms.start.setup()?.kind.is_chess() => {
                return Err(fault!("uci-not-chess"));
            }
            Contestant::Uci(program) => Self::Uci(Uci::start(program, &terms.uci_option, time)?),
        })
    }

    pub fn new_game(&mut self) -> Result<(), Fault> {
        if let Self::Uci(engine) = self { engine.new_game() } else { Ok(()) }
    }

    /// The next action in `game`, which `actions` led to from `start`, and the playouts behind it.
    pub fn choose(
        &mut self,
        game: &Game,
        start: &Game,
        actions: &[Action],
        seed: u64,
    ) -> Result<(Action, u32), Fault> {
        let choice = match self {
            Self::Computer(computer) => {
                let choice = computer.clone().seed(seed).choose(game, &AtomicBool::new(false));
                choice.map(|choice| (choice.action, 0))
            }
            Self::Baseline(baseline) => baseline.choose(game, seed),
            Self::Uci(engine) => Some((game.first_step(engine.choose(game, start, actions)?), 0)),
        };
        Ok(choice.expect("a game that goes on has an action"))
    }
}
