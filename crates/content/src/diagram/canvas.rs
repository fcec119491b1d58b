//! Writing SVG elements.

use crate::Rgb;
use crate::Typeface;

/// A place, with y downwards.
pub(super) type Place = [f32; 2];

#[derive(Default)]
pub(super) struct Canvas {
    body: String,
    /// The lines that have a character which no font has: as text, and as outlines.
    unusual: [String; 2],
}

/// A user's words as XML's character data.
pub(super) fn escaped(text: &str) -> String {
    let text = text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
    text.replace(|ch: char| ch.is_control() || matches!(ch, '\u{fffe}' | '\u{ffff}'), " ")
}

impl Canvas {
    /// The elements for a viewer that has fonts of its own, and for one that has none.
    pub fn finish(self) -> [String; 2] {
        self.unusual.map(|lines| self.body.clone() + &lines)
    }

    pub fn add(&mut self, element: &str) {
        self.body.extend([element, "\n"]);
    }

    pub fn disc(&mut self, [x, y]: Place, radius: f32, fill: Option<Rgb>, outline: (Rgb, f32)) {
        let (fill, (stroke, width)) = (fill.map_or("none".into(), |it| it.to_string()), outline);
        self.add(&format!(
            "<circle cx='{x:.2}' cy='{y:.2}' r='{radius:.2}' fill='{fill}' stroke='{stroke}' stroke-width='{width}'/>"
        ));
    }

    /// Draws along a path. `more` has any further attributes.
    pub fn stroke(&mut self, path: &str, colour: Rgb, width: f32, more: &str) {
        self.add(&format!(
            "<path d='{path}' fill='none' stroke='{colour}' stroke-width='{width:.3}' stroke-linejoin='round'{more}/>"
        ));
    }

    /// Draws text as outlines, centred on a place.
    pub fn letters(&mut self, face: &Typeface, text: &str, at: Place, size: f32, colour: Rgb) {
        let outlines = outlines(face, text, at, size, &format!("fill='{colour}'"));
        if face.missing(text).next().is_none() {
            return self.add(&outlines);
        }
        // Viewers enlarge type that is smaller than a pixel, so it is set large and scaled down.
        let ([x, y], scale, length) = (at, size / 100.0, face.width(text) * 100.0);
        self.unusual[0] += &format!(
            "<text transform='translate({x:.2} {y:.2}) scale({scale:.6})' y='36' font-size='100' font-family='sans-serif' text-anchor='middle' textLength='{length:.0}' lengthAdjust='spacingAndGlyphs' fill='{colour}'>{}</text>\n",
            escaped(text)
        );
        self.unusual[1] += &outlines;
    }

    /// Clears a margin round a text, so that it stands out from hatching.
    pub fn halo(&mut self, face: &Typeface, text: &str, at: Place, size: f32, colour: Rgb) {
        let width = 0.11 * face.units();
        let paint = format!(
            "fill='{colour}' stroke='{colour}' stroke-width='{width:.0}' stroke-linejoin='round'"
        );
        self.add(&outlines(face, text, at, size, &paint));
    }
}

fn outlines(face: &Typeface, text: &str, [x, y]: Place, size: f32, paint: &str) -> String {
    let (scale, path) = (size / face.units(), face.outline(text));
    format!("<path transform='translate({x:.2} {y:.2}) scale({scale:.6})' d='{path}' {paint}/>")
}
