//! A game with its players and its record.

mod navigation;
mod seats;
mod sharing;
mod time;
mod turn;
mod vote;

use fangyuan_rules::{Action, BySide, Error, Game, IllegalAction, Outcome, Point, Setup, err};

pub use sharing::Relation;
pub use turn::Turn;
pub use vote::Vote;

use crate::{Details, Drawing, EntryId, Note, Player, Record, Step};

/// A game in progress, with its players, clocks and record.
///
/// It has one line of its record in view, and a present position somewhere along it. In play that
/// is the main line, and a review may view any other. A step that is refused changes nothing.
///
/// ```
/// use fangyuan_rules::{BySide, GameKind, Setup, Side};
/// use fangyuan_session::{Session, Step};
///
/// let mut session = Session::new(Setup::new(GameKind::Shape), BySide::default())?;
/// session.submit(Step::Act("d4".parse()?))?;
/// session.submit(Step::Resign(Side::Second))?;
/// assert_eq!(session.outcome().and_then(|outcome| outcome.winner), Some(Side::First));
/// session.undo();
/// assert_eq!((session.outcome(), session.played().len()), (None, 1));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Session {
    setup: Setup,
    players: BySide<Player>,
    details: Details,
    record: Record,
    line: Vec<Turn>,
    /// How many turns of the line have been played on the board.
    cursor: usize,
    game: Game,
}

impl Session {
    /// Starts a new game.
    pub fn new(setup: Setup, players: BySide<Player>) -> Result<Self, Error> {
        let (game, details, record) = (Game::new(&setup)?, Details::default(), Record::default());
        Ok(Self { setup, players, details, record, line: Vec::new(), cursor: 0, game })
    }

    /// Resumes a recorded game. Every entry is checked, on the main line or not.
    pub fn resume(
        setup: Setup,
        players: BySide<Player>,
        mut record: Record,
    ) -> Result<Self, Error> {
        record.link()?;
        let (clock, end, undone) = (record.clock, record.end, record.undone);
        let mut session = Self { record, ..Self::new(setup, players)? };
        session.check_every_line()?;
        session.visit(end);
        session.go_to(session.cursor - undone);
        session.record.clock = clock;
        Ok(session)
    }

    /// The game and options that were chosen.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// Its title, names and other metadata.
    pub fn details(&self) -> &Details {
        &self.details
    }

    /// The same, to be changed.
    pub fn details_mut(&mut self) -> &mut Details {
        &mut self.details
    }

    /// The record, with all its lines.
    pub fn record(&self) -> &Record {
        &self.record
    }

    /// The game as it stands. Ask the session for the result: the game knows of no resignation.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The line in view, up to the present position.
    pub fn played(&self) -> &[Turn] {
        &self.line[..self.cursor]
    }

    /// The whole line in view, with the turns that can be redone.
    pub fn line(&self) -> &[Turn] {
        &self.line
    }

    /// The present position's place in the record.
    pub fn here(&self) -> EntryId {
        self.played().last().map_or(EntryId::START, |turn| turn.entry)
    }

    /// The note on the present position, and on the step that led to it.
    pub fn note(&self) -> &Note {
        self.record.note(self.here())
    }

    /// The same, to be changed.
    pub fn note_mut(&mut self) -> &mut Note {
        self.record.note_mut(self.here())
    }

    /// The note on any entry of the record.
    pub fn note_at_mut(&mut self, entry: EntryId) -> &mut Note {
        self.record.note_mut(entry)
    }

    /// The arrows and rings on the board as it stands.
    pub fn drawings(&self) -> &[Drawing] {
        &self.record.note(self.drawn_entry()).drawings
    }

    /// The entry whose note has those. It is the last move's, since a resignation or a delegation
    /// leaves the board as it was, unless a file has drawn on such a step.
    pub fn drawn_entry(&self) -> EntryId {
        let is_drawn_on = |turn: &Turn| !self.record.note(turn.entry).drawings.is_empty();
        let turn = self.played().iter().rfind(|turn| turn.step.is_move() || is_drawn_on(turn));
        turn.map_or(EntryId::START, |turn| turn.entry)
    }

