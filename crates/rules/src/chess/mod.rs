//! What the two chess games share: the board, FEN, SAN and castling.

mod board;
mod castling;
mod fen;
mod material;
mod parse;
mod san;

pub(crate) use board::{Board, Move, bit, forward, point, square};
pub(crate) use castling::Castling;
pub(crate) use material::can_mate;
pub(crate) use parse::read_move;

use crate::{BySide, Colour, OptionSpec, Values};

pub(crate) const SIZE: u8 = 8;
pub(crate) const COLOURS: BySide<Colour> = BySide::new(Colour::White, Colour::Black);
pub(crate) const DRAW_CLAIMS: OptionSpec =
    OptionSpec::new("draw-claims", "auto", Values::Words(&["auto", "manual"]));
