//! Retrograde analysis: values spread backwards from the captures, nearest to an ending first.

use std::io;

use super::board::{Board, Set, points};
use super::index::{Index, Row};
use super::{Progress, TableId, TableKind, TableValue, WON, farther};

/// The score of a position before any of its moves is known.
const UNKNOWN: TableValue = TableValue::MIN;

/// A moving table under construction.
pub(super) struct PartialTable {
    pub id: TableId,
    /// The best score among the moves whose scores are known.
    pub scores: Vec<TableValue>,
    /// How many quiet moves are not yet known to lose.
    open_moves: Vec<u8>,
}

impl PartialTable {
    /// The same seed for the DTC table, in which every capture has distance 1.
    pub fn for_conversion(&self) -> Self {
        let at_once = |&score: &TableValue| {
            if score == UNKNOWN { score } else { score.signum() * farther(WON) }
        };
        Self {
            id: TableId { kind: TableKind::Conversion, ..self.id },
            scores: self.scores.iter().map(at_once).collect(),
            open_moves: self.open_moves.clone(),
        }
    }
}

pub(super) struct Retrograde<'a> {
    board: &'a Board,
    index: &'a Index,
    progress: &'a Progress<'a>,
    /// For each set of stones, the points on which one more would complete a pattern.
    completions: Vec<Set>,
}

impl<'a> Retrograde<'a> {
    pub fn new(board: &'a Board, index: &'a Index, progress: &'a Progress<'a>) -> Self {
        let mut completions = vec![0; board.all() as usize + 1];
        for &(pattern, _) in &board.patterns {
            points(pattern).for_each(|gap| completions[(pattern ^ 1 << gap) as usize] |= 1 << gap);
        }
        // Every set inherits from its subsets, one point at a time.
        for bit in points(board.all()).map(|point| 1 << point) {
            for block in completions.chunks_exact_mut(2 * bit) {
                let (without, with) = block.split_at_mut(bit);
                with.iter_mut().zip(without).for_each(|(with, without)| *with |= *without);
            }
        }
        Self { board, index, progress, completions }
    }

    /// The tables that captures in table `id` lead to, by the number of stones taken, from 1.
    pub fn after_captures(&self, id: TableId) -> impl Iterator<Item = TableId> {
        (self.board.loses_with + 1..id.other)
            .rev()
            .map(move |left| TableKind::Moving.of(left, id.mover))
    }

    /// Scores every capture from the `smaller` tables, and counts the quiet moves.
    pub fn seed(&self, id: TableId, smaller: &[Vec<TableValue>]) -> io::Result<PartialTable> {
        let (len, movers) = (self.index.len(id), self.index.movers(id));
        let widths = self.after_captures(id).map(|id| self.index.movers(id).len());
        let smaller: Vec<_> = smaller.iter().map(Vec::as_slice).zip(widths).collect();
        let (scores, open_moves) = (Vec::with_capacity(len), Vec::with_capacity(len));
        let mut table = PartialTable { id, scores, open_moves };
        for row in self.index.rows(id) {
            for mover in movers.iter().map(|&packed| row.unpack(packed)) {
                let (mut best, mut open_moves) = (UNKNOWN, 0);
                for from in points(mover) {
                    let rest = mover ^ 1 << from;
                    let targets = self.board.neighbours[from] & !(mover | row.other);
                    let capturing = targets & self.completions[rest as usize];
                    open_moves += (targets ^ capturing).count_ones() as u8;
                    for to in points(capturing) {
                        best = best.max(self.capture(id, rest | 1 << to, to, row.other, &smaller));
                    }
                }
                // A side that is blocked draws.
                table.scores.push(if best == UNKNOWN && open_moves == 0 { 0 } else { best });
                table.open_moves.push(open_moves);
            }
            self.progress.advance(movers.len())?;
        }
        Ok(table)
    }

    /// The score of the move that has put a stone of `mover` on `to`, with its best removals.
    fn capture(
        &self,
        id: TableId,
        mover: Set,
        to: usize,
        victims: Set,
        smaller: &[(&[TableValue], usize)],
    ) -> TableValue {
        let is_made = |pattern: Set| pattern & !mover == 0 && pattern >> to & 1 == 1;
        let patterns = self.board.patterns.iter();
        let owed: u8 = patterns.map(|&(set, captures)| captures * u8::from(is_made(set))).sum();
        let Some(&(table, width)) = smaller.get(usize::from(owed) - 1) else {
            return WON - 1 - (id.other - self.board.loses_with) as TableValue;
        };
        let (row, victims) = self.index.locate(victims, mover, id.mover);
        let victims = row.pack(victims);
        let worst = self.worst_after(&table[row.number * width..], victims, victims, owed);
        -worst + worst.signum() * (1 + owed as TableValue)
    }

