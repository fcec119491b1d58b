//! The editor's screen.

use bevy::prelude::{DetectChangesMut, Local, ResMut, Result};
use bevy_egui::egui::{Rect, ScrollArea, Ui, vec2};
use fangyuan_rules::{BoardBuilder, BySide, Error, Game, Piece, Side, text};
use fangyuan_session::Session;
use fangyuan_table::Mode;

use super::Editor;
use crate::board::ui::controls::view_button;
use crate::board::{BoardLayout, Boards, Needs};
use crate::game::OpenSetup;
use crate::game::lifecycle::begin;
use crate::hud::forms;
use crate::hud::result::verdict;
use crate::input::Shortcut;
use crate::ui::layout::{column, row, row_from_right};
use crate::ui::{Canvas, Cut, Icon, UiActions, UiKit, page, style};

/// The position's text while it is being typed, and what is wrong with it.
#[derive(Default)]
pub struct Typed(Option<(String, Option<Error>)>);

pub fn show(
    mut canvas: Canvas,
    mut boards: Boards,
    mut stored: ResMut<Editor>,
    mut typed: Local<Typed>,
) -> Result {
    let ui = &mut canvas.root()?;
    let (Canvas { kit, out, .. }, mut editor) = (&mut canvas, stored.clone());
    let needs =
        Needs { strip: kit.layout.pick(116.0, 150.0), above: 168.0, below: 200.0, middle: false };
    let mut areas = BoardLayout::full(ui, kit, &mut boards, out, needs);
    page::bar(ui, kit, out, areas.bar, &kit.say(&text!("edit-position")), true, |ui, out| {
        view_button(ui, kit, &boards, out);
        if kit.button(&text!("undo")).brief(Icon::Undo).enabled(editor.can_undo()).pressed(ui) {
            out.send(Shortcut::Undo);
        }
        kit.locale.game_as_set_up(&editor.setup).title
    });
    let head = areas.strip.cut_top(areas.strip.height() - 52.0, kit.sizes.tight);
    text(&mut row(ui, areas.strip.cut_top(40.0, 0.0)), kit, &mut editor, &mut typed);
    let game =
        typed.0.as_ref().and_then(|(_, error)| error.clone()).map_or_else(|| editor.game(), Err);
    next_buttons(ui, kit, head, (&editor, &game), out);
    let card = kit.card(ui, areas.above, false);
    tools(ui, kit, card, &mut editor);
    let card = kit.card(ui, areas.rest(), false).expand2(vec2(0.0, 8.0));
    ScrollArea::vertical().show(&mut column(ui, card), |ui| settings(ui, kit, &mut editor));
    if stored.set_if_neq(editor) {
        out.redraw();
    }
    Ok(())
}

fn text(ui: &mut Ui, kit: &UiKit, editor: &mut Editor, typed: &mut Typed) {
    let mut text = typed.0.as_ref().map_or_else(|| editor.builder.text(), |(text, _)| text.clone());
    let field = kit.text_field(ui, &mut text, &text!("position-text"), ui.available_width());
    if field.changed() {
        let error = Game::new(&editor.setup.clone().starting_at(&text))
            .map(|game| editor.load(&game))
            .err();
        typed.0 = Some((text, error));
    } else if !field.has_focus() {
        typed.0 = None;
    }
}

/// The buttons to play or analyse the position, and any reason why it is invalid.
fn next_buttons(
    ui: &mut Ui,
    kit: &UiKit,
    mut area: Rect,
    (editor, game): (&Editor, &Result<Game, Error>),

    out: &mut UiActions,
) {
    let line = kit.layout.own_line(&mut area, kit.sizes.button, 0.0);
    let (mut buttons, is_playable) = (
        row_from_right(ui, line.unwrap_or(area)),
        game.as_ref().is_ok_and(|game| game.outcome().is_none()),
    );
    if kit
        .button(&text!("editor-play"))
        .icon(Icon::Play)
        .primary(true)
        .enabled(is_playable)
        .pressed(&mut buttons)
    {
        out.trigger(OpenSetup::friendly(editor.result()));
    }
    if kit
        .button(&text!("editor-analyse"))
        .icon(Icon::Chart)
        .enabled(is_playable)
        .pressed(&mut buttons)
        && let Ok(mut session) = Session::new(editor.result(), BySide::default())
    {
        session.details_mut().study = true;
        out.run(begin(session, Mode::Review));
    }
    if line.is_none() {
        area.max.x = buttons.cursor().max.x;
    }
    let ui = &mut column(ui, area.shrink2(vec2(0.0, 10.0)));
    let warning = match game {
        Err(error) => Some(error.text().clone()),
        Ok(game) if !is_playable => game
            .outcome()
            .map(|outcome| text!("editor-over", result = verdict(outcome, game.colours()))),
        Ok(game) => game.repairs().first().cloned(),
    };
    match warning {
        Some(warning) => kit.warning(ui, &warning),
        None => kit.text(
            ui,
            kit.say(&text!("editor-advice")),
            style::sans(kit.sizes.body),
            kit.palette.muted,
        ),
    }
}

fn tools(ui: &mut Ui, kit: &UiKit, mut area: Rect, editor: &mut Editor) {
    for side in Side::BOTH {
        let chosen = editor.tool.filter(|piece| piece.side == side).map(|piece| piece.kind);
        let (tiles, colour) = (area.cut_top(46.0, kit.sizes.hairline), editor.board.colours[side]);
        if let Some(kind) = kit.piece_tiles(ui, tiles, colour, &editor.builder.kinds(), chosen) {
            editor.tool = Some(Piece { side, kind });
        }
    }
    let ui = &mut row(ui, area.with_min_y(area.min.y + 4.0));
    ui.spacing_mut().item_spacing.x = kit.sizes.tight;
    if kit
        .button(&text!("editor-erase"))
        .icon(Icon::Cross)
        .small()
        .chosen(editor.tool.is_none())
        .pressed(ui)
    {
        editor.tool = None;
    }
    if kit.button(&text!("editor-clear")).small().pressed(ui) {
        editor.change(BoardBuilder::clear);
    }
    if kit.button(&text!("editor-start")).small().pressed(ui)
        && let Ok(start) = Game::new(&editor.setup)
    {
        editor.load(&start);
    }
}

fn settings(ui: &mut Ui, kit: &UiKit, editor: &mut Editor) {
    ui.spacing_mut().item_spacing.y = kit.sizes.hairline;
    let (colours, mut side) = (editor.board.colours, editor.builder.side);
    if kit.choice_field(
        ui,
        &text!("editor-side"),
        &mut side,
        Side::BOTH.map(|side| (side, colours[side].name())),
    ) {
        editor.change(|builder| builder.side = side);
    }
    for (spec, value) in editor.builder.settings() {
        if let Some(value) = forms::option(ui, kit, spec, &value, colours) {
            editor.change(|builder| builder.set(spec.name, &value));
        }
    }
}
