//! A match's score, and the Elo difference that it implies.

use std::fmt;

use serde::Serialize;

use super::GameRecord;

/// The first player's results.
#[derive(Clone, Copy, Default, Serialize)]
pub(super) struct Score {
    wins: u32,
    draws: u32,
    losses: u32,
    /// The wins, draws and losses of whoever had the first side.
    first_side: [u32; 3],
    /// The pairs of games in which it scored 0, ½, 1, 1½ and 2.
    #[serde(skip)]
    pub pairs: [u32; 5],
    /// The half points of the latest game, kept until its pair is complete.
    #[serde(skip)]
    latest: usize,
    #[serde(skip)]
    playouts: (u64, u64),
}

#[derive(Serialize)]
pub(super) struct Summary {
    #[serde(flatten)]
    score: Score,
    /// A clean sweep puts no bound on the difference, which is then null.
    elo: Option<i32>,
    interval: [Option<i32>; 2],
    #[serde(skip_serializing_if = "Option::is_none")]
    playouts: Option<u64>,
}

impl Score {
    /// Games are added in the order of their numbers. In an even one the player has the first side.
    pub fn add(&mut self, record: &GameRecord) {
        let (count, half_points) = match record.points {
            1.0.. => (&mut self.wins, 2),
            ..=0.0 => (&mut self.losses, 0),
            _ => (&mut self.draws, 1),
        };
        *count += 1;
        if record.number.is_multiple_of(2) {
            self.first_side[2 - half_points] += 1;
        } else {
            self.first_side[half_points] += 1;
            self.pairs[self.latest + half_points] += 1;
        }
        self.latest = half_points;
        self.playouts = (self.playouts.0 + record.playouts.0, self.playouts.1 + record.playouts.1);
    }

    /// The interval is Wilson's, at 95%. Unlike the normal one, it holds near a clean sweep.
    pub fn summary(self) -> Summary {
        const Z: f64 = 1.96;
        let games = f64::from(self.wins + self.draws + self.losses);
        let share = (f64::from(self.wins) + f64::from(self.draws) / 2.0) / games;
        let pull = Z * Z / games;
        let reach = Z * (share * (1.0 - share) / games + pull / (4.0 * games)).sqrt();
        Summary {
            score: self,
            elo: elo(share),
            interval: [-reach, reach].map(|reach| elo((share + pull / 2.0 + reach) / (1.0 + pull))),
            playouts: self.playouts.0.checked_div(self.playouts.1),
        }
    }
}

fn elo(share: f64) -> Option<i32> {
    (1e-9..1.0 - 1e-9)
        .contains(&share)
        .then(|| (400.0 * (share / (1.0 - share)).log10()).round() as i32)
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "+{} ={} -{}", self.wins, self.draws, self.losses)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_interval_is_wilsons() {
        let summary =
            |wins, draws, losses| Score { wins, draws, losses, ..Score::default() }.summary();
        // 75% of 100 games: 65.7% to 82.5%.
        let clear = summary(70, 10, 20);
        assert_eq!((clear.elo, clear.interval), (Some(191), [Some(113), Some(269)]));
        let sweep = summary(20, 0, 0);
        assert_eq!((sweep.elo, sweep.interval), (None, [Some(287), None]));
    }
}
