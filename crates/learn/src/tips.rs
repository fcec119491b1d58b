//! One-line tips about the rarer rules, shown when each first applies.

use fangyuan_rules::{Action, Gain, Game, GameEvent, Insight, Task, Text, text};

/// The rules that have just come up, given the game and the events of its last action.
pub fn tips(game: &Game, events: &[GameEvent]) -> Vec<Text> {
    let (insights, duties) = (game.insights(), game.duties(game.side()));
    let happened = |test: fn(&GameEvent) -> bool| events.iter().any(test);
    let is_figure = |event: &&_| matches!(event, GameEvent::Scored(..) | GameEvent::Formed(_, 1..));
    let figures = events.iter().filter(is_figure).count();
    let is_drop = |gain: &Gain| matches!(gain.action, Action::Place(_));
    let scoring_drops = || game.gains(game.side()).into_iter().filter(is_drop).count();
    let is_ripe = game.task() == Task::Act && scoring_drops() > 40;
    let is_protected = |insight: &_| matches!(insight, Insight::Protected(_));
    let (is_torus, is_check) = (game.layout().glued, events.contains(&GameEvent::Check));
    let tips = [
        (happened(|event| matches!(event, GameEvent::Opening(..))), text!("tip-opening")),
        (insights.iter().any(is_protected), text!("tip-protected")),
        (game.task() == Task::Fly, text!("tip-flying")),
        (game.task() == Task::Pass, text!("tip-pass")),
        (figures > 1, text!("tip-several")),
        (happened(|event| matches!(event, GameEvent::RoundWon(_))), text!("tip-round")),
        (is_ripe, text!("tip-ripe")),
        (is_torus && is_check, text!("tip-shield")),
        (is_torus && happened(|it| matches!(it, GameEvent::Promoted(..))), text!("tip-promotion")),
        (duties.iter().any(|duty| duty.pieces.is_empty()), text!("tip-nullified")),
        (duties.len() > 1 && is_check, text!("tip-team-check")),
    ];
    tips.into_iter()
        .filter_map(|(applies, tip)| (applies && game.outcome().is_none()).then_some(tip))
        .collect()
}
