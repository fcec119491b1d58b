//! The menu at the right end of every screen's bar.

use bevy::prelude::{App, IntoScheduleConfigs, Res, Result, State, SystemCondition, in_state, not};
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Align2, Id, Modal, Stroke, Ui, accesskit, vec2};
use fangyuan_rules::{Text, text};

use super::canvas::{Canvas, Outbox};
use super::dialog::{self, Dialog};
use super::speech;
use super::theme::Paint;
use super::widgets::UiKit;
use super::widgets::icon::Icon;
use crate::base::{Audience, IS_BROWSER, Screen, UiPhase};

const WIDTH: f32 = 230.0;
/// From the window's top right corner to the menu's, which is just below the bar's buttons.
const INSET: [f32; 2] = [-24.0, 64.0];

pub fn plugin(app: &mut App) {
    // A game and the explorer have more to offer, and so draw the menu themselves.
    let has_own = in_state(Screen::Play).or_else(in_state(Screen::Explore));
    let general = general.run_if(dialog::is_open(Dialog::Menu)).run_if(not(has_own));
    app.add_systems(EguiPrimaryContextPass, general.in_set(UiPhase::Dialogs));
}

fn general(mut canvas: Canvas, screen: Res<State<Screen>>) -> Result {
    show(&mut canvas, |menu| {
        let is_at_home = *screen == Screen::Home && menu.out.audience() == Audience::Owner;
        if is_at_home && !IS_BROWSER && menu.item(text!("booth-set-up"), Icon::People, true) {
            menu.out.go_to(Screen::BoothSetup);
        }
    })
}

/// The button that opens it.
pub fn button(ui: &mut Ui, kit: &UiKit, out: &mut Outbox) {
    if kit.button(&text!("menu")).brief(Icon::Menu).pressed(ui) {
        out.toggle(Dialog::Menu);
    }
}

/// The open menu, for adding items to.
pub struct Menu<'a, 'w, 's> {
    ui: &'a mut Ui,
    kit: &'a UiKit<'a>,
    pub out: &'a mut Outbox<'w, 's>,
}

impl Menu<'_, '_, '_> {
    /// Returns whether the item was pressed, which closes the menu.
    pub fn item(&mut self, name: Text, icon: Icon, enabled: bool) -> bool {
        let button = self.kit.button(&name).icon(icon).listed(WIDTH).enabled(enabled);
        let is_pressed = button.pressed(self.ui);
        if is_pressed {
            self.out.close_dialog();
        }
        is_pressed
    }

    /// An item that opens a dialog, unless that is not for this audience.
    pub fn opens(&mut self, name: Text, icon: Icon, dialog: Dialog) {
        if dialog.is_for(self.out.audience()) && self.item(name, icon, true) {
            self.out.toggle(dialog);
        }
    }

    /// A line below the items so far, if there are any.
    pub fn divide(&mut self) {
        if self.ui.min_rect().height() > 0.0 {
            let (_, gap) = self.ui.allocate_space(vec2(WIDTH, 7.0));
            let stroke = Stroke::new(1.0, self.kit.palette.line.egui());
            self.ui.painter().hline(gap.x_range(), gap.center().y, stroke);
        }
    }
}

/// Draws a screen's `own` items, and below them those of every screen.
pub fn show(canvas: &mut Canvas, own: impl FnOnce(&mut Menu)) -> Result {
    let Canvas { contexts, kit, out } = canvas;
    let id = Id::new("menu");
    let modal = Modal::new(id)
        .area(Modal::default_area(id).anchor(Align2::RIGHT_TOP, INSET))
        .backdrop_color(kit.palette.ink.faded(0.25).egui())
        .frame(kit.frame(kit.palette.glow).inner_margin(8.0));
    let shown = modal.show(contexts.ctx_mut()?, |ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        speech::group(ui, accesskit::Role::Dialog, &kit.say(&text!("menu")));
        speech::announce(ui.ctx(), "dialog", &kit.say(&text!("menu")));
        let menu = &mut Menu { ui, kit, out };
        own(menu);
        menu.divide();
        menu.opens(text!("settings"), Icon::Sliders, Dialog::Settings);
        menu.opens(text!("keys"), Icon::Keys, Dialog::Keys);
        menu.opens(text!("credits"), Icon::Emblem, Dialog::Credits);
    });
    if shown.should_close() {
        out.close_dialog();
    }
    Ok(())
}
