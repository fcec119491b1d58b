//! Near-symmetries of a group: the stones that it lacks, and those that spoil it.
//!
//! These only guide the search, so they may be blind to a group that crosses a glued edge.

use arrayvec::ArrayVec;
use fangyuan_rules::Point;
use fangyuan_rules::engine::Stones;

/// The most stones without an image for which a mirror still counts as near.
pub(super) const MAX_UNMATCHED: usize = 3;
/// Larger groups are skipped, since nobody builds one on purpose.
const MAX_GROUP: usize = 24;

/// Points with weights, summed over all near mirrors.
#[derive(Default)]
pub(super) struct Votes(Vec<(Point, i32)>);

impl Votes {
    fn add(&mut self, at: Point, weight: i32) {
        match self.0.iter_mut().find(|(known, _)| *known == at) {
            Some((_, total)) => *total += weight,
            None => self.0.push((at, weight)),
        }
    }

    pub fn of(&self, at: Point) -> i32 {
        self.0.iter().find(|(known, _)| *known == at).map_or(0, |&(_, weight)| weight)
    }

    pub fn best(&self, count: usize) -> impl Iterator<Item = Point> {
        self.0.iter().take(count).map(|&(at, _)| at)
    }
}

#[derive(Default)]
pub(super) struct MirrorHints {
    /// Where a stone would make the group more symmetric.
    pub wanted: Votes,
    /// The stones without a mirror image.
    pub strays: Votes,
}

impl MirrorHints {
    pub fn of(own: &Stones, group: &Stones) -> Self {
        let mut hints = Self::default();
        for_each_near(own, group, |unmatched| {
            // One jump fixes two unmatched stones, so two are about as good as one.
            let weight = [0, 3, 4, 1][unmatched.len()];
            for &(stone, image) in unmatched {
                hints.strays.add(stone, weight);
                image.into_iter().for_each(|at| hints.wanted.add(at, weight));
            }
        });
        for votes in [&mut hints.wanted, &mut hints.strays] {
            votes.0.sort_by_key(|&(_, weight)| -weight);
        }
        hints
    }
}

/// Visits each mirror that nearly fits `group`, with the unmatched stones and their images.
pub(super) fn for_each_near(
    own: &Stones,
    group: &Stones,
    mut visit: impl FnMut(&[(Point, Option<Point>)]),
) {
    let stones: ArrayVec<_, MAX_GROUP> = group.iter().take(MAX_GROUP).collect();
    if !(3..MAX_GROUP).contains(&stones.len()) {
        return;
    }
    // A mirror lies across one of these directions, and passes near the centre of mass.
    for [a, b] in [[1, 0], [0, 1], [1, 1], [1, -1]] {
        // A point's coordinate along that direction, in units that make its reflection integral.
        let scale = if a * b == 0 { 2 } else { 1 };
        let along = |at: Point| scale * (a * i32::from(at.file()) + b * i32::from(at.rank()));
        let (mass, count) = (stones.iter().map(|&at| along(at)).sum::<i32>(), stones.len() as i32);
        let centre = (2 * mass + count).div_euclid(2 * count);
        for mirror in centre - 1..=centre + 1 {
            let mut unmatched = ArrayVec::<_, MAX_UNMATCHED>::new();
            let is_near = stones.iter().all(|&at| {
                let shift = mirror - along(at);
                let [file, rank] = [(at.file(), a), (at.rank(), b)]
                    .map(|(place, step)| place.wrapping_add((step * shift) as u8));
                let image = (file.max(rank) < Point::SPAN).then(|| Point::new(file, rank));
                image.is_some_and(|image| own.contains(image))
                    || unmatched.try_push((at, image)).is_ok()
            });
            if is_near {
                visit(&unmatched);
            }
        }
    }
}
