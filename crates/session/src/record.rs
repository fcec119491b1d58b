//! Everything that happened in a game, the lines taken back included.

use std::collections::HashSet;
use std::time::Duration;

use fangyuan_rules::{Action, BySide, Error, err};
use serde::{Deserialize, Serialize};

use crate::clock::{Clock, ClockTimes};
use crate::details::is_default;
use crate::{Drawing, Step};

/// A place in a [`Record`]: its start, or the position after one of its steps.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(transparent)]
pub struct EntryId(usize);

impl EntryId {
    /// Before the first step.
    pub const START: Self = Self(0);
}

/// A tree of steps. It is kept as a flat list, because RON limits nesting.
///
/// ```
/// use fangyuan_rules::{BySide, GameKind, Setup};
/// use fangyuan_session::{EntryId, Session, Step};
///
/// let mut session = Session::new(Setup::new(GameKind::Shape), BySide::default())?;
/// session.submit(Step::Act("d4".parse()?))?;
/// session.go_to(0);
/// session.explore(Step::Act("e5".parse()?))?;
/// let record = session.record();
/// assert_eq!((record.branches(EntryId::START).count(), record.main_line().len()), (2, 1));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Record {
    /// The last entry of the main line.
    pub(crate) end: EntryId,
    /// How many steps of the main line are taken back.
    #[serde(default)]
    pub(crate) undone: usize,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) clock: Option<Clock>,
    /// The note on the starting position.
    #[serde(default, skip_serializing_if = "is_default")]
    note: Note,
    entries: Vec<Entry>,
    /// The entries that follow the start.
    #[serde(skip)]
    children: Children,
}

/// An entry's first and last child, if it has any.
type Children = Option<(EntryId, EntryId)>;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Entry {
    after: EntryId,
    step: Step,
    /// The clocks just after the step.
    #[serde(default, skip_serializing_if = "is_default")]
    clocks: Option<ClockTimes>,
    #[serde(default, skip_serializing_if = "is_default")]
    note: Note,
    #[serde(skip)]
    children: Children,
    /// The next entry that is an alternative to this one.
    #[serde(skip)]
    next_sibling: Option<EntryId>,
}

/// What people have added to a step.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Note {
    /// Words on the step, or on the position after it.
    #[serde(skip_serializing_if = "is_default")]
    pub comment: String,
    /// Words that introduce the variation which it begins.
    #[serde(skip_serializing_if = "is_default")]
    pub preface: String,
    /// Words that follow the end of the variation which it begins.
    #[serde(skip_serializing_if = "is_default")]
    pub afterword: String,
    /// PGN's numbered annotations: 1 is `!`, and 2 is `?`.
    #[serde(skip_serializing_if = "is_default")]
    pub glyphs: Vec<u8>,
    /// On a delegation, the move that the teacher had in mind.
    #[serde(skip_serializing_if = "is_default")]
    pub intended: Option<Action>,
    /// The arrows and rings on the position. A file holds them inside the comment, as PGN does.
    #[serde(skip)]
    pub drawings: Vec<Drawing>,
    /// Other programs' commands, such as `clk 0:04:55`. A file holds them there too.
    #[serde(skip)]
    pub commands: Vec<String>,
}

impl Note {
    /// Adds a drawing if there is room, and says whether the note now has it.
    pub fn draw(&mut self, drawing: Drawing) -> bool {
        if self.drawings.len() < Drawing::MAX && !self.drawings.contains(&drawing) {
            // Rings come first, as they do in a file, so that a game opens as it was saved.
            let rings = self.drawings.partition_point(|other| other.is_ring());
            self.drawings
                .insert(if drawing.is_ring() { rings } else { self.drawings.len() }, drawing);
        }
        self.drawings.contains(&drawing)
    }

    /// As on lichess, a drawing erases its like, and replaces one of another colour.
    pub fn toggle(&mut self, drawing: Drawing) {
        let is_new = !self.drawings.contains(&drawing);
        self.drawings.retain(|other| (other.from, other.to) != (drawing.from, drawing.to));
        if is_new {
            self.draw(drawing);
        }
    }

    /// Adds whatever another note on the same step has and this one lacks.
    pub(crate) fn absorb(&mut self, other: &Self) {
        for (own, theirs) in [
            (&mut self.comment, &other.comment),
            (&mut self.preface, &other.preface),
            (&mut self.afterword, &other.afterword),
        ] {
            if theirs.contains(own.as_str()) {
                own.clone_from(theirs);
            } else if !own.contains(theirs.as_str()) {
                *own = format!("{own}\n{theirs}");
            }
        }
        let new: Vec<_> = other.glyphs.iter().filter(|it| !self.glyphs.contains(it)).collect();
        self.glyphs.extend(new);
        self.intended = self.intended.or(other.intended);
        for &drawing in &other.drawings {
            if self.drawings.iter().all(|own| (own.from, own.to) != (drawing.from, drawing.to)) {
                self.draw(drawing);
            }
        }
        let own: HashSet<_> = self.commands.iter().cloned().collect();
        self.commands.extend(other.commands.iter().filter(|it| !own.contains(*it)).cloned());
    }
}

impl Record {
    /// The most steps that a stored game may have, its variations included.
    pub const MAX_STEPS: usize = 100_000;

    /// Whether nothing has happened yet.
    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    /// How many steps it has, in all its lines.
    pub fn len(&self) -> usize {
        self.entries.len()
    }

