//! The questions that the coach answers.

use std::sync::atomic::AtomicBool;

use fangyuan_ai::{Score, analyse, assess, solve};
use fangyuan_rules::{Action, BoardBuilder, Game, Setup, Side, Task, Text, text};

use crate::net_gain::{self, GainKind, NetGain};
use crate::reason::Reason;
use crate::variation::Variation;
use crate::{Explanation, Stance};

/// How many turns, of both sides together, a reason may lie ahead.
const HORIZON: usize = 10;
/// The horizon when no reason is found within the first one.
const FAR_HORIZON: usize = 20;
/// The horizon for explaining a good action.
const PLAN_HORIZON: usize = 6;
/// The horizon for a reason that is only a threat.
const THREAT_HORIZON: usize = 4;
/// A win that takes more turns than this is explained by what it gains on the way.
const SHORT_WIN: usize = 5;
/// The longest mate, in moves, that counts as a threat.
const LONGEST_THREAT: usize = 2;
/// The least material, in pawns, that counts as a threat.
const SMALLEST_THREAT: i32 = 2;
const THREAT_NODES: u64 = 30_000;

/// Explains the actions of one game. An answer takes up to a second of searching, so a window asks
/// on another thread. There is none once `stop` is set, or for an illegal action.
#[derive(Clone, Copy, Debug)]
pub struct Coach<'a> {
    setup: &'a Setup,
    stop: &'a AtomicBool,
}

impl<'a> Coach<'a> {
    /// A coach for games that were started from `setup`.
    pub fn new(setup: &'a Setup, stop: &'a AtomicBool) -> Self {
        Self { setup, stop }
    }

    /// What `action` allows or misses, compared with the `better` one that [`assess`] has found.
    pub fn mistake(&self, game: &Game, action: Action, better: Action) -> Option<Explanation> {
        let play_out = |first| Variation::after(game, first)?.played_on(HORIZON, self.stop);
        let (mover, mut worse, mut better) = (game.side(), play_out(action)?, play_out(better)?);
        let mut net = main_difference(mover, &worse, &better);
        if net.is_none() {
            worse = worse.played_on(FAR_HORIZON, self.stop)?;
            better = better.played_on(FAR_HORIZON, self.stop)?;
            net = main_difference(mover, &worse, &better);
        }
        let explanation = net.and_then(|net| {
            let (stance, line, other) = match net.side == mover {
                true => (Stance::Misses, &better, &worse),
                false => (Stance::Allows, &worse, &better),
            };
            let contrast = other.actions_through(net.settled);
            Some(Explanation { contrast, ..self.explain(stance, &Reason::new(line, net)?) })
        });
        let explanation = explanation.unwrap_or_else(|| {
            let line = worse.actions_through(PLAN_HORIZON - 1);
            let best = better.first_of(mover).map_or(&better.steps[0], |step| &better.steps[step]);
            let claim = text!("why-long-term", best = &*best.played.notation);
            Explanation::plain(Stance::LongTerm, claim, line)
        });
        Some(Explanation { verdict: self.verdict(game, worse.position_after(0)), ..explanation })
    }

    /// The point of a good action, such as a hint's.
    pub fn merit(&self, game: &Game, action: Action) -> Option<Explanation> {
        let (mover, start) = (game.side(), Variation::after(game, action)?);
        let line = start.played_on(PLAN_HORIZON, self.stop)?;
        let net_gains = line.net_gains();
        let kept = net_gains.iter().copied().find(|net| {
            net.side == mover
                && (net.turn == 0 || net_gain::balance(&net_gains, mover, usize::MAX) > 0)
        });
        let win = line.win().filter(|win| win.side == mover);
        let achieves = |net| Some(self.explain(Stance::Achieves, &Reason::new(&line, net)?));
        let plain = |stance, claim| Explanation::plain(stance, claim, vec![action]);
        let next = line.steps.iter().find(|step| step.turn == 1).map(|reply| &reply.before);

        let explanation = (win.or(kept.filter(|net| net.turn == 0)).and_then(achieves))
            .or_else(|| game.checks().next().map(|_| plain(Stance::Parries, text!("why-check"))))
            .or_else(|| self.parry(game, next?))
            .or_else(|| kept.and_then(achieves))
            .or_else(|| {
                let (threat, net) = self.threat_line(&self.passed(next?)?)?;
                let explanation = self.explain(Stance::Threatens, &Reason::new(&threat, net)?);
                Some(Explanation {
                    line: [line.actions_through(0), explanation.line].concat(),
                    ..explanation
                })
            })
            .unwrap_or_else(|| plain(Stance::LongTerm, text!("why-quiet")));
        Some(Explanation { verdict: self.verdict(game, line.position_after(0)), ..explanation })
    }

    /// What the waiting side would win if it could act: the game, points, stones or a piece.
    pub fn threat(&self, game: &Game) -> Option<Explanation> {
        let (line, net) = self.threat_line(&self.passed(game)?)?;
        Some(self.explain(Stance::Threatens, &Reason::new(&line, net)?))
    }

