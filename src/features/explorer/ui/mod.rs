//! The explorer's screen.

pub mod contents;

mod caption;
mod controls;
mod cube;
mod tools;

use bevy::prelude::{DetectChangesMut, ResMut, Result};
use bevy_egui::egui::{Id, Rect, Ui};
use fangyuan_rules::text;

use super::state::{Explorer, Toggle};
use super::steps::Step;
use super::tour::Tour;
use crate::base::SavePicture;
use crate::board::ui::controls::view_switch;
use crate::board::{Arrangement, BoardLayout, Boards, Needs, PhoneLayout};
use crate::ui::layout::{row_from_right, to_bevy};
use crate::ui::{Canvas, Cut, Icon, UiActions, UiKit, page};

const CAPTION_HEIGHT: f32 = 196.0;
/// The room below the board on a phone.
const PHONE_HEIGHT: f32 = 240.0;
const SIDE_WIDTH: f32 = 440.0;

pub fn show(mut canvas: Canvas, mut boards: Boards, mut shown: ResMut<Explorer>) -> Result {
    let ui = &mut canvas.root()?;
    let Canvas { kit, out, .. } = &mut canvas;
    let (mut explorer, gap) = (shown.clone(), kit.sizes.gap);
    let [mut bar, mut main] = page::frame(ui, kit);
    if explorer.panels_hidden {
        main.min.y = kit.sizes.margin;
    }
    let large = match &mut explorer.sandbox {
        Some(sandbox) if !explorer.panels_hidden => {
            let areas = BoardLayout::full(
                ui,
                kit,
                &mut boards,
                out,
                Needs { above: 304.0, ..Needs::default() },
            );
            tools::show(ui, kit, kit.card(ui, areas.above, false), sandbox, &boards);
            bar = areas.bar;
            areas.large
        }
        Some(_) => views(ui, kit, &mut boards, out, main, false),
        None if kit.layout.is_column => {
            let large;
            (bar, large) = phone_tour(ui, kit, &mut boards, out, &mut explorer.tour);
            large
        }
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
        let button = kit.button(&text!("show-panels")).icon(Icon::Sliders).small();
        if button.pressed(&mut row_from_right(ui, bar.with_max_y(48.0))) {
            out.send(Toggle::Panels);
        }
    } else {
        // Both sides is one view in two pictures.
        let far_side =
            boards.inset_area().filter(|_| *boards.arrangement == Arrangement::BothSides);
        let view = far_side.map_or(large, |far_side| large.union(far_side));
        top_bar(ui, kit, out, bar, explorer.sandbox.is_none(), view);
    }
    if shown.set_if_neq(explorer) {
        out.redraw();
    }
    Ok(())
}

/// The tour on a phone, with either its words or its controls in sight of the board. Returns the
/// areas of the bar and of the board.
fn phone_tour(
    ui: &mut Ui,
    kit: &UiKit,
    boards: &mut Boards,
    out: &mut UiActions,
    tour: &mut Tour,
) -> (Rect, Rect) {
    let PhoneLayout { bar, large, mut below, .. } =
        PhoneLayout::new(ui, kit, boards, [0.0, PHONE_HEIGHT]);
    let buttons = &mut row_from_right(ui, below.cut_bottom(kit.layout.target, kit.sizes.tight));
    buttons.spacing_mut().item_spacing.x = kit.sizes.tight;
    caption::navigation(buttons, kit, tour.step, &boards.surface(), out);
    // Each step opens with its words.
    let id = Id::new("the step that is being tried");
    let is_trying = ui.data(|data| data.get_temp(id)) == Some(Some(tour.step));
    if kit
        .button(&if is_trying { text!("tour-read") } else { text!("tour-try") })
        .small()
        .pressed(buttons)
    {
        ui.data_mut(|data| data.insert_temp(id, (!is_trying).then_some(tour.step)));
        out.redraw();
    }
    if is_trying {
        controls::show(ui, kit, below, tour, boards, out);
    } else {
        caption::words(ui, kit, [below.cut_top(26.0, 0.0), below], tour, &boards.surface());
    }
    (bar, large)
}

/// Draws the large view, and with the panels the second one. Returns the large one's area.
fn views(
    ui: &mut Ui,
    kit: &UiKit,
    boards: &mut Boards,
    out: &mut UiActions,
    mut area: Rect,
    has_panels: bool,
) -> Rect {
    let mut side = has_panels.then(|| area.cut_right(SIDE_WIDTH, kit.sizes.padding));
    let switch = side.as_mut().map(|side| side.cut_bottom(kit.sizes.button, kit.sizes.snug));
    BoardLayout::pair(ui, kit, boards, area, side);
    switch.into_iter().for_each(|switch| view_switch(ui, kit, switch, boards, false, out));
    area
}

fn top_bar(
    ui: &mut Ui,
    kit: &UiKit,
    out: &mut UiActions,
    area: Rect,
    is_on_tour: bool,
    view: Rect,
) {
    let title = kit.layout.pick(text!("explorer"), text!("explore"));
    page::bar(ui, kit, out, area, &kit.say(&title), true, |ui, out| {
        if kit.layout.has_extras && kit.button(&text!("hide-panels")).quiet().pressed(ui) {
            out.send(Toggle::Panels);
        }
        if kit.capabilities.may_export
            && kit.layout.has_extras
            && kit.button(&text!("save-picture")).quiet().pressed(ui)
        {
            out.send(SavePicture(to_bevy(view * ui.pixels_per_point())));
        }
        ui.add_space(kit.sizes.gap);
        let modes = [(true, text!("explorer-tour")), (false, text!("explorer-free"))];
        let modes = modes.map(|(is_tour, name)| (is_tour, kit.say(&name)));
        if kit.choice(ui, &is_on_tour, modes) == Some(!is_on_tour) {
            out.send(Toggle::Tour);
        }
        String::new()
    });
}
