//! Places on a board.

use std::fmt;
use std::str::FromStr;

use crate::{Error, err};

/// A square or an intersection, written as a file letter and a rank number. `a1` is at bottom left.
///
/// ```
/// let point: fangyuan_rules::Point = "c2".parse()?;
/// assert_eq!((point.file(), point.rank()), (2, 1));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Deserialize)]
#[serde(try_from = "String")]
pub struct Point {
    file: u8,
    rank: u8,
}

impl serde::Serialize for Point {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// The eight steps of a king, anticlockwise from the east: straight and diagonal by turns.
pub(crate) const COMPASS: [[i8; 2]; 8] =
    [[1, 0], [1, 1], [0, 1], [-1, 1], [-1, 0], [-1, -1], [0, -1], [1, -1]];

impl Point {
    /// The most files or ranks that a board can have: one for each letter.
    pub const SPAN: u8 = 26;

    /// The point on this file and rank, both counted from 0.
    ///
    /// # Panics
    /// If either is [`Point::SPAN`] or more.
    pub const fn new(file: u8, rank: u8) -> Self {
        assert!(file < Self::SPAN && rank < Self::SPAN, "a point has a letter");
        Self { file, rank }
    }

    /// The file, from 0 for `a`.
    pub const fn file(self) -> u8 {
        self.file
    }

    /// The rank, from 0 for `1`.
    pub const fn rank(self) -> u8 {
        self.rank
    }

    /// The file's letter.
    pub fn letter(self) -> char {
        char::from(b'a' + self.file)
    }

    /// The files and ranks from here to `other`.
    pub(crate) fn to(self, other: Self) -> [i8; 2] {
        [other.file as i8 - self.file as i8, other.rank as i8 - self.rank as i8]
    }

    /// The point one `step` away, if a square board of `size` has it.
    pub(crate) fn step(self, step: [i8; 2], size: u8) -> Option<Self> {
        let file = self.file.checked_add_signed(step[0])?;
        let rank = self.rank.checked_add_signed(step[1])?;
        (file < size && rank < size).then_some(Self { file, rank })
    }

    /// The point one `step` away, on a torus of so many files and ranks.
    pub(crate) fn step_round(self, step: [i8; 2], period: [u8; 2]) -> Self {
        let round =
            |at: u8, axis: usize| (at as i8 + step[axis]).rem_euclid(period[axis] as i8) as u8;
        Self { file: round(self.file, 0), rank: round(self.rank, 1) }
    }

    /// Whether a square board of `size` has this point.
    pub(crate) fn within(self, size: u8) -> bool {
        self.file < size && self.rank < size
    }

    /// Every point of a square board, rank by rank from `a1`.
    pub(crate) fn all(size: u8) -> impl Iterator<Item = Self> {
        (0..size).flat_map(move |rank| (0..size).map(move |file| Self { file, rank }))
    }

    /// Reads a point from the start of `text`, and returns the rest too.
    pub(crate) fn split_off(text: &str) -> Option<(Self, &str)> {
        let letter = text.bytes().next().filter(u8::is_ascii_lowercase)?;
        let digits = text[1..].bytes().take_while(u8::is_ascii_digit).count();
        let (number, rest) = text[1..].split_at(digits);
        let rank = number.parse::<u8>().ok()?.checked_sub(1)?;
        (rank < Self::SPAN).then(|| (Self::new(letter - b'a', rank), rest))
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.letter(), self.rank + 1)
    }
}

impl TryFrom<String> for Point {
    type Error = Error;

    fn try_from(text: String) -> Result<Self, Error> {
        text.parse()
    }
}

impl FromStr for Point {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        match Self::split_off(&text.trim().to_ascii_lowercase()) {
            Some((point, "")) => Ok(point),
            _ => Err(err!("not-a-point", text = text)),
        }
    }
}
