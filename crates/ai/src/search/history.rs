//! Which quiet actions have refuted lines so far, to be tried early in others.

use fangyuan_rules::{Action, Side};

use super::MAX_PLY;
use crate::candidates::{Candidates, GAIN, code};

const MAX_CREDIT: i32 = 1 << 14;
/// Credits share their places by a hash, which only upsets an order now and then.
const PLACE_BITS: u32 = 17;

/// Actions are known by their [`code`].
pub(super) struct History {
    /// An action has a credit by itself, and one as a sequel to each of the two actions before it.
    credits: Vec<i16>,
    /// For each distance from the root, the last two refutations there.
    killers: [[u16; 2]; MAX_PLY],
    /// The actions of the present line, after two blanks.
    line: [u16; MAX_PLY + 3],
}

impl History {
    pub fn new() -> Self {
        Self {
            credits: vec![0; 1 << PLACE_BITS],
            killers: [[0; 2]; MAX_PLY],
            line: [0; MAX_PLY + 3],
        }
    }

    pub fn note(&mut self, ply: usize, action: Action) {
        self.line[ply + 2] = code(action);
    }

    fn places(&self, side: Side, ply: usize, code: u16) -> [usize; 3] {
        let contexts =
            [side as u64, 2 + u64::from(self.line[ply + 1]), (1 << 17) + u64::from(self.line[ply])];
        contexts.map(|context| {
            ((context << 16 | u64::from(code)).wrapping_mul(0x9e37_79b9_7f4a_7c15)
                >> (64 - PLACE_BITS)) as usize
        })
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
                *promise += self
                    .places(side, ply, code)
                    .map(|place| i32::from(self.credits[place]))
                    .iter()
                    .sum::<i32>();
            }
        }
    }

    /// Credits the last of the quiet actions `tried`, which refuted a line, against the others.
    pub fn learn(&mut self, tried: &[u16], side: Side, ply: usize, depth: i32) {
        let Some((&killer, failures)) = tried.split_last() else { return };
        if self.killers[ply][0] != killer {
            self.killers[ply] = [killer, self.killers[ply][0]];
        }
        let step = (150 * depth - 100).min(1_500);
        for (code, change) in failures.iter().map(|&code| (code, -step)).chain([(killer, step)]) {
            for place in self.places(side, ply, code) {
                let credit = &mut self.credits[place];
                *credit += (change - i32::from(*credit) * step / MAX_CREDIT) as i16;
            }
        }
    }
}
