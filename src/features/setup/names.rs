//! The names of the two players: typed, or picked from the club's members.

use bevy_egui::egui::Ui;
use fangyuan_rules::{BySide, Colour, Side, text};
use fangyuan_session::Player;
use fangyuan_session::club::Roster;

use crate::base::Choices;
use crate::game::Stakes;
use crate::ui::{Icon, UiKit};

const WIDTH: f32 = 190.0;

/// Seats two members who are here, and keeps the last game's where it can.
pub fn seat_members(choices: &mut Choices, roster: &Roster) {
    let present = roster.present();
    choices.players = BySide::default();
    for side in Side::BOTH {
        let is_free = |name: &&str| present.contains(name) && **name != choices.names[!side];
        let name = [&*choices.names[side]].into_iter().chain(present.clone()).find(is_free);
        choices.names[side] = name.unwrap_or_default().to_owned();
    }
}

/// A rated game takes only members.
pub fn show(
    ui: &mut Ui,
    kit: &UiKit,
    colours: BySide<Colour>,
    choices: &mut Choices,
    roster: &Roster,
    stakes: Stakes,
) {
    let (present, players) = (roster.present(), choices.players);
    if stakes != Stakes::Friendly {
        for side in Side::BOTH {
            kit.short_field(ui, &kit.say(&colours[side].name()), None, |ui| {
                let button = kit.labelled_button(choices.names[side].clone()).icon(Icon::Down);
                let button = button.small().width(WIDTH).show(ui);
                kit.pick_from_list(&button, &present)
                    .into_iter()
                    .for_each(|name| seat(choices, side, name));
            });
        }
        return;
    }
    let mut people: Vec<_> =
        Side::BOTH.into_iter().filter(|&side| players[side] == Player::Person).collect();
    if people.is_empty() {
        return;
    }
    kit.field(ui, &kit.say(&text!("setup-names")), None, |ui| {
        ui.spacing_mut().item_spacing.x = kit.sizes.tight;
        if ui.layout().prefer_right_to_left() {
            people.reverse();
        }
        for side in people {
            if !present.is_empty() {
                let pick = kit.button(&text!("setup-member", colour = colours[side]));
                let pick = pick.only(Icon::People).show(ui);
                kit.pick_from_list(&pick, &present)
                    .into_iter()
                    .for_each(|name| seat(choices, side, name));
            }
            kit.text_field(
                ui,
                &mut choices.names[side],
                &text!("setup-name", colour = colours[side]),
                WIDTH,
            );
        }
    });
}

/// A member who has the other side changes places.
fn seat(choices: &mut Choices, side: Side, name: &str) {
    let last = std::mem::replace(&mut choices.names[side], name.to_owned());
    if choices.names[!side] == name {
        choices.names[!side] = last;
    }
}
