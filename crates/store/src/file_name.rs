//! File names that are made from people's words, and are safe on Windows, macOS and Linux.

use fangyuan_rules::Side;
use fangyuan_session::Session;

/// The most bytes of one part of a name. All the parts together stay well below any system's limit.
const MAX_PART: usize = 36;

/// A text's letters and digits, in any script, with a hyphen between its words.
pub fn slug(text: &str) -> String {
    let words = text.split(|ch: char| !ch.is_alphanumeric()).filter(|word| !word.is_empty());
    let slug = Vec::from_iter(words.take(MAX_PART)).join("-");
    slug[..slug.floor_char_boundary(MAX_PART)].trim_end_matches('-').to_owned()
}

/// A name for a game's file, without an ending: `2026-12-25_shape_Linh_Mei_Club-night_3`. It has
/// the date, the game, the players, the title and the round, as far as they are known.
pub fn file_stem(session: &Session) -> String {
    let (details, kind) = (session.details(), &session.setup().kind);
    let game = if crate::pgn::is_plain_chess(session) { "chess" } else { kind.id() };
    let round = details.tags.iter().find(|(name, _)| name == "Round").map_or("", |(_, it)| it);
    let [first, second] = Side::BOTH.map(|side| details.name(side));
    let parts = [&details.date, game, first, second, &details.title, round].map(slug);
    let stem = Vec::from_iter(parts.into_iter().filter(|part| !part.is_empty())).join("_");
    // Windows reserves single words, such as `con` and `aux`.
    if stem.contains('_') { stem } else { stem + "_game" }
}
