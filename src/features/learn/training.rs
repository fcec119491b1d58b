//! The player's puzzle rating, the puzzle that suits it, and their own mistakes.

use std::collections::HashSet;

use bevy::prelude::*;
use fangyuan_learn::{Course, Learner, Rating, Theme};
use fangyuan_session::Player;
use fangyuan_store::{History, Progress};

use super::{Exercise, ExerciseState};
use crate::base::{Capabilities, Screen, Stored};
use crate::game::team::your_side;
use crate::game::{
    ActiveGame, BeginCourse, CurrentCourse, HintAsked, MistakeFound, PractiseTheme, Records, Streak,
};

/// Until this many of a game's puzzles are solved, the easiest come first.
const WARM_UP: usize = 3;
/// The rating below which one puzzle is as easy as another.
const EASY: u16 = 400;

pub fn plugin(app: &mut App) {
    app.init_resource::<Training>()
        .add_observer(note_beginning)
        .add_observer(begin_next)
        .add_observer(begin_theme)
        .add_observer(keep_mistake)
        .add_systems(OnExit(Screen::PLAY), |mut training: ResMut<Training>| training.seen.clear());
}

/// A sitting of puzzles.
#[derive(Resource, Default)]
pub struct Training {
    pub theme: Option<Theme>,
    /// The courses begun in this sitting, so that one which is skipped does not come straight back.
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

impl Training {
    pub fn wants(&self, puzzle: &Course) -> bool {
        self.theme.is_none_or(|theme| puzzle.themes.contains(&theme))
    }

    /// The puzzle of the chosen theme that suits the player.
    pub fn best_match<'a>(
        &self,
        puzzles: &'a [Course],
        learner: Learner<'a>,
    ) -> Option<&'a Course> {
        let is_new = puzzles.first().is_some_and(|it| learner.puzzles_solved(&it.kind) < WARM_UP);
        learner.suited_puzzle(puzzles, |puzzle| {
            let is_known = learner.is_solved(puzzle) || learner.has_tried(puzzle);
            let ease = is_new.then_some((is_known, puzzle.rating.map(|it| it.0.max(EASY))));
            (!self.wants(puzzle), self.seen.contains(&puzzle.id), ease)
        })
    }
}

fn note_beginning(
    request: On<BeginCourse>,
    mut training: ResMut<Training>,
    (records, capabilities, streak): (Records, Res<Capabilities>, Option<Res<Streak>>),
) {
    let (course, learner) = (&request.0, records.learner());
    let is_new = !learner.is_solved(course) && !learner.has_tried(course);
    let counts = is_new && course.rating.is_some() && capabilities.has_profile && streak.is_none();
    training.before = counts.then(|| learner.puzzle_rating(&fangyuan_learn::puzzles(&course.kind)));
    (training.after, training.is_scored) = (None, false);
    training.seen.insert(course.id.clone());
}

fn begin_next(
    request: On<NextPuzzle>,
    mut commands: Commands,
    training: Res<Training>,
    records: Records,
) {
    let (last, learner) = (&request.0, records.learner());
    let puzzles = fangyuan_learn::puzzles(&last.kind);
    let was_mistake = !last.is_lesson() && last.rating.is_none();
    let mistakes = if was_mistake { learner.mistakes(&last.kind) } else { Vec::new() };
    let mistake = mistakes.iter().find(|mistake| !training.seen.contains(&mistake.id));
    if let Some(next) = mistake.or_else(|| training.best_match(&puzzles, learner)) {
        commands.trigger(BeginCourse(next.clone()));
    }
}

fn begin_theme(
    request: On<PractiseTheme>,
    (mut commands, mut training): (Commands, ResMut<Training>),
    records: Records,
) {
    training.theme = request.1;
    if let Some(first) =
        training.best_match(&fangyuan_learn::puzzles(&request.0), records.learner())
    {
        commands.trigger(BeginCourse(first.clone()));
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
        let after = before.after(rating, f64::from(!is_missed), history.tries().len());
        history.add_try(&puzzle.id, after.0);
        training.after = Some(after);
    } else if !is_missed && puzzle.rating.is_none() && !puzzle.is_lesson() {
        history.of_mut(puzzle.kind.id()).forget_mistakes(|mistake| {
            let setup = mistake.setup(&puzzle.kind);
            fangyuan_learn::mistake(&setup, mistake.played, mistake.best)
                .is_none_or(|known| known.id == puzzle.id)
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
