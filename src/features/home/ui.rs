//! The home screen: the chosen game on the stage, and a card for each game.

use bevy::prelude::{Res, ResMut, Result};
use bevy_egui::egui::{Align, Rect, Ui, UiBuilder, vec2};
use fangyuan_rules::text;

use fangyuan_table::Mode;

use crate::board::Boards;
use crate::game::{Card, Catalogue, Journey, OpenSetup, Records, lifecycle};
use crate::hud::{catalogue, moves};
use crate::ui::layout::{column, row, row_from_right};
use crate::ui::{
    Button, Canvas, Cut, Icon, Scroll, Slot, UiActions, UiKit, menu, page, scroll, style,
};

const BANNER_HEIGHT: f32 = 56.0;

pub fn show(
    mut canvas: Canvas,
    mut boards: Boards,
    mut catalogue: ResMut<Catalogue>,
    (records, journey): (Records, Res<Journey>),
) -> Result {
    let ui = &mut canvas.root()?;
    let Canvas { kit, out, .. } = &mut canvas;
    let areas = match kit.layout.is_column {
        true => stacked(ui, kit, &catalogue),
        false => side_by_side(ui, kit),
    };
    let Areas { bar, hero, words, actions, extras, heading, cards, banners, foot } = areas;
    boards.solid(ui, kit, hero);

    page::brand(&mut row(ui, bar), kit);
    let card = &catalogue.cards[catalogue.chosen];
    let mut text = column(ui, words.with_max_x(words.max.x.min(words.min.x + 640.0)));
    text.spacing_mut().item_spacing.y = kit.sizes.hairline;
    let size = kit.layout.pick(kit.sizes.display, kit.sizes.title);
    kit.line(&mut text, &card.texts.title, style::serif(size), kit.palette.text);
    let learner = records.learner();
    let beaten = learner
        .progress
        .beaten(card.kind.id())
        .map(|level| kit.say(&text!("level-beaten", level = level.number(), name = level.name())));
    kit.paragraph(&mut text, format!("{} {}", card.texts.about, beaten.unwrap_or_default()));
    hero_buttons(&mut rows(ui, kit, actions), kit, card, out);
    extra_buttons(&mut rows(ui, kit, extras.translate(vec2(-10.0, 0.0))), kit, out);

    if heading.width() > 660.0 {
        kit.section_heading(&mut row(ui, heading), &text!("home-heading"));
    }
    let mut links = row_from_right(ui, heading);
    links.spacing_mut().item_spacing.x = kit.sizes.tight;
    menu::button(&mut links, kit, out);
    for entry in kit.entries(Slot::HomeBar) {
        entry.show(&mut links, kit, out, Button::brief);
    }
    let beside = catalogue::variants_button(ui, kit, foot);
    self::banners(ui, kit, banners.unwrap_or(beside), out);
    for entry in kit.entries(Slot::Welcome) {
        let area =
            if kit.layout.is_column { hero.with_min_y(hero.max.y - kit.sizes.button) } else { bar };
        entry.show(&mut row_from_right(ui, area), kit, out, |button, icon| {
            button.icon(icon).primary(true).pill()
        });
    }
    if let Some(index) = catalogue::cards(ui, kit, (&catalogue, &journey, learner), cards) {
        // A second press on a card starts its game.
        if index == catalogue.chosen {
            out.trigger(OpenSetup::of(&catalogue.cards[index].kind));
        } else {
            catalogue.choose(index);
            scroll::to_top(ui.ctx());
        }
        out.redraw();
    }
    Ok(())
}

struct Areas {
    bar: Rect,
    hero: Rect,
    words: Rect,
    actions: Rect,
    extras: Rect,
    /// The row above the cards, with links to other screens.
    heading: Rect,
    cards: Rect,
    /// The row below the cards. The banners share it, unless they have a place of their own.
    foot: Rect,
    banners: Option<Rect>,
}

