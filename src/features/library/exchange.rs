//! Games that come and go: opening, dropping, pasting and exporting.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use bevy::prelude::*;
use fangyuan_content::Diagram;
use fangyuan_rules::{Fault, GameKind, Setup, fault, message};
use fangyuan_session::Session;
use fangyuan_store::{DataDir, Games, Pasted, Writer};

use crate::base::{Job, JobSender, Jobs, Notice, Notices, Phase, Screen, Storage, jobs};
use crate::game::{ActiveGame, Catalogue, Mode, Playing};
use crate::input::{Filing, Intent};

/// Of a file's faulty games, so many are named and the rest only counted.
const FAULTS_NAMED: usize = 5;

pub fn plugin(app: &mut App) {
    let is_private = |storage: Res<Storage>| storage.is_private;
    app.init_resource::<Transfer>().add_systems(
        Update,
        (take_drops, follow_intents, report)
            .chain()
            .in_set(Phase::Play)
            .after(Playing)
            .run_if(is_private),
    );
}

/// The files and texts that are being read or written.
#[derive(Resource, Default)]
pub struct Transfer {
    jobs: Vec<Option<Job<News>>>,
    /// How far a file of many games has been read.
    pub progress: Option<f32>,
}

impl Transfer {
    /// The games that have been read so far stay.
    pub fn cancel(&mut self) {
        *self = default();
    }
}

enum News {
    One(Box<Session>, PathBuf),
    Progress(f32),
    Many { loaded: usize, skipped: usize },
    Written(PathBuf),
    Fault(Fault),
}

/// Takes up a game from a file: to play on if it is one of ours and unfinished, and else to review.
pub fn sit_down(
    mut session: Session,
    path: &Path,
    storage: &Storage,
    notices: &mut Notices,
) -> ActiveGame {
    let is_ours = path.extension().is_some_and(|end| end.eq_ignore_ascii_case("ron"));
    session.details_mut().study |= !is_ours;
    let mode = if session.details().study || session.outcome().is_some() {
        Mode::Review
    } else {
        Mode::Play
    };
    storage.resume(session, path, mode, notices)
}

fn take_drops(mut drops: MessageReader<FileDragAndDrop>, mut intents: MessageWriter<Intent>) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            intents.write(Intent::File(Filing::Import(path_buf.clone())));
        }
    }
}

fn follow_intents(
    (mut intents, mut commands): (MessageReader<Intent>, Commands),
    (mut transfer, mut notices): (ResMut<Transfer>, ResMut<Notices>),
    (storage, jobs, catalogue): (Res<Storage>, Res<Jobs>, Res<Catalogue>),
    (active, screen): (Option<Res<ActiveGame>>, Res<State<Screen>>),
) {
    let at_table = active.as_ref().filter(|_| *screen == Screen::Play);
    for intent in intents.read() {
        let Intent::File(filing) = intent else { continue };
        let shelf = (storage.dir.clone(), storage.writer.clone());
        let job = match filing.clone() {
            // Opening anything else would stop the clocks.
            Filing::Import(_) | Filing::Paste(_)
                if at_table.is_some_and(|game| game.is_rated() && game.outcome().is_none()) =>
            {
                notices.warn(message!("rated-running"));
                continue;
            }
            Filing::Open(path, mode) => {
                match open(&path, mode, active.as_deref(), &storage, &mut notices) {
                    Ok(active) => commands.queue(active),
                    Err(fault) => notices.warn(fault),
                }
                continue;
            }
            Filing::Import(path) => {
                jobs.start(move |sender| match fangyuan_store::read_games(&path) {
                    Ok(games) => import(games, path, shelf, sender),
                    Err(fault) => _ = sender.send(News::Fault(fault)),
                })
            }
            Filing::Paste(text) => {
                let chosen = catalogue
                    .cards
                    .get(catalogue.chosen)
                    .map_or(GameKind::Torus, |card| card.kind.clone());
                let context = at_table.map_or(Setup::new(chosen), |active| active.setup().clone());
                jobs.start(move |sender| match fangyuan_store::paste(&text, &context) {
                    Ok(Pasted::Position(session)) => {
                        sender.send(News::One(session, default()));
                    }
                    Ok(Pasted::Games(games)) => import(*games, default(), shelf, sender),
                    Ok(_) => {}
                    Err(cause) => {
                        sender.send(News::Fault(fault!("paste-fault", cause = cause)));
                    }
                })
            }
            Filing::Export(path) if let Some(active) = at_table => {
                let session = (***active).clone();
                jobs.start(move |sender| {
                    sender.send(
                        export(&session, &path).map_or_else(News::Fault, |()| News::Written(path)),
                    );
                })
            }
            _ => continue,
        };
        transfer.jobs.push(Some(job));
    }
}

