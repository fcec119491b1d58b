//! Shape Chess's evaluation terms: points, threats, and large, nearly symmetric groups.

use fangyuan_rules::engine::Stones;
use fangyuan_rules::shape::Shape;
use fangyuan_rules::{Action, GameState, Side};

use super::formation::{Formation, landing};
use super::mirrors::{MAX_UNMATCHED, for_each_near};
use crate::weights::{FeatureSink, MAX_PHASE, SideSink, terms};

terms! {
    TEMPO[1],
    /// For each point that a side has still to score.
    TO_GO[1],
    /// One, two and three points from the win.
    BRINK[3],
    STONE[1],
    /// A side's largest group, by its size up to twelve, and its second, up to six.
    LARGEST[12 * 2],
    SECOND[6 * 2],
    /// By how far the largest group is from the size that wins: three or more short, to two over.
    REACH[6 * 2],
    /// For each stone of its other groups that is two steps from the largest.
    RESERVE[2],
    /// For each stone, by the friends beside it, up to four.
    CONTACT[5],
    /// For each mirror that nearly fits the largest group: by the stones without an image, and by
    /// the points that giving them one would score: none, some, and four or more.
    MIRROR[(MAX_UNMATCHED + 1) * 3 * 2],
    /// For each stone that cannot be pushed, and each that is beside an enemy.
    FIRM[1],
    EXPOSED[2],
    /// A side's largest gain, from one point to four.
    GAIN[4 * 2],
    /// By the further points on which it could score, from one to four.
    FORK[4 * 2],
    /// A gain that would win, a second on another point, and one that jumps alone make.
    WINNING[3 * 2],
}

/// The terms that depend on one side's stones alone.
pub(super) struct Counts {
    stones: u32,
    largest: u32,
    second: u32,
    reserve: u32,
    contacts: [u32; 5],
    mirrors: [u32; MAX_UNMATCHED + 1],
}

pub(super) fn two_largest(own: &Stones) -> [Stones; 2] {
    let (mut largest, mut sizes) = ([Stones::default(); 2], [0; 2]);
    for group in own.groups() {
        let size = group.len();
        if size > sizes[0] {
            (largest, sizes) = ([group, largest[0]], [size, sizes[0]]);
        } else if size > sizes[1] {
            (largest[1], sizes[1]) = (group, size);
        }
    }
    largest
}

impl Counts {
    pub fn of(own: &Stones) -> Self {
        let [largest, second] = two_largest(own);
        let (mut contacts, mut mirrors) = ([0; 5], [0; MAX_UNMATCHED + 1]);
        own.iter().for_each(|at| contacts[own.count_around(at).min(4) as usize] += 1);
        for_each_near(own, &largest, |unmatched| mirrors[unmatched.len()] += 1);
        Self {
            stones: contacts.iter().sum(),
            largest: largest.len(),
            second: second.len(),
            reserve: largest.grown().grown().and(own).without(&largest).len(),
            contacts,
            mirrors,
        }
    }
}

#[inline(always)]
pub(super) fn count(state: &GameState<Shape>, sink: &mut impl FeatureSink) -> i32 {
    let (rules, position) = (state.rules(), state.position());
    let (stones, empty) = (rules.stones(position), rules.empty_points(position));
    let (room, mut all) = (empty.grown(), 0);
    sink.add(TEMPO, 1);
    for side in Side::BOTH {
        let (sink, own) = (&mut SideSink::new(sink, side == state.side()), &stones[side]);
        let (formation, to_go) = (Formation::of(rules, own), rules.to_go(position, side));
        sink.add(TO_GO, to_go);
        if let 1..=3 = to_go {
            sink.add(BRINK + to_go as usize - 1, 1);
        }
        sink.add(FIRM, own.without(&room).len());
        sink.add_by_turn(EXPOSED, 0, own.and(&stones[!side].grown()).len());
        groups(&formation.counts, to_go, sink);
        gains(&formation, &empty, to_go, sink);
        all += formation.counts.stones;
    }
    MAX_PHASE * all.min(40) as i32 / 40
}

#[inline(always)]
fn groups(counts: &Counts, to_go: u32, sink: &mut SideSink<impl FeatureSink>) {
    sink.add(STONE, counts.stones);
    sink.add_by_turn(LARGEST, counts.largest.clamp(1, 12) as usize - 1, 1);
    sink.add_by_turn(SECOND, counts.second.min(5) as usize, 1);
    sink.add_by_turn(REACH, counts.largest.saturating_sub(to_go + 2).min(5) as usize, 1);
    sink.add_by_turn(RESERVE, 0, counts.reserve);
    for (friends, &stones) in counts.contacts.iter().enumerate() {
        sink.add(CONTACT + friends, stones);
    }
    for (unmatched, &mirrors) in counts.mirrors.iter().enumerate() {
        let size = counts.largest as usize + unmatched;
        let tier = usize::from(size > 5) + usize::from(size > 8);
        sink.add_by_turn(MIRROR, 3 * unmatched + tier, mirrors);
    }
}

#[inline(always)]
fn gains(formation: &Formation, empty: &Stones, to_go: u32, sink: &mut SideSink<impl FeatureSink>) {
    let mut gains = formation.gains(empty);
    let Some(largest) = gains.next() else { return };
    let (mut seen, mut points, mut second) = ([landing(largest.action); 5], 1, 0);
    for gain in gains {
        if points < seen.len() && !seen.contains(&landing(gain.action)) {
            (seen[points], second) = (landing(gain.action), second.max(gain.size));
            points += 1;
        }
    }
    sink.add_by_turn(GAIN, largest.size.min(4) as usize - 1, 1);
    if points > 1 {
        sink.add_by_turn(FORK, points - 2, 1);
    }
    if largest.size >= to_go {
        sink.add_by_turn(WINNING, 0, 1);
        sink.add_by_turn(WINNING, 1, (second >= to_go).into());
        sink.add_by_turn(WINNING, 2, matches!(largest.action, Action::Move(..)).into());
    }
}
