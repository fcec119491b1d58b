//! Reading many games into the library, one at a time.

use std::path::PathBuf;

use fangyuan_rules::{err, text};
use fangyuan_store::{DataDir, Games, Import};

use super::transfer::Report;
use crate::base::{Job, JobSender, Jobs};

/// How many of a file's errors are reported individually. The rest are only counted.
const ERRORS_NAMED: usize = 5;

/// `open` gives the games, or else the one report that takes their place.
pub fn import(
    jobs: &Jobs,
    dir: DataDir,
    path: PathBuf,
    open: impl FnOnce(&JobSender<Report>) -> Result<Games, Report> + Send + 'static,
) -> Job<Report> {
    let (mut open, mut importer) = (Some(open), None);
    jobs.repeat(move |sender| match open.take().map(|open| open(sender)) {
        Some(Ok(games)) => {
            let (games, library) = (games.with_variants(dir.variants().0), dir.import(&path));
            importer = Some(Importer {
                games,
                library,
                path: path.clone(),
                loaded: 0,
                skipped: 0,
                told: 0,
            });
            true
        }
        Some(Err(report)) => {
            sender.send(report);
            false
        }
        None => importer.as_mut().is_some_and(|importer| importer.step(sender)),
    })
}

struct Importer {
    games: Games,
    library: Import,
    path: PathBuf,
    loaded: usize,
    skipped: usize,
    /// The notices that have been sent.
    told: usize,
}

impl Importer {
    /// Returns whether to go on.
    fn step(&mut self, sender: &JobSender<Report>) -> bool {
        let Some(game) = self.games.next() else { return self.finish(sender) };
        for notice in self.games.take_notices().into_iter().take(ERRORS_NAMED - self.told) {
            sender.send(Report::Interpreted(self.path.clone(), notice));
            self.told += 1;
        }
        if self.loaded + self.skipped == 0 && self.games.progress() >= 1.0 {
            sender.send(
                game.map_or_else(Report::Error, |only| {
                    Report::One(Box::new(only), self.path.clone())
                }),
            );
            return false;
        }
        match game.map(|session| self.library.add(session)) {
            Ok(Ok(_)) => {
                self.loaded += 1;
                sender.send(Report::Progress(text!("importing"), self.games.progress()))
            }
            Ok(Err(cause)) => {
                sender.send(Report::Error(err!("import-stopped", cause = cause)));
                self.finish(sender)
            }
            Err(error) => {
                self.skipped += 1;
                self.skipped > ERRORS_NAMED || sender.send(Report::Error(error))
            }
        }
    }

    fn finish(&self, sender: &JobSender<Report>) -> bool {
        sender.send(Report::Many {
            loaded: self.loaded,
            skipped: self.skipped,
            batch: self.library.batch().clone(),
        });
        false
    }
}
