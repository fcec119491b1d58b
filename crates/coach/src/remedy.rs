//! Chooses the one action to recommend, and says what it does.

use fangyuan_ai::Assessment;
use fangyuan_rules::{Action, Game, Text, text};

use crate::assessment::{cure, is_clearly_better};
use crate::idea::figures;
use crate::naming::View;
use crate::net_gain::GainKind;
use crate::oversight::{self, Oversight};
use crate::reason::{Reason, act};
use crate::variation::Variation;
use crate::{Coach, Explanation, Sentence, Stake, Stance};

impl Coach<'_> {
    /// What to recommend for a mistake whose largest oversight comes first in `found`. A missed
    /// chance has been named already, so it is preferred if it does as well as the best action.
    pub(crate) fn advice(
        &self,
        game: &Game,
        found: &[Oversight],
        assessment: Assessment,
    ) -> Option<Action> {
        let best = assessment.best;
        if let Some(chance) = chance(game, found, &found[0])
            && !is_clearly_better(self.score_of(game, best)?, self.score_of(game, chance)?)
        {
            return Some(chance);
        }
        let cure = cure(game, &found[0], best);
        let is_enough =
            cure == best || is_clearly_better(self.score_of(game, cure)?, assessment.score);
        Some(if is_enough { cure } else { best })
    }

    /// For oversights that are no mistake: how to avoid the loss, and what the computer makes of that.
    pub(crate) fn alternative(
        &self,
        game: &Game,
        found: &[Oversight],
        assessment: Assessment,
        view: View,
    ) -> Option<Vec<Sentence>> {
        let (mut sentences, mut other) = (Vec::new(), found[0].better_move());
        if let Some(loss) = found.iter().find(|it| it.stance == Stance::Allows) {
            other = chance(game, found, loss).unwrap_or_else(|| cure(game, loss, assessment.best));
            let line = self.line_for(game, other)?;
            sentences.push(recommend(text!("why-safer"), &line, defence(&line, loss), view));
        }
        let text = match is_clearly_better(assessment.score, self.score_of(game, other)?) {
            // Advice that the next sentence withdraws would only confuse.
            true => {
                sentences.clear();
                text!("why-sound")
            }
            false => text!("why-level"),
        };
        sentences.push(Sentence::new(text, &view.shown[..1]));
        Some(sentences)
    }

    /// The sentence that recommends an action for the mistake that `why` explains.
    pub(crate) fn remedy(
        &self,
        game: &Game,
        action: Action,
        why: &Explanation,
        found: &[Oversight],
        view: View,
    ) -> Option<Sentence> {
        let line = self.line_for(game, action)?;
        let defence = match found.iter().find(|it| it.stance == Stance::Allows) {
            Some(loss) => defence(&line, loss),
            None => {
                let reply = why.claim().arrows.iter().find(|arrow| arrow.side != game.side());
                let reply = reply.filter(|_| why.stance == Stance::Allows);
                reply.and_then(|reply| block(&line, reply.action))
            }
        };
        Some(recommend(text!("why-better"), &line, defence, view))
    }

    /// A delegation is worth little as advice without the move that it is for.
    fn line_for(&self, game: &Game, action: Action) -> Option<Variation> {
        if !matches!(action, Action::Delegate(_)) {
            return Variation::delegating(game, &[action]);
        }
        let line = Variation::after(game, &[action])?.played_on(1, self.stop)?;
        Variation::after(game, line.actions_through(0).get(..2)?)
    }
}

/// The chance that was missed, if taking it also deals with `oversight`.
fn chance(game: &Game, found: &[Oversight], oversight: &Oversight) -> Option<Action> {
    let action = found.iter().find(|it| it.stance == Stance::Misses)?.better_move();
    oversight.is_avoided_by(game, action).then_some(action)
}

/// Completes `text` with the line's action, and adds what that saves and what it wins.
fn recommend(text: Text, line: &Variation, defence: Option<Text>, view: View) -> Sentence {
    let mut phrase = act(&line.steps[..1], view);
    if line.steps.len() > 1 {
        phrase = text!("act-in-order-to", first = phrase, then = act(&line.steps, view));
    }
    let wins = if defence.is_some() { text!("remedy-also-wins") } else { text!("remedy-wins") };
    let gain = oversight::gain(&line.steps[0].before, line.steps[line.steps.len() - 1].action);
    let gist = gain.and_then(|(line, net)| Some(Reason::new(&line, net, view)?.gist()));
    let effects = defence.into_iter().chain(gist.map(|gist| wins.with("result", gist)));
    let join = |first, then| text!("why-both", first = first, then = then);
    Sentence::new(effects.fold(text.with("act", phrase), join), &line.steps)
}

/// How the line's action deals with a loss, if it does.
fn defence(line: &Variation, loss: &Oversight) -> Option<Text> {
    let (step, reply) = (line.steps.last()?, &loss.line.steps[loss.line.first_of(loss.net.side)?]);
    let turn = oversight::turn(&line.steps[0].before, step.action);
    let turn = turn.filter(|turn| turn.lost < loss.size)?;
    let is_hit_again = turn.reply?.first().is_some_and(|it| it.target() == reply.action.target());
    let lessens = text!("remedy-lessens");
    if let GainKind::Piece(at, piece) = loss.net.kind {
        let home = View::default().locate(&loss.line.steps[..loss.net.step], at);
        let is_there = line.end.piece_at(at).is_some_and(|there| there.kind == piece);
        let is_guarded = is_there && line.end.moves().contains(&reply.action);
        return Some(match step.action.origin() == home {
            _ if turn.lost > 0 && is_hit_again => lessens,
            // A piece that the mistake moved into harm's way was in no danger at home.
            true if home == Some(at) => text!("remedy-escapes", piece = piece),
            false if is_guarded => text!("remedy-guards", piece = piece),
            _ => text!("remedy-keeps", piece = piece),
        });
    }
    let is_changed = |&at: &_| line.end.piece_at(at) != reply.before.piece_at(at);
    let spoilt = figures(reply).find(|figure| figure.points.iter().any(is_changed));
    let spoils = spoilt.map(|figure| text!("remedy-spoils", form = figure.form));
    block(line, reply.action).or(spoils).or_else(|| {
        let colour = line.end.colours()[loss.net.side];
        let result = Reason::new(&loss.line, loss.net, View::default())?.gist();
        let is_gone = turn.lost <= 0 || loss.net.stake() == Stake::Game;
        Some(if is_gone {
            text!("remedy-prevents", colour = colour, result = result)
        } else {
            lessens
        })
    })
}

/// Says so if the line leaves a piece of its own on the point that the opponent's `reply` needs. A
/// chess piece that stood there would only be taken.
fn block(line: &Variation, reply: Action) -> Option<Text> {
    let (Action::Place(at) | Action::Move(_, at)) = reply else { return None };
    let side = line.steps[0].side();
    let stays = line.steps[0].before.piece_at(at).is_some();
    let text = if stays { text!("remedy-stays") } else { text!("remedy-blocks") };
    let text = text.with("colour", line.end.colours()[!side]).with("point", at);
    (line.end.piece_at(at)?.side == side).then_some(text)
}
