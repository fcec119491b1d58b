//! Lessons, puzzles, short games and rules pages, embedded from `assets/`.

mod attempt;
mod course;
mod difficulty;
mod goal;
mod mistake;
mod page;
mod puzzle;
mod race;
mod rating;
mod rebuttal;
mod solution;
mod theme;
mod tips;

pub use attempt::{Attempt, Verdict};
pub use course::{Course, lessons};
pub use mistake::mistake;
pub use page::{Figure, Section, page};
pub use puzzle::{Puzzle, puzzles};
pub use race::{Race, RaceStanding};
pub use rating::{Rating, puzzle_of_the_day};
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
