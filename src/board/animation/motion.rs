//! Each piece's pose, from the motions that it has been given.

use std::f32::consts::PI;

use bevy::prelude::*;

use super::tween::Span;
use crate::base::Redraw;
use crate::board::model::marks::{Mark, Marks};
use crate::board::model::pieces::{OnPoint, Pose};
use crate::board::model::pointing::Pointing;

const HELD_LIFT: f32 = 0.2;
const HELD_SECONDS: f32 = 0.14;
const SCORED_LIFT: f32 = 0.9;

#[derive(Clone, Copy, Debug)]
pub enum Motion {
    /// Drops onto the board, and is invisible until the drop begins.
    Drop,
    FadeIn,
    /// Goes from a place by this many files and ranks, through an arc of this height.
    Travel {
        from: Vec2,
        shift: Vec2,
        arc: f32,
    },
    /// Lifts off the board to be counted, and stays up.
    Rise,
    Hop,
    /// Arcs to this place, and sinks into it.
    Depart(Vec2),
    FadeOut,
}

/// A piece's motions, in order.
#[derive(Component, Clone, Debug, Default)]
pub struct Motions {
    /// The piece's position when no motion moves it.
    pub rest: Vec2,
    pub queue: Vec<(Span, Motion)>,
}

/// The lift and drag of a selected piece.
#[derive(Component, Default)]
pub struct Held {
    /// How far it has lifted, from 0 to 1.
    lift: f32,
    /// The position to which it is being dragged.
    pub carried: Option<Vec2>,
}

impl Motions {
    fn pose(&self, now: f64) -> Pose {
        let mut pose = Pose { at: self.rest, lift: 0.0, scale: 1.0 };
        for &(span, motion) in &self.queue {
            let t = span.eased(now);
            match motion {
                Motion::FadeIn => pose.scale *= t,
                Motion::Drop => {
                    pose.scale *= (4.0 * span.progress(now)).min(1.0);
                    pose.lift += 0.9 * (1.0 - span.progress(now).powi(2));
                }
                Motion::Travel { from, shift, arc } if t < 1.0 => {
                    pose.at = from + shift * t;
                    pose.lift += arc * (PI * t).sin();
                }
                Motion::Travel { .. } => {}
                Motion::Rise => pose.lift += SCORED_LIFT * t,
                Motion::Hop => pose.lift += 0.5 * (PI * t).sin(),
                Motion::Depart(to) => {
                    pose.at = self.rest.lerp(to, t);
                    pose.lift = pose.lift * (1.0 - t) + 1.4 * (PI * t).sin();
                    pose.scale *= (8.0 * (1.0 - t)).min(1.0 - 0.3 * t);
                }
                Motion::FadeOut => pose.scale *= 1.0 - t,
            }
        }
        pose
    }
}

pub fn advance(
    mut commands: Commands,
    mut pieces: Query<(Entity, &mut Motions, &mut Held, &mut Pose, Option<&OnPoint>, &ChildOf)>,
    marks: Query<&Marks>,
    (time, pointing): (Res<Time>, Res<Pointing>),
    mut redraw: ResMut<Redraw>,
) {
    let now = time.elapsed_secs_f64();
    for (entity, mut motions, mut held, mut pose, on_point, view) in &mut pieces {
        let marked = on_point.zip(marks.get(view.parent()).ok());
        let is_selected = marked.is_some_and(|(at, marks)| marks.contains(&Mark::Selected(at.0)));
        let step = time.delta_secs() / HELD_SECONDS;
        held.lift = (held.lift + if is_selected { step } else { -step }).clamp(0.0, 1.0);
        held.carried = pointing.carried.filter(|_| is_selected);
        let walked = marked.and_then(|(on_point, marks)| {
            marks.iter().find_map(|mark| match *mark {
                Mark::Walk(point, place) if point == on_point.0 => Some(place),
                _ => None,
            })
        });
        let moved = motions.pose(now);
        let moved = Pose { at: held.carried.or(walked).unwrap_or(moved.at), ..moved };
        let changed = pose.set_if_neq(Pose { lift: moved.lift + HELD_LIFT * held.lift, ..moved });

        if changed || !motions.queue.is_empty() {
            redraw.request();
        }
        if motions.queue.iter().all(|(span, _)| span.end() <= now) {
            motions.queue.clear();
            if on_point.is_none() {
                commands.entity(entity).despawn();
            }
        }
    }
}
