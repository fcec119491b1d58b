//! A person's action while it is being made.

use bevy::prelude::*;
use fangyuan_rules::{Action, Ending, Game, Point, Refusal, Role, Seat, Side, Touch};

#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub struct Selection {
    /// The piece that has been taken up.
    pub held: Option<Point>,
    /// The role that a master has picked, and not yet confirmed.
    pub role: Option<Role>,
    /// The last touch, if it was refused.
    pub refused: Option<(Point, Refusal)>,
    /// The action that a second touch would confirm.
    pub unconfirmed: Option<Action>,
    /// Whether the computer has just declined a draw.
    pub declined: bool,
    pub question: Option<Question>,
}

/// What a person must answer before anything happens.
#[derive(Clone, Debug, PartialEq)]
pub enum Question {
    /// Which of these?
    Promotion(Vec<Action>),
    /// This action would block the opponent, and so draw. Go on?
    Blocking(Action),
    Resign,
    Leave(Seat),
    /// This side offers a draw. Does the other accept?
    Draw(Side),
}

impl Selection {
    /// Touches a point, and returns the action if that completes one.
    pub(super) fn touch(&mut self, game: &Game, point: Point, needs_two: bool) -> Option<Action> {
        let unconfirmed = self.unconfirmed.take();
        (self.role, self.refused, self.declined) = default();
        match game.touch(self.held, point) {
            Touch::Act(action) if needs_two && unconfirmed != Some(action) => {
                self.unconfirmed = Some(action)
            }
            Touch::Act(action) => return self.propose(game, action),
            Touch::Choose(actions) => self.question = Some(Question::Promotion(actions)),
            Touch::PickUp => self.held = Some(point),
            // Touching bare wood with nothing in hand is no attempt at anything.
            Touch::Refused(Refusal::Empty(_)) if self.held.is_none() => {}
            Touch::Refused(why) => self.refused = Some((point, why)),
            _ => self.held = None,
        }
        None
    }

    /// Returns the action, unless the person should be warned of it first.
    pub(super) fn propose(&mut self, game: &Game, action: Action) -> Option<Action> {
        self.question = blocks(game, action).then_some(Question::Blocking(action));
        self.question.is_none().then_some(action)
    }

    /// The refusal to explain: that of the point in focus, if the piece in hand has a route to
    /// it, and otherwise that of the last touch.
    pub fn explained(&self, game: &Game, focus: Option<Point>) -> Option<(Point, Refusal)> {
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