pub fn open(
    path: &Path,
    mode: Mode,
    last: Option<&ActiveGame>,
    storage: &Storage,
    notices: &mut Notices,
) -> Result<ActiveGame, Fault> {
    let active = match last.filter(|last| last.path() == Some(path)) {
        Some(last) => last.in_mode(Mode::Play),
        None => {
            storage.resume(storage.dir.open_game(path, &storage.writer)?, path, Mode::Play, notices)
        }
    };
    let is_running = active.is_rated() && active.outcome().is_none();
    Ok(if is_running { active } else { active.in_mode(mode) })
}

fn import(
    mut games: Games,
    path: PathBuf,
    (dir, writer): (DataDir, Arc<Writer>),
    sender: &JobSender<News>,
) {
    let (mut loaded, mut skipped) = (0, 0);
    while let Some(game) = games.next() {
        let is_alone = loaded + skipped == 0 && games.progress() >= 1.0;
        let is_wanted = match game {
            Ok(session) if is_alone => {
                sender.send(News::One(Box::new(session), path));
                return;
            }
            Err(fault) if is_alone => {
                sender.send(News::Fault(fault));
                return;
            }
            Ok(mut session) => {
                session.details_mut().study = true;
                dir.save_game(&dir.new_game(&session), &session, &writer);
                writer.wait();
                loaded += 1;
                writer.trouble().is_none() && sender.send(News::Progress(games.progress()))
            }
            Err(fault) => {
                skipped += 1;
                skipped > FAULTS_NAMED || sender.send(News::Fault(fault))
            }
        };
        if !is_wanted {
            writer
                .trouble()
                .map(|cause| sender.send(News::Fault(fault!("import-stopped", cause = cause))));
            break;
        }
    }
    sender.send(News::Many { loaded, skipped });
}

fn export(session: &Session, path: &Path) -> Result<(), Fault> {
    let diagram = || Diagram::new(session.game(), &session.details().title, &[]);
    let contents = match &*path.extension().unwrap_or_default().to_string_lossy().to_lowercase() {
        "ron" => fangyuan_store::game_to_ron(session).into_bytes(),
        "pgn" => fangyuan_store::game_to_pgn(session)?.into_bytes(),
        "svg" => diagram().svg().into(),
        "png" => diagram().png()?,
        _ => return Err(fault!("convert-ending", file = path.display().to_string())),
    };
    fangyuan_store::write_file(path, contents)
}

fn report(
    mut commands: Commands,
    (mut transfer, mut notices): (ResMut<Transfer>, ResMut<Notices>),
    (storage, last): (Res<Storage>, Option<Res<ActiveGame>>),
    mut screen: ResMut<NextState<Screen>>,
) {
    let news: Vec<_> = transfer.jobs.iter_mut().flat_map(jobs::poll).collect();
    transfer.jobs.retain(Option::is_some);
    for news in news {
        match news {
            News::One(session, path) => {
                commands.queue(match last.as_ref().filter(|last| last.path() == Some(&path)) {
                    Some(last) => last.in_mode(last.mode()),
                    None => sit_down(*session, &path, &storage, &mut notices),
                })
            }
            News::Progress(share) => transfer.progress = Some(share),
            News::Many { loaded, skipped } => {
                transfer.progress = None;
                let text = message!("imported", loaded = loaded, skipped = skipped);
                notices.0.insert(0, Notice { text, is_warning: skipped > 0 });
                screen.set(Screen::Library);
            }
            News::Written(path) => {
                notices.tell(message!("exported", file = path.display().to_string()))
            }
            News::Fault(fault) => notices.warn(fault),
        }
    }
}
