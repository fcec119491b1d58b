//! Recognises named tactical motifs, such as a fork, in a variation.

use std::collections::BTreeSet;

use fangyuan_rules::{ChessPiece, Figure, Game, GameEvent, PieceKind, Point, Route, Text, text};

use crate::Coach;
use crate::net_gain::{self, GainKind};
use crate::reason::Reason;
use crate::variation::Step;

/// More scoring points than this means one shape that scores anywhere, not a double threat.
const MOST_THREATS: usize = 8;

/// A sentence, and the points that it names.
pub(crate) type Idea = (Text, Vec<Point>);

impl Reason<'_> {
    /// The first motif that explains the gain.
    pub fn idea(&self, coach: &Coach) -> Option<Idea> {
        self.shield_moved()
            .or_else(|| self.fork(coach))
            .or_else(|| self.no_recapture())
            .or_else(|| self.stop_piece_moved())
            .or_else(|| self.shuttle())
            .or_else(|| self.blocker_moved())
            .or_else(|| self.double_threat())
            .or_else(|| self.bonus())
    }

    /// The point that the other side's mistake left empty, and what stood there.
    fn vacated(&self) -> Option<(Point, PieceKind)> {
        let mistake = &self.line.steps[0];
        let (at, kind) = mistake.mover().filter(|_| mistake.side() != self.net.side)?;
        self.last_step().before.piece_at(at).is_none().then_some((at, kind))
    }

    /// On the torus, a piece cannot be taken or checked while another stands right behind it.
    fn shield_moved(&self) -> Option<Idea> {
        let ((at, shield), start) = (self.vacated()?, &self.line.steps[0].before);
        let capture = self.last_step().victim().and(self.last_step().route());
        let mut routes =
            capture.into_iter().chain(self.line.position_after(self.net.step).checks());
        let route = routes.find(|&route| beyond(start, route) == Some(at))?;
        let ward = start.piece_at(route.to).filter(|ward| ward.side != self.net.side)?;
        let idea = text!("idea-shield", piece = shield, point = at, ward = ward.kind);
        (self.last_step().before.piece_at(route.to) == Some(ward))
            .then(|| (idea.with("behind", route.to), vec![at]))
    }

    /// The first move attacks two pieces, and the same piece then takes one of them.
    fn fork(&self, coach: &Coach) -> Option<Idea> {
        let (GainKind::Piece(at, victim), 1) = (self.net.kind, self.delay()) else { return None };
        let (from, piece) = self.last_step().mover()?;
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
        let idea = text!("idea-fork", piece = piece, from = from, one = other, other = at);
        Some((idea, vec![other, at]))
    }

    /// On the torus a piece can look guarded, although its guard has no room to land.
    fn no_recapture(&self) -> Option<Idea> {
        let (GainKind::Piece(at, _), 0) = (self.net.kind, self.delay()) else { return None };
        let after = self.line.position_after(self.net.step);
        if after.moves().iter().any(|action| action.target() == Some(at)) {
            return None;
        }
        let guards = after.pieces().into_iter().filter(|(_, piece)| piece.side != self.net.side);
        guards.into_iter().find_map(|(from, guard)| {
            let blocker = after.reaches(from).iter().find(|reach| reach.route.to == at)?.blocker?;
            let idea = text!("idea-no-room", piece = guard.kind, from = from, point = blocker);
            Some((idea, vec![from, blocker]))
        })
    }

    fn stop_piece_moved(&self) -> Option<Idea> {
        let (at, piece @ PieceKind::Number(_)) = self.vacated()? else { return None };
        let figure = figures(self.last_step()).find(|figure| is_on_a_side(figure, at))?;
        let idea = text!("idea-stop-piece", piece = piece, point = at, form = figure.form);
        Some((idea, vec![at]))
    }

    /// A Fangqi pattern that the side held earlier in the line, and has opened since.
    fn shuttle(&self) -> Option<Idea> {
        let GainKind::Stones(_) = self.net.kind else { return None };
        let earlier = &self.line.steps[..self.net.step];
        let figure = figures(self.last_step()).find(|&figure| {
            let is_held = |step: &Step| {
                let owners = figure.points.iter().map(|&at| step.before.piece_at(at));
                owners.into_iter().all(|piece| piece.is_some_and(|own| own.side == self.net.side))
            };
            earlier.iter().any(is_held)
        })?;
        let at = self.last_step().action.target()?;
        Some((text!("idea-shuttle", form = figure.form, point = at), figure.points.clone()))
    }

    /// The gain is made on the point that the mistake vacated.
    fn blocker_moved(&self) -> Option<Idea> {
        let (at, piece) = self.vacated()?;
        let is_there = self.last_step().action.landing() == Some(at);
        (is_there && figures(self.last_step()).next().is_some())
            .then(|| (text!("idea-blocker", piece = piece, point = at), vec![at]))
    }

    /// The first turn leaves two points to gain on, and the next takes one of them.
    fn double_threat(&self) -> Option<Idea> {
        let turn = self.first_step().turn;
        let reply = self.line.steps.iter().find(|step| step.turn == turn + 1)?;
        let next = self.line.steps.iter().find(|step| step.turn == turn + 2)?;
        let gains = net_gain::gains(&reply.before, self.net.side);
        let threats: BTreeSet<_> = gains.filter_map(|(action, _)| action.landing()).collect();
        if threats.len() > MOST_THREATS || matches!(self.net.kind, GainKind::Threat(_)) {
            return None;
        }
        let one = next.action.landing().filter(|at| self.delay() == 1 && threats.contains(at))?;
        let other = threats.into_iter().find(|&at| at != one)?;
        Some((text!("idea-double-threat", one = one, other = other), vec![one, other]))
    }

    fn bonus(&self) -> Option<Idea> {
        let turn = self.line.steps.iter().filter(|step| step.turn == self.net.turn);
        let scores = turn.filter(|step| step.events().any(|event| event.points() > 0)).count();
        (scores > 1).then(|| (text!("idea-bonus", scores = scores), Vec::new()))
    }
}

fn figures(step: &Step) -> impl Iterator<Item = &Figure> {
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
