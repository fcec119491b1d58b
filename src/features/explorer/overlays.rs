//! What each step of the tour draws on the board.

use bevy::math::vec2;
use bevy::prelude::*;
use fangyuan_rules::{GameEvent, Point, Text, text};

use super::maths::{PERIOD, euler, geodesic, loops, reach};
use super::steps::Step;
use super::tour::{PATH_START, Shading, Tour, by_hole, point};
use super::trap;
use crate::board::{BoardState, Frame, Gluing, Mark, Surface, Tone, offset, spot};
use crate::game::marks;
use crate::ui::{Locale, Paint, UiTheme};

/// The shading's cells along each side of a square.
const SHADES: u8 = 4;
/// The two colours that a step tells its paths apart by.
const TEAL: Tone = Tone::Legal;
const AMBER: Tone = Tone::Attack;
/// Five knight's leaps that total one file and eight ranks: from d4 to d4 across a twisted seam.
const LEAPS_HOME: [[i8; 2]; 5] = [[-1, 2], [2, 1], [-1, 2], [2, 1], [-1, 2]];

pub struct Painter<'a> {
    pub tour: &'a Tour,
    pub state: &'a BoardState,
    pub surface: &'a Surface,
    pub theme: &'a UiTheme,
    pub locale: &'a Locale,
}

