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

use std::collections::BTreeSet;

use fangyuan_rules::{Action, Game, GameEvent, IllegalAction, Point, Setup};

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
