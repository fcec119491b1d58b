//! A variant's points, lines and patterns, checked and turned into bits.

use std::cmp::Reverse;

use super::definition::Definition;
use super::seams;
use crate::board_text::Rows;
use crate::{Error, Figure, Grid, Layout, Point, Route, err};

const MAX_POINTS: usize = 64;
const MAX_PATTERNS: usize = 256;
/// On a narrower torus, a point would have the same neighbour on either side.
const MIN_PERIOD: u8 = 3;

#[derive(Debug)]
pub(super) struct Board {
    /// In the order of the position text. A point's index here is its bit.
    pub points: Vec<Point>,
    /// The points that lines join to each point.
    pub neighbours: Vec<u64>,
    pub patterns: Vec<Pattern>,
    lines: Vec<(Point, Point)>,
    /// The files and ranks, if opposite edges adjoin.
    torus: Option<[u8; 2]>,
    /// Each point's bit, by rank and file.
    bits: Vec<[u64; Point::SPAN as usize]>,
}

#[derive(Clone, Debug)]
pub(super) struct Pattern {
    pub figure: Figure,
    pub mask: u64,
    pub captures: u8,
}

fn reading_order(point: &Point) -> (Reverse<u8>, u8) {
    (Reverse(point.rank()), point.file())
}

/// The points named in `text`, apart by spaces, hyphens or commas.
fn read_points(text: &str) -> Result<Vec<Point>, Error> {
    let names = text.split(|c: char| c.is_whitespace() || c == '-' || c == ',');
    names.filter(|name| !name.is_empty()).map(str::parse).collect()
}

impl Board {
    pub fn new(definition: &Definition) -> Result<Self, Error> {
        let mut points = read_points(&definition.points.join(" "))?;
        if points.len() > MAX_POINTS {
            return Err(err!("variant-too-many-points", found = points.len(), max = MAX_POINTS));
        }
        points.sort_by_key(reading_order);
        if let Some(twins) = points.windows(2).find(|pair| pair[0] == pair[1]) {
            return Err(err!("variant-point-twice", point = twins[0]));
        }
        let neighbours = vec![0; points.len()];
        let mut bits = vec![[0; Point::SPAN as usize]; Point::SPAN.into()];
        for (index, point) in points.iter().enumerate() {
            bits[usize::from(point.rank())][usize::from(point.file())] = 1 << index;
        }
        let (patterns, lines, torus) = Default::default();
        let mut board = Self { points, neighbours, patterns, lines, torus, bits };
        for path in &definition.lines {
            board.known(path)?.windows(2).for_each(|pair| board.join(pair[0], pair[1]));
        }
        for patterns in &definition.patterns {
            for text in &patterns.at {
                let figure = Figure::new(patterns.form, board.known(text)?);
                board.add_pattern(figure, patterns.captures, text)?;
            }
        }
        if board.patterns.is_empty() {
            return Err(err!("variant-no-pattern"));
        }
        if !definition.board.is_flat() {
            board.close_into_torus()?;
        }
        match board.neighbours.iter().position(|&joined| joined == 0) {
            Some(index) => Err(err!("variant-point-alone", point = board.points[index])),
            None => Ok(board),
        }
    }

    /// Two or more of the board's points.
    fn known(&self, text: &str) -> Result<Vec<Point>, Error> {
        let points = read_points(text)?;
        if let Some(&stray) = points.iter().find(|&&point| self.bit(point) == 0) {
            return Err(err!("variant-unknown-point", point = stray, text = text));
        }
        if points.len() < 2 || points.windows(2).any(|pair| pair[0] == pair[1]) {
            return Err(err!("variant-too-short", text = text));
        }
        Ok(points)
    }

    fn join(&mut self, from: Point, to: Point) {
        if !self.joins(from, to) {
            let (one, other) = (self.bit(from), self.bit(to));
            self.neighbours[one.trailing_zeros() as usize] |= other;
            self.neighbours[other.trailing_zeros() as usize] |= one;
            self.lines.push((from, to));
        }
    }

