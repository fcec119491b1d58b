//! The torus explorer: a guided tour, and a sandbox for placing any piece anywhere.

mod captions;
mod maths;
mod overlays;
mod sandbox;
mod state;
mod steps;
mod tour;
mod trap;
mod ui;

use bevy::prelude::*;
use fangyuan_rules::text;
use fangyuan_store::Link;

use crate::base::{BoardUse, Capabilities, Launch, Phase, Screen};
use crate::game::{CopyLink, TourSteps, in_view};
use crate::input::{Bind, Control, Scope, Trigger};
use crate::ui::{Dialog, Entries, Entry, Icon, Register, Slot};
use state::{Explorer, GoToStep, Toggle};
use steps::Step;

const EXPLORER: Screen = Screen::new("Explore", BoardUse::Played);
const STEPS: Dialog = Dialog("tour steps");

pub fn plugin(app: &mut App) {
    let play = (state::follow_shortcuts, state::follow_board, state::advance, state::save_step);
    let systems = (play.chain().in_set(Phase::Play), state::compose.in_set(Phase::Compose));
    let link =
        |slot, rank, name| Entry::new(slot, rank, name, Icon::Ring).goes_to(EXPLORER).offer();
    let hide_panels = Control::Run(|world| _ = world.write_message(Toggle::Panels));
    let toggle_tour = Control::Run(|world| _ = world.write_message(Toggle::Tour));
    app.init_resource::<Explorer>()
        .insert_resource(TourSteps(Step::all().map(Step::id).collect()))
        .add_message::<GoToStep>()
        .add_message::<Toggle>()
        .add_observer(state::open_at)
        .add_systems(OnEnter(EXPLORER), state::open)
        .add_systems(OnExit(EXPLORER), state::close)
        .add_systems(Update, systems.run_if(in_state(EXPLORER)))
        .add_screen(EXPLORER, ui::show)
        .allow_return(EXPLORER)
        .add_dialog(STEPS, ui::contents::show.run_if(in_state(EXPLORER)))
        .add_entries((
            link(Slot::HomeBar, 20, text!("explorer")),
            link(Slot::GameLinks, 40, text!("explore"))
                .run_if(in_view(|kind| kind.profile().is_on_torus)),
            offer_link.run_if(in_state(EXPLORER)),
        ))
        .bind(&[Trigger::Letter('h')], Scope::Only(EXPLORER), hide_panels)
        .bind(&[Trigger::Letter('p')], Scope::Only(EXPLORER), toggle_tour);
    if app.world().resource::<Launch>().explore {
        app.insert_state(EXPLORER);
    }
}

fn offer_link(
    mut entries: ResMut<Entries>,
    explorer: Res<Explorer>,
    capabilities: Res<Capabilities>,
) {
    if capabilities.may_export {
        let (entry, step) =
            (Entry::new(Slot::Menu, 150, text!("copy-link"), Icon::Share), explorer.tour.step);
        entries.add(entry.does(move |out| out.trigger(CopyLink(Link::Tour(step.id().into())))));
    }
}
