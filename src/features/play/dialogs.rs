//! The dialogs that a player opens during a game: the aids, the table, and typing a move.

use bevy::prelude::{DetectChanges, DetectChangesMut, Local, Res, ResMut, Result};
use bevy_egui::egui::{Ui, vec2};
use fangyuan_rules::{Fault, GameKind, Side, message};
use fangyuan_session::Player;
use fangyuan_store::Club;

use crate::base::{Seating, Settings, Stored};
use crate::features::setup::lineup;
use crate::game::ui::seats::player_name;
use crate::game::{ActiveGame, team};
use crate::input::{Dialog, Intent, Order, Pads, Teamwork, ViewChange};
use crate::ui::canvas::{row, row_from_right};
use crate::ui::{Canvas, Cut, Entered, Icon, Open, Outbox, UiKit, style};

pub fn aids(mut canvas: Canvas, active: Res<ActiveGame>, mut kept: ResMut<Settings>) -> Result {
    let (kind, mut settings) = (&active.setup().kind, kept.clone());
    canvas.dialog(Dialog::Aids, &message!("aids"), 560.0, |ui, kit, _| {
        if *kind == GameKind::Torus {
            let mut attacks = settings.shows_attacks(active.players());
            if kit.switch_field(ui, &message!("aid-attacks"), &mut attacks) {
                settings.attacks = Some(attacks);
            }
            kit.switch_field(ui, &message!("aid-shields"), &mut settings.shields);
            kit.switch_field(ui, &message!("aid-follow"), &mut settings.follow);
        } else {
            kit.switch_field(ui, &message!("aid-scoring"), &mut settings.scoring_aid);
        }
        if *kind == GameKind::Shape {
            kit.switch_field(ui, &message!("aid-mirrors"), &mut settings.mirrors);
            kit.switch_field(ui, &message!("aid-liberties"), &mut settings.liberties);
            kit.switch_field(ui, &message!("aid-secure"), &mut settings.secure_shapes);
        }
        if *kind == GameKind::Geometric {
            kit.switch_field(ui, &message!("aid-dots"), &mut settings.dots);
        }
    })?;
    if kept.set_if_neq(settings) {
        canvas.out.redraw();
    }
    Ok(())
}

pub fn table(
    mut canvas: Canvas,
    active: Res<ActiveGame>,
    mut settings: ResMut<Settings>,
    mut pads: ResMut<Pads>,
) -> Result {
    let has_teams = active.is_team_game();
    canvas.dialog(
        Dialog::Table,
        &message!("table"),
        if has_teams { 1120.0 } else { 640.0 },
        |ui, kit, out| {
            if has_teams {
                ui.spacing_mut().item_spacing.x = kit.sizes.margin;
                ui.columns_const(|columns: &mut [Ui; 2]| {
                    columns
                        .iter_mut()
                        .zip(Side::BOTH)
                        .for_each(|(ui, side)| team(ui, kit, &active, side, &mut pads, out));
                });
                let mut confirm = settings.confirm;
                if kit.switch_field(ui, &message!("confirm"), &mut confirm) {
                    settings.confirm = confirm;
                }
            }
            for side in Side::BOTH.into_iter().filter(|_| !has_teams && !active.is_rated()) {
                let mut player = active.players()[side];
                crate::features::setup::ui::seat(ui, kit, active.game(), side, &mut player);
                if player != active.players()[side] {
                    out.send(Intent::Seat(side, player));
                }
            }
            let seatings = [
                (Seating::SideBySide, message!("seating-side-by-side")),
                (Seating::Turning, message!("seating-turning")),
                (Seating::FaceToFace, message!("seating-face-to-face")),
            ];
            let mut seating = settings.seating;
            if kit.choice_field(ui, &message!("seating"), &mut seating, seatings) {
                settings.seating = seating;
                out.redraw();
            }
            let can_offer = if has_teams {
                team::proposal(&active, &Intent::OfferDraw).is_some()
            } else {
                active.person().is_some()
            };
            let deeds = [
                (message!("flip"), true, Intent::View(ViewChange::Flip)),
                (message!("type-move"), active.awaits_person(), Intent::Open(Dialog::Typing)),
                (message!("offer-draw"), can_offer, Intent::OfferDraw),
            ];
            ui.horizontal(|ui| {
                for (name, enabled, intent) in deeds {
                    if kit.button(&name).small().enabled(enabled).pressed(ui) {
                        out.send(Intent::Open(Dialog::Table));
                        out.send(intent);
                    }
                }
            });
        },
    )
}