impl Painter<'_> {
    pub fn marks(&self) -> Vec<Mark> {
        let home = self.tour.piece.map(|(at, _)| at);
        let from = spot(home.unwrap_or(PATH_START));
        let mut marks = match self.tour.step {
            Step::Gluing => self.gluing(from),
            Step::Rook => self.rook(from),
            Step::Bishop => self.bishop(from),
            Step::Knights => self.leap(),
            Step::Trap => self.retaking(),
            Step::Mate => self.mate(),
            Step::Winding => {
                let path = vec![from, from + self.tour.winding_path(self.surface)];
                vec![Mark::Bead(path[0], AMBER), Mark::Bead(path[1], AMBER), Mark::Cord(path, TEAL)]
            }
            Step::Loop => self.drawn_loop(),
            Step::Thread => self.thread(from),
            Step::Curvature => self.shading(),
            Step::Counting => self.counting(),
            Step::TrueSquares => {
                let other = from + Vec2::X * 1_f32.lerp(7.0, self.tour.progress);
                vec![circle(from, Vec2::ONE, TEAL), circle(other, Vec2::ONE, AMBER)]
            }
            // This rank lies on the outside at first, and this file once it is inside out.
            Step::InsideOut => [(Vec2::X, TEAL), (Vec2::Y, AMBER)]
                .map(|(way, tone)| circle(vec2(3.0, 7.0), way, tone))
                .into(),
            Step::Surfaces if self.tour.topology().is_twisted() && self.surface.morph == 1.0 => {
                self.one_side()
            }
            Step::Surfaces => self.edge_arrows(),
            Step::Reach => self.reach(from),
            Step::Mirror => self.way_home(),
        };
        // On the Clifford torus a square's frame would outweigh the circles.
        marks.extend(home.filter(|_| self.tour.step != Step::TrueSquares).map(Mark::Selected));
        marks
    }

    /// `away` is the label's offset on screen, in egui points.
    fn label(&self, at: Vec2, away: Vec2, text: Text, tone: Tone) -> Mark {
        Mark::Label(at, away, self.locale.say(&text), tone)
    }

    fn gluing(&self, from: Vec2) -> Vec<Mark> {
        // The bishop's diagonal, as far as file a on the other side of the seam.
        let (steps, way) = (8.0 - from.x, vec2(1.0, -1.0));
        let landings = (1..=steps as u8).map(|step| from + way * f32::from(step));
        let mut marks = self.edge_arrows();
        marks.push(Mark::Cord(vec![from, from + way * steps], Tone::Refused));
        marks.extend(landings.filter_map(|at| self.state.point_near(at)).map(Mark::Move));
        marks
    }

    /// An arrow along each glued edge: teal with one head at the sides, and amber with two at the
    /// top and bottom. The arrows of a twisted pair point opposite ways.
    fn edge_arrows(&self) -> Vec<Mark> {
        // The arrows follow the mesh's edges, which differ from the board's once it has been slid.
        let middle = self.surface.to_board(Vec2::ZERO);
        let pairs = [(Vec2::X, TEAL, &[0.3][..]), (Vec2::Y, AMBER, &[0.0, 0.6])];
        // A twisted surface stretches the board from side to side, so its heads are slimmer.
        let (length, width) =
            if self.tour.topology().is_twisted() { (0.9, 0.2) } else { (0.5, 0.33) };
        let mut marks = Vec::new();
        for ((outward, tone, heads), gluing) in pairs.into_iter().zip(self.tour.gluing) {
            for side in [-1.0, 1.0].into_iter().filter(|_| gluing != Gluing::Open) {
                let at = middle + outward * side * 3.55;
                let ahead = outward.yx() * if gluing == Gluing::Twisted { side } else { 1.0 };
                marks.push(Mark::Stroke(vec![at - ahead * 3.0, at + ahead * 3.0], 0.13, tone));
                for tip in [-1.6, 2.4].iter().flat_map(|at| heads.iter().map(move |by| at + by)) {
                    let barb = |side: f32| at + ahead * (tip - length) + outward * side * width;
                    let head = vec![barb(-1.0), at + ahead * tip, barb(1.0)];
                    marks.push(Mark::Stroke(head, 0.15, tone));
                }
            }
        }
        marks
    }

    /// A path that needs two laps to come back to the face that it left, and the rim if there is one.
    fn one_side(&self) -> Vec<Mark> {
        let along = if self.tour.gluing[0] == Gluing::Twisted { Vec2::X } else { Vec2::Y };
        let traced = |from: Vec2| vec![from, from + 2.0 * along * PERIOD * self.tour.progress];
        let (middle, rim) = (along.yx() * 3.5, along.yx() * -0.5);
        let mut marks = vec![
            Mark::Trail(traced(middle), TEAL),
            self.label(middle + along, vec2(40.0, 130.0), text!("label-one-side"), TEAL),
        ];
        if self.tour.gluing.contains(&Gluing::Open) {
            marks.push(Mark::Cord(traced(rim), AMBER));
            marks.push(self.label(
                rim + 5.0 * along,
                vec2(60.0, -70.0),
                text!("label-one-rim"),
                AMBER,
            ));
        }
        marks
    }

    fn rook(&self, from: Vec2) -> Vec<Mark> {
        let [round, through] = by_hole([Vec2::X, Vec2::Y], self.surface);
        vec![
            circle(from, round, TEAL),
            circle(from, through, AMBER),
            self.label(from + round * 2.0, vec2(110.0, 40.0), text!("label-round"), TEAL),
            self.label(from - through * 1.5, vec2(-130.0, 50.0), text!("label-through"), AMBER),
        ]
    }

    fn bishop(&self, from: Vec2) -> Vec<Mark> {
        let mut marks = vec![circle(from, Vec2::ONE, TEAL), circle(from, vec2(-1.0, 1.0), AMBER)];
        if let Some(far) = self.state.point_near(from + 4.0) {
            let text = text!("label-crossing", point = far);
            marks.push(Mark::Bead(spot(far), Tone::Refused));
            marks.push(self.label(spot(far), vec2(120.0, -90.0), text, Tone::Refused));
        }
        marks
    }

    fn leap(&self) -> Vec<Mark> {
        let ([from, to, beyond], leap) = (["g1", "f7", "e5"].map(point), vec2(-1.0, -2.0));
        let empty = text!("label-empty", point = beyond);
        vec![
            Mark::Selected(from),
            Mark::Capture(to),
            Mark::Space(beyond),
            Mark::Arrow(spot(from), leap, 1.0),
            Mark::Path(spot(to), leap, Tone::Refused),
            self.label(spot(from), vec2(210.0, -130.0), text!("label-square", point = from), TEAL),
            self.label(spot(to), vec2(260.0, 50.0), text!("label-square", point = to), TEAL),
            self.label(spot(beyond), vec2(330.0, 10.0), empty, Tone::Check),
        ]
    }

    fn retaking(&self) -> Vec<Mark> {
        let Some(route) = trap::check_on_retaking() else { return Vec::new() };
        let [king, beyond] = ["e8", "g6"].map(point);
        let name = |point: Point| text!("label-square", point = point);
        let mut marks = marks::check(route, self.state);
        marks.extend([
            Mark::Selected(king),
            self.label(spot(route.from), vec2(-230.0, -130.0), name(route.from), Tone::Check),
            self.label(spot(route.to), vec2(-60.0, 90.0), name(route.to), Tone::Check),
            self.label(
                spot(beyond),
                vec2(230.0, 40.0),
                text!("label-empty", point = beyond),
                Tone::Check,
            ),
        ]);
        marks
    }

    fn mate(&self) -> Vec<Mark> {
        let Some(game) = self.tour.game().filter(|game| game.outcome().is_some()) else {
            return Vec::new();
        };
        let [_, (mate, _)] = trap::mate(self.tour.example);
        let moved = mate.events.iter().filter_map(GameEvent::route);
        let mut marks: Vec<_> =
            moved.map(|route| Mark::Arrow(spot(route.from), offset(route.shift()), 1.0)).collect();
        for route in game.checks() {
            marks.extend(marks::check(route, self.state));
            marks.push(self.label(
                spot(route.to),
                vec2(-70.0, 150.0),
                text!("label-mate", point = route.from),
                Tone::Check,
            ));
        }
        marks
    }

    fn drawn_loop(&self) -> Vec<Mark> {
        let path = loops::pulled(&self.tour.drawing, self.tour.progress);
        let Some(&start) = path.first() else { return Vec::new() };
        vec![Mark::Cord(path, TEAL), Mark::Bead(start, AMBER)]
    }

    fn thread(&self, from: Vec2) -> Vec<Mark> {
        let to = from + self.tour.thread_span();
        let (line, taut) = (geodesic::straight(from, to), geodesic::taut(self.surface, from, to));
        let [long, short] = [&line, &taut].map(|path| geodesic::length(self.surface, path));
        let saving = (100.0 * (1.0 - short / long)).round() as u32;
        let squares = text!("label-line", squares = self.tour.thread_span() as u32);
        vec![
            self.label(line[line.len() / 2], vec2(40.0, 110.0), squares, TEAL),
            self.label(
                taut[taut.len() / 2],
                vec2(-40.0, -120.0),
                text!("label-thread", saving = saving),
                AMBER,
            ),
            Mark::Cord(line, TEAL),
            Mark::Cord(taut, AMBER),
            Mark::Bead(to, Tone::Refused),
        ]
    }

    fn shading(&self) -> Vec<Mark> {
        let (across, size) = (PERIOD.x as u8 * SHADES, 1.0 / f32::from(SHADES));
        let cells = (0..across)
            .flat_map(|i| (0..across).map(move |j| (vec2(i.into(), j.into()) + 0.5) * size - 0.5));
        let tint = |centre| {
            let colour = shade(measure(self.tour.shading, self.surface.under(centre)), self.theme);
            Mark::Tint(Rect::from_center_size(centre, Vec2::splat(size)), colour.faded(0.75))
        };
        cells.map(tint).collect()
    }

    fn counting(&self) -> Vec<Mark> {
        let squares = (0..self.tour.counted()).map(|index| Point::new(index % 8, index / 8));
        let (mut edges, mut corners) = (Vec::new(), Vec::new());
        for (number, square) in (1..).zip(squares) {
            let euler::Cells { corner, ends } = euler::cells(spot(square));
            let edge = |end| vec![corner.lerp(end, 0.24), corner.lerp(end, 0.76)];
            edges.extend(ends.map(|end| Mark::Stroke(edge(end), 0.08, Tone::Shield)));
            corners.extend([Mark::Bead(corner, AMBER), Mark::Count(square, number)]);
        }
        [edges, corners].concat()
    }

    fn reach(&self, from: Vec2) -> Vec<Mark> {
        let (topology, Some((home, piece))) = (self.tour.topology(), self.tour.piece) else {
            return Vec::new();
        };
        let rays = reach::rays(topology, home, piece);
        let lines = rays.iter().filter_map(|ray| ray.last());
        let lines = lines.map(|&end| Mark::Stroke(vec![from, end], 0.06, TEAL));
        lines.chain(reach::squares(topology, &rays).into_iter().map(Mark::Move)).collect()
    }

    fn way_home(&self) -> Vec<Mark> {
        let home = point("d4");
        let mut path = vec![spot(home)];
        for leap in LEAPS_HOME {
            path.push(path[path.len() - 1] + offset(leap));
        }
        let leapt = self.tour.progress * LEAPS_HOME.len() as f32;
        let last = (leapt as usize).min(LEAPS_HOME.len() - 1);
        let here = path[last].lerp(path[last + 1], leapt - last as f32);
        let mut marks = vec![Mark::Walk(home, here), Mark::Cursor(home)];
        marks.extend(path.windows(2).map(|leap| Mark::Stroke(leap.into(), 0.06, TEAL)));
        let landings = path[1..LEAPS_HOME.len()].iter().filter_map(|&at| self.state.point_near(at));
        marks.extend(landings.zip(1..).map(|(at, number)| Mark::Count(at, number)));
        marks
    }
}

