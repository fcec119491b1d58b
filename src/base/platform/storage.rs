//! The data folder, and the one writer that saves into it.

use std::sync::Arc;

use bevy::prelude::*;
use fangyuan_rules::text;
use fangyuan_store::{
    Club, DataDir, History, Journal, Persistent, Progress, Repository, Tournaments, Writer,
};

use super::FILES;
use crate::base::Capabilities;
use crate::base::launch::Launch;
use crate::base::notices::Notices;
use crate::base::redraw::Waker;

pub fn plugin(app: &mut App) {
    let (waker, dir) =
        (app.world().resource::<Waker>().clone(), app.world().resource::<Launch>().dir.clone());
    app.insert_resource(Storage { dir, writer: Writer::new(FILES, move || waker.wake()).into() })
        .add_plugins((
            persist::<Progress>,
            persist::<History>,
            persist::<Journal>,
            persist::<Club>,
            persist::<Tournaments>,
        ));
}

#[derive(Resource)]
pub struct Storage {
    pub dir: DataDir,
    pub writer: Arc<Writer>,
}

impl Drop for Storage {
    /// Waits for pending writes here, since a job may keep the writer alive.
    fn drop(&mut self) {
        self.writer.wait();
    }
}

/// A value that is saved whenever it changes.
#[derive(Resource, Default, Deref, DerefMut)]
pub struct Stored<T: Persistent>(pub T);

/// The repository to which the `T` is saved. It exists only with a profile.
#[derive(Resource)]
pub struct Saver<T: Persistent>(pub Repository<T>);

/// Loads the player's value, and saves it whenever it changes. Without a profile it is the default.
fn persist<T: Persistent>(app: &mut App) {
    if !Capabilities::of(app).has_profile {
        app.init_resource::<Stored<T>>();
        return;
    }
    let repository = Repository::<T>::open(&app.world().resource::<Storage>().dir);
    app.insert_resource(Stored(repository.value().clone()))
        .insert_resource(Saver(repository))
        .add_systems(Startup, report_error::<T>)
        .add_systems(Last, save::<T>.run_if(resource_changed::<Stored<T>>));
}

/// Goes on with the games and the progress of a member's profile, or of the first one.
pub fn open_profile(world: &mut World, profile: Option<u64>) {
    let mut storage = world.resource_mut::<Storage>();
    storage.dir = storage.dir.in_profile(profile);
    storage.writer.wait();
    reopen::<Progress>(world);
    reopen::<History>(world);
    reopen::<Journal>(world);
}

/// Reads every stored value again, after its file has been changed from outside.
pub fn reopen_all(world: &mut World) {
    reopen::<Progress>(world);
    reopen::<History>(world);
    reopen::<Journal>(world);
    reopen::<Club>(world);
    reopen::<Tournaments>(world);
}

fn reopen<T: Persistent>(world: &mut World) {
    let repository = Repository::<T>::open(&world.resource::<Storage>().dir);
    world.insert_resource(Stored(repository.value().clone()));
    world.insert_resource(Saver(repository));
    _ = world.run_system_cached(report_error::<T>);
}

/// Warns if the file could not be read, or if part of it was ignored.
pub fn report_error<T: Persistent>(saver: If<Res<Saver<T>>>, mut notices: ResMut<Notices>) {
    let repository = &saver.0.0;
    repository.notices().iter().for_each(|notice| notices.warn(notice.clone()));
    if let Some(error) = repository.error() {
        notices.warn(text!("file-skipped", cause = error.clone()));
    }
}

pub fn save<T: Persistent>(
    value: Res<Stored<T>>,
    mut saver: ResMut<Saver<T>>,
    storage: Res<Storage>,
) {
    saver.0.save(&value, &storage.writer);
}
