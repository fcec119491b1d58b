//! The `info` lines of one search.

use std::io;
use std::time::Instant;

use fangyuan_ai::{Analysis, Score};
use fangyuan_rules::{Action, Game};

use super::say;

pub(super) struct Reporter<'a> {
    game: &'a Game,
    began: Instant,
    last: Analysis,
}

impl<'a> Reporter<'a> {
    pub fn new(game: &'a Game) -> Self {
        Self { game, began: Instant::now(), last: Analysis::default() }
    }

    /// Prints each principal variation, unless that would repeat the last report.
    pub fn report(&mut self, analysis: &Analysis) -> io::Result<()> {
        if *analysis == self.last {
            return Ok(());
        }
        self.last.clone_from(analysis);
        let (Analysis { depth, nodes, .. }, time) = (analysis, self.began.elapsed());
        let (millis, rate) =
            (time.as_millis(), u128::from(*nodes) * 1_000_000 / time.as_micros().max(1));
        analysis.pvs.iter().zip(1..).try_for_each(|(pv, rank)| {
            let (score, pv) = (score(pv.score), self.variation(&pv.actions));
            say(&format!(
                "info depth {depth} multipv {rank} nodes {nodes} nps {rate} time {millis} score {score} pv{pv}"
            ))
        })
    }

    /// Prints the score of a position that has no action, which hosts expect all the same.
    pub fn report_end(&self) -> io::Result<()> {
        match self.game.outcome().map(|outcome| outcome.winner) {
            Some(None) => say("info depth 0 nodes 0 score cp 0"),
            Some(Some(winner)) if winner != self.game.side() => {
                say("info depth 0 nodes 0 score mate 0")
            }
            _ => Ok(()),
        }
    }

    /// Each action after a space, with the delegations that a host would have to play.
    fn variation(&self, actions: &[Action]) -> String {
        let (mut game, mut text) = (self.game.clone(), String::new());
        game.waive_draws().ok();
        for &action in actions {
            let delegation = Some(game.first_step(action)).filter(|&step| step != action);
            for step in delegation.into_iter().chain([action]) {
                if game.play(step).is_err() {
                    return text;
                }
                text += &format!(" {step}");
            }
        }
        text
    }
}

/// The protocols count a mate in the winner's moves, whereas a [`Score`] counts plies.
fn score(score: Score) -> String {
    match score {
        Score::Cp(cp) => format!("cp {cp}"),
        Score::Win(actions) => format!("mate {}", actions.div_ceil(2)),
        Score::Loss(actions) => format!("mate -{}", actions.div_ceil(2)),
    }
}
