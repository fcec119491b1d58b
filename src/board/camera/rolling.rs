//! The morph, the slide over the surface and the flat board's pan, as the player moves them.

use std::f32::consts::{PI, TAU};

use bevy::ecs::system::SystemParam;
use bevy::math::vec2;
use bevy::prelude::*;

use super::orbit::Orbit;
use crate::base::{BoardUse, Redraw, Screen, Settings};
use crate::board::animation::tween::Tween;
use crate::board::geometry::plane;
use crate::board::geometry::surface::Surface;
use crate::board::geometry::topology::Topology;
use crate::board::model::marks::{Mark, Marks};
use crate::board::model::pointing::Pointing;
use crate::board::model::stage::Stage;
use crate::board::model::state::spot;
use crate::board::model::view::{Arrangement, ViewChange};

const MORPH_SECONDS: f32 = 2.8;
/// A morph is faster when it is only the transition to another arrangement.
const PASSING_SECONDS: f32 = 1.4;
const SPREAD_SECONDS: f32 = 0.9;
const ROLL_SECONDS: f32 = 0.55;

/// The pan to the inventor's second viewpoint, in which the armies stand back to back.
fn shifted(topology: Topology) -> Vec2 {
    (topology.period / 2.0).floor()
}

#[derive(Resource, Default)]
pub struct ViewMotion {
    /// How far the flat board is panned.
    pub pan: Vec2,
    morphing: Option<Tween<f32>>,
    sliding: Option<Tween<Vec2>>,
    panning: Option<Tween<Vec2>>,
    /// The orbit's yaw and pitch.
    turning: Option<Tween<Vec2>>,
    pub is_dragged: bool,
}

/// Makes the view's tweens. With reduced motion they take no time.
#[derive(SystemParam)]
pub struct Timing<'w> {
    time: Res<'w, Time>,
    settings: Res<'w, Settings>,
}

impl Timing<'_> {
    fn of(&self, seconds: f32) -> f32 {
        if self.settings.reduced_motion { 0.0 } else { seconds }
    }

    fn roll(&self, from: Vec2, to: Vec2) -> Option<Tween<Vec2>> {
        let seconds = self.of(ROLL_SECONDS);
        (from != to).then(|| Tween::new(from, to, &self.time, seconds, EaseFunction::SmoothStep))
    }

    /// `seconds` is the duration of a full morph. The tween waits until `spread` has returned to 0.
    fn morph(&self, surface: &Surface, to: f32, seconds: f32) -> Option<Tween<f32>> {
        let seconds = self.of(seconds) * (to - surface.morph).abs();
        let morph = Tween::new(surface.morph, to, &self.time, seconds, EaseFunction::Linear);
        Some(morph.delayed(self.of(SPREAD_SECONDS) * surface.spread))
    }
}

impl ViewMotion {
    pub fn is_shifted(&self, topology: Topology) -> bool {
        topology.shortest_way(self.pan_goal(), shifted(topology)) == Vec2::ZERO
    }

    fn pan_goal(&self) -> Vec2 {
        self.panning.map_or(self.pan, |panning| panning.to)
    }

    /// The surface as it will be once it has come to rest.
    pub fn goal(&self, surface: &Surface) -> Surface {
        let morph = self.morphing.map_or(surface.morph, |morphing| morphing.to);
        let slide = self.sliding.map_or(surface.slide, |sliding| sliding.to);
        Surface { morph, slide, spread: if morph > 0.0 { 0.0 } else { surface.spread }, ..*surface }
    }

    /// Slides the board to `slide`, or to whichever of its copies is nearest.
    pub fn slide_to(&mut self, surface: &Surface, slide: Vec2, timing: &Timing) {
        let nearest = slide + surface.topology.shift_towards(slide, surface.slide);
        self.sliding = timing.roll(surface.slide, nearest);
    }

    /// Turns the orbit to this yaw and pitch, the short way round.
    pub fn turn_to(&mut self, orbit: &Orbit, turn: Vec2, timing: &Timing) {
        let yaw = turn.x + (orbit.turn.x - turn.x + PI).rem_euclid(TAU) - PI;
        let from =
            if (orbit.turn.x - turn.x).abs() > PI { orbit.turn.with_x(yaw) } else { orbit.turn };
        self.turning = timing.roll(from, turn);
    }

