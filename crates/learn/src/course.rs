//! A lesson or a puzzle: positions, and what to do in each.

use std::collections::BTreeMap;

use fangyuan_rules::{Action, GameKind, Point, Setup, Text};
use serde::Deserialize;

use crate::goal::Goal;
use crate::{Rating, Theme, embedded, puzzle, read};

const LESSONS: [(&str, &str); 14] = embedded!("lessons": "torus", "torus-ideas", "shape", "shape-ideas", "shape-torus", "geometric",
    "geometric-ideas", "seven-square", "seven-square-torus", "xinjiang", "chengfang", "taofang", "trapezoid", "battle-group");

/// A lesson, or a puzzle as a lesson of one step.
#[derive(Clone, Debug)]
pub struct Course {
    /// Its name in the player's progress.
    pub id: String,
    /// The game that it belongs to.
    pub kind: GameKind,
    /// What it is called.
    pub title: Text,

    /// A shipped puzzle's rating.
    pub rating: Option<Rating>,
    /// The ideas in a shipped puzzle.
    pub themes: Vec<Theme>,
    pub(crate) options: BTreeMap<String, String>,
    pub(crate) steps: Vec<Step>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Lesson {
    game: String,
    #[serde(default)]
    options: BTreeMap<String, String>,
    steps: Vec<Step>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Step {
    /// The id of what it says.
    pub text: String,
    /// Its starting position. Without one, the game goes on from the step before.
    #[serde(default)]
    pub position: Option<String>,
    #[serde(default)]
    pub marked: Vec<Point>,
    pub goal: Goal,
    /// What the other side then does.
    #[serde(default)]
    pub reply: Vec<Action>,
}

impl Step {
    /// A puzzle's only step.
    pub(crate) fn alone(text: &str, position: String, goal: Goal) -> Self {
        Self { text: text.into(), position: Some(position), marked: vec![], goal, reply: vec![] }
    }
}

impl Course {
    pub(crate) fn new(id: String, setup: Setup, title: Text, steps: Vec<Step>) -> Self {
        let Setup { kind, options, .. } = setup;
        Self { id, kind, title, rating: None, themes: Vec::new(), options, steps }
    }

    /// Whether it is a lesson, rather than a puzzle or a mistake to mend.
    pub fn is_lesson(&self) -> bool {
        self.id.starts_with("lesson/")
    }

    pub(crate) fn setup(&self, position: &str) -> Setup {
        Setup { options: self.options.clone(), ..Setup::new(self.kind.clone()) }
            .starting_at(position)
    }
}

/// A game's lessons, the first one first. A player's own variant has none.
pub fn lessons(kind: &GameKind) -> Vec<Course> {
    let own = LESSONS
        .into_iter()
        .filter(|(name, _)| name.starts_with(kind.id()) && kind.house_variant().is_none());
    let course = |(name, text)| {
        let Lesson { game, options, steps } = read(text);
        let title =
            Text::new(if name == game { "lesson-first".into() } else { format!("lesson-{name}") });
        Course::new(
            format!("lesson/{name}"),
            Setup { options, ..Setup::new(kind.clone()) },
            title,
            steps,
        )
    };
    own.map(course).collect()
}

/// The lesson or puzzle with this id. Only the game that the id names is loaded.
pub fn course(id: &str) -> Option<Course> {
    let (_, name) = id.split_once('/')?;
    let kinds = GameKind::built_in().into_iter().filter(|kind| name.starts_with(kind.id()));
    let lists = [lessons, puzzle::puzzles, puzzle::retired];
    let mut courses = kinds.flat_map(|kind| lists.into_iter().flat_map(move |list| list(&kind)));
    courses.find(|course| course.id == id)
}
