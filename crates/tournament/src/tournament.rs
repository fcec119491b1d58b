//! A tournament as it stands.

use fangyuan_rules::{BySide, Error, Side, err};
use serde::{Deserialize, Serialize};

use crate::{Points, round_robin, swiss};

/// A Swiss round of this many takes a few seconds to pair.
pub const MAX_ENTRANTS: usize = 500;

/// What is settled before a tournament begins.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Plan {
    /// What it is called.
    pub name: String,
    /// The game's id.
    pub game: String,
    /// How it is paired.
    pub system: System,
    /// The day on which it began, as `2026-12-25`.
    pub date: String,
    /// How long a round lasts.
    pub minutes: u8,
}

/// How a tournament is paired.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum System {
    /// Everyone meets everyone once.
    RoundRobin,
    /// This many rounds, in which like scores meet.
    Swiss(u8),
}

/// A player or a team.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Entrant {
    /// What they are called.
    pub name: String,
    /// It orders those who have the same score, when they are paired.
    pub rating: u16,
    /// A team's players, in the order of its seats.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub members: Vec<String>,
    /// Whether they are left out of the coming rounds.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_withdrawn: bool,
}

/// One round. Entrants are given by their places in [`Tournament::entrants`].
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Round {
    /// Its games, the leaders' first.
    pub boards: Vec<Board>,
    /// Those who have no game. Anyone else who has none was absent.
    pub byes: Vec<(usize, Bye)>,
    /// The first board's number in the club's ledger. The others follow it.
    pub key: u64,
    /// When it was paired, in seconds since 1970.
    pub paired: u64,
    /// When its clock was started, in the same way.
    pub started: Option<u64>,
}

/// One game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Board {
    /// Who has each side.
    pub entrants: BySide<usize>,
    /// Its result, once it has one.
    pub score: Option<Score>,
}

/// A game's result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Score {
    /// This side won.
    Win(Side),
    /// It was drawn.
    Draw,
    /// It was not played, and only this side, if either, was there.
    Forfeit(Option<Side>),
}

/// A round without a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Bye {
    /// The odd one out of a Swiss round has a point.
    Full,
    /// Only a file from another program has half a point.
    Half,
    /// The odd one out of a round robin only rests.
    Rest,
}

/// The state that a [`Log`](crate::Log) of changes leads to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tournament {
    /// What was settled at the start.
    pub plan: Plan,
    /// In the order of their starting numbers.
    pub entrants: Vec<Entrant>,
    /// Those that have been paired.
    pub rounds: Vec<Round>,
    /// Whether the organiser has ended it before its last round.
    pub is_cut_short: bool,
    /// Whether the organiser has put it away.
    pub is_deleted: bool,
}

impl Plan {
    /// A plan with no date, and rounds of a quarter of an hour.
    pub fn new(name: &str, game: &str, system: System) -> Self {
        Self { name: name.into(), game: game.into(), system, date: String::new(), minutes: 15 }
    }
}

impl Entrant {
    /// A player.
    pub fn new(name: &str, rating: u16) -> Self {
        Self { name: name.into(), rating, members: Vec::new(), is_withdrawn: false }
    }
}

impl Board {
    pub(crate) fn new(first: usize, second: usize) -> Self {
        Self { entrants: BySide::new(first, second), score: None }
    }
}

impl Score {
    /// The result of a game that was played, and had this winner.
    pub fn of(winner: Option<Side>) -> Self {
        winner.map_or(Self::Draw, Self::Win)
    }

    /// What a side has from it.
    pub fn points(self, side: Side) -> Points {
        match self {
            Self::Win(winner) | Self::Forfeit(Some(winner)) if winner == side => Points::WIN,
            Self::Draw => Points::DRAW,
            _ => Points::default(),
        }
    }

    /// Whether the game took place, and so counts for colours and ratings.
    pub fn is_played(self) -> bool {
        !matches!(self, Self::Forfeit(_))
    }

    /// As a score sheet has it, with `+` and `−` for a forfeit.
    pub fn sign(self) -> &'static str {
        match self {
            Self::Win(Side::First) => "1–0",
            Self::Win(Side::Second) => "0–1",
            Self::Draw => "½–½",
            Self::Forfeit(Some(Side::First)) => "+ −",
            Self::Forfeit(Some(Side::Second)) => "− +",
            Self::Forfeit(None) => "− −",
        }
    }
}

impl Round {
    /// A board's number in the club's ledger.
    pub fn key_of(&self, board: usize) -> u64 {
        self.key.wrapping_add(board as u64)
    }

    /// An entrant's opponent, and their points from the round once those are known.
    pub fn result_of(&self, entrant: usize) -> (Option<usize>, Option<Points>) {
        let mut seats = self.boards.iter().flat_map(|board| Side::BOTH.map(|side| (board, side)));
        match seats.find(|&(board, side)| board.entrants[side] == entrant) {
            Some((board, side)) => {
                (Some(board.entrants[!side]), board.score.map(|it| it.points(side)))
            }
            None => (None, self.byes.iter().find(|bye| bye.0 == entrant).map(|bye| bye.1.points())),
        }
    }

    /// How many of its games have no result yet.
    pub fn open_boards(&self) -> usize {
        self.boards.iter().filter(|board| board.score.is_none()).count()
    }
}

impl Tournament {
    pub(crate) fn new(plan: Plan) -> Self {
        Self {
            plan,
            entrants: Vec::new(),
            rounds: Vec::new(),
            is_cut_short: false,
            is_deleted: false,
        }
    }

    /// The round and the board of the game with this number in the club's ledger.
    pub fn game_with_key(&self, key: u64) -> Option<(usize, usize)> {
        self.rounds.iter().enumerate().find_map(|(index, round)| {
            Some((index, (0..round.boards.len()).find(|&board| round.key_of(board) == key)?))
        })
    }

    /// The seconds left on the last round's clock at a time, if it has been started.
    pub fn seconds_left(&self, now: u64) -> Option<u64> {
        let started = self.rounds.last().filter(|round| round.open_boards() > 0)?.started?;
        Some((60 * u64::from(self.plan.minutes)).saturating_sub(now.saturating_sub(started)))
    }

    /// Those who have not withdrawn.
    pub fn active(&self) -> Vec<usize> {
        (0..self.entrants.len()).filter(|&it| !self.entrants[it].is_withdrawn).collect()
    }

    /// How many rounds it has in all. A round robin's number changes with who comes and goes.
    pub fn length(&self) -> usize {
        match self.plan.system {
            _ if self.is_cut_short => self.rounds.len(),
            System::Swiss(rounds) => usize::from(rounds).max(self.rounds.len()),
            System::RoundRobin => self.rounds.len() + round_robin::rounds_left(self),
        }
    }

    /// Whether its last round has all its results.
    pub fn is_over(&self) -> bool {
        self.rounds.len() >= self.length().max(1) && self.open_boards() == 0
    }

    fn open_boards(&self) -> usize {
        self.rounds.iter().map(Round::open_boards).sum()
    }

    /// Pairs the next round. The same tournament always gives the same round.
    ///
    /// # Errors
    /// A game has no result, the rounds are over, or the rules leave no pairing.
    pub fn next_round(&self) -> Result<Round, Error> {
        match self.plan.system {
            _ if self.open_boards() > 0 => Err(err!("round-open", games = self.open_boards())),
            _ if self.active().len() < 2 => Err(err!("tournament-too-few")),
            _ if self.is_over() => Err(err!("tournament-over")),
            System::RoundRobin => Ok(round_robin::pair(self)),
            System::Swiss(_) => swiss::pair(self),
        }
    }
}
