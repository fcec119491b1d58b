//! The questions that the coach answers.

use std::sync::atomic::AtomicBool;

use fangyuan_ai::{Assessment, Score, analyse, solve};
use fangyuan_rules::{Action, BoardBuilder, Game, Setup, Task, Text, text};

use crate::difference::{forestalled_threat, main_difference};
use crate::naming::View;
use crate::net_gain::{self, GainKind, NetGain};
use crate::oversight::Oversight;
use crate::reason::{Reason, act, also, reworded};
use crate::variation::Variation;
use crate::{Explanation, Sentence, Stake, Stance, oversight};

/// How many turns, of both sides together, a reason may lie ahead.
const HORIZON: usize = 10;
/// The horizon when no reason is found within the first one.
const FAR_HORIZON: usize = 20;
/// How often a line is played again with a better defence.
const MOST_DEFENCES: usize = 3;
/// The horizon for explaining a good action.
const PLAN_HORIZON: usize = 6;
/// The longest mate, in moves, that counts as a threat.
const LONGEST_THREAT: usize = 2;
/// The least material, in pawns, that counts as a threat.
const SMALLEST_THREAT: i32 = 2;
const THREAT_NODES: u64 = 30_000;

/// Explains the actions of one game. An answer takes up to a second of searching, so a window asks
/// on another thread. There is none once `stop` is set, or for an illegal action.
///
/// Each answer says which position it is worded for. A piece is named by where it stands there.
#[derive(Clone, Copy, Debug)]
pub struct Coach<'a> {
    pub(crate) setup: &'a Setup,
    pub(crate) stop: &'a AtomicBool,
}

impl<'a> Coach<'a> {
    /// A coach for games that were started from `setup`.
    pub fn new(setup: &'a Setup, stop: &'a AtomicBool) -> Self {
        Self { setup, stop }
    }

    /// All that there is to say of the first action that was `played`, given its
    /// [assessment](Self::assess). Any other actions are the rest of its turn, and the words are for
    /// the position after them all.
    ///
    /// An [oversight](Self::oversights) comes first, even if it is a sound sacrifice. Of any other
    /// sound action there is something to say only if it is the best, or has some [worth](Self::worth).
    pub fn explain(
        &self,
        game: &Game,
        played: &[Action],
        assessment: Assessment,
    ) -> Option<Explanation> {
        let (shown, best) = (Variation::after(game, played)?, assessment.best);
        let (action, view) = (shown.steps.first()?.action, View::after(&shown.steps));
        let found = oversight::find(game, played);
        let mut plain = found.iter().filter_map(|it| self.oversight(it, view));
        let about_it = |text| Sentence::new(text, &shown.steps[..1]);
        let mut advice = best;
        let mut why = match (plain.next(), assessment.mistake) {
            (None, None) => {
                let is_good = action == best || self.worth(game, action).is_some();
                return is_good.then(|| self.merit_in(game, action, view))?;
            }
            (None, Some(_)) => self.consequence(game, played, best)?,
            (Some(mut why), None) => {
                // An idea says why the loss cannot be made good, which is beside the point here.
                why.sentences.truncate(1);
                why.sentences.extend(Reason::new(&found[0].line, found[0].net, view)?.figures());
                why.sentences.extend(plain.map(|other| also(other.claim())));
                why.sentences.extend(self.alternative(game, &found, assessment, view)?);
                why
            }
            (Some(mut why), Some(_)) => {
                let deeper = match why.stake {
                    Stake::Game => None,
                    _ => Some(self.consequence(game, played, best)?),
                };
                let win = deeper.filter(|deeper| deeper.stake == Stake::Game);
                if win.is_none() {
                    advice = self.advice(game, &found, assessment)?;
                }
                let is_avoided = found[0].is_avoided_by(game, advice);
                if !is_avoided && why.stance == Stance::Allows {
                    why.sentences.push(about_it(text!("why-allowed-too")));
                } else if !is_avoided && win.is_none() {
                    why.sentences.push(about_it(text!("why-elsewhere")));
                }
                why.sentences.extend(plain.map(|other| also(other.claim())));
                if let Some(win) = win {
                    why.sentences.push(forced_win(game, &why, &win)?);
                }
                why
            }
        };
        // A missed chance that is given as the reason is its own remedy.
        let first = why.claim().arrows.first().filter(|arrow| arrow.side == game.side());
        let is_named =
            first.is_some_and(|it| [it.action, game.first_step(it.action)].contains(&advice));
        if assessment.mistake.is_some() && !is_named {
            why.remedy = Some(self.remedy(game, advice, &why, &found, view)?);
        }
        why.sentences.extend(self.verdict(&shown));
        Some(why)
    }

    /// What the first action that was `played` loses to the reply, and what it fails to win, where
    /// another action does better: the game, a piece, points, stones or a pattern. The larger comes
    /// first. The rules alone decide this, without a search. The words are for the position after
    /// all that was played.
    pub fn oversights(&self, game: &Game, played: &[Action]) -> Vec<Explanation> {
        let Some(shown) = Variation::after(game, played) else { return Vec::new() };
        let found = oversight::find(game, played);
        found.iter().filter_map(|it| self.oversight(it, View::after(&shown.steps))).collect()
    }

