//! The computer, from the outside.

use std::sync::atomic::AtomicBool;

use fangyuan_rules::{Action, Game, GameKind, Setup, Side};
use rand::prelude::*;
use rand::rngs::StdRng;

fn choose(game: &Game, level: u8, seed: u64) -> Action {
    fangyuan_ai::choose(game, level, seed, &AtomicBool::new(false)).unwrap()
}

fn at(id: &str, position: &str) -> Game {
    Game::new(&Setup::new(id.parse().unwrap()).starting_at(position)).unwrap()
}

/// Lets the computer act until the turn passes or the game ends.
fn take_turn(game: &mut Game, level: u8, seed: u64) {
    let side = game.to_act().unwrap().side;
    while game.to_act().is_some_and(|seat| seat.side == side) {
        game.play(choose(game, level, seed)).unwrap();
    }
}

/// Whether the side to act can win before the other acts, by trying everything.
fn can_win(game: &mut Game) -> bool {
    let side = game.to_act().unwrap().side;
    game.legal().into_iter().any(|action| {
        game.play(action).unwrap();
        let wins = match game.to_act() {
            None => game.outcome().unwrap().winner == Some(side),
            Some(seat) => seat.side == side && can_win(game),
        };
        game.undo();
        wins
    })
}

/// Positions in which `x` or White threatens to win, with `{}` for the side to act.
const THREATS: [(&str, &str, [&str; 2]); 5] = [
    ("torus", "r3k2r/4B3/8/4P3/1n3p2/8/BP2P3/Rn2K2R {} KQkq - 0 1", ["w", "b"]),
    ("battle-group", "6k1/5ppp/8/8/8/8/8/R3K3 {} - - 0 1", ["w", "b"]),
    ("shape", "13/13/13/13/13/13/3xxxxx5/13/13/9oo2/13/13/13 {} 3 0", ["x", "o"]),
    ("geometric", "9/9/9/9/2B1c4/9/9/9/A8 {} 9 0 x 0", ["x", "o"]),
    ("chengfang", "1xx/x1x/oo1/o1o {} move 0 0 0 0", ["x", "o"]),
];

#[test]
fn every_level_takes_a_win_in_one() {
    for (id, position, [attacker, _]) in THREATS {
        for level in 1..=8 {
            let mut game = at(id, &position.replace("{}", attacker));
            take_turn(&mut game, level, level.into());
            assert_eq!(
                game.outcome().and_then(|outcome| outcome.winner),
                Some(Side::First),
                "{id}"
            );
        }
    }
}

#[test]
fn even_the_lowest_levels_stop_a_win_in_one() {
    for (id, position, [_, defender]) in THREATS {
        for (level, seed) in [(1, 0), (1, 1), (1, 2), (2, 3), (3, 4)] {
            let mut game = at(id, &position.replace("{}", defender));
            take_turn(&mut game, level, seed);
            assert!(game.outcome().is_some() || !can_win(&mut game), "{id}: {}", game.position());
        }
    }
}

#[test]
fn a_win_through_a_bonus_action_is_taken() {
    let mut game =
        at("shape", "13/13/13/13/xxxo9/oxxoo8/oxxxxo7/ooooo8/8o4/6xx5/6xx5/6x6/5o7 x 0 0");
    take_turn(&mut game, 1, 0);
    assert_eq!(game.outcome().and_then(|outcome| outcome.winner), Some(Side::First));
}

#[test]
fn it_beats_random_play_at_every_game() {
    for kind in GameKind::built_in() {
        let mut balance = 0;
        for (seed, computer) in (0..6).zip(Side::BOTH.into_iter().cycle()) {
            let mut game = Game::new(&Setup::new(kind.clone())).unwrap();
            let mut rng = StdRng::seed_from_u64(seed);
            while let Some(seat) = game.to_act() {
                let random = *game.legal().choose(&mut rng).unwrap();
                game.play(if seat.side == computer {
                    choose(&game, 3, rng.random())
                } else {
                    random
                })
                .unwrap();
            }
            balance += game
                .outcome()
                .unwrap()
                .winner
                .map_or(0, |side| if side == computer { 1 } else { -1 });
        }
        assert!(balance >= 2, "{}: {balance} more wins than losses", kind.id());
    }
}

#[test]
fn the_seed_decides_and_the_flag_stops() {
    let game = Game::new(&Setup::new(GameKind::Shape)).unwrap();
    assert_eq!(choose(&game, 3, 1), choose(&game, 3, 1));
    assert!((2..10).any(|seed| choose(&game, 3, seed) != choose(&game, 3, 1)));
    assert_eq!(fangyuan_ai::choose(&game, 8, 1, &AtomicBool::new(true)), None);
}

#[test]
fn a_draw_is_taken_only_when_behind_or_getting_nowhere() {
    let answers =
        |position| Side::BOTH.map(|side| fangyuan_ai::accepts_draw(&at("torus", position), side));
    assert_eq!(answers("8/p7/8/4k3/8/8/PR4K1/8 w - - 0 1"), [false, true]);
    assert_eq!(answers("8/8/r7/4k3/8/1R6/6K1/8 w - - 0 1"), [false, false]);
    assert_eq!(answers("8/8/r7/4k3/8/1R6/6K1/8 w - - 40 60"), [true, true]);
}
