//! A match's finished games, a line of JSON each, so that it can be resumed.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;

use fangyuan_rules::{Fault, Game, fault};
use serde::{Deserialize, Serialize};

use super::Bout;
use crate::args::Match;
use crate::json;

#[derive(Serialize, Deserialize)]
struct Entry {
    /// Everything that decides the games, so that matches can share a file.
    terms: String,
    #[serde(flatten)]
    bout: Bout,
}

#[derive(Default)]
pub(super) struct Log<'a> {
    file: Option<(&'a Path, File)>,
    terms: String,
    bouts: Vec<Bout>,
}

impl<'a> Log<'a> {
    pub fn open(terms: &'a Match, start: &Game) -> Result<Self, Fault> {
        let Some(path) = &terms.log else { return Ok(Self::default()) };
        let (setup, Match { one, other, millis, seed, uci_option, .. }) =
            (terms.start.setup()?, terms);
        let (id, options, position) = (setup.kind.id(), &setup.options, start.position());
        let terms =
            format!("{id} {options:?} {position} {one:?} {other:?} {millis} {seed} {uci_option:?}");
        let (file, text) = resume(path).map_err(|error| unusable(path, &error))?;
        let mut bouts = Vec::new();
        for (number, line) in (1_usize..).zip(text.lines()) {
            match serde_json::from_str::<Entry>(line) {
                Ok(entry) => bouts.extend((entry.terms == terms).then_some(entry.bout)),
                // A line that was cut short by a crash is a game to play again.
                Err(error) if error.is_eof() => {}
                Err(_) => {
                    return Err(fault!(
                        "not-a-match-log",
                        file = path.display().to_string(),
                        line = number
                    ));
                }
            }
        }
        let mut log = Self { file: Some((path, file)), terms, bouts };
        if !text.is_empty() && !text.ends_with('\n') {
            log.write("")?;
        }
        Ok(log)
    }

    pub fn find(&self, number: u32) -> Option<Bout> {
        self.bouts.iter().find(|bout| bout.number == number).cloned()
    }

    pub fn add(&mut self, bout: Bout) -> Result<Bout, Fault> {
        let entry = Entry { terms: self.terms.clone(), bout };
        self.write(&json::line(&entry)).map(|()| entry.bout)
    }

    fn write(&mut self, line: &str) -> Result<(), Fault> {
        let Some((path, file)) = &mut self.file else { return Ok(()) };
        file.write_all(format!("{line}\n").as_bytes()).map_err(|error| unusable(path, &error))
    }
}

fn resume(path: &Path) -> io::Result<(File, String)> {
    let (mut file, mut text) =
        (File::options().read(true).append(true).create(true).open(path)?, String::new());
    file.read_to_string(&mut text)?;
    Ok((file, text))
}

fn unusable(path: &Path, error: &io::Error) -> Fault {
    fault!("file-fault", file = path.display().to_string(), cause = error.to_string())
}
