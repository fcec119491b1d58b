//! Writing a session as PGN.

use std::collections::{HashMap, HashSet};

use fangyuan_rules::{Error, Side, err};
use fangyuan_session::{EntryId, Record, Session, Step};

use super::{MAX_NESTING, MoveCount, commands, move_number, tags};
use crate::annotations;

const LINE_WIDTH: usize = 79;

/// A game as PGN, with its variations, comments and drawings.
pub fn game_to_pgn(session: &Session) -> Result<String, Error> {
    let mut cursor = session.clone();
    cursor.go_to_end();
    let (tags, result) = (tags::of(&cursor), tags::result(&cursor));
    let escaped = |value: &str| {
        value.replace('\\', "\\\\").replace(['"', '”'], "\\\"").replace(char::is_control, " ")
    };
    let head: String =
        tags.iter().map(|(name, value)| format!("[{name} \"{}\"]\n", escaped(value))).collect();

    cursor.go_to(0);
    let record = session.record();
    let main = record.main_line().into_iter().collect();
    let (noted, text) = (HashSet::new(), head + "\n");
    let counts = HashMap::from([(EntryId::START, MoveCount::START)]);
    let mut exporter =
        Exporter { record, main, cursor, noted, counts, text, column: 0, wants_number: true };
    exporter.note(EntryId::START);
    exporter.line(None, 0)?;
    exporter.word(result);
    Ok(exporter.text + "\n")
}

/// One move with the commands that lead up to it. At the end of a line the move may be missing.
type Chain = Vec<EntryId>;

struct Exporter<'a> {
    record: &'a Record,
    main: HashSet<EntryId>,
    cursor: Session,
    /// An entry that begins several chains is written in each, but its note only once.
    noted: HashSet<EntryId>,
    /// The count after each entry that has been written.
    counts: HashMap<EntryId, MoveCount>,
    text: String,
    column: usize,
    wants_number: bool,
}

