//! The screen after a game, a lesson or a puzzle.

use bevy::prelude::{Res, ResMut, Result};
use bevy_egui::egui::Ui;
use fangyuan_rules::{GameKind, Text, text};
use fangyuan_store::{Activity, BestScores};

use super::{offer, scores};
use crate::base::{Screen, Stored};
use crate::board::Boards;
use crate::features::booth::config::BoothConfig;
use crate::features::booth::farewell::Farewell;
use crate::features::booth::visit;
use crate::game::Streak;
use crate::game::{ActiveGame, ProjectorFeed};
use crate::ui::layout::{column, row_from_right};
use crate::ui::{Canvas, Cut, Exhibitor, Icon, UiActions, UiKit, exhibitor, speech, style};

const QR_CODE_WIDTH: f32 = 300.0;

pub fn show(
    mut canvas: Canvas,
    mut boards: Boards,
    (mut farewell, mut best): (ResMut<Farewell>, ResMut<Stored<BestScores>>),
    (active, config, streak): (Res<ActiveGame>, Res<BoothConfig>, Option<Res<Streak>>),
    (feed, exhibitor): (Res<ProjectorFeed>, Res<Exhibitor>),
) -> Result {
    let ui = &mut canvas.root()?;
    let (Canvas { kit, out, .. }, kind, farewell) =
        (&mut canvas, &active.setup().kind, &mut *farewell);
    let mut area = ui.max_rect().shrink(kit.sizes.margin);
    let title = kit.capitalised(&farewell.title);
    speech::announce(ui.ctx(), "farewell", &title);
    kit.banner(
        ui,
        area.cut_top(72.0, kit.sizes.snug),
        title,
        style::serif(kit.sizes.display),
        kit.palette.text,
    );
    let mut side = area.cut_right(400.0, kit.sizes.margin);
    exhibitor.show_below(ui, kit, &mut area, 140.0);
    if let Some(code) = &farewell.qr_code {
        let mut card = area.cut_left(QR_CODE_WIDTH, kit.sizes.gap);
        let words = kit.say(&text!("booth-take-home"));
        let room = card.cut_top(QR_CODE_WIDTH, kit.sizes.gap);
        exhibitor::paint_qr_code(ui, code, room);
        speech::picture(ui, room, &kit.say(&text!("booth-code")));
        kit.text(&mut column(ui, card), words, style::sans(kit.sizes.lead), kit.palette.text);
    }
    let mut caption = area.cut_bottom(kit.sizes.button, 0.0);
    boards.solid(ui, kit, area);
    if let (Some((_, replay)), Some((_, words))) = (&farewell.moment, &feed.featured) {
        let mut right = row_from_right(ui, caption);
        if kit.button(&text!("farewell-again")).icon(Icon::Reset).pressed(&mut right) {
            farewell.playing = Some(replay.clone());
            out.redraw();
        }
        caption.max.x = right.cursor().max.x;
        kit.banner(ui, caption, kit.say(words), style::sans(kit.sizes.lead), kit.palette.text);
    }

    if let (Some(initials), Some(streak)) = (&mut farewell.initials, &streak) {
        if let Some(enters) = scores::ask_for_initials(ui, kit, side.cut_top(410.0, 0.0), initials)
        {
            if enters {
                best.enter(kind.id(), initials, streak.solved);
            }
            farewell.initials = None;
            out.redraw();
        }
        return Ok(());
    }
    let ui = &mut column(ui, side);
    next_buttons(ui, kit, kind, farewell.activity, out);
    if streak.is_some() && config.shows(&best) {
        scores::list(ui, kit, &best, kind.id());
    }
    ui.add_space(kit.sizes.gap);
    kit.text(ui, kit.game(kind).title, style::serif(kit.sizes.heading), kit.palette.text);
    let family = kind.profile().family;
    kit.paragraph(ui, kit.say(&Text::new(format!("by-{family}"))));
    Ok(())
}

fn next_buttons(ui: &mut Ui, kit: &UiKit, kind: &GameKind, done: Activity, out: &mut UiActions) {
    let (again, other) = match done {
        Activity::Lesson => (text!("booth-more"), Activity::Alone),
        Activity::Puzzle => (text!("booth-another"), Activity::Streak),
        Activity::Streak => (text!("booth-new-streak"), Activity::Alone),
        _ => (text!("rematch"), Activity::Streak),
    };
    let width = ui.available_width();
    for (activity, (name, icon)) in [(done, (again, Icon::Reset)), (other, offer(other))] {
        let button = kit.button(&name).icon(icon).large().width(width).primary(activity == done);
        if button.pressed_or_entered(ui) {
            out.run(visit::begin(kind.clone(), activity));
        }
    }
    if kit.button(&text!("booth-others")).icon(Icon::Left).large().width(width).pressed(ui) {
        out.go_to(Screen::HOME);
    }
}
