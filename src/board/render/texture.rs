//! Square textures with their mipmaps.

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
