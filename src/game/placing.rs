//! The removals that each side has earned so far, while a Fangqi board is being filled.

use bevy::prelude::*;
use fangyuan_coach::Holding;
use fangyuan_rules::{BySide, Side};

use super::active::ActiveGame;
use crate::base::Settings;
use crate::board::{Mark, spot};
use crate::ui::{Paint, UiTheme};

#[derive(Resource, Default)]
pub struct Placing(pub Option<BySide<Holding>>);

pub fn count(active: Res<ActiveGame>, mut placing: ResMut<Placing>) {
    placing.0 = fangyuan_coach::holdings(active.game()).filter(|_| active.outcome().is_none());
}

impl Placing {
    pub fn is_marked(active: &ActiveGame, settings: &Settings) -> bool {
        settings.placing_aid && active.local_view().patterns
    }

    /// A tint under the finished patterns, and a sign wherever one stone would finish another.
    pub fn marks(&self, active: &ActiveGame, settings: &Settings, theme: &UiTheme) -> Vec<Mark> {
        let holdings = self.0.as_ref().filter(|_| Self::is_marked(active, settings));
        let Some(holdings) = holdings else { return Vec::new() };
        let (own, gold) =
            (active.person().unwrap_or(Side::First), theme.board_colours.gold.faded(0.75));
        let finished = Side::BOTH.into_iter().flat_map(|side| &holdings[side].finished);
        let tints =
            finished.map(|&at| Mark::Tint(Rect::from_center_size(spot(at), Vec2::ONE), gold));
        let threats = holdings[!own].nearly_finished.keys().map(|&at| Mark::Threat(at));
        let chances = holdings[own].nearly_finished.iter().map(|(&at, &size)| Mark::Gain(at, size));
        tints.chain(threats).chain(chances).collect()
    }
}
