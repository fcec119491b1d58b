//! The levels that a game offers, and those that have been beaten.

use bevy::prelude::*;
use fangyuan_rules::{Game, Side};
use fangyuan_session::{Level, Player, Session};
use fangyuan_store::Progress;

use super::active::ActiveGame;
use crate::base::Stored;
use crate::board::BoardEvent;

/// In a solved game, the levels between these hardly differ.
const OF_A_SOLVED_GAME: [u8; 3] = [1, 3, 8];

pub fn levels(game: &Game) -> Vec<Level> {
    let is_solved = fangyuan_ai::is_solvable(game);
    Level::all().filter(|level| !is_solved || OF_A_SOLVED_GAME.contains(&level.number())).collect()
}

/// The computer that people have just beaten, from the usual start.
fn beaten(session: &Session) -> Option<(Side, Level)> {
    let (winner, players) = (session.outcome()?.winner?, session.players());
    match (players[winner], players[!winner], &session.setup().position) {
        (Player::Person, Player::Computer(level), None) => Some((!winner, level)),
        _ => None,
    }
}

/// After a win, the same game against the next level.
pub fn next_level(session: &Session) -> Option<(Level, Session)> {
    let (side, beaten) = beaten(session)?;
    let (level, mut next) =
        (levels(session.game()).into_iter().find(|&level| level > beaten)?, session.rematch(false));
    next.set_player(side, Player::Computer(level));
    Some((level, next))
}

pub fn note_win(active: Res<ActiveGame>, mut progress: ResMut<Stored<Progress>>) {
    if active.pending.iter().any(|event| matches!(event, BoardEvent::End(_)))
        && let Some((_, level)) = beaten(&active)
    {
        progress.beat(active.setup().kind.id(), level);
    }
}
