//! The engine's honest opinion of a position, for hints, review and draw offers.

use std::sync::atomic::AtomicBool;

use fangyuan_rules::{Action, Game, Line, Side};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use crate::judge::Judge;
use crate::search::{Budget, Search, Table};
use crate::seat::Remit;
use crate::{Worth, on_line, solved};

/// One of a position's best lines of play.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Prospect {
    /// The first action, as the seat that must act would take it: for a master, a delegation.
    pub action: Action,
    /// What is expected on the board, delegations left out.
    pub play: Vec<Action>,
    /// What it is worth to the side to act.
    pub worth: Worth,
}

impl Prospect {
    /// A line that another engine has found.
    pub fn new(action: Action, play: Vec<Action>, worth: Worth) -> Self {
        Self { action, play, worth }
    }
}

/// What a search has found so far.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Analysis {
    /// The best lines, the best first. A finished game has none.
    pub prospects: Vec<Prospect>,
    /// How many actions it has looked ahead.
    pub depth: u32,
    /// The positions that it has visited.
    pub nodes: u64,
}

/// Finds the best `lines` of a position, with the effort of `nodes` positions of chess or until
/// `stop` is set. `report` hears of each depth as it is finished.
pub fn analyse(
    game: &Game,
    lines: usize,
    nodes: u64,
    stop: &AtomicBool,
    mut report: impl FnMut(&Analysis),
) -> Analysis {
    if game.outcome().is_some() {
        return Analysis::default();
    }
    if let Some(mut prospects) = solved::prospects(game, stop) {
        prospects.truncate(lines);
        let analysis = Analysis { prospects, depth: 1, nodes: 0 };
        report(&analysis);
        return analysis;
    }
    on_line!(game, line => search(line, &Remit::of(game), lines.max(1), nodes, stop, &mut report))
}

fn search<J: Judge>(
    line: Line<J>,
    remit: &Remit,
    lines: usize,
    nodes: u64,
    stop: &AtomicBool,
    report: &mut dyn FnMut(&Analysis),
) -> Analysis {
    let mut roots = remit.roots(&line, &mut Xoshiro256PlusPlus::seed_from_u64(0));
    let budget = Budget::nodes(nodes / u64::from(J::COST), stop);
    let (table, mut analysis) = (Table::for_nodes(budget.nodes), Analysis::default());
    Search::new(line, budget, &table).deepen(&mut roots, lines, |search, roots, depth| {
        let prospects = roots.iter().take(lines).map(|root| Prospect {
            action: remit.game.first_step(root.action),
            play: search.variation(root.action, depth),
            worth: Worth::of(root.worth),
        });
        analysis =
            Analysis { prospects: prospects.collect(), depth: depth as u32, nodes: search.nodes };
        report(&analysis);
    });
    analysis
}

/// Whether the computer, playing `side`, takes a draw: when it stands clearly worse, or no better
/// in a game that has stopped making progress. It takes a few milliseconds.
pub fn accepts_draw(game: &Game, side: Side) -> bool {
    const STALLED: u32 = 30;
    let Some(seat) = game.to_act() else { return false };
    let stop = AtomicBool::new(false);
    let analysis =
        on_line!(game, line => search(line, &Remit::of(game), 1, 4_000, &stop, &mut |_| {}));
    let worth = analysis.prospects.first().map_or(Worth::Lead(0), |best| best.worth);
    let chances = if seat.side == side { worth } else { -worth }.chances();
    let is_stalled =
        game.occurrences() > 1 || game.quiet().is_some_and(|quiet| quiet.count >= STALLED);
    chances < 0.3 || is_stalled && chances < 0.6
}
