//! Falling back on the system's fonts, for the letters of a name that the game's own fonts lack.

use std::collections::{HashMap, HashSet};

use bevy::prelude::*;
use bevy_egui::egui::epaint::text::{FontInsert, FontPriority, InsertFontFamily};
use bevy_egui::egui::{FontData, Shape};
use bevy_egui::{EguiContext, EguiPrimaryContextPass, PrimaryEguiContext};
use fangyuan_content::{Language, fonts as own};
use fangyuan_rules::Error;

use super::{GuestLanguage, bidi, style};
use crate::base::platform::{font_search, fonts};
use crate::base::{Job, Jobs, Notices, Phase, Redraw, SystemFont, UiPhase, jobs};

pub fn plugin(app: &mut App) {
    app.init_resource::<Fallback>()
        .init_resource::<ExtraFonts>()
        .add_systems(EguiPrimaryContextPass, note_letters.after(UiPhase::Prompts))
        .add_systems(Update, fetch.in_set(Phase::Input));
}

/// The fonts that have been fetched, which an exported picture needs too.
#[derive(Resource, Default)]
pub struct ExtraFonts(pub Vec<&'static [u8]>);

#[derive(Resource, Default)]
struct Fallback {
    /// Each letter is looked for only once.
    seen: HashSet<char>,
    in_serif: HashMap<char, bool>,
    missing: Vec<char>,
    search: Option<Job<Result<SystemFont, Error>>>,
    /// The names of the fonts that have been added.
    added: HashSet<String>,
}

impl Fallback {
    fn is_in_serif(&mut self, letter: char) -> bool {
        *self.in_serif.entry(letter).or_insert_with(|| fonts::has_glyph(own::SERIF, 0, letter))
    }
}

/// Collects the characters of this frame's text that the game's fonts lack.
fn note_letters(
    mut context: Single<&mut EguiContext, With<PrimaryEguiContext>>,
    mut fallback: ResMut<Fallback>,
    mut redraw: ResMut<Redraw>,
) {
    let context = context.get_mut();
    let layers = bidi::painted_layers(context);
    let serif = style::serif(1.0).family;
    context.graphics(|graphics| {
        for shown in layers
            .into_iter()
            .filter_map(|layer| graphics.get(layer))
            .flat_map(|list| list.all_entries())
        {
            let Shape::Text(text) = &shown.shape else { continue };
            for letter in text
                .galley
                .text()
                .chars()
                .filter(|letter| !letter.is_ascii() && !letter.is_whitespace())
            {
                // The serif font has the titles' Chinese characters, so those need no fallback.
                let is_title =
                    text.galley.job.sections.iter().all(|it| it.format.font_id.family == serif);
                if is_title && fallback.is_in_serif(letter) {
                    continue;
                }
                let is_ours = || {
                    [Some(own::SANS), font_search::CHINESE, Some(own::CHESS)]
                        .iter()
                        .flatten()
                        .any(|font| fonts::has_glyph(font, 0, letter))
                };
                if fallback.seen.insert(letter) && !is_ours() {
                    fallback.missing.push(letter);
                    redraw.request();
                }
            }
        }
    });
}

fn fetch(
    mut fallback: ResMut<Fallback>,
    mut contexts: Query<&mut EguiContext>,
    jobs: Res<Jobs>,
    mut extra: ResMut<ExtraFonts>,
    (mut guest, mut notices): (ResMut<GuestLanguage>, ResMut<Notices>),
) {
    for found in jobs::poll(&mut fallback.search) {
        let SystemFont { name, bytes, index } = match found {
            Ok(font) => font,
            // Without the Chinese font, only English can be read.
            Err(error) => {
                guest.0 = Some(Language::English);
                notices.warn(error);
                continue;
            }
        };
        if fallback.added.insert(name.clone()) {
            // The bytes are leaked, since every window uses the font until the program ends.
            let bytes = &*bytes.leak();
            extra.0.push(bytes);
            let data = FontData { index, ..FontData::from_static(bytes) };
            let families = [style::sans, style::bold, style::serif].map(|font| InsertFontFamily {
                family: font(1.0).family,
                priority: FontPriority::Lowest,
            });
            for mut context in &mut contexts {
                context.get_mut().add_font(FontInsert::new(&name, data.clone(), families.to_vec()));
            }
        }
    }
    if fallback.search.is_none() && !fallback.missing.is_empty() {
        let letters = std::mem::take(&mut fallback.missing);
        fallback.search = Some(font_search::start(letters, &jobs));
    }
}
