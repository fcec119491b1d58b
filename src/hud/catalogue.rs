//! The games' cards.

use bevy_egui::egui::style::ScrollAnimation;
use bevy_egui::egui::{
    self, Align2, Color32, Id, Rect, Response, ScrollArea, Sense, Ui, accesskit, pos2, vec2,
};
use fangyuan_learn::Learner;
use fangyuan_rules::text;

use crate::board::camera::portrait;
use crate::game::{Card, Catalogue, Journey};
use crate::ui::layout::{column, row, row_from_right};
use crate::ui::{Cut, Fold, Icon, Paint, UiKit, speech, style};

/// The house variants, in place of the nine games.
const VARIANTS: Fold = Fold("house variants");
/// The height of a card's words.
const WORDS_HEIGHT: f32 = 64.0;

/// The number of columns that fit in `width`, and the size of a card.
fn grid(kit: &UiKit, width: f32) -> (usize, egui::Vec2) {
    let columns = if kit.layout.is_column && width < 500.0 { 2 } else { 3 };
    let width = (width - kit.sizes.gap * (columns - 1) as f32) / columns as f32;
    (columns, vec2(width, width * portrait::SIZE.y as f32 / portrait::SIZE.x as f32 + WORDS_HEIGHT))
}

/// The cards that are showing, with their indices.
fn shown<'a>(ui: &Ui, catalogue: &'a Catalogue) -> Vec<(usize, &'a Card)> {
    let cards = catalogue.cards.iter().enumerate();
    cards
        .filter(|(_, card)| card.kind.house_variant().is_some() == VARIANTS.is_open(ui.ctx()))
        .collect()
}

/// The height in which a column's cards need no scrolling.
pub fn height(ui: &Ui, kit: &UiKit, catalogue: &Catalogue, width: f32) -> f32 {
    let (columns, size) = grid(kit, width);
    shown(ui, catalogue).len().div_ceil(columns) as f32 * (size.y + kit.sizes.gap) + kit.sizes.snug
}

/// The button that shows the house variants. Returns what is left of `area`.
pub fn variants_button(ui: &mut Ui, kit: &UiKit, area: Rect) -> Rect {
    let row = &mut row_from_right(ui, area);
    VARIANTS.toggle(row, kit.button(&text!("house-variants")).icon(Icon::More).quiet());
    area.with_max_x(row.cursor().max.x)
}

/// Returns the card that was pressed.
pub fn cards(
    ui: &mut Ui,
    kit: &UiKit,
    (catalogue, journey, learner): (&Catalogue, &Journey, Learner),
    area: Rect,
) -> Option<usize> {
    let (mut pressed, is_new_choice) = (None, note_choice(ui, catalogue.chosen));
    if is_new_choice {
        VARIANTS
            .set_open(ui.ctx(), catalogue.cards[catalogue.chosen].kind.house_variant().is_some());
    }
    let (columns, mut size) = grid(kit, area.width());
    if !kit.layout.is_column {
        size.y = (area.height() / 3.0 - kit.sizes.gap).min(1.2 * size.y);
    }
    // The scroll bar goes in the window's margin, and a focus ring needs room all round.
    let room = area
        .expand(kit.sizes.tight)
        .with_max_x(area.max.x + kit.sizes.margin)
        .with_max_y(area.max.y);
    ScrollArea::vertical().auto_shrink(false).show(&mut column(ui, room), |ui| {
        egui::Frame::new().inner_margin(kit.sizes.tight).show(ui, |ui| {
            ui.set_width(area.width());
            catalogue.errors.iter().for_each(|error| kit.warning(ui, error));
            for cards in shown(ui, catalogue).chunks(columns) {
                ui.horizontal(|ui| {
                    for &(index, card) in cards {
                        let stop = journey.iter().find(|stop| stop.kind == card.kind);
                        let medals = stop.map(|stop| stop.earned(learner)).unwrap_or_default();
                        let is_chosen = index == catalogue.chosen;
                        let response = game_card(ui, kit, (card, medals), size, is_chosen);
                        if is_chosen && is_new_choice {
                            ui.scroll_to_rect_animation(
                                response.rect,
                                None,
                                ScrollAnimation::none(),
                            );
                        }
                        if response.clicked() {
                            pressed = Some(index);
                        }
                    }
                });
            }
        });
    });
    pressed
}

