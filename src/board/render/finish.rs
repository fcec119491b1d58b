//! What boards and tables are made of: grained wood, glaze and earth, all from noise.

use std::collections::HashMap;

use bevy::ecs::system::SystemParam;
use bevy::math::vec2;
use bevy::prelude::*;
use bevy_egui::{EguiTextureHandle, EguiUserTextures, egui};
use fangyuan_content::BoardSet;
use fangyuan_rules::Grid;

use super::material::BoardMaterial;
use super::texture::{self, hash, noise};
use crate::board::model::state::BoardState;
use crate::ui::{Paint, UiTheme};

const SQUARE_PIXELS: u32 = 96;
const PLANK_PIXELS: u32 = 768;

/// A surface of one of the sets. Its texture runs from the first rank at the top to the last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Finish(pub BoardSet, pub Part);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Part {
    /// This many light and dark squares each way.
    Chequered(u8),
    /// A board with lines.
    Pale,
    /// A frame or a bowl.
    Dark,
    Table,
}

impl Finish {
    /// What a board's playing area is made of.
    pub fn of(state: &BoardState, theme: &UiTheme) -> Self {
        let part = match state.layout.grid {
            Grid::Squares => Part::Chequered(state.layout.files),
            Grid::Lines(_) => Part::Pale,
        };
        Self(theme.set_for(state.set), part)
    }

    fn image(self, theme: &UiTheme) -> Image {
        let Self(set, part) = self;
        let colours = theme.board_colours.of_set(set);
        let size = match part {
            Part::Chequered(squares) => u32::from(squares) * SQUARE_PIXELS,
            Part::Pale | Part::Table => PLANK_PIXELS,
            Part::Dark => PLANK_PIXELS / 2,
        };
        let pattern = match set {
            BoardSet::Wood => grain,
            BoardSet::Porcelain => glaze,
            BoardSet::Village => earth,
        };
        let pixel = |at: UVec2| match part {
            Part::Chequered(_) => {
                let square = at / SQUARE_PIXELS;
                let offset = 100.0 * vec2(hash(square), hash(square + 50));
                let shade = pattern(at.yx().as_vec2() / SQUARE_PIXELS as f32 + offset);
                let is_dark = square.element_sum().is_multiple_of(2);
                if is_dark { (colours.walnut, 1.5 * shade) } else { (colours.maple, 0.8 * shade) }
            }
            Part::Pale => (colours.kaya, 0.95 * pattern(at.as_vec2() / 110.0)),
            Part::Dark => (colours.walnut, pattern(at.as_vec2() / 55.0) - 0.3),
            Part::Table if set == BoardSet::Wood => (colours.table, planks(at)),
            Part::Table => (colours.table, 1.3 * pattern(at.as_vec2() / 45.0)),
        };
        let pixels = (0..size * size).map(|index| {
            let (colour, shade) = pixel(UVec2::new(index % size, index / size));
            // Dark grain is redder, as in real wood.
            let tint = Vec3::ONE + shade * Vec3::new(0.85, 1.0, 1.15);
            Srgba::from_vec3(colour.srgba().to_vec3() * tint).to_u8_array()
        });
        texture::mipmapped(size, pixels.collect())
    }
}

/// A table's planks, each with a grain of its own and a dark joint.
fn planks(at: UVec2) -> f32 {
    const WIDTH: u32 = 64;
    let own = hash(UVec2::splat(at.y / WIDTH + 1));
    let joint = if at.y.is_multiple_of(WIDTH) { 0.3 } else { 0.0 };
    0.8 * grain(at.yx().as_vec2() / 64.0 + 40.0 * own) + 0.1 * (own - 0.5) - joint
}

/// A glaze pools a little, and so is cloudy.
fn glaze(at: Vec2) -> f32 {
    0.06 * noise(at * 1.1) + 0.025 * noise(at * 5.0)
}

/// Trodden earth: damp patches, clods and grit.
fn earth(at: Vec2) -> f32 {
    let grit = noise(at * 31.0);
    0.14 * noise(at * 0.9) + 0.09 * noise(at * 4.3) + 0.08 * noise(at * 12.0) + 1.3 * grit.powi(3)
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

/// Each finish's material, egui texture and image, once it has been generated.
#[derive(Resource, Default)]
pub struct FinishCache(HashMap<Finish, (Handle<BoardMaterial>, egui::TextureId, Handle<Image>)>);

impl FinishCache {
    /// A finish's texture for a flat board, once a 3D board has been built of it.
    pub fn texture(&self, finish: Finish) -> Option<egui::TextureId> {
        self.0.get(&finish).map(|made| made.1)
    }
}

pub fn discard(mut finishes: ResMut<FinishCache>, mut egui: ResMut<EguiUserTextures>) {
    for (_, (.., image)) in finishes.0.drain() {
        egui.remove_image(&image);
    }
}

/// Makes each finish the first time that it is wanted.
#[derive(SystemParam)]
pub struct Finishes<'w> {
    cache: ResMut<'w, FinishCache>,
    images: ResMut<'w, Assets<Image>>,
    materials: ResMut<'w, Assets<BoardMaterial>>,
    egui: ResMut<'w, EguiUserTextures>,
    theme: Res<'w, UiTheme>,
}

impl Finishes<'_> {
    pub fn material(&mut self, finish: Finish) -> Handle<BoardMaterial> {
        let made = self.cache.0.entry(finish).or_insert_with(|| {
            let image = self.images.add(finish.image(&self.theme));
            let material = BoardMaterial::finished(&self.theme, finish, image.clone());
            (
                self.materials.add(material),
                self.egui.add_image(EguiTextureHandle::Weak(image.id())),
                image,
            )
        });
        made.0.clone()
    }

    /// A new material that shows this finish on both faces.
    pub fn two_sided(&mut self, finish: Finish, opacity: f32) -> Handle<BoardMaterial> {
        let lined = self.material(finish);
        let unlined = self.materials.get(&lined).map(|lined| lined.clone().two_sided(opacity));
        unlined.map_or(lined, |unlined| self.materials.add(unlined))
    }
}
