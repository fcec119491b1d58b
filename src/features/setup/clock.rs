//! The row that chooses the clocks.

use bevy_egui::egui::Ui;
use fangyuan_rules::{Text, text};
use fangyuan_session::TimeControl;

use crate::ui::{Icon, UiKit};

/// Minutes for each side, and seconds for each turn.
const PRESETS: [(u32, u32); 5] = [(3, 2), (5, 3), (10, 5), (15, 10), (30, 20)];
const FIRST_CUSTOM: TimeControl = TimeControl::new(20 * 60, 0);
/// The values that a custom clock's minutes and seconds step through.
const STEPS: [u8; 22] =
    [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 15, 20, 25, 30, 40, 45, 60, 90, 120, 180];

pub fn show(ui: &mut Ui, kit: &UiKit, clock: &mut Option<TimeControl>) {
    let presets = PRESETS.map(|(minutes, increment)| {
        let name = text!("clock-control", minutes = minutes, increment = increment);
        (Some(TimeControl::new(60 * minutes, increment)), kit.say(&name))
    });
    // Custom mode is remembered, so that stepping through a preset's values does not leave it.
    let id = ui.id().with("custom clock");
    let mut is_custom = ui.data(|data| data.get_temp(id)).unwrap_or(false)
        || presets.iter().all(|(preset, _)| preset != clock);
    kit.field(
        ui,
        &kit.say(&text!("clock")),
        Some(kit.say(&text!("clock-about"))),
        |ui| match clock.as_mut().filter(|_| is_custom) {
            Some(control) => {
                if kit.button(&text!("clock-presets")).only(Icon::Cross).pressed(ui) {
                    return (*clock, is_custom) = (None, false);
                }
                custom(ui, kit, control);
            }
            None => {
                let none = (None, kit.say(&text!("clock-none")));
                let fixed = [none].into_iter().chain(presets).map(|(it, name)| (Some(it), name));
                let all = fixed.chain([(None, kit.say(&text!("clock-custom")))]);
                (*clock, is_custom) = match kit.choice(ui, &Some(*clock), all) {
                    Some(Some(preset)) => (preset, false),
                    Some(None) => (clock.or(Some(FIRST_CUSTOM)), true),
                    None => (*clock, false),
                };
            }
        },
    );
    ui.data_mut(|data| data.insert_temp(id, is_custom));
}

fn custom(ui: &mut Ui, kit: &UiKit, control: &mut TimeControl) {
    ui.spacing_mut().item_spacing.x = kit.sizes.tight;
    // The wide layout runs from right to left.
    for is_minutes in kit.layout.pick([false, true], [true, false]) {
        if is_minutes {
            let minutes = stepper(ui, kit, control.seconds / 60, 1, text!("clock-minutes"));
            control.seconds = minutes.map_or(control.seconds, |minutes| 60 * minutes);
        } else {
            let seconds = stepper(ui, kit, control.increment, 0, text!("clock-seconds"));
            control.increment = seconds.unwrap_or(control.increment);
        }
    }
}

fn stepper(ui: &mut Ui, kit: &UiKit, value: u32, least: u8, unit: Text) -> Option<u32> {
    let (value, most) = (u8::try_from(value).unwrap_or(u8::MAX), STEPS[STEPS.len() - 1]);
    // This starts a new row in the narrow layout, and does nothing in the wide one.
    ui.end_row();
    kit.footnote(ui, kit.say(&unit));
    let next = match kit.stepper(ui, value.min(most), least..=most, &kit.say(&unit))? {
        up if up > value => STEPS.into_iter().find(|&step| step >= up),
        down => STEPS.into_iter().rfind(|&step| step <= down),
    };
    next.map(u32::from)
}
