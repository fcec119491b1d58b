//! The shape of each mark.

use bevy::math::vec2;
use bevy::prelude::*;
use fangyuan_content::{BoardColours, Rgb};
use fangyuan_rules::{Figure, Form, Grid, Mirror};

use super::pen::{Pen, circle, polygon, star};
use crate::board::model::marks::{Mark, Tone};
use crate::board::model::state::{BoardState, offset, spot};
use crate::ui::Paint;

const CORNERS: [Vec2; 4] = [vec2(1.0, 1.0), vec2(-1.0, 1.0), vec2(-1.0, -1.0), vec2(1.0, -1.0)];

impl Tone {
    pub fn colour(self, board_colours: &BoardColours) -> Rgb {
        match self {
            Self::Legal => board_colours.teal,
            Self::Refused => board_colours.chalk,
            Self::Check => board_colours.vermilion,
            Self::Attack => board_colours.amber,
            Self::Shield => board_colours.porcelain,
            Self::Score => board_colours.gold,
        }
    }
}

/// The direction of a mirror's axis.
pub fn along(mirror: Mirror) -> Vec2 {
    match mirror {
        Mirror::Vertical(_) => Vec2::Y,
        Mirror::Horizontal(_) => Vec2::X,
        Mirror::Rising(_) => Vec2::ONE,
        Mirror::Falling(_) => vec2(1.0, -1.0),
    }
}

