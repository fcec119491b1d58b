//! Whose journey, puzzles and games are in use: a member's, or those of the first profile.

use bevy::prelude::*;
use bevy_egui::egui::ScrollArea;
use fangyuan_rules::text;
use fangyuan_store::Club;

use crate::base::platform::storage::open_profile;
use crate::base::{Screen, Stored};
use crate::game::lifecycle;
use crate::ui::{Canvas, Dialog, Entries, Entry, Icon, Register, Slot};

const PROFILES: Dialog = Dialog("profiles");

pub fn plugin(app: &mut App) {
    app.init_resource::<Member>()
        .add_dialog(PROFILES, show)
        .add_entries(offer.run_if(in_state(Screen::HOME)));
}

/// The name under which the member was chosen. The program always starts in the first profile.
#[derive(Resource, Default)]
struct Member(Option<String>);

fn offer(mut entries: ResMut<Entries>, (member, club): (Res<Member>, Res<Stored<Club>>)) {
    let name = member.0.as_ref().map(|name| text!("verbatim", text = club.roster.current(name)));
    if name.is_some() || !club.roster.players.is_empty() {
        entries.add(
            Entry::new(Slot::HomeBar, 30, name.unwrap_or(text!("profile-choose")), Icon::People)
                .opens(PROFILES),
        );
    }
}

fn switch_to(member: Option<String>) -> impl Command<Out = ()> {
    move |world: &mut World| {
        lifecycle::close_game(world);
        let profile =
            member.as_ref().map(|name| world.resource_mut::<Stored<Club>>().make_profile(name));
        open_profile(world, profile);
        world.insert_resource(Member(member));
        // Entering the home screen again finds this profile's unfinished games.
        world.resource_mut::<NextState<Screen>>().set(Screen::HOME);
    }
}

fn show(mut canvas: Canvas, (member, club): (Res<Member>, Res<Stored<Club>>)) -> Result {
    let current = member.0.as_deref().map(|name| club.roster.current(name));
    canvas.dialog(&text!("profile-choose"), 760.0, |ui, kit, out| {
        kit.paragraph(ui, kit.say(&text!("profile-about")));
        let names = [None].into_iter().chain(club.roster.players.keys().map(|name| Some(&**name)));
        ScrollArea::vertical().max_height(420.0).show(ui, |ui| {
            ui.horizontal_wrapped(|ui| {
                ui.spacing_mut().item_spacing = [kit.sizes.tight; 2].into();
                for name in names {
                    let button = kit.labelled_button(
                        name.map_or_else(|| kit.say(&text!("profile-first")), str::to_owned),
                    );
                    if button.chosen(name == current).pressed(ui) {
                        out.close_dialog();
                        out.run(switch_to(name.map(str::to_owned)));
                    }
                }
            });
        });
    })
}
