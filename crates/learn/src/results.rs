//! Entering a finished game in the player's records.

use fangyuan_rules::{Game, Setup, Side};
use fangyuan_session::{Opponent, Player, Session};
use fangyuan_store::{GameResult, History, Journal, Progress};

use crate::{Today, is_met};

/// The side of the people, and the one computer that they are playing.
fn pairing(session: &Session) -> Option<(Side, Player)> {
    let players = session.players();
    let own = Side::BOTH.into_iter().find(|&side| players[side] == Player::Person)?;
    players[!own].is_computer().then_some((own, players[!own]))
}

/// The opponent, if a game counts for the player's rating: one that neither side has a head start in.
pub fn rated_opponent(session: &Session) -> Option<Opponent> {
    let Some((_, Player::Opponent(opponent))) = pairing(session) else { return None };
    let is_level = |setup: &Setup| {
        let score = Game::new(setup).ok().and_then(|game| game.score());
        score.is_none_or(|score| score.points.first == score.points.second)
    };
    (session.setup().position.is_none() && is_level(session.setup())).then_some(opponent)
}

/// Notes how a game has ended. `name` is that of its file.
pub fn note_result(
    session: &Session,
    name: Option<&str>,
    (progress, history, journal): (&mut Progress, &mut History, &mut Journal),
) {
    let (game, challenge) = (session.setup().kind.id(), session.details().challenge.as_ref());
    if let Some(challenge) = challenge.filter(|_| is_met(session)) {
        progress.add(&challenge.id);
    }
    let Some((outcome, (own, rival))) = session.outcome().zip(pairing(session)) else { return };
    let result = match outcome.winner {
        None => GameResult::Drawn,
        Some(winner) if winner == own => GameResult::Won,
        Some(_) => GameResult::Lost,
    };
    match rival {
        Player::Computer(level) if session.setup().position.is_none() => {
            if result == GameResult::Won {
                progress.beat(game, level);
            }
            name.into_iter().for_each(|name| history.of_mut(game).note_result(name, level, result));
        }
        Player::Opponent(opponent) => {
            if let Some(name) = name.filter(|_| rated_opponent(session).is_some()) {
                journal.of_mut(game).rate(name, opponent, result);
            }
            if let Some(date) = challenge.and_then(Today::date_of) {
                let day = journal.day_mut(date);
                (day.opponent, day.game) =
                    (day.opponent.or(Some(opponent)), day.game.or(Some(result)));
            }
        }
        _ => {}
    }
}
