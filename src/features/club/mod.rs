//! The club's results, read in the background, and starting its rated games.

mod members;
mod organiser;
mod ui;

use bevy::prelude::*;
use fangyuan_rules::{Error, GameKind, Side, text};
use fangyuan_session::Rated;
use fangyuan_session::club::{Ledger, Rankings, Series};
use fangyuan_store::Club;
use fangyuan_table::Mode;
use rand::RngExt;

use crate::base::platform::time;
use crate::base::{
    BoardUse, Capabilities, GameRng, Job, Jobs, Notices, Phase, Screen, Storage, Stored, jobs,
};
use crate::game::{ActiveGame, GameInView, Stakes, StartRated, in_mode, in_view, lifecycle, team};
use crate::ui::{Dialog, Entries, Entry, Icon, Register, Slot};

const CLUB: Screen = Screen::new("Club", BoardUse::None);
const ORGANISER: Dialog = Dialog("organiser");

pub fn plugin(app: &mut App) {
    if !Capabilities::of(app).has_profile {
        return;
    }
    let link = Entry::new(Slot::GameLinks, 60, text!("club"), Icon::People).goes_to(CLUB);
    app.init_resource::<Standings>()
        .add_observer(start_rated)
        .add_observer(change_pin)
        .add_systems(OnEnter(CLUB), read)
        .add_systems(Update, poll.in_set(Phase::Play).run_if(in_state(CLUB)))
        .add_screen(CLUB, ui::show)
        .add_dialog(ORGANISER, organiser::show.run_if(in_state(Screen::PLAY)))
        .add_entries((
            link.offer().run_if(in_view(|kind| kind.profile().has_teams)),
            offer_in_rated_game.run_if(in_mode(Mode::Play)),
        ));
}

fn offer_in_rated_game(mut entries: ResMut<Entries>, active: Res<ActiveGame>) {
    if active.details().rated.is_some() {
        entries.add(Entry::new(Slot::GameBar, 20, text!("organiser"), Icon::Lock).opens(ORGANISER));
        entries
            .add(Entry::new(Slot::AfterGame, 10, text!("club-back"), Icon::People).goes_to(CLUB));
    }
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

/// Records the teams and any match in the roster, and begins the first game.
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
    commands.queue(lifecycle::begin_rated(session));
}

/// Begins or resumes the next game of the match.
fn play_next_game(world: &mut World) {
    let (roster, ledger) =
        (&world.resource::<Stored<Club>>().roster, &world.resource::<Standings>().ledger);
    if let Some(Ok(mut session)) =
        roster.series.as_ref().and_then(|series| series.next_game(ledger, time::unix_seconds()))
    {
        team::replace_absentees(&mut session.details_mut().occupants, roster);
        lifecycle::begin_rated(session).apply(world);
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
