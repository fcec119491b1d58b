//! What a player wants, whichever device said so.

use std::path::PathBuf;

use bevy::prelude::*;
use fangyuan_rules::{Action, Point, Role, Seat, Side};
use fangyuan_session::{EntryId, Player, Sitter};

use crate::game::Mode;

#[derive(Message, Clone, Debug, PartialEq)]
pub enum Intent {
    /// Touches a point: to take up a piece, to put it down, or to place one.
    Touch(Point),
    /// Takes a piece up by dragging it.
    Grab(Point),
    /// Lets go of it, on a point or off the board.
    Drop(Option<Point>),
    /// Means an action, which may yet be questioned.
    Propose(Action),
    /// Takes an action that needs no touch, or that a question offered.
    Act(Action),
    /// Puts the piece back, or closes the question.
    Cancel,
    Undo,
    Redo,
    /// Shows the position after this many turns of the main line.
    GoTo(usize),
    /// Asks to resign, and then confirms it.
    Resign {
        confirmed: bool,
    },
    /// Claims a draw, now or with this action.
    Claim(Option<Action>),
    Rematch {
        swap: bool,
    },
    OfferDraw,
    AcceptDraw,
    /// Stops the clocks, or starts them again.
    TogglePause,
    /// Lets the computer play from an earlier position.
    PlayOn,
    Seat(Side, Player),
    Hint,
    Review(Reviewing),
    Team(Teamwork),
    /// What the organiser of a rated game orders, once known.
    Organise(Order),
    File(Filing),
    /// Sets up a position in the editor, beginning with the one on the board.
    Edit,
    /// Goes this many stops along the tour.
    Tour(i8),
    /// Goes from the tour to placing pieces, or back.
    ToggleTour,
    /// Hides or shows the explorer's panels.
    HidePanels,
    /// Opens a dialog, or closes it.
    Open(Dialog),
    View(ViewChange),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialog {
    Keys,
    Settings,
    Aids,
    Table,
    Typing,
    Share,
    OpenFile,
    Export,
    Organiser,
    Learn,
    Rules,
    Credits,
    /// The way out of a booth.
    Staff,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Reviewing {
    Begin,
    /// Goes back to the game.
    End,
    /// Plays on from the position on the board, as a new game.
    PlayOn,
    Visit(EntryId),
    MainLine,
    /// Makes the line in view the main line.
    Promote,
    Comment(String),
    /// Starts the pass over the whole game, or cancels it.
    TogglePass,
    NextLapse,
    /// Goes back before the last action, and hides the answer.
    Retry,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Teamwork {
    /// Picks a role. Picking it again gives it the move.
    Pick(Role),
    /// Raises a hand for a team's role.
    Hand(Side, Role),
    /// Delegates the move that a teacher has typed.
    Teach(Action),
    Vote(Seat, bool),
    Leave {
        seat: Seat,
        confirmed: bool,
    },
    Sit(Side, Sitter),
    /// Speeds the computers up until a person has to act.
    Hurry,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    TogglePause,
    TakeBack,
    ToggleVoid,
    Adjourn,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Filing {
    /// Opens one of the saved games, to play on or to review.
    Open(PathBuf, Mode),
    /// Opens any file. Many games go to the library.
    Import(PathBuf),
    Paste(String),
    /// Writes the game in the form that the path's ending names.
    Export(PathBuf),
    Rename(PathBuf, String),
    Delete(PathBuf),
    Undelete,
}

/// A change to how the board is seen, which leaves the game alone.
#[derive(Clone, Debug, PartialEq)]
pub enum ViewChange {
    /// Orbits by this many pixels of a drag.
    Drag(Vec2),
    /// Slides the torus's board by this many squares of a drag.
    Slide(Vec2),
    /// Pans the flat board by this many squares of a drag.
    Pan(Vec2),
    /// Ends a drag.
    LetGo,
    /// Orbits by this yaw and pitch.
    Nudge(Vec2),
    /// In doublings.
    Zoom(f32),
    Reset,
    Flip,
    /// Slides the torus's board by whole squares.
    Roll(Vec2),
    /// Slides it until these points are in sight, the first above all.
    Reveal(Vec<Point>),
    /// The same, where all of the points matter about alike.
    Survey(Vec<Point>),
    /// Sets the morph at once.
    Morph(f32),
    /// Plays the morph up to here.
    MorphTo(f32),
    /// Plays it on to the ring, or from there back to flat.
    ToggleMorph,
    /// Glues the other pair of edges first.
    SwapGluing,
    /// Shifts the flat board four files and four ranks, or back.
    ShiftViewpoint,
    /// Makes this view the large one, or the 3D one if it is already.
    Toggle(Arrangement),
}

/// Which view of the board is the large one.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Arrangement {
    #[default]
    Solid,
    Flat,
    Tiles,
}
