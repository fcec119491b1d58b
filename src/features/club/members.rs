//! The list of the club's members: who is here and who joins. Every change of it can be undone.

use bevy::prelude::{App, Command, Resource, World};
use bevy_egui::egui::{ScrollArea, Ui, vec2};
use fangyuan_rules::{Error, Text, text};
use fangyuan_session::club::Roster;
use fangyuan_store::Club;

use super::guard::guarded;
use super::{list, member, teams};
use crate::base::{Notices, Stored};
use crate::ui::layout::{row, row_from_right};
use crate::ui::{Cut, Entered, Icon, UiActions, UiKit};

pub fn plugin(app: &mut App) {
    app.init_resource::<UndoStack>();
}

/// The words that undo each change, with the roster before it and after it. The latest is last.
#[derive(Resource, Default)]
pub struct UndoStack(Vec<(Text, [Roster; 2])>);

/// Changes the roster. With `undo`, a button with those words takes the change back.
pub fn change(
    undo: Option<Text>,
    edit: impl FnOnce(&mut Roster) -> Result<(), Error> + Send + 'static,
) -> impl Command<Out = ()> {
    guarded(move |world: &mut World| {
        let roster = &mut world.resource_mut::<Stored<Club>>().into_inner().roster;
        let before = roster.clone();
        match edit(roster).map(|()| [before, roster.clone()]) {
            Ok(rosters) => {
                world.resource_mut::<UndoStack>().0.extend(undo.map(|undo| (undo, rosters)))
            }
            Err(error) => world.resource_mut::<Notices>().refuse(error.text().clone()),
        }
    })
}

fn undo(world: &mut World) {
    if let Some((_, [before, after])) = world.resource_mut::<UndoStack>().0.pop() {
        world.resource_mut::<Stored<Club>>().roster.apply_changes(&after, &before);
    }
}

/// `name` is the one that is being typed.
pub fn show(
    ui: &mut Ui,
    kit: &UiKit,
    (roster, stack): (&Roster, &UndoStack),
    name: &mut String,
    out: &mut UiActions,
) {
    ui.spacing_mut().item_spacing = vec2(kit.sizes.tight, kit.sizes.snug);
    kit.section_heading(ui, &text!("club-players", here = roster.present().len()));
    ui.horizontal(|ui| {
        let field = kit.text_field(ui, name, &text!("player-name"), ui.available_width() - 52.0);
        if kit.button(&text!("club-enrol")).only(Icon::Plus).pressed(ui) || field.entered() {
            let name = std::mem::take(name);
            out.run(change(None, move |roster| roster.enrol(&name)));
            field.request_focus();
        }
    });
    ui.horizontal(|ui| {
        let list = kit.button(&text!("list-add")).icon(Icon::Book).small();
        if list.primary(roster.players.is_empty()).pressed(ui) {
            out.toggle(list::LIST);
        }
        if !roster.players.is_empty()
            && kit.button(&text!("teams-edit")).icon(Icon::People).small().pressed(ui)
        {
            out.toggle(teams::TEAMS);
        }
    });
    if let Some((words, _)) = stack.0.last()
        && kit.button(words).icon(Icon::Undo).quiet().pressed(ui)
    {
        out.run(guarded(undo));
    }
    ui.spacing_mut().item_spacing.y = 0.0;
    let (height, players) = (kit.layout.target, &roster.players);
    ScrollArea::vertical().id_salt("players").auto_shrink(false).show_rows(
        ui,
        height,
        players.len(),
        |ui, rows| {
            for (name, arrival) in players.iter().take(rows.end).skip(rows.start) {
                let (_, mut line) =
                    ui.allocate_space(vec2(ui.available_width() - kit.sizes.tight, height));
                let right = &mut row_from_right(ui, line.cut_right(104.0, 0.0));
                if let Some(is_here) = kit.switch(
                    right,
                    arrival.is_some(),
                    &kit.say(&text!("club-is-here", name = &**name)),
                ) {
                    let name = name.clone();
                    out.run(change(None, move |roster| {
                        roster.set_present(&name, is_here);
                        Ok(())
                    }));
                }
                kit.footnote(
                    right,
                    kit.say(&arrival.map_or(text!("club-away"), |_| text!("club-here"))),
                );
                if kit
                    .labelled_button(name.clone())
                    .icon(Icon::Pencil)
                    .listed(line.width())
                    .pressed(&mut row(ui, line))
                {
                    member::open(name, out);
                }
            }
        },
    );
}
