//! A Shape Chess position, and its text.

use super::{MAX_SIZE, MIN_SIZE, Stones};
use crate::board_text::{self, number, square_rows};
use crate::{BySide, Error, Piece, Point, Side, err};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    pub(super) side: Side,
    pub(super) scores: BySide<u32>,
    pub(super) stones: BySide<Stones>,
}

impl Position {
    pub(super) fn empty(scores: BySide<u32>, torus: Option<u8>) -> Self {
        Self { side: Side::First, scores, stones: BySide::from_fn(|_| Stones::empty(torus)) }
    }

    pub(super) fn owner(&self, point: Point) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.stones[side].contains(point))
    }

    /// The position, and the board's size that its rows give.
    pub(super) fn read(text: &str, is_torus: bool) -> Result<(u8, Self), Error> {
        let [board, side, black, white] =
            board_text::fields(text, "BOARD SIDE BLACK_SCORE WHITE_SCORE")?;
        let rows = board.split('/').count();
        let size = u8::try_from(rows)
            .ok()
            .filter(|size| (MIN_SIZE..=MAX_SIZE).contains(size))
            .ok_or_else(|| err!("position-size", found = rows, min = MIN_SIZE, max = MAX_SIZE))?;
        let scores = BySide::new(
            number::<u16>("BLACK_SCORE", black)?.into(),
            number::<u16>("WHITE_SCORE", white)?.into(),
        );
        let mut position =
            Self { side: board_text::side(side)?, ..Self::empty(scores, is_torus.then_some(size)) };
        for (at, owner) in board_text::read(board, &square_rows(size), Side::from_letter)? {
            position.stones[owner] = position.stones[owner].toggled(at);
        }
        Ok((size, position))
    }

    pub(super) fn write(&self, size: u8) -> String {
        let board = board_text::write(&square_rows(size), |at| self.owner(at).map(Piece::stone));
        format!("{board} {} {} {}", self.side.letter(), self.scores.first, self.scores.second)
    }
}
