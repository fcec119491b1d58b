//! Gathers a search's `info` lines into an analysis.

use std::collections::BTreeMap;
use std::str::FromStr;

use fangyuan_ai::{Analysis, PvLine, Score};

use crate::Request;

/// Scores are clamped to this, so that negating one cannot overflow.
const MAX_CP: i32 = 30_000;

pub(crate) struct InfoParser<'a> {
    request: &'a Request,
    lines: usize,
    /// The latest line of each rank, counted from 1.
    ranked: BTreeMap<usize, PvLine>,
    depth: u32,
    nodes: u64,
}

impl<'a> InfoParser<'a> {
    pub fn new(request: &'a Request, lines: usize) -> Self {
        Self { request, lines, ranked: BTreeMap::new(), depth: 0, nodes: 0 }
    }

    /// Takes in a line that has an exact score and a legal variation, and ignores any other.
    pub fn add(&mut self, line: &str) -> Option<()> {
        let words: Vec<_> = line.split_whitespace().take_while(|&word| word != "string").collect();
        let is_bound = words.iter().any(|word| matches!(*word, "lowerbound" | "upperbound"));
        let rank = number(&words, "multipv").unwrap_or(1);
        if words.first() != Some(&"info") || is_bound || !(1..=self.lines).contains(&rank) {
            return None;
        }
        let (actions, score) = (self.request.read_variation(after(&words, "pv")?), score(&words)?);
        let action = self.request.game.first_step(*actions.first()?);
        let mut others = self.ranked.iter().filter(|&(&other, _)| other != rank);
        let old_rank = others.find(|(_, pv)| pv.actions[0] == actions[0]).map(|(&other, _)| other);
        let displaced = self.ranked.insert(rank, PvLine { action, actions, score });
        // A search may stop midway through a depth, so a move that has risen swaps places at once.
        self.ranked.extend(old_rank.zip(displaced));
        if rank == 1 {
            self.depth = number(&words, "depth").unwrap_or(self.depth);
        }
        self.nodes = number(&words, "nodes").unwrap_or(self.nodes);
        Some(())
    }

    pub fn analysis(&self) -> Analysis {
        let mut analysis = Analysis { pvs: Vec::new(), depth: self.depth, nodes: self.nodes };
        for pv in self.ranked.values() {
            // An engine may list one move twice.
            if analysis.pvs.iter().all(|better| better.actions[0] != pv.actions[0]) {
                analysis.pvs.push(pv.clone());
            }
        }
        analysis
    }
}

/// The protocols count a mate in the winner's moves, whereas a [`Score`] counts plies.
fn score(words: &[&str]) -> Option<Score> {
    let [unit, amount, ..] = *after(words, "score")? else { return None };
    let amount: i32 = amount.parse().ok()?;
    let actions = u16::try_from(amount.unsigned_abs()).unwrap_or(u16::MAX).saturating_mul(2);
    match unit {
        "cp" => Some(Score::Cp(amount.clamp(-MAX_CP, MAX_CP))),
        "mate" if amount > 0 => Some(Score::Win(actions - 1)),
        "mate" => Some(Score::Loss(actions)),
        _ => None,
    }
}

fn after<'a>(words: &'a [&'a str], keyword: &str) -> Option<&'a [&'a str]> {
    words.iter().position(|&word| word == keyword).map(|at| &words[at + 1..])
}

fn number<T: FromStr>(words: &[&str], keyword: &str) -> Option<T> {
    after(words, keyword)?.first()?.parse().ok()
}

#[cfg(test)]
mod tests {
    use fangyuan_rules::{Game, GameKind, Setup};

    use super::*;
    use crate::Limit;

    #[test]
    fn no_line_is_lost_when_a_search_stops_midway_through_a_depth() {
        let setup = Setup::new(GameKind::BattleGroup).without_teams();
        let request = Request::new(&setup, &Game::new(&setup).unwrap(), [], Limit::Nodes(1));
        let mut parser = InfoParser::new(&request, 2);
        for (rank, action) in [(1, "e2e4"), (2, "d2d4"), (1, "d2d4")] {
            parser.add(&format!("info multipv {rank} score cp 9 pv {action}")).unwrap();
        }
        let moves: Vec<_> = parser.analysis().pvs.iter().map(|pv| pv.action.to_string()).collect();
        assert_eq!(moves, ["d2d4", "e2e4"]);
    }
}
