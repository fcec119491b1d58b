//! The torus with no game on it: place any man, and see its reach.

use std::collections::BTreeMap;

use fangyuan_rules::{
    ChessPiece, GameEvent, Movement, Piece, PieceKind, Point, Reach, Side, torus,
};

use super::tour::Tour;
use crate::board::Mark;
use crate::game::marks;

#[derive(Clone, Debug, PartialEq)]
pub struct Sandbox {
    pub men: BTreeMap<Point, Piece>,
    pub selected: Option<Point>,
    pub tool: Tool,
    /// Whether the square beyond has to be empty.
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
    /// It opens with the men that the tour was showing.
    pub fn after(tour: &Tour) -> Self {
        Self {
            men: tour.men(),
            selected: tour.man.map(|(at, _)| at),
            tool: Tool::Place(Piece::man(Side::First, ChessPiece::Queen)),
            spacious: true,
        }
    }

    /// The selected man's routes. An ordinary man minds no blocker.
    fn reaches(&self) -> Vec<Reach> {
        let from = self.selected.into_iter();
        let mut reaches: Vec<_> =
            from.flat_map(|from| torus::reaches(from, |at| self.men.get(&at).copied())).collect();
        for reach in &mut reaches {
            reach.blocker = reach.blocker.filter(|_| self.spacious);
        }
        reaches
    }

    /// The shortest route that the selected man may take to each square.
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
                let man = self.men.remove(&route.from)?;
                let captured =
                    self.men.insert(point, man).map(|victim| GameEvent::Removed(point, victim));
                let gait = if man.kind == PieceKind::Chess(ChessPiece::Knight) {
                    Movement::Leap
                } else {
                    Movement::Slide
                };
                self.selected = Some(point);
                return Some(captured.into_iter().chain([GameEvent::Moved(route, gait)]).collect());
            }
            (Tool::Place(man), _) => drop(self.men.insert(point, man)),
            (Tool::Remove, _) => drop(self.men.remove(&point)),
            (Tool::Move, None) => {}
        }
        self.selected = Some(point).filter(|at| self.men.contains_key(at)).or(self.selected);
        self.selected = self.selected.filter(|at| self.men.contains_key(at));
        None
    }

    pub fn marks(&self) -> Vec<Mark> {
        let moves = self.moves();
        let mut marks: Vec<_> = self.selected.map(Mark::Selected).into_iter().collect();
        marks.extend(marks::routes(&self.reaches()));
        marks.extend(moves.keys().map(|&to| {
            if self.men.contains_key(&to) { Mark::Capture(to) } else { Mark::Move(to) }
        }));
        marks
    }
}
