//! The saved games, read in the background as far as a list needs them.

mod dialogs;
mod exchange;
mod paths;
mod ui;

use std::path::{Path, PathBuf};

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use fangyuan_rules::{BySide, Fault, Outcome, Setup, fault};
use fangyuan_session::{Details, Player, Session};

use crate::base::{Audience, Job, Jobs, Notices, Phase, Screen, Storage, UiPhase, jobs};
use crate::board::BoardState;
use crate::game::opening::close_game;
use crate::game::position::board_state;
use crate::game::ui::moves;
use crate::game::{ActiveGame, Mode};
use crate::ui::{Dialog, dialog};

pub fn plugin(app: &mut App) {
    let at_table = (
        dialogs::share.run_if(dialog::is_open(Dialog::Share)),
        dialogs::export.run_if(dialog::is_open(Dialog::Export)),
    )
        .run_if(in_state(Screen::Play));
    let dialogs =
        (at_table, dialogs::open.run_if(dialog::is_open(Dialog::OpenFile)), dialogs::take_pastes)
            .chain();
    app.init_resource::<Library>()
        .add_observer(edit_list)
        .add_plugins(exchange::plugin)
        .add_systems(OnEnter(Screen::Library), scan)
        .add_systems(OnExit(Screen::Library), |mut library: ResMut<Library>| *library = default())
        .add_systems(Update, poll.in_set(Phase::Play).run_if(in_state(Screen::Library)))
        .add_systems(
            EguiPrimaryContextPass,
            ui::show.in_set(UiPhase::Screens).run_if(in_state(Screen::Library)),
        )
        .add_systems(
            EguiPrimaryContextPass,
            dialogs.in_set(UiPhase::Dialogs).run_if(resource_equals(Audience::Owner)),
        );
}

#[derive(Resource, Default)]
pub struct Library {
    /// The last played first.
    pub games: Vec<Entry>,
    /// The games deleted on this visit, each with its place in the list. Their paths are in the bin.
    pub deleted: Vec<(usize, Entry)>,
    scan: Option<Job<Result<Entry, Fault>>>,
}

pub struct Entry {
    pub path: PathBuf,
    pub setup: Setup,
    pub details: Details,
    pub players: BySide<Player>,
    pub outcome: Option<Outcome>,
    pub actions: usize,
    pub state: BoardState,
}

impl Library {
    pub fn is_reading(&self) -> bool {
        self.scan.is_some()
    }
}

impl Entry {
    fn new(path: PathBuf, mut session: Session) -> Self {
        // A game to play on is shown as Continue would open it, less the moves that were undone.
        let shown = session.played().len();
        session.go_to_end();
        if session.outcome().is_none() && !session.details().study {
            session.go_to(shown);
        }
        Self {
            path,
            setup: session.setup().clone(),
            details: session.details().clone(),
            players: session.players(),
            outcome: session.outcome(),
            actions: moves::count(&session),
            state: board_state(session.game()),
        }
    }

    /// What opening it is most likely for.
    pub fn mode(&self) -> Mode {
        if self.outcome.is_some() || self.details.study { Mode::Review } else { Mode::Play }
    }
}

fn scan(mut library: ResMut<Library>, storage: Res<Storage>, jobs: Res<Jobs>) {
    let (dir, writer) = (storage.dir.clone(), storage.writer.clone());
    library.scan = Some(jobs.start(move |sender| {
        writer.wait();
        let entry =
            |path: PathBuf| dir.open_game(&path, &writer).map(|session| Entry::new(path, session));
        dir.games().into_iter().all(|path| sender.send(entry(path)));
        dir.sweep();
    }));
}

fn poll(mut library: ResMut<Library>, mut notices: ResMut<Notices>) {
    for game in jobs::poll(&mut library.bypass_change_detection().scan) {
        match game {
            Ok(game) => library.games.push(game),
            Err(cause) => notices.warn(fault!("game-skipped", cause = cause)),
        }
    }
}

/// A change to the list of saved games.
#[derive(Event)]
enum ListEdit {
    Rename(PathBuf, String),
    Delete(PathBuf),
    Undelete,
}

fn edit_list(
    edit: On<ListEdit>,
    mut commands: Commands,
    (mut library, mut notices): (ResMut<Library>, ResMut<Notices>),
    (storage, last): (Res<Storage>, Option<Res<ActiveGame>>),
) {
    let Storage { dir, writer } = &*storage;
    // The game that was last on the table gives up its claim, since it would now be out of date.
    let mut claim = |path: &Path| {
        writer.wait();
        if last.as_ref().is_some_and(|last| last.path() == Some(path)) {
            commands.queue(close_game);
            return Ok(None);
        }
        dir.claim(path).map(Some).ok_or_else(|| fault!("game-in-use"))
    };
    let place =
        |library: &Library, path: &Path| library.games.iter().position(|game| game.path == path);
    let done = match &*edit {
        ListEdit::Rename(path, title) if let Some(index) = place(&library, path) => claim(path)
            .and_then(|_claim| {
                let mut session = dir.open_game(path, writer)?;
                title.trim().clone_into(&mut session.details_mut().title);
                dir.save_game(path, &session, writer);
                library.games[index].details.clone_from(session.details());
                Ok(())
            }),
        ListEdit::Delete(path) if let Some(index) = place(&library, path) => {
            claim(path).and_then(|_claim| {
                let game = Entry { path: dir.delete_game(path)?, ..library.games.remove(index) };
                library.deleted.push((index, game));
                Ok(())
            })
        }
        ListEdit::Undelete if let Some((index, game)) = library.deleted.pop() => {
            dir.restore_game(&game.path).map(|path| {
                let index = index.min(library.games.len());
                library.games.insert(index, Entry { path, ..game });
            })
        }
        _ => Ok(()),
    };
    done.unwrap_or_else(|fault| notices.warn(fault));
}
