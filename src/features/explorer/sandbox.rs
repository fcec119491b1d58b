//! The sandbox: place any piece on the torus, and see where it can move.

use std::collections::BTreeMap;

use fangyuan_rules::{
    ChessPiece, GameEvent, Movement, Piece, PieceKind, Point, Reach, Side, torus,
};

use super::tour::Tour;
use crate::board::Mark;
use crate::game::marks;

#[derive(Clone, Debug, PartialEq)]
pub struct Sandbox {
    pub pieces: BTreeMap<Point, Piece>,
    pub selected: Option<Point>,
    pub tool: Tool,
    /// Whether the spacious rule applies: the square beyond a move's target must be empty.
    pub spacious: bool,
}

/// What a touch does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Move,
    Place(Piece),
    Remove,
}

impl Sandbox {
    /// A sandbox with the pieces that the tour was showing.
    pub fn after(tour: &Tour) -> Self {
        Self {
            pieces: tour.pieces(),
            selected: tour.piece.map(|(at, _)| at),
            tool: Tool::Place(Piece::chess(Side::First, ChessPiece::Queen)),
            spacious: true,
        }
    }

    /// The selected piece's routes. Without the spacious rule, blockers are ignored.
    fn reaches(&self) -> Vec<Reach> {
        let from = self.selected.into_iter();
        let mut reaches: Vec<_> = from
            .flat_map(|from| torus::reaches(from, |at| self.pieces.get(&at).copied()))
            .collect();
        for reach in &mut reaches {
            reach.blocker = reach.blocker.filter(|_| self.spacious);
        }
        reaches
    }

    /// The selected piece's shortest legal route to each square.
    pub fn moves(&self) -> BTreeMap<Point, Reach> {
        let mut open = self.reaches();
        open.retain(|reach| reach.blocker.is_none());
        open.sort_by_key(|reach| std::cmp::Reverse(reach.route.steps));
        open.into_iter().map(|reach| (reach.route.to, reach)).collect()
    }

    /// Returns the events of the move, if the touch made one.
    pub fn touch(&mut self, point: Point) -> Option<Vec<GameEvent>> {
        match (self.tool, self.moves().get(&point)) {
            (Tool::Move, Some(&Reach { route, .. })) => {
                let piece = self.pieces.remove(&route.from)?;
                let captured = self
                    .pieces
                    .insert(point, piece)
                    .map(|victim| GameEvent::Removed(point, victim));
                let movement = if piece.kind == PieceKind::Chess(ChessPiece::Knight) {
                    Movement::Leap
                } else {
                    Movement::Slide
                };
                self.selected = Some(point);
                return Some(
                    captured.into_iter().chain([GameEvent::Moved(route, movement)]).collect(),
                );
            }
            (Tool::Place(piece), _) => drop(self.pieces.insert(point, piece)),
            (Tool::Remove, _) => drop(self.pieces.remove(&point)),
            (Tool::Move, None) => {}
        }
        self.selected = Some(point).filter(|at| self.pieces.contains_key(at)).or(self.selected);
        self.selected = self.selected.filter(|at| self.pieces.contains_key(at));
        None
    }

    pub fn marks(&self) -> Vec<Mark> {
        let moves = self.moves();
        let mut marks: Vec<_> = self.selected.map(Mark::Selected).into_iter().collect();
        marks.extend(marks::routes(&self.reaches()));
        marks.extend(moves.keys().map(|&to| {
            if self.pieces.contains_key(&to) { Mark::Capture(to) } else { Mark::Move(to) }
        }));
        marks
    }
}
