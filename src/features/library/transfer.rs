//! Importing and exporting games: opened or dropped files, pasted text, and exports.

use std::path::{Path, PathBuf};

use bevy::prelude::*;
use fangyuan_content::Diagram;
use fangyuan_rules::{Error, Game, GameKind, Setup, Text, err, text};
use fangyuan_session::Session;
use fangyuan_store::{DataDir, Encoding, Games, Link, Pasted};

use super::{LIBRARY, paths};
use crate::base::platform::FILES;
use crate::base::{
    Job, JobSender, Jobs, Notice, NoticeKind, Notices, Phase, Screen, Settings, Storage, jobs,
};
use crate::game::{ActiveGame, GameInView, ImportFile, OpenLink, Playing, lifecycle};

/// How many of a file's errors are reported individually. The rest are only counted.
const ERRORS_NAMED: usize = 5;

pub fn plugin(app: &mut App) {
    let systems = (take_drops, poll).chain().in_set(Phase::Play).after(Playing);
    app.init_resource::<Transfers>()
        .add_observer(start)
        .add_observer(|file: On<ImportFile>, mut commands: Commands| {
            commands.trigger(Transfer::Import(file.0.clone(), file.1))
        })
        .add_systems(Update, systems);
}

/// Reads or writes games in the background.
#[derive(Event, Clone)]
pub enum Transfer {
    /// Opens any file. Many games go to the library.
    Import(PathBuf, Option<Encoding>),
    Paste(String),
    /// Writes the active game in the form that the path's ending names.
    Export(PathBuf),
}

impl Transfer {
    /// Imports the file if the text is a path, and otherwise treats it as pasted content.
    pub fn of_text(text: &str, encoding: Option<Encoding>) -> Self {
        if paths::is_path(text) && !Link::is_link(text) {
            Self::Import(paths::from_text(text), encoding)
        } else {
            Self::Paste(text.into())
        }
    }
}

#[derive(Resource, Default)]
struct Transfers {
    jobs: Vec<Option<Job<Report>>>,
    /// Whether the notices show the progress of one.
    is_shown: bool,
    /// The files that may have been misread. An export never overwrites one.
    doubtful: Vec<PathBuf>,
}

enum Report {
    One(Box<Session>, PathBuf),
    Progress(f32),
    Many {
        loaded: usize,
        skipped: usize,
    },
    Written(PathBuf),
    /// A file was read in an encoding that may be wrong.
    Doubtful(PathBuf, Text),
    /// Part of a game had to be interpreted, as the text explains.
    Interpreted(PathBuf, Text),
    Error(Error),
}

fn take_drops(mut drops: MessageReader<FileDragAndDrop>, mut commands: Commands) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            commands.trigger(Transfer::Import(path_buf.clone(), None));
        }
    }
}

fn start(
    transfer: On<Transfer>,
    mut commands: Commands,
    (mut transfers, mut notices): (ResMut<Transfers>, ResMut<Notices>),
    (storage, jobs, in_view): (Res<Storage>, Res<Jobs>, Res<GameInView>),
    (active, screen, settings): (Option<Res<ActiveGame>>, Res<State<Screen>>, Res<Settings>),
) {
    let at_table = active.as_ref().filter(|_| *screen == Screen::PLAY);
    let dir = storage.dir.clone();
    if let Transfer::Import(..) = *transfer {
        notices.shown.retain(|notice| notice.text.id() != "encoding-choose");
    }
    let job = match transfer.clone() {
        // Opening another game would stop the clocks of a rated game.
        Transfer::Import(..) | Transfer::Paste(_)
            if at_table.is_some_and(|game| !game.may_leave()) =>
        {
            return notices.warn(text!("rated-running"));
        }
        Transfer::Import(path, encoding) => {
            jobs.start(move |sender| match FILES.read_games(&path, encoding) {
                Ok(games) => {
                    games
                        .notice()
                        .map(|notice| sender.send(Report::Doubtful(path.clone(), notice)));
                    import(games, path, &dir, sender);
                }
                Err(error) => _ = sender.send(Report::Error(error)),
            })
        }
        Transfer::Paste(text) if Link::is_link(&text) => return commands.trigger(OpenLink(text)),
        Transfer::Paste(text) => {
            let context = match at_table {
                Some(active) => active.setup().clone(),
                None => as_last_played(&in_view.0, active.as_deref(), &settings),
            };
            jobs.start(move |sender| match fangyuan_store::paste(&text, &context) {
                Ok(Pasted::Position(session)) => {
                    sender.send(Report::One(session, default()));
                }
                Ok(Pasted::Games(games)) => import(*games, default(), &dir, sender),
                Err(cause) => {
                    sender.send(Report::Error(err!("paste-fault", cause = cause)));
                }
            })
        }
        Transfer::Export(path)
            if path.canonicalize().is_ok_and(|path| transfers.doubtful.contains(&path)) =>
        {
            return notices.warn(text!("export-over-source", file = path.display().to_string()));
        }
        Transfer::Export(path) if let Some(active) = at_table => {
            let session = active.session().clone();
            jobs.start(move |sender| {
                sender.send(
                    export(&session, &path).map_or_else(Report::Error, |()| Report::Written(path)),
                );
            })
        }
        Transfer::Export(_) => return,
    };
    transfers.jobs.push(Some(job));
}

