//! The system's fonts.

use fangyuan_rules::Error;
use fontdb::{Database, FaceInfo, Style, Weight};

use crate::base::platform::fonts::{SystemFont, has_glyph};
use crate::base::{Job, Jobs};

/// The Chinese font, if it is part of the program.
pub const CHINESE: Option<&[u8]> = Some(fangyuan_content::fonts::CHINESE);

/// Finds fonts that have these letters between them, as far as the system has any.
pub fn start(letters: Vec<char>, jobs: &Jobs) -> Job<Result<SystemFont, Error>> {
    jobs.start(move |sender| {
        covering(letters).into_iter().for_each(|font| _ = sender.send(Ok(font)))
    })
}

fn covering(mut letters: Vec<char>) -> Vec<SystemFont> {
    let mut database = Database::new();
    database.load_system_fonts();
    let mut faces: Vec<_> = database.faces().collect();
    faces.sort_by_key(|face| style_distance(face));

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

/// A sort key: how far a face is from the game's upright sans with Simplified Chinese forms.
fn style_distance(face: &FaceInfo) -> impl Ord + use<> {
    let name = &face.post_script_name;
    (
        face.style != Style::Normal,
        face.weight.0.abs_diff(Weight::NORMAL.0),
        face.monospaced,
        !name.contains("Sans"),
        !name.contains("CJKsc"),
    )
}
