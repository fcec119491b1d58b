//! Choosing the roll and the orbit from which a position is seen.

use bevy::math::vec2;
use bevy::prelude::*;
use fangyuan_rules::{ChessPiece, Grid, PieceKind, Point};

use super::far_side::FarSide;
use super::orbit::{Aspect, Orbit};
use super::rolling::{Pace, Rolling};
use crate::board::geometry::lens::Lens;
use crate::board::geometry::plane;
use crate::board::geometry::sight::{GRAZING, Sight};
use crate::board::geometry::surface::Surface;
use crate::board::model::pointing::Pointing;
use crate::board::model::stage::Stage;
use crate::board::model::state::{BoardState, bounds_of, spot};
use crate::board::model::view::{Arrangement, Panes, ViewChange};

/// The changes of pitch that a survey tries. A change of yaw is the same as a slide.
const PITCHES: [f32; 4] = [0.0, 0.25, -0.2, 0.45];
/// A survey comes before its screen is laid out, so it allows for one that has no height to spare.
const WIDE: f32 = 1.6;
/// More subjects than these would count for nothing.
const MOST_SUBJECTS: usize = 32;
/// A marked subject outweighs a whole army of others.
const MARKED_WEIGHT: f32 = 5.0;
/// In squares: the tallest man, and half the width of any.
const HEIGHT: f32 = 1.52;
const GIRTH: f32 = 0.3;
/// The corner of the picture in which the buttons for hidden squares come up.
const BUTTONS: Rect = Rect { min: vec2(-1.0, -1.0), max: vec2(-0.65, -0.6) };

/// What is to be shown. Each point matters `decay` times as much as the one before.
struct Subjects<'a> {
    points: &'a [Point],
    decay: f32,
    /// So many of the first are what the screen is about.
    marked: usize,
}

/// One of the places on the sheet to which a square can be slid, as the camera sees it.
struct Seat {
    clarity: f32,
    /// From the eye.
    distance: f32,
    /// The foot and head of a king who stands there, in the picture, with x as long as y.
    foot: Vec2,
    head: Vec2,
    girth: f32,
    /// Whether the picture has room for him.
    has_headroom: bool,
}

impl Seat {
    fn new(sight: &Sight, at: Vec2) -> Self {
        let (frame, lens) = (sight.surface.under(at), sight.lens);
        let project = |place| lens.project(place).unwrap_or(Vec2::INFINITY);
        let is_free = |at: Vec2| at.abs().max_element() < 1.0 && !BUTTONS.contains(at);
        let [foot, head] = [0.0, HEIGHT]
            .map(|height| project(frame.position + frame.normal * height * frame.piece_scale));
        let above = lens.view.rotation.inverse() * Vec3::Y * GIRTH * frame.piece_scale;
        Self {
            clarity: if is_free(foot) { sight.clarity(at) } else { 0.0 },
            distance: lens.eye().distance(frame.position),
            foot: foot * vec2(lens.aspect, 1.0),
            head: head * vec2(lens.aspect, 1.0),
            girth: project(frame.position + above).y - foot.y,
            has_headroom: is_free(head),
        }
    }

    /// Whether a man here, with this share of a king's height, stands before the square of `other`.
    fn covers(&self, other: &Self, height: f32) -> bool {
        let (body, to_square) = ((self.head - self.foot) * height, other.foot - self.foot);
        let along = (to_square.dot(body) / body.length_squared().max(1e-6)).clamp(0.0, 1.0);
        self.distance < other.distance && to_square.distance(body * along) < self.girth
    }
}

