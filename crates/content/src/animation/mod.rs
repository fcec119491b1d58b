//! A game as an animated GIF.

mod palette;

use fangyuan_rules::{Error, err};
use fangyuan_session::{Brush, Session};
use gif::{DisposalMethod, Encoder, Frame, Repeat};

use crate::diagram::Painter;
use crate::{DiagramStyle, Rgb};
use palette::{Palette, Pixel, TRANSPARENT};

const WIDTH: u16 = 560;
/// How long a frame stays, in hundredths of a second.
const MOVE_DELAY: u16 = 90;
const DRAWING_DELAY: u16 = 200;
const END_DELAY: u16 = 400;
const WRITES: &str = "a valid frame can be written to memory";

/// A GIF of a session's line in view, from its start to its end.
///
/// It is drawn a frame at a time, so that a caller can show progress, stop, or do other work between.
///
/// ```
/// use fangyuan_content::{Animation, DiagramStyle};
/// use fangyuan_rules::{BySide, GameKind, Setup};
/// use fangyuan_session::{Session, Step};
///
/// let mut session = Session::new(Setup::new(GameKind::Shape), BySide::default())?;
/// session.submit(Step::Act("d4".parse()?))?;
/// let mut animation = Animation::new(&session, &DiagramStyle::default())?;
/// assert_eq!(animation.draw_frame(), Some(0.5));
/// assert!(animation.finish().starts_with(b"GIF89a"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Animation {
    session: Session,
    painter: Painter,
    /// For each frame, how many turns have been played, and how long it stays.
    frames: Vec<(usize, u16)>,
    drawn: usize,
    palette: Palette,
    /// The last frame that was drawn.
    shown: Vec<Pixel>,
    encoder: Encoder<Vec<u8>>,
}

impl Animation {
    /// The most moves in an animation.
    pub const MAX_MOVES: usize = 1000;

    /// Chooses the frames and the palette, which takes about as long as five frames.
    ///
    /// # Errors
    /// The line or the caption is too long.
    pub fn new(session: &Session, style: &DiagramStyle) -> Result<Self, Error> {
        let (painter, mut session) = (Painter::new(style)?, session.clone());
        let moves = session.line().iter().filter(|turn| turn.step.is_move()).count();
        if moves > Self::MAX_MOVES {
            return Err(err!("animation-too-long", moves = moves, max = Self::MAX_MOVES));
        }
        let frames = frames(&session, style);

        // The samples have to show every colour: a last move, a check and drawings too.
        let check = session.line().iter().position(|turn| turn.notation.ends_with(['+', '#']));
        let drawn = frames.iter().find(|(_, delay)| *delay == DRAWING_DELAY).map(|frame| frame.0);
        let mut samples = vec![1, session.line().len() / 2, session.line().len()];
        samples.extend(drawn.into_iter().chain(check.map(|index| index + 1)));
        let mut height = 0;
        let samples = samples.into_iter().map(|turns| {
            session.go_to(turns);
            let picture = picture(&painter, &session);
            height = (picture.len() / usize::from(WIDTH)) as u16;
            picture
        });
        let brushes = Brush::ALL.map(|brush| Rgb::of_brush(brush).bytes());
        let brushes = brushes.map(|[red, green, blue]| [red, green, blue, u8::MAX]);
        let palette = Palette::new(if style.monochrome { &[] } else { &brushes }, samples);

        let mut encoder = Encoder::new(Vec::new(), WIDTH, height, &palette.table()).expect(WRITES);
        encoder.set_repeat(Repeat::Infinite).expect(WRITES);
        Ok(Self { session, painter, frames, drawn: 0, palette, shown: Vec::new(), encoder })
    }

    /// Draws the next frame, and returns the share that is done. After the last, it returns `None`.
    pub fn draw_frame(&mut self) -> Option<f32> {
        let &(turns, delay) = self.frames.get(self.drawn)?;
        self.session.go_to(turns);
        let next = picture(&self.painter, &self.session);
        let frame = Frame { delay, ..difference(&self.shown, &next, &mut self.palette) };
        self.encoder.write_frame(&frame).expect(WRITES);
        (self.shown, self.drawn) = (next, self.drawn + 1);
        Some(self.drawn as f32 / self.frames.len() as f32)
    }

    /// Draws any frames that are left, and returns the file.
    pub fn finish(mut self) -> Vec<u8> {
        while self.draw_frame().is_some() {}
        self.encoder.into_inner().expect(WRITES)
    }
}

/// A frame for the start and for each move. The last shows the end, with whatever result follows.
fn frames(session: &Session, style: &DiagramStyle) -> Vec<(usize, u16)> {
    let (line, record) = (session.line(), session.record());
    let moves = (1..).zip(line).filter(|(_, turn)| turn.step.is_move());
    let shown =
        [(0, Default::default())].into_iter().chain(moves.map(|(at, turn)| (at, turn.entry)));
    let is_drawn_on = |entry| style.drawings && !record.note(entry).drawings.is_empty();
    let delay = |entry| if is_drawn_on(entry) { DRAWING_DELAY } else { MOVE_DELAY };
    let mut frames: Vec<_> = shown.map(|(turns, entry)| (turns, delay(entry))).collect();
    frames.pop();
    frames.push((line.len(), END_DELAY));
    frames
}

/// The side to move is named only at the end, since it would flicker.
fn picture(painter: &Painter, session: &Session) -> Vec<Pixel> {
    let picture = painter.paint(session, !session.can_redo()).render(WIDTH.into());
    picture.data().as_chunks().0.to_vec()
}

/// The rectangle in which two pictures differ, transparent wherever they do not.
fn difference(old: &[Pixel], new: &[Pixel], palette: &mut Palette) -> Frame<'static> {
    let width = usize::from(WIDTH);
    let row = |y: usize| y * width..(y + 1) * width;
    let is_changed = |&at: &usize| old.get(at) != Some(&new[at]);
    let rows = (0..new.len() / width).filter(|&y| old.get(row(y)) != new.get(row(y)));
    let changed = rows.flat_map(row).filter(is_changed).map(|at| [at % width, at / width]);
    let bounds = changed
        .map(|[x, y]| [x, y, x, y])
        .reduce(|[left, top, right, _], [x, y, ..]| [left.min(x), top, right.max(x), y]);
    let [left, top, right, bottom] = bounds.unwrap_or_default();
    let inside = (top..=bottom).flat_map(|y| y * width + left..=y * width + right);
    let index = |at| if is_changed(&at) { palette.index(new[at]) } else { TRANSPARENT };
    Frame {
        left: left as u16,
        top: top as u16,
        width: (right + 1 - left) as u16,
        height: (bottom + 1 - top) as u16,
        transparent: (!old.is_empty()).then_some(TRANSPARENT),
        dispose: DisposalMethod::Keep,
        buffer: inside.map(index).collect(),
        ..Frame::default()
    }
}
