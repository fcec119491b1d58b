//! What floats over a board and always faces the player: captions, badges and hidden paths.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{self, Painter, Pos2, Stroke, StrokeKind};
use fangyuan_rules::Point;

use crate::board::camera::rig::StageCamera;
use crate::board::camera::visibility::StageOcclusion;
use crate::board::geometry::camera_view;
use crate::board::geometry::occlusion::Occlusion;
use crate::board::geometry::surface::Surface;
use crate::board::model::marks::Mark;
use crate::board::model::stage::Stage;
use crate::board::model::state::spot;
use crate::ui::{CentredText, Icon, Paint, UiTheme, style};

/// The squares between the dots of a hidden path.
const DOT_SPACING: f32 = 0.11;

/// Projects board coordinates to window positions.
#[derive(SystemParam)]
pub struct ScreenMapper<'w, 's> {
    camera: Single<'w, 's, (&'static Camera, &'static GlobalTransform), With<StageCamera>>,
    stage: Single<'w, 's, (&'static Surface, &'static Transform), With<Stage>>,
    occlusions: Res<'w, StageOcclusion>,
}

impl ScreenMapper<'_, '_> {
    /// The pixel of a place on the board, `lift` squares above it.
    pub fn in_window(&self, board: Vec2, lift: f32) -> Option<Vec2> {
        let ((camera, eye), (surface, view)) = (*self.camera, *self.stage);
        let frame = surface.under(board);
        camera
            .world_to_viewport(
                eye,
                *view * (frame.position + frame.normal * lift * frame.piece_scale),
            )
            .ok()
    }

    /// The position in the inset's picture, which fills `area`.
    pub fn in_inset(&self, area: Rect, board: Vec2, lift: f32) -> Option<Vec2> {
        let Occlusion { surface, camera, .. } = self.occlusions.inset.as_ref()?;
        let frame = surface.under(board);
        let place = camera.project(frame.position + frame.normal * lift * frame.piece_scale)?;
        Some(camera_view::to_screen(area, place))
    }
}

/// Dots the parts of each path that the surface hides.
pub fn hidden_paths(
    painter: &Painter,
    theme: &UiTheme,
    marks: &[Mark],
    occlusion: &Occlusion,
    place: impl Fn(Vec2, f32) -> Option<Pos2>,
) {
    for mark in marks {
        let (from, shift, tone) = match *mark {
            Mark::Path(from, shift, tone) => (from, shift, tone),
            Mark::Cord(ref ends, tone)
                if ends.len() == 2
                    && !occlusion.surface.style.is_glass
                    && occlusion.surface.embedding().is_none() =>
            {
                (ends[0], ends[1] - ends[0], tone)
            }
            _ => continue,
        };
        let dots = (shift.length() / DOT_SPACING).min(500.0) as u16;
        let places = (0..dots).map(|dot| from + shift * f32::from(dot) / f32::from(dots));
        for at in places.filter(|&at| !occlusion.is_visible(at)).filter_map(|at| place(at, 0.0)) {
            let rim = Stroke::new(0.6, theme.board_colours.ink.faded(0.5).egui());
            painter.circle(at, 1.6, tone.colour(&theme.board_colours).faded(0.8).egui(), rim);
        }
    }
}

/// `place` gives the screen position of a place on the board at some height, if it shows.
pub fn badges(
    painter: &Painter,
    theme: &UiTheme,
    marks: &[Mark],
    place: impl Fn(Vec2, f32) -> Option<Pos2>,
) {
    let board_colours = &theme.board_colours;
    for mark in marks {
        match *mark {
            Mark::Guarded(at) => {
                let Some(centre) = place(spot(at), 0.4) else { continue };
                let rim = Stroke::new(1.5, board_colours.porcelain.egui());
                painter.circle(centre, 11.0, board_colours.ink.egui(), rim);
                Icon::Lock.paint(painter, centre, 12.5, board_colours.porcelain.egui());
            }
            Mark::Liberties(at, count) => {
                let Some(centre) = place(spot(at), 0.4) else { continue };
                painter.circle_filled(centre, 8.0, board_colours.ink.egui());
                let colour = if count == 0 { board_colours.porcelain } else { board_colours.chalk };
                painter.centred(centre, count, style::bold(theme.sizes.caption), colour);
            }
            Mark::Caption(bounds, ref text, tone) => {
                // Whichever edge is the top one on screen.
                let edges =
                    [bounds.min.y, bounds.max.y].map(|y| place(bounds.center().with_y(y), 1.0));
                let Some(centre) = edges.into_iter().flatten().min_by(|a, b| a.y.total_cmp(&b.y))
                else {
                    continue;
                };
                let colour = tone.colour(board_colours).egui();
                let size = if text.len() <= 3 { theme.sizes.score } else { theme.sizes.lead };
                let galley = painter.layout_no_wrap(text.clone(), style::bold(size), colour);
                let size = galley.size() + egui::vec2(40.0, 14.0);
                let pill = keep_inside(painter.clip_rect(), centre - egui::vec2(0.0, 46.0), size);
                let (ink, rim) = (board_colours.ink.egui(), Stroke::new(2.0, colour));
                painter.rect(pill, pill.height() / 2.0, ink, rim, StrokeKind::Inside);
                painter.galley(pill.center() - galley.size() / 2.0, galley, colour);
            }
            _ => {}
        }
    }
}

