//! The list of saved games.

use std::collections::HashSet;

use std::path::PathBuf;

use bevy::prelude::{DetectChanges, Local, Res, ResMut, Result};
use bevy_egui::egui::{Id, Rect, ScrollArea, Ui, UiBuilder, vec2};
use fangyuan_rules::text;
use fangyuan_store::Origin;

use super::rows::{Purpose, Renaming, RowText, deleted_row, game_row};
use super::search::fold;
use super::{EMPTY_BIN, EXPORT, Library, ListEdit, OPEN_FILE, SavedGame};
use crate::game::lifecycle;
use crate::ui::layout::{column, row, row_from_right};
use crate::ui::{Canvas, CentredText, Cut, Icon, UiActions, UiKit, page, style};

const ROW_HEIGHT: f32 = 88.0;

#[derive(Default)]
pub struct View {
    search: String,
    /// Whether to list only finished games, or only unfinished ones.
    finished: Option<bool>,
    /// The same for the player's own games, and those from elsewhere.
    own: Option<bool>,
    /// The text of each game's row, cached because a search reads them all.
    words: Vec<RowText>,
    renaming: Option<Renaming>,
}

pub fn show(mut canvas: Canvas, mut library: ResMut<Library>, mut view: Local<View>) -> Result {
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
    filters(&mut head, kit, &mut view);
    if let Some(line) = kit.layout.own_line(&mut body, kit.layout.target, kit.sizes.gap) {
        head = row(ui, line);
    }
    origins(&mut head, kit, &mut view);
    let tools = body.cut_top(kit.layout.target, kit.sizes.gap);
    let View { search, finished, own, words, renaming } = &mut *view;
    let search = fold(search);
    let is_listed = |(game, words): &(&SavedGame, &RowText)| {
        renaming.as_ref().is_some_and(|renaming| renaming.path == game.path)
            || finished.is_none_or(|finished| finished == game.outcome.is_some())
                && own.is_none_or(|own| own == (game.origin == Origin::Own))
                && search.split_whitespace().all(|word| words.searched.contains(word))
    };
    let listed: Vec<_> = library.games.iter().zip(&*words).filter(is_listed).collect();
    let mut selected = library.selected.clone();
    selection_tools(ui, kit, tools, (&library, &listed), &mut selected, out);
    let title = if library.is_bin { text!("bin") } else { text!("library") };
    page::bar(ui, kit, out, bar, &kit.say(&title), true, |ui, out| {
        if kit.button(&text!("open-file")).brief(Icon::Folder).pressed(ui) {
            out.toggle(OPEN_FILE);
        }
        let is_kept = |game: &&SavedGame| game.deleted.is_none();
        let listed = listed.iter().map(|&(game, _)| game).filter(is_kept).count();
        let total = library.games.iter().filter(is_kept).count();
        kit.say(&text!("library-count", listed = listed, total = total))
    });
    if listed.is_empty() && !library.is_reading() {
        let text = if library.is_bin && library.games.is_empty() {
            text!("bin-empty")
        } else if library.games.is_empty() {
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
            if game.deleted.is_some() {
                deleted_row(ui, kit, area, (game, words), out);
                continue;
            }
            let purpose = match &selected {
                Some(selected) => Purpose::Select(selected.contains(&game.path)),
                None if library.is_bin => Purpose::Restore,
                None => Purpose::Open(renaming),
            };
            match (game_row(ui, kit, area, (game, words), purpose, out), &mut selected) {
                (true, Some(selected)) if selected.contains(&game.path) => {
                    selected.remove(&game.path);
                }
                (true, Some(selected)) => {
                    selected.insert(game.path.clone());
                }
                (true, None) if !library.is_bin => {
                    out.run(lifecycle::open_saved(game.path.clone(), game.mode()))
                }
                _ => {}
            }
        }
    });
    if library.selected != selected {
        library.selected = selected;
        out.redraw();
    }
    Ok(())
}

fn filters(ui: &mut Ui, kit: &UiKit, view: &mut View) {
    let states = [
        (None, text!("library-all")),
        (Some(false), text!("unfinished")),
        (Some(true), text!("finished")),
    ];
    let states = states.map(|(state, name)| (state, kit.say(&name)));
    view.finished = kit.choice(ui, &view.finished, states).unwrap_or(view.finished);
}

fn origins(ui: &mut Ui, kit: &UiKit, view: &mut View) {
    let origins = [
        (None, text!("origin-any")),
        (Some(true), text!("origin-own")),
        (Some(false), text!("origin-others")),
    ];
    let origins = origins.map(|(own, name)| (own, kit.say(&name)));
    view.own = kit.choice(ui, &view.own, origins).unwrap_or(view.own);
}

/// The row that selects games and acts on them, and leads to the bin and back.
fn selection_tools(
    ui: &mut Ui,
    kit: &UiKit,
    area: Rect,
    (library, listed): (&Library, &[(&SavedGame, &RowText)]),
    selected: &mut Option<HashSet<PathBuf>>,
    out: &mut UiActions,
) {
    let (left, right) = (&mut row(ui, area), &mut row_from_right(ui, area));
    let Some(paths) = selected else {
        if kit
            .button(&text!("select"))
            .icon(Icon::Tick)
            .quiet()
            .enabled(!listed.is_empty())
            .pressed(left)
        {
            *selected = Some(HashSet::new());
        }
        if library.is_bin
            && kit
                .button(&text!("empty-bin"))
                .brief(Icon::Bin)
                .enabled(library.in_bin > 0)
                .pressed(right)
        {
            out.toggle(EMPTY_BIN);
        }
        let (name, icon) = if library.is_bin {
            (text!("bin-leave"), Icon::Left)
        } else {
            (text!("bin"), Icon::Bin)
        };
        if kit.button(&name).icon(icon).quiet().pressed(right) {
            out.trigger(ListEdit::ShowBin(!library.is_bin));
        }
        return;
    };
    if kit.button(&text!("select-all")).quiet().pressed(left) {
        let kept = listed.iter().filter(|(game, _)| game.deleted.is_none());
        paths.extend(kept.map(|(game, _)| game.path.clone()));
    }
    kit.footnote(left, kit.say(&text!("selected-count", games = paths.len())));
    let is_cancelled = kit.button(&text!("cancel")).brief(Icon::Cross).pressed(right);
    let mut press =
        |name, icon| kit.button(&name).brief(icon).enabled(!paths.is_empty()).pressed(right);
    if library.is_bin && press(text!("restore-selected"), Icon::Undo) {
        out.trigger(ListEdit::Restore(library.selection()));
    }
    if !library.is_bin && press(text!("delete-selected"), Icon::Bin) {
        out.trigger(ListEdit::DeleteMany(library.selection()));
    }
    if press(text!("export"), Icon::Share) {
        out.toggle(EXPORT);
    }
    selected.take_if(|_| is_cancelled);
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
