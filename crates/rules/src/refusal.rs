//! Why a move is refused, and why a piece has none, in words for a player.

use crate::{ChessPiece, Game, IllegalAction, Insight, PieceKind, Point, Route, Text, text};

impl Game {
    /// Why the piece on `held` may not move. A piece that shields its king gets words of its own,
    /// because that rule surprises players.
    pub fn reason(&self, held: Option<Point>, why: IllegalAction) -> Text {
        match (why, held.and_then(|at| Some((at, self.piece_at(at)?)))) {
            (IllegalAction::KingInCheck(route, attacker), Some((at, piece)))
                if self.shields(at, route) =>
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
    pub fn shields(&self, at: Point, route: Route) -> bool {
        let is_king =
            self.piece_at(at).is_some_and(|piece| piece.kind == PieceKind::Chess(ChessPiece::King));
        !is_king && self.insights().contains(&Insight::Shield(route, at))
    }

    /// If the piece on `from` has no move: the points that it reaches but may not go to, each with
    /// the reason. There are none if it is simply shut in.
    pub fn stuck(&self, from: Point) -> Option<Vec<(Point, IllegalAction)>> {
        if self.legal().iter().any(|action| action.origin() == Some(from)) {
            return None;
        }
        let points = self.layout().points.into_iter();
        let refusals = points.filter_map(|to| Some((to, self.obstacle(from, to)?)));
        let is_telling = |(_, why): &(Point, IllegalAction)| {
            matches!(why, IllegalAction::NoSpace(..) | IllegalAction::KingInCheck(..))
        };
        Some(refusals.filter(is_telling).collect())
    }

    /// If the piece on `from` has no move: a heading that says so, and a sentence that says why.
    pub fn why_stuck(&self, from: Point) -> Option<(Text, Text)> {
        let why = match self.stuck(from)?.first() {
            Some(&(to, why)) => {
                text!("stuck-refused", point = to, why = self.reason(Some(from), why))
            }
            None => text!("stuck-shut-in"),
        };
        Some((text!("stuck", piece = self.piece_at(from)?.kind, point = from), why))
    }
}
