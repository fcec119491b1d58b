//! A font with its fallbacks: measuring text, fitting it to a width, and outlining it.

use ab_glyph::{Font, FontRef, GlyphId, OutlineCurve};

use crate::fonts;

/// The signs that may not begin a line of Chinese.
const CLOSING: &str = "，。、；：？！）》」』”’…,.;:?!)";

#[cfg(not(target_family = "wasm"))]
const EMBEDDED: &[&[u8]] = &[fonts::SANS, fonts::CHINESE, fonts::CHESS];
#[cfg(target_family = "wasm")]
const EMBEDDED: &[&[u8]] = &[fonts::SANS, fonts::CHESS];

/// Lengths are in ems.
pub struct Typeface(Vec<FontRef<'static>>);

impl Typeface {
    /// A font, then the embedded ones, and then `fallbacks`.
    pub fn new(font: &'static [u8], fallbacks: &[&'static [u8]]) -> Self {
        let all = [&[font], EMBEDDED, fallbacks, &[fonts::SERIF]].concat();
        Self(all.into_iter().flat_map(FontRef::try_from_slice).collect())
    }

    /// The units of [`Typeface::outline`] in an em.
    pub(crate) fn units(&self) -> f32 {
        units(&self.0[0])
    }

    pub(crate) fn missing(&self, text: &str) -> impl Iterator<Item = char> {
        text.chars()
            .filter(|&ch| !ch.is_whitespace() && !ch.is_control() && self.glyph(ch).1.0 == 0)
    }

    /// How far a text reaches.
    pub fn width(&self, text: &str) -> f32 {
        let glyphs = text.chars().map(|letter| self.glyph(letter));
        glyphs.map(|(font, glyph)| font.h_advance_unscaled(glyph) / units(font)).sum()
    }

    /// A text, or as much of it as fits with an ellipsis.
    pub fn elide(&self, text: &str, width: f32) -> String {
        if self.width(text) <= width {
            return text.to_owned();
        }
        let starts = text.char_indices().map(|(end, _)| format!("{}…", text[..end].trim_end()));
        starts.take_while(|start| self.width(start) <= width).last().unwrap_or_default()
    }

    /// Breaks a text into as few lines as fit, all about as long.
    pub(crate) fn wrap(&self, text: &str, width: f32) -> Vec<String> {
        let lines = self.fill(text, width);
        let even = (self.width(text) / lines.len().max(1) as f32).ceil();
        let narrower = (even as u8..width as u8).map(|width| self.fill(text, width.into()));
        narrower.take_while(|_| lines.len() > 1).find(|it| it.len() == lines.len()).unwrap_or(lines)
    }

    /// Fills each line, and breaks it at a space, between Chinese characters, or wherever it must.
    pub fn fill(&self, text: &str, width: f32) -> Vec<String> {
        let is_wide = |ch: char| ch >= '\u{2e80}';
        let (mut lines, mut line, mut last_break) = (Vec::new(), String::new(), 0);
        for letter in text.chars() {
            let follows_gap = line.ends_with(|ch| ch == ' ' || is_wide(ch));
            if (follows_gap || is_wide(letter)) && !CLOSING.contains(letter) {
                last_break = line.len();
            }
            let end = if last_break > 0 { last_break } else { line.len() };
            line.push(letter);
            if letter != ' ' && end > 0 && self.width(&line) > width {
                lines.push(line.drain(..end).as_str().trim_end().to_owned());
                last_break = 0;
            }
        }
        lines.extend((!line.is_empty()).then_some(line));
        lines
    }

    /// A text as path data, centred on the origin.
    pub(crate) fn outline(&self, text: &str) -> String {
        let (em, mut path) = (self.units(), String::new());
        let glyphs = text.chars().map(|letter| self.glyph(letter));
        let advance =
            |(font, glyph): (&FontRef, _)| font.h_advance_unscaled(glyph) * (em / units(font));
        let mut left = -glyphs.clone().map(advance).sum::<f32>() / 2.0;
        for (font, glyph) in glyphs {
            let (scale, mut pen) = (em / units(font), None);
            for curve in font.outline(glyph).into_iter().flat_map(|outline| outline.curves) {
                let (verb, points) = match curve {
                    OutlineCurve::Line(a, b) => ('L', vec![a, b]),
                    OutlineCurve::Quad(a, b, c) => ('Q', vec![a, b, c]),
                    OutlineCurve::Cubic(a, b, c, d) => ('C', vec![a, b, c, d]),
                };
                let written: Vec<_> = points
                    .iter()
                    .map(|at| format!("{:.0} {:.0}", left + scale * at.x, 0.36 * em - scale * at.y))
                    .collect();
                if pen != Some(points[0]) {
                    path += &format!("M{}", written[0]);
                }
                path += &format!("{verb}{}", written[1..].join(" "));
                pen = points.last().copied();
            }
            left += advance((font, glyph));
        }
        path
    }

    /// A character's curves, with y upwards, and their units in an em.
    pub fn curves(&self, letter: char) -> (Vec<OutlineCurve>, f32) {
        let (font, glyph) = self.glyph(letter);
        (font.outline(glyph).map(|outline| outline.curves).unwrap_or_default(), units(font))
    }

    /// The first font that has a character, or else the first font's box.
    fn glyph(&self, letter: char) -> (&FontRef<'static>, GlyphId) {
        let mut glyphs = self.0.iter().map(|font| (font, font.glyph_id(letter)));
        glyphs.find(|(_, glyph)| glyph.0 != 0).unwrap_or((&self.0[0], GlyphId(0)))
    }
}

fn units(font: &FontRef) -> f32 {
    font.units_per_em().unwrap_or(1000.0)
}
