//! Games that come and go: opening, dropping, pasting and exporting.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use bevy::prelude::*;
use fangyuan_content::Diagram;
use fangyuan_rules::{Fault, GameKind, Setup, fault, message};
use fangyuan_session::Session;
use fangyuan_store::{DataDir, Games, Pasted, Writer};

use crate::base::{Courier, Errand, Errands, Notice, Notices, Phase, Screen, Storage, jobs};
use crate::game::{Gallery, Mode, Playing, Sitting};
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
    errands: Vec<Option<Errand<News>>>,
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
) -> Sitting {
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
    (storage, errands, gallery): (Res<Storage>, Res<Errands>, Res<Gallery>),
    (sitting, screen): (Option<Res<Sitting>>, Res<State<Screen>>),
) {
    let at_table = sitting.as_ref().filter(|_| *screen == Screen::Play);
    for intent in intents.read() {
        let Intent::File(filing) = intent else { continue };
        let shelf = (storage.dir.clone(), storage.writer.clone());
        let errand = match filing.clone() {
            // Opening anything else would stop the clocks.
            Filing::Import(_) | Filing::Paste(_)
                if at_table.is_some_and(|game| game.is_rated() && game.outcome().is_none()) =>
            {
                notices.warn(message!("rated-running"));
                continue;
            }
            Filing::Open(path, mode) => {
                match open(&path, mode, sitting.as_deref(), &storage, &mut notices) {
                    Ok(sitting) => commands.queue(sitting),
                    Err(fault) => notices.warn(fault),
                }
                continue;
            }
            Filing::Import(path) => {
                errands.start(move |courier| match fangyuan_store::read_games(&path) {
                    Ok(games) => import(games, path, shelf, courier),
                    Err(fault) => _ = courier.send(News::Fault(fault)),
                })
            }
            Filing::Paste(text) => {
                let chosen = gallery
                    .cards
                    .get(gallery.chosen)
                    .map_or(GameKind::Torus, |card| card.kind.clone());
                let context =
                    at_table.map_or(Setup::new(chosen), |sitting| sitting.setup().clone());
                errands.start(move |courier| match fangyuan_store::paste(&text, &context) {
                    Ok(Pasted::Position(session)) => {
                        courier.send(News::One(session, default()));
                    }
                    Ok(Pasted::Games(games)) => import(*games, default(), shelf, courier),
                    Ok(_) => {}
                    Err(cause) => {
                        courier.send(News::Fault(fault!("paste-fault", cause = cause)));
                    }
                })
            }
            Filing::Export(path) if let Some(sitting) = at_table => {
                let session = (***sitting).clone();
                errands.start(move |courier| {
                    courier.send(
                        export(&session, &path).map_or_else(News::Fault, |()| News::Written(path)),
                    );
                })
            }
            _ => continue,
        };
        transfer.errands.push(Some(errand));
    }
}

pub fn open(
    path: &Path,
    mode: Mode,
    last: Option<&Sitting>,
    storage: &Storage,
    notices: &mut Notices,
) -> Result<Sitting, Fault> {
    let sitting = match last.filter(|last| last.path() == Some(path)) {
        Some(last) => last.in_mode(Mode::Play),
        None => {
            storage.resume(storage.dir.open_game(path, &storage.writer)?, path, Mode::Play, notices)
        }
    };
    let is_running = sitting.is_rated() && sitting.outcome().is_none();
    Ok(if is_running { sitting } else { sitting.in_mode(mode) })
}

fn import(
    mut games: Games,
    path: PathBuf,
    (dir, writer): (DataDir, Arc<Writer>),
    courier: &Courier<News>,
) {
    let (mut loaded, mut skipped) = (0, 0);
    while let Some(game) = games.next() {
        let is_alone = loaded + skipped == 0 && games.progress() >= 1.0;
        let is_wanted = match game {
            Ok(session) if is_alone => {
                courier.send(News::One(Box::new(session), path));
                return;
            }
            Err(fault) if is_alone => {
                courier.send(News::Fault(fault));
                return;
            }
            Ok(mut session) => {
                session.details_mut().study = true;
                dir.save_game(&dir.new_game(&session), &session, &writer);
                writer.wait();
                loaded += 1;
                writer.trouble().is_none() && courier.send(News::Progress(games.progress()))
            }
            Err(fault) => {
                skipped += 1;
                skipped > FAULTS_NAMED || courier.send(News::Fault(fault))
            }
        };
        if !is_wanted {
            writer
                .trouble()
                .map(|cause| courier.send(News::Fault(fault!("import-stopped", cause = cause))));
            break;
        }
    }
    courier.send(News::Many { loaded, skipped });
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
    (storage, last): (Res<Storage>, Option<Res<Sitting>>),
    mut screen: ResMut<NextState<Screen>>,
) {
    let news: Vec<_> = transfer.errands.iter_mut().flat_map(jobs::hear).collect();
    transfer.errands.retain(Option::is_some);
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
