//! The path, with a round picture of each game on it.

use std::f32::consts::TAU;

use bevy_egui::egui::accesskit::Role;
use bevy_egui::egui::epaint::Vertex;
use bevy_egui::egui::{
    Color32, Mesh, Pos2, Rect, Sense, Shape, Stroke, TextureId, Ui, Vec2, pos2, vec2,
};
use fangyuan_learn::Learner;
use fangyuan_rules::text;

use crate::board::camera::portrait;
use crate::game::{Catalogue, Journey};
use crate::ui::{CentredText, Paint, UiKit, speech, style};

/// Each stop's place, as shares of the map: a winding path, and for a narrow screen three rows.
const WINDING: [[f32; 2]; 9] = [
    [0.0, 0.9],
    [0.21, 0.52],
    [0.0, 0.1],
    [0.43, 0.0],
    [0.58, 0.5],
    [0.44, 1.0],
    [0.85, 1.0],
    [1.0, 0.52],
    [0.94, 0.02],
];
const ROWS: [[f32; 2]; 9] = [
    [0.0, 0.0],
    [0.5, 0.0],
    [1.0, 0.0],
    [1.0, 0.5],
    [0.5, 0.5],
    [0.0, 0.5],
    [0.0, 1.0],
    [0.5, 1.0],
    [1.0, 1.0],
];
/// The room below a picture, for its name and medals.
const CAPTION: f32 = 48.0;

/// Returns the stop that was pressed.
pub fn show(
    ui: &Ui,
    kit: &UiKit,
    area: Rect,
    (journey, catalogue, learner): (&Journey, &Catalogue, Learner),
    chosen: usize,
) -> Option<usize> {
    let (painter, palette) = (ui.painter(), kit.palette);
    let radius = kit.layout.pick((area.size().min_elem() / 10.5).min(72.0), 34.0);
    let field = area.shrink2(vec2(radius + kit.sizes.margin, radius + kit.sizes.snug));
    let field = field.with_max_y(field.max.y - CAPTION);
    let places = kit.layout.pick(WINDING, ROWS).map(|share| field.lerp_inside(Vec2::from(share)));
    let is_begun =
        |index: usize| journey[index].tasks().any(|task| journey[index].is_done(task, learner));
    for (index, leg) in places.windows(2).enumerate() {
        if journey[index].earned(learner).contains(&true) {
            painter.line_segment([leg[0], leg[1]], Stroke::new(3.5, palette.gold.egui()));
        } else {
            painter.extend(Shape::dotted_line(leg, palette.glow.egui(), 13.0, 1.8));
        }
    }
    let mut pressed = None;
    for (index, (stop, centre)) in journey.iter().zip(places).enumerate() {
        let (name, earned) = (kit.say(&stop.name()), stop.earned(learner));
        let disc = Rect::from_center_size(centre, Vec2::splat(2.0 * radius));
        let response = ui.interact(disc, ui.id().with(("stop", index)), Sense::click());
        let is_lit = index == chosen || response.hovered();
        if let Some(card) = catalogue.cards.iter().find(|card| card.kind == stop.kind) {
            let tint =
                if is_lit || is_begun(index) { Color32::WHITE } else { Color32::from_gray(165) };
            painter.add(round_picture(card.picture, centre, radius, tint));
        }
        let rim = match earned.contains(&true) {
            _ if is_lit => palette.text,
            true => palette.gold,
            false => palette.line,
        };
        painter.circle_stroke(
            centre,
            radius - 1.0,
            Stroke::new(if index == chosen { 5.0 } else { 3.0 }, rim.egui()),
        );
        // The path passes behind the caption.
        let (below, size) =
            (disc.center_bottom(), kit.layout.pick(kit.sizes.name, kit.sizes.caption));
        let ground =
            Rect::from_min_size(below + vec2(-radius, 5.0), vec2(2.0 * radius, CAPTION - 5.0));
        painter.rect_filled(ground, 0.0, palette.ink.egui());
        painter.centred(below + vec2(0.0, 17.0), &name, style::bold(size), palette.text);
        kit.medals(painter, below + vec2(0.0, 38.0), &earned);

        let response = kit.respond(ui, response, radius, &name);
        let medals = earned.iter().filter(|&&is_earned| is_earned).count();
        speech::set_state(&response, Role::RadioButton, index == chosen);
        speech::describe(
            &response,
            &kit.say(&text!("journey-medals", medals = medals, total = earned.len())),
        );
        pressed = pressed.or(response.clicked().then_some(index));
    }
    pressed
}

/// The middle of a game's picture, as a disc.
fn round_picture(picture: TextureId, centre: Pos2, radius: f32, color: Color32) -> Mesh {
    const SIDES: u32 = 48;
    let reach = 0.46 * vec2(portrait::SIZE.y as f32 / portrait::SIZE.x as f32, 1.0);
    let mut mesh = Mesh::with_texture(picture);
    for side in 0..SIDES {
        let way = Vec2::angled(TAU * side as f32 / SIDES as f32);
        mesh.vertices.push(Vertex {
            pos: centre + radius * way,
            uv: pos2(0.5, 0.5) + reach * way,
            color,
        });
    }
    (1..SIDES - 1).for_each(|side| mesh.add_triangle(0, side, side + 1));
    mesh
}
