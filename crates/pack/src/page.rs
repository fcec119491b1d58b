//! Drawing on one page, in millimetres from its top left corner.

use fangyuan_content::Texts;
use fangyuan_rules::Text;
use pdf_writer::{Content, Name, Str};

use crate::font::{Fonts, Weight};

pub(crate) const POINTS_PER_MM: f32 = 72.0 / 25.4;
/// Greys, from 0 for black to 1 for white.
pub(crate) const BLACK: f32 = 0.0;
pub(crate) const SHADE: f32 = 0.8;
pub(crate) const WHITE: f32 = 1.0;
/// A line's height, in ems.
const LEADING: f32 = 1.35;

pub(crate) type Place = [f32; 2];

#[derive(Clone, Copy)]
pub(crate) struct Area {
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
}

impl Area {
    pub fn shrunk(self, by: f32) -> Self {
        Self {
            x: self.x + by,
            y: self.y + by,
            width: self.width - 2.0 * by,
            height: self.height - 2.0 * by,
        }
    }

    pub fn cut_top(&mut self, height: f32) -> Self {
        let cut = Self { height, ..*self };
        (self.y, self.height) = (self.y + height, self.height - height);
        cut
    }

    pub fn cut_left(&mut self, width: f32) -> Self {
        let cut = Self { width, ..*self };
        (self.x, self.width) = (self.x + width, self.width - width);
        cut
    }

    pub fn centre(self) -> Place {
        [self.x + self.width / 2.0, self.y + self.height / 2.0]
    }

    pub fn corners(self) -> [Place; 4] {
        let (right, bottom) = (self.x + self.width, self.y + self.height);
        [[self.x, self.y], [right, self.y], [right, bottom], [self.x, bottom]]
    }

    /// The cells of a grid, row by row.
    pub fn cells(self, columns: usize, rows: usize) -> impl Iterator<Item = Self> {
        let (width, height) = (self.width / columns as f32, self.height / rows as f32);
        (0..columns * rows).map(move |index| {
            let (x, y) = (
                self.x + width * (index % columns) as f32,
                self.y + height * (index / columns) as f32,
            );
            Self { x, y, width, height }
        })
    }
}

pub(crate) struct Page<'a> {
    content: Content,
    fonts: &'a mut Fonts,
    texts: &'a Texts,
}

impl<'a> Page<'a> {
    pub fn new(fonts: &'a mut Fonts, texts: &'a Texts, height: f32) -> Self {
        let mut content = Content::new();
        content.transform([POINTS_PER_MM, 0.0, 0.0, -POINTS_PER_MM, 0.0, height * POINTS_PER_MM]);
        Self { content, fonts, texts }
    }

    pub fn finish(self) -> Vec<u8> {
        self.content.finish().into_vec()
    }

    pub fn say(&self, text: &Text) -> String {
        self.texts.capitalised(text)
    }

    pub fn line(&mut self, from: Place, to: Place, width: f32) {
        self.content.set_line_width(width).move_to(from[0], from[1]).line_to(to[0], to[1]).stroke();
    }

    pub fn dashed_line(&mut self, from: Place, to: Place) {
        self.content.save_state().set_dash_pattern([1.2, 0.9], 0.0);
        self.line(from, to, 0.25);
        self.content.restore_state();
    }

    /// Fills a polygon with a grey, and outlines it if `width` is not 0.
    pub fn polygon(&mut self, corners: &[Place], grey: f32, width: f32) {
        self.content
            .set_fill_gray(grey)
            .set_line_width(width)
            .move_to(corners[0][0], corners[0][1]);
        corners[1..].iter().for_each(|&[x, y]| _ = self.content.line_to(x, y));
        _ = if width > 0.0 {
            self.content.close_fill_nonzero_and_stroke()
        } else {
            self.content.fill_nonzero()
        };
    }

    /// Outlines a circle, and fills it with any grey.
    pub fn circle(&mut self, [x, y]: Place, radius: f32, grey: Option<f32>, width: f32) {
        // A cubic's handles of this length make a quarter of a circle.
        let handle = 0.5523;
        self.content
            .set_fill_gray(grey.unwrap_or(WHITE))
            .set_line_width(width)
            .move_to(x + radius, y);
        for [a, b] in
            [[1.0, 0.0], [0.0, 1.0], [-1.0, 0.0], [0.0, -1.0]].map(|way| way.map(|it| it * radius))
        {
            self.content.cubic_to(
                x + a - handle * b,
                y + b + handle * a,
                x - b + handle * a,
                y + a + handle * b,
                x - b,
                y + a,
            );
        }
        _ = match grey {
            Some(_) => self.content.close_fill_nonzero_and_stroke(),
            None => self.content.close_and_stroke(),
        };
    }

    /// Text whose baseline begins at a place.
    fn write(&mut self, text: &str, [x, y]: Place, size: f32, weight: Weight, grey: f32) {
        let codes: Vec<_> = text.chars().map(|letter| self.fonts.code(weight, letter)).collect();
        self.content.set_fill_gray(grey).begin_text().set_text_matrix([1.0, 0.0, 0.0, -1.0, x, y]);
        for run in codes.chunk_by(|one, next| one.0 == next.0) {
            let bytes: Vec<_> = run.iter().map(|&(_, code)| code).collect();
            self.content.set_font(Name(run[0].0.as_bytes()), size).show(Str(&bytes));
        }
        self.content.end_text();
    }

    pub fn centred(&mut self, text: &str, [x, y]: Place, size: f32, weight: Weight, grey: f32) {
        let width = size * self.fonts.face(weight).width(text);
        self.write(text, [x - width / 2.0, y + 0.36 * size], size, weight, grey);
    }

    /// One line from the left of an area, on its middle, cut short if it must be.
    pub fn line_of_text(&mut self, text: &str, area: Area, size: f32, weight: Weight) {
        let text = self.fonts.face(weight).elide(text, area.width / size);
        self.write(&text, [area.x, area.centre()[1] + 0.36 * size], size, weight, BLACK);
    }

    /// The height that [`Page::paragraph`] takes.
    pub fn height_of(&self, text: &str, width: f32, size: f32, weight: Weight) -> f32 {
        self.lines(text, width / size, weight).len() as f32 * size * LEADING
    }

    /// Wrapped text, which is cut off the top of `area`.
    pub fn paragraph(&mut self, text: &str, area: &mut Area, size: f32, weight: Weight) {
        for line in self.lines(text, area.width / size, weight) {
            let row = area.cut_top(size * LEADING);
            self.write(&line, [row.x, row.y + size], size, weight, BLACK);
        }
    }

    fn lines(&self, text: &str, ems: f32, weight: Weight) -> Vec<String> {
        text.lines().flat_map(|line| self.fonts.face(weight).fill(line, ems)).collect()
    }
}
