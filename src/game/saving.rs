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
    /// The lock keeps other instances of the program from writing to the file.
    locked: Option<(Arc<FileLock>, PathBuf)>,
    pub is_dirty: bool,
}

impl GameFile {
    /// Returns `None` if another instance holds the lock.
    pub fn lock(path: &Path, storage: &Storage) -> Option<Self> {
        Some(Self {
            locked: Some((Arc::new(storage.dir.try_lock(path)?), path.to_owned())),
            is_dirty: false,
        })
    }

    pub fn dirty(self) -> Self {
        Self { is_dirty: true, ..self }
    }

    pub fn path(&self) -> Option<&Path> {
        self.locked.as_ref().map(|(_, path)| &**path)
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
    if std::mem::take(&mut active.bypass_change_detection().file.is_dirty) {
        save(&active, &storage);
    }
}

/// Closes the game when another browser tab has taken its lock, as one opened by a link does.
fn yield_to_other_tab(
    (mut commands, active): (Commands, Res<ActiveGame>),
    (screen, mut next): (Res<State<Screen>>, ResMut<NextState<Screen>>),
    (mut notices, mut redraw): (ResMut<Notices>, ResMut<Redraw>),
) {
    if active.file.locked.as_ref().is_none_or(|(lock, _)| lock.is_held()) {
        return;
    }
    commands.remove_resource::<ActiveGame>();
    if *screen == Screen::PLAY {
        next.set(Screen::HOME);
        notices.tell(text!("moved-to-other-tab"));
        redraw.request();
    }
}

/// Saves and quits on a render error, since a lost GPU device takes every texture with it.
fn save_and_quit(error: &RenderError, world: &mut World, _: &mut World) -> RenderErrorPolicy {
    // A minimised window has zero size on Windows, which can cause a harmless validation error.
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
        .error()
        .map_or(text!("graphics-lost"), |why| text!("graphics-lost-unsaved", why = why));
    dialogs::complain(&Texts::system().say(&sentence.with("cause", cause)));
    world.write_message(AppExit::error());
    RenderErrorPolicy::StopRendering
}
