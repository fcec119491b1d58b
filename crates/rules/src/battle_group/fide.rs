//! An adapter from cozy-chess's FIDE move generation to this crate's types.

use cozy_chess::{BitBoard, BoardBuilder, CastleRights, Color, File, Square};

use crate::ChessPiece::{Bishop, King, Knight, Pawn, Queen, Rook};
use crate::bits::ones;
use crate::chess::{Board, COLOURS, Castling, Move, SIZE, bit, forward, point, square};
use crate::engine::Bitboards;
use crate::{
    Action, BySide, ChessPiece, Error, IllegalAction, PieceKind, Point, Route, Side, Text, err,
};

const DARK_SQUARES: u64 = 0xaa55_aa55_aa55_aa55;

/// The counters are kept here, because cozy-chess caps its half-move clock at 100.
#[derive(Clone, Debug)]
pub(super) struct Fide {
    cozy: cozy_chess::Board,
    quiet: u32,
    move_number: u32,
}

#[inline]
fn color(side: Side) -> Color {
    Color::index(side as usize)
}

#[inline]
fn cozy_piece(piece: ChessPiece) -> cozy_chess::Piece {
    cozy_chess::Piece::index(piece as usize)
}

fn cozy_square(at: Point) -> Square {
    Square::index(square(at))
}

/// The squares that a piece attacks.
#[inline(always)]
pub(super) fn attacks(side: Side, piece: ChessPiece, from: usize, occupied: u64) -> u64 {
    let (from, occupied) = (Square::index(from), BitBoard(occupied));
    let rook = || cozy_chess::get_rook_moves(from, occupied);
    let bishop = || cozy_chess::get_bishop_moves(from, occupied);
    let squares = match piece {
        Pawn => cozy_chess::get_pawn_attacks(from, color(side)),
        Knight => cozy_chess::get_knight_moves(from),
        Bishop => bishop(),
        Rook => rook(),
        Queen => rook() | bishop(),
        King => cozy_chess::get_king_moves(from),
    };
    squares.0
}

/// The checks on a side's king, on any board, possible or not.
fn checks(board: Board, side: Side) -> impl Iterator<Item = Route> {
    let king = board.king(side);
    let checkers = ChessPiece::ALL
        .map(|piece| attacks(side, piece, square(king), board.occupied()) & board.of(!side, piece));
    checkers.into_iter().flat_map(ones).map(move |from| Route::direct(point(from), king))
}

/// The check that a move would leave on the mover's king.
fn check_after(board: &Board, mv: Move) -> Option<(Route, PieceKind)> {
    let mut after = *board;
    after.make(mv);
    checks(after, board.side).next().map(|route| (route, after.kind_at(route.from)))
}

fn can_take_en_passant(board: &Board) -> bool {
    let to = point(board.en_passant.trailing_zeros() as usize);
    let takers = attacks(!board.side, Pawn, square(to), 0) & board.of(board.side, Pawn);
    ones(takers)
        .any(|from| check_after(board, Move { from: point(from), to, promotion: None }).is_none())
}

impl Fide {
    pub fn read(fen: &str, repairs: &mut Vec<Text>) -> Result<Self, Error> {
        let board = Board::read(fen, can_take_en_passant, repairs)?;
        let mut builder = BoardBuilder::empty();
        for side in Side::BOTH {
            if board.sides[side].count_ones() > 16 || board.of(side, Pawn).count_ones() > 8 {
                return Err(err!("position-too-many-men", colour = COLOURS[side]));
            }
            for piece in ChessPiece::ALL {
                for at in ones(board.of(side, piece)) {
                    *builder.square_mut(Square::index(at)) = Some((cozy_piece(piece), color(side)));
                }
            }
            let right = |file: File| {
                let rook = Point::new(file as u8, board.king(side).rank());
                (board.castling & board.sides[side] & bit(rook) != 0).then_some(file)
            };
            *builder.castle_rights_mut(color(side)) =
                CastleRights { short: right(File::H), long: right(File::A) };
        }
        if checks(board, !board.side).next().is_some() {
            return Err(err!("position-waiting-in-check", colour = COLOURS[!board.side]));
        }
        builder.side_to_move = color(board.side);
        builder.en_passant = ones(board.en_passant).next().map(Square::index);
        let cozy = builder.build().map_err(|_| err!("position-impossible-check"))?;
        Ok(Self { cozy, quiet: board.quiet, move_number: board.move_number })
    }

