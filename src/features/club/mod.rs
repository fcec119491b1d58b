//! The club's results, read in the background, and starting its rated games.

mod members;
mod organiser;
mod ui;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use fangyuan_rules::{Error, GameKind, Side};
use fangyuan_session::Rated;
use fangyuan_session::club::{Ledger, Rankings, Series};
use fangyuan_store::Club;
use rand::RngExt;

use crate::base::platform::time;
use crate::base::{GameRng, Job, Jobs, Notices, Phase, Screen, Storage, Stored, UiPhase, jobs};
use crate::game::{GameInView, Stakes, StartRated, opening, team};
use crate::ui::{Dialog, dialog};

pub fn plugin(app: &mut App) {
    let organiser =
        organiser::show.run_if(dialog::is_open(Dialog::Organiser)).run_if(in_state(Screen::Play));
    app.init_resource::<Standings>()
        .add_observer(start_rated)
        .add_observer(change_pin)
        .add_systems(OnEnter(Screen::Club), read)
        .add_systems(Update, poll.in_set(Phase::Play).run_if(in_state(Screen::Club)))
        .add_systems(
            EguiPrimaryContextPass,
            ui::show.in_set(UiPhase::Screens).run_if(in_state(Screen::Club)),
        )
        .add_systems(EguiPrimaryContextPass, organiser.in_set(UiPhase::Dialogs));
}

#[derive(Resource, Default)]
pub struct Standings {
    pub ledger: Ledger,
    pub rankings: Rankings,
    reading: Option<Job<(Ledger, Vec<Error>)>>,
}

impl Standings {
    pub fn are_known(&self) -> bool {
        self.reading.is_none()
    }
}

/// Notes the teams, and the match if it is one, and begins the first game.
fn start_rated(
    request: On<StartRated>,
    mut commands: Commands,
    mut club: ResMut<Stored<Club>>,
    mut rng: ResMut<GameRng>,
) {
    let (mut session, key) = (request.0.clone(), rng.0.random::<u64>() >> 12);
    for side in Side::BOTH.into_iter().filter(|&side| !session.details().names[side].is_empty()) {
        let players = session.team(side).into_iter().map(|occupant| occupant.name).collect();
        club.roster.teams.insert(session.details().names[side].clone(), players);
    }
    // A match's first game has the match's own key.
    if request.1 == Stakes::Match {
        club.roster.series = Series::new(&session, key).ok();
    }
    session.details_mut().rated = Some(Rated::new(key, time::unix_seconds()));
    commands.queue(opening::begin_rated(session));
}

/// Begins the next game of the match, or takes it up.
fn play_next_game(world: &mut World) {
    let (roster, ledger) =
        (&world.resource::<Stored<Club>>().roster, &world.resource::<Standings>().ledger);
    if let Some(Ok(mut session)) =
        roster.series.as_ref().and_then(|series| series.next_game(ledger, time::unix_seconds()))
    {
        team::replace_absentees(&mut session.details_mut().occupants, roster);
        opening::begin_rated(session).apply(world);
    }
}

/// Replaces the organiser's PIN, for whoever knows the present one.
#[derive(Event)]
struct ChangePin {
    present: String,
    next: String,
}

fn change_pin(change: On<ChangePin>, mut club: ResMut<Stored<Club>>) {
    if change.present == club.roster.pin {
        club.roster.pin.clone_from(&change.next);
    }
}

fn read(
    mut standings: ResMut<Standings>,
    storage: Res<Storage>,
    jobs: Res<Jobs>,
    mut in_view: ResMut<GameInView>,
) {
    in_view.0 = GameKind::BattleGroup;
    let (dir, writer) = (storage.dir.clone(), storage.writer.clone());
    standings.reading = Some(jobs.start(move |sender| _ = sender.send(dir.ledger(&writer))));
}

fn poll(mut standings: ResMut<Standings>, mut notices: ResMut<Notices>) {
    for (ledger, errors) in jobs::poll(&mut standings.reading) {
        (standings.rankings, standings.ledger) = (ledger.rankings(), ledger);
        errors.into_iter().for_each(|error| notices.warn(error));
    }
}
