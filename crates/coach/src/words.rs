//! The sentences and phrases for what is won in a line.

use fangyuan_rules::{Action, Kind, Message, Task, message};

use crate::haul::{Haul, Prize, pawns};
use crate::variation::{Step, Variation};

/// A haul, with the line that it is in and the step that its side begins with.
pub(crate) struct Story<'a> {
    pub line: &'a Variation,
    pub haul: Haul,
    pub first: usize,
}

impl<'a> Story<'a> {
    pub fn new(line: &'a Variation, haul: Haul) -> Option<Self> {
        let first = line.first_of(haul.side).filter(|&first| first <= haul.step)?;
        Some(Self { line, haul, first })
    }

    pub fn first_step(&self) -> &'a Step {
        &self.line.steps[self.first]
    }

    pub fn last_step(&self) -> &'a Step {
        &self.line.steps[self.haul.step]
    }

    /// How many more turns of its own the side needs after its first.
    pub fn delay(&self) -> usize {
        (self.haul.turn - self.first_step().turn) / 2
    }

    pub fn allowed(&self) -> Message {
        match self.capture() {
            Some(capture) => capture(message!("why-leaves")),
            None => self.by_side(message!("why-allows", deed = self.deed())),
        }
    }

    pub fn missed(&self) -> Message {
        message!("why-misses", deed = self.deed())
    }

    pub fn threatened(&self) -> Message {
        self.by_side(message!("why-threatens", deed = self.deed()))
    }

    pub fn parried(&self) -> Message {
        self.by_side(message!("why-parries", deed = self.deed()))
    }

    /// The action itself is not named, since this follows its description.
    pub fn achieved(&self) -> Message {
        match self.when() {
            Some(when) => message!("why-plans", when = when, result = self.result()),
            None => message!("why-achieves", result = self.result()),
        }
    }

    fn by_side(&self, sentence: Message) -> Message {
        sentence.with("colour", self.line.end.colours()[self.haul.side])
    }

    /// What the side does and what comes of it, as a phrase that follows "to".
    fn deed(&self) -> Message {
        if let Some(capture) = self.capture() {
            return capture(message!("deed-capture"));
        }
        let (first, result) = (self.first_step(), self.result());
        match (self.haul.prize, self.when()) {
            (Prize::Mate(moves), _) => {
                message!("deed-mate", moves = moves, action = &*first.played.notation)
            }
            (_, Some(when)) => {
                message!("deed-later", act = act(first), when = when, result = result)
            }
            (_, None) => message!("deed-now", act = act(first), result = result),
        }
    }

    /// If the first move wins a man, what adds the two men and the way between them to a message.
    fn capture(&self) -> Option<impl Fn(Message) -> Message> {
        let (Prize::Man(at, victim), true) = (self.haul.prize, self.first == self.haul.step) else {
            return None;
        };
        let ((from, piece), route) = (self.first_step().mover()?, self.first_step().route()?);
        Some(move |message: Message| {
            let men = message.with("victim", victim).with("point", at).with("piece", piece);
            men.with("from", from).with("seams", u8::from(route.crosses_seam()))
        })
    }

    /// A win says for itself that it takes longer.
    fn when(&self) -> Option<Message> {
        let is_win = matches!(self.haul.prize, Prize::Mate(_) | Prize::Win);
        (self.delay() > 0 && !is_win).then(|| message!("when-later", turns = self.delay()))
    }

    fn result(&self) -> Message {
        let size = self.haul.size.unsigned_abs();
        match self.haul.prize {
            Prize::Mate(moves) => message!("result-mate", moves = moves),
            Prize::Win if self.delay() == 0 => message!("result-win"),
            Prize::Win => message!("result-forced-win"),
            Prize::Man(at, victim) => {
                let cost = if self.haul.size < pawns(victim) { "traded" } else { "free" };
                message!("result-man", victim = victim, point = at, cost = cost)
            }
            Prize::Promotion(at) => message!("result-promotion", point = at),
            Prize::Castling => message!("result-castling"),
            Prize::Points => message!("result-points", points = size),
            Prize::Stones(form) => message!("result-stones", form = form, stones = size),
            Prize::Pattern(form) => message!("result-pattern", form = form, stones = size),
            Prize::Threat(at) if self.line.end.score().is_some() => {
                message!("result-threat-points", points = size, point = at)
            }
            Prize::Threat(at) => message!("result-threat-stones", stones = size, point = at),
            Prize::Blockade => {
                message!("result-blockade", colour = self.line.end.colours()[!self.haul.side])
            }
        }
    }
}

/// An action, as a phrase that follows "to".
fn act(step: &Step) -> Message {
    let is_shape_chess = step.before.task() == Task::Act;
    match (step.action, step.mover()) {
        (Action::Place(at), _) if is_shape_chess => message!("act-drop", to = at),
        (Action::Place(at), _) => message!("act-place", to = at),
        (Action::Remove(at), _) => message!("act-remove", to = at),
        (Action::Push(from, to), _) => message!("act-push", from = from, to = to),
        (Action::Move(from, to), _) if is_shape_chess => message!("act-jump", from = from, to = to),
        (Action::Move(_, to), Some((_, piece @ Kind::Number(_)))) => {
            message!("act-move", piece = piece, to = to)
        }
        (Action::Move(from, to), _) => message!("act-step", from = from, to = to),
        (Action::Pass, _) => message!("act-pass"),
        _ => message!("act-play", action = &*step.played.notation),
    }
}
