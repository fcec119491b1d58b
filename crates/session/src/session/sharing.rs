//! Copies of one game that people send each other.

use super::{Session, Turn};
use crate::clock::Clock;
use crate::{Details, EntryId, Note};

/// Where another copy of a game stands, seen from this one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Relation {
    /// At an earlier position of the same line.
    Behind,
    /// At the same position.
    Level,
    /// Further along the same line.
    Ahead,
    /// On a line that parts from this one.
    Diverged,
}

impl Session {
    /// The game up to the present position, without the moves that were taken back, and without
    /// variations, notes, tags or title.
    #[must_use]
    pub fn as_played(&self) -> Self {
        let mut bare = Self::new(self.setup.clone(), self.players).expect("it has begun before");
        for turn in self.played() {
            bare.submit(turn.step).expect("the step was taken before");
            bare.record.copy_clocks(bare.here(), &self.record, turn.entry);
        }
        bare.record.clock = self.record.clock.map(Clock::without_history);
        bare.details = Details { title: String::new(), tags: Vec::new(), ..self.details.clone() };
        bare
    }

    /// Whether it holds anything that [`Session::as_played`] leaves out.
    pub fn has_analysis(&self) -> bool {
        let mut entries = self.played().iter().map(|turn| turn.entry).chain([EntryId::START]);
        self.record.len() > self.cursor
            || !(self.details.title.is_empty() && self.details.tags.is_empty())
            || entries.any(|entry| *self.record.note(entry) != Note::default())
    }

    /// Where `other`, a copy of this game, stands.
    pub fn relation_to(&self, other: &Self) -> Relation {
        let (own, theirs) = (self.played(), other.played());
        let is_same = |(own, theirs): (&Turn, &Turn)| own.step == theirs.step;
        match theirs.len().cmp(&own.len()) {
            _ if !own.iter().zip(theirs).all(is_same) => Relation::Diverged,
            std::cmp::Ordering::Less => Relation::Behind,
            std::cmp::Ordering::Equal => Relation::Level,
            std::cmp::Ordering::Greater => Relation::Ahead,
        }
    }

    /// Adds the lines and notes of `other`, a copy of this game. With `follow`, the game then goes
    /// on from the position of `other`. Without it, the game stays where it stands.
    pub fn merge(&mut self, other: &Self, follow: bool) {
        let (here, clock, mut theirs) = (self.here(), self.record.clock, EntryId::START);
        self.record.note_mut(EntryId::START).absorb(other.record.note(EntryId::START));
        let mut pending: Vec<_> = other.record.branches(EntryId::START).map(|id| (id, 0)).collect();
        // The oldest line is taken first, so that variations keep their order.
        pending.reverse();
        while let Some((entry, depth)) = pending.pop() {
            self.truncate_line(depth);
            let step = other.record.step(entry).expect("the entry is not the start");
            let is_new = self.entry_for(step).is_none();
            if self.record.len() >= crate::Record::MAX_STEPS && is_new
                || self.explore(step).is_err()
            {
                continue;
            }
            if is_new {
                self.record.copy_clocks(self.here(), &other.record, entry);
            }
            self.note_mut().absorb(other.record.note(entry));
            if entry == other.here() {
                theirs = self.here();
            }
            let first = pending.len();
            pending.extend(other.record.branches(entry).map(|next| (next, depth + 1)));
            pending[first..].reverse();
        }
        self.visit(if follow { theirs } else { here });
        if follow && !self.is_on_main_line() {
            self.end_here();
        }
        self.record.clock =
            if follow { other.record.clock.map(Clock::without_history) } else { clock };
        if self.details.title.is_empty() {
            self.details.title.clone_from(&other.details.title);
        }
    }
}
