//! What a diagram points out: the last move, a check, and people's drawings.

use fangyuan_rules::{Colour, Grid, Point};
use fangyuan_session::{Brush, Drawing, Session};

use super::board::Board;
use super::canvas::{Canvas, Place};
use crate::Rgb;

const ROUND_ENDS: &str = " stroke-linecap='round'";

impl Board<'_> {
    pub fn draw_emphasis(&self, canvas: &mut Canvas, at: Point) {
        canvas.disc(self.place(at), 0.5 * self.unit, None, (self.colours.ink, 0.12));
        canvas.disc(self.place(at), 0.5 * self.unit, None, (self.colours.gold, 0.07));
    }

    /// The marks that lie under the pieces.
    pub fn draw_marks_below(&self, canvas: &mut Canvas, session: &Session) {
        let (is_print, colours) = (self.style.monochrome, &self.colours);
        for at in session.last_touched() {
            let (place, is_empty) = (self.place(at), self.game.piece_at(at).is_none());
            match self.layout.grid {
                Grid::Squares if is_print => {
                    canvas.stroke(&square(place, 0.47), colours.ink, 0.05, "")
                }
                Grid::Squares => {
                    self.fill_square(canvas, at, self.wood(at).mix(colours.porcelain, 0.7))
                }
                Grid::Lines(_) if is_empty => {
                    let fill = if is_print { Rgb::WHITE } else { colours.porcelain };
                    canvas.disc(place, 0.14 * self.unit, Some(fill), (colours.ink, 0.03));
                }
                Grid::Lines(_) => {}
            }
        }
        let Some(check) = self.game.checks().next() else { return };
        if is_print {
            let star = star(self.place(check.to));
            canvas
                .add(&format!("<path d='{star}' fill='#fff' stroke='#000' stroke-width='0.03'/>"));
        } else {
            canvas.disc(self.place(check.to), 0.47, Some(colours.vermilion), (colours.ink, 0.0));
        }
    }

    /// Marks the stones that were moved last, with a dot as in Go.
    pub fn draw_marks_above(&self, canvas: &mut Canvas, session: &Session) {
        for at in session.last_touched().into_iter().filter(|_| self.layout.grid != Grid::Squares) {
            let Some(stone) = self.game.piece_at(at) else { continue };
            let is_dark = self.game.colours()[stone.side] == Colour::Black;
            let fill = match (self.style.monochrome, is_dark) {
                (true, true) => Rgb::WHITE,
                (true, false) => Rgb::BLACK,
                (false, true) => self.colours.porcelain,
                (false, false) => self.colours.cold,
            };
            canvas.disc(self.place(at), 0.14 * self.unit, Some(fill), (fill, 0.0));
        }
    }

    pub fn draw_drawings(&self, canvas: &mut Canvas, drawings: &[Drawing]) {
        for ring in drawings.iter().filter(|drawing| drawing.is_ring()) {
            let ([x, y], radius) = (self.place(ring.to), 0.48 * self.unit);
            let half = |across: f32| format!("a{radius:.3} {radius:.3} 0 0 0 {across:.3} 0");
            let path =
                format!("M{:.3} {y:.3}{}{}z", x - radius, half(2.0 * radius), half(-2.0 * radius));
            self.draw_line(canvas, &path, None, 0.085 * self.unit, ring.brush);
        }
        let mut has_clip = false;
        for &arrow in drawings.iter().filter(|drawing| !drawing.is_ring()) {
            let route = arrow.route(self.game);
            let (start, end, shift) =
                (self.place(arrow.from), self.place(arrow.to), self.shift(route));
            if !route.crosses_seam() {
                self.draw_arrow(canvas, start, shift, arrow.brush);
                continue;
            }
            if !std::mem::replace(&mut has_clip, true) {
                canvas.add(&format!("<clipPath id='seams'><path d='{}'/></clipPath>", self.edge()));
            }
            // It is drawn once for each copy of the board that it may pass through.
            let [lefts, tops] = [0, 1].map(|axis| {
                let other = end[axis] - shift[axis];
                [start[axis]]
                    .into_iter()
                    .chain(((other - start[axis]).abs() > 0.5).then_some(other))
            });
            canvas.add("<g clip-path='url(#seams)'>");
            for x in lefts {
                tops.clone().for_each(|y| self.draw_arrow(canvas, [x, y], shift, arrow.brush));
            }
            canvas.add("</g>");
        }
    }

    fn draw_arrow(&self, canvas: &mut Canvas, [x, y]: Place, [right, down]: Place, brush: Brush) {
        let (length, unit) = (right.hypot(down), self.unit);
        let at = |along: f32, across: f32| {
            let (along, across) = (along / length, across / length);
            format!(
                "{:.3} {:.3}",
                x + along * right - across * down,
                y + along * down + across * right
            )
        };
        // It starts clear of its piece's middle, and ends short of the target's.
        let (tail, tip) = (0.3, length - 0.1);
        let (neck, wing) = (tip - 0.4 * unit.min(length), 0.25 * unit.min(length));
        let shaft = format!("M{}L{}", at(tail, 0.0), at(neck, 0.0));
        let head = format!("M{}L{}L{}z", at(tip, 0.0), at(neck, wing), at(neck, -wing));
        self.draw_line(canvas, &shaft, Some(&head), 0.14 * unit, brush);
    }

    /// Draws a path and an arrow's head with a pale casing, so that they show on any ground. In
    /// print, a brush is told by its pattern.
    fn draw_line(
        &self,
        canvas: &mut Canvas,
        path: &str,
        head: Option<&str>,
        width: f32,
        brush: Brush,
    ) {
        let mut layer = |colour: Rgb, grow: f32, dashes: &str| {
            canvas.stroke(path, colour, width + grow, dashes);
            if let Some(head) = head {
                let edge = 0.06 + grow;
                canvas.add(&format!(
                    "<path d='{head}' fill='{colour}' stroke='{colour}' stroke-width='{edge:.3}' stroke-linejoin='round'/>"
                ));
            }
        };
        layer(self.colours.chalk, 0.06, ROUND_ENDS);
        let dashes =
            |on: f32, off: f32| format!(" stroke-dasharray='{:.3} {:.3}'", on * width, off * width);
        match brush {
            _ if !self.style.monochrome => layer(Rgb::of_brush(brush), 0.0, ROUND_ENDS),
            Brush::Green => layer(Rgb::BLACK, 0.0, ROUND_ENDS),
            Brush::Blue => layer(Rgb::BLACK, 0.0, &dashes(1.8, 0.8)),
            Brush::Yellow => layer(Rgb::BLACK, 0.0, &(dashes(0.01, 1.5) + ROUND_ENDS)),
            Brush::Red => {
                layer(Rgb::BLACK, 0.02, ROUND_ENDS);
                layer(Rgb::WHITE, -0.04, ROUND_ENDS);
            }
        }
    }
}

fn square([x, y]: Place, half: f32) -> String {
    let side = 2.0 * half;
    format!("M{:.2} {:.2}h{side}v{side}h-{side}z", x - half, y - half)
}

fn star([x, y]: Place) -> String {
    let corners = (0..32_u8).map(|corner| {
        let (sin, cos) = (f32::from(corner) * std::f32::consts::TAU / 32.0).sin_cos();
        let radius = if corner.is_multiple_of(2) { 0.58 } else { 0.45 };
        format!("{:.3} {:.3}", x + radius * cos, y + radius * sin)
    });
    format!("M{}z", Vec::from_iter(corners).join("L"))
}
