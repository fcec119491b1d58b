//! Turns the rules' events into timed motions of pieces.

use fangyuan_rules::{GameEvent, Movement, Outcome, Piece, PieceKind, Point, Side};

use super::effects::{self, Effects, Flight};
use super::motion::Motion;
use super::sync::{ENTER_SECONDS, PieceSync, travel_seconds};
use super::tween::Span;
use crate::board::model::stage::Mood;
use crate::board::model::state::{offset, spot};

const FLIGHT_SECONDS: f32 = 0.45;
/// A piece vanishes from the board this quickly as its flight over the screen begins.
const TAKE_OFF_SECONDS: f32 = 0.06;
/// The seconds between stones that leave one after another.
const STAGGER: f32 = 0.06;

impl PieceSync<'_, '_, '_> {
    pub fn animate_action(&mut self, side: Side, events: &[GameEvent], effects: &mut Effects) {
        let seconds = events.iter().map(|event| match event {
            GameEvent::Moved(route, _) if !self.reduced_motion => {
                travel_seconds(offset(route.shift()))
            }
            _ => ENTER_SECONDS,
        });
        let action = self.now.then(seconds.fold(0.0, f32::max));
        effects.show(side, events, action, self.state);
        for event in events {
            match *event {
                GameEvent::Placed(at, piece) => self.enter(at, piece, Some(action)),
                GameEvent::Moved(route, movement) => {
                    let shift = offset(route.shift());
                    let arc =
                        if movement == Movement::Leap { 0.6 + 0.08 * shift.length() } else { 0.0 };
                    self.travel(route.from, route.to, shift, arc);
                }
                GameEvent::Scored(ref shape, points) if shape.mirror.is_some() => {
                    self.remove_scored(
                        side,
                        &shape.points,
                        points,
                        effects::pairing(action),
                        effects,
                    );
                }
                GameEvent::Removed(at, piece) if self.state.pieces.get(&at) == Some(&piece) => {}
                // A captured piece leaves as its capturer arrives. Scored stones were removed
                // above.
                GameEvent::Removed(at, piece) if self.standing.contains_key(&at) => {
                    let leave = self.now.then(action.seconds - ENTER_SECONDS).then(FLIGHT_SECONDS);
                    let motion = self
                        .to_bowl(piece, leave)
                        .unwrap_or_else(|| self.to_card(at, piece, side, leave, effects));
                    self.retire(at, &[motion]);
                }
                GameEvent::Promoted(at, piece) => {
                    self.retire(at, &[(action.then(ENTER_SECONDS), Motion::FadeOut)]);
                    self.enter(at, piece, Some(action.then(ENTER_SECONDS)));
                }
                _ => {}
            }
        }
    }

    /// Removes a scored shape: `points` of its stones fly to the score, and the rest return to the
    /// bowl. A shape that has won the game stays.
    fn remove_scored(
        &mut self,
        side: Side,
        stones: &[Point],
        points: u32,
        pairing: Span,
        effects: &mut Effects,
    ) {
        if stones.iter().all(|at| self.state.pieces.contains_key(at)) {
            return (0..points)
                .for_each(|nth| effects.count(side, pairing.start + 0.18 * f64::from(nth)));
        }
        let (free, stone) = (stones.len() - points as usize, Piece::stone(side));
        let mut wait = pairing.then(0.0);
        for (index, &at) in stones.iter().enumerate() {
            let leave = wait.then(FLIGHT_SECONDS);
            let motion = self.to_bowl(stone, leave).filter(|_| index < free).unwrap_or_else(|| {
                effects.count(side, leave.end());
                self.to_card(at, stone, side, leave, effects)
            });
            self.retire(at, &[(Span { seconds: 0.35, ..pairing }, Motion::Rise), motion]);
            wait = wait.then(if index + 1 < free { STAGGER } else { 3.0 * STAGGER });
        }
    }

    /// A captured stone goes to its taker's second bowl, and any other back to its own bowl.
    fn to_bowl(&self, piece: Piece, span: Span) -> Option<(Span, Motion)> {
        match self.state.spoils(!piece.side).or(self.state.bowl(piece.side)) {
            Some(bowl) => Some((span, Motion::Depart(self.surface.to_board(bowl.centre)))),
            // A glued board has no bowls.
            None => (piece.kind == PieceKind::Stone).then_some((span, Motion::FadeOut)),
        }
    }

    fn to_card(
        &self,
        at: Point,
        piece: Piece,
        to: Side,
        span: Span,
        effects: &mut Effects,
    ) -> (Span, Motion) {
        if !self.reduced_motion {
            effects.flights.push(Flight { span, from: spot(at), piece, to });
        }
        (Span { seconds: TAKE_OFF_SECONDS, ..span }, Motion::FadeOut)
    }

    /// The winner's pieces hop in a wave across the board, unless the player has lost.
    pub fn celebrate(&mut self, outcome: Outcome, mood: Mood, effects: &mut Effects) {
        let finale = effects.end_game(mood, self.now.start);
        let winners = self
            .standing
            .iter_mut()
            .filter(|(_, synced)| Some(synced.piece.side) == outcome.winner);
        for (at, synced) in winners.filter(|_| mood == Mood::Win && !self.reduced_motion) {
            let delay = 0.7 * spot(*at).x / self.state.size().x;
            synced.queue.push((Span { seconds: delay, ..finale }.then(0.5), Motion::Hop));
        }
    }
}
