//! Forsyth-Edwards Notation, and the position in a line of EPD.

use super::{Board, COLOURS, Castling, SIZE, bit, forward, point};
use crate::board_text::{self, bad_field, number, square_rows};
use crate::{ChessPiece, Error, Point, Side, Text, err, text};

const FORM: &str = "BOARD SIDE [CASTLING EN_PASSANT HALF_MOVES MOVE_NUMBER]";
/// What each field of a FEN is when it is left out. The first two may not be.
const DEFAULTS: [&str; 6] = ["", "", "-", "-", "0", "1"];

/// The six fields of a FEN, or of an EPD line, whose operations may give the two counters.
fn fields(text: &str) -> Result<[&str; 6], Error> {
    let is_opcode = |word: &&str| word.len() > 1 && word.starts_with(char::is_alphabetic);
    // Operations never run on to another line, which would hold another position.
    let is_one_line = !text.trim().contains('\n');
    let (head, tail) = text.split_once(';').filter(|_| is_one_line).unwrap_or((text, ""));
    let words: Vec<_> = head.split_whitespace().collect();
    let opcode = words.iter().skip(4).position(is_opcode).filter(|_| is_one_line);
    let (given, first_operation) = words.split_at(opcode.map_or(words.len(), |index| index + 4));
    if !(2..=DEFAULTS.len()).contains(&given.len()) {
        return Err(err!("position-fields", found = given.len(), form = FORM));
    }
    let mut fields = DEFAULTS;
    fields[..given.len()].copy_from_slice(given);
    let others = tail.split(';').map(|operation| operation.split_whitespace().collect());
    for operation in [first_operation.to_vec()].into_iter().chain(others) {
        match operation[..] {
            ["hmvc", count] => fields[4] = count,
            ["fmvn", count] => fields[5] = count,
            _ => {}
        }
    }
    Ok(fields)
}

impl Board {
    /// Reads FEN or EPD, and checks what holds in both games. `can_take_en_passant` judges a
    /// square that a double step could have left behind.
    pub(crate) fn read(
        text: &str,
        can_take_en_passant: impl Fn(&Self) -> bool,
        repairs: &mut Vec<Text>,
    ) -> Result<Self, Error> {
        let [pieces, side, castling, en_passant, quiet, move_number] = fields(text)?;
        let mut board = Self {
            bitboards: Default::default(),
            side: match side {
                "w" => Side::First,
                "b" => Side::Second,
                other => return Err(bad_field("SIDE", other)),
            },
            castling: 0,
            en_passant: 0,
            quiet: number::<u16>("HALF_MOVES", quiet)?.into(),
            move_number: number::<u16>("MOVE_NUMBER", move_number)?.max(1).into(),
        };
        board.read_pieces(pieces)?;
        board.read_castling(castling, repairs)?;
        if en_passant != "-" {
            let at: Point = en_passant.parse().map_err(|_| bad_field("EN_PASSANT", en_passant))?;
            board.en_passant = if board.follows_double_step(at) { bit(at) } else { 0 };
            if board.en_passant == 0 {
                repairs.push(text!("repaired-en-passant", point = at));
            } else if !can_take_en_passant(&board) {
                // The standard has the square written after every double step, so it is no mistake.
                board.en_passant = 0;
            }
        }
        Ok(board)
    }

    fn read_pieces(&mut self, text: &str) -> Result<(), Error> {
        let kind = |letter: char| {
            let side = if letter.is_ascii_uppercase() { Side::First } else { Side::Second };
            ChessPiece::from_letter(letter.to_ascii_lowercase()).map(|kind| (side, kind))
        };
        for (at, (side, kind)) in board_text::read(text, &square_rows(SIZE), kind)? {
            if kind == ChessPiece::Pawn && bit(at) & Self::FAR_RANKS != 0 {
                return Err(err!("position-pawn-rank", point = at));
            }
            self.toggle(at, side, kind);
        }
        for side in Side::BOTH {
            let kings = self.of(side, ChessPiece::King).count_ones();
            if kings != 1 {
                return Err(err!("position-kings", colour = COLOURS[side], found = kings));
            }
        }
        Ok(())
    }

    fn read_castling(&mut self, text: &str, repairs: &mut Vec<Text>) -> Result<(), Error> {
        for letter in text.chars().filter(|_| text != "-") {
            let castling = Castling::ALL.into_iter().find(|castling| castling.letter == letter);
            let Castling { side, king, rook, .. } =
                castling.ok_or_else(|| bad_field("CASTLING", text))?;
            if self.king(side) == king && self.of(side, ChessPiece::Rook) & bit(rook) != 0 {
                self.castling |= bit(rook);
            } else {
                repairs.push(text!("repaired-castling", letter = letter));
            }
        }
        Ok(())
    }

    /// Whether an enemy pawn could just have passed over `at`.
    fn follows_double_step(&self, at: Point) -> bool {
        let ahead = |ranks: i8| at.step([0, ranks * forward(self.side)], SIZE).map_or(0, bit);
        let passed_rank = if self.side == Side::First { 5 } else { 2 };
        at.rank() == passed_rank
            && self.of(!self.side, ChessPiece::Pawn) & ahead(-1) != 0
            && self.occupied() & (ahead(0) | ahead(1)) == 0
    }

    pub(crate) fn write(&self) -> String {
        let pieces = board_text::write(&square_rows(SIZE), |at| self.piece_at(at));
        let side = if self.side == Side::First { 'w' } else { 'b' };
        let rights =
            Castling::ALL.iter().filter(|castling| self.castling & bit(castling.rook) != 0);
        let castling = match self.castling {
            0 => "-".to_owned(),
            _ => rights.map(|castling| castling.letter).collect(),
        };
        let en_passant = match self.en_passant {
            0 => "-".to_owned(),
            bit => point(bit.trailing_zeros() as usize).to_string(),
        };
        format!("{pieces} {side} {castling} {en_passant} {} {}", self.quiet, self.move_number)
    }
}
