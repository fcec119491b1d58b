//! The data folder, and the one writer that saves into it.

use std::sync::Arc;

use bevy::prelude::*;
use fangyuan_rules::message;
use fangyuan_store::{Club, DataDir, History, Keeper, Kept, Progress, Writer};

use crate::base::launch::{Audience, Launch};
use crate::base::notices::Notices;
use crate::base::redraw::Waker;

pub fn plugin(app: &mut App) {
    let (waker, dir) =
        (app.world().resource::<Waker>().clone(), app.world().resource::<Launch>().dir.clone());
    app.insert_resource(Storage { dir, writer: Writer::new(move || waker.wake()).into() })
        .add_plugins((keep::<Progress>, keep::<History>, keep::<Club>));
}

#[derive(Resource)]
pub struct Storage {
    pub dir: DataDir,
    pub writer: Arc<Writer>,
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

/// Loads the owner's value, and saves it whenever it changes. Visitors start from the default.
fn keep<T: Kept>(app: &mut App) {
    if *app.world().resource::<Audience>() == Audience::Visitors {
        app.init_resource::<Stored<T>>();
        return;
    }
    let keeper = Keeper::<T>::open(&app.world().resource::<Storage>().dir);
    app.insert_resource(Stored(keeper.value().clone()))
        .insert_resource(Saver(keeper))
        .add_systems(Startup, report_fault::<T>)
        .add_systems(Last, save::<T>.run_if(resource_changed::<Stored<T>>));
}

/// Says so, if the file could not be read, or if part of it was ignored.
pub fn report_fault<T: Kept>(saver: If<Res<Saver<T>>>, mut notices: ResMut<Notices>) {
    let keeper = &saver.0.0;
    keeper.notices().iter().for_each(|notice| notices.warn(notice.clone()));
    if let Some(fault) = keeper.fault() {
        notices.warn(message!("file-skipped", cause = fault.clone()));
    }
}

pub fn save<T: Kept>(value: Res<Stored<T>>, mut saver: ResMut<Saver<T>>, storage: Res<Storage>) {
    saver.0.save(&value, &storage.writer);
}
