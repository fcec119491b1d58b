//! All that the coach says over seeded games between level-2 computers.
//!
//! `FANGYUAN_MISTAKES` sets how many mistakes are looked at in each game.

use std::sync::atomic::AtomicBool;

use fangyuan_ai::{Computer, assess};
use fangyuan_coach::{Coach, Explanation, Stance};
use fangyuan_content::{Language, Texts};
use fangyuan_rules::{Action, Game, Setup};

use crate::claims;

const MISTAKES: usize = 20;
/// Two weak computers can shuffle for much longer, and make no more mistakes.
const LONGEST_GAME: u64 = 160;
/// A hint and a warning are checked at one action in this many.
const HINT_INTERVAL: u64 = 7;

fn check(setup: &Setup, game: &Game, action: Option<Action>, why: &Explanation) {
    // The harness shows this only if a check fails.
    println!("{} | {action:?} | {}", game.position(), Texts::english().say(&why.text()));
    claims::check(setup, game, action, why);
    for &language in Language::ALL {
        let words = Texts::new(language).say(&why.text());
        assert!(!words.contains(['{', '=']) || words.contains("=Q"), "{words}");
    }
}

fn explains_level_2(setup: Setup) {
    let wanted = std::env::var("FANGYUAN_MISTAKES").map_or(MISTAKES, |n| n.parse().unwrap());
    let (stop, mut mistakes, mut concrete) = (AtomicBool::new(false), 0, 0);
    let coach = Coach::new(&setup, &stop);
    for seed in 0.. {
        let mut game = Game::new(&setup).unwrap();
        for number in 0..LONGEST_GAME {
            let computer = Computer::new(2).seed(seed << 16 | number);
            let Some(action) = computer.choose(&game, &stop).map(|it| it.action) else { break };
            let assessment = assess(&game, action, &stop).unwrap();
            if assessment.mistake.is_some() {
                let why = coach.mistake(&game, action, assessment.best).unwrap();
                check(&setup, &game, Some(action), &why);
                mistakes += 1;
                concrete += usize::from(why.stance != Stance::LongTerm);
            }
            if number % HINT_INTERVAL == HINT_INTERVAL - 1 {
                check(
                    &setup,
                    &game,
                    Some(assessment.best),
                    &coach.merit(&game, assessment.best).unwrap(),
                );
                coach.threat(&game).iter().for_each(|why| check(&setup, &game, None, why));
            }
            game.play(action).unwrap();
        }
        if mistakes >= wanted {
            break;
        }
    }
    println!("{}: {concrete} of {mistakes} mistakes have a concrete reason", setup.kind.id());
    assert!(5 * concrete >= 4 * mistakes);
}

macro_rules! in_each_game {
    ($($test:ident: $id:literal),*) => {$(
        #[test]
        fn $test() {
            explains_level_2(Setup::new($id.parse().unwrap()));
        }
    )*};
}

in_each_game!(torus: "torus", shape: "shape", geometric: "geometric", seven_square: "seven-square",
    xinjiang: "xinjiang", chengfang: "chengfang", taofang: "taofang", trapezoid: "trapezoid",
    battle_group: "battle-group");
