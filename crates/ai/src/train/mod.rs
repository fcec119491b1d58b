//! Training by self-play.
//!
//! Each round fits a challenger to the games so far, which replaces the champion only by clearly
//! winning a match. That match's games are the next round's data, so the test costs nothing.

mod adam;
mod fit;
mod model;
mod record;
mod self_play;

use std::path::PathBuf;
use std::{fs, io};

use fangyuan_rules::{BySide, Game, GameState, Side};

use crate::eval::Evaluator;
use crate::root_filter::RootFilter;
use crate::weights::Weights;
use crate::with_state;
pub(crate) use fit::Fitting;
use record::Record;
use self_play::Arena;

/// The rounds whose games are fitted. Older ones were played with worse weights.
const ROUNDS_FITTED: usize = 4;
/// No fit follows the last round, so it plays only enough pairs to judge its challenger.
const LAST_PAIRS: u32 = 500;
/// The standard errors by which a challenger has to be ahead: a one-sided test at 95%.
const CLEAR_WIN: f32 = 1.645;

/// A training run. The same plan gives the same weights.
#[derive(Clone, Debug)]
pub struct TrainingConfig {
    /// The text of the weights to start from, towards which every fit is drawn.
    pub prior: String,
    /// The rounds to play. The first only makes data.
    pub rounds: u32,
    /// The pairs of games in a round. The last round has at most 500.
    pub pairs: u32,
    /// The positions searched for each action.
    pub nodes: u64,
    /// Where each round's games and champion are kept.
    pub folder: PathBuf,
}

/// Trains from `game`'s position, and gives the text of the last champion's weights.
///
/// # Errors
/// If the plan's folder cannot be read or written, or holds games that cannot be read.
pub fn train(
    game: &Game,
    config: &TrainingConfig,
    report: &mut dyn FnMut(String),
) -> io::Result<String> {
    fs::create_dir_all(&config.folder)?;
    with_state!(game, state => train_from(state, RootFilter::of(game), config, report))
}

fn train_from<E: Evaluator>(
    start: GameState<E>,
    filter: RootFilter,
    config: &TrainingConfig,
    report: &mut dyn FnMut(String),
) -> io::Result<String> {
    let prior = start.rules().weights().with_text(&config.prior);
    let (mut champion, mut rounds) = (prior.clone(), Vec::<Vec<Record>>::new());
    let arena = Arena { start, filter, nodes: config.nodes };
    for round in 1..=config.rounds {
        let [games_file, weights_file] =
            ["games", "weights"].map(|kind| config.folder.join(format!("{round}.{kind}")));
        // The weights are written last, so their file means that the round is complete.
        if weights_file.exists() {
            champion = prior.with_text(&fs::read_to_string(weights_file)?);
            let games = fs::read_to_string(games_file)?;
            rounds.push(games.lines().map(str::parse).collect::<io::Result<_>>()?);
            continue;
        }
        let recent = rounds.iter().rev().take(ROUNDS_FITTED).flatten();
        let (challenger, summary) = fit::fit(&arena.start, recent, &prior, &champion);
        let pairs = if round < config.rounds { config.pairs } else { config.pairs.min(LAST_PAIRS) };
        let (games, shares) = play_match(&arena, [&challenger, &champion], round, pairs);
        let (mean, error) = mean_and_error(&shares);
        let is_promoted = round > 1 && mean - CLEAR_WIN * error > 0.5;
        if is_promoted {
            champion = challenger;
        }
        fs::write(games_file, games.iter().map(|game| format!("{game}\n")).collect::<String>())?;
        fs::write(weights_file, champion.to_string())?;
        rounds.push(games);
        let verdict = if is_promoted { "promoted" } else { "not promoted" };
        report(format!("round {round}: {summary}; scored {mean:.3} ± {error:.3}, {verdict}"));
    }
    Ok(champion.to_string())
}

/// Pairs of games from one opening each, and the first weights' share of each pair's points.
fn play_match<E: Evaluator>(
    arena: &Arena<E>,
    weights: [&Weights; 2],
    round: u32,
    pairs: u32,
) -> (Vec<Record>, Vec<f32>) {
    let (mut games, mut shares) = (Vec::new(), Vec::new());
    for pair in 0..pairs {
        let seed = u64::from(round) << 32 | u64::from(pair);
        let [first, second] = Side::BOTH.map(|own| {
            arena.play(BySide::from_fn(|side| weights[usize::from(side != own)]), seed, own)
        });
        shares.push((first.result + 1.0 - second.result) / 2.0);
        games.extend([first, second]);
    }
    (games, shares)
}

fn mean_and_error(shares: &[f32]) -> (f32, f32) {
    let count = shares.len().max(1) as f32;
    let mean = shares.iter().sum::<f32>() / count;
    let variance = shares.iter().map(|share| (share - mean).powi(2)).sum::<f32>() / count;
    (mean, (variance / count).sqrt())
}
