//! Names a piece of a line by where it stands in the position that the player sees.

use fangyuan_rules::{GameEvent, PieceKind, Point, Text, text};

use crate::variation::Step;

/// The position that the player sees, and how a line is related to it.
#[derive(Clone, Copy, Default)]
pub(crate) struct View<'a> {
    /// The steps from the position that was asked about to the one that is shown.
    pub shown: &'a [Step],
    /// The steps from the position that was asked about to the line's start.
    pub lead: &'a [Step],
}

impl<'a> View<'a> {
    /// The view of a line that starts in the position that was asked about.
    pub fn after(shown: &'a [Step]) -> Self {
        Self { shown, lead: &[] }
    }

    /// How many of a line's first steps are on the board already.
    pub fn steps_shown(self, line: &[Step]) -> usize {
        self.shared(line).saturating_sub(self.lead.len())
    }

    /// Where the piece that is on `at` after `line` stands in the position shown, if it is there.
    pub fn locate(self, line: &[Step], at: Point) -> Option<Point> {
        let shared = self.shared(line);
        let ahead = self.lead.iter().chain(line).skip(shared);
        let events: Vec<_> = ahead.flat_map(Step::events).collect();
        let at = events.into_iter().try_rfold(at, source)?;
        self.shown[shared..].iter().flat_map(Step::events).try_fold(at, destination)
    }

    /// "The rook on a1", or "a rook" for one that is not on the board shown.
    pub fn name(self, line: &[Step], at: Point, kind: PieceKind) -> Text {
        match self.locate(line, at) {
            Some(point) => text!("piece-on", piece = kind, point = point),
            None => unplaced(kind),
        }
    }

    fn shared(self, line: &[Step]) -> usize {
        let pairs = self.lead.iter().chain(line).zip(self.shown);
        pairs.take_while(|(a, b)| (a.side(), a.action) == (b.side(), b.action)).count()
    }
}

pub(crate) fn unplaced(kind: PieceKind) -> Text {
    text!("piece-any", piece = kind)
}

/// Where the piece on a point stood before an event. A promoted pawn counts as a new piece.
fn source(at: Point, event: &GameEvent) -> Option<Point> {
    match *event {
        GameEvent::Placed(on, _) | GameEvent::Promoted(on, _) if on == at => None,
        GameEvent::Moved(route, _) if route.to == at => Some(route.from),
        _ => Some(at),
    }
}

/// Where the piece on a point stands after an event.
fn destination(at: Point, event: &GameEvent) -> Option<Point> {
    match *event {
        GameEvent::Removed(on, _) | GameEvent::Promoted(on, _) if on == at => None,
        GameEvent::Moved(route, _) if route.from == at => Some(route.to),
        _ => Some(at),
    }
}