/// The slide, by whole squares, and which of the `views`, that show the subjects best: unhidden by
/// the ring, by other men, or by the panels round the picture. Each view comes with its cost.
fn frame(
    state: &BoardState,
    surface: Surface,
    subjects: &Subjects,
    views: &[(Lens, f32)],
) -> (Vec2, usize) {
    let surface = Surface { slide: surface.slide.round(), ..surface };
    let period = surface.topology.period.as_ivec2();
    let places = || (0..period.y).flat_map(|y| (0..period.x).map(move |x| IVec2::new(x, y)));
    let height = |kind| match kind {
        PieceKind::Chess(ChessPiece::Pawn) => Some(0.55),
        PieceKind::Chess(_) => Some(0.85),
        _ => None,
    };
    let men: Vec<_> =
        state.pieces.iter().filter_map(|(&at, piece)| Some((at, height(piece.kind)?))).collect();
    // Turning the ring disturbs less than rolling the tube, which changes the army on top.
    let tube = if surface.files_first { Vec2::X } else { Vec2::Y };
    let effort = |by: Vec2| {
        let rolled = surface.wrap(surface.slide + by).dot(tube).abs();
        (by.abs().dot(0.03 + 0.06 * tube) + 0.2 * rolled) / surface.topology.coarseness()
    };

    let mut best = (f32::MIN, Vec2::ZERO, 0);
    for (index, &(lens, cost)) in views.iter().enumerate() {
        // A slide only changes which square has which seat, so each seat is judged once.
        let sight = Sight::new(surface, lens);
        let seats: Vec<_> = places().map(|at| Seat::new(&sight, at.as_vec2())).collect();
        for by in places().map(|by| (by - (period - 1) / 2).as_vec2()) {
            let seat = |point: Point| {
                let at = (spot(point) + by * surface.facing()).as_ivec2().rem_euclid(period);
                &seats[(at.y * period.x + at.x) as usize]
            };
            let seen = |&point: &Point| {
                let own = seat(point);
                if own.clarity < GRAZING {
                    return 0.0;
                }
                let is_cropped = !own.has_headroom && men.iter().any(|man| man.0 == point);
                let is_covered = men.iter().any(|&(at, height)| seat(at).covers(own, height));
                (1.0 + 0.4 * own.clarity.min(0.6))
                    * if is_cropped { 0.3 } else { 1.0 }
                    * if is_covered { 0.6 } else { 1.0 }
            };
            let weights = std::iter::successors(Some(2.0), |weight| Some(weight * subjects.decay));
            let weights = weights.zip(0..).map(|(weight, index)| {
                weight * if index < subjects.marked { MARKED_WEIGHT } else { 1.0 }
            });
            let shown = subjects.points.iter().take(MOST_SUBJECTS).map(seen).zip(weights);
            let merit = shown.map(|(seen, weight)| seen * weight).sum::<f32>() - effort(by) - cost;
            if merit > best.0 {
                best = (merit, by, index);
            }
        }
    }
    (surface.slide + best.1, best.2)
}

/// The place on the sheet that faces the camera most squarely, on the near side.
fn front(surface: Surface, lens: &Lens) -> Vec2 {
    const CELLS: u32 = 64;
    if surface.morph == 0.0 {
        return Vec2::ZERO;
    }
    let (period, eye) = (surface.topology.period, lens.eye());
    let frames = surface.grid(CELLS, period);
    let merit = |&cell: &UVec2| {
        let frame = frames(cell.x, cell.y);
        let (towards, distance) = (eye - frame.position).normalize_and_length();
        frame.normal.dot(towards) - distance / lens.range()
    };
    let cells = (0..CELLS).flat_map(|i| (0..CELLS).map(move |j| UVec2::new(i, j)));
    let best = cells.map(|cell| (cell, merit(&cell))).max_by(|a, b| a.1.total_cmp(&b.1));
    best.map_or(Vec2::ZERO, |(cell, _)| (cell.as_vec2() / CELLS as f32 - 0.5) * period)
}

