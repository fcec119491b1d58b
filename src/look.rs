//! The theme and the texts, for everything that draws.

use bevy::prelude::*;
use bevy_egui::egui::Color32;
use fangyuan_content::{Palette, Rgb, Sizes, Texts, Theme};
use fangyuan_rules::Colour;

pub fn plugin(app: &mut App) {
    let Theme { palette, sizes, .. } = Theme::dark();
    app.insert_resource(ClearColor(palette.ink.srgba().into()));
    app.insert_resource(Look { texts: Texts::english(), palette, sizes });
}

/// Dereferences to the texts, so that `look.say(..)` works.
#[derive(Resource, Deref)]
pub struct Look {
    #[deref]
    texts: Texts,
    pub palette: Palette,
    pub sizes: Sizes,
}

impl Look {
    /// What a side's pieces are made of.
    pub fn body(&self, colour: Colour) -> Rgb {
        match colour {
            Colour::Black => self.palette.slate,
            Colour::Red => self.palette.lacquer,
            _ => self.palette.shell,
        }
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
