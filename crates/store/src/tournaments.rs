//! The club's tournaments: their file, their place in the ledger, and their games.

use std::collections::BTreeMap;

use fangyuan_rules::{BySide, Error, Game, GameKind, Setup, Side};
use fangyuan_session::club::{Ledger, Report, Roster};
use fangyuan_session::{Occupant, Player, Rated, Session, Step};
use fangyuan_tournament::{Board, Change, Log, Score, Tournament};
use serde::{Deserialize, Serialize};

use crate::{DataDir, Persistent, Writer, merge};

/// The option that gives each side's number of seats, in a game that has teams.
const FORMATS: [&str; 2] = ["white", "black"];
const MOST_SEATS: usize = 6;

/// The club's tournaments, by ids that begin with the time at which each was made.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Tournaments {
    format: u32,
    /// The oldest first.
    pub logs: BTreeMap<String, Log>,
}

impl Persistent for Tournaments {
    const FILE: &str = "club/tournaments.ron";
    const FORMAT: u32 = 1;

    fn merge(base: &Self, mine: &Self, theirs: Self) -> Self {
        let logs = merge::by_key(&base.logs, &mine.logs, theirs.logs, |base, mine, theirs| {
            let Some(mut theirs) = theirs else { return mine.clone() };
            theirs.merge(base, mine);
            theirs
        });
        Self { logs, ..theirs }
    }
}

impl Default for Tournaments {
    fn default() -> Self {
        Self { format: Self::FORMAT, logs: BTreeMap::new() }
    }
}

impl Tournaments {
    /// Enters every result in a ledger. It replaces that of a game played here, which the organiser
    /// may have corrected. A forfeit is not rated.
    pub fn enter_in(&self, ledger: &mut Ledger) {
        for tournament in self.logs.values().map(Log::tournament) {
            for round in &tournament.rounds {
                for (index, Board { entrants, score }) in round.boards.iter().enumerate() {
                    let entrant = |side| &tournament.entrants[entrants[side]];
                    let sides =
                        BySide::from_fn(|side| (&*entrant(side).name, &entrant(side).members[..]));
                    let played = score.filter(|score| score.is_played() && !tournament.is_deleted);
                    let first = played.map(|score| score.points(Side::First).value());
                    let rated = Rated::new(round.key_of(index), round.paired);
                    ledger.enter(Report::entered(&tournament.plan.game, rated, sides, first));
                }
            }
        }
    }

    /// Enters the results of games that were played here, and that a crash kept from their tournaments.
    pub fn catch_up(&mut self, ledger: &Ledger) {
        for log in self.logs.values_mut() {
            for (round, games) in log.tournament().rounds.iter().enumerate() {
                for board in 0..games.boards.len() {
                    if let Some(first) = ledger.score(games.key_of(board))
                        && !log.has_reported((round, board))
                    {
                        let winner =
                            (first != 0.5).then_some(Side::BOTH[usize::from(first == 0.0)]);
                        _ = log.apply(Change::Report {
                            round,
                            board,
                            score: Some(Score::of(winner)),
                        });
                    }
                }
            }
        }
    }

    /// One tournament as it stands, with everyone under their present name.
    pub fn get(&self, id: &str, roster: &Roster) -> Option<Tournament> {
        let mut tournament = self.logs.get(id)?.tournament();
        for entrant in &mut tournament.entrants {
            let own = entrant.members.is_empty().then_some(&mut entrant.name);
            for name in own.into_iter().chain(&mut entrant.members) {
                *name = roster.current(name).to_owned();
            }
        }
        Some(tournament)
    }
}

/// A pairing as a rated game that is about to begin. In a game that has teams, each member has a seat.
pub fn pairing_session(
    tournament: &Tournament,
    kind: &GameKind,
    (round, board): (usize, usize),
) -> Result<Session, Error> {
    let games = &tournament.rounds[round];
    let entrants = BySide::from_fn(|side| &tournament.entrants[games.boards[board].entrants[side]]);
    let (mut setup, has_teams) = (Setup::new(kind.clone()), kind.profile().has_teams);
    for side in Side::BOTH.into_iter().filter(|_| has_teams) {
        let seats = entrants[side].members.len().min(MOST_SEATS);
        setup = setup.with(
            FORMATS[side as usize],
            &if seats < 2 { "solo".into() } else { seats.to_string() },
        );
    }
    let (start, mut session) = (Game::new(&setup)?, Session::new(setup, BySide::default())?);
    let details = session.details_mut();
    for side in Side::BOTH {
        details.names[side].clone_from(&entrants[side].name);
        let seated =
            start.seats(side).into_iter().zip(&entrants[side].members).filter(|_| has_teams);
        details.occupants[side] =
            seated.map(|(seat, name)| Occupant::new(seat.post, Player::Person, name)).collect();
    }
    details.rated = Some(Rated::new(games.key_of(board), games.paired));
    details.date.clone_from(&tournament.plan.date);
    details.title.clone_from(&tournament.plan.name);
    details.tags = vec![("Round".into(), format!("{}.{}", round + 1, board + 1))];
    Ok(session)
}

impl DataDir {
    /// Every game of a tournament that was played and has a result. One from a real board has no
    /// moves, and neither has one whose result the organiser has overruled.
    pub fn games_of(
        &self,
        tournament: &Tournament,
        kind: &GameKind,
        writer: &Writer,
    ) -> Result<Vec<Session>, Error> {
        let mut games = Vec::new();
        for (round, pairings) in tournament.rounds.iter().enumerate() {
            for (board, Board { score, .. }) in pairings.boards.iter().enumerate() {
                let Some(score) = score.filter(|score| score.is_played()) else { continue };
                let fresh = pairing_session(tournament, kind, (round, board))?;
                let mut played =
                    self.open_game(&self.rated_game(pairings.key_of(board)), writer).ok();
                played.iter_mut().for_each(Session::go_to_end);
                let agrees =
                    |game: &Session| game.outcome().is_none_or(|it| Score::of(it.winner) == score);
                let mut game = played.filter(agrees).unwrap_or(fresh);
                if game.outcome().is_none() {
                    let winner = if let Score::Win(side) = score { Some(side) } else { None };
                    game.submit(Step::Recorded(winner)).expect("the game is not over");
                }
                games.push(game);
            }
        }
        Ok(games)
    }
}