pub fn follow_changes(
    mut changes: MessageReader<ViewChange>,
    stage: Single<(&BoardState, &Surface, &Orbit, &Aspect), With<Stage>>,
    far_side: Option<Single<&Lens, With<FarSide>>>,
    mut rolling: ResMut<Rolling>,
    (arrangement, panes, pointing): (Res<Arrangement>, Res<Panes>, Res<Pointing>),
    pace: Pace,
) {
    let (state, shown, orbit, aspect) = *stage;
    // Nothing turns during a drag.
    let is_held = orbit.is_dragged || rolling.is_dragged || pointing.carried.is_some();
    let is_on_board = *arrangement == Arrangement::OnBoard;
    for change in changes.read() {
        // Stones begin in the middle of the board, which the usual roll leaves underneath.
        if *change == ViewChange::Reset
            && shown.topology.wraps()
            && state.layout.grid != Grid::Squares
        {
            let surface = rolling.goal(shown);
            let middle = front(surface, &orbit.lens(state, &surface, WIDE));
            rolling.slide_to(shown, middle.round(), &pace);
        }
        let (ViewChange::Reveal(points)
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
        let lens = orbit.lens(state, &surface, aspect.0);
        let places: Vec<_> = points.iter().map(|&point| spot(point)).collect();
        let are_seen = |is_seen: fn(&Sight, Vec2) -> bool| {
            let lenses = [lens].into_iter().chain(far_side.as_ref().map(|lens| ***lens));
            let sights: Vec<_> = lenses.map(|lens| Sight::new(surface, lens)).collect();
            places.iter().all(|&at| sights.iter().any(|sight| is_seen(sight, at)))
        };
        let has_copy = |&at: &Vec2| {
            plane::copies(lens, &surface, surface.under(at).position, 0.0).next().is_some()
        };
        let bringing = |place: Vec2, to: Vec2| surface.slide + to - surface.unwrapped(place);
        let slide = match change {
            ViewChange::Face(_) => {
                let middle = bounds_of(surface.topology.gather(&places)).center();
                bringing(middle, front(surface, &lens))
            }
            ViewChange::Follow(_) if panes.diagram.is_some() || are_seen(Sight::shows) => continue,
            ViewChange::Follow(_) if is_on_board && places.iter().all(has_copy) => continue,
            _ if is_on_board && are_seen(Sight::shows) => continue,
            _ if is_on_board => bringing(places[0], Vec2::ZERO),
            &ViewChange::Survey { marked, .. } => {
                let views = PITCHES.map(|pitch| {
                    let mut orbit = *orbit;
                    orbit.turn.y = pitch;
                    (orbit.lens(state, &surface, WIDE), pitch.abs())
                });
                let (slide, view) =
                    frame(state, surface, &Subjects { points, decay: 0.85, marked }, &views);
                rolling.turn_to(orbit, orbit.turn.with_y(PITCHES[view]), &pace);
                slide
            }
            _ if are_seen(Sight::is_clear) => continue,
            _ => {
                frame(state, surface, &Subjects { points, decay: 0.45, marked: 0 }, &[(lens, 0.0)])
                    .0
            }
        };
        rolling.slide_to(shown, slide, &pace);
    }
}

#[cfg(test)]
mod tests {
    use fangyuan_rules::{GameKind, Piece, Side};
    use proptest::prelude::*;

    use super::*;
    use crate::board::geometry::surface::tests::{ring, seeded, torus};

    /// The seat that a point gets when it alone is framed.
    fn framed(state: &BoardState, surface: Surface, point: Point) -> (Seat, Sight) {
        let lens = Orbit::default().lens(state, &surface, WIDE);
        let (slide, _) = frame(
            state,
            surface,
            &Subjects { points: &[point], decay: 1.0, marked: 0 },
            &[(lens, 0.0)],
        );
        let sight = Sight::new(Surface { slide, ..surface }, lens);
        (Seat::new(&sight, spot(point)), sight)
    }

    proptest! {
        #![proptest_config(seeded(60))]

        #[test]
        fn any_square_can_be_slid_into_sight(surface in torus(), file in 0..8_u8, rank in 0..8_u8) {
            let (seat, _) = framed(&BoardState::empty(GameKind::Torus), surface, Point::new(file, rank));
            prop_assert!(seat.clarity >= GRAZING);
        }
    }

    #[test]
    fn a_king_in_a_crowd_is_framed_whole_and_with_nobody_before_him() {
        let mut state = BoardState::empty(GameKind::Torus);
        let crowd = state.layout.points.iter().filter(|at| at.rank() % 4 < 2);
        state.pieces = crowd.map(|&at| (at, Piece::man(Side::First, ChessPiece::King))).collect();
        for &king in state.pieces.keys() {
            let (seat, sight) = framed(&state, ring(), king);
            assert!(seat.has_headroom && seat.clarity >= GRAZING, "{king}");
            assert!(
                !state.pieces.keys().any(|&at| Seat::new(&sight, spot(at)).covers(&seat, 0.85)),
                "{king}"
            );
        }
    }
}
