//! A position as a picture, for print.

use ab_glyph::{Font, FontRef, OutlineCurve};
use fangyuan_rules::{Colour, Error, Game, Grid, Layout, Piece, PieceKind, Point, err};
use resvg::{tiny_skia, usvg};

use crate::{BoardColours, Rgb, Theme, ThemeName, fonts};

/// The width of a PNG.
const PIXELS: f32 = 960.0;

/// A drawing of a position. Its letters are outlines, so it needs no font.
///
/// ```
/// use fangyuan_content::Diagram;
/// use fangyuan_rules::{Game, GameKind, Setup};
///
/// let game = Game::new(&Setup::new(GameKind::Torus))?;
/// let diagram = Diagram::new(&game, "The start", &["e2".parse()?]);
/// assert!(diagram.svg().contains("<title>The start</title>"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Diagram(String);

impl Diagram {
    /// Draws a game's present position, with `marked` ringed.
    pub fn new(game: &Game, title: &str, marked: &[Point]) -> Self {
        let layout = game.layout();
        let spacing = (f32::from(layout.files.max(layout.ranks)) / 7.0).clamp(1.0, 1.4);
        let unit = if layout.points.len() < 40 { spacing } else { 1.0 };
        let colours = Theme::named(ThemeName::Light).board_colours;
        let mut canvas = SvgCanvas { body: String::new(), layout: &layout, unit, colours };
        canvas.board();
        for (at, piece) in game.pieces() {
            canvas.piece(at, piece, game.colours()[piece.side]);
        }
        for &at in marked {
            canvas.disc(canvas.place(at), 0.5 * unit, None, (canvas.colours.ink, 0.12));
            canvas.disc(canvas.place(at), 0.5 * unit, None, (canvas.colours.gold, 0.07));
        }
        let [width, height] = canvas.size();
        let title = title.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
        let is_barred_in_xml = |ch: char| ch.is_control() || matches!(ch, '\u{fffe}' | '\u{ffff}');
        let title = title.replace(is_barred_in_xml, " ");
        Self(format!(
            "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 {width} {height}' width='480' height='{:.0}'>\n<title>{title}</title>\n{}</svg>\n",
            480.0 * height / width,
            canvas.body
        ))
    }

    /// The drawing as SVG.
    pub fn svg(&self) -> &str {
        &self.0
    }

    /// The drawing as PNG.
    pub fn png(&self) -> Result<Vec<u8>, Error> {
        let failed = |cause: String| err!("diagram-failed", cause = cause);
        let tree =
            usvg::Tree::from_str(&self.0, &usvg::Options::default(), &usvg::Resolvers::default())
                .map_err(|error| failed(error.to_string()))?;
        let scale = PIXELS / tree.size().width();
        let mut picture =
            tiny_skia::Pixmap::new(PIXELS as u32, (tree.size().height() * scale) as u32)
                .expect("a board has an area");
        resvg::render(&tree, tiny_skia::Transform::from_scale(scale, scale), &mut picture.as_mut());
        picture.encode_png().map_err(|error| failed(error.to_string()))
    }
}

struct SvgCanvas<'a> {
    body: String,
    layout: &'a Layout,
    /// The size of a piece, in squares.
    unit: f32,
    colours: BoardColours,
}

fn hex(colour: Rgb) -> String {
    let [red, green, blue] = colour.bytes();
    format!("#{red:02x}{green:02x}{blue:02x}")
}

