//! Numbers the positions of a table, one for each class under the board's symmetries.
//!
//! A table has a row for each class of the other side's stones, and in it a column for each way to
//! put the mover's stones on the points left free. Taking a move back changes only the stones of
//! whoever made it, so all of a position's predecessors lie in one row, and so in the CPU's cache.

use super::TableId;
use super::board::{Board, MAX_POINTS, Set, points};

const HALF: usize = MAX_POINTS / 2;

/// A symmetry, as the images of the lower and the upper half of a set.
struct Symmetry([[Set; 1 << HALF]; 2]);

impl Symmetry {
    fn new(map: &[usize]) -> Self {
        let image = |set| {
            points(set).filter_map(|point| map.get(point)).fold(0, |image, to| image | 1 << to)
        };
        Self([0, HALF].map(|shift| std::array::from_fn(|half| image((half as Set) << shift))))
    }

    #[inline]
    fn apply(&self, set: Set) -> Set {
        let [lower, upper] = &self.0;
        lower[set as usize % (1 << HALF)] | upper[(set as usize >> HALF) % (1 << HALF)]
    }
}

/// The positions in which the other side has these stones.
pub(super) struct Row {
    /// The least set of its class.
    pub other: Set,
    pub number: usize,
    /// The symmetries that leave `other` as it is, the identity left out.
    stabiliser: Set,
    /// For each free point, how many free points come before it.
    slots: [u8; MAX_POINTS],
}

impl Row {
    /// A point's bit in a packed set.
    #[inline]
    pub fn slot(&self, point: usize) -> Set {
        1 << self.slots[point]
    }

    /// Closes the gaps that the other side's stones leave in a set, as the PEXT instruction would.
    #[inline]
    pub fn pack(&self, mover: Set) -> Set {
        points(mover).fold(0, |packed, point| packed | self.slot(point))
    }

    #[inline]
    pub fn unpack(&self, packed: Set) -> Set {
        points(self.other).fold(packed, |set, gap| set + (set >> gap << gap))
    }
}

pub(super) struct Index {
    points: usize,
    symmetries: Vec<Symmetry>,
    /// The sets of each size in rising order, so that those within the first points come first.
    sets: Vec<Vec<Set>>,
    /// Each set's place in `sets`: its number in the combinatorial number system.
    columns: Vec<u32>,
    /// The rows for each number of stones.
    rows: Vec<Vec<Row>>,
    /// For each set, its row's number, and the symmetry that takes it there.
    classes: Vec<(u16, u8)>,
}

impl Index {
    pub fn new(board: &Board) -> Self {
        let size = board.all() as usize + 1;
        let mut index = Self {
            points: board.neighbours.len(),
            symmetries: board.symmetries().iter().map(|map| Symmetry::new(map)).collect(),
            sets: vec![Vec::new(); board.stones + 1],
            columns: vec![0; size],
            rows: (0..=board.stones).map(|_| Vec::new()).collect(),
            classes: vec![(0, 0); size],
        };
        for set in (0..=board.all()).filter(|set| set.count_ones() as usize <= board.stones) {
            index.add(set);
        }
        index
    }

    /// Sets are added in rising order, so the least of a class already has its row.
    fn add(&mut self, set: Set) {
        let stones = set.count_ones() as usize;
        self.columns[set as usize] = self.sets[stones].len() as u32;
        self.sets[stones].push(set);
        let images = || self.symmetries.iter().map(|symmetry| symmetry.apply(set)).zip(0_u8..);
        let (least, symmetry) = images().min().expect("the identity is a symmetry");
        if least < set {
            self.classes[set as usize] = (self.classes[least as usize].0, symmetry);
            return;
        }
        let number = self.rows[stones].len();
        self.classes[set as usize].0 = number.try_into().expect("symmetry keeps the rows few");
        let fixing = images().skip(1).filter(|&(image, _)| image == set);
        self.rows[stones].push(Row {
            other: set,
            number,
            stabiliser: fixing.fold(0, |all, (_, symmetry)| all | 1 << symmetry),
            slots: std::array::from_fn(|point| (!set & ((1 << point) - 1)).count_ones() as u8),
        });
    }

    pub fn rows(&self, id: TableId) -> &[Row] {
        &self.rows[id.other]
    }

    /// The mover's stones in each column, packed.
    pub fn movers(&self, id: TableId) -> &[Set] {
        let sets = &self.sets[id.mover];
        &sets[..sets.partition_point(|&set| set < 1 << (self.points - id.other))]
    }

    pub fn len(&self, id: TableId) -> usize {
        self.rows(id).len() * self.movers(id).len()
    }

    #[inline]
    pub fn column(&self, packed: Set) -> usize {
        self.columns[packed as usize] as usize
    }

    /// A position's row, and `mover` under that row's symmetry. `other` has `stones` stones.
    #[inline]
    pub fn locate(&self, mover: Set, other: Set, stones: usize) -> (&Row, Set) {
        let (row, symmetry) = self.classes[other as usize];
        (&self.rows[stones][usize::from(row)], self.symmetries[usize::from(symmetry)].apply(mover))
    }

    /// A position's place in its table.
    pub fn entry(&self, mover: Set, other: Set) -> usize {
        let id =
            super::TableKind::Moving.of(mover.count_ones() as usize, other.count_ones() as usize);
        let (row, mover) = self.locate(mover, other, id.other);
        row.number * self.movers(id).len() + self.column(row.pack(mover))
    }

    /// Calls `visit` with an entry of table `id` from the viewpoint of the side that has just
    /// acted: the row of the mover's stones, and that side's own stones within it.
    ///
    /// A row whose stones are symmetric holds some positions more than once. All the same, over a
    /// whole table, `visit` sees each set of stones in each row exactly once.
    #[inline]
    pub fn reverse(&self, id: TableId, row: &Row, packed: Set, mut visit: impl FnMut(&Row, Set)) {
        let images =
            |row: &Row, set| points(row.stabiliser).map(move |at| self.symmetries[at].apply(set));
        let mover = row.unpack(packed);
        if images(row, mover).any(|twin| twin < mover) {
            return;
        }
        let (row, acted) = self.locate(row.other, mover, id.mover);
        visit(row, acted);
        for (earlier, twin) in images(row, acted).enumerate() {
            if twin != acted && images(row, acted).take(earlier).all(|seen| seen != twin) {
                visit(row, twin);
            }
        }
    }
}
