//! A tournament as the list of its changes. The list only grows, even by an undo, so that nothing is
//! ever lost and two copies of it can be joined.

use fangyuan_rules::{Error, Side, err};
use serde::{Deserialize, Serialize};

use crate::{Entrant, MAX_ENTRANTS, Plan, Round, Score, Tournament};

/// Something that the organiser does.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Change {
    /// Adds an entrant, at the start or late.
    Enter(Entrant),
    /// Leaves an entrant out of the coming rounds, or lets them back in.
    Withdraw(usize, bool),
    /// Adds a round.
    Pair(Round),
    /// Starts the last round's clock at this time, or puts it back.
    Clock(Option<u64>),
    /// Enters a game's result, corrects it, or takes it out.
    Report {
        /// From 0.
        round: usize,
        /// From 0.
        board: usize,
        /// The result.
        score: Option<Score>,
    },
    /// Ends the tournament with the rounds that it has had.
    CutShort,
    /// Puts the tournament away.
    Delete,
    /// Takes back the last change that stands.
    Undo,
}

/// All that is stored of a tournament.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Log {
    plan: Plan,
    changes: Vec<Change>,
}

impl Log {
    /// A tournament that nobody has entered yet.
    pub fn new(plan: Plan) -> Self {
        Self { plan, changes: Vec::new() }
    }

    /// The tournament as it stands. A change that no longer fits, after a merge, is passed over.
    pub fn tournament(&self) -> Tournament {
        let mut tournament = Tournament::new(self.plan.clone());
        self.standing().into_iter().for_each(|change| _ = tournament.apply(change));
        tournament
    }

    /// The change that [`Change::Undo`] would take back.
    pub fn last(&self) -> Option<&Change> {
        self.standing().pop()
    }

    /// Whether a game's result has ever been entered or taken out.
    pub fn has_reported(&self, game: (usize, usize)) -> bool {
        self.changes
            .iter()
            .any(|it| matches!(*it, Change::Report { round, board, .. } if (round, board) == game))
    }

    /// Makes a change.
    ///
    /// # Errors
    /// It does not fit the tournament, which then stays as it was.
    pub fn apply(&mut self, change: Change) -> Result<(), Error> {
        self.tournament().apply(&change)?;
        self.changes.push(change);
        Ok(())
    }

    /// Adds what another copy has done since it was `base`, or without one, since the two parted.
    pub fn merge(&mut self, base: Option<&Self>, other: &Self) {
        let shared = || {
            self.changes
                .iter()
                .zip(&other.changes)
                .take_while(|(own, theirs)| own == theirs)
                .count()
        };
        let known = base.map_or_else(shared, |base| base.changes.len());
        self.changes.extend(other.changes.iter().skip(known).cloned());
    }

    /// The changes that have not been undone.
    fn standing(&self) -> Vec<&Change> {
        let mut standing = Vec::new();
        for change in &self.changes {
            if *change == Change::Undo { _ = standing.pop() } else { standing.push(change) }
        }
        standing
    }
}

impl Tournament {
    fn apply(&mut self, change: &Change) -> Result<(), Error> {
        let stale = || err!("tournament-changed");
        match *change {
            Change::Enter(ref entrant)
                if self.entrants.iter().any(|it| it.name == entrant.name) =>
            {
                return Err(err!("entrant-known", name = &*entrant.name));
            }
            Change::Enter(_) if self.entrants.len() >= MAX_ENTRANTS => {
                return Err(err!("tournament-full", max = MAX_ENTRANTS));
            }
            Change::Enter(ref entrant) => self.entrants.push(entrant.clone()),
            Change::Withdraw(entrant, is_withdrawn) => {
                self.entrants.get_mut(entrant).ok_or_else(stale)?.is_withdrawn = is_withdrawn;
            }
            Change::Pair(ref round) if self.admits(round) => self.rounds.push(round.clone()),
            Change::Pair(_) => return Err(stale()),
            Change::Clock(started) => self.rounds.last_mut().ok_or_else(stale)?.started = started,
            Change::Report { round, board, score } => {
                let boards = &mut self.rounds.get_mut(round).ok_or_else(stale)?.boards;
                boards.get_mut(board).ok_or_else(stale)?.score = score;
            }
            Change::CutShort => self.is_cut_short = true,
            Change::Delete => self.is_deleted = true,
            Change::Undo => {}
        }
        Ok(())
    }

    /// Whether a round names each entrant at most once, and is not the last one paired again by
    /// another copy.
    fn admits(&self, round: &Round) -> bool {
        let seated = round.boards.iter().flat_map(|it| Side::BOTH.map(|side| it.entrants[side]));
        let mut named: Vec<_> =
            seated.chain(round.byes.iter().map(|&(entrant, _)| entrant)).collect();
        named.sort_unstable();
        let repeats = |last: &Round| {
            last.boards.iter().map(|it| it.entrants).eq(round.boards.iter().map(|it| it.entrants))
        };
        named.is_sorted_by(|one, next| one < next)
            && named.last().is_some_and(|&last| last < self.entrants.len())
            && !self.rounds.last().is_some_and(repeats)
    }
}