fn side_by_side(ui: &Ui, kit: &UiKit) -> Areas {
    let mut hero = ui.max_rect().shrink2(vec2(40.0, 0.0));
    let mut cards = hero.cut_right((hero.width() * 0.5).min(820.0), 40.0);
    let (bar, mut hero) = (hero.cut_top(88.0, 0.0), hero.with_max_y(hero.max.y - 24.0));
    let extras = hero.cut_bottom(36.0, kit.sizes.snug);
    let actions = hero.cut_bottom(kit.sizes.button, kit.sizes.gap);
    let (words, heading) = (hero.cut_bottom(116.0, 0.0), cards.cut_top(88.0, 0.0));
    cards.max.y -= kit.sizes.margin;
    let foot = cards.cut_bottom(BANNER_HEIGHT, 0.0);
    Areas { bar, hero, words, actions, extras, heading, cards, foot, banners: None }
}

fn stacked(ui: &Ui, kit: &UiKit, catalogue: &Catalogue) -> Areas {
    let mut column = Scroll::begin(ui);
    let button_rows = 1 + u8::from(catalogue.cards[catalogue.chosen].unfinished.is_some());
    let bar = column.panel(ui, kit.layout.bar_height);
    let (hero, words) = (column.panel(ui, 0.62 * column.width()), column.panel(ui, 124.0));
    let actions = column.panel(ui, f32::from(button_rows) * (kit.sizes.button + 8.0));
    let extras = column.panel(ui, 2.0 * kit.layout.target);
    let banners = Some(column.panel(ui, 2.0 * BANNER_HEIGHT + kit.sizes.snug));
    let cards = column.panel(ui, catalogue::height(ui, kit, catalogue, column.width()));
    let foot = column.panel(ui, kit.layout.target);
    column.end(ui, kit);
    Areas { bar, hero, words, actions, extras, heading: bar, cards, foot, banners }
}

/// The banners, side by side or in a column.
fn banners(ui: &mut Ui, kit: &UiKit, mut area: Rect, out: &mut UiActions) {
    let (entries, gap) = (kit.entries(Slot::HomeBanners), kit.sizes.snug);
    let width = (area.width() + gap) / entries.len() as f32 - gap;
    for entry in entries {
        let own = kit.layout.own_line(&mut area, BANNER_HEIGHT, gap);
        entry.show_tile(ui, kit, out, own.unwrap_or_else(|| area.cut_left(width, gap)));
    }
}

/// A row that wraps on a narrow screen.
fn rows(ui: &mut Ui, kit: &UiKit, area: Rect) -> Ui {
    let layout = kit.layout.row(Align::Min);
    let mut rows = ui.new_child(UiBuilder::new().max_rect(area).layout(layout));
    rows.spacing_mut().item_spacing.y = 0.0;
    rows
}

/// The main buttons. Continue has the longest label, so it is the widest.
fn hero_buttons(ui: &mut Ui, kit: &UiKit, card: &Card, out: &mut UiActions) {
    const GAP: f32 = 8.0;
    ui.spacing_mut().item_spacing = vec2(GAP, GAP);
    let whole = ui.available_width();
    if let Some((path, session)) = &card.unfinished {
        let button = kit.button(&text!("continue", played = moves::count(session)));
        if button
            .icon(Icon::Play)
            .width(kit.layout.pick(206.0, whole))
            .primary(true)
            .pressed_or_entered(ui)
        {
            out.run(lifecycle::open_saved(path.clone(), Mode::Play));
        }
    }
    let third = |row: f32| (row - 2.0 * GAP) / 3.0;
    let width = kit.layout.pick(third(ui.available_width()).min(150.0), third(whole).floor());
    let has_icons = width > 112.0;
    let new_game = kit.button(&text!("new-game")).width(width).primary(card.unfinished.is_none());
    if (if has_icons { new_game.icon(Icon::Plus) } else { new_game }).pressed_or_entered(ui) {
        out.trigger(OpenSetup::of(&card.kind));
    }
    for entry in kit.entries(Slot::GameActions) {
        entry.show(ui, kit, out, |button, icon| {
            if has_icons { button.icon(icon) } else { button }.width(width)
        });
    }
}

fn extra_buttons(ui: &mut Ui, kit: &UiKit, out: &mut UiActions) {
    ui.spacing_mut().item_spacing.x = 0.0;
    for entry in kit.entries(Slot::GameLinks) {
        entry.show(ui, kit, out, |button, icon| button.icon(icon).quiet());
    }
}
