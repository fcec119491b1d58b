//! The list of saved games.

use std::path::PathBuf;

use bevy::prelude::{DetectChanges, Local, Res, Result};
use bevy_egui::egui::{Id, Key, Rect, ScrollArea, Sense, Ui, UiBuilder, vec2};
use fangyuan_rules::text;
use fangyuan_table::Mode;

use super::search::fold;
use super::{EMPTY_BIN, Library, ListEdit, OPEN_FILE, SavedGame};
use crate::board::ui::thumbnail;
use crate::game::lifecycle;
use crate::hud::names;
use crate::hud::result::verdict;
use crate::ui::layout::{column, row, row_from_right};
use crate::ui::{Canvas, CentredText, Cut, Icon, UiActions, UiKit, page, speech, style};

const ROW_HEIGHT: f32 = 88.0;

#[derive(Default)]
pub struct View {
    search: String,
    /// Whether to list only finished games, or only unfinished ones.
    finished: Option<bool>,
    /// The text of each game's row, cached because a search reads them all.
    words: Vec<RowText>,
    renaming: Option<Renaming>,
}

/// A title is saved as it is typed, so that no way of leaving the field can drop it.
struct Renaming {
    path: PathBuf,
    typed: String,
    /// What Escape brings back.
    before: String,
}

struct RowText {
    path: PathBuf,
    name: String,
    title: String,
    players: String,
    result: String,
    searched: String,
}

