//! Icons, as lines on a grid from -8 to 8.

use std::f32::consts::TAU;

use bevy_egui::egui::{Color32, Painter, Pos2, Stroke, Vec2, vec2};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Icon {
    Left,
    Right,
    Up,
    Down,
    Undo,
    Redo,
    Flag,
    Sliders,
    Keys,
    Play,
    Plus,
    Minus,
    Cross,
    Swap,
    Reset,
    Flat,
    Ring,
    Lock,
    Warning,
    Emblem,
    Pause,
    People,
    Bulb,
    Eye,
    Book,
    Share,
    Folder,
    Bin,
    Pencil,
    Chart,
    Palm,
    Arrow,
    Ban,
    Tick,
    Star,
    Pad,
    Hurry,
    Chip,
    Plug,
    Menu,
    Puzzle,
    More,
    Equal,
    Phone,
}

fn path(points: &[(f32, f32)]) -> Vec<Vec2> {
    points.iter().map(|&(x, y)| vec2(x, y)).collect()
}

/// Part of an ellipse, between two shares of a turn.
fn arc(centre: (f32, f32), radius: (f32, f32), from: f32, to: f32) -> Vec<Vec2> {
    let at = |step: u8| Vec2::angled(TAU * (from + (to - from) * f32::from(step) / 24.0));
    (0..=24).map(|step| Vec2::from(centre) + at(step) * Vec2::from(radius)).collect()
}

fn oval(centre: (f32, f32), radius: (f32, f32)) -> Vec<Vec2> {
    arc(centre, radius, 0.0, 1.0)
}

fn frame(x: f32, top: f32, bottom: f32) -> Vec<Vec2> {
    path(&[(0.0, top), (x, top), (x, bottom), (-x, bottom), (-x, top), (0.0, top)])
}

impl Icon {
    pub fn paint(self, painter: &Painter, centre: Pos2, size: f32, colour: Color32) {
        for line in self.lines() {
            let points = line.into_iter().map(|point| centre + point * size / 16.0);
            painter.line(points.collect(), Stroke::new((size / 11.0).min(2.0), colour));
        }
    }

