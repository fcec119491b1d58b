//! Shape Chess's evaluation terms: points, threats, and large, nearly symmetric groups.

use fangyuan_rules::engine::Stones;
use fangyuan_rules::shape::Shape;
use fangyuan_rules::{Action, GameState, Side};

use super::counts::{Counts, MAX_CROWD};
use super::formation::{Formation, landing};
use super::mirrors::MAX_UNMATCHED;
use crate::weights::{FeatureSink, MAX_PHASE, SideSink, terms};

/// Groups of more stones than this share their weights.
const GROUP_SIZES: usize = 12;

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
    /// By the points that the side to act and the other have still to score, up to four each.
    STANDING[4 * 4],
    /// For each stone, by the friends two steps from it.
    CROWD[(MAX_CROWD + 1) * 2],
    /// For each group: by its size, and the stones that its best mirror leaves without an image.
    GROUP_ASYMMETRY[GROUP_SIZES * (MAX_UNMATCHED + 2) * 2],
    /// For each group: by its size, and up to three stones that could be joined to it.
    GROUP_RESERVE[GROUP_SIZES * 4 * 2],
    /// By the points still to score, and the largest gain, up to four each.
    THREAT[4 * 4 * 2],
    /// For drops, pushes and jumps: by the points on which they score, up to six.
    LANDINGS[3 * 6 * 2],
    /// By the stones that can score with a jump, up to four.
    JUMPERS[4 * 2],
    /// By the scoring actions that enemy stones are in the way of, up to four. A push may free one.
    BLOCKED[4 * 2],
}

#[inline(always)]
pub(super) fn count(state: &GameState<Shape>, sink: &mut impl FeatureSink) -> i32 {
    let (rules, position) = (state.rules(), state.position());
    let (stones, empty) = (rules.stones(position), rules.empty_points(position));
    let (room, mut all) = (empty.grown(), 0);
    sink.add(TEMPO, 1);
    let tier = |side| rules.to_go(position, side).clamp(1, 4) as usize - 1;
    sink.add(STANDING + 4 * tier(state.side()) + tier(!state.side()), 1);
    for side in Side::BOTH {
        let (sink, own) = (&mut SideSink::new(sink, side == state.side()), &stones[side]);
        let (formation, to_go) = (Formation::of(rules, own), rules.to_go(position, side));
        sink.add(TO_GO, to_go);
        if let 1..=3 = to_go {
            sink.add(BRINK + to_go as usize - 1, 1);
        }
        sink.add(FIRM, own.without(&room).len());
        sink.add_by_turn(EXPOSED, 0, own.and(&stones[!side].grown()).len());
        largest_groups(&formation.counts, to_go, sink);
        every_group(&formation.counts, sink);
        largest_gains(&formation, &empty, to_go, sink);
        every_gain(&formation, &empty, sink);
        all += formation.counts.stones;
    }
    MAX_PHASE * all.min(40) as i32 / 40
}

#[inline(always)]
fn largest_groups(counts: &Counts, to_go: u32, sink: &mut SideSink<impl FeatureSink>) {
    sink.add(STONE, counts.stones);
    sink.add_by_turn(LARGEST, counts.largest.size.clamp(1, 12) as usize - 1, 1);
    sink.add_by_turn(SECOND, counts.second.min(5) as usize, 1);
    sink.add_by_turn(REACH, counts.largest.size.saturating_sub(to_go + 2).min(5) as usize, 1);
    sink.add_by_turn(RESERVE, 0, counts.largest.reserve);
    for (friends, &stones) in counts.contacts.iter().enumerate() {
        sink.add(CONTACT + friends, stones);
    }
    for (unmatched, &mirrors) in counts.largest.mirrors.iter().enumerate() {
        let size = counts.largest.size as usize + unmatched;
        let tier = usize::from(size > 5) + usize::from(size > 8);
        sink.add_by_turn(MIRROR, 3 * unmatched + tier, mirrors.into());
    }
}

#[inline(always)]
fn every_group(counts: &Counts, sink: &mut SideSink<impl FeatureSink>) {
    for (friends, &stones) in counts.crowds.iter().enumerate() {
        sink.add_by_turn(CROWD, friends, stones);
    }
    for group in &counts.groups {
        let size = (group.size as usize).min(GROUP_SIZES) - 1;
        sink.add_by_turn(GROUP_ASYMMETRY, (MAX_UNMATCHED + 2) * size + group.asymmetry(), 1);
        sink.add_by_turn(GROUP_RESERVE, 4 * size + group.reserve.min(3) as usize, 1);
    }
}

#[inline(always)]
fn largest_gains(
    formation: &Formation,
    empty: &Stones,
    to_go: u32,
    sink: &mut SideSink<impl FeatureSink>,
) {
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
    let threat = 4 * (to_go.clamp(1, 4) - 1) + largest.size.min(4) - 1;
    sink.add_by_turn(THREAT, threat as usize, 1);
    if points > 1 {
        sink.add_by_turn(FORK, points - 2, 1);
    }
    if largest.size >= to_go {
        sink.add_by_turn(WINNING, 0, 1);
        sink.add_by_turn(WINNING, 1, (second >= to_go).into());
        sink.add_by_turn(WINNING, 2, matches!(largest.action, Action::Move(..)).into());
    }
}

#[inline(always)]
fn every_gain(formation: &Formation, empty: &Stones, sink: &mut SideSink<impl FeatureSink>) {
    let (mut landings, mut jumpers) = (Stones::default(), Stones::default());
    let (mut by_kind, mut jumper_count, mut blocked) = ([0; 3], 0, formation.completion_count());
    for gain in formation.gains(empty) {
        let (from, to) = (gain.action.origin(), landing(gain.action));
        if landings.insert(to) {
            by_kind[if from.is_some() { 2 } else { usize::from(!empty.contains(to)) }] += 1;
        }
        jumper_count += usize::from(from.is_some_and(|from| jumpers.insert(from)));
        blocked -= 1;
    }
    let mut add = |term, count: usize, most: usize| {
        if count > 0 {
            sink.add_by_turn(term, count.min(most) - 1, 1);
        }
    };
    for (kind, points) in by_kind.into_iter().enumerate() {
        add(LANDINGS + kind * 6 * 2, points, 6);
    }
    add(JUMPERS, jumper_count, 4);
    add(BLOCKED, blocked, 4);
}
