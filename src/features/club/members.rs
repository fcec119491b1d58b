//! The list of the club's members: who is here, who joins and who is removed.

use bevy_egui::egui::{Context, ScrollArea, Ui, vec2};
use fangyuan_rules::{Error, text};
use fangyuan_session::club::Roster;

use crate::ui::{Entered, Icon, UiKit};

#[derive(Default)]
pub struct Members {
    /// The name that is being typed, and why the last one was refused.
    name: String,
    error: Option<Error>,
    /// The member whose removal awaits confirmation, and the PIN typed so far.
    removing: Option<(String, String)>,
    /// The removed members, latest last, each with their order of arrival, for undo.
    removed: Vec<(String, Option<u32>)>,
}

impl Members {
    pub fn show(&mut self, ui: &mut Ui, kit: &UiKit, roster: &mut Roster) {
        kit.section_heading(ui, &text!("club-players", here = roster.present().len()));
        self.enrol(ui, kit, roster);
        self.offer_undo(ui, kit, roster);
        ScrollArea::vertical().id_salt("players").auto_shrink(false).show(ui, |ui| {
            ui.spacing_mut().item_spacing = vec2(kit.sizes.tight, kit.sizes.hairline);
            for (name, arrival) in roster.players.clone() {
                kit.short_field(ui, &name, None, |ui| {
                    let remove = kit.button(&text!("club-remove", name = &*name));
                    if remove.only(Icon::Bin).quiet().pressed(ui) {
                        self.removing = Some((name.clone(), String::new()));
                    }
                    let switch = kit.say(&text!("club-is-here", name = &*name));
                    if let Some(is_here) = kit.switch(ui, arrival.is_some(), &switch) {
                        roster.set_present(&name, is_here);
                    }
                    let state = arrival.map_or(text!("club-away"), |_| text!("club-here"));
                    kit.footnote(ui, kit.say(&state));
                });
            }
        });
        self.ask_to_remove(ui.ctx(), kit, roster);
    }

    fn enrol(&mut self, ui: &mut Ui, kit: &UiKit, roster: &mut Roster) {
        ui.horizontal(|ui| {
            let width = ui.available_width() - 48.0;
            let field = kit.text_field(ui, &mut self.name, &text!("player-name"), width);
            if kit.button(&text!("club-enrol")).only(Icon::Plus).pressed(ui) || field.entered() {
                self.error = roster.enrol(&self.name).map(|()| self.name.clear()).err();
                field.request_focus();
            }
        });
        if let Some(error) = &self.error {
            kit.warning(ui, error.text());
        }
    }

    fn offer_undo(&mut self, ui: &mut Ui, kit: &UiKit, roster: &mut Roster) {
        self.removed.retain(|(name, _)| !roster.players.contains_key(name));
        let Some((name, _)) = self.removed.last() else { return };
        let undo = kit.button(&text!("club-bring-back", name = &**name)).icon(Icon::Undo);
        if undo.small().width(ui.available_width()).pressed(ui) {
            roster.players.extend(self.removed.pop());
        }
    }

    fn ask_to_remove(&mut self, context: &Context, kit: &UiKit, roster: &mut Roster) {
        let Some((name, pin)) = &mut self.removing else { return };
        let (title, mut is_done) = (kit.say(&text!("club-remove", name = &**name)), false);
        let dismissed = kit.dialog(context, &title, 440.0, |ui| {
            kit.question(ui, &text!("club-remove-text"));
            if !roster.pin.is_empty() {
                kit.paragraph(ui, kit.say(&text!("pin-needed")));
                let field = kit.masked_field(ui, pin, &text!("pin"), ui.available_width());
                if ui.memory(|memory| memory.focused().is_none()) && *pin != roster.pin {
                    field.request_focus();
                }
            }
            kit.buttons(ui, |ui| {
                let remove = kit.button(&text!("club-remove-confirm")).primary(true);
                if remove.enabled(*pin == roster.pin).pressed_or_entered(ui) {
                    self.removed.extend(roster.players.remove_entry(name));
                    is_done = true;
                }
                is_done |= kit.button(&text!("cancel")).pressed(ui);
            });
        });
        if dismissed || is_done {
            self.removing = None;
        }
    }
}
