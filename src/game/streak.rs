//! A run of puzzles: at a booth until the first mistake, and otherwise against the clock.

use std::time::Duration;

use bevy::prelude::*;
use fangyuan_learn::PuzzleRun;
use fangyuan_rules::{GameKind, text};
use fangyuan_table::Mode;

use super::active::ActiveGame;
use super::course::CurrentCourse;
use super::requests::BeginCourse;
use crate::base::{GameRng, Redraw, Waker};

pub const RUN_TIME: Duration = Duration::from_secs(180);
/// How long a missed puzzle stays on the board, against the clock.
const MISS_TIME: Duration = Duration::from_millis(1_500);

#[derive(Resource)]
pub struct Streak {
    pub kind: GameKind,
    pub solved: u32,
    pub is_over: bool,
    /// The time left, if it is against the clock.
    pub left: Option<Duration>,
    begun: u32,
    /// How long ago the present puzzle was missed.
    since_miss: Duration,
    puzzles: PuzzleRun,
}

impl Streak {
    pub fn begin(kind: GameKind, left: Option<Duration>) -> impl Command<Out = ()> {
        move |world: &mut World| {
            let puzzles = PuzzleRun::new(&kind, &mut world.resource_mut::<GameRng>().0);
            let (solved, is_over, begun, since_miss) = default();
            let mut streak = Self { kind, solved, is_over, left, begun, since_miss, puzzles };
            let first = streak.next_puzzle();
            world.insert_resource(streak);
            first.into_iter().for_each(|first| world.trigger(first));
        }
    }

    fn next_puzzle(&mut self) -> Option<BeginCourse> {
        let course = self.puzzles.next();
        (self.is_over, self.begun, self.since_miss) = (course.is_none(), self.begun + 1, default());
        let mut course = course?;
        course.title = match self.left {
            Some(_) => text!("run-puzzle", number = self.begun),
            None => text!("streak-puzzle", number = self.begun),
        };
        Some(BeginCourse(course))
    }
}

pub fn follow(
    (mut commands, mut streak): (Commands, If<ResMut<Streak>>),
    (current, active): (If<Res<CurrentCourse>>, Res<ActiveGame>),
    (time, waker, mut redraw): (Res<Time<Real>>, Res<Waker>, ResMut<Redraw>),
) {
    if active.mode() != Mode::Exercise {
        return commands.remove_resource::<Streak>();
    }
    if streak.is_over {
        return;
    }
    // The first frame's time includes the rest before the run began.
    let passed = if streak.is_added() { Duration::ZERO } else { time.delta() };
    streak.left = streak.left.map(|left| left.saturating_sub(passed));
    let is_solved = current.is_flawless && current.is_solved;
    streak.is_over = streak.left.map_or(!current.is_flawless, |left| left.is_zero());
    if streak.is_over {
        streak.solved += u32::from(is_solved);
        return redraw.request();
    }
    if let Some(left) = streak.left {
        waker.wake_in(Duration::from_nanos(left.subsec_nanos().into()));
    }
    if !current.is_flawless {
        streak.since_miss += passed;
        redraw.request();
    }
    if is_solved && current.is_done || streak.since_miss >= MISS_TIME {
        streak.solved += u32::from(is_solved);
        streak.next_puzzle().into_iter().for_each(|next| commands.trigger(next));
    }
}
