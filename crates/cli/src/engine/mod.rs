//! `engine`: the computer behind the UGI and UCI protocols.

mod go;
mod info;
mod options;
mod search;

use std::io::{self, BufRead, Write};
use std::sync::atomic::AtomicBool;
use std::sync::{Arc, LazyLock, Mutex};

use fangyuan_ai::Searcher;
use fangyuan_content::Texts;
use fangyuan_rules::{Error, Game, Setup, Side, err};

use crate::args::play_action;
use crate::build_id;
use crate::commands::Failure;
use crate::solve::Cache;
use go::Go;
use options::Options;
use search::Search;

struct Engine<'a> {
    setup: Setup,
    cache: &'a Cache,
    /// `None` after an invalid `position`, so that no move is given for the previous one.
    game: Option<Game>,
    options: Options,
    /// The tables kept between searches. Dropping it clears them without waiting for a search.
    searcher: Option<Arc<Mutex<Searcher>>>,
    search: Option<Search>,
}

pub fn run(setup: Setup, cache: &Cache, input: impl BufRead) -> Result<(), Failure> {
    let mut engine = Engine::new(setup, cache)?;
    for line in input.split(b'\n').map_while(Result::ok) {
        let line = String::from_utf8_lossy(&line);
        let words: Vec<_> = line.split_whitespace().collect();
        if words.first() == Some(&"quit") {
            engine.stop();
            break;
        }
        engine.replies(&words).iter().try_for_each(|line| say(line))?;
    }
    engine.finish();
    Ok(())
}

/// Reads commands as `engine` does, but never searches. Returns the replies and the last position.
pub fn dry_run(setup: Setup, input: &str) -> Result<(Vec<String>, Option<Game>), Error> {
    let (cache, mut replies) = (Cache::default(), Vec::new());
    let mut engine = Engine::new(setup, &cache)?;
    for line in input.lines() {
        match &line.split_whitespace().collect::<Vec<_>>()[..] {
            ["go", words @ ..] => _ = Side::BOTH.map(|side| Go::read(words, side).limits()),
            ["isready", ..] => {}
            words => replies.extend(engine.replies(words)),
        }
    }
    Ok((replies, engine.game))
}

fn say(line: &str) -> io::Result<()> {
    writeln!(io::stdout().lock(), "{line}")
}

fn error_info(error: &Error) -> String {
    static TEXTS: LazyLock<Texts> = LazyLock::new(Texts::english);
    format!("info string {}", TEXTS.say(error.text()))
}

fn unknown(command: &str, words: &[&str]) -> Error {
    err!("engine-unknown", text = [&[command], words].concat().join(" "))
}