/// Each seat that is still taken: who is in it, its gamepad, and the way out.
fn team(
    ui: &mut Ui,
    kit: &UiKit,
    active: &ActiveGame,
    side: Side,
    pads: &mut Pads,
    out: &mut Outbox,
) {
    ui.spacing_mut().item_spacing = vec2(4.0, 2.0);
    kit.rubric(ui, &active.game().colours()[side].name());
    for seat in active.game().seats(side) {
        let ((_, mut area), mut sitter) =
            (ui.allocate_space(vec2(ui.available_width() - 12.0, 40.0)), active.sitter(seat));
        let post = kit.capitalised(&seat.post.name());
        kit.line(
            &mut row(ui, area.cut_left(140.0, 0.0)),
            &post,
            style::sans(kit.sizes.body),
            kit.palette.text,
        );
        let buttons = &mut row_from_right(ui, area.cut_right(112.0, 4.0));
        if kit
            .button(&message!("leave"))
            .small()
            .enabled(active.outcome().is_none())
            .pressed(buttons)
        {
            out.send(Intent::Open(Dialog::Table));
            out.send(Intent::Team(Teamwork::Leave { seat, confirmed: false }));
        }
        let has_pad = pads.seats.values().any(|&other| other == seat);
        let pad = kit
            .button(&if has_pad { message!("pad-release") } else { message!("pad-assign") })
            .only(Icon::Pad)
            .primary(has_pad);
        if pad.enabled(sitter.player == Player::Person).pressed(buttons) {
            pads.seats.retain(|_, other| *other != seat);
            pads.joining = (!has_pad && pads.joining != Some(seat)).then_some(seat);
        }
        if pads.joining == Some(seat) {
            kit.footnote(&mut row(ui, area), kit.say(&message!("pad-press")));
        } else if active.is_rated() {
            kit.footnote(&mut row(ui, area), player_name(kit, &sitter.name, sitter.player));
        } else {
            lineup::seat(&mut row(ui, area), kit, &mut sitter, None);
        }
        if sitter != active.sitter(seat) {
            out.send(Intent::Team(Teamwork::Sit(side, sitter)));
        }
    }
}

pub fn organiser(
    mut canvas: Canvas,
    (active, club): (Res<ActiveGame>, Res<Stored<Club>>),
    open: Res<Open>,
    mut pin: Local<String>,
) -> Result {
    if open.is_changed() {
        pin.clear();
    }
    canvas.dialog(Dialog::Organiser, &message!("organiser"), 420.0, |ui, kit, out| {
        ui.spacing_mut().item_spacing.y = 6.0;
        if *pin != club.roster.pin {
            kit.paragraph(ui, kit.say(&message!("pin-needed")));
            let field = kit.masked_field(ui, &mut pin, &message!("pin"), ui.available_width());
            if open.is_changed() {
                field.request_focus();
            }
            return;
        }
        let orders = [
            (
                if active.pause.is_some() { message!("resume") } else { message!("pause") },
                active.clock_running().is_some(),
                Order::TogglePause,
            ),
            (message!("take-back"), active.can_undo(), Order::TakeBack),
            (
                if active.is_rated() { message!("make-void") } else { message!("make-count") },
                true,
                Order::ToggleVoid,
            ),
            (message!("adjourn"), true, Order::Adjourn),
        ];
        for (name, enabled, order) in orders {
            if kit.button(&name).small().width(ui.available_width()).enabled(enabled).pressed(ui) {
                out.send(Intent::Open(Dialog::Organiser));
                out.send(Intent::Organise(order));
            }
        }
    })
}

pub fn typing(
    mut canvas: Canvas,
    active: Res<ActiveGame>,
    open: Res<Open>,
    mut typed: Local<(String, Option<Fault>)>,
) -> Result {
    if open.is_changed() {
        *typed = Default::default();
    }
    let (text, fault) = &mut *typed;
    canvas.dialog(Dialog::Typing, &message!("type-move"), 440.0, |ui, kit, out| {
        let legal = active.game().legal();
        let example = legal.get(legal.len() / 2).map(ToString::to_string).unwrap_or_default();
        let field = kit.text_field(ui, text, &message!("typed-move"), ui.available_width());
        if field.changed() {
            *fault = None;
        }
        if field.entered() {
            match active.game().read(text) {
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
            Some(fault) => kit.warning(ui, fault.message()),
            None => kit.footnote(ui, kit.say(&message!("type-move-about", example = example))),
        }
    })
}
