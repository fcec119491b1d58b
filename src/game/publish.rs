//! Propagates changes of the active game to the board, the computer and the features.

use bevy::prelude::*;
use fangyuan_rules::{Ending, GameEvent, GameKind, Point, Side, Touch};
use fangyuan_session::Player;

use super::active::ActiveGame;
use super::aids::AidSearch;
use super::computer::{Searchers, Thinking};
use super::engine::OutsideEngine;
use super::hint::Hint;
use super::marks::{self, AdviceMarks};
use super::selection::Selection;
use super::{ending, position};
use crate::base::{Seating, Settings};
use crate::board::{BoardEvent, Effects, Pointing, Ride, Stage, Surface, ViewChange};
use crate::input::{Blocked, Grabbable, Patterns, Targets};

/// The usual pose hides both armies as they stand at first. Half a rank further and from higher up, the
/// near pawns are in sight, and the middle ranks still are.
const OPENING_POSE: ViewChange =
    ViewChange::Aim { slide: Vec2::new(0.0, 0.5), turn: Vec2::new(0.0, 0.15), pan: Vec2::ZERO };

/// A game has been started or opened, so any state kept about the previous one is out of date.
#[derive(Message)]
pub struct GameOpened;

/// Resets the selection, the searches and the view when a game has just been opened.
pub fn reset_for_new_game(
    mut commands: Commands,
    mut active: ResMut<ActiveGame>,
    mut surface: Single<&mut Surface, With<Stage>>,
    mut engine: ResMut<OutsideEngine>,
) {
    if std::mem::take(&mut active.bypass_change_detection().is_new) {
        debug!("opened {}", active.setup().kind.id());
        engine.clear_failure();
        let players = active.players();
        surface.flipped = players.second == Player::Person && players.first != Player::Person;
        commands.insert_resource(Selection::default());
        commands.insert_resource(Pointing::default());
        commands.insert_resource(AdviceMarks::default());
        cancel_searches(&mut commands);
        commands.write_message(GameOpened);
        commands.write_message(BoardEvent::Jump);
        commands.write_message(ViewChange::Reset);
        if active.setup().kind == GameKind::Torus
            && active.record().is_empty()
            && active.setup().position.is_none()
        {
            commands.write_message(OPENING_POSE);
        }
    }
}

pub fn leave(mut commands: Commands) {
    cancel_searches(&mut commands);
    commands.insert_resource(AidSearch::default());
    commands.insert_resource(Grabbable::default());
    commands.insert_resource(Blocked::default());
    commands.insert_resource(Targets::default());
    commands.insert_resource(Patterns::default());
    commands.insert_resource(Ride::default());
}

fn cancel_searches(commands: &mut Commands) {
    commands.insert_resource(Thinking::default());
    commands.insert_resource(Searchers::default());
    commands.insert_resource(Hint::default());
}

/// After any change, cancels the searches and sends the pending events to the board.
pub fn flush_events(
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
    // The turn may have ended while a piece was held, by a timeout or a teammate's raised hand.
    if selection.held.is_none_or(|held| active.game().touch(None, held) != Touch::PickUp)
        || !active.awaits_person()
    {
        *selection = Selection::default();
    }

    if let Some((king, escapes)) = ending::escapes(&active) {
        let checkers = active.game().checks().map(|route| route.from);
        let around = escapes.into_iter().map(|(to, _)| to).chain(checkers);
        changes.write(ViewChange::Choices([king].into_iter().chain(around).collect()));
    } else if settings.follow {
        changes.write(shape.map_or_else(
            || ViewChange::Follow(position::recent_points(&active)),
            ViewChange::Face,
        ));
    }
}

/// Brings a piece's moves into view when it is chosen.
pub fn show_choices(
    (active, selection, settings): (Res<ActiveGame>, Res<Selection>, Res<Settings>),
    mut changes: MessageWriter<ViewChange>,
    mut shown: Local<Option<Point>>,
) {
    if std::mem::replace(&mut *shown, selection.held) != selection.held
        && let Some(held) = selection.held.filter(|_| settings.follow)
    {
        let mut targets = marks::targets(active.game(), Some(held));
        // A stone that may jump anywhere has no moves in particular to show.
        if targets.len() > marks::MANY_TARGETS {
            targets.clear();
        }
        changes.write(ViewChange::Choices([vec![held], targets].concat()));
    }
}

/// Sets the routes that the camera can follow: the last move, and its check if it is mate.
pub fn offer_ride(active: Res<ActiveGame>, mut ride: ResMut<Ride>) {
    let turn = active.played().iter().rfind(|turn| turn.step.action().is_some());
    let moved = turn.into_iter().flat_map(|turn| &turn.events).find_map(GameEvent::route);
    let is_mate = active.outcome().is_some_and(|outcome| outcome.ending == Ending::Checkmate);
    let mate = active.game().checks().next().filter(|_| is_mate);
    ride.offer(moved.map_or_else(Vec::new, |moved| [moved].into_iter().chain(mate).collect()));
}

/// With the turning seating, flips the board to face the side to act once the animations end.
pub fn turn_board(
    surface: Single<&Surface, With<Stage>>,
    mut changes: MessageWriter<ViewChange>,
    (active, settings): (Res<ActiveGame>, Res<Settings>),
    (effects, time): (Res<Effects>, Res<Time>),
    mut faced: Local<Option<Side>>,
) {
    let turns = settings.seating_of(active.players()) == Seating::Turning;
    let side = active.to_act().map(|(seat, _)| seat.side).filter(|_| turns);
    // `settled_at` is updated later in the frame than the game, so it is stale on a change.
    if *faced != side && !active.is_changed() && time.elapsed_secs_f64() >= effects.settled_at {
        *faced = side;
        if side.is_some_and(|side| surface.flipped != (side == Side::Second)) {
            changes.write(ViewChange::Flip);
        }
    }
}
