//! Telling the board, the computer and the features what has become of the active game.

use bevy::prelude::*;
use fangyuan_rules::{Insight, Side, Touch};
use fangyuan_session::Player;

use super::active::ActiveGame;
use super::aids::Findings;
use super::computer::Thinking;
use super::engine::OutsideEngine;
use super::hint::Hint;
use super::marks::Advice;
use super::selection::Selection;
use crate::base::{Seating, Settings};
use crate::board::{BoardEvent, Effects, Pointing, Stage, Surface, ViewChange};
use crate::input::{Grabbable, Targets};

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
    commands.insert_resource(Targets::default());
}

fn cancel_searches(commands: &mut Commands) {
    commands.insert_resource(Thinking::default());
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
    board_events.write_batch(active.pending.drain(..));
    // Time may have run out, or a hand gone up, while a piece was held.
    if selection.held.is_none_or(|held| active.game().touch(None, held) != Touch::PickUp)
        || !active.awaits_person()
    {
        *selection = Selection::default();
    }

    if settings.follow {
        let checks = active.game().insights().into_iter().flat_map(|insight| match insight {
            Insight::Check(route) => vec![route.to, route.from],
            _ => Vec::new(),
        });
        let landing = active.played().last().and_then(|turn| turn.step.action()?.target());
        changes.write(ViewChange::Reveal(checks.chain(landing).collect()));
    }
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
