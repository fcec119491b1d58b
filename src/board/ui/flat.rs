//! Painting a board flat, from the same overlay shapes and poses as the 3D board.

use bevy::color::Mix;
use bevy::math::{Affine2, Rect as Area, Vec2};
use bevy_egui::egui::{self, Color32, Mesh, Painter, Pos2, Rect, Shape, Stroke, TextureId};
use fangyuan_rules::{Grid, Layout, Piece, PieceKind, Point};

use crate::board::model::bowls::STONE_SIZE;
use crate::board::model::diagram::Diagram;
use crate::board::model::marks::Mark;
use crate::board::model::pieces::Pose;
use crate::board::model::state::{BoardState, spot};
use crate::board::overlay::pen::{Geometry, NUMERAL_SIZE, Pen, Shape2d, circle};
use crate::ui::layout::{to_egui, to_pos};
use crate::ui::paint::{
    around, paint_around, paint_flipped_piece, paint_glyphs, paint_polygon, paint_stone,
};
use crate::ui::{CentredText, Paint, UiTheme, style};

/// Files and ranks are labelled only above this many egui points per square.
const NAMED_SCALE: f32 = 12.0;
/// In the tiled view, lines stop thinning below this many egui points per square.
const BOLD_SCALE: f32 = 28.0;

pub struct Flat<'a> {
    pub theme: &'a UiTheme,
    pub state: &'a BoardState,
    pub diagram: Diagram,
    pub marks: &'a [Mark],
    pub pieces: Vec<(Piece, Pose)>,
    pub wood: Option<TextureId>,
    pub dots: bool,
    /// Whether the torus's board tiles the plane, so that a route is drawn once and unbroken.
    pub tiled: bool,
    pub has_bowls: bool,
}

