//! The sentences and phrases for what is won in a line.

use fangyuan_rules::{Action, Figure, PieceKind, Point, Task, Text, text};

use crate::idea::figures;
use crate::naming::{View, unplaced};
use crate::net_gain::{GainKind, NetGain, pawns};
use crate::variation::{Step, Variation};
use crate::{Sentence, Stance};

/// A gain with its variation. `first` is the index of the gaining side's first step.
pub(crate) struct Reason<'a> {
    pub line: &'a Variation,
    pub net: NetGain,
    pub first: usize,
    pub view: View<'a>,
}

impl<'a> Reason<'a> {
    pub fn new(line: &'a Variation, net: NetGain, view: View<'a>) -> Option<Self> {
        let first = line.first_of(net.side).filter(|&first| first <= net.step)?;
        Some(Self { line, net, first, view })
    }

    pub fn first_step(&self) -> &'a Step {
        &self.line.steps[self.first]
    }

    pub fn last_step(&self) -> &'a Step {
        &self.line.steps[self.net.step]
    }

    /// How many more turns of its own the side needs after its first.
    pub fn delay(&self) -> usize {
        (self.net.turn - self.first_step().turn) / 2
    }

    /// Names the piece that is on a point after the line's first `steps`.
    pub fn name(&self, steps: usize, at: Point, kind: PieceKind) -> Text {
        self.view.name(&self.line.steps[..steps], at, kind)
    }

    /// The reason in a sentence, with the line from the position shown up to the gain.
    pub fn claim(&self, stance: Stance) -> Sentence {
        let colour = self.line.end.colours()[self.net.side];
        let text = match (stance, self.when()) {
            (Stance::Allows, _) => match self.price().zip(self.capture()) {
                Some((price, deed)) => {
                    let loser = self.line.end.colours()[!self.net.side];
                    text!("why-gives", colour = colour, deed = deed, loser = loser, price = price)
                }
                None => text!("why-allows", colour = colour, deed = self.deed()),
            },
            (Stance::Misses, _) => text!("why-misses", deed = self.deed()),
            (Stance::Threatens, _) => text!("why-threatens", colour = colour, deed = self.deed()),
            (Stance::Parries, _) => text!("why-parries", colour = colour, deed = self.deed()),
            // The action itself is not named, since these follow its description.
            (_, Some(when)) => text!("why-plans", when = when, result = self.result()),
            (_, None) => text!("why-achieves", result = self.result()),
        };
        let shown = self.view.steps_shown(&self.line.steps).min(self.first);
        let mut claim = Sentence::new(text, &self.line.steps[shown..=self.net.step]);
        claim.points.extend(self.figures().into_iter().flat_map(|figures| figures.points));
        claim.points.sort_unstable();
        claim.points.dedup();
        claim
    }

    /// The result, without the place of any piece.
    pub fn gist(&self) -> Text {
        self.result_naming(|_, kind| unplaced(kind))
    }

    /// If one piece is lost for less on its square, a phrase for what was got.
    pub fn price(&self) -> Option<Text> {
        let GainKind::Piece(at, victim) = self.net.kind else { return None };
        let steps = self.line.steps.iter().filter(|step| step.turn <= self.net.settled);
        let taken = steps.filter_map(Step::victim).filter(|&(on, _)| on == at);
        let (got, lost): (Vec<_>, Vec<_>) = taken.partition(|(_, it)| it.side == self.net.side);
        let is_less = got.iter().map(|(_, it)| pawns(it.kind)).sum::<i32>() < pawns(victim);
        let names = got.iter().map(|(_, it)| unplaced(it.kind));
        let price = names.reduce(|first, then| text!("piece-both", first = first, then = then));
        price.filter(|_| lost.len() == 1 && is_less)
    }

    /// What the side does and what comes of it, as a phrase that follows "to".
    fn deed(&self) -> Text {
        if let Some(capture) = self.capture() {
            return capture;
        }
        let (first, result) = (self.first_step(), self.result());
        let act = act(&self.line.steps[..=self.first], self.view);
        match (self.net.kind, self.when()) {
            (GainKind::Mate(moves), _) => {
                text!("deed-mate", moves = moves, action = &*first.played.notation)
            }
            (_, Some(when)) => {
                let again = |made: &Figure| text!("deed-again", form = made.form);
                let deed = figures(first).next().map_or(text!("deed-later"), again);
                deed.with("act", act).with("when", when).with("result", result)
            }
            (_, None) => text!("deed-now", act = act, result = result),
        }
    }

    /// The capture as a deed, if the first move makes it and both pieces stand ready
    /// for it on the board shown.
    fn capture(&self) -> Option<Text> {
        let GainKind::Piece(at, victim) = self.net.kind else { return None };
        let ((from, piece), route) = (self.first_step().mover()?, self.first_step().route()?);
        let stands = |point| self.view.locate(&self.line.steps[..self.first], point) == Some(point);
        (self.first == self.net.step && stands(from) && stands(at)).then(|| {
            text!("deed-capture")
                .with("victim", self.name(self.first, at, victim))
                .with("piece", self.name(self.first, from, piece))
                .with("seams", u8::from(route.crosses_seam()))
        })
    }

    /// How many turns later the gain comes. A win's own phrase already says so.
    fn when(&self) -> Option<Text> {
        let is_win = matches!(self.net.kind, GainKind::Mate(_) | GainKind::Win);
        (self.delay() > 0 && !is_win).then(|| text!("when-later", turns = self.delay()))
    }

    fn result(&self) -> Text {
        self.result_naming(|at, kind| self.name(self.net.step, at, kind))
    }

    fn result_naming(&self, name: impl Fn(Point, PieceKind) -> Text) -> Text {
        let size = self.net.size.unsigned_abs();
        match self.net.kind {
            GainKind::Mate(moves) => text!("result-mate", moves = moves),
            GainKind::Win if self.delay() == 0 => text!("result-win"),
            GainKind::Win => text!("result-forced-win"),
            GainKind::Piece(at, victim) => {
                let cost = if self.net.size < pawns(victim) { "traded" } else { "free" };
                text!("result-man", victim = name(at, victim), cost = cost)
            }
            GainKind::Promotion(at) => text!("result-promotion", point = at),
            GainKind::Castling => text!("result-castling"),
            GainKind::Points => text!("result-points", points = size),
            GainKind::Stones(form) => text!("result-stones", form = form, stones = size),
            GainKind::Pattern(form) => text!("result-pattern", form = form, stones = size),
            GainKind::Threat(at) => match self.line.second_threat(self.net) {
                Some(other) => text!("result-threats", one = at, other = other),
                None if self.line.end.score().is_some() => {
                    text!("result-threat-points", points = size, point = at)
                }
                None => text!("result-threat-stones", stones = size, point = at),
            },
            GainKind::Blockade => {
                text!("result-blockade", colour = self.line.end.colours()[!self.net.side])
            }
        }
    }
}

