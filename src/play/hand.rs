//! A person's action while it is being made.

use bevy::prelude::*;
use fangyuan_rules::{Action, Ending, Game, Point, Refusal, Touch};

#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub struct Hand {
    /// The piece that has been taken up.
    pub held: Option<Point>,
    /// The last touch, if it was refused.
    pub refused: Option<(Point, Refusal)>,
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
}

impl Hand {
    /// Touches a point, and returns the action if that completes one.
    pub(super) fn touch(&mut self, game: &Game, point: Point) -> Option<Action> {
        self.refused = None;
        match game.touch(self.held, point) {
            Touch::Act(action) if blocks(game, action) => {
                self.question = Some(Question::Blocking(action))
            }
            Touch::Act(action) => return Some(action),
            Touch::Choose(actions) => self.question = Some(Question::Promotion(actions)),
            Touch::PickUp => self.held = Some(point),
            // Touching bare wood with nothing in hand is no attempt at anything.
            Touch::Refused(Refusal::Empty(_)) if self.held.is_none() => {}
            Touch::Refused(why) => self.refused = Some((point, why)),
            _ => self.held = None,
        }
        None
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
