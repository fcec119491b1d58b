//! Counting corners, edges and squares for the Euler characteristic.

use bevy::math::vec2;
use bevy::prelude::*;

/// A corner, and the far ends of the two edges that leave it upwards and to the right.
pub struct Cells {
    pub corner: Vec2,
    pub ends: [Vec2; 2],
}

/// The cells counted with a square: its lower left corner, and the two edges that meet there.
pub fn cells(square: Vec2) -> Cells {
    let corner = square - 0.5;
    Cells { corner, ends: [vec2(1.0, 0.0), vec2(0.0, 1.0)].map(|way| corner + way) }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::board::Topology;
    use crate::features::explorer::maths::PERIOD;

    #[test]
    fn the_squares_shares_hold_each_corner_and_each_edge_of_the_torus_once() {
        // Twice a corner, or twice the middle of an edge, is a whole number.
        let name = |place| (Topology::torus(PERIOD).reduce(place) * 2.0).as_ivec2().to_array();
        let squares = || (0..64_u8).map(|n| vec2((n % 8).into(), (n / 8).into()));
        let around = |offsets: [Vec2; 4]| -> Vec<_> {
            let all = squares().flat_map(|at| offsets.map(|by| name(at + by * 0.5)));
            BTreeSet::from_iter(all).into_iter().collect()
        };
        let (mut corners, mut edges) = (Vec::new(), Vec::new());
        for Cells { corner, ends } in squares().map(cells) {
            corners.push(name(corner));
            edges.extend(ends.map(|end| name(corner.midpoint(end))));
        }
        corners.sort();
        edges.sort();
        assert_eq!(corners, around([Vec2::ONE, -Vec2::ONE, vec2(1.0, -1.0), vec2(-1.0, 1.0)]));
        assert_eq!(edges, around([Vec2::X, Vec2::Y, -Vec2::X, -Vec2::Y]));
        assert_eq!([corners.len(), edges.len()], [64, 128]);
    }
}
