//! The slowest of nine Swiss rounds, for more and more players.

use std::time::{Duration, Instant};

use fangyuan_rules::{Error, Side};
use fangyuan_tournament::{Change, Entrant, Log, MAX_ENTRANTS, Plan, Score, System};
use rand::prelude::*;
use rand::rngs::Xoshiro256PlusPlus;

fn main() -> Result<(), Error> {
    let rng = &mut Xoshiro256PlusPlus::seed_from_u64(1);
    for players in [100, 200, MAX_ENTRANTS] {
        let (mut log, mut slowest) =
            (Log::new(Plan::new("", "", System::Swiss(9))), Duration::ZERO);
        for number in 0..players {
            log.apply(Change::Enter(Entrant::new(
                &number.to_string(),
                rng.random_range(800..2_000),
            )))?;
        }
        for _ in 0..9 {
            let (tournament, began) = (log.tournament(), Instant::now());
            let mut round = tournament.next_round()?;
            slowest = slowest.max(began.elapsed());
            let scores = [Score::Win(Side::First), Score::Draw, Score::Win(Side::Second)];
            round.boards.iter_mut().for_each(|board| board.score = scores.choose(rng).copied());
            log.apply(Change::Pair(round))?;
        }
        println!("{players} players: {slowest:.2?}");
    }
    Ok(())
}