/// A rectangle as near to `centre` as `room` allows. The room may be smaller than the rectangle, or
/// even empty, when the board has been scrolled out of the window.
fn keep_inside(room: egui::Rect, centre: Pos2, size: egui::Vec2) -> egui::Rect {
    let centres = room.shrink2(size / 2.0);
    egui::Rect::from_center_size(centre.max(centres.min).min(centres.max), size)
}

/// Each label in a pill, with a line to its place.
pub fn labels(
    painter: &Painter,
    theme: &UiTheme,
    marks: &[Mark],
    place: impl Fn(Vec2) -> Option<Pos2>,
) {
    for mark in marks {
        let Mark::Label(at, away, text, tone) = mark else { continue };
        let Some(at) = place(*at) else { continue };
        let (colour, ink) =
            (tone.colour(&theme.board_colours).egui(), theme.board_colours.ink.egui());
        let room = painter.clip_rect().width();
        let font = style::bold(if room < 400.0 { theme.sizes.body } else { theme.sizes.lead });
        let galley = painter.layout(text.clone(), font, colour, (room - 28.0).max(100.0));
        let size = galley.size() + egui::vec2(24.0, 10.0);
        let pill = keep_inside(painter.clip_rect(), at + egui::vec2(away.x, away.y), size);
        let centre = pill.center();
        // A fine dotted line, which nobody takes for a move.
        painter.extend(egui::Shape::dotted_line(&[at, centre], ink, 7.0, 2.2));
        painter.extend(egui::Shape::dotted_line(&[at, centre], colour, 7.0, 1.3));
        painter.rect(pill, size.y / 2.0, ink, Stroke::new(2.0, colour), StrokeKind::Inside);
        painter.galley(centre - galley.size() / 2.0, galley, colour);
    }
}

/// Draws brackets and the square's name round each [`Mark::Culprit`].
pub fn culprits(
    painter: &Painter,
    theme: &UiTheme,
    marks: &[Mark],
    place: impl Fn(Vec2, f32) -> Option<Pos2>,
) {
    let board_colours = &theme.board_colours;
    for mark in marks {
        let &Mark::Culprit(at) = mark else { continue };
        let Some((foot, head)) = place(spot(at), 0.0).zip(place(spot(at), 0.9)) else { continue };
        let frame = egui::Rect::from_two_pos(foot, head).expand(27.0);
        for corner in
            [frame.left_top(), frame.right_top(), frame.left_bottom(), frame.right_bottom()]
        {
            let inward = egui::vec2(
                (frame.center().x - corner.x).signum(),
                (frame.center().y - corner.y).signum(),
            ) * 15.0;
            let bracket = vec![
                corner + egui::vec2(inward.x, 0.0),
                corner,
                corner + egui::vec2(0.0, inward.y),
            ];
            painter.line(bracket.clone(), Stroke::new(6.0, board_colours.ink.egui()));
            painter.line(bracket, Stroke::new(3.0, board_colours.chalk.egui()));
        }
        name_tag(painter, theme, frame.center_bottom() + egui::vec2(0.0, 6.0), at);
    }
}

/// Names the point under the pointer or the cursor, since a glued board has no rim to read it from.
pub fn point_names(
    painter: &Painter,
    theme: &UiTheme,
    marks: &[Mark],
    place: impl Fn(Vec2, f32) -> Option<Pos2>,
) {
    for mark in marks {
        if let Mark::Hover(at) | Mark::Cursor(at) = *mark
            && let Some(centre) = place(spot(at), 0.0)
        {
            name_tag(painter, theme, centre + egui::vec2(-30.0, 22.0), at);
        }
    }
}

fn name_tag(painter: &Painter, theme: &UiTheme, centre: Pos2, point: Point) {
    let tag = egui::Rect::from_center_size(centre, egui::vec2(32.0, 22.0));
    painter.rect_filled(tag, 6.0, theme.board_colours.ink.egui());
    painter.centred(centre, point, style::bold(theme.sizes.caption), theme.board_colours.chalk);
}
