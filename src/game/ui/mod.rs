//! The screen of a game on the table.

pub mod bar;
pub mod moves;
pub mod questions;
pub mod seats;
pub mod status;
pub mod warnings;

mod celebration;
mod tally;
mod tracks;

use bevy::prelude::{Local, Res, Result, Time};
use bevy_egui::egui::{Rect, Ui};
use fangyuan_rules::BySide;
use fangyuan_store::Progress;

use super::active::{ActiveGame, Mode};
use super::hint::Hint;
use super::selection::Selection;
use crate::base::{Settings, Storage, Stored};
use crate::board::{Boards, Effects, Table};
use crate::features::booth::short_game::ShortGame;
use crate::features::learn::{Exercise, Tip};
use crate::features::review::Analysis;
use crate::features::teams::ui::Intended;
use crate::input::Pointing;
use crate::ui::{Canvas, Cut, Outbox};
use status::Status;

/// The room for the status of a player who sits across the table.
const ACROSS_HEIGHT: f32 = 44.0;

/// Where a layout has put the things that effects fly between.
pub struct Places {
    pub bar: Rect,
    pub board: Rect,
    pub cards: BySide<Rect>,
}

pub fn show(
    (mut canvas, mut boards): (Canvas, Boards),
    (active, selection, pointing): (Res<ActiveGame>, Res<Selection>, Res<Pointing>),
    (hint, analysis): (Res<Hint>, Res<Analysis>),
    (effects, time): (Res<Effects>, Res<Time>),
    (storage, settings): (Res<Storage>, Res<Settings>),
    (exercise, progress, tip, short_game): (
        Option<Res<Exercise>>,
        Res<Stored<Progress>>,
        Res<Tip>,
        Option<Res<ShortGame>>,
    ),
    mut intended: Local<Intended>,
) -> Result {
    let ui = &mut canvas.root()?;
    let (Canvas { kit, out, .. }, now) = (&mut canvas, time.elapsed_secs_f64());
    let status = Status {
        kit,
        active: &active,
        selection: &selection,
        hint: &hint,
        focus: pointing.focus(),
        is_settled: now >= effects.followed_at,
        unsaved: storage.writer.trouble().filter(|_| active.path().is_some()),
        asides: short_game
            .map(|short_game| short_game.standing(&active))
            .into_iter()
            .chain(
                tip.0.clone().filter(|_| active.mode() == Mode::Play && active.outcome().is_none()),
            )
            .collect(),
    };
    let places = match active.mode() {
        Mode::Review => crate::features::review::ui::show(ui, &mut boards, &status, &analysis, out),
        Mode::Exercise if let Some(exercise) = &exercise => crate::features::learn::ui::show(
            ui,
            &mut boards,
            &status,
            (exercise, &progress, &effects),
            out,
        ),
        _ if active.is_team_game() => {
            crate::features::teams::ui::show(ui, &mut boards, &status, &mut intended, out)
        }
        _ => duel(ui, &mut boards, &status, &effects, out),
    };
    bar::show(ui, kit, &active, &boards, places.bar, out);
    let (colours, is_still) = (active.game().colours(), settings.reduced_motion);
    celebration::Celebration { kit, effects: &effects, colours, now, is_still }.show(
        ui,
        &boards,
        places.cards,
        places.board,
    );
    Ok(())
}

/// The layout for one player a side.
fn duel(
    ui: &mut Ui,
    boards: &mut Boards,
    status: &Status,
    effects: &Effects,
    out: &mut Outbox,
) -> Places {
    let (&Status { kit, active, .. }, across) = (status, boards.state().across);
    let strip = status::HEIGHT + across.map_or(0.0, |_| ACROSS_HEIGHT);
    let mut table = Table::lay(ui, kit, boards, out, [strip, seats::height(active, kit), 170.0]);
    if let Some(side) = across {
        status.show_across(ui, table.strip.cut_bottom(ACROSS_HEIGHT, 0.0), side);
    }
    status.show(ui, table.strip, out);
    let cards = seats::show(ui, kit, active, effects, table.above);
    warnings::show(ui, status, &mut table.below, out);
    tally::show(ui, kit, active, &mut table.below);
    moves::show(ui, kit, active, None, table.below, out);
    Places { bar: table.bar, board: table.large, cards }
}
