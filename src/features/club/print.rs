//! The dialog that makes a game's pack to print.

use bevy::prelude::*;
use fangyuan_content::Language;
use fangyuan_pack::{Pack, Paper, Part};
use fangyuan_rules::text;

use super::CLUB;
use super::export::Destination;
use super::ui::game_picker;
use crate::base::platform::FILES;
use crate::base::{FilePicker, Screen};
use crate::game::{Catalogue, GameInView, ProjectorFeed};
use crate::ui::{Canvas, Dialog, ExtraFonts, OpenDialog, Register};

pub const PRINT: Dialog = Dialog("print");

pub fn plugin(app: &mut App) {
    app.add_dialog(PRINT, show);
}

fn show(
    mut canvas: Canvas,
    (mut destination, picker, open): (Destination, FilePicker, Res<OpenDialog>),
    (in_view, feed, screen): (Res<GameInView>, Res<ProjectorFeed>, Res<State<Screen>>),
    (fonts, catalogue): (Res<ExtraFonts>, Res<Catalogue>),
    mut last: Local<Option<Pack>>,
) -> Result {
    let paper = last.as_ref().map(|pack| pack.paper).unwrap_or_default();
    last.take_if(|_| open.is_changed());
    let pack = last.get_or_insert_with(|| {
        // During a tournament, it is the round's sheet that is wanted.
        let tournament = feed.tournament.clone().filter(|_| *screen != CLUB);
        let whole = Pack::new(in_view.0.clone());
        let is_running = tournament.as_ref().is_some_and(|it| !it.is_over());
        let parts = if is_running { vec![Part::Pairings] } else { whole.parts.clone() };
        Pack { parts, paper, language: canvas.kit.locale.language, tournament, ..whole }
    });
    canvas.dialog(&text!("print-title"), 700.0, |ui, kit, out| {
        ui.spacing_mut().item_spacing.y = kit.sizes.hairline;
        kit.paragraph(ui, kit.say(&text!("print-about")));
        if pack.tournament.is_none() {
            kit.field(ui, &kit.say(&text!("club-which-game")), None, |ui| {
                if let Some(kind) = game_picker(ui, kit, &catalogue, &pack.kind) {
                    destination.rename(&format!("fangyuan {}", kind.id()), "pdf");
                    (pack.parts, pack.kind) = (Part::of(&kind), kind);
                }
            });
        }
        let all = Part::of(&pack.kind);
        let is_wanted = |part: &Part| {
            let mut is_on = pack.parts.contains(part);
            kit.switch_field(ui, &part.name(), &mut is_on);
            is_on
        };
        pack.parts = all.into_iter().filter(is_wanted).collect();
        kit.choice_field(
            ui,
            &text!("print-paper"),
            &mut pack.paper,
            [(Paper::A4, text!("verbatim", text = "A4")), (Paper::Letter, text!("print-letter"))],
        );
        let languages = Language::ALL.iter().map(|&it| (it, text!("verbatim", text = it.name())));
        kit.choice_field(ui, &text!("language"), &mut pack.language, languages);
        ui.spacing_mut().item_spacing.y = kit.sizes.snug;
        destination.suggest(&format!("fangyuan {}", pack.kind.id()), "pdf", false);
        if !pack.parts.is_empty() {
            let write = |path: &_| {
                FILES.write(path, Pack { fonts: fonts.0.clone(), ..pack.clone() }.to_pdf())
            };
            destination.show((ui, kit, out), &picker, write);
        }
    })
}
