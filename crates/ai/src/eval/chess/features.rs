//! The evaluation terms of both chess games, which have separate weights.

use fangyuan_rules::ChessPiece::{Bishop, King, Knight, Pawn, Queen, Rook};
use fangyuan_rules::engine::{Bitboards, ones};
use fangyuan_rules::{ChessPiece, Side};

use super::board::{Board, FILE_A, ahead, rank, span};
use super::king;
use crate::weights::{FeatureSink, SideSink, terms};

terms! {
    TEMPO[1],
    MATERIAL[6],
    /// For each piece, by the ranks that it has gained.
    RANK[6 * 8],
    /// For each piece, by its distance from the a or h file. The torus's files are all alike.
    FILE[6 * 4],
    /// Piece-square tables for the flat board, mirrored left to right, on top of `RANK` and `FILE`.
    SQUARE[6 * 32],
    /// For each piece on the torus, by the files and ranks to the enemy king.
    KING_OFFSET[6 * 25],
    /// For each knight, bishop, rook and queen, by its distance from its own king.
    ESCORT[6],
    /// For each square that a piece reaches, unless an enemy pawn guards it.
    MOBILITY[6],
    /// A correction to `MOBILITY` for each count of squares up to 15.
    MOBILITY_CURVE[6 * 16],
    BISHOP_PAIR[1],
    /// The number of own pawns, counted once for each knight and once for each rook.
    PAWN_SYNERGY[2],
    /// A rook on a file with no pawn of its own: with an enemy pawn, and with none.
    OPEN_FILE[2],
    DOUBLED[1],
    ISOLATED[1],
    /// A pawn that no pawn can guard, and that cannot step without being taken by one.
    BACKWARD[1],
    /// An isolated or backward pawn with no enemy pawn ahead.
    EXPOSED[1],
    /// By rank: a pawn beside another, and a pawn guarded by one.
    PHALANX[8],
    SUPPORTED[8],
    /// A passed pawn, by its rank.
    PASSED[8],
    /// For each rank beyond its third: blocked, for each step from its own king and from the other,
    /// with a safe step, with a safe way to the end, and out of the reach of a lone king.
    PASSED_RACE[6],
    /// For each pawn just ahead of the king, and for each own piece beside it.
    SHELTER[2],
    /// For each file at or beside the king without a pawn shield, and each enemy pawn near it.
    BREACH[2],
    /// On the flat board, for the files beside the king and then for its own: by the rank of the
    /// nearest pawn that is not behind the king, own and enemy. Rank 0 stands for none.
    SHIELD[2 * 8],
    STORM[2 * 8],
    /// On the flat board, by kind of piece: the attacked squares of the enemy king's zone.
    ZONE[6],
    /// For each kind of piece that is pinned to its king on the flat board.
    PINNED[6],
    /// By the strength of the attack on the enemy king's zone: with a queen, and without.
    KING_ATTACK[2 * 12],
    /// For each kind of piece that could give check on a square that nothing guards.
    SAFE_CHECK[6],
    /// For each square beside the enemy king that is attacked, and guarded by the king alone.
    WEAK_SQUARE[1],
    /// By the squares to which the enemy king could flee.
    FLIGHTS[9],
    /// For each square from which a queen would see the king.
    OPEN_KING[1],
    /// Attacks: a piece by a pawn, a major by a minor, a hanging piece, a queen by a rook, a minor
    /// by a minor, a piece after a safe pawn push, and a hanging pawn.
    THREAT[7 * 2],
    /// A knight or bishop in the enemy half, guarded by a pawn, that no pawn can drive off.
    OUTPOST[2],
    /// A knight or bishop just behind a pawn.
    SHIELDED[1],
    /// For each own pawn on a bishop's colour.
    BAD_BISHOP[1],
    /// For each of the four middle squares that is attacked, by a pawn and by any piece.
    CENTRE[2],
    /// For each square that both sides attack, unless an enemy pawn or a double defence holds it.
    CONTESTED[1],
}

const MIDDLE: u64 = 0x18_1800_0000;
pub(super) const DARK: u64 = 0xaa55_aa55_aa55_aa55;

/// The squares on which a side could capture.
#[derive(Default)]
struct Attacks {
    by_kind: [u64; 6],
    all: u64,
    twice: u64,
    /// The weight of the attack on the enemy king's zone.
    on_king: u32,
}

impl Attacks {
    #[inline(always)]
    fn add(&mut self, piece: ChessPiece, squares: u64) {
        self.by_kind[piece as usize] |= squares;
        self.twice |= self.all & squares;
        self.all |= squares;
    }

