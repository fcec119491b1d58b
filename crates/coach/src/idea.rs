//! Recognises named tactical motifs, such as a fork, in a variation.

use std::collections::BTreeSet;

use fangyuan_rules::{
    Action, ChessPiece, Figure, Game, GameEvent, PieceKind, Point, Route, Text, text,
};

use crate::net_gain::{self, GainKind};
use crate::reason::Reason;
use crate::variation::{Step, Variation};
use crate::{Coach, Sentence};

/// A figure that comes more turns later than this cannot be made out on the board shown.
const LONGEST_DELAY: usize = 2;

impl Reason<'_> {
    /// The first motif that explains the gain.
    pub fn idea(&self, coach: &Coach) -> Option<Sentence> {
        self.shield_moved()
            .or_else(|| self.fork(coach))
            .or_else(|| self.no_recapture())
            .or_else(|| self.vain_recapture())
            .or_else(|| self.vain_block())
            .or_else(|| self.stop_piece_moved())
            .or_else(|| self.shuttle())
            .or_else(|| self.blocker_moved())
            .or_else(|| self.double_threat())
            .or_else(|| self.bonus())
            .or_else(|| self.mating_piece())
    }

    /// A sentence about one step of the line.
    pub fn about(&self, text: Text, step: usize) -> Sentence {
        Sentence::new(text, &self.line.steps[step..=step])
    }

    /// The point that the other side's mistake left empty, and the name of what stood there.
    fn vacated(&self) -> Option<(Point, PieceKind, Text)> {
        let mistake = &self.line.steps[0];
        let (at, kind) = mistake.mover().filter(|_| mistake.side() != self.net.side)?;
        self.last_step().before.piece_at(at).is_none().then(|| (at, kind, self.name(0, at, kind)))
    }

    /// On the torus, a piece cannot be taken or checked while another stands right behind it.
    fn shield_moved(&self) -> Option<Sentence> {
        let ((at, _, shield), start) = (self.vacated()?, &self.line.steps[0].before);
        let capture = self.last_step().victim().and(self.last_step().route());
        let mut routes =
            capture.into_iter().chain(self.line.position_after(self.net.step).checks());
        let route = routes.find(|&route| beyond(start, route) == Some(at))?;
        let ward = start.piece_at(route.to).filter(|ward| ward.side != self.net.side)?;
        let name = self.name(0, route.to, ward.kind);
        let idea = text!("idea-shield", piece = shield, point = at, ward = name);
        (self.last_step().before.piece_at(route.to) == Some(ward)).then(|| self.about(idea, 0))
    }

    /// The first move attacks two pieces, and the same piece then takes one of them.
    fn fork(&self, coach: &Coach) -> Option<Sentence> {
        let (GainKind::Piece(at, victim), 1) = (self.net.kind, self.delay()) else { return None };
        let (from, _) = self.last_step().mover()?;
        let after = self.line.position_after(self.first);
        if self.first_step().action.target() != Some(from) || after.piece_at(at)?.kind != victim {
            return None;
        }
        let other = match after.checks().find(|check| check.from == from) {
            Some(check) => check.to,
            None => {
                let moves = coach.passed(after)?.moves();
                let own = moves.iter().filter(|action| action.origin() == Some(from));
                let targets: BTreeSet<_> = own.filter_map(|action| action.target()).collect();
                let is_prey = |&to: &Point| {
                    to != at
                        && after
                            .piece_at(to)
                            .is_some_and(|piece| piece.kind != PieceKind::Chess(ChessPiece::Pawn))
                };
                targets.contains(&at).then(|| targets.iter().copied().find(is_prey))??
            }
        };
        let name = |at| Some(self.name(self.first + 1, at, after.piece_at(at)?.kind));
        let (piece, one, other) = (name(from)?, name(other)?, name(at)?);
        let idea = text!("idea-fork", piece = piece, from = from, one = one, other = other);
        Some(self.about(idea, self.first))
    }

    /// On the torus a piece can look guarded, although its guard has no room to land.
    fn no_recapture(&self) -> Option<Sentence> {
        let (GainKind::Piece(at, _), 0) = (self.net.kind, self.delay()) else { return None };
        let after = self.line.position_after(self.net.step);
        if after.moves().iter().any(|action| action.target() == Some(at)) {
            return None;
        }
        let guards = after.pieces().into_iter().filter(|(_, piece)| piece.side != self.net.side);
        guards.into_iter().find_map(|(from, guard)| {
            let blocker = after.reaches(from).iter().find(|reach| reach.route.to == at)?.blocker?;
            let guard = self.name(self.net.step + 1, from, guard.kind);
            Some(self.about(text!("idea-no-room", piece = guard, point = blocker), self.net.step))
        })
    }

    /// A piece is guarded, but each guard that takes back is taken in turn.
    fn vain_recapture(&self) -> Option<Sentence> {
        let (GainKind::Piece(at, _), 0) = (self.net.kind, self.delay()) else { return None };
        let takers = |game: &Game| -> Vec<Action> {
            game.moves().into_iter().filter(|action| action.target() == Some(at)).collect()
        };
        let after = self.line.position_after(self.net.step);
        let is_answered = |&guard: &Action| {
            Variation::delegating(after, &[guard]).is_some_and(|line| !takers(&line.end).is_empty())
        };
        let (guards, colour) = (takers(after), after.colours()[self.net.side]);
        (self.line.steps[0].side() != self.net.side
            && !guards.is_empty()
            && self.price().is_none()
            && guards.iter().all(is_answered))
        .then(|| self.about(text!("idea-takes-again", point = at, colour = colour), self.net.step))
    }

    fn stop_piece_moved(&self) -> Option<Sentence> {
        let (at, PieceKind::Number(_), piece) = self.vacated()? else { return None };
        let figure = figures(self.last_step()).find(|figure| is_on_a_side(figure, at))?;
        let idea = match figure.form.is_polygon() {
            true => text!("idea-stop-piece", form = figure.form),
            false => text!("idea-stop-line"),
        };
        Some(self.about(idea.with("piece", piece).with("point", at), 0))
    }

    /// A Fangqi pattern that the side held earlier in the line, and has opened since.
    fn shuttle(&self) -> Option<Sentence> {
        let (GainKind::Stones(_), ..=LONGEST_DELAY) = (self.net.kind, self.delay()) else {
            return None;
        };
        let earlier = &self.line.steps[..self.net.step];
        let figure = figures(self.last_step()).find(|&figure| {
            let is_held = |step: &Step| {
                let owners = figure.points.iter().map(|&at| step.before.piece_at(at));
                owners.into_iter().all(|piece| piece.is_some_and(|own| own.side == self.net.side))
            };
            earlier.iter().any(is_held)
        })?;
        let at = self.last_step().action.target()?;
        let idea = self.about(text!("idea-shuttle", form = figure.form, point = at), self.net.step);
        Some(Sentence { points: figure.points.clone(), ..idea })
    }

    /// The gain is made on the point that the mistake vacated.
    fn blocker_moved(&self) -> Option<Sentence> {
        let (at, _, piece) = self.vacated()?;
        let is_there = self.last_step().action.landing() == Some(at);
        (is_there && figures(self.last_step()).next().is_some())
            .then(|| self.about(text!("idea-blocker", piece = piece, point = at), 0))
    }

    /// The first turn leaves two points to gain on, and the next takes one of them.
    fn double_threat(&self) -> Option<Sentence> {
        let turn = self.first_step().turn;
        let reply = self.line.steps.iter().find(|step| step.turn == turn + 1)?;
        let next = self.line.steps.iter().find(|step| step.turn == turn + 2)?;
        let one = next.action.landing().filter(|_| self.delay() == 1)?;
        let other = net_gain::second_threat(&reply.before, self.net.side, one)?;
        Some(self.about(text!("idea-double-threat", one = one, other = other), self.first))
    }

    fn bonus(&self) -> Option<Sentence> {
        let start = self.line.steps.iter().position(|step| step.turn == self.net.turn)?;
        let turn = self.line.steps[start..].iter().take_while(|step| step.turn == self.net.turn);
        let scores = turn.filter(|step| step.events().any(|event| event.points() > 0)).count();
        let steps = &self.line.steps[start..start + scores];
        (scores > 1).then(|| Sentence::new(text!("idea-bonus", scores = scores), steps))
    }
}

pub(crate) fn figures(step: &Step) -> impl Iterator<Item = &Figure> {
    step.events().filter_map(|event| match event {
        GameEvent::Scored(figure, _) | GameEvent::Formed(figure, _) => Some(figure),
        _ => None,
    })
}

/// The square one step past the end of a route, on a glued board.
fn beyond(game: &Game, route: Route) -> Option<Point> {
    let layout = game.layout();
    let on = |at: u8, step: i8, period: u8| (at as i8 + step).rem_euclid(period as i8) as u8;
    let file = on(route.to.file(), route.step[0], layout.files);
    layout.glued.then(|| Point::new(file, on(route.to.rank(), route.step[1], layout.ranks)))
}

/// Whether a point lies strictly between two neighbouring corners of a figure.
fn is_on_a_side(figure: &Figure, at: Point) -> bool {
    let (corners, sides) =
        (&figure.points, figure.points.len() - usize::from(!figure.form.is_polygon()));
    (0..sides).any(|side| {
        let way = |corner: Point| Route::direct(at, corner).step.map(i32::from);
        let ([x, y], [u, v]) = (way(corners[side]), way(corners[(side + 1) % corners.len()]));
        x * v == y * u && x * u + y * v < 0
    })
}
