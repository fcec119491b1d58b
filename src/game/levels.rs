//! The levels that a game offers, and whom to play next.

use fangyuan_rules::{Game, Side};
use fangyuan_session::{Level, Player, Session};

/// The levels offered in a solved game, where the others would hardly differ from these.
const SOLVED_GAME_LEVELS: [u8; 3] = [1, 3, 8];

pub fn levels(game: &Game) -> Vec<Level> {
    let is_solved = fangyuan_ai::is_solvable(game);
    Level::all()
        .filter(|level| !is_solved || SOLVED_GAME_LEVELS.contains(&level.number()))
        .collect()
}

/// The same game against another rival: after a win over a level the next one, and after a rated
/// game whoever is `suited` now.
pub fn next_game(session: &Session, suited: Option<Player>) -> Option<(Player, Session)> {
    let players = session.players();
    let side = Side::BOTH.into_iter().find(|&side| players[!side] == Player::Person)?;
    let is_beaten = session.outcome()?.winner == Some(!side) && session.setup().position.is_none();
    let rival = match players[side] {
        Player::Computer(beaten) if is_beaten => {
            Player::Computer(levels(session.game()).into_iter().find(|&level| level > beaten)?)
        }
        last => suited.filter(|&suited| suited != last)?,
    };
    let mut next = session.rematch(false);
    next.set_player(side, rival);
    Some((rival, next))
}
