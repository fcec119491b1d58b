//! Stepping from point to point with arrows.

use bevy::prelude::*;
use fangyuan_rules::Point;

use crate::board::{BoardState, spot};

/// The point that an arrow leads to. The first arrow leads to the middle of the board.
pub fn step(state: &BoardState, from: Option<Point>, direction: Vec2) -> Option<Point> {
    let points = state.layout.points.iter().copied();
    let least = |cost: &dyn Fn(Vec2) -> f32| {
        let costs = points
            .clone()
            .map(|point| (point, cost(spot(point))))
            .filter(|(_, cost)| cost.is_finite());
        costs.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(point, _)| point)
    };
    let Some(from) = from.filter(|from| state.layout.points.contains(from)) else {
        return least(&|at| at.distance(state.bounds().center()));
    };
    if state.topology.wraps() {
        return state.point_near(spot(from) + direction);
    }
    // The nearest point ahead, with a step aside counting for more than one forward.
    let ahead = least(&|at| match (at - spot(from)).dot(direction) {
        forward if forward > 0.0 => forward + 1.5 * (at - spot(from)).perp_dot(direction).abs(),
        _ => f32::INFINITY,
    });
    ahead.or(Some(from))
}

#[cfg(test)]
mod tests {
    use fangyuan_rules::GameKind;

    use super::*;

    #[test]
    fn arrows_reach_every_point_of_every_board() {
        for kind in GameKind::built_in() {
            let state = BoardState::empty(kind.clone());
            let mut reached = vec![step(&state, None, Vec2::X).unwrap()];
            let mut next = 0;
            while let Some(&from) = reached.get(next) {
                for direction in [Vec2::X, Vec2::Y, -Vec2::X, -Vec2::Y] {
                    let to = step(&state, Some(from), direction).filter(|to| !reached.contains(to));
                    reached.extend(to);
                }
                next += 1;
            }
            assert_eq!(reached.len(), state.layout.points.len(), "{}", kind.id());
        }
    }
}