    #[inline(always)]
    fn by(&self, piece: ChessPiece) -> u64 {
        self.by_kind[piece as usize]
    }
}

#[inline(always)]
pub(super) fn count<B: Board>(pieces: &Bitboards, to_act: Side, sink: &mut impl FeatureSink) {
    sink.add(TEMPO, 1);
    // Touching the last term first lets the compiler drop the other bounds checks.
    sink.add(CONTESTED, 0);
    // Unrolled by side, so that the pawns' direction is a compile-time constant.
    let (first, second) =
        (SideView::<B>::of(pieces, Side::First), SideView::<B>::of(pieces, Side::Second));
    let white = first.all_pieces(&mut SideSink::new(sink, to_act == Side::First));
    let black = second.all_pieces(&mut SideSink::new(sink, to_act == Side::Second));
    first.relations(&white, &black, &mut SideSink::new(sink, to_act == Side::First));
    second.relations(&black, &white, &mut SideSink::new(sink, to_act == Side::Second));
}

/// The board as one side sees it.
struct SideView<'a, B> {
    pieces: &'a Bitboards,
    side: Side,
    pawns: u64,
    enemy_pawns: u64,
    king: usize,
    enemy_king: usize,
    board: std::marker::PhantomData<B>,
}

impl<'a, B: Board> SideView<'a, B> {
    #[inline(always)]
    fn of(pieces: &'a Bitboards, side: Side) -> Self {
        Self {
            pieces,
            side,
            pawns: pieces.of(side, Pawn),
            enemy_pawns: pieces.of(!side, Pawn),
            king: king(pieces, side),
            enemy_king: king(pieces, !side),
            board: std::marker::PhantomData,
        }
    }

    /// Counts the terms of single pieces, and collects their attacks.
    #[inline(always)]
    fn all_pieces(&self, sink: &mut SideSink<impl FeatureSink>) -> Attacks {
        let mut attacks = Attacks::default();
        attacks.add(Pawn, B::pawn_attacks(self.pawns, self.side, self.pieces.occupied()));
        sink.add(MATERIAL, self.pawns.count_ones());
        for at in ones(self.pawns) {
            self.placement(Pawn, at, sink);
        }
        self.pieces_of_kind(Knight, &mut attacks, sink);
        self.pieces_of_kind(Bishop, &mut attacks, sink);
        self.pieces_of_kind(Rook, &mut attacks, sink);
        self.pieces_of_kind(Queen, &mut attacks, sink);
        self.placement(King, self.king, sink);
        attacks.add(King, B::attacks(self.side, King, self.king, self.pieces.occupied()));
        sink.add(BISHOP_PAIR, (self.pieces.of(self.side, Bishop).count_ones() > 1).into());
        attacks
    }

    #[inline(always)]
    fn placement(&self, piece: ChessPiece, at: usize, sink: &mut SideSink<impl FeatureSink>) {
        let (kind, rank, file) = (piece as usize, rank(at, self.side), (at % 8).min(7 - at % 8));
        sink.add(RANK + 8 * kind + rank, 1);
        if B::IS_TORUS {
            let [files, ranks] = B::offset(at, self.enemy_king);
            sink.add(KING_OFFSET + 25 * kind + 5 * ranks + files, 1);
        } else {
            sink.add(FILE + 4 * kind + file, 1);
            sink.add(SQUARE + 32 * kind + 4 * rank + file, 1);
        }
    }

