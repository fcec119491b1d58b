//! The client, driven as a player drives it: without a window, and in a real one.
//!
//! This is one test binary, because each that links Bevy is large.

mod booth;
mod calm;
mod club;
mod coach;
mod devices;
mod drawing;
mod driver;
mod endings;
mod endurance;
mod explorer;
mod features;
mod games;
mod journey;
mod layers;
mod learning;
mod links;
mod narrow;
mod opponent;
mod phones;
mod puzzles;
mod records;
mod saves;
mod screen_reader;
mod setup;
#[cfg(target_os = "linux")]
mod snapshots;
mod stage;
mod table;
mod teams;
mod today;
mod torus;
mod views;
#[cfg(target_os = "linux")]
mod window;
