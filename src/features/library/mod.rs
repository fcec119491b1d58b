//! The saved games, read in the background as far as a list needs them.

pub mod dialogs;
pub mod exchange;
pub mod ui;

use std::path::{Path, PathBuf};

use bevy::prelude::*;
use fangyuan_rules::{BySide, Fault, GameKind, Outcome, fault};
use fangyuan_session::{Details, Player, Session};

use crate::base::{Job, Jobs, Notices, Phase, Screen, Storage, jobs};
use crate::board::BoardState;
use crate::game::position::board_state;
use crate::game::{ActiveGame, Mode};
use crate::input::{Filing, Intent};

pub fn plugin(app: &mut App) {
    app.init_resource::<Library>()
        .add_systems(OnEnter(Screen::Library), scan)
        .add_systems(OnExit(Screen::Library), |mut library: ResMut<Library>| *library = default())
        .add_systems(
            Update,
            (shelve, follow_intents).chain().in_set(Phase::Play).run_if(in_state(Screen::Library)),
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
    pub kind: GameKind,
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
        session.go_to_end();
        Self {
            path,
            kind: session.setup().kind.clone(),
            details: session.details().clone(),
            players: session.players(),
            outcome: session.outcome(),
            actions: session
                .played()
                .iter()
                .filter_map(|turn| turn.step.action()?.target())
                .count(),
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

fn shelve(mut library: ResMut<Library>, mut notices: ResMut<Notices>) {
    for game in jobs::poll(&mut library.bypass_change_detection().scan) {
        match game {
            Ok(game) => library.games.push(game),
            Err(cause) => notices.warn(fault!("game-skipped", cause = cause)),
        }
    }
}

fn follow_intents(
    (mut intents, mut commands): (MessageReader<Intent>, Commands),
    (mut library, mut notices): (ResMut<Library>, ResMut<Notices>),
    (storage, last): (Res<Storage>, Option<Res<ActiveGame>>),
) {
    for intent in intents.read() {
        let (Intent::File(filing), Storage { dir, writer, .. }) = (intent, &*storage) else {
            continue;
        };
        // The game that was last on the table gives up its claim, since it would now be out of date.
        let mut claim = |path: &Path| {
            writer.wait();
            if last.as_ref().is_some_and(|last| last.path() == Some(path)) {
                commands.remove_resource::<ActiveGame>();
                return Ok(None);
            }
            dir.claim(path).map(Some).ok_or_else(|| fault!("game-in-use"))
        };
        let place = |library: &Library, path: &Path| {
            library.games.iter().position(|game| game.path == path)
        };
        let done = match filing {
            Filing::Rename(path, title) if let Some(index) = place(&library, path) => claim(path)
                .and_then(|_claim| {
                    let mut session = dir.open_game(path, writer)?;
                    title.trim().clone_into(&mut session.details_mut().title);
                    dir.save_game(path, &session, writer);
                    library.games[index].details.clone_from(session.details());
                    Ok(())
                }),
            Filing::Delete(path) if let Some(index) = place(&library, path) => claim(path)
                .and_then(|_claim| {
                    let game =
                        Entry { path: dir.delete_game(path)?, ..library.games.remove(index) };
                    library.deleted.push((index, game));
                    Ok(())
                }),
            Filing::Undelete if let Some((index, game)) = library.deleted.pop() => {
                dir.restore_game(&game.path).map(|path| {
                    let index = index.min(library.games.len());
                    library.games.insert(index, Entry { path, ..game });
                })
            }
            _ => Ok(()),
        };
        done.unwrap_or_else(|fault| notices.warn(fault));
    }
}
