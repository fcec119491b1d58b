//! How much a booth has been used. Nothing in it tells one visitor from another.

use std::collections::BTreeMap;

use fangyuan_rules::Fault;
use serde::{Deserialize, Serialize};

use crate::{DataDir, Kept, ron_file};

/// The counts of each day.
#[doc(alias = "statistics")]
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Counts {
    format: u32,
    days: BTreeMap<String, Day>,
}

/// One day's counts. Lessons and puzzles count as games.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Day {
    /// How often the booth was woken.
    pub visits: u64,
    /// The games that were begun.
    pub started: u64,
    /// The games that were played to their end.
    pub finished: u64,
}

impl Kept for Counts {
    const FILE: &str = "booth/counts.ron";
    const FORMAT: u32 = 1;
}

impl Default for Counts {
    fn default() -> Self {
        Self { format: Self::FORMAT, days: BTreeMap::new() }
    }
}

impl Counts {
    /// The counts in a data folder, which is left as it is.
    ///
    /// # Errors
    /// The file is missing, damaged, or of a newer format.
    pub fn read(dir: &DataDir) -> Result<Self, Fault> {
        ron_file::read_ron(&dir.path().join(Self::FILE), Self::FORMAT)
    }

    /// Today's counts, to add to.
    pub fn today(&mut self) -> &mut Day {
        self.days.entry(crate::today()).or_default()
    }

    /// A table with a row for each day.
    pub fn to_csv(&self) -> String {
        let rows = self.days.iter().map(|(date, Day { visits, started, finished })| {
            // The file may have been edited, and a spreadsheet would run a formula.
            let date = date.replace(|sign: char| !sign.is_ascii_digit() && sign != '-', "");
            format!("{},{visits},{started},{finished}\r\n", date.trim_start_matches('-'))
        });
        "date,visits,games_started,games_finished\r\n".to_owned() + &rows.collect::<String>()
    }
}
