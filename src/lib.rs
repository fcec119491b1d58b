//! Fangyuan's Bevy client. `docs/architecture.md` is the map.

#![expect(clippy::type_complexity, reason = "a Bevy query is clearest written out in its system")]

#[doc(hidden)]
pub mod probe;

mod animation;
mod art;
mod board;
mod club;
mod editor;
mod errand;
mod exchange;
mod host;
mod input;
mod launch;
mod library;
mod look;
mod notices;
mod pace;
mod play;
mod screens;
mod settings;
mod sound;
mod storage;
mod torus;

use std::process::ExitCode;

use bevy::prelude::*;
use clap::Parser;

use host::Host;
use launch::{Args, Launch};

/// Runs the game with the process's arguments, until its window closes.
pub fn run() -> ExitCode {
    match Launch::new(Args::parse()) {
        Ok(launch) => match app(launch, Host::Desktop).run() {
            AppExit::Success => ExitCode::SUCCESS,
            AppExit::Error(code) => code.get().into(),
        },
        Err(fault) => host::give_up(fault.message()),
    }
}

fn app(launch: Launch, host: Host) -> App {
    use Phase::{Animate, Compose, Draw, Input, Play};

    let mut app = App::new();
    host.build(&mut app, launch.settings());
    app.configure_sets(Update, (Input, Play, Compose, Animate, Draw).chain())
        .add_plugins(pace::plugin);
    launch.build(&mut app);
    app.add_plugins((errand::plugin, storage::plugin, settings::plugin, look::plugin, art::plugin))
        .add_plugins((input::plugin, play::plugin, torus::plugin, animation::plugin))
        .add_plugins((exchange::plugin, library::plugin, editor::plugin, club::plugin))
        .add_plugins((board::plugin, sound::plugin, screens::plugin));
    app
}

/// The steps of a frame, in order. The screens are drawn after them, and their intents are
/// read in the next frame.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Phase {
    /// Devices become intents.
    Input,
    /// Intents and the computer change the session, or the view.
    Play,
    /// Whoever owns the screen says what the board shows.
    Compose,
    /// Entities come, go and move to match.
    Animate,
    /// Transforms and meshes follow.
    Draw,
}

/// What fills the window.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
enum Screen {
    #[default]
    Home,
    Play,
    Explore,
    Library,
    Editor,
    Club,
}

impl Screen {
    /// Whether the keys work a board.
    fn has_board(self) -> bool {
        matches!(self, Self::Play | Self::Explore | Self::Editor)
    }
}