    /// The victim's lowest score once `owed` of the `candidates` are gone from its `stones`.
    fn worst_after(
        &self,
        row: &[TableValue],
        stones: Set,
        candidates: Set,
        owed: u8,
    ) -> TableValue {
        let after = |taken: usize| match (stones ^ 1 << taken, owed) {
            (left, 1) => row[self.index.column(left)],
            (left, _) => self.worst_after(row, left, candidates & ((1 << taken) - 1), owed - 1),
        };
        points(candidates).map(after).min().unwrap_or(WON)
    }

    /// Finishes tables whose quiet moves lead to each other: a pair, or one that is its own pair.
    ///
    /// Wins get their shortest distance and losses their longest. Whatever is left is a draw.
    pub fn settle(&self, tables: &mut [PartialTable]) -> io::Result<()> {
        let mut unsettled: usize = tables.iter().map(|table| table.scores.len()).sum();
        let mut columns = Vec::new();
        for level in (1..WON).rev() {
            for (from, to) in (0..tables.len()).zip((0..tables.len()).rev()) {
                let id = tables[from].id;
                let (movers, width) =
                    (self.index.movers(id), self.index.movers(tables[to].id).len());
                for row in self.index.rows(id) {
                    let start = row.number * movers.len();
                    find_settled(&tables[from], start, movers.len(), level, &mut columns);
                    for &column in &columns {
                        let score = tables[from].scores[start + column];
                        self.index.reverse(id, row, movers[column], |row, acted| {
                            self.retract(&mut tables[to], row.number * width, row, acted, score);
                        });
                    }
                    unsettled -= columns.len();
                    self.progress.advance(columns.len())?;
                }
            }
        }
        for table in tables {
            for (score, &open_moves) in table.scores.iter_mut().zip(&table.open_moves) {
                *score = if open_moves > 0 { (*score).max(0) } else { *score };
            }
            self.assert_room(&table.scores);
        }
        self.progress.advance(unsettled)
    }

    /// Unmakes each quiet move of the side that has `acted`, and propagates its opponent's `score`.
    #[inline]
    fn retract(
        &self,
        table: &mut PartialTable,
        start: usize,
        row: &Row,
        acted: Set,
        score: TableValue,
    ) {
        let (packed, empty) = (row.pack(acted), !(acted | row.other));
        for to in points(acted) {
            let has_captured = self.completions[(acted ^ 1 << to) as usize] >> to & 1 == 1;
            let origins = if has_captured { 0 } else { self.board.neighbours[to] & empty };
            for from in points(origins) {
                let entry = start + self.index.column(packed ^ row.slot(to) ^ row.slot(from));
                table.scores[entry] = table.scores[entry].max(-farther(score));
                table.open_moves[entry] -= u8::from(score > 0);
            }
        }
    }

    /// Works out a placing table from the `next`, which has a stone more.
    pub fn place(
        &self,
        id: TableId,
        next: TableId,
        later: &[TableValue],
    ) -> io::Result<Vec<TableValue>> {
        let (movers, width) = (self.index.movers(next), self.index.movers(id).len());
        let mut scores = vec![UNKNOWN; self.index.len(id)];
        for (row, later) in self.index.rows(next).iter().zip(later.chunks(movers.len())) {
            for (&packed, &score) in movers.iter().zip(later) {
                self.index.reverse(next, row, packed, |row, acted| {
                    let (scores, packed) = (&mut scores[row.number * width..], row.pack(acted));
                    for placed in points(packed) {
                        let best = &mut scores[self.index.column(packed ^ 1 << placed)];
                        *best = (*best).max(-farther(score));
                    }
                });
            }
            self.progress.check()?;
        }
        self.assert_room(&scores);
        self.progress.advance(scores.len()).map(|()| scores)
    }

    /// An overlong distance would read as a draw. Only built-in games get tables, and theirs leave
    /// room for one more move with all its removals.
    fn assert_room(&self, scores: &[TableValue]) {
        let least = scores.iter().map(|score| score.unsigned_abs().wrapping_sub(1)).min();
        let removals = self.board.stones - self.board.loses_with;
        assert!(least.is_none_or(|least| usize::from(least) > removals), "a score has overflowed");
    }
}

/// Lists the columns of a row that are now known to be won or lost at a `level`.
fn find_settled(
    table: &PartialTable,
    start: usize,
    width: usize,
    level: TableValue,
    columns: &mut Vec<usize>,
) {
    /// Most runs of this length have none, which a few SIMD instructions find out.
    const RUN: usize = 32;
    columns.clear();
    let open_moves = &table.open_moves[start..][..width];
    for (run, first) in table.scores[start..][..width].chunks(RUN).zip((0..).step_by(RUN)) {
        if run.iter().fold(false, |any, &score| any | (score == level) | (score == -level)) {
            let is_settled = |(&score, &open_moves): (&TableValue, &u8)| {
                (score == level) | (score == -level) & (open_moves == 0)
            };
            let flags = run.iter().zip(&open_moves[first..]).map(is_settled);
            let found = flags.enumerate().fold(0, |set, (at, flag)| set | Set::from(flag) << at);
            columns.extend(points(found).map(|at| first + at));
        }
    }
}
