//! A cube with its Euler characteristic, for comparison with the torus's.

use bevy::math::{EulerRot, Quat, Vec3, vec3};
use bevy_egui::egui::{Rect, Sense, Shape, Stroke, Ui, Vec2, vec2};
use fangyuan_rules::text;

use crate::ui::layout::row;
use crate::ui::{Cut, Paint, UiKit, style};

pub const WIDTH: f32 = 230.0;
/// Half the length of an edge, in points.
const HALF_EDGE: f32 = 52.0;
const RADIANS_PER_POINT: f32 = 0.012;

/// Draws the cube, which a drag rotates.
pub fn show(ui: &mut Ui, kit: &UiKit, room: Rect) {
    let card = Rect::from_center_size(room.center(), vec2(WIDTH, 300.0));
    let mut area = kit.card(ui, card, false);
    let name = kit.say(&text!("count-cube"));
    kit.banner(ui, area.cut_top(30.0, 0.0), name, style::bold(kit.sizes.heading), kit.palette.text);
    sum(&mut row(ui, area.cut_bottom(36.0, 0.0)), kit, [8, 12, 6], 26.0);

    let response = ui.interact(area, ui.id().with("cube"), Sense::DRAG);
    let turn = ui.data_mut(|data| {
        let turn = data.get_temp_mut_or::<Vec2>(response.id, vec2(0.5, 0.4));
        *turn += response.drag_delta() * RADIANS_PER_POINT;
        Quat::from_euler(EulerRot::XYZ, turn.y, turn.x, 0.0)
    });
    let place =
        |corner: Vec3| area.center() + vec2((turn * corner).x, -(turn * corner).y) * HALF_EDGE;
    let (painter, board_colours) = (ui.painter(), &kit.board_colours);
    for normal in Vec3::AXES.into_iter().flat_map(|axis| [axis, -axis]) {
        let (across, up) = (vec3(normal.y, normal.z, normal.x), vec3(normal.z, normal.x, normal.y));
        let face = [across + up, up - across, -across - up, across - up];
        // Faces are faint, so that all twelve edges and all eight corners show.
        painter.add(Shape::convex_polygon(
            face.map(|corner| place(normal + corner)).into(),
            board_colours.teal.faded(0.1 + 0.25 * (turn * normal).z.max(0.0)).egui(),
            Stroke::new(2.5, board_colours.porcelain.egui()),
        ));
    }
    for index in 0..8_u8 {
        let corner = Vec3::from([1, 2, 4].map(|bit| if index & bit == 0 { -1.0 } else { 1.0 }));
        painter.circle_filled(place(corner), 7.0, board_colours.amber.egui());
    }
}

/// Corners − edges + faces, each in the colour in which it is drawn.
pub fn sum(ui: &mut Ui, kit: &UiKit, [corners, edges, faces]: [i16; 3], size: f32) {
    let (palette, font) = (kit.palette, style::bold(size));
    ui.spacing_mut().item_spacing.x = size / 4.0;
    let terms = [
        (corners.to_string(), palette.amber),
        (format!("− {edges}"), palette.text),
        (format!("+ {faces}"), palette.teal),
        (format!("= {}", corners - edges + faces), palette.text),
    ];
    for (term, colour) in terms {
        kit.line(ui, term, font.clone(), colour);
    }
}
