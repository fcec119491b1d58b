//! Marks for the square that is hovered or has just been tried.

use fangyuan_rules::{Game, IllegalAction, Insight, Point, Route};

use super::active::ActiveGame;
use super::position::board_state;
use super::selection::Selection;
use crate::base::Settings;
use crate::board::{Mark, Tone};

/// A pinned queen has a dozen squares with one reason, which would bury the board.
const MOST_REFUSALS: usize = 3;

pub fn marks(
    active: &ActiveGame,
    selection: &Selection,
    focus: Option<Point>,
    settings: &Settings,
) -> Vec<Mark> {
    let (game, held) = (active.game(), selection.held);
    let mut marks = Vec::new();
    // A touch screen has no hover, so the held piece counts as hovered.
    if let Some(at) = focus.or(held).filter(|_| active.local_view().aids) {
        marks.extend(game.insights().into_iter().flat_map(|insight| match insight {
            Insight::Attack(route)
                if route.to == at && settings.shows_attacks(active.players()) =>
            {
                vec![Mark::route(route, Tone::Attack)]
            }
            Insight::Shield(route, shield) if shield == at && settings.shields => {
                vec![Mark::route(route, Tone::Shield), Mark::beyond(route, Tone::Shield)]
            }
            _ => Vec::new(),
        }));
    }
    if let Some(at) = focus.filter(|&at| game.insights().contains(&Insight::Protected(at))) {
        marks.push(Mark::Guarded(at));
    }
    if let Some((at, why)) = selection.explained(game, focus) {
        marks.extend(illegal_marks(game, held, at, why));
    } else if let Some((at, refused)) = held.and_then(|at| Some((at, game.stuck(at)?))) {
        if refused.is_empty() {
            marks.extend(walls(game, at));
        }
        let shown = refused.into_iter().take(MOST_REFUSALS);
        marks.extend(shown.flat_map(|(to, why)| illegal_marks(game, held, to, why)));
    }
    marks
}

/// The pieces that shut in the one on `at`.
fn walls(game: &Game, at: Point) -> impl Iterator<Item = Mark> {
    let state = board_state(game);
    let neighbours = state.neighbours(at).into_iter();
    neighbours.filter(move |at| state.pieces.contains_key(at)).map(Mark::Blocker)
}

/// A piece's shortest unblocked route to a square.
pub fn open_route(game: &Game, from: Point, to: Point) -> Option<Route> {
    let reaches = game.reaches(from).into_iter();
    let open = reaches.filter(|reach| reach.route.to == to && reach.blocker.is_none());
    open.map(|reach| reach.route).min_by_key(|route| route.steps)
}

fn illegal_marks(game: &Game, held: Option<Point>, at: Point, why: IllegalAction) -> Vec<Mark> {
    let mut marks = match why {
        IllegalAction::NoSpace(route, blocker, _) => vec![
            Mark::route(route, Tone::Refused),
            Mark::beyond(route, Tone::Refused),
            Mark::Blocker(blocker),
        ],
        IllegalAction::KingInCheck(route, _) => {
            let tried = held.and_then(|from| open_route(game, from, at));
            let mut marks: Vec<_> =
                tried.map(|tried| Mark::route(tried, Tone::Refused)).into_iter().collect();
            marks.push(Mark::route(route, Tone::Check));
            if let Some(shield) = held.filter(|&held| game.shields(held, route)) {
                marks.extend([
                    Mark::Checker(route.from),
                    Mark::beyond(route, Tone::Check),
                    Mark::Guarded(shield),
                ]);
            }
            marks
        }
        _ => Vec::new(),
    };
    marks.push(Mark::Refused(at));
    marks.extend(why.culprit().map(Mark::Culprit));
    marks
}
