//! Shape Chess: points, threats, and stones that keep together.

use fangyuan_rules::shape::Shape;
use fangyuan_rules::{Action, Line, Point, Rules, Side};

use super::{Judge, gains_first, largest_gains};

const POINT: i32 = 1_000;
/// Thousands of actions may score the same shape. A few of the largest stand for them.
const GAINS_TRIED: usize = 4;

fn stones(line: &Line<Shape>, side: Side) -> Vec<Point> {
    let pieces = line.rules().pieces(line.position());
    pieces.filter(|(_, piece)| piece.side == side).map(|(at, _)| at).collect()
}

fn distance(one: Point, other: Point) -> u8 {
    one.file().abs_diff(other.file()).max(one.rank().abs_diff(other.rank()))
}

fn neighbours(stones: &[Point], at: Point) -> usize {
    stones.iter().filter(|&&stone| distance(stone, at) == 1).count()
}

impl Judge for Shape {
    const COST: u32 = 100;
    const GAIN_DEPTH: i32 = 2;

    fn standing(line: &Line<Self>, side: Side) -> i32 {
        let points =
            line.rules().score(line.position()).expect("this game keeps a score").points[side];
        let own = stones(line, side);
        let contacts: usize = own.iter().map(|&at| neighbours(&own, at).min(3)).sum();
        // What the side to act can score is found by playing it out.
        let threats = if side == line.side() {
            Vec::new()
        } else {
            line.rules().gains(line.position(), side)
        };
        let largest = threats.iter().map(|gain| gain.size as i32).max().unwrap_or(0);
        POINT * points as i32
            + 30 * own.len() as i32
            + 45 * contacts as i32
            + 150 * largest
            + 40 * threats.len().min(6) as i32
    }

    fn forcing(line: &Line<Self>) -> Vec<Action> {
        largest_gains(line).into_iter().take(GAINS_TRIED).collect()
    }

    /// Drops beside one's own stones, and pushes of stones that touch others. Jumps only to score.
    fn candidates(line: &Line<Self>) -> Vec<Action> {
        let (own, enemy) = (stones(line, line.side()), stones(line, !line.side()));
        let middle = line.rules().layout().files / 2;
        let is_promising = |action: &Action| match *action {
            Action::Place(at) if own.is_empty() => distance(at, Point::new(middle, middle)) <= 2,
            Action::Place(at) => neighbours(&own, at) > 0,
            Action::Push(from, to) => neighbours(&enemy, from) > neighbours(&enemy, to),
            _ => false,
        };
        let legal = line.legal();
        let promising: Vec<_> = legal.iter().copied().filter(is_promising).collect();
        gains_first(Self::forcing(line), if promising.is_empty() { legal } else { promising })
    }
}