    /// A line of commentary on any action, for onlookers: what was done, and why it matters.
    pub fn commentary(&self, game: &Game, action: Action) -> Option<Text> {
        let (assessment, played) =
            (assess(game, action, self.stop)?, game.clone().play(action).ok()?);
        let why = match assessment.mistake {
            Some(_) => Some(self.mistake(game, action, assessment.best)?),
            None => self.merit(game, action).filter(|why| why.stance != Stance::LongTerm),
        };
        let deed = text!("sentence", text = played.description);
        Some(match why {
            Some(why) => text!("why-both", first = deed, then = why.claim),
            None => deed,
        })
    }

    /// The position after a null move. There is none in check, or in the middle of a turn.
    pub(crate) fn passed(&self, game: &Game) -> Option<Game> {
        if game.outcome().is_some() || matches!(game.task(), Task::Remove(_)) {
            return None;
        }
        let mut builder = BoardBuilder::of(&self.setup.kind, game);
        builder.side = !builder.side;
        Game::new(&self.setup.clone().starting_at(builder.text())).ok()
    }

    /// What the side to act can win at once, in a position where the other has passed.
    fn threat_line(&self, passed: &Game) -> Option<(Variation, NetGain)> {
        let (side, is_chess) = (passed.side(), self.setup.kind.is_chess());
        let largest = net_gain::largest_gain(passed, side).map(|(action, _)| action);
        if !is_chess && largest.is_none() {
            return None;
        }
        let best = analyse(passed, 1, THREAT_NODES, self.stop, |_| {}).pvs.into_iter().next()?;
        let is_soon = |win: &NetGain| match win.kind {
            GainKind::Mate(moves) => moves <= LONGEST_THREAT,
            _ => win.turn == 0,
        };
        let wins = matches!(best.score, Score::Win(_)).then_some(best.action);
        wins.into_iter().chain([largest.unwrap_or(best.action)]).find_map(|first| {
            let line = Variation::after(passed, first)?.played_on(1, self.stop)?;
            let is_taken =
                |net: &NetGain| net.turn == 0 && (!is_chess || net.size >= SMALLEST_THREAT);
            let net =
                line.win().filter(is_soon).or_else(|| line.net_gains().into_iter().find(is_taken));
            net.filter(|net| net.side == side).map(|net| (line, net))
        })
    }

    /// Explains the threat in `game`, if it is gone in `next`, where the opponent is to act.
    fn parry(&self, game: &Game, next: &Game) -> Option<Explanation> {
        let (line, net) = self.threat_line(&self.passed(game)?)?;
        let is_win = |net: NetGain| matches!(net.kind, GainKind::Mate(_) | GainKind::Win);
        let is_stopped =
            self.threat_line(next).is_none_or(|(_, left)| is_win(net) && !is_win(left));
        Some(self.explain(Stance::Parries, &Reason::new(&line, net).filter(|_| is_stopped)?))
    }

    fn explain(&self, stance: Stance, reason: &Reason) -> Explanation {
        let claim = match stance {
            Stance::Allows => reason.allowed(),
            Stance::Misses => reason.missed(),
            Stance::Parries => reason.parried(),
            Stance::Threatens => reason.threatened(),
            Stance::Achieves | Stance::LongTerm => reason.achieved(),
        };
        let (idea, points) = reason.idea(self).unzip();
        Explanation {
            idea,
            key: Some(reason.first_step().action),
            route: reason.first_step().route(),
            points: points.unwrap_or_default(),
            ..Explanation::plain(stance, claim, reason.line.actions_through(reason.net.settled))
        }
    }

    /// What perfect play makes of the action between two positions, where both are solved.
    fn verdict(&self, before: &Game, after: &Game) -> Option<Text> {
        let result = |game: &Game| {
            let score = solve(game, self.stop)?;
            Some(match if game.side() == before.side() { score } else { -score } {
                Score::Win(_) => text!("exact-win"),
                Score::Cp(_) => text!("exact-draw"),
                Score::Loss(_) => text!("exact-loss"),
            })
        };
        let (from, to) = (result(before)?, result(after)?);
        Some(match from == to {
            true => text!("exact-keeps", result = to),
            false => text!("exact-changes", from = from, to = to),
        })
    }
}

/// The main difference between a mistake's line and a better one. In order of preference: a quick
/// win, material or points, a slow win, a threat, or castling.
fn main_difference(mover: Side, worse: &Variation, better: &Variation) -> Option<NetGain> {
    let (lost, won) = (worse.win().filter(|win| win.side != mover), better.win());
    let lost = lost.filter(|lost| won.is_none_or(|it| it.side == mover || it.turn > lost.turn));
    let missed = won.filter(|win| win.side == mover && worse.win().is_none());
    let win = lost.or(missed);
    let [worse_threats, better_threats] = [worse, better].map(|line| line.threats(THREAT_HORIZON));
    win.filter(|win| win.turn <= SHORT_WIN || win.kind != GainKind::Win)
        .or_else(|| net_gain::difference(mover, &worse.net_gains(), &better.net_gains()))
        .or(win)
        .or_else(|| net_gain::difference(mover, &worse_threats, &better_threats))
        .or_else(|| better.castling().filter(|_| worse.castling().is_none()))
}
