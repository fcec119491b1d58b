//! The twelve opponents: their order, their styles, and the way in which they err.

use fangyuan_ai::{Baseline, BlindSpot, Character, Computer};
use fangyuan_rules::{Action, Game, Side};

use crate::{GO_ON, at, setup};

const UNSOLVED: [&str; 6] =
    ["torus", "shape", "geometric", "seven-square", "xinjiang", "battle-group"];

/// Chooses an action, given a seed.
type Player<'a> = &'a dyn Fn(&Game, u64) -> Action;

fn choose(game: &Game, rung: usize, seed: u64) -> Action {
    let choice = Computer::opponent(rung).seed(seed).choose(game, &GO_ON).unwrap();
    choice.intended.unwrap_or(choice.action)
}

fn solo(id: &str) -> Game {
    Game::new(&setup(id).without_teams()).unwrap()
}

/// The first player's share of the points in some games, with the sides swapped each time.
fn score(id: &str, games: u64, players: [Player; 2]) -> f64 {
    let play = |number: u64| {
        let (mut game, own) = (solo(id), Side::BOTH[number as usize % 2]);
        for seed in number << 16.. {
            if game.outcome().is_some() {
                break;
            }
            game.play(players[usize::from(game.side() != own)](&game, seed)).unwrap();
        }
        game.winner().map_or(0.5, |side| f64::from(side == own))
    };
    (0..games).map(play).sum::<f64>() / games as f64
}

#[test]
fn the_fifth_beats_the_first_in_every_game() {
    for id in UNSOLVED {
        let score = score(
            id,
            10,
            [&|game, seed| choose(game, 4, seed), &|game, seed| choose(game, 0, seed)],
        );
        assert!(score >= 0.75, "{id}: {score}");
    }
}

/// The greedy player takes what it can, leaves as little as it can to take, and has no plan.
#[test]
fn the_weakest_loses_to_a_player_who_looks_one_action_ahead() {
    for id in UNSOLVED {
        let greedy = |game: &Game, seed| Baseline::Greedy.choose(game, seed).unwrap().0;
        let score = score(id, 8, [&greedy, &|game, seed| choose(game, 0, seed)]);
        assert!(score > 0.5, "{id}: {score}");
    }
}

/// The games are pooled, since one game's hundred positions say little about a rare kind of move.
#[test]
fn each_shows_its_style_more_than_the_others_do() {
    let mut positions = Vec::new();
    for (id, number) in UNSOLVED.into_iter().flat_map(|id| (0..6).map(move |it| (id, it))) {
        let mut game = solo(id);
        for ply in 0..90 {
            if game.outcome().is_none() {
                positions.extend((ply % 5 == 4).then(|| game.clone()));
                game.play(choose(&game, 3 + ply % 2, number << 16 | ply as u64)).unwrap();
            }
        }
    }
    let choices: [Vec<_>; 12] = std::array::from_fn(|rung| {
        positions.iter().zip(0..).map(|(game, seed)| choose(game, rung, seed)).collect()
    });
    for (rung, Character { style, .. }) in Character::LADDER.into_iter().enumerate() {
        let shown = |by: usize| {
            let shown =
                positions.iter().zip(&choices[by]).map(|(game, &it)| style.shown_by(game, it));
            f64::from(shown.sum::<i32>()) / positions.len() as f64
        };
        // Strength changes play too, so it is held against its neighbours on the ladder.
        let near = (rung.saturating_sub(2)..(rung + 3).min(12))
            .filter(|&it| Character::LADDER[it].style != style);
        let others: Vec<_> = near.map(shown).collect();
        let mean = others.iter().sum::<f64>() / others.len() as f64;
        // docs/performance.md has these figures.
        println!("{rung} {style:?}: {:.0} against {mean:.0}", shown(rung));
        assert!(shown(rung) > mean, "{rung}: {style:?}");
    }
}

#[test]
fn a_capture_in_a_blind_spot_is_missed_more_often_than_a_plain_one() {
    let plain = ("8/8/3k4/8/r7/R7/8/4K3 w - - 0 1", "a3a4");
    for (blind_spot, hidden) in [
        (BlindSpot::Long, ("8/r7/3k4/8/8/R7/8/4K3 w - - 0 1", "a3a7")),
        (BlindSpot::Backward, ("8/8/3k4/8/R7/r7/8/4K3 w - - 0 1", "a4a3")),
        (BlindSpot::Seam, ("8/8/3k4/8/8/R6r/8/4K3 w - - 0 1", "a3h3")),
    ] {
        let rung =
            Character::LADDER.iter().position(|it| it.blind_spot == Some(blind_spot)).unwrap();
        let [plain, hidden] = [plain, hidden].map(|(position, capture)| {
            let (game, capture) = (at("torus", position), capture.parse().unwrap());
            (0..200).filter(|&seed| choose(&game, rung, seed) == capture).count()
        });
        assert!(2 * hidden < plain, "{blind_spot:?}: {hidden} against {plain}");
    }
}

#[test]
fn a_strong_opponent_does_not_give_a_piece_away_by_chance() {
    let game = at("battle-group", "4k3/ppp2ppp/8/3p4/4N3/8/PPP2PPP/4K3 w - - 0 1");
    let saves = |&seed: &u64| choose(&game, 11, seed).origin() == "e4".parse().ok();
    assert!((0..100).filter(saves).count() >= 90);
}
