//! Decides whether an action is a mistake.
//!
//! The search measures an action by the chance of winning, which hardly moves once a side is far
//! behind or ahead. So an oversight or a short forced win counts here whatever the standing.

use fangyuan_ai::{Assessment, MistakeKind, Score, analyse};
use fangyuan_rules::{Action, Game};

use crate::oversight::{self, Oversight};
use crate::variation::Variation;
use crate::{Coach, Stake, Stance};

/// The nodes with which [`fangyuan_ai::assess`] scores an action, and one that looks like a mistake.
const NODES: [u64; 2] = [30_000, 150_000];
/// An oversight that costs fewer centipawns than this in the end is a sound sacrifice.
const SACRIFICE_MARGIN: i32 = 50;
/// A forced win of up to this many actions is never allowed or missed without remark.
const SHORT_WIN: u16 = 6;
/// Above this chance of winning, a missed win is too small a loss for the search to report.
const WINNING: f32 = 0.85;
/// The loss of this many pawns is a blunder.
const BLUNDERED_PAWNS: u32 = 2;

impl Coach<'_> {
    /// Assesses an action. Unlike [`fangyuan_ai::assess`], it finds a mistake in a game that is
    /// already lost or won, and it calls nothing a mistake on the word of one search.
    pub fn assess(&self, game: &Game, action: Action) -> Option<Assessment> {
        let first = fangyuan_ai::assess(game, action, self.stop)?;
        let oversight = oversight::find(game, &[action]).into_iter().next();
        let fatal = oversight.as_ref().filter(|it| it.net.stake() == Stake::Game);
        let best = fatal
            .filter(|_| first.best == action)
            .map_or(first.best, |it| game.first_step(it.better_move()));
        let may_hide_a_win =
            matches!(first.score, Score::Loss(_)) || first.score.chances() > WINNING;
        if best == action || first.mistake.is_none() && oversight.is_none() && !may_hide_a_win {
            return Some(first);
        }
        let nodes = NODES[usize::from(first.mistake.is_some())];
        let (better, score) = (self.score_after(game, best, nodes)?, first.score);
        let confirmed = first.mistake.and_then(|kind| confirm(kind, better, score));
        let plain = match oversight {
            Some(oversight) => {
                let cure = cure(game, &oversight, best);
                let cured =
                    if cure == best { better } else { self.score_after(game, cure, nodes)? };
                self.grade(&oversight, cured, score)
            }
            None => None,
        };
        let blunder = confirmed.filter(|&kind| kind == MistakeKind::Blunder);
        let forced = turns_a_short_win(better, score).then_some(MistakeKind::Mistake);
        let mistake = blunder.or(plain).or(confirmed).or(forced);
        Some(Assessment { best, score, mistake })
    }

    /// An action's score for the side that takes it, from a search of the position after it.
    fn score_after(&self, game: &Game, action: Action, nodes: u64) -> Option<Score> {
        let after = Variation::delegating(game, &[action])?.end;
        if let Some(outcome) = after.outcome() {
            let win = |side| if side == game.side() { Score::Win(1) } else { Score::Loss(1) };
            return Some(outcome.winner.map_or(Score::Cp(0), win));
        }
        let score = analyse(&after, 1, nodes, self.stop, |_| {}).pvs.first()?.score;
        Some(if after.side() == game.side() { score } else { -score })
    }

    /// The score by which two actions that might be recommended are compared.
    pub(crate) fn score_of(&self, game: &Game, action: Action) -> Option<Score> {
        self.score_after(game, action, NODES[0])
    }

    /// How bad an oversight is. It is no mistake if the action that avoids it scores no more.
    fn grade(&self, oversight: &Oversight, cured: Score, score: Score) -> Option<MistakeKind> {
        let (is_chess, is_missed) =
            (self.setup.kind.is_chess(), oversight.stance == Stance::Misses);
        Some(match oversight.net.stake() {
            Stake::Game if is_missed && matches!(score, Score::Win(_)) => MistakeKind::Mistake,
            Stake::Game => MistakeKind::Blunder,
            _ if !is_clearly_better(cured, score) => return None,
            Stake::Material(BLUNDERED_PAWNS..) if is_chess => MistakeKind::Blunder,
            _ if is_missed && !is_chess => MistakeKind::MissedScore,
            _ => MistakeKind::Mistake,
        })
    }
}

/// An action that avoids an oversight: the `best`, unless that has the same one.
pub(crate) fn cure(game: &Game, oversight: &Oversight, best: Action) -> Action {
    if oversight.is_avoided_by(game, best) { best } else { oversight.better_move() }
}

/// Whether one score is better than another by more than a sacrifice may cost.
pub(crate) fn is_clearly_better(one: Score, other: Score) -> bool {
    match (one, other) {
        (Score::Cp(one), Score::Cp(other)) => one - other >= SACRIFICE_MARGIN,
        (Score::Loss(later), Score::Loss(sooner)) => sooner < later,
        (_, Score::Win(_)) | (Score::Loss(_), _) => false,
        _ => true,
    }
}

/// The first opinion compares searches of different depths, and their scores swing with the depth.
/// A mistake stands only as far as it also shows between two searches that are alike.
fn confirm(kind: MistakeKind, better: Score, score: Score) -> Option<MistakeKind> {
    match (kind, better.chances() - score.chances()) {
        (MistakeKind::MissedScore, 0.04..) | (_, 0.25..) => Some(kind),
        (_, 0.125..) => Some(MistakeKind::Mistake),
        _ => None,
    }
}

fn turns_a_short_win(better: Score, score: Score) -> bool {
    match (better, score) {
        (Score::Win(_), Score::Win(_)) | (Score::Loss(_), _) => false,
        (Score::Win(actions), _) | (_, Score::Loss(actions)) => actions <= SHORT_WIN,
        _ => false,
    }
}
