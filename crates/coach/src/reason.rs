//! The sentences and phrases for what is won in a line.

use fangyuan_rules::{Action, PieceKind, Task, Text, text};

use crate::net_gain::{GainKind, NetGain, pawns};
use crate::variation::{Step, Variation};

/// A gain with its variation. `first` is the index of the gaining side's first step.
pub(crate) struct Reason<'a> {
    pub line: &'a Variation,
    pub net: NetGain,
    pub first: usize,
}

impl<'a> Reason<'a> {
    pub fn new(line: &'a Variation, net: NetGain) -> Option<Self> {
        let first = line.first_of(net.side).filter(|&first| first <= net.step)?;
        Some(Self { line, net, first })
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

    pub fn allowed(&self) -> Text {
        match self.capture() {
            Some(capture) => capture(text!("why-leaves")),
            None => self.by_side(text!("why-allows", deed = self.deed())),
        }
    }

    pub fn missed(&self) -> Text {
        text!("why-misses", deed = self.deed())
    }

    pub fn threatened(&self) -> Text {
        self.by_side(text!("why-threatens", deed = self.deed()))
    }

    pub fn parried(&self) -> Text {
        self.by_side(text!("why-parries", deed = self.deed()))
    }

    /// The action itself is not named, since this follows its description.
    pub fn achieved(&self) -> Text {
        match self.when() {
            Some(when) => text!("why-plans", when = when, result = self.result()),
            None => text!("why-achieves", result = self.result()),
        }
    }

    fn by_side(&self, sentence: Text) -> Text {
        sentence.with("colour", self.line.end.colours()[self.net.side])
    }

    /// What the side does and what comes of it, as a phrase that follows "to".
    fn deed(&self) -> Text {
        if let Some(capture) = self.capture() {
            return capture(text!("deed-capture"));
        }
        let (first, result) = (self.first_step(), self.result());
        match (self.net.kind, self.when()) {
            (GainKind::Mate(moves), _) => {
                text!("deed-mate", moves = moves, action = &*first.played.notation)
            }
            (_, Some(when)) => {
                text!("deed-later", act = act(first), when = when, result = result)
            }
            (_, None) => text!("deed-now", act = act(first), result = result),
        }
    }

    /// If the first move wins a piece, a function that adds the capture's arguments to a text.
    fn capture(&self) -> Option<impl Fn(Text) -> Text> {
        let (GainKind::Piece(at, victim), true) = (self.net.kind, self.first == self.net.step)
        else {
            return None;
        };
        let ((from, piece), route) = (self.first_step().mover()?, self.first_step().route()?);
        Some(move |message: Text| {
            let text = message.with("victim", victim).with("point", at).with("piece", piece);
            text.with("from", from).with("seams", u8::from(route.crosses_seam()))
        })
    }

    /// How many turns later the gain comes. A win's own phrase already says so.
    fn when(&self) -> Option<Text> {
        let is_win = matches!(self.net.kind, GainKind::Mate(_) | GainKind::Win);
        (self.delay() > 0 && !is_win).then(|| text!("when-later", turns = self.delay()))
    }

    fn result(&self) -> Text {
        let size = self.net.size.unsigned_abs();
        match self.net.kind {
            GainKind::Mate(moves) => text!("result-mate", moves = moves),
            GainKind::Win if self.delay() == 0 => text!("result-win"),
            GainKind::Win => text!("result-forced-win"),
            GainKind::Piece(at, victim) => {
                let cost = if self.net.size < pawns(victim) { "traded" } else { "free" };
                text!("result-man", victim = victim, point = at, cost = cost)
            }
            GainKind::Promotion(at) => text!("result-promotion", point = at),
            GainKind::Castling => text!("result-castling"),
            GainKind::Points => text!("result-points", points = size),
            GainKind::Stones(form) => text!("result-stones", form = form, stones = size),
            GainKind::Pattern(form) => text!("result-pattern", form = form, stones = size),
            GainKind::Threat(at) if self.line.end.score().is_some() => {
                text!("result-threat-points", points = size, point = at)
            }
            GainKind::Threat(at) => text!("result-threat-stones", stones = size, point = at),
            GainKind::Blockade => {
                text!("result-blockade", colour = self.line.end.colours()[!self.net.side])
            }
        }
    }
}

/// An action, as a phrase that follows "to".
fn act(step: &Step) -> Text {
    let is_shape_chess = step.before.task() == Task::Act;
    match (step.action, step.mover()) {
        (Action::Place(at), _) if is_shape_chess => text!("act-drop", to = at),
        (Action::Place(at), _) => text!("act-place", to = at),
        (Action::Remove(at), _) => text!("act-remove", to = at),
        (Action::Push(from, to), _) => text!("act-push", from = from, to = to),
        (Action::Move(from, to), _) if is_shape_chess => text!("act-jump", from = from, to = to),
        (Action::Move(_, to), Some((_, piece @ PieceKind::Number(_)))) => {
            text!("act-move", piece = piece, to = to)
        }
        (Action::Move(from, to), _) => text!("act-step", from = from, to = to),
        (Action::Pass, _) => text!("act-pass"),
        _ => text!("act-play", action = &*step.played.notation),
    }
}
