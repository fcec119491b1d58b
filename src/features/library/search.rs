//! Text normalisation for the library's search.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// Lowercases a text and strips its accents.
pub fn fold(text: &str) -> String {
    // These letters have their stroke built in, so Unicode does not take them apart.
    let without_stroke = |letter| match letter {
        'đ' => 'd',
        'ı' => 'i',
        'ł' => 'l',
        'ø' => 'o',
        other => other,
    };
    let letters = text.nfkd().filter(|&sign| !is_combining_mark(sign));
    letters.flat_map(char::to_lowercase).map(without_stroke).collect::<String>().replace('ß', "ss")
}

#[cfg(test)]
mod tests {
    #[test]
    fn accents_strokes_capitals_and_full_width_letters_make_no_difference() {
        assert_eq!(
            super::fold("Polgár Đặng Paweł Weiß ＬＩ 王芳"),
            "polgar dang pawel weiss li 王芳"
        );
    }
}