    /// What `action` allows or misses over the next turns, compared with a `better` one. The words
    /// are for the position after it.
    pub fn mistake(&self, game: &Game, action: Action, better: Action) -> Option<Explanation> {
        let mut why = self.consequence(game, &[action], better)?;
        why.sentences.extend(self.verdict(&Variation::after(game, &[action])?));
        Some(why)
    }

    /// The point of a good action that is yet to be played. The words are for the position before it.
    pub fn hint(&self, game: &Game, action: Action) -> Option<Explanation> {
        self.merit_in(game, action, View::default())
    }

    /// The point of a good action. The words are for the position after it.
    pub fn merit(&self, game: &Game, action: Action) -> Option<Explanation> {
        self.merit_in(game, action, View::after(&Variation::after(game, &[action])?.steps))
    }

    /// What an action wins or saves at once, if it deserves praise for that. It deserves none if it
    /// is an oversight, or if it is forced: the only action, a removal, or the answer to a check or
    /// to a threat of winning. The rules alone decide this.
    pub fn worth(&self, game: &Game, action: Action) -> Option<Stake> {
        oversight::worth(game, action)
    }

    /// What the waiting side would win if it could act: the game, points, stones or a piece. The
    /// words are for this position.
    pub fn threat(&self, game: &Game) -> Option<Explanation> {
        let (line, net) = self.threat_line(&self.passed(game)?)?;
        Some(self.explanation(Stance::Threatens, &Reason::new(&line, net, View::default())?))
    }

    /// A line of commentary on any action, for onlookers: what was done, and why it matters.
    pub fn commentary(&self, game: &Game, action: Action) -> Option<Text> {
        let (assessment, played) = (self.assess(game, action)?, game.clone().play(action).ok()?);
        let why = match assessment.mistake {
            Some(_) => Some(self.explain(game, &[action], assessment)?),
            None => self.merit(game, action).filter(|why| why.stance != Stance::LongTerm),
        };
        let deed = text!("sentence", text = played.description);
        Some(match why {
            Some(why) => text!("why-both", first = deed, then = why.claim().text.clone()),
            None => deed,
        })
    }

    fn oversight(&self, oversight: &Oversight, view: View) -> Option<Explanation> {
        let Oversight { stance, line, net, contrast, .. } = oversight;
        let why = self.explanation(*stance, &Reason::new(line, *net, view)?);
        Some(Explanation { contrast: contrast.actions_through(net.settled), ..why })
    }

    /// The main difference between the computer's lines after what was `played` and after `better`.
    fn consequence(&self, game: &Game, played: &[Action], better: Action) -> Option<Explanation> {
        let play_out = |first| Variation::after(game, first)?.played_on(HORIZON, self.stop);
        let better = [better];
        let (mover, mut worse, mut better) = (game.side(), play_out(played)?, play_out(&better)?);
        let mut net = main_difference(mover, &worse, &better, self.stop);
        if net.is_none() {
            worse = worse.played_on(FAR_HORIZON, self.stop)?;
            better = better.played_on(FAR_HORIZON, self.stop)?;
            net = main_difference(mover, &worse, &better, self.stop);
        }
        // A gain that can be blocked may only be put off, so the line is played again with the block.
        for _ in 0..MOST_DEFENCES {
            let [lost, won] = [&worse, &better].map(Variation::net_gains);
            let unsure = net_gain::difference(mover, &lost, &won, |_| true);
            let (None, Some(unsure)) = (net, unsure) else { break };
            let line = if unsure.side == mover { &mut better } else { &mut worse };
            *line = line.defended(unsure, FAR_HORIZON, self.stop)?;
            net = main_difference(mover, &worse, &better, self.stop);
        }
        let view = View::after(&worse.steps[..played.len()]);
        let explanation = net.and_then(|net| {
            let (stance, line, other) = match net.side == mover {
                true => (Stance::Misses, &better, &worse),
                false => (Stance::Allows, &worse, &better),
            };
            let (contrast, reason) =
                (other.actions_through(net.settled), Reason::new(line, net, view)?);
            Some(Explanation { contrast, ..self.explanation(stance, &reason) })
        });
        explanation.or_else(|| {
            let best = &better.steps[..=better.first_of(mover).unwrap_or(0)];
            let claim = Sentence::new(text!("why-long-term", act = act(best, view)), best);
            let line = worse.actions_through(PLAN_HORIZON - 1);
            let mut why = Explanation::plain(Stance::LongTerm, claim, line);
            let threat = forestalled_threat(&worse, &better);
            let reason = threat.and_then(|net| Reason::new(&worse, net, view));
            let allows = reason.map(|reason| reason.claim(Stance::Allows));
            why.sentences.extend(allows.map(|it| reworded(&it, text!("why-played-allows"))));
            Some(why)
        })
    }

