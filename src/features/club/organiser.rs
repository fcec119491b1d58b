//! The organiser's dialog, in a rated game.

use bevy::prelude::{DetectChanges, Local, Res, Result};
use fangyuan_rules::text;
use fangyuan_store::Club;
use fangyuan_table::{Actor, Order};

use super::CLUB;
use crate::base::Stored;
use crate::game::{ActiveGame, GameCommand};
use crate::ui::{Canvas, OpenDialog};

pub fn show(
    mut canvas: Canvas,
    (active, club): (Res<ActiveGame>, Res<Stored<Club>>),
    open: Res<OpenDialog>,
    mut pin: Local<String>,
) -> Result {
    if open.is_changed() {
        pin.clear();
    }
    canvas.dialog(&text!("organiser"), 420.0, |ui, kit, out| {
        ui.spacing_mut().item_spacing.y = kit.sizes.tight;
        kit.paragraph(ui, kit.say(&text!("club-game-about")));
        if *pin != club.roster.pin {
            kit.paragraph(ui, kit.say(&text!("pin-needed")));
            let field = kit.masked_field(ui, &mut pin, &text!("pin"), ui.available_width());
            if open.is_changed() {
                field.request_focus();
            }
            return;
        }
        let pause = if active.pause().is_some() { text!("resume") } else { text!("pause") };
        let is_void = active.details().rated.is_some_and(|rated| rated.void);
        let orders = [
            (pause, active.clock_running().is_some(), Order::TogglePause),
            (text!("take-back"), active.can_undo(), Order::TakeBack),
            (
                if is_void { text!("make-count") } else { text!("make-void") },
                true,
                Order::ToggleVoid,
            ),
        ];
        let width = ui.available_width();
        for (name, enabled, order) in orders {
            if kit.button(&name).small().width(width).enabled(enabled).pressed(ui) {
                out.close_dialog();
                out.run(GameCommand { by: Actor::Organiser, order });
            }
        }
        if kit.button(&text!("adjourn")).small().width(width).pressed(ui) {
            out.go_to(kit.way_back.0.as_ref().map_or(CLUB, |&(screen, _)| screen));
        }
    })
}
