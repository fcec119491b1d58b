//! Scores and tie-breaks.

use std::cmp::Reverse;
use std::fmt;
use std::ops::AddAssign;

use fangyuan_rules::{Text, text};

use crate::card::Card;
use crate::{System, Tournament};

/// A number of points, exact to a quarter.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Points(u32);

impl Points {
    pub(crate) const WIN: Self = Self(4);
    pub(crate) const DRAW: Self = Self(2);

    pub(crate) fn halves(self) -> i32 {
        (self.0 / 2) as i32
    }

    /// As a number.
    pub fn value(self) -> f32 {
        self.0 as f32 / 4.0
    }
}

impl AddAssign for Points {
    fn add_assign(&mut self, other: Self) {
        self.0 += other.0;
    }
}

/// As on a wall chart: `2½`.
impl fmt::Display for Points {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.0 / 4, ["", "¼", "½", "¾"][self.0 as usize % 4]) {
            (0, part) if !part.is_empty() => f.write_str(part),
            (whole, part) => write!(f, "{whole}{part}"),
        }
    }
}

/// A line of the standings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    /// From 1. Those whom no tie-break parts share a place.
    pub place: usize,
    /// Their place in [`Tournament::entrants`].
    pub entrant: usize,
    /// Their score.
    pub points: Points,
    /// In the order of [`Tournament::tie_breaks`].
    pub tie_breaks: [Points; 3],
}

impl Tournament {
    /// The names of what parts equal scores, in order.
    pub fn tie_breaks(&self) -> [Text; 3] {
        match self.plan.system {
            System::Swiss(_) => [text!("tie-buchholz"), text!("tie-berger"), text!("tie-wins")],
            System::RoundRobin => [text!("tie-direct"), text!("tie-berger"), text!("tie-wins")],
        }
    }

    /// Everyone, the leader first.
    pub fn standings(&self) -> Vec<Standing> {
        let cards = Card::all(self);
        let line = |(entrant, card): (usize, &Card)| {
            let games =
                || card.games.iter().map(|&(other, Points(own))| (cards[other].points.0, own));
            let first = match self.plan.system {
                // A bye adds nothing, so that a point won at the board ranks above it.
                System::Swiss(_) => games().map(|(other, _)| other).sum(),
                System::RoundRobin => {
                    games().filter(|&(other, _)| other == card.points.0).map(|(_, own)| own).sum()
                }
            };
            let berger = games().map(|(other, own)| other * own / Points::WIN.0).sum();
            let tie_breaks = [first, berger, card.wins as u32 * Points::WIN.0].map(Points);
            Standing { place: 1, entrant, points: card.points, tie_breaks }
        };
        let mut lines: Vec<_> = cards.iter().enumerate().map(line).collect();
        let merit = |line: &Standing| (line.points, line.tie_breaks);
        lines.sort_by_key(|line| Reverse(merit(line)));
        for index in 1..lines.len() {
            let is_tied = merit(&lines[index]) == merit(&lines[index - 1]);
            lines[index].place = if is_tied { lines[index - 1].place } else { index + 1 };
        }
        lines
    }
}
