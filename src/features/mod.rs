//! One folder for each feature, with its plugin, its state and its screens. No feature imports
//! another: they trigger the events in `game::requests`, or set states from below.

pub mod booth;
pub mod club;
pub mod coach;
pub mod editor;
pub mod explorer;
pub mod home;
pub mod learn;
pub mod library;
pub mod links;
pub mod play;
pub mod review;
pub mod settings;
pub mod setup;
pub mod spectator;
pub mod teams;
