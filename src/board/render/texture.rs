//! Square textures with their mipmaps, and the noise that they are made of.

use bevy::asset::RenderAssetUsages;
use bevy::image::{ImageAddressMode, ImageSampler, ImageSamplerDescriptor};
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};

/// An image that repeats, from `size` by `size` sRGB pixels.
pub fn mipmapped(size: u32, pixels: Vec<[u8; 4]>) -> Image {
    let mut levels = vec![pixels];
    let mut width = size as usize;
    while width > 8 && width.is_multiple_of(2) {
        levels.push(halved(&levels[levels.len() - 1], width));
        width /= 2;
    }
    let extent = Extent3d { width: size, height: size, depth_or_array_layers: 1 };
    let (format, usage) = (TextureFormat::Rgba8UnormSrgb, RenderAssetUsages::default());
    let mut image = Image::new_uninit(extent, TextureDimension::D2, format, usage);
    image.texture_descriptor.mip_level_count = levels.len() as u32;
    image.data = Some(levels.concat().into_flattened());
    let mut sampler = ImageSamplerDescriptor::linear();
    sampler.set_address_mode(ImageAddressMode::Repeat);
    image.sampler = ImageSampler::Descriptor(sampler);
    image
}

fn halved(pixels: &[[u8; 4]], width: usize) -> Vec<[u8; 4]> {
    let corners =
        (0..width).step_by(2).flat_map(|y| (0..width).step_by(2).map(move |x| y * width + x));
    let mean = |corner: usize| {
        let four =
            [corner, corner + 1, corner + width, corner + width + 1].map(|index| pixels[index]);
        std::array::from_fn(|channel| {
            (four.iter().map(|p| u16::from(p[channel])).sum::<u16>() / 4) as u8
        })
    };
    corners.map(mean).collect()
}

/// A number from 0 to 1 that looks random, and is always the same for one cell.
pub fn hash(cell: UVec2) -> f32 {
    let mixed = (cell.x.wrapping_mul(0x9e37_79b1) ^ cell.y.wrapping_mul(0x85eb_ca77))
        .wrapping_mul(0xc2b2_ae3d);
    ((mixed ^ mixed >> 15).wrapping_mul(0x27d4_eb2f) >> 8) as f32 / (1 << 24) as f32
}

/// Smooth noise from -0.5 to 0.5, at a place whose coordinates are positive.
pub fn noise(at: Vec2) -> f32 {
    let cell = at.as_uvec2();
    let part = at - cell.as_vec2();
    let blend = part * part * (3.0 - 2.0 * part);
    let row = |y| hash(cell + UVec2::new(0, y)).lerp(hash(cell + UVec2::new(1, y)), blend.x);
    row(0).lerp(row(1), blend.y) - 0.5
}
