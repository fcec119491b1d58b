//! The club's ledger, read in the background, and the rankings of the game in view.

use bevy::prelude::*;
use fangyuan_rules::Error;
use fangyuan_session::club::{Ledger, Rankings};
use fangyuan_store::{Club, Tournaments};

use super::CLUB;
use crate::base::{Job, Jobs, Notices, Phase, Storage, Stored, jobs};
use crate::game::{ActiveGame, GameInView, GameOpened};

pub fn plugin(app: &mut App) {
    let is_rated =
        |active: Option<Res<ActiveGame>>| active.is_some_and(|it| it.details().rated.is_some());
    app.init_resource::<Standings>()
        .add_systems(OnEnter(CLUB), read)
        .add_systems(Last, read.run_if(on_message::<GameOpened>.and_then(is_rated)))
        .add_systems(Update, follow.in_set(Phase::Compose));
}

#[derive(Resource, Default)]
pub struct Standings {
    /// With the tournaments' results in it.
    pub ledger: Ledger,
    pub rankings: Rankings,
    reading: Option<Job<(Ledger, Vec<Error>)>>,
}

impl Standings {
    pub fn are_known(&self) -> bool {
        self.reading.is_none()
    }
}

fn read(mut standings: ResMut<Standings>, storage: Res<Storage>, jobs: Res<Jobs>) {
    let (dir, writer) = (storage.dir.clone(), storage.writer.clone());
    standings.reading = Some(jobs.start(move |sender| _ = sender.send(dir.ledger(&writer))));
}

fn follow(
    (mut standings, mut tournaments): (ResMut<Standings>, ResMut<Stored<Tournaments>>),
    (club, in_view): (Res<Stored<Club>>, Res<GameInView>),
    mut notices: ResMut<Notices>,
) {
    for (ledger, errors) in jobs::poll(&mut standings.reading) {
        tournaments.catch_up(&ledger);
        standings.ledger = ledger;
        errors.into_iter().for_each(|error| notices.warn(error));
    }
    if tournaments.is_changed() {
        tournaments.enter_in(&mut standings.ledger);
    }
    if tournaments.is_changed() || club.is_changed() || in_view.is_changed() {
        standings.rankings = standings.ledger.rankings(in_view.0.id(), &club.roster);
    }
}
