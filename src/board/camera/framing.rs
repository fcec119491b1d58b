//! Automatic framing: choosing the slide and the pitch that best show some points of the torus.

use bevy::math::vec2;
use bevy::prelude::*;
use fangyuan_rules::{ChessPiece, PieceKind, Point};

use super::inset::Inset;
use super::orbit::{Aspect, Orbit};
use super::rolling::{Timing, ViewMotion};
use crate::board::geometry::camera_view::CameraView;
use crate::board::geometry::occlusion::{GRAZING, Occlusion};
use crate::board::geometry::plane;
use crate::board::geometry::surface::Surface;
use crate::board::model::pointing::Pointing;
use crate::board::model::stage::Stage;
use crate::board::model::state::{BoardState, bounds_of, spot};
use crate::board::model::view::{Arrangement, ViewChange};

/// The pitch offsets that are tried. Yaw is covered by trying every slide.
const PITCHES: [f32; 5] = [0.0, 0.25, -0.2, 0.45, 0.7];
/// The aspect ratio assumed when the screen is not laid out yet. A wide one is the worst case.
const WIDE: f32 = 1.6;
/// Later targets are ignored, since their weights have decayed to almost nothing.
const MAX_TARGETS: usize = 32;
/// The factor on a marked target's weight.
const MARKED_WEIGHT: f32 = 5.0;
/// The height of the tallest piece, and the radius of any, in squares.
const HEIGHT: f32 = 1.52;
const RADIUS: f32 = 0.3;

/// The points to show. Each has `decay` times the weight of the one before.
struct Targets<'a> {
    points: &'a [Point],
    decay: f32,
    /// The number of leading points that get [`MARKED_WEIGHT`].
    marked: usize,
}

/// How the camera sees one of the places on the sheet to which a square can be slid.
struct Slot {
    visibility: f32,
    /// The distance from the camera.
    distance: f32,
    /// The base and top of a king here, in picture coordinates corrected for the aspect ratio.
    foot: Vec2,
    head: Vec2,
    radius: f32,
    /// Whether the top of that king is inside the picture.
    has_headroom: bool,
}

impl<'a> Targets<'a> {
    /// A chosen piece, and then its targets, which all matter alike.
    fn choices(points: &'a [Point]) -> Self {
        Self { points, decay: 1.0, marked: 1 }
    }

    /// Points of which the first matters most.
    fn ranked(points: &'a [Point]) -> Self {
        Self { points, decay: 0.45, marked: 0 }
    }
}

impl Slot {
    fn new(occlusion: &Occlusion, at: Vec2) -> Self {
        let (frame, camera) = (occlusion.surface.under(at), occlusion.camera);
        let project = |place| camera.project(place).unwrap_or(Vec2::INFINITY);
        let is_free = |at: Vec2| at.abs().max_element() < 1.0;
        let [foot, head] = [0.0, HEIGHT]
            .map(|height| project(frame.position + frame.normal * height * frame.piece_scale));
        let above = camera.transform.rotation.inverse() * Vec3::Y * RADIUS * frame.piece_scale;
        Self {
            visibility: if is_free(foot) { occlusion.visibility(at) } else { 0.0 },
            distance: camera.eye().distance(frame.position),
            foot: foot * vec2(camera.aspect, 1.0),
            head: head * vec2(camera.aspect, 1.0),
            radius: project(frame.position + above).y - foot.y,
            has_headroom: is_free(head),
        }
    }

    /// Whether a piece here, with this fraction of a king's height, hides the square of `other`.
    fn covers(&self, other: &Self, height: f32) -> bool {
        let (body, to_square) = ((self.head - self.foot) * height, other.foot - self.foot);
        let along = (to_square.dot(body) / body.length_squared().max(1e-6)).clamp(0.0, 1.0);
        self.distance < other.distance && to_square.distance(body * along) < self.radius
    }
}

