//! The players of a match.

use std::str::FromStr;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use fangyuan_ai::{Baseline, Computer, Limits, Searcher};
use fangyuan_engines::{Engine, Limit, Program, Protocol, Request};
use fangyuan_rules::{Action, Error, Game, Setup, err};
use fangyuan_session::{Level, Opponent};

use super::Match;
use crate::build_id;

/// How late an outside engine may answer. It is generous, since matches often run under load.
const GRACE: Duration = Duration::from_secs(20);
/// The transposition table that level 8 keeps through a game.
const TABLE_MEGABYTES: usize = 16;

/// A player, as the command line names it.
#[derive(Clone, Debug)]
pub enum PlayerSpec {
    Level(u8),
    Opponent(Opponent),
    Random,
    Greedy,
    Uct,
    Uci(String),
    Ugi(String),
}

impl FromStr for PlayerSpec {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let level = Level::all().map(Level::number).find(|level| level.to_string() == text);
        let program = text.split_once(':').filter(|(_, command)| !command.is_empty());
        match (text, level, program) {
            ("random", ..) => Ok(Self::Random),
            ("greedy", ..) => Ok(Self::Greedy),
            ("uct", ..) => Ok(Self::Uct),
            (_, Some(level), _) => Ok(Self::Level(level)),
            (_, _, Some(("uci", command))) => Ok(Self::Uci(command.into())),
            (_, _, Some(("ugi", command))) => Ok(Self::Ugi(command.into())),
            _ => {
                text.parse().map(Self::Opponent).map_err(|_| err!("not-a-contestant", text = text))
            }
        }
    }
}

/// A player that is ready to play.
pub(super) enum Player {
    Computer(Computer, Box<Searcher>),
    /// Level 8 with a node limit. It keeps its table between moves, as an outside engine does.
    NodeLimited(Limits, Box<Searcher>),
    Baseline(Baseline),
    Outside(Box<Engine>, Setup, Limit),
}

impl Player {
    pub fn new(spec: &PlayerSpec, args: &Match) -> Result<Self, Error> {
        let time = Duration::from_millis(args.millis.into());
        let outside = |protocol: Protocol, command: &str| {
            let setup = args.start.setup()?;
            if !protocol.serves(&setup.kind) {
                return Err(err!("uci-not-chess"));
            }
            let mut program = Program::new(protocol, command);
            program.options.clone_from(match protocol {
                Protocol::Uci => &args.uci_option,
                Protocol::Ugi => &args.ugi_option,
            });
            let limit = args.nodes.map_or(Limit::Time(time), Limit::Nodes);
            Ok(Self::Outside(Box::new(Engine::new(program).grace(GRACE)), setup, limit))
        };
        match (spec, args.nodes) {
            (PlayerSpec::Level(8), Some(nodes)) => Ok(Self::NodeLimited(
                Limits::default().nodes(nodes),
                Box::new(Searcher::new(TABLE_MEGABYTES)),
            )),
            (PlayerSpec::Level(level), _) => {
                let computer = Computer::new(*level).think_for(time).threads(1);
                Ok(Self::Computer(computer, Box::new(Searcher::new(TABLE_MEGABYTES))))
            }
            (PlayerSpec::Opponent(opponent), _) => {
                Ok(Self::Computer(Computer::opponent(opponent.rung()), Box::new(Searcher::new(1))))
            }
            (PlayerSpec::Random, _) => Ok(Self::Baseline(Baseline::Random)),
            (PlayerSpec::Greedy, _) => Ok(Self::Baseline(Baseline::Greedy)),
            (PlayerSpec::Uct, _) => Ok(Self::Baseline(Baseline::Uct(time))),
            (PlayerSpec::Uci(command), _) => outside(Protocol::Uci, command),
            (PlayerSpec::Ugi(command), _) => outside(Protocol::Ugi, command),
        }
    }

    /// The name and checksum of the program that plays.
    pub fn build(&mut self) -> Result<String, Error> {
        let Self::Outside(engine, ..) = self else { return Ok(build_id::own()) };
        let name = engine.name(&AtomicBool::new(false))?.unwrap_or_default();
        Ok(build_id::of_command(&name, &engine.program().words()?))
    }

    pub fn new_game(&mut self) -> Result<(), Error> {
        match self {
            Self::Computer(_, searcher) | Self::NodeLimited(_, searcher) => searcher.clear(),
            Self::Outside(engine, ..) => engine.new_game(&AtomicBool::new(false))?,
            _ => {}
        }
        Ok(())
    }

    /// The next action and its UCT playout count. `actions` are those that led to `game`.
    pub fn choose(
        &mut self,
        game: &Game,
        actions: &[Action],
        seed: u64,
    ) -> Result<(Action, u32), Error> {
        let stop = &AtomicBool::new(false);
        let choice = match self {
            Self::Computer(computer, searcher) => {
                let choice = computer.clone().seed(seed).choose_with(searcher, game, stop);
                choice.map(|choice| (choice.action, 0))
            }
            Self::NodeLimited(limits, searcher) => {
                let analysis = searcher.search(game, limits, stop, |_| {});
                analysis.pvs.first().map(|best| (best.action, 0))
            }
            Self::Baseline(baseline) => baseline.choose(game, seed),
            Self::Outside(engine, setup, limit) => {
                let request = Request::new(setup, game, actions.iter().copied(), *limit);
                engine.choose(&request, stop)?.map(|action| (action, 0))
            }
        };
        Ok(choice.expect("a game that goes on has an action"))
    }
}
