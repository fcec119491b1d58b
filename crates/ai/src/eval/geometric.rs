//! The evaluator of Simple Geometric Chess: points to go, and each side's chances to score.

use fangyuan_rules::engine::ScoringTable;
use fangyuan_rules::geometric::Geometric;
use fangyuan_rules::{Action, GameState, Point, Side};

use super::Evaluator;
use crate::action_list::{ActionList, GAIN, code};
use crate::cpu::accelerated;
use crate::level::{self, LevelTable};
use crate::opponent::{SkillTable, tables};
use crate::search::Tuning;
use crate::weights::{FeatureSink, MAX_PHASE, SideSink, Weights, terms, trained};

terms! {
    TEMPO[1],
    /// For each point that a side has still to score, to win without losing another round.
    TO_GO[1],
    /// By the points to the round's goal, up to eight: when it would win the game for neither side,
    /// for this one, for the other, and for both.
    ROUND[4 * 8],
    /// A side's largest gain, from one point to four.
    LARGEST[4 * 2],
    /// By the number of pieces that can score, and of squares to score on, from one to five.
    SCORERS[5 * 2],
    TARGETS[5 * 2],
    /// Its largest gain would take the round, and would win.
    DECIDER[2 * 2],
    /// A gain, of one point or of more, after which the same piece could score again.
    SHUTTLE[2 * 2],
    /// For each square of the waiting side's gains on which the side to act could score first.
    CONTESTED[1],
    /// For each square on which a piece would score, and each on which it might score more; for
    /// each piece that has such a square, and each that stands on one.
    PROSPECTS[4 * 2],
    /// For each piece, by its number's distance from 5, and by its square's from the middle.
    PLACEMENT[5 * 5],
}

const NUMBERS: usize = 9;

impl Evaluator for Geometric {
    const QUIESCENCE_DEPTH: u32 = 2;
    const MARGIN: i32 = 130;
    const EVALUATES_GAINS: bool = true;
    const TUNING: Tuning = Tuning { late_actions: 5, ..Tuning::with_margin(Self::MARGIN) };

    fn weights(&self) -> &'static Weights {
        trained!("geometric")
    }

    fn cost(_: &GameState<Self>) -> u64 {
        3
    }

    fn skills(&self) -> &'static SkillTable {
        &tables::GEOMETRIC
    }

    fn material(state: &GameState<Self>) -> i32 {
        let to_go = |side| state.rules().to_go(state.position(), side) as i32;
        100 * (to_go(!state.side()) - to_go(state.side()))
    }

    fn levels(&self) -> &'static LevelTable {
        &level::GEOMETRIC
    }

    #[inline(always)]
    fn features(state: &GameState<Self>, sink: &mut impl FeatureSink) -> i32 {
        let (rules, position, side) = (state.rules(), state.position(), state.side());
        let table = rules.scoring_table(position);
        sink.add(TEMPO, 1);
        let own = side_features(state, &table, side, &mut SideSink::new(sink, true));
        let enemy = side_features(state, &table, !side, &mut SideSink::new(sink, false));
        sink.add(CONTESTED, (own & enemy).count_ones() as i32);
        let nearest = rules.to_go(position, side).min(rules.to_go(position, !side)).min(10);
        MAX_PHASE - MAX_PHASE * nearest as i32 / 10
    }

    /// The largest first, and of those the ones from which the piece could score again.
    fn good_gains(state: &GameState<Self>, list: &mut ActionList, _: bool) {
        accelerated(
            #[inline(always)]
            || {
                let table = state.rules().scoring_table(state.position());
                table.for_each_gain(state.side(), |number, from, to, size| {
                    let sequels = table.spots(state.side(), number)[0] & table.lines(to);
                    let priority = GAIN + 10 * size as i32 + sequels.count_ones() as i32;
                    list.add(Action::Move(from, to), priority);
                });
            },
        );
    }

    fn forcing(state: &GameState<Self>, list: &mut ActionList) {
        Self::good_gains(state, list, false);
        list.keep_best(2);
    }

    /// Moves that come into line with a scoring square, and moves that get in the enemy's way.
    fn quiets(state: &GameState<Self>, list: &mut ActionList, _: bool) {
        let (rules, side) = (state.rules(), state.side());
        let table = rules.scoring_table(state.position());
        let (mut targets, mut threatening) = (0, [false; NUMBERS + 4]);
        table.for_each_gain(!side, |number, _, to, _| {
            targets |= bit(to);
            threatening[number..=number + 4].fill(true);
        });
        let spots: [_; NUMBERS] = std::array::from_fn(|number| table.spots(side, number));
        list.fill_legal(state, |action| {
            let Action::Move(from, to) = action else { return 0 };
            let number = rules.number_at(state.position(), from);
            let [plain, rich] = spots[number].map(|spots| spots & table.lines(to));
            let is_fork = plain & plain.wrapping_sub(1) != 0;
            4_000 * i32::from(targets & bit(to) != 0)
                + 1_500 * i32::from(threatening[number + 2])
                + 1_500 * (i32::from(plain != 0) + i32::from(is_fork) + i32::from(rich != 0))
                - 200 * ring(to) as i32
        });
    }

    /// The piece's number and its destination.
    #[inline]
    fn history_key(state: &GameState<Self>, action: Action) -> u16 {
        let Action::Move(from, to) = action else { return code(action) };
        81 * state.rules().number_at(state.position(), from) as u16
            + u16::from(9 * to.rank() + to.file())
    }
}

