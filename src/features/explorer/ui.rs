//! The explorer's screen: the tour, and the tools for placing men.

use bevy::prelude::{DetectChangesMut, ResMut, Result};
use bevy_egui::egui::{Align2, Mesh, Rect, ScrollArea, Ui, vec2};
use fangyuan_rules::{Kind, Man, Piece, Side, message};

use super::state::{Explorer, Tool};
use super::tour::{Shading, Stop};
use crate::board::{Boards, Table};
use crate::input::Shortcut;
use crate::ui::layout::{column, row, row_from_right};
use crate::ui::{Canvas, Cut, Icon, Lettering, Outbox, Paint, UiKit, page, speech, style};

const MOST_WINDINGS: u8 = 7;

pub fn show(mut canvas: Canvas, mut boards: Boards, mut shown: ResMut<Explorer>) -> Result {
    let ui = &mut canvas.root()?;
    let Canvas { kit, out, .. } = &mut canvas;
    let mut explorer = shown.clone();
    if explorer.panels_hidden {
        projector(ui, kit, &mut boards, &explorer, out);
        return Ok(());
    }
    let table = Table::lay(ui, kit, &mut boards, out, [8.0, 304.0, 0.0]);
    page::bar(ui, kit, out, table.bar, &kit.say(&message!("explorer")), true, |ui, out| {
        if kit.button(&message!("hide-panels")).quiet().pressed(ui) {
            out.send(Shortcut::HidePanels);
        }
        ui.add_space(kit.sizes.gap);
        let modes = [(true, message!("explorer-tour")), (false, message!("explorer-free"))];
        let modes = modes.map(|(is_tour, name)| (is_tour, kit.say(&name)));
        if kit.choice(ui, &explorer.is_on_tour(), modes) == Some(!explorer.is_on_tour()) {
            out.send(Shortcut::ToggleTour);
        }
        String::new()
    });
    let card = kit.card(ui, table.above, false);
    match explorer.stop {
        Some(stop) => tour(ui, kit, card, stop, &mut explorer, out),
        None => tools(ui, kit, card, &mut explorer, &boards),
    }
    if shown.set_if_neq(explorer) {
        out.redraw();
    }
    Ok(())
}

/// The board alone, with the stop's title.
fn projector(ui: &mut Ui, kit: &UiKit, boards: &mut Boards, explorer: &Explorer, out: &mut Outbox) {
    let mut window = ui.max_rect().shrink(kit.sizes.margin);
    let foot = window.cut_bottom(52.0, 0.0);
    if boards.arrangement.is_solid() {
        boards.solid(ui, kit, window);
    } else {
        ui.painter().rect_filled(ui.max_rect(), 0.0, kit.palette.ink.egui());
        boards.flat(ui, kit, window);
    }
    if let Some([title, _]) = explorer.stop.map(Stop::words) {
        ui.painter().centred(
            foot.center(),
            kit.say(&title),
            style::serif(kit.sizes.title),
            kit.palette.text,
        );
    }
    if kit
        .button(&message!("show-panels"))
        .only(Icon::Sliders)
        .quiet()
        .pressed(&mut row_from_right(ui, foot))
    {
        out.send(Shortcut::HidePanels);
    }
}

fn tour(
    ui: &mut Ui,
    kit: &UiKit,
    mut area: Rect,
    stop: Stop,
    explorer: &mut Explorer,
    out: &mut Outbox,
) {
    let foot = area.cut_bottom(36.0, 8.0);
    let place = message!("tour-place", stop = stop as usize + 1, stops = Stop::ALL.len());
    ui.painter().centred(
        foot.center(),
        kit.say(&place),
        style::sans(kit.sizes.caption),
        kit.palette.muted,
    );
    if kit
        .button(&message!("tour-back"))
        .icon(Icon::Left)
        .small()
        .enabled(stop.plus(-1) != stop)
        .pressed(&mut row(ui, foot))
    {
        out.send(Shortcut::Turn(-1));
    }
    let is_last = stop.plus(1) == stop;
    let next = if is_last { message!("explorer-free-next") } else { message!("tour-next") };
    if kit
        .button(&next)
        .icon(Icon::Right)
        .small()
        .primary(true)
        .pressed(&mut row_from_right(ui, foot))
    {
        out.send(if is_last { Shortcut::ToggleTour } else { Shortcut::Turn(1) });
    }

    match stop {
        Stop::Winding => {
            winding(&mut row(ui, area.cut_bottom(36.0, 6.0)), kit, &mut explorer.winding)
        }
        Stop::Shape => {
            shading(&mut row(ui, area.cut_bottom(36.0, 6.0)), kit, &mut explorer.shading)
        }
        _ => {}
    }
    let [title, text] = stop.words();
    let [p, q] = explorer.winding;
    let laps = (1..=MOST_WINDINGS).rfind(|laps| p % laps == 0 && q % laps == 0).unwrap_or(1);
    let shown = if explorer.shading == Shading::Curvature { "curvature" } else { "stretch" };
    let text = text.with("p", p).with("q", q).with("laps", laps).with("shading", shown);
    speech::announce(ui.ctx(), "tour", &format!("{}. {}", kit.say(&title), kit.say(&text)));
    let ui = &mut column(ui, area);
    ui.spacing_mut().item_spacing.y = 4.0;
    kit.line(ui, kit.say(&title), style::serif(kit.sizes.heading - 2.0), kit.palette.text);
    ScrollArea::vertical().id_salt(stop as usize).show(ui, |ui| kit.paragraph(ui, kit.say(&text)));
}

