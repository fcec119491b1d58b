//! The rarer rules, each told in a line when it first comes up.

use fangyuan_rules::{Action, Event, Game, Insight, Message, Task, message};

/// The rules that have just come up, given the game and the events of its last action.
pub fn tips(game: &Game, events: &[Event]) -> Vec<Message> {
    let (insights, duties) = (game.insights(), game.duties(game.side()));
    let happened = |test: fn(&Event) -> bool| events.iter().any(test);
    let figures = events
        .iter()
        .filter(|event| matches!(event, Event::Scored(..) | Event::Formed(_, 1..)))
        .count();
    let is_ripe = game.task() == Task::Act
        && game
            .gains(game.side())
            .iter()
            .filter(|gain| matches!(gain.action, Action::Place(_)))
            .count()
            > 40;
    let tips = [
        (happened(|event| matches!(event, Event::Opening(..))), message!("tip-opening")),
        (
            insights.iter().any(|insight| matches!(insight, Insight::Protected(_))),
            message!("tip-protected"),
        ),
        (game.task() == Task::Fly, message!("tip-flying")),
        (game.task() == Task::Pass, message!("tip-pass")),
        (figures > 1, message!("tip-several")),
        (happened(|event| matches!(event, Event::RoundWon(_))), message!("tip-round")),
        (is_ripe, message!("tip-ripe")),
        (game.layout().glued && happened(|event| *event == Event::Check), message!("tip-shield")),
        (
            game.layout().glued && happened(|event| matches!(event, Event::Promoted(..))),
            message!("tip-promotion"),
        ),
        (duties.iter().any(|duty| duty.men.is_empty()), message!("tip-nullified")),
        (duties.len() > 1 && happened(|event| *event == Event::Check), message!("tip-team-check")),
    ];
    tips.into_iter()
        .filter_map(|(applies, tip)| (applies && game.outcome().is_none()).then_some(tip))
        .collect()
}
