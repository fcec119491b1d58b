//! Evaluation and move ordering, with a module for each game.

mod chess;
mod fangqi;
mod geometric;
mod shape;

use fangyuan_rules::{Action, GameState, Rules, Side};

use crate::action_list::{ActionList, GAIN, code};
use crate::cpu::accelerated;
use crate::level::LevelTable;
use crate::opponent::SkillTable;
use crate::search::{Budget, Tuning};
use crate::train::Fitting;
use crate::weights::{FeatureSink, Weights, taper};

/// What the search needs to know about a game.
///
/// Every game's scores are on one scale: see [`Score::chances`](crate::Score::chances).
pub(crate) trait Evaluator: Rules {
    /// How many gains in a row the quiescence search plays out.
    const QUIESCENCE_DEPTH: u32;
    /// About the most that a quiet action changes a score.
    const MARGIN: i32;
    /// The beam width, in a game with too many actions to search them all.
    const BEAM: Option<usize> = None;
    /// How much of the tree is pruned and reduced.
    const TUNING: Tuning = Tuning::with_margin(Self::MARGIN);
    /// Whether the features count what the side to act can gain at once. Otherwise they mean
    /// something only once the quiescence search has played that out.
    const EVALUATES_GAINS: bool = false;
    /// Whether a [`Network`](crate::network::Network) is trained beside the weighted sum.
    const HAS_NETWORK: bool = false;
    /// How its weights are trained.
    const FITTING: Fitting = Fitting { has_declined_gains: Self::HAS_NETWORK, ..Fitting::USUAL };
    /// Whether it is the custom to give up a hopeless game.
    const RESIGNS: bool = false;

    /// This game's trained weights.
    fn weights(&self) -> &'static Weights;

    /// The weights of levels 1 to 7 and of the opponents. Players have records against those, so
    /// they need not grow stronger when level 8 does.
    fn level_weights(&self) -> &'static Weights {
        self.weights()
    }

    /// The time that one node takes here, in chess nodes. Work that varies more must be
    /// [charged](crate::work::charge) as it is done.
    fn cost(_state: &GameState<Self>) -> u64 {
        1
    }

    /// The search limits of levels 1 to 7.
    fn levels(&self) -> &'static LevelTable;

    /// The skill of each opponent.
    fn skills(&self) -> &'static SkillTable;

    /// The lead of the side to act in pieces or points, which is all that a beginner counts.
    fn material(state: &GameState<Self>) -> i32;

    /// The bonus that levels 2 to 7 give to a gain that they might otherwise decline for ever.
    fn gain_bonus(_state: &GameState<Self>) -> i32 {
        0
    }

    /// Counts the position's features, for the side to act and against the other. Returns the game's
    /// phase, from 0 to [`MAX_PHASE`](crate::weights::MAX_PHASE).
    fn features(state: &GameState<Self>, sink: &mut impl FeatureSink) -> i32;

    /// Endgame scaling: shrinks a lead that may be too small to win.
    fn scale(_state: &GameState<Self>, score: i32) -> i32 {
        score
    }

    /// Correction history's keys: hashes of slowly changing features, such as the pawns.
    fn structures(_state: &GameState<Self>) -> Option<[u64; 4]> {
        None
    }

    /// Adds every action that scores or captures, with [`GAIN`] and its size for a priority.
    fn all_gains(state: &GameState<Self>, list: &mut ActionList) {
        for gain in state.rules().gains(state.position(), state.side()) {
            list.add(gain.action, GAIN + gain.size as i32);
        }
    }

    /// Fills an empty list with the gains that are searched before any other action is generated.
    fn good_gains(state: &GameState<Self>, list: &mut ActionList, is_root: bool);

    /// Fills an empty list with the other actions worth searching. It may repeat the good gains. If
    /// any action is legal, the two lists together hold at least one.
    fn quiets(state: &GameState<Self>, list: &mut ActionList, is_root: bool);

    /// Fills an empty list with the few actions that the quiescence search plays out.
    fn forcing(state: &GameState<Self>, list: &mut ActionList);

    /// Adds the actions that could win, or lead to a win in the same turn.
    fn win_candidates(state: &GameState<Self>, list: &mut ActionList) {
        Self::all_gains(state, list);
    }

    /// Decodes a hash move without generating all actions, if the game can. Returns the action if
    /// it is legal, with a priority that tells whether it is a gain.
    fn decode(_state: &GameState<Self>, _code: u16) -> Option<(Action, i32)> {
        None
    }

    /// An action's index in the history tables. Similar actions should share one.
    fn history_key(_state: &GameState<Self>, action: Action) -> u16 {
        code(action)
    }

    /// A function for threat history's index: whether an action leaves or enters an attack.
    fn threat_keys(_state: &GameState<Self>) -> impl Fn(Action) -> Option<u16> {
        |_| None
    }

    /// For delta pruning: the most that a forcing action could add to the score.
    fn max_gain(_state: &GameState<Self>, _action: Action) -> i32 {
        crate::search::WIN
    }

    /// Whether static exchange evaluation says that an action gives something away.
    fn loses_exchange(_state: &GameState<Self>, _action: Action) -> bool {
        false
    }

    /// SEE pruning: whether an action loses more than a search this deep is likely to win back.
    fn loses_too_much(
        _state: &GameState<Self>,
        _action: Action,
        _depth: i32,
        _reduction: i32,
    ) -> bool {
        false
    }

    /// Whether a piece of the side to act is attacked by a cheaper one.
    fn is_attacked(_state: &GameState<Self>) -> bool {
        false
    }

    /// Whether the side to act must answer a check or make a removal, so that it cannot stand pat.
    fn is_unsettled(_state: &GameState<Self>) -> bool {
        false
    }

    /// Whether the waiting side would win with one action, in a game where that is not a check.
    fn is_threatened(_state: &GameState<Self>) -> bool {
        false
    }

    /// Whether a non-scoring action stops that threat. There may be thousands to try, so it returns
    /// `None` once `should_stop` does.
    fn can_parry(_state: &GameState<Self>, _should_stop: impl Fn() -> bool) -> Option<bool> {
        Some(true)
    }

    /// A proved win whose first action the caller `allows`, where the search cannot prove one.
    fn forced_win(
        _state: &GameState<Self>,
        _allows: &dyn Fn(Action) -> bool,
        _budget: Budget,
    ) -> Option<Vec<Action>> {
        None
    }

    /// Whether `attacker` wins within `turns` of its own, in a game with too many actions to try
    /// them all. The outer `None` leaves it to the exhaustive proof, and the inner one means that
    /// `nodes_left` ran out.
    fn wins_by_threats(
        _state: &GameState<Self>,
        _attacker: Side,
        _turns: u8,
        _nodes_left: &mut u64,
    ) -> Option<Option<bool>> {
        None
    }

    /// Whether to extend the action that led here by one ply.
    fn extends(state: &GameState<Self>) -> bool {
        Self::is_unsettled(state)
    }

    /// Whether zugzwang is out of the question.
    fn allows_null_move(_state: &GameState<Self>) -> bool {
        true
    }
}

