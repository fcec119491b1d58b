//! Holds the English words of an explanation against the board that the player sees.

use std::sync::LazyLock;

use fangyuan_coach::Explanation;
use fangyuan_content::{Language, Texts};
use fangyuan_rules::{Game, Point, Text};

const NOUNS: &str = "pawn knight bishop rook queen king stone 1 2 3 4 5 6 7 8 9";

/// Parsing the texts takes longer than most answers do.
static TEXTS: LazyLock<Vec<Texts>> =
    LazyLock::new(|| Language::ALL.iter().copied().map(Texts::new).collect());

pub fn english(text: &Text) -> String {
    TEXTS[0].say(text)
}

/// Every piece that is named stands where it is said to, every point that is named is lit, and each
/// language has words for it all.
pub fn check(shown: &Game, why: &Explanation) {
    // The harness shows this only if a check fails.
    println!("{} | {} | {}", shown.position(), why.line[0], english(&why.text()));
    for sentence in why.sentences.iter().chain(&why.remedy) {
        for texts in &*TEXTS {
            let said = texts.say(&sentence.text);
            assert!(!said.contains(['{', '=']) || said.contains("=Q"), "{said}");
        }
        let said = english(&sentence.text).to_lowercase();
        let words: Vec<_> = said.split(' ').map(|it| it.trim_matches([',', '.', ':'])).collect();
        for phrase in words.windows(4) {
            if let ["the" | "a", noun, "on", at] = *phrase
                && NOUNS.split(' ').any(|it| it == noun)
            {
                let piece = shown.piece_at(at.parse().unwrap());
                assert_eq!(
                    piece.map(|it| english(&it.kind.name())).as_deref(),
                    Some(noun),
                    "{said}"
                );
            }
        }
        let mut points = words.iter().filter_map(|word| word.parse::<Point>().ok());
        assert!(points.all(|at| sentence.points.contains(&at)), "{said}");
        assert!(!sentence.arrows.is_empty(), "{said}");
    }
}
