//! Describes an action in a sentence.

use crate::{Action, GameEvent, GameState, Movement, PieceKind, Rules, Text, text};

impl<R: Rules> GameState<R> {
    /// Describes a legal action that is about to have these events.
    pub(crate) fn describe(&self, action: Action, events: &[GameEvent], is_mate: bool) -> Text {
        let kind_at = |at| {
            self.rules().piece_at(self.position(), at).map_or(PieceKind::Stone, |piece| piece.kind)
        };
        let leaps = events.iter().any(|event| matches!(event, GameEvent::Moved(_, Movement::Leap)));
        let moved = events.iter().filter_map(GameEvent::route).count();
        let deed = match action {
            Action::Place(at) => text!("did-place", point = at),
            Action::Remove(at) => text!("did-remove", point = at),
            Action::Push(from, to) => text!("did-push", from = from, to = to),
            Action::Move(from, to) if leaps => {
                text!("did-jump", from = from, to = to)
            }
            Action::Chess(_, to, _) if moved == 2 => text!("did-castle", to = to),
            Action::Move(from, to) | Action::Chess(from, to, _) => {
                text!("did-move", piece = kind_at(from), from = from, to = to)
            }
            Action::Delegate(role) => text!("did-delegate", role = role),
            Action::RaiseHand(role) => text!("did-raise-hand", role = role),
            Action::Pass => text!("did-pass"),
        };
        let points: u32 = events.iter().map(GameEvent::points).sum();
        let results = events.iter().filter_map(|event| match event {
            GameEvent::Removed(_, piece) if piece.kind != PieceKind::Stone => {
                Some(text!("did-capture", piece = piece.kind))
            }
            GameEvent::Promoted(_, piece) => Some(text!("did-promote", piece = piece.kind)),
            GameEvent::Check if is_mate => Some(text!("did-mate")),
            GameEvent::Check => Some(text!("did-check")),
            _ => None,
        });
        let mut own_patterns =
            events.iter().take_while(|event| !matches!(event, GameEvent::Opening(..)));
        let pattern = own_patterns.find_map(|event| match event {
            GameEvent::Formed(figure, _) => Some(figure.form),
            _ => None,
        });
        let results = results
            .chain(pattern.map(|form| text!("did-form", form = form)))
            .chain((points > 0).then(|| text!("did-score", points = points)));
        let deed = results.fold(deed, |first, then| text!("did-both", first = first, then = then));
        text!("did", colour = R::COLOURS[self.side()], deed = deed)
    }
}