    fn lines(self) -> Vec<Vec<Vec2>> {
        let like = |other: Self, change: fn(Vec2) -> Vec2| {
            other.lines().into_iter().map(|line| line.into_iter().map(change).collect()).collect()
        };
        match self {
            Self::Left => vec![path(&[(2.5, -5.5), (-3.0, 0.0), (2.5, 5.5)])],
            Self::Menu => [-5.0, 0.0, 5.0].map(|y| path(&[(-7.0, y), (7.0, y)])).into(),
            Self::Puzzle => vec![
                path(&[(3.5, -3.5), (7.0, 0.0), (0.0, 7.0), (-7.0, 0.0), (0.0, -7.0), (3.5, -3.5)]),
                oval((0.0, 0.0), (0.8, 0.8)),
            ],
            Self::More => [-6.0, 0.0, 6.0].map(|x| oval((x, 0.0), (0.6, 0.6))).into(),
            Self::Equal => [-2.8, 2.8].map(|y| path(&[(-6.0, y), (6.0, y)])).into(),
            Self::Right => like(Self::Left, |p| -p),
            Self::Up => like(Self::Left, |p| p.yx()),
            Self::Down => like(Self::Left, |p| -p.yx()),
            Self::Undo => vec![
                path(&[(-3.0, -6.5), (-7.0, -2.5), (-3.0, 1.5)]),
                [
                    path(&[(-7.0, -2.5)]),
                    arc((2.5, 2.0), (4.5, 4.5), -0.25, 0.25),
                    path(&[(-2.0, 6.5)]),
                ]
                .concat(),
            ],
            Self::Redo => like(Self::Undo, |p| vec2(-p.x, p.y)),
            Self::Flag => vec![path(&[
                (-5.0, 7.5),
                (-5.0, -6.5),
                (6.0, -6.5),
                (3.5, -3.0),
                (6.0, 0.5),
                (-5.0, 0.5),
            ])],
            Self::Sliders => [(-5.0, 3.0), (0.0, -3.0), (5.0, 1.0)]
                .into_iter()
                .flat_map(|(y, x)| {
                    [path(&[(-7.0, y), (7.0, y)]), path(&[(x, y - 2.2), (x, y + 2.2)])]
                })
                .collect(),
            Self::Keys => {
                let keys = [-4.5, -0.75, 3.0].map(|x| path(&[(x, -1.5), (x + 1.5, -1.5)]));
                [frame(8.0, -5.5, 5.5), path(&[(-3.5, 2.2), (3.5, 2.2)])]
                    .into_iter()
                    .chain(keys)
                    .collect()
            }
            Self::Play => {
                vec![path(&[(-4.0, 0.0), (-4.0, -6.0), (6.0, 0.0), (-4.0, 6.0), (-4.0, 0.0)])]
            }
            Self::Minus => vec![path(&[(-6.0, 0.0), (6.0, 0.0)])],
            Self::Plus => [Self::Minus.lines(), like(Self::Minus, |p| p.yx())].concat(),
            Self::Cross => like(Self::Plus, |p| (p + p.rot90()) * 0.8),
            Self::Swap => [1.0, -1.0]
                .into_iter()
                .flat_map(|s| {
                    [
                        path(&[(-6.5 * s, -3.5 * s), (6.5 * s, -3.5 * s)]),
                        path(&[(3.5 * s, -6.5 * s), (6.5 * s, -3.5 * s), (3.5 * s, -0.5 * s)]),
                    ]
                })
                .collect(),
            Self::Reset => vec![
                arc((0.0, 0.5), (6.2, 6.2), -0.42, 0.45),
                path(&[(-6.0, -7.0), (-5.6, -2.4), (-1.2, -2.8)]),
            ],
            Self::Flat => vec![
                path(&[
                    (0.0, -5.0),
                    (6.0, -5.0),
                    (9.0, 5.0),
                    (-9.0, 5.0),
                    (-6.0, -5.0),
                    (0.0, -5.0),
                    (0.0, 5.0),
                ]),
                path(&[(-7.4, -0.4), (7.4, -0.4)]),
            ],
            Self::Ring => vec![oval((0.0, 0.0), (9.0, 6.0)), oval((0.0, -0.6), (3.8, 1.7))],
            Self::Lock => vec![frame(5.0, -1.0, 6.5), arc((0.0, -1.0), (3.2, 5.5), 0.5, 1.0)],
            Self::Warning => vec![
                path(&[(0.0, 6.5), (-7.5, 6.5), (0.0, -7.0), (7.5, 6.5), (0.0, 6.5)]),
                path(&[(0.0, -2.0), (0.0, 2.0)]),
                path(&[(0.0, 3.2), (0.0, 4.6)]),
            ],
            Self::Pause => [-3.0, 3.0].map(|x| path(&[(x, -6.0), (x, 6.0)])).into(),
            Self::People => {
                vec![oval((0.0, -3.5), (3.3, 3.3)), arc((0.0, 7.5), (6.5, 5.5), 0.5, 1.0)]
            }
            Self::Bulb => vec![
                [
                    path(&[(-2.2, 4.5)]),
                    arc((0.0, -2.5), (5.0, 5.0), 0.36, 1.14),
                    path(&[(2.2, 4.5), (-2.2, 4.5)]),
                ]
                .concat(),
                path(&[(-1.8, 7.2), (1.8, 7.2)]),
            ],
            Self::Eye => vec![oval((0.0, 0.0), (8.0, 5.0)), oval((0.0, 0.0), (2.2, 2.2))],
            Self::Book => [1.0, -1.0]
                .map(|s| {
                    path(&[
                        (0.0, -4.5),
                        (3.0 * s, -6.0),
                        (7.5 * s, -6.0),
                        (7.5 * s, 5.0),
                        (3.0 * s, 5.0),
                        (0.0, 6.5),
                        (0.0, -4.5),
                    ])
                })
                .into(),
            Self::Share => vec![
                path(&[(-6.0, 0.0), (-6.0, 7.0), (6.0, 7.0), (6.0, 0.0)]),
                path(&[(0.0, 3.0), (0.0, -7.0)]),
                path(&[(-3.5, -3.5), (0.0, -7.0), (3.5, -3.5)]),
            ],
            Self::Folder => vec![path(&[
                (0.0, 6.0),
                (-7.5, 6.0),
                (-7.5, -6.0),
                (-2.5, -6.0),
                (-0.5, -3.5),
                (7.5, -3.5),
                (7.5, 6.0),
                (0.0, 6.0),
            ])],
            Self::Bin => vec![
                path(&[(-7.0, -4.0), (7.0, -4.0)]),
                path(&[(-2.5, -4.0), (-2.5, -7.0), (2.5, -7.0), (2.5, -4.0)]),
                path(&[(-5.0, -4.0), (-4.0, 7.0), (4.0, 7.0), (5.0, -4.0)]),
            ],
            Self::Pencil => vec![path(&[
                (0.0, 3.5),
                (-3.0, 6.5),
                (-6.5, 6.5),
                (-6.5, 3.0),
                (3.5, -7.0),
                (7.0, -3.5),
                (0.0, 3.5),
            ])],
            Self::Chart => vec![
                path(&[(-7.0, -7.0), (-7.0, 6.5), (7.5, 6.5)]),
                path(&[(-4.0, 2.5), (-1.0, -2.0), (2.0, 1.0), (7.0, -5.0)]),
            ],
            Self::Palm => {
                let fingers = [(-2.6, -6.0), (0.2, -7.5), (3.0, -6.5)]
                    .map(|(x, top)| path(&[(x, 0.5), (x, top)]));
                let palm = [
                    path(&[(5.6, -4.0)]),
                    arc((1.0, 2.5), (4.6, 5.0), 0.0, 0.4),
                    path(&[(-6.8, 0.0)]),
                ]
                .concat();
                fingers.into_iter().chain([palm]).collect()
            }
            Self::Arrow => {
                vec![path(&[(-6.0, 0.0), (6.0, 0.0)]), path(&[(1.0, -5.0), (6.0, 0.0), (1.0, 5.0)])]
            }
            Self::Ban => vec![oval((0.0, 0.0), (7.0, 7.0)), path(&[(-5.0, 5.0), (5.0, -5.0)])],
            Self::Tick => vec![path(&[(-6.0, 0.5), (-2.0, 4.5), (6.5, -4.5)])],
            Self::Star => vec![
                (0..=11_u8)
                    .map(|step| {
                        Vec2::angled(TAU * (f32::from(step) / 10.0 - 0.25))
                            * [7.5, 3.4][usize::from(step % 2)]
                    })
                    .collect(),
            ],
            Self::Phone => vec![frame(4.2, -7.5, 7.5), path(&[(-1.2, 4.8), (1.2, 4.8)])],
            Self::Pad => vec![
                frame(8.0, -4.5, 4.5),
                path(&[(-5.5, 0.0), (-1.5, 0.0)]),
                path(&[(-3.5, -2.0), (-3.5, 2.0)]),
                oval((3.8, 0.0), (1.0, 1.0)),
            ],
            Self::Hurry => [-6.0, 0.5].map(|x| path(&[(x, -5.0), (x + 5.0, 0.0), (x, 5.0)])).into(),
            Self::Chip => vec![
                frame(7.0, -6.0, 3.0),
                path(&[(0.0, 3.0), (0.0, 6.5)]),
                path(&[(-4.0, 6.5), (4.0, 6.5)]),
            ],
            Self::Plug => vec![
                [arc((0.0, -2.5), (5.0, 6.0), 0.0, 0.5), path(&[(5.0, -2.5)])].concat(),
                path(&[(-2.2, -2.5), (-2.2, -7.0)]),
                path(&[(2.2, -2.5), (2.2, -7.0)]),
                path(&[(0.0, 3.5), (0.0, 7.5)]),
            ],
            Self::Emblem => vec![oval((0.0, 0.0), (7.6, 7.6)), frame(3.0, -3.0, 3.0)],
        }
    }
}
