//! The hint: first the piece or the area, and then the action.

use bevy::prelude::*;
use fangyuan_ai::{Computer, Tablebase};
use fangyuan_rules::{Action, Game, Message, message};

use super::active::ActiveGame;
use super::marks::{self, Advice};
use super::position::board_state;
use crate::base::{Job, Jobs, jobs};
use crate::board::state::spot;
use crate::board::{Mark, ViewChange};
use crate::ui::{Paint, UiTheme};

/// The player has asked for a hint, and may have one.
#[derive(Message)]
pub struct HintAsked;

/// Replacing this takes the hint away.
#[derive(Resource, Default)]
pub struct Hint {
    presses: u8,
    search: Option<Job<Action>>,
    action: Option<Action>,
}

impl Hint {
    /// A hint whose action is known already.
    pub fn press_for(&mut self, action: Action) {
        (self.presses, self.action) = (self.presses.saturating_add(1), Some(action));
    }

    pub fn words(&self, game: &Game) -> Option<Message> {
        let Some(action) = self.action else {
            return (self.presses > 0).then(|| message!("hint-coming"));
        };
        Some(match action {
            Action::Delegate(_) if self.presses == 1 => message!("hint-role"),
            _ if self.presses == 1 && action.origin().is_some() => message!("hint-piece"),
            _ if self.presses == 1 && action.target().is_some() => message!("hint-area"),
            _ => message!("hint-action", action = game.clone().play(action).ok()?.description),
        })
    }

    pub fn marks(&self, game: &Game, theme: &UiTheme) -> Vec<Mark> {
        let Some(action) = self.action else { return Vec::new() };
        match (self.presses, action.origin(), action.target()) {
            (1, Some(piece), _) => vec![Mark::Hint(piece)],
            (1, None, Some(point)) => {
                // The area is one of a fixed grid, so its middle gives nothing away.
                let (state, place) = (board_state(game), spot(point));
                let size = (state.size() / 2.0).ceil().min(Vec2::splat(4.0));
                let corner = (place / size).floor() * size - 0.5;
                let area = Rect::from_corners(corner, corner + size).intersect(state.field());
                vec![Mark::Tint(area, theme.pigments.teal.faded(0.4))]
            }
            _ => marks::suggestion(game, action, 1.0),
        }
    }
}

pub fn give(
    (mut asked, mut commands): (MessageReader<HintAsked>, Commands),
    (mut hint, mut advice): (ResMut<Hint>, ResMut<Advice>),
    (active, theme, jobs): (Res<ActiveGame>, Res<UiTheme>, Res<Jobs>),
) {
    if asked.read().count() > 0 {
        if hint.presses == 0 {
            let game = active.game().clone();
            let level =
                if fangyuan_ai::is_solvable(&game) || Tablebase::covers(&game) { 8 } else { 7 };
            hint.search = Some(jobs.start(move |sender| {
                Computer::new(level)
                    .choose(&game, &sender.stop)
                    .map(|choice| sender.send(choice.action));
            }));
        }
        hint.presses = hint.presses.saturating_add(1);
    }
    if hint.search.is_some() {
        hint.action = jobs::poll(&mut hint.search).pop().or(hint.action);
    }
    if hint.is_changed() && advice.set_if_neq(Advice(hint.marks(active.game(), &theme))) {
        let points = hint.action.into_iter().flat_map(Action::origin).collect();
        commands.write_message(ViewChange::Reveal(points));
    }
}
