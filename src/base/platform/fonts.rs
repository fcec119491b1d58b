//! Fonts from outside the program.

use ab_glyph::{Font, FontRef};

/// One face of a font file.
pub struct SystemFont {
    pub name: String,
    pub bytes: Vec<u8>,
    pub index: u32,
}

pub fn has_glyph(bytes: &[u8], index: u32, letter: char) -> bool {
    FontRef::try_from_slice_and_index(bytes, index).is_ok_and(|font| {
        font.outline(font.glyph_id(letter)).is_some() && font.glyph_id(letter).0 != 0
    })
}
