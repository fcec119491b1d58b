//! The form that sets a booth up.

use std::num::NonZeroU8;

use bevy::prelude::{Query, ResMut, Result};
use bevy::window::Monitor;
use bevy_egui::egui::{Rect, ScrollArea, Ui};
use fangyuan_content::Language;
use fangyuan_rules::{Error, GameKind, Text, text};
use fangyuan_session::Level;

use crate::base::{FilePicker, ProjectorPlace, Quality, jobs, monitors};
use crate::features::booth::ATTRACT;
use crate::features::booth::config::BoothConfig;
use crate::features::booth::setup::{self, Draft};
use crate::hud::forms::languages;
use crate::ui::layout::{column, row, row_from_right};
use crate::ui::{Canvas, Cut, Icon, UiActions, UiKit, page, style};

pub fn show(
    mut canvas: Canvas,
    (mut config, mut draft): (ResMut<BoothConfig>, ResMut<Draft>),
    (picker, screens): (FilePicker, Query<&Monitor>),
) -> Result {
    let ui = &mut canvas.root()?;
    let (Canvas { kit, out, .. }, before) = (&mut canvas, config.clone());
    if let Some(Some(path)) = jobs::poll(&mut draft.file_dialog).pop() {
        config.logo = path.display().to_string();
    }
    let [bar, mut left] = page::cover(ui, kit);
    page::bar(ui, kit, out, bar, &kit.say(&text!("plan-title")), true, |_, _| String::new());
    let foot = left.cut_bottom(kit.sizes.button, kit.sizes.gap);
    let mut right = left.cut_right((left.width() - kit.sizes.gap) / 2.0, kit.sizes.gap);
    let checked = draft.check(&config);
    // egui's ids are positional, so the preview's `Ui` is always created to keep the focus stable.
    let preview = &mut column(ui, right);
    if let Ok(exhibitor) = &checked {
        exhibitor.show_below(preview, kit, &mut right, 110.0);
    }
    form(ui, kit, left, &text!("plan-visit"), |ui| {
        games(ui, kit, &mut config.kinds);
        visit(ui, kit, &mut config);
    });
    form(ui, kit, right, &text!("plan-stand"), |ui| {
        pin(ui, kit, &mut config);
        if exhibitor(ui, kit, &mut config) && draft.file_dialog.is_none() {
            draft.file_dialog = Some(picker.pick_picture());
        }
        let theirs = languages(text!("plan-same-language"));
        kit.choice_field(ui, &text!("plan-staff-language"), &mut config.staff_language, theirs);
        projector(ui, kit, &mut config.projector, screens.iter());
    });
    if *config != before {
        draft.note = None;
        out.redraw();
    }
    actions(ui, kit, foot, (&config, &mut draft), checked.err(), out);
    Ok(())
}

fn form(ui: &mut Ui, kit: &UiKit, card: Rect, name: &Text, rows: impl FnOnce(&mut Ui)) {
    let inner = kit.card(ui, card, false);
    ScrollArea::vertical().id_salt(name.id()).auto_shrink(false).show(
        &mut column(ui, inner),
        |ui| {
            ui.spacing_mut().item_spacing.y = kit.sizes.tight;
            kit.section_heading(ui, name);
            rows(ui);
        },
    );
}

fn games(ui: &mut Ui, kit: &UiKit, offered: &mut Vec<GameKind>) {
    let all = GameKind::built_in();
    let width = (ui.available_width() - 2.0 * kit.sizes.gap) / 3.0;
    for kinds in all.chunks(3) {
        ui.horizontal(|ui| {
            for kind in kinds {
                let is_on = offered.contains(kind);
                let button =
                    kit.labelled_button(kit.game(kind).title).small().width(width).chosen(is_on);
                if button.pressed(ui) {
                    let stays = |other: &&GameKind| offered.contains(other) != (*other == kind);
                    *offered = all.iter().filter(stays).cloned().collect();
                }
            }
        });
    }
    if offered.contains(&GameKind::BattleGroup) {
        kit.warning(ui, &text!("plan-permission"));
    }
}

/// A choice among the usual values, and the present one if a file has given another.
fn amounts<T: Copy + Ord>(
    ui: &mut Ui,
    kit: &UiKit,
    name: &Text,
    value: &mut T,
    usual: &[T],
    words: fn(T) -> Text,
) {
    let among: std::collections::BTreeSet<_> = usual.iter().copied().chain([*value]).collect();
    kit.choice_field(ui, name, value, among.into_iter().map(|amount| (amount, words(amount))));
}