/// The closed straight line through a place, in the direction of a step.
fn circle(through: Vec2, step: Vec2, tone: Tone) -> Mark {
    Mark::Cord(vec![through, through + step * PERIOD], tone)
}

/// The shaded quantity, scaled to lie between -1 and 1 on the ring.
fn measure(shading: Shading, frame: Frame) -> f32 {
    match shading {
        Shading::Curvature => frame.curvature / 0.2,
        Shading::Stretch => (frame.stretch.max_element() - 1.0) / 2.2,
    }
}

/// Blue for negative values, white for zero, and amber for positive ones.
pub fn shade(value: f32, theme: &UiTheme) -> Srgba {
    let end = if value < 0.0 { theme.board_colours.cold } else { theme.board_colours.amber };
    theme.board_colours.chalk.srgba().mix(&end.srgba(), value.abs().min(1.0))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn five_leaps_bring_the_knight_home_mirrored() {
        let (band, home) = (Tour::default().then(Step::Mirror).topology(), spot(point("d4")));
        let end = home + LEAPS_HOME.map(offset).iter().sum::<Vec2>();
        assert!(LEAPS_HOME.iter().all(|[files, ranks]| (files * ranks).abs() == 2));
        assert!(band.reduce(end) == home && band.is_mirrored(end));
    }
}
