//! A crowd's vote on one action. The countdown begins with the first vote, so with none the game
//! waits. Of the actions with the most votes, the one that was proposed first wins.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::time::Duration;

use fangyuan_rules::Action;

use crate::Token;

/// Once everybody has voted, this long is left for second thoughts.
const LAST_CALL: Duration = Duration::from_secs(3);

#[derive(Default)]
pub(crate) struct Poll {
    pub votes: BTreeMap<Token, Action>,
    /// In the order of their first votes.
    proposed: Vec<Action>,
    pub left: Option<Duration>,
}

/// How a vote stands.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// Each action that has votes, the winner first.
    pub counts: Vec<(Action, usize)>,
    /// How many could vote.
    pub voters: usize,
    /// The time left, once somebody has voted.
    pub left: Option<Duration>,
}

impl Poll {
    /// Returns whether the countdown has changed.
    pub fn cast(&mut self, voter: &str, action: Action, time: Duration, is_last: bool) -> bool {
        self.votes.insert(voter.to_owned(), action);
        if !self.proposed.contains(&action) {
            self.proposed.push(action);
        }
        let left = self.left.unwrap_or(time).min(if is_last { LAST_CALL } else { time });
        self.left.replace(left) != Some(left)
    }

    pub fn counts(&self) -> Vec<(Action, usize)> {
        let count =
            |&action: &Action| (action, self.votes.values().filter(|&&it| it == action).count());
        let mut counts: Vec<_> = self.proposed.iter().map(count).filter(|it| it.1 > 0).collect();
        counts.sort_by_key(|&(_, count)| Reverse(count));
        counts
    }

    /// Returns the winner, once the time is up.
    pub fn pass_time(&mut self, passed: Duration) -> Option<Action> {
        let left = self.left.as_mut().filter(|left| !left.is_zero())?;
        *left = left.saturating_sub(passed);
        left.is_zero().then(|| self.counts()[0].0)
    }
}
