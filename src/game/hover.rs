//! Marks and messages for the square that is hovered or has just been tried.

use fangyuan_rules::{
    ChessPiece, Game, IllegalAction, Insight, PieceKind, Point, Route, Text, text,
};

use super::active::ActiveGame;
use super::position::board_state;
use super::selection::Selection;
use crate::base::Settings;
use crate::board::{Mark, Tone};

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
    } else if let Some(stuck) = held.and_then(|held| Stuck::of(game, held)) {
        marks.extend(
            stuck.refused.into_iter().flat_map(|(to, why)| illegal_marks(game, held, to, why)),
        );
        marks.extend(stuck.walls.into_iter().map(Mark::Blocker));
    }
    marks
}

/// Why a piece has no move.
pub struct Stuck {
    /// The squares that it reaches but may not go to, with the reasons.
    pub refused: Vec<(Point, IllegalAction)>,
    /// If there are none of those, the pieces that shut it in.
    walls: Vec<Point>,
}

impl Stuck {
    /// `None` if the piece has a move.
    pub fn of(game: &Game, from: Point) -> Option<Self> {
        if game.legal().iter().any(|action| action.origin() == Some(from)) {
            return None;
        }
        let state = board_state(game);
        let reasons =
            state.layout.points.iter().filter_map(|&to| Some((to, game.obstacle(from, to)?)));
        let is_telling = |(_, why): &(Point, IllegalAction)| {
            matches!(why, IllegalAction::NoSpace(..) | IllegalAction::KingInCheck(..))
        };
        // A pinned queen has a dozen squares with one reason, which would bury the board.
        let refused: Vec<_> = reasons.filter(is_telling).take(MOST_REFUSALS).collect();
        let mut walls = state.neighbours(from);
        walls.retain(|at| refused.is_empty() && state.pieces.contains_key(at));
        Some(Self { refused, walls })
    }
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
            if let Some(shield) = held.filter(|&held| shields(game, held, route)) {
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

/// Why the held piece may not move. A piece that shields its king gets a message of its own,
/// because that rule surprises players.
pub fn illegal_reason(game: &Game, held: Option<Point>, why: IllegalAction) -> Text {
    match (why, held.and_then(|at| Some((at, game.piece_at(at)?)))) {
        (IllegalAction::KingInCheck(route, attacker), Some((at, piece)))
            if shields(game, at, route) =>
        {
            let words = if route.crosses_seam() {
                text!("refused-shield-seam")
            } else {
                text!("refused-shield")
            };
            let words = words.with("piece", piece.kind).with("point", at);
            words.with("attacker", attacker).with("from", route.from)
        }
        (IllegalAction::NoSpace(..), _) => text!("refused-needs-space", why = why.text()),
        _ => why.text(),
    }
}

/// Whether the piece on `at` stops a check along `route` by standing behind the king.
fn shields(game: &Game, at: Point, route: Route) -> bool {
    let is_king =
        game.piece_at(at).is_some_and(|piece| piece.kind == PieceKind::Chess(ChessPiece::King));
    !is_king && game.insights().contains(&Insight::Shield(route, at))
}
