//! The results of rated games, and the rankings that follow from them.

use std::collections::BTreeMap;

use fangyuan_rules::{BySide, GameKind, Post, Role, Side};
use serde::{Deserialize, Serialize};

use super::Roster;
use crate::{Occupant, Player, Rated, Session};

const INITIAL_RATING: f32 = 1200.0;
/// The computer's rating at each level.
const COMPUTERS: [f32; 8] = [600.0, 800.0, 1000.0, 1200.0, 1400.0, 1700.0, 2000.0, 2300.0];
const TEAM_K: f32 = 32.0;

/// What the ledger knows of one game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Report {
    /// The game's id. The first reports had none, since there was a club only for Battle Group Chess.
    #[serde(default = "team_game")]
    game: String,
    rated: Rated,
    names: BySide<String>,
    teams: BySide<Vec<Occupant>>,
    /// White's points. A game that is void, or goes on, has none.
    score: Option<f32>,
}

fn team_game() -> String {
    GameKind::BattleGroup.id().to_owned()
}

impl Report {
    /// A game that was played elsewhere, between two players or between two named teams.
    pub fn entered(
        game: &str,
        rated: Rated,
        sides: BySide<(&str, &[String])>,
        score: Option<f32>,
    ) -> Self {
        let person = |post, name: &str| Occupant::new(post, Player::Person, name);
        let team = |side: Side| match sides[side] {
            (name, []) => vec![person(Post::Solo, name)],
            (_, [master, others @ ..]) => {
                let others = others.iter().map(|name| person(Post::Single(Role::Pioneer), name));
                [person(Post::Single(Role::Master), master)].into_iter().chain(others).collect()
            }
        };
        let names = BySide::from_fn(|side| sides[side].0.to_owned());
        Self { game: game.to_owned(), rated, names, teams: BySide::from_fn(team), score }
    }
    /// How a rated game stands at the end of its main line.
    pub fn of(session: &Session) -> Option<Self> {
        let (rated, mut end) = (session.details().rated?, session.clone());
        end.go_to_end();
        let winner = end.outcome().filter(|_| !rated.void).map(|outcome| outcome.winner);
        let score = winner.map(|winner| winner.map_or(0.5, |side| f32::from(side == Side::First)));
        let teams = BySide::from_fn(|side| session.team(side));
        let (game, names) = (session.setup().kind.id().to_owned(), session.details().names.clone());
        Some(Self { game, rated, names, teams, score })
    }

    /// When the game began, in seconds since 1970.
    pub fn begun(&self) -> u64 {
        self.rated.begun
    }

    /// The game's id.
    pub fn game(&self) -> &str {
        &self.game
    }

    /// What a side is called: by its name, or else by its players'.
    pub fn name(&self, side: Side, roster: &Roster) -> String {
        let people = self.teams[side].iter().filter(|it| !it.name.is_empty());
        let people: Vec<_> = people.map(|it| roster.current(&it.name)).collect();
        self.team_name(side).map_or_else(|| people.join(", "), str::to_owned)
    }

    /// A side of one player is no team, unless it has a name of its own.
    fn team_name(&self, side: Side) -> Option<&str> {
        let name = &self.names[side];
        let is_player = matches!(&self.teams[side][..], [only] if only.name == *name);
        (!name.is_empty() && !is_player).then_some(name)
    }

    /// The game's number in the ledger.
    pub fn key(&self) -> u64 {
        self.rated.key
    }
}

/// One report for each game, however often it is entered.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Ledger(BTreeMap<u64, Report>);

/// A line of a table.
#[derive(Clone, Debug, PartialEq)]
pub struct Ranking {
    /// The player or the team.
    pub name: String,
    /// On Elo's scale.
    pub rating: f32,
    /// Wins, draws and losses.
    pub results: [u32; 3],
}

/// Everyone who has played a rated game, the best first.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Rankings {
    /// The people.
    pub players: Vec<Ranking>,
    /// The teams that have a name.
    pub teams: Vec<Ranking>,
}

impl Rankings {
    /// A player's rating, which is 1200 until they have played.
    pub fn rating(&self, player: &str) -> f32 {
        let line = self.players.iter().find(|line| line.name == player);
        line.map_or(INITIAL_RATING, |line| line.rating)
    }
}

#[derive(Default)]
struct Table(BTreeMap<String, Ranking>);

impl Table {
    fn rating(&self, name: &str) -> f32 {
        self.0.get(name).map_or(INITIAL_RATING, |line| line.rating)
    }

    fn count(&mut self, name: &str, score: f32, change: f32) {
        let new = || Ranking { name: name.to_owned(), rating: INITIAL_RATING, results: [0; 3] };
        let line = self.0.entry(name.to_owned()).or_insert_with(new);
        line.rating += change;
        line.results[(2.0 - 2.0 * score) as usize] += 1;
    }

