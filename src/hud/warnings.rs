//! Tips and warnings beside the board: an approaching draw, or a game that could not be saved.

use bevy_egui::egui::{Rect, Ui};
use fangyuan_rules::{Action, Text, text};
use fangyuan_session::Session;
use fangyuan_table::Order;

use super::status::Status;
use crate::ui::layout::column;
use crate::ui::{UiActions, speech, style};

/// A draw by quiet play is counted down from this many moves before it.
const QUIET_WARNING: u32 = 20;

/// The room that the warnings need, without the tips.
pub fn height(status: &Status) -> f32 {
    let has_claim = status.active.awaits_person() && claim(status.active).is_some();
    68.0 * warnings(status).len() as f32 + if has_claim { status.kit.sizes.button } else { 0.0 }
}

fn warnings(&Status { kit, active, ref unsaved, .. }: &Status) -> Vec<Text> {
    let repairs = active.game().repairs().iter().filter(|_| active.played().is_empty()).cloned();
    let unsaved = unsaved.clone().map(|cause| match kit.capabilities.has_files {
        true => text!("not-saved", cause = cause),
        false => text!("not-stored"),
    });
    unsaved.into_iter().chain(repairs).chain(draws_ahead(active)).collect()
}

/// Draws the `tips` and the warnings at the top of `room`, and shrinks `room` to exclude them.
pub fn show(ui: &mut Ui, status: &Status, tips: &[Text], room: &mut Rect, out: &mut UiActions) {
    let (&Status { kit, active, .. }, ui) = (status, &mut column(ui, *room));
    ui.spacing_mut().item_spacing.y = kit.sizes.snug;
    for tip in tips {
        // A tip with arguments may hold a running clock, which would be announced without end.
        if tip.args().is_empty() {
            speech::announce(ui.ctx(), "aside", &kit.say(tip));
        }
        kit.frame(kit.palette.teal).show(ui, |ui| {
            ui.set_width(ui.available_width());
            kit.text(ui, kit.say(tip), style::sans(kit.sizes.body), kit.palette.text);
        });
    }
    warnings(status).iter().for_each(|warning| kit.warning(ui, warning));
    if let Some((text, action)) = claim(active).filter(|_| active.awaits_person())
        && kit.button(&text).small().width(ui.available_width()).pressed(ui)
    {
        out.run(active.command(Order::Claim(action)));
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

/// The name of the button that claims a draw, either now or with the first move that allows it.
fn claim(session: &Session) -> Option<(Text, Option<Action>)> {
    let now = session.game().claim().map(|_| (text!("claim"), None));
    let with_move = || {
        let action = *session.claiming_actions().first()?;
        Some((
            text!("claim-with", action = session.game().clone().play(action).ok()?.notation),
            Some(action),
        ))
    };
    now.or_else(with_move)
}
