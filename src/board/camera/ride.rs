//! The camera's flight along the last move over the ring, and after a checkmate on to the king.

use bevy::prelude::*;
use fangyuan_rules::Route;

use crate::base::{Redraw, Settings};
use crate::board::geometry::camera_view::CameraView;
use crate::board::geometry::surface::Surface;
use crate::board::model::marks::{Mark, Tone};
use crate::board::model::pieces::{OnPoint, Pose};
use crate::board::model::stage::{BoardEvent, Stage};
use crate::board::model::state::{offset, spot};
use crate::board::model::view::{Arrangement, ViewChange};

const FOV: f32 = 60_f32.to_radians();
/// The duration of each transition: to the first leg, between legs, and back to the orbit.
const TRANSFER_SECONDS: f32 = 1.1;
const SECONDS_A_SQUARE: f32 = 0.5;
const PAUSE_SECONDS: f32 = 0.5;
/// On a chessboard, the squares by which the camera trails.
const TRAIL: f32 = 0.7;
/// The camera's height in the hole, where it keeps to the middle, and on the rim.
const HEIGHTS: [f32; 2] = [1.45, 4.4];
/// The ring's scaled size, chosen so that it lies between the near plane and the backdrop.
const SIZE: f32 = 24.0;

#[derive(Resource, Default)]
pub struct Ride {
    /// The last move, and then the check if it mates. The game supplies them.
    legs: Vec<Route>,
    /// The seconds since the ride began, while it lasts.
    clock: Option<f32>,
}

/// A leg, and the share of it that has been ridden.
type Stop = (Route, f32);

/// A camera in the board's space, in terms that can be blended.
#[derive(Clone, Copy)]
struct Viewpoint {
    target: Vec3,
    orientation: Quat,
    range: f32,
    scale: f32,
    fov: f32,
}

fn place((route, share): Stop) -> Vec2 {
    spot(route.from) + offset(route.shift()) * share
}

impl Viewpoint {
    fn of(camera: CameraView) -> Self {
        let (orientation, range) = (camera.transform.rotation.inverse(), camera.range());
        let target = camera.eye() - orientation * Vec3::Z * range;
        Self { target, orientation, range, scale: camera.transform.scale.x, fov: camera.fov }
    }

    fn behind(stop: Stop, surface: &Surface) -> Self {
        let size = surface.topology.period.max_element();
        let trail = offset(stop.0.shift()).normalize_or(Vec2::Y) * TRAIL * size / 8.0;
        let [here, before] = [place(stop), place(stop) - trail].map(|at| surface.under(at));
        let height = before.piece_scale.remap(0.75, 1.35, HEIGHTS[0], HEIGHTS[1]) * size / 8.0;
        let (eye, target) =
            (before.position + before.normal * height, here.position + here.normal * 0.3);
        let up = here.normal + (here.position - before.position).normalize_or_zero();
        let orientation = Transform::from_translation(eye).looking_at(target, up).rotation;
        Self { target, orientation, range: eye.distance(target), scale: SIZE / size, fov: FOV }
    }

    fn blend(self, other: Self, share: f32) -> Self {
        Self {
            target: self.target.lerp(other.target, share),
            orientation: self.orientation.slerp(other.orientation, share),
            range: self.range.lerp(other.range, share),
            scale: self.scale.lerp(other.scale, share),
            fov: self.fov.lerp(other.fov, share),
        }
    }
}

impl Ride {
    /// Sets the routes to fly along. A change of routes ends a ride in progress.
    pub fn offer(&mut self, legs: Vec<Route>) {
        if self.legs != legs {
            *self = Self { legs, clock: None };
        }
    }

    pub fn is_possible(
        &self,
        surface: &Surface,
        arrangement: Arrangement,
        settings: &Settings,
    ) -> bool {
        !self.legs.is_empty()
            && surface.morph == 1.0
            && arrangement.is_solid()
            && !settings.reduced_motion
    }

    pub fn is_on(&self) -> bool {
        self.clock.is_some()
    }

    /// The move's route, while it is ridden.
    pub fn mark(&self) -> Option<Mark> {
        self.clock.and(self.legs.first()).map(|&route| Mark::route(route, Tone::Legal))
    }

    /// The two stops that the camera is between, and the blend factor. `None` is the orbit view.
    fn moment(&self) -> Option<([Option<Stop>; 2], f32)> {
        let mut left = self.clock?;
        let mut spend = |seconds: f32| {
            let share = left / seconds;
            left -= seconds;
            (share < 1.0).then(|| EaseFunction::SmoothStep.sample_clamped(share))
        };
        let mut last = None;
        for &leg in &self.legs {
            if let Some(share) = spend(TRANSFER_SECONDS) {
                return Some(([last, Some((leg, 0.0))], share));
            }
            let seconds = SECONDS_A_SQUARE * (1.0 + offset(leg.shift()).length());
            if let Some(share) = spend(seconds).or_else(|| spend(PAUSE_SECONDS).map(|_| 1.0)) {
                return Some(([Some((leg, share)); 2], 0.0));
            }
            last = Some((leg, 1.0));
        }
        spend(TRANSFER_SECONDS).map(|share| ([last, None], share))
    }

    /// The stage's camera view, which is `usual` except during a ride.
    pub fn camera_view(&self, usual: CameraView, surface: &Surface) -> CameraView {
        let Some((stops, share)) = self.moment() else { return usual };
        let [from, to] = stops
            .map(|stop| stop.map_or(Viewpoint::of(usual), |stop| Viewpoint::behind(stop, surface)));
        let Viewpoint { target, orientation, range, scale, fov } = from.blend(to, share);
        // Keeps the camera from passing through the ring on its way to the far side.
        let eye = surface.clear_of_ring(target + orientation * Vec3::Z * range, 0.5);
        CameraView::from_eye(eye, orientation, scale, usual.aspect, fov)
    }
}

/// Starts or advances a ride. Any other view change or board event ends it.
pub fn advance(
    (mut changes, mut events): (MessageReader<ViewChange>, MessageReader<BoardEvent>),
    surface: Single<&Surface, With<Stage>>,
    (mut ride, mut redraw): (ResMut<Ride>, ResMut<Redraw>),
    (arrangement, settings, time): (Res<Arrangement>, Res<Settings>, Res<Time>),
) {
    let mut clock = ride.clock.map(|seconds| seconds + time.delta_secs());
    for change in changes.read() {
        clock = (*change == ViewChange::Ride && clock.is_none()).then_some(0.0);
    }
    let is_possible =
        events.read().count() == 0 && ride.is_possible(&surface, *arrangement, &settings);
    ride.clock = clock.filter(|_| is_possible);
    if ride.moment().is_some() {
        redraw.request();
    } else {
        ride.clock = None;
    }
}

/// Moves the piece along its route again, in step with the camera.
pub fn replay_move(
    ride: Res<Ride>,
    stage: Single<&Children, With<Stage>>,
    mut pieces: Query<(&OnPoint, &mut Pose)>,
) {
    let Some(([_, Some(stop)], _)) = ride.moment() else { return };
    let mut pieces = pieces.iter_many_mut(*stage);
    while let Some((on_point, mut pose)) = pieces.fetch_next() {
        if stop.0 == ride.legs[0] && on_point.0 == stop.0.to {
            pose.at = place(stop);
        }
    }
}
