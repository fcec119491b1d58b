//! The notices at the foot of the window.

use bevy::prelude::{App, IntoScheduleConfigs, Local, ResMut, Result};
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Align2, Area, Id, Order, Ui, vec2};
use fangyuan_rules::{Text, text};

use super::canvas::Canvas;
use super::theme::Paint;
use super::widgets::UiKit;
use super::widgets::icon::Icon;
use super::{speech, style};
use crate::base::notices::SHOWN;
use crate::base::{Capabilities, LongTask, Notice, NoticeKind, Notices, UiPhase};

const WIDTH: f32 = 560.0;

pub fn plugin(app: &mut App) {
    if Capabilities::of(app).has_full_interface {
        app.add_systems(EguiPrimaryContextPass, show.in_set(UiPhase::Prompts));
    }
}

/// `seen` is what the last frame showed. A quick tap comes within one frame, and must not dismiss
/// the notice that it has caused.
fn show(mut canvas: Canvas, mut notices: ResMut<Notices>, mut seen: Local<Vec<Text>>) -> Result {
    let Canvas { contexts, kit, out } = &mut canvas;
    let context = contexts.ctx_mut()?;
    if context.input(|input| input.pointer.any_pressed()) {
        notices.shown.retain(|it| it.kind == NoticeKind::Warning || !seen.contains(&it.text));
    }
    *seen = notices.shown.iter().map(|notice| notice.text.clone()).collect();
    if notices.shown.is_empty() && notices.tasks.is_empty() {
        return Ok(());
    }
    let area = Area::new(Id::new("notices")).order(Order::Tooltip).fade_in(false);
    area.anchor(Align2::CENTER_BOTTOM, vec2(0.0, -kit.sizes.margin)).show(context, |ui| {
        ui.spacing_mut().item_spacing.y = kit.sizes.tight;
        notices.tasks.retain(|task| !progress(ui, kit, task));
        let waiting = notices.shown.len().saturating_sub(SHOWN);
        let dismissed: Vec<_> =
            notices.shown.iter().take(SHOWN).map(|notice| card(ui, kit, notice)).collect();
        if waiting > 0 && kit.button(&text!("dismiss-all", waiting = waiting)).small().pressed(ui) {
            notices.shown.clear();
        } else if let Some(index) = dismissed.iter().position(|&is_dismissed| is_dismissed) {
            notices.shown.remove(index);
            out.redraw();
        }
    });
    Ok(())
}

/// Returns whether it was dismissed.
fn card(ui: &mut Ui, kit: &UiKit, notice: &Notice) -> bool {
    let (icon, colour) = match notice.kind {
        NoticeKind::News => (Icon::Tick, kit.palette.teal),
        NoticeKind::Refusal | NoticeKind::Warning => (Icon::Warning, kit.palette.amber),
    };
    let text = kit.capitalised(&notice.text);
    speech::announce(ui.ctx(), "notice", &text);
    let shown = kit.frame(colour).show(ui, |ui| {
        let row = ui.horizontal(|ui| {
            let (_, sign) = ui.allocate_space(vec2(18.0, 36.0));
            icon.paint(ui.painter(), sign.center(), 18.0, colour.egui());
            ui.scope(|ui| {
                ui.set_max_width(WIDTH.min(ui.ctx().content_rect().width() - 140.0));
                kit.text(ui, &text, style::sans(kit.sizes.body), kit.palette.text);
            });
            kit.button(&text!("dismiss")).only(Icon::Cross).quiet().pressed(ui)
        });
        row.inner
    });
    shown.inner
}

/// Returns whether it was cancelled.
fn progress(ui: &mut Ui, kit: &UiKit, task: &LongTask) -> bool {
    let shown = kit.frame(kit.palette.glow).show(ui, |ui| {
        let row = ui.horizontal(|ui| {
            ui.set_height(36.0);
            kit.line(ui, kit.say(&task.name), style::sans(kit.sizes.body), kit.palette.text);
            kit.progress(ui, task.progress, kit.layout.pick(280.0, 50.0));
            kit.footnote(ui, kit.say(&text!("percent", value = (100.0 * task.progress) as u32)));
            kit.button(&text!("cancel")).small().pressed(ui)
        });
        row.inner
    });
    shown.inner
}
