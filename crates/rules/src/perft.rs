//! Counting sequences of actions, to compare with other implementations.

use crate::{Action, Line, Rules};

impl<R: Rules> Line<R> {
    /// The number of sequences of `depth` legal actions.
    ///
    /// As in published chess tables, draws by repetition, quiet play and a dead position
    /// do not stop a sequence.
    pub fn perft(&mut self, depth: u8) -> u64 {
        match depth {
            0 => 1,
            1 => self.playable().len() as u64,
            _ => self.playable().into_iter().map(|action| self.perft_after(action, depth)).sum(),
        }
    }

    /// [`Line::perft`], split by the first action. Depth 0 has no first action.
    pub fn divide(&mut self, depth: u8) -> Vec<(Action, u64)> {
        let actions = if depth == 0 { Vec::new() } else { self.playable() };
        actions.into_iter().map(|action| (action, self.perft_after(action, depth))).collect()
    }

    fn perft_after(&mut self, action: Action, depth: u8) -> u64 {
        self.push(action);
        let count = self.perft(depth - 1);
        self.pop();
        count
    }
}
