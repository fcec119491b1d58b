//! Decides which games are coached.

use bevy::prelude::*;
use fangyuan_rules::Side;
use fangyuan_session::{Opponent, Player};
use fangyuan_store::Progress;
use fangyuan_table::{Mode, Order};

use crate::base::{Settings, Stored};
use crate::board::BoardEvent;
use crate::game::ActiveGame;

/// How many games of each kind are coached by default.
const FIRST_GAMES: u8 = 3;

/// By default, coaches a person's first games against the computer and all games against level 1
/// or the weakest opponent. Rated games and teaching games are never coached.
pub fn is_coached(active: &ActiveGame, settings: &Settings, progress: &Progress) -> bool {
    let is_friendly =
        active.mode() == Mode::Play && active.allows(Order::Undo) && active.remote().is_empty();
    let by_default = || match opponent(active) {
        Some(Player::Computer(level)) if level.number() == 1 => true,
        Some(Player::Opponent(Opponent::Rabbit)) => true,
        Some(_) => next_first_game(active, progress).is_some(),
        None => false,
    };
    is_friendly && !active.details().teaching && settings.coach.unwrap_or_else(by_default)
}

/// Notes each of a person's first games as it ends.
pub fn count_game(
    mut events: MessageReader<BoardEvent>,
    (active, mut progress): (Res<ActiveGame>, ResMut<Stored<Progress>>),
) {
    let ends = events.read().filter(|event| matches!(event, BoardEvent::End(..))).count();
    if ends > 0
        && opponent(&active).is_some()
        && let Some(game) = next_first_game(&active, &progress)
    {
        progress.add(&game);
    }
}

/// The program that a person is playing against.
fn opponent(active: &ActiveGame) -> Option<Player> {
    let players = active.players();
    let side = Side::BOTH.into_iter().find(|&side| players[side] == Player::Person)?;
    Some(players[!side]).filter(|&other| other != Player::Person)
}

/// The progress key of the next game that is coached by default, if any is left. Beating a level
/// above 1 ends them.
fn next_first_game(active: &ActiveGame, progress: &Progress) -> Option<String> {
    let game = active.setup().kind.id();
    let is_new = progress.beaten(game).is_none_or(|level| level.number() == 1);
    let mut names = (1..=FIRST_GAMES).map(|number| format!("first-game/{game}/{number}"));
    names.find(|name| is_new && !progress.has(name))
}