impl SvgCanvas<'_> {
    fn margin(&self) -> f32 {
        1.15 * self.unit
    }

    fn size(&self) -> [f32; 2] {
        [self.layout.files, self.layout.ranks]
            .map(|count| f32::from(count - 1) + 2.0 * self.margin())
    }

    fn place(&self, at: Point) -> [f32; 2] {
        [at.file(), self.layout.ranks - 1 - at.rank()].map(|steps| self.margin() + f32::from(steps))
    }

    fn board(&mut self) {
        let (BoardColours { kaya, maple, walnut, print, .. }, [width, height]) =
            (self.colours, self.size());
        self.body +=
            &format!("<rect width='{width}' height='{height}' rx='0.2' fill='{}'/>\n", hex(kaya));
        if let Grid::Lines(lines) = &self.layout.grid {
            let ends = lines.iter().map(|&(from, to)| [self.place(from), self.place(to)]);
            // Half of a line that crosses a seam is at either edge.
            let halves = self.layout.seam_lines.iter().flat_map(|route| {
                let [files, ranks] = route.shift().map(f32::from);
                [(route.from, 0.5), (route.to, -0.5)].map(|(at, share)| {
                    let [x, y] = self.place(at);
                    [[x, y], [x + share * files, y - share * ranks]]
                })
            });
            let path: String = ends
                .chain(halves)
                .map(|[[x, y], [u, v]]| format!("M{x:.2} {y:.2}L{u:.2} {v:.2}"))
                .collect();
            self.body += &format!(
                "<path d='{path}' stroke='{}' stroke-width='0.04' stroke-linecap='square'/>\n",
                hex(print)
            );
        }
        for &at in self.layout.points.iter().filter(|_| self.layout.grid == Grid::Squares) {
            let [x, y] = self.place(at).map(|middle| middle - 0.5);
            let wood = [walnut, maple][usize::from(at.file() + at.rank()) % 2];
            self.body += &format!(
                "<rect x='{x:.2}' y='{y:.2}' width='1' height='1' fill='{}' shape-rendering='crispEdges'/>\n",
                hex(wood)
            );
        }
        if self.layout.grid == Grid::Squares || self.layout.glued {
            // Dashes say that the edges are joined.
            let (edge, dashes) =
                (self.margin() - 0.5, if self.layout.glued { "0.25" } else { "none" });
            let (files, ranks, print) = (self.layout.files, self.layout.ranks, hex(print));
            self.body += &format!(
                "<path d='M{edge:.2} {edge:.2}h{files}v{ranks}h-{files}z' fill='none' stroke='{print}' stroke-width='0.05' stroke-dasharray='{dashes}'/>\n"
            );
        }
        let (rim, size) = (0.32 * self.unit, 0.3 * self.unit);
        let Layout { files, ranks, points, .. } = self.layout;
        for file in (0..*files).filter(|&file| points.iter().any(|at| at.file() == file)) {
            let at = Point::new(file, 0);
            let middle = [self.place(at)[0], height - rim];
            self.letters(fonts::SANS, &at.letter().to_string(), middle, size, print);
        }
        for rank in (0..*ranks).filter(|&rank| points.iter().any(|at| at.rank() == rank)) {
            let middle = [rim, self.place(Point::new(0, rank))[1]];
            self.letters(fonts::SANS, &(rank + 1).to_string(), middle, size, print);
        }
    }

    fn piece(&mut self, at: Point, piece: Piece, colour: Colour) {
        let (BoardColours { shell, ink, chalk, .. }, at) = (self.colours, self.place(at));
        if let PieceKind::Chess(piece) = piece.kind {
            let (solid, outline) = fonts::chessman(piece);
            let layers = if colour == Colour::White {
                [(solid, shell), (outline, ink)]
            } else {
                [(outline, chalk), (solid, ink)]
            };
            return layers.into_iter().for_each(|(letter, tint)| {
                self.letters(fonts::CHESS, &letter.to_string(), at, 1.02, tint)
            });
        }
        self.disc(at, 0.44 * self.unit, Some(self.colours.body(colour)), (ink, 0.03));
        if let PieceKind::Number(number) = piece.kind {
            // The ring tells Red from Black in a print without colour.
            self.disc(at, 0.35, None, (shell, if colour == Colour::Red { 0.035 } else { 0.0 }));
            self.letters(fonts::SANS_BOLD, &number.to_string(), at, 0.5, shell);
        }
    }

    fn disc(&mut self, [x, y]: [f32; 2], radius: f32, fill: Option<Rgb>, outline: (Rgb, f32)) {
        let (fill, stroke, width) = (fill.map_or("none".into(), hex), hex(outline.0), outline.1);
        self.body += &format!(
            "<circle cx='{x:.2}' cy='{y:.2}' r='{radius:.2}' fill='{fill}' stroke='{stroke}' stroke-width='{width}'/>\n"
        );
    }

    /// Draws text as outlines, centred on a point.
    fn letters(&mut self, font: &[u8], text: &str, [x, y]: [f32; 2], size: f32, colour: Rgb) {
        let font = FontRef::try_from_slice(font).expect("the fonts are valid");
        let em = font.units_per_em().unwrap_or(1000.0);
        let glyphs = text.chars().map(|letter| font.glyph_id(letter));
        let (scale, mut path) = (size / em, String::new());
        let mut left =
            -glyphs.clone().map(|glyph| font.h_advance_unscaled(glyph)).sum::<f32>() / 2.0;
        for glyph in glyphs {
            let mut pen = None;
            for curve in font.outline(glyph).into_iter().flat_map(|outline| outline.curves) {
                let (verb, points) = match curve {
                    OutlineCurve::Line(a, b) => ('L', vec![a, b]),
                    OutlineCurve::Quad(a, b, c) => ('Q', vec![a, b, c]),
                    OutlineCurve::Cubic(a, b, c, d) => ('C', vec![a, b, c, d]),
                };
                let written: Vec<_> = points
                    .iter()
                    .map(|point| format!("{:.0} {:.0}", left + point.x, 0.36 * em - point.y))
                    .collect();
                if pen != Some(points[0]) {
                    path += &format!("M{}", written[0]);
                }
                path += &format!("{verb}{}", written[1..].join(" "));
                pen = points.last().copied();
            }
            left += font.h_advance_unscaled(glyph);
        }
        self.body += &format!(
            "<path transform='translate({x:.2} {y:.2}) scale({scale:.6})' d='{path}' fill='{}'/>\n",
            hex(colour)
        );
    }
}
