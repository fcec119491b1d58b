//! Coaching in play: a warning of each threat, and after a blunder an offer to take it back.

mod eligibility;

use bevy::prelude::*;
use bevy_egui::egui::Ui;
use fangyuan_coach::Explanation;
use fangyuan_rules::text;
use fangyuan_session::{EntryId, Player};
use fangyuan_store::Progress;
use fangyuan_table::{Actor, Order};
use fangyuan_worker::{Blunder, FindBlunder, FindThreat, Offer, Snapshot};

use crate::base::{Capabilities, Job, Jobs, Phase, Screen, Settings, Stored, jobs};
use crate::game::{
    ActiveGame, CoachPanel, GameCommand, GameOpened, OfferAnswered, OversightFound, Playing,
};
use crate::input::BoardInput;
use crate::ui::{Register, SettingsPage, UiActions, UiKit};

pub fn plugin(app: &mut App) {
    let systems = (
        forget.run_if(on_message::<GameOpened>),
        watch,
        poll,
        decline_on_cancel,
        eligibility::count_game,
    );
    app.init_resource::<Coaching>()
        .add_observer(follow_answer)
        .add_setting(SettingsPage::Aids, setting)
        .add_systems(OnExit(Screen::PLAY), forget)
        .add_systems(
            Update,
            systems.chain().after(Playing).in_set(Phase::Play).run_if(in_state(Screen::PLAY)),
        );
}

fn setting(ui: &mut Ui, kit: &UiKit, settings: &mut Settings, _: &mut UiActions) {
    let coach = [
        (None, text!("aid-coach-at-first")),
        (Some(true), text!("aid-coach-on")),
        (Some(false), text!("aid-coach-off")),
    ];
    kit.choice_field(ui, &text!("aid-coach"), &mut settings.coach, coach);
}

#[derive(Resource, Default)]
struct Coaching {
    /// The position that the coach is looking at, unless it is off.
    at: Option<EntryId>,
    job: Option<Job<CoachResult>>,
    /// Whether the computer is being kept from replying.
    holds: bool,
    /// The index of the turn that the player is being offered to take back.
    blunder: Option<usize>,
    /// The offers made in this game, so that the coach does not nag.
    offers: Vec<Offer>,
}

enum CoachResult {
    Threat(Explanation),
    Blunder(Blunder),
}

impl Coaching {
    /// Keeps the computer from replying, or lets it.
    fn hold(&mut self, holds: bool, commands: &mut Commands) {
        if std::mem::replace(&mut self.holds, holds) != holds {
            commands.queue(GameCommand { by: Actor::Referee, order: Order::Hold(holds) });
        }
    }

    fn dismiss(&mut self, panel: &mut CoachPanel, commands: &mut Commands) {
        (self.job, self.blunder, *panel) = default();
        self.hold(false, commands);
    }
}

fn forget(mut coaching: ResMut<Coaching>, mut panel: ResMut<CoachPanel>) {
    (*coaching, *panel) = default();
}

/// In each new position, searches for a threat if a person is to act, or else for their blunder.
fn watch(
    (mut commands, mut coaching, mut panel): (Commands, ResMut<Coaching>, ResMut<CoachPanel>),
    (active, jobs, capabilities): (Res<ActiveGame>, Res<Jobs>, Res<Capabilities>),
    (settings, progress): (Res<Settings>, Res<Stored<Progress>>),
) {
    let at = eligibility::is_coached(&active, &settings, &progress).then(|| active.here());
    if std::mem::replace(&mut coaching.at, at) == at {
        return;
    }
    coaching.dismiss(&mut panel, &mut commands);
    let Some((_, player)) = at.and(active.to_act()) else { return };
    if player == Player::Person {
        coaching.job = Some(jobs.search_as(FindThreat(Snapshot::of(&active)), CoachResult::Threat));
        return;
    }
    // No take-back is offered in a booth, whose clock keeps running, or in a team game.
    let may_offer = capabilities.has_full_interface
        && !active.is_team_game()
        && !active.is_looking_back()
        && active.pause().is_none();
    if may_offer && active.played().last().is_some_and(|turn| active.author(turn) == Player::Person)
    {
        let search =
            FindBlunder { session: Snapshot::of(&active), offers: coaching.offers.clone() };
        coaching.job = Some(jobs.search_as(search, CoachResult::Blunder));
        coaching.hold(true, &mut commands);
    }
}

fn poll(
    (mut commands, active): (Commands, Res<ActiveGame>),
    mut coaching: ResMut<Coaching>,
    mut panel: ResMut<CoachPanel>,
) {
    match jobs::poll(&mut coaching.job).pop() {
        Some(CoachResult::Threat(why)) => *panel = CoachPanel::Warning(why),
        Some(CoachResult::Blunder(Blunder { index, title, why, offer })) => {
            coaching.offers.push(offer);
            if let Some(turn) = active.played().get(index) {
                commands.trigger(OversightFound(turn.entry, why.stance, why.stake));
            }
            (coaching.blunder, *panel) = (Some(index), CoachPanel::Offer { title, why });
        }
        None => {}
    }
    if coaching.job.is_none() && coaching.blunder.is_none() {
        coaching.hold(false, &mut commands);
    }
}

fn decline_on_cancel(
    (mut commands, mut inputs): (Commands, MessageReader<BoardInput>),
    coaching: Res<Coaching>,
) {
    let cancels = inputs.read().filter(|input| matches!(input, BoardInput::Cancel)).count();
    if cancels > 0 && coaching.blunder.is_some() {
        commands.trigger(OfferAnswered::PlayOn);
    }
}

fn follow_answer(
    answer: On<OfferAnswered>,
    (mut commands, mut coaching, mut panel): (Commands, ResMut<Coaching>, ResMut<CoachPanel>),
    active: Res<ActiveGame>,
) {
    if let Some(index) = coaching.blunder.filter(|_| *answer == OfferAnswered::TakeBack) {
        commands.queue(active.command(Order::GoTo(index)));
    }
    coaching.dismiss(&mut panel, &mut commands);
}
