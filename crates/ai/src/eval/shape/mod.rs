//! Shape Chess: which of its thousands of actions to search, and what answers a threat.

mod counts;
mod features;
mod formation;
mod mirrors;
mod threats;

use fangyuan_rules::engine::Stones;
use fangyuan_rules::shape::Shape;
use fangyuan_rules::{Action, Gain, GameState, Point, Rules, Side};

use super::Evaluator;
use crate::action_list::{ActionList, GAIN};
use crate::level::{self, LevelTable};
use crate::opponent::{SkillTable, tables};
use crate::search::{Budget, Tuning};
use crate::train::Fitting;
use crate::weights::{FeatureSink, Weights, trained};
use crate::work;
use features::TERMS;
use formation::{Formation, landing};

/// Thousands of actions may score the same shape, so only the largest few are searched.
const GAINS_TRIED: usize = 8;
/// The work, in steps for each gain, of picking the best ones.
const SORT_STEPS: u64 = 32;

impl Evaluator for Shape {
    const QUIESCENCE_DEPTH: u32 = 4;
    const MARGIN: i32 = 130;
    const BEAM: Option<usize> = Some(8);
    const TUNING: Tuning = Tuning { late_actions: 6, ..Tuning::with_margin(Self::MARGIN) };

    /// Many terms are rare, and a game's result says little of a position in its middle.
    const FITTING: Fitting = Fitting { lambda: 0.75, penalty: 0.12, has_declined_gains: true };

    fn weights(&self) -> &'static Weights {
        trained!("shape")
    }

    fn level_weights(&self) -> &'static Weights {
        trained!("prior/shape")
    }

    fn skills(&self) -> &'static SkillTable {
        &tables::SHAPE
    }

    fn material(state: &GameState<Self>) -> i32 {
        let to_go = |side| state.rules().to_go(state.position(), side) as i32;
        120 * (to_go(!state.side()) - to_go(state.side()))
    }

    fn levels(&self) -> &'static LevelTable {
        &level::SHAPE
    }

    /// The time to find the gains grows with the square of the number of stones.
    fn cost(state: &GameState<Self>) -> u64 {
        let stones = state.rules().stones(state.position());
        3 + u64::from(stones.first.len() + stones.second.len()).pow(2) / 600
    }

    #[inline(always)]
    fn features(state: &GameState<Self>, sink: &mut impl FeatureSink) -> i32 {
        features::count(state, sink)
    }

    fn all_gains(state: &GameState<Self>, list: &mut ActionList) {
        charged_gains(state).iter().for_each(|gain| list.add(gain.action, GAIN + gain.size as i32));
    }

    fn good_gains(state: &GameState<Self>, list: &mut ActionList, is_root: bool) {
        if is_root {
            Self::all_gains(state, list);
            list.keep_best(8 * GAINS_TRIED);
        } else {
            SideView::of(state).add_gains(list, GAINS_TRIED);
        }
    }

    fn forcing(state: &GameState<Self>, list: &mut ActionList) {
        SideView::of(state).add_gains(list, 2);
    }

    fn quiets(state: &GameState<Self>, list: &mut ActionList, is_root: bool) {
        let view = SideView::of(state);
        let (ours, theirs) = (view.formation(view.own), view.formation(view.enemy));
        let (hints, enemy_hints) = (ours.hints(view.own), theirs.hints(view.enemy));
        let (threats, rim) = (theirs.landings(&view.empty, 1), view.own.grown().and(&view.empty));
        let pull = |at, stones: &Stones| 300 * stones.count_around(at).min(3) as i32;
        let priority_at = |at| {
            let block = if threats.contains(at) { 2_000 } else { 0 };
            pull(at, view.own) + 500 * hints.wanted.of(at) + 100 * enemy_hints.wanted.of(at) + block
        };
        let blocks = threats.and(&view.empty).without(&rim);
        rim.iter().chain(blocks.iter()).for_each(|at| list.add(Action::Place(at), priority_at(at)));

        let is_thorough = is_root || theirs.largest_gain(&view.empty) >= view.enemy_to_go;
        let urgency = if threats.is_empty() { 0 } else { 2_000 };
        let matters =
            |&at: &Point| is_thorough || view.own.touches(at) || view.enemy.count_around(at) > 1;
        for from in view.enemy.iter().filter(matters) {
            let (rest, base) =
                (view.enemy.toggled(from), urgency + priority_at(from) + pull(from, view.enemy));
            let priority = |to| base - 2 * pull(to, &rest) - 300 * enemy_hints.wanted.of(to);
            let furthest = view.empty.around(from).map(priority).max();
            let ways =
                view.empty.around(from).filter(|&to| is_thorough || Some(priority(to)) == furthest);
            for to in ways.take(if is_thorough { 8 } else { 2 }) {
                list.add(Action::Push(from, to), priority(to));
            }
        }

        // Only the root searches all jumps. Other nodes try a few that improve symmetry.
        let mut jump = |from, to| {
            list.add(Action::Move(from, to), priority_at(to) + 300 * hints.strays.of(from) - 5_000);
        };
        if view.own.len() > 5 && is_root {
            view.own.iter().for_each(|from| rim.iter().for_each(|to| jump(from, to)));
        } else if view.own.len() > 5 {
            for from in hints.strays.best(2) {
                hints.wanted.best(2).filter(|&to| rim.contains(to)).for_each(|to| jump(from, to));
            }
        }

        if rim.is_empty() {
            let middle = state.rules().layout().files / 2;
            let offset = |at: &Point| at.file().abs_diff(middle).max(at.rank().abs_diff(middle));
            let near = view.empty.iter().map(|at| offset(&at)).min().unwrap_or(0).max(2);
            let fresh = view.empty.without(&threats);
            fresh
                .iter()
                .filter(|at| offset(at) <= near)
                .for_each(|at| list.add(Action::Place(at), 0));
        }
    }

    fn is_threatened(state: &GameState<Self>) -> bool {
        let view = SideView::of(state);
        view.enemy_wins(view.enemy, &view.empty)
    }

    /// A jump blocks no more than a drop does, so drops and pushes are all that need trying.
    fn can_parry(state: &GameState<Self>, should_stop: impl Fn() -> bool) -> Option<bool> {
        let view = SideView::of(state);
        let theirs = view.formation(view.enemy);
        let near = theirs.landings(&view.empty, view.enemy_to_go).grown().and(&view.empty);
        if near.iter().any(|at| theirs.largest_gain(&view.empty.toggled(at)) < view.enemy_to_go) {
            return Some(true);
        }
        for from in view.enemy.iter() {
            for to in view.empty.around(from) {
                if should_stop() {
                    return None;
                }
                let pushed = view.enemy.toggled(from).toggled(to);
                if !view.enemy_wins(&pushed, &view.empty.toggled(to)) {
                    return Some(true);
                }
            }
        }
        Some(false)
    }

    fn forced_win(
        state: &GameState<Self>,
        allows: &dyn Fn(Action) -> bool,
        budget: Budget,
    ) -> Option<Vec<Action>> {
        threats::forced_win(state.clone(), allows, budget)
    }

    /// A win in the attacker's present turn is left to the exhaustive proof, which is quick.
    fn wins_by_threats(
        state: &GameState<Self>,
        attacker: Side,
        turns: u8,
        nodes_left: &mut u64,
    ) -> Option<Option<bool>> {
        let needs_defence = turns > u8::from(state.side() == attacker);
        needs_defence.then(|| threats::wins(state.clone(), attacker, turns.into(), nodes_left))
    }
}