    /// Wraps across the seams each line and pattern that occurs everywhere on the flat board.
    fn close_into_torus(&mut self) -> Result<(), Error> {
        let period @ [files, ranks] = self.span();
        if files.min(ranks) < MIN_PERIOD
            || self.points.len() != usize::from(files) * usize::from(ranks)
        {
            return Err(err!("variant-torus-board", min = MIN_PERIOD));
        }
        let is_line = |ends: &[Point]| self.joins(ends[0], ends[1]);
        let lines: Vec<_> = self
            .lines
            .iter()
            .flat_map(|&(from, to)| seams::copies(&[from, to], period, is_line))
            .collect();
        lines.into_iter().for_each(|ends| self.join(ends[0], ends[1]));

        let written = self.patterns.clone();
        for Pattern { figure, captures, .. } in &written {
            let is_alike =
                |other: &&Pattern| (other.figure.form, other.captures) == (figure.form, *captures);
            let is_written = |points: &[Point]| {
                let mask = self.mask(points);
                written.iter().filter(is_alike).any(|other| other.mask == mask)
            };
            for points in seams::copies(&figure.points, period, is_written) {
                let mask = self.mask(&points);
                if self.patterns.iter().all(|pattern| pattern.mask != mask) {
                    self.push_pattern(Figure::new(figure.form, points), *captures)?;
                }
            }
        }
        self.torus = Some(period);
        Ok(())
    }

    fn add_pattern(&mut self, figure: Figure, captures: u8, text: &str) -> Result<(), Error> {
        let mask = self.mask(&figure.points);
        if captures == 0 {
            return Err(err!("variant-captures-nothing", text = text));
        }
        if self.patterns.iter().any(|pattern| pattern.mask == mask) {
            return Err(err!("variant-pattern-twice", text = text));
        }
        self.push_pattern(figure, captures)
    }

    fn push_pattern(&mut self, figure: Figure, captures: u8) -> Result<(), Error> {
        if self.patterns.len() == MAX_PATTERNS {
            return Err(err!("variant-too-many-patterns", max = MAX_PATTERNS));
        }
        self.patterns.push(Pattern { mask: self.mask(&figure.points), figure, captures });
        Ok(())
    }

    /// A point's bit, or none if the board lacks it.
    pub fn bit(&self, point: Point) -> u64 {
        self.bits[usize::from(point.rank())][usize::from(point.file())]
    }

    fn mask(&self, points: &[Point]) -> u64 {
        points.iter().fold(0, |mask, &point| mask | self.bit(point))
    }

    pub fn all(&self) -> u64 {
        u64::MAX >> (MAX_POINTS - self.points.len())
    }

    pub fn joins(&self, from: Point, to: Point) -> bool {
        self.neighbours[self.bit(from).trailing_zeros() as usize] & self.bit(to) != 0
    }

    pub fn rows(&self) -> Rows {
        self.points.chunk_by(|a, b| a.rank() == b.rank()).map(<[Point]>::to_vec).collect()
    }

    pub fn route(&self, from: Point, to: Point) -> Route {
        Route::shortest(from, to, self.torus)
    }

    pub fn layout(&self) -> Layout {
        let [files, ranks] = self.span();
        let routes = self.lines.iter().map(|&(from, to)| self.route(from, to));
        let (seam_lines, others): (Vec<_>, _) = routes.partition(|route| route.crosses_seam());
        let grid = Grid::Lines(others.iter().map(|route| (route.from, route.to)).collect());
        let glued = self.torus.is_some();
        Layout { files, ranks, points: self.points.clone(), grid, glued, seam_lines }
    }

    /// The files and the ranks, from the first to the last that is used.
    fn span(&self) -> [u8; 2] {
        [Point::file, Point::rank]
            .map(|of| self.points.iter().map(|&at| of(at) + 1).max().unwrap_or(0))
    }
}
