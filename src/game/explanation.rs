//! Shows the coach's words on the board.

use bevy::prelude::*;
use fangyuan_coach::{Arrow, Explanation, Sentence, Stance};
use fangyuan_rules::{Game, Route, Side};
use fangyuan_session::Session;

use super::marks::{suggestion, threatened_figures};
use crate::board::{Mark, Tone, offset, spot};

/// The sentences that the player is pointing at, which are lit in place of any other advice.
#[derive(Resource, Default, Clone, PartialEq)]
pub struct PointedSentences {
    pub sentences: Vec<Sentence>,
    /// The side that they are meant for.
    pub reader: Option<Side>,
}

impl PointedSentences {
    /// Marks the points that are named, and numbers the steps of the line. With `dims`, the other
    /// pieces fade.
    pub fn marks(&self, game: &Game, dims: bool) -> Option<Vec<Mark>> {
        let reader = self.reader?;
        let line = self.sentences.iter().map(|it| &it.arrows[..]).find(|it| !it.is_empty());
        let line = drawable(line.unwrap_or_default());
        let named = || self.sentences.iter().flat_map(|sentence| sentence.points.iter().copied());
        let used = line.iter().flat_map(|arrow| [arrow.action.origin(), arrow.action.target()]);
        let lit: Vec<_> = named().chain(used.flatten()).collect();
        // A piece that stays bright among dim ones needs no sign.
        let signed = named().filter(|&at| !dims || game.piece_at(at).is_none());
        let mut marks: Vec<_> = signed.map(Mark::Hint).collect();
        let others = game.pieces().into_iter().filter(|(at, _)| !lit.contains(at));
        marks.extend(others.filter(|_| dims && !lit.is_empty()).map(|(at, _)| Mark::Dim(at)));
        for (number, step) in (1..).zip(line) {
            marks.extend(arrow(game, step, reader));
            // A piece would hide its number.
            let target = step.action.target().filter(|&at| game.piece_at(at).is_none());
            marks.extend(target.filter(|_| line.len() > 1).map(|at| Mark::Count(at, number)));
        }
        Some(marks)
    }
}

/// A line up to where a piece moves a second time, after which its arrows would lie on each other.
fn drawable(line: &[Arrow]) -> &[Arrow] {
    let moves_again = |&index: &usize| {
        let origin = line[index].action.origin();
        origin.is_some() && line[..index].iter().any(|it| it.action.target() == origin)
    };
    &line[..(0..line.len()).find(moves_again).unwrap_or(line.len())]
}

/// The side that an explanation is meant for: the one that is threatened, or that has just acted.
pub fn reader(session: &Session, why: &Explanation) -> Side {
    let last = session.played().iter().rfind(|turn| turn.step.action().is_some());
    last.filter(|_| why.stance != Stance::Threatens).map_or(session.game().side(), |turn| turn.side)
}

/// Marks the first action of an explanation, and the points that its first sentence names.
pub fn marks(session: &Session, why: &Explanation) -> Vec<Mark> {
    let (game, claim) = (session.game(), why.claim());
    let first = claim.arrows.first();
    let threat = first.filter(|_| why.stance == Stance::Threatens);
    let mut marks: Vec<_> =
        threat.into_iter().flat_map(|it| threatened_figures(game, it.action)).collect();
    if marks.is_empty() {
        marks.extend(claim.points.iter().copied().map(Mark::Attacked));
    }
    marks.extend(first.into_iter().flat_map(|it| arrow(game, it, reader(session, why))));
    marks
}

/// Draws the reader's own action as a suggestion, and the opponent's as an attack.
fn arrow(game: &Game, arrow: &Arrow, reader: Side) -> Vec<Mark> {
    if arrow.side == reader {
        let along = |route: Route| Mark::Arrow(spot(route.from), offset(route.shift()), 1.0);
        return arrow
            .route
            .map_or_else(|| suggestion(game, arrow.action, 1.0), |it| vec![along(it)]);
    }
    let path = arrow.route.map(|route| Mark::route(route, Tone::Attack));
    path.into_iter().chain(arrow.action.target().map(Mark::Threat)).collect()
}
