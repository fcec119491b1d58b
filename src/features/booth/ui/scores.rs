//! The day's best streaks, and the letters from which initials are chosen.

use bevy_egui::egui::{Rect, Ui, vec2};
use fangyuan_rules::text;
use fangyuan_store::BestScores;

use crate::ui::layout::{row, row_from_right};
use crate::ui::{Cut, Icon, UiKit, style};

const INITIALS: usize = 3;
const LETTERS: [&str; 4] = ["ABCDEFG", "HIJKLMN", "OPQRSTU", "VWXYZ"];

/// Today's best in one game, if there are any.
pub fn list(ui: &mut Ui, kit: &UiKit, scores: &BestScores, game: &str) {
    if scores.today(game).next().is_none() {
        return;
    }
    kit.frame(kit.palette.line).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = kit.sizes.hairline;
        kit.section_heading(ui, &text!("streak-best"));
        for (place, best) in (1_u8..).zip(scores.today(game)) {
            let ((_, line), font) = (
                ui.allocate_space(vec2(ui.available_width(), 30.0)),
                style::bold(kit.sizes.heading),
            );
            kit.line(
                &mut row(ui, line),
                format!("{place}. {}", best.initials),
                font.clone(),
                kit.palette.text,
            );
            kit.line(
                &mut row_from_right(ui, line),
                best.solved.to_string(),
                font,
                kit.palette.gold,
            );
        }
    });
}

/// Asks for initials. Returns whether they are to be entered, once the visitor has decided.
pub fn ask_for_initials(
    ui: &mut Ui,
    kit: &UiKit,
    card: Rect,
    initials: &mut String,
) -> Option<bool> {
    let (mut area, gap) = (kit.card(ui, card, true), 4.0);
    let question = kit.say(&text!("streak-initials"));
    kit.banner(
        ui,
        area.cut_top(30.0, 0.0),
        question,
        style::bold(kit.sizes.lead),
        kit.palette.text,
    );
    let slots: Vec<_> =
        initials.chars().chain(['_'; INITIALS]).take(INITIALS).map(String::from).collect();
    kit.banner(
        ui,
        area.cut_top(72.0, kit.sizes.tight),
        slots.join(" "),
        style::bold(kit.sizes.display),
        kit.palette.gold,
    );
    let width = (area.width() + gap) / LETTERS[0].len() as f32 - gap;
    for letters in LETTERS {
        let ui = &mut row(ui, area.cut_top(kit.sizes.button, gap));
        ui.spacing_mut().item_spacing.x = gap;
        for letter in letters.chars() {
            if kit.labelled_button(letter.into()).width(width).pressed(ui)
                && initials.len() < INITIALS
            {
                initials.push(letter);
            }
        }
        let is_short = letters.len() < LETTERS[0].len();
        if is_short && kit.button(&text!("staff-erase")).width(2.0 * width + gap).pressed(ui) {
            initials.pop();
        }
    }
    let (half, ui) = ((area.width() - kit.sizes.gap) / 2.0, &mut row(ui, area));
    let declines = kit.button(&text!("streak-decline")).width(half).pressed(ui);
    let enter = kit.button(&text!("streak-enter")).icon(Icon::Tick).width(half).primary(true);
    let enters = enter.enabled(!initials.is_empty()).pressed(ui);
    (enters || declines).then_some(enters)
}
