//! A tournament's round, played on phones alone.

use std::path::PathBuf;

use bevy::prelude::*;
use fangyuan_room::MAX_BOARDS;
use fangyuan_rules::text;
use fangyuan_session::Session;

use super::PHONES;
use super::hosting::{self, Phones};
use crate::base::platform::FILES;
use crate::base::{Notices, Redraw, Storage};
use crate::game::{PlayOnPhones, ProjectorFeed, RoundGameEnded, lifecycle};
use crate::ui::ToggleDialog;

pub fn start(request: On<PlayOnPhones>, mut commands: Commands) {
    let sessions = request.0.clone();
    commands.queue(move |world: &mut World| {
        if let Err(error) = hosting::start(world, None) {
            return world.resource_mut::<Notices>().warn(error);
        }
        if sessions.len() > MAX_BOARDS {
            world.resource_mut::<Notices>().warn(text!("phones-round-limit", max = MAX_BOARDS));
        }

        // The game that was last on the screen may be one of these, and hold its file.
        lifecycle::close_game(world);
        let dir = &world.resource::<Storage>().dir;
        let games =
            sessions.into_iter().map(|session| (dir.new_game(&session), Some(session))).collect();
        open(games, world);
        if !world.resource::<Phones>().host.with(|room| room.awaited()).is_empty() {
            world.write_message(ToggleDialog(PHONES));
        }
    });
}

/// Takes up the round that was being played when the program ended.
pub fn resume(paths: &[PathBuf], world: &mut World) {
    open(paths.iter().map(|path| (path.clone(), None)).collect(), world);
}

/// A game that has been begun goes on from its file.
fn open(games: Vec<(PathBuf, Option<Session>)>, world: &mut World) {
    _ = world.run_system_cached(save);
    world.resource_scope(|world, mut phones: Mut<Phones>| {
        phones.round.clear();
        let (Storage { dir, writer }, mut sessions, mut errors) =
            (world.resource(), Vec::new(), Vec::new());
        writer.wait();
        for (path, fresh) in games.into_iter().take(MAX_BOARDS) {
            let saved = FILES.exists(&path).then(|| dir.open_game(&path, writer));
            let Some((session, lock)) = saved.or(fresh.map(Ok)).zip(dir.try_lock(&path)) else {
                continue;
            };
            match session {
                Ok(session) => {
                    dir.save_game(&path, &session, writer);
                    sessions.push(session);
                    phones.round.push((path, lock));
                }
                Err(error) => errors.push(error),
            }
        }
        phones.host.with(|room| room.open_boards(sessions));
        errors.into_iter().for_each(|error| world.resource_mut::<Notices>().warn(error));
    });
}

/// Saves each game that has changed, and tells the club of each that has ended.
pub fn save(
    mut commands: Commands,
    (phones, storage): (Res<Phones>, Res<Storage>),
    (mut feed, mut redraw): (ResMut<ProjectorFeed>, ResMut<Redraw>),
) {
    let key = |session: &Session| session.details().rated.map(|rated| rated.key);
    let edited = phones.host.with(|room| {
        feed.on_phones = room.own_games().filter_map(key).collect();
        feed.awaited = if feed.on_phones.is_empty() { Vec::new() } else { room.awaited() };
        room.take_edited()
    });
    feed.invitation = Some(phones.invitation.clone());
    for session in edited {
        storage.dir.save_game(&storage.dir.new_game(&session), &session, &storage.writer);
        if let Some((key, outcome)) = key(&session).zip(session.outcome()) {
            commands.trigger(RoundGameEnded(key, outcome.winner));
            redraw.request();
        }
    }
}
