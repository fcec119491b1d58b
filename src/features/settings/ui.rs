//! The dialog of settings.

use bevy::prelude::{DetectChanges, DetectChangesMut, Res, ResMut, Result};
use bevy_egui::egui::{Ui, vec2};
use fangyuan_content::{BoardSet, ThemeName};
use fangyuan_rules::{Text, text};

use crate::base::{Quality, Settings, Speed};
use crate::board::Sound;
use crate::hud::forms;
use crate::ui::{Canvas, Fold, Icon, OpenDialog, SettingRows, SettingsPage, UiKit, style};

/// The settings that are seldom changed, in place of the others.
const MORE: Fold = Fold("more settings");

pub fn show(
    mut canvas: Canvas,
    rows: Res<SettingRows>,
    mut stored: ResMut<Settings>,
    open: Res<OpenDialog>,
) -> Result {
    let mut settings = stored.clone();
    if open.is_changed() {
        MORE.set_open(canvas.contexts.ctx_mut()?, false);
    }
    canvas.dialog(&text!("settings"), 620.0, |ui, kit, out| {
        ui.spacing_mut().item_spacing.y = kit.sizes.tight;
        if MORE.is_open(ui.ctx()) {
            machine_rows(ui, kit, &mut settings);
            rows.of(SettingsPage::General).for_each(|row| row(ui, kit, &mut settings, out));
        } else {
            player_rows(ui, kit, &mut settings);
        }
        let name =
            if MORE.is_open(ui.ctx()) { text!("main-settings") } else { text!("more-settings") };
        MORE.toggle(ui, kit.button(&name).icon(Icon::Sliders).small());
    })?;
    if settings.volume != stored.volume {
        canvas.out.commands.write_message(Sound::Place);
    }
    if stored.set_if_neq(settings) {
        canvas.out.redraw();
    }
    Ok(())
}

fn player_rows(ui: &mut Ui, kit: &UiKit, settings: &mut Settings) {
    let sets = [
        (None, text!("set-suited")),
        (Some(BoardSet::Wood), text!("set-wood")),
        (Some(BoardSet::Porcelain), text!("set-porcelain")),
        (Some(BoardSet::Village), text!("set-village")),
    ];
    kit.choice_field(ui, &text!("set"), &mut settings.set, sets);
    let themes = [
        (ThemeName::Dark, text!("theme-dark")),
        (ThemeName::Light, text!("theme-light")),
        (ThemeName::HighContrast, text!("theme-high-contrast")),
    ];
    kit.choice_field(ui, &text!("theme"), &mut settings.theme, themes);
    percent(ui, kit, &text!("volume"), &mut settings.volume, [0, 100]);
    percent(ui, kit, &text!("music"), &mut settings.music, [0, 100]);
    kit.switch_field(ui, &text!("mute"), &mut settings.muted);
    let speeds = [
        (Speed::Slow, text!("speed-slow")),
        (Speed::Normal, text!("speed-normal")),
        (Speed::Fast, text!("speed-fast")),
    ];
    kit.choice_field(ui, &text!("speed"), &mut settings.speed, speeds);
    kit.switch_field(ui, &text!("reduced-motion"), &mut settings.reduced_motion);
    let languages = forms::languages(text!("language-system"));
    kit.choice_field(ui, &text!("language"), &mut settings.language, languages);
}

fn machine_rows(ui: &mut Ui, kit: &UiKit, settings: &mut Settings) {
    percent(ui, kit, &text!("scale"), &mut settings.scale, style::SCALES);
    if kit.capabilities.owns_window {
        kit.switch_field(ui, &text!("full-screen"), &mut settings.full_screen);
    }
    kit.choice_field(ui, &text!("quality"), &mut settings.quality, Quality::choices());
    kit.switch_field(ui, &text!("confirm"), &mut settings.confirm);
}

fn percent(ui: &mut Ui, kit: &UiKit, name: &Text, value: &mut u8, [least, most]: [u8; 2]) {
    let (name, span) = (kit.say(name), f32::from(most - least));
    kit.field(ui, &name, None, |ui| {
        let share = (f32::from(value.saturating_sub(least)) / span).min(1.0);
        let (_, track) = ui.allocate_space(vec2(260.0, 28.0));
        if let Some(share) = kit.slider(ui, track, share, &name) {
            *value = least + (share * span).round() as u8;
        }
        kit.footnote(ui, kit.say(&text!("percent", value = *value)));
    });
}
