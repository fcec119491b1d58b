//! All that a player can be set, embedded from `assets/`: lessons, puzzles, short games, the journey
//! and the rules pages. It also reads from their records how far they have come.

mod attempt;
mod challenge;
mod course;
mod daily;
mod difficulty;
mod drill;
mod goal;
mod handicap;
mod journey;
mod ladder;
mod learner;
mod mistake;
mod page;
mod puzzle;
mod race;
mod rating;
mod rebuttal;
mod results;
mod run;
mod solution;
mod theme;
mod tips;

pub use attempt::{Attempt, Verdict};
pub use challenge::{is_met, race_of};
pub use course::{Course, course, lessons};
pub use daily::Today;
pub use drill::Drill;
pub use handicap::Handicap;
pub use journey::{Stop, Task, journey};
pub use ladder::{describe, opponents, rivals};
pub use learner::Learner;
pub use mistake::mistake;
pub use page::{Figure, Section, page};
pub use puzzle::{Puzzle, puzzles};
pub use race::{Race, RaceStanding};
pub use rating::Rating;
pub use results::{note_result, rated_opponent};
pub use run::PuzzleRun;
pub use theme::Theme;
pub use tips::tips;

/// The texts of one folder of `assets/`, each under the name of its file.
macro_rules! embedded {
    ($folder:literal: $($name:literal),*) => {
        [$(($name, include_str!(concat!("../../../assets/", $folder, "/", $name, ".ron")))),*]
    };
}

pub(crate) use embedded;

fn read<T: serde::de::DeserializeOwned>(text: &str) -> T {
    let options =
        ron::Options::default().with_default_extension(ron::extensions::Extensions::IMPLICIT_SOME);
    options.from_str(text).expect("the embedded files are sound")
}
