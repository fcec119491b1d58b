//! The club: its members and their profiles, rated games, tournaments, and things to print.

mod class;
mod export;
mod guard;
mod list;
mod member;
mod members;
mod organiser;
mod print;
mod profile;
mod rated;
mod standings;
mod teams;
mod tournament;
mod ui;

use bevy::prelude::*;
use fangyuan_rules::text;
use fangyuan_store::Club;

use crate::base::{BoardUse, Capabilities, Screen, Stored};
use crate::game::GameInView;
use crate::ui::{Entries, Entry, Icon, Register, Slot, WayBack};

const CLUB: Screen = Screen::new("Club", BoardUse::None);

pub fn plugin(app: &mut App) {
    if !Capabilities::of(app).has_profile {
        return;
    }
    app.add_screen(CLUB, ui::show)
        .allow_return(CLUB)
        .add_systems(OnEnter(CLUB), |mut way_back: ResMut<WayBack>| way_back.0 = None)
        .add_entries(offer.run_if(in_state(Screen::HOME)))
        .add_plugins((
            class::plugin,
            export::plugin,
            guard::plugin,
            list::plugin,
            member::plugin,
            members::plugin,
            print::plugin,
            profile::plugin,
            rated::plugin,
            standings::plugin,
            teams::plugin,
            tournament::plugin,
        ));
}

/// The club stays in the menu until it has members, so that a lone player does not meet it.
fn offer(mut entries: ResMut<Entries>, club: Res<Stored<Club>>, in_view: Res<GameInView>) {
    let is_wanted = !club.roster.players.is_empty() || in_view.0.profile().has_teams;
    let (slot, rank) = if is_wanted { (Slot::GameLinks, 60) } else { (Slot::Menu, 155) };
    entries.add(Entry::new(slot, rank, text!("club"), Icon::People).goes_to(CLUB));
}

/// Makes the bar's back button lead to the club.
fn lead_back(mut way_back: ResMut<WayBack>) {
    way_back.0 = Some((CLUB, text!("club")));
}
