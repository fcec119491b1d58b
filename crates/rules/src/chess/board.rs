//! The bitboard position of both chess games, and making a move on it.

use super::{Castling, SIZE};
use crate::ChessPiece::{King, Knight, Pawn, Queen, Rook};
use crate::bits::{key, ones};
use crate::engine::Bitboards;
use crate::event::EventSink;
use crate::{
    Action, BySide, ChessPiece, GameEvent, IllegalAction, Movement, Piece, PieceKind, Point, Route,
    Side,
};

const HOME_RANKS: BySide<u64> = BySide::new(0xff, 0xff << 56);

/// A chess position. Bit 0 is a1, and bit 63 is h8.
#[derive(Clone, Copy, Debug)]
pub struct Board {
    pub(crate) bitboards: Bitboards,
    pub(crate) side: Side,
    /// The rooks that may still castle.
    pub(crate) castling: u64,
    /// The square behind a pawn that can be taken en passant, or no bit.
    pub(crate) en_passant: u64,
    pub(crate) quiet: u32,
    pub(crate) move_number: u32,
}

impl std::ops::Deref for Board {
    type Target = Bitboards;

    #[inline]
    fn deref(&self) -> &Bitboards {
        &self.bitboards
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Move {
    pub from: Point,
    pub to: Point,
    pub promotion: Option<ChessPiece>,
}

impl Move {
    #[inline]
    pub fn of(action: Action) -> Result<Self, IllegalAction> {
        match action {
            Action::Chess(from, to, promotion) => Ok(Self { from, to, promotion }),
            _ => Err(IllegalAction::NotInThisGame),
        }
    }
}

pub(crate) const fn square(point: Point) -> usize {
    (point.rank() * SIZE + point.file()) as usize
}

pub(crate) const fn point(square: usize) -> Point {
    Point::new(square as u8 % SIZE, square as u8 / SIZE)
}

pub(crate) const fn bit(point: Point) -> u64 {
    1 << square(point)
}

/// The way that a side's pawns go, in ranks.
pub(crate) const fn forward(side: Side) -> i8 {
    match side {
        Side::First => 1,
        Side::Second => -1,
    }
}

impl Board {
    /// The first and last ranks.
    pub(crate) const FAR_RANKS: u64 = HOME_RANKS.first | HOME_RANKS.second;

    pub(crate) fn key(&self) -> u64 {
        // Castling rooks and the en passant square are on different ranks, and neither is on d4.
        let rights = self.castling | self.en_passant | (self.side as u64) << 27;
        key(self.kinds.into_iter().chain([self.sides.first, rights]))
    }

    pub(crate) fn king(&self, side: Side) -> Point {
        point(self.of(side, King).trailing_zeros() as usize)
    }

    pub(crate) fn piece_on(&self, at: Point) -> Option<ChessPiece> {
        ChessPiece::ALL.into_iter().find(|&piece| self.kinds[piece as usize] & bit(at) != 0)
    }

    /// The kind of a piece that is known to be there.
    pub(crate) fn kind_at(&self, at: Point) -> PieceKind {
        PieceKind::Chess(self.piece_on(at).expect("the square is occupied"))
    }

    pub(crate) fn piece_at(&self, at: Point) -> Option<Piece> {
        let piece = at.within(SIZE).then(|| self.piece_on(at))??;
        let side = if self.sides.first & bit(at) == 0 { Side::Second } else { Side::First };
        Some(Piece::chess(side, piece))
    }

    pub(crate) fn pieces(self) -> impl Iterator<Item = (Point, Piece)> {
        let all =
            Side::BOTH.into_iter().flat_map(|side| ChessPiece::ALL.map(|piece| (side, piece)));
        all.flat_map(move |(side, piece)| {
            ones(self.of(side, piece)).map(move |at| (point(at), Piece::chess(side, piece)))
        })
    }

    /// Adds a piece to an empty square, or removes that same piece from it.
    pub(crate) fn toggle(&mut self, at: Point, side: Side, piece: ChessPiece) {
        self.bitboards.sides[side] ^= bit(at);
        self.bitboards.kinds[piece as usize] ^= bit(at);
    }

    /// Whether the first four FEN fields are equal.
    pub(crate) fn same(&self, other: &Self) -> bool {
        (self.sides, self.side, self.kinds, self.castling, self.en_passant)
            == (other.sides, other.side, other.kinds, other.castling, other.en_passant)
    }

    /// The piece on a square, if the side to move owns it.
    pub(crate) fn own_piece(&self, at: Point) -> Result<ChessPiece, IllegalAction> {
        let piece = self.piece_on(at).ok_or(IllegalAction::Empty(at))?;
        IllegalAction::NotYours(at).unless(self.sides[self.side] & bit(at) != 0).map(|()| piece)
    }

    /// Names the first piece that stands on any of these squares.
    pub(crate) fn check_clear(&self, squares: u64) -> Result<(), IllegalAction> {
        let blocker = ones(squares & self.occupied()).next().map(point);
        blocker.map_or(Ok(()), |at| Err(IllegalAction::InTheWay(at, self.kind_at(at))))
    }

    pub(crate) fn promotes(&self, from: Point, to: Point) -> bool {
        self.piece_on(from) == Some(Pawn) && bit(to) & Self::FAR_RANKS != 0
    }

    pub(crate) fn check_promotion(&self, mv: Move) -> Result<(), IllegalAction> {
        if self.promotes(mv.from, mv.to) {
            IllegalAction::MustPromote
                .unless(mv.promotion.is_some_and(|m| ChessPiece::PROMOTIONS.contains(&m)))
        } else {
            IllegalAction::CannotPromote.unless(mv.promotion.is_none())
        }
    }

    /// The move between two touched squares. A queen promotion stands for all four.
    pub(crate) fn intended_action(&self, from: Option<Point>, to: Point) -> Option<Action> {
        let from = from?;
        Some(Action::Chess(from, to, self.promotes(from, to).then_some(Queen)))
    }

    /// Where the piece that a move captures stands, and what it is.
    pub(crate) fn victim(&self, mv: Move) -> Option<(Point, ChessPiece)> {
        if bit(mv.to) == self.en_passant && self.piece_on(mv.from) == Some(Pawn) {
            return Some((Point::new(mv.to.file(), mv.from.rank()), Pawn));
        }
        (self.occupied() & bit(mv.to) != 0)
            .then(|| self.piece_on(mv.to))?
            .map(|piece| (mv.to, piece))
    }

    /// Makes a move. After any double step it sets the en passant square, which the caller
    /// clears unless its own rules allow the capture.
    pub(crate) fn make(&mut self, mv: Move) {
        let us = self.side;
        let piece = self.piece_on(mv.from).expect("a move starts from a piece");
        let victim = self.victim(mv);
        if let Some((at, victim)) = victim {
            self.toggle(at, !us, victim);
        }
        if let Some(castling) = Castling::of(self, mv) {
            self.toggle(castling.rook, us, Rook);
            self.toggle(castling.crossed, us, Rook);
        }
        self.toggle(mv.from, us, piece);
        self.toggle(mv.to, us, mv.promotion.unwrap_or(piece));

        self.castling &= !(bit(mv.from) | bit(mv.to));
        if piece == King {
            self.castling &= !HOME_RANKS[us];
        }
        let double_step = piece == Pawn && mv.from.rank().abs_diff(mv.to.rank()) == 2;
        self.en_passant =
            if double_step { 1 << square(mv.from).midpoint(square(mv.to)) } else { 0 };
        self.quiet = if piece == Pawn || victim.is_some() { 0 } else { self.quiet + 1 };
        self.move_number += u32::from(us == Side::Second);
        self.side = !us;
    }

    /// Emits the events of a move along `route`, before it is made.
    pub(crate) fn describe(&self, mv: Move, route: Route, events: &mut EventSink) {
        if let Some((at, victim)) = self.victim(mv) {
            events.add(|| GameEvent::Removed(at, Piece::chess(!self.side, victim)));
        }
        let leaps = self.piece_on(mv.from) == Some(Knight);
        events
            .add(|| GameEvent::Moved(route, if leaps { Movement::Leap } else { Movement::Slide }));
        if let Some(castling) = Castling::of(self, mv) {
            events.add(|| {
                GameEvent::Moved(Route::direct(castling.rook, castling.crossed), Movement::Leap)
            });
        }
        if let Some(piece) = mv.promotion {
            events.add(|| GameEvent::Promoted(mv.to, Piece::chess(self.side, piece)));
        }
    }
}
