//! Each piece's pose, from the motions that it has been given.

use std::f32::consts::PI;

use bevy::prelude::*;

use super::tween::Span;
use crate::board::{Mark, Marks, Pose, Stands};
use crate::pace::Pace;

const HELD_LIFT: f32 = 0.2;
const HELD_SECONDS: f32 = 0.14;
const SCORED_LIFT: f32 = 0.6;

#[derive(Clone, Copy, Debug)]
pub enum Motion {
    /// Drops onto the board. Until then it is not seen.
    Enter,
    /// Goes from a place by this many files and ranks, through an arc of this height.
    Travel { from: Vec2, shift: Vec2, arc: f32 },
    /// Lifts off the board to be counted, and stays up.
    Rise,
    /// Shrinks away, and is removed.
    Leave,
}

/// A piece's motions, in order.
#[derive(Component, Clone, Debug, Default)]
pub struct Motions {
    /// Where it is when none applies.
    pub rest: Vec2,
    pub queue: Vec<(Span, Motion)>,
}

/// How far a piece has lifted for being selected, from 0 to 1.
#[derive(Component, Default)]
pub struct Held(f32);

impl Motions {
    fn pose(&self, now: f64) -> Pose {
        let mut pose = Pose { at: self.rest, lift: 0.0, scale: 1.0 };
        for &(span, motion) in &self.queue {
            let t = span.eased(now);
            match motion {
                Motion::Enter => {
                    pose.scale *= (4.0 * span.progress(now)).min(1.0);
                    pose.lift += 0.9 * (1.0 - span.progress(now).powi(2));
                }
                Motion::Travel { from, shift, arc } if t < 1.0 => {
                    pose.at = from + shift * t;
                    pose.lift += arc * (PI * t).sin();
                }
                Motion::Travel { .. } => {}
                Motion::Rise => pose.lift += SCORED_LIFT * t,
                Motion::Leave => {
                    pose.scale *= 1.0 - t;
                    pose.lift += 0.7 * t;
                }
            }
        }
        pose
    }
}

pub fn advance(
    mut commands: Commands,
    mut tokens: Query<(Entity, &mut Motions, &mut Held, &mut Pose, Option<&Stands>, &ChildOf)>,
    marks: Query<&Marks>,
    time: Res<Time>,
    mut pace: ResMut<Pace>,
) {
    let now = time.elapsed_secs_f64();
    for (entity, mut motions, mut held, mut pose, stands, view) in &mut tokens {
        let is_selected = stands
            .zip(marks.get(view.parent()).ok())
            .is_some_and(|(stands, marks)| marks.contains(&Mark::Selected(stands.0)));
        let step = time.delta_secs() / HELD_SECONDS;
        held.0 = (held.0 + if is_selected { step } else { -step }).clamp(0.0, 1.0);
        let moved = motions.pose(now);
        let changed = pose.set_if_neq(Pose { lift: moved.lift + HELD_LIFT * held.0, ..moved });

        if changed || !motions.queue.is_empty() {
            pace.keep_moving();
        }
        if motions.queue.iter().all(|(span, _)| span.end() <= now) {
            motions.queue.clear();
            if stands.is_none() {
                commands.entity(entity).despawn();
            }
        }
    }
}
