//! The board in the main window, and the events that animate it.

use bevy::prelude::*;
use fangyuan_rules::{GameEvent, Outcome, Side};

/// A view that animates the same [`BoardEvent`]s as the stage, such as the projector's.
#[derive(Component)]
pub struct StageMirror;

/// The view in the main window. Other views are for previews and for the projector.
#[derive(Component)]
#[require(Pickable)]
pub struct Stage;

/// Why the stage's board state has changed.
#[derive(Message, Clone, Debug)]
pub enum BoardEvent {
    /// A side took an action, with these events.
    Action(Side, Vec<GameEvent>),
    /// The game ended.
    End(Outcome, Mood),
    /// The position changed without an action, as in an undo. Running effects are cancelled.
    Jump,
}

/// What an ending means to the people at the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mood {
    Win,
    Draw,
    Loss,
}
