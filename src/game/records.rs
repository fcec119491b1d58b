//! The player's records, and what a finished game adds to them.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use fangyuan_coach::{Stake, Stance};
use fangyuan_learn::{Learner, Rating, Stop};
use fangyuan_session::{EntryId, Player};
use fangyuan_store::{Habit, History, Journal, Progress};

use super::active::ActiveGame;
use super::publish::GameOpened;
use super::team::your_side;
use crate::base::Stored;
use crate::board::BoardEvent;

pub fn plugin(app: &mut App) {
    app.init_resource::<RatingChange>()
        .init_resource::<ClubChanges>()
        .insert_resource(Journey(fangyuan_learn::journey()))
        .add_observer(note_oversight)
        .add_systems(Last, forget_change.run_if(on_message::<GameOpened>));
}

#[derive(SystemParam)]
pub struct Records<'w> {
    progress: Res<'w, Stored<Progress>>,
    history: Res<'w, Stored<History>>,
    journal: Res<'w, Stored<Journal>>,
}

impl Records<'_> {
    pub fn learner(&self) -> Learner<'_> {
        Learner { progress: &self.progress, history: &self.history, journal: &self.journal }
    }
}

/// The same, for a command.
pub fn learner(world: &World) -> Learner<'_> {
    Learner {
        progress: world.resource::<Stored<Progress>>(),
        history: world.resource::<Stored<History>>(),
        journal: world.resource::<Stored<Journal>>(),
    }
}

/// The journey's stops, whose medals several screens show.
#[derive(Resource, Deref)]
pub struct Journey(Vec<Stop>);

impl Journey {
    /// The medals earned, and how many there are.
    pub fn medals(&self, learner: Learner) -> (usize, usize) {
        let all: Vec<_> = self.iter().flat_map(|stop| stop.earned(learner)).collect();
        (all.iter().filter(|&&is_earned| is_earned).count(), all.len())
    }
}

/// The player's rating before the active game and after it, and who suits them now.
#[derive(Resource, Default)]
pub struct RatingChange(pub Option<([Rating; 2], Player)>);

/// What the active game has done to the club's ratings, if that fits on its result's card.
#[derive(Resource, Default)]
pub struct ClubChanges(pub Option<String>);

/// The coach has found an action in the active game that plainly allows or misses something.
#[derive(Event)]
pub struct OversightFound(pub EntryId, pub Stance, pub Stake);

pub fn note_result(
    (active, mut change): (Res<ActiveGame>, ResMut<RatingChange>),
    (mut progress, mut history): (ResMut<Stored<Progress>>, ResMut<Stored<History>>),
    mut journal: ResMut<Stored<Journal>>,
) {
    // What a guest does on a phone is no part of the player's record.
    let has_ended = active.pending.iter().any(|event| matches!(event, BoardEvent::End(..)));
    if !has_ended || !active.remote().is_empty() {
        return;
    }
    let (kind, name) = (&active.setup().kind, active.file_name());
    let earlier = journal.of(kind.id()).rated().len();
    fangyuan_learn::note_result(
        &active,
        name.as_deref(),
        (&mut progress, &mut history, &mut journal),
    );
    let learner = Learner { progress: &progress, history: &history, journal: &journal };
    let ratings = learner.ratings(kind).get(earlier..).and_then(|last| last.try_into().ok());
    change.0 = ratings.map(|ratings| (ratings, learner.suited_rival(kind, active.game())));
}

fn forget_change(mut own: ResMut<RatingChange>, mut club: ResMut<ClubChanges>) {
    (own.0, club.0) = (None, None);
}

/// Counts an oversight, if the only person made it.
fn note_oversight(
    found: On<OversightFound>,
    (active, mut journal): (Res<ActiveGame>, ResMut<Stored<Journal>>),
) {
    let OversightFound(entry, stance, stake) = *found;
    let habit = match (stance, stake) {
        (Stance::Misses, Stake::Game) => Habit::MissesWins,
        (Stance::Misses, _) => Habit::MissesGains,
        (Stance::Allows, Stake::Game) => Habit::AllowsWins,
        (Stance::Allows, _) => Habit::AllowsGains,
        _ => return,
    };
    let turn = active.line().iter().find(|turn| turn.entry == entry);
    if turn.is_some_and(|turn| active.author(turn) == Player::Person)
        && your_side(active.players(), active.details()).is_some()
        && let Some(file) = active.file_name()
    {
        journal.of_mut(active.setup().kind.id()).habits.insert(format!("{file} {entry:?}"), habit);
    }
}
