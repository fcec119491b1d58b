//! The club's named teams: dealing them, and changing who is in them.

use bevy::prelude::{App, Local, Res, Result};
use bevy_egui::egui::{ScrollArea, Ui};
use fangyuan_rules::{Text, err, text};
use fangyuan_session::club::Roster;
use fangyuan_store::Club;

use super::members::change;
use super::standings::Standings;
use crate::base::Stored;
use crate::ui::{Canvas, Dialog, Entered, Icon, Register, UiActions, UiKit, style};

pub const TEAMS: Dialog = Dialog("teams");
const SIZES: std::ops::RangeInclusive<u8> = 2..=6;

pub fn plugin(app: &mut App) {
    app.add_dialog(TEAMS, show);
}

#[derive(Default)]
struct Form {
    size: Option<u8>,
    name: String,
}

fn show(
    mut canvas: Canvas,
    (club, standings): (Res<Stored<Club>>, Res<Standings>),
    mut form: Local<Form>,
) -> Result {
    let roster = &club.roster;
    canvas.dialog(&text!("club-of-teams"), 760.0, |ui, kit, out| {
        let (size, words) = (form.size.unwrap_or(3), kit.say(&text!("teams-size")));
        kit.field(ui, &words, Some(kit.say(&text!("teams-size-about"))), |ui| {
            if kit.button(&text!("teams-deal")).small().pressed(ui) {
                let named = |(players, number): (_, u32)| {
                    (kit.say(&text!("club-team", number = number)), players)
                };
                let teams = roster
                    .deal(size.into(), &standings.rankings)
                    .into_iter()
                    .zip(1..)
                    .map(named)
                    .collect();
                edit(out, Some(text!("teams-undo")), move |roster| roster.teams = teams);
            }
            form.size = kit.stepper(ui, size, SIZES, &words).or(form.size);
        });
        ScrollArea::vertical().max_height(380.0).show(ui, |ui| {
            roster.teams.keys().for_each(|name| team(ui, kit, roster, name, out));
        });
        ui.horizontal(|ui| {
            let is_entered =
                kit.text_field(ui, &mut form.name, &text!("team-name"), 200.0).entered();
            if kit.button(&text!("teams-add")).only(Icon::Plus).pressed(ui) || is_entered {
                let name = std::mem::take(&mut form.name);
                out.run(change(None, move |roster| match Roster::normalize_name(&name)? {
                    name if roster.teams.contains_key(&name) => {
                        Err(err!("name-taken", name = name))
                    }
                    name => {
                        roster.teams.insert(name, Vec::new());
                        Ok(())
                    }
                }));
            }
        });
    })
}

fn edit(out: &mut UiActions, undo: Option<Text>, edit: impl FnOnce(&mut Roster) + Send + 'static) {
    out.run(change(undo, |roster| {
        edit(roster);
        Ok(())
    }));
}

/// A player who is picked for a team leaves any other.
fn team(ui: &mut Ui, kit: &UiKit, roster: &Roster, name: &str, out: &mut UiActions) {
    let (players, own) = (&roster.teams[name], name.to_owned());
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = kit.sizes.tight;
        if kit.button(&text!("club-remove", name = name)).only(Icon::Bin).quiet().pressed(ui) {
            let own = own.clone();
            edit(out, Some(text!("club-bring-back", name = name)), move |roster| {
                _ = roster.teams.remove(&own)
            });
        }
        kit.line(ui, name, style::bold(kit.sizes.name), kit.palette.text);
        for player in players.iter().filter(|player| !player.is_empty()) {
            if kit.labelled_button(player.clone()).icon(Icon::Cross).small().pressed(ui) {
                let (own, player) = (own.clone(), player.clone());
                edit(out, None, move |roster| {
                    roster.teams.entry(own).or_default().retain(|it| *it != player)
                });
            }
        }
        let add = kit.button(&text!("teams-pick", name = name)).only(Icon::Plus);
        let add = add.enabled(players.len() < usize::from(*SIZES.end())).show(ui);
        if let Some(player) = kit.pick_from_list(&add, &roster.present()).map(str::to_owned) {
            edit(out, None, move |roster| {
                roster.teams.values_mut().for_each(|team| team.retain(|it| *it != player));
                roster.teams.entry(own).or_default().push(player);
            });
        }
    });
}
