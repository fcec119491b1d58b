//! The rules, tested from outside the crate.

mod battle_group;
mod cases;
mod conformance;
mod fangqi;
mod geometric;
mod positions;
mod shape;
mod torus;
mod torus_boards;

use std::collections::{BTreeSet, HashSet};

use fangyuan_rules::{
    Action, BoardBuilder, Gain, Game, GameEvent, IllegalAction, Piece, Point, Setup,
};

/// A setup from a game's id and its options: `"shape size=19"`.
fn setup(words: &str) -> Setup {
    let mut words = words.split_whitespace();
    let setup = Setup::new(words.next().unwrap().parse().unwrap());
    words
        .map(|word| word.split_once('=').unwrap())
        .fold(setup, |s, (name, value)| s.with(name, value))
}

fn start(words: &str) -> Game {
    Game::new(&setup(words)).unwrap()
}

fn at(words: &str, position: &str) -> Game {
    Game::new(&setup(words).starting_at(position)).unwrap()
}

/// The first side to act, with only these pieces on the board.
fn with_pieces(words: &str, pieces: impl IntoIterator<Item = (Point, Piece)>) -> Game {
    let mut builder = BoardBuilder::of(&setup(words).kind, &start(words));
    builder.pieces = pieces.into_iter().collect();
    at(words, &builder.text())
}

/// Checks that the gains are just those that playing every action finds, and counts them.
fn checked_gains(game: &mut Game) -> usize {
    let (legal, gains) = (game.legal(), game.gains(game.side()));
    let gain = |action| {
        let events = game.play(action).unwrap().events;
        game.undo();
        let own = events.iter().take_while(|event| !matches!(event, GameEvent::Opening(..)));
        let sizes = own.map(|event| match *event {
            GameEvent::Formed(_, captures) => captures.into(),
            _ => event.points(),
        });
        Gain { action, size: sizes.sum() }
    };
    let played: HashSet<_> = legal.into_iter().map(gain).filter(|gain| gain.size > 0).collect();
    assert_eq!(played, gains.iter().copied().collect(), "{}", game.position());
    assert_eq!(played.len(), gains.len());
    gains.len()
}

fn action(text: &str) -> Action {
    text.parse().unwrap()
}

fn point(text: &str) -> Point {
    text.parse().unwrap()
}

/// Plays actions, and returns the events of the last.
fn play(game: &mut Game, actions: &str) -> Vec<GameEvent> {
    let played = actions.split_whitespace().map(|text| {
        game.play(action(text)).unwrap_or_else(|why| panic!("{text} is refused: {why}")).events
    });
    played.fold(Vec::new(), |_, events| events)
}

fn why_illegal(game: &Game, text: &str) -> IllegalAction {
    game.check(action(text)).unwrap_err()
}

fn words(text: &str) -> BTreeSet<String> {
    text.split_whitespace().map(str::to_owned).collect()
}

fn texts<T: ToString>(items: impl IntoIterator<Item = T>) -> BTreeSet<String> {
    items.into_iter().map(|item| item.to_string()).collect()
}
