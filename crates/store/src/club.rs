//! The club's roster and ledger.

use std::path::PathBuf;

use fangyuan_rules::Error;
use fangyuan_session::Session;
use fangyuan_session::club::{Ledger, Report, Roster};
use serde::{Deserialize, Serialize};

use crate::data_dir::ron_files;
use crate::{DataDir, Persistent, Writer, file, ron_file};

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
    /// A crash may have come between saving a game and its report, so where the saved game is
    /// still there, that has the last word.
    pub fn ledger(&self, writer: &Writer) -> (Ledger, Vec<Error>) {
        let (mut ledger, mut errors) = (Ledger::default(), Vec::new());
        writer.wait();
        for path in ron_files(&self.results()) {
            match self.read_or_set_aside(&path, |text| ron_file::from_ron(text, REPORT_FORMAT)) {
                Ok(ReportFile { report, .. }) => ledger.enter(report),
                Err(error) => errors.push(error),
            }
        }
        let is_rated = |path: &PathBuf| {
            path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"rated-"))
        };
        for path in self.games().into_iter().filter(is_rated) {
            let report = self.results().join(path.file_name().unwrap_or_default());
            if file::modified(&report) <= file::modified(&path)
                && let Ok(session) = self.open_game(&path, writer)
                && let Some(report) = self.report(&session, writer)
            {
                ledger.enter(report);
            }
        }
        (ledger, errors)
    }

    /// Enters a rated game as it now stands.
    pub(crate) fn report(&self, session: &Session, writer: &Writer) -> Option<Report> {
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
