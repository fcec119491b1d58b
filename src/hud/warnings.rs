//! Tips and warnings beside the board: an approaching draw, or a game that could not be saved.

use bevy_egui::egui::{Rect, Ui};
use fangyuan_rules::{Text, text};
use fangyuan_session::Session;
use fangyuan_table::Order;

use super::status::Status;
use crate::game::ActiveGame;
use crate::ui::layout::column;
use crate::ui::{UiActions, UiKit, speech, style};

/// A draw by quiet play is counted down from this many moves before it.
const QUIET_WARNING: u32 = 20;

/// Draws the tips and warnings at the top of `room`, and shrinks `room` to exclude them.
pub fn show(ui: &mut Ui, status: &Status, room: &mut Rect, out: &mut UiActions) {
    let (&Status { kit, active, .. }, ui) = (status, &mut column(ui, *room));
    ui.spacing_mut().item_spacing.y = 8.0;
    for tip in status.tips {
        // A tip with arguments may hold a running clock, which would be announced without end.
        if tip.args().is_empty() {
            speech::announce(ui.ctx(), "aside", &kit.say(tip));
        }
        kit.frame(kit.palette.teal).show(ui, |ui| {
            ui.set_width(ui.available_width());
            kit.text(ui, kit.say(tip), style::sans(kit.sizes.body), kit.palette.text);
        });
    }
    let repairs = active.game().repairs().iter().filter(|_| active.played().is_empty()).cloned();
    let unsaved = status.unsaved.clone().map(|cause| match kit.capabilities.has_files {
        true => text!("not-saved", cause = cause),
        false => text!("not-stored"),
    });
    for warning in unsaved.into_iter().chain(repairs).chain(draws_ahead(active)) {
        kit.warning(ui, &warning);
    }
    if active.awaits_person() {
        claims(ui, kit, active, out);
    }
    room.min.y = ui.cursor().min.y;
}

fn draws_ahead(session: &Session) -> Vec<Text> {
    let game = session.game();
    let repeated = (game.occurrences() > 1).then(|| {
        text!("warn-repetition", times = game.occurrences(), limit = game.drawing_occurrence())
    });
    let quiet = game.quiet().and_then(|quiet| {
        let claim_in =
            quiet.claim_at.and_then(|at| at.checked_sub(quiet.count)).filter(|&left| left > 0);
        let (message, left) = match claim_in {
            Some(left) => (text!("warn-quiet-claim"), left),
            None => (text!("warn-quiet"), quiet.draw_at.saturating_sub(quiet.count)),
        };
        (left <= QUIET_WARNING).then(|| message.with("count", quiet.count).with("left", left))
    });
    repeated.into_iter().chain(quiet).filter(|_| session.outcome().is_none()).collect()
}

/// A button that claims a draw, either now or with the first move that allows the claim.
fn claims(ui: &mut Ui, kit: &UiKit, session: &ActiveGame, out: &mut UiActions) {
    let now = session.game().claim().map(|_| (text!("claim"), None));
    let with_move = || {
        let action = *session.claiming_actions().first()?;
        Some((
            text!("claim-with", action = session.game().clone().play(action).ok()?.notation),
            Some(action),
        ))
    };
    if let Some((text, action)) = now.or_else(with_move)
        && kit.button(&text).small().width(ui.available_width()).pressed(ui)
    {
        out.run(session.command(Order::Claim(action)));
    }
}