impl Exporter<'_> {
    /// Writes the main line, or the variation that begins with `first`.
    fn line(&mut self, first: Option<&[EntryId]>, nesting: usize) -> Result<(), Error> {
        // The last move that was written, with the turns before it.
        let mut last = first.map(|chain| self.chain(chain));
        // The variations of that move.
        let mut variations = Vec::new();
        loop {
            let mut others = self.chains();
            let first_move = others.iter().find(|chain| self.has_move(chain));
            let mut chosen = first_move.or(others.first()).cloned().unwrap_or_default();
            if nesting == 0 {
                let shared = |chain: &Chain| {
                    chain.iter().take_while(|id| self.main.contains(id)).copied().collect::<Chain>()
                };
                chosen = others.iter().map(shared).max_by_key(Vec::len).unwrap_or_default();
            }
            others.retain(|chain| *chain != chosen && self.has_move(chain));
            let goes_on = self.has_move(&chosen);
            if let Some(written) = &last {
                // A variation after the last move has no move to replace, so it repeats that one.
                if !goes_on {
                    variations.extend(others.iter().map(|other| [&written.1[..], other].concat()));
                    // Entries are numbered as they were made, which is the order they were read in.
                    variations.sort_by_key(|chain: &Chain| chain.last().copied());
                }
                variations.iter().try_for_each(|other| self.variation(written, other, nesting))?;
            }
            let written = self.chain(&chosen);
            if !goes_on {
                return Ok(());
            }
            // The text after a variation that has since been promoted goes after its first move.
            if let Some(&id) = chosen.last() {
                self.comment(&self.record.note(id).afterword);
            }
            (last, variations) = (Some(written), others);
        }
    }

    fn variation(
        &mut self,
        (before, replaced): &(usize, Chain),
        first: &[EntryId],
        nesting: usize,
    ) -> Result<(), Error> {
        if nesting == MAX_NESTING {
            return Err(err!("pgn-too-deep", max = MAX_NESTING));
        }
        self.cursor.go_to(*before);
        self.word("(");
        self.line(Some(first), nesting + 1)?;
        self.word(")");
        if let Some(&first_move) = first.last() {
            self.comment(&self.record.note(first_move).afterword);
        }
        self.cursor.go_to(*before);
        replaced.iter().for_each(|&id| self.step(id));
        Ok(())
    }

    /// Every chain that goes on from the cursor's position.
    fn chains(&self) -> Vec<Chain> {
        let (mut chains, mut way) = (Vec::new(), Chain::new());
        let mut pending = vec![self.record.branches(self.cursor.here())];
        while let Some(branches) = pending.last_mut() {
            let Some(id) = branches.next() else {
                pending.pop();
                way.pop();
                continue;
            };
            if self.has_move(&[id]) || self.record.branches(id).next().is_none() {
                chains.push([&way[..], &[id]].concat());
            } else {
                way.push(id);
                pending.push(self.record.branches(id));
            }
        }
        chains
    }

    fn has_move(&self, chain: &[EntryId]) -> bool {
        chain.last().and_then(|&id| self.record.step(id)).is_some_and(Step::is_move)
    }

    /// Writes entries, and returns the chain of the last move among them with the turns before it.
    fn chain(&mut self, entries: &[EntryId]) -> (usize, Chain) {
        for &id in entries {
            if !self.noted.contains(&id) {
                self.comment(&self.record.note(id).preface);
            }
            let is_chess = self.cursor.setup().kind.is_chess();
            let of_fen = is_chess.then(|| move_number(&self.cursor));
            let before = self.counts[&self.cursor.here()];
            self.step(id);
            let turn = self.cursor.played().last().expect("a step was taken").clone();
            let count = if turn.step.is_move() { before.after(turn.side) } else { before };
            self.counts.insert(id, count);
            let number = of_fen.unwrap_or(count.number);
            if !turn.step.is_move() {
                commands::write(&turn).iter().for_each(|command| self.word(command));
            } else {
                self.word(&match turn.side {
                    _ if count == before => turn.notation,
                    Side::First => format!("{number}. {}", turn.notation),
                    Side::Second if self.wants_number => format!("{number}... {}", turn.notation),
                    Side::Second => turn.notation,
                });
            }
            let left =
                self.record.clocks(id).filter(|_| turn.step.is_move() && !self.noted.contains(&id));
            self.note(id);
            if let Some(seconds) = left.map(|left| left[turn.side].as_secs()) {
                let (hours, minutes, seconds) = (seconds / 3600, seconds / 60 % 60, seconds % 60);
                self.word(&format!("{{[%clk {hours}:{minutes:02}:{seconds:02}]}}"));
            }
        }
        let earlier =
            entries[..entries.len().saturating_sub(1)].iter().rposition(|&id| self.has_move(&[id]));
        let last = &entries[earlier.map_or(0, |index| index + 1)..];
        (self.cursor.played().len() - last.len(), last.to_vec())
    }

    fn step(&mut self, id: EntryId) {
        self.cursor.follow(id).expect("a chain's entries follow each other");
    }

    fn note(&mut self, id: EntryId) {
        let note = self.record.note(id);
        if self.noted.insert(id) {
            note.glyphs.iter().for_each(|glyph| self.word(&format!("${glyph}")));
            if let Some(action) = note.intended {
                self.word(&format!("{{[%intended {action}]}}"));
            }
            self.braced(&annotations::join(note, &annotations::escape(note.comment.trim())));
        }
    }

    fn comment(&mut self, words: &str) {
        self.braced(&annotations::escape(words));
    }

    fn braced(&mut self, comment: &str) {
        if !comment.trim().is_empty() {
            let comment = format!("{{{}}}", commands::escape(comment.trim()));
            comment.split_whitespace().for_each(|word| self.word(word));
        }
    }

    fn word(&mut self, word: &str) {
        let width = word.chars().count();
        // At the start of a line, these would begin a tag or hide the line.
        if self.column > 0 && self.column + width >= LINE_WIDTH && !word.starts_with(['[', '%']) {
            self.text.push('\n');
            self.column = 0;
        }
        self.text += if self.column > 0 { " " } else { "" };
        self.text += word;
        self.column += width + 1;
        self.wants_number = word.ends_with(['}', '(', ')']);
    }
}
