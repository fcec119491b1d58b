//! The saved games, read in the background as far as a list needs them.

mod dialogs;
mod export;
mod import;

mod quitting;
mod rows;
mod search;
mod transfer;
mod ui;

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::slice::from_ref;

use bevy::input::keyboard::Key;
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use fangyuan_rules::{BySide, Error, Outcome, Setup, err, text};
use fangyuan_session::{Details, Player, Session};
use fangyuan_store::{Batch, DataDir, Origin, Writer};
use fangyuan_table::Mode;

use crate::base::{
    BoardUse, Capabilities, Job, Jobs, Notices, Phase, Screen, Storage, UiPhase, jobs,
};
use crate::board::BoardState;
use crate::game::ActiveGame;
use crate::game::lifecycle::close_game;
use crate::game::position::board_state;
use crate::hud::moves;
use crate::input::{Bind, Control, Scope, Trigger};
use crate::ui::{Dialog, Entry, Icon, Register, Slot, WayBack};

const LIBRARY: Screen = Screen::new("Library", BoardUse::None);
const SHARE: Dialog = Dialog("share");
const EXPORT: Dialog = Dialog("export");
const OPEN_FILE: Dialog = Dialog("open file");
const EMPTY_BIN: Dialog = Dialog("empty bin");

pub fn plugin(app: &mut App) {
    use Trigger::{Ctrl, Letter, ShiftWith};

    if !Capabilities::of(app).may_export {
        return;
    }
    let link = Entry::new(Slot::HomeBar, 10, text!("library"), Icon::Folder).goes_to(LIBRARY);
    let share = Entry::new(Slot::Menu, 140, text!("share"), Icon::Share).opens(SHARE);
    let is_saved = |active: Res<ActiveGame>| active.path().is_some();
    let in_play = || in_state(Screen::PLAY);
    let paste = Control::Run(|world| _ = world.write_message(dialogs::PasteAsked));
    app.init_resource::<Library>()
        .add_message::<dialogs::PasteAsked>()
        .add_observer(edit_list)
        .add_plugins((transfer::plugin, quitting::plugin))
        .add_systems(OnEnter(LIBRARY), (scan, forget_way_back))
        .add_systems(OnTransition { exited: LIBRARY, entered: Screen::PLAY }, lead_back)
        .add_systems(OnExit(LIBRARY), |mut library: ResMut<Library>| *library = default())
        .add_systems(Update, poll.in_set(Phase::Play).run_if(in_state(LIBRARY)))
        .add_systems(
            EguiPrimaryContextPass,
            dialogs::take_pastes.after(dialogs::open).in_set(UiPhase::Dialogs),
        )
        .add_screen(LIBRARY, ui::show)
        .allow_return(LIBRARY)
        .add_dialog(SHARE, dialogs::share.run_if(in_play()))
        .add_dialog(EXPORT, export::show)
        .add_dialog(OPEN_FILE, dialogs::open)
        .add_dialog(EMPTY_BIN, ui::ask_to_empty_bin)
        .add_entries((link.offer(), share.offer().run_if(in_play().and_then(is_saved))))
        .bind(&[Ctrl('s')], Scope::Only(Screen::PLAY), Control::Open(EXPORT))
        .bind(&[Letter('o'), Ctrl('o')], Scope::AnyScreen, Control::Open(OPEN_FILE))
        .bind(&[Ctrl('v'), ShiftWith(Key::Insert)], Scope::Always, paste);
}

/// A game that is opened here leads back here, unless the player has another place to return to.
fn lead_back(mut way_back: ResMut<WayBack>) {
    way_back.0.get_or_insert((LIBRARY, text!("library")));
}

fn forget_way_back(mut way_back: ResMut<WayBack>) {
    way_back.0.take_if(|(screen, _)| *screen == LIBRARY);
}

#[derive(Resource, Default)]
pub struct Library {
    /// The last played first.
    pub games: Vec<SavedGame>,
    pub in_bin: usize,
    /// Whether those are the games in the bin.
    pub is_bin: bool,
    /// The games that are selected, while the player is selecting.
    pub selected: Option<HashSet<PathBuf>>,
    scan: Option<Job<Result<SavedGame, Error>>>,
}

pub struct SavedGame {
    pub path: PathBuf,
    pub origin: Origin,
    pub setup: Setup,
    pub details: Details,
    pub players: BySide<Player>,
    pub outcome: Option<Outcome>,
    pub moves: usize,
    pub state: BoardState,
    /// Whether its latest changes could not be saved.
    pub is_unsaved: bool,
    /// Its path in the bin, if it was deleted since the screen opened. It keeps its row, so that no
    /// other game moves under the pointer.
    pub deleted: Option<PathBuf>,
}

impl Library {
    pub fn is_reading(&self) -> bool {
        self.scan.is_some()
    }

    /// The selected games, the oldest first.
    pub fn selection(&self) -> Vec<PathBuf> {
        let paths = self.games.iter().rev().map(|game| &game.path);
        paths.filter(|&path| self.selected.iter().any(|it| it.contains(path))).cloned().collect()
    }
}

impl SavedGame {
    fn new(path: PathBuf, mut session: Session) -> Self {
        // An unfinished game is shown at the position where Continue would open it.
        let shown = session.played().len();
        session.go_to_end();
        if session.outcome().is_none() && !session.details().study {
            session.go_to(shown);
        }
        Self {
            origin: Origin::of(&path),
            path,
            setup: session.setup().clone(),
            details: session.details().clone(),
            players: session.players(),
            outcome: session.outcome(),
            moves: moves::count(&session),
            state: board_state(session.game()),
            is_unsaved: false,
            deleted: None,
        }
    }