/// The words before a keyword, and those after it.
fn split_at_word<'a>(words: &'a [&'a str], keyword: &str) -> (&'a [&'a str], &'a [&'a str]) {
    let at = words.iter().position(|&word| word == keyword);
    at.map_or((words, &[]), |at| (&words[..at], &words[at + 1..]))
}

impl<'a> Engine<'a> {
    fn new(setup: Setup, cache: &'a Cache) -> Result<Self, Error> {
        let game = Some(Game::new(&setup)?);
        Ok(Self { setup, cache, game, options: Options::default(), searcher: None, search: None })
    }

    fn replies(&mut self, line: &[&str]) -> Vec<String> {
        match line {
            [] => Vec::new(),
            // The host waits for a response, even to a question that has no answer.
            ["query", words @ ..] => match self.answer(words) {
                Ok(answer) => vec![format!("response {answer}")],
                Err(error) => vec![error_info(&error), "response unknown".into()],
            },
            [command, words @ ..] => {
                self.execute(command, words).unwrap_or_else(|error| vec![error_info(&error)])
            }
        }
    }

    fn execute(&mut self, command: &str, words: &[&str]) -> Result<Vec<String>, Error> {
        match (command, words) {
            ("uci" | "ugi", _) => return self.greet(command),
            ("isready", _) => {
                self.prepare();
                return Ok(vec!["readyok".into()]);
            }
            ("ucinewgame" | "uginewgame", _) => self.new_game()?,
            ("position", _) => self.set_position(words)?,
            ("setoption", ["name", words @ ..]) => {
                let (name, value) = split_at_word(words, "value");
                self.set_option(&name.join(" "), &value.join(" "))?;
            }
            ("go", _) => {
                self.finish();
                let go = Go::read(words, self.game.as_ref().map_or(Side::First, Game::side));
                let searcher = self.searcher();
                self.search = Some(Search::start(self.game.clone(), go, self.options, searcher));
            }
            ("stop" | "ponderhit", _) => self.stop(),
            ("debug", _) => {}
            _ => return Err(unknown(command, words)),
        }
        Ok(Vec::new())
    }

    fn greet(&mut self, protocol: &str) -> Result<Vec<String>, Error> {
        let mut lines =
            vec![format!("id name {}", build_id::NAME), "id author the Fangyuan project".into()];
        lines.extend(Options::declarations());
        if protocol == "ugi" {
            let specs = self.setup.kind.options().into_iter();
            lines.extend(specs.map(|spec| options::declare(spec, self.setup.value(spec))));
        } else if self.setup.kind.is_chess() {
            // UCI has no word for a delegation, and leaves draws to the host.
            self.setup = self.setup.clone().with("draw-claims", "manual").without_teams();
            self.new_game()?;
        } else {
            return Err(err!("uci-not-chess"));
        }
        lines.push(format!("{protocol}ok"));
        Ok(lines)
    }

    fn set_option(&mut self, name: &str, value: &str) -> Result<(), Error> {
        let specs = self.setup.kind.options();
        if let Some(spec) = specs.iter().find(|spec| spec.name.eq_ignore_ascii_case(name)) {
            // An invalid value is kept, since a later option may make it valid.
            self.setup.options.insert(spec.name.into(), value.into());
            return self.new_game();
        }
        let hash = self.options.hash;
        self.options.set(name, value)?;
        self.searcher.take_if(|_| self.options.hash != hash);
        Ok(())
    }

    fn new_game(&mut self) -> Result<(), Error> {
        self.searcher = None;
        self.set_position(&["startpos"])
    }

    /// Allocates the table and solves a small game off the clock, unless a search is running.
    fn prepare(&mut self) {
        if self.search.as_ref().is_none_or(Search::has_answered) {
            self.searcher();
            if let Some(game) = &self.game {
                fangyuan_ai::solve(game, &AtomicBool::new(false));
            }
        }
    }

    fn searcher(&mut self) -> Arc<Mutex<Searcher>> {
        let searcher = self.searcher.get_or_insert_with(|| {
            self.game.iter().for_each(|game| self.cache.load_for(game));
            Arc::new(Mutex::new(Searcher::new(self.options.hash)))
        });
        searcher.clone()
    }

    fn set_position(&mut self, words: &[&str]) -> Result<(), Error> {
        self.game = None;
        let (start, actions) = split_at_word(words, "moves");
        let mut game = Game::new(&match start {
            ["startpos"] => self.setup.clone(),
            ["fen", fields @ ..] => self.setup.clone().starting_at(fields.join(" ")),
            _ => return Err(unknown("position", words)),
        })?;
        for (number, text) in (1..).zip(actions) {
            // If the host has played on past a draw, so does the engine.
            game.waive_draws().ok();
            play_action(&mut game, number, text)?;
        }
        self.game = Some(game);
        Ok(())
    }

    fn answer(&self, question: &[&str]) -> Result<&'static str, Error> {
        let game = self.game.as_ref().ok_or_else(|| err!("engine-no-position"))?;
        let truth = |holds| if holds { "true" } else { "false" };
        Ok(match (question, game.outcome().map(|outcome| outcome.winner)) {
            (["p1turn"], _) => truth(game.side() == Side::First),
            (["gameover"], result) => truth(result.is_some()),
            (["result"], None) => "none",
            (["result"], Some(None)) => "draw",
            (["result"], Some(Some(Side::First))) => "p1win",
            (["result"], Some(Some(Side::Second))) => "p2win",
            _ => return Err(unknown("query", question)),
        })
    }

    fn stop(&mut self) {
        self.search.iter().for_each(Search::stop);
        self.finish();
    }

    fn finish(&mut self) {
        if let Some(search) = self.search.take() {
            search.finish();
        }
    }
}