impl Flat<'_> {
    pub fn paint(&self, whole: &Painter) {
        let (state, diagram, board_colours) =
            (self.state, self.diagram, &self.theme.colours_for(self.state.set));
        let painter = &whole.with_clip_rect(to_egui(diagram.area));
        let unit = state.unit();
        let pen = || Pen::new(board_colours, unit, diagram.facing);

        self.wood(painter);
        if self.has_bowls {
            self.bowls(whole);
        }
        // Lines keep a width that can be seen, however far the tiles are zoomed out.
        let bold = || Pen::new(board_colours, unit.max(BOLD_SCALE / diagram.scale), diagram.facing);
        let mut print = if self.tiled { bold() } else { pen() };
        print.board(state, self.theme.set_for(state.set));
        self.repeat(painter, &print.finish());
        let mut cords = bold();
        for mark in self.marks {
            let mut marker = pen();
            marker.mark(mark, state);
            match *mark {
                Mark::Path(from, ..) | Mark::Arrow(from, ..) | Mark::Drawn(from, ..)
                    if self.tiled =>
                {
                    self.paint_shapes(painter, &marker.finish(), &[diagram.wrap_offset(from)])
                }
                Mark::Cord(..) | Mark::Bead(..) if self.tiled && state.topology.is_torus() => {
                    cords.mark(mark, state)
                }
                _ => self.repeat(painter, &marker.finish()),
            }
        }
        for &(piece, pose) in &self.pieces {
            for copy in diagram.copies(Area::from_center_size(pose.at, Vec2::ONE)) {
                let pose = Pose { at: copy.transform_point2(pose.at), ..pose };
                self.piece(painter, piece, pose, unit, copy.matrix2.diagonal());
            }
        }
        let mut veils = pen();
        for mark in self.marks {
            if let Mark::Dim(at) = *mark {
                veils.fill(spot(at), &circle(0.47), board_colours.kaya.faded(0.55));
            }
        }
        self.repeat(painter, &veils.finish());
        if state.topology.wraps() {
            self.margins(painter, whole);
        }
        self.paint_shapes(painter, &cords.finish(), &[Vec2::ZERO]);
    }

    fn at(&self, board: Vec2) -> Pos2 {
        to_pos(self.diagram.to_screen(board))
    }

    fn wood(&self, painter: &Painter) {
        let (field, area) = (self.state.field(), self.diagram.area);
        // On a torus the squares cover the frame.
        if self.state.layout.grid == Grid::Squares
            && !(self.state.topology.is_torus() && self.wood.is_some())
        {
            let colours = self.theme.colours_for(self.state.set);
            let frame = colours.walnut.srgba().mix(&colours.print.srgba(), 0.55);
            painter.rect_filled(to_egui(area), 6.0, frame.egui());
        }
        let Some(wood) = self.wood else { return };
        let plank = |shown: Area, copy: Affine2| {
            let board = |screen| copy.inverse().transform_point2(self.diagram.to_board(screen));
            let [min, max] =
                [shown.min, shown.max].map(|at| to_pos((board(at) - field.min) / field.size()));
            painter.image(wood, to_egui(shown), Rect { min, max }, Color32::WHITE);
        };
        // The texture repeats by itself, as a torus does.
        if self.state.topology.is_torus() {
            return plank(area, Affine2::IDENTITY);
        }
        for copy in self.diagram.copies(field) {
            let [one, other] =
                [field.min, field.max].map(|at| self.diagram.to_screen(copy.transform_point2(at)));
            plank(Area::from_corners(one, other), copy);
        }
    }

    fn bowls(&self, painter: &Painter) {
        let Self { state, diagram, theme, .. } = self;
        for bowl in state.dishes() {
            let (centre, radius) = (
                self.at(diagram.centre + bowl.centre * diagram.facing),
                bowl.radius * diagram.scale,
            );
            let rim = egui::Stroke::new(0.14 * radius, theme.board_colours.walnut.egui());
            painter.circle(centre, 0.86 * radius, theme.board_colours.print.egui(), rim);
            for at in bowl.heap() {
                paint_stone(
                    painter,
                    theme,
                    state.colours[bowl.side],
                    centre + egui::vec2(at.x, at.z) * radius,
                    0.46 * STONE_SIZE * radius,
                );
            }
        }
    }

    fn paint_shapes(&self, painter: &Painter, shapes: &[Shape2d], copies: &[Vec2]) {
        for shape in shapes {
            for &copy in copies {
                paint_shape(painter, shape, self.diagram.scale, |board| self.at(board + copy));
            }
        }
    }

    /// Draws shapes on every visible copy of the board.
    fn repeat(&self, painter: &Painter, shapes: &[Shape2d]) {
        for shape in shapes {
            for copy in self.diagram.copies(shape.geometry.bounds()) {
                let place = |board| self.at(copy.transform_point2(board));
                paint_shape(painter, shape, self.diagram.scale, place);
            }
        }
    }

    /// `flip` is -1 along an axis in which the piece is mirrored.
    fn piece(
        &self,
        painter: &Painter,
        Piece { side, kind }: Piece,
        pose: Pose,
        unit: f32,
        flip: Vec2,
    ) {
        let (colour, is_across) = (self.state.colours[side], self.state.across == Some(side));
        let (centre, size) = (self.at(pose.at), unit * pose.scale * (1.0 + 0.18 * pose.lift));
        if size * self.diagram.scale < 2.0
            || !painter.clip_rect().expand(self.diagram.scale).contains(centre)
        {
            return;
        }
        match kind {
            PieceKind::Chess(piece) => paint_flipped_piece(
                painter,
                self.theme,
                colour,
                piece,
                centre,
                size * self.diagram.scale,
                if is_across { -flip } else { flip },
            ),
            PieceKind::Number(number) => {
                paint_stone(painter, self.theme, colour, centre, 0.41 * size * self.diagram.scale);
                let mut pen = Pen::new(&self.theme.board_colours, size, 1.0);
                pen.rim(pose.at, colour);
                if self.dots {
                    pen.face(pose.at, number, true);
                } else {
                    let font =
                        style::bold((NUMERAL_SIZE * size * self.diagram.scale).round().max(1.0));
                    paint_glyphs(
                        painter,
                        number.to_string(),
                        font,
                        self.theme.board_colours.shell.egui(),
                        centre,
                        is_across,
                    );
                }
                self.paint_shapes(painter, &pen.finish(), &[Vec2::ZERO]);
            }
            _ => paint_stone(painter, self.theme, colour, centre, 0.46 * size * self.diagram.scale),
        }
    }

    /// Dims all but the middle copy of the board, and names the files and ranks outside the board.
    fn margins(&self, painter: &Painter, whole: &Painter) {
        let (diagram, palette) = (self.diagram, &self.theme.palette);
        let (area, period) = (to_egui(diagram.area), diagram.topology.period);
        let window = Rect::from_center_size(
            self.at(diagram.home),
            egui::vec2(period.x, period.y) * diagram.scale,
        );
        paint_around(
            painter,
            area.union(window),
            window,
            self.theme.board_colours.ink.faded(if self.tiled { 0.5 } else { 0.72 }).egui(),
        );
        if !self.tiled && diagram.topology.is_torus() {
            let mut pen = Pen::new(&self.theme.board_colours, 1.0, diagram.facing);
            pen.edge_arrows(diagram.centre + period / 2.0, diagram.topology);
            self.paint_shapes(
                &painter.with_clip_rect(window),
                &pen.finish(),
                &[Vec2::ZERO, -Vec2::X * period, -Vec2::Y * period, -Vec2::ONE * period],
            );
        }
        let (font, colour) = (style::sans(self.theme.sizes.caption), palette.muted.egui());
        // Labels would be wrong for a mirrored copy, and do not fit beside small squares.
        let is_named = |copy: &Vec2| {
            diagram.scale > NAMED_SCALE
                && (!diagram.topology.is_twisted() || !self.tiled && *copy == Vec2::ZERO)
        };
        let copies =
            || diagram.copies(self.state.bounds()).map(|copy| copy.translation).filter(is_named);
        for copy in copies() {
            let Layout { files, ranks, .. } = self.state.layout;
            for place in 0..files.max(ranks) {
                let at = self.at(Vec2::splat(place.into()) + copy);
                let is_first = |axis: Vec2| {
                    copies().next().is_some_and(|first| first.dot(axis) == copy.dot(axis))
                };
                if place < files && is_first(Vec2::Y) && area.x_range().shrink(6.0).contains(at.x) {
                    let letter = Point::new(place, 0).letter();
                    let centre = egui::pos2(at.x, area.max.y + 11.0);
                    whole.centred(centre, letter, font.clone(), colour);
                }
                if place < ranks && is_first(Vec2::X) && area.y_range().shrink(6.0).contains(at.y) {
                    let centre = egui::pos2(area.min.x - 11.0, at.y);
                    whole.centred(centre, place + 1, font.clone(), colour);
                }
            }
        }
    }
}

