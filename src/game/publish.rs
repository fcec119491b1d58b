//! Telling the board, the computer and the features what has become of the active game.

use bevy::prelude::*;
use fangyuan_rules::{Ending, GameEvent, Side, Touch};
use fangyuan_session::Player;

use super::active::ActiveGame;
use super::aids::Findings;
use super::computer::{Searchers, Thinking};
use super::engine::OutsideEngine;
use super::hint::Hint;
use super::marks::Advice;
use super::position;
use super::selection::Selection;
use crate::base::{Seating, Settings};
use crate::board::{BoardEvent, Effects, Pointing, Ride, Stage, Surface, ViewChange};
use crate::input::{Blocked, Grabbable, Targets};

/// A game has been started or taken up, and whatever was kept about the last is out of date.
#[derive(Message)]
pub struct GameOpened;

/// Clears the table for a game that has just been started or taken up.
pub fn set_up(
    mut commands: Commands,
    mut active: ResMut<ActiveGame>,
    mut surface: Single<&mut Surface, With<Stage>>,
    mut engine: ResMut<OutsideEngine>,
) {
    if std::mem::take(&mut active.bypass_change_detection().is_new) {
        debug!("opened {}", active.setup().kind.id());
        engine.forgive();
        let players = active.players();
        surface.flipped = players.second == Player::Person && players.first != Player::Person;
        commands.insert_resource(Selection::default());
        commands.insert_resource(Pointing::default());
        commands.insert_resource(Advice::default());
        cancel_searches(&mut commands);
        commands.write_message(GameOpened);
        commands.write_message(BoardEvent::Jump);
        commands.write_message(ViewChange::Reset);
    }
}

pub fn leave(mut commands: Commands) {
    cancel_searches(&mut commands);
    commands.insert_resource(Findings::default());
    commands.insert_resource(Grabbable::default());
    commands.insert_resource(Blocked::default());
    commands.insert_resource(Targets::default());
    commands.insert_resource(Ride::default());
}

fn cancel_searches(commands: &mut Commands) {
    commands.insert_resource(Thinking::default());
    commands.insert_resource(Searchers::default());
    commands.insert_resource(Hint::default());
}

/// After any change: cancels the computer's search, and cues the board.
pub fn announce(
    mut active: ResMut<ActiveGame>,
    (mut thinking, mut hint, mut selection): (ResMut<Thinking>, ResMut<Hint>, ResMut<Selection>),
    mut board_events: MessageWriter<BoardEvent>,
    mut changes: MessageWriter<ViewChange>,
    settings: Res<Settings>,
) {
    if active.pending.is_empty() {
        return;
    }
    (*thinking, *hint) = default();
    let shape = active.pending.iter().find_map(position::scoring_shape);
    board_events.write_batch(active.pending.drain(..));
    // Time may have run out, or a hand gone up, while a piece was held.
    if selection.held.is_none_or(|held| active.game().touch(None, held) != Touch::PickUp)
        || !active.awaits_person()
    {
        *selection = Selection::default();
    }

    if settings.follow {
        changes.write(
            shape.map_or_else(|| ViewChange::Follow(position::news(&active)), ViewChange::Face),
        );
    }
}

/// Tells the board what there is to ride along: the last move, and its check if it mates.
pub fn offer_ride(active: Res<ActiveGame>, mut ride: ResMut<Ride>) {
    let turn = active.played().iter().rfind(|turn| turn.step.action().is_some());
    let moved = turn.into_iter().flat_map(|turn| &turn.events).find_map(|event| match *event {
        GameEvent::Moved(route, _) => Some(route),
        _ => None,
    });
    let is_mate = active.outcome().is_some_and(|outcome| outcome.ending == Ending::Checkmate);
    let mate = position::checks(active.game()).next().filter(|_| is_mate);
    ride.offer(moved.map_or_else(Vec::new, |moved| [moved].into_iter().chain(mate).collect()));
}

/// Between two people who have asked for it, turns the board to each side once its turn has come.
pub fn turn_board(
    surface: Single<&Surface, With<Stage>>,
    mut changes: MessageWriter<ViewChange>,
    (active, settings): (Res<ActiveGame>, Res<Settings>),
    (effects, time): (Res<Effects>, Res<Time>),
    mut faced: Local<Option<Side>>,
) {
    let turns = settings.seating_of(active.players()) == Seating::Turning;
    let side = active.to_act().map(|(seat, _)| seat.side).filter(|_| turns);
    // An action's effects are scheduled only later in the frame in which it is taken.
    if *faced != side && !active.is_changed() && time.elapsed_secs_f64() >= effects.followed_at {
        *faced = side;
        if side.is_some_and(|side| surface.flipped != (side == Side::Second)) {
            changes.write(ViewChange::Flip);
        }
    }
}
