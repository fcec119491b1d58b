//! One-line tips about the rarer rules, shown when each first applies.

use fangyuan_rules::{Action, Game, GameEvent, Insight, Task, Text, text};

/// The rules that have just come up, given the game and the events of its last action.
pub fn tips(game: &Game, events: &[GameEvent]) -> Vec<Text> {
    let (insights, duties) = (game.insights(), game.duties(game.side()));
    let happened = |test: fn(&GameEvent) -> bool| events.iter().any(test);
    let figures = events
        .iter()
        .filter(|event| matches!(event, GameEvent::Scored(..) | GameEvent::Formed(_, 1..)))
        .count();
    let is_ripe = game.task() == Task::Act
        && game
            .gains(game.side())
            .iter()
            .filter(|gain| matches!(gain.action, Action::Place(_)))
            .count()
            > 40;
    let tips = [
        (happened(|event| matches!(event, GameEvent::Opening(..))), text!("tip-opening")),
        (
            insights.iter().any(|insight| matches!(insight, Insight::Protected(_))),
            text!("tip-protected"),
        ),
        (game.task() == Task::Fly, text!("tip-flying")),
        (game.task() == Task::Pass, text!("tip-pass")),
        (figures > 1, text!("tip-several")),
        (happened(|event| matches!(event, GameEvent::RoundWon(_))), text!("tip-round")),
        (is_ripe, text!("tip-ripe")),
        (game.layout().glued && happened(|event| *event == GameEvent::Check), text!("tip-shield")),
        (
            game.layout().glued && happened(|event| matches!(event, GameEvent::Promoted(..))),
            text!("tip-promotion"),
        ),
        (duties.iter().any(|duty| duty.pieces.is_empty()), text!("tip-nullified")),
        (duties.len() > 1 && happened(|event| *event == GameEvent::Check), text!("tip-team-check")),
    ];
    tips.into_iter()
        .filter_map(|(applies, tip)| (applies && game.outcome().is_none()).then_some(tip))
        .collect()
}
