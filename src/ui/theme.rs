//! The colours and sizes of the theme that the player has chosen.

use bevy::prelude::*;
use bevy_egui::egui::Color32;
use fangyuan_content::{BoardColours, Palette, Rgb, Sizes, Theme, ThemeName};

use crate::base::{Phase, Settings};

pub fn plugin(app: &mut App) {
    let theme = UiTheme::named(app.world().resource::<Settings>().theme);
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
}

impl UiTheme {
    fn named(name: ThemeName) -> Self {
        let Theme { palette, board_colours, sizes, .. } = Theme::named(name);
        Self { name, palette, board_colours, sizes }
    }
}

fn follow_settings(settings: Res<Settings>, mut theme: ResMut<UiTheme>) {
    if theme.name != settings.theme {
        *theme = UiTheme::named(settings.theme);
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
