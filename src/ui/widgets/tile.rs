//! Tiles, which are buttons with a badge and two lines, and the badges and medals on them.

use bevy::color::{Hsla, Srgba};
use bevy_egui::egui::{Painter, Pos2, Rect, Response, Sense, Shape, Stroke, StrokeKind, Ui, vec2};
use fangyuan_session::Player;

use super::UiKit;
use super::icon::Icon;
use crate::ui::layout::Cut;
use crate::ui::paint::paint_glyphs;
use crate::ui::theme::Paint;
use crate::ui::{speech, style};

/// Steps of the golden angle keep neighbours on the ladder far apart in hue.
const HUE_STEP: f32 = 137.5;

/// What stands in the disc at the left of a tile.
#[derive(Clone, Copy)]
pub enum Badge {
    Icon(Icon),
    Done,
    Player(Player),
}

impl UiKit<'_> {
    pub fn tile(
        &self,
        ui: &Ui,
        area: Rect,
        badge: Badge,
        [title, about]: [String; 2],
        is_lit: bool,
    ) -> Response {
        let (palette, sizes, painter) = (self.palette, self.sizes, ui.painter());
        let response = ui.interact(area, ui.id().with(("tile", &title)), Sense::click());
        if is_lit || response.hovered() {
            let rim = if is_lit { Stroke::new(1.5, palette.text.egui()) } else { Stroke::NONE };
            painter.rect(area, sizes.corner, palette.raised.egui(), rim, StrokeKind::Inside);
        }
        let (mut words, radius) =
            (area.shrink(sizes.snug), (area.height() / 2.0 - sizes.snug).min(20.0));
        self.badge(painter, badge, words.cut_left(2.0 * radius, sizes.gap).center(), radius);
        let lines = [
            (&title, style::bold(sizes.name), palette.text),
            (&about, style::sans(sizes.caption), palette.muted),
        ];
        let lines = lines.into_iter().filter(|(text, ..)| !text.is_empty());
        let galleys: Vec<_> = lines
            .map(|(text, font, colour)| {
                painter.layout(text.clone(), font, colour.egui(), words.width())
            })
            .collect();
        let mut top = words.center().y - galleys.iter().map(|it| it.size().y).sum::<f32>() / 2.0;
        for galley in galleys {
            let height = galley.size().y;
            painter.galley([words.min.x, top].into(), galley, palette.text.egui());
            top += height;
        }
        let response = self.respond(ui, response, sizes.corner, &title);
        speech::describe(&response, &about);
        response
    }

    pub fn badge(&self, painter: &Painter, badge: Badge, centre: Pos2, radius: f32) {
        let (icon, colour) = match badge {
            Badge::Icon(icon) => (icon, self.palette.text),
            Badge::Done => (Icon::Tick, self.palette.teal),
            Badge::Player(player) => match player.emblem() {
                Some(emblem) => return self.emblem(painter, player, emblem, centre, radius),
                None => (Icon::People, self.palette.text),
            },
        };
        painter.circle_stroke(centre, radius - 1.0, Stroke::new(1.5, self.palette.glow.egui()));
        icon.paint(painter, centre, 0.85 * radius, colour.egui());
    }

    /// A seal, in a colour of its own for each opponent, and in one green for the levels.
    fn emblem(&self, painter: &Painter, player: Player, emblem: char, centre: Pos2, radius: f32) {
        let hue = match player {
            Player::Opponent(opponent) => (340.0 + HUE_STEP * opponent.rung() as f32) % 360.0,
            _ => 150.0,
        };
        painter.circle_filled(centre, radius, Srgba::from(Hsla::hsl(hue, 0.5, 0.3)).egui());
        let (font, ink) = (style::serif((1.15 * radius).round()), self.board_colours.shell.egui());
        paint_glyphs(painter, emblem.into(), font, ink, centre, false);
    }

    /// A row of diamonds round `centre`, which are gold once they are earned.
    pub fn medals(&self, painter: &Painter, centre: Pos2, earned: &[bool]) {
        const SIZE: f32 = 7.0;
        for (index, &is_earned) in earned.iter().enumerate() {
            let middle =
                centre + vec2((index as f32 - (earned.len() - 1) as f32 / 2.0) * 2.7 * SIZE, 0.0);
            let corners = [(0.0, -SIZE), (SIZE, 0.0), (0.0, SIZE), (-SIZE, 0.0)];
            let corners = corners.map(|corner| middle + corner.into()).to_vec();
            painter.add(match is_earned {
                true => Shape::convex_polygon(corners, self.palette.gold.egui(), Stroke::NONE),
                false => Shape::closed_line(corners, Stroke::new(1.2, self.palette.glow.egui())),
            });
        }
    }
}
