//! Level 1 against level 4. Whatever the beginner plainly loses or misses is named, and every piece
//! that is named stands where it is said to.

use std::sync::atomic::AtomicBool;

use fangyuan_ai::Computer;
use fangyuan_coach::{Coach, Explanation, Stake, Stance};
use fangyuan_rules::{Action, Game, Setup, Side, Text};

use crate::oracle::{self, Losses};
use crate::{claims, words};

pub const GAMES: u64 = 20;
/// A game that lasts longer than this is only shuffled to its draw.
const LONGEST_GAME: u64 = 300;

static GO_ON: AtomicBool = AtomicBool::new(false);

/// Each action of level 1 in a seeded game, with the position before it. The sides alternate.
pub fn beginner_s_actions(setup: &Setup, seed: u64) -> Vec<(Game, Action)> {
    let (mut game, beginner) = (Game::new(setup).unwrap(), Side::BOTH[seed as usize % 2]);
    let mut actions = Vec::new();
    for number in 0..LONGEST_GAME {
        let level = if game.side() == beginner { 1 } else { 4 };
        let Some(choice) = Computer::new(level).seed(seed << 16 | number).choose(&game, &GO_ON)
        else {
            break;
        };
        actions.extend((level == 1).then(|| (game.clone(), choice.action)));
        game.play(choice.action).unwrap();
    }
    actions
}

fn named(oversights: &[Explanation]) -> Losses {
    let stake = |stance| oversights.iter().find(|why| why.stance == stance).map(|why| why.stake);
    let (allows, misses) = (stake(Stance::Allows), stake(Stance::Misses));
    Losses {
        allows: allows.is_some(),
        allows_win: allows == Some(Stake::Game),
        misses: misses.is_some(),
        misses_win: misses == Some(Stake::Game),
    }
}

/// An offer to take an action back is worded for the position after the rest of its turn.
fn check_whole_turns(coach: Coach, played: &[(Game, Action)]) {
    let after = |(game, action): &(Game, Action)| {
        let mut game = game.clone();
        game.play(*action).unwrap();
        game
    };
    for turn in played.chunk_by(|one, _| after(one).side() == one.0.side()) {
        let (shown, actions): (_, Vec<_>) =
            (after(&turn[turn.len() - 1]), turn.iter().map(|it| it.1).collect());
        for (start, (game, _)) in turn.iter().enumerate().rev().skip(1) {
            let whole = coach.oversights(game, &actions[start..]);
            whole.iter().for_each(|why| words::check(&shown, why));
            assert_eq!(whole.len(), coach.oversights(game, &actions[start..=start]).len());
        }
    }
}

fn names_every_loss(setup: Setup) {
    let (coach, mut actions, mut losses) = (Coach::new(&setup, &GO_ON), 0, 0);
    for seed in 0..std::env::var("FANGYUAN_GAMES").map_or(GAMES, |games| games.parse().unwrap()) {
        let mut is_explained = false;
        let played = beginner_s_actions(&setup, seed);
        check_whole_turns(coach, &played);
        // From the end, so that the loss which gets the whole explanation is in a game long lost.
        for (game, action) in played.into_iter().rev() {
            let oversights = coach.oversights(&game, &[action]);
            assert_eq!(
                named(&oversights),
                oracle::losses(&game, action),
                "{action} in {}",
                game.position()
            );
            oversights
                .iter()
                .for_each(|why| claims::check(&setup, &game, Some(action), &[action], why));
            // The whole explanation takes a search, so there is time for only a few.
            if !oversights.is_empty()
                && seed % 5 == 0
                && !std::mem::replace(&mut is_explained, true)
            {
                let why =
                    coach.explain(&game, &[action], coach.assess(&game, action).unwrap()).unwrap();
                assert_eq!(why.claim(), oversights[0].claim());
                let is_said =
                    |text: &Text| why.sentences.iter().any(|it| it.text.args() == text.args());
                assert!(oversights.iter().all(|it| is_said(&it.claim().text)));
                let mut shown = game.clone();
                shown.play(action).unwrap();
                words::check(&shown, &why);
            }
            (actions, losses) = (actions + 1, losses + usize::from(!oversights.is_empty()));
        }
    }
    println!("{}: {losses} of {actions} actions have an oversight", setup.kind.id());
    assert!(losses > 0);
}

in_each_game!(names_every_loss);