fn winding(ui: &mut Ui, kit: &UiKit, winding: &mut [u8; 2]) {
    for (index, name) in [message!("tour-p"), message!("tour-q")].iter().enumerate() {
        // A path that winds neither way would be no path.
        let least = u8::from(winding[1 - index] == 0);
        kit.line(ui, kit.say(name), style::bold(kit.sizes.name), kit.palette.text);
        winding[index] = kit
            .stepper(ui, winding[index], least..=MOST_WINDINGS, &kit.say(name))
            .unwrap_or(winding[index]);
        ui.add_space(kit.sizes.gap);
    }
}

fn shading(ui: &mut Ui, kit: &UiKit, shading: &mut Shading) {
    let both = [
        (Shading::Curvature, message!("tour-curvature")),
        (Shading::Stretch, message!("tour-stretch")),
    ];
    *shading = kit
        .choice(ui, shading, both.map(|(shading, name)| (shading, kit.say(&name))))
        .unwrap_or(*shading);

    let (least, ends) = match shading {
        Shading::Curvature => (-1.0, [message!("scale-saddle"), message!("scale-dome")]),
        Shading::Stretch => (0.0, [message!("scale-unstretched"), message!("scale-stretched")]),
    };
    let (_, mut area) = ui.allocate_space(vec2(ui.available_width(), 32.0));
    let (bar, mut scale) = (area.cut_top(12.0, 3.0), Mesh::default());
    for step in 0..24_u8 {
        let part = Rect::from_min_size(
            bar.lerp_inside(vec2(f32::from(step) / 24.0, 0.0)),
            bar.size() / vec2(24.0, 1.0),
        );
        scale.add_colored_rect(
            part,
            Shading::colour(least + (1.0 - least) * f32::from(step) / 23.0, kit).egui(),
        );
    }
    ui.painter().add(scale);
    for (end, align) in ends.iter().zip([Align2::LEFT_TOP, Align2::RIGHT_TOP]) {
        ui.painter().text(
            align.pos_in_rect(&area),
            align,
            kit.say(end),
            style::sans(kit.sizes.caption),
            kit.palette.muted.egui(),
        );
    }
}

fn tools(ui: &mut Ui, kit: &UiKit, mut area: Rect, explorer: &mut Explorer, boards: &Boards) {
    kit.rubric(&mut row(ui, area.cut_top(18.0, 8.0)), &message!("explorer-place"));
    for side in Side::BOTH {
        let kinds = Man::ALL.map(Kind::Man);
        let chosen =
            kinds.into_iter().find(|&kind| explorer.tool == Tool::Place(Piece { side, kind }));
        if let Some(kind) = kit.piece_tiles(
            ui,
            area.cut_top(46.0, 6.0),
            boards.state().colours[side],
            &kinds,
            chosen,
        ) {
            explorer.tool = Tool::Place(Piece { side, kind });
        }
    }
    let others = area.cut_top(42.0, 6.0);
    let tools =
        [(Tool::Move, message!("explorer-move")), (Tool::Remove, message!("explorer-remove"))];
    let tools = tools.map(|(tool, name)| (tool, kit.say(&name)));
    explorer.tool =
        kit.choice(&mut row(ui, others), &explorer.tool, tools).unwrap_or(explorer.tool);
    if kit
        .button(&message!("explorer-clear"))
        .small()
        .enabled(!explorer.men.is_empty())
        .pressed(&mut row_from_right(ui, others))
    {
        (explorer.men, explorer.selected) = Default::default();
    }
    let kinds = [(true, message!("explorer-spacious")), (false, message!("explorer-ordinary"))];
    let kinds = kinds.map(|(spacious, name)| (spacious, kit.say(&name)));
    explorer.spacious = kit
        .choice(&mut row(ui, area.cut_top(42.0, 8.0)), &explorer.spacious, kinds)
        .unwrap_or(explorer.spacious);

    let reach = match explorer.selected.and_then(|at| Some((at, explorer.men.get(&at)?))) {
        Some((at, man)) => message!(
            "explorer-reach",
            piece = man.kind,
            point = at,
            squares = explorer.moves().len()
        ),
        None => message!("explorer-empty"),
    };
    kit.paragraph(&mut column(ui, area), kit.say(&reach));
}
