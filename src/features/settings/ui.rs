//! The dialog of settings.

use bevy::prelude::{DetectChangesMut, Res, ResMut, Result};
use bevy_egui::egui::{Ui, vec2};
use fangyuan_content::ThemeName;
use fangyuan_rules::{Text, text};

use crate::base::{Quality, Settings, Speed};
use crate::board::Sound;
use crate::hud::forms;
use crate::ui::{Canvas, SettingRows, SettingsPage, UiKit, style};

pub fn show(mut canvas: Canvas, rows: Res<SettingRows>, mut stored: ResMut<Settings>) -> Result {
    let mut settings = stored.clone();
    canvas.dialog(&text!("settings"), 620.0, |ui, kit, out| {
        ui.spacing_mut().item_spacing.y = 4.0;
        let languages = forms::languages(text!("language-system"));
        kit.choice_field(ui, &text!("language"), &mut settings.language, languages);
        let themes = [
            (ThemeName::Dark, text!("theme-dark")),
            (ThemeName::Light, text!("theme-light")),
            (ThemeName::HighContrast, text!("theme-high-contrast")),
        ];
        kit.choice_field(ui, &text!("theme"), &mut settings.theme, themes);
        kit.choice_field(ui, &text!("quality"), &mut settings.quality, Quality::choices());
        percent(ui, kit, &text!("scale"), &mut settings.scale, style::SCALES);
        if kit.capabilities.owns_window {
            kit.switch_field(ui, &text!("full-screen"), &mut settings.full_screen);
        }
        let speeds = [
            (Speed::Slow, text!("speed-slow")),
            (Speed::Normal, text!("speed-normal")),
            (Speed::Fast, text!("speed-fast")),
        ];
        kit.choice_field(ui, &text!("speed"), &mut settings.speed, speeds);
        kit.switch_field(ui, &text!("reduced-motion"), &mut settings.reduced_motion);
        percent(ui, kit, &text!("volume"), &mut settings.volume, [0, 100]);
        kit.switch_field(ui, &text!("mute"), &mut settings.muted);
        kit.switch_field(ui, &text!("confirm"), &mut settings.confirm);
        rows.of(SettingsPage::General).for_each(|row| row(ui, kit, &mut settings, out));
    })?;
    if settings.volume != stored.volume {
        canvas.out.commands.write_message(Sound::Place);
    }
    if stored.set_if_neq(settings) {
        canvas.out.redraw();
    }
    Ok(())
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
