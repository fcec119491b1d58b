//! The colours and sizes of the theme that the player has chosen.

use bevy::prelude::*;
use bevy_egui::egui::Color32;
use fangyuan_content::{BoardColours, BoardSet, Palette, Rgb, Sizes, Theme, ThemeName};

use crate::base::{Phase, Settings};

pub fn plugin(app: &mut App) {
    let theme = UiTheme::of(app.world().resource());
    app.insert_resource(theme).add_systems(Update, follow_settings.before(Phase::Input));
}

#[derive(Resource)]
pub struct UiTheme {
    pub name: ThemeName,
    /// The colours of panels and text.
    pub palette: Palette,
    /// The colours of boards, pieces and markers.
    pub board_colours: BoardColours,
    pub sizes: Sizes,
    /// The set that the player wants for every game.
    pub set: Option<BoardSet>,
}

impl UiTheme {
    fn of(settings: &Settings) -> Self {
        let Theme { palette, board_colours, sizes, .. } = Theme::named(settings.theme);
        Self { name: settings.theme, palette, board_colours, sizes, set: settings.set }
    }

    /// The set in which to show a game that `suits` one. High contrast has colours only for wood.
    pub fn set_for(&self, suits: BoardSet) -> BoardSet {
        if self.name == ThemeName::HighContrast {
            BoardSet::Wood
        } else {
            self.set.unwrap_or(suits)
        }
    }

    /// The colours of [that set](Self::set_for).
    pub fn colours_for(&self, suits: BoardSet) -> BoardColours {
        self.board_colours.of_set(self.set_for(suits))
    }
}

fn follow_settings(settings: Res<Settings>, mut theme: ResMut<UiTheme>) {
    if (theme.name, theme.set) != (settings.theme, settings.set) {
        *theme = UiTheme::of(&settings);
    }
}

/// A run condition: the player has just chosen another theme.
pub fn is_new(theme: Res<UiTheme>) -> bool {
    theme.is_changed() && !theme.is_added()
}

/// A colour in Bevy's type and in egui's.
pub trait Paint: Copy {
    fn srgba(self) -> Srgba;

    fn egui(self) -> Color32 {
        let [red, green, blue, alpha] = self.srgba().to_u8_array();
        Color32::from_rgba_unmultiplied(red, green, blue, alpha)
    }

    fn faded(self, alpha: f32) -> Srgba {
        self.srgba().with_alpha(self.srgba().alpha * alpha)
    }
}

impl Paint for Rgb {
    fn srgba(self) -> Srgba {
        Srgba::from_u8_array_no_alpha(self.bytes())
    }
}

impl Paint for Srgba {
    fn srgba(self) -> Srgba {
        self
    }
}

impl Paint for Color32 {
    fn srgba(self) -> Srgba {
        Srgba::from_u8_array(self.to_srgba_unmultiplied())
    }
}
