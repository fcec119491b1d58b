//! Simple Geometric Chess: points, and the rounds that they have won.

use fangyuan_rules::geometric::Geometric;
use fangyuan_rules::{Line, Rules, Side};

use super::Judge;

impl Judge for Geometric {
    const COST: u32 = 30;
    const GAIN_DEPTH: i32 = 2;

    fn standing(line: &Line<Self>, side: Side) -> i32 {
        let (rules, position) = (line.rules(), line.position());
        let score = rules.score(position).expect("this game keeps a score");
        let rounds = score.rounds.iter().filter(|&&winner| winner == side).count() as i32;
        // A piece on the rim is part of few figures.
        let is_inside = |place| (1..8).contains(&place);
        let inside = (rules.pieces(position)).filter(|(at, piece)| {
            piece.side == side && is_inside(at.file()) && is_inside(at.rank())
        });
        300 * score.points[side] as i32 + 600 * rounds + 10 * inside.count() as i32
    }
}
