//! Tries the defences against a gain that a line shows turns later.
//!
//! A search that thinks its side lost, or has a better use for the move, does not block. Its line then
//! shows a gain that any player could stop.

use std::sync::atomic::AtomicBool;

use fangyuan_rules::Action;

use crate::lookahead::{Turn, with_lookahead};
use crate::net_gain::{GainKind, NetGain};
use crate::variation::Variation;

impl Variation {
    /// The line up to and including a defence against a gain, or against one that leads up to it. At
    /// chess the line's own defence is the only one that is tried, since there is no point to block.
    pub fn defence(&self, net: NetGain, stop: &AtomicBool) -> Option<Vec<Action>> {
        let is_figure = |it: &NetGain| {
            matches!(it.kind, GainKind::Points | GainKind::Stones(_) | GainKind::Pattern(_))
        };
        let so_far = self.net_gains().into_iter().filter(|it| it.step <= net.step);
        let mut later = so_far.filter(|it| it.side == net.side && it.turn > 1).filter(is_figure);
        later.find_map(|it| self.last_defence(it).or_else(|| self.early_block(it, stop)))
    }

    /// This line with a defence in it, played on until `turns` turns are over.
    pub fn defended(&self, net: NetGain, turns: usize, stop: &AtomicBool) -> Option<Self> {
        let line = Self::after(&self.steps[0].before, &self.defence(net, stop)?)?;
        let mut line = line.played_on(turns, stop)?;
        // A win after this one defence is not forced against the others.
        line.forced = None;
        Some(line)
    }

    /// A way to lose less that the rules leave in the turn before the gain.
    fn last_defence(&self, net: NetGain) -> Option<Vec<Action>> {
        let game = &self.steps.iter().find(|step| step.turn + 1 == net.turn)?.before;
        let loses_less = |turn: &Turn| turn.reply.is_some() && turn.lost < net.size;
        let turn = with_lookahead!(game, ahead => {
            ahead.best(&ahead.final_actions(&game.legal()), -net.size, loses_less)
        });
        Some([self.actions_through(net.turn - 2), turn?.actions].concat())
    }

    /// An earlier action that occupies the completing point, after which the computer gains less.
    fn early_block(&self, net: NetGain, stop: &AtomicBool) -> Option<Vec<Action>> {
        let point = self.steps[net.step].action.landing();
        (1..net.turn - 1).find_map(|turn| {
            let step = self.steps.iter().find(|it| it.turn == turn && it.side() != net.side)?;
            let block = step.before.legal().into_iter().find(|it| it.landing() == point)?;
            let actions = [self.actions_through(turn - 1), vec![block]].concat();
            let line =
                Self::after(&self.steps[0].before, &actions)?.played_on(net.turn + 1, stop)?;
            (line.won_by(net) < self.won_by(net)).then_some(actions)
        })
    }

    /// All that a gain's side has won in this line by the gain's turn.
    fn won_by(&self, net: NetGain) -> i32 {
        let gains = self.net_gains().into_iter();
        gains.filter(|it| it.side == net.side && it.turn <= net.turn).map(|it| it.size).sum()
    }
}
