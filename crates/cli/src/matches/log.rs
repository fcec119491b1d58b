//! A match's finished games, a line of JSON each, so that it can be resumed.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;

use fangyuan_ai::Tablebase;
use fangyuan_rules::{Error, Game, err, text};
use serde::{Deserialize, Serialize};

use super::{GameRecord, Match};
use crate::json;

#[derive(Serialize, Deserialize)]
struct Entry {
    /// The match's settings, so that several matches can share a file.
    terms: String,
    /// The programs that played. Older logs lack them.
    #[serde(default)]
    builds: [String; 2],
    #[serde(flatten)]
    record: GameRecord,
}

#[derive(Default)]
pub(super) struct Log<'a> {
    file: Option<(&'a Path, File)>,
    terms: String,
    builds: [String; 2],
    records: Vec<GameRecord>,
}

impl<'a> Log<'a> {
    pub fn open(args: &'a Match, start: &Game, builds: &[String; 2]) -> Result<Self, Error> {
        let Some(path) = &args.log else { return Ok(Self::default()) };
        let terms = describe(args, start)?;
        let (file, text) = resume(path).map_err(|error| unusable(path, &error))?;
        let (mut records, mut foreign) = (Vec::new(), 0_usize);
        for (number, line) in (1_usize..).zip(text.lines()) {
            match serde_json::from_str::<Entry>(line) {
                Ok(entry) if entry.terms != terms => {}
                Ok(entry) if entry.builds == *builds => records.push(entry.record),
                Ok(_) => foreign += 1,
                // A line that was cut short by a crash is a game to play again.
                Err(error) if error.is_eof() => {}
                Err(_) => {
                    let file = path.display().to_string();
                    return Err(err!("not-a-match-log", file = file, line = number));
                }
            }
        }
        if foreign > 0 {
            crate::tell(&text!("match-other-builds", count = foreign));
        }
        let mut log = Self { file: Some((path, file)), terms, builds: builds.clone(), records };
        if !text.is_empty() && !text.ends_with('\n') {
            log.write("")?;
        }
        Ok(log)
    }

    pub fn find(&self, number: u32) -> Option<GameRecord> {
        self.records.iter().find(|record| record.number == number).cloned()
    }

    pub fn add(&mut self, record: GameRecord) -> Result<GameRecord, Error> {
        let entry = Entry { terms: self.terms.clone(), builds: self.builds.clone(), record };
        self.write(&json::line(&entry)).map(|()| entry.record)
    }

    fn write(&mut self, line: &str) -> Result<(), Error> {
        let Some((path, file)) = &mut self.file else { return Ok(()) };
        file.write_all(format!("{line}\n").as_bytes()).map_err(|error| unusable(path, &error))
    }
}

fn describe(args: &Match, start: &Game) -> Result<String, Error> {
    let Match { one, other, millis, nodes, opening, seed, uci_option, ugi_option, .. } = args;
    let setup = args.start.setup()?;
    let (id, options, position) = (setup.kind.id(), &setup.options, start.position());
    let mut text =
        format!("{id} {options:?} {position} {one:?} {other:?} {millis} {seed} {uci_option:?}");
    // These are omitted at their defaults, so that older logs still match.
    if nodes.is_some() || *opening != 2 || !ugi_option.is_empty() {
        text += &format!(" {nodes:?} {opening} {ugi_option:?}");
    }
    if Tablebase::is_loaded() {
        text += " solved";
    }
    Ok(text)
}

fn resume(path: &Path) -> io::Result<(File, String)> {
    let (mut file, mut text) =
        (File::options().read(true).append(true).create(true).open(path)?, String::new());
    file.read_to_string(&mut text)?;
    Ok((file, text))
}

fn unusable(path: &Path, error: &io::Error) -> Error {
    err!("file-fault", file = path.display().to_string(), cause = error.to_string())
}
