//! Fangyuan's Bevy client. `docs/architecture.md` is the map.

#![expect(clippy::type_complexity, reason = "a Bevy query is clearest written out in its system")]

#[doc(hidden)]
pub mod probe;

mod animation;
mod art;
mod board;
mod booth;
mod club;
mod editor;
mod errand;
mod exchange;
mod host;
mod input;
mod launch;
mod learn;
mod library;
mod look;
mod notices;
mod pace;
mod play;
mod screens;
mod settings;
mod sound;
mod speaker;
mod spectator;
mod storage;
mod torus;

use std::io::{self, Write};
use std::process::ExitCode;

use bevy::ecs::schedule::SingleThreadedExecutor;
use bevy::prelude::*;
use clap::{CommandFactory, Parser};

use host::Host;
use launch::{Args, Launch};

/// Runs the game with the process's arguments, until its window closes.
pub fn run() -> ExitCode {
    let args = Args::parse();
    if let Some(shell) = args.completions {
        let mut script = Vec::new();
        clap_complete::generate(shell, &mut Args::command(), "fangyuan", &mut script);
        return io::stdout().write_all(&script).map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS);
    }
    let launch = Launch::new(args).unwrap_or_else(|fault| host::give_up(fault.message()));
    if let Some(data) = launch.booth().filter(|_| !booth::supervisor::is_watched()) {
        return booth::supervisor::run(data);
    }
    match app(launch, Host::Desktop).run() {
        AppExit::Success => ExitCode::SUCCESS,
        AppExit::Error(code) => code.get().into(),
    }
}

fn app(launch: Launch, host: Host) -> App {
    use Phase::{Animate, Compose, Draw, Input, Play};

    let mut app = App::new();
    host.build(&mut app, launch.settings(), launch.booth().is_some());
    app.configure_sets(Update, (Input, Play, Compose, Animate, Draw).chain())
        .add_plugins(pace::plugin);
    if launch.has_spectator {
        app.add_plugins(spectator::plugin);
    }
    launch.build(&mut app);
    app.add_plugins((errand::plugin, storage::plugin, settings::plugin, look::plugin, art::plugin))
        .add_plugins((input::plugin, play::plugin, torus::plugin, animation::plugin))
        .add_plugins((exchange::plugin, library::plugin, editor::plugin, club::plugin))
        .add_plugins((learn::plugin, booth::plugin))
        .add_plugins((board::plugin, sound::plugin, screens::plugin));
    // The systems are so short that handing them to other threads costs more than it saves.
    for (_, schedule) in app.world_mut().resource_mut::<Schedules>().iter_mut() {
        schedule.set_executor(SingleThreadedExecutor::new());
    }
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
    /// A booth that nobody is using.
    Attract,
}

impl Screen {
    /// Whether the keys work a board.
    fn has_board(self) -> bool {
        matches!(self, Self::Play | Self::Explore | Self::Editor)
    }
}
