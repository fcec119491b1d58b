//! A game's row in the library.

use std::path::PathBuf;

use bevy_egui::egui::{Key, Rect, Sense, Stroke, Ui, accesskit, vec2};
use fangyuan_rules::text;
use fangyuan_store::Origin;
use fangyuan_table::Mode;

use super::search::fold;
use super::{ListEdit, SavedGame};
use crate::board::ui::thumbnail;
use crate::game::lifecycle;
use crate::game::team::your_side;
use crate::hud::names;
use crate::hud::result::{named_verdict, verdict};
use crate::ui::layout::{column, row, row_from_right};
use crate::ui::{Cut, Icon, Paint, UiActions, UiKit, speech, style};

/// A title is saved as it is typed, so that no way of leaving the field can drop it.
pub struct Renaming {
    pub path: PathBuf,
    typed: String,
    /// What Escape brings back.
    before: String,
}

pub struct RowText {
    pub path: PathBuf,
    pub name: String,
    title: String,
    players: String,
    result: String,
    pub searched: String,
}

impl RowText {
    pub fn of(game: &SavedGame, kit: &UiKit) -> Self {
        let (kind, details) = (kit.locale.game_as_set_up(&game.setup).title, &game.details);
        let origin = match &game.origin {
            Origin::Own => None,
            Origin::Link => Some(text!("origin-link")),
            Origin::Import(batch) if batch.source().is_empty() => Some(text!("origin-import")),
            Origin::Import(batch) => Some(text!("origin-file", file = batch.source())),
        };
        let players = [names::versus(kit, game.players, details)]
            .into_iter()
            .chain(origin.map(|it| kit.say(&it)));
        let players = players.collect::<Vec<_>>().join(" · ");
        let result = kit.say(&match game.outcome {
            None => text!("unfinished"),
            Some(end) if end.winner.is_some() && end.winner == your_side(game.players, details) => {
                text!("you-win")
            }
            Some(end) => named_verdict(end, game.state.colours, game.players, details),
        });
        // A search for a result finds it by the winner's colour too.
        let by_colour = game.outcome.map(|end| kit.say(&verdict(end, game.state.colours)));
        let by_colour = by_colour.unwrap_or_default();
        let title =
            if details.title.is_empty() { kind } else { format!("{} · {kind}", details.title) };
        let searched = fold(&format!("{title} {players} {result} {by_colour} {}", details.date));
        Self {
            path: game.path.clone(),
            name: details.title.clone(),
            title,
            players,
            result,
            searched,
        }
    }
}

/// What a press on a row does.
pub enum Purpose<'a> {
    Open(&'a mut Option<Renaming>),
    /// It selects the game, which may be selected already.
    Select(bool),
    /// Nothing, since the game is in the bin.
    Restore,
}

/// The undo button is offset from the delete button, so that a double click does not hit it.
pub fn deleted_row(
    ui: &mut Ui,
    kit: &UiKit,
    area: Rect,
    (game, words): (&SavedGame, &RowText),
    out: &mut UiActions,
) {
    let mut inner = area.shrink(kit.sizes.padding);
    inner.cut_right(kit.layout.target, kit.sizes.gap);
    let mut buttons = row_from_right(ui, inner);
    if kit.button(&text!("undelete")).icon(Icon::Undo).small().pressed(&mut buttons) {
        out.trigger(ListEdit::Undelete(game.path.clone()));
    }
    let text = kit.say(&text!("deleted", title = &*words.title));
    speech::announce(ui.ctx(), &game.path, &text);
    let room = inner.with_max_x(buttons.cursor().max.x);
    kit.line(&mut row(ui, room), text, style::sans(kit.sizes.body), kit.palette.muted);
}

