//! The lines, triangles and squares through the piece that has just moved.

use super::position::{is_straight, walk};
use super::{Numbered, Position, SIZE};
use crate::point::COMPASS;
use crate::{Figure, Flaw, Form, Point, Side};

/// The figures that score, each with its points.
pub(super) fn scoring(position: &Position, moved: Point) -> Vec<(Figure, u32)> {
    let scan = Scan::new(position, moved);
    let is_valid = |figure: &Figure| scan.flaws(figure.form, &figure.points).next().is_none();
    let squares: Vec<_> = scan.squares().filter(is_valid).collect();
    let in_a_square = |triangle: &Figure| {
        squares.iter().any(|square| triangle.points.iter().all(|at| square.points.contains(at)))
    };
    let lines = scan.runs().filter_map(|run| scan.best_stretch(&run));
    let triangles = scan.triangles().filter(|figure| is_valid(figure) && !in_a_square(figure));
    let mut figures: Vec<_> = lines.chain(triangles).collect();
    figures.extend(squares);
    let with_points = |figure: Figure| {
        let points = if figure.points.len() > 3 { 2 } else { 1 };
        (figure, points)
    };
    figures.into_iter().map(with_points).collect()
}

/// A figure that has just one flaw, the largest first.
pub(super) fn near_miss(position: &Position, moved: Point) -> Option<(Figure, Flaw)> {
    let scan = Scan::new(position, moved);
    let lines = scan.sequences().filter(|&[a, b, c]| a.to(b) == b.to(c) && is_straight(a.to(b)));
    let lines = lines.map(|points| Figure::new(Form::Line, points));
    scan.squares().chain(scan.triangles()).chain(lines).find_map(|figure| {
        let flaws: Vec<_> = scan.flaws(figure.form, &figure.points).collect();
        <[Flaw; 1]>::try_from(flaws).ok().map(|[flaw]| (figure, flaw))
    })
}

struct Scan<'a> {
    position: &'a Position,
    moved: Point,
    piece: Numbered,
}

/// Whether `corner` is a right angle between equal sides that lie along the board's lines.
fn is_square_corner(before: Point, corner: Point, after: Point) -> bool {
    let ([x, y], other) = (corner.to(before), corner.to(after));
    (other == [-y, x] || other == [y, -x]) && is_straight([x, y])
}

impl<'a> Scan<'a> {
    fn new(position: &'a Position, moved: Point) -> Self {
        Self { position, moved, piece: position.at(moved).expect("a piece has just moved there") }
    }

    /// The places of every `N` consecutive numbers, of either colour, with the moved piece among them.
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

    fn triangles(&self) -> impl Iterator<Item = Figure> {
        let is_triangle = |&[a, b, c]: &[Point; 3]| {
            is_square_corner(a, b, c) || is_square_corner(b, c, a) || is_square_corner(c, a, b)
        };
        self.sequences().filter(is_triangle).map(|corners| Figure::new(Form::Triangle, corners))
    }

    fn squares(&self) -> impl Iterator<Item = Figure> {
        let is_square =
            |&[a, b, c, d]: &[Point; 4]| is_square_corner(a, b, c) && b.to(a) == c.to(d);
        self.sequences().filter(is_square).map(|corners| Figure::new(Form::Square, corners))
    }

    /// The runs of three or more through the moved piece, each in rising order.
    fn runs(&self) -> impl Iterator<Item = Vec<Point>> {
        let both_ways = COMPASS.into_iter().flat_map(|step| {
            let mut below = self.chain(step.map(|distance| -distance), -1);
            let above = self.chain(step, 1);
            let spacings = below.first().zip(above.first());
            let is_one_run = spacings.is_some_and(|(b, &a)| b.to(self.moved) == self.moved.to(a));
            below.reverse();
            let run = |below: &[Point], above: &[Point]| {
                (below.len() + above.len() >= 2).then(|| [below, &[self.moved], above].concat())
            };
            if is_one_run {
                [run(&below, &above), None]
            } else {
                [run(&below, &[]), run(&[], &above)]
            }
        });
        both_ways.flatten()
    }

    /// The equally spaced pieces that follow the moved one, while their numbers change by `rise`.
    fn chain(&self, step: [i8; 2], rise: i8) -> Vec<Point> {
        let mut chain: Vec<Point> = Vec::new();
        let (mut last, mut number) = (self.moved, self.piece.number);
        for (at, piece) in walk(last, step).filter_map(|at| Some((at, self.position.at(at)?))) {
            let evenly = chain.first().is_none_or(|&first| self.moved.to(first) == last.to(at));
            if !evenly || piece.number != number.wrapping_add_signed(rise) {
                break;
            }
            chain.push(at);
            (last, number) = (at, piece.number);
        }
        chain
    }

    fn best_stretch(&self, run: &[Point]) -> Option<Figure> {
        let mut stretches = (3..=run.len()).rev().flat_map(|len| run.windows(len));
        let is_line =
            |line: &&[Point]| line.contains(&self.moved) && self.colour_flaw(line).is_none();
        stretches.find(is_line).map(|line| Figure::new(Form::Line, line))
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
