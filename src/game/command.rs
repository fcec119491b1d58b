//! The one way in which the session is changed.

use bevy::prelude::*;
use fangyuan_rules::{Action, Role, Seat, Side};
use fangyuan_session::{EntryId, Motion, Occupant, Player, Session, Step};

use super::active::{ActiveGame, Mode, Pause};
use super::hint::HintAsked;
use super::opening::begin;
use super::selection::Selection;
use super::{permissions, team};
use crate::base::{GameRng, Redraw, Screen};

/// Something that somebody wants done to the active game. Queue it as any Bevy command. It does
/// nothing unless [`permissions::is_allowed`] agrees at that moment.
#[derive(Clone, Debug, PartialEq)]
pub struct GameCommand {
    pub by: Actor,
    pub order: Order,
}

/// Who gives a command.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Actor {
    Person(Seat),
    Computer(Seat),
    /// A person with no seat, as when two computers play or the game is over.
    Onlooker,
    /// Whoever has given the club's PIN.
    Organiser,
    /// A lesson, the coach or a booth, which runs the game for its players.
    Referee,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Order {
    Act(Action),
    /// Delegates to the role that has this move, and notes the move as the one intended.
    Teach(Action),
    RaiseHand(Role),
    /// Claims a draw, now or with this action.
    Claim(Option<Action>),
    Resign,
    /// Ends the game in a draw that the other side has accepted.
    AgreeDraw,
    Propose(Motion),
    Vote(bool),
    Leave,
    /// Ends the game with this winner, or in a draw.
    Declare(Option<Side>),

    Undo,
    Redo,
    /// Shows the position after this many turns of the line in view.
    GoTo(usize),
    /// Undoes a move for good.
    TakeBack,
    /// Lets the computer play from an earlier position.
    PlayOn,
    TogglePause,
    /// Keeps the players from acting, or lets them act again.
    Hold(bool),
    /// Speeds the computers up until a person has to act.
    Hurry,
    SetPlayer(Side, Player),
    SetSitter(Side, Occupant),
    ToggleVoid,
    Hint,

    Visit(EntryId),
    /// Puts a line in view that begins after `from` turns, and plays its first action.
    Explore {
        from: usize,
        line: Vec<Action>,
    },
    MainLine,
    /// Makes the line in view the main line.
    Promote,
    Comment(String),

    Review,
    EndReview,
    /// Plays on from the position under review, as a new game.
    Branch,
    Rematch {
        swap: bool,
    },
    /// Leaves the game as it stands, for another screen.
    Adjourn(Screen),
}

impl ActiveGame {
    /// An order from the person at the screen, in the name of their seat.
    pub fn command(&self, order: Order) -> GameCommand {
        let is_fit = |seat: &Seat| !matches!(order, Order::Propose(motion) if !self.may_propose(*seat, motion));
        GameCommand {
            by: self.persons_seats().find(is_fit).map_or(Actor::Onlooker, Actor::Person),
            order,
        }
    }

    /// Whether the person at the screen may give an order. Buttons ask this.
    pub fn allows(&self, order: Order) -> bool {
        permissions::is_allowed(self, &self.command(order))
    }

    /// How one side resigns: by a vote, if it is a team.
    pub fn resignation(&self) -> Order {
        if self.is_team_game() { Order::Propose(Motion::Resign) } else { Order::Resign }
    }

    /// How a draw comes about: by a vote between teams, and else at once.
    pub fn draw(&self) -> Order {
        if self.is_team_game() { Order::Propose(Motion::Draw) } else { Order::AgreeDraw }
    }
}

impl Command for GameCommand {
    type Out = ();

    fn apply(self, world: &mut World) {
        let Some(active) = world.get_resource::<ActiveGame>() else { return };
        if !permissions::is_allowed(active, &self) {
            return;
        }
        match self.order {
            Order::Review => active.in_mode(Mode::Review).install(world),
            Order::EndReview => active.in_mode(Mode::Play).install(world),
            Order::Branch => begin(offshoot(active), Mode::Play).apply(world),
            Order::Rematch { swap } => {
                let next =
                    team::redrawn(active.rematch(swap), &mut world.resource_mut::<GameRng>().0);
                begin(next, Mode::Play).apply(world);
            }
            Order::Adjourn(screen) => world.resource_mut::<NextState<Screen>>().set(screen),
            Order::Hint => _ = world.write_message(HintAsked),
            _ => {
                let (is_a_person_s, mut active) =
                    (matches!(self.by, Actor::Person(_)), world.resource_mut::<ActiveGame>());
                let before = active.here();
                execute(&mut active, self);
                if is_a_person_s && active.here() != before {
                    world.insert_resource(Selection::default());
                }
            }
        }
        world.resource_mut::<Redraw>().request();
    }
}

