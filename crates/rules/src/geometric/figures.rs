//! The lines, triangles and squares through the piece that has just moved.

use arrayvec::ArrayVec;

use super::position::is_straight;
use super::{Numbered, Position, SIZE};
use crate::{Figure, Flaw, Form, Point, Side};

type Run = ArrayVec<Point, { SIZE as usize }>;

/// Visits the figures that score, each with its pieces and its points.
pub(super) fn score(position: &Position, moved: Point, mut visit: impl FnMut(Form, &[Point], u32)) {
    let scan = FigureFinder::new(position, moved);
    let mut visit =
        |form, pieces: &[Point]| visit(form, pieces, if pieces.len() > 3 { 2 } else { 1 });
    let is_valid = |form, corners: &[Point]| scan.flaws(form, corners).next().is_none();
    // Each of four sequences has eight choices of colour.
    let squares: ArrayVec<_, 32> =
        scan.squares().filter(|corners| is_valid(Form::Square, corners)).collect();
    scan.for_each_run(|run| {
        if let Some(line) = scan.best_subrun(run) {
            visit(Form::Line, line);
        }
    });
    for corners in scan.triangles().filter(|corners| is_valid(Form::Triangle, corners)) {
        if !squares.iter().any(|square| corners.iter().all(|at| square.contains(at))) {
            visit(Form::Triangle, &corners);
        }
    }
    squares.iter().for_each(|corners| visit(Form::Square, corners));
}

/// A figure that has just one flaw, the largest first.
pub(super) fn near_miss(position: &Position, moved: Point) -> Option<(Figure, Flaw)> {
    let scan = FigureFinder::new(position, moved);
    let lines = scan.sequences().filter(|&[a, b, c]| a.to(b) == b.to(c) && is_straight(a.to(b)));
    let lines = lines.map(|points| Figure::new(Form::Line, points));
    let squares = scan.squares().map(|corners| Figure::new(Form::Square, corners));
    let triangles = scan.triangles().map(|corners| Figure::new(Form::Triangle, corners));
    squares.chain(triangles).chain(lines).find_map(|figure| {
        let flaws: Vec<_> = scan.flaws(figure.form, &figure.points).collect();
        <[Flaw; 1]>::try_from(flaws).ok().map(|[flaw]| (figure, flaw))
    })
}

struct FigureFinder<'a> {
    position: &'a Position,
    moved: Point,
    piece: Numbered,
}

/// Whether `corner` is a right angle between equal sides that lie along the board's lines.
pub(super) fn is_square_corner(before: Point, corner: Point, after: Point) -> bool {
    let ([x, y], other) = (corner.to(before), corner.to(after));
    (other == [-y, x] || other == [y, -x]) && is_straight([x, y])
}

impl<'a> FigureFinder<'a> {
    fn new(position: &'a Position, moved: Point) -> Self {
        Self { position, moved, piece: position.at(moved).expect("a piece has just moved there") }
    }

    /// The squares of each run of `N` numbers, of either colour, that includes the moved piece.
    fn sequences<const N: usize>(&self) -> impl Iterator<Item = [Point; N]> {
        let (own, len) = (self.piece.number, N as u8);
        let firsts = own.saturating_sub(len - 1).max(1)..=own.min(SIZE + 1 - len);
        // A set bit gives that place in the sequence to the opponent.
        let choices = firsts.flat_map(move |first| {
            (0_u8..1 << N)
                .filter(move |bits| bits >> (own - first) & 1 == 0)
                .map(move |b| (first, b))
        });
        choices.filter_map(|(first, bits)| {
            let mut points = [self.moved; N];
            for (index, point) in (0..).zip(&mut points) {
                let side = if bits >> index & 1 == 0 { self.piece.side } else { !self.piece.side };
                *point = self.position.place(Numbered { side, number: first + index })?;
            }
            Some(points)
        })
    }

    fn triangles(&self) -> impl Iterator<Item = [Point; 3]> {
        let is_triangle = |&[a, b, c]: &[Point; 3]| {
            is_square_corner(a, b, c) || is_square_corner(b, c, a) || is_square_corner(c, a, b)
        };
        self.sequences().filter(is_triangle)
    }

    fn squares(&self) -> impl Iterator<Item = [Point; 4]> {
        let is_square =
            |&[a, b, c, d]: &[Point; 4]| is_square_corner(a, b, c) && b.to(a) == c.to(d);
        self.sequences().filter(is_square)
    }

    /// Visits the runs of three or more through the moved piece, each in rising order.
    fn for_each_run(&self, mut visit: impl FnMut(&[Point])) {
        let chains = |rise| Side::BOTH.map(|side| self.chain(side, rise));
        let (lower, mut higher) = (chains(-1), chains(1));
        let mut join = |below: &[Point], above: &[Point]| {
            if below.len() + above.len() >= 2 {
                visit(
                    &below.iter().rev().chain([&self.moved]).chain(above).copied().collect::<Run>(),
                );
            }
        };
        for below in lower.iter().filter(|below| !below.is_empty()) {
            let step = below[0].to(self.moved);
            let goes_on =
                |above: &&mut Run| above.first().is_some_and(|&at| self.moved.to(at) == step);
            join(below, &higher.iter_mut().find(goes_on).map(Run::take).unwrap_or_default());
        }
        higher.iter().for_each(|above| join(&[], above));
    }

    /// The equally spaced pieces that follow the moved one, while their numbers change by `rise`.
    /// The first is `side`'s.
    fn chain(&self, side: Side, rise: i8) -> Run {
        let mut chain = Run::new();
        let (mut last, mut number) = (self.moved, self.piece.number.wrapping_add_signed(rise));
        let first =
            (1..=SIZE).contains(&number).then(|| self.position.place(Numbered { side, number }));
        let Some(step) = first.flatten().map(|at| last.to(at)).filter(|&step| is_straight(step))
        else {
            return chain;
        };
        while let Some(at) = last.step(step, SIZE)
            && self.position.at(at).is_some_and(|piece| piece.number == number)
            && self.position.first_between(last, at).is_none()
        {
            chain.push(at);
            (last, number) = (at, number.wrapping_add_signed(rise));
        }
        chain
    }

    fn best_subrun<'r>(&self, run: &'r [Point]) -> Option<&'r [Point]> {
        let mut stretches = (3..=run.len()).rev().flat_map(|len| run.windows(len));
        stretches.find(|line| line.contains(&self.moved) && self.colour_flaw(line).is_none())
    }

    fn flaws(&self, form: Form, points: &[Point]) -> impl Iterator<Item = Flaw> {
        let segments = points.len() - usize::from(!form.is_polygon());
        let stop = (0..segments)
            .find_map(|i| self.position.first_between(points[i], points[(i + 1) % points.len()]));
        self.colour_flaw(points).into_iter().chain(stop.map(|(at, _)| Flaw::StopPiece(at)))
    }

    fn colour_flaw(&self, points: &[Point]) -> Option<Flaw> {
        let owner = |&at: &Point| -> Option<Side> { Some(self.position.at(at)?.side) };
        match points.iter().filter(|at| owner(at) != Some(self.piece.side)).count() {
            0 => Some(Flaw::OneColour),
            theirs if 2 * theirs > points.len() => Some(Flaw::Outnumbered),
            _ => None,
        }
    }
}