    /// The points that the side which moved last has touched, in its last three actions in a row.
    pub fn last_touched(&self) -> Vec<Point> {
        let mut moves = self.played().iter().rev().filter(|turn| turn.step.is_move()).peekable();
        let side = moves.peek().map(|turn| turn.side);
        let turns = moves.take_while(|turn| Some(turn.side) == side).take(3);
        let actions = turns.filter_map(|turn| turn.step.action());
        actions.flat_map(|action| [action.origin(), action.target()]).flatten().collect()
    }

    /// The result, once the game is over.
    pub fn outcome(&self) -> Option<Outcome> {
        self.played().last().and_then(|turn| turn.declared).or_else(|| self.game.outcome())
    }

    /// Plays a step from the present position, which makes the line in view the main line. A
    /// line that was taken back stays in the record.
    pub fn submit(&mut self, step: Step) -> Result<&Turn, IllegalAction> {
        self.enter(step, self.entry_for(step))?;
        self.record.record_clocks(self.here());
        self.promote();
        Ok(&self.line[self.cursor - 1])
    }

    /// Tries a step from the present position. The record keeps it, but the main line stays.
    pub fn explore(&mut self, step: Step) -> Result<&Turn, IllegalAction> {
        self.enter_untimed(step, self.entry_for(step))
    }

    /// Like [`Session::explore`], but the step gets a new entry even if the record has it here
    /// already. Annotators repeat a move to give it another plan and another comment.
    pub fn branch(&mut self, step: Step) -> Result<&Turn, IllegalAction> {
        self.enter(step, None)
    }

    /// Moves on to an entry, if it directly follows the present position.
    pub fn follow(&mut self, entry: EntryId) -> Option<&Turn> {
        let step =
            self.record.step(entry).filter(|_| self.record.parent(entry) == Some(self.here()))?;
        self.enter_untimed(step, Some(entry)).ok()
    }

    /// The entry for a step from the present position, if the record has one.
    fn entry_for(&self, step: Step) -> Option<EntryId> {
        self.record.branches(self.here()).find(|&id| self.record.step(id) == Some(step))
    }

    /// Takes a step outside of play, and sets the clocks to the times recorded for it.
    fn enter_untimed(
        &mut self,
        step: Step,
        known: Option<EntryId>,
    ) -> Result<&Turn, IllegalAction> {
        self.enter(step, known)?;
        self.record.restore_clocks(self.here());
        Ok(&self.line[self.cursor - 1])
    }

    /// Takes a step, as the entry that is `known` or else as a new one.
    fn enter(&mut self, step: Step, known: Option<EntryId>) -> Result<&Turn, IllegalAction> {
        let running = self.clock_running();
        let mut turn = self.execute(step)?;
        self.record.leave(self.here());
        self.grant_increment(running);
        turn.entry = known.unwrap_or_else(|| self.record.push(self.here(), step));
        if known.is_none() {
            self.record.record_clocks(turn.entry);
        }
        if self.line.get(self.cursor).is_none_or(|next| next.entry != turn.entry) {
            self.line.truncate(self.cursor);
            self.line.push(turn);
        }
        self.cursor += 1;
        self.update_undone();
        Ok(&self.line[self.cursor - 1])
    }

    /// The actions after which the side to act could claim a draw.
    pub fn claiming_actions(&self) -> Vec<Action> {
        let has_claims = self.game.quiet().is_some_and(|quiet| quiet.claim_at.is_some());
        if !has_claims || self.outcome().is_some() {
            return Vec::new();
        }
        let mut game = self.game.clone();
        let mut actions = game.legal();
        actions.retain(|&action| {
            let claims = game.play(action).is_ok() && game.claim().is_some();
            game.undo();
            claims
        });
        actions
    }

    /// Walks the whole tree without recursion, since a game may be thousands of steps deep.
    fn check_every_line(&mut self) -> Result<(), Error> {
        let mut pending: Vec<_> =
            self.record.branches(EntryId::START).map(|entry| (entry, 0)).collect();
        while let Some((entry, depth)) = pending.pop() {
            self.truncate_line(depth);
            self.extend(entry).map_err(|why| {
                let step = self.record.step(entry).map(|step| step.to_string()).unwrap_or_default();
                err!("record-refused", entry = entry, step = step, reason = why)
            })?;
            pending.extend(self.record.branches(entry).map(|next| (next, depth + 1)));
        }
        Ok(())
    }
}
