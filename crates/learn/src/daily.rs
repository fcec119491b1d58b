//! The day's puzzle and short game. Both follow from the date and the player's records alone.

use fangyuan_ai::{Limits, Searcher};
use fangyuan_rules::{Game, GameKind, Setup, Side};
use fangyuan_session::{Challenge, Opponent, Player, Session, Terms};
use rand::prelude::*;
use rand::rngs::Xoshiro256PlusPlus;

use crate::{Course, Learner, Race, challenge, journey};

const PREFIX: &str = "daily/";
/// The day's position is this many random actions from the short game's fair start.
const ACTIONS: usize = 4;
/// The positions that are tried, and the nodes with which each is judged.
const TRIES: usize = 60;
const NODES: u64 = 3_000;
/// The first side's chances in a position that will do.
const CHANCES: std::ops::Range<f32> = 0.45..0.7;

/// One day's tasks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Today {
    /// As `2026-12-25`.
    pub date: String,
    number: usize,
}

impl Today {
    /// The tasks of a date such as `2026-12-25`.
    pub fn on(date: String) -> Self {
        let number = fangyuan_store::day_number(&date).unwrap_or(0).unsigned_abs() as usize;
        Self { date, number }
    }

    /// The date whose game a challenge is.
    pub fn date_of(challenge: &Challenge) -> Option<&str> {
        challenge.id.strip_prefix(PREFIX)
    }

    /// The puzzle that was begun on this day, or else one that suits the player. The games that they
    /// know take turns, and a newcomer has the journey's first.
    pub fn puzzle(&self, learner: Learner) -> Course {
        if let Some(begun) =
            learner.journal.day(&self.date).puzzle.and_then(|id| crate::course(&id))
        {
            return begun;
        }
        let all: Vec<_> = journey().into_iter().map(|stop| stop.kind).collect();
        let known: Vec<_> = all.iter().filter(|kind| learner.knows(kind)).collect();
        let kind = known.get(self.number % known.len().max(1)).copied().unwrap_or(&all[0]);
        learner.suited_puzzle(&crate::puzzles(kind), |_| ()).expect("each game has puzzles").clone()
    }

    /// The day's game, which is the same for everybody. The games for two take turns.
    pub fn kind(&self) -> GameKind {
        let mut kinds: Vec<_> = journey().into_iter().map(|stop| stop.kind).collect();
        kinds.retain(|kind| !kind.profile().has_teams);
        kinds.swap_remove(self.number % kinds.len())
    }

    /// The opponent that suits the player in it.
    pub fn opponent(&self, learner: Learner) -> Opponent {
        let kind = self.kind();
        let game = Game::new(&Setup::new(kind.clone())).expect("the defaults are playable");
        match learner.suited_rival(&kind, &game) {
            Player::Opponent(opponent) => opponent,
            _ => *crate::opponents(&game).last().expect("each game has opponents"),
        }
    }

    /// The short game from the day's position.
    pub fn session(&self, opponent: Opponent) -> Session {
        let id = format!("{PREFIX}{}", self.date);
        challenge::session(self.setup(), Player::Opponent(opponent), id, Terms::Race)
    }

    /// A quiet position in which the first side is to act, and stands no worse.
    fn setup(&self) -> Setup {
        let (_, fair) = Race::between_equals(&self.kind()).expect("each game has a short game");
        let start = Game::new(&fair).expect("the positions are sound");
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(self.number as u64);
        let (mut searcher, limits) = (Searcher::new(1), Limits::default().nodes(NODES));
        let attempt = |_| {
            let mut game = start.clone();
            for _ in 0..ACTIONS {
                // Most of a crowded game's actions are jumps, which would scatter the stones.
                let mut legal = game.legal();
                if legal.iter().any(|action| action.origin().is_none()) {
                    legal.retain(|action| action.origin().is_none());
                }
                let played = game.play(*legal.choose(&mut rng)?).ok()?;
                if Race::gain(&played.events) > 0 {
                    return None;
                }
            }
            let is_quiet = Side::BOTH.into_iter().all(|side| game.gains(side).is_empty());
            if !is_quiet || game.side() != Side::First || game.checks().next().is_some() {
                return None;
            }
            let best =
                searcher.search(&game, &limits, &false.into(), |_| {}).pvs.into_iter().next()?;
            CHANCES.contains(&best.score.chances()).then(|| game.position())
        };
        match (0..TRIES).find_map(attempt) {
            Some(position) => fair.starting_at(position),
            None => fair,
        }
    }
}
