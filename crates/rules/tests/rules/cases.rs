//! The expected results in `tests/data`.

use std::collections::BTreeMap;

use fangyuan_rules::{Game, Setup, Side};
use serde::Deserialize;

use crate::{at, play};

#[derive(Deserialize)]
struct Start {
    game: String,
    options: BTreeMap<String, String>,
    position: Option<String>,
}

impl Start {
    fn game(&self) -> Game {
        let (options, position) = (self.options.clone(), self.position.clone());
        Game::new(&Setup { kind: self.game.parse().unwrap(), options, position }).unwrap()
    }
}

fn lines<T: for<'a> Deserialize<'a>>(text: &str) -> impl Iterator<Item = (usize, T)> {
    assert!(!text.is_empty());
    (1..).zip(text.lines().map(|line| serde_json::from_str(line).unwrap()))
}

#[test]
fn recorded_games_replay() {
    replay(include_str!("../data/games.jsonl"));
}

#[test]
fn recorded_games_of_stones_on_the_torus_replay() {
    replay(include_str!("../data/torus-boards.jsonl"));
}

fn replay(cases: &str) {
    #[derive(Deserialize)]
    struct Case {
        #[serde(flatten)]
        start: Start,
        actions: String,
        legal_counts: Vec<usize>,
        positions: BTreeMap<String, String>,
        result: Option<String>,
        #[serde(default)]
        seats: Vec<Option<String>>,
    }
    for (line, case) in lines::<Case>(cases) {
        let mut game = case.start.game();
        let mut actions = case.actions.split_whitespace();
        for (played, &count) in case.legal_counts.iter().enumerate() {
            let place = format!("line {line}, after {played} actions: {}", game.position());
            assert_eq!(game.legal().len(), count, "{place}");
            if let Some(position) = case.positions.get(&played.to_string()) {
                assert_eq!(&game.position(), position, "{place}");
            }
            if let Some(seat) = case.seats.get(played) {
                assert_eq!(&game.to_act().map(|seat| seat.post.to_string()), seat, "{place}");
            }
            play(&mut game, actions.next().unwrap_or_default());
        }
        assert_eq!(actions.next(), None);
        let result = game.outcome().map(|outcome| match outcome.winner {
            Some(Side::First) => "first",
            Some(Side::Second) => "second",
            None => "draw",
        });
        assert_eq!(result, case.result.as_deref(), "line {line}");
    }
}

#[test]
fn perft_counts_match() {
    #[derive(Deserialize)]
    struct Case {
        #[serde(flatten)]
        start: Start,
        counts: Vec<u64>,
    }
    for (line, case) in lines::<Case>(include_str!("../data/perft.jsonl")) {
        let mut game = case.start.game();
        for (depth, count) in (1..).zip(case.counts) {
            assert_eq!(game.perft(depth), count, "line {line}, depth {depth}");
        }
    }
}

#[test]
fn published_shape_problems_score_as_printed() {
    #[derive(Deserialize)]
    struct Case {
        position: String,
        actions: String,
        points: u32,
    }
    for (line, case) in lines::<Case>(include_str!("../data/shape-problems.jsonl")) {
        let mut game = at("shape", &case.position);
        let side = game.to_act().unwrap().side;
        play(&mut game, &case.actions);
        assert_eq!(game.score().unwrap().points[side], case.points, "line {line}");
    }
}
