//! Going back and forth in the record.

use fangyuan_rules::IllegalAction;

use super::{Session, Turn};
use crate::{EntryId, Player};

impl Session {
    /// Whether [`Session::undo`] has anything to take back.
    pub fn can_undo(&self) -> bool {
        self.last_decision().is_some()
    }

    /// Goes back to before a person's last decision. Between computers, it goes back one step.
    pub fn undo(&mut self) {
        if let Some(index) = self.last_decision() {
            self.go_to(index);
        }
    }

    /// Whether [`Session::redo`] has anything to play again.
    pub fn can_redo(&self) -> bool {
        self.cursor < self.line.len()
    }

    /// Goes forward to the next decision, as [`Session::undo`] counts them.
    pub fn redo(&mut self) {
        let next =
            (self.cursor + 1..self.line.len()).find(|&index| self.is_decision(&self.line[index]));
        self.go_to(next.unwrap_or(self.line.len()));
    }

    /// Goes to the position after the first `turns` turns of the line in view, or to its end.
    pub fn go_to(&mut self, turns: usize) {
        let turns = turns.min(self.line.len());
        if turns == self.cursor {
            return;
        }
        self.record.leave(self.here());
        self.undo_to(turns);
        while self.cursor < turns {
            self.execute(self.line[self.cursor].step).expect("the step was taken before");
            self.cursor += 1;
        }
        self.record.restore_clocks(self.here());
        self.update_undone();
    }

    /// Goes to any entry. The line in view then runs through it, and is the main line if it can be.
    pub fn visit(&mut self, entry: EntryId) {
        let (mut path, main) = (self.record.path_to(entry), self.record.main_line());
        let turns = path.len();
        if main.starts_with(&path) {
            path = main;
        } else {
            let next = |&id: &EntryId| self.record.branches(id).next();
            path.extend(std::iter::successors(next(&entry), next));
        }
        let common =
            self.line.iter().zip(&path).take_while(|(turn, id)| turn.entry == **id).count();
        self.record.leave(self.here());
        self.go_to(common);
        self.truncate_line(common);
        for &id in &path[common..] {
            self.extend(id).expect("every entry was checked");
        }
        self.undo_to(turns);
        self.record.restore_clocks(entry);
        self.update_undone();
    }

    /// Goes to the end of the main line.
    pub fn go_to_end(&mut self) {
        if self.here() != self.record.end || !self.is_on_main_line() {
            self.visit(self.record.end);
        }
    }

    /// Goes back to where the line in view left the main line, and follows that again.
    pub fn return_to_main_line(&mut self) {
        if !self.is_on_main_line() {
            let pairs = self.played().iter().zip(self.record.main_line());
            let shared = pairs.take_while(|(turn, id)| turn.entry == *id);
            self.visit(shared.last().map_or(EntryId::START, |(_, id)| id));
        }
    }

    /// Whether the line in view is the main line.
    pub fn is_on_main_line(&self) -> bool {
        self.last_in_view() == self.record.end
    }

    /// Makes the line in view the main line.
    pub fn promote(&mut self) {
        self.record.set_end(self.last_in_view());
        self.update_undone();
    }

    /// Makes the present position the end of the main line. What followed stays as a variation.
    pub fn end_here(&mut self) {
        self.truncate_line(self.cursor);
        self.promote();
    }

    /// The first turn of each recorded line that goes on from the present position.
    pub fn continuations(&self) -> Vec<Turn> {
        let mut session = self.clone();
        let turn = |entry| {
            session.truncate_line(self.cursor);
            session.extend(entry).ok().and_then(|()| session.line.last().cloned())
        };
        self.record.branches(self.here()).filter_map(turn).collect()
    }

    /// Ends the line in view after `turns`, which are on the board already.
    pub(super) fn truncate_line(&mut self, turns: usize) {
        self.undo_to(turns);
        self.line.truncate(turns);
    }

    /// Adds a recorded step to the line in view, whose end is on the board.
    pub(super) fn extend(&mut self, entry: EntryId) -> Result<(), IllegalAction> {
        let mut turn =
            self.execute(self.record.step(entry).expect("the entry is not the start"))?;
        turn.entry = entry;
        self.line.push(turn);
        self.cursor += 1;
        Ok(())
    }

    /// A saved game opens where it stood, or at its end if it stood in a variation.
    pub(super) fn update_undone(&mut self) {
        self.record.undone = if self.is_on_main_line() { self.line.len() - self.cursor } else { 0 };
    }

    fn last_in_view(&self) -> EntryId {
        self.line.last().map_or(EntryId::START, |turn| turn.entry)
    }

    fn undo_to(&mut self, turns: usize) {
        while self.cursor > turns {
            self.cursor -= 1;
            if self.line[self.cursor].step.changes_game() {
                self.game.undo();
            }
        }
    }

    fn is_decision(&self, turn: &Turn) -> bool {
        let players = self.players();
        self.author(turn) == Player::Person
            || ![players.first, players.second].contains(&Player::Person)
    }

    fn last_decision(&self) -> Option<usize> {
        self.played().iter().rposition(|turn| self.is_decision(turn))
    }
}