/// Returns the whole-square slide and the index into `views` that best show the targets, hidden
/// neither by the ring nor by pieces. Each view has a cost.
fn frame(
    state: &BoardState,
    surface: Surface,
    targets: &Targets,
    views: &[(CameraView, f32)],
) -> (Vec2, usize) {
    let surface = Surface { slide: surface.slide.round(), ..surface };
    let period = surface.topology.period.as_ivec2();
    let places = || (0..period.y).flat_map(|y| (0..period.x).map(move |x| IVec2::new(x, y)));
    let height = |kind| match kind {
        PieceKind::Chess(ChessPiece::Pawn) => Some(0.55),
        PieceKind::Chess(_) => Some(0.85),
        _ => None,
    };
    let occluders: Vec<_> =
        state.pieces.iter().filter_map(|(&at, piece)| Some((at, height(piece.kind)?))).collect();
    // Sliding along the tube costs less than round it, which changes whose pieces are on top.
    let tube = if surface.files_first { Vec2::X } else { Vec2::Y };
    let effort = |by: Vec2| {
        let rolled = surface.wrap(surface.slide + by).dot(tube).abs();
        (by.abs().dot(0.03 + 0.06 * tube) + 0.2 * rolled) / surface.topology.coarseness()
    };

    let mut best = (f32::MIN, Vec2::ZERO, 0);
    for (index, &(camera, cost)) in views.iter().enumerate() {
        // A slide only permutes the squares among the slots, so each slot is evaluated once.
        let occlusion = Occlusion::new(surface, camera);
        let slots: Vec<_> = places().map(|at| Slot::new(&occlusion, at.as_vec2())).collect();
        for by in places().map(|by| (by - (period - 1) / 2).as_vec2()) {
            let slot = |point: Point| {
                let at = (spot(point) + by * surface.facing()).as_ivec2().rem_euclid(period);
                &slots[(at.y * period.x + at.x) as usize]
            };
            let seen = |&point: &Point| {
                let own = slot(point);
                if own.visibility < GRAZING {
                    return 0.0;
                }
                let is_cropped =
                    !own.has_headroom && occluders.iter().any(|occluder| occluder.0 == point);
                let is_covered = occluders.iter().any(|&(at, height)| slot(at).covers(own, height));
                (1.0 + 0.4 * own.visibility.min(0.6))
                    * if is_cropped { 0.3 } else { 1.0 }
                    * if is_covered { 0.6 } else { 1.0 }
            };
            let weights = std::iter::successors(Some(2.0), |weight| Some(weight * targets.decay));
            let weights = weights.zip(0..).map(|(weight, index)| {
                weight * if index < targets.marked { MARKED_WEIGHT } else { 1.0 }
            });
            let shown = targets.points.iter().take(MAX_TARGETS).map(seen).zip(weights);
            let score = shown.map(|(seen, weight)| seen * weight).sum::<f32>() - effort(by) - cost;
            if score > best.0 {
                best = (score, by, index);
            }
        }
    }
    (surface.slide + best.1, best.2)
}

/// The slide, and the orbit's yaw and pitch, that best show the targets.
fn frame_and_tip(
    state: &BoardState,
    surface: Surface,
    orbit: Orbit,
    aspect: f32,
    targets: &Targets,
) -> (Vec2, Vec2) {
    let views = PITCHES.map(|pitch| {
        let mut tipped = orbit;
        tipped.turn.y = pitch;
        // A tip costs more than a short roll, and the further it is from the usual pitch.
        let cost = 0.5 * (pitch.abs() + (pitch - orbit.turn.y).abs());
        (tipped.camera_view(state, &surface, aspect), cost)
    });
    let (slide, view) = frame(state, surface, targets, &views);
    (slide, orbit.turn.with_y(PITCHES[view]))
}

/// The place on the sheet that faces the camera most squarely, on the near side.
fn front(surface: Surface, camera: &CameraView) -> Vec2 {
    const CELLS: u32 = 64;
    if surface.morph == 0.0 {
        return Vec2::ZERO;
    }
    let (period, eye) = (surface.topology.period, camera.eye());
    let frames = surface.grid(CELLS, period);
    let score = |&cell: &UVec2| {
        let frame = frames(cell.x, cell.y);
        let (towards, distance) = (eye - frame.position).normalize_and_length();
        frame.normal.dot(towards) - distance / camera.range()
    };
    let cells = (0..CELLS).flat_map(|i| (0..CELLS).map(move |j| UVec2::new(i, j)));
    let best = cells.map(|cell| (cell, score(&cell))).max_by(|a, b| a.1.total_cmp(&b.1));
    best.map_or(Vec2::ZERO, |(cell, _)| (cell.as_vec2() / CELLS as f32 - 0.5) * period)
}

