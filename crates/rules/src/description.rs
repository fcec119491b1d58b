//! An action in a line of words.

use crate::{Action, Event, Gait, Kind, Line, Message, Rules, message};

impl<R: Rules> Line<R> {
    /// Describes a legal action that is about to have these events.
    pub(crate) fn describe(&self, action: Action, events: &[Event], is_mate: bool) -> Message {
        let kind_at =
            |at| self.rules().piece_at(self.position(), at).map_or(Kind::Stone, |piece| piece.kind);
        let gaits: Vec<_> = events
            .iter()
            .filter_map(|e| if let Event::Moved(_, gait) = e { Some(*gait) } else { None })
            .collect();
        let deed = match action {
            Action::Place(at) => message!("did-place", point = at),
            Action::Remove(at) => message!("did-remove", point = at),
            Action::Push(from, to) => message!("did-push", from = from, to = to),
            Action::Move(from, to) if gaits == [Gait::Leap] => {
                message!("did-jump", from = from, to = to)
            }
            Action::Chess(_, to, _) if gaits.len() == 2 => message!("did-castle", to = to),
            Action::Move(from, to) | Action::Chess(from, to, _) => {
                message!("did-move", piece = kind_at(from), from = from, to = to)
            }
            Action::Delegate(role) => message!("did-delegate", role = role),
            Action::RaiseHand(role) => message!("did-raise-hand", role = role),
            Action::Pass => message!("did-pass"),
        };
        let points: u32 = events.iter().map(Event::points).sum();
        let results = events.iter().filter_map(|event| match event {
            Event::Removed(_, piece) if piece.kind != Kind::Stone => {
                Some(message!("did-capture", piece = piece.kind))
            }
            Event::Promoted(_, piece) => Some(message!("did-promote", piece = piece.kind)),
            Event::Check if is_mate => Some(message!("did-mate")),
            Event::Check => Some(message!("did-check")),
            _ => None,
        });
        let own_patterns = events.iter().take_while(|event| !matches!(event, Event::Opening(..)));
        let pattern = own_patterns
            .filter_map(|e| if let Event::Formed(figure, _) = e { Some(figure.form) } else { None })
            .next();
        let results = results
            .chain(pattern.map(|form| message!("did-form", form = form)))
            .chain((points > 0).then(|| message!("did-score", points = points)));
        let deed =
            results.fold(deed, |first, then| message!("did-both", first = first, then = then));
        message!("did", colour = self.rules().colours()[self.side()], deed = deed)
    }
}
