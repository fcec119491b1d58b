//! Reading the exhibitor's logo.

use std::path::Path;

use bevy::asset::RenderAssetUsages;
use bevy::image::{CompressedImageFormats, Image, ImageSampler, ImageType};
use bevy_egui::egui::ColorImage;
use fangyuan_rules::{Error, err};

const MOST_MEGABYTES: u64 = 16;
/// Checked in the header before decoding, since a small file can decode to a huge image.
const LONGEST_SIDE: u32 = 4096;
/// A longer side is shrunk to this, which is as large as it is ever shown.
const KEPT_SIDE: u32 = 640;

pub fn read(path: &Path) -> Result<ColorImage, Error> {
    bytes(path)
        .and_then(|bytes| decode(&bytes))
        .map_err(|cause| err!("file-fault", file = path.display().to_string(), cause = cause))
}

fn bytes(path: &Path) -> Result<Vec<u8>, Error> {
    let in_words = |error: std::io::Error| err!("verbatim", text = error.to_string());
    match path.metadata().map_err(in_words)? {
        // Opening a pipe would wait for ever.
        data if !data.is_file() => Err(err!("logo-not-png")),
        data if data.len() > MOST_MEGABYTES << 20 => {
            Err(err!("file-too-large", megabytes = MOST_MEGABYTES))
        }
        _ => std::fs::read(path).map_err(in_words),
    }
}

fn decode(bytes: &[u8]) -> Result<ColorImage, Error> {
    let not_png = || err!("logo-not-png");
    let sides = bytes.get(16..24).filter(|_| bytes.starts_with(b"\x89PNG")).ok_or_else(not_png)?;
    let longest = sides.as_chunks().0.iter().map(|&side| u32::from_be_bytes(side)).max();
    if longest > Some(LONGEST_SIDE) {
        return Err(err!("logo-too-large", pixels = LONGEST_SIDE));
    }
    let (png, formats) = (ImageType::Extension("png"), CompressedImageFormats::NONE);
    let (sampler, usage) = (ImageSampler::Default, RenderAssetUsages::MAIN_WORLD);
    let image =
        Image::from_buffer(bytes, png, formats, true, sampler, usage).map_err(|_| not_png())?;
    let image = image.try_into_dynamic().map_err(|_| err!("logo-too-deep"))?;
    let image =
        if longest > Some(KEPT_SIDE) { image.thumbnail(KEPT_SIDE, KEPT_SIDE) } else { image };
    let size = [image.width(), image.height()].map(|side| side as usize);
    Ok(ColorImage::from_rgba_unmultiplied(size, image.to_rgba8().as_raw()))
}
