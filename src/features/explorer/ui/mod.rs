//! The explorer's screen.

pub mod contents;

mod caption;
mod controls;
mod cube;
mod tools;

use bevy::prelude::{DetectChangesMut, ResMut, Result};
use bevy_egui::egui::{Rect, Ui};
use fangyuan_rules::message;

use super::state::Explorer;
use super::steps::Step;
use crate::base::{Audience, SavePicture};
use crate::board::{Boards, Table};
use crate::input::Shortcut;
use crate::ui::layout::{row_from_right, to_bevy};
use crate::ui::{Canvas, Cut, Icon, Outbox, UiKit, page};

const CAPTION_HEIGHT: f32 = 196.0;
const SIDE_WIDTH: f32 = 440.0;

pub fn show(mut canvas: Canvas, mut boards: Boards, mut shown: ResMut<Explorer>) -> Result {
    let ui = &mut canvas.root()?;
    let Canvas { kit, out, .. } = &mut canvas;
    let (mut explorer, gap) = (shown.clone(), kit.sizes.gap);
    let [bar, mut main] = page::frame(ui, kit);
    if explorer.panels_hidden {
        main.min.y = kit.sizes.margin;
    }
    let large = match &mut explorer.sandbox {
        Some(sandbox) if !explorer.panels_hidden => {
            let table = Table::lay(ui, kit, &mut boards, out, [8.0, 304.0, 0.0]);
            tools::show(ui, kit, kit.card(ui, table.above, false), sandbox, &boards);
            table.large
        }
        Some(_) => views(ui, kit, &mut boards, out, main, false),
        None => {
            let (tour, band) = (&mut explorer.tour, main.cut_bottom(CAPTION_HEIGHT, gap));
            let aside =
                main.cut_left(if tour.step == Step::Counting { cube::WIDTH } else { 0.0 }, 0.0);
            let large =
                views(ui, kit, &mut boards, out, main, !explorer.panels_hidden).union(aside);
            if tour.step == Step::Counting {
                cube::show(ui, kit, aside);
            }
            let mut band = kit.card(ui, band, false);
            let own = band.cut_right(SIDE_WIDTH - kit.sizes.padding, 2.0 * kit.sizes.padding);
            caption::show(ui, kit, band, tour, &boards.surface(), out);
            controls::show(ui, kit, own, tour, &boards, out);
            large
        }
    };
    if explorer.panels_hidden {
        let button = kit.button(&message!("show-panels")).icon(Icon::Sliders).small();
        if button.pressed(&mut row_from_right(ui, bar.with_max_y(48.0))) {
            out.send(Shortcut::HidePanels);
        }
    } else {
        top_bar(ui, kit, out, bar, explorer.sandbox.is_none(), large);
    }
    if shown.set_if_neq(explorer) {
        out.redraw();
    }
    Ok(())
}

/// Draws the large view, and with the panels the second one. Returns the large one's area.
fn views(
    ui: &mut Ui,
    kit: &UiKit,
    boards: &mut Boards,
    out: &mut Outbox,
    mut area: Rect,
    has_panels: bool,
) -> Rect {
    if has_panels {
        let side = area.cut_right(SIDE_WIDTH, kit.sizes.padding);
        Table::pair(ui, kit, boards, out, [area, side]);
    } else if boards.arrangement.is_solid() {
        boards.solid(ui, kit, area);
    } else {
        page::cover(ui, kit);
        boards.flat(ui, kit, area);
    }
    area
}

fn top_bar(ui: &mut Ui, kit: &UiKit, out: &mut Outbox, area: Rect, is_on_tour: bool, view: Rect) {
    page::bar(ui, kit, out, area, &kit.say(&message!("explorer")), true, |ui, out| {
        if kit.button(&message!("hide-panels")).quiet().pressed(ui) {
            out.send(Shortcut::HidePanels);
        }
        if out.audience() == Audience::Owner
            && kit.button(&message!("save-picture")).quiet().pressed(ui)
        {
            out.send(SavePicture(to_bevy(view * ui.pixels_per_point())));
        }
        ui.add_space(kit.sizes.gap);
        let modes = [(true, message!("explorer-tour")), (false, message!("explorer-free"))];
        let modes = modes.map(|(is_tour, name)| (is_tour, kit.say(&name)));
        if kit.choice(ui, &is_on_tour, modes) == Some(!is_on_tour) {
            out.send(Shortcut::ToggleTour);
        }
        String::new()
    });
}
