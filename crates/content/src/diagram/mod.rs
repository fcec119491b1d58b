//! A position as a picture.

mod board;
mod canvas;
mod card;
mod marks;

use std::collections::BTreeSet;

use fangyuan_rules::{Error, Game, Point, Side, err};
use fangyuan_session::Session;
use resvg::{tiny_skia, usvg};

use crate::Typeface;
use crate::{Language, Texts, Theme, ThemeName, fonts};
use board::Board;
use canvas::{Canvas, escaped};
use card::Card;

/// The width of a PNG.
const PIXELS: u32 = 960;

/// What a diagram or an animation shows besides the pieces. By default that is everything.
#[derive(Clone)]
pub struct DiagramStyle {
    /// Whether the board is seen from the second side.
    pub flipped: bool,
    /// The files' letters and the ranks' numbers.
    pub coordinates: bool,
    /// The last move, and a check.
    pub marks: bool,
    /// The arrows and rings.
    pub drawings: bool,
    /// A line for each side, with its name, its score or stones, and its turn or its win.
    pub players: bool,
    /// Black and white only, for print.
    pub monochrome: bool,
    /// Words under the board, of up to [`DiagramStyle::MAX_CAPTION`] characters.
    pub caption: String,
    /// The language of the players' lines.
    pub language: Language,
    /// Fonts for the characters that the embedded ones lack. A browser's build embeds no Chinese
    /// beyond that of the texts, since the site fetches it separately.
    pub fonts: Vec<&'static [u8]>,
}

impl DiagramStyle {
    /// The most characters in a caption.
    pub const MAX_CAPTION: usize = 300;

    /// The characters of the caption and the players' names that no font has. A PNG or a GIF
    /// shows a box for each, and an SVG leaves them to its viewer's fonts.
    pub fn missing_characters(&self, session: &Session) -> String {
        let names = Side::BOTH.map(|side| card::name(session, side));
        let words =
            self.caption.clone() + &if self.players { names.concat() } else { String::new() };
        let face = Typeface::new(fonts::SANS, &self.fonts);
        BTreeSet::from_iter(face.missing(&words)).into_iter().collect()
    }
}

impl Default for DiagramStyle {
    fn default() -> Self {
        Self {
            flipped: false,
            coordinates: true,
            marks: true,
            drawings: true,
            players: true,
            monochrome: false,
            caption: String::new(),
            language: Language::default(),
            fonts: Vec::new(),
        }
    }
}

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
pub struct Diagram {
    svg: String,
    /// The same with every letter as an outline, since the renderer has no fonts.
    outlined: String,
}

impl Diagram {
    /// Draws a game's bare board, with `marked` ringed.
    pub fn new(game: &Game, title: &str, marked: &[Point]) -> Self {
        let (style, mut canvas) = (DiagramStyle::default(), Canvas::default());
        let board = Board::new(game, &style, Theme::named(ThemeName::Light).board_colours);
        board.draw_grid(&mut canvas);
        board.draw_pieces(&mut canvas);
        marked.iter().for_each(|&at| board.draw_emphasis(&mut canvas, at));
        let [width, height] = board.size();
        Self::wrap(canvas, [0.0, 0.0, width, height], &format!("<title>{}</title>", escaped(title)))
    }

    /// Draws a session's present position as the screen has it.
    ///
    /// # Errors
    /// The caption is too long.
    pub fn of_game(session: &Session, style: &DiagramStyle) -> Result<Self, Error> {
        Ok(Painter::new(style)?.paint(session, true))
    }

    /// The drawing as SVG.
    pub fn svg(&self) -> &str {
        &self.svg
    }

    /// The drawing as PNG.
    pub fn png(&self) -> Result<Vec<u8>, Error> {
        let png = self.render(PIXELS).encode_png();
        png.map_err(|error| err!("diagram-failed", cause = error.to_string()))
    }

    pub(crate) fn render(&self, width: u32) -> tiny_skia::Pixmap {
        let (options, resolvers) = (usvg::Options::default(), usvg::Resolvers::default());
        let tree = usvg::Tree::from_str(&self.outlined, &options, &resolvers)
            .expect("all of a user's text is escaped");
        let scale = width as f32 / tree.size().width();
        let mut picture = tiny_skia::Pixmap::new(width, (tree.size().height() * scale) as u32)
            .expect("a board has an area");
        resvg::render(&tree, tiny_skia::Transform::from_scale(scale, scale), &mut picture.as_mut());
        picture
    }

    fn wrap(canvas: Canvas, [left, top, width, height]: [f32; 4], head: &str) -> Self {
        let start = format!(
            "<svg xmlns='http://www.w3.org/2000/svg' viewBox='{left} {top} {width} {height}' width='480' height='{:.0}'>\n{head}\n",
            480.0 * height / width,
        );
        let [svg, outlined] = canvas.finish().map(|body| format!("{start}{body}</svg>\n"));
        Self { svg, outlined }
    }
}

/// Draws positions in one style. Those of one game all have the same size.
pub(crate) struct Painter {
    style: DiagramStyle,
    theme: Theme,
    texts: Texts,
}

impl Painter {
    pub fn new(style: &DiagramStyle) -> Result<Self, Error> {
        if style.caption.chars().count() > DiagramStyle::MAX_CAPTION {
            return Err(err!("diagram-caption", max = DiagramStyle::MAX_CAPTION));
        }
        let (theme, texts) = (Theme::named(ThemeName::Light), Texts::new(style.language));
        Ok(Self { style: style.clone(), theme, texts })
    }

    /// Without `shows_turn`, it does not say who is to move.
    pub fn paint(&self, session: &Session, shows_turn: bool) -> Diagram {
        let (style, mut canvas) = (&self.style, Canvas::default());
        let board = Board::new(session.game(), style, self.theme.board_colours);
        let card = Card::new(self, &board, shows_turn);
        card.draw(&mut canvas, session);
        board.draw_grid(&mut canvas);
        if style.marks {
            board.draw_marks_below(&mut canvas, session);
        }
        board.draw_pieces(&mut canvas);
        if style.marks {
            board.draw_marks_above(&mut canvas, session);
        }
        if style.drawings {
            board.draw_drawings(&mut canvas, session.drawings());
        }
        let mut head = format!("<title>{}</title>", escaped(&session.details().title));
        if !style.caption.is_empty() {
            head += &format!("<desc>{}</desc>", escaped(&style.caption));
        }
        Diagram::wrap(canvas, card.bounds(), &head)
    }
}
