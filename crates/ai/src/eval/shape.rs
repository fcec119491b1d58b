//! Shape Chess: points, threats, and groups that are large and hard to push about.

use fangyuan_rules::engine::Stones;
use fangyuan_rules::shape::Shape;
use fangyuan_rules::{Action, Line, Point, Rules, Side};

use super::Evaluator;
use crate::action_list::{ActionList, GAIN};
use crate::weights::{FeatureSink, MAX_PHASE, SideSink, Weights, terms, tuned};

terms! {
    TEMPO[1],
    /// For each point that a side has still to score.
    TO_GO[1],
    /// One, two and three points from the win.
    BRINK[3],
    STONE[1],
    /// A side's largest group, by its size up to ten.
    LARGEST[10 * 2],
    /// For each stone of its other groups that is two steps from the largest.
    RESERVE[1],
    /// For each stone with two friends beside it, and with three or more.
    CONTACT[2],
    /// For each stone that cannot be pushed.
    FIRM[1],
    /// The waiting side's largest threat, from one point to four.
    THREAT[4],
    /// For each further point on which it could score.
    FORK[1],
    /// Its largest threat would win.
    WINNING_THREAT[1],
}

/// Thousands of actions may score the same shape. A few of the largest stand for them.
const GAINS_TRIED: usize = 6;

impl Evaluator for Shape {
    const QUIESCENCE_DEPTH: u32 = 4;
    const MARGIN: i32 = 130;
    const BEAM: Option<usize> = Some(8);

    fn weights(&self) -> &'static Weights {
        tuned!("shape")
    }

    /// Finding the gains takes longer with every pair of stones.
    fn cost(line: &Line<Self>) -> u64 {
        let stones = line.rules().stones(line.position());
        4 + u64::from(stones.first.len() + stones.second.len()).pow(2) / 200
    }

    fn features(line: &Line<Self>, sink: &mut impl FeatureSink) -> i32 {
        let (rules, position) = (line.rules(), line.position());
        let (stones, room) = (rules.stones(position), rules.empty_points(position).grown());
        sink.add(TEMPO, 1);
        for side in Side::BOTH {
            let (share, own) = (&mut SideSink::new(sink, side == line.side()), &stones[side]);
            let to_go = rules.to_go(position, side);
            share.add(TO_GO, to_go);
            if let 1..=3 = to_go {
                share.add(BRINK + to_go as usize - 1, 1);
            }
            share.add(STONE, own.len());
            share.add(FIRM, own.without(&room).len());
            for friends in own.iter().map(|at| own.count_around(at)).filter(|&friends| friends > 1)
            {
                share.add(CONTACT + usize::from(friends > 2), 1);
            }
            if let Some(largest) = own.groups().max_by_key(Stones::len) {
                share.add_by_turn(LARGEST, largest.len().min(10) as usize - 1, 1);
                share.add(RESERVE, largest.grown().grown().and(own).without(&largest).len());
            }
        }
        let threats = rules.gains(position, !line.side());
        if let Some(largest) = threats.iter().map(|threat| threat.size).max() {
            let share = &mut SideSink::new(sink, false);
            share.add(THREAT + largest.min(4) as usize - 1, 1);
            share.add(FORK, landings(threats.iter().map(|threat| threat.action)).len().min(5) - 1);
            share.add(WINNING_THREAT, (largest >= rules.to_go(position, !line.side())).into());
        }
        MAX_PHASE * (stones.first.len() + stones.second.len()).min(40) as i32 / 40
    }

    fn good_gains(line: &Line<Self>, list: &mut ActionList, is_root: bool) {
        Self::gainful(line, list);
        list.keep_best(if is_root { 8 * GAINS_TRIED } else { GAINS_TRIED });
    }

    /// Drops beside one's own stones or on the enemy's scoring points, and pushes. The
    /// jumps that do not score are so many that only the root has them.
    fn quiets(line: &Line<Self>, list: &mut ActionList, is_root: bool) {
        let (rules, position) = (line.rules(), line.position());
        let (stones, empty) = (rules.stones(position), rules.empty_points(position));
        let (own, enemy) = (&stones[line.side()], &stones[!line.side()]);
        let mut add = |action, priority| list.add(action, priority);
        let threats = landings(
            rules.gains(position, !line.side()).iter().take(40).map(|threat| threat.action),
        );
        let pull = |at, stones: &Stones| 300 * stones.count_around(at).min(3) as i32;
        let rim = own.grown().and(&empty);
        rim.iter().for_each(|at| add(Action::Place(at), pull(at, own)));
        threats.and(&empty).without(&rim).iter().for_each(|at| add(Action::Place(at), 0));
        let urgency = if threats.is_empty() { -300 } else { 1_000 };
        let is_thorough = is_root || !threats.is_empty();
        for from in
            enemy.iter().filter(|&at| is_thorough || own.touches(at) || enemy.count_around(at) > 1)
        {
            let rest = enemy.toggled(from);
            let priority = |to| urgency + pull(from, own) + pull(from, enemy) - pull(to, &rest);
            let furthest = empty.around(from).max_by_key(|&to| priority(to));
            for to in empty.around(from).filter(|&to| is_thorough || Some(to) == furthest) {
                add(Action::Push(from, to), priority(to));
            }
        }
        for from in own.iter().filter(|_| is_root && own.len() > 5) {
            let rest = own.toggled(from);
            for to in rim.iter().filter(|&to| rest.count_around(to) > 0) {
                add(Action::Move(from, to), pull(to, &rest) - pull(from, own) - GAIN / 100);
            }
        }
        if rim.is_empty() {
            let middle = rules.layout().files / 2;
            let offset = |at: &Point| at.file().abs_diff(middle).max(at.rank().abs_diff(middle));
            let near = empty.iter().map(|at| offset(&at)).min().unwrap_or(0).max(2);
            let fresh = empty.without(&threats);
            fresh.iter().filter(|at| offset(at) <= near).for_each(|at| add(Action::Place(at), 0));
        }
    }
}

/// The points on which actions put the mover's stone.
fn landings(actions: impl Iterator<Item = Action>) -> Stones {
    let landing =
        |action| if let Action::Push(at, _) = action { Some(at) } else { action.target() };
    let add = |all: Stones, at| if all.contains(at) { all } else { all.toggled(at) };
    actions.filter_map(landing).fold(Stones::default(), add)
}
