//! Phones as seats. Nothing listens until the host asks, and a sign shows for as long as it does.

mod crowd;
mod dialog;
mod hosting;
mod round;
mod sync;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Align2, Area, Id, Order};
use fangyuan_rules::text;
use fangyuan_table::Mode;

use crate::base::{Capabilities, Phase, Screen, UiPhase};
use crate::game::{Playing, in_mode, is_crowd_game};
use crate::ui::{Canvas, Dialog, Entry, Icon, Register, Slot};
use hosting::Phones;

const PHONES: Dialog = Dialog("phones");
/// It fits in the margin below a screen, and so covers nothing.
const SIGN_HEIGHT: f32 = 24.0;

pub fn plugin(app: &mut App) {
    let is_hosting = || resource_exists::<Phones>;
    app.add_plugins(hosting::plugin)
        .add_observer(round::start)
        .add_observer(crowd::start)
        .add_systems(
            Update,
            (sync::exchange, round::save, crowd::follow)
                .chain()
                .before(Playing)
                .in_set(Phase::Play)
                .run_if(is_hosting()),
        )
        // Again at the end, so that phones learn of a move here before the frame is drawn.
        .add_systems(
            Update,
            sync::publish.after(Phase::Play).before(Phase::Compose).run_if(is_hosting()),
        )
        .add_systems(EguiPrimaryContextPass, sign.in_set(UiPhase::Dialogs).run_if(is_hosting()))
        .add_screen(Screen::PLAY, crowd::show.run_if(is_crowd_game.and_then(in_mode(Mode::Play))));
    if Capabilities::of(app).has_full_interface {
        let entry = Entry::new(Slot::Menu, 117, text!("phones"), Icon::Phone).opens(PHONES);
        let in_game = in_state(Screen::PLAY).and_then(in_mode(Mode::Play));
        app.add_dialog(PHONES, dialog::show)
            .add_entries(entry.offer().run_if(in_state(Screen::HOME).or_else(in_game)));
    } else {
        app.add_systems(OnExit(Screen::PLAY), crowd::dismiss.run_if(is_hosting()));
    }
}

/// It is in the corner of every screen.
fn sign(mut canvas: Canvas, phones: Res<Phones>) -> Result {
    let Canvas { contexts, kit, out } = &mut canvas;
    let count = phones
        .host
        .with(|room| room.seating().guests.keys().filter(|it| room.is_connected(it)).count());
    let area = Area::new(Id::new("phones' sign")).order(Order::Middle).fade_in(false);
    area.anchor(Align2::LEFT_BOTTOM, [kit.sizes.hairline, 0.0]).show(contexts.ctx_mut()?, |ui| {
        ui.spacing_mut().interact_size.y = SIGN_HEIGHT;
        let sign = kit.button(&text!("phones-open", count = count)).icon(Icon::Phone).pill();
        if sign.height(SIGN_HEIGHT).pressed(ui) && kit.capabilities.has_full_interface {
            out.toggle(PHONES);
        }
    });
    Ok(())
}
