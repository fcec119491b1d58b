//! The hint: first the piece or the area, and then the action with its reason.

use bevy::prelude::*;
use fangyuan_coach::Explanation;
use fangyuan_rules::{Action, Game, Text, text};
use fangyuan_table::Mode;
use fangyuan_worker::{FindHint, FindMerit, Snapshot};

use super::active::ActiveGame;
use super::marks::{self, AdviceMarks};
use super::position::board_state;
use super::selection::Selection;
use crate::base::{Job, Jobs, jobs};
use crate::board::{Mark, ViewChange, spot};
use crate::ui::{Paint, UiTheme};

/// The player has asked for a hint, and may have one.
#[derive(Message)]
pub struct HintAsked;

/// The hint for the current position. Replacing the resource cancels its searches.
#[derive(Resource, Default)]
pub struct Hint {
    presses: u8,
    search: Option<Job<Action>>,
    action: Option<Action>,
    reason: Reason,
}

/// Why the hinted action is good. The search starts once the whole action is revealed.
#[derive(Default)]
enum Reason {
    #[default]
    NotRequested,
    Searching(Option<Job<Explanation>>),
    Found(Explanation),
}

impl Hint {
    /// Advances the hint one step without a search, for an exercise whose answer is known.
    pub fn reveal(&mut self, action: Action) {
        (self.presses, self.action) = (self.presses.saturating_add(1), Some(action));
    }

    pub fn text(&self, game: &Game) -> Option<Text> {
        let step = match self.action {
            None if self.presses == 0 => return None,
            None => text!("hint-coming"),
            Some(Action::Delegate(_)) if self.presses == 1 => text!("hint-role"),
            Some(action) if let Some(point) = action.origin().filter(|_| self.presses == 1) => {
                text!("hint-piece", point = point)
            }
            Some(action) if self.presses == 1 && action.target().is_some() => text!("hint-area"),
            Some(action) => game.clone().play(action).ok()?.description,
        };
        let step = text!("sentence", text = step);
        Some(match &self.reason {
            Reason::Found(why) => text!("why-both", first = step, then = why.text()),
            _ => step,
        })
    }

    pub fn marks(&self, game: &Game, theme: &UiTheme) -> Vec<Mark> {
        let Some(action) = self.action else { return Vec::new() };
        match (self.presses, action.origin(), action.target()) {
            (1, Some(piece), _) => vec![Mark::Hint(piece)],
            (1, None, Some(point)) => {
                // The area is a cell of a fixed grid, so that its centre does not reveal the point.
                let (state, place) = (board_state(game), spot(point));
                let size = (state.size() / 2.0).ceil().min(Vec2::splat(4.0));
                let corner = (place / size).floor() * size - 0.5;
                let area = Rect::from_corners(corner, corner + size).intersect(state.field());
                vec![Mark::Tint(area, theme.board_colours.teal.faded(0.4))]
            }
            _ => marks::suggestion(game, action, 1.0),
        }
    }
}

pub fn give(
    (mut asked, mut commands): (MessageReader<HintAsked>, Commands),
    (mut hint, mut advice, mut selection): (ResMut<Hint>, ResMut<AdviceMarks>, ResMut<Selection>),
    (active, theme, jobs): (Res<ActiveGame>, Res<UiTheme>, Res<Jobs>),
) {
    if asked.read().count() > 0 {
        // The callout for an illegal action would hide the hint's.
        selection.refused = None;
        if hint.presses == 0 {
            hint.search = Some(jobs.search(FindHint(Snapshot::of(&active))));
        }
        hint.presses = hint.presses.saturating_add(1);
    }
    if hint.search.is_some() {
        hint.action = jobs::poll(&mut hint.search).pop().or(hint.action);
    }
    if hint.is_changed() && advice.set_if_neq(AdviceMarks(hint.marks(active.game(), &theme))) {
        let points = hint.action.into_iter().flat_map(Action::origin).collect();
        commands.write_message(ViewChange::Reveal(points));
    }
}

pub fn explain(mut hint: ResMut<Hint>, active: Res<ActiveGame>, jobs: Res<Jobs>) {
    let Some(action) = hint.action.filter(|_| hint.presses > 1) else { return };
    // An action that ends the game is its own reason.
    let mut after = active.game().clone();
    if after.play(action).is_ok() && after.outcome().is_some() {
        return;
    }
    // Change detection is bypassed because the reason does not affect the hint's marks.
    let reason = &mut hint.bypass_change_detection().reason;
    match reason {
        Reason::NotRequested => {
            // An exercise's answer gets only a concrete reason, never a long-term one.
            let (session, must_be_concrete) =
                (Snapshot::of(&active), active.mode() == Mode::Exercise);
            *reason = Reason::Searching(Some(jobs.search(FindMerit {
                session,
                action,
                must_be_concrete,
            })));
        }
        Reason::Searching(job) => {
            if let Some(why) = jobs::poll(job).pop() {
                *reason = Reason::Found(why);
            }
        }
        Reason::Found(_) => {}
    }
}
