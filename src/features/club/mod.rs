//! The club's results, read in the background, and starting its rated games.

pub mod ui;

use std::time::SystemTime;

use bevy::prelude::*;
use fangyuan_rules::Fault;
use fangyuan_session::Session;
use fangyuan_session::club::{Ledger, Rankings};

use super::library::exchange;
use crate::base::{Job, Jobs, Notices, Phase, Screen, Storage, jobs};
use crate::game::{ActiveGame, Mode};

pub fn plugin(app: &mut App) {
    app.init_resource::<Standings>()
        .add_systems(OnEnter(Screen::Club), read)
        .add_systems(Update, hear.in_set(Phase::Play).run_if(in_state(Screen::Club)));
}

#[derive(Resource, Default)]
pub struct Standings {
    pub ledger: Ledger,
    pub rankings: Rankings,
    reading: Option<Job<(Ledger, Vec<Fault>)>>,
}

impl Standings {
    pub fn are_known(&self) -> bool {
        self.reading.is_none()
    }
}

/// In seconds since 1970.
pub fn now() -> u64 {
    SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs()
}

/// Begins a rated game, or takes it up if it was begun before.
pub fn play(session: Session) -> impl Command<Out = ()> {
    move |world: &mut World| {
        let active = world.resource_scope(|world, mut notices: Mut<Notices>| {
            let (storage, last) = (world.resource::<Storage>(), world.get_resource::<ActiveGame>());
            let path = storage.dir.new_game(&session);
            let is_last = last.is_some_and(|last| last.path() == Some(&path));
            let begun = (is_last || path.exists())
                .then(|| exchange::open(&path, Mode::Play, last, storage, &mut notices));
            match begun.transpose() {
                // A void game of a match is played again, and the old one kept as any other.
                Ok(Some(mut void)) if void.details().rated.is_some_and(|rated| rated.void) => {
                    void.amend(|old| {
                        old.details_mut().rated = None;
                        storage.dir.save_game(&storage.dir.new_game(old), old, &storage.writer);
                        *old = session;
                    });
                    Some(void.resumed())
                }
                Ok(Some(active)) => Some(active),
                Ok(None) => Some(storage.sit(session, Mode::Play)),
                Err(fault) => {
                    notices.warn(fault);
                    None
                }
            }
        });
        if let Some(active) = active {
            active.apply(world);
        }
    }
}

fn read(mut standings: ResMut<Standings>, storage: Res<Storage>, jobs: Res<Jobs>) {
    let (dir, writer) = (storage.dir.clone(), storage.writer.clone());
    standings.reading = Some(jobs.start(move |sender| _ = sender.send(dir.ledger(&writer))));
}

fn hear(mut standings: ResMut<Standings>, mut notices: ResMut<Notices>) {
    for (ledger, faults) in jobs::poll(&mut standings.reading) {
        (standings.rankings, standings.ledger) = (ledger.rankings(), ledger);
        faults.into_iter().for_each(|fault| notices.warn(fault));
    }
}
