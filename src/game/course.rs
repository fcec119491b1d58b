//! The current lesson or puzzle, and which one comes next.

use bevy::prelude::*;
use fangyuan_learn::{Attempt, Course};
use fangyuan_store::Progress;

/// The lesson or puzzle on the table, while the mode is that of an exercise.
#[derive(Resource)]
pub struct CurrentCourse {
    pub attempt: Attempt,
    /// Whether its last step has been answered rightly.
    pub is_solved: bool,
    /// Whether the animation and any replies after that answer have finished too.
    pub is_done: bool,
    /// Whether it has been done without a wrong answer or a hint so far.
    pub is_flawless: bool,
}

/// The course that follows one: the next lesson, and then the puzzles that are not solved yet.
pub fn next_course(course: &Course, progress: &Progress) -> Option<Course> {
    let all =
        [fangyuan_learn::lessons(&course.kind), fangyuan_learn::puzzles(&course.kind)].concat();
    all.into_iter()
        .skip_while(|other| other.id != course.id)
        .skip(1)
        .find(|other| !progress.has(&other.id))
}
