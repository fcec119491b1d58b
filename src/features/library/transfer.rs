//! Importing and exporting games: opened or dropped files, pasted text, and exports.

use std::path::PathBuf;

use bevy::prelude::*;
use fangyuan_rules::{Error, Game, GameKind, Setup, Text, err, text};
use fangyuan_session::Session;
use fangyuan_store::{Batch, Encoding, Link, Origin, Pasted};

use super::LIBRARY;
use super::export::Export;
use super::import::import;
use crate::base::platform::FILES;
use crate::base::{Job, Jobs, Notice, NoticeKind, Notices, Phase, Screen, Settings, Storage, jobs};
use crate::game::{ActiveGame, GameInView, ImportFile, OpenLink, Playing, lifecycle};
use crate::hud::paths;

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
    Export(Export),
}

impl Transfer {
    /// Imports the file if the text is a path, and otherwise treats it as pasted content.
    pub fn of_text(text: &str) -> Self {
        if paths::is_path(text) && !Link::is_link(text) {
            Self::Import(paths::from_text(text), None)
        } else {
            Self::Paste(text.into())
        }
    }
}

#[derive(Resource, Default)]
pub struct Transfers {
    jobs: Vec<Option<Job<Report>>>,
    /// The task whose progress the notices show.
    shown: Option<Text>,
    share: f32,
    /// The files that may have been misread. An export never overwrites one.
    doubtful: Vec<PathBuf>,
    pub guess: Option<Guess>,
    /// The games of a wrong guess, which go to the bin once their file has been read again.
    replaced: Option<Batch>,
}

/// The last file whose encoding had to be guessed.
pub struct Guess {
    pub path: PathBuf,
    /// Some of its words, in each encoding that fits.
    pub readings: Vec<(Encoding, String)>,
    /// The games that the guess has added to the library.
    pub batch: Option<Batch>,
}

pub enum Report {
    One(Box<Session>, PathBuf),
    Progress(Text, f32),
    Many {
        loaded: usize,
        skipped: usize,
        batch: Batch,
    },
    Written(PathBuf),
    /// A file's encoding had to be guessed.
    Guessed(Guess),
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
    if let Transfer::Import(path, encoding) = &*transfer {
        let guess =
            transfers.guess.take().filter(|guess| guess.path == *path && encoding.is_some());
        transfers.replaced = guess.and_then(|guess| guess.batch);
        notices.shown.retain(|notice| notice.text.id() != "encoding-choose");
    }
    let job = match transfer.clone() {
        // Opening another game would stop the clocks of a rated game.
        Transfer::Import(..) | Transfer::Paste(_)
            if at_table.is_some_and(|game| !game.may_leave()) =>
        {
            return notices.warn(text!("rated-running"));
        }
        Transfer::Import(path, encoding) => import(&jobs, dir, path.clone(), move |sender| {
            let games = FILES.read_games(&path, encoding).map_err(Report::Error)?;
            if let Some(notice) = games.notice() {
                let readings = FILES.encodings(&path).unwrap_or_default();
                sender.send(Report::Guessed(Guess { path: path.clone(), readings, batch: None }));
                sender.send(Report::Doubtful(path, notice));
            }
            Ok(games)
        }),
        Transfer::Paste(text) if Link::is_link(&text) => return commands.trigger(OpenLink(text)),
        Transfer::Paste(text) => {
            let context = match at_table {
                Some(active) => active.setup().clone(),
                None => as_last_played(&in_view.0, active.as_deref(), &settings),
            };
            import(&jobs, dir, default(), move |_| match fangyuan_store::paste(&text, &context) {
                Ok(Pasted::Games(games)) => Ok(*games),
                Ok(Pasted::Position(session)) => Err(Report::One(session, default())),
                Err(cause) => Err(Report::Error(err!("paste-fault", cause = cause))),
            })
        }
        Transfer::Export(Export { place, .. })
            if place.canonicalize().is_ok_and(|path| transfers.doubtful.contains(&path)) =>
        {
            return notices.warn(text!("export-over-source", file = place.display().to_string()));
        }
        Transfer::Export(export) => {
            let open =
                at_table.filter(|_| export.games.is_empty()).map(|active| active.session().clone());
            let storage = Storage { dir, writer: storage.writer.clone() };
            jobs.start(move |sender| {
                let goes_on = |share| sender.send(Report::Progress(text!("exporting"), share));
                let written = export.write(open, &storage, goes_on);
                sender.send(written.map_or_else(Report::Error, |()| Report::Written(export.place)));
            })
        }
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

/// Notes what a guess has imported, and takes back what an earlier guess did.
fn finish_import(batch: Option<Batch>, world: &mut World) {
    let mut transfers = world.resource_mut::<Transfers>();
    let replaced = transfers.replaced.take().filter(|old| Some(old) != batch.as_ref());
    if let Some(guess) = &mut transfers.guess {
        guess.batch = guess.batch.take().or(batch);
    }
    let Storage { dir, writer } = world.resource();
    // A game that is still open elsewhere stays in the library, where it does no harm.
    drop(replaced.map(|batch| dir.delete_games(&dir.imported_games(&batch), writer)));
}

fn batch_of_open_game(world: &World) -> Option<Batch> {
    let origin = Origin::of(world.get_resource::<ActiveGame>()?.path()?);
    if let Origin::Import(batch) = origin { Some(batch) } else { None }
}

fn poll(
    mut commands: Commands,
    (mut transfers, mut notices): (ResMut<Transfers>, ResMut<Notices>),
    mut screen: ResMut<NextState<Screen>>,
) {
    // Cancelling keeps the games that have been read so far.
    if transfers.shown.as_ref().is_some_and(|task| !notices.has_task(task)) {
        if transfers.shown == Some(text!("importing")) {
            notices.warn(text!("import-cancelled", percent = (100.0 * transfers.share) as u32));
        }
        (transfers.jobs, transfers.shown) = default();
    }
    let reports: Vec<_> = transfers.jobs.iter_mut().flat_map(jobs::poll).collect();
    transfers.jobs.retain(Option::is_some);
    for report in reports {
        match report {
            Report::One(session, path) => {
                commands.queue(lifecycle::open_file(*session, path));
                commands.queue(|world: &mut World| finish_import(batch_of_open_game(world), world));
            }
            Report::Progress(task, share) => {
                notices.show_task(task.clone(), share);
                (transfers.shown, transfers.share) = (Some(task), share);
            }
            Report::Guessed(guess) => transfers.guess = Some(guess),
            Report::Many { loaded, skipped, batch } => {
                commands.queue(|world: &mut World| finish_import(Some(batch), world));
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
    if transfers.jobs.is_empty()
        && let Some(task) = transfers.shown.take()
    {
        notices.end_task(&task);
    }
}
