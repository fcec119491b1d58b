//! The lines of JSON that other programs read. Their keys are a contract.

use fangyuan_rules::{Action, AnyState, Game, Outcome, Side};
use fangyuan_session::{Opponent, Session};
use serde::Serialize;

#[derive(Serialize)]
struct State {
    position: String,
    side: Option<&'static str>,
    result: Option<&'static str>,
    legal: Vec<Action>,
    /// Only a team game has the key, and it is null once the game is over.
    #[serde(skip_serializing_if = "Option::is_none")]
    seat: Option<Option<String>>,
}

#[derive(Serialize)]
struct SavedGame<'a> {
    game: &'a str,
    actions: Vec<Action>,
    position: String,
    result: Option<&'static str>,
}

#[derive(Serialize)]
struct Rated {
    id: String,
    rating: u16,
}

pub fn state(game: &Game) -> String {
    let has_teams = matches!(game.state(), AnyState::BattleGroup(_));
    line(&State {
        position: game.position(),
        side: game.to_act().map(|seat| side(seat.side)),
        result: game.outcome().map(result),
        legal: game.legal(),
        seat: has_teams.then(|| game.to_act().map(|seat| seat.post.to_string())),
    })
}

pub fn saved_game(session: &Session) -> String {
    let actions = session.played().iter().filter_map(|turn| turn.step.action());
    line(&SavedGame {
        game: session.setup().kind.id(),
        actions: actions.collect(),
        position: session.game().position(),
        result: session.outcome().map(result),
    })
}

pub fn opponent(opponent: Opponent) -> String {
    line(&Rated { id: opponent.id(), rating: opponent.rating() })
}

pub fn line(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("texts and lists can be written as JSON")
}

fn side(side: Side) -> &'static str {
    match side {
        Side::First => "first",
        Side::Second => "second",
    }
}

fn result(outcome: Outcome) -> &'static str {
    outcome.winner.map_or("draw", side)
}