/// Every gain of the side to act, with its work charged.
fn charged_gains(state: &GameState<Shape>) -> Vec<Gain> {
    let (gains, steps) = state.rules().gains_and_steps(state.position(), state.side());
    work::charge(steps + SORT_STEPS * gains.len() as u64);
    gains
}

/// The board as the side to act sees it.
struct SideView<'a> {
    rules: &'a Shape,
    own: &'a Stones,
    enemy: &'a Stones,
    empty: Stones,
    to_go: u32,
    enemy_to_go: u32,
}

impl<'a> SideView<'a> {
    fn of(state: &'a GameState<Shape>) -> Self {
        let (rules, position, side) = (state.rules(), state.position(), state.side());
        let stones = rules.stones(position);
        Self {
            rules,
            own: &stones[side],
            enemy: &stones[!side],
            empty: rules.empty_points(position),
            to_go: rules.to_go(position, side),
            enemy_to_go: rules.to_go(position, !side),
        }
    }

    fn formation(&self, stones: &Stones) -> std::rc::Rc<Formation> {
        Formation::of(self.rules, stones)
    }

    /// Whether one action would win for the enemy, with these stones and these points empty.
    fn enemy_wins(&self, enemy: &Stones, empty: &Stones) -> bool {
        self.formation(enemy).largest_gain(empty) >= self.enemy_to_go
    }

    /// The action that plays a completion. A push sends the enemy stone away from its friends.
    fn playing(&self, completion: Action) -> Action {
        let at = landing(completion);
        let ways = self.empty.around(at).filter(|_| self.enemy.contains(at));
        ways.min_by_key(|&to| self.enemy.count_around(to))
            .map_or(completion, |to| Action::Push(at, to))
    }

    fn add_gains(&self, list: &mut ActionList, most: usize) {
        for gain in self.formation(self.own).gains(&self.empty).take(most) {
            list.add(self.playing(gain.action), GAIN + gain.size as i32);
        }
    }
}
