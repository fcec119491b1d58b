//! The scoring actions, found without playing each of thousands.
//!
//! A mirror passes through its shape's centre of mass, along an axis of inertia. Both follow from
//! sums that one stone changes in constant time, so nearly every shape that an action could make
//! is ruled out without being built. Only the rest are held against their mirror images.

use std::ops::{Add, Sub};

use super::{FREE_STONES, Stones};
use crate::{Action, Gain, Point};

pub(super) fn find(own: &Stones, enemy: &Stones, empty: &Stones) -> Vec<Gain> {
    let mut gains = Vec::new();
    if own.len() < FREE_STONES {
        return gains;
    }
    let mut add = |action, size| {
        if size > 0 {
            gains.push(Gain { action, size });
        }
    };
    let groups: Vec<_> = own.groups().map(Group::new).collect();
    let standing: u32 = groups.iter().map(|group| group.points).sum();
    let rim = own.grown().without(own);
    let landing = |at| {
        let joined = Joined::at(at, &groups);
        Landing { at, joined, points: joined.points(|| own.toggled(at).group(at)) }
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
        near.clear();
        near.extend(landings.iter().filter(|drop| group.stones.touches(drop.at)));
        let others = standing - group.points;
        let scores_away = |drop: &&Landing| drop.points > 0 && !group.stones.touches(drop.at);
        let away: Vec<_> = landings.iter().filter(scores_away).collect();
        // A jump adds no stone, so a landing that joins too few is no use to one.
        let is_large = near.iter().any(|drop| drop.joined.sums.count > FREE_STONES as i32 + 1);
        if !is_large && away.is_empty() && standing == 0 && group.sums.count <= FREE_STONES as i32 {
            continue;
        }
        for from in group.stones.iter() {
            group.split(from, &mut parts);
            let left = others + parts.iter().map(|part| part.points).sum::<u32>();
            let mut jump = |to, size| add(Action::Move(from, to), size);
            for drop in &near {
                let joined = drop.joined.replacing(group, &parts, drop.at);
                let made = joined.points(|| own.toggled(from).toggled(drop.at).group(drop.at));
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
struct Landing {
    at: Point,
    joined: Joined,
    points: u32,
}

struct Group {
    stones: Stones,
    sums: Sums,
    /// What it scores as it stands.
    points: u32,
}

impl Group {
    fn new(stones: Stones) -> Self {
        Self::summed(stones, stones.iter().map(Sums::of).fold(Sums::default(), Add::add))
    }

    fn summed(stones: Stones, sums: Sums) -> Self {
        Self { stones, sums, points: Joined { sums, lost: 0 }.points(|| stones) }
    }

    /// The groups that remain when one stone leaves.
    fn split(&self, from: Point, parts: &mut Vec<Self>) {
        let rest = self.stones.toggled(from);
        parts.clear();
        if rest.is_joined_around(from) {
            parts.push(Self::summed(rest, self.sums - Sums::of(from)));
        } else {
            parts.extend(rest.groups().map(Self::new));
        }
    }
}

/// A new stone with the groups that it joins.
#[derive(Clone, Copy)]
struct Joined {
    sums: Sums,
    /// What those groups would have scored by themselves.
    lost: u32,
}

impl Joined {
    fn at(at: Point, groups: &[Group]) -> Self {
        Self { sums: Sums::of(at), lost: 0 }.with(groups, at)
    }

    fn with(self, groups: &[Group], at: Point) -> Self {
        let touched = groups.iter().filter(|group| group.stones.touches(at));
        touched.fold(self, |all, g| Self { sums: all.sums + g.sums, lost: all.lost + g.points })
    }

    fn replacing(self, group: &Group, parts: &[Group], at: Point) -> Self {
        Self { sums: self.sums - group.sums, lost: self.lost - group.points }.with(parts, at)
    }

    fn points(self, shape: impl FnOnce() -> Stones) -> u32 {
        let points = (self.sums.count as u32).saturating_sub(FREE_STONES);
        if points > 0 && self.sums.allow_a_mirror() && shape().mirror().is_some() {
            points
        } else {
            0
        }
    }
}

/// The count of some stones, and their sums of x, y, xy and x² − y².
#[derive(Clone, Copy, Default)]
struct Sums {
    count: i32,
    moments: [i32; 4],
}

impl Sums {
    fn of(at: Point) -> Self {
        let (x, y) = (i32::from(at.file()), i32::from(at.rank()));
        Self { count: 1, moments: [x, y, x * y, x * x - y * y] }
    }

    fn allow_a_mirror(self) -> bool {
        let (n, [x, y, xy, squares]) = (self.count, self.moments);
        let upright = n * xy == x * y && (2 * x % n == 0 || 2 * y % n == 0);
        upright || n * squares == x * x - y * y && ((x - y) % n == 0 || (x + y) % n == 0)
    }
}

impl Add for Sums {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        let moments = std::array::from_fn(|index| self.moments[index] + other.moments[index]);
        Self { count: self.count + other.count, moments }
    }
}

impl Sub for Sums {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        let moments = std::array::from_fn(|index| self.moments[index] - other.moments[index]);
        Self { count: self.count - other.count, moments }
    }
}
