//! What the second window says: the names, the score and the clocks.

use bevy::prelude::{Res, Single, State, With, Without};
use bevy_egui::egui::{self, Align2, LayerId, vec2};
use bevy_egui::{EguiContext, PrimaryEguiContext};
use fangyuan_rules::{Side, message};

use super::Spectator;
use crate::base::Screen;
use crate::game::ActiveGame;
use crate::game::ui::seats::{player_name, reading};
use crate::game::ui::status::verdict;
use crate::ui::paint::paint_stone;
use crate::ui::{Paint, UiKit, style};

pub fn show(
    mut context: Single<&mut EguiContext, (With<Spectator>, Without<PrimaryEguiContext>)>,
    (kit, screen, active): (UiKit, Res<State<Screen>>, Option<Res<ActiveGame>>),
) {
    let context = context.get_mut();
    let (window, painter) = (context.viewport_rect(), context.layer_painter(LayerId::background()));
    context.set_zoom_factor(
        (context.zoom_factor() * window.height() / style::DESIGN_SIZE.y * 20.0).round().max(4.0)
            / 20.0,
    );
    let (area, palette) = (window.shrink(36.0), kit.palette);
    let Some(active) = active.filter(|_| *screen == Screen::Play) else {
        painter.text(
            area.left_top(),
            Align2::LEFT_TOP,
            kit.say(&message!("app-name")),
            style::serif(kit.sizes.display),
            palette.text.egui(),
        );
        return;
    };
    let (game, title) = (active.game(), kit.locale.game_as_set_up(active.setup()).title);
    painter.text(
        area.left_bottom(),
        Align2::LEFT_BOTTOM,
        title,
        style::serif(kit.sizes.title),
        palette.muted.egui(),
    );
    let news = active.outcome().map_or_else(
        || game.task().heading().with("colour", game.colours()[game.side()]),
        |outcome| verdict(outcome, game.colours()),
    );
    painter.text(
        area.right_bottom(),
        Align2::RIGHT_BOTTOM,
        kit.say(&news),
        style::serif(kit.sizes.title),
        palette.text.egui(),
    );
    for (side, align, inwards) in
        [(Side::First, Align2::LEFT_TOP, 1.0), (Side::Second, Align2::RIGHT_TOP, -1.0)]
    {
        let mut at = align.pos_in_rect(&area);
        paint_stone(&painter, &kit, game.colours()[side], at + vec2(26.0 * inwards, 26.0), 26.0);
        at.y += 64.0;
        let stones = || game.stock(side).map(|stock| u32::from(stock.in_hand + stock.on_board));
        let lines = [
            (
                Some(player_name(&kit, &active.details().names[side], active.players()[side])),
                34.0,
                palette.text,
            ),
            (
                game.score()
                    .map(|score| score.points[side])
                    .or_else(stones)
                    .map(|count| count.to_string()),
                96.0,
                palette.gold,
            ),
            (
                active.time_left(side).map(reading),
                60.0,
                if active.ticking_side() == Some(side) { palette.text } else { palette.muted },
            ),
        ];
        for (text, size, colour) in
            lines.into_iter().filter_map(|(text, size, colour)| Some((text?, size, colour)))
        {
            let galley = painter.layout(text, style::bold(size), colour.egui(), 300.0);
            let place = align.anchor_size(at, galley.size());
            painter.galley(place.min, galley, egui::Color32::PLACEHOLDER);
            at.y = place.max.y + 8.0;
        }
    }
}
