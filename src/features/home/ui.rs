//! The home screen: the chosen game on the stage, and a card for each game.

use bevy::prelude::{Res, ResMut, Result};
use bevy_egui::egui::{self, Align2, Color32, Rect, ScrollArea, Sense, Ui, pos2, vec2};
use fangyuan_rules::{Game, GameKind, Setup, message};
use fangyuan_session::Level;
use fangyuan_store::Progress;

use crate::base::{Screen, Stored};
use crate::board::ui::table;
use crate::board::{Boards, portrait};
use crate::features::editor::Editor;
use crate::features::setup::ui::Draft;
use crate::game::{Card, Catalogue, Mode};
use crate::input::{Dialog, Filing, Intent};
use crate::ui::canvas::{column, row, row_from_right};
use crate::ui::{Canvas, Cut, Icon, Lettering, Outbox, Paint, UiKit, style};

const COLUMNS: usize = 3;

pub fn show(
    mut canvas: Canvas,
    mut boards: Boards,
    mut catalogue: ResMut<Catalogue>,
    mut draft: ResMut<Draft>,
    progress: Res<Stored<Progress>>,
) -> Result {
    let ui = &mut canvas.root()?;
    let Canvas { kit, out, .. } = &mut canvas;
    let mut hero = ui.max_rect().shrink2(vec2(40.0, 0.0));
    let mut shelf = hero.cut_right((hero.width() * 0.5).min(820.0), 40.0);
    let (bar, mut hero) = (hero.cut_top(88.0, 0.0), hero.with_max_y(hero.max.y - 24.0));
    let extras = hero.cut_bottom(36.0, 8.0);
    let actions = hero.cut_bottom(kit.sizes.button, kit.sizes.gap);
    let words = hero.cut_bottom(116.0, 0.0);
    boards.solid(ui, kit, hero);

    brand(&mut row(ui, bar), kit);
    let card = &catalogue.cards[catalogue.chosen];
    let mut text = column(ui, words.with_max_x(words.max.x.min(words.min.x + 640.0)));
    text.spacing_mut().item_spacing.y = 2.0;
    kit.line(&mut text, &card.words.title, style::serif(kit.sizes.display), kit.palette.text);
    let beaten = progress.beaten(card.kind.id()).map(|level| {
        kit.say(&message!("level-beaten", level = level.number(), name = level.name()))
    });
    kit.paragraph(&mut text, format!("{} {}", card.words.about, beaten.unwrap_or_default()));
    hero_buttons(&mut row(ui, actions), kit, card, &mut draft, out);
    extra_buttons(&mut row(ui, extras.translate(vec2(-10.0, 0.0))), kit, &card.kind, out);

    let heading = shelf.cut_top(88.0, 0.0);
    if heading.width() > 660.0 {
        kit.rubric(&mut row(ui, heading), &message!("home-heading"));
    }
    let mut links = row_from_right(ui, heading);
    links.spacing_mut().item_spacing.x = 4.0;
    table::general_buttons(&mut links, kit, out);
    if kit.button(&message!("credits")).only(Icon::Star).quiet().pressed(&mut links) {
        out.send(Intent::Open(Dialog::Credits));
    }
    for (name, icon, screen) in [
        (message!("library"), Icon::Folder, Screen::Library),
        (message!("explorer"), Icon::Ring, Screen::Explore),
    ] {
        if kit.button(&name).icon(icon).quiet().pressed(&mut links) {
            out.go_to(screen);
        }
    }
    if let Some(index) = cards(ui, kit, (&catalogue, &progress), shelf) {
        // A second press on a card starts its game.
        if index == catalogue.chosen {
            draft.open(&catalogue.cards[index].kind);
        } else {
            catalogue.chosen = index;
        }
        out.redraw();
    }
    Ok(())
}

pub fn brand(ui: &mut Ui, kit: &UiKit) {
    let (_, emblem) = ui.allocate_space(vec2(36.0, 36.0));
    Icon::Emblem.paint(ui.painter(), emblem.center(), 36.0, kit.palette.text.egui());
    kit.line(ui, kit.say(&message!("app-name")), style::serif(kit.sizes.title), kit.palette.text);
    kit.line(
        ui,
        kit.say(&message!("app-native")),
        style::serif(kit.sizes.heading),
        kit.palette.muted,
    );
}

fn hero_buttons(ui: &mut Ui, kit: &UiKit, card: &Card, draft: &mut Draft, out: &mut Outbox) {
    if let Some((path, session)) = &card.unfinished {
        let text = message!(
            "continue",
            played =
                session.played().iter().filter_map(|turn| turn.step.action()?.target()).count()
        );
        if kit.button(&text).icon(Icon::Play).primary(true).pressed_or_entered(ui) {
            out.send(Intent::File(Filing::Open(path.clone(), Mode::Play)));
        }
    }
    if kit
        .button(&message!("new-game"))
        .icon(Icon::Plus)
        .primary(card.unfinished.is_none())
        .pressed_or_entered(ui)
    {
        draft.open(&card.kind);
        out.redraw();
    }
    let learn =
        kit.button(&message!("learn")).icon_and_text_if(Icon::Bulb, ui.available_width() > 120.0);
    if card.kind.house_variant().is_none() && learn.pressed(ui) {
        out.send(Intent::Open(Dialog::Learn));
    }
}

