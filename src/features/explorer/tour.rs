//! The tour: the step that is showing, and what has been done with its controls.

use std::collections::BTreeMap;

use bevy::math::vec2;
use bevy::prelude::*;
use fangyuan_rules::{ChessPiece, Game, Piece, Point, Side};

use super::maths::{PERIOD, loops};
use super::steps::Step;
use super::trap;
use crate::board::{
    Arrangement, BoardState, BoardStyle, Gluing, Surface, Topology, ViewChange, spot,
};
use crate::game::position::torus_start;
use crate::input::Trace;

/// The windings of the loops that are offered to someone who cannot draw one.
const EXAMPLES: [IVec2; 4] = [IVec2::X, IVec2::ZERO, IVec2::Y, IVec2::new(2, 1)];
/// Where a path begins in a step that has no piece.
pub const PATH_START: Point = Point::new(1, 0);

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Tour {
    pub step: Step,
    /// The step's movable piece, if it has one.
    pub piece: Option<(Point, Piece)>,
    /// Where the step's slider stands, from 0 to 1.
    pub progress: f32,
    /// Whether the slider is running to its end by itself.
    pub is_playing: bool,
    /// Which of Black's replies, or which ready-made loop, is showing.
    pub example: usize,
    /// How often the closed path goes round the hole, and through it.
    pub winding: [u8; 2],
    pub drawing: Vec<Vec2>,
    pub is_drawing: bool,
    pub shading: Shading,
    pub gluing: [Gluing; 2],
    /// The surface chosen for [`Step::Reach`], which outlasts the steps that show another.
    pub chosen: Option<[Gluing; 2]>,
    /// Whether the player has just tried to twist both pairs of edges, which is not supported.
    pub wants_second_twist: bool,
}

/// What the colours on the surface stand for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Shading {
    #[default]
    Curvature,
    Stretch,
}

pub fn point(name: &str) -> Point {
    name.parse().expect("the tour names real squares")
}

/// Reorders a pair between [along ranks, along files] and [round the hole, through the hole]. The
/// mapping depends on which pair of edges was glued first.
pub fn by_hole<T>([one, other]: [T; 2], surface: &Surface) -> [T; 2] {
    if surface.files_first { [other, one] } else { [one, other] }
}

impl Tour {
    /// The initial state of `step`, when it is entered from this one.
    pub fn then(&self, step: Step) -> Self {
        let piece = |piece, at| Some((point(at), Piece::chess(Side::First, piece)));
        let chosen = match self.step {
            Step::Surfaces => self.topology().is_twisted().then_some(self.gluing),
            Step::Reach => Some(self.gluing),
            _ => self.chosen,
        };
        let usual = Self { step, gluing: [Gluing::Straight; 2], chosen, ..default() };
        let band = [Gluing::Twisted, Gluing::Open];
        match step {
            Step::Gluing => Self { piece: piece(ChessPiece::Bishop, "f4"), ..usual },
            Step::Rook => Self { piece: piece(ChessPiece::Rook, "b1"), ..usual },
            Step::Bishop => Self { piece: piece(ChessPiece::Bishop, "b1"), ..usual },
            Step::Mate => Self { is_playing: true, ..usual },
            Step::Winding => Self { winding: [2, 3], ..usual },
            Step::Loop => Self { drawing: loops::example(EXAMPLES[0]), ..usual },
            Step::Thread => {
                Self { piece: piece(ChessPiece::Bishop, "a8"), progress: 2.0 / 3.0, ..usual }
            }
            Step::Counting => Self { progress: 1.0, ..usual },
            Step::TrueSquares => {
                Self { piece: piece(ChessPiece::Bishop, "b1"), progress: 0.5, ..usual }
            }
            Step::Surfaces => Self {
                gluing: band,
                is_playing: true,
                piece: piece(ChessPiece::Knight, "c3"),
                ..usual
            },
            Step::Reach => Self {
                piece: piece(ChessPiece::Bishop, "g3"),
                gluing: chosen.unwrap_or(band),
                ..usual
            },
            Step::Mirror => Self { gluing: [Gluing::Open, Gluing::Twisted], ..usual },
            _ => usual,
        }
    }

    pub fn topology(&self) -> Topology {
        Topology { period: PERIOD, gluing: self.gluing }
    }

    /// The game on the board, in the steps that have one.
    pub fn game(&self) -> Option<Game> {
        match (self.step, (self.progress * 2.0) as usize) {
            (Step::Knights, _) => Some(trap::ordinary_array()),
            (Step::Trap, _) | (Step::Mate, 0) => Some(trap::sprung()),
            (Step::Mate, moves) => trap::mate(self.example).into_iter().nth(moves - 1).map(|m| m.1),
            _ => None,
        }
    }

    pub fn pieces(&self) -> BTreeMap<Point, Piece> {
        let knight = |at| (point(at), Piece::chess(Side::First, ChessPiece::Knight));
        match self.game() {
            Some(game) => game.pieces().into_iter().collect(),
            None if self.step == Step::Mirror => ["d4", "f4"].map(knight).into(),
            None => self.piece.into_iter().collect(),
        }
    }

