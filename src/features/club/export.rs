//! Saving the ranking or a tournament as a file, and the row in which any such file is placed.

use std::path::Path;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::Ui;
use fangyuan_rules::{Error, Text, text};
use fangyuan_session::club::Rankings;
use fangyuan_store::to_csv;
use fangyuan_tournament::Tournament;

use super::CLUB;
use super::standings::Standings;
use crate::base::platform::FILES;
use crate::base::{FilePicker, Notices, Screen, Storage, platform};
use crate::game::{GameInView, ProjectorFeed};
use crate::hud::path_field::PathField;
use crate::ui::{Canvas, Dialog, OpenDialog, Register, UiActions, UiKit};

pub const EXPORT: Dialog = Dialog("club export");

pub fn plugin(app: &mut App) {
    app.add_dialog(EXPORT, show);
}

/// Where a dialog's file goes.
#[derive(SystemParam)]
pub struct Destination<'w, 's> {
    place: Local<'s, PathField>,
    open: Res<'w, OpenDialog>,
    notices: ResMut<'w, Notices>,
}

impl Destination<'_, '_> {
    /// Gives the file a name when the dialog opens, or another form has been chosen.
    pub fn suggest(&mut self, title: &str, ending: &str, is_new_form: bool) {
        if self.open.is_changed() || is_new_form {
            self.rename(title, ending);
        }
    }

    /// Gives the file another name in the same folder.
    pub fn rename(&mut self, title: &str, ending: &str) {
        let folder =
            self.place.path().parent().map_or_else(platform::export_folder, Path::to_owned);
        *self.place =
            PathField::new(&folder.join(format!("{}.{ending}", fangyuan_store::slug(title))));
    }

    /// Draws the path and the button, and calls `write` when that is pressed.
    pub fn show(
        &mut self,
        (ui, kit, out): (&mut Ui, &UiKit, &mut UiActions),
        picker: &FilePicker,
        write: impl FnOnce(&Path) -> Result<(), Error>,
    ) {
        let browse = |path: &Path| picker.pick_destination(path);
        let is_confirmed =
            kit.capabilities.has_files && self.place.show(ui, kit, &text!("path"), browse);
        let path = self.place.path();
        let name = if path.is_file() { text!("export-replace") } else { text!("export-save") };
        if kit.button(&name).primary(true).pressed(ui) || is_confirmed && !path.is_file() {
            match write(&path) {
                Ok(()) => {
                    self.notices.tell_saved(&path);
                    out.close_dialog();
                }
                Err(error) => self.notices.warn(error),
            }
        }
    }
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Form {
    #[default]
    Csv,
    Trf,
    Pgn,
}

fn show(
    mut canvas: Canvas,
    (mut destination, picker): (Destination, FilePicker),
    (feed, standings, screen): (Res<ProjectorFeed>, Res<Standings>, Res<State<Screen>>),
    (in_view, storage): (Res<GameInView>, Res<Storage>),
    mut form: Local<Form>,
) -> Result {
    let tournament = feed.tournament.as_ref().filter(|_| *screen != CLUB);
    canvas.dialog(&text!("export"), 700.0, |ui, kit, out| {
        let Some(tournament) = tournament else {
            kit.paragraph(ui, kit.say(&text!("ranking-export")));
            destination.suggest(
                &format!("{} {}", in_view.0.id(), fangyuan_store::today()),
                "csv",
                false,
            );
            let write = |path: &Path| FILES.write(path, ranking_sheet(kit, &standings.rankings));
            return destination.show((ui, kit, out), &picker, write);
        };
        let forms = [
            (Form::Csv, text!("export-csv")),
            (Form::Trf, text!("export-trf")),
            (Form::Pgn, text!("export-games")),
        ];
        let is_new_form = kit.choice_field(ui, &text!("export-form"), &mut *form, forms);
        destination.suggest(
            &tournament.plan.name,
            ["csv", "trf", "pgn"][*form as usize],
            is_new_form,
        );
        destination.show((ui, kit, out), &picker, |path| match *form {
            Form::Csv => FILES.write(path, cross_table(kit, tournament)),
            Form::Trf => FILES.write(path, tournament.to_trf()),
            Form::Pgn => FILES.write_collection(
                path,
                storage.dir.games_of(tournament, &in_view.0, &storage.writer)?,
            ),
        });
    })
}

fn headings(kit: &UiKit, texts: impl IntoIterator<Item = Text>) -> Vec<String> {
    [text!("sheet-place"), text!("player-name")]
        .into_iter()
        .chain(texts)
        .map(|it| kit.capitalised(&it))
        .collect()
}

fn ranking_sheet(kit: &UiKit, rankings: &Rankings) -> Vec<u8> {
    let head = headings(
        kit,
        [text!("sheet-rating"), text!("sheet-won"), text!("sheet-drawn"), text!("sheet-lost")],
    );
    let lines = [&rankings.players, &rankings.teams]
        .into_iter()
        .flat_map(|lines| lines.iter().zip(1_u32..));
    let rows = lines.map(|(line, place)| {
        let first = [place.to_string(), line.name.clone(), format!("{:.0}", line.rating)];
        first.into_iter().chain(line.results.map(|count| count.to_string())).collect()
    });
    to_csv([head].into_iter().chain(rows))
}

/// The standings, and then each round's opponent and points.
fn cross_table(kit: &UiKit, tournament: &Tournament) -> Vec<u8> {
    let rounds = (1..=tournament.rounds.len()).flat_map(|round| {
        [text!("sheet-opponent", round = round), text!("sheet-round", round = round)]
    });
    let head = headings(
        kit,
        [text!("sheet-points")].into_iter().chain(tournament.tie_breaks()).chain(rounds),
    );
    let rows = tournament.standings().into_iter().map(|line| {
        let name = |entrant: usize| tournament.entrants[entrant].name.clone();
        let figures =
            [line.points].into_iter().chain(line.tie_breaks).map(|it| it.value().to_string());
        let games = tournament.rounds.iter().flat_map(|round| {
            let (opponent, points) = round.result_of(line.entrant);
            [
                opponent.map(name).unwrap_or_default(),
                points.map(|it| it.value().to_string()).unwrap_or_default(),
            ]
        });
        [line.place.to_string(), name(line.entrant)]
            .into_iter()
            .chain(figures)
            .chain(games)
            .collect()
    });
    to_csv([head].into_iter().chain(rows))
}
