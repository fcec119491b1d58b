//! The selection: the state of an action that a person is still entering.

use bevy::prelude::*;
use fangyuan_rules::{Action, Ending, Game, IllegalAction, Point, Role, Seat, Side, Touch};
use fangyuan_session::Player;
use fangyuan_table::{Mode, Order};

use super::active::ActiveGame;
use super::team;
use crate::base::Settings;
use crate::input::{BoardInput, Sketch};

#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub struct Selection {
    /// The piece that has been picked up.
    pub held: Option<Point>,
    /// The role that a master has picked, and not yet confirmed.
    pub role: Option<Role>,
    /// The last touch, if it was illegal.
    pub refused: Option<(Point, IllegalAction)>,
    /// The action that a second touch would confirm.
    pub unconfirmed: Option<Action>,
    /// Whether the computer has just declined a draw.
    pub declined: bool,
    pub question: Option<Question>,
}

/// What a person must answer before anything happens.
#[derive(Clone, Debug, PartialEq)]
pub enum Question {
    /// Which piece to promote to, with an action for each.
    Promotion(Vec<Action>),
    /// Whether to play an action that blocks the opponent and so draws the game.
    Blocking(Action),
    Resign,
    Leave(Seat),
    /// Whether to accept this side's draw offer.
    Draw(Side),
}

/// What a button or a key asks of the selection. Touches arrive as [`BoardInput`]s.
#[derive(Message, Clone, Debug, PartialEq)]
pub enum SelectionInput {
    Board(BoardInput),
    /// Plays an action, after asking for confirmation if it needs that.
    Propose(Action),
    /// Picks a role. Picking it again gives it the move.
    PickRole(Role),
    Ask(Question),
    OfferDraw,
}

pub fn follow_inputs(
    mut commands: Commands,
    mut touches: MessageReader<BoardInput>,
    mut others: MessageReader<SelectionInput>,
    sketch: Res<Sketch>,
) {
    let touches = touches.read().copied().filter(|_| sketch.brush.is_none());
    // Each input gets its own system run, so that it sees the effects of the one before.
    for input in others.read().cloned().chain(touches.map(SelectionInput::Board)) {
        commands.run_system_cached_with(select, input);
    }
}

fn select(
    In(input): In<SelectionInput>,
    mut commands: Commands,
    mut selection: ResMut<Selection>,
    (active, settings): (Res<ActiveGame>, Res<Settings>),
) {
    let order = match input {
        SelectionInput::Board(BoardInput::Cancel) => return *selection = Selection::default(),
        SelectionInput::Ask(question) => return selection.question = Some(question),
        SelectionInput::OfferDraw => selection.offer_draw(&active),
        _ if !active.awaits_person() || selection.question.is_some() => None,
        SelectionInput::Board(input) => {
            selection.follow(input, &active, settings.confirm).map(Order::Act)
        }
        SelectionInput::Propose(action) => selection.propose(active.game(), action).map(Order::Act),
        SelectionInput::PickRole(role) => {
            let is_sure = selection.role == Some(role);
            selection.pick(role, active.game(), is_sure).map(Order::Act)
        }
    };
    if let Some(order) = order {
        commands.queue(active.command(order));
    }
}

impl Selection {
    /// Returns the action, if the input completes one.
    fn follow(
        &mut self,
        input: BoardInput,
        active: &ActiveGame,
        needs_two: bool,
    ) -> Option<Action> {
        let game = active.game();
        match input {
            BoardInput::Touch(point) => match team::other_role(game, point) {
                // In play, touching a piece only picks its role, which the master must then
                // confirm.
                Some(role) => self.pick(role, game, active.mode() != Mode::Play),
                None => self.touch(game, point, needs_two),
            },
            BoardInput::Grab(point) => {
                *self = Self { held: Some(point), ..default() };
                None
            }
            BoardInput::Drop(Some(point)) if self.held.is_some_and(|held| held != point) => {
                self.touch(game, point, false)
            }
            BoardInput::Drop(_) | BoardInput::Cancel => None,
        }
    }

    fn pick(&mut self, role: Role, game: &Game, is_sure: bool) -> Option<Action> {
        let action = Action::Delegate(role);
        *self = Self { role: game.check(action).is_ok().then_some(role), ..default() };
        self.role.filter(|_| is_sure).map(|_| action)
    }

    /// Teams vote, a person is asked, and the computer answers at once.
    fn offer_draw(&mut self, active: &ActiveGame) -> Option<Order> {
        let side = active.person().filter(|_| active.allows(active.draw()))?;
        if active.draw() != Order::AgreeDraw {
            return Some(active.draw());
        }
        if active.players()[!side] == Player::Person {
            self.question = Some(Question::Draw(side));
            return None;
        }
        self.declined = !fangyuan_ai::accepts_draw(active.game(), !side);
        (!self.declined).then(|| active.draw())
    }

    /// Touches a point, and returns the action if that completes one.
    fn touch(&mut self, game: &Game, point: Point, needs_two: bool) -> Option<Action> {
        let unconfirmed = self.unconfirmed.take();
        (self.role, self.refused, self.declined) = default();
        match game.touch(self.held, point) {
            Touch::Act(action) if needs_two && unconfirmed != Some(action) => {
                self.unconfirmed = Some(action)
            }
            Touch::Act(action) => return self.propose(game, action),
            Touch::Choose(actions) => self.question = Some(Question::Promotion(actions)),
            Touch::PickUp => self.held = Some(point),
            // Touching an empty point with nothing held is not reported as an illegal action.
            Touch::Refused(IllegalAction::Empty(_)) if self.held.is_none() => {}
            Touch::Refused(why) => self.refused = Some((point, why)),
            _ => self.held = None,
        }
        None
    }

    /// Returns the action, unless the person should be warned of it first.
    fn propose(&mut self, game: &Game, action: Action) -> Option<Action> {
        self.question = blocks(game, action).then_some(Question::Blocking(action));
        self.question.is_none().then_some(action)
    }

    /// The illegal action to explain: the held piece's move to `focus` if it has a route there, or
    /// else the last touch.
    pub fn explained(&self, game: &Game, focus: Option<Point>) -> Option<(Point, IllegalAction)> {
        let in_focus = self.held.zip(focus).and_then(|(held, focus)| {
            let is_reached = game.reaches(held).iter().any(|reach| reach.route.to == focus);
            match is_reached.then(|| game.touch(Some(held), focus))? {
                Touch::Refused(why) => Some((focus, why)),
                _ => None,
            }
        });
        in_focus.or(self.refused)
    }
}

fn blocks(game: &Game, action: Action) -> bool {
    let mut after = game.clone();
    after.play(action).is_ok()
        && after.outcome().is_some_and(|outcome| outcome.ending == Ending::Blocked)
}
