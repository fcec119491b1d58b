//! A crowd's vote, and the code by which phones join, to be read from across a room.

use bevy_egui::egui::{Rect, Ui, vec2};
use fangyuan_rules::{Text, text};

use super::names;
use crate::game::{ActiveGame, CrowdStatus, Invitation};
use crate::ui::exhibitor::paint_qr_code;
use crate::ui::layout::{column, row};
use crate::ui::{Cut, Paint, UiKit, speech, style};

pub const CODE_SIZE: f32 = 220.0;
const BAR_HEIGHT: f32 = 48.0;

/// The sides, the countdown and the leading actions.
pub fn show(ui: &mut Ui, kit: &UiKit, active: &ActiveGame, crowd: &CrowdStatus, mut area: Rect) {
    let (palette, sizes, game) = (kit.palette, kit.sizes, active.game());
    let sides = names::sides(kit, active.players(), active.details());
    let title = kit.say(&text!("crowd-against", first = sides.first, second = sides.second));
    kit.text(
        &mut column(ui, area.cut_top(2.8 * sizes.score, sizes.snug)),
        title,
        style::serif(sizes.score),
        palette.text,
    );
    let (mut clock, large) =
        (area.cut_top(2.0 * sizes.poster, sizes.snug), style::sans(sizes.title));
    let colour = game.colours()[game.side()];
    let words = match (crowd.voters, crowd.seconds) {
        _ if active.outcome().is_some() => return,
        (Some(voters), Some(seconds)) => {
            kit.banner(
                ui,
                clock.cut_left(2.4 * sizes.poster, sizes.gap),
                seconds.to_string(),
                style::bold(1.8 * sizes.poster),
                palette.gold,
            );
            let votes: usize = crowd.counts.iter().map(|it| it.1).sum();
            [
                text!("crowd-seconds", seconds = seconds),
                text!("crowd-voted", votes = votes, voters = voters),
            ]
            .map(|it| kit.say(&it))
            .join("\n")
        }
        (Some(_), None) => kit.say(&text!("crowd-waiting", colour = colour)),
        (None, _) => kit.say(&game.task().heading().with("colour", colour)),
    };
    kit.text(
        &mut column(ui, clock.shrink2(vec2(0.0, sizes.margin))),
        words,
        large.clone(),
        palette.muted,
    );
    if matches!(crowd.counts[..], [(_, first), (_, second), ..] if first == second) {
        kit.text(
            &mut column(ui, area.cut_bottom(2.8 * sizes.heading, 0.0)),
            kit.say(&text!("crowd-tie")),
            style::sans(sizes.heading),
            palette.muted,
        );
    }
    for (notation, votes) in crowd.counts.iter().take((area.height() / BAR_HEIGHT) as usize) {
        let mut line = area.cut_top(BAR_HEIGHT, 0.0);
        kit.line(
            &mut row(ui, line.cut_left(140.0, 0.0)),
            notation,
            style::bold(sizes.title),
            palette.text,
        );
        let share = *votes as f32 / crowd.counts[0].1 as f32;
        let bar = line.cut_left(share * (line.width() - 70.0), sizes.gap).shrink2(vec2(0.0, 11.0));
        ui.painter().rect_filled(bar, 5.0, palette.teal.egui());
        kit.line(&mut row(ui, line), votes.to_string(), large.clone(), palette.text);
    }
}

/// The QR code at the left of `area`, and beside it what it is for and the address to type.
pub fn invitation(ui: &mut Ui, kit: &UiKit, invitation: &Invitation, words: &Text, mut area: Rect) {
    let address = area.cut_bottom(1.5 * kit.sizes.title, kit.sizes.hairline);
    let square = area.cut_left(area.height(), kit.sizes.padding);
    code(ui, kit, invitation, square);
    kit.banner(
        ui,
        address,
        invitation.address.clone(),
        style::bold(kit.sizes.title),
        kit.palette.teal,
    );
    let ui = &mut column(ui, area.with_min_y(area.center().y - 1.6 * kit.sizes.title));
    ui.spacing_mut().item_spacing.y = kit.sizes.hairline;
    kit.text(ui, kit.say(words), style::sans(kit.sizes.title), kit.palette.text);
    kit.text(
        ui,
        kit.say(&text!("crowd-no-app")),
        style::sans(kit.sizes.heading),
        kit.palette.muted,
    );
}

pub fn code(ui: &Ui, kit: &UiKit, invitation: &Invitation, square: Rect) {
    paint_qr_code(ui, &invitation.code, square);
    speech::picture(ui, square, &kit.say(&text!("phones-code", address = &*invitation.address)));
}