impl RowText {
    fn of(game: &SavedGame, kit: &UiKit) -> Self {
        let (kind, details) = (kit.locale.game_as_set_up(&game.setup).title, &game.details);
        let players = names::versus(kit, game.players, details);
        let result = kit.say(
            &game
                .outcome
                .map_or(text!("unfinished"), |outcome| verdict(outcome, game.state.colours)),
        );
        let title =
            if details.title.is_empty() { kind } else { format!("{} · {kind}", details.title) };
        let searched = fold(&format!("{title} {players} {result} {}", details.date));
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

pub fn show(mut canvas: Canvas, library: Res<Library>, mut view: Local<View>) -> Result {
    let ui = &mut canvas.root()?;
    let Canvas { kit, out, .. } = &mut canvas;
    // The cache is rebuilt from the first row that has changed.
    let is_same = |(words, game): &(&RowText, &SavedGame)| {
        !kit.locale.is_changed() && words.path == game.path && words.name == game.details.title
    };
    let known = view.words.iter().zip(&library.games).take_while(is_same).count();
    view.words.truncate(known);
    view.words.extend(library.games[known..].iter().map(|game| RowText::of(game, kit)));

    let [bar, body] = page::cover(ui, kit);
    let mut body =
        Rect::from_center_size(body.center(), vec2(body.width().min(1100.0), body.height()));
    let mut head = row(ui, body.cut_top(40.0, kit.sizes.gap));
    kit.text_field(&mut head, &mut view.search, &text!("library-search"), 360.0);
    if let Some(line) = kit.layout.own_line(&mut body, kit.layout.target, kit.sizes.gap) {
        head = row(ui, line);
    }
    filters(&mut head, kit, &library, &mut view, out);
    let View { search, finished, words, renaming } = &mut *view;
    let search = fold(search);
    let is_listed = |(game, words): &(&SavedGame, &RowText)| {
        renaming.as_ref().is_some_and(|renaming| renaming.path == game.path)
            || finished.is_none_or(|finished| finished == game.outcome.is_some())
                && search.split_whitespace().all(|word| words.searched.contains(word))
    };
    let listed: Vec<_> = library.games.iter().zip(&*words).filter(is_listed).collect();
    page::bar(ui, kit, out, bar, &kit.say(&text!("library")), true, |ui, out| {
        if kit.button(&text!("open-file")).brief(Icon::Folder).pressed(ui) {
            out.toggle(OPEN_FILE);
        }
        let is_kept = |game: &&SavedGame| game.deleted.is_none();
        let listed = listed.iter().map(|&(game, _)| game).filter(is_kept).count();
        let total = library.games.iter().filter(is_kept).count();
        kit.say(&text!("library-count", listed = listed, total = total))
    });
    if listed.is_empty() && !library.is_reading() {
        let text = if library.games.is_empty() {
            text!("library-empty")
        } else {
            text!("library-no-match")
        };
        ui.painter().centred(
            body.center(),
            kit.say(&text),
            style::sans(kit.sizes.name),
            kit.palette.muted,
        );
    }
    let height = kit.layout.pick(ROW_HEIGHT, 1.5 * ROW_HEIGHT);
    let ui = &mut column(ui, body.with_max_x(body.max.x + 16.0));
    ui.spacing_mut().item_spacing.y = kit.sizes.snug;
    ScrollArea::vertical().auto_shrink(false).show_rows(ui, height, listed.len(), |ui, visible| {
        for &(game, words) in &listed[visible] {
            let (_, area) = ui.allocate_space(vec2(body.width(), height));
            // The focus stays with its game when rows come and go.
            let ui = &mut ui.new_child(UiBuilder::new().id(Id::new(&game.path)).max_rect(area));
            match game.deleted {
                Some(_) => deleted_row(ui, kit, area, (game, words), out),
                None => game_row(ui, kit, area, (game, words), renaming, out),
            }
        }
    });
    Ok(())
}

fn filters(ui: &mut Ui, kit: &UiKit, library: &Library, view: &mut View, out: &mut UiActions) {
    let states = [
        (None, text!("library-all")),
        (Some(false), text!("unfinished")),
        (Some(true), text!("finished")),
    ];
    view.finished = kit
        .choice(ui, &view.finished, states.map(|(state, name)| (state, kit.say(&name))))
        .unwrap_or(view.finished);
    let mut right = row_from_right(ui, ui.max_rect());
    let empty = kit.button(&text!("empty-bin")).brief(Icon::Bin);
    if library.in_bin > 0 && empty.pressed(&mut right) {
        out.toggle(EMPTY_BIN);
    }
}

pub fn ask_to_empty_bin(mut canvas: Canvas, library: Res<Library>) -> Result {
    let words = [
        text!("empty-bin-title"),
        text!("empty-bin-text", games = library.in_bin),
        text!("empty-bin-confirm"),
    ];
    if let Some(is_sure) = canvas.kit.confirm(canvas.contexts.ctx_mut()?, words) {
        canvas.out.close_dialog();
        if is_sure {
            canvas.out.trigger(ListEdit::EmptyBin);
        }
    }
    Ok(())
}

/// The undo button is offset from the delete button, so that a double click does not hit it.
fn deleted_row(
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

fn game_row(
    ui: &mut Ui,
    kit: &UiKit,
    area: Rect,
    (game, words): (&SavedGame, &RowText),
    renaming: &mut Option<Renaming>,
    out: &mut UiActions,
) {
    let response = ui.interact(area, ui.id().with(&game.path), Sense::click());
    let mut inner = kit.card(ui, area, response.hovered()).expand2(vec2(8.0, 8.0));

    if kit.respond(ui, response, kit.sizes.corner, &words.title).clicked() {
        out.run(lifecycle::open_saved(game.path.clone(), game.mode()));
    }
    // On a narrow screen the result and the buttons have a line of their own.
    let foot = kit.layout.is_column.then(|| inner.cut_bottom(kit.layout.target, kit.sizes.tight));
    _ = thumbnail::paint(
        ui.painter(),
        kit,
        &game.state,
        inner.cut_left(inner.height(), kit.sizes.padding),
    );
    let mut end = foot.unwrap_or_else(|| inner.cut_right(356.0, kit.sizes.gap));
    let mut buttons =
        row_from_right(ui, end.cut_right(3.0 * kit.layout.target + 16.0, kit.sizes.gap));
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
    let length = kit.say(&match game.is_unsaved {
        true => text!("library-unsaved"),
        false => text!("library-length", date = &*game.details.date, moves = game.moves),
    });
    two_lines(ui, kit, end, &words.result, length.trim_start_matches([' ', '·']));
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
