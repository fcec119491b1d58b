//! How a board's edges are glued to each other.

use std::f32::consts::TAU;

use bevy::prelude::*;

/// What has been done with a pair of opposite edges.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Gluing {
    #[default]
    Open,
    /// What leaves by one edge comes back at the other.
    Straight,
    /// It comes back as its mirror image.
    Twisted,
}

/// A board's size, and how its edges are glued. Places are in board coordinates.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Topology {
    /// The files and ranks. A glued board repeats after so many.
    pub period: Vec2,
    /// The last file to the first, and the last rank to the first.
    pub gluing: [Gluing; 2],
}

impl Default for Topology {
    fn default() -> Self {
        Self::plane(Vec2::ONE)
    }
}

impl Topology {
    pub fn plane(period: Vec2) -> Self {
        Self { period, gluing: [Gluing::Open; 2] }
    }

    pub fn torus(period: Vec2) -> Self {
        Self { period, gluing: [Gluing::Straight; 2] }
    }

    /// Whether any edge is glued.
    pub fn wraps(self) -> bool {
        self.gluing != [Gluing::Open; 2]
    }

    /// Which copy of the board a place is on, counted along the axes that are glued.
    pub fn tile(self, place: Vec2) -> Vec2 {
        self.along_glued(((place + 0.5) / self.period).floor())
    }

    /// The place on the board itself that a place on any of its copies stands for.
    pub fn reduce(self, place: Vec2) -> Vec2 {
        let tile = self.tile(place);
        let moved = place - tile * self.period;
        let [files, ranks] =
            [0, 1].map(|axis| self.gluing[axis] == Gluing::Twisted && tile[axis] % 2.0 != 0.0);
        // Crossing a twisted edge mirrors the other axis.
        Vec2::select(BVec2::new(ranks, files), self.period - 1.0 - moved, moved)
    }

    /// The whole periods that bring `place` nearest to `near`.
    pub fn shift_towards(self, place: Vec2, near: Vec2) -> Vec2 {
        self.along_glued(((near - place) / self.period).round() * self.period)
    }

    /// The files and ranks from one place to another, through the seams if that is shorter.
    pub fn shortest_way(self, from: Vec2, to: Vec2) -> Vec2 {
        to - from + self.shift_towards(to, from)
    }

    /// The copies of these places that lie closest together, so that a shape across a seam is whole.
    pub fn gather(self, places: &[Vec2]) -> Vec<Vec2> {
        // The mean of angles is the one mean that does not depend on where the seam is.
        let middle = Vec2::from([0, 1].map(|axis| {
            let radians = TAU / self.period[axis];
            let sum: Vec2 = places.iter().map(|at| Vec2::from_angle(at[axis] * radians)).sum();
            sum.to_angle() / radians
        }));
        let middle = self.reduce(middle);
        places.iter().map(|&at| at + self.shift_towards(at, middle)).collect()
    }

    /// The shifts that bring some part of `area` into `window`.
    pub fn copies(self, area: Rect, window: Rect) -> impl Iterator<Item = Vec2> {
        let low = self.along_glued(((window.min - area.max) / self.period).ceil()).as_ivec2();
        let high = self.along_glued(((window.max - area.min) / self.period).floor()).as_ivec2();
        (low.x..=high.x).flat_map(move |x| {
            (low.y..=high.y).map(move |y| IVec2::new(x, y).as_vec2() * self.period)
        })
    }

    /// How many times as large as a chessboard it is. Whatever is cut fine to follow a curve can
    /// be that much coarser.
    pub fn coarseness(self) -> f32 {
        (self.period.max_element() / 8.0).max(1.0)
    }

    fn along_glued(self, value: Vec2) -> Vec2 {
        Vec2::select(self.gluing.map(|gluing| gluing != Gluing::Open).into(), value, Vec2::ZERO)
    }
}

#[cfg(test)]
mod tests {
    use bevy::math::vec2;

    use super::*;

    #[test]
    fn a_place_beyond_an_edge_comes_back_as_that_edge_is_glued() {
        let (period, beyond) = (vec2(13.0, 7.0), vec2(14.0, 2.0));
        let glued = |files| Topology { period, gluing: [files, Gluing::Open] };
        assert_eq!(glued(Gluing::Open).reduce(beyond), beyond);
        assert_eq!(glued(Gluing::Straight).reduce(beyond), vec2(1.0, 2.0));
        assert_eq!(glued(Gluing::Twisted).reduce(beyond), vec2(1.0, 4.0));
        assert_eq!(glued(Gluing::Twisted).reduce(beyond + Vec2::X * 13.0), vec2(1.0, 2.0));
        assert_eq!(Topology::torus(period).reduce(vec2(-1.0, 7.0)), vec2(12.0, 0.0));
    }

    #[test]
    fn a_shape_on_the_four_corners_is_gathered_into_a_square() {
        let corners = [vec2(0.0, 0.0), vec2(12.0, 0.0), vec2(12.0, 12.0), vec2(0.0, 12.0)];
        let gathered = Topology::torus(Vec2::splat(13.0)).gather(&corners);
        assert_eq!(
            gathered.into_iter().fold(Rect::EMPTY, |all, at| all.union_point(at)).size(),
            Vec2::ONE
        );
        assert_eq!(Topology::plane(Vec2::splat(13.0)).gather(&corners), corners);
    }

    #[test]
    fn the_shortest_way_crosses_only_glued_edges() {
        let (period, far) = (Vec2::splat(13.0), vec2(12.0, 6.0));
        assert_eq!(Topology::torus(period).shortest_way(Vec2::ZERO, far), vec2(-1.0, 6.0));
        assert_eq!(Topology::plane(period).shortest_way(Vec2::ZERO, far), far);
    }
}
