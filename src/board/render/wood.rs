//! Grained wood: layers of stretched noise.

use std::collections::HashMap;

use bevy::ecs::system::SystemParam;
use bevy::math::vec2;
use bevy::prelude::*;
use bevy_egui::{EguiTextureHandle, EguiUserTextures, egui};
use fangyuan_content::BoardColours;
use fangyuan_rules::{Grid, Layout, Point};

use super::material::BoardMaterial;
use super::texture;
use crate::ui::{Paint, UiTheme};

const SQUARE_PIXELS: u32 = 96;
const PLANK_PIXELS: u32 = 768;

/// A kind of wooden surface. Its texture runs from the first rank at the top to the last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Wood {
    /// This many squares each way, in maple and walnut.
    Chequered(u8),
    /// One pale plank, for a board with lines.
    Pale(Stain),
    /// One dark plank, for a frame.
    Dark,
}

/// A tint that tells one board with lines from another at a glance.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Stain {
    Clear,
    Cherry,
    Ash,
    Weathered,
}

impl Stain {
    /// Derives the stain from the layout, so that a player's own variant has one too.
    fn of(points: usize, lines: &[(Point, Point)]) -> Self {
        let slants =
            |(from, to): &(Point, Point)| from.file() != to.file() && from.rank() != to.rank();
        match (lines.iter().any(slants), points) {
            (false, ..=12) => Self::Cherry,
            (true, 13..=36) => Self::Weathered,
            (true, 37..) => Self::Ash,
            _ => Self::Clear,
        }
    }

    fn colour(self, board_colours: &BoardColours) -> Srgba {
        let (dye, share) = match self {
            Self::Clear => (board_colours.kaya, 0.0),
            Self::Cherry => (board_colours.vermilion, 0.2),
            Self::Ash => (board_colours.sky, 0.25),
            Self::Weathered => (board_colours.cold, 0.24),
        };
        board_colours.kaya.srgba().mix(&dye.srgba(), share)
    }
}

impl Wood {
    /// What a board's playing area is made of.
    pub fn of(layout: &Layout) -> Self {
        match &layout.grid {
            Grid::Squares => Self::Chequered(layout.files),
            Grid::Lines(lines) => Self::Pale(Stain::of(layout.points.len(), lines)),
        }
    }

    fn image(self, theme: &UiTheme) -> Image {
        let board_colours = theme.board_colours;
        let size = if let Self::Chequered(squares) = self {
            u32::from(squares) * SQUARE_PIXELS
        } else {
            PLANK_PIXELS
        };
        let (maple, walnut) = (board_colours.maple.srgba(), board_colours.walnut.srgba());
        let plank =
            if let Self::Pale(stain) = self { stain.colour(&board_colours) } else { walnut };
        let pixel = |at: UVec2| match self {
            Self::Chequered(_) => {
                let square = at / SQUARE_PIXELS;
                let is_dark = square.element_sum().is_multiple_of(2);
                let offset = 100.0 * vec2(hash(square), hash(square + 50));
                let grain = grain(at.yx().as_vec2() / SQUARE_PIXELS as f32 + offset);
                if is_dark { (walnut, 1.5 * grain) } else { (maple, 0.8 * grain) }
            }
            Self::Pale(_) => (plank, 0.95 * grain(at.as_vec2() / 110.0)),
            Self::Dark => (plank, grain(at.as_vec2() / 110.0) - 0.38),
        };
        let pixels = (0..size * size).map(|index| {
            let (colour, shade) = pixel(UVec2::new(index % size, index / size));
            // Dark grain is redder, as in real wood.
            let tint = Vec3::ONE + shade * Vec3::new(0.85, 1.0, 1.15);
            Srgba::from_vec3(colour.to_vec3() * tint).to_u8_array()
        });
        texture::mipmapped(size, pixels.collect())
    }
}

fn hash(cell: UVec2) -> f32 {
    let mixed = (cell.x.wrapping_mul(0x9e37_79b1) ^ cell.y.wrapping_mul(0x85eb_ca77))
        .wrapping_mul(0xc2b2_ae3d);
    ((mixed ^ mixed >> 15).wrapping_mul(0x27d4_eb2f) >> 8) as f32 / (1 << 24) as f32
}

/// Smooth noise from -0.5 to 0.5.
fn noise(at: Vec2) -> f32 {
    let cell = at.as_uvec2();
    let part = at - cell.as_vec2();
    let blend = part * part * (3.0 - 2.0 * part);
    let row = |y| hash(cell + UVec2::new(0, y)).lerp(hash(cell + UVec2::new(1, y)), blend.x);
    row(0).lerp(row(1), blend.y) - 0.5
}

/// How much lighter the wood is at a place. The grain runs along y.
fn grain(at: Vec2) -> f32 {
    let at = vec2(at.x + 1.0 + 0.22 * noise(at * vec2(0.8, 0.6)), at.y);
    let streaks = noise(at * vec2(3.0, 0.25));
    // Each year's ring darkens slowly and ends sharply. A plank cuts them in long arches.
    let year = (6.0 * at.x + 7.0 * (0.5 + noise(at * vec2(0.7, 0.16)))).fract();
    let late_wood = year * year * (6.0 * (1.0 - year)).min(1.0) - 0.25;
    0.17 * streaks - (0.12 - 0.14 * streaks) * late_wood
        + 0.11 * noise(at * vec2(13.0, 0.5))
        + 0.11 * noise(at * vec2(46.0, 2.4))
}

/// Each wood's material, egui texture and image, once it has been generated.
#[derive(Resource, Default)]
pub struct WoodCache(HashMap<Wood, (Handle<BoardMaterial>, egui::TextureId, Handle<Image>)>);

impl WoodCache {
    /// A wood's texture for a flat board, once a 3D board has been built of it.
    pub fn texture(&self, wood: Wood) -> Option<egui::TextureId> {
        self.0.get(&wood).map(|made| made.1)
    }
}

pub fn discard(mut wood_cache: ResMut<WoodCache>, mut egui: ResMut<EguiUserTextures>) {
    for (_, (.., image)) in wood_cache.0.drain() {
        egui.remove_image(&image);
    }
}

/// Makes each wood the first time that it is wanted.
#[derive(SystemParam)]
pub struct WoodTextures<'w> {
    wood_cache: ResMut<'w, WoodCache>,
    images: ResMut<'w, Assets<Image>>,
    materials: ResMut<'w, Assets<BoardMaterial>>,
    egui: ResMut<'w, EguiUserTextures>,
    theme: Res<'w, UiTheme>,
}

impl WoodTextures<'_> {
    pub fn material(&mut self, wood: Wood) -> Handle<BoardMaterial> {
        let made = self.wood_cache.0.entry(wood).or_insert_with(|| {
            let image = self.images.add(wood.image(&self.theme));
            let material = BoardMaterial::wood(&self.theme.board_colours, image.clone());
            (
                self.materials.add(material),
                self.egui.add_image(EguiTextureHandle::Weak(image.id())),
                image,
            )
        });
        made.0.clone()
    }

    /// A new material that shows this wood on both faces.
    pub fn two_sided(&mut self, wood: Wood, opacity: f32) -> Handle<BoardMaterial> {
        let lined = self.material(wood);
        let unlined = self.materials.get(&lined).map(|wood| wood.clone().two_sided(opacity));
        unlined.map_or(lined, |unlined| self.materials.add(unlined))
    }
}
