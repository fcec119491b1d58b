//! Simple Geometric Chess: a race for points, in which each side keeps figures in prospect.

use fangyuan_rules::geometric::Geometric;
use fangyuan_rules::{Line, Point, Rules, Side};

use super::Evaluator;
use crate::action_list::ActionList;
use crate::weights::{FeatureSink, MAX_PHASE, SideSink, Weights, terms, tuned};

terms! {
    TEMPO[1],
    /// For each point that a side has still to score.
    TO_GO[1],
    /// One, two and three points from the win.
    BRINK[3],
    /// The waiting side's largest threat: of one point, of two, and of more.
    THREAT[3],
    /// Its threats on other squares: a second, and each further one.
    FORK[2],
    /// Its largest threat would win.
    WINNING_THREAT[1],
    /// For each square on which a piece might score, and for each piece that has such a square.
    PROSPECTS[2 * 2],
    /// For each piece off the rim.
    INSIDE[1],
    /// For two consecutive numbers on one line, which one enemy piece can make a figure of.
    PAIR[2],
}

impl Evaluator for Geometric {
    const QUIESCENCE_DEPTH: u32 = 4;
    const MARGIN: i32 = 130;
    const BEAM: Option<usize> = Some(10);

    fn weights(&self) -> &'static Weights {
        tuned!("geometric")
    }

    fn cost(_: &Line<Self>) -> u64 {
        12
    }

    fn features(line: &Line<Self>, sink: &mut impl FeatureSink) -> i32 {
        let (rules, position) = (line.rules(), line.position());
        sink.add(TEMPO, 1);
        for side in Side::BOTH {
            let (share, to_go) =
                (&mut SideSink::new(sink, side == line.side()), rules.to_go(position, side));
            share.add(TO_GO, to_go);
            if let 1..=3 = to_go {
                share.add(BRINK + to_go as usize - 1, 1);
            }
            let (mut squares, mut pieces, mut last) = (0, 0, None);
            for (from, _) in rules.prospects(position, side) {
                squares += 1;
                pieces += u32::from(last.replace(from) != Some(from));
            }
            share.add_by_turn(PROSPECTS, 0, squares);
            share.add_by_turn(PROSPECTS, 1, pieces);
            let places = rules.places(position, side);
            let is_inside =
                |at: &&Point| (1..8).contains(&at.file()) && (1..8).contains(&at.rank());
            share.add(INSIDE, places.iter().flatten().filter(is_inside).count() as u32);
            let pairs = places
                .windows(2)
                .filter(|pair| pair[0].zip(pair[1]).is_some_and(|(a, b)| are_in_line(a, b)));
            share.add_by_turn(PAIR, 0, pairs.count() as u32);
        }
        threats_features(line, &mut SideSink::new(sink, false));
        let nearest =
            Side::BOTH.map(|side| rules.to_go(position, side)).into_iter().fold(10, u32::min);
        MAX_PHASE - MAX_PHASE * nearest as i32 / 10
    }

    fn quiets(line: &Line<Self>, list: &mut ActionList, _: bool) {
        let threats = line.rules().gains(line.position(), !line.side());
        list.fill_legal(line, |action| {
            let blocks = threats.iter().any(|threat| threat.action.target() == action.target());
            if blocks { 4_000 } else { 0 }
        });
    }
}

/// Neighbours leave no room for a figure to be made between them, so they do not count.
fn are_in_line(one: Point, other: Point) -> bool {
    let (files, ranks) = (one.file().abs_diff(other.file()), one.rank().abs_diff(other.rank()));
    files.max(ranks) > 1 && (files == 0 || ranks == 0 || files == ranks)
}

fn threats_features(line: &Line<Geometric>, share: &mut SideSink<impl FeatureSink>) {
    let threats = line.rules().gains(line.position(), !line.side());
    let Some(largest) = threats.iter().map(|threat| threat.size).max() else { return };
    let bit = |at: Point| 1_u128 << (9 * at.rank() + at.file());
    let squares =
        threats.iter().filter_map(|threat| threat.action.target()).fold(0, |all, at| all | bit(at));
    share.add(THREAT + largest.min(3) as usize - 1, 1);
    share.add(FORK, (squares.count_ones() > 1).into());
    share.add(FORK + 1, squares.count_ones().saturating_sub(2).min(4));
    share
        .add(WINNING_THREAT, (largest >= line.rules().to_go(line.position(), !line.side())).into());
}