fn extra_buttons(ui: &mut Ui, kit: &UiKit, kind: &GameKind, out: &mut Outbox) {
    ui.spacing_mut().item_spacing.x = 2.0;
    if kit.button(&message!("rules")).icon(Icon::Book).quiet().pressed(ui) {
        out.send(Intent::Open(Dialog::Rules));
    }
    if *kind == GameKind::Torus
        && kit.button(&message!("explore")).icon(Icon::Ring).quiet().pressed(ui)
    {
        out.go_to(Screen::Explore);
    }
    let setup = Setup::new(kind.clone());
    if kit.button(&message!("edit-position")).icon(Icon::Pencil).quiet().pressed(ui)
        && let Ok(game) = Game::new(&setup)
    {
        out.commands.queue(Editor::new(&setup, &game));
    }
    if *kind == GameKind::BattleGroup
        && kit.button(&message!("club")).icon(Icon::People).quiet().pressed(ui)
    {
        out.go_to(Screen::Club);
    }
}

/// Returns the card that was pressed.
pub fn cards(
    ui: &mut Ui,
    kit: &UiKit,
    (catalogue, progress): (&Catalogue, &Progress),
    area: Rect,
) -> Option<usize> {
    let gap = kit.sizes.gap;
    let width = (area.width() - gap * (COLUMNS - 1) as f32) / COLUMNS as f32;
    let size = vec2(width, width * portrait::SIZE.y as f32 / portrait::SIZE.x as f32 + 64.0);
    let mut pressed = None;
    // The scroll bar goes in the window's margin, and a focus ring needs room all round.
    let mut ui = column(ui, area.expand(4.0).with_max_x(area.max.x + 24.0).with_max_y(area.max.y));
    ScrollArea::vertical().auto_shrink(false).show(&mut ui, |ui| {
        egui::Frame::new().inner_margin(4.0).show(ui, |ui| {
            ui.set_width(area.width());
            catalogue.faults.iter().for_each(|fault| kit.warning(ui, fault));
            for (row, cards) in catalogue.cards.chunks(COLUMNS).enumerate() {
                ui.horizontal(|ui| {
                    for (index, card) in (row * COLUMNS..).zip(cards) {
                        if game_card(
                            ui,
                            kit,
                            (card, progress.beaten(card.kind.id())),
                            size,
                            index == catalogue.chosen,
                        ) {
                            pressed = Some(index);
                        }
                    }
                });
            }
            ui.add_space(kit.sizes.margin);
        });
    });
    pressed
}

fn game_card(
    ui: &mut Ui,
    kit: &UiKit,
    (card, beaten): (&Card, Option<Level>),
    size: egui::Vec2,
    is_chosen: bool,
) -> bool {
    let (area, response) = ui.allocate_exact_size(size, Sense::click());
    let (palette, sizes) = (kit.palette, kit.sizes);
    let inner = kit.card(ui, area, is_chosen);
    if response.hovered() && !is_chosen {
        ui.painter().rect_stroke(
            area,
            sizes.corner,
            (1.0, palette.muted.egui()),
            egui::StrokeKind::Inside,
        );
    }
    let picture =
        area.with_max_y(area.max.y - 64.0).translate(vec2(0.0, 2.0)).shrink2(vec2(6.0, 4.0));
    ui.painter().image(
        card.picture,
        picture,
        Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0)),
        Color32::WHITE,
    );

    let mut words = inner.with_min_y(area.max.y - 57.0);
    let mut title = words.cut_top(22.0, 2.0);
    if let Some(native) = &card.words.native {
        let shown = ui.painter().text(
            title.right_center(),
            Align2::RIGHT_CENTER,
            native,
            style::serif(sizes.body),
            palette.muted.egui(),
        );
        title.max.x = shown.min.x;
    }
    let lines = [
        (title, &card.words.title, style::bold(sizes.name), palette.text),
        (words, &card.words.tagline, style::sans(sizes.caption), palette.muted),
    ];
    for (room, text, mut font, colour) in lines {
        // A long line shrinks a little before it is cut.
        let natural =
            ui.painter().layout_no_wrap(text.clone(), font.clone(), Color32::PLACEHOLDER).size().x;
        font.size *= ((room.width() - 4.0) / natural).clamp(0.78, 1.0);
        kit.line(&mut row(ui, room), text, font, colour);
    }
    if card.unfinished.is_some() {
        let badge = area.right_top() + vec2(-20.0, 20.0);
        ui.painter().circle_filled(badge, 11.0, palette.text.egui());
        Icon::Play.paint(ui.painter(), badge + vec2(0.5, 0.0), 11.0, palette.ink.egui());
    }
    if let Some(level) = beaten {
        let badge = Rect::from_min_size(area.min + vec2(9.0, 9.0), vec2(44.0, 22.0));
        ui.painter().rect_filled(badge, 11.0, palette.text.egui());
        Icon::Star.paint(
            ui.painter(),
            badge.left_center() + vec2(13.0, 0.0),
            13.0,
            palette.ink.egui(),
        );
        ui.painter().centred(
            badge.right_center() - vec2(14.0, 0.0),
            level.number(),
            style::bold(sizes.caption),
            palette.ink,
        );
    }
    kit.respond(ui, response, sizes.corner, &card.words.title).clicked()
}
