//! Fangyuan's Bevy client. `docs/architecture.md` is the map.

#![expect(clippy::type_complexity, reason = "a Bevy query is clearest written out in its system")]

pub use app::probe;

mod app;
mod base;
mod board;
mod features;
mod game;
mod hud;
mod input;
mod ui;

use std::io::{self, Write};
use std::process::ExitCode;

use bevy::ecs::schedule::SingleThreadedExecutor;
use bevy::prelude::*;
use clap::{CommandFactory, Parser};
use fangyuan_rules::Error;

use crate::app::launch::{self, Args};
use crate::app::window;
use crate::base::Host;
use crate::base::platform::{self, dialogs};
use crate::features::Feature;

/// Runs the game with the process's arguments, until its window closes.
pub fn run() -> ExitCode {
    let args = Args::try_parse_from(platform::start()).unwrap_or_else(|error| {
        dialogs::show_unless_printed(&error.to_string());
        error.exit()
    });
    if args.message_box {
        dialogs::use_message_boxes();
    }
    if let Some(shell) = args.completions {
        let mut script = Vec::new();
        clap_complete::generate(shell, &mut Args::command(), "fangyuan", &mut script);
        return io::stdout().write_all(&script).map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS);
    }
    match build(args, Host::Window, |_| true)
        .unwrap_or_else(|error| dialogs::give_up(error.text()))
        .run()
    {
        AppExit::Success => ExitCode::SUCCESS,
        AppExit::Error(code) => code.get().into(),
    }
}

/// Builds the app with the features that `wanted` accepts by name.
fn build(args: Args, host: Host, wanted: impl Fn(&str) -> bool) -> Result<App, Error> {
    let (mut app, start_with) = launch::prepare(args, host)?;
    let add = |app: &mut App, features: &[Feature]| {
        features.iter().filter(|(name, _)| wanted(name)).for_each(|(_, plugin)| plugin(app));
    };
    add(&mut app, features::EARLY);
    app.add_plugins((
        base::load_settings,
        window::plugin,
        base::plugin,
        ui::plugin,
        board::plugin,
        input::plugin,
        game::plugin,
        hud::plugin,
    ));
    add(&mut app, features::OTHERS);
    start_with.apply(app.world_mut());
    // The systems are so short that handing them to other threads costs more than it saves.
    for (_, schedule) in app.world_mut().resource_mut::<Schedules>().iter_mut() {
        schedule.set_executor(SingleThreadedExecutor::new());
    }
    Ok(app)
}