    #[inline(always)]
    fn pieces_of_kind(
        &self,
        piece: ChessPiece,
        attacks: &mut Attacks,
        sink: &mut SideSink<impl FeatureSink>,
    ) {
        let Self { pieces, side, pawns, enemy_pawns, .. } = *self;
        let kind = piece as usize;
        let safe = !pieces.sides[side] & !B::pawn_attacks(enemy_pawns, !side, pieces.occupied());
        let outposts = attacks.by(Pawn) & !B::beside(span(enemy_pawns, !side));
        let near = B::around(1 << self.enemy_king);
        let zone = if B::IS_TORUS { near } else { near | ahead(near, !side) };
        for at in ones(pieces.of(side, piece)) {
            sink.add(MATERIAL + kind, 1);
            self.placement(piece, at, sink);
            sink.add(ESCORT + kind, B::distance(at, self.king) as u32);
            let reach = B::attacks(side, piece, at, pieces.occupied());
            attacks.add(piece, reach);
            let mobility = (reach & safe).count_ones();
            sink.add(MOBILITY + kind, mobility);
            sink.add(MOBILITY_CURVE + 16 * kind + mobility.min(15) as usize, 1);
            attacks.on_king += 2 * u32::from(reach & zone != 0) + (reach & near).count_ones();
            if !B::IS_TORUS {
                sink.add(ZONE + kind, (reach & zone).count_ones());
            }
            if let Knight | Bishop = piece {
                let is_outpost = outposts >> at & 1 == 1 && rank(at, side) > 2;
                sink.add(OUTPOST + kind - 1, is_outpost.into());
                sink.add(SHIELDED, (ahead(1 << at, side) & (pawns | enemy_pawns) != 0).into());
            }
            match piece {
                Knight => sink.add(PAWN_SYNERGY, pawns.count_ones()),
                Bishop => {
                    let colour = if DARK >> at & 1 == 1 { DARK } else { !DARK };
                    sink.add(BAD_BISHOP, (pawns & colour).count_ones());
                }
                Rook => {
                    let file = FILE_A << (at % 8);
                    sink.add(PAWN_SYNERGY + 1, pawns.count_ones());
                    sink.add(
                        OPEN_FILE + usize::from(file & enemy_pawns == 0),
                        (file & pawns == 0).into(),
                    );
                }
                _ => {}
            }
        }
    }

    /// Counts what depends on both sides' attacks.
    #[inline(always)]
    fn relations(&self, own: &Attacks, enemy: &Attacks, sink: &mut SideSink<impl FeatureSink>) {
        self.pawn_structure(own, enemy, sink);
        self.passed_pawns(own, enemy, sink);
        self.threats(own, enemy, sink);
        self.king_attack(own, enemy, sink);
        let firm = enemy.by(Pawn) | enemy.twice & !own.twice;
        sink.add(CONTESTED, (own.all & enemy.all & !firm).count_ones());
        if !B::IS_TORUS {
            self.shield(sink);
            self.pins(sink);
            sink.add(CENTRE, (own.by(Pawn) & MIDDLE).count_ones());
            sink.add(CENTRE + 1, (own.all & MIDDLE).count_ones());
        }
    }

    #[inline(always)]
    fn pawn_structure(
        &self,
        own: &Attacks,
        enemy: &Attacks,
        sink: &mut SideSink<impl FeatureSink>,
    ) {
        let Self { side, pawns, enemy_pawns, .. } = *self;
        let isolated = pawns & !B::beside(pawns | span(pawns, side) | span(pawns, !side));
        let halted = ahead(pawns, side) & enemy.by(Pawn) & !B::beside(span(pawns, side));
        let backward = ahead(halted, !side) & !isolated;
        sink.add(ISOLATED, isolated.count_ones());
        sink.add(BACKWARD, backward.count_ones());
        sink.add(EXPOSED, ((isolated | backward) & !span(enemy_pawns, !side)).count_ones());
        sink.add(DOUBLED, (pawns & span(pawns, side)).count_ones());
        for at in ones(pawns & B::east(pawns)) {
            sink.add(PHALANX + rank(at, side), 1);
        }
        for at in ones(pawns & own.by(Pawn)) {
            sink.add(SUPPORTED + rank(at, side), 1);
        }
    }

    #[inline(always)]
    fn passed_pawns(&self, own: &Attacks, enemy: &Attacks, sink: &mut SideSink<impl FeatureSink>) {
        let Self { pieces, side, pawns, enemy_pawns, .. } = *self;
        let (watched, is_king_alone) =
            (span(enemy_pawns, !side), (pieces.sides[!side] & !enemy_pawns).is_power_of_two());
        for at in ones(pawns & !(watched | B::beside(watched) | span(pawns, !side))) {
            let (stop, way, rank) = (ahead(1 << at, side), span(1 << at, side), rank(at, side));
            let steps = |king| B::distance(king, stop.trailing_zeros() as usize) as u32;
            let goal = at % 8 + if side == Side::First { 56 } else { 0 };
            let lead = 7 - rank + usize::from(!sink.is_to_act);
            let race = [
                u32::from(stop & pieces.occupied() != 0),
                steps(self.king),
                steps(self.enemy_king),
                u32::from(stop & (pieces.occupied() | enemy.all & !own.all) == 0),
                u32::from(way & (pieces.sides[!side] | enemy.all) == 0),
                u32::from(is_king_alone && B::distance(self.enemy_king, goal) > lead),
            ];
            sink.add(PASSED + rank, 1);
            for (index, count) in race.into_iter().enumerate() {
                sink.add(PASSED_RACE + index, rank.saturating_sub(2) as u32 * count);
            }
        }
    }

