//! The tour's steps, in their chapters.

use fangyuan_rules::{Text, text};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Step {
    #[default]
    Gluing,
    Rook,
    Bishop,
    Knights,
    Trap,
    Mate,
    Winding,
    Loop,
    Thread,
    Curvature,
    Counting,
    TrueSquares,
    InsideOut,
    Surfaces,
    Reach,
    Mirror,
}

pub struct Chapter {
    id: &'static str,
    pub steps: &'static [Step],
}

/// The first chapter is the introduction, after which the sandbox is offered.
pub const CHAPTERS: [Chapter; 5] = [
    Chapter { id: "ring", steps: &[Step::Gluing, Step::Rook, Step::Bishop] },
    Chapter { id: "trap", steps: &[Step::Knights, Step::Trap, Step::Mate] },
    Chapter { id: "paths", steps: &[Step::Winding, Step::Loop, Step::Thread] },
    Chapter {
        id: "shape",
        steps: &[Step::Curvature, Step::Counting, Step::TrueSquares, Step::InsideOut],
    },
    Chapter { id: "surfaces", steps: &[Step::Surfaces, Step::Reach, Step::Mirror] },
];

impl Chapter {
    pub fn title(&self) -> Text {
        text!(format!("chapter-{}", self.id))
    }
}

impl Step {
    pub fn all() -> impl Iterator<Item = Self> {
        CHAPTERS.iter().flat_map(|chapter| chapter.steps).copied()
    }

    /// The step `by` further on, unless that is beyond either end of the tour.
    pub fn plus(self, by: i8) -> Option<Self> {
        Self::all().nth(self.index().checked_add_signed(by.into())?)
    }

    pub fn index(self) -> usize {
        Self::all().take_while(|&step| step != self).count()
    }

    pub fn chapter(self) -> &'static Chapter {
        CHAPTERS.iter().find(|chapter| chapter.steps.contains(&self)).expect("each step has one")
    }

    /// The id used in Fluent messages, links and the settings.
    pub fn id(self) -> &'static str {
        match self {
            Self::Gluing => "gluing",
            Self::Rook => "rook",
            Self::Bishop => "bishop",
            Self::Knights => "knights",
            Self::Trap => "trap",
            Self::Mate => "mate",
            Self::Winding => "winding",
            Self::Loop => "loop",
            Self::Thread => "thread",
            Self::Curvature => "shape",
            Self::Counting => "counting",
            Self::TrueSquares => "true-squares",
            Self::InsideOut => "inside-out",
            Self::Surfaces => "surfaces",
            Self::Reach => "reach",
            Self::Mirror => "mirror",
        }
    }

    pub fn title(self) -> Text {
        text!(format!("tour-{}", self.id()))
    }

    /// How long it takes to play from beginning to end, if it has anything to play.
    pub fn seconds(self) -> Option<f32> {
        match self {
            Self::Mate | Self::Loop => Some(2.4),
            Self::Counting | Self::Mirror => Some(6.0),
            Self::InsideOut | Self::Surfaces => Some(7.0),
            _ => None,
        }
    }
}
