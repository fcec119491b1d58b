//! Telling a rule the first time that it comes up in play.

use bevy::prelude::*;
use fangyuan_rules::{Insight, Text, text};
use fangyuan_session::Player;
use fangyuan_store::Progress;

use crate::base::{Settings, Stored};
use crate::game::{ActiveGame, GameOpened};
use crate::hud::Tips;

/// The tip that is shown, and the number of turns played when it appeared.
#[derive(Default)]
pub struct Tip(Option<(Text, usize)>);

/// A tip stays until a person has acted twice, so that the computer's reply does not sweep it away.
pub fn give(
    (active, mut opened): (Res<ActiveGame>, MessageReader<GameOpened>),
    (mut progress, mut tips): (ResMut<Stored<Progress>>, ResMut<Tips>),
    settings: Res<Settings>,
    mut tip: Local<Tip>,
) {
    let is_another_game = opened.read().count() > 0;
    tip.0.take_if(|(_, given_at)| {
        let since = active.played().get(*given_at..).filter(|_| !is_another_game);
        since.is_none_or(|turns| {
            turns.iter().filter(|turn| active.author(turn) == Player::Person).count() > 1
        })
    });
    let shows_hexagons = || {
        let is_attack = |insight: &Insight| matches!(insight, Insight::Attack(_));
        settings.shows_attacks(active.players()) && active.game().insights().iter().any(is_attack)
    };
    let name = |tip: &Text| format!("tip/{}", tip.id());
    if active.is_changed()
        && tip.0.is_none()
        && active.person().is_some()
        && let Some(last) = active.played().last()
        && let Some(new) = fangyuan_learn::tips(active.game(), &last.events)
            .into_iter()
            .chain(shows_hexagons().then(|| text!("tip-attacked")))
            .find(|tip| !progress.has(&name(tip)))
    {
        progress.add(&name(&new));
        tip.0 = Some((new, active.played().len()));
    }
    if let Some((text, _)) = tip.0.as_ref().filter(|_| active.outcome().is_none()) {
        tips.0.push(text.clone());
    }
}
