//! The player's puzzle rating, the puzzle that suits it, and their own mistakes.

use std::collections::HashSet;

use bevy::prelude::*;
use fangyuan_learn::{Course, Rating, Theme};
use fangyuan_rules::GameKind;
use fangyuan_session::Player;
use fangyuan_store::{GameStats, History, Mistake, Progress};

use super::{Exercise, ExerciseState};
use crate::base::{Capabilities, Screen, Stored};
use crate::game::team::your_side;
use crate::game::{ActiveGame, BeginCourse, CurrentCourse, HintAsked, MistakeFound};

pub fn plugin(app: &mut App) {
    app.init_resource::<Training>()
        .add_observer(note_beginning)
        .add_observer(begin_next)
        .add_observer(keep_mistake)
        .add_systems(OnExit(Screen::PLAY), |mut training: ResMut<Training>| training.seen.clear());
}

/// A run of puzzles.
#[derive(Resource, Default)]
pub struct Training {
    pub theme: Option<Theme>,
    /// The courses begun in this run, so that one which is skipped does not come straight back.
    seen: HashSet<String>,
    /// The player's rating before the puzzle on the table, if that puzzle counts.
    pub before: Option<Rating>,
    /// The same after it, once it has been solved or missed.
    pub after: Option<Rating>,
    is_scored: bool,
}

/// Begins what follows a course: another mistake after a mistake, and else a puzzle that suits.
#[derive(Event)]
pub struct NextPuzzle(pub Course);

/// The player's progress and history in one game.
#[derive(Clone, Copy)]
pub struct PlayerStats<'a> {
    pub progress: &'a Progress,
    pub history: &'a GameStats,
}

impl<'a> PlayerStats<'a> {
    pub fn of(kind: &GameKind, progress: &'a Progress, history: &'a History) -> Self {
        Self { progress, history: history.of(kind.id()) }
    }

    pub fn is_solved(self, course: &Course) -> bool {
        self.progress.has(&course.id)
    }

    pub fn solved(self, courses: &[Course]) -> usize {
        courses.iter().filter(|course| self.is_solved(course)).count()
    }

    fn has_tried(self, puzzle: &Course) -> bool {
        self.history.tries().iter().any(|earlier| earlier.puzzle == puzzle.id)
    }

    /// The puzzle rating. Before the first rated try, it is estimated from the puzzles solved.
    pub fn rating(self, puzzles: &[Course]) -> Rating {
        let earned = || {
            let solved = puzzles.iter().filter(|it| self.is_solved(it)).filter_map(|it| it.rating);
            solved.enumerate().fold(Rating::FIRST, |own, (tries, it)| own.after(it, true, tries))
        };
        self.history.tries().last().map_or_else(earned, |last| Rating(last.rating))
    }

    /// The player's uncorrected mistakes as puzzles, oldest first.
    pub fn mistakes(self, kind: &GameKind) -> Vec<Course> {
        self.history.mistakes().iter().filter_map(|mistake| course(kind, mistake)).collect()
    }
}

impl Training {
    pub fn wants(&self, puzzle: &Course) -> bool {
        self.theme.is_none_or(|theme| puzzle.themes.contains(&theme))
    }

    /// The untried puzzle rated nearest to the player, or else a missed one, or else a solved one.
    pub fn best_match<'a>(&self, puzzles: &'a [Course], stats: PlayerStats) -> Option<&'a Course> {
        let rating = stats.rating(puzzles);
        puzzles.iter().min_by_key(|puzzle| {
            let staleness = (stats.is_solved(puzzle), stats.has_tried(puzzle));
            (
                !self.wants(puzzle),
                self.seen.contains(&puzzle.id),
                staleness,
                rating.distance(puzzle),
            )
        })
    }
}

fn course(kind: &GameKind, mistake: &Mistake) -> Option<Course> {
    fangyuan_learn::mistake(&mistake.setup(kind), mistake.played, mistake.best)
}

fn note_beginning(
    request: On<BeginCourse>,
    mut training: ResMut<Training>,
    (progress, history, capabilities): (
        Res<Stored<Progress>>,
        Res<Stored<History>>,
        Res<Capabilities>,
    ),
) {
    let (course, stats) = (&request.0, PlayerStats::of(&request.0.kind, &progress, &history));
    let is_new = !stats.is_solved(course) && !stats.has_tried(course);
    let counts = is_new && course.rating.is_some() && capabilities.has_profile;
    training.before = counts.then(|| stats.rating(&fangyuan_learn::puzzles(&course.kind)));
    (training.after, training.is_scored) = (None, false);
    training.seen.insert(course.id.clone());
}

fn begin_next(
    request: On<NextPuzzle>,
    mut commands: Commands,
    training: Res<Training>,
    (progress, history): (Res<Stored<Progress>>, Res<Stored<History>>),
) {
    let (last, kind) = (&request.0, &request.0.kind);
    let (stats, puzzles) =
        (PlayerStats::of(kind, &progress, &history), fangyuan_learn::puzzles(kind));
    let was_mistake = !last.is_lesson() && last.rating.is_none();
    let mistakes = if was_mistake { stats.mistakes(kind) } else { Vec::new() };
    let mistake = mistakes.iter().find(|mistake| !training.seen.contains(&mistake.id));
    if let Some(next) = mistake.or_else(|| training.best_match(&puzzles, stats)) {
        commands.trigger(BeginCourse(next.clone()));
    }
}

/// A wrong action or a hint is a miss. Only the first try at a puzzle changes the rating, and one
/// of the player's own mistakes recurs until it is solved without a miss.
pub fn score(
    mut asked: MessageReader<HintAsked>,
    (exercise, current, mut training): (Res<Exercise>, Res<CurrentCourse>, ResMut<Training>),
    mut history: ResMut<Stored<History>>,
) {
    let is_missed = asked.read().count() > 0 || matches!(exercise.state, ExerciseState::Wrong(..));
    if training.is_scored || !(is_missed || current.is_solved) {
        return;
    }
    training.is_scored = true;
    let puzzle = current.attempt.course();
    if let Some((before, rating)) = training.before.zip(puzzle.rating) {
        let history = history.of_mut(puzzle.kind.id());
        let after = before.after(rating, !is_missed, history.tries().len());
        history.add_try(&puzzle.id, after.0);
        training.after = Some(after);
    } else if !is_missed && puzzle.rating.is_none() && !puzzle.is_lesson() {
        history.of_mut(puzzle.kind.id()).forget_mistakes(|mistake| {
            course(&puzzle.kind, mistake).is_none_or(|known| known.id == puzzle.id)
        });
    }
}

/// Saves a mistake as a puzzle if the only person made it in the game, not in a variation.
fn keep_mistake(
    found: On<MistakeFound>,
    active: Res<ActiveGame>,
    (progress, mut history): (Res<Stored<Progress>>, ResMut<Stored<History>>),
) {
    let kind = &active.setup().kind;
    if your_side(active.players(), active.details()).is_none() || kind.house_variant().is_some() {
        return;
    }
    let mut session = active.session().clone();
    session.go_to_end();
    let Some(index) = session.line().iter().position(|turn| turn.entry == found.entry) else {
        return;
    };
    session.go_to(index);
    let turn = &session.line()[index];
    let setup = session.setup().clone().starting_at(session.game().position());
    if let Some(played) = turn.step.action().filter(|_| session.author(turn) == Player::Person)
        && let Some(puzzle) = fangyuan_learn::mistake(&setup, played, found.best)
        && !progress.has(&puzzle.id)
    {
        history.of_mut(kind.id()).add_mistake(&setup, played, found.best);
    }
}