    /// The step that leads to an entry. None leads to the start.
    pub fn step(&self, id: EntryId) -> Option<Step> {
        self.entry(id).map(|entry| entry.step)
    }

    /// The entries that follow one, the oldest first.
    pub fn branches(&self, id: EntryId) -> impl Iterator<Item = EntryId> {
        let children = self.entry(id).map_or(self.children, |entry| entry.children);
        std::iter::successors(children.map(|(first, _)| first), |&id| self.entry(id)?.next_sibling)
    }

    /// What people have added to an entry.
    pub fn note(&self, id: EntryId) -> &Note {
        self.entry(id).map_or(&self.note, |entry| &entry.note)
    }

    /// Every note, to be changed.
    pub fn notes_mut(&mut self) -> impl Iterator<Item = &mut Note> {
        std::iter::once(&mut self.note).chain(self.entries.iter_mut().map(|entry| &mut entry.note))
    }

    /// Each side's time just after an entry, in a game with clocks.
    pub fn clocks(&self, id: EntryId) -> Option<BySide<Duration>> {
        let (first, second) = self.entry(id)?.clocks?;
        Some(BySide::new(Duration::from_millis(first), Duration::from_millis(second)))
    }

    /// The main line's entries, in order.
    pub fn main_line(&self) -> Vec<EntryId> {
        self.path_to(self.end)
    }

    pub(crate) fn note_mut(&mut self, id: EntryId) -> &mut Note {
        self.entries.get_mut(id.0.wrapping_sub(1)).map_or(&mut self.note, |entry| &mut entry.note)
    }

    pub(crate) fn parent(&self, id: EntryId) -> Option<EntryId> {
        self.entry(id).map(|entry| entry.after)
    }

    /// Adds an entry for `step` after another.
    pub(crate) fn push(&mut self, after: EntryId, step: Step) -> EntryId {
        let (clocks, note, children, next_sibling) = Default::default();
        self.entries.push(Entry { after, step, clocks, note, children, next_sibling });
        let id = EntryId(self.len());
        self.attach(id, after);
        id
    }

    /// Stores the present times in an entry.
    pub(crate) fn record_clocks(&mut self, id: EntryId) {
        self.entries[id.0 - 1].clocks = self.clock.map(|clock| clock.times());
    }

    /// Gives an entry the clocks that an entry of another record has.
    pub(crate) fn copy_clocks(&mut self, id: EntryId, other: &Self, from: EntryId) {
        self.entries[id.0 - 1].clocks = other.entry(from).and_then(|entry| entry.clocks);
    }

    /// Keeps the time of the turn in progress, if the view is about to leave the main line's end.
    pub(crate) fn leave(&mut self, id: EntryId) {
        if let Some(clock) = self.clock.as_mut().filter(|_| id == self.end) {
            clock.at_end = Some(clock.times());
        }
    }

    /// Sets the clock to an entry's times, or at the main line's end to those that `leave` kept.
    pub(crate) fn restore_clocks(&mut self, id: EntryId) {
        let recorded = self.entry(id).and_then(|entry| entry.clocks);
        if let Some(clock) = &mut self.clock {
            clock.set(clock.at_end.filter(|_| id == self.end).or(recorded));
        }
    }

    /// Makes the main line end at an entry.
    pub(crate) fn set_end(&mut self, id: EntryId) {
        if std::mem::replace(&mut self.end, id) != id
            && let Some(clock) = &mut self.clock
        {
            clock.at_end = None;
        }
    }

    /// The entries from the start to this one.
    pub(crate) fn path_to(&self, id: EntryId) -> Vec<EntryId> {
        let back = std::iter::successors(Some(id), |&id| Some(self.entry(id)?.after));
        let mut path: Vec<_> = back.filter(|&id| self.entry(id).is_some()).collect();
        path.reverse();
        path
    }

    /// Rebuilds the child and sibling links after loading, and checks that the list is a tree.
    pub(crate) fn link(&mut self) -> Result<(), Error> {
        if self.len() > Self::MAX_STEPS {
            return Err(err!("record-too-long", max = Self::MAX_STEPS));
        }
        self.children = None;
        for entry in &mut self.entries {
            (entry.children, entry.next_sibling) = (None, None);
        }
        for number in 1..=self.len() {
            let after = self.entries[number - 1].after;
            if after.0 >= number {
                return Err(err!("record-order", entry = number, after = after.0));
            }
            self.attach(EntryId(number), after);
        }
        let is_valid = self.end.0 <= self.len() && self.undone <= self.main_line().len();
        is_valid.then_some(()).ok_or_else(|| err!("record-end"))
    }

    /// Makes an entry the last child of `parent`.
    fn attach(&mut self, id: EntryId, parent: EntryId) {
        let entry = self.entries.get_mut(parent.0.wrapping_sub(1));
        let children = entry.map_or(&mut self.children, |entry| &mut entry.children);
        let first = children.map_or(id, |(first, _)| first);
        if let Some((_, last)) = children.replace((first, id)) {
            self.entries[last.0 - 1].next_sibling = Some(id);
        }
    }

    fn entry(&self, id: EntryId) -> Option<&Entry> {
        self.entries.get(id.0.checked_sub(1)?)
    }
}

impl From<EntryId> for fangyuan_rules::Arg {
    fn from(id: EntryId) -> Self {
        id.0.into()
    }
}