    #[inline(always)]
    fn threats(&self, own: &Attacks, enemy: &Attacks, sink: &mut SideSink<impl FeatureSink>) {
        let Self { pieces, side, pawns, enemy_pawns, .. } = *self;
        let of = |piece| pieces.of(!side, piece);
        let (minors, majors) = (of(Knight) | of(Bishop), of(Rook) | of(Queen));
        let by_minors = own.by(Knight) | own.by(Bishop);
        let steps =
            ahead(pawns, side) & !pieces.occupied() & !enemy.by(Pawn) & (own.all | !enemy.all);
        let threats = [
            own.by(Pawn) & (minors | majors),
            by_minors & majors,
            own.all & !enemy.all & (minors | majors),
            own.by(Rook) & of(Queen),
            by_minors & minors,
            B::pawn_attacks(steps, side, pieces.occupied()) & (minors | majors),
            own.all & !enemy.all & enemy_pawns,
        ];
        for (index, victims) in threats.into_iter().enumerate() {
            sink.add_by_turn(THREAT, index, victims.count_ones());
        }
    }

    #[inline(always)]
    fn shield(&self, sink: &mut SideSink<impl FeatureSink>) {
        let facing =
            |squares: u64| if self.side == Side::First { squares } else { squares.swap_bytes() };
        let (home, middle) = (8 * rank(self.king, self.side), (self.king % 8).clamp(1, 6));
        for file in middle - 1..=middle + 1 {
            let nearest =
                |pawns| (facing(pawns) & FILE_A << file << home).trailing_zeros() as usize / 8 % 8;
            let row = 8 * usize::from(file == self.king % 8);
            sink.add(SHIELD + row + nearest(self.pawns), 1);
            sink.add(STORM + row + nearest(self.enemy_pawns), 1);
        }
    }

    #[inline(always)]
    fn pins(&self, sink: &mut SideSink<impl FeatureSink>) {
        let Self { pieces, side, king, .. } = *self;
        for piece in [Bishop, Rook] {
            let snipers = pieces.of(!side, piece) | pieces.of(!side, Queen);
            for sniper in ones(snipers & B::attacks(side, piece, king, pieces.sides[!side])) {
                let seen = |from| B::attacks(side, piece, from, pieces.occupied());
                for at in ones(seen(king) & seen(sniper) & pieces.sides[side]) {
                    sink.add(PINNED + pieces.at(at).map_or(0, |piece| piece as usize), 1);
                }
            }
        }
    }

    #[inline(always)]
    fn king_attack(&self, own: &Attacks, enemy: &Attacks, sink: &mut SideSink<impl FeatureSink>) {
        let Self { pieces, side, pawns, enemy_pawns, enemy_king, .. } = *self;
        let near = B::around(1 << enemy_king);
        let weak = own.all & !enemy.twice & (!enemy.all | enemy.by(King) | enemy.by(Queen));
        let safe = !pieces.sides[side] & (!enemy.all | weak & own.twice);
        let seen = |piece| B::attacks(side, piece, enemy_king, pieces.occupied());
        let (leaps, diagonals, lines) = (seen(Knight), seen(Bishop), seen(Rook));
        let mut danger = own.on_king + (near & weak).count_ones();
        for (piece, checks) in
            [(Knight, leaps), (Bishop, diagonals), (Rook, lines), (Queen, diagonals | lines)]
        {
            let has_check = u32::from(checks & safe & own.by(piece) != 0);
            sink.add(SAFE_CHECK + piece as usize, has_check);
            danger += 2 * has_check;
        }
        let lacks_queen = usize::from(pieces.of(side, Queen) == 0);
        sink.add(KING_ATTACK + 12 * lacks_queen + (danger as usize / 2).min(11), 1);
        sink.add(WEAK_SQUARE, (near & weak).count_ones());
        sink.add(OPEN_KING, ((diagonals | lines) & !pieces.sides[!side]).count_ones());
        let flights = enemy.by(King) & !pieces.sides[!side] & !own.all;
        sink.add(FLIGHTS + flights.count_ones() as usize, 1);
        let (front, row) =
            (ahead(ahead(near, !side), !side), 1 << enemy_king | B::beside(1 << enemy_king));
        sink.add(BREACH, (row & !span(enemy_pawns, side)).count_ones());
        sink.add(BREACH + 1, (front & pawns).count_ones());
        let home = B::around(1 << self.king);
        sink.add(SHELTER, (ahead(home, side) & pawns).count_ones());
        sink.add(SHELTER + 1, (home & pieces.sides[side]).count_ones());
    }
}