    /// Unrolls the board for the first-person view, and rolls it up for a view that needs the ring.
    fn rearrange(
        &mut self,
        [from, to]: [Arrangement; 2],
        surface: &Surface,
        orbit: &Orbit,
        timing: &Timing,
    ) {
        let [was_on_board, is_on_board] = [from, to].map(|view| view == Arrangement::OnBoard);
        if was_on_board != is_on_board {
            self.turn_to(orbit, Vec2::ZERO, timing);
        }
        if is_on_board {
            self.morphing =
                timing.morph(surface, 0.0, PASSING_SECONDS).filter(|_| surface.morph > 0.0);
            self.slide_to(surface, Vec2::ZERO, timing);
        } else if was_on_board || to == Arrangement::BothSides {
            self.morphing = timing.morph(surface, 1.0, PASSING_SECONDS);
            self.slide_to(surface, surface.slide.round(), timing);
        }
    }
}

pub fn follow_changes(
    mut changes: MessageReader<ViewChange>,
    stage: Single<(&mut Surface, &Orbit, &Marks), With<Stage>>,
    (mut rolling, mut arrangement): (ResMut<ViewMotion>, ResMut<Arrangement>),
    pointing: Res<Pointing>,
    timing: Timing,
) {
    let (mut surface, orbit, marks) = stage.into_inner();
    let topology = surface.topology;
    for change in changes.read() {
        let (goal, pan) = (rolling.goal(&surface), rolling.pan);
        let pan_to = |to| timing.roll(pan, pan + topology.shortest_way(pan, to));
        let is_on_board = *arrangement == Arrangement::OnBoard;
        match *change {
            ViewChange::Flip => surface.flipped ^= true,
            ViewChange::Toggle(view) if topology.wraps() || !view.needs_torus() => {
                let next = if *arrangement == view { Arrangement::Solid } else { view };
                rolling.rearrange([*arrangement, next], &surface, orbit, &timing);
                *arrangement = next;
            }
            _ if !topology.wraps() => {}
            ViewChange::StandBehind => {
                rolling.rearrange([*arrangement, Arrangement::OnBoard], &surface, orbit, &timing);
                *arrangement = Arrangement::OnBoard;
                let middle =
                    followed(marks, &pointing).map(|at| (surface.centre - at) * surface.facing());
                rolling.slide_to(&surface, middle.unwrap_or(goal.slide), &timing);
                let yaw = if is_on_board { orbit.turn.x } else { 0.0 };
                rolling.turn_to(orbit, vec2(yaw, plane::LOWEST - plane::PITCH), &timing);
            }
            ViewChange::Drag(_) | ViewChange::Nudge(_) | ViewChange::Tilt(_) => {
                rolling.turning = None
            }
            ViewChange::Slide(by) => {
                let by = orbit.heading(&surface, by);
                surface.slide += by;
                (rolling.sliding, rolling.is_dragged) = (None, true);
            }
            ViewChange::Aim { slide, turn, pan } => {
                rolling.slide_to(&surface, slide, &timing);
                rolling.turn_to(orbit, turn, &timing);
                (rolling.pan, rolling.panning) = (pan, None);
            }
            ViewChange::Pan(by) => (rolling.pan, rolling.panning) = (pan + by, None),
            ViewChange::LetGo => {
                // The first-person view has no visible edge to snap the squares to.
                if std::mem::take(&mut rolling.is_dragged) && !is_on_board {
                    rolling.sliding = timing.roll(surface.slide, goal.slide.round());
                }
                rolling.panning = timing.roll(pan, pan.round());
            }
            // Walking in one direction slides the board in the other.
            ViewChange::Roll(by) if is_on_board => {
                rolling.sliding = timing.roll(surface.slide, goal.slide - orbit.step(&surface, by))
            }
            ViewChange::Roll(by) if arrangement.is_solid() => {
                rolling.sliding = timing.roll(surface.slide, goal.slide.round() + by)
            }
            ViewChange::Roll(by) => {
                rolling.panning = timing.roll(pan, rolling.pan_goal().round() + by)
            }
            ViewChange::Reset => {
                rolling.slide_to(&surface, Vec2::ZERO, &timing);
                (rolling.panning, rolling.turning) = (pan_to(Vec2::ZERO), None);
            }
            ViewChange::ShiftViewpoint if rolling.is_shifted(topology) => {
                rolling.panning = pan_to(Vec2::ZERO)
            }
            ViewChange::ShiftViewpoint => rolling.panning = pan_to(shifted(topology)),
            ViewChange::Morph(to) => (surface.morph, rolling.morphing) = (to.clamp(0.0, 1.0), None),
            ViewChange::MorphTo(to) => rolling.morphing = timing.morph(&surface, to, MORPH_SECONDS),
            ViewChange::ToggleMorph => {
                let to = if goal.morph < 1.0 { 1.0 } else { 0.0 };
                rolling.morphing = timing.morph(&surface, to, MORPH_SECONDS);
            }
            ViewChange::SwapGluing if topology.is_torus() => {
                // The two orders share only the flat board, so the morph starts again from there.
                (surface.files_first, surface.morph) = (!surface.files_first, 0.0);
                let to = if goal.morph > 0.0 { goal.morph } else { 1.0 };
                rolling.morphing = timing.morph(&surface, to, MORPH_SECONDS);
            }
            _ => {}
        }
    }
}