/// Every action that a search would try, each once, with its priority.
pub(crate) fn candidates<E: Evaluator>(state: &GameState<E>, is_root: bool) -> Vec<(Action, i32)> {
    let gains = ActionList::filled(|list| E::good_gains(state, list, is_root));
    let quiets = ActionList::filled(|list| E::quiets(state, list, is_root));
    let quiets = quiets.iter().filter(|(action, _)| !gains.actions().contains(action));
    gains.iter().chain(quiets).collect()
}

/// The quiet actions in a row after which a lead begins to fade.
pub(crate) const FADES_AFTER: u32 = 12;

/// The static evaluation, for the side to act. It must not depend on the position's past, since
/// the search keeps it by the position's key.
pub(crate) fn evaluate<E: Evaluator>(state: &GameState<E>, weights: &Weights) -> i32 {
    if E::HAS_NETWORK
        && let Some(network) = &weights.network
    {
        return fearless_simd::dispatch!(fearless_simd::Level::new(), simd => {
            let mut sinks = (weights.total(), network.sums(simd));
            let phase = E::features(state, &mut sinks);
            E::scale(state, sinks.0.at(phase) + taper(sinks.1.scores(), phase))
        });
    }
    accelerated(
        #[inline(always)]
        || {
            let mut total = weights.total();
            let phase = E::features(state, &mut total);
            E::scale(state, total.at(phase))
        },
    )
}

/// Scales a score down as quiet moves accumulate, so that the leader seeks progress.
#[inline]
pub(crate) fn faded<E: Evaluator>(state: &GameState<E>, score: i32) -> i32 {
    let stalled = state.quiet().map_or(0, |quiet| quiet.count.min(100).saturating_sub(FADES_AFTER));
    score * (160 - stalled as i32) / 160
}
