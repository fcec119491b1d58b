//! The screen of a game in progress.

pub mod dialogs;

mod moves;
mod seats;
mod status;
mod tally;
mod warnings;

use bevy::prelude::{Res, ResMut, Resource, Result, Time};
use bevy_egui::egui::Ui;
use fangyuan_rules::{GameKind, Side, message};
use fangyuan_session::Session;

use super::boards::Boards;
use super::canvas::{Canvas, Cut, Outbox};
use super::table::Table;
use super::widgets::Icon;
use crate::animation::Effects;
use crate::input::{Arrangement, Intent, Pointing, ViewChange};
use crate::launch::Storage;
use crate::look::Look;
use crate::play::{self, Hand, Sitting};

/// Whether the dialog of aids is open.
#[derive(Resource, Default)]
pub struct AidsOpen(bool);

pub fn show(
    mut canvas: Canvas,
    mut boards: Boards,
    (sitting, hand, pointing): (Res<Sitting>, Res<Hand>, Res<Pointing>),
    (effects, time, storage): (Res<Effects>, Res<Time>, Res<Storage>),
    mut aids: ResMut<AidsOpen>,
) -> Result {
    let ui = &mut canvas.root()?;
    let Canvas { look, out, .. } = &mut canvas;
    let seats_height = seats::height(&sitting, look);
    let table = Table::lay(ui, look, &mut boards, out, [status::HEIGHT, seats_height, 150.0]);

    let words = look.game(&sitting.setup().kind);
    table.bar(ui, look, out, &words.title, |ui, out| {
        aids.0 |= look.button(&message!("aids")).icon(Icon::Sliders).quiet().pressed(ui);
        if !boards.surface().glued {
            let is_solid = *boards.arrangement == Arrangement::Solid;
            let other = if is_solid { message!("view-flat") } else { message!("view-solid") };
            if look.button(&other).icon(Icon::Flat).quiet().pressed(ui) {
                out.view(ViewChange::Toggle(if is_solid {
                    Arrangement::Flat
                } else {
                    Arrangement::Solid
                }));
            }
        }
        game_buttons(ui, look, &sitting, out);
        words
            .native
            .clone()
            .into_iter()
            .chain(subtitle(look, &sitting))
            .collect::<Vec<_>>()
            .join(" · ")
    });

    let is_settled = time.elapsed_secs_f64() >= effects.followed_at;
    status::Status { look, sitting: &sitting, hand: &hand, focus: pointing.focus(), is_settled }
        .show(ui, table.strip, out);
    seats::show(ui, look, &sitting, table.above);
    let mut below = table.below;
    let height = warnings::show(ui, look, &sitting, storage.writer.trouble(), below, out);
    below.cut_top(height, 0.0);
    tally::show(ui, look, &sitting, &mut below);
    moves::show(ui, look, &sitting, below, out);
    Ok(())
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
