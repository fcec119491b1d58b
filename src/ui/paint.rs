//! Painting polygons, stones, chess pieces and text in egui.

use std::f32::consts::TAU;
use std::sync::Arc;

use bevy::color::{Mix, Srgba};
use bevy::math::Vec2;
use bevy_egui::egui::epaint::TextShape;
use bevy_egui::egui::{
    self, Color32, FontId, Galley, Mesh, Painter, Pos2, Rect, Shape, Stroke, vec2,
};
use fangyuan_content::fonts;
use fangyuan_rules::{ChessPiece, Colour};

use super::style;
use super::theme::{Paint, UiTheme};

/// The radius in points below which a stone is a plain disc.
const SMALL_STONE: f32 = 8.0;

pub trait CentredText {
    /// Text with its middle on `at`.
    fn centred(&self, at: Pos2, text: impl ToString, font: FontId, colour: impl Paint);
}

impl CentredText for Painter {
    fn centred(&self, at: Pos2, text: impl ToString, font: FontId, colour: impl Paint) {
        self.text(at, egui::Align2::CENTER_CENTER, text, font, colour.egui());
    }
}

/// Fills `outer`, except for `hole`.
pub fn paint_around(painter: &Painter, outer: Rect, hole: Rect, colour: Color32) {
    let (band, mut mesh) = (outer.with_min_y(hole.min.y).with_max_y(hole.max.y), Mesh::default());
    for part in [
        outer.with_max_y(hole.min.y),
        outer.with_min_y(hole.max.y),
        band.with_max_x(hole.min.x),
        band.with_min_x(hole.max.x),
    ] {
        mesh.add_colored_rect(part, colour);
    }
    painter.add(mesh);
}

/// Fills an area with a colour that fades away from its top to its bottom.
pub fn paint_fade(painter: &Painter, area: Rect, colour: Color32) {
    let mut mesh = Mesh::default();
    mesh.add_colored_rect(area, colour);
    mesh.vertices[2..].iter_mut().for_each(|corner| corner.color = Color32::TRANSPARENT);
    painter.add(mesh);
}

/// Converts offsets from `centre` with y up to screen positions.
pub fn around(centre: Pos2, corners: impl IntoIterator<Item = Vec2>) -> Vec<Pos2> {
    corners.into_iter().map(|corner| centre + vec2(corner.x, -corner.y)).collect()
}

/// Fills a polygon as a triangle fan, so it must be star-shaped about its centre.
pub fn paint_polygon(painter: &Painter, rim: Vec<Pos2>, colour: Color32) {
    let mut fan = Mesh::default();
    let middle =
        rim.iter().fold(egui::Vec2::ZERO, |sum, corner| sum + corner.to_vec2()) / rim.len() as f32;
    let count = rim.len() as u32;
    rim.iter()
        .copied()
        .chain([middle.to_pos2()])
        .for_each(|corner| fan.colored_vertex(corner, colour));
    (0..count).for_each(|corner| fan.add_triangle(count, corner, (corner + 1) % count));
    painter.add(fan);
    painter.add(Shape::closed_line(rim, Stroke::new(0.8, colour)));
}

pub fn paint_stone(painter: &Painter, theme: &UiTheme, colour: Colour, centre: Pos2, radius: f32) {
    let (body, board_colours) = (theme.board_colours.body(colour).srgba(), &theme.board_colours);
    let rim: Srgba = body.mix(
        &if colour == Colour::Black { board_colours.chalk } else { board_colours.ink }.srgba(),
        0.35,
    );
    // A crowded board has hundreds of stones, too small for a shadow or a sheen to show.
    if radius < SMALL_STONE {
        painter.circle(centre, radius - 1.0, body.egui(), Stroke::new(1.0, rim.egui()));
        return;
    }
    let sides = if radius < 12.0 { 12 } else { 32 };
    painter.circle_filled(
        centre + vec2(0.07, 0.1) * radius,
        radius,
        board_colours.ink.faded(0.35).egui(),
    );
    let (mut dome, shade) = (Mesh::default(), body.mix(&board_colours.ink.srgba(), 0.14).egui());
    dome.reserve_vertices(sides as usize + 1);
    dome.reserve_triangles(sides as usize);
    dome.colored_vertex(
        centre - vec2(0.3, 0.36) * radius,
        body.mix(&board_colours.shell.srgba(), 0.22).egui(),
    );
    for corner in 0..sides {
        let at = centre + egui::Vec2::angled(TAU * corner as f32 / sides as f32) * (radius - 0.5);
        dome.colored_vertex(at, shade);
        dome.add_triangle(0, corner + 1, (corner + 1) % sides + 1);
    }
    painter.add(dome);
    painter.circle_stroke(centre, radius - 1.0, Stroke::new(1.0, rim.egui()));
}

/// A chess piece that fits a square of `size`, from a filled and an outline glyph.
pub fn paint_chess_piece(
    painter: &Painter,
    theme: &UiTheme,
    colour: Colour,
    piece: ChessPiece,
    centre: Pos2,
    size: f32,
) {
    paint_flipped_piece(painter, theme, colour, piece, centre, size, Vec2::ONE);
}

/// A chess piece, mirrored along each axis in which `flip` is -1. Both together turn it by 180°.
pub fn paint_flipped_piece(
    painter: &Painter,
    theme: &UiTheme,
    colour: Colour,
    piece: ChessPiece,
    centre: Pos2,
    size: f32,
    flip: Vec2,
) {
    let (board_colours, font) =
        (&theme.board_colours, style::chess((1.02 * size).round().max(1.0)));
    let (solid, outline) = fonts::chessman(piece);
    let layers = match colour {
        Colour::White => [(solid, board_colours.shell), (outline, board_colours.ink)],
        _ => [(outline, board_colours.chalk), (solid, board_colours.ink)],
    };
    for (glyph, tint) in layers {
        let mut galley = painter.layout_no_wrap(glyph.into(), font.clone(), tint.egui());
        let middle = galley.mesh_bounds.center();
        if flip != Vec2::ONE {
            mirror(Arc::make_mut(&mut galley), middle, vec2(flip.x, flip.y));
        }
        painter.galley(centre - middle.to_vec2(), galley, tint.egui());
    }
}

/// egui can turn text, but not mirror it.
fn mirror(galley: &mut Galley, about: Pos2, flip: egui::Vec2) {
    for placed in &mut galley.rows {
        let about = about - placed.pos.to_vec2();
        for vertex in &mut Arc::make_mut(&mut placed.row).visuals.mesh.vertices {
            vertex.pos = about + (vertex.pos - about) * flip;
        }
    }
}

/// Text centred on the bounds of its glyphs, rather than on its line box.
pub fn paint_glyphs(
    painter: &Painter,
    text: String,
    font: FontId,
    colour: Color32,
    centre: Pos2,
    upside_down: bool,
) {
    let galley = painter.layout_no_wrap(text, font, colour);
    let middle = galley.mesh_bounds.center().to_vec2();
    let (corner, angle) =
        if upside_down { (centre + middle, TAU / 2.0) } else { (centre - middle, 0.0) };
    painter.add(TextShape::new(corner, galley, colour).with_angle(angle));
}
