//! The glyphs that a document uses, embedded as Type 3 fonts. So its text can be searched and
//! copied, and it carries no glyph that it does not show.

use ab_glyph::{OutlineCurve, Point};
use fangyuan_content::{Typeface, fonts};
use pdf_writer::types::{SystemInfo, UnicodeCmap};
use pdf_writer::{Content, Finish, Name, Pdf, Rect, Ref, Str};

use crate::document::write_stream;

/// A glyph's units in an em.
const EM: f32 = 1_000.0;
/// The codes of one font.
const CODES: usize = 256;
const BOUNDS: Rect = Rect { x1: -500.0, y1: -500.0, x2: 1_500.0, y2: 1_300.0 };

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Weight {
    Regular,
    Bold,
}

pub(crate) struct Fonts {
    faces: [Typeface; 2],
    /// In the order of their codes.
    used: Vec<(Weight, char)>,
}

impl Fonts {
    pub fn new(fallbacks: &[&'static [u8]]) -> Self {
        let faces = [fonts::SANS, fonts::SANS_BOLD].map(|font| Typeface::new(font, fallbacks));
        Self { faces, used: Vec::new() }
    }

    pub fn face(&self, weight: Weight) -> &Typeface {
        &self.faces[weight as usize]
    }

    /// The name of the font that has a character, and its code there.
    pub fn code(&mut self, weight: Weight, letter: char) -> (String, u8) {
        let index = self.used.iter().position(|&it| it == (weight, letter)).unwrap_or_else(|| {
            self.used.push((weight, letter));
            self.used.len() - 1
        });
        (format!("F{}", index / CODES), (index % CODES) as u8)
    }

    /// Writes the fonts, and returns each one's name and object.
    pub fn write(&self, pdf: &mut Pdf, next: &mut Ref) -> Vec<(String, Ref)> {
        let fonts = self.used.chunks(CODES).enumerate();
        fonts
            .map(|(index, glyphs)| (format!("F{index}"), self.write_one(glyphs, pdf, next)))
            .collect()
    }

    fn write_one(&self, glyphs: &[(Weight, char)], pdf: &mut Pdf, next: &mut Ref) -> Ref {
        let system = SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"UCS"), supplement: 0 };
        let mut letters = UnicodeCmap::<u8>::new(Name(b"Letters"), system);
        let width =
            |&(weight, letter): &(Weight, char)| EM * self.face(weight).width(&letter.to_string());
        let mut drawings = Vec::new();
        for (code, glyph) in glyphs.iter().enumerate() {
            letters.pair(code as u8, glyph.1);
            drawings.push((format!("g{code}"), next.bump()));
            let (curves, units) = self.face(glyph.0).curves(glyph.1);
            write_stream(pdf, drawings[code].1, &drawing(&curves, EM / units, width(glyph)));
        }
        let (id, letters_id) = (next.bump(), next.bump());
        pdf.cmap(letters_id, &letters.finish());
        let mut font = pdf.type3_font(id);
        font.bbox(BOUNDS).matrix([1.0 / EM, 0.0, 0.0, 1.0 / EM, 0.0, 0.0]).to_unicode(letters_id);
        font.first_char(0).last_char((glyphs.len() - 1) as u8).widths(glyphs.iter().map(width));
        let names = || drawings.iter().map(|(name, id)| (Name(name.as_bytes()), *id));
        font.char_procs().pairs(names());
        font.encoding_custom().differences().consecutive(0, names().map(|(name, _)| name));
        font.finish();
        id
    }
}

fn drawing(curves: &[OutlineCurve], scale: f32, width: f32) -> Vec<u8> {
    let (mut content, mut pen) = (Content::new(), None);
    content.start_shape_glyph(width, BOUNDS.x1, BOUNDS.y1, BOUNDS.x2, BOUNDS.y2);
    let place = |at: Point| [at.x, at.y].map(|length| (length * scale).round());
    let towards = |from: Point, to: Point| {
        ab_glyph::point((from.x + 2.0 * to.x) / 3.0, (from.y + 2.0 * to.y) / 3.0)
    };
    for curve in curves {
        let points = match *curve {
            OutlineCurve::Line(from, to) => [from, from, to, to],
            OutlineCurve::Quad(from, by, to) => [from, towards(from, by), towards(to, by), to],
            OutlineCurve::Cubic(from, one, other, to) => [from, one, other, to],
        };
        let [from, one, other, to] = points.map(place);
        if pen.replace(to) != Some(from) {
            content.move_to(from[0], from[1]);
        }
        content.cubic_to(one[0], one[1], other[0], other[1], to[0], to[1]);
    }
    if pen.is_some() {
        content.fill_nonzero();
    }
    content.finish().into_vec()
}