impl Pen<'_> {
    /// Draws a mark that lies on the board. `ui::labels` draws those that float above it.
    pub fn mark(&mut self, mark: &Mark, state: &BoardState) {
        let (board_colours, squares) = (self.board_colours, state.layout.grid == Grid::Squares);
        let square = |at| Rect::from_center_size(spot(at), Vec2::ONE);
        match *mark {
            Mark::Tint(area, colour) => self.patch(area, colour),
            Mark::Stroke(ref places, width, tone) => {
                self.outlined(|pen| pen.line(places, false, width, tone.colour(board_colours)))
            }
            Mark::Cord(ref places, tone) if self.surface.morph == 0.0 => {
                self.outlined(|pen| pen.line(places, false, 0.11, tone.colour(board_colours)))
            }
            Mark::Bead(at, tone) if self.surface.morph == 0.0 => {
                self.outlined(|pen| pen.fill(at, &circle(0.17), tone.colour(board_colours)))
            }
            Mark::LastMove(at) if squares => {
                self.patch(square(at), board_colours.porcelain.faded(0.33));
                let fold = [Vec2::ZERO, vec2(-0.26, 0.0), vec2(0.0, -0.26)];
                self.fill(spot(at) + 0.5 * self.facing, &fold, board_colours.lining);
            }
            Mark::LastMove(at) => {
                let radius = if state.pieces.contains_key(&at) { 0.53 } else { 0.16 };
                self.outlined(|pen| {
                    pen.stroke(spot(at), &circle(radius), true, 0.055, board_colours.porcelain)
                });
            }
            Mark::Selected(at) | Mark::Role(at) => {
                if squares {
                    self.patch(square(at), board_colours.teal.faded(0.45));
                }
                self.outlined(|pen| pen.frame(spot(at), squares, 0.06, board_colours.teal));
            }
            Mark::Hover(at) => self.frame(spot(at), squares, 0.04, board_colours.chalk.faded(0.75)),
            Mark::Cursor(at) => {
                self.outlined(|pen| pen.frame(spot(at), squares, 0.07, board_colours.chalk))
            }
            Mark::Preview(at, side) => {
                let colour = board_colours.body(state.colours[side]);
                self.fill(spot(at), &circle(if squares { 0.3 } else { 0.44 }), colour.faded(0.6));
            }
            Mark::Glow(at) => self.fill(spot(at), &circle(0.5), board_colours.gold.faded(0.45)),
            Mark::Pair(one, other) => {
                self.outlined(|pen| pen.line(&[one, other], false, 0.07, board_colours.gold))
            }
            Mark::Axis(mirror, bounds) => {
                let half = along(mirror) * (bounds.half_size() + 0.7);
                self.outlined(|pen| {
                    pen.dashes(bounds.center() - half, bounds.center() + half, board_colours.gold)
                });
            }
            Mark::Open(at) => {
                self.outlined(|pen| pen.fill(spot(at), &circle(0.075), board_colours.teal))
            }
            Mark::Arrow(from, shift, weight) => {
                self.outlined(|pen| pen.arrow(from, shift, weight, board_colours.porcelain))
            }
            Mark::Drawn(at, Vec2::ZERO, colour) => self.outlined(|pen| {
                pen.stroke(at, &circle(if squares { 0.44 } else { 0.54 }), true, 0.09, colour)
            }),
            Mark::Drawn(from, shift, colour) => {
                self.outlined(|pen| pen.arrow(from, shift, 0.9, colour))
            }
            Mark::Hint(at) => self.outlined(|pen| {
                pen.stroke(spot(at), &star(0.62, 0.5, 16), true, 0.07, board_colours.porcelain)
            }),
            Mark::Path(from, shift, tone) => self.outlined(|pen| pen.path(from, shift, tone)),
            Mark::Figure(ref figure, traced, tone) => {
                self.outlined(|pen| pen.figure(figure, traced, tone, state))
            }
            Mark::Gain(at, size) => {
                self.outlined(|pen| pen.fill(spot(at), &polygon(0.34, 4), board_colours.gold));
                self.text(spot(at), size, 0.32, board_colours.ink);
            }
            Mark::Count(at, number) => {
                self.outlined(|pen| pen.fill(spot(at), &circle(0.22), board_colours.teal));
                self.text(spot(at), number, 0.3, board_colours.ink);
            }
            _ => self.outlined(|pen| pen.symbol(mark, squares)),
        }
    }

    /// Draws the marks that are a simple symbol.
    fn symbol(&mut self, mark: &Mark, squares: bool) {
        let board_colours = self.board_colours;
        match *mark {
            Mark::Move(at) => self.fill(spot(at), &circle(0.14), board_colours.teal),
            Mark::Capture(at) => {
                let radius = if squares { 0.45 } else { 0.54 };
                self.stroke(spot(at), &circle(radius), true, 0.07, board_colours.teal)
            }
            Mark::Refused(at) => {
                for corner in [CORNERS[0], CORNERS[1]] {
                    let ends = [corner * 0.2, corner * -0.2];
                    self.stroke(spot(at), &ends, false, 0.07, board_colours.chalk);
                }
            }
            Mark::Blocker(at) | Mark::Culprit(at) => {
                for corner in CORNERS {
                    let bracket =
                        [vec2(0.24, 0.43), vec2(0.43, 0.43), vec2(0.43, 0.24)].map(|c| c * corner);
                    self.stroke(spot(at), &bracket, false, 0.045, board_colours.chalk);
                }
            }
            Mark::Check(at) => self.fill(spot(at), &star(0.62, 0.42, 20), board_colours.vermilion),
            Mark::Checker(at) => {
                self.stroke(spot(at), &circle(0.45), true, 0.06, board_colours.vermilion)
            }
            Mark::Space(at) => self.stroke(
                spot(at),
                &CORNERS.map(|c| c * 0.2),
                true,
                0.06,
                board_colours.vermilion,
            ),
            Mark::Attacked(at) => {
                self.stroke(spot(at), &polygon(0.5, 6), true, 0.055, board_colours.amber)
            }
            Mark::Secure(at) => self.stroke(
                spot(at),
                &CORNERS.map(|c| c * 0.47),
                true,
                0.05,
                board_colours.porcelain,
            ),
            Mark::Threat(at) => {
                self.stroke(spot(at), &polygon(0.4, 3), true, 0.055, board_colours.amber)
            }
            _ => {}
        }
    }

    /// Outlines a square, or on a board with lines a stone.
    fn frame(&mut self, at: Vec2, squares: bool, width: f32, colour: impl Paint) {
        if squares {
            self.line(&CORNERS.map(|corner| at + corner * 0.47), true, width, colour);
        } else {
            self.stroke(at, &circle(0.54), true, width, colour);
        }
    }

    fn path(&mut self, from: Vec2, shift: Vec2, tone: Tone) {
        let colour = tone.colour(self.board_colours);
        if matches!(tone, Tone::Refused | Tone::Shield) {
            return self.dashes(from, from + shift, colour);
        }
        let width = if tone == Tone::Check { 0.075 } else { 0.052 };
        self.line(&[from, from + shift], false, width, colour);
        if matches!(tone, Tone::Check | Tone::Attack) {
            let tip = from + shift - shift.normalize_or_zero() * 0.5;
            let ahead = (shift * self.facing * self.surface.under(tip).stretch).normalize_or_zero();
            let head = [vec2(-0.2, 0.13), Vec2::ZERO, vec2(-0.2, -0.13)];
            self.stroke(tip, &head.map(|corner| ahead.rotate(corner)), false, 0.06, colour);
        }
    }

    fn arrow(&mut self, from: Vec2, shift: Vec2, weight: f32, colour: Rgb) {
        let step = shift.normalize_or_zero() * self.unit;
        let (neck, size) = (from + shift - step * 0.36, 0.6 + 0.4 * weight);
        self.line(&[from + step * 0.3, neck], false, 0.16 * weight, colour);
        let ahead = (shift * self.facing * self.surface.under(neck).stretch).normalize_or_zero();
        let head = [vec2(0.0, 0.24), vec2(0.0, -0.24), vec2(0.4, 0.0)];
        self.fill(neck, &head.map(|corner| ahead.rotate(corner * size)), colour);
    }

    fn dashes(&mut self, from: Vec2, to: Vec2, colour: impl Paint) {
        let count = (from.distance(to) / 0.3).round().max(1.0);
        for dash in 0..count as u16 {
            let ends = [0.25, 0.75].map(|part| from.lerp(to, (f32::from(dash) + part) / count));
            self.line(&ends, false, 0.04, colour);
        }
    }

    fn figure(&mut self, figure: &Figure, traced: f32, tone: Tone, state: &BoardState) {
        let colour = tone.colour(self.board_colours);
        let mut corners: Vec<_> = figure.points.iter().map(|&point| spot(point)).collect();
        for &corner in &corners {
            self.stroke(corner, &circle(0.5), true, 0.055, colour.faded(traced));
        }
        if let Some(mirror) = figure.mirror {
            if tone != Tone::Score {
                return;
            }
            return if state.topology.wraps() {
                self.circles(mirror, corners[0], traced, state)
            } else {
                self.mirror(mirror, traced, state)
            };
        }
        if figure.form.is_polygon() || figure.form == Form::Gun && state.topology.wraps() {
            corners.push(corners[0]);
        }
        for next in 1..corners.len() {
            let shift = state.topology.shift_towards(corners[next], corners[next - 1]);
            corners[next] += shift;
        }
        let reached = traced * (corners.len() - 1) as f32;
        for (index, side) in (0_u8..).zip(corners.windows(2)).take(reached.ceil() as usize) {
            let end = side[0].lerp(side[1], (reached - f32::from(index)).min(1.0));
            match tone {
                Tone::Refused => self.dashes(side[0], end, colour),
                _ => self.line(&[side[0], end], false, 0.1, colour),
            }
        }
    }

    /// A mirror of the torus, as closed lines that grow both ways from beside `near`.
    fn circles(&mut self, mirror: Mirror, near: Vec2, traced: f32, state: &BoardState) {
        for circle in mirror.circles(state.layout.files) {
            let (through, step) = (Vec2::from(circle.through), offset(circle.step));
            let middle = through + state.topology.shortest_way(through, near).project_onto(step);
            let half = step * state.size() / 2.0 * traced;
            self.line(&[middle - half, middle + half], false, 0.1, self.board_colours.gold);
        }
    }

    /// The mirror line across the whole board, growing from its middle.
    fn mirror(&mut self, mirror: Mirror, traced: f32, state: &BoardState) {
        let last = state.size().x - 1.0;
        let (from, to) = match mirror {
            Mirror::Vertical(sum) => {
                (vec2(f32::from(sum) / 2.0, 0.0), vec2(f32::from(sum) / 2.0, last))
            }
            Mirror::Horizontal(sum) => {
                (vec2(0.0, f32::from(sum) / 2.0), vec2(last, f32::from(sum) / 2.0))
            }
            Mirror::Rising(gap) => {
                let start = vec2(gap.into(), -f32::from(gap)).max(Vec2::ZERO);
                (start, start + last - f32::from(gap.abs()))
            }
            Mirror::Falling(sum) => {
                let start = vec2(f32::from(sum).min(last), (f32::from(sum) - last).max(0.0));
                (start, start.yx())
            }
        };
        let half = ((to - from) / 2.0 + (to - from).normalize_or_zero() * 0.3) * traced;
        let ends = [from.midpoint(to) - half, from.midpoint(to) + half];
        self.line(&ends, false, 0.1, self.board_colours.gold);
        for end in ends {
            self.fill(end, &polygon(0.24, 4), self.board_colours.gold);
        }
    }
}
