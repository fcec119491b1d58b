//! A variant's points, lines and patterns, checked and turned into bits.

use std::cmp::Reverse;

use super::definition::Definition;
use crate::board_text::Rows;
use crate::{Fault, Figure, Grid, Layout, Point, fault};

const MAX_POINTS: usize = 64;
const MAX_PATTERNS: usize = 256;

#[derive(Debug)]
pub(super) struct Board {
    /// In the order of the position text. A point's index here is its bit.
    pub points: Vec<Point>,
    /// The points that lines join to each point.
    pub neighbours: Vec<u64>,
    pub patterns: Vec<Pattern>,
    lines: Vec<(Point, Point)>,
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
fn read_points(text: &str) -> Result<Vec<Point>, Fault> {
    let names = text.split(|c: char| c.is_whitespace() || c == '-' || c == ',');
    names.filter(|name| !name.is_empty()).map(str::parse).collect()
}

impl Board {
    pub fn new(definition: &Definition) -> Result<Self, Fault> {
        let mut points = read_points(&definition.points.join(" "))?;
        if points.len() > MAX_POINTS {
            return Err(fault!("variant-too-many-points", found = points.len(), max = MAX_POINTS));
        }
        points.sort_by_key(reading_order);
        if let Some(twins) = points.windows(2).find(|pair| pair[0] == pair[1]) {
            return Err(fault!("variant-point-twice", point = twins[0]));
        }
        let neighbours = vec![0; points.len()];
        let mut bits = vec![[0; Point::SPAN as usize]; Point::SPAN.into()];
        for (index, point) in points.iter().enumerate() {
            bits[usize::from(point.rank())][usize::from(point.file())] = 1 << index;
        }
        let mut board = Self { points, neighbours, patterns: Vec::new(), lines: Vec::new(), bits };
        for path in &definition.lines {
            board.add_path(path)?;
        }
        for patterns in &definition.patterns {
            for text in &patterns.at {
                board.add_pattern(
                    Figure::new(patterns.form, board.known(text)?),
                    patterns.captures,
                    text,
                )?;
            }
        }
        if board.patterns.is_empty() {
            return Err(fault!("variant-no-pattern"));
        }
        match board.neighbours.iter().position(|&joined| joined == 0) {
            Some(index) => Err(fault!("variant-point-alone", point = board.points[index])),
            None => Ok(board),
        }
    }

    /// Two or more of the board's points.
    fn known(&self, text: &str) -> Result<Vec<Point>, Fault> {
        let points = read_points(text)?;
        if let Some(&stray) = points.iter().find(|&&point| self.bit(point) == 0) {
            return Err(fault!("variant-unknown-point", point = stray, text = text));
        }
        if points.len() < 2 || points.windows(2).any(|pair| pair[0] == pair[1]) {
            return Err(fault!("variant-too-short", text = text));
        }
        Ok(points)
    }

    fn add_path(&mut self, text: &str) -> Result<(), Fault> {
        for pair in self.known(text)?.windows(2) {
            if !self.joins(pair[0], pair[1]) {
                let (one, other) = (self.bit(pair[0]), self.bit(pair[1]));
                self.neighbours[one.trailing_zeros() as usize] |= other;
                self.neighbours[other.trailing_zeros() as usize] |= one;
                self.lines.push((pair[0], pair[1]));
            }
        }
        Ok(())
    }

    fn add_pattern(&mut self, figure: Figure, captures: u8, text: &str) -> Result<(), Fault> {
        let mask = figure.points.iter().fold(0, |mask, &point| mask | self.bit(point));
        if captures == 0 {
            return Err(fault!("variant-captures-nothing", text = text));
        }
        if self.patterns.iter().any(|pattern| pattern.mask == mask) {
            return Err(fault!("variant-pattern-twice", text = text));
        }
        if self.patterns.len() == MAX_PATTERNS {
            return Err(fault!("variant-too-many-patterns", max = MAX_PATTERNS));
        }
        self.patterns.push(Pattern { figure, mask, captures });
        Ok(())
    }

    /// A point's bit, or none if the board lacks it.
    pub fn bit(&self, point: Point) -> u64 {
        self.bits[usize::from(point.rank())][usize::from(point.file())]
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

    pub fn layout(&self) -> Layout {
        let span =
            |of: fn(Point) -> u8| self.points.iter().map(|&at| of(at) + 1).max().unwrap_or(0);
        Layout {
            files: span(Point::file),
            ranks: span(Point::rank),
            points: self.points.clone(),
            grid: Grid::Lines(self.lines.clone()),
            glued: false,
        }
    }
}