#[inline(always)]
fn bit(at: Point) -> u128 {
    1 << (9 * at.rank() + at.file())
}

/// How far a square is from the middle.
#[inline(always)]
fn ring(at: Point) -> usize {
    at.file().abs_diff(4).max(at.rank().abs_diff(4)).into()
}

/// Returns the squares of the side's gains.
#[inline(always)]
fn side_features(
    state: &GameState<Geometric>,
    table: &ScoringTable,
    side: Side,
    sink: &mut SideSink<impl FeatureSink>,
) -> u128 {
    let (rules, position) = (state.rules(), state.position());
    let (to_go, to_round) = (rules.to_go(position, side), rules.to_round(position, side));
    let decides = |side| usize::from(rules.to_go(position, side) == rules.to_round(position, side));
    sink.add(TO_GO, to_go);
    sink.add(
        ROUND + 8 * (decides(side) + 2 * decides(!side)) + to_round.clamp(1, 8) as usize - 1,
        1,
    );
    for (number, at) in rules.places(position, side).into_iter().enumerate() {
        let Some(at) = at else { continue };
        let [spots, rich] = table.spots(side, number);
        sink.add(PLACEMENT + 5 * number.abs_diff(4) + ring(at), 1);
        sink.add_by_turn(PROSPECTS, 0, spots.count_ones());
        sink.add_by_turn(PROSPECTS, 1, rich.count_ones());
        sink.add_by_turn(PROSPECTS, 2, (spots != 0).into());
        sink.add_by_turn(PROSPECTS, 3, (spots & bit(at) != 0).into());
    }
    let (mut largest, mut shuttle, mut scorers, mut targets) = (0, 0, 0_u32, 0_u128);
    table.for_each_gain(side, |number, _, to, size| {
        (largest, scorers, targets) = (largest.max(size), scorers | 1 << number, targets | bit(to));
        if table.spots(side, number)[0] & table.lines(to) != 0 {
            shuttle = shuttle.max(size);
        }
    });
    if largest > 0 {
        sink.add_by_turn(LARGEST, largest.min(4) as usize - 1, 1);
        sink.add_by_turn(SCORERS, scorers.count_ones().min(5) as usize - 1, 1);
        sink.add_by_turn(TARGETS, targets.count_ones().min(5) as usize - 1, 1);
        sink.add_by_turn(DECIDER, 0, (largest >= to_round).into());
        sink.add_by_turn(DECIDER, 1, (largest >= to_go).into());
        sink.add_by_turn(SHUTTLE, usize::from(shuttle > 1), (shuttle > 0).into());
    }
    targets
}