/// Whether a card has just been chosen, or the cards have just come into view.
fn note_choice(ui: &Ui, chosen: usize) -> bool {
    let (id, frame) = (Id::new("chosen card"), ui.ctx().cumulative_frame_nr());
    let last: Option<(usize, u64)> = ui.data(|data| data.get_temp(id));
    ui.data_mut(|data| data.insert_temp(id, (chosen, frame)));
    last.is_none_or(|(known, seen)| known != chosen || seen + 1 < frame)
}

/// The cards, as large as lets all of them show in `area`. Returns the one that was pressed.
pub fn cards_to_fill(ui: &mut Ui, kit: &UiKit, catalogue: &Catalogue, area: Rect) -> Option<usize> {
    let (count, gap) = (catalogue.cards.len(), egui::Vec2::splat(kit.sizes.gap));
    let columns = portrait::columns(count);
    let pitch = (area.size() + gap) / vec2(columns as f32, count.div_ceil(columns) as f32);
    let mut pressed = None;
    for (index, card) in catalogue.cards.iter().enumerate() {
        let (row, place) = (index / columns, index % columns);
        // The cards of a short last row share its width.
        let width = (area.width() + gap.x) / (count - row * columns).min(columns) as f32;
        let corner = area.min + vec2(width * place as f32, pitch.y * row as f32);
        let cell = Rect::from_min_size(corner, vec2(width, pitch.y) - gap);
        let (ui, is_chosen) = (&mut column(ui, cell), index == catalogue.chosen);
        if game_card(ui, kit, (card, [false; 3]), cell.size(), is_chosen).clicked() {
            pressed = Some(index);
        }
    }
    pressed
}

fn game_card(
    ui: &mut Ui,
    kit: &UiKit,
    (card, medals): (&Card, [bool; 3]),
    size: egui::Vec2,
    is_chosen: bool,
) -> Response {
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
    let picture = area
        .with_max_y(area.max.y - WORDS_HEIGHT)
        .translate(vec2(0.0, 2.0))
        .shrink2(vec2(6.0, 4.0));
    let shape = vec2(portrait::SIZE.x as f32, portrait::SIZE.y as f32);
    let picture =
        Rect::from_center_size(picture.center(), shape * (picture.size() / shape).min_elem());
    ui.painter().image(
        card.picture,
        picture,
        Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0)),
        Color32::WHITE,
    );

    let mut words = inner.with_min_y(area.max.y - 57.0);
    let mut title = words.cut_top(22.0, kit.sizes.hairline);
    if let Some(native) = &card.texts.native {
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
        (title, &card.texts.title, style::bold(sizes.name), palette.text),
        (words, &card.texts.tagline, style::sans(sizes.caption), palette.muted),
    ];
    for (room, text, mut font, colour) in lines {
        // A long line shrinks a little before it is cut.
        let natural =
            ui.painter().layout_no_wrap(text.clone(), font.clone(), Color32::PLACEHOLDER).size().x;
        font.size *= ((room.width() - 4.0) / natural).clamp(0.68, 1.0);
        kit.line(&mut row(ui, room), text, font, colour);
    }
    if card.unfinished.is_some() {
        let badge = area.right_top() + vec2(-20.0, 20.0);
        ui.painter().circle_filled(badge, 11.0, palette.text.egui());
        Icon::Play.paint(ui.painter(), badge + vec2(0.5, 0.0), 11.0, palette.ink.egui());
    }
    if medals.contains(&true) {
        let badge = Rect::from_min_size(area.min + vec2(9.0, 9.0), vec2(68.0, 22.0));
        ui.painter().rect_filled(badge, 11.0, palette.panel.egui());
        kit.medals(ui.painter(), badge.center(), &medals);
    }
    let response = kit.respond(ui, response, sizes.corner, &card.texts.title);
    speech::set_state(&response, accesskit::Role::RadioButton, is_chosen);
    speech::describe(&response, &card.texts.tagline);
    response
}
