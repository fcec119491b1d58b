//! The way that a piece travels.

use crate::Point;

/// Equal steps from one point to another. On the torus they may pass through the seams.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
pub struct Route {
    /// Where it starts.
    pub from: Point,
    /// Where it ends.
    pub to: Point,
    /// The files and ranks of one step. A leap is a single step.
    pub step: [i8; 2],
    /// How many steps it takes.
    pub steps: u8,
}

impl Route {
    /// The route that crosses no edge, in one step.
    pub fn direct(from: Point, to: Point) -> Self {
        Self { from, to, step: from.to(to), steps: 1 }
    }

    /// The shortest route in one step. On a torus, `period` has its files and ranks.
    pub(crate) fn shortest(from: Point, to: Point, period: Option<[u8; 2]>) -> Self {
        let direct = Self::direct(from, to);
        let Some(period) = period else { return direct };
        let shortest = |axis: usize| {
            let (step, period) = (direct.step[axis], period[axis] as i8);
            if 2 * step.abs() > period { step - step.signum() * period } else { step }
        };
        Self { step: [0, 1].map(shortest), ..direct }
    }

    /// Whether it goes off an edge of the board, and comes back on at the opposite one.
    pub fn crosses_seam(self) -> bool {
        self.shift() != self.from.to(self.to)
    }

    /// The files and ranks travelled in all, counting on through the seams.
    pub fn shift(self) -> [i8; 2] {
        self.step.map(|step| step * self.steps as i8)
    }
}
