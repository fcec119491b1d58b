//! One member: their name, and their rated games.

use bevy::prelude::{App, Res, ResMut, Resource, Result};
use bevy_egui::egui::{ScrollArea, Ui};
use fangyuan_rules::{Side, text};
use fangyuan_session::club::{Report, Roster};
use fangyuan_store::Club;
use fangyuan_table::Mode;

use super::members::change;
use super::standings::Standings;
use crate::base::platform::FILES;
use crate::base::{Storage, Stored};
use crate::game::{Catalogue, lifecycle};
use crate::ui::{Canvas, Dialog, Entered, Icon, Register, UiActions, UiKit};

const MEMBER: Dialog = Dialog("member");
const ROW_HEIGHT: f32 = 44.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<Chosen>().add_dialog(MEMBER, show);
}

#[derive(Resource, Default)]
struct Chosen {
    name: String,
    /// The new name, as it is typed.
    typed: String,
}

pub fn open(name: &str, out: &mut UiActions) {
    out.commands.insert_resource(Chosen { name: name.into(), typed: name.into() });
    out.toggle(MEMBER);
}

fn show(
    mut canvas: Canvas,
    mut chosen: ResMut<Chosen>,
    (club, standings): (Res<Stored<Club>>, Res<Standings>),
    (storage, catalogue): (Res<Storage>, Res<Catalogue>),
) -> Result {
    let (name, roster) = (chosen.name.clone(), &club.roster);
    canvas.dialog(&text!("verbatim", text = &*name), 620.0, |ui, kit, out| {
        ui.horizontal_wrapped(|ui| {
            let is_entered =
                kit.text_field(ui, &mut chosen.typed, &text!("member-name"), 220.0).entered();
            let (old, new) = (name.clone(), chosen.typed.clone());
            if kit.button(&text!("rename")).small().enabled(new != old).pressed(ui)
                || is_entered && new != old
            {
                out.close_dialog();
                let undo = text!("member-name-back", name = &*old);
                out.run(change(Some(undo), move |roster| roster.rename(&old, &new)));
            }
            if kit.button(&text!("member-remove")).icon(Icon::Bin).small().pressed(ui) {
                let name = name.clone();
                out.close_dialog();
                out.run(change(Some(text!("club-bring-back", name = &*name)), move |roster| {
                    roster.players.remove(&name);
                    Ok(())
                }));
            }
        });
        kit.section_heading(ui, &text!("member-games"));
        let games = standings.ledger.games_of(&name, roster);
        if games.is_empty() {
            return kit.paragraph(ui, kit.say(&text!("member-no-games")));
        }
        ui.spacing_mut().item_spacing.y = 0.0;
        ScrollArea::vertical().max_height(8.0 * ROW_HEIGHT).show_rows(
            ui,
            ROW_HEIGHT,
            games.len(),
            |ui, rows| {
                games[rows]
                    .iter()
                    .for_each(|&it| game(ui, kit, it, (roster, &storage, &catalogue), out));
            },
        );
        ui.add_space(kit.sizes.gap);
    })
}

/// One that was played here can be opened.
fn game(
    ui: &mut Ui,
    kit: &UiKit,
    (report, side, points): (&Report, Side, f32),
    (roster, storage, catalogue): (&Roster, &Storage, &Catalogue),
    out: &mut UiActions,
) {
    let title = catalogue
        .kind(report.game())
        .map_or_else(|| report.game().to_owned(), |kind| kit.game(&kind).title);
    let result =
        text!("member-result", halves = (2.0 * points) as u32, name = report.name(!side, roster));
    let about = format!("{title} · {}", fangyuan_store::date_of(report.begun()));
    kit.short_field(ui, &kit.say(&result), Some(about), |ui| {
        let path = storage.dir.rated_game(report.key());
        if FILES.exists(&path) && kit.button(&text!("review")).icon(Icon::Chart).quiet().pressed(ui)
        {
            out.run(lifecycle::open_saved(path, Mode::Review));
        }
    });
}
