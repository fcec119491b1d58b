//! A game's pack to print, in black and white: all that a class needs to play it without a screen.
//!
//! ```
//! use fangyuan_pack::{Pack, Part};
//! use fangyuan_rules::GameKind;
//!
//! let pdf = Pack { parts: vec![Part::Rules], ..Pack::new(GameKind::Shape) }.to_pdf();
//! assert!(pdf.starts_with(b"%PDF"));
//! ```

mod board;
mod document;
mod font;
mod lesson;
mod page;
mod sheets;
mod torus;

use fangyuan_content::Language;
use fangyuan_rules::{GameKind, Text, text};
use fangyuan_tournament::Tournament;

use document::Document;

/// What to print.
#[derive(Clone)]
pub struct Pack {
    /// The game.
    pub kind: GameKind,
    /// Its parts, in order. One that the game does not have is left out.
    pub parts: Vec<Part>,
    /// The size of its pages.
    pub paper: Paper,
    /// The language of its words.
    pub language: Language,
    /// The tournament whose last round fills the pairing sheet, which is otherwise blank.
    pub tournament: Option<Tournament>,
    /// Fonts for the characters that the embedded ones lack.
    pub fonts: Vec<&'static [u8]>,
}

/// A part of a pack.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    /// A board, and counters to cut out.
    Board,
    /// The rules, on one page.
    Rules,
    /// Two sheets of puzzles, and their key.
    Puzzles,
    /// A round's pairings.
    Pairings,
    /// A sheet on which to write a game down.
    ScoreSheet,
    /// A chessboard that glues into a torus.
    Torus,
}

/// A size of paper.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Paper {
    /// 210 by 297 mm.
    #[default]
    A4,
    /// 8½ by 11 inches.
    Letter,
}

impl Part {
    /// The parts that a game has.
    pub fn of(kind: &GameKind) -> Vec<Self> {
        let has = |part: &Self| match part {
            Self::Puzzles => kind.house_variant().is_none(),
            Self::Torus => kind.profile().is_on_torus,
            _ => true,
        };
        let all = [
            Self::Board,
            Self::Rules,
            Self::Puzzles,
            Self::Pairings,
            Self::ScoreSheet,
            Self::Torus,
        ];
        all.into_iter().filter(has).collect()
    }

    /// What it is called.
    pub fn name(self) -> Text {
        text!("pack-part", part = format!("{self:?}"))
    }
}

impl Pack {
    /// A game's whole pack, in English on A4.
    pub fn new(kind: GameKind) -> Self {
        let (paper, language) = Default::default();
        Self { parts: Part::of(&kind), kind, paper, language, tournament: None, fonts: Vec::new() }
    }

    /// The pack as a PDF file.
    pub fn to_pdf(&self) -> Vec<u8> {
        let mut document = Document::new(self);
        for part in self.parts.iter().filter(|part| Part::of(&self.kind).contains(part)) {
            match part {
                Part::Board => board::pages(&mut document),
                Part::Rules => lesson::rules(&mut document),
                Part::Puzzles => lesson::puzzles(&mut document),
                Part::Pairings => sheets::pairings(&mut document),
                Part::ScoreSheet => sheets::score_sheet(&mut document),
                Part::Torus => torus::net(&mut document),
            }
        }
        document.finish()
    }
}
