//! The screen of a game in progress.

pub mod dialogs;
pub mod questions;

mod flourish;
mod moves;
mod seats;
mod status;
mod tally;
mod tracks;
mod warnings;

use bevy::prelude::{Res, Result, Time};
use bevy_egui::egui::Ui;
use fangyuan_rules::{GameKind, Side, message};
use fangyuan_session::Session;

use super::boards::Boards;
use super::canvas::{Canvas, Cut, Outbox};
use super::table::Table;
use super::widgets::Icon;
use crate::animation::Effects;
use crate::input::{Arrangement, Dialog, Intent, Pointing, ViewChange};
use crate::launch::Storage;
use crate::look::Look;
use crate::play::{self, Hand, Sitting};
use crate::settings::Settings;

/// The room for the status of a player who sits across the table.
const ACROSS_HEIGHT: f32 = 44.0;

pub fn show(
    mut canvas: Canvas,
    mut boards: Boards,
    (sitting, hand, pointing): (Res<Sitting>, Res<Hand>, Res<Pointing>),
    (effects, time): (Res<Effects>, Res<Time>),
    (storage, settings): (Res<Storage>, Res<Settings>),
) -> Result {
    let ui = &mut canvas.root()?;
    let Canvas { look, out, .. } = &mut canvas;
    let (across, now) = (boards.scene().across, time.elapsed_secs_f64());
    let strip = status::HEIGHT + across.map_or(0.0, |_| ACROSS_HEIGHT);
    let mut table =
        Table::lay(ui, look, &mut boards, out, [strip, seats::height(&sitting, look), 170.0]);

    let words = look.game(&sitting.setup().kind);
    table.bar(ui, look, out, &words.title, |ui, out| {
        view_buttons(ui, look, &boards, out);
        game_buttons(ui, look, &sitting, out);
        words
            .native
            .clone()
            .into_iter()
            .chain(subtitle(look, &sitting))
            .collect::<Vec<_>>()
            .join(" · ")
    });

    let is_settled = now >= effects.followed_at;
    let status = status::Status {
        look,
        sitting: &sitting,
        hand: &hand,
        focus: pointing.focus(),
        is_settled,
    };
    if let Some(side) = across {
        status.show_across(ui, table.strip.cut_bottom(ACROSS_HEIGHT, 0.0), side);
    }
    status.show(ui, table.strip, out);
    let cards = seats::show(ui, look, &sitting, &effects, table.above);
    let mut below = table.below;
    let height = warnings::show(ui, look, &sitting, storage.writer.trouble(), below, out);
    below.cut_top(height, 0.0);
    tally::show(ui, look, &sitting, &mut below);
    moves::show(ui, look, &sitting, below, out);

    let (colours, is_still) = (sitting.game().colours(), settings.reduced_motion);
    flourish::Flourish { look, effects: &effects, colours, now, is_still }.show(
        ui,
        &boards,
        cards,
        table.large,
    );
    Ok(())
}

fn view_buttons(ui: &mut Ui, look: &Look, boards: &Boards, out: &mut Outbox) {
    let dialogs = [
        (message!("aids"), Icon::Bulb, Dialog::Aids),
        (message!("table"), Icon::People, Dialog::Table),
    ];
    for (name, icon, dialog) in dialogs {
        if look.button(&name).icon(icon).quiet().pressed(ui) {
            out.send(Intent::Open(dialog));
        }
    }
    let is_solid = *boards.arrangement == Arrangement::Solid;
    let (name, other) = if is_solid {
        (message!("view-2d"), Arrangement::Flat)
    } else {
        (message!("view-solid"), Arrangement::Solid)
    };
    // The torus has a switch of its own, beside its second view.
    if !boards.surface().glued && look.button(&name).icon(Icon::Flat).quiet().pressed(ui) {
        out.view(ViewChange::Toggle(other));
    }
}

fn game_buttons(ui: &mut Ui, look: &Look, session: &Session, out: &mut Outbox) {
    let buttons = [
        (
            message!("resign"),
            Icon::Flag,
            play::person(session).is_some(),
            Intent::Resign { confirmed: false },
        ),
        (message!("redo"), Icon::Redo, session.can_redo(), Intent::Redo),
        (message!("undo"), Icon::Undo, session.can_undo(), Intent::Undo),
    ];
    for (text, icon, enabled, intent) in buttons {
        if look.button(&text).icon(icon).quiet().enabled(enabled).pressed(ui) {
            out.send(intent);
        }
    }
    let can_pause = session.clock_running().is_some();
    if session.time_control().is_some()
        && look.button(&message!("pause")).only(Icon::Pause).quiet().enabled(can_pause).pressed(ui)
    {
        out.send(Intent::TogglePause);
    }
}

/// What it takes to win.
fn subtitle(look: &Look, session: &Session) -> Option<String> {
    let (game, kind) = (session.game(), &session.setup().kind);
    let message = match (game.score(), game.stock(Side::First)) {
        (Some(score), _) if score.goals.len() > 1 => message!("goal-rounds"),
        (Some(score), _) => message!("goal-points", points = score.goals[0]),
        (_, Some(stock)) => message!("goal-stones", stones = stock.loses_with),
        _ if *kind == GameKind::Torus
            && session.setup().options.get("renormalized").is_some_and(|on| on == "true") =>
        {
            message!("option-renormalized")
        }
        _ => return None,
    };
    let house = kind.house_variant().map(|_| look.say(&message!("house-variant")) + " · ");
    Some(house.unwrap_or_default() + &look.say(&message))
}
