//! All that the coach says over [recorded](crate::recorded) games between level-2 computers.

use std::sync::LazyLock;
use std::sync::atomic::AtomicBool;

use fangyuan_coach::{Coach, Explanation, Stance};
use fangyuan_content::{Language, Texts};
use fangyuan_rules::{Action, Game, Setup};

use crate::claims;
use crate::recorded::{self, Entry};

const FEWEST_MISTAKES: usize = 20;

static TEXTS: LazyLock<Vec<Texts>> =
    LazyLock::new(|| Language::ALL.iter().copied().map(Texts::new).collect());

fn check(setup: &Setup, game: &Game, action: Option<Action>, why: &Explanation) {
    // The harness shows this only if a check fails.
    println!("{} | {action:?} | {}", game.position(), TEXTS[0].say(&why.text()));
    claims::check(setup, game, action, why);
    for texts in &*TEXTS {
        let words = texts.say(&why.text());
        assert!(!words.contains(['{', '=']) || words.contains("=Q"), "{words}");
    }
}

fn explains_level_2(setup: Setup) {
    let (stop, mut mistakes, mut concrete) = (AtomicBool::new(false), 0, 0);
    let coach = Coach::new(&setup, &stop);
    for entries in recorded::games(&setup) {
        let mut game = Game::new(&setup).unwrap();
        for Entry { action, better, hint } in entries {
            if let Some(better) = better {
                let why = coach.mistake(&game, action, better).unwrap();
                check(&setup, &game, Some(action), &why);
                mistakes += 1;
                concrete += usize::from(why.stance != Stance::LongTerm);
            }
            if let Some(hint) = hint {
                check(&setup, &game, Some(hint), &coach.merit(&game, hint).unwrap());
                coach.threat(&game).iter().for_each(|why| check(&setup, &game, None, why));
            }
            game.play(action).unwrap();
        }
    }
    println!("{}: {concrete} of {mistakes} mistakes have a concrete reason", setup.kind.id());
    assert!(mistakes >= FEWEST_MISTAKES && 5 * concrete >= 4 * mistakes);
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
