//! The data folder, and the one writer that saves into it.

use std::path::Path;
use std::sync::Arc;

use bevy::prelude::*;
use bevy::render::error_handler::{RenderError, RenderErrorHandler, RenderErrorPolicy};
use fangyuan_content::Texts;
use fangyuan_rules::message;
use fangyuan_session::Session;
use fangyuan_store::{Club, DataDir, Keeper, Kept, Progress, Writer};

use super::notices::Notices;
use crate::game::{ActiveGame, Mode};

pub fn plugin(app: &mut App) {
    app.insert_resource(RenderErrorHandler(save_and_quit))
        .add_plugins((keep::<Progress>, keep::<Club>));
}

#[derive(Resource)]
pub struct Storage {
    pub dir: DataDir,
    pub writer: Arc<Writer>,
    /// Whether the owner's files are in use. A booth's visitors neither see nor touch them.
    pub is_private: bool,
}

impl Storage {
    /// Sits down to a game that has no file yet.
    pub fn sit(&self, mut session: Session, mode: Mode) -> ActiveGame {
        if session.record().is_empty() && session.details().date.is_empty() {
            session.details_mut().date = fangyuan_store::today();
        }
        let path = (self.is_private && mode != Mode::Exercise).then(|| self.dir.new_game(&session));
        let file = path.and_then(|path| Some((Arc::new(self.dir.claim(&path)?), path)));
        ActiveGame::new(session, file, mode)
    }

    /// Takes up the game that was read from a file. It is played on in a copy if the file is
    /// outside the data folder, or in use.
    pub fn resume(
        &self,
        mut session: Session,
        path: &Path,
        mode: Mode,
        notices: &mut Notices,
    ) -> ActiveGame {
        if self.dir.holds_game(path) {
            match self.dir.claim(path) {
                Some(claim) => {
                    return ActiveGame::new(
                        session,
                        Some((Arc::new(claim), path.to_owned())),
                        mode,
                    )
                    .resumed();
                }
                None => notices.tell(message!("opened-as-copy")),
            }
        }
        session.details_mut().rated = None;
        self.sit(session, mode).resumed()
    }
}

impl Drop for Storage {
    /// A job may still hold the writer.
    fn drop(&mut self) {
        self.writer.wait();
    }
}

/// A value that is saved whenever it changes.
#[derive(Resource, Default, Deref, DerefMut)]
pub struct Stored<T: Kept>(pub T);

/// Saves a resource, as far as it is a `T`.
#[derive(Resource)]
pub struct Saver<T: Kept>(pub Keeper<T>);

impl<T: Kept> Saver<T> {
    pub fn install(keeper: Keeper<T>, app: &mut App) {
        if let Some(fault) = keeper.fault() {
            app.world_mut()
                .resource_mut::<Notices>()
                .warn(message!("file-skipped", cause = fault.clone()));
        }
        app.insert_resource(Self(keeper));
    }
}

fn keep<T: Kept>(app: &mut App) {
    let storage = app.world().resource::<Storage>();
    let keeper = storage.is_private.then(|| Keeper::<T>::open(&storage.dir));
    app.insert_resource(Stored(keeper.as_ref().map(Keeper::value).cloned().unwrap_or_default()));
    if let Some(keeper) = keeper {
        Saver::install(keeper, app);
        app.add_systems(Last, save::<T>.run_if(resource_changed::<Stored<T>>));
    }
}

pub fn save<T: Kept>(value: Res<Stored<T>>, mut saver: ResMut<Saver<T>>, storage: Res<Storage>) {
    saver.0.save(&value, &storage.writer);
}

/// A lost device takes every texture with it, so starting afresh is the sure way back.
fn save_and_quit(error: &RenderError, world: &mut World, _: &mut World) -> RenderErrorPolicy {
    let storage = world.resource::<Storage>();
    if let Some(active) = world.get_resource::<ActiveGame>() {
        active.save(storage);
    }
    storage.writer.wait();
    let cause = error.description.lines().next().unwrap_or_default();
    let sentence = storage
        .writer
        .trouble()
        .map_or(message!("graphics-lost"), |why| message!("graphics-lost-unsaved", why = why));
    eprintln!("fangyuan: {}", Texts::system().say(&sentence.with("cause", cause)));
    world.write_message(AppExit::error());
    RenderErrorPolicy::StopRendering
}
