//! Running a tournament. The open one is in the projector's feed, where its screens read it too.

mod new;
mod round;
mod standings;
mod ui;

use bevy::prelude::*;
use bevy_egui::egui::Ui;
use fangyuan_rules::{Error, Text, text};
use fangyuan_store::{Club, Tournaments};
use fangyuan_table::Mode;
use fangyuan_tournament::{Change, Score, System, Tournament};

use super::guard::{self, guarded};
use super::lead_back;
use crate::base::{BoardUse, Notices, Phase, Screen, Stored};
use crate::game::{ActiveGame, Catalogue, GameInView, ProjectorFeed, RoundGameEnded, in_mode};
use crate::ui::{Badge, Dialog, Icon, Register, UiActions, UiKit};

pub const TOURNAMENT: Screen = Screen::new("Tournament", BoardUse::None);
const WALL: Screen = Screen::new("Wall", BoardUse::None);
pub const NEW: Dialog = Dialog("new tournament");
const TILE_HEIGHT: f32 = 60.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<Open>()
        .init_resource::<Summaries>()
        .add_observer(report_from_phones)
        .add_dialog(NEW, new::show)
        .add_screen(TOURNAMENT, ui::show)
        .add_screen(WALL, ui::wall)
        .add_systems(OnEnter(TOURNAMENT), lead_back)
        .add_systems(OnEnter(WALL), guard::lock)
        .add_systems(OnEnter(Screen::HOME), |mut open: ResMut<Open>| open.0 = None)
        .add_systems(
            Update,
            (
                report_played.run_if(in_mode(Mode::Play).and_then(resource_changed::<ActiveGame>)),
                follow,
            )
                .chain()
                .after(Phase::Play)
                .before(Phase::Compose),
        );
}

/// The id of the open tournament.
#[derive(Resource, Default)]
struct Open(Option<String>);

/// Each tournament with its id, the latest first.
#[derive(Resource, Default)]
pub struct Summaries(Vec<(String, Tournament)>);

fn follow(
    (tournaments, club, open): (Res<Stored<Tournaments>>, Res<Stored<Club>>, Res<Open>),
    (mut summaries, mut feed): (ResMut<Summaries>, ResMut<ProjectorFeed>),
) {
    if tournaments.is_changed() || club.is_changed() || open.is_changed() {
        let all = tournaments.logs.keys().rev();
        summaries.0 =
            all.filter_map(|id| Some((id.clone(), tournaments.get(id, &club.roster)?))).collect();
        feed.tournament =
            summaries.0.iter().find(|(id, _)| Some(id) == open.0.as_ref()).map(|it| it.1.clone());
    }
}

fn open(id: String) -> impl Command<Out = ()> {
    move |world: &mut World| {
        let Some(log) = world.resource::<Stored<Tournaments>>().logs.get(&id) else { return };
        let game = log.tournament().plan.game;
        let Some(kind) = world.resource::<Catalogue>().kind(&game) else {
            return world.resource_mut::<Notices>().warn(text!("tournament-no-game", game = game));
        };
        world.insert_resource(GameInView(kind));
        world.insert_resource(Open(Some(id)));
        world.resource_mut::<NextState<Screen>>().set(TOURNAMENT);
    }
}

/// Makes a change to the open tournament, once the PIN allows it.
fn change(change: Change) -> impl Command<Out = ()> {
    change_by(|_| Ok(change))
}

/// The same, for a change that has to be worked out from how the tournament then stands.
fn change_by(
    work_out: impl FnOnce(&Tournament) -> Result<Change, Error> + Send + 'static,
) -> impl Command<Out = ()> {
    guarded(move |world: &mut World| {
        let id = world.resource::<Open>().0.clone().unwrap_or_default();
        let tournaments = world.resource_mut::<Stored<Tournaments>>().into_inner();
        let Some(log) = tournaments.logs.get_mut(&id) else { return };
        if let Err(error) = work_out(&log.tournament()).and_then(|change| log.apply(change)) {
            world.resource_mut::<Notices>().refuse(error.text().clone());
        }
    })
}

/// Enters a pairing's result when it comes about at this screen, or is taken back or voided there.
fn report_played(
    active: Res<ActiveGame>,
    mut tournaments: ResMut<Stored<Tournaments>>,
    mut last: Local<Option<(u64, Option<Score>)>>,
) {
    let Some(rated) = active.details().rated else { return };
    let score = active.outcome().filter(|_| !rated.void).map(|outcome| Score::of(outcome.winner));
    if last.replace((rated.key, score)).is_some_and(|(key, old)| key == rated.key && old != score) {
        report(&mut tournaments, rated.key, |_| score);
    }
}

/// A result that the organiser has entered meanwhile stands.
fn report_from_phones(ended: On<RoundGameEnded>, mut tournaments: ResMut<Stored<Tournaments>>) {
    report(&mut tournaments, ended.0, |entered| entered.or(Some(Score::of(ended.1))));
}

/// Changes the result of the game with this key, if it is a tournament's.
fn report(
    tournaments: &mut Tournaments,
    key: u64,
    change: impl Fn(Option<Score>) -> Option<Score>,
) {
    for log in tournaments.logs.values_mut() {
        let tournament = log.tournament();
        let Some((round, board)) = tournament.game_with_key(key) else { continue };
        let entered = tournament.rounds[round].boards[board].score;
        if change(entered) != entered {
            _ = log.apply(Change::Report { round, board, score: change(entered) });
        }
    }
}

/// How far a tournament has come.
fn state(tournament: &Tournament) -> Text {
    match (tournament.rounds.len(), tournament.length()) {
        _ if tournament.is_over() => text!("tournament-finished"),
        (0, _) => text!("tournament-unpaired"),
        (round, rounds) => text!("round-of", round = round, rounds = rounds),
    }
}

fn system_name(system: System) -> Text {
    if system == System::RoundRobin { text!("round-robin") } else { text!("swiss") }
}

/// The club's tournaments, of which any can be opened, and a way back for those that were deleted.
pub fn list(ui: &mut Ui, kit: &UiKit, summaries: &Summaries, out: &mut UiActions) {
    if !summaries.0.is_empty() {
        kit.section_heading(ui, &text!("tournaments"));
    }
    ui.spacing_mut().item_spacing.y = 0.0;
    for (id, tournament) in summaries.0.iter().filter(|it| !it.1.is_deleted) {
        let (_, area) = ui.allocate_space([ui.available_width(), TILE_HEIGHT].into());
        let badge = if tournament.is_over() { Badge::Done } else { Badge::Icon(Icon::Play) };
        let words = [
            tournament.plan.name.clone(),
            format!("{} · {}", kit.say(&state(tournament)), tournament.plan.date),
        ];
        if ui.push_id(id, |ui| kit.tile(ui, area, badge, words, false)).inner.clicked() {
            out.run(open(id.clone()));
        }
    }
    for (id, tournament) in summaries.0.iter().filter(|it| it.1.is_deleted) {
        if kit
            .button(&text!("club-bring-back", name = &*tournament.plan.name))
            .icon(Icon::Undo)
            .quiet()
            .pressed(ui)
        {
            out.commands.insert_resource(Open(Some(id.clone())));
            out.run(change(Change::Undo));
        }
    }
}
