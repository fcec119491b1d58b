//! The projector's board. In play it is a view of its own, which keeps the players' thoughts
//! private. While a booth shows something off, its camera looks at the stage itself.

use bevy::light::ShadowFilteringMethod;
use bevy::prelude::*;

use super::Projector;
use crate::base::{Redraw, Settings};
use crate::board::camera::rig;
use crate::board::{Aspect, BoardState, Mark, Marks, Orbit, Stage, StageCamera, Surface, Tone};
use crate::game::ProjectorFeed;

/// Out of sight of the stage's camera, and of those that take the cards' pictures.
pub const PLACE: Vec3 = Vec3::new(-100.0, 0.0, 0.0);
const RADIANS_A_SECOND: f32 = 0.18;

/// Where the screen has left room for the board, in points of `zoom` pixels.
#[derive(Resource, Default)]
pub struct Pane {
    pub area: Rect,
    pub zoom: f32,
}

pub fn mirror(
    stage: Single<(&BoardState, &Marks, &Surface), (With<Stage>, Without<Projector>)>,
    view: Single<
        (&mut BoardState, &mut Marks, &mut Orbit, &mut Aspect, &mut Surface),
        With<Projector>,
    >,
    (pane, feed): (Res<Pane>, Res<ProjectorFeed>),
    (time, settings, mut redraw): (Res<Time>, Res<Settings>, ResMut<Redraw>),
) {
    let (mut state, mut marks, mut orbit, mut aspect, mut surface) = view.into_inner();
    if state.set_if_neq(BoardState { across: None, ..stage.0.clone() }) {
        redraw.request();
    }
    if feed.feature.is_some() {
        return;
    }
    // What a player is only thinking of is not for the room to see.
    let is_public = |mark: &&Mark| {
        matches!(
            mark,
            Mark::LastMove(_)
                | Mark::Check(_)
                | Mark::Figure(_, _, Tone::Score)
                | Mark::Pair(..)
                | Mark::Glow(_)
        )
    };
    marks.set_if_neq(Marks(stage.1.iter().filter(is_public).cloned().collect()));
    // The side of the ring that the players have rolled on top is the one that matters.
    let slide = stage.2.slide * stage.2.facing();
    if surface.slide != slide {
        surface.slide = slide;
    }
    aspect.set_if_neq(Aspect(pane.area.width().max(1.0) / pane.area.height().max(1.0)));
    if surface.topology.wraps() && !settings.reduced_motion {
        orbit.turn_by(RADIANS_A_SECOND * time.delta_secs());
        redraw.request();
    } else {
        orbit.set_if_neq(Orbit::DISTANT);
    }
}

/// Points the camera at the one board or the other, and draws as finely as the stage's does.
pub fn aim(
    mut commands: Commands,
    own: Single<(Entity, &mut Camera, &Children), With<Projector>>,
    stage: Single<
        (&Transform, &Projection, Option<&DistanceFog>, &Msaa, &ShadowFilteringMethod),
        With<StageCamera>,
    >,
    (window, aspect): (Single<&Window, With<Projector>>, Single<&Aspect, With<Stage>>),
    (pane, feed): (Res<Pane>, Res<ProjectorFeed>),
) {
    let ((entity, mut own, children), (eye, projection, fog, &msaa, &filter)) =
        (own.into_inner(), *stage);
    let shows_stage = feed.feature.is_some();
    let mut area = pane.area;
    let mut camera = commands.entity(entity);
    camera.insert((msaa, filter));
    match fog.filter(|_| shows_stage) {
        Some(fog) => camera.insert(fog.clone()),
        None => camera.remove::<DistanceFog>(),
    };
    if shows_stage {
        camera.insert((*eye, projection.clone()));
        // The stage's board is scaled to fill a picture of the stage's shape.
        let shape = Vec2::new(aspect.0, 1.0);
        area = Rect::from_center_size(area.center(), shape * (area.size() / shape).min_element());
    } else {
        camera.insert((eye.with_translation(eye.translation + PLACE), rig::projection()));
    }
    // The stage has a glow of its own behind it.
    commands.entity(children[0]).insert(if shows_stage {
        Visibility::Hidden
    } else {
        Visibility::Inherited
    });
    rig::centre_on(&mut own, area, pane.zoom, &window);
}
