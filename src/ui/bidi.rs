//! Puts the words of Arabic and Hebrew text in their order, from right to left.
//!
//! egui shapes the letters of such a word rightly, but lays all words out from left to right. They
//! are moved after layout, so that fields and screen readers keep the text as it was typed.

use std::collections::HashSet;
use std::sync::Arc;

use bevy::prelude::{App, IntoScheduleConfigs, Result};
use bevy_egui::egui::epaint::text::{Glyph, Row};
use bevy_egui::egui::layers::ShapeIdx;
use bevy_egui::egui::{Context, LayerId, Shape};
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};
use unicode_bidi::{BidiClass, BidiInfo, Level, ParagraphBidiInfo, bidi_class};

use crate::base::UiPhase;

pub fn plugin(app: &mut App) {
    let reorder =
        |mut contexts: EguiContexts| -> Result { Ok(contexts.ctx_mut().map(|it| reorder(it))?) };
    app.add_systems(EguiPrimaryContextPass, reorder.after(UiPhase::Prompts));
}

/// Reorders all the text that this frame has drawn so far.
pub fn reorder(context: &Context) {
    let layers = painted_layers(context);
    context.graphics_mut(|graphics| {
        for layer in layers {
            let Some(list) = graphics.get_mut(layer) else { continue };
            for index in 0..list.next_idx().0 {
                list.mutate_shape(ShapeIdx(index), |shown| {
                    if let Shape::Text(text) = &mut shown.shape
                        && !text.galley.text().is_ascii()
                        && text.galley.text().contains(runs_leftwards)
                    {
                        let rows = &mut Arc::make_mut(&mut text.galley).rows;
                        rows.iter_mut().for_each(|it| reorder_row(Arc::make_mut(&mut it.row)));
                    }
                });
            }
        }
    });
}

/// The layers that a frame may have drawn on.
pub fn painted_layers(context: &Context) -> HashSet<LayerId> {
    context.memory(|memory| memory.layer_ids().chain([LayerId::background()]).collect())
}

fn runs_leftwards(letter: char) -> bool {
    matches!(bidi_class(letter), BidiClass::R | BidiClass::AL)
}

fn reorder_row(row: &mut Row) {
    let is_in_word =
        |glyph: &Glyph| runs_leftwards(glyph.chr) || bidi_class(glyph.chr) == BidiClass::NSM;
    // A right-to-left word moves as a whole, and any other character by itself.
    let units: Vec<_> = row.glyphs.chunk_by(|a, b| is_in_word(a) && is_in_word(b)).collect();
    let letter = |unit: &&[Glyph]| {
        unit.iter().map(|glyph| glyph.chr).find(|&it| runs_leftwards(it)).unwrap_or(unit[0].chr)
    };
    let text: String = units.iter().map(letter).collect();
    let levels =
        ParagraphBidiInfo::new(&text, Some(Level::ltr())).reordered_levels_per_char(0..text.len());
    let vertices = &mut row.visuals.mesh.vertices;
    let mut left = row.glyphs.first().map_or(0.0, |glyph| glyph.pos.x);
    let right = row.glyphs.last().map_or(0.0, Glyph::max_x);
    for index in BidiInfo::reorder_visual(&levels) {
        let (unit, next) = (units[index], units.get(index + 1).map(|next| &next[0]));
        let end = next.map_or(row.visuals.glyph_vertex_range.end, |it| it.first_vertex as usize);
        for vertex in &mut vertices[unit[0].first_vertex as usize..end] {
            vertex.pos.x += left - unit[0].pos.x;
        }
        left += next.map_or(right, |next| next.pos.x) - unit[0].pos.x;
    }
}
