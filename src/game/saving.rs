//! Keeping the active game on disk.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use bevy::prelude::*;
use bevy::render::error_handler::{ErrorType, RenderError, RenderErrorHandler, RenderErrorPolicy};
use fangyuan_content::Texts;
use fangyuan_rules::text;
use fangyuan_store::FileLock;

use super::active::ActiveGame;
use crate::base::platform::dialogs;
use crate::base::{Notices, Redraw, Screen, Storage};

pub fn plugin(app: &mut App) {
    app.insert_resource(RenderErrorHandler(save_and_quit))
        .add_systems(PreUpdate, yield_to_other_tab.run_if(resource_exists::<ActiveGame>))
        .add_systems(Last, autosave.run_if(resource_exists::<ActiveGame>));
}

/// The file that a game is saved in. The default is none.
#[derive(Clone, Default)]
pub struct GameFile {
    /// The claim keeps other copies of the program from writing to it.
    place: Option<(Arc<FileLock>, PathBuf)>,
    /// Whether the game has changed since it was saved.
    pub is_stale: bool,
}

impl GameFile {
    /// Nothing, if the file is in use.
    pub fn claim(path: &Path, storage: &Storage) -> Option<Self> {
        Some(Self {
            place: Some((Arc::new(storage.dir.claim(path)?), path.to_owned())),
            is_stale: false,
        })
    }

    /// The same file, due to be saved.
    pub fn stale(self) -> Self {
        Self { is_stale: true, ..self }
    }

    pub fn path(&self) -> Option<&Path> {
        self.place.as_ref().map(|(_, path)| &**path)
    }
}

pub fn save(active: &ActiveGame, storage: &Storage) {
    let Some(path) =
        active.path().filter(|_| !active.record().is_empty() || active.details().study)
    else {
        return;
    };
    storage.dir.save_game(path, &active.to_saved(), &storage.writer);
}

fn autosave(mut active: ResMut<ActiveGame>, storage: Res<Storage>) {
    if std::mem::take(&mut active.bypass_change_detection().file.is_stale) {
        save(&active, &storage);
    }
}

/// A link opens in a new tab, which takes the game from the tab that had it.
fn yield_to_other_tab(
    (mut commands, active): (Commands, Res<ActiveGame>),
    (screen, mut next): (Res<State<Screen>>, ResMut<NextState<Screen>>),
    (mut notices, mut redraw): (ResMut<Notices>, ResMut<Redraw>),
) {
    if active.file.place.as_ref().is_none_or(|(claim, _)| claim.is_held()) {
        return;
    }
    commands.remove_resource::<ActiveGame>();
    if *screen == Screen::PLAY {
        next.set(Screen::HOME);
        notices.tell(text!("moved-to-other-tab"));
        redraw.request();
    }
}

/// A lost device takes every texture with it, so starting afresh is the sure way back.
fn save_and_quit(error: &RenderError, world: &mut World, _: &mut World) -> RenderErrorPolicy {
    // A minimised window has no size on Windows, which the renderer can take for a mistake.
    let is_minimised = world
        .query::<&Window>()
        .iter(world)
        .any(|window| window.physical_size().min_element() == 0);
    if is_minimised && error.ty == ErrorType::Validation {
        return RenderErrorPolicy::Ignore;
    }
    let storage = world.resource::<Storage>();
    if let Some(active) = world.get_resource::<ActiveGame>() {
        save(active, storage);
    }
    storage.writer.wait();
    let cause = error.description.lines().next().unwrap_or_default();
    let sentence = storage
        .writer
        .trouble()
        .map_or(text!("graphics-lost"), |why| text!("graphics-lost-unsaved", why = why));
    dialogs::complain(&Texts::system().say(&sentence.with("cause", cause)));
    world.write_message(AppExit::error());
    RenderErrorPolicy::StopRendering
}
