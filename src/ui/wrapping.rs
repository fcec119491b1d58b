//! Breaking Chinese lines. egui lets one begin with a full-width comma, which Chinese never does.

use bevy_egui::egui::{Color32, Context, FontId};

const CLOSERS: [char; 11] = ['，', '。', '、', '；', '：', '！', '？', '）', '》', '”', '’'];

/// The text, with a line break before each character that must go down with its punctuation.
pub fn keep_punctuation(context: &Context, mut text: String, font: &FontId, width: f32) -> String {
    // English text is skipped: the only closers that it has are quotes, which never start a line.
    if !text.contains(&CLOSERS[..9]) {
        return text;
    }
    while let Some(place) = early_break(context, &text, font, width) {
        text.insert(place, '\n');
    }
    text
}

/// The byte before which to break the first line that is followed by punctuation.
fn early_break(context: &Context, text: &str, font: &FontId, width: f32) -> Option<usize> {
    let galley = context.fonts_mut(|fonts| {
        fonts.layout(text.to_owned(), font.clone(), Color32::PLACEHOLDER, width)
    });
    let mut start = 0;
    for row in &galley.rows {
        let length =
            text[start..].chars().take(row.glyphs.len()).map(char::len_utf8).sum::<usize>();
        let (line, rest) = text[start..].split_at(length);
        if !row.ends_with_newline && rest.starts_with(CLOSERS) {
            let last = line.trim_end_matches(CLOSERS).char_indices().next_back();
            if let Some((place @ 1.., _)) = last {
                return Some(start + place);
            }
        }
        start += length + usize::from(rest.starts_with('\n') && row.ends_with_newline);
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_line_begins_with_punctuation_at_any_width() {
        let (context, font) = (Context::default(), crate::ui::style::sans(15.0));
        let text = "黑方先走，白方后走；谁先得四分，谁就赢（推子也算）。\n方向键移动光标，回车点选：试一试！";
        context.set_fonts(crate::ui::style::font_definitions());
        let starts_badly = |text: &str, width| {
            let galley = context
                .fonts_mut(|fonts| fonts.layout(text.into(), font.clone(), Color32::WHITE, width));
            galley.rows.iter().any(|row| row.text().starts_with(CLOSERS))
        };
        let mut output = context.run_ui(Default::default(), |_| {
            let widths = (60..400_u16).step_by(7).map(f32::from);
            assert!(widths.clone().any(|width| starts_badly(text, width)));
            for width in widths {
                let kept = keep_punctuation(&context, text.into(), &font, width);
                assert!(!starts_badly(&kept, width), "{kept}");
                assert_eq!(kept.replace('\n', ""), text.replace('\n', ""));
            }
        });
        output.textures_delta.clear();
    }
}
