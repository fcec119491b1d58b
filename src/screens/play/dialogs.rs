//! The dialogs that a player opens during a game: the aids, the table, and typing a move.

use bevy::prelude::{DetectChanges, DetectChangesMut, Local, Res, ResMut, Result};
use bevy_egui::egui::{Key, TextEdit};
use fangyuan_rules::{Fault, GameKind, Side, message};

use crate::input::{Dialog, Intent, ViewChange};
use crate::play::{self, Sitting};
use crate::screens::canvas::Canvas;
use crate::screens::dialog::Open;
use crate::screens::{setup, style};
use crate::settings::{Seating, Settings};

pub fn aids(mut canvas: Canvas, sitting: Res<Sitting>, mut kept: ResMut<Settings>) -> Result {
    let (kind, mut settings) = (&sitting.setup().kind, kept.clone());
    canvas.dialog(Dialog::Aids, &message!("aids"), 560.0, |ui, look, _| {
        if *kind == GameKind::Torus {
            let mut attacks = settings.shows_attacks(sitting.players());
            if look.switch_field(ui, &message!("aid-attacks"), &mut attacks) {
                settings.attacks = Some(attacks);
            }
            look.switch_field(ui, &message!("aid-shields"), &mut settings.shields);
            look.switch_field(ui, &message!("aid-follow"), &mut settings.follow);
        } else {
            look.switch_field(ui, &message!("aid-scoring"), &mut settings.scoring_aid);
        }
        if *kind == GameKind::Shape {
            look.switch_field(ui, &message!("aid-mirrors"), &mut settings.mirrors);
            look.switch_field(ui, &message!("aid-liberties"), &mut settings.liberties);
            look.switch_field(ui, &message!("aid-secure"), &mut settings.secure_shapes);
        }
        if *kind == GameKind::Geometric {
            look.switch_field(ui, &message!("aid-dots"), &mut settings.dots);
        }
    })?;
    if kept.set_if_neq(settings) {
        canvas.out.redraw();
    }
    Ok(())
}

pub fn table(mut canvas: Canvas, sitting: Res<Sitting>, mut settings: ResMut<Settings>) -> Result {
    canvas.dialog(Dialog::Table, &message!("table"), 640.0, |ui, look, out| {
        for side in Side::BOTH {
            let mut player = sitting.players()[side];
            setup::seat(ui, look, sitting.game().colours()[side], None, &mut player);
            if player != sitting.players()[side] {
                out.send(Intent::Seat(side, player));
            }
        }
        let seatings = [
            (Seating::SideBySide, message!("seating-side-by-side")),
            (Seating::Turning, message!("seating-turning")),
            (Seating::FaceToFace, message!("seating-face-to-face")),
        ];
        let mut seating = settings.seating;
        if look.choice_field(ui, &message!("seating"), &mut seating, seatings) {
            settings.seating = seating;
            out.redraw();
        }
        let can_offer = play::person(&sitting).is_some();
        let deeds = [
            (message!("flip"), true, Intent::View(ViewChange::Flip)),
            (message!("type-move"), sitting.awaits_person(), Intent::Open(Dialog::Typing)),
            (message!("offer-draw"), can_offer, Intent::OfferDraw),
        ];
        ui.horizontal(|ui| {
            for (name, enabled, intent) in deeds {
                if look.button(&name).small().enabled(enabled).pressed(ui) {
                    out.send(Intent::Open(Dialog::Table));
                    out.send(intent);
                }
            }
        });
    })
}

pub fn typing(
    mut canvas: Canvas,
    sitting: Res<Sitting>,
    open: Res<Open>,
    mut typed: Local<(String, Option<Fault>)>,
) -> Result {
    if open.is_changed() {
        *typed = Default::default();
    }
    let (text, fault) = &mut *typed;
    canvas.dialog(Dialog::Typing, &message!("type-move"), 440.0, |ui, look, out| {
        let legal = sitting.game().legal();
        let example = legal.get(legal.len() / 2).map(ToString::to_string).unwrap_or_default();
        let field = TextEdit::singleline(text)
            .font(style::bold(look.sizes.heading))
            .char_limit(16)
            .margin(10.0);
        let field = ui.add(field.desired_width(f32::INFINITY));
        if field.changed() {
            *fault = None;
        }
        if field.lost_focus() && ui.input(|keys| keys.key_pressed(Key::Enter)) {
            match sitting.game().read(text) {
                Ok(action) => {
                    out.send(Intent::Open(Dialog::Typing));
                    out.send(Intent::Propose(action));
                }
                Err(why) => *fault = Some(why),
            }
        }
        if ui.memory(|memory| memory.focused().is_none()) {
            field.request_focus();
        }
        match fault {
            Some(fault) => look.warning(ui, fault.message()),
            None => look.footnote(ui, look.say(&message!("type-move-about", example = example))),
        }
    })
}
