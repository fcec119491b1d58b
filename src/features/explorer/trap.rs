//! The trap that made the inventor move the knights, played by the rules.

use fangyuan_rules::{Action, Game, GameKind, IllegalAction, Played, Route, Setup};

const FIDE_ARRAY: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";

fn action(text: &str) -> Action {
    text.parse().expect("it is an action")
}

pub fn ordinary_array() -> Game {
    Game::new(&Setup::new(GameKind::Torus).starting_at(FIDE_ARRAY)).expect("it is playable")
}

/// The position after 1. Nxf7.
pub fn sprung() -> Game {
    let mut game = ordinary_array();
    game.play(action("g1f7")).expect("it is legal");
    game
}

/// The check that the king would walk into by retaking.
pub fn check_on_retaking() -> Option<Route> {
    match sprung().check(action("e8f7")) {
        Err(IllegalAction::KingInCheck(route, _)) => Some(route),
        _ => None,
    }
}

/// Black's reply number `reply`, modulo their count, and White's mate, each with its position.
pub fn mate(reply: usize) -> [(Played, Game); 2] {
    let after = |game: &Game, action| {
        let mut game = game.clone();
        (game.play(action).expect("it is legal"), game)
    };
    let (game, replies) = (sprung(), sprung().legal());
    let defence = after(&game, replies[reply % replies.len()]);
    let mut answers = defence.1.legal().into_iter().map(|action| after(&defence.1, action));
    let is_won = |game: &Game| game.outcome().is_some_and(|outcome| outcome.winner.is_some());
    let mate = answers.find(|(_, game)| is_won(game)).expect("every reply is mated");
    [defence, mate]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_king_cannot_retake_and_every_reply_is_mated() {
        assert_eq!(check_on_retaking().map(|route| route.from.to_string()), Some("d1".into()));
        for reply in 0..sprung().legal().len() {
            assert!(mate(reply)[1].0.notation.ends_with('#'));
        }
    }
}
