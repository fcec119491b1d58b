//! Which quiet actions have refuted lines so far, to be tried early in others.

use fangyuan_rules::{BySide, Side};

use super::MAX_PLY;
use crate::candidates::{Candidates, GAIN, code};

const MAX_CREDIT: i32 = 1 << 14;

/// Actions are known by their [`code`].
pub(super) struct History {
    credits: BySide<Vec<i16>>,
    /// For each distance from the root, the last two refutations there.
    killers: [[u16; 2]; MAX_PLY],
}

impl History {
    pub fn new() -> Self {
        Self { credits: BySide::from_fn(|_| vec![0; 1 << 16]), killers: [[0; 2]; MAX_PLY] }
    }

    /// Puts the table's action first, then gains, killers, and the others by their credit.
    pub fn order(&self, list: &mut Candidates, side: Side, ply: usize, best: Option<u16>) {
        for (action, promise) in list.iter_mut() {
            let code = code(action);
            if Some(code) == best {
                *promise += 4 * GAIN;
            } else if *promise >= GAIN {
            } else if let Some(age) = self.killers[ply].iter().position(|&killer| killer == code) {
                *promise = GAIN / 2 - age as i32;
            } else {
                *promise += i32::from(self.credits[side][usize::from(code)]);
            }
        }
    }

    /// Credits the last of the quiet actions `tried`, which refuted a line, against the others.
    pub fn learn(&mut self, tried: &[u16], side: Side, ply: usize, depth: i32) {
        let Some((&killer, failures)) = tried.split_last() else { return };
        if self.killers[ply][0] != killer {
            self.killers[ply] = [killer, self.killers[ply][0]];
        }
        let step = (24 * depth * depth).min(1_500);
        let changes = failures.iter().map(|&code| (code, -step)).chain([(killer, step)]);
        for (code, change) in changes {
            let credit = &mut self.credits[side][usize::from(code)];
            *credit += (change - i32::from(*credit) * step / MAX_CREDIT) as i16;
        }
    }
}
