//! The theme, handed to egui.

use std::sync::Arc;

use bevy::prelude::*;
use bevy::window::PrimaryWindow;
use bevy_egui::egui::{self, FontData, FontDefinitions, FontFamily, FontId, FontTweak, Stroke};
use bevy_egui::{EguiContext, EguiContextSettings, PrimaryEguiContext};
use fangyuan_content::fonts;

use super::ScreenLayout;
use super::theme::{Paint, UiTheme};
use crate::base::platform::font_search;
use crate::base::{Capabilities, Phase, Settings};

/// The window for which the theme's sizes are given.
pub const DESIGN_SIZE: Vec2 = Vec2::new(1600.0, 900.0);
/// The least size of the wide layout in egui points, whatever the scale setting.
const TIGHTEST: Vec2 = Vec2::new(1200.0, 720.0);
/// The smallest phone, for which the narrow layouts are given, and how far a tablet enlarges them.
const PHONE: Vec2 = Vec2::new(375.0, 553.0);
const TABLET_ZOOM: f32 = 1.35;
/// The least and the most scale, in percent.
pub const SCALES: [u8; 2] = [75, 125];

pub fn plugin(app: &mut App) {
    app.insert_resource(UiZoom(1.0)).insert_resource(ScreenLayout::WIDE).add_systems(
        Update,
        (install.before(Phase::Input), scale.in_set(Phase::Input), paint.in_set(Phase::Play)),
    );
}

/// Logical pixels per egui point.
#[derive(Resource, Clone, Copy)]
pub struct UiZoom(pub f32);

pub fn sans(size: f32) -> FontId {
    FontId::proportional(size)
}

pub fn bold(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name("bold".into()))
}

pub fn serif(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name("serif".into()))
}

pub fn chess(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name("chess".into()))
}

fn install(mut contexts: Query<(&mut EguiContext, &mut EguiContextSettings), Added<EguiContext>>) {
    for (mut context, mut settings) in &mut contexts {
        // egui's capture misses a panel's blank parts, so `board::picking` tests the panes itself.
        settings.capture_pointer_input = false;
        let context = context.get_mut();
        context.options_mut(|options| {
            options.zoom_with_keyboard = false;
            // A slow finger, or a slow frame between press and release, still makes a click.
            options.input_options.max_click_duration = f64::INFINITY;
        });
        context.set_fonts(font_definitions());
        context.set_theme(egui::Theme::Dark);
    }
}

fn paint(mut contexts: Query<&mut EguiContext>, theme: Res<UiTheme>) {
    if theme.is_changed() {
        contexts.iter_mut().for_each(|mut context| paint_one(context.get_mut(), &theme));
    }
}

fn paint_one(context: &egui::Context, theme: &UiTheme) {
    context.all_styles_mut(|style| {
        let (palette, sizes) = (theme.palette, theme.sizes);
        style.override_font_id = Some(sans(sizes.body));
        style.spacing.item_spacing = egui::Vec2::splat(sizes.gap);
        style.spacing.interact_size = egui::Vec2::ZERO;
        style.spacing.scroll = egui::style::ScrollStyle {
            bar_width: 6.0,
            foreground_color: true,
            ..egui::style::ScrollStyle::solid()
        };
        style.interaction.selectable_labels = false;
        style.animation_time = 0.0;
        // A delay would need a timer, and nothing redraws at rest.
        (style.interaction.tooltip_delay, style.interaction.show_tooltips_only_when_still) =
            (0.0, false);
        let visuals = &mut style.visuals;
        visuals.override_text_color = Some(palette.text.egui());
        (visuals.window_fill, visuals.extreme_bg_color) =
            (palette.panel.egui(), palette.ink.egui());
        visuals.window_stroke = Stroke::new(1.0, palette.line.egui());
        (visuals.selection.bg_fill, visuals.selection.stroke.color) =
            (palette.line.egui(), palette.teal.egui());
        (visuals.text_cursor.stroke.color, visuals.text_cursor.blink) =
            (palette.text.egui(), false);
        visuals.widgets.inactive.fg_stroke.color = palette.glow.egui();
        visuals.widgets.hovered.fg_stroke.color = palette.muted.egui();
        visuals.widgets.active.fg_stroke.color = palette.text.egui();
    });
}

pub fn font_definitions() -> FontDefinitions {
    let mut definitions = FontDefinitions::default();
    let fallbacks = definitions.families[&FontFamily::Proportional].clone();
    let faces = [
        (sans as fn(f32) -> FontId, fonts::SANS),
        (bold, fonts::SANS_BOLD),
        (serif, fonts::SERIF),
        (chess, fonts::CHESS),
    ];
    let chinese = font_search::CHINESE.map(|bytes| Arc::new(FontData::from_static(bytes)));
    definitions.font_data.extend(chinese.map(|data| ("chinese".into(), data)));
    let chinese = Vec::from_iter(font_search::CHINESE.map(|_| "chinese".to_owned()));
    for (font, bytes) in faces {
        let family = font(1.0).family;
        // A Chinese font sets Latin letters low.
        let y_offset_factor = if font(1.0) == serif(1.0) { -0.07 } else { 0.0 };
        let data = FontData::from_static(bytes).tweak(FontTweak { y_offset_factor, ..default() });
        definitions.font_data.insert(family.to_string(), Arc::new(data));
        let own = [family.to_string(), FontFamily::Proportional.to_string()];
        definitions.families.insert(family, [&own[..], &chinese, &fallbacks].concat());
    }
    definitions
}

/// A large window enlarges everything alike. A small one shrinks text less than the layout.
fn scale(
    window: Single<&Window, With<PrimaryWindow>>,
    mut egui: Single<&mut EguiContext, With<PrimaryEguiContext>>,
    (settings, capabilities): (Res<Settings>, Res<Capabilities>),
    (mut zoom, mut layout): (ResMut<UiZoom>, ResMut<ScreenLayout>),
) {
    // The slider that sets the scale must not move from under the pointer.
    if egui.get_mut().input(|state| state.pointer.any_down()) || window.size().min_element() < 1.0 {
        return;
    }
    // An on-screen keyboard halves a phone's height, which must not switch to the wide layout.
    let is_upright = window.width() < window.height().max(1.25 * PHONE.x);
    layout.set_if_neq(match capabilities.has_full_interface {
        true if is_upright => ScreenLayout::NARROW,
        true if window.height() < PHONE.y => ScreenLayout::SIDEWAYS,
        _ => ScreenLayout::WIDE,
    });
    let chosen = f32::from(settings.scale.clamp(SCALES[0], SCALES[1])) / 100.0;
    let fit = (window.size() / DESIGN_SIZE).min_element();
    zoom.0 = match *layout {
        ScreenLayout { is_sideways: true, .. } => chosen.min(1.0),
        ScreenLayout { is_column: true, .. } => {
            let room = (window.width() / PHONE.x).min((window.height() / PHONE.y).max(1.0));
            (chosen * TABLET_ZOOM).min(chosen.min(1.0) * room)
        }
        _ => (chosen * fit.max(0.45 + 0.55 * fit)).min((window.size() / TIGHTEST).min_element()),
    };
    egui.get_mut().set_zoom_factor(zoom.0);
}
