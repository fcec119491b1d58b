//! What the stage's cameras can see, kept up to date.

use bevy::prelude::*;

use super::far_side::FarSide;
use crate::board::geometry::lens::Lens;
use crate::board::geometry::sight::Sight;
use crate::board::geometry::surface::Surface;
use crate::board::model::stage::Stage;

/// The stage as each of its cameras sees it.
#[derive(Resource, Default)]
pub struct Sights {
    pub stage: Sight,
    pub far_side: Option<Sight>,
}

impl Sights {
    /// Whether a place on the board cannot be seen well enough to be clicked in 3D.
    pub fn hide(&self, board: Vec2) -> bool {
        let mut sights = [&self.stage].into_iter().chain(&self.far_side);
        self.stage.surface.morph > 0.0 && !sights.any(|sight| sight.is_clear(board))
    }
}

pub fn update(
    stage: Single<(&Surface, &Lens), With<Stage>>,
    far_side: Option<Single<&Lens, With<FarSide>>>,
    mut sights: ResMut<Sights>,
) {
    let (&surface, &lens) = *stage;
    let renewed = |old: Option<Sight>, lens: Lens| {
        let fresh = old.filter(|old| (old.surface, old.lens) == (surface, lens));
        fresh.unwrap_or_else(|| Sight::new(surface, lens))
    };
    let old = std::mem::take(&mut *sights);
    *sights = Sights {
        stage: renewed(Some(old.stage), lens),
        far_side: far_side.map(|lens| renewed(old.far_side, **lens)),
    };
}

#[cfg(test)]
mod tests {
    use bevy::math::vec2;
    use fangyuan_rules::GameKind;

    use super::*;
    use crate::board::camera::orbit::Orbit;
    use crate::board::geometry::surface::tests::ring;
    use crate::board::model::state::BoardState;

    #[test]
    fn both_sides_together_show_all_64_centres() {
        let state = BoardState::empty(GameKind::Torus);
        let lens = |aspect| Orbit::default().lens(&state, &ring(), aspect);
        for aspect in [1.0, 1.4, 2.0] {
            let sights = [lens(aspect), lens(1.0).opposite()].map(|lens| Sight::new(ring(), lens));
            let squares = (0..64_u8).map(|square| vec2((square % 8).into(), (square / 8).into()));
            let seen = squares.filter(|&square| sights.iter().any(|sight| sight.shows(square)));
            assert_eq!(seen.count(), 64);
        }
    }
}
