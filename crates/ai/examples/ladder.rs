//! Tunes a game's opponents, so that each scores about 70% against the one before.
//!
//! `ladder GAME PAIRS SKILL...` keeps the skills that are given, which are those of the weakest
//! opponents, and finds the rest with PAIRS pairs of games each. It prints the game's row for
//! `src/opponent/skill.rs` as it grows, so a run that was cut short can be taken up again.

use std::error::Error;

use fangyuan_ai::{Character, Computer};
use fangyuan_rules::{Game, Setup, Side};
use rand::prelude::*;
use rand::rngs::Xoshiro256PlusPlus;

const USAGE: &str = "usage: ladder GAME PAIRS SKILL...";
const TARGET: f64 = 0.69;
/// About the skill that turns an even score into the target, and its score for each unit of skill.
const FIRST_STEP: f64 = 70.0;
const SLOPE: f64 = 0.0025;
/// The pairs that the first guess counts for.
const CONFIDENCE: f64 = 6.0;

fn main() -> Result<(), Box<dyn Error>> {
    let mut args = std::env::args().skip(1);
    let start = Game::new(&Setup::new(args.next().ok_or(USAGE)?.parse()?).without_teams())?;
    let pairs: u32 = args.next().ok_or(USAGE)?.parse()?;
    let mut skills = args.map(|text| text.parse()).collect::<Result<Vec<u16>, _>>()?;
    for rung in skills.len()..Character::LADDER.len() {
        let below = *skills.last().ok_or(USAGE)?;
        let (weaker, mut skill) =
            (Computer::opponent(rung - 1).with_skill(below), f64::from(below) + FIRST_STEP);
        let (mut rng, mut total) = (Xoshiro256PlusPlus::seed_from_u64(rung as u64), 0.0);
        // Robbins-Monro: each pair moves the skill towards the target, by ever less.
        for pair in 0..pairs {
            let stronger = Computer::opponent(rung).with_skill(skill as u16);
            let points = Side::BOTH.map(|own| play(&start, own, [&stronger, &weaker], &mut rng));
            let score = (points[0] + points[1]) / 2.0;
            skill += 1.5 * (TARGET - score) / SLOPE / (f64::from(pair) + CONFIDENCE);
            (skill, total) = (skill.clamp(0.0, 1_600.0), total + score);
        }
        skills.push(skill as u16);
        println!("{skills:?}, with {:.0}% on the way", 100.0 * total / f64::from(pairs));
    }
    Ok(())
}

/// The points of the first of two players, who has the side `own`.
fn play(start: &Game, own: Side, players: [&Computer; 2], rng: &mut impl Rng) -> f64 {
    let mut game = start.clone();
    while let Some(choice) = players[usize::from(game.side() != own)]
        .clone()
        .seed(rng.random())
        .choose(&game, &false.into())
    {
        game.play(choice.action).expect("the computer's actions are legal");
    }
    game.winner().map_or(0.5, |side| f64::from(side == own))
}
