//! The theme and the texts, for everything that draws.

use bevy::prelude::*;
use bevy_egui::egui::Color32;
use fangyuan_content::{Language, Palette, Pigments, Rgb, Sizes, Texts, Theme, ThemeName};

use crate::base::{Phase, Settings};

pub fn plugin(app: &mut App) {
    let (settings, system) =
        (app.world().resource::<Settings>(), app.world().resource::<SystemLanguage>());
    let look = Look::new(settings.theme, settings.language.unwrap_or(system.0));
    app.insert_resource(look).add_systems(Update, follow_settings.before(Phase::Input));
}

#[derive(Resource)]
pub struct SystemLanguage(pub Language);

fn follow_settings(settings: Res<Settings>, system: Res<SystemLanguage>, mut look: ResMut<Look>) {
    let language = settings.language.unwrap_or(system.0);
    if (look.theme, look.language) != (settings.theme, language) {
        *look = Look::new(settings.theme, language);
    }
}

/// A run condition: the player has chosen another theme or language.
pub fn is_new(look: Res<Look>) -> bool {
    look.is_changed() && !look.is_added()
}

/// Dereferences to the texts, so that `look.say(..)` works.
#[derive(Resource, Deref)]
pub struct Look {
    #[deref]
    texts: Texts,
    pub language: Language,
    pub theme: ThemeName,
    pub palette: Palette,
    pub pigments: Pigments,
    pub sizes: Sizes,
}

impl Look {
    fn new(theme: ThemeName, language: Language) -> Self {
        let Theme { palette, pigments, sizes, .. } = Theme::named(theme);
        Self { texts: Texts::new(language), language, theme, palette, pigments, sizes }
    }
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