    pub fn board(&self) -> BoardState {
        use Step::{Bishop, InsideOut, Loop, Rook, Surfaces, Thread, TrueSquares, Winding};
        let is_bottle = self.topology().is_twisted() && !self.gluing.contains(&Gluing::Open);
        let is_glass = matches!(self.step, Rook | Bishop | Winding | Loop | Thread | TrueSquares)
            || self.step == Surfaces && is_bottle
            || self.step == InsideOut && self.progress.fract() == 0.0;
        let eversion = match self.step {
            TrueSquares => Some(0.0),
            InsideOut => Some(self.progress),
            _ => None,
        };
        BoardState {
            topology: self.topology(),
            pieces: self.pieces(),
            style: BoardStyle {
                is_glass,
                eversion,
                is_tiled: matches!(self.step, Winding | Surfaces),
                faces_fight: false,
            },
            ..torus_start()
        }
    }

    /// How to turn the view to the step as it opens.
    pub fn opening_view(&self, surface: &Surface) -> Vec<ViewChange> {
        use ViewChange::{Aim, Morph, MorphTo, Reset, SwapGluing, Toggle, Zoom};
        let mut changes = vec![Toggle(Arrangement::Solid), Reset];
        // Each picture is framed for the usual order of gluing.
        let is_swapped = surface.topology == self.topology() && surface.topology.is_torus();
        changes.extend((is_swapped && surface.files_first).then_some(SwapGluing));
        let aim =
            |files, pitch| Aim { slide: vec2(files, 0.0), turn: vec2(0.0, pitch), pan: Vec2::ZERO };
        // The ring has f7 in front, and the flat board has the armies back to back.
        let armies = Aim { slide: vec2(4.0, 1.0), turn: Vec2::ZERO, pan: vec2(-1.0, 4.0) };
        changes.extend(match self.step {
            Step::Gluing | Step::Surfaces | Step::Reach | Step::Mirror => vec![Morph(0.0)],
            Step::Rook => vec![aim(1.2, 0.1), Zoom(0.12)],
            Step::Knights | Step::Trap | Step::Mate => vec![armies],
            Step::Counting => Vec::new(),
            Step::TrueSquares => {
                vec![aim(1.5, 0.3)]
            }
            Step::InsideOut => vec![aim(0.7, 0.4)],
            _ => vec![aim(0.0, 0.1), Zoom(0.2)],
        });
        changes.extend((self.step != Step::Gluing).then_some(MorphTo(1.0)));
        // What these steps show would be partly underneath a rolled board.
        if let Step::Knights | Step::Trap | Step::Mate | Step::Counting | Step::Mirror = self.step {
            changes.push(Toggle(Arrangement::Flat));
        }
        changes.extend(self.fit_tiles(surface));
        changes
    }

    /// The files and ranks that the closed path runs.
    pub fn winding_path(&self, surface: &Surface) -> Vec2 {
        Vec2::from(by_hole(self.winding, surface).map(f32::from)) * PERIOD
    }

    /// Zooms the tiled 2D view to fit the whole closed path.
    pub fn fit_tiles(&self, surface: &Surface) -> Option<ViewChange> {
        let start = spot(PATH_START);
        let whole = Rect::from_corners(start, start + self.winding_path(surface)).inflate(3.0);
        (self.step == Step::Winding).then_some(ViewChange::FitTiles(whole))
    }

    /// Plays the step from where its slider stands, or from the beginning if that is the end.
    pub fn play(&mut self) {
        (self.progress, self.is_playing) = (self.progress.fract(), true);
    }

    pub fn next_example(&mut self) {
        (self.example, self.progress) = (self.example + 1, 0.0);
        self.is_playing = self.step == Step::Mate;
        self.drawing = loops::example(EXAMPLES[self.example % EXAMPLES.len()]);
    }

    pub fn draw(&mut self, trace: Trace) {
        match trace {
            Trace::Through(place) if self.is_drawing => loops::extend(&mut self.drawing, place),
            Trace::Through(place) => {
                (self.drawing, self.is_drawing) = (vec![place], true);
                (self.progress, self.is_playing) = (0.0, false);
            }
            Trace::End if std::mem::take(&mut self.is_drawing) => loops::close(&mut self.drawing),
            Trace::End => {}
        }
    }

    /// Glues one pair of edges. Returns whether that has made another surface.
    pub fn glue(&mut self, pair: usize, how: Gluing) -> bool {
        self.wants_second_twist = [how, self.gluing[1 - pair]] == [Gluing::Twisted; 2];
        !self.wants_second_twist && std::mem::replace(&mut self.gluing[pair], how) != how
    }

    /// How many squares the thread spans along the diagonal.
    pub fn thread_span(&self) -> f32 {
        1_f32.lerp(4.0, self.progress).round()
    }

    /// How many of the board's squares have been counted.
    pub fn counted(&self) -> u8 {
        (self.progress * 64.0).round() as u8
    }
}
