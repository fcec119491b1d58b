//! Where a lone piece can go, however the board's edges are glued.

use std::collections::BTreeSet;

use bevy::prelude::*;
use fangyuan_rules::{ChessPiece, Piece, PieceKind, Point, torus};

use crate::board::{Topology, offset, spot};

/// The places that a piece can land on in one direction, nearest first.
pub type Ray = Vec<Vec2>;

/// The square that a place stands for, unless it is beyond an open edge.
pub fn square(topology: Topology, place: Vec2) -> Option<Point> {
    let place = topology.reduce(place);
    let is_on_board = place.cmpge(Vec2::ZERO).all() && place.cmplt(topology.period).all();
    is_on_board.then(|| Point::new(place.x as u8, place.y as u8))
}

/// A ray ends at an open edge, or just before it returns to `from`.
pub fn rays(topology: Topology, from: Point, piece: Piece) -> Vec<Ray> {
    let slides = matches!(
        piece.kind,
        PieceKind::Chess(ChessPiece::Bishop | ChessPiece::Rook | ChessPiece::Queen)
    );
    let on_torus = torus::reaches(from, |at| (at == from).then_some(piece));
    let ways = on_torus.chunk_by(|one, next| one.route.step == next.route.step);
    let rays = ways.map(|reaches| {
        // Across a twisted seam a ray can be twice as long as on the torus.
        let most = if slides { u8::MAX } else { reaches.len() as u8 };
        let places = (1..=most).map(|n| spot(from) + offset(reaches[0].route.step) * f32::from(n));
        places.take_while(|&place| square(topology, place).is_some_and(|at| at != from)).collect()
    });
    rays.filter(|ray: &Ray| !ray.is_empty()).collect()
}

pub fn squares(topology: Topology, rays: &[Ray]) -> BTreeSet<Point> {
    rays.iter().flatten().filter_map(|&place| square(topology, place)).collect()
}

pub fn is_dark(square: Point) -> bool {
    (square.file() + square.rank()).is_multiple_of(2)
}

#[cfg(test)]
mod tests {
    use fangyuan_rules::Side;

    use super::*;
    use crate::board::Gluing::{self, Open, Straight, Twisted};
    use crate::features::explorer::maths::PERIOD;

    fn reach(gluing: [Gluing; 2], piece: ChessPiece, from: Point) -> BTreeSet<Point> {
        let topology = Topology { period: PERIOD, gluing };
        squares(topology, &rays(topology, from, Piece::chess(Side::First, piece)))
    }

    fn all_squares() -> impl Iterator<Item = Point> {
        (0..64).map(|index| Point::new(index % 8, index / 8))
    }

    #[test]
    fn on_the_torus_it_agrees_with_the_rules() {
        for (from, piece) in
            all_squares().flat_map(|from| ChessPiece::ALL.map(|piece| (from, piece)))
        {
            let piece_at = |at| (at == from).then_some(Piece::chess(Side::First, piece));
            let ruled = torus::reaches(from, piece_at).into_iter().map(|reach| reach.route.to);
            assert_eq!(reach([Straight; 2], piece, from), ruled.collect());
        }
    }

    #[test]
    fn a_bishop_changes_colour_only_where_there_is_a_twist() {
        let gluings =
            [[Open, Open], [Straight, Open], [Straight; 2], [Twisted, Open], [Straight, Twisted]];
        for gluing in gluings {
            let changes = |from| {
                reach(gluing, ChessPiece::Bishop, from)
                    .iter()
                    .any(|&to| is_dark(to) != is_dark(from))
            };
            assert!(all_squares().all(|from| changes(from) == gluing.contains(&Twisted)));
        }
    }

    #[test]
    fn on_a_mobius_band_a_rook_has_two_ranks() {
        assert_eq!(reach([Open; 2], ChessPiece::Rook, Point::new(0, 1)).len(), 14);
        assert_eq!(reach([Twisted, Open], ChessPiece::Rook, Point::new(0, 1)).len(), 21);
    }
}
