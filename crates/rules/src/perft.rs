//! Counting sequences of actions, to compare with other implementations.

use crate::event::EventSink;
use crate::{Action, GameState, Rules};

impl<R: Rules> GameState<R> {
    /// The number of sequences of `depth` legal actions.
    ///
    /// As in published tables, repetition, quiet play and a dead position do not end a sequence.
    pub fn perft(&mut self, depth: u8) -> u64 {
        match depth {
            0 => 1,
            _ if !self.rules().draw_rules().repeats_forbidden && self.outcome().is_none() => {
                count(self.rules(), self.position(), &mut vec![Vec::new(); usize::from(depth) - 1])
            }
            1 => self.playable().len() as u64,
            _ => self.divide(depth).into_iter().map(|(_, count)| count).sum(),
        }
    }

    /// [`GameState::perft`], split by the first action. Depth 0 has no first action.
    pub fn divide(&mut self, depth: u8) -> Vec<(Action, u64)> {
        let actions = if depth == 0 { Vec::new() } else { self.playable() };
        let count = |action| {
            self.push(action);
            let count = self.perft(depth - 1);
            self.pop();
            (action, count)
        };
        actions.into_iter().map(count).collect()
    }
}

/// Perft without history. Its depth is one more than the number of `lists`.
fn count<R: Rules>(rules: &R, position: &R::Position, lists: &mut [Vec<Action>]) -> u64 {
    if rules.decided(position).is_some() {
        return 0;
    }
    let Some((actions, deeper)) = lists.split_first_mut() else {
        return rules.count(position) as u64;
    };
    actions.clear();
    rules.actions(position, actions);
    let after = |&action: &Action| {
        let mut next = position.clone();
        rules.apply(&mut next, action, &mut { EventSink::IGNORED });
        count(rules, &next, deeper)
    };
    actions.iter().map(after).sum()
}
