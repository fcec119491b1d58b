//! Fangyuan's Bevy client. `docs/architecture.md` is the map.

#![expect(clippy::type_complexity, reason = "a Bevy query is clearest written out in its system")]

#[doc(hidden)]
pub use app::probe;

mod app;
mod base;
mod board;
mod features;
mod game;
mod input;
mod ui;

use std::io::{self, Write};
use std::process::ExitCode;

use bevy::ecs::schedule::SingleThreadedExecutor;
use bevy::prelude::*;
use clap::{CommandFactory, Parser};

use crate::app::host::{self, Host};
use crate::app::launch::{Args, Launch};
use crate::base::{Phase, jobs, redraw, settings, storage};
use crate::board::{animation, art, sound};
use crate::features::library::{self, exchange};
use crate::features::{booth, club, editor, explorer, learn, spectator};
use crate::ui::{locale, theme};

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
    match build(launch, Host::Desktop).run() {
        AppExit::Success => ExitCode::SUCCESS,
        AppExit::Error(code) => code.get().into(),
    }
}

fn build(launch: Launch, host: Host) -> App {
    use Phase::{Animate, Compose, Draw, Input, Play};

    let mut app = App::new();
    host.build(&mut app, launch.settings(), launch.booth().is_some());
    app.configure_sets(Update, (Input, Play, Compose, Animate, Draw).chain())
        .add_plugins(redraw::plugin);
    if launch.has_spectator {
        app.add_plugins(spectator::plugin);
    }
    launch.build(&mut app);
    app.add_plugins((
        jobs::plugin,
        storage::plugin,
        settings::plugin,
        theme::plugin,
        locale::plugin,
        art::plugin,
    ))
    .add_plugins((input::plugin, game::plugin, explorer::plugin, animation::plugin))
    .add_plugins((exchange::plugin, library::plugin, editor::plugin, club::plugin))
    .add_plugins((learn::plugin, booth::plugin))
    .add_plugins((board::plugin, sound::plugin, features::plugin));
    // The systems are so short that handing them to other threads costs more than it saves.
    for (_, schedule) in app.world_mut().resource_mut::<Schedules>().iter_mut() {
        schedule.set_executor(SingleThreadedExecutor::new());
    }
    app
}
