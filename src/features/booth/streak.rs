//! Puzzles, harder and harder, until the first mistake.

use bevy::prelude::*;
use fangyuan_learn::Course;
use fangyuan_rules::{GameKind, text};
use rand::seq::SliceRandom;

use crate::base::GameRng;
use crate::game::{BeginCourse, CurrentCourse, ProjectorFeed};

/// How many puzzles each grade contributes. The hardest grade contributes all of its own.
const PUZZLES_PER_GRADE: usize = 4;

#[derive(Resource)]
pub struct Streak {
    pub solved: u32,
    pub is_over: bool,
    /// The puzzles to come, the next one last.
    ahead: Vec<Course>,
}

impl Streak {
    /// Each grade is shuffled, so that watching the last visitor does not give the answers away.
    pub fn begin(kind: &GameKind, world: &mut World) {
        let mut puzzles = fangyuan_learn::puzzles(kind);
        puzzles.shuffle(&mut world.resource_mut::<GameRng>().0);
        puzzles.sort_by_key(|puzzle| puzzle.grade);
        let hardest = puzzles.last().map(|puzzle| puzzle.grade);
        let grades = puzzles.chunk_by(|one, next| one.grade == next.grade).map(|grade| {
            let count =
                if Some(grade[0].grade) == hardest { grade.len() } else { PUZZLES_PER_GRADE };
            &grade[..count.min(grade.len())]
        });
        let ahead = grades.flatten().rev().cloned().collect();
        let mut streak = Self { solved: 0, is_over: false, ahead };
        if let Some(first) = streak.next_puzzle() {
            world.trigger(first);
        }
        world.insert_resource(streak);
    }

    fn next_puzzle(&mut self) -> Option<BeginCourse> {
        let mut course = self.ahead.pop()?;
        course.title = text!("streak-puzzle", number = self.solved + 1);
        Some(BeginCourse(course))
    }
}

pub fn follow(
    mut commands: Commands,
    mut streak: If<ResMut<Streak>>,
    current: If<Res<CurrentCourse>>,
    mut feed: ResMut<ProjectorFeed>,
) {
    streak.is_over |= !current.is_flawless;
    if current.is_done && !streak.is_over {
        streak.solved += 1;
        match streak.next_puzzle() {
            Some(next) => commands.trigger(next),
            None => streak.is_over = true,
        }
    }
    feed.streak = Some(streak.solved);
}
