//! The morph, the slide over the surface and the flat board's pan, as the player moves them.

use bevy::prelude::*;

use super::Stage;
use super::animation::tween::Tween;
use super::orbit::Orbit;
use super::pointing::Pointing;
use super::sight::Sight;
use super::state::spot;
use super::surface::Surface;
use super::topology::Topology;
use super::view::{Arrangement, ViewChange};
use crate::base::{Redraw, Settings};

const MORPH_SECONDS: f32 = 2.8;
const ROLL_SECONDS: f32 = 0.45;
/// The pan to the inventor's second viewpoint, in which the armies stand back to back.
fn shifted(topology: Topology) -> Vec2 {
    (topology.period / 2.0).floor()
}

#[derive(Resource, Default)]
pub struct Rolling {
    /// How far the flat board is panned.
    pub pan: Vec2,
    morphing: Option<Tween<f32>>,
    sliding: Option<Tween<Vec2>>,
    panning: Option<Tween<Vec2>>,
    is_dragged: bool,
}

impl Rolling {
    pub fn is_shifted(&self, topology: Topology) -> bool {
        let pan = self.panning.map_or(self.pan, |panning| panning.to);
        topology.shortest_way(pan, shifted(topology)) == Vec2::ZERO
    }
}

pub fn follow_changes(
    mut changes: MessageReader<ViewChange>,
    stage: Single<(&mut Surface, &Orbit), With<Stage>>,
    mut rolling: ResMut<Rolling>,
    mut arrangement: ResMut<Arrangement>,
    (sight, pointing): (Res<Sight>, Res<Pointing>),
    (time, settings): (Res<Time>, Res<Settings>),
) {
    let (mut surface, orbit) = stage.into_inner();
    let topology = surface.topology;
    let nearest = |target, from| from + topology.shortest_way(from, target);
    let pace = if settings.reduced_motion { 0.0 } else { 1.0 };
    let roll = |from: Vec2, to| {
        (from != to)
            .then(|| Tween::new(from, to, &time, pace * ROLL_SECONDS, EaseFunction::SmoothStep))
    };
    let morph = |from: f32, to: f32| {
        Some(Tween::new(
            from,
            to,
            &time,
            pace * MORPH_SECONDS * (to - from).abs(),
            EaseFunction::Linear,
        ))
    };

    for change in changes.read() {
        let (slide, pan) = (surface.slide, rolling.pan);
        let slide_goal = rolling.sliding.map_or(slide, |sliding| sliding.to);
        let morph_goal = rolling.morphing.map_or(surface.morph, |morphing| morphing.to);
        match *change {
            ViewChange::Flip => surface.flipped ^= true,
            ViewChange::Toggle(Arrangement::Tiles) if !surface.topology.wraps() => {}
            ViewChange::Toggle(view) => {
                *arrangement = if *arrangement == view { Arrangement::Solid } else { view }
            }
            _ if !surface.topology.wraps() => {}
            ViewChange::Slide(by) => {
                (surface.slide, rolling.sliding, rolling.is_dragged) = (slide + by, None, true)
            }
            ViewChange::Pan(by) => (rolling.pan, rolling.panning) = (pan + by, None),
            ViewChange::LetGo => {
                rolling.is_dragged = false;
                (rolling.sliding, rolling.panning) =
                    (roll(slide, slide_goal.round()), roll(pan, pan.round()));
            }
            ViewChange::Roll(by) if *arrangement == Arrangement::Solid => {
                rolling.sliding = roll(slide, slide_goal.round() + by)
            }
            ViewChange::Roll(by) => {
                rolling.panning =
                    roll(pan, rolling.panning.map_or(pan, |panning| panning.to).round() + by)
            }
            // Nothing turns during a drag.
            ViewChange::Reveal(ref points) | ViewChange::Survey(ref points)
                if !orbit.is_dragged && pointing.carried.is_none() && !rolling.is_dragged =>
            {
                let places: Vec<_> = points.iter().map(|&point| spot(point)).collect();
                let decay = if matches!(change, ViewChange::Survey(_)) { 0.85 } else { 0.45 };
                let goal = sight.slide_to_show(slide_goal, &places, decay);
                if goal != slide_goal {
                    rolling.sliding = roll(slide, goal);
                }
            }
            ViewChange::Reset => {
                (rolling.sliding, rolling.panning) =
                    (roll(slide, nearest(Vec2::ZERO, slide)), roll(pan, nearest(Vec2::ZERO, pan)));
            }
            ViewChange::ShiftViewpoint => {
                rolling.panning = roll(
                    pan,
                    nearest(
                        if rolling.is_shifted(topology) { Vec2::ZERO } else { shifted(topology) },
                        pan,
                    ),
                );
            }
            ViewChange::Morph(to) => (surface.morph, rolling.morphing) = (to.clamp(0.0, 1.0), None),
            ViewChange::MorphTo(to) => rolling.morphing = morph(surface.morph, to),
            ViewChange::ToggleMorph => {
                rolling.morphing = morph(surface.morph, if morph_goal < 1.0 { 1.0 } else { 0.0 })
            }
            ViewChange::SwapGluing => {
                // The two orders share only the flat board, so the morph starts again from there.
                (surface.files_first, surface.morph) = (!surface.files_first, 0.0);
                rolling.morphing = morph(0.0, if morph_goal > 0.0 { morph_goal } else { 1.0 });
            }
            _ => {}
        }
    }
}

pub fn advance(
    mut surface: Single<&mut Surface, With<Stage>>,
    mut rolling: ResMut<Rolling>,
    time: Res<Time>,
    mut redraw: ResMut<Redraw>,
) {
    if !surface.topology.wraps() {
        *rolling = Rolling::default();
    }
    if let Some(morph) = Tween::step(&mut rolling.morphing, &time) {
        surface.morph = morph;
        redraw.request();
    }
    if let Some(slide) = Tween::step(&mut rolling.sliding, &time) {
        surface.slide = slide;
        redraw.request();
    }
    if let Some(pan) = Tween::step(&mut rolling.panning, &time) {
        rolling.pan = pan;
        redraw.request();
    }
}
