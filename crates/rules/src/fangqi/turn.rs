//! The course of a Fangqi turn: the action, the removals that it earns, and who is next.

use super::{Fangqi, Pattern, Phase, Position};
use crate::event::EventSink;
use crate::{Action, GameEvent, Movement, Piece, Side};

impl Fangqi {
    pub(super) fn take_turn(
        &self,
        position: &mut Position,
        action: Action,
        events: &mut EventSink,
    ) {
        let (side, board) = (position.side, self.variant.board());
        match action {
            Action::Place(at) => {
                position.stones[side] |= board.bit(at);
                position.hands[side] -= 1;
                position.quiet = 0;
                events.add(|| GameEvent::Placed(at, Piece::stone(side)));
                self.owe_for(position, board.bit(at), self.captures_while_placing, events);
            }
            Action::Move(from, to) => {
                position.stones[side] ^= board.bit(from) | board.bit(to);
                position.quiet += 1;
                let movement = if board.joins(from, to) { Movement::Slide } else { Movement::Leap };
                events.add(|| GameEvent::Moved(board.route(from, to), movement));
                self.owe_for(position, board.bit(to), true, events);
            }
            Action::Remove(at) => {
                position.stones[!side] ^= board.bit(at);
                position.owed -= 1;
                position.quiet = 0;
                events.add(|| GameEvent::Removed(at, Piece::stone(!side)));
                if position.loser(&self.variant).is_some() {
                    position.owed = 0;
                    return;
                }
            }
            _ => position.quiet += 1,
        }
        if position.owed == 0 {
            self.end_turn(position, events);
        }
    }

    /// Adds to the removals owed the captures of each complete pattern that touches `stones`.
    fn owe_for(&self, position: &mut Position, stones: u64, capture: bool, events: &mut EventSink) {
        let side = position.side;
        if self.in_patterns(position.stones[side]) & stones == 0 && position.owed == 0 {
            return;
        }
        let touched = |pattern: &&Pattern| pattern.mask & stones != 0;
        for pattern in self.held(position.stones[side]).filter(touched) {
            let captures = if capture { pattern.captures } else { 0 };
            position.owed = position.owed.saturating_add(captures);
            events.add(|| GameEvent::Formed(pattern.figure.clone(), captures));
        }
        position.owed = position.owed.min(position.on_board(!side));
    }

    fn end_turn(&self, position: &mut Position, events: &mut EventSink) {
        let (side, other) = (position.side, !position.side);
        match position.phase {
            // Only in a position that a user gave can one hand run out early.
            Phase::Place if position.hands[other] == 0 && position.hands[side] > 0 => {}
            Phase::Place if position.hands[other] > 0 => position.side = other,
            Phase::Place if self.empty(position) == 0 => {
                position.opener = other;
                self.open(position, other, events);
            }
            Phase::Open if side == position.opener => self.open(position, other, events),
            _ => (position.phase, position.side) = (Phase::Move, other),
        }
    }

    /// Begins a side's opening removal.
    fn open(&self, position: &mut Position, side: Side, events: &mut EventSink) {
        let (by_opener, by_other) = self.opening;
        let removals = if side == position.opener { by_opener } else { by_other };
        (position.phase, position.side, position.owed) = (Phase::Open, side, removals);
        events.add(|| GameEvent::Opening(side, removals));
        self.owe_for(position, u64::MAX, true, events);
        if position.owed == 0 {
            self.end_turn(position, events);
        }
    }
}
