//! The scoring actions, found without playing each of thousands.
//!
//! A shape's [`Sums`] update in constant time with each stone, and rule out nearly every shape that
//! an action could make. Only the remaining shapes are built and tested for symmetry.

use std::cell::Cell;

use super::sums::{Harmonics, Moments, Sums};
use super::{FREE_STONES, Stones};
use crate::{Action, Gain, Point};

/// The work, in steps, of testing one action by its sums.
const TEST_STEPS: usize = 8;
/// The work, in steps for each stone, of building a shape.
const BUILD_STEPS: usize = 16;

/// The gains, and the work of finding them. One step is about one test of whether a group touches a
/// point. The total varies a thousandfold between positions with as many stones.
pub(super) fn find(own: &Stones, enemy: &Stones, empty: &Stones) -> (Vec<Gain>, u64) {
    let steps = Cell::new(0);
    let count = |more: usize| steps.set(steps.get() + more as u64);
    let gains = match own.torus() {
        Some(_) => find_by::<Harmonics>(own, enemy, empty, |more| count(2 * more)),
        None => find_by::<Moments>(own, enemy, empty, count),
    };
    count(TEST_STEPS * gains.len());
    (gains, steps.get())
}

fn find_by<S: Sums>(
    own: &Stones,
    enemy: &Stones,
    empty: &Stones,
    count: impl Fn(usize),
) -> Vec<Gain> {
    let mut gains = Vec::new();
    if own.len() < FREE_STONES {
        return gains;
    }
    let mut add = |action, size| {
        if size > 0 {
            gains.push(Gain { action, size });
        }
    };
    let groups: Vec<Group<S>> = own.groups().map(Group::new).collect();
    let standing: u32 = groups.iter().map(|group| group.points).sum();
    let rim = own.grown().without(own);
    let build = |stones: Stones, at| {
        let shape = stones.toggled(at).group(at);
        count(BUILD_STEPS * shape.len() as usize);
        shape
    };
    let landing = |at| {
        count(TEST_STEPS + groups.len());
        let joined = Joined { sums: S::of(at, own), lost: 0 }.with(&groups, at);
        Landing { at, joined, points: joined.points(|| build(*own, at)) }
    };
    let landings: Vec<_> = rim.and(empty).iter().map(landing).collect();
    let far = empty.without(&rim);

    for drop in &landings {
        add(Action::Place(drop.at), standing - drop.joined.lost + drop.points);
    }
    for from in enemy.iter().filter(|&from| standing > 0 || rim.contains(from)) {
        let push = landing(from);
        let size = standing - push.joined.lost + push.points;
        if size > 0 {
            empty.around(from).for_each(|to| add(Action::Push(from, to), size));
        }
    }
    if standing > 0 {
        far.iter().for_each(|to| add(Action::Place(to), standing));
    }

    let (mut parts, mut near) = (Vec::new(), Vec::new());
    for group in &groups {
        count(BUILD_STEPS * (1 + group.sums.count() as usize) + 2 * landings.len());
        near.clear();
        near.extend(landings.iter().filter(|drop| group.stones.touches(drop.at)));
        let others = standing - group.points;
        let scores_away = |drop: &&Landing<S>| drop.points > 0 && !group.stones.touches(drop.at);
        let away: Vec<_> = landings.iter().filter(scores_away).collect();
        // A jump adds no stone, so a landing that joins too few is no use to one.
        let is_large = |drop: &&Landing<S>| drop.joined.sums.count() > FREE_STONES as i32 + 1;
        let is_small = group.sums.count() <= FREE_STONES as i32 && !near.iter().any(is_large);
        if is_small && away.is_empty() && standing == 0 {
            continue;
        }
        for from in group.stones.iter() {
            let built = group.split(from, &mut parts);
            count(BUILD_STEPS * built + near.len() * (TEST_STEPS + parts.len()));
            let left = others + parts.iter().map(|part| part.points).sum::<u32>();
            let mut jump = |to, size| add(Action::Move(from, to), size);
            for drop in near.iter().filter(|drop| left > 0 || is_large(drop)) {
                let joined = drop.joined.replacing(group, &parts, drop.at);
                let made = joined.points(|| build(own.toggled(from), drop.at));
                jump(drop.at, left - joined.lost + made);
            }
            if left == 0 {
                away.iter().for_each(|drop| jump(drop.at, drop.points));
                continue;
            }
            for drop in landings.iter().filter(|drop| !group.stones.touches(drop.at)) {
                jump(drop.at, left - drop.joined.lost + drop.points);
            }
            far.iter().for_each(|to| jump(to, left));
        }
    }
    gains
}

/// A point beside a side's stones, with what a new stone there would make.
struct Landing<S> {
    at: Point,
    joined: Joined<S>,
    points: u32,
}

struct Group<S> {
    stones: Stones,
    sums: S,
    /// What it scores as it stands.
    points: u32,
}

impl<S: Sums> Group<S> {
    fn new(stones: Stones) -> Self {
        Self::summed(stones, stones.iter().fold(S::default(), |sums, at| sums + S::of(at, &stones)))
    }

    fn summed(stones: Stones, sums: S) -> Self {
        Self { stones, sums, points: Joined { sums, lost: 0 }.points(|| stones) }
    }

    /// The groups that remain when one stone leaves. Returns how many stones it had to go over.
    fn split(&self, from: Point, parts: &mut Vec<Self>) -> usize {
        let rest = self.stones.toggled(from);
        parts.clear();
        if rest.is_joined_around(from) {
            parts.push(Self::summed(rest, self.sums - S::of(from, &rest)));
            1
        } else {
            parts.extend(rest.groups().map(Self::new));
            self.sums.count() as usize
        }
    }
}

/// A new stone with the groups that it joins.
#[derive(Clone, Copy)]
struct Joined<S> {
    sums: S,
    /// What those groups would have scored by themselves.
    lost: u32,
}

impl<S: Sums> Joined<S> {
    fn with(self, groups: &[Group<S>], at: Point) -> Self {
        let touched = groups.iter().filter(|group| group.stones.touches(at));
        touched.fold(self, |all, g| Self { sums: all.sums + g.sums, lost: all.lost + g.points })
    }

    fn replacing(self, group: &Group<S>, parts: &[Group<S>], at: Point) -> Self {
        Self { sums: self.sums - group.sums, lost: self.lost - group.points }.with(parts, at)
    }

    fn points(self, shape: impl FnOnce() -> Stones) -> u32 {
        let points = (self.sums.count() as u32).saturating_sub(FREE_STONES);
        if points > 0 && self.sums.allow_a_mirror() && shape().mirror().is_some() {
            points
        } else {
            0
        }
    }
}
