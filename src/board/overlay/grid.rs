//! What is printed on a board whatever the position: lines, coordinates and seams.

use bevy::math::vec2;
use bevy::prelude::*;
use fangyuan_content::BoardSet;
use fangyuan_rules::{Grid, Point};

use super::pen::{Pen, circle};
use crate::board::geometry::topology::{Gluing, Topology};
use crate::board::model::state::{BoardState, offset, spot};
use crate::board::render::texture::noise;
use crate::ui::Paint;

/// Where the last file meets the first, and the last rank the first.
const SEAMS: Vec2 = Vec2::splat(-0.5);

impl Pen<'_> {
    pub fn board(&mut self, state: &BoardState, set: BoardSet) {
        if let Grid::Lines(lines) = &state.layout.grid {
            self.grid(lines, state, set);
        }
        if state.topology.wraps() { self.seams(state.topology) } else { self.coordinates(state) }
    }

    fn grid(&mut self, lines: &[(Point, Point)], state: &BoardState, set: BoardSet) {
        let is_large = state.layout.points.len() > 64;
        let within = lines.iter().map(|&(from, to)| [spot(from), spot(to)]);
        let across = state
            .layout
            .seam_lines
            .iter()
            .map(|route| [spot(route.from), spot(route.from) + offset(route.shift())]);
        for ends in joined(within.chain(across).collect()) {
            match set {
                BoardSet::Village => self.scratch(ends),
                _ => self.line(&ends, false, 0.042, self.board_colours.print),
            }
        }
        // No point of a glued board is special, so it has no star points. Nor has the earth.
        if state.topology.wraps() || set == BoardSet::Village {
            return;
        }
        let last = state.layout.files - 1;
        let is_star = |place: u8| place == 3 || place + 3 == last || 2 * place == last;
        for &point in state
            .layout
            .points
            .iter()
            .filter(|p| !is_large || is_star(p.file()) && is_star(p.rank()))
        {
            self.fill(spot(point), &circle(0.09), self.board_colours.print);
        }
    }

    fn coordinates(&mut self, state: &BoardState) {
        let (colour, inset) = match state.layout.grid {
            Grid::Squares => (self.board_colours.shell, 0.28),
            Grid::Lines(_) => (self.board_colours.print, 0.36 * self.unit),
        };
        let edges = state.bounds().inflate(-inset);
        let near = if self.facing > 0.0 { edges.min } else { edges.max };
        let size = (0.03 * state.size().max_element() / self.unit).clamp(0.28, 0.48);
        for file in 0..state.layout.files {
            self.text(vec2(file.into(), near.y), Point::new(file, 0).letter(), size, colour);
        }
        for rank in 0..state.layout.ranks {
            self.text(vec2(near.x, rank.into()), rank + 1, size, colour);
        }
    }

    /// A groove drawn with a stick: it wavers, overshoots its ends, and has a pale lip.
    fn scratch(&mut self, [from, to]: [Vec2; 2]) {
        let overshoot = if self.surface.topology.wraps() { 0.0 } else { 0.12 * self.unit };
        let way = (to - from).normalize();
        let (from, to) = (from - way * overshoot, to + way * overshoot);
        let steps = (4.0 * from.distance(to)).ceil();
        let waver = |at: Vec2| 0.07 * noise(1.3 * at + 9.0) + 0.025 * noise(4.0 * at + 20.0);
        let places = (0..=steps as u16).map(|step| from.lerp(to, f32::from(step) / steps));
        let groove: Vec<_> = places.map(|at| at + way.perp() * waver(at) * self.unit).collect();
        let lip: Vec<_> = groove.iter().map(|&at| at + vec2(0.025, -0.025) * self.unit).collect();
        self.line(&lip, false, 0.06, self.board_colours.maple.faded(0.9));
        self.line(&groove, false, 0.052, self.board_colours.print);
    }

    /// The rank seam is a double line, and the file seam a single one.
    fn seams(&mut self, Topology { period, gluing }: Topology) {
        let (porcelain, ink) = (self.board_colours.porcelain, self.board_colours.ink);
        if gluing[0] != Gluing::Open {
            self.line(&[SEAMS, SEAMS + Vec2::Y * period], false, 0.06, porcelain);
        }
        if gluing[1] != Gluing::Open {
            self.line(&[SEAMS, SEAMS + Vec2::X * period], false, 0.14, porcelain);
            self.line(&[SEAMS, SEAMS + Vec2::X * period], false, 0.06, ink);
        }
    }

    /// Matching arrows on either side of the edges that meet at `corner`: two heads on the
    /// ranks' edges, and one on the files'.
    pub fn edge_arrows(&mut self, corner: Vec2, Topology { period, .. }: Topology) {
        self.outlined(|pen| {
            for (along, heads) in [(Vec2::X, &[-0.08, 0.08][..]), (Vec2::Y, &[0.0])] {
                for (share, aside) in [(0.25, 0.2), (0.25, -0.2), (0.75, 0.2), (0.75, -0.2)] {
                    for &head in heads {
                        let arrow = [
                            vec2(head - 0.06, 0.1),
                            vec2(head + 0.05, 0.0),
                            vec2(head - 0.06, -0.1),
                        ];
                        let anchor = corner + along * period * share + along.yx() * aside;
                        let arrow = arrow.map(|c| along.rotate(c));
                        pen.stroke(anchor, &arrow, false, 0.045, pen.board_colours.porcelain);
                    }
                }
            }
        });
    }
}

/// Joins the segments that run on from each other. A whole line is far quicker to draw than its
/// parts.
fn joined(mut segments: Vec<[Vec2; 2]>) -> Vec<[Vec2; 2]> {
    // By direction, then by line, and then in order along the line.
    segments.sort_by_cached_key(|&[from, to]| {
        let (way, from) = ((to - from).as_ivec2(), from.as_ivec2());
        (way.x, way.y, way.perp_dot(from), way.dot(from))
    });
    segments.dedup_by(|[from, to], [start, end]| {
        let runs_on = from == end && (*end - *start).perp_dot(*to - *from) == 0.0;
        if runs_on {
            *end = *to;
        }
        runs_on
    });
    segments
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn segments_join_along_a_line_but_not_over_a_gap_or_round_a_corner() {
        let ends = |[a, b, c, d]: [u8; 4]| [vec2(a.into(), b.into()), vec2(c.into(), d.into())];
        let parts = [[1, 0, 2, 0], [2, 0, 2, 1], [3, 0, 4, 0], [0, 0, 1, 0]].map(ends);
        assert_eq!(joined(parts.into()), [[2, 0, 2, 1], [0, 0, 2, 0], [3, 0, 4, 0]].map(ends));
    }
}