fn visit(ui: &mut Ui, kit: &UiKit, config: &mut BoothConfig) {
    let levels = Level::all().map(|level| (level, text!("verbatim", text = level.number())));
    kit.choice_field(ui, &text!("plan-level"), &mut config.level, levels);
    let time =
        |seconds: u32| text!("verbatim", text = format!("{}:{:02}", seconds / 60, seconds % 60));
    amounts(
        ui,
        kit,
        &text!("plan-game-time"),
        &mut config.game_seconds,
        &[60, 120, 180, 300],
        time,
    );
    amounts(ui, kit, &text!("plan-idle-time"), &mut config.idle_seconds, &[30, 60, 90, 180], time);
    let percent = |value: u8| text!("percent", value = value);
    amounts(ui, kit, &text!("volume"), &mut config.volume, &[0, 25, 50, 75, 100], percent);
    let first = languages(text!("language-system"));
    kit.choice_field(ui, &text!("plan-language"), &mut config.language, first);
    kit.choice_field(ui, &text!("quality"), &mut config.quality, Quality::choices());
    kit.switch_field(ui, &text!("plan-best-scores"), &mut config.best_scores);
    kit.switch_field(ui, &text!("plan-phones"), &mut config.phones);
}

/// A row with a text field. `more` adds widgets at its right.
fn text_row(ui: &mut Ui, kit: &UiKit, name: &Text, text: &mut String, more: impl FnOnce(&mut Ui)) {
    kit.field(ui, &kit.say(name), None, |ui| {
        more(ui);
        kit.text_field(ui, text, name, ui.available_width() - 190.0);
    });
}

/// Returns whether the exhibitor wants to browse for the logo.
fn exhibitor(ui: &mut Ui, kit: &UiKit, config: &mut BoothConfig) -> bool {
    for &language in Language::ALL {
        let name = text!("plan-text", language = language.name());
        let mut text = config.text.remove(&language).unwrap_or_default();
        text_row(ui, kit, &name, &mut text, |_| {});
        config.text.extend((!text.is_empty()).then_some((language, text)));
    }
    text_row(ui, kit, &text!("plan-address"), &mut config.address, |_| {});
    text_row(ui, kit, &text!("plan-link"), &mut config.link, |_| {});
    text_row(ui, kit, &text!("site"), &mut config.site, |_| {});
    let mut browses = false;
    text_row(ui, kit, &text!("plan-logo-file"), &mut config.logo, |ui| {
        browses = kit.button(&text!("browse")).icon(Icon::Folder).small().pressed(ui);
    });
    browses
}

fn pin(ui: &mut Ui, kit: &UiKit, config: &mut BoothConfig) {
    text_row(ui, kit, &text!("plan-pin"), &mut config.pin, |_| {});
    let is_for_keypad = config.pin.chars().all(|sign| sign.is_ascii_digit());
    kit.footnote(ui, kit.say(&text!("plan-way-out")));
    if !is_for_keypad {
        kit.warning(ui, &text!("plan-pin-digits"));
    }
}

fn projector<'a>(
    ui: &mut Ui,
    kit: &UiKit,
    place: &mut Option<ProjectorPlace>,
    screens: impl Iterator<Item = &'a Monitor>,
) {
    let screens = monitors::in_order(screens.map(|monitor| ((), monitor)));
    let numbered =
        (1..=u8::MAX).filter_map(NonZeroU8::new).zip(&screens).filter(|_| screens.len() > 1);
    let numbered = numbered.map(|(number, (_, monitor))| {
        let size = format!("{}×{}", monitor.physical_width, monitor.physical_height);
        (
            Some(ProjectorPlace::Monitor(number)),
            text!("plan-monitor", number = number.get(), size = size),
        )
    });
    let usual = [
        (None, text!("plan-no-projector")),
        (Some(ProjectorPlace::Spare), text!("plan-spare-monitor")),
    ];
    kit.choice_field(ui, &text!("plan-projector"), place, usual.into_iter().chain(numbered));
}

/// The buttons, and beside them what keeps the booth from starting, or what was last done.
fn actions(
    ui: &mut Ui,
    kit: &UiKit,
    area: Rect,
    (config, draft): (&BoothConfig, &mut Draft),
    error: Option<Error>,
    out: &mut UiActions,
) {
    let mut right = row_from_right(ui, area);
    let button = |name: Text, icon| kit.button(&name).icon(icon).enabled(error.is_none());
    let start = button(text!("plan-start"), Icon::Play).primary(true);
    if start.enabled(error.is_none() && config.has_pin()).pressed(&mut right) {
        out.run(setup::start);
    }
    if button(text!("plan-save"), Icon::Folder).pressed(&mut right) {
        draft.note = Some(draft.save(config));
    }
    if button(text!("plan-preview"), Icon::Eye).pressed(&mut right) {
        out.go_to(ATTRACT);
    }
    let (text, colour) = match error.map(Err).or(draft.note.clone()) {
        _ if config.kinds.is_empty() => (text!("plan-no-games"), kit.palette.amber),
        Some(Err(error)) => (error.text().clone(), kit.palette.amber),
        Some(Ok(note)) => (note, kit.palette.teal),
        None if !config.has_pin() => (text!("plan-needs-pin"), kit.palette.amber),
        None => (text!("plan-start-about"), kit.palette.muted),
    };
    let room = area.with_max_x(right.cursor().max.x);
    kit.text(&mut row(ui, room), kit.capitalised(&text), style::sans(kit.sizes.body), colour);
}