/// A mistake's claim, worded to follow another.
pub(crate) fn also(claim: &Sentence) -> Sentence {
    let is_missed = claim.text.id() == "why-misses";
    let text = if is_missed { text!("why-also-misses") } else { text!("why-also-allows") };
    reworded(claim, text)
}

/// A claim's arguments and marks, in other words.
pub(crate) fn reworded(claim: &Sentence, text: Text) -> Sentence {
    let args = claim.text.args().iter().cloned();
    Sentence {
        text: args.fold(text, |text, (name, value)| text.with(name, value)),
        ..claim.clone()
    }
}

/// The last action of a line, as a phrase that follows "to".
pub(crate) fn act(line: &[Step], view: View) -> Text {
    let (step, earlier) = line.split_last().expect("a line has an action");
    let is_shape_chess = step.before.task() == Task::Act;
    match (step.action, step.mover()) {
        (Action::Place(at), _) if is_shape_chess => text!("act-drop", to = at),
        (Action::Place(at), _) => text!("act-place", to = at),
        (Action::Remove(at), _) => {
            text!("act-remove", piece = view.name(earlier, at, PieceKind::Stone))
        }
        (Action::Push(from, to), _) => text!("act-push", from = from, to = to),
        (Action::Move(from, to), _) if is_shape_chess => text!("act-jump", from = from, to = to),
        (Action::Move(from, to), Some((_, piece @ PieceKind::Number(_)))) => {
            text!("act-move", piece = piece, from = from, to = to)
        }
        (Action::Chess(from, to, None), Some((_, piece))) if !step.castles() => {
            text!("act-move", piece = piece, from = from, to = to)
        }
        (Action::Move(from, to), _) => text!("act-step", from = from, to = to),
        (Action::Pass, _) => text!("act-pass"),
        (Action::Delegate(role), _) => text!("act-delegate", role = role),
        _ => text!("act-play", action = &*step.played.notation),
    }
}