/// Returns whether it was pressed.
pub fn game_row(
    ui: &mut Ui,
    kit: &UiKit,
    area: Rect,
    (game, words): (&SavedGame, &RowText),
    purpose: Purpose,
    out: &mut UiActions,
) -> bool {
    let response = ui.interact(area, ui.id().with(&game.path), Sense::click());
    let mut inner = kit.card(ui, area, response.hovered()).expand2(vec2(8.0, 8.0));

    let response = kit.respond(ui, response, kit.sizes.corner, &words.title);
    // On a narrow screen the result and the buttons have a line of their own.
    let foot = kit.layout.is_column.then(|| inner.cut_bottom(kit.layout.target, kit.sizes.tight));
    _ = thumbnail::paint(
        ui.painter(),
        kit,
        &game.state,
        inner.cut_left(inner.height(), kit.sizes.padding),
    );
    let mut end = foot.unwrap_or_else(|| inner.cut_right(396.0, kit.sizes.gap));
    // An imported game has a fourth button.
    let buttons = if matches!(game.origin, Origin::Import(_)) { 4.0 } else { 3.0 };
    let room = end.cut_right(buttons * (kit.layout.target + kit.sizes.tight), kit.sizes.snug);
    let length = kit.say(&match game.is_unsaved {
        true => text!("library-unsaved"),
        false => text!("library-length", date = &*game.details.date, moves = game.moves),
    });
    two_lines(ui, kit, end, &words.result, length.trim_start_matches([' ', '·']));
    match purpose {
        Purpose::Open(renaming) => {
            tools(ui, kit, [inner, room], (game, words), renaming, out);
            return response.clicked();
        }
        Purpose::Select(is_selected) => {
            speech::set_state(&response, accesskit::Role::CheckBox, is_selected);
            let centre = room.right_center() - vec2(kit.sizes.margin, 0.0);
            let fill = if is_selected { kit.palette.teal } else { kit.palette.panel };
            ui.painter().circle(
                centre,
                13.0,
                fill.egui(),
                Stroke::new(1.5, kit.palette.muted.egui()),
            );
            Icon::Tick.paint(ui.painter(), centre, 14.0, kit.palette.panel.egui());
        }
        Purpose::Restore => {
            if kit
                .button(&text!("restore"))
                .icon(Icon::Undo)
                .small()
                .pressed(&mut row_from_right(ui, room))
            {
                out.trigger(ListEdit::Restore(vec![game.path.clone()]));
            }
        }
    }
    two_lines(ui, kit, inner, &words.title, &words.players);
    response.clicked()
}

/// A game's buttons, and its title, which one of them turns into a field.
fn tools(
    ui: &mut Ui,
    kit: &UiKit,
    [inner, room]: [Rect; 2],
    (game, words): (&SavedGame, &RowText),
    renaming: &mut Option<Renaming>,
    out: &mut UiActions,
) {
    let mut buttons = row_from_right(ui, room);
    buttons.spacing_mut().item_spacing.x = kit.sizes.tight;
    let delete = kit.button(&text!("delete")).only(Icon::Bin).quiet();
    if delete.enabled(!game.is_unsaved).pressed(&mut buttons) {
        out.trigger(ListEdit::Delete(game.path.clone()));
    }
    let begins_renaming =
        kit.button(&text!("rename")).only(Icon::Pencil).quiet().pressed(&mut buttons);
    if begins_renaming {
        let before = game.details.title.clone();
        *renaming = Some(Renaming { path: game.path.clone(), typed: before.clone(), before });
    }
    if kit.button(&text!("review")).only(Icon::Chart).quiet().pressed(&mut buttons) {
        out.run(lifecycle::open_saved(game.path.clone(), Mode::Review));
    }
    if let Origin::Import(batch) = &game.origin
        && kit.button(&text!("import-take-back")).only(Icon::Undo).quiet().pressed(&mut buttons)
    {
        out.trigger(ListEdit::TakeBack(batch.clone()));
    }
    let Some(Renaming { path, typed, before }) =
        renaming.as_mut().filter(|it| it.path == game.path)
    else {
        return two_lines(ui, kit, inner, &words.title, &words.players);
    };
    let field = kit.text_field(&mut row(ui, inner), typed, &text!("game-title"), inner.width());
    if field.changed() {
        out.trigger(ListEdit::Rename(path.clone(), typed.clone()));
    }
    if begins_renaming {
        field.request_focus();
    } else if !ui.memory(|memory| memory.has_focus(field.id)) {
        if typed != before && ui.input(|keys| keys.key_pressed(Key::Escape)) {
            out.trigger(ListEdit::Rename(path.clone(), before.clone()));
        }
        *renaming = None;
        out.redraw();
    }
}

fn two_lines(ui: &mut Ui, kit: &UiKit, area: Rect, strong: &str, weak: &str) {
    let ui = &mut column(ui, Rect::from_center_size(area.center(), vec2(area.width(), 44.0)));
    ui.spacing_mut().item_spacing.y = kit.sizes.tight;
    kit.line(ui, strong, style::bold(kit.sizes.name), kit.palette.text);
    kit.line(ui, weak, style::sans(kit.sizes.body), kit.palette.muted);
}
