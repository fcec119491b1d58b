//! From the points that a player touches to an action, in the same way for every game.

use crate::{Action, GameState, IllegalAction, Point, Rules};

/// The result of touching a point.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Touch {
    /// The piece there is taken up, in place of any other.
    PickUp,
    /// The piece in hand is put back.
    PutBack,
    /// This action is complete.
    Act(Action),
    /// The player has yet to choose among these actions, as in a promotion.
    Choose(Vec<Action>),
    /// The touch is not allowed.
    Refused(IllegalAction),
}

impl<R: Rules> GameState<R> {
    /// The result of touching `point` while the piece on `held` is selected.
    pub fn touch(&self, held: Option<Point>, point: Point) -> Touch {
        if self.outcome().is_some() {
            return Touch::Refused(IllegalAction::GameOver);
        }
        if !self.rules().has_point(point) {
            return Touch::Refused(IllegalAction::OffBoard(point));
        }
        if held == Some(point) {
            return Touch::PutBack;
        }
        let mut fitting = self.legal();
        fitting.retain(|action| action.origin() == held && action.target() == Some(point));
        match fitting[..] {
            [] => self.touch_without_action(held, point),
            [action] => Touch::Act(action),
            _ => Touch::Choose(fitting),
        }
    }

    fn touch_without_action(&self, held: Option<Point>, point: Point) -> Touch {
        let (rules, position) = (self.rules(), self.position());
        let Err(cannot_pick_up) = rules.pick_up(position, point) else {
            return Touch::PickUp;
        };
        let meant = rules.intended_action(position, held, point);
        Touch::Refused(meant.and_then(|action| self.check(action).err()).unwrap_or(cannot_pick_up))
    }
}