    /// The position as the shared `Board`, for FEN, SAN and events.
    pub fn board(&self) -> Board {
        let has_right = |castling: &Castling| {
            let rights = self.cozy.castle_rights(color(castling.side));
            if castling.rook.file() == 0 { rights.long.is_some() } else { rights.short.is_some() }
        };
        let rights = Castling::ALL.into_iter().filter(has_right);
        let passed_rank = if self.side() == Side::First { 5 } else { 2 };
        let mut board = Board {
            bitboards: self.bitboards(),
            side: self.side(),
            castling: rights.fold(0, |rooks, castling| rooks | bit(castling.rook)),
            en_passant: self.cozy.en_passant().map_or(0, |f| bit(Point::new(f as u8, passed_rank))),
            quiet: self.quiet,
            move_number: self.move_number,
        };
        if board.en_passant != 0 && !can_take_en_passant(&board) {
            board.en_passant = 0;
        }
        board
    }

    #[inline]
    pub fn bitboards(&self) -> Bitboards {
        Bitboards {
            sides: BySide::from_fn(|side| self.cozy.colors(color(side)).0),
            kinds: ChessPiece::ALL.map(|piece| self.cozy.pieces(cozy_piece(piece)).0),
        }
    }

    #[inline]
    pub fn key(&self) -> u64 {
        self.cozy.hash()
    }

    pub fn null_move(&mut self) {
        self.cozy = self.cozy.null_move().expect("the side to move is not in check");
    }

    #[inline]
    pub fn side(&self) -> Side {
        Side::BOTH[self.cozy.side_to_move() as usize]
    }

    #[inline]
    pub fn quiet(&self) -> u32 {
        self.quiet
    }

    #[inline]
    pub fn same(&self, other: &Self) -> bool {
        self.cozy.hash_without_ep() == other.cozy.hash_without_ep()
            && self.board().same(&other.board())
    }

    #[inline]
    pub fn in_check(&self) -> bool {
        !self.cozy.checkers().is_empty()
    }

    pub fn checks(&self) -> impl Iterator<Item = Route> {
        checks(self.board(), self.side())
    }

    /// Insufficient material: apart from the kings, nothing, one knight, or bishops on one colour.
    #[inline]
    pub fn is_dead(&self) -> bool {
        let of = |piece| self.cozy.pieces(cozy_piece(piece)).0;
        let others = self.cozy.occupied().0 & !of(King);
        let one_colour = others & DARK_SQUARES == 0 || others & !DARK_SQUARES == 0;
        others == of(Bishop) && one_colour || others == of(Knight) && others.is_power_of_two()
    }

    fn squares_of(&self, wanted: impl Fn(ChessPiece) -> bool) -> BitBoard {
        let pieces = ChessPiece::ALL.into_iter().filter(|&piece| wanted(piece));
        pieces.fold(BitBoard::EMPTY, |squares, piece| squares | self.cozy.pieces(cozy_piece(piece)))
    }

    pub fn can_move(&self, wanted: impl Fn(ChessPiece) -> bool) -> bool {
        self.cozy.generate_moves_for(self.squares_of(wanted), |_| true)
    }

    pub fn add_moves(&self, wanted: impl Fn(ChessPiece) -> bool, actions: &mut Vec<Action>) {
        self.add(self.squares_of(wanted), BitBoard::FULL, actions);
    }

    pub fn moves(&self) -> Vec<Action> {
        let mut moves = Vec::new();
        self.add_moves(|_| true, &mut moves);
        moves
    }

    pub fn add_captures(&self, actions: &mut Vec<Action>) {
        self.add(BitBoard::FULL, self.cozy.colors(!self.cozy.side_to_move()), actions);
    }

