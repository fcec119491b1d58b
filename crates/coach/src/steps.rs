//! The sentences that say how a gain comes about: the steps to it, and the figure or mate at the end.

use fangyuan_rules::{Action, Figure, Form, PieceKind, Point, text};

use crate::idea::figures;
use crate::net_gain::GainKind;
use crate::reason::{Reason, act};
use crate::{Sentence, Stake};

/// Nobody follows a longer list of actions in their head.
const MOST_LISTED: usize = 7;

impl Reason<'_> {
    /// The actions up to the key step. A gain in the next turn needs none, since it has no defence.
    pub fn steps(&self) -> Option<Sentence> {
        let start = self.view.steps_shown(&self.line.steps).max(self.first);
        let steps = self.line.steps.get(start..=self.key_step())?;
        let on_board = steps.iter().filter(|step| step.is_on_board());
        let words: Vec<_> = on_board.map(|step| &*step.played.notation).collect();
        let is_far = self.delay() > usize::from(self.net.stake() < Stake::Game);
        (is_far && (2..=MOST_LISTED).contains(&words.len()))
            .then(|| Sentence::new(text!("idea-steps", steps = words.join(", ")), steps))
    }

    /// The figures that bring the gain, with the action that completes them if it is not the first.
    pub fn figures(&self) -> Option<Sentence> {
        let step = if self.delay() == 0 { self.first } else { self.key_step() };
        let phrase = |figure: &Figure| {
            let points: Vec<_> = figure.points.iter().map(Point::to_string).collect();
            match figure.form {
                Form::Shape => {
                    text!("figure-shape", stones = points.len(), points = points.join(", "))
                }
                form => text!("figure-on", form = form, points = points.join(", ")),
            }
        };
        let key = &self.line.steps[step];
        let made = figures(key).map(phrase);
        let all = made.reduce(|first, then| text!("figure-both", first = first, then = then))?;
        let text = match (key.action, key.mover()) {
            _ if self.view.steps_shown(&self.line.steps) > step => text!("idea-made"),
            _ if step == self.first => text!("idea-would-make"),
            // The piece is not named, since it may stand elsewhere on the board shown.
            (Action::Move(from, to), Some((_, PieceKind::Number(_)))) => {
                text!("idea-would-follow", act = text!("act-step", from = from, to = to))
            }
            _ => text!("idea-would-follow", act = act(&self.line.steps[..=step], self.view)),
        };
        Some(self.about(text.with("figures", all), step))
    }

    /// The piece that mates, where the notation hides it: across a seam, or after more moves.
    pub fn mating_piece(&self) -> Option<Sentence> {
        let GainKind::Mate(moves) = self.net.kind else { return None };
        let check = self.line.end.checks().next()?;
        let way = self.last_step().route().filter(|route| route.to == check.from);
        let crosses = check.crosses_seam() || way.is_some_and(|route| route.crosses_seam());
        let kind = self.line.end.piece_at(check.from)?.kind;
        let piece = self.name(self.net.step + 1, check.from, kind);
        let text = text!("idea-mate", piece = piece, seams = u8::from(crosses));
        (crosses || moves > 1).then(|| self.about(text, self.net.step))
    }

    /// A forced win's line may pass over the obvious block, since another defence lasts longer.
    pub fn vain_block(&self) -> Option<Sentence> {
        let key = &self.line.steps[self.key_step()];
        let is_later = self.net.kind == GainKind::Win && key.turn > self.first_step().turn;
        let point = key.action.landing().filter(|_| is_later)?;
        let before = &self.line.steps.iter().find(|step| step.turn + 1 == key.turn)?.before;
        let can_block = before.legal().into_iter().any(|action| action.landing() == Some(point));
        can_block.then(|| self.about(text!("idea-vain-block", point = point), self.key_step()))
    }

    /// The step that makes the gain. A win turns on the winner's first figure, if there is one.
    fn key_step(&self) -> usize {
        let mut steps = self.line.steps.iter();
        let first_figure =
            steps.position(|step| step.side() == self.net.side && figures(step).next().is_some());
        first_figure.filter(|_| self.net.kind == GainKind::Win).unwrap_or(self.net.step)
    }
}
