//! `match`: games between two players, from seeded openings.

mod args;
mod log;
mod player;
mod score;
mod sprt;

use std::io::Write;
use std::sync::atomic::AtomicBool;

use fangyuan_rules::{Action, Error, Game, Side, err};
use rand::prelude::*;
use rand::rngs::Xoshiro256PlusPlus;
use serde::{Deserialize, Serialize};

pub use args::Match;

use crate::commands::Failure;
use crate::{json, progress};
use log::Log;
use player::Player;
use score::{Score, Summary};
use sprt::SprtStatus;

/// One game of a match.
#[derive(Clone, Serialize, Deserialize)]
struct GameRecord {
    number: u32,
    /// The first player's points: 1, 0.5 or 0.
    points: f64,
    actions: Vec<Action>,
    /// The total playouts of `uct`, and the number of actions that it chose.
    playouts: (u64, u64),
}

/// The last line of a match.
#[derive(Serialize)]
struct Report {
    #[serde(flatten)]
    summary: Summary,
    #[serde(skip_serializing_if = "Option::is_none")]
    sprt: Option<SprtStatus>,
    builds: [String; 2],
}

pub fn run(args: &Match, out: &mut impl Write) -> Result<(), Failure> {
    let start = args.start.game()?;
    args.cache.load_for(&start);
    let mut players = [Player::new(&args.one, args)?, Player::new(&args.other, args)?];
    let builds = [players[0].build()?, players[1].build()?];
    let (mut log, mut score) = (Log::open(args, &start, &builds)?, Score::default());
    let bar = progress::bar(args.games);
    for number in 0..args.games {
        let record = match log.find(number) {
            Some(record) => record,
            None => log.add(play(&start, number, args, &mut players)?)?,
        };
        score.add(&record);
        let status = args.sprt.map(|sprt| sprt.status(score.pairs));
        let llr = status.as_ref().map(|status| format!(" LLR {}", status.llr));
        bar.set_message(format!("{score}{}", llr.unwrap_or_default()));
        bar.inc(1);
        if status.is_some_and(|status| status.accepted.is_some()) {
            break;
        }
    }
    bar.finish_and_clear();
    let sprt = args.sprt.map(|sprt| sprt.status(score.pairs));
    Ok(writeln!(out, "{}", json::line(&Report { summary: score.summary(), sprt, builds }))?)
}

fn play(
    start: &Game,
    number: u32,
    args: &Match,
    players: &mut [Player; 2],
) -> Result<GameRecord, Error> {
    let stream = |index: u32| Xoshiro256PlusPlus::seed_from_u64(args.seed ^ u64::from(index) << 32);
    // Both games of a pair have the same opening.
    let (mut game, mut actions) = opening(start, args.opening.into(), &mut stream(number & !1));
    let (own, mut rng, mut playouts) = (Side::BOTH[number as usize % 2], stream(!number), (0, 0));
    players.iter_mut().try_for_each(Player::new_game)?;
    // A draw that could be claimed is taken.
    while let Some(seat) = game.to_act().filter(|_| game.claim().is_none()) {
        let player = &mut players[usize::from(seat.side != own)];
        let (action, count) = player.choose(&game, &actions, rng.random())?;
        game.play(action).map_err(|why| err!("refused", what = action, reason = why))?;
        playouts = (playouts.0 + u64::from(count), playouts.1 + u64::from(count > 0));
        actions.push(action);
    }
    let points = game.winner().map_or(0.5, |side| f64::from(side == own));
    Ok(GameRecord { number, points, actions, playouts })
}

/// Random actions, `length` of them on the board, such that neither side is plainly ahead.
fn opening(start: &Game, length: usize, rng: &mut impl Rng) -> (Game, Vec<Action>) {
    const TRIES: usize = 30;
    let attempt = |_| {
        let (mut game, mut actions) = (start.clone(), Vec::<Action>::new());
        while actions.iter().filter_map(|action| action.target()).count() < length {
            let mut legal = game.legal();
            legal.retain(|action| !matches!(action, Action::RaiseHand(_)));
            actions.push(*legal.choose(rng)?);
            game.play(*actions.last()?).ok()?;
        }
        let analysis = fangyuan_ai::analyse(&game, 1, 5_000, &AtomicBool::new(false), |_| {});
        (0.38..0.62).contains(&analysis.pvs.first()?.score.chances()).then_some((game, actions))
    };
    (0..TRIES).find_map(attempt).unwrap_or_else(|| (start.clone(), Vec::new()))
}
