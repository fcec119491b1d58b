//! A Simple Geometric Chess position, and its text.

use super::SIZE;
use super::pairs::{NOWHERE, bit, index, point};
use super::pieces::{FIRST, NUMBERS};
use crate::board_text::{self, bad_field, number, square_rows};
use crate::{BySide, Error, IllegalAction, Piece, PieceKind, Point, Side, err};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Numbered {
    pub side: Side,
    /// From 1 to 9.
    pub number: u8,
}

impl Numbered {
    fn from_letter(letter: char) -> Option<Self> {
        let mut all = (1..=SIZE).flat_map(|number| Side::BOTH.map(|side| Self { side, number }));
        all.find(|piece| Piece::from(*piece).letter() == letter)
    }
}

impl From<Numbered> for Piece {
    fn from(piece: Numbered) -> Self {
        Self { side: piece.side, kind: PieceKind::Number(piece.number) }
    }
}

#[derive(Clone, Debug)]
pub struct Position {
    /// Each piece's square, by number and side. `squares` is its inverse.
    pub(super) places: [[u8; 2]; NUMBERS],
    squares: [[Option<Numbered>; SIZE as usize]; SIZE as usize],
    /// A bit for each square with a piece.
    pub(super) occupied: u128,
    pub(super) side: Side,
    pub(super) scores: BySide<u32>,
    winners: [Option<Side>; 3],
    pub(super) quiet: u32,
}

/// The squares from `from`, itself left out, to the edge.
pub(super) fn walk(from: Point, step: [i8; 2]) -> impl Iterator<Item = Point> {
    std::iter::successors(from.step(step, SIZE), move |at| at.step(step, SIZE))
}

/// Whether a shift lies along a rank, a file or a diagonal.
pub(super) fn is_straight([files, ranks]: [i8; 2]) -> bool {
    files == 0 || ranks == 0 || files.abs() == ranks.abs()
}

impl Position {
    #[inline]
    pub(super) fn at(&self, point: Point) -> Option<Numbered> {
        self.squares[usize::from(point.rank())][usize::from(point.file())]
    }

    #[inline]
    pub(super) fn place(&self, piece: Numbered) -> Option<Point> {
        let at = self.places[FIRST + usize::from(piece.number) - 1][piece.side as usize];
        (at != NOWHERE).then(|| point(at))
    }

    /// Where a side's pieces stand, by their numbers.
    #[inline]
    pub(super) fn places_of(&self, side: Side) -> [Option<Point>; SIZE as usize] {
        std::array::from_fn(|index| self.place(Numbered { side, number: index as u8 + 1 }))
    }

    pub(super) fn own_piece(&self, at: Point) -> Result<Numbered, IllegalAction> {
        let piece = self.at(at).ok_or(IllegalAction::Empty(at))?;
        IllegalAction::NotYours(at).unless(piece.side == self.side).map(|()| piece)
    }

    /// The first piece between two squares that are in line.
    pub(super) fn first_between(&self, from: Point, to: Point) -> Option<(Point, Numbered)> {
        let mut between = walk(from, from.to(to).map(i8::signum)).take_while(|&at| at != to);
        between.find_map(|at| Some((at, self.at(at)?)))
    }

    pub(super) fn carry(&mut self, from: Point, to: Point) {
        let piece = self.square_mut(from).take().expect("a move starts from a piece");
        self.occupied ^= bit(index(Some(from)));
        self.put(to, piece);
    }

    /// Who took each round so far.
    #[inline]
    pub(super) fn rounds(&self) -> impl Iterator<Item = Side> + use<> {
        self.winners.into_iter().flatten()
    }

    pub(super) fn award_round(&mut self, side: Side) {
        self.winners[self.rounds().count()] = Some(side);
    }

    fn put(&mut self, at: Point, piece: Numbered) {
        *self.square_mut(at) = Some(piece);
        self.occupied |= bit(index(Some(at)));
        self.places[FIRST + usize::from(piece.number) - 1][piece.side as usize] = index(Some(at));
    }

    fn square_mut(&mut self, at: Point) -> &mut Option<Numbered> {
        &mut self.squares[usize::from(at.rank())][usize::from(at.file())]
    }

    pub(super) fn read(text: &str) -> Result<Self, Error> {
        let [board, side, red, black, rounds, quiet] =
            board_text::fields(text, "BOARD SIDE RED_SCORE BLACK_SCORE ROUNDS QUIET")?;
        let mut position = Self {
            places: [[NOWHERE; 2]; NUMBERS],
            squares: Default::default(),
            occupied: 0,
            side: board_text::side(side)?,
            scores: BySide::new(
                number::<u16>("RED_SCORE", red)?.into(),
                number::<u16>("BLACK_SCORE", black)?.into(),
            ),
            winners: [None; 3],
            quiet: number::<u16>("QUIET", quiet)?.into(),
        };
        for letter in rounds.chars().filter(|_| rounds != "-") {
            let winner =
                Side::from_letter(letter).filter(|_| rounds.len() <= position.winners.len());
            position.award_round(winner.ok_or_else(|| bad_field("ROUNDS", rounds))?);
        }
        for (at, piece) in board_text::read(board, &square_rows(SIZE), Numbered::from_letter)? {
            if let Some(twin) = position.place(piece) {
                let letter = Piece::from(piece).letter();
                return Err(err!("position-doubled", letter = letter, one = twin, other = at));
            }
            position.put(at, piece);
        }
        Ok(position)
    }

    pub(super) fn write(&self) -> String {
        let board = board_text::write(&square_rows(SIZE), |at| self.at(at).map(Piece::from));
        let rounds: String = self.rounds().map(Side::letter).collect();
        let rounds = if rounds.is_empty() { "-" } else { &rounds };
        let BySide { first: red, second: black } = self.scores;
        format!("{board} {} {red} {black} {rounds} {}", self.side.letter(), self.quiet)
    }
}
