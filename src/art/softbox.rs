//! The studio that polished pieces reflect: a dim room with two soft lamps.

use bevy::asset::RenderAssetUsages;
use bevy::math::vec3;
use bevy::prelude::*;
use bevy::render::render_resource::{
    Extent3d, TextureDimension, TextureFormat, TextureViewDescriptor, TextureViewDimension,
};
use fangyuan_content::Palette;

use crate::look::Paint;

/// The lamps' brightness, which the textures' white stands for.
const BRIGHTNESS: f32 = 7000.0;

pub fn light(images: &mut Assets<Image>, palette: &Palette) -> EnvironmentMapLight {
    EnvironmentMapLight {
        diffuse_map: images.add(cube(8, &[1.0], palette)),
        specular_map: images.add(cube(32, &[0.0, 0.1, 0.3, 0.6, 0.85, 1.0], palette)),
        intensity: BRIGHTNESS,
        ..default()
    }
}

/// The light from one direction. As `blur` goes to 1, the lamps spread and dim.
fn radiance(towards: Vec3, blur: f32, palette: &Palette) -> LinearRgba {
    let lamp = |at: Vec3, size: f32| {
        let (width, angle) = (size + 1.1 * blur, towards.angle_between(at));
        (-(angle / width).powf(6.0 - 4.0 * blur)).exp() * (size / width).powi(2)
    };
    let (warm, cool) =
        (LinearRgba::from(palette.lamp.srgba()), LinearRgba::from(palette.sky.srgba()));
    // A cube map is looked up with z reversed.
    warm * (0.028 + 0.008 * towards.y + 0.7 * lamp(vec3(-0.6, 0.7, -0.5), 0.36))
        + cool * 0.4 * lamp(vec3(0.9, 0.3, 0.35), 0.4)
}

/// A cube map with a mipmap for each of `blurs`.
fn cube(size: u32, blurs: &[f32], palette: &Palette) -> Image {
    let mut data = Vec::new();
    for face in 0..6 {
        for (level, &blur) in blurs.iter().enumerate() {
            let width = size >> level;
            for index in 0..width * width {
                let [u, v] =
                    [index % width, index / width].map(|i| (2 * i + 1) as f32 / width as f32 - 1.0);
                let sides = [
                    [1., -v, -u],
                    [-1., -v, u],
                    [u, 1., v],
                    [u, -1., -v],
                    [u, -v, 1.],
                    [-u, -v, -1.],
                ];
                let colour = radiance(Vec3::from(sides[face]).normalize(), blur, palette);
                data.extend(Srgba::from(colour).with_alpha(1.0).to_u8_array());
            }
        }
    }
    let extent = Extent3d { width: size, height: size, depth_or_array_layers: 6 };
    let (format, usage) = (TextureFormat::Rgba8UnormSrgb, RenderAssetUsages::default());
    let mut image = Image::new_uninit(extent, TextureDimension::D2, format, usage);
    image.data = Some(data);
    image.texture_descriptor.mip_level_count = blurs.len() as u32;
    image.texture_view_descriptor =
        Some(TextureViewDescriptor { dimension: Some(TextureViewDimension::Cube), ..default() });
    image
}
