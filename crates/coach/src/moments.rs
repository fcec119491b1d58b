//! The moments that decided a game.

use fangyuan_ai::Assessment;
use fangyuan_rules::{Action, Side};

const MOMENTS: usize = 3;
/// An action that lowers the expected result by less than this decides nothing.
const LEAST_COST: f32 = 0.01;
/// At most this many actions are explained, since each takes up to a second.
const MAX_CANDIDATES: usize = 9;

/// The indices of up to three actions that decided a game, in the order of play.
///
/// `actions` has each action of the game with its side and its [assessment](fangyuan_ai::assess).
/// The loser's last mistake is always included. Then come the loser's costliest actions, and only
/// then the winner's. In a solved game the scores are exact, so each moment changed the result.
///
/// `has_reason` says whether the action at an index has a concrete reason. One that has none, and
/// is too slight to be a mistake, is listed only if there is no other.
pub fn deciding_moments(
    actions: &[(Side, Action, Assessment)],
    winner: Option<Side>,
    mut has_reason: impl FnMut(usize) -> bool,
) -> Vec<usize> {
    let cost = |index: usize| {
        let (side, action, assessment) = actions[index];
        let before = index.checked_sub(1).map_or(0.5, |previous| {
            let (mover, _, Assessment { score, .. }) = actions[previous];
            if mover == side { score } else { -score }.chances()
        });
        let is_doubtful = assessment.best != action && index > 0;
        match (before - assessment.score.chances(), assessment.mistake) {
            (cost, Some(_)) => Some(cost.max(LEAST_COST)),
            (cost, None) => (is_doubtful && cost >= LEAST_COST).then_some(cost),
        }
    };
    let is_by_loser = |index: usize| winner.is_none_or(|winner| actions[index].0 != winner);
    let last =
        (0..actions.len()).rfind(|&index| is_by_loser(index) && actions[index].2.mistake.is_some());
    let mut costs: Vec<_> = (0..actions.len()).filter_map(|i| Some((i, cost(i)?))).collect();
    let rank = |index| (Some(index) == last, is_by_loser(index));
    costs.sort_by(|&(one, a), &(other, b)| rank(other).cmp(&rank(one)).then(b.total_cmp(&a)));
    let suspects = costs.iter().take(MAX_CANDIDATES).map(|&(index, _)| index);
    let is_telling = |&index: &usize| has_reason(index) || actions[index].2.mistake.is_some();
    let mut moments: Vec<_> = suspects.filter(is_telling).take(MOMENTS).collect();
    moments.extend(costs.first().filter(|_| moments.is_empty()).map(|&(index, _)| index));
    moments.sort_unstable();
    moments
}
