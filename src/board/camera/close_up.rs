//! The camera's visit to whatever has ended the game: the mated king, or the winning figure.

use bevy::prelude::*;

use crate::base::Settings;
use crate::board::animation::effects::Effects;
use crate::board::geometry::camera_view::CameraView;
use crate::board::geometry::surface::{Surface, smoothstep};
use crate::board::model::marks::{Mark, Marks};
use crate::board::model::stage::Stage;
use crate::board::model::state::{bounds_of, spot};

/// The most that the picture is enlarged, and the share of the way that its subject is centred.
const ZOOM: f32 = 1.45;
const CENTRING: f32 = 0.75;
/// The share of the finale that the camera takes to get there, and again to come back.
const TRAVEL: f32 = 0.22;

/// The place that is being visited, and how far the camera has gone, from 0 to 1.
#[derive(Resource, Default)]
pub struct CloseUp(Option<(Vec2, f32)>);

impl CloseUp {
    pub fn camera_view(&self, mut camera: CameraView, surface: &Surface) -> CameraView {
        if let Some((place, share)) = self.0.filter(|_| surface.spread == 0.0) {
            let (view, zoom) = (&mut camera.transform, 1_f32.lerp(ZOOM, share));
            let subject = *view * surface.under(place).position;
            view.translation =
                zoom * (view.translation - subject) + subject * (1.0 - CENTRING * share);
            view.scale *= zoom;
        }
        camera
    }
}

pub fn advance(
    mut close_up: ResMut<CloseUp>,
    stage: Single<(&Marks, &Surface), With<Stage>>,
    (effects, time, settings): (Res<Effects>, Res<Time>, Res<Settings>),
) {
    let (marks, surface) = *stage;
    let finale = effects.finale.filter(|_| !settings.reduced_motion);
    close_up.0 = finale.and_then(|finale| {
        let places = marks.iter().filter_map(|mark| match *mark {
            Mark::Check(at) | Mark::Glow(at) => Some(spot(at)),
            _ => None,
        });
        let places = Some(surface.topology.gather(&places.collect::<Vec<_>>()));
        let middle = bounds_of(places.filter(|places| !places.is_empty())?).center();
        let progress = finale.span.progress(time.elapsed_secs_f64());
        Some((middle, smoothstep(progress.min(1.0 - progress) / TRAVEL)))
    });
}
