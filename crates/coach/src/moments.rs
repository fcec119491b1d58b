//! The moments that decided a game.
//!
//! Both functions take each action of the game, with its side and its [assessment](crate::Coach::assess).

use fangyuan_ai::{Assessment, Score};
use fangyuan_rules::Side;

const MOMENTS: usize = 3;
/// At most this many mistakes are explained in looking for the turning point.
const MAX_CANDIDATES: usize = 4;
/// A side whose chances have come back to this has recovered from its earlier mistakes.
const RECOVERED: f32 = 0.5;

/// The index of the mistake on which the game turned: the costliest of the loser's from which it
/// did not recover. Without a loser, it is the costliest of all.
///
/// `has_reason` says whether the action at an index has a concrete reason. Those are preferred.
pub fn turning_point(
    actions: &[(Side, Assessment)],
    loser: Option<Side>,
    mut has_reason: impl FnMut(usize) -> bool,
) -> Option<usize> {
    let is_recovered =
        |&(side, own): &(Side, Assessment)| Some(side) == loser && own.score.chances() >= RECOVERED;
    let since = actions.iter().rposition(is_recovered).unwrap_or(0);
    let mut suspects = costliest_first(actions);
    suspects.retain(|&index| loser.is_none_or(|loser| actions[index].0 == loser));
    if suspects.iter().any(|&index| index >= since) {
        suspects.retain(|&index| index >= since);
    }
    let concrete = suspects.iter().take(MAX_CANDIDATES).find(|&&index| has_reason(index));
    concrete.or(suspects.first()).copied()
}

/// The indices of up to three mistakes to learn from, in the order of play: the turning point, the
/// `pupil`'s last mistake, the pupil's costliest, and only then the other side's.
pub fn deciding_moments(
    actions: &[(Side, Assessment)],
    turning_point: Option<usize>,
    pupil: Option<Side>,
) -> Vec<usize> {
    let is_own = |index: usize| pupil.is_none_or(|pupil| actions[index].0 == pupil);
    let mut moments = costliest_first(actions);
    let last = moments.iter().copied().filter(|&index| is_own(index)).max();
    moments.sort_by_key(|&it| (Some(it) != turning_point, Some(it) != last, !is_own(it)));
    moments.truncate(MOMENTS);
    moments.sort_unstable();
    moments
}

/// The mistakes, by how far each lowered the expected result.
fn costliest_first(actions: &[(Side, Assessment)]) -> Vec<usize> {
    let cost = |index: usize| {
        let (side, Assessment { score, .. }) = actions[index];
        let before = index.checked_sub(1).map_or(Score::Cp(0), |previous| {
            let (mover, Assessment { score, .. }) = actions[previous];
            if mover == side { score } else { -score }
        });
        before.chances() - score.chances()
    };
    let mut mistakes: Vec<_> =
        (0..actions.len()).filter(|&index| actions[index].1.mistake.is_some()).collect();
    mistakes.sort_by(|&one, &other| cost(other).total_cmp(&cost(one)));
    mistakes
}
