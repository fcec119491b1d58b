//! The embedded fonts. `assets/fonts/LICENSE` gives their sources.

use fangyuan_rules::ChessPiece;

/// Body text.
pub const SANS: &[u8] = include_bytes!("../../../assets/fonts/sans.otf");
/// Names and numbers.
pub const SANS_BOLD: &[u8] = include_bytes!("../../../assets/fonts/sans-bold.otf");
/// Titles, with the Chinese that the texts use.
pub const SERIF: &[u8] = include_bytes!("../../../assets/fonts/serif.otf");
/// The characters of GB 2312, for users' own text.
pub const CHINESE: &[u8] = include_bytes!("../../../assets/fonts/chinese.otf");
/// The twelve chess pieces.
pub const CHESS: &[u8] = include_bytes!("../../../assets/fonts/chess.ttf");

/// A piece's filled and outlined characters in [`CHESS`].
pub fn chessman(piece: ChessPiece) -> (char, char) {
    (['♟', '♞', '♝', '♜', '♛', '♚'][piece as usize], ['♙', '♘', '♗', '♖', '♕', '♔'][piece as usize])
}

/// The fonts' sources and licence.
pub const LICENSE: &str = include_str!("../../../assets/fonts/LICENSE");
