//! The scoring moves, found from where the neighbouring numbers stand.

use super::pairs::{bit, index, point, squares};
use super::pieces::{FIRST, Mover, NUMBERS, Pieces};
use super::{Position, SIZE};
use crate::{Action, Gain, Point, Side};

/// What the piece that has just moved scores.
pub(super) fn points(position: &Position, moved: Point) -> u32 {
    let piece = position.at(moved).expect("a piece has just moved there");
    let number = FIRST + usize::from(piece.number) - 1;
    Pieces::of(position).points(Mover { side: piece.side as usize, number, at: index(Some(moved)) })
}

/// The squares on which each piece would score, within its reach or not. Bit 0 is a1, and bit 9 a2.
pub struct ScoringTable {
    pieces: Pieces,
    /// Where a number of either side would make a figure of three.
    spots: [u128; NUMBERS],
    /// Where it might score more than a point.
    rich: [u128; NUMBERS],
    /// Where it might make a figure that only the moving piece itself now blocks.
    doubtful: [u128; NUMBERS],
}

impl ScoringTable {
    #[inline(always)]
    pub(super) fn of(position: &Position) -> Self {
        let none = [0; NUMBERS];
        let mut table =
            Self { pieces: Pieces::of(position), spots: none, rich: none, doubtful: none };
        for low in FIRST..FIRST + usize::from(SIZE) - 1 {
            // A figure of three is the mover with one piece of each side.
            for side in 0..2 {
                let [[a, twin], [b, _], [c, _]] = [low, low + 1, low + 2].map(|number| {
                    let side = if number == low { side } else { 1 - side };
                    [side, 1 - side].map(|side| table.pieces.places[number][side])
                });
                table.add_threes(a, b, [low - 1, low + 2]);
                table.add_threes(a, c, [low + 1]);
                table.add_fours(low, a, b);
                table.add_fours(low, twin, b);
            }
        }
        table
    }

    /// Marks the squares that complete a figure of three with `a` and `b`: for the number between
    /// theirs, or for the numbers just below and above.
    #[inline(always)]
    fn add_threes<const N: usize>(&mut self, a: u8, b: u8, numbers: [usize; N]) {
        let Pieces { tables, ref places, occupied } = self.pieces;
        let pair = tables.pair(a, b);
        if !pair.is_straight {
            return;
        }
        let movers = numbers
            .iter()
            .fold(0, |all, &number| all | bit(places[number][0]) | bit(places[number][1]));
        let sort = |square: u128, sides: u128| {
            [occupied, occupied & !movers].map(|stops| if sides & stops == 0 { square } else { 0 })
        };
        let corners = tables.thirds(pair).iter().fold([0; 2], |all, third| {
            let [clear, doubtful] = sort(third.corner, third.sides);
            [all[0] | clear, all[1] | doubtful]
        });
        for (index, number) in numbers.into_iter().enumerate() {
            let (at, end) = match (N, index) {
                (1, _) => (pair.middle, pair.middle),
                (_, 0) => (pair.before(), a),
                _ => (pair.after(), b),
            };
            let in_line = sort(bit(at), (pair.between | tables.pair(at, end).between) & !bit(at));
            let clear = corners[0] | in_line[0];
            self.rich[number] |= self.spots[number] & clear;
            self.spots[number] |= clear;
            self.doubtful[number] |= (corners[1] | in_line[1]) & !clear;
        }
    }

    /// Adds the figures of four, void or not, that lack one piece and have `low` and the next
    /// number on `a` and `b`.
    #[inline(always)]
    fn add_fours(&mut self, low: usize, a: u8, b: u8) {
        let pair = self.pieces.tables.pair(a, b);
        if !pair.is_straight {
            return;
        }
        for [second_last, last, next, second] in pair.tracks {
            if self.pieces.stands(low + 2, next) {
                self.rich[low + 3] |= bit(second);
                self.rich[low - 1] |= bit(last);
            }
            if self.pieces.stands(low + 3, second) {
                self.rich[low + 2] |= bit(next);
            }
            if self.pieces.stands(low - 2, second_last) {
                self.rich[low - 1] |= bit(last);
            }
        }
    }

    /// The square of a side's piece, as a bit. Numbers count from 0.
    #[inline(always)]
    fn place(&self, side: Side, number: usize) -> u128 {
        bit(self.pieces.places[FIRST + number][side as usize])
    }

    /// The squares, empty or its own, on which a piece would score, and those of them on which it
    /// might score more than a point.
    #[inline(always)]
    pub fn spots(&self, side: Side, number: usize) -> [u128; 2] {
        let (place, rich) = (self.place(side, number), self.rich[FIRST + number]);
        let free = if place == 0 { 0 } else { !self.pieces.occupied | place };
        [(self.spots[FIRST + number] | rich) & free, rich & free]
    }

    /// The squares in line with a point.
    #[inline(always)]
    pub fn lines(&self, at: Point) -> u128 {
        self.pieces.tables.lines[usize::from(index(Some(at)))]
    }

    /// Visits a side's scoring moves: the piece's number from 0, its two squares and the points.
    #[inline(always)]
    pub fn for_each_gain(&self, side: Side, mut visit: impl FnMut(usize, Point, Point, u32)) {
        let Pieces { tables, places, occupied } = &self.pieces;
        for number in 0..usize::from(SIZE) {
            let (from, [spots, rich]) =
                (places[FIRST + number][side as usize], self.spots(side, number));
            let doubtful = self.doubtful[FIRST + number] & !occupied;
            for to in squares((spots | doubtful) & tables.lines[usize::from(from)]) {
                if tables.pair(from, to).between & occupied != 0 {
                    continue;
                }
                let mover = Mover { side: side as usize, number: FIRST + number, at: to };
                let size = if (rich | doubtful) & bit(to) == 0 {
                    1
                } else {
                    self.pieces.points_after(mover)
                };
                if size > 0 {
                    visit(number, point(from), point(to), size);
                }
            }
        }
    }
}

pub(super) fn find(position: &Position, side: Side) -> Vec<Gain> {
    let mut gains = Vec::new();
    ScoringTable::of(position).for_each_gain(side, |_, from, to, size| {
        gains.push(Gain { action: Action::Move(from, to), size })
    });
    gains
}
