//! Endgame tables for the small built-in Fangqi games: a byte for each position, up to symmetry.
//!
//! These games have no protection, flying or passing, and treat both colours alike. So a position
//! is just the stones of the side to act, called the mover, and those of the other side.

mod board;
mod book;
mod file;
mod generate;
mod index;
mod progress;
mod retrograde;
mod storage;

use std::fmt;

use fangyuan_rules::fangqi::Fangqi;
use fangyuan_rules::{GameState, Rules};

pub(super) use board::Board;
pub(super) use book::Book;
pub use book::fetch_book_with;
pub(super) use progress::Progress;
pub(super) use storage::{Folder, Memory, Storage};

use crate::search::WIN;
use index::Index;

/// A position's value for the mover: 0 for a draw, and otherwise [`WON`] less the distance, with
/// the sign of the result. So the better of two scores is the larger.
type TableValue = i8;

const WON: TableValue = TableValue::MAX;

/// The score one action earlier, for the same side.
fn farther(score: TableValue) -> TableValue {
    score - score.signum()
}

/// What a table's positions are, and what its distances count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum TableKind {
    /// Stones are still in hand. Distances are plies to the end of the game.
    Placing,
    /// All stones are placed. Distances are plies to the end: the depth to mate (DTM).
    Moving,
    /// Distances are moves through the next capture: the depth to conversion (DTC). It tells
    /// whether the quiet-move draw comes first.
    Conversion,
}

/// A table, by the numbers of stones on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct TableId {
    kind: TableKind,
    mover: usize,
    other: usize,
}

impl TableKind {
    fn of(self, mover: usize, other: usize) -> TableId {
        TableId { kind: self, mover, other }
    }
}

impl fmt::Display for TableId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let kind = ["placing", "moving", "conversion"][self.kind as usize];
        write!(f, "{kind}-{}-{}.bin", self.mover, self.other)
    }
}

/// A game's tables, wherever they are kept.
pub(super) struct Tables {
    board: Board,
    index: Index,
    storage: Box<dyn Storage>,
}

/// What the tables say about a position.
pub(super) enum Probe {
    /// Its score for the side to act, on the search's scale.
    Score(i32),
    /// No table has such positions: a removal is owed, or a user has set up uneven hands.
    Untabled,
    /// Its table is missing or damaged.
    Missing,
}

impl Tables {
    pub fn new(board: Board, storage: impl Storage + 'static) -> Self {
        Self { index: Index::new(&board), board, storage: Box::new(storage) }
    }

    pub fn is_for(&self, rules: &Fangqi) -> bool {
        self.board.is_for(rules)
    }

    pub fn is_damaged(&self) -> bool {
        self.storage.is_damaged()
    }

    /// Whether every table seems to be there. This does not read them.
    pub fn is_complete(&self) -> bool {
        let mut tables = self.board.stages().flatten();
        tables.all(|id| self.storage.has(id, self.index.len(id)))
    }

    /// Looks up a position of a game that goes on.
    pub fn probe(&self, state: &GameState<Fangqi>) -> Probe {
        let (rules, position, side) = (state.rules(), state.position(), state.side());
        let [mover, other] = [side, !side].map(|side| rules.stones(position)[side] as u32);
        let (ours, theirs) = (mover.count_ones() as usize, other.count_ones() as usize);
        let has_all_stones = [side, !side].into_iter().all(|side| {
            let stock = rules.stock(position, side).expect("Fangqi counts stones");
            usize::from(stock.in_hand + stock.on_board) == self.board.stones
        });
        let kind = match (rules.owed(position), rules.is_placing(position)) {
            (0, false) => TableKind::Moving,
            (0, true) if has_all_stones && (ours..=ours + 1).contains(&theirs) => {
                TableKind::Placing
            }
            _ => return Probe::Untabled,
        };
        let entry = self.index.entry(mover, other);
        let read = |kind: TableKind| {
            let id = kind.of(ours, theirs);
            self.storage.read(id, self.index.len(id), entry)
        };
        let quiet = state.quiet().filter(|_| kind == TableKind::Moving);
        let moves_left = quiet.map_or(u32::MAX, |quiet| quiet.draw_at.saturating_sub(quiet.count));
        let distance = |score: TableValue| u32::from(WON.abs_diff(score.abs()));
        let score = read(kind).and_then(|score| {
            let is_in_time = score == 0
                || distance(score) <= moves_left
                || distance(read(TableKind::Conversion)?) <= moves_left;
            Some(i32::from(score.signum()) * (WIN - distance(score) as i32) * i32::from(is_in_time))
        });
        score.map_or(Probe::Missing, Probe::Score)
    }
}
