//! A glyph atlas of letters and digits, for text on boards and pieces.

use ab_glyph::{Font, FontRef, ScaleFont};
use bevy::math::vec2;
use bevy::prelude::*;
use fangyuan_content::fonts;

use super::material::BoardMaterial;
use super::texture;
use crate::ui::UiTheme;

const LETTERS: &str = "0123456789abcdefghijklmnopqrstuvwxyz+";
const COLUMNS: u32 = 8;
const CELL: u32 = 96;
const SIZE: u32 = COLUMNS * CELL;
/// The font's size, as a share of a cell.
const EM: f32 = 0.7;

#[derive(Resource)]
pub struct Glyphs {
    /// Unlit and blended, tinted by the vertices.
    pub material: Handle<BoardMaterial>,
    advances: Vec<f32>,
}

/// One letter, for a font of size 1.
pub struct Glyph {
    /// Where its cell goes, with the text centred on the origin and y up.
    pub place: Rect,
    /// Its cell in the texture, y down.
    pub uv: Rect,
}

fn cell_corner(index: usize) -> UVec2 {
    UVec2::new(index as u32 % COLUMNS, index as u32 / COLUMNS) * CELL
}

impl Glyphs {
    /// The UV of an opaque texel, which lets shapes share a mesh and a material with text.
    pub const SOLID: Vec2 = Vec2::splat(1.0 - 0.5 / COLUMNS as f32);

    pub fn set(&self, text: &str) -> Vec<Glyph> {
        let indices: Vec<_> = text.chars().filter_map(|letter| LETTERS.find(letter)).collect();
        let mut left = -indices.iter().map(|&index| self.advances[index]).sum::<f32>() / 2.0;
        let glyph = |index: usize| {
            let centre = vec2(left + self.advances[index] / 2.0, 0.0);
            left += self.advances[index];
            let corner = cell_corner(index).as_vec2();
            Glyph {
                place: Rect::from_center_size(centre, Vec2::splat(1.0 / EM)),
                uv: Rect::from_corners(corner / SIZE as f32, (corner + CELL as f32) / SIZE as f32),
            }
        };
        indices.into_iter().map(glyph).collect()
    }
}

impl FromWorld for Glyphs {
    fn from_world(world: &mut World) -> Self {
        let font = FontRef::try_from_slice(fonts::SANS_BOLD).expect("the font parses");
        let em = EM * CELL as f32;
        let font = font.as_scaled(
            em * font.height_unscaled() / font.units_per_em().expect("the font has a size"),
        );
        // A clear border keeps the solid cell from bleeding into the first row, since the texture
        // repeats.
        let solid = SIZE - CELL * 3 / 4..SIZE - CELL / 4;
        let last_cell =
            |index: u32| solid.contains(&(index % SIZE)) && solid.contains(&(index / SIZE));
        let mut pixels: Vec<_> =
            (0..SIZE * SIZE).map(|i| [255, 255, 255, if last_cell(i) { 255 } else { 0 }]).collect();
        let mut advances = Vec::new();
        for (index, letter) in LETTERS.chars().enumerate() {
            let mut glyph = font.scaled_glyph(letter);
            let advance = font.h_advance(glyph.id);
            let origin =
                cell_corner(index).as_vec2() + CELL as f32 / 2.0 + vec2(-advance / 2.0, 0.36 * em);
            glyph.position = ab_glyph::point(origin.x, origin.y);
            let outline = font.outline_glyph(glyph).expect("the font has every letter");
            let corner = outline.px_bounds().min;
            outline.draw(|x, y, cover| {
                pixels[((corner.y as u32 + y) * SIZE + corner.x as u32 + x) as usize][3] =
                    (cover * 255.0) as u8;
            });
            advances.push(advance / em);
        }
        let picture = world.add_asset(texture::mipmapped(SIZE, pixels));
        let material =
            BoardMaterial::overlay(&world.resource::<UiTheme>().board_colours, Some(picture));
        Self { material: world.add_asset(material), advances }
    }
}
