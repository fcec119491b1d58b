//! Exporting the open game, or those that are selected in the library.

use std::path::{Path, PathBuf};

use bevy::prelude::*;
use fangyuan_content::DiagramStyle;
use fangyuan_rules::{Error, text};
use fangyuan_session::Session;
use fangyuan_store::{ExportFolder, Format};

use super::transfer::Transfer;
use super::{LIBRARY, Library};
use crate::base::platform::FILES;
use crate::base::{FilePicker, Screen, Storage, platform};
use crate::board::{Stage, Surface};
use crate::game::ActiveGame;
use crate::hud::path_field::PathField;
use crate::ui::{Canvas, ExtraFonts, OpenDialog};

/// What is to be written, and where.
#[derive(Clone)]
pub struct Export {
    /// The library's games, or with none the open one.
    pub games: Vec<PathBuf>,
    /// A file, or for many games in any form but PGN a folder.
    pub place: PathBuf,
    format: Format,
    style: DiagramStyle,
}

#[derive(Default)]
pub struct Form {
    place: PathField,
    /// The form for many games. One game's follows its path's ending.
    format: Option<Format>,
    style: DiagramStyle,
}

pub fn show(
    mut canvas: Canvas,
    (active, library, screen): (Option<Res<ActiveGame>>, Res<Library>, Res<State<Screen>>),
    (open, fonts, surface): (Res<OpenDialog>, Res<ExtraFonts>, Single<&Surface, With<Stage>>),
    picker: FilePicker,
    mut form: Local<Form>,
) -> Result {
    let (Form { place, format, style }, is_many) = (&mut *form, *screen == LIBRARY);
    if open.is_changed() {
        let folder =
            place.path().parent().map(Path::to_owned).unwrap_or_else(platform::export_folder);
        let one = active.filter(|_| !is_many).map(|active| fangyuan_store::file_stem(&active));
        let stem = one.unwrap_or_else(|| format!("fangyuan-{}", fangyuan_store::today()));
        (*place, *format) =
            (PathField::new(&folder.join(format!("{stem}.pgn"))), Some(Format::Pgn));
        style.caption.clear();
    }
    let games = if is_many { library.selection() } else { Vec::new() };
    let title = if is_many { text!("export-many", games = games.len()) } else { text!("export") };
    canvas.dialog(&title, 700.0, |ui, kit, out| {
        // A path that is half typed has no ending yet, and keeps the form that was chosen.
        if !is_many {
            *format = Format::of_path(&place.path()).ok().or(*format);
        }
        let names = Format::ALL.map(|format| (Some(format), kit.say(&format.name())));
        if let Some(Some(chosen)) = ui.horizontal_wrapped(|ui| kit.choice(ui, format, names)).inner
        {
            let ending = if is_many && chosen != Format::Pgn { "" } else { chosen.ending() };
            (*format, place.text) =
                (Some(chosen), place.path().with_extension(ending).display().to_string());
        }
        let is_folder = is_many && *format != Some(Format::Pgn);
        if is_many {
            kit.footnote(
                ui,
                kit.say(&if is_folder { text!("export-each") } else { text!("export-together") }),
            );
        }
        let browse = |path: &Path| {
            if is_folder { picker.pick_folder() } else { picker.pick_destination(path) }
        };
        let is_confirmed =
            kit.capabilities.has_files && place.show(ui, kit, &text!("path"), browse);
        if format.is_some_and(Format::is_picture) {
            kit.text_field(ui, &mut style.caption, &text!("export-caption"), ui.available_width());
            kit.switch_field(ui, &text!("export-monochrome"), &mut style.monochrome);
        }
        let exists = !is_folder && place.path().is_file();
        let name = if exists { text!("export-replace") } else { text!("export-save") };
        if kit.button(&name).primary(true).pressed(ui) || is_confirmed && !exists {
            let (flipped, language) = (surface.flipped && !is_many, kit.locale.language);
            let style = DiagramStyle { flipped, language, fonts: fonts.0.clone(), ..style.clone() };
            out.close_dialog();
            out.trigger(Transfer::Export(Export {
                games,
                place: place.path(),
                format: format.unwrap_or(Format::Pgn),
                style,
            }));
        }
    })
}

impl Export {
    /// Writes the file or the files, for as long as `goes_on` agrees to each share that is done.
    pub fn write(
        &self,
        open: Option<Session>,
        storage: &Storage,
        mut goes_on: impl FnMut(f32) -> bool,
    ) -> Result<(), Error> {
        let Self { games, place, format, style } = self;
        if let Some(session) = open {
            return FILES.write(place, Format::of_path(place)?.encode(&session, style, goes_on)?);
        }
        let read = |path: &PathBuf| {
            let mut session = storage.dir.open_game(path, &storage.writer)?;
            session.go_to_end();
            Ok(session)
        };
        if *format == Format::Pgn {
            return FILES.write_collection(
                place,
                games.iter().map(read).collect::<Result<Vec<_>, Error>>()?,
            );
        }
        let mut folder = ExportFolder::new(FILES, place);
        for (index, path) in games.iter().enumerate() {
            let (session, done) =
                (read(path)?, |share| (index as f32 + share) / games.len() as f32);
            folder.add(
                &session,
                *format,
                &format.encode(&session, style, |share| goes_on(done(share)))?,
            )?;
            if !goes_on(done(1.0)) {
                break;
            }
        }
        Ok(())
    }
}