pub fn follow_changes(
    mut changes: MessageReader<ViewChange>,
    stage: Single<(&BoardState, &Surface, &Orbit, &Aspect), With<Stage>>,
    inset: Option<Single<&CameraView, With<Inset>>>,
    mut rolling: ResMut<ViewMotion>,
    (arrangement, pointing): (Res<Arrangement>, Res<Pointing>),
    timing: Timing,
) {
    let (state, shown, orbit, aspect) = *stage;
    // Nothing turns during a drag.
    let is_held = orbit.is_dragged || rolling.is_dragged || pointing.carried.is_some();
    let is_on_board = *arrangement == Arrangement::OnBoard;
    for change in changes.read() {
        let (ViewChange::Reveal(points)
        | ViewChange::Choices(points)
        | ViewChange::Follow(points)
        | ViewChange::Survey { points, .. }
        | ViewChange::Face(points)) = change
        else {
            continue;
        };
        if is_held || points.is_empty() || !shown.topology.is_torus() {
            continue;
        }
        let surface = rolling.goal(shown);
        let camera = orbit.camera_view(state, &surface, aspect.0);
        let places: Vec<_> = points.iter().map(|&point| spot(point)).collect();
        let are_seen = |is_seen: fn(&Occlusion, Vec2) -> bool| {
            let far_side = inset.as_ref().filter(|_| !is_on_board);
            let cameras = [camera].into_iter().chain(far_side.map(|camera| ***camera));
            let occlusions: Vec<_> =
                cameras.map(|camera| Occlusion::new(surface, camera)).collect();
            places.iter().all(|&at| occlusions.iter().any(|occlusion| is_seen(occlusion, at)))
        };
        let has_copy = |&at: &Vec2| {
            plane::copies(camera, &surface, surface.under(at).position, 0.0).next().is_some()
        };
        let bringing = |place: Vec2, to: Vec2| surface.slide + to - surface.unwrapped(place);
        let mut tip = |aspect, targets: Targets| {
            let (slide, turn) = frame_and_tip(state, surface, *orbit, aspect, &targets);
            rolling.turn_to(orbit, turn, &timing);
            slide
        };
        let slide = match change {
            ViewChange::Face(_) => {
                let middle = bounds_of(surface.topology.gather(&places)).center();
                bringing(middle, front(surface, &camera))
            }
            ViewChange::Follow(_) if is_on_board && places.iter().all(has_copy) => continue,
            ViewChange::Choices(_) if is_on_board => continue,
            _ if is_on_board && are_seen(Occlusion::is_visible) => continue,
            _ if is_on_board => bringing(places[0], Vec2::ZERO),
            &ViewChange::Survey { marked, .. } => {
                tip(WIDE, Targets { points, decay: 0.85, marked })
            }
            _ if are_seen(Occlusion::is_clickable) => continue,
            ViewChange::Choices(_) => tip(aspect.0, Targets::choices(points)),
            _ => frame(state, surface, &Targets::ranked(points), &[(camera, 0.0)]).0,
        };
        rolling.slide_to(shown, slide, &timing);
    }
}

#[cfg(test)]
mod tests {
    use fangyuan_ai::Computer;
    use fangyuan_rules::{Action, Game, GameKind, Piece, Setup, Side};
    use proptest::prelude::*;

    use super::*;
    use crate::board::geometry::surface::tests::{ring, seeded, torus};

    /// The slot that a point gets when it alone is framed.
    fn framed(state: &BoardState, surface: Surface, point: Point) -> (Slot, Occlusion) {
        let camera = Orbit::default().camera_view(state, &surface, WIDE);
        let targets = Targets { points: &[point], decay: 1.0, marked: 0 };
        let (slide, _) = frame(state, surface, &targets, &[(camera, 0.0)]);
        let occlusion = Occlusion::new(Surface { slide, ..surface }, camera);
        (Slot::new(&occlusion, spot(point)), occlusion)
    }

