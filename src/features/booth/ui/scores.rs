//! A streak's length, the day's best, and the letters from which initials are chosen.

use bevy::prelude::{If, Res, Result};
use bevy_egui::egui::{Rect, Ui, vec2};
use fangyuan_rules::message;
use fangyuan_store::BestScores;

use crate::features::booth::streak::Streak;
use crate::ui::layout::{row, row_from_right};
use crate::ui::{Canvas, Cut, Icon, UiKit, page, style};

const INITIALS: usize = 3;
const LETTERS: [&str; 4] = ["ABCDEFG", "HIJKLMN", "OPQRSTU", "VWXYZ"];

/// In the corner of a puzzle's screen.
pub fn running_streak(mut canvas: Canvas, streak: If<Res<Streak>>) -> Result {
    let (ui, kit) = (&mut canvas.root()?, &canvas.kit);
    let [_, mut main] = page::frame(ui, kit);
    let mut inner =
        kit.card(ui, main.cut_bottom(124.0, 0.0).cut_left(150.0, 0.0), false).expand(6.0);
    let [name, foot] = [inner.cut_top(22.0, 0.0), inner.cut_bottom(20.0, 0.0)];
    kit.banner(
        ui,
        name,
        kit.say(&message!("streak-running")),
        style::bold(kit.sizes.name),
        kit.palette.text,
    );
    kit.banner(ui, inner, streak.solved.to_string(), style::bold(52.0), kit.palette.gold);
    kit.banner(
        ui,
        foot,
        kit.say(&message!("streak-rule")),
        style::sans(kit.sizes.caption),
        kit.palette.muted,
    );
    Ok(())
}

/// Today's best in one game, if there are any.
pub fn list(ui: &mut Ui, kit: &UiKit, scores: &BestScores, game: &str) {
    if scores.today(game).next().is_none() {
        return;
    }
    kit.frame(kit.palette.line).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        kit.rubric(ui, &message!("streak-best"));
        for (place, best) in (1_u8..).zip(scores.today(game)) {
            let ((_, line), font) =
                (ui.allocate_space(vec2(ui.available_width(), 30.0)), style::bold(22.0));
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
    let question = kit.say(&message!("streak-initials"));
    kit.banner(
        ui,
        area.cut_top(30.0, 0.0),
        question,
        style::bold(kit.sizes.name + 2.0),
        kit.palette.text,
    );
    let slots: Vec<_> =
        initials.chars().chain(['_'; INITIALS]).take(INITIALS).map(String::from).collect();
    kit.banner(
        ui,
        area.cut_top(72.0, 4.0),
        slots.join(" "),
        style::bold(kit.sizes.display),
        kit.palette.gold,
    );
    let width = (area.width() + gap) / LETTERS[0].len() as f32 - gap;
    for letters in LETTERS {
        let ui = &mut row(ui, area.cut_top(kit.sizes.button, gap));
        ui.spacing_mut().item_spacing.x = gap;
        for letter in letters.chars() {
            if kit.button_saying(letter.into()).width(width).pressed(ui)
                && initials.len() < INITIALS
            {
                initials.push(letter);
            }
        }
        let is_short = letters.len() < LETTERS[0].len();
        if is_short && kit.button(&message!("staff-erase")).width(2.0 * width + gap).pressed(ui) {
            initials.pop();
        }
    }
    let (half, ui) = ((area.width() - kit.sizes.gap) / 2.0, &mut row(ui, area));
    let declines = kit.button(&message!("streak-decline")).width(half).pressed(ui);
    let enter = kit.button(&message!("streak-enter")).icon(Icon::Tick).width(half).primary(true);
    let enters = enter.enabled(!initials.is_empty()).pressed(ui);
    (enters || declines).then_some(enters)
}
