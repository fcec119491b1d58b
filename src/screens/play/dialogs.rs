//! The questions that stop play, and the choice of aids.

use bevy::prelude::{DetectChangesMut, Res, ResMut, Result};
use bevy_egui::egui::{Align2, Context, Sense, Ui, vec2};
use fangyuan_rules::{Action, Colour, GameKind, Kind, Message, message};

use super::AidsOpen;
use crate::input::{Intent, ViewChange};
use crate::look::{Look, Paint};
use crate::play::{self, Hand, Question, Sitting};
use crate::screens::canvas::{Canvas, Outbox};
use crate::screens::paint::paint_man;
use crate::screens::style;
use crate::settings::Settings;

pub fn show(
    mut canvas: Canvas,
    (sitting, hand): (Res<Sitting>, Res<Hand>),
    mut aids_open: ResMut<AidsOpen>,
    mut settings: ResMut<Settings>,
) -> Result {
    let Canvas { contexts, look, out } = &mut canvas;
    let context = &*contexts.ctx_mut()?;
    if aids_open.0 {
        let mut chosen = settings.clone();
        aids_open.0 = aids(context, look, &sitting, &mut chosen, out);
        if settings.set_if_neq(chosen) {
            out.redraw();
        }
    }
    let (Some(question), Some(side)) = (&hand.question, play::person(&sitting)) else {
        return Ok(());
    };
    let colour = sitting.game().colours()[side];
    let answer = match question {
        Question::Promotion(actions) => promotion(context, look, actions, colour),
        Question::Blocking(action) => {
            let words = [
                message!("blocking"),
                message!("blocking-text", action = *action),
                message!("blocking-confirm"),
            ];
            confirm(context, look, words, Intent::Act(*action))
        }
        Question::Resign => {
            let words = [
                message!("resign-title", colour = colour),
                message!("resign-text"),
                message!("resign-confirm"),
            ];
            confirm(context, look, words, Intent::Resign { confirmed: true })
        }
    };
    answer.into_iter().for_each(|intent| out.send(intent));
    Ok(())
}

fn confirm(
    context: &Context,
    look: &Look,
    [title, text, yes]: [Message; 3],
    intent: Intent,
) -> Option<Intent> {
    let mut answer = None;
    let dismissed = look.dialog(context, &look.say(&title), 440.0, |ui| {
        look.paragraph(ui, look.say(&text));
        look.buttons(ui, |ui| {
            if look.button(&yes).primary(true).pressed(ui) {
                answer = Some(intent);
            }
            if look.button(&message!("cancel")).pressed(ui) {
                answer = Some(Intent::Cancel);
            }
        });
    });
    answer.or(dismissed.then_some(Intent::Cancel))
}

fn promotion(context: &Context, look: &Look, actions: &[Action], colour: Colour) -> Option<Intent> {
    let mut answer = None;
    let dismissed = look.dialog(
        context,
        &look.say(&message!("promote")),
        4.0 * 96.0 + 3.0 * look.sizes.gap,
        |ui| {
            ui.horizontal(|ui| {
                for &action in actions {
                    let Action::Chess(_, _, Some(man)) = action else { continue };
                    let (area, response) =
                        ui.allocate_exact_size(vec2(96.0, 112.0), Sense::click());
                    let (name, palette) = (look.capitalised(&Kind::Man(man).name()), look.palette);
                    ui.painter().rect_filled(
                        area,
                        8.0,
                        if response.hovered() { palette.teal } else { palette.maple }.egui(),
                    );
                    paint_man(
                        ui.painter(),
                        look,
                        colour,
                        man,
                        area.center() - vec2(0.0, 12.0),
                        72.0,
                    );
                    ui.painter().text(
                        area.center_bottom() - vec2(0.0, 16.0),
                        Align2::CENTER_CENTER,
                        &name,
                        style::bold(look.sizes.body),
                        palette.ink.egui(),
                    );
                    if look.respond(ui, response, 8.0, &name).clicked() {
                        answer = Some(Intent::Act(action));
                    }
                }
            });
        },
    );
    answer.or(dismissed.then_some(Intent::Cancel))
}

/// Returns whether the dialog stays open.
fn aids(
    context: &Context,
    look: &Look,
    sitting: &Sitting,
    settings: &mut Settings,
    out: &mut Outbox,
) -> bool {
    let switch = |ui: &mut Ui, name: Message, about: Message, is_on: bool| {
        let (name, mut changed) = (look.say(&name), None);
        look.field(ui, &name, Some(look.say(&about)), |ui| changed = look.switch(ui, is_on, &name));
        changed
    };
    let (kind, mut is_done) = (&sitting.setup().kind, false);
    let dismissed = look.dialog(context, &look.say(&message!("aids")), 540.0, |ui| {
        if *kind == GameKind::Torus {
            let attacks = settings.shows_attacks(sitting.players());
            settings.attacks =
                switch(ui, message!("aid-attacks"), message!("aid-attacks-about"), attacks)
                    .or(settings.attacks);
            settings.shields ^= switch(
                ui,
                message!("aid-shields"),
                message!("aid-shields-about"),
                settings.shields,
            )
            .is_some();
            settings.follow ^=
                switch(ui, message!("aid-follow"), message!("aid-follow-about"), settings.follow)
                    .is_some();
        }
        if sitting.game().score().is_some() || matches!(kind, GameKind::Fangqi(_)) {
            settings.scoring_aid ^= switch(
                ui,
                message!("aid-scoring"),
                message!("aid-scoring-about"),
                settings.scoring_aid,
            )
            .is_some();
        }
        if *kind == GameKind::Geometric {
            settings.dots ^=
                switch(ui, message!("aid-dots"), message!("aid-dots-about"), settings.dots)
                    .is_some();
        }
        look.buttons(ui, |ui| {
            is_done = look.button(&message!("close")).primary(true).pressed(ui);
            if look.button(&message!("flip")).pressed(ui) {
                out.view(ViewChange::Flip);
            }
        });
    });
    !dismissed && !is_done
}