/// A game with the options that it last had, so that plain chess does not turn into a team game.
fn as_last_played(kind: &GameKind, last: Option<&ActiveGame>, settings: &Settings) -> Setup {
    let last = last.map(|last| last.setup()).filter(|setup| setup.kind == *kind);
    let chosen = settings.setups.get(kind.id()).map(|choices| &choices.options);
    let mut setup = Setup::new(kind.clone());
    setup.options = last.map(|setup| &setup.options).or(chosen).cloned().unwrap_or_default();
    if Game::new(&setup).is_ok() { setup } else { Setup::new(kind.clone()) }
}

fn import(mut games: Games, path: PathBuf, dir: &DataDir, sender: &JobSender<Report>) {
    let (mut loaded, mut skipped, mut library) = (0, 0, dir.import());
    let mut told = 0;
    while let Some(game) = games.next() {
        for notice in games.take_notices().into_iter().take(ERRORS_NAMED - told) {
            sender.send(Report::Interpreted(path.clone(), notice));
            told += 1;
        }
        let is_alone = loaded + skipped == 0 && games.progress() >= 1.0;
        let is_wanted = match game {
            Ok(session) if is_alone => {
                sender.send(Report::One(Box::new(session), path));
                return;
            }
            Err(error) if is_alone => {
                sender.send(Report::Error(error));
                return;
            }
            Ok(session) => match library.add(session) {
                Ok(_) => {
                    loaded += 1;
                    sender.send(Report::Progress(games.progress()))
                }
                Err(cause) => {
                    sender.send(Report::Error(err!("import-stopped", cause = cause)));
                    false
                }
            },
            Err(error) => {
                skipped += 1;
                skipped > ERRORS_NAMED || sender.send(Report::Error(error))
            }
        };
        if !is_wanted {
            break;
        }
    }
    drop(library);
    sender.send(Report::Many { loaded, skipped });
}

fn export(session: &Session, path: &Path) -> Result<(), Error> {
    let diagram = || Diagram::new(session.game(), &session.details().title, &[]);
    match &*path.extension().unwrap_or_default().to_string_lossy().to_lowercase() {
        "ron" => FILES.write_games(path, fangyuan_store::game_to_ron(session)),
        "pgn" => FILES.write_games(path, fangyuan_store::game_to_pgn(session)?),
        "svg" => FILES.write(path, diagram().svg()),
        "png" => FILES.write(path, diagram().png()?),
        _ => Err(err!("convert-ending", file = path.display().to_string())),
    }
}

fn poll(
    mut commands: Commands,
    (mut transfers, mut notices): (ResMut<Transfers>, ResMut<Notices>),
    mut screen: ResMut<NextState<Screen>>,
) {
    // Cancelling keeps the games that have been read so far.
    if transfers.is_shown && !notices.has_task(&text!("importing")) {
        (transfers.jobs, transfers.is_shown) = default();
    }
    let reports: Vec<_> = transfers.jobs.iter_mut().flat_map(jobs::poll).collect();
    transfers.jobs.retain(Option::is_some);
    for report in reports {
        match report {
            Report::One(session, path) => commands.queue(lifecycle::open_file(*session, path)),
            Report::Progress(share) => {
                notices.show_task(text!("importing"), share);
                transfers.is_shown = true;
            }
            Report::Many { loaded, skipped } => {
                notices.end_task(&text!("importing"));
                transfers.is_shown = false;
                let text = text!("imported", loaded = loaded, skipped = skipped);
                let kind = if skipped > 0 { NoticeKind::Warning } else { NoticeKind::News };
                notices.shown.insert(0, Notice { text, kind });
                screen.set(LIBRARY);
            }
            Report::Written(path) => notices.tell_saved(&path),
            Report::Doubtful(path, notice) => {
                transfers.doubtful.extend(path.canonicalize());
                notices.warn(text!("encoding-choose", notice = notice));
            }
            Report::Interpreted(path, notice) => {
                transfers.doubtful.extend(path.canonicalize());
                notices.tell(notice);
            }
            Report::Error(error) => notices.warn(error),
        }
    }
}
