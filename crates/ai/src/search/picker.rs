//! Staged move generation: the hash move, then the good gains, then the rest by their history.
//!
//! Most nodes are cut off early, and never generate or order the later stages.

use fangyuan_rules::Action;

use super::Search;
use super::node::{Node, Window};
use crate::action_list::{ActionList, GAIN, KILLER, code};
use crate::eval::Evaluator;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Stage {
    #[default]
    HashMove,
    Gains,
    Quiets,
}

#[derive(Default)]
pub(super) struct Picker {
    pub stage: Stage,
    /// The code of the transposition table's action, or 0.
    hash_move: u16,
    /// The hash move, once it has been returned, so that later stages skip it.
    first: Option<Action>,
    gains: ActionList,
    quiets: ActionList,
    has_quiets: bool,
    next_gain: usize,
    next_quiet: usize,
}

impl Picker {
    pub fn is_hash_move(&self, action: Action) -> bool {
        code(action) == self.hash_move
    }

    fn pick_gain(&mut self) -> Option<(Action, i32)> {
        self.next_gain += 1;
        let picked = self.gains.pick(self.next_gain - 1)?;
        if Some(picked.0) == self.first { self.pick_gain() } else { Some(picked) }
    }

    fn pick_quiet(&mut self) -> Option<(Action, i32)> {
        loop {
            let picked = self.quiets.pick(self.next_quiet)?;
            self.next_quiet += 1;
            if !self.has_handed_out(picked.0) {
                return Some(picked);
            }
        }
    }

    fn has_handed_out(&self, action: Action) -> bool {
        Some(action) == self.first || self.gains.actions().contains(&action)
    }
}

impl<E: Evaluator> Search<'_, E> {
    pub(super) fn picker(&mut self, hash_move: u16) -> Picker {
        Picker { hash_move, gains: self.take_list(), quiets: self.take_list(), ..Picker::default() }
    }

    pub(super) fn recycle(&mut self, picker: Picker) {
        self.lists.extend([picker.quiets, picker.gains]);
    }

    /// The next action, with its priority: [`GAIN`] or more unless it is quiet.
    #[inline]
    pub(super) fn pick(&mut self, picker: &mut Picker, ply: usize) -> Option<(Action, i32)> {
        if picker.stage == Stage::HashMove {
            if picker.first.is_none()
                && let Some(found) = self.hash_move(picker, ply)
            {
                picker.first = Some(found.0);
                return Some(found);
            }
            if picker.gains.is_empty() {
                E::good_gains(&self.state, &mut picker.gains, false);
            }
            picker.stage = Stage::Gains;
        }
        if picker.stage == Stage::Gains {
            if let Some(gain) = picker.pick_gain() {
                return Some(gain);
            }
            self.generate_quiets(picker, ply);
            picker.stage = Stage::Quiets;
        }
        picker.pick_quiet()
    }

    /// A game that cannot decode the hash move has to find it among its actions.
    fn hash_move(&mut self, picker: &mut Picker, ply: usize) -> Option<(Action, i32)> {
        let wanted = Some(picker.hash_move).filter(|&code| code != 0)?;
        if let Some(found) = E::decode(&self.state, wanted) {
            return Some(found);
        }
        let find = |list: &ActionList| list.iter().find(|&(action, _)| code(action) == wanted);
        E::good_gains(&self.state, &mut picker.gains, false);
        find(&picker.gains).or_else(|| {
            self.generate_quiets(picker, ply);
            find(&picker.quiets)
        })
    }

    fn generate_quiets(&self, picker: &mut Picker, ply: usize) {
        if std::mem::replace(&mut picker.has_quiets, true) {
            return;
        }
        E::quiets(&self.state, &mut picker.quiets, false);
        let (context, killers) =
            (self.history.context(self.state.side(), ply), self.history.killers[ply]);
        let threat_key = E::threat_keys(&self.state);
        for (action, priority) in picker.quiets.iter_mut().filter(|(_, known)| **known < GAIN) {
            *priority = match killers.iter().position(|&killer| killer == code(action)) {
                Some(age) => KILLER - age as i32,
                None => {
                    let keys = (E::history_key(&self.state, action), threat_key(action));
                    *priority + self.history.score(context, keys)
                }
            };
        }
    }

    /// Beam search: of the likelier quiet actions, keeps the `width` that look best after a
    /// quiescence search. That brings threats, and answers to threats, to the front.
    pub(super) fn select_beam(
        &mut self,
        picker: &mut Picker,
        width: usize,
        ply: usize,
    ) -> Option<()> {
        let mut ranked = self.take_list();
        let looks = if E::is_threatened(&self.state) { usize::MAX } else { 4 * width };
        for (action, _) in std::iter::from_fn(|| picker.pick_quiet()).take(looks) {
            let look = Node { depth: 1, ply, window: Window::OPEN, is_cut_node: false };
            ranked.add(action, self.search_action(action, look)?);
        }
        ranked.keep_best(width);
        self.lists.push(std::mem::replace(&mut picker.quiets, ranked));
        picker.next_quiet = 0;
        Some(())
    }
}
