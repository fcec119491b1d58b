//! The board in the window, and the events that it acts out.

use bevy::prelude::*;
use fangyuan_rules::{GameEvent, Outcome, Side};

/// A view whose pieces act out the same events as the stage's.
#[derive(Component)]
pub struct StageMirror;

/// The view in the window. The others only pose for the home screen's pictures.
#[derive(Component)]
#[require(Pickable)]
pub struct Stage;

/// Why the stage's board state has changed.
#[derive(Message, Clone, Debug)]
pub enum BoardEvent {
    /// A side took an action, with these events.
    Action(Side, Vec<GameEvent>),
    /// The game ended.
    End(Outcome),
    /// The position was changed some other way, and any effect is out of date.
    Jump,
}
