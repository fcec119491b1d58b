//! The projector's board. In play it is a separate copy without the players' selections and hints.
//! During a booth's demonstration, the camera shows the main board instead.

use bevy::light::ShadowFilteringMethod;
use bevy::prelude::*;

use super::Projector;
use crate::base::{Redraw, Settings};
use crate::board::camera::rig;
use crate::board::{Aspect, BoardState, Mark, Marks, Orbit, Stage, StageCamera, Surface, Tone};
use crate::game::ProjectorFeed;

/// Where the projector's board is, out of sight of the main camera and the cards' cameras.
pub const ORIGIN: Vec3 = Vec3::new(-100.0, 0.0, 0.0);
const RADIANS_A_SECOND: f32 = 0.18;

/// The area that the UI leaves for the board, in points of `zoom` pixels.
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
    if feed.featured.is_some() {
        return;
    }
    // Selections, hints and aids are not shown to the audience.
    let is_public = |mark: &&Mark| {
        matches!(
            mark,
            Mark::LastMove(_)
                | Mark::Check(_)
                | Mark::Figure(_, _, Tone::Score)
                | Mark::Pair(..)
                | Mark::Glow(_)
                | Mark::Drawn(..)
        )
    };
    let votes = feed.crowd.iter().flat_map(|crowd| &crowd.marks);
    marks.set_if_neq(Marks(stage.1.iter().filter(is_public).chain(votes).cloned().collect()));
    // The ring follows the players' rotation, so that the same squares are on top.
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

/// Points the camera at the projector's board or the main one, with the main camera's quality.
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
    let shows_stage = feed.featured.is_some();
    let mut area = pane.area;
    let mut camera = commands.entity(entity);
    camera.insert((msaa, filter));
    match fog.filter(|_| shows_stage) {
        Some(fog) => camera.insert(fog.clone()),
        None => camera.remove::<DistanceFog>(),
    };
    if shows_stage {
        camera.insert((*eye, projection.clone()));
        // The main board is framed for the main view's aspect ratio, so that ratio is kept.
        let shape = Vec2::new(aspect.0, 1.0);
        area = Rect::from_center_size(area.center(), shape * (area.size() / shape).min_element());
    } else {
        camera.insert((eye.with_translation(eye.translation + ORIGIN), rig::projection()));
    }
    // The main board has its own background glow, so this camera's is hidden.
    commands.entity(children[0]).insert(if shows_stage {
        Visibility::Hidden
    } else {
        Visibility::Inherited
    });
    rig::centre_on(&mut own, area, pane.zoom, &window);
}
