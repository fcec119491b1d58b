//! The journey: one path through the nine games. It keeps no state, and reads the player's records.

use fangyuan_rules::{Game, GameKind, Post, Role, Setup, Side, Text, text};
use fangyuan_session::{Occupant, Opponent, Player, Session, Terms};
use fangyuan_store::GameResult;
use serde::Deserialize;

use crate::{Drill, Learner, Race, challenge, read};

/// The opponent who fills the player's team. It is strong enough to find what its master saw.
const TEAMMATE: Opponent = Opponent::Tiger;

/// One game on the journey.
#[derive(Clone, Debug)]
pub struct Stop {
    /// The game.
    pub kind: GameKind,
    /// What earns each of its three medals.
    pub medals: [Vec<Task>; 3],
    /// Its short game begins with a lead, so that a newcomer's first game is a quick win.
    is_first: bool,
}

/// Something to do at a stop.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub enum Task {
    /// To take the game's first lesson.
    Lesson,
    /// To solve this many of its puzzles, whichever they are.
    Puzzles(usize),
    /// To win its short game.
    Short(Opponent),
    /// To win from the usual start.
    Game(Opponent),
    /// To win as the master of a team.
    Team(Opponent),
    /// To win a won position, or hold a drawn one.
    Drill(Drill),
    /// To visit the step of the explorer's tour with this id.
    Tour(String),
}

/// The stops, in order.
pub fn journey() -> Vec<Stop> {
    let stops: Vec<(String, [Vec<Task>; 3])> = read(include_str!("../../../assets/journey.ron"));
    let stop = |(index, (game, medals)): (usize, (String, _))| Stop {
        kind: game.parse().expect("it is built in"),
        medals,
        is_first: index == 0,
    };
    stops.into_iter().enumerate().map(stop).collect()
}

impl Stop {
    /// Its game's name, short enough for a map.
    pub fn name(&self) -> Text {
        text!("stop-name", game = self.kind.id())
    }

    /// Where its game comes from.
    pub fn origin(&self) -> Text {
        text!(format!("stop-{}", self.kind.id()))
    }

    /// Its tasks, in order.
    pub fn tasks(&self) -> impl Iterator<Item = &Task> {
        self.medals.iter().flatten()
    }

    /// Whether each medal has been earned.
    pub fn earned(&self, learner: Learner) -> [bool; 3] {
        self.medals.each_ref().map(|tasks| tasks.iter().all(|task| self.is_done(task, learner)))
    }

    /// The place of the first task that is still to do.
    pub fn next(&self, learner: Learner) -> Option<usize> {
        self.tasks().position(|task| !self.is_done(task, learner))
    }

    /// What was done outside the journey counts too. A win over a level stands for the short game
    /// and the full one, since there were only levels at first.
    pub fn is_done(&self, task: &Task, learner: Learner) -> bool {
        let (Learner { progress, journal, .. }, game) = (learner, self.kind.id());
        match *task {
            Task::Puzzles(count) => learner.puzzles_solved(&self.kind) >= count,
            Task::Drill(drill) => drill.met(&self.kind, progress) > 0,
            _ if progress.has(&self.id(task)) => true,
            Task::Short(opponent) | Task::Game(opponent) => {
                let rated = journal.of(game).rated();
                progress.beaten(game).is_some()
                    || rated
                        .iter()
                        .any(|it| it.opponent >= opponent && it.result == GameResult::Won)
            }
            Task::Lesson | Task::Team(_) | Task::Tour(_) => false,
        }
    }

    /// The name in the player's progress of a task that has one.
    pub fn id(&self, task: &Task) -> String {
        let (kind, name) = match task {
            Task::Lesson => ("lesson", self.kind.id()),
            Task::Tour(step) => ("tour", &**step),
            Task::Short(_) => ("short", self.kind.id()),
            Task::Team(_) => ("team", self.kind.id()),
            _ => ("game", self.kind.id()),
        };
        format!("{kind}/{name}")
    }

    /// The game to play for a task, if it is one.
    pub fn session(&self, task: &Task, learner: Learner) -> Option<Session> {
        let usual = Setup::new(self.kind.clone());
        let (setup, opponent, terms) = match *task {
            Task::Short(opponent) if self.is_first => {
                (Race::of(&self.kind)?.1, opponent, Terms::Race)
            }
            Task::Short(opponent) => (Race::between_equals(&self.kind)?.1, opponent, Terms::Race),
            Task::Game(opponent) => (usual.without_teams(), opponent, Terms::Win),
            Task::Team(opponent) => (usual, opponent, Terms::Win),
            Task::Drill(drill) => return drill.next(&self.kind, learner.progress),
            Task::Lesson | Task::Puzzles(_) | Task::Tour(_) => return None,
        };
        let mut session =
            challenge::session(setup, Player::Opponent(opponent), self.id(task), terms);
        if matches!(task, Task::Team(_)) {
            let seats = session.game().seats(Side::First).into_iter();
            for seat in seats.filter(|seat| seat.post != Post::Single(Role::Master)) {
                let teammate = Occupant::new(seat.post, Player::Opponent(TEAMMATE), "");
                session.set_occupant(Side::First, teammate);
            }
        }
        Some(session)
    }

    /// What a task is called, and a line about it.
    pub fn words(&self, task: &Task, learner: Learner) -> [Text; 2] {
        let against = |title: Text, opponent: Opponent| {
            let game =
                Game::new(&Setup::new(self.kind.clone())).expect("the defaults are playable");
            let about = text!(
                "opponent-is",
                name = opponent.name(),
                traits = crate::describe(opponent, &game)
            );
            [title.with("name", opponent.name()), about]
        };
        match *task {
            Task::Lesson => [text!("task-lesson"), text!("task-lesson-about")],
            Task::Puzzles(count) => {
                let solved = learner.puzzles_solved(&self.kind).min(count);
                [
                    text!("task-puzzles", count = count),
                    text!("task-puzzles-about", solved = solved, count = count),
                ]
            }
            Task::Short(opponent) => against(text!("task-short"), opponent),
            Task::Game(opponent) => against(text!("task-game"), opponent),
            Task::Team(opponent) => {
                [text!("task-team", name = opponent.name()), text!("task-team-about")]
            }
            Task::Drill(drill) => [drill.name(), text!("drill-about")],
            Task::Tour(ref step) => [text!(format!("tour-{step}")), text!("task-tour-about")],
        }
    }
}
