//! The short games, played by the computer.

use std::{array, thread};

use fangyuan_ai::Computer;
use fangyuan_learn::Race;
use fangyuan_rules::{Game, GameKind, Setup, Side};

/// Enough that chance moves a score by about three points in a hundred.
const GAMES: u64 = 200;
/// Those games take most of the time, so they are played side by side.
const THREADS: usize = 4;

/// The winner of one short game between two levels, and whether it came before the turns were up.
fn play((race, setup): &(Race, Setup), levels: [u8; 2], seed: u64) -> (Option<Side>, bool) {
    let (mut game, mut played) = (Game::new(setup).unwrap(), Vec::<(Side, Vec<_>)>::new());
    loop {
        let side = game.side();
        let standing = race.standing(played.iter().map(|(by, events)| (*by, &events[..])), side);
        match game.outcome() {
            Some(outcome) => return (outcome.winner, true),
            None if standing.is_over() => return (standing.leader(), standing.is_reached),
            None => {}
        }
        let computer = Computer::new(levels[side as usize]).seed(seed << 8 | played.len() as u64);
        let action = computer.choose(&game, &false.into()).unwrap().action;
        played.push((side, game.play(action).unwrap().events));
    }
}

#[test]
fn a_fair_player_wins_each_short_game_against_the_booth_s_level() {
    for kind in GameKind::built_in() {
        let race = Race::of(&kind).unwrap();
        let wins =
            (0..10).filter(|&seed| play(&race, [4, 1], seed) == (Some(Side::First), true)).count();
        assert!(wins >= 7, "{}: {wins} of 10", kind.id());
    }
}

#[test]
fn equal_computers_score_from_40_to_60_percent_between_friends() {
    for kind in GameKind::built_in() {
        let race = Race::between_equals(&kind).unwrap();
        let batch = |first| (first..GAMES).step_by(THREADS).map(|seed| play(&race, [2, 2], seed).0);
        let winners: Vec<_> = thread::scope(|scope| {
            let threads: [_; THREADS] =
                array::from_fn(|first| scope.spawn(move || Vec::from_iter(batch(first as u64))));
            threads.into_iter().flat_map(|thread| thread.join().unwrap()).collect()
        });
        let wins = |side| winners.iter().filter(|&&winner| winner == side).count() as u64;
        let (first, draws) = (wins(Some(Side::First)), wins(None));
        let percent = 50 * (2 * first + draws) / GAMES;
        println!("{}: the first side scores {percent}%, with {draws} draws", kind.id());
        // A start at which nothing ever happens would be even too.
        assert!((40..60).contains(&percent) && 2 * draws < GAMES, "{}", kind.id());
    }
}

#[test]
fn nobody_gains_with_the_first_touch_between_friends() {
    for kind in GameKind::built_in() {
        let game = Game::new(&Race::between_equals(&kind).unwrap().1).unwrap();
        let gains = |action| Race::gain(&game.clone().play(action).unwrap().events) > 0;
        let is_quiet = game.gains(Side::First).is_empty() && !game.legal().into_iter().any(gains);
        assert!(is_quiet, "{}", kind.id());
    }
}
