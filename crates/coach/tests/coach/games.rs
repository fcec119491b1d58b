//! All that the coach says over [recorded](crate::recorded) games between level-2 computers.

use std::sync::atomic::AtomicBool;

use fangyuan_coach::{Coach, Stance};
use fangyuan_rules::{Game, Setup};

use crate::claims::check;
use crate::recorded::{self, Entry};

const FEWEST_MISTAKES: usize = 20;

fn explains_level_2(setup: Setup) {
    let (stop, mut mistakes, mut concrete) = (AtomicBool::new(false), 0, 0);
    let coach = Coach::new(&setup, &stop);
    for entries in recorded::games(&setup) {
        let mut game = Game::new(&setup).unwrap();
        for Entry { action, better, hint } in entries {
            if let Some(better) = better {
                let why = coach.mistake(&game, action, better).unwrap();
                check(&setup, &game, Some(action), &[action], &why);
                mistakes += 1;
                concrete += usize::from(why.stance != Stance::LongTerm);
            }
            if let Some(hint) = hint {
                check(&setup, &game, Some(hint), &[], &coach.hint(&game, hint).unwrap());
                coach.threat(&game).iter().for_each(|why| check(&setup, &game, None, &[], why));
            }
            game.play(action).unwrap();
        }
    }
    println!("{}: {concrete} of {mistakes} mistakes have a concrete reason", setup.kind.id());
    assert!(mistakes >= FEWEST_MISTAKES && 5 * concrete >= 4 * mistakes);
}

in_each_game!(explains_level_2);