    fn sorted(self) -> Vec<Ranking> {
        let mut lines: Vec<_> = self.0.into_values().collect();
        lines.sort_by(|a, b| b.rating.total_cmp(&a.rating));
        lines
    }
}

impl Ledger {
    /// Enters a report, in place of any earlier one on the same game.
    pub fn enter(&mut self, report: Report) {
        self.0.insert(report.key(), report);
    }

    /// White's points from a game, if it counts.
    pub fn score(&self, key: u64) -> Option<f32> {
        self.0.get(&key)?.score.filter(|score| [0.0, 0.5, 1.0].contains(score))
    }

    /// What one game does to the ratings: each name, with its rating before and after. Teams come first.
    pub fn changes(&self, report: &Report, roster: &Roster) -> Vec<(String, [f32; 2])> {
        let mut ledger = self.clone();
        ledger
            .0
            .retain(|&key, other| key != report.key() && other.rated.begun <= report.rated.begun);
        let before = ledger.rankings(&report.game, roster);
        ledger.enter(report.clone());
        let after = ledger.rankings(&report.game, roster);
        let changed = |(before, after): (Vec<Ranking>, Vec<Ranking>)| {
            after.into_iter().filter_map(move |line| {
                let old = before.iter().find(|old| old.name == line.name);
                let rating = old.map_or(INITIAL_RATING, |old| old.rating);
                (old != Some(&line)).then_some((line.name, [rating, line.rating]))
            })
        };
        [(before.teams, after.teams), (before.players, after.players)]
            .into_iter()
            .flat_map(changed)
            .collect()
    }

    /// A player's games that count, the latest first, each with their side and their points.
    pub fn games_of(&self, player: &str, roster: &Roster) -> Vec<(&Report, Side, f32)> {
        let own = |report| {
            let Report { teams, rated, .. }: &Report = report;
            let has =
                |&side: &Side| teams[side].iter().any(|it| roster.current(&it.name) == player);
            let (side, first) = (Side::BOTH.into_iter().find(has)?, self.score(rated.key)?);
            Some((report, side, if side == Side::First { first } else { 1.0 - first }))
        };
        self.in_order().into_iter().rev().filter_map(own).collect()
    }

    fn in_order(&self) -> Vec<&Report> {
        let mut reports: Vec<_> = self.0.values().collect();
        reports.sort_by_key(|report| report.rated.begun);
        reports
    }

    /// Computes every rating in the game with this id, from the first result on.
    pub fn rankings(&self, game: &str, roster: &Roster) -> Rankings {
        let (mut players, mut teams) = (Table::default(), Table::default());
        for report in self.in_order().into_iter().filter(|report| report.game == game) {
            let mut seated = report.teams.clone();
            for occupant in seated.first.iter_mut().chain(&mut seated.second) {
                occupant.name = roster.current(&occupant.name).to_owned();
            }
            let Some(white) = self.score(report.key()) else { continue };
            let means = BySide::from_fn(|side| mean(&seated[side], &players));
            let named = |side| report.team_name(side);
            let ratings =
                BySide::from_fn(|side| named(side).map_or(means[side], |name| teams.rating(name)));
            for (side, score) in Side::BOTH.into_iter().zip([white, 1.0 - white]) {
                let score_above_expected = |ratings: BySide<f32>| {
                    score - 1.0 / (1.0 + 10_f32.powf((ratings[!side] - ratings[side]) / 400.0))
                };
                for (name, k) in k_factors(&seated[side]) {
                    players.count(name, score, k * score_above_expected(means));
                }
                if let Some(name) = named(side) {
                    teams.count(name, score, TEAM_K * score_above_expected(ratings));
                }
            }
        }
        Rankings { players: players.sorted(), teams: teams.sorted() }
    }
}

fn mean(team: &[Occupant], players: &Table) -> f32 {
    let ratings = team.iter().map(|occupant| match occupant.player {
        Player::Computer(level) => COMPUTERS[usize::from(level.number() - 1)],
        Player::Opponent(opponent) => opponent.rating().into(),
        // Its strength is unknown, so it is rated as level 8, which plays for it if it fails.
        Player::Engine => COMPUTERS[COMPUTERS.len() - 1],
        Player::Person => players.rating(&occupant.name),
    });
    ratings.sum::<f32>() / team.len().max(1) as f32
}

/// Each person's Elo K-factor. One who fills several seats is rated once, for the first of them.
fn k_factors(team: &[Occupant]) -> BTreeMap<&str, f32> {
    let is_master =
        |occupant: &Occupant| matches!(occupant.post, Post::Solo | Post::Single(Role::Master));
    let others = if team.iter().any(is_master) { 16.0 } else { 20.0 };
    let people = team.iter().rev().filter(|it| it.player == Player::Person && !it.name.is_empty());
    people.map(|person| (&*person.name, if is_master(person) { 32.0 } else { others })).collect()
}
