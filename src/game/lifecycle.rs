//! Starting, opening and closing the active game, from any screen.

use std::path::{Path, PathBuf};

use bevy::prelude::*;
use fangyuan_rules::{Error, text};
use fangyuan_session::Session;
use fangyuan_table::{Access, Mode, Order, Table};

use super::active::ActiveGame;
use super::saving::GameFile;
use crate::base::platform::FILES;
use crate::base::{Capabilities, Notices, Redraw, Screen, Storage};

/// Begins a game that has no file yet.
pub fn begin(session: Session, mode: Mode) -> impl Command<Out = ()> {
    move |world: &mut World| with_new_file(session, mode, world).install(world)
}

/// Opens a saved game. A rated game in progress opens for play, whatever `mode` says.
pub fn open_saved(path: PathBuf, mode: Mode) -> impl Command<Out = ()> {
    move |world: &mut World| match load(&path, world) {
        Ok(game) if !game.allows(Order::Review) => game.install(world),
        Ok(game) => game.in_mode(mode).install(world),
        Err(error) => world.resource_mut::<Notices>().warn(error),
    }
}

/// Opens a game read from a file, and keeps it in the library: an unfinished RON game for play, and
/// any other for review. What was pasted has an empty path.
pub fn open_file(mut session: Session, source: PathBuf) -> impl Command<Out = ()> {
    move |world: &mut World| {
        let is_file = source != PathBuf::new() && world.resource::<Capabilities>().has_profile;
        // If it cannot be kept now, it opens all the same, and saving goes on being tried.
        let kept = is_file
            .then(|| world.resource::<Storage>().dir.import_one(session.clone(), &source).ok());
        let path = kept.flatten().unwrap_or_else(|| source.clone());
        if let Some(last) = active_at(&path, world) {
            return last.in_mode(last.mode()).install(world);
        }
        let details = session.details_mut();
        details.study |= !source.extension().is_some_and(|end| end.eq_ignore_ascii_case("ron"));
        details.rated.take_if(|_| path != source);
        let mode = usual_mode(&session);
        resume(session, &path, mode, world).install(world);
    }
}

fn usual_mode(session: &Session) -> Mode {
    if session.details().study || session.outcome().is_some() { Mode::Review } else { Mode::Play }
}

/// Opens a saved game and merges `copy` into it. With `follow`, it moves to the copy's position.
pub fn open_merged(path: PathBuf, copy: Session, follow: bool) -> impl Command<Out = ()> {
    move |world: &mut World| {
        if active_at(&path, world).is_none() {
            world.resource::<Storage>().dir.break_lock(&path);
        }
        match load(&path, world) {
            Ok(game) => {
                let mut session = game.to_saved();
                session.merge(&copy, follow);
                let mode = usual_mode(&session);
                active_game(session, game.file.dirty(), mode, world).install(world);
            }
            Err(error) => world.resource_mut::<Notices>().warn(error),
        }
    }
}

/// Begins a rated game, or resumes it if its file exists.
pub fn begin_rated(session: Session) -> impl Command<Out = ()> {
    move |world: &mut World| {
        let path = world.resource::<Storage>().dir.new_game(&session);
        if active_at(&path, world).is_none() && !FILES.exists(&path) {
            return begin(session, Mode::Play).apply(world);
        }
        match load(&path, world) {
            // A voided game of a match is replayed, and the old one is saved as an unrated game.
            Ok(void) if void.details().rated.is_some_and(|rated| rated.void) => {
                let (mut old, storage) = (void.to_saved(), world.resource::<Storage>());
                old.details_mut().rated = None;
                storage.dir.save_game(&storage.dir.new_game(&old), &old, &storage.writer);
                active_game(session, void.file.dirty(), Mode::Play, world).install(world);
            }
            Ok(game) => game.install(world),
            Err(error) => world.resource_mut::<Notices>().warn(error),
        }
    }
}

/// Drops the active game, which releases its file lock.
pub fn close_game(world: &mut World) {
    world.remove_resource::<ActiveGame>();
}

/// The active game, if `path` is its file. It may have changes that are not on disk yet.
fn active_at<'a>(path: &Path, world: &'a World) -> Option<&'a ActiveGame> {
    world.get_resource::<ActiveGame>().filter(|last| last.path() == Some(path))
}

fn load(path: &Path, world: &mut World) -> Result<ActiveGame, Error> {
    if let Some(last) = active_at(path, world) {
        return Ok(last.in_mode(Mode::Play));
    }
    let storage = world.resource::<Storage>();
    let session = storage.dir.open_game(path, &storage.writer)?;
    Ok(resume(session, path, Mode::Play, world))
}

/// Continues a game in its file, or in a copy if the file is locked or outside the data folder.
fn resume(mut session: Session, path: &Path, mode: Mode, world: &mut World) -> ActiveGame {
    let storage = world.resource::<Storage>();
    if storage.dir.holds_game(path) {
        match GameFile::lock(path, storage) {
            Some(file) => return active_game(session, file, mode, world),
            None => world.resource_mut::<Notices>().tell(text!("opened-as-copy")),
        }
    }
    session.details_mut().rated = None;
    with_new_file(session, mode, world)
}

fn with_new_file(mut session: Session, mode: Mode, world: &World) -> ActiveGame {
    let storage = world.resource::<Storage>();
    if session.record().is_empty() && session.details().date.is_empty() {
        session.details_mut().date = fangyuan_store::today();
    }
    let is_saved = world.resource::<Capabilities>().has_profile && mode != Mode::Exercise;
    let file = is_saved.then(|| GameFile::lock(&storage.dir.new_game(&session), storage));
    active_game(session, file.flatten().unwrap_or_default(), mode, world)
}

fn active_game(session: Session, file: GameFile, mode: Mode, world: &World) -> ActiveGame {
    let is_full = world.resource::<Capabilities>().has_full_interface;
    let access = if is_full { Access::Full } else { Access::Guest };
    ActiveGame::new(Table::new(session, mode, access), file)
}

impl ActiveGame {
    fn in_mode(&self, mode: Mode) -> Self {
        Self::new(self.table.in_mode(mode), self.file.clone())
    }

    fn install(self, world: &mut World) {
        world.insert_resource(self);
        NextState::set_if_neq(&mut world.resource_mut(), Screen::PLAY);
        world.resource_mut::<Redraw>().request();
    }
}
