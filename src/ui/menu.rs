//! The menu at the right end of every screen's bar.

use bevy::prelude::{App, Result};
use bevy_egui::egui::{Align2, Id, Modal, ScrollArea, Stroke, Ui, accesskit, vec2};
use fangyuan_rules::text;

use super::canvas::{Canvas, UiActions};
use super::dialog::Dialog;
use super::entry::Slot;
use super::register::Register;
use super::speech;
use super::theme::Paint;
use super::widgets::UiKit;
use super::widgets::icon::Icon;

const MENU: Dialog = Dialog("menu");
const WIDTH: f32 = 230.0;
/// From the window's top right corner to the menu's, which is just below the bar's buttons.
const INSET: [f32; 2] = [-24.0, 64.0];

pub fn plugin(app: &mut App) {
    app.add_dialog(MENU, show);
}

/// The button that opens it.
pub fn button(ui: &mut Ui, kit: &UiKit, out: &mut UiActions) {
    if kit.button(&text!("menu")).brief(Icon::Menu).pressed(ui) {
        out.toggle(MENU);
    }
}

fn show(mut canvas: Canvas) -> Result {
    let Canvas { contexts, kit, out } = &mut canvas;
    let id = Id::new("menu");
    let modal = Modal::new(id)
        .area(Modal::default_area(id).anchor(Align2::RIGHT_TOP, INSET))
        .backdrop_color(kit.palette.ink.faded(0.25).egui())
        .frame(kit.frame(kit.palette.glow).inner_margin(8.0));
    let shown = modal.show(contexts.ctx_mut()?, |ui| {
        ui.spacing_mut().item_spacing.y = kit.sizes.hairline;
        speech::group(ui, accesskit::Role::Dialog, &kit.say(&text!("menu")));
        speech::announce(ui.ctx(), "dialog", &kit.say(&text!("menu")));
        let entries = kit.entries(Slot::Menu);
        let height = ui.ctx().content_rect().height() - INSET[1] - kit.sizes.margin;
        ScrollArea::vertical().min_scrolled_height(height).max_height(height).show(ui, |ui| {
            for (index, group) in entries.chunk_by(|a, b| a.rank / 100 == b.rank / 100).enumerate()
            {
                if index > 0 {
                    let (_, gap) = ui.allocate_space(vec2(WIDTH, 7.0));
                    let stroke = Stroke::new(1.0, kit.palette.line.egui());
                    ui.painter().hline(gap.x_range(), gap.center().y, stroke);
                }
                for entry in group {
                    entry.show(ui, kit, out, |button, icon| button.icon(icon).listed(WIDTH));
                }
            }
        });
    });
    if shown.should_close() {
        out.close_dialog();
    }
    Ok(())
}