    proptest! {
        #![proptest_config(seeded(60))]

        #[test]
        fn any_square_can_be_slid_into_sight(surface in torus(), file in 0..8_u8, rank in 0..8_u8) {
            let (slot, _) = framed(&BoardState::empty(GameKind::Torus), surface, Point::new(file, rank));
            prop_assert!(slot.visibility >= GRAZING);
        }
    }

    /// The percentages of last moves, and of the moved pieces' targets, that can be clicked on the
    /// ring in ten games of the computer's.
    fn seen_in_play(faces_fight: bool, rolls: bool) -> [usize; 2] {
        let (mut state, mut seen, mut all) = (BoardState::empty(GameKind::Torus), [0; 2], [0; 2]);
        for seed in 0..10 {
            let mut game = Game::new(&Setup::new(GameKind::Torus)).unwrap();
            let (mut surface, mut orbit) = (ring(), Orbit::default());
            surface.style.faces_fight = faces_fight;
            for _ in 0..60 {
                let choice = Computer::new(3).seed(seed).choose(&game, &default());
                let Some(action) = choice.map(|choice| choice.action) else { break };
                let own = game.legal().into_iter().filter(|it| it.origin() == action.origin());
                let choices: Vec<_> =
                    action.origin().into_iter().chain(own.filter_map(Action::target)).collect();
                // The first side is the player, who chooses pieces, and sees the other's moves land.
                let kind = usize::from(game.side() == Side::First);
                let points = if kind == 1 { choices } else { Vec::from_iter(action.target()) };
                state.pieces = game.pieces().into_iter().collect();
                let count = |surface, orbit: Orbit, points: &[Point]| {
                    let occlusion =
                        Occlusion::new(surface, orbit.camera_view(&state, &surface, 1.4));
                    points.iter().filter(|&&point| occlusion.is_clickable(spot(point))).count()
                };
                if rolls && count(surface, orbit, &points) < points.len() {
                    let camera = [(orbit.camera_view(&state, &surface, 1.4), 0.0)];
                    (surface.slide, orbit.turn) = match kind {
                        1 => frame_and_tip(&state, surface, orbit, 1.4, &Targets::choices(&points)),
                        _ => (
                            frame(&state, surface, &Targets::ranked(&points), &camera).0,
                            orbit.turn,
                        ),
                    };
                }
                seen[kind] += count(surface, orbit, &points[kind..]);
                all[kind] += points.len() - kind;
                game.play(action).unwrap();
            }
        }
        [0, 1].map(|kind| 100 * seen[kind] / all[kind])
    }

    #[test]
    fn the_ring_shows_the_last_move_and_most_of_a_chosen_piece_s_targets() {
        let [at_home, still, rolling] = [(false, false), (true, false), (true, true)]
            .map(|(faces_fight, rolls)| seen_in_play(faces_fight, rolls));
        println!("home pose {at_home:?}, turned for play {still:?}, rolling {rolling:?}");
        // Half of the tube is always hidden, so the best pose for each piece shows only 88%.
        assert!(rolling[0] == 100 && rolling[1] >= 87, "{rolling:?}");
    }

    #[test]
    fn a_king_in_a_crowd_is_framed_whole_and_unoccluded() {
        let mut state = BoardState::empty(GameKind::Torus);
        let crowd = state.layout.points.iter().filter(|at| at.rank() % 4 < 2);
        state.pieces = crowd.map(|&at| (at, Piece::chess(Side::First, ChessPiece::King))).collect();
        for &king in state.pieces.keys() {
            let (slot, occlusion) = framed(&state, ring(), king);
            assert!(slot.has_headroom && slot.visibility >= GRAZING, "{king}");
            assert!(
                !state.pieces.keys().any(|&at| Slot::new(&occlusion, spot(at)).covers(&slot, 0.85)),
                "{king}"
            );
        }
    }
}
