//! The paper round a diagram's board: a line for each side, and the caption.

use fangyuan_rules::{Game, Side, Text, text};
use fangyuan_session::Session;

use super::Painter;
use super::board::Board;
use super::canvas::Canvas;
use crate::Typeface;
use crate::{Rgb, fonts};

/// The ems across the card, within its padding. The lengths below are in ems too.
const MEASURE: f32 = 29.0;
const PADDING: f32 = 0.8;
const PLAYER_LINE: f32 = 2.1;
const CAPTION_LINE: f32 = 1.5;
const GAP: f32 = 0.7;
/// A longer name could never fit.
const MAX_NAME: usize = 80;

pub(super) struct Card<'a> {
    painter: &'a Painter,
    board: &'a Board<'a>,
    shows_turn: bool,
    /// An em, in squares.
    em: f32,
    /// The left end of the lines. The board's corner is the origin.
    left: f32,
    plain: Typeface,
    bold: Typeface,
    caption: Vec<String>,
}

/// A side's name on one line, which may be empty.
pub(super) fn name(session: &Session, side: Side) -> String {
    one_line(&String::from_iter(session.details().name(side).chars().take(MAX_NAME)))
}

fn one_line(text: &str) -> String {
    let words = text.split(|ch: char| ch.is_whitespace() || ch.is_control());
    Vec::from_iter(words.filter(|word| !word.is_empty())).join(" ")
}

impl<'a> Card<'a> {
    pub fn new(painter: &'a Painter, board: &'a Board<'a>, shows_turn: bool) -> Self {
        let ([width, height], style) = (board.size(), &painter.style);
        // A narrow board would otherwise make a very tall picture.
        let measure = width.max(0.8 * height);
        let [plain, bold] =
            [fonts::SANS, fonts::SANS_BOLD].map(|it| Typeface::new(it, &style.fonts));
        let caption = plain.wrap(&one_line(&style.caption), MEASURE);
        let (em, left) = (measure / MEASURE, (width - measure) / 2.0);
        Self { painter, board, shows_turn, em, left, plain, bold, caption }
    }

    /// Its left, top, width and height.
    pub fn bounds(&self) -> [f32; 4] {
        let around = if self.painter.style.players { PLAYER_LINE + 0.3 } else { PADDING };
        let below = around
            + CAPTION_LINE * self.caption.len() as f32
            + if self.caption.is_empty() { 0.0 } else { 0.4 };
        let [padding, width] = [PADDING, MEASURE + 2.0 * PADDING].map(|ems| ems * self.em);
        [
            self.left - padding,
            -around * self.em,
            width,
            self.board.size()[1] + (around + below) * self.em,
        ]
    }

    pub fn draw(&self, canvas: &mut Canvas, session: &Session) {
        let ([left, top, width, height], style) = (self.bounds(), &self.painter.style);
        let paper = self.colour(self.painter.theme.palette.panel, Rgb::WHITE);
        // It overlaps the edges, which rounding to whole pixels would leave partly transparent.
        let [x, y, width, height] = [left - 1.0, top - 1.0, width + 2.0, height + 2.0];
        canvas.add(&format!(
            "<rect x='{x}' y='{y}' width='{width}' height='{height}' fill='{paper}'/>"
        ));

        let [width, mut bottom] = self.board.size();
        if style.players {
            let (near, half) = (self.near_side(), 0.55 * PLAYER_LINE * self.em);
            self.draw_player(canvas, session, !near, -half);
            self.draw_player(canvas, session, near, bottom + half);
            bottom += PLAYER_LINE * self.em;
        } else {
            bottom += 0.5 * self.em;
        }
        let ink = self.colour(self.painter.theme.palette.text, Rgb::BLACK);
        for (index, line) in self.caption.iter().enumerate() {
            let y = bottom + (index as f32 + 0.5) * CAPTION_LINE * self.em;
            canvas.letters(&self.plain, line, [width / 2.0, y], self.em, ink);
        }
    }

    fn near_side(&self) -> Side {
        if self.painter.style.flipped { Side::Second } else { Side::First }
    }

    fn colour(&self, on_screen: Rgb, in_print: Rgb) -> Rgb {
        if self.painter.style.monochrome { in_print } else { on_screen }
    }

    fn draw_player(&self, canvas: &mut Canvas, session: &Session, side: Side, y: f32) {
        let (Painter { texts, theme, .. }, colour) = (self.painter, session.game().colours()[side]);
        let [ink, muted, accent] = [theme.palette.text, theme.palette.muted, theme.palette.teal]
            .map(|tint| self.colour(tint, Rgb::BLACK));
        let stone = self.board.colours.body(colour);
        canvas.disc(
            [self.left + 0.55 * self.em, y],
            0.5 * self.em,
            Some(stone),
            (ink, 0.06 * self.em),
        );

        let say = |text: Option<Text>| text.map(|it| texts.say(&it)).unwrap_or_default();
        let (status, tally) = (say(self.status(session, side)), say(tally(session.game(), side)));
        let mut write = |face: &Typeface, text: &str, start: f32, tint| {
            let width = face.width(text);
            if !text.is_empty() {
                canvas.letters(
                    face,
                    text,
                    [self.left + (start + width / 2.0) * self.em, y],
                    self.em,
                    tint,
                );
            }
            start + width + if text.is_empty() { 0.0 } else { GAP }
        };
        let (start, end) = (1.55, MEASURE - self.plain.width(&tally));
        write(&self.plain, &tally, end, muted);
        let name = match name(session, side) {
            // A status names its side already.
            name if name.is_empty() && status.is_empty() => texts.say(&colour.name()),
            name => self.bold.elide(&name, end - start - self.bold.width(&status) - 2.0 * GAP),
        };
        let face = if name.is_empty() { &self.bold } else { &self.plain };
        let start = write(&self.bold, &name, start, ink);
        write(face, &status, start, accent);
    }

    /// What a side has to do, or how the game has ended for it.
    fn status(&self, session: &Session, side: Side) -> Option<Text> {
        let game = session.game();
        let colour = game.colours()[side];
        match session.outcome().map(|outcome| outcome.winner) {
            None => (self.shows_turn && game.side() == side)
                .then(|| game.task().heading().with("colour", colour)),
            Some(Some(winner)) => (winner == side).then(|| text!("wins", colour = colour)),
            Some(None) => (side == self.near_side()).then(|| text!("draw")),
        }
    }
}

/// A side's score, or its stones.
fn tally(game: &Game, side: Side) -> Option<Text> {
    if let Some(stock) = game.stock(side) {
        let is_placing =
            Side::BOTH.iter().any(|&it| game.stock(it).is_some_and(|it| it.in_hand > 0));
        return Some(match is_placing {
            true => text!("diagram-in-hand", stones = stock.in_hand),
            false => text!("diagram-on-board", stones = stock.on_board),
        });
    }
    let score = game.score()?;
    let is_won = game.outcome().is_some_and(|outcome| outcome.winner.is_some());
    let round = score.rounds.len().saturating_sub(is_won.into());
    let goal = *score.goals.get(round).or(score.goals.last())?;
    let rounds = score.rounds.iter().filter(|&&winner| winner == side).count();
    let rounds = if score.goals.len() > 1 { rounds } else { 0 };
    Some(text!("diagram-score", points = score.points[side], goal = goal, rounds = rounds))
}
