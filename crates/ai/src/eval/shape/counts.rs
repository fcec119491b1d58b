//! What the evaluation counts in one side's stones, whatever the other side has.

use fangyuan_rules::engine::Stones;

use super::mirrors::{MAX_UNMATCHED, for_each_near};

/// The most friends two steps from a stone that are told apart.
pub(super) const MAX_CROWD: usize = 12;

#[derive(Default)]
pub(super) struct Counts {
    pub stones: u32,
    pub groups: Vec<Group>,
    pub largest: Group,
    /// The size of the second largest group.
    pub second: u32,
    /// The stones, by the friends beside them, up to four.
    pub contacts: [u32; 5],
    /// The stones, by the friends two steps from them.
    pub crowds: [u32; MAX_CROWD + 1],
}

#[derive(Clone, Copy, Default)]
pub(super) struct Group {
    pub size: u32,
    /// The stones of other groups that one more stone could join to it.
    pub reserve: u32,
    /// The mirrors that nearly fit it, by the stones that they leave without an image.
    pub mirrors: [u8; MAX_UNMATCHED + 1],
}

impl Counts {
    pub fn of(own: &Stones) -> Self {
        let mut counts = Self::default();
        for at in own.iter() {
            counts.stones += 1;
            counts.contacts[own.count_around(at).min(4) as usize] += 1;
            counts.crowds[(own.count_two_away(at) as usize).min(MAX_CROWD)] += 1;
        }
        counts.groups = own.groups().map(|group| Group::of(own, &group)).collect();
        for &group in &counts.groups {
            counts.second = counts.second.max(group.size.min(counts.largest.size));
            if group.size > counts.largest.size {
                counts.largest = group;
            }
        }
        counts
    }
}

impl Group {
    fn of(own: &Stones, group: &Stones) -> Self {
        let (size, mut mirrors) = (group.len(), [0; MAX_UNMATCHED + 1]);
        for_each_near(own, group, |unmatched| mirrors[unmatched.len()] += 1);
        Self { size, reserve: group.grown().grown().and(own).len() - size, mirrors }
    }

    /// The stones that its best mirror leaves without an image, or one more than is counted.
    pub fn asymmetry(&self) -> usize {
        self.mirrors.iter().take_while(|&&mirrors| mirrors == 0).count()
    }
}
