//! The scoring actions, found without playing each of thousands.

use super::{FREE_STONES, Stones};
use crate::{Action, Gain, Point};

pub(super) fn find(own: &Stones, enemy: &Stones, empty: &Stones) -> Vec<Gain> {
    let mut gains = Vec::new();
    let mut add = |action, size| {
        if size > 0 {
            gains.push(Gain { action, size });
        }
    };
    let groups = Groups::of(*own);
    for to in empty.iter() {
        add(Action::Place(to), groups.points_with(to));
    }
    for from in enemy.iter() {
        let points = groups.points_with(from);
        empty.around(from).for_each(|to| add(Action::Push(from, to), points));
    }
    for from in own.iter() {
        let groups = Groups::of(own.toggled(from));
        for to in empty.iter() {
            add(Action::Move(from, to), groups.points_with(to));
        }
    }
    gains
}

/// A side's groups before one more stone lands, with what each is worth as it is.
struct Groups {
    stones: Stones,
    /// Each group, its size and its points.
    groups: Vec<(Stones, u32, u32)>,
    points: u32,
}

fn points(group: &Stones, size: u32) -> u32 {
    if size > FREE_STONES && group.mirror().is_some() { size - FREE_STONES } else { 0 }
}

impl Groups {
    fn of(stones: Stones) -> Self {
        let groups: Vec<_> = stones.groups().map(|g| (g, g.len(), points(&g, g.len()))).collect();
        Self { stones, points: groups.iter().map(|group| group.2).sum(), groups }
    }

    /// What the side scores with a stone added on `at`. Only the groups that it joins change.
    fn points_with(&self, at: Point) -> u32 {
        if !self.stones.touches(at) {
            return self.points;
        }
        let joined = self.groups.iter().filter(|group| group.0.touches(at));
        let (size, lost) = joined.fold((1, 0), |(size, lost), g| (size + g.1, lost + g.2));
        let made =
            if size > FREE_STONES { points(&self.stones.toggled(at).group(at), size) } else { 0 };
        self.points - lost + made
    }
}