    /// The mode in which a click opens the game.
    pub fn mode(&self) -> Mode {
        if self.outcome.is_some() || self.details.study { Mode::Review } else { Mode::Play }
    }
}

fn scan(mut library: ResMut<Library>, storage: Res<Storage>, jobs: Res<Jobs>) {
    let (dir, writer) = (storage.dir.clone(), storage.writer.clone());
    let is_bin = library.is_bin;
    *library = Library { is_bin, in_bin: dir.deleted_games().len(), ..default() };
    let mut listed = None;
    library.scan = Some(jobs.repeat(move |sender| {
        let games = listed.get_or_insert_with(|| list(&dir, &writer, is_bin).into_iter());
        let entry = |(path, is_unsaved): (PathBuf, bool)| {
            let session = dir.open_game(&path, &writer)?;
            Ok(SavedGame { is_unsaved, ..SavedGame::new(path, session) })
        };
        games.next().is_some_and(|game| sender.send(entry(game)))
    }));
}

/// Each game's file, and whether its saving has failed. Those games come first.
fn list(dir: &DataDir, writer: &Writer, is_bin: bool) -> Vec<(PathBuf, bool)> {
    writer.wait();
    dir.sweep();
    let (unsaved, mut saved) = match is_bin {
        true => (Vec::new(), dir.deleted_games()),
        false => (dir.unsaved_games(writer), dir.games()),
    };
    saved.retain(|path| !unsaved.contains(path));
    unsaved
        .into_iter()
        .map(|path| (path, true))
        .chain(saved.into_iter().map(|path| (path, false)))
        .collect()
}

fn poll(mut library: ResMut<Library>, mut notices: ResMut<Notices>) {
    for game in jobs::poll(&mut library.bypass_change_detection().scan) {
        match game {
            Ok(game) => library.games.push(game),
            Err(cause) => notices.warn(err!("game-skipped", cause = cause)),
        }
    }
}

#[derive(Event, Clone)]
enum ListEdit {
    Rename(PathBuf, String),
    Delete(PathBuf),
    Undelete(PathBuf),
    DeleteMany(Vec<PathBuf>),
    /// Deletes every game of an import.
    TakeBack(Batch),
    /// Brings games back while the bin is open.
    Restore(Vec<PathBuf>),
    ShowBin(bool),
    EmptyBin,
}

fn edit_list(
    edit: On<ListEdit>,
    mut commands: Commands,
    (mut library, mut notices): (ResMut<Library>, ResMut<Notices>),
    (storage, last): (Res<Storage>, Option<Res<ActiveGame>>),
) {
    let Storage { dir, writer } = &*storage;
    // A game that is edited here is closed first, since the edit would outdate it.
    let mut close = |paths: &[PathBuf]| {
        writer.wait();
        let is_open = last
            .as_ref()
            .and_then(|last| last.path())
            .is_some_and(|open| paths.iter().any(|path| path == open));
        if is_open {
            commands.queue(close_game);
            let again = edit.clone();
            commands.queue(|world: &mut World| world.trigger(again));
        }
        is_open
    };
    let lock = |path: &Path| dir.try_lock(path).ok_or_else(|| err!("game-in-use"));
    let Library { games, in_bin, is_bin, selected, .. } = &mut *library;
    let done = match &*edit {
        ListEdit::Rename(path, _) | ListEdit::Delete(path) if close(from_ref(path)) => return,
        ListEdit::DeleteMany(paths) if close(paths) => return,
        ListEdit::Rename(path, title) if let Some(game) = find(games, path) => {
            lock(path).and_then(|_lock| {
                let mut session = dir.open_game(path, writer)?;
                title.trim().clone_into(&mut session.details_mut().title);
                dir.save_game(path, &session, writer);
                game.details.clone_from(session.details());
                Ok(())
            })
        }
        ListEdit::Delete(path) if let Some(game) = find(games, path) => lock(path)
            .and_then(|_lock| dir.delete_game(path))
            .map(|place| game.deleted = Some(place)),
        ListEdit::TakeBack(batch) => {
            return commands.trigger(ListEdit::DeleteMany(dir.imported_games(batch)));
        }
        ListEdit::DeleteMany(paths) | ListEdit::Restore(paths) => {
            let (results, news) = match is_bin {
                true => (
                    paths.iter().map(|path| dir.restore_game(path)).collect(),
                    text!("restored-many"),
                ),
                false => (dir.delete_games(paths, writer), text!("deleted-many")),
            };
            let moved: HashSet<_> =
                paths.iter().zip(&results).filter(|it| it.1.is_ok()).map(|it| it.0).collect();
            games.retain(|game| !moved.contains(&game.path));
            notices.tell(news.with("games", moved.len()));
            *selected = None;
            results.into_iter().try_for_each(|result| result.map(drop))
        }
        &ListEdit::ShowBin(shows) => {
            *is_bin = shows;
            return commands.run_system_cached(scan);
        }
        ListEdit::Undelete(path)
            if let Some(game) = find(games, path)
                && let Some(place) = &game.deleted =>
        {
            dir.restore_game(place).map(|path| (game.path, game.deleted) = (path, None))
        }
        ListEdit::EmptyBin => {
            games.retain(|game| game.deleted.is_none() && !*is_bin);
            let emptied = dir.empty_bin();
            // There may now be room for what could not be saved.
            writer.wait();
            let unsaved = dir.unsaved_games(writer);
            games.iter_mut().for_each(|game| game.is_unsaved = unsaved.contains(&game.path));
            emptied
        }
        _ => Ok(()),
    };
    *in_bin = dir.deleted_games().len();
    done.unwrap_or_else(|error| notices.warn(error));
}

fn find<'a>(games: &'a mut [SavedGame], path: &Path) -> Option<&'a mut SavedGame> {
    games.iter_mut().find(|game| game.path == path)
}
