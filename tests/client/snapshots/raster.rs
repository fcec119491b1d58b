//! Painting egui's last frame in software, so that a picture is the same on every machine. The 3D
//! views need a GPU, and stay empty.

use std::collections::HashMap;

use bevy::math::vec2;
use bevy::prelude::*;
use bevy_egui::egui::epaint::{ClippedPrimitive, Primitive, Vertex};
use bevy_egui::egui::{ColorImage, TextureId};
use bevy_egui::{EguiManagedTextures, EguiRenderOutput, EguiUserTextures, PrimaryEguiContext};
use fangyuan::probe;

/// Pixels in rows, as premultiplied sRGB from 0 to 1. That is how egui blends.
struct Canvas {
    size: UVec2,
    pixels: Vec<Vec4>,
}

/// The window, as RGBA bytes.
pub fn paint(world: &mut World, size: UVec2) -> Vec<u8> {
    let ground = Vec4::from(world.resource::<ClearColor>().to_srgba().to_f32_array());
    let mut canvas = Canvas { size, pixels: vec![ground; size.element_product() as usize] };
    let (zoom, textures) = (probe::zoom(world), textures(world));
    let mut outputs = world.query_filtered::<&EguiRenderOutput, With<PrimaryEguiContext>>();
    for ClippedPrimitive { clip_rect, primitive } in &outputs.single(world).unwrap().paint_jobs {
        let Primitive::Mesh(mesh) = primitive else { continue };
        let Some(texture) = textures.get(&mesh.texture_id) else { continue };
        let [min, max] = [clip_rect.min, clip_rect.max].map(|at| vec2(at.x, at.y) * zoom);
        for triangle in mesh.indices.as_chunks::<3>().0 {
            let corners = triangle.map(|index| mesh.vertices[index as usize]);
            canvas.fill(corners, zoom, Rect { min, max }, texture);
        }
    }
    let bytes = |pixel: &Vec4| pixel.with_w(1.0).to_array().map(|it| (it * 255.0).round() as u8);
    canvas.pixels.iter().flat_map(bytes).collect()
}

/// egui's own textures are premultiplied, and ours are opaque.
fn textures(world: &World) -> HashMap<TextureId, ColorImage> {
    let (images, own) = (world.resource::<Assets<Image>>(), world.resource::<EguiUserTextures>());
    let managed = world.resource::<EguiManagedTextures>().0.iter();
    let managed = managed.map(|(&(_, id), it)| (TextureId::Managed(id), it.handle.id()));
    let own = images.ids().filter_map(|asset| Some((own.image_id(asset)?, asset)));
    let read = |(id, asset)| {
        let image: &Image = images.get(asset)?;
        let size = [image.width() as usize, image.height() as usize];
        let largest_mipmap = image.data.as_ref()?.get(..4 * size[0] * size[1])?;
        Some((id, ColorImage::from_rgba_premultiplied(size, largest_mipmap)))
    };
    managed.chain(own).filter_map(read).collect()
}

fn channels(colour: bevy_egui::egui::Color32) -> Vec4 {
    Vec4::from(colour.to_array().map(f32::from)) / 255.0
}

impl Canvas {
    fn fill(&mut self, corners: [Vertex; 3], zoom: f32, clip: Rect, texture: &ColorImage) {
        let [a, b, c] = corners.map(|corner| vec2(corner.pos.x, corner.pos.y) * zoom);
        let area = (b - a).perp_dot(c - a);
        let min = a.min(b).min(c).max(clip.min).as_uvec2();
        let max = a.max(b).max(c).min(clip.max).ceil().as_uvec2().min(self.size);
        let texels = vec2(texture.width() as f32, texture.height() as f32);
        for (y, x) in (min.y..max.y).flat_map(|y| (min.x..max.x).map(move |x| (y, x))) {
            // Just off the centre, so that a pixel on an edge belongs to only one of two triangles.
            let at = vec2(x as f32 + 0.503, y as f32 + 0.507);
            let weights = [(b, c), (c, a), (a, b)].map(|(p, q)| (p - at).perp_dot(q - at) / area);
            if !weights.iter().all(|weight| (0.0..=1.0).contains(weight)) {
                continue;
            }
            let (mut colour, mut uv) = (Vec4::ZERO, Vec2::ZERO);
            for (corner, weight) in corners.iter().zip(weights) {
                colour += channels(corner.color) * weight;
                uv += vec2(corner.uv.x, corner.uv.y) * weight;
            }
            let texel = (uv.abs().fract() * texels).as_uvec2();
            let source = colour * channels(texture[(texel.x as usize, texel.y as usize)]);
            let pixel = &mut self.pixels[(y * self.size.x + x) as usize];
            *pixel = source + *pixel * (1.0 - source.w);
        }
    }
}
