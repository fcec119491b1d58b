//! `match`: games between two players, from seeded openings.

mod contestant;
mod log;
mod score;
mod sprt;
mod terms;

use std::io::Write;
use std::sync::atomic::AtomicBool;

use fangyuan_rules::{Action, Error, Game, Side, err};
use rand::prelude::*;
use rand::rngs::Xoshiro256PlusPlus;
use serde::{Deserialize, Serialize};

pub use terms::Match;

use crate::commands::Failure;
use crate::{json, progress};
use contestant::Entrant;
use log::Log;
use score::{Score, Summary};
use sprt::Evidence;

/// One game of a match.
#[derive(Clone, Serialize, Deserialize)]
struct Bout {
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
    sprt: Option<Evidence>,
    builds: [String; 2],
}

pub fn run(terms: &Match, out: &mut impl Write) -> Result<(), Failure> {
    let start = terms.start.game()?;
    terms.cache.load_for(&start);
    let mut entrants = [Entrant::new(&terms.one, terms)?, Entrant::new(&terms.other, terms)?];
    let builds = [entrants[0].build()?, entrants[1].build()?];
    let (mut log, mut score) = (Log::open(terms, &start, &builds)?, Score::default());
    let bar = progress::bar(terms.games);
    for number in 0..terms.games {
        let bout = match log.find(number) {
            Some(bout) => bout,
            None => log.add(play(&start, number, terms, &mut entrants)?)?,
        };
        score.add(&bout);
        let evidence = terms.sprt.map(|sprt| sprt.weigh(score.pairs));
        let llr = evidence.as_ref().map(|evidence| format!(" LLR {}", evidence.llr));
        bar.set_message(format!("{score}{}", llr.unwrap_or_default()));
        bar.inc(1);
        if evidence.is_some_and(|evidence| evidence.accepted.is_some()) {
            break;
        }
    }
    bar.finish_and_clear();
    let sprt = terms.sprt.map(|sprt| sprt.weigh(score.pairs));
    Ok(writeln!(out, "{}", json::line(&Report { summary: score.summary(), sprt, builds }))?)
}

fn play(
    start: &Game,
    number: u32,
    terms: &Match,
    entrants: &mut [Entrant; 2],
) -> Result<Bout, Error> {
    let stream =
        |index: u32| Xoshiro256PlusPlus::seed_from_u64(terms.seed ^ u64::from(index) << 32);
    // Both games of a pair have the same opening.
    let (mut game, mut actions) = opening(start, terms.opening.into(), &mut stream(number & !1));
    let (own, mut rng, mut playouts) = (Side::BOTH[number as usize % 2], stream(!number), (0, 0));
    entrants.iter_mut().try_for_each(Entrant::new_game)?;
    // A draw that could be claimed is taken.
    while let Some(seat) = game.to_act().filter(|_| game.claim().is_none()) {
        let entrant = &mut entrants[usize::from(seat.side != own)];
        let (action, count) = entrant.choose(&game, &actions, rng.random())?;
        game.play(action).map_err(|why| err!("refused", what = action, reason = why))?;
        playouts = (playouts.0 + u64::from(count), playouts.1 + u64::from(count > 0));
        actions.push(action);
    }
    let winner = game.outcome().and_then(|outcome| outcome.winner);
    Ok(Bout {
        number,
        points: winner.map_or(0.5, |side| f64::from(side == own)),
        actions,
        playouts,
    })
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
