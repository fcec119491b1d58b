//! Reads and writes the FEN-like fields that every game's position text shares.

use std::fmt::Write;
use std::str::FromStr;

use crate::{Error, Piece, Point, Side, err};

/// A board's points in the order of its text: rows from the top, each from the left.
pub(crate) type Rows = Vec<Vec<Point>>;

pub(crate) fn square_rows(size: u8) -> Rows {
    (0..size).rev().map(|rank| (0..size).map(|file| Point::new(file, rank)).collect()).collect()
}

pub(crate) fn write(rows: &Rows, piece_at: impl Fn(Point) -> Option<Piece>) -> String {
    let write_row = |row: &Vec<Point>| {
        let letters: Vec<_> = row.iter().map(|&point| piece_at(point).map(Piece::letter)).collect();
        let mut text = String::new();
        for run in letters.chunk_by(|a, b| a.is_none() && b.is_none()) {
            match run[0] {
                Some(letter) => text.push(letter),
                None => write!(text, "{}", run.len()).expect("a string takes any text"),
            }
        }
        text
    };
    rows.iter().map(write_row).collect::<Vec<_>>().join("/")
}

/// The occupied points, each with what `piece` makes of its letter.
pub(crate) fn read<T>(
    text: &str,
    rows: &Rows,
    piece: impl Fn(char) -> Option<T>,
) -> Result<Vec<(Point, T)>, Error> {
    let found = text.split('/').count();
    if found != rows.len() {
        return Err(err!("position-rows", found = found, expected = rows.len()));
    }
    let mut pieces = Vec::new();
    for (row_text, row) in text.split('/').zip(rows) {
        let rank = row[0].rank() + 1;
        let (mut filled, mut run) = (0_usize, 0_usize);
        for letter in row_text.chars() {
            if let Some(digit) = letter.to_digit(10) {
                run = run.saturating_mul(10).saturating_add(digit as usize);
                continue;
            }
            let unknown = || err!("position-letter", letter = letter, rank = rank);
            let piece = piece(letter).ok_or_else(unknown)?;
            filled = filled.saturating_add(std::mem::take(&mut run));
            pieces.extend(row.get(filled).map(|&point| (point, piece)));
            filled = filled.saturating_add(1);
        }
        let found = filled.saturating_add(run);
        if found != row.len() {
            return Err(err!("position-row", rank = rank, found = found, expected = row.len()));
        }
    }
    Ok(pieces)
}

/// Splits a position into exactly the fields that `form` names.
pub(crate) fn fields<'a, const N: usize>(text: &'a str, form: &str) -> Result<[&'a str; N], Error> {
    let fields: Vec<_> = text.split_whitespace().collect();
    let found = fields.len();
    fields.try_into().map_err(|_| err!("position-fields", found = found, form = form))
}

/// The error for a field that cannot be read.
pub(crate) fn bad_field(field: &str, text: &str) -> Error {
    err!("position-field", field = field, text = text)
}

pub(crate) fn number<T: FromStr>(field: &str, text: &str) -> Result<T, Error> {
    text.parse().map_err(|_| bad_field(field, text))
}

pub(crate) fn side(text: &str) -> Result<Side, Error> {
    text.parse().ok().and_then(Side::from_letter).ok_or_else(|| bad_field("SIDE", text))
}
