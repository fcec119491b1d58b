//! How a board's edges are glued to each other.

use std::f32::consts::TAU;

use bevy::math::Affine2;
use bevy::prelude::*;

/// How a pair of opposite edges is joined.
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

    pub fn is_torus(self) -> bool {
        self.gluing == [Gluing::Straight; 2]
    }

    pub fn is_twisted(self) -> bool {
        self.gluing.contains(&Gluing::Twisted)
    }

    /// Whether the board has to curl from file to file. Only a torus has a choice.
    pub fn rolls_files_first(self) -> bool {
        self.gluing[1] == Gluing::Twisted || self.gluing == [Gluing::Straight, Gluing::Open]
    }

    /// Which copy of the board a place is on, counted along the axes that are glued.
    pub fn tile(self, place: Vec2) -> Vec2 {
        self.along_glued(((place + 0.5) / self.period).floor())
    }

    /// The place on the board itself that a place on any of its copies stands for.
    pub fn reduce(self, place: Vec2) -> Vec2 {
        let tile = self.tile(place);
        let moved = place - tile * self.period;
        Vec2::select(self.flip(tile).cmplt(Vec2::ZERO), self.period - 1.0 - moved, moved)
    }

    /// For each axis, -1 if this copy of the board is mirrored along it, and otherwise 1.
    pub fn flip(self, tile: Vec2) -> Vec2 {
        let [files, ranks] =
            [0, 1].map(|axis| self.gluing[axis] == Gluing::Twisted && tile[axis] % 2.0 != 0.0);
        // Crossing a twisted edge mirrors the other axis.
        Vec2::select(BVec2::new(ranks, files), Vec2::NEG_ONE, Vec2::ONE)
    }

    /// Whether a place is on a copy that is the board's mirror image.
    pub fn is_mirrored(self, place: Vec2) -> bool {
        self.flip(self.tile(place)).element_product() < 0.0
    }

    /// The transform from the board to its copy at `tile`.
    pub fn onto(self, tile: Vec2) -> Affine2 {
        let (flip, middle) = (self.flip(tile), (self.period - 1.0) / 2.0);
        let shift = middle - middle * flip + tile * self.period;
        Affine2::from_mat2_translation(Mat2::from_diagonal(flip), shift)
    }

    /// A straight line, cut at the seams, with each part brought back onto the board itself.
    pub fn split(self, from: Vec2, to: Vec2) -> Vec<[Vec2; 2]> {
        let (first, last) = (self.tile(from), self.tile(to));
        let mut cuts = vec![0.0, 1.0];
        for axis in 0..2 {
            let seams = first[axis].min(last[axis]) as i32 + 1..=first[axis].max(last[axis]) as i32;
            let seams = seams.map(|tile| tile as f32 * self.period[axis] - 0.5);
            cuts.extend(seams.map(|seam| f32::inverse_lerp(from[axis], to[axis], seam)));
        }
        cuts.sort_by(f32::total_cmp);
        let parts = cuts.windows(2).filter(|cuts| cuts[1] - cuts[0] > 1e-4).map(|cuts| {
            let ends = [cuts[0], cuts[1]].map(|cut| from.lerp(to, cut));
            let home = self.onto(self.tile(ends[0].midpoint(ends[1]))).inverse();
            ends.map(|end| home.transform_point2(end))
        });
        parts.collect()
    }

    /// The whole periods that bring `place` nearest to `near`. No shift crosses a twisted seam.
    pub fn shift_towards(self, place: Vec2, near: Vec2) -> Vec2 {
        let [files, ranks] = self.gluing;
        let is_straight = BVec2::new(files == Gluing::Straight, ranks == Gluing::Straight);
        Vec2::select(is_straight, ((near - place) / self.period).round() * self.period, Vec2::ZERO)
    }

    /// The files and ranks from one place to another, through the seams if that is shorter.
    pub fn shortest_way(self, from: Vec2, to: Vec2) -> Vec2 {
        to - from + self.shift_towards(to, from)
    }

    /// The copies of these places that lie closest together, so that a shape across a seam is
    /// whole.
    pub fn gather(self, places: &[Vec2]) -> Vec<Vec2> {
        // The circular mean does not depend on where the seam is.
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

    /// The same as [`Topology::copies`], with each copy mirrored where it should be.
    pub fn images(self, area: Rect, window: Rect) -> impl Iterator<Item = Affine2> {
        let mirror = |place| self.onto(Vec2::ONE).transform_point2(place) - self.period;
        let either = area.union(Rect::from_corners(mirror(area.min), mirror(area.max)));
        self.copies(either, window).map(move |shift| self.onto((shift / self.period).round()))
    }

    /// The board's size relative to a chessboard, at least 1. Tessellation steps are scaled by it.
    pub fn coarseness(self) -> f32 {
        (self.period.max_element() / 8.0).max(1.0)
    }

    /// The value, without its part along an axis that is left open.
    pub fn along_glued(self, value: Vec2) -> Vec2 {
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
    fn every_image_of_a_place_stands_for_it_and_a_line_is_cut_where_it_is_mirrored() {
        let klein =
            Topology { period: Vec2::splat(8.0), gluing: [Gluing::Twisted, Gluing::Straight] };
        let (place, window) = (vec2(1.0, 2.0), Rect::new(-8.5, -8.5, 15.5, 15.5));
        let images = klein.images(Rect::from_corners(place, place), window);
        let mut images: Vec<_> = images.map(|image| image.transform_point2(place)).collect();
        images.retain(|&image| window.contains(image));
        assert_eq!(images.len(), 9);
        assert!(images.iter().all(|&image| klein.reduce(image) == place));
        assert_eq!(images.iter().filter(|&&image| klein.is_mirrored(image)).count(), 6);
        assert_eq!(
            klein.split(vec2(6.5, 1.0), vec2(8.5, 3.0)),
            [[vec2(6.5, 1.0), vec2(7.5, 2.0)], [vec2(-0.5, 5.0), vec2(0.5, 4.0)]]
        );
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