/// Draws a shape at `scale` egui points per square. `place` maps board coordinates to the screen.
fn paint_shape(painter: &Painter, shape: &Shape2d, scale: f32, place: impl Fn(Vec2) -> Pos2) {
    let colour = shape.colour.egui();
    let symbol = |anchor: Vec2, corners: &[Vec2]| -> Vec<Pos2> {
        around(place(anchor), corners.iter().map(|&corner| corner * scale))
    };
    let stroke = |points, width: f32, closed| {
        let stroke = Stroke::new(width * scale, colour);
        painter.add(if closed {
            Shape::closed_line(points, stroke)
        } else {
            Shape::line(points, stroke)
        });
    };
    match &shape.geometry {
        Geometry::Patch(area) => {
            // A mesh is not feathered, so no seam shows between neighbouring patches.
            let mut mesh = Mesh::default();
            mesh.add_colored_rect(Rect::from_two_pos(place(area.min), place(area.max)), colour);
            painter.add(mesh);
        }
        Geometry::Line { places, width, closed } => {
            stroke(places.iter().map(|&at| place(at)).collect(), *width, *closed)
        }
        Geometry::Stroke { anchor, corners, width, closed } => {
            stroke(symbol(*anchor, corners), *width, *closed)
        }
        Geometry::Fill { anchor, corners } => {
            paint_polygon(painter, symbol(*anchor, corners), colour)
        }
        Geometry::Text { anchor, text, size } => {
            painter.centred(
                place(*anchor),
                text,
                style::bold((size * scale).round().max(1.0)),
                colour,
            );
        }
    }
}
