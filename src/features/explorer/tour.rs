//! The explorer's guided tour.

use bevy::math::vec2;
use bevy::prelude::*;
use fangyuan_rules::{Game, GameKind, Man, Message, Piece, Point, Refusal, Setup, Side, message};

use super::state::{Explorer, Tool};
use crate::board::state::spot;
use crate::board::{BoardState, Frame, Mark, Surface, Tone, ViewChange};
use crate::game::marks;
use crate::ui::{Paint, UiTheme};

const FIDE_ARRAY: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
/// The cells each way to a square in a shading.
const SHADES: u8 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    Gluing,
    Rook,
    Bishop,
    Winding,
    Shape,
    Knights,
    Trap,
}

/// What the colours on the surface stand for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shading {
    Curvature,
    Stretch,
}

impl Shading {
    /// From -1 to 1 on the ring.
    fn measure(self, frame: Frame) -> f32 {
        match self {
            Self::Curvature => frame.curvature / 0.2,
            Self::Stretch => (frame.stretch.max_element() - 1.0) / 2.2,
        }
    }

    /// Blue below nothing, clear at nothing, and amber above.
    pub fn colour(value: f32, theme: &UiTheme) -> Srgba {
        let end = if value < 0.0 { theme.pigments.cold } else { theme.pigments.amber };
        theme.pigments.chalk.srgba().mix(&end.srgba(), value.abs().min(1.0))
    }
}

fn point(name: &str) -> Point {
    name.parse().expect("the tour names real squares")
}

/// The ordinary array, or that after the knight has taken on f7.
fn ordinary_game(knight_has_struck: bool) -> Game {
    let mut game =
        Game::new(&Setup::new(GameKind::Torus).starting_at(FIDE_ARRAY)).expect("it is playable");
    if knight_has_struck {
        game.play("g1f7".parse().expect("it is an action")).expect("it is legal");
    }
    game
}

impl Stop {
    pub const ALL: [Self; 7] = [
        Self::Gluing,
        Self::Rook,
        Self::Bishop,
        Self::Winding,
        Self::Shape,
        Self::Knights,
        Self::Trap,
    ];

    /// The stop `by` further on, or the end of the tour.
    pub fn plus(self, by: i8) -> Self {
        Self::ALL[(self as usize).saturating_add_signed(by.into()).min(Self::ALL.len() - 1)]
    }

    /// Its title and its text.
    pub fn words(self) -> [Message; 2] {
        match self {
            Self::Gluing => [message!("tour-gluing"), message!("tour-gluing-text")],
            Self::Rook => [message!("tour-rook"), message!("tour-rook-text")],
            Self::Bishop => [message!("tour-bishop"), message!("tour-bishop-text")],
            Self::Winding => [message!("tour-winding"), message!("tour-winding-text")],
            Self::Shape => [message!("tour-shape"), message!("tour-shape-text")],
            Self::Knights => [message!("tour-knights"), message!("tour-knights-text")],
            Self::Trap => [message!("tour-trap"), message!("tour-trap-text")],
        }
    }

    /// Sets the men for this stop, and returns how to turn the view to them.
    pub(super) fn arrive(self, explorer: &mut Explorer) -> Vec<ViewChange> {
        let alone = |man, at| (vec![(point(at), Piece::man(Side::First, man))], Some(point(at)));
        let (men, selected) = match self {
            Self::Gluing => alone(Man::Bishop, "g3"),
            Self::Rook => alone(Man::Rook, "b1"),
            Self::Bishop => alone(Man::Bishop, "b1"),
            Self::Winding | Self::Shape => (Vec::new(), None),
            Self::Knights => (ordinary_game(false).pieces(), Some(point("g1"))),
            Self::Trap => (ordinary_game(true).pieces(), None),
        };
        let men = men.into_iter().collect();
        *explorer = Explorer {
            men,
            selected,
            tool: Tool::Move,
            spacious: true,
            stop: Some(self),
            ..explorer.clone()
        };
        let mut changes = vec![ViewChange::Reset];
        changes.extend((self == Self::Gluing).then_some(ViewChange::Morph(0.0)));
        changes.push(ViewChange::MorphTo(1.0));
        changes.push(ViewChange::Survey(match self {
            Self::Knights | Self::Trap => ["f7", "g1", "d1", "e8"].map(point).into(),
            _ => selected.into_iter().collect(),
        }));
        changes
    }

    /// What this stop draws in place of the selected man's reach, if anything.
    pub(super) fn marks(
        self,
        explorer: &Explorer,
        state: &BoardState,
        surface: &Surface,
        theme: &UiTheme,
    ) -> Option<Vec<Mark>> {
        let circles = |from: Point, steps: [Vec2; 2]| {
            let tones = steps.into_iter().zip([Tone::Legal, Tone::Attack]);
            let mut marks: Vec<_> = tones
                .map(|(step, tone)| Mark::Path(spot(from), step * state.size(), tone))
                .collect();
            marks.push(Mark::Selected(from));
            for (step, count) in
                steps.into_iter().flat_map(|step| (1..8).map(move |count| (step, count)))
            {
                marks.extend(
                    state
                        .point_near(spot(from) + step * f32::from(count))
                        .map(|at| Mark::Count(at, count)),
                );
            }
            marks
        };
        match self {
            Self::Gluing | Self::Knights => None,
            Self::Rook => explorer.selected.map(|from| circles(from, [Vec2::X, Vec2::Y])),
            Self::Bishop => {
                explorer.selected.map(|from| circles(from, [Vec2::ONE, vec2(-1.0, 1.0)]))
            }
            Self::Winding => {
                let (start, [p, q]) = (point("b1"), explorer.winding);
                Some(vec![
                    Mark::Path(spot(start), vec2(p.into(), q.into()) * state.size(), Tone::Legal),
                    Mark::Move(start),
                ])
            }
            Self::Shape => Some(shade(explorer.shading, surface, theme)),
            Self::Trap if explorer.selected.is_some() => None,
            Self::Trap => match ordinary_game(true).check("e8f7".parse().ok()?) {
                Err(Refusal::KingInCheck(route, _)) => {
                    Some([marks::check(route, state), vec![Mark::Selected(point("e8"))]].concat())
                }
                _ => None,
            },
        }
    }
}

fn shade(shading: Shading, surface: &Surface, theme: &UiTheme) -> Vec<Mark> {
    let (across, size) = (surface.topology.period.x as u8 * SHADES, 1.0 / f32::from(SHADES));
    let cells = (0..across)
        .flat_map(|i| (0..across).map(move |j| (vec2(i.into(), j.into()) + 0.5) * size - 0.5));
    let tint = |centre| {
        let colour = Shading::colour(shading.measure(surface.under(centre)), theme);
        Mark::Tint(Rect::from_center_size(centre, Vec2::splat(size)), colour.faded(0.55))
    };
    cells.map(tint).collect()
}
