//! One position in a search, and how much of it can be left out.

use super::INFINITY;
use crate::judge::Judge;

/// The worths between which a search has to be exact.
#[derive(Clone, Copy)]
pub(super) struct Window {
    pub alpha: i32,
    pub beta: i32,
}

impl Window {
    pub const OPEN: Self = Self { alpha: -INFINITY, beta: INFINITY };

    /// The window that only asks whether a worth is above `alpha`.
    pub fn above(alpha: i32) -> Self {
        Self { alpha, beta: alpha + 1 }
    }

    pub fn around(worth: i32, margin: i32) -> Self {
        Self { alpha: worth - margin, beta: worth + margin }
    }

    pub fn is_wide(self) -> bool {
        self.beta - self.alpha > 1
    }
}

#[derive(Clone, Copy)]
pub(super) struct Node {
    pub depth: i32,
    pub ply: usize,
    pub window: Window,
    /// Its worth at a glance, if that means anything.
    pub standing: Option<i32>,
    /// Whether that is no worse than at this side's last turn. If it is worse, less is tried.
    pub is_improving: bool,
    /// The best action of an earlier search.
    pub known_best: Option<u16>,
}

impl Node {
    /// Whether the quiet actions from `index` on are unlikely to improve on `best`.
    pub fn is_hopeless<J: Judge>(self, index: usize, standing: i32, best: i32) -> bool {
        let squared = (self.depth * self.depth) as usize;
        let patience = match J::BEAM {
            Some(_) => 5 * (4 + squared),
            None => 4 + squared / if self.is_improving { 1 } else { 2 },
        };
        // A side that is still losing ground goes on looking for a defence.
        let is_holding = best >= standing - 2 * J::MARGIN;
        let is_far_behind = standing + J::MARGIN * (self.depth + 1) <= self.window.alpha;
        self.depth <= 6
            && !self.window.is_wide()
            && (is_far_behind || is_holding && index >= patience)
    }

    /// How much less deep to look at a late quiet action, given how well it has done elsewhere.
    /// Whole numbers keep every machine alike.
    pub fn reduction(self, index: usize, credit: i32) -> i32 {
        if self.depth < 3 || index < 2 {
            return 0;
        }
        let late = (3 + self.depth.ilog2() * (index as u32 + 1).ilog2()) as i32 / 4;
        let doubts = i32::from(!self.is_improving) - i32::from(self.window.is_wide());
        (late + doubts - (credit / 6_000).clamp(-1, 2)).clamp(0, self.depth - 2)
    }
}