fn execute(active: &mut ActiveGame, GameCommand { by, order }: GameCommand) {
    // The rules have the last word, and what they refuse leaves the game as it was.
    if steps(active, by, &order).into_iter().any(|step| active.submit(step).is_err()) {
        return;
    }
    let (is_review, shown) = (active.mode == Mode::Review, active.played().len());
    match order {
        Order::Teach(action) => {
            let is_delegated =
                active.played().last().is_some_and(|turn| turn.step != Step::Act(action));
            active.amend(|session| session.note_mut().intended = is_delegated.then_some(action));
        }
        Order::Undo if is_review => active.jump(|session| session.go_to(shown.saturating_sub(1))),
        Order::Redo if is_review => active.jump(|session| session.go_to(shown + 1)),
        Order::Undo => active.jump(Session::undo),
        Order::Redo => active.jump(Session::redo),
        Order::GoTo(turns) => active.jump(|session| session.go_to(turns)),
        Order::TakeBack => active.jump(|session| {
            session.undo();
            session.end_here();
        }),
        Order::PlayOn => active.plays_on = true,
        Order::TogglePause => {
            let pauses = active.clock_running().is_some() && active.pause.is_none();
            active.pause = pauses.then_some(Pause::Asked);
        }
        Order::Hold(true) => _ = active.pause.get_or_insert(Pause::Judging),
        Order::Hold(false) => _ = active.pause.take_if(|pause| *pause == Pause::Judging),
        Order::Hurry => active.is_hurried ^= true,
        Order::SetPlayer(side, player) => active.reseat(|session| session.set_player(side, player)),
        Order::SetSitter(side, occupant) => {
            active.reseat(|session| session.set_occupant(side, occupant))
        }
        Order::ToggleVoid => active.amend(|session| {
            session.details_mut().rated.iter_mut().for_each(|rated| rated.void ^= true)
        }),
        Order::Visit(entry) => active.jump(|session| session.visit(entry)),
        Order::Explore { from, line } => explore(active, from, &line),
        Order::MainLine => active.jump(Session::return_to_main_line),
        Order::Promote => active.amend(Session::promote),
        Order::Comment(text) => active.amend(|session| session.note_mut().comment = text),
        _ => {}
    }
}

fn explore(active: &mut ActiveGame, from: usize, line: &[Action]) {
    active.jump(|session| {
        session.go_to(from);
        _ = line.iter().try_for_each(|&action| session.explore(Step::Act(action)).map(drop));
        session.go_to(from);
    });
    active.file.is_stale = true;
    // The first action is taken rather than jumped to, so that the board acts it out.
    if let Some(&action) = line.first() {
        _ = active.submit(Step::Act(action));
    }
}

/// What an order adds to the record.
fn steps(session: &Session, by: Actor, order: &Order) -> Vec<Step> {
    let seat = match (by, order) {
        (_, &Order::Act(action)) => return vec![Step::Act(action)],
        (_, &Order::Declare(winner)) => return vec![Step::Recorded(winner)],
        (Actor::Person(seat) | Actor::Computer(seat), _) => seat,
        _ => return Vec::new(),
    };
    match *order {
        Order::Teach(action) => vec![Step::Act(session.game().first_step(action))],
        Order::RaiseHand(role) => vec![Step::Act(Action::RaiseHand(role))],
        Order::Claim(action) => {
            action.map(Step::Act).into_iter().chain([Step::Claim(seat.side)]).collect()
        }
        Order::Resign => vec![Step::Resign(seat.side)],
        Order::AgreeDraw => vec![Step::Agree(seat.side)],
        Order::Propose(motion) => vec![Step::Propose(seat, motion)],
        Order::Vote(true) => vec![Step::Endorse(seat)],
        Order::Vote(false) => vec![Step::Refuse(seat)],
        Order::Leave => vec![Step::Leave(seat)],
        _ => Vec::new(),
    }
}

/// A new game that goes on from here, so that the old one keeps its result.
fn offshoot(session: &Session) -> Session {
    let (mut next, side) = (session.clone(), session.game().side());
    next.end_here();
    (next.details_mut().rated, next.details_mut().study) = default();
    if session.players()[side] != Player::Person && session.players()[!side] != Player::Person {
        next.set_player(side, Player::Person);
    }
    next
}
