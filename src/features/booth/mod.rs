//! A booth that greets visitors and tidies up after them, and the screen that sets one up.

mod attract;
mod config;
mod farewell;
mod idle;
mod log;
mod logo;
mod pin;
mod replay;
mod scenes;
mod setup;
mod short_game;

mod supervisor;
mod ui;
mod visit;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use fangyuan_content::Texts;
use fangyuan_store::{BestScores, Counts, Persistent, Repository};
use fangyuan_table::Mode;

use crate::base::platform::{dialogs, storage};
use crate::base::{
    BoardUse, Capabilities, Host, Launch, Phase, ProjectorPlace, Saver, Screen, Stored, UiPhase,
};
use crate::game::{OfferedGames, Playing, in_mode};
use crate::input::{Bind, Control, Scope, Trigger};
use crate::ui::{Dialog, Register, dialog};
use config::BoothConfig;

/// A booth that nobody is using.
const ATTRACT: Screen = Screen::new("Attract", BoardUse::Shown);
/// What a visitor sees after a game, a lesson or a puzzle.
const FAREWELL: Screen = Screen::new("Farewell", BoardUse::None);
/// Where an exhibitor sets a booth up.
const SETUP: Screen = Screen::new("BoothSetup", BoardUse::None);
/// The staff's dialog, which is the only way to close a booth.
const STAFF: Dialog = Dialog("staff");

/// Added before the window exists: the booth's file supplies the settings, and the first process
/// opens no window but supervises a second.
pub fn plugin(app: &mut App) {
    let capabilities = Capabilities::of(app);
    if !capabilities.runs_programs {
        return;
    }
    app.add_plugins(attract::plugin);
    let mut launch = app.world_mut().resource_mut::<Launch>();
    let Some(file) = &launch.booth else {
        app.add_plugins(setup::plugin);
        return;
    };
    let read = file.as_deref().map_or_else(|| Ok(default()), BoothConfig::read_with_exhibitor);
    let (mut config, exhibitor) = read.unwrap_or_else(|error| dialogs::give_up(error.text()));
    if launch.host == Host::Window && !supervisor::is_watched() {
        if let Some(notice) = file.as_deref().and_then(fangyuan_store::encoding_notice) {
            dialogs::complain(&Texts::system().say(&notice));
        }
        pin::ensure(&mut config, launch.dir.path());
        supervisor::run(launch.dir.path(), &config.pin);
    }
    pin::ensure(&mut config, launch.dir.path());
    launch.first_screen = ATTRACT;
    config.phones |= launch.phones.is_some();
    launch.projector = match launch.projector {
        None | Some(ProjectorPlace::Spare) => config.projector.or(launch.projector),
        chosen => chosen,
    };
    let for_visitors = Capabilities {
        has_profile: false,
        may_export: false,
        may_leave: false,
        has_full_interface: false,
        ..capabilities
    };
    app.insert_resource(for_visitors)
        .insert_resource(config.settings())
        .insert_resource(OfferedGames(config.kinds.clone()))
        .insert_resource(exhibitor)
        .insert_resource(config)
        .add_plugins((persist::<Counts>, persist::<BestScores>, serve_visitors, draw_for_visitors));
}

fn serve_visitors(app: &mut App) {
    let at_table = (short_game::referee, visit::finish).chain();
    app.init_resource::<idle::IdleTime>()
        .init_resource::<visit::Visit>()
        .add_systems(
            Update,
            (
                (idle::watch, ui::staff::use_staff_language).before(Phase::Input),
                at_table.after(Playing).in_set(Phase::Play).run_if(in_state(Screen::PLAY)),
                farewell::replay.in_set(Phase::Compose).run_if(in_state(FAREWELL)),
            ),
        )
        .add_systems(OnEnter(ATTRACT), (visit::reset, idle::forget_visitor))
        .add_systems(OnEnter(Screen::HOME), visit::reset)
        .add_systems(OnEnter(FAREWELL), farewell::prepare)
        .add_systems(OnExit(FAREWELL), replay::clear_stage)
        .add_systems(Last, supervisor::heartbeat);
}

fn draw_for_visitors(app: &mut App) {
    let staff = ui::staff::show.run_if(dialog::is_open(STAFF));
    let prompts = (ui::staff::open_by_touch, staff, ui::countdown).chain();
    app.add_screen(Screen::HOME, ui::menu::show)
        .add_screen(Screen::PLAY, ui::game::show.run_if(in_mode(Mode::Play)))
        .add_screen(FAREWELL, ui::farewell::show)
        .add_systems(EguiPrimaryContextPass, prompts.in_set(UiPhase::Prompts))
        .bind(&[Trigger::CtrlShift('q')], Scope::Always, Control::Open(STAFF));
}

/// Loads one of the booth's own files, and saves it whenever it changes.
fn persist<T: Persistent>(app: &mut App) {
    let repository = Repository::<T>::open(&app.world().resource::<Launch>().dir);
    app.insert_resource(Stored(repository.value().clone()))
        .insert_resource(Saver(repository))
        .add_systems(Last, storage::save::<T>.run_if(resource_changed::<Stored<T>>));
}