    /// Adds the moves between two sets of squares, with every promotion.
    fn add(&self, from: BitBoard, to: BitBoard, actions: &mut Vec<Action>) {
        let own = self.cozy.colors(self.cozy.side_to_move());
        self.cozy.generate_moves_for(from, |moves| {
            let promoting = if moves.piece == cozy_piece(Pawn) { Board::FAR_RANKS } else { 0 };
            let from = point(moves.from as usize);
            for target in ones(moves.to.0 & (to.0 | promoting)) {
                let to = point(target);
                if promoting >> target & 1 == 1 {
                    let promotions = ChessPiece::PROMOTIONS.into_iter().rev();
                    actions.extend(promotions.map(|piece| Action::Chess(from, to, Some(piece))));
                } else if own.0 >> target & 1 == 1 {
                    // cozy-chess writes castling as the king taking its own rook.
                    let castling = Castling::ALL.into_iter().filter(|castling| castling.rook == to);
                    actions.extend(
                        castling.map(|castling| Action::Chess(from, castling.landing, None)),
                    );
                } else {
                    actions.push(Action::Chess(from, to, None));
                }
            }
            false
        });
    }

    /// Always false for castling.
    pub fn is_legal(&self, mv: Move) -> bool {
        let (from, to) = (cozy_square(mv.from), cozy_square(mv.to));
        let mv = cozy_chess::Move { from, to, promotion: mv.promotion.map(cozy_piece) };
        !self.cozy.colors(self.cozy.side_to_move()).has(to) && self.cozy.is_legal(mv)
    }

    pub fn make(&mut self, mv: Move) {
        let is = |piece| self.cozy.pieces(cozy_piece(piece)).has(cozy_square(mv.from));
        let resets = is(Pawn) || self.cozy.occupied().has(cozy_square(mv.to));
        let leaps = mv.from.file().abs_diff(mv.to.file()) == 2;
        let castling = (leaps && is(King)).then(|| Castling::of(&self.board(), mv)).flatten();
        self.quiet = if resets { 0 } else { self.quiet + 1 };
        self.move_number += u32::from(self.side() == Side::Second);
        self.cozy.play_unchecked(cozy_chess::Move {
            from: cozy_square(mv.from),
            to: cozy_square(castling.map_or(mv.to, |castling| castling.rook)),
            promotion: mv.promotion.map(cozy_piece),
        });
    }

    /// Says why a move of one of the mover's pieces is illegal, if it is.
    pub fn check(&self, mv: Move) -> Result<(), IllegalAction> {
        let board = self.board();
        let piece = board.own_piece(mv.from)?;
        let fits = |it: &Action| (it.origin(), it.target()) == (Some(mv.from), Some(mv.to));
        if self.moves().iter().any(fits) {
            return board.check_promotion(mv);
        }
        if let Some(castling) = Castling::of(&board, mv) {
            castling.check_squares(&board)?;
            return Err(IllegalAction::CastlingThroughCheck);
        }
        IllegalAction::Occupied(mv.to).unless(board.sides[board.side] & bit(mv.to) == 0)?;
        check_way(&board, piece, mv)?;
        let check = check_after(&board, Move { promotion: None, ..mv });
        let (route, kind) = check.expect("nothing else is left to forbid the move");
        Err(IllegalAction::KingInCheck(route, kind))
    }
}

/// Says why a piece cannot get to a square, its king's safety aside.
fn check_way(board: &Board, piece: ChessPiece, mv: Move) -> Result<(), IllegalAction> {
    let side = board.side;
    let mut reach = attacks(side, piece, square(mv.from), 0);
    let mut way = cozy_chess::get_between_rays(cozy_square(mv.from), cozy_square(mv.to)).0;
    if piece == Pawn {
        let ahead = |ranks| mv.from.step([0, ranks * forward(side)], SIZE).map_or(0, bit);
        let at_home = ahead(-1) & Board::FAR_RANKS != 0;
        let steps = ahead(1) | if at_home { ahead(2) } else { 0 };
        reach = reach & (board.sides[!side] | board.en_passant) | steps;
        way |= steps & bit(mv.to);
    }
    IllegalAction::OutOfReach(PieceKind::Chess(piece)).unless(reach & bit(mv.to) != 0)?;
    board.check_clear(way)
}
