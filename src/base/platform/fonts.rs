//! The system's fonts.

use ab_glyph::{Font, FontRef};
use fontdb::{Database, FaceInfo, Style, Weight};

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

/// Fonts that have these letters between them, as far as the system has any. It reads many files,
/// so it belongs in a job.
pub fn covering(mut letters: Vec<char>) -> Vec<SystemFont> {
    let mut database = Database::new();
    database.load_system_fonts();
    let mut faces: Vec<_> = database.faces().collect();
    faces.sort_by_key(|face| unlikeness(face));

    let mut found = Vec::new();
    for face in faces {
        if letters.is_empty() {
            break;
        }
        database.with_face_data(face.id, |bytes, index| {
            if letters.extract_if(.., |letter| has_glyph(bytes, index, *letter)).count() > 0 {
                found.push(SystemFont {
                    name: face.post_script_name.clone(),
                    bytes: bytes.into(),
                    index,
                });
            }
        });
    }
    found
}

/// How far a face is from the game's own, which is an upright sans with Simplified Chinese forms.
fn unlikeness(face: &FaceInfo) -> impl Ord + use<> {
    let name = &face.post_script_name;
    (
        face.style != Style::Normal,
        face.weight.0.abs_diff(Weight::NORMAL.0),
        face.monospaced,
        !name.contains("Sans"),
        !name.contains("CJKsc"),
    )
}
