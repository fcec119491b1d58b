//! The arrows and rings that people draw on a board.

use fangyuan_rules::{Game, Layout, Point, Route};
use serde::{Deserialize, Serialize};

/// The colour of a drawing. They are lichess's four.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Brush {
    #[default]
    Green,
    Red,
    Blue,
    Yellow,
}

impl Brush {
    /// Every brush.
    pub const ALL: [Self; 4] = [Self::Green, Self::Red, Self::Blue, Self::Yellow];
}

/// An arrow between two points, or a ring if they are the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Drawing {
    /// Its colour.
    pub brush: Brush,
    /// Where it starts.
    pub from: Point,
    /// Where it points.
    pub to: Point,
}

impl Drawing {
    /// The most that one position keeps.
    pub const MAX: usize = 200;

    /// Whether it is a ring, rather than an arrow.
    pub fn is_ring(self) -> bool {
        self.from == self.to
    }

    /// Whether a board has both of its ends.
    pub fn fits(self, layout: &Layout) -> bool {
        [self.from, self.to].iter().all(|end| layout.points.contains(end))
    }

    /// The way that an arrow runs. A record holds only its ends, so on a torus it is the way that
    /// the piece at its start could go, or else the shortest.
    pub fn route(self, game: &Game) -> Route {
        let reaches = game.reaches(self.from).into_iter().filter(|it| it.route.to == self.to);
        let best = reaches.min_by_key(|reach| (reach.blocker.is_some(), reach.route.steps));
        best.map_or_else(|| game.layout().route(self.from, self.to), |reach| reach.route)
    }
}
