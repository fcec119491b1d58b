//! The levels that a game offers, and the results against them.

use bevy::prelude::*;
use fangyuan_rules::{Game, Side};
use fangyuan_session::{Level, Player, Session};
use fangyuan_store::{GameResult, History, Progress};

use super::active::ActiveGame;
use crate::base::Stored;
use crate::board::BoardEvent;

/// The levels offered in a solved game, where the others would hardly differ from these.
const SOLVED_GAME_LEVELS: [u8; 3] = [1, 3, 8];

pub fn levels(game: &Game) -> Vec<Level> {
    let is_solved = fangyuan_ai::is_solvable(game);
    Level::all()
        .filter(|level| !is_solved || SOLVED_GAME_LEVELS.contains(&level.number()))
        .collect()
}

/// The computer's side and level, in a game against people from the usual start.
fn opponent(session: &Session) -> Option<(Side, Level)> {
    let players = session.players();
    Side::BOTH.into_iter().find_map(|side| match (players[side], players[!side]) {
        (Player::Computer(level), Player::Person) if session.setup().position.is_none() => {
            Some((side, level))
        }
        _ => None,
    })
}

/// The computer that people have just beaten.
fn beaten(session: &Session) -> Option<(Side, Level)> {
    let winner = session.outcome()?.winner?;
    opponent(session).filter(|&(side, _)| side != winner)
}

/// After a win, the same game against the next level.
pub fn next_level(session: &Session) -> Option<(Level, Session)> {
    let (side, beaten) = beaten(session)?;
    let (level, mut next) =
        (levels(session.game()).into_iter().find(|&level| level > beaten)?, session.rematch(false));
    next.set_player(side, Player::Computer(level));
    Some((level, next))
}

pub fn note_result(
    active: Res<ActiveGame>,
    (mut progress, mut history): (ResMut<Stored<Progress>>, ResMut<Stored<History>>),
) {
    let has_ended = active.pending.iter().any(|event| matches!(event, BoardEvent::End(..)));
    let (true, Some(outcome), Some((side, level))) =
        (has_ended, active.outcome(), opponent(&active))
    else {
        return;
    };
    let game = active.setup().kind.id();
    let result = match outcome.winner {
        None => GameResult::Drawn,
        Some(winner) if winner == side => GameResult::Lost,
        Some(_) => GameResult::Won,
    };
    if result == GameResult::Won {
        progress.beat(game, level);
    }
    if let Some(name) = active.path().and_then(|path| path.file_name()) {
        history.of_mut(game).note_result(&name.to_string_lossy(), level, result);
    }
}
