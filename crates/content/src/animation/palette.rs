//! Choosing one palette for all the frames of a GIF.

use std::collections::BTreeMap;

/// With the transparent one, 128 colours: a pixel then takes seven bits.
const COLOURS: usize = 127;
/// The index of a pixel that stays as it was.
pub(super) const TRANSPARENT: u8 = COLOURS as u8;

/// Red, green, blue, and an alpha that is always full.
pub(super) type Pixel = [u8; 4];

pub(super) struct Palette {
    colours: Vec<Pixel>,
    /// The nearest colour to each one that has been met.
    nearest: BTreeMap<Pixel, u8>,
}

impl Palette {
    /// Takes the colour that is worst served by those before it, again and again. Unlike a
    /// photograph's quantiser, this averages nothing, so flat colours stay exact.
    pub fn new(required: &[Pixel], samples: impl Iterator<Item = Vec<Pixel>>) -> Self {
        let mut counts = BTreeMap::from_iter(required.iter().map(|&it| (it, u64::from(u32::MAX))));
        for picture in samples {
            for run in picture.chunk_by(Pixel::eq) {
                *counts.entry(run[0]).or_default() += run.len() as u64;
            }
        }
        let mut candidates: Vec<_> =
            counts.into_iter().map(|(it, count)| (it, count, 1 << 18)).collect();
        let mut colours = Vec::new();
        while colours.len() < COLOURS
            && let Some(&(chosen, ..)) =
                candidates.iter().max_by_key(|(_, count, error)| count * error)
        {
            colours.push(chosen);
            candidates.retain_mut(|(colour, _, error)| {
                *error = distance(*colour, chosen).min(*error);
                *error > 0
            });
        }
        Self { colours, nearest: BTreeMap::new() }
    }

    /// The colour table of a GIF.
    pub fn table(&self) -> Vec<u8> {
        let mut table =
            Vec::from_iter(self.colours.iter().flat_map(|colour| &colour[..3]).copied());
        table.resize(3 * (COLOURS + 1), 0);
        table
    }

    pub fn index(&mut self, pixel: Pixel) -> u8 {
        *self.nearest.entry(pixel).or_insert_with(|| {
            let colours = (0..).zip(&self.colours);
            colours.min_by_key(|&(_, &colour)| distance(colour, pixel)).map_or(0, |it| it.0)
        })
    }
}

fn distance(one: Pixel, other: Pixel) -> u64 {
    one.into_iter().zip(other).map(|(one, other)| u64::from(one.abs_diff(other)).pow(2)).sum()
}
