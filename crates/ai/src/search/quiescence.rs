//! Quiescence search: gains are played out before a position is evaluated.

use super::node::Window;
use super::transposition::Entry;
use super::{INFINITY, MAX_PLY, PROBABLE_WIN, Search};
use crate::action_list::{ActionList, code};
use crate::eval::Evaluator;

impl<E: Evaluator> Search<'_, E> {
    /// The position's score once up to `gains` scores and captures have been played out.
    pub(super) fn quiescence(&mut self, gains: u32, ply: usize, window: Window) -> Option<i32> {
        self.count_node()?;
        if let Some(score) = self.terminal_score(ply) {
            return Some(score);
        }
        if !self.sees_replies {
            return Some(self.blind_eval());
        }
        let key = self.state.key();
        let entry = self.probe(key, ply).filter(|_| self.is_selective);
        if let Some(entry) = entry.filter(|entry| !window.is_pv() && entry.cuts_off(window)) {
            return Some(entry.score);
        }
        let must_act = ply < MAX_PLY && E::is_unsettled(&self.state);
        // A side that faces an unstoppable win may not stand pat. Only a gain could save it.
        let is_lost = !must_act
            && self.is_selective
            && E::is_threatened(&self.state)
            && !E::can_parry(&self.state, || self.should_stop())?;
        let stand_pat = (!must_act).then(|| {
            if is_lost {
                return ply as i32 + 1 - PROBABLE_WIN;
            }
            let eval = self.corrected_eval(key, ply);
            entry.map_or(eval, |entry| entry.refine(eval))
        });
        let (score, best) = match stand_pat {
            Some(score) if score >= window.beta => (score, 0),
            Some(score) if gains == 0 => return Some(score),
            _ => {
                let mut list = self.take_list();
                E::forcing(&self.state, &mut list);
                let found = self.play_out(&mut list, stand_pat, gains, ply, window);
                self.lists.push(list);
                found?
            }
        };
        if self.is_selective && entry.is_none_or(|entry| entry.depth == 0) {
            self.table.store(key, ply, Entry::new(best, score, 0, window));
        }
        Some(score)
    }

    /// Level 1's evaluation. It pretends that the root side acts again, so that the terms for
    /// immediate gains never count the opponent's.
    fn blind_eval(&mut self) -> i32 {
        if self.state.side() == self.root_side || E::is_unsettled(&self.state) {
            return self.static_eval();
        }
        self.state.push_null_move();
        let sign = if self.state.side() == self.root_side { -1 } else { 1 };
        let score = sign * self.static_eval();
        self.state.pop();
        score
    }

    /// The best score among `list` and standing pat, with its action's code.
    fn play_out(
        &mut self,
        list: &mut ActionList,
        stand_pat: Option<i32>,
        gains: u32,
        ply: usize,
        mut window: Window,
    ) -> Option<(i32, u16)> {
        if stand_pat.is_none() && list.is_empty() {
            return Some((self.result(ply), 0));
        }
        let (mut best, mut best_code) = (stand_pat.unwrap_or(-INFINITY), 0);
        let gains = gains - u32::from(stand_pat.is_some());
        for index in 0.. {
            let Some((action, _)) = list.pick(index).filter(|_| best < window.beta) else { break };
            if self.overlooks(action, false) {
                continue;
            }
            window.alpha = window.alpha.max(best);
            // Delta pruning: even the whole gain would not reach alpha.
            if let Some(eval) = stand_pat.filter(|_| self.is_selective)
                && let most = eval + E::max_gain(&self.state, action)
                && most <= window.alpha
            {
                best = best.max(most);
                continue;
            }
            self.history.enter(ply, E::history_key(&self.state, action));
            let score = self.after(action, window, |search, window, _| {
                search.quiescence(gains, ply + 1, window)
            })?;
            if score > best {
                (best, best_code) = (score, code(action));
            }
        }
        Some((best, best_code))
    }
}
