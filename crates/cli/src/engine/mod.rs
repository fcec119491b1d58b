//! `engine`: the computer behind the UGI and UCI protocols.

mod thought;

use std::io::{self, BufRead, Write};

use fangyuan_content::Texts;
use fangyuan_rules::{Fault, Game, GameKind, Setup, Side, fault};

use crate::args::play_through;
use crate::commands::Failure;
use thought::{Strength, Thought};

struct Engine {
    setup: Setup,
    /// A position that was refused leaves none, so that no move is given for the wrong one.
    game: Option<Game>,
    strength: Strength,
    thought: Option<Thought>,
}

pub fn run(setup: Setup, input: impl BufRead) -> Result<(), Failure> {
    let game = Some(Game::new(&setup)?);
    let mut engine = Engine { setup, game, strength: Strength::default(), thought: None };
    for line in input.split(b'\n').map_while(Result::ok) {
        let line = String::from_utf8_lossy(&line);
        match line.split_whitespace().collect::<Vec<_>>()[..] {
            [] => {}
            ["quit", ..] => {
                engine.stop();
                break;
            }
            [command, ref words @ ..] => match engine.obey(command, words) {
                Ok(reply) => reply.iter().try_for_each(|line| say(line))?,
                Err(fault) => {
                    say(&format!("info string {}", Texts::english().say(fault.message())))?
                }
            },
        }
    }
    engine.finish();
    Ok(())
}

fn say(line: &str) -> io::Result<()> {
    writeln!(io::stdout().lock(), "{line}")
}

impl Engine {
    fn obey(&mut self, command: &str, words: &[&str]) -> Result<Vec<String>, Fault> {
        match (command, words) {
            ("uci" | "ugi", _) => return self.greet(command),
            ("isready", _) => return Ok(vec!["readyok".into()]),
            ("query", [question]) => {
                return Ok(vec![format!("response {}", self.answer(question)?)]);
            }
            ("ucinewgame" | "uginewgame", _) => self.set_position(&["startpos"])?,
            ("position", _) => self.set_position(words)?,
            ("setoption", ["name", name, "value", value]) => self.strength.set(name, value)?,
            ("go", _) => {
                self.finish();
                self.thought = Some(Thought::start(self.game.clone(), self.strength, words));
            }
            ("stop" | "ponderhit", _) => self.stop(),
            _ => {
                return Err(fault!(
                    "engine-unknown",
                    text = [&[command], words].concat().join(" ")
                ));
            }
        }
        Ok(Vec::new())
    }

    fn greet(&mut self, protocol: &str) -> Result<Vec<String>, Fault> {
        if protocol == "uci" && !self.setup.kind.is_chess() {
            return Err(fault!("uci-not-chess"));
        }
        // UCI has no word for a delegation.
        if protocol == "uci" && self.setup.kind == GameKind::BattleGroup {
            self.setup = self.setup.clone().with("white", "solo").with("black", "solo");
            self.set_position(&["startpos"])?;
        }
        let name = format!("id name Fangyuan {}", env!("CARGO_PKG_VERSION"));
        let lines = [name, "id author the Fangyuan project".into()].into_iter();
        Ok(lines.chain(Strength::options()).chain([format!("{protocol}ok")]).collect())
    }

    fn set_position(&mut self, words: &[&str]) -> Result<(), Fault> {
        self.game = None;
        let (start, actions) =
            words.split_at(words.iter().position(|&word| word == "moves").unwrap_or(words.len()));
        let setup = match start {
            ["startpos"] => self.setup.clone(),
            ["fen", fields @ ..] => self.setup.clone().starting_at(fields.join(" ")),
            _ => {
                return Err(fault!(
                    "engine-unknown",
                    text = format!("position {}", words.join(" "))
                ));
            }
        };
        self.game =
            Some(play_through(Game::new(&setup)?, actions.iter().skip(1).copied(), |_| {
                Ok::<_, Fault>(())
            })?);
        Ok(())
    }

    fn answer(&self, question: &str) -> Result<&'static str, Fault> {
        let game = self.game.as_ref().ok_or_else(|| fault!("engine-no-position"))?;
        let truth = |holds| if holds { "true" } else { "false" };
        Ok(match (question, game.outcome().map(|outcome| outcome.winner)) {
            ("p1turn", _) => truth(game.side() == Side::First),
            ("gameover", result) => truth(result.is_some()),
            ("result", None) => "none",
            ("result", Some(None)) => "draw",
            ("result", Some(Some(Side::First))) => "p1win",
            ("result", Some(Some(Side::Second))) => "p2win",
            _ => return Err(fault!("engine-unknown", text = format!("query {question}"))),
        })
    }

    fn stop(&mut self) {
        self.thought.iter().for_each(Thought::stop);
        self.finish();
    }

    fn finish(&mut self) {
        if let Some(thought) = self.thought.take() {
            thought.finish();
        }
    }
}
