//! Works out a game's tables stage by stage, with only one stage in memory at a time.

use std::{io, panic, thread};

use super::retrograde::{PartialTable, Retrograde};
use super::{Progress, TableId, TableKind, TableValue, Tables};

impl Tables {
    /// Works out and stores the tables that the storage lacks. A stop is an error.
    pub fn generate(&self, progress: &Progress, is_parallel: bool) -> io::Result<()> {
        let retrograde = Retrograde::new(&self.board, &self.index, progress);
        Generator { tables: self, progress, retrograde, is_parallel }.run()
    }
}

struct Generator<'a> {
    tables: &'a Tables,
    progress: &'a Progress<'a>,
    retrograde: Retrograde<'a>,
    is_parallel: bool,
}

impl Generator<'_> {
    /// Skips the stages that are stored and sound, so that a run goes on where the last stopped.
    fn run(&self) -> io::Result<()> {
        let Tables { board, index, storage } = self.tables;
        // A moving table takes two passes: seeding and propagation.
        let work = |&id: &TableId| index.len(id) * if id.kind == TableKind::Moving { 2 } else { 1 };
        self.progress.expect(board.stages().flatten().map(|id| work(&id)).sum());
        for stage in board.stages() {
            if stage.iter().all(|&id| storage.is_sound(id, index.len(id), self.progress)) {
                self.progress.advance(stage.iter().map(work).sum())?;
            } else if stage[0].kind == TableKind::Placing {
                self.place(stage[0])?;
            } else {
                self.solve_moving(&stage)?;
            }
        }
        Ok(())
    }

    fn place(&self, id: TableId) -> io::Result<()> {
        let is_last = id.other == self.tables.board.stones;
        let next =
            if is_last { TableKind::Moving } else { TableKind::Placing }.of(id.other, id.mover + 1);
        self.save(id, &self.retrograde.place(id, next, &self.load(next)?)?)
    }

    fn solve_moving(&self, stage: &[TableId]) -> io::Result<()> {
        let moving = stage.iter().copied().filter(|id| id.kind == TableKind::Moving);
        let tables = self.each(moving, |id| {
            let smaller = self.retrograde.after_captures(id).map(|id| self.load(id));
            self.retrograde.seed(id, &smaller.collect::<io::Result<Vec<_>>>()?)
        })?;
        let conversions = tables.iter().map(PartialTable::for_conversion).collect();
        self.each([tables, conversions], |mut tables| {
            self.retrograde.settle(&mut tables)?;
            tables.iter().try_for_each(|table| self.save(table.id, &table.scores))
        })
        .map(drop)
    }

    /// Does a job for each item, on threads of their own if that is allowed.
    fn each<I: Send, T: Send>(
        &self,
        items: impl IntoIterator<Item = I>,
        job: impl Fn(I) -> io::Result<T> + Sync,
    ) -> io::Result<Vec<T>> {
        if !self.is_parallel {
            return items.into_iter().map(job).collect();
        }
        thread::scope(|scope| {
            let threads: Vec<_> = items.into_iter().map(|item| scope.spawn(|| job(item))).collect();
            let results = threads.into_iter().map(thread::ScopedJoinHandle::join);
            results
                .map(|result| result.unwrap_or_else(|cause| panic::resume_unwind(cause)))
                .collect()
        })
    }

    fn load(&self, id: TableId) -> io::Result<Vec<TableValue>> {
        self.tables.storage.load(id, self.tables.index.len(id), self.progress)
    }

    fn save(&self, id: TableId, scores: &[TableValue]) -> io::Result<()> {
        self.tables.storage.save(id, scores, self.progress)
    }
}
