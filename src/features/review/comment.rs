//! The comment on a position. A long one is shown and edited a page at a time, so that it costs
//! no more than a short one.

use std::ops::Range;

use bevy_egui::egui::{Id, Rect, ScrollArea, TextEdit, Ui};
use fangyuan_rules::text;
use fangyuan_session::EntryId;
use fangyuan_table::Order;

use crate::game::ActiveGame;
use crate::ui::layout::{column, row};
use crate::ui::widgets::panels::excerpt;
use crate::ui::{Cut, Icon, UiActions, UiKit};

/// The length of a page, in bytes.
const PAGE: usize = 4_000;
/// The most characters that a page can grow to while it is edited.
const FULLEST_PAGE: usize = 50_000;

pub fn show(ui: &mut Ui, kit: &UiKit, mut area: Rect, active: &ActiveGame, out: &mut UiActions) {
    let (note, id) = (active.record().note(active.here()), Id::new("comment page"));
    let whole = &note.comment;
    // The page grows as it is edited, so it is stored as the byte counts before and after it.
    let remembered = ui.data(|data| data.get_temp::<(EntryId, usize, usize)>(id));
    let page = remembered
        .filter(|page| page.0 == active.here())
        .map(|(_, before, after)| before..whole.len().saturating_sub(after));
    let is_sound = |page: &Range<usize>| {
        whole.get(page.clone()).is_some_and(|text| text.len() <= 4 * FULLEST_PAGE)
    };
    let mut page = page.filter(is_sound).unwrap_or_else(|| page_from(whole, 0));

    if page.len() < whole.len() {
        let mut buttons =
            row(ui, area.cut_right(76.0, kit.sizes.tight).with_max_y(area.min.y + 44.0));
        buttons.spacing_mut().item_spacing.x = kit.sizes.tight;
        if kit
            .button(&text!("comment-earlier"))
            .only(Icon::Left)
            .enabled(page.start > 0)
            .pressed(&mut buttons)
        {
            page = whole.floor_char_boundary(page.start.saturating_sub(PAGE))..page.start;
        }
        if kit
            .button(&text!("comment-later"))
            .only(Icon::Right)
            .enabled(page.end < whole.len())
            .pressed(&mut buttons)
        {
            page = page_from(whole, page.end);
        }
    }
    // A variation's preface and afterword are the placeholder while the comment is empty.
    let around = [&note.preface, &note.afterword].map(|words| excerpt(words, PAGE)).join(" ");
    let name = match around.trim() {
        "" => text!("comment"),
        around => text!("verbatim", text = around),
    };
    let mut text = whole[page.clone()].to_owned();
    ScrollArea::vertical().id_salt(("comment", page.start)).min_scrolled_height(0.0).show(
        &mut column(ui, area),
        |ui| {
            let field = TextEdit::multiline(&mut text).desired_rows(2).char_limit(FULLEST_PAGE);
            let field = kit.written(ui, field, &name, area.width());
            ui.data_mut(|data| {
                data.insert_temp(id, (active.here(), page.start, whole.len() - page.end))
            });
            if field.changed() {
                let edited = [&whole[..page.start], &text, &whole[page.end..]].concat();
                out.run(active.command(Order::Comment(edited)));
            }
        },
    );
}

fn page_from(text: &str, start: usize) -> Range<usize> {
    start..text.floor_char_boundary(start + PAGE)
}
