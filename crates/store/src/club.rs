//! The club's roster and ledger.

use std::path::PathBuf;

use fangyuan_rules::Error;
use fangyuan_session::Session;
use fangyuan_session::club::{Ledger, Report, Roster};
use serde::{Deserialize, Serialize};

use crate::data_dir::has_prefix;
use crate::{DataDir, Persistent, Writer, ron_file};

const REPORT_FORMAT: u32 = 1;

/// The roster's file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Club {
    format: u32,
    /// The players and the teams.
    pub roster: Roster,
}

impl Persistent for Club {
    const FILE: &str = "club/roster.ron";
    const FORMAT: u32 = 1;

    fn merge(base: &Self, mine: &Self, mut theirs: Self) -> Self {
        theirs.roster.apply_changes(&base.roster, &mine.roster);
        theirs
    }
}

impl Default for Club {
    fn default() -> Self {
        Self { format: Self::FORMAT, roster: Roster::default() }
    }
}

/// Each game has a file of its own, so writing it twice, from anywhere, still counts it once.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct ReportFile {
    format: u32,
    report: Report,
}

impl DataDir {
    /// The results of all rated games, and the files among them that could not be read.
    ///
    /// A crash may have come between saving a game and its report, so a saved game that is at
    /// least as new as its report overrides it.
    pub fn ledger(&self, writer: &Writer) -> (Ledger, Vec<Error>) {
        let (mut ledger, mut errors) = (Ledger::default(), Vec::new());
        let format_of = |file: &ReportFile| file.format;
        writer.wait();
        for path in self.files.ron_files(&self.results()) {
            let parse = |text: &str| ron_file::from_written(text, REPORT_FORMAT, format_of);
            match self.read_or_set_aside(&path, parse) {
                Ok(ReportFile { report, .. }) => ledger.enter(report),
                Err(error) => errors.push(error),
            }
        }
        for path in self.games().into_iter().filter(|path| has_prefix(path, "rated-")) {
            let report = self.results().join(path.file_name().unwrap_or_default());
            if self.files.modified(&report) <= self.files.modified(&path)
                && let Ok(session) = self.open_game(&path, writer)
                && let Some(report) = self.save_report(&session, writer)
            {
                ledger.enter(report);
            }
        }
        (ledger, errors)
    }

    /// Writes a rated game's result as it now stands.
    pub(crate) fn save_report(&self, session: &Session, writer: &Writer) -> Option<Report> {
        let entry = ReportFile { format: REPORT_FORMAT, report: Report::of(session)? };
        writer.write(self.results().join(rated_name(entry.report.key())), ron_file::to_ron(&entry));
        Some(entry.report)
    }

    fn results(&self) -> PathBuf {
        self.path().join("club/results")
    }
}

pub(crate) fn rated_name(key: u64) -> String {
    format!("rated-{key}.ron")
}
