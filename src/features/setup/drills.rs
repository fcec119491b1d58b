//! The challenges of a solved game.

use bevy::prelude::{Command, Res, ResMut, World};
use bevy_egui::egui::Ui;
use fangyuan_learn::{Drill, Learner};
use fangyuan_rules::{GameKind, text};
use fangyuan_table::Mode;

use crate::game::{ActiveGame, lifecycle, records};
use crate::ui::{Entries, Entry, Icon, Slot, UiActions, UiKit, WayBack};

const DRILLS: [Drill; 2] = [Drill::Won, Drill::Drawn];

fn begin(kind: GameKind, drill: Drill) -> impl Command<Out = ()> {
    move |world: &mut World| {
        if let Some(session) = drill.next(&kind, records::learner(world).progress) {
            lifecycle::begin(session, Mode::Play).apply(world);
        }
    }
}

/// A button for each kind that the game has. Returns whether one was begun.
pub fn show(
    ui: &mut Ui,
    kit: &UiKit,
    kind: &GameKind,
    learner: Learner,
    out: &mut UiActions,
) -> bool {
    if Drill::Won.positions(kind).is_empty() {
        return false;
    }
    kit.section_heading(ui, &text!("drills"));
    let mut pressed = None;
    kit.columns(ui, DRILLS.len(), |ui, column| {
        let drill = DRILLS[column];
        let (met, total) = (drill.met(kind, learner.progress), drill.positions(kind).len());
        let name = text!("drill-count", name = drill.name(), met = met, total = total);
        if kit.button(&name).small().width(ui.available_width()).pressed(ui) {
            pressed = Some(drill);
        }
    });
    pressed.map(|drill| out.run(begin(kind.clone(), drill))).is_some()
}

/// Offers the next position after one, unless the player came from somewhere that leads on.
pub fn offer_next(mut entries: ResMut<Entries>, active: Res<ActiveGame>, way_back: Res<WayBack>) {
    let (kind, challenge) = (&active.setup().kind, active.details().challenge.as_ref());
    let drill = DRILLS.into_iter().find(|drill| challenge.is_some_and(|it| drill.has_set(it)));
    if let Some(drill) = drill.filter(|_| way_back.0.is_none() && fangyuan_learn::is_met(&active)) {
        let (entry, kind) =
            (Entry::new(Slot::AfterGame, 10, text!("drill-next"), Icon::Right), kind.clone());
        entries.add(entry.does(move |out| out.run(begin(kind.clone(), drill))));
    }
}