/// The first-person camera's target: the selected piece, the cursor, or the end of the last move.
fn followed(marks: &Marks, pointing: &Pointing) -> Option<Vec2> {
    let held =
        marks.iter().find_map(|mark| if let Mark::Selected(at) = *mark { Some(at) } else { None });
    let moved = marks
        .iter()
        .filter_map(|mark| if let Mark::LastMove(at) = *mark { Some(at) } else { None });
    held.or(pointing.cursor).or_else(|| moved.take(2).last()).map(spot)
}

pub fn advance(
    stage: Single<(&mut Surface, &mut Orbit), With<Stage>>,
    (mut rolling, mut arrangement): (ResMut<ViewMotion>, ResMut<Arrangement>),
    (screen, mut redraw): (Res<State<Screen>>, ResMut<Redraw>),
    timing: Timing,
) {
    let ((mut surface, mut orbit), time) = (stage.into_inner(), &timing.time);
    if !surface.topology.wraps() {
        *rolling = ViewMotion::default();
    }
    if rolling.morphing.is_some()
        || rolling.sliding.or(rolling.panning).or(rolling.turning).is_some()
    {
        redraw.request();
    }
    if let Some(morph) = Tween::step(&mut rolling.morphing, time) {
        surface.morph = morph;
    }
    if let Some(slide) = Tween::step(&mut rolling.sliding, time) {
        surface.slide = slide;
    }
    if let Some(pan) = Tween::step(&mut rolling.panning, time) {
        rolling.pan = pan;
    }
    if let Some(turn) = Tween::step(&mut rolling.turning, time) {
        orbit.turn = turn;
    }

    // Stops the slide at edges that are not glued.
    let half = surface.topology.period / 2.0;
    let beyond = surface.slide - surface.slide.clamp(-half, half);
    let beyond = beyond - surface.topology.along_glued(beyond);
    if beyond != Vec2::ZERO {
        surface.slide -= beyond;
    }

    let is_apt = match *arrangement {
        Arrangement::OnBoard => {
            surface.topology.wraps()
                && screen.board != BoardUse::None
                && rolling.goal(&surface).morph == 0.0
        }
        Arrangement::BothSides => surface.topology.wraps(),
        _ => true,
    };
    if !is_apt {
        *arrangement = Arrangement::Solid;
    }
    let step = (time.delta_secs() / timing.of(SPREAD_SECONDS).max(f32::MIN_POSITIVE)).min(1.0);
    let step = if *arrangement == Arrangement::OnBoard { step } else { -step };
    let spread = if surface.morph > 0.0 { 0.0 } else { (surface.spread + step).clamp(0.0, 1.0) };
    if surface.spread != spread {
        surface.spread = spread;
        redraw.request();
    }
}
