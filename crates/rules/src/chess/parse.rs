//! Reading a chess move as people and programs write it.

use crate::{Action, ChessPiece, Error, Piece, PieceKind, Point, err};

/// The parts of a move that a text gives. A missing part matches anything.
#[derive(Clone, Copy)]
struct MovePattern {
    piece: Option<ChessPiece>,
    file: Option<u8>,
    rank: Option<u8>,
    to_file: u8,
    to_rank: Option<u8>,
    promotion: Option<ChessPiece>,
}

/// The one of `moves` that a text means. A move from square to square need not be among them,
/// so that the rules can say why it is refused.
pub(crate) fn read_move(
    text: &str,
    moves: &[Action],
    piece_at: impl Fn(Point) -> Option<Piece>,
) -> Result<Action, Error> {
    let plain = normalize(text);
    let (small, kind_at) = (plain.to_ascii_lowercase(), |at| piece_at(at).map(|piece| piece.kind));
    let fitting = |pattern: Option<MovePattern>| -> Vec<Action> {
        let fits =
            |action: &Action| pattern.is_some_and(|pattern| pattern.matches(*action, &kind_at));
        moves.iter().copied().filter(fits).collect()
    };
    let piece = small.chars().next().and_then(ChessPiece::from_letter);
    let by_piece = fitting(piece.and_then(|piece| MovePattern::read(&small[1..], Some(piece))));
    // A figurine is never a file, and `Bxc` is a bishop's move that has been cut short.
    let is_figurine = text.trim_start().starts_with(|sign| ('♔'..='♟').contains(&sign));
    let is_bishop = plain.starts_with('B') && plain.contains(char::is_lowercase);
    let short = || MovePattern::short_capture(&small).filter(|_| !is_bishop);
    // Nobody names a pawn's file twice, so `Bb4` and `Cc3` are moves of pieces, legal or not.
    let is_piece = matches!(*plain.as_bytes(), [first @ b'A'..=b'H', file, _] if first.eq_ignore_ascii_case(&file));
    let by_squares =
        MovePattern::read(&small, None).or_else(short).filter(|_| !is_figurine && !is_piece);
    let found = match (&*small, by_piece, fitting(by_squares)) {
        ("oo" | "00", ..) => castling(moves, 6, &kind_at),
        ("ooo" | "000", ..) => castling(moves, 2, &kind_at),
        (_, found, others) | (_, others, found) if others.is_empty() => found,
        // `bxc3` is the pawn's move and `Bxc3` the bishop's, but `BXC3` could be either.
        (_, _, pawns) if plain.starts_with('b') => pawns,
        (_, bishops, _) if plain.contains(char::is_lowercase) => bishops,
        (_, bishops, pawns) => [bishops, pawns].concat(),
    };
    match found[..] {
        [action] => Ok(action),
        [] => {
            by_squares.and_then(MovePattern::exact).ok_or_else(|| err!("no-such-move", text = text))
        }
        [one, other, ..] => Err(err!("ambiguous-move", text = text, one = one, other = other)),
    }
}

/// The letters and digits that name the move, with figurines as capitals.
fn normalize(text: &str) -> String {
    let text: String = text.chars().map(half_width).collect();
    let text = text.trim().trim_end_matches(['+', '#', '!', '?']);
    let en_passant = ["e.p.", "e.p", "ep", "E.P.", "EP"];
    let text = en_passant.iter().find_map(|suffix| text.strip_suffix(suffix)).unwrap_or(text);
    let letter = |sign: char| match sign {
        '♔'..='♟' => Some(b"KQRBNP"[(sign as usize - '♔' as usize) % 6].into()),
        '‐'..='—' => None,
        _ if "xX×:-=/()+\u{fe0e}\u{fe0f}".contains(sign) => None,
        _ => Some(sign).filter(|sign| !sign.is_whitespace()),
    };
    text.chars().filter_map(letter).collect()
}

/// The ASCII form of a full-width character, as a Chinese input method types it.
fn half_width(sign: char) -> char {
    match sign {
        '！'..='～' => char::from((u32::from(sign) - u32::from('！')) as u8 + b'!'),
        _ => sign,
    }
}

fn castling(
    moves: &[Action],
    file: u8,
    kind_at: &impl Fn(Point) -> Option<PieceKind>,
) -> Vec<Action> {
    let castles = |action: &Action| {
        matches!(*action, Action::Chess(from, to, _)
            if (from.file(), to.file()) == (4, file) && kind_at(from) == Some(PieceKind::Chess(ChessPiece::King)))
    };
    moves.iter().copied().filter(castles).collect()
}

impl MovePattern {
    fn read(text: &str, piece: Option<ChessPiece>) -> Option<Self> {
        let promotion = text.chars().last().and_then(ChessPiece::from_letter);
        let text = &text.as_bytes()[..text.len() - usize::from(promotion.is_some())];
        let (from, &[file @ b'a'..=b'h', rank @ b'1'..=b'8']) = text.split_last_chunk()? else {
            return None;
        };
        let to = Point::new(file - b'a', rank - b'1');
        let (file, rank) = match *from {
            [] => (None, None),
            [file @ b'a'..=b'h'] => (Some(file - b'a'), None),
            [rank @ b'1'..=b'8'] => (None, Some(rank - b'1')),
            [file @ b'a'..=b'h', rank @ b'1'..=b'8'] => (Some(file - b'a'), Some(rank - b'1')),
            _ => return None,
        };
        // Without a letter it is a pawn's move, unless both squares are named.
        let piece = piece.or(file.and(rank).is_none().then_some(ChessPiece::Pawn));
        // A pawn that names no file goes straight ahead.
        let file = file.or((piece == Some(ChessPiece::Pawn)).then_some(to.file()));
        Some(Self { piece, file, rank, to_file: to.file(), to_rank: Some(to.rank()), promotion })
    }

    /// A pawn's capture that names only its two files, such as `ed`.
    fn short_capture(text: &str) -> Option<Self> {
        let (from, to, promotion) = match *text.as_bytes() {
            [from, to] => (from, to, None),
            [from, to, piece] => (from, to, Some(ChessPiece::from_letter(piece.into())?)),
            _ => return None,
        };
        let file = |letter: u8| (b'a'..=b'h').contains(&letter).then(|| letter - b'a');
        let (piece, to_file) = (Some(ChessPiece::Pawn), file(to).filter(|_| from != to)?);
        Some(Self { piece, file: Some(file(from)?), rank: None, to_file, to_rank: None, promotion })
    }

    fn matches(self, action: Action, kind_at: &impl Fn(Point) -> Option<PieceKind>) -> bool {
        let Action::Chess(from, to, promotion) = action else { return false };
        (to.file(), promotion) == (self.to_file, self.promotion)
            && self.to_rank.is_none_or(|rank| rank == to.rank())
            && self.file.is_none_or(|file| file == from.file())
            && self.rank.is_none_or(|rank| rank == from.rank())
            && self.piece.is_none_or(|piece| kind_at(from) == Some(PieceKind::Chess(piece)))
    }

    fn exact(self) -> Option<Action> {
        let from = Point::new(self.file?, self.rank?);
        let to = Point::new(self.to_file, self.to_rank?);
        self.piece.is_none().then_some(Action::Chess(from, to, self.promotion))
    }
}
