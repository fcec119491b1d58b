//! Riding along: the camera follows a move over the ring, and a mate on to the king.

use bevy::prelude::*;
use fangyuan_rules::Route;

use crate::base::{Redraw, Settings};
use crate::board::geometry::lens::Lens;
use crate::board::geometry::surface::Surface;
use crate::board::model::marks::{Mark, Tone};
use crate::board::model::pieces::{OnPoint, Pose};
use crate::board::model::stage::{BoardEvent, Stage};
use crate::board::model::state::{offset, spot};
use crate::board::model::view::{Arrangement, ViewChange};

const FIELD: f32 = 60_f32.to_radians();
/// From the usual view to a leg, from one leg to the next, and back.
const TRANSFER_SECONDS: f32 = 1.1;
const SECONDS_A_SQUARE: f32 = 0.5;
/// At the end of each leg.
const PAUSE_SECONDS: f32 = 0.5;
/// On a chessboard, the squares by which the camera trails.
const TRAIL: f32 = 0.7;
/// The camera's height in the hole, where it keeps to the middle, and on the rim.
const HEIGHTS: [f32; 2] = [1.45, 4.4];
/// The ring's size before the camera, at which it lies between the near plane and the backdrop.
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
    attitude: Quat,
    range: f32,
    scale: f32,
    field: f32,
}

fn place((route, share): Stop) -> Vec2 {
    spot(route.from) + offset(route.shift()) * share
}

impl Viewpoint {
    fn of(lens: Lens) -> Self {
        let (attitude, range) = (lens.view.rotation.inverse(), lens.range());
        let target = lens.eye() - attitude * Vec3::Z * range;
        Self { target, attitude, range, scale: lens.view.scale.x, field: lens.field }
    }

    fn behind(stop: Stop, surface: &Surface) -> Self {
        let size = surface.topology.period.max_element();
        let trail = offset(stop.0.shift()).normalize_or(Vec2::Y) * TRAIL * size / 8.0;
        let [here, before] = [place(stop), place(stop) - trail].map(|at| surface.under(at));
        let height = before.piece_scale.remap(0.75, 1.35, HEIGHTS[0], HEIGHTS[1]) * size / 8.0;
        let (eye, target) =
            (before.position + before.normal * height, here.position + here.normal * 0.3);
        let up = here.normal + (here.position - before.position).normalize_or_zero();
        let attitude = Transform::from_translation(eye).looking_at(target, up).rotation;
        Self { target, attitude, range: eye.distance(target), scale: SIZE / size, field: FIELD }
    }

    fn blend(self, other: Self, share: f32) -> Self {
        Self {
            target: self.target.lerp(other.target, share),
            attitude: self.attitude.slerp(other.attitude, share),
            range: self.range.lerp(other.range, share),
            scale: self.scale.lerp(other.scale, share),
            field: self.field.lerp(other.field, share),
        }
    }
}

impl Ride {
    /// Says what there is to ride along. A ride along anything else ends.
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

    /// The stops that the camera is between, and how far. No stop is the usual view.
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

    /// The stage's lens, which is `usual` unless a ride is on.
    pub fn lens(&self, usual: Lens, surface: &Surface) -> Lens {
        let Some((stops, share)) = self.moment() else { return usual };
        let [from, to] = stops
            .map(|stop| stop.map_or(Viewpoint::of(usual), |stop| Viewpoint::behind(stop, surface)));
        let Viewpoint { target, attitude, range, scale, field } = from.blend(to, share);
        // The way to a square on the far side would lead through the wood.
        let eye = surface.clear_of_ring(target + attitude * Vec3::Z * range, 0.5);
        Lens::from_eye(eye, attitude, scale, usual.aspect, field)
    }
}

/// Starts a ride and moves it on. Whatever else happens to the board or to the view ends it.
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

/// The piece makes its move again, before the camera.
pub fn carry(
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
