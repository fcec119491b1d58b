//! What goes into a table, and what comes out.

use std::time::Duration;

use fangyuan_rules::{Action, GameEvent, Outcome, Role, Seat, Side};
use fangyuan_session::{Drawing, EntryId, Motion, Occupant, Player, Session};
use serde::{Deserialize, Serialize};

/// Who gives an order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Actor {
    /// The person in a seat.
    Person(Seat),
    /// The person in a seat that is played from a phone.
    Remote(Seat),
    /// The computer or the outside engine in a seat.
    Computer(Seat),
    /// A person with no seat, as when two computers play or the game is over.
    Onlooker,
    /// Whoever has given the club's PIN.
    Organiser,
    /// A lesson, the coach, a booth or the host of phones, which runs the game for its players.
    Referee,
}

/// Something that an [`Actor`] wants done.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Order {
    /// Takes an action on the board.
    Act(Action),
    /// Delegates to the role that has this move, and notes the move as the one intended.
    Teach(Action),
    /// Asks the master for the move.
    RaiseHand(Role),
    /// Claims a draw, now or with this action.
    Claim(Option<Action>),
    /// Gives the game up, for a side of one player.
    Resign,
    /// Ends the game in a draw that the other side has accepted.
    AgreeDraw,
    /// Asks a team, or both, to vote.
    Propose(Motion),
    /// Agrees to the proposal, or refuses it.
    Vote(bool),
    /// Leaves the seat's roles to a teammate.
    Leave,
    /// Ends the game with this winner, or in a draw.
    Declare(Option<Side>),

    /// Goes back to a person's last turn, or in a review one turn back.
    Undo,
    /// Goes forward again.
    Redo,
    /// Shows the position after this many turns of the line in view.
    GoTo(usize),
    /// Undoes a move for good.
    TakeBack,
    /// Lets the computer play from an earlier position.
    PlayOn,
    /// Stops the clocks, or starts them again.
    TogglePause,
    /// Keeps the players from acting, or lets them act again.
    Hold(bool),
    /// Speeds the computers up until a person has to act.
    Hurry,
    /// Gives a whole side to another player.
    SetPlayer(Side, Player),
    /// Gives one seat of a team to another player.
    SetOccupant(Side, Occupant),
    /// Says which seats are played from phones, and so not at the screen.
    SetRemote(Vec<Seat>),
    /// Strikes a rated game from the rankings, or lets it count again.
    ToggleVoid,
    /// Asks for a hint.
    Hint,

    /// Shows the position after any entry of the record.
    Visit(EntryId),
    /// Puts a line in view, and plays its first action.
    Explore {
        /// The turns after which it begins.
        from: usize,
        /// Its actions.
        line: Vec<Action>,
    },
    /// Puts the main line in view.
    MainLine,
    /// Makes the line in view the main line.
    Promote,
    /// Replaces the comment on the position.
    Comment(String),
    /// Draws an arrow or a ring on the position, or erases it if it is there already.
    ToggleDrawing(Drawing),
    /// Erases all the drawings on the position.
    ClearDrawings,

    /// Goes from play to review.
    Review,
    /// Goes back to play.
    EndReview,
    /// Plays on from the position under review, as a new game.
    Branch,
    /// Begins another game between the same players.
    Rematch {
        /// Whether they change sides.
        swap: bool,
    },
}

/// What has happened at a table.
#[derive(Clone, Debug)]
pub enum TableEvent {
    /// A side took a step, with these events on the board.
    Acted(Side, Vec<GameEvent>),
    /// That step ended a game that was being played.
    Ended(Outcome),
    /// The position or the players changed some other way.
    Jumped,
    /// Something changed that a saved game holds.
    Edited,
    /// The running clock shows another second, and has this much left.
    ClockTicked(Duration),
    /// The clocks were stopped, because the program had not been running.
    Interrupted,
    /// A person has asked for a hint, and may have one.
    HintAsked,
    /// The game went from play to review, or back.
    ModeChanged,
    /// This new game goes on from the position in view.
    Branched(Box<Session>),
    /// This new game has the same players. Its lots have yet to be drawn afresh.
    Rematched(Box<Session>),
}