    fn merit_in(&self, game: &Game, action: Action, view: View) -> Option<Explanation> {
        let (mover, start) = (game.side(), Variation::after(game, &[action])?);
        let line = start.played_on(PLAN_HORIZON, self.stop)?;
        let net_gains = line.net_gains();
        let kept = net_gains.iter().copied().find(|net| {
            net.side == mover
                && (net.turn == 0
                    || net_gain::balance(&net_gains, mover, usize::MAX) > 0
                        && line.bears_out_a_plan()
                        && line.defence(*net, self.stop).is_none())
        });
        let win = line.win().filter(|win| win.side == mover);
        let achieves =
            |net| Some(self.explanation(Stance::Achieves, &Reason::new(&line, net, view)?));
        let about_it = |claim| Sentence::new(claim, &line.steps[..1]);
        let plain = |stance, claim| Explanation::plain(stance, claim, vec![action]);
        let reply = line.steps.iter().position(|step| step.turn == 1);
        let next = reply.map(|reply| &line.steps[reply].before);

        let mut why = (win.and_then(achieves))
            .or_else(|| {
                let (line, net) = oversight::capture(game, action)?;
                Some(self.explanation(Stance::Achieves, &Reason::new(&line, net, view)?))
            })
            .or_else(|| kept.filter(|net| net.turn == 0).and_then(achieves))
            .or_else(|| {
                let check = game.checks().next()?;
                let points = [check.from, check.to].into_iter();
                let points = points.filter_map(|at| view.locate(&[], at)).collect();
                Some(plain(Stance::Parries, Sentence { points, ..about_it(text!("why-check")) }))
            })
            .or_else(|| self.parry(game, next?, view))
            .or_else(|| kept.and_then(achieves))
            .or_else(|| {
                let (threat, net) = self.threat_line(&self.passed(next?)?)?;
                let view = View { lead: &line.steps[..reply?], ..view };
                let why = self.explanation(Stance::Threatens, &Reason::new(&threat, net, view)?);
                Some(Explanation { line: [line.actions_through(0), why.line].concat(), ..why })
            })
            .unwrap_or_else(|| plain(Stance::LongTerm, about_it(text!("why-quiet"))));
        why.sentences.extend(self.verdict(&line));
        Some(why)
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
            let line = Variation::after(passed, &[first])?.played_on(1, self.stop)?;
            let is_taken =
                |net: &NetGain| net.turn == 0 && (!is_chess || net.size >= SMALLEST_THREAT);
            let net =
                line.win().filter(is_soon).or_else(|| line.net_gains().into_iter().find(is_taken));
            net.filter(|net| net.side == side).map(|net| (line, net))
        })
    }

    /// Explains the threat in `game`, if it is gone in `next`, where the opponent is to act.
    fn parry(&self, game: &Game, next: &Game, view: View) -> Option<Explanation> {
        let (line, net) = self.threat_line(&self.passed(game)?)?;
        let is_win = |net: NetGain| net.stake() == Stake::Game;
        let is_stopped =
            self.threat_line(next).is_none_or(|(_, left)| is_win(net) && !is_win(left));
        let reason = Reason::new(&line, net, view).filter(|_| is_stopped)?;
        Some(self.explanation(Stance::Parries, &reason))
    }

    fn explanation(&self, stance: Stance, reason: &Reason) -> Explanation {
        let line = reason.line.actions_through(reason.net.settled);
        let mut why = Explanation::plain(stance, reason.claim(stance), line);
        why.sentences
            .extend([reason.steps(), reason.figures(), reason.idea(self)].into_iter().flatten());
        Explanation { stake: reason.net.stake(), gist: Some(reason.gist()), ..why }
    }

    /// What perfect play makes of a line's first action, where the positions around it are solved.
    fn verdict(&self, line: &Variation) -> Option<Sentence> {
        let (before, after) = (&line.steps[0].before, line.position_after(0));
        let result = |game: &Game| {
            let score = solve(game, self.stop)?;
            Some(match if game.side() == before.side() { score } else { -score } {
                Score::Win(_) => text!("exact-win"),
                Score::Cp(_) => text!("exact-draw"),
                Score::Loss(_) => text!("exact-loss"),
            })
        };
        let (from, to) = (result(before)?, result(after)?);
        let verdict = match from == to {
            true => text!("exact-keeps", result = to),
            false => text!("exact-changes", from = from, to = to),
        };
        Some(Sentence::new(verdict, &line.steps[..1]))
    }
}

/// The sentence for a forced win that follows a `plain` fact. It does not repeat the fact's action.
fn forced_win(game: &Game, plain: &Explanation, win: &Explanation) -> Option<Sentence> {
    let first = |why: &Explanation| why.claim().arrows.first().copied();
    if win.stance != Stance::Allows || first(plain) != first(win) {
        return Some(also(win.claim()));
    }
    let text = text!("why-then", colour = game.colours()[!game.side()], result = win.gist.clone()?);
    Some(Sentence { text, ..win.claim().clone() })
}
