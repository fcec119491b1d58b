//! One folder for each feature. Its plugin registers its own screens, dialogs, entries, settings
//! and keys. No feature imports another, and only this file names one, so to remove a feature,
//! delete its folder and its name here.

mod backup;
mod booth;
mod club;
mod coach;
mod describe;
mod drawing;
mod editor;
mod explorer;
mod home;
mod journey;
mod learn;
mod library;
mod links;
#[cfg(not(target_family = "wasm"))]
mod phones;
mod play;
mod progress;
mod projector;
mod review;
mod settings;
mod setup;
mod teams;
mod today;

use bevy::prelude::App;

/// A feature's name, and its plugin.
pub type Feature = (&'static str, fn(&mut App));

/// Added before the window exists, so that they can change the capabilities and the settings.
pub const EARLY: &[Feature] = &[("booth", booth::plugin)];

pub const OTHERS: &[Feature] = &[
    ("home", home::plugin),
    ("setup", setup::plugin),
    ("play", play::plugin),
    ("coach", coach::plugin),
    ("drawing", drawing::plugin),
    ("describe", describe::plugin),
    ("teams", teams::plugin),
    ("review", review::plugin),
    ("learn", learn::plugin),
    ("journey", journey::plugin),
    ("today", today::plugin),
    ("progress", progress::plugin),
    ("club", club::plugin),
    #[cfg(not(target_family = "wasm"))]
    ("phones", phones::plugin),
    ("library", library::plugin),
    ("backup", backup::plugin),
    ("links", links::plugin),
    ("editor", editor::plugin),
    ("explorer", explorer::plugin),
    ("projector", projector::plugin),
    ("settings", settings::plugin),
];
