//! Telling a screen reader what happens in a game.

use bevy_egui::egui::Context;
use fangyuan_rules::{GameEvent, Side, Task, Text, text};
use fangyuan_session::{Session, Turn};

use super::status::Status;
use super::{moves, result};
use crate::board::Mood;
use crate::game::ending::mood;
use crate::game::{CoachPanel, LOW_TIME};
use crate::ui::speech;

/// `touches` changes with each touch, so that a repeated illegal action is announced again.
pub fn narrate(context: &Context, status: &Status, touches: u32) {
    let Status { kit, active, selection, .. } = *status;
    let last = active.played().len().checked_sub(1);
    let description = last.map(|index| moves::describe(kit, active, index));
    let parts = description
        .into_iter()
        .chain(summary(status).into_iter().map(|part| kit.capitalised(&part)));
    speech::announce(context, ("turn", active.here()), &parts.collect::<Vec<_>>().join(" "));

    // An offer announces itself, with its question.
    let is_offer = matches!(status.coach, CoachPanel::Offer { .. });
    if let Some(callout) = status.callout().filter(|_| !is_offer) {
        let text = format!("{}. {}", kit.say(&callout.title), kit.capitalised(&callout.text));
        speech::announce(context, ("callout", selection.refused.map(|_| touches)), &text);
    }
    if active.awaits_person() && (selection.held.is_some() || selection.unconfirmed.is_some()) {
        speech::announce(context, "held", &kit.capitalised(&status.task()[1]));
    }
    if let Some(role) = selection.role {
        speech::announce(context, "role", &kit.say(&text!("choice-picked", role = role)));
    }
    if let Some(left) = active.ticking_side().and_then(|side| active.time_left(side))
        && left <= LOW_TIME
    {
        speech::announce(context, "clock", &kit.say(&text!("spoken-low-time")));
    }
}

/// What has changed about how the game is played, if the last action began a new phase of Fangqi.
fn new_phase(session: &Session) -> Option<Text> {
    let (game, turn) = (session.game(), session.played().last()?);
    let (stock, side) = (game.stock(game.side())?, game.side());
    let has = |is: fn(&GameEvent) -> bool, turn: &Turn| turn.events.iter().any(is);
    let has_moved = |turn| has(|event| event.route().is_some(), turn);
    match game.task() {
        _ if session.outcome().is_some() => None,
        Task::Remove(_) if has(|event| matches!(event, GameEvent::Opening(..)), turn) => {
            Some(text!("phase-opening"))
        }
        Task::Fly
            if stock.flies_with == Some(stock.on_board)
                && has(|event| matches!(event, GameEvent::Removed(..)), turn) =>
        {
            Some(text!("phase-flying", colour = game.colours()[side]))
        }
        Task::Step | Task::Fly if !session.played().iter().any(has_moved) => {
            Some(text!("phase-moving"))
        }
        _ => None,
    }
}

/// The score if it has just changed, and then the result or whose turn it is.
fn summary(status: &Status) -> Vec<Text> {
    let (active, game) = (status.active, status.active.game());
    let (colours, events) =
        (game.colours(), active.played().last().map_or(&[][..], |turn| &turn.events));
    let has_changed =
        events.iter().any(|event| matches!(event, GameEvent::Scored(..) | GameEvent::Removed(..)));
    let count = |side| {
        let stones = || game.stock(side).map(|stock| u32::from(stock.in_hand + stock.on_board));
        game.score().map(|score| score.points[side]).or_else(stones)
    };
    let counts = count(Side::First).zip(count(Side::Second)).filter(|_| has_changed);
    let score = counts.map(|(first, second)| {
        let counted =
            if game.score().is_some() { text!("spoken-score") } else { text!("spoken-stones") };
        counted
            .with("first", colours.first)
            .with("second", colours.second)
            .with("ours", first)
            .with("theirs", second)
    });
    let [heading, detail] = match active.outcome() {
        Some(outcome) => [status.verdict(outcome), result::reason(outcome, colours)],
        None => status.task(),
    };
    let detail = active.outcome().map(|_| detail);
    // On the screen a loss is told by its colours, and the title names the winner.
    let loss = active.outcome().filter(|&outcome| mood(active, outcome) == Mood::Loss);
    score
        .into_iter()
        .chain(new_phase(active))
        .chain(loss.map(|_| text!("you-lose")))
        .chain([text!("sentence", text = heading)])
        .chain(detail)
        .collect()
}
