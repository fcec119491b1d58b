//! The opponents that a game offers, and what to say of each.

use fangyuan_ai::{Character, Tablebase};
use fangyuan_rules::{Game, Text, text};
use fangyuan_session::{Level, Opponent, Player};

/// A game's opponents, the weakest first. In a solved game the others would only draw with these.
pub fn opponents(game: &Game) -> Vec<Opponent> {
    use Opponent::{Dog, Rabbit, Rooster, Tiger};
    let is_solved = fangyuan_ai::is_solvable(game) || Tablebase::covers(game);
    if is_solved { vec![Rabbit, Rooster, Dog, Tiger] } else { Opponent::ALL.into() }
}

/// The same as players, and then the top level.
pub fn rivals(game: &Game) -> Vec<Player> {
    let opponents = opponents(game).into_iter().map(Player::Opponent);
    opponents.chain([Player::Computer(Level::TOP)]).collect()
}

/// How an opponent plays this game, as a phrase.
pub fn describe(opponent: Opponent, game: &Game) -> Text {
    let Character { style, blind_spot } = Character::LADDER[opponent.rung()];
    match blind_spot.and_then(|it| it.text(game)) {
        Some(blind_spot) => text!("opponent-traits", style = style.text(), blind = blind_spot),
        None => style.text(),
    }
}
