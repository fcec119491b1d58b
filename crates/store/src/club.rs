//! The club's roster and ledger.

use std::collections::BTreeMap;
use std::path::PathBuf;

use fangyuan_rules::Error;
use fangyuan_session::Session;
use fangyuan_session::club::{Ledger, Report, Roster};
use serde::{Deserialize, Deserializer, Serialize};

use crate::data_dir::has_prefix;
use crate::{DataDir, Persistent, Writer, ron_file};

/// Format 2 names the game.
const REPORT_FORMAT: u32 = 2;

/// The roster's file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Club {
    /// Format 2 adds former names and profiles.
    #[serde(deserialize_with = "newest")]
    format: u32,
    /// The players and the teams.
    pub roster: Roster,
    /// The number of each member's profile, by the name under which it was made.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    profiles: BTreeMap<String, u64>,
}

impl Persistent for Club {
    const FILE: &str = "club/roster.ron";
    const FORMAT: u32 = 2;

    fn merge(base: &Self, mine: &Self, mut theirs: Self) -> Self {
        theirs.roster.apply_changes(&base.roster, &mine.roster);
        for (name, &number) in &mine.profiles {
            theirs.profiles.entry(name.clone()).or_insert(number);
        }
        theirs
    }
}

impl Default for Club {
    fn default() -> Self {
        Self { format: Self::FORMAT, roster: Roster::default(), profiles: BTreeMap::new() }
    }
}

/// A file of any format that can be read is written back in the newest.
fn newest<'de, D: Deserializer<'de>>(format: D) -> Result<u32, D::Error> {
    u32::deserialize(format).map(|_| Club::FORMAT)
}

impl Club {
    /// The number of a member's profile, if they have ever used it.
    pub fn profile(&self, member: &str) -> Option<u64> {
        self.roster.names_of(member).find_map(|name| self.profiles.get(name).copied())
    }

    pub(crate) fn profile_numbers(&self) -> impl Iterator<Item = u64> {
        self.profiles.values().copied()
    }

    /// The number of a member's profile, after making one if need be. Its number follows from the name, so that two copies
    /// agree on it.
    pub fn make_profile(&mut self, member: &str) -> u64 {
        self.profile(member).unwrap_or_else(|| {
            let fnv = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
            let number = member.bytes().fold(0xcbf2_9ce4_8422_2325, fnv) >> 12;
            self.profiles.insert(member.to_owned(), number);
            number
        })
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
        for path in
            self.in_profile(None).games().into_iter().filter(|path| has_prefix(path, "rated-"))
        {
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

    /// Where the rated game with this key is, if it was played here. It belongs to no one profile.
    pub fn rated_game(&self, key: u64) -> PathBuf {
        self.in_profile(None).games_dir().join(rated_name(key))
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

fn rated_name(key: u64) -> String {
    format!("rated-{key}.ron")
}
