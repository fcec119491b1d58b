//! Crashes, failing disks, damaged files, and two copies of the game at once.

use std::fs;
use std::path::Path;
use std::sync::mpsc;

use fangyuan_rules::{BySide, GameKind, Setup, Side};
use fangyuan_session::{Level, Rated, Session, Step};
use fangyuan_store::FileSystem::Disk;
use fangyuan_store::{Club, DataDir, Progress, Repository, Writer, game_to_ron};
use rand::prelude::*;
use tempfile::tempdir;

use crate::{put, sample};

fn open(path: &Path) -> (DataDir, Writer) {
    (DataDir::new(Disk, Some(path.into())).unwrap(), Writer::new(Disk, || {}))
}

fn shape() -> Session {
    Session::new(Setup::new(GameKind::Shape).with("target", "20"), BySide::default()).unwrap()
}

/// The samples are what users have on disk. Never edit them.
#[test]
fn format_1_of_progress_and_the_club_still_opens() {
    let folder = tempdir().unwrap();
    for name in ["progress.ron", "club/roster.ron", "club/results/rated-7.ron"] {
        put(&folder, name, fs::read(sample(&format!("format-1/{name}"))).unwrap());
    }
    let (dir, writer) = open(folder.path());
    let progress = Repository::<Progress>::open(&dir).value().clone();
    assert_eq!(
        (progress.beaten("shape").map(Level::number), progress.has("lesson/shape")),
        (Some(4), true)
    );
    let (roster, (ledger, errors)) =
        (Repository::<Club>::open(&dir).value().roster.clone(), dir.ledger(&writer));
    assert_eq!(
        (roster.present(), roster.teams["Cranes"].len(), &*roster.pin),
        (vec!["Linh"], 2, "0420")
    );
    assert_eq!(
        (ledger.rankings("battle-group", &Default::default()).rating("Linh"), errors),
        (1216.0, Vec::new())
    );
    let second = roster.series.unwrap().next_game(&ledger, 0).unwrap().unwrap();
    assert_eq!(second.team(Side::Second)[0].name, "Mei");
}

#[test]
fn saving_resumes_by_itself_and_nothing_is_lost_meanwhile() {
    let folder = tempdir().unwrap();
    let obstacle = put(&folder, "games", "a file where the folder should be");
    let (news, wait) = mpsc::channel();
    let (dir, writer) = (open(folder.path()).0, Writer::new(Disk, move || news.send(()).unwrap()));
    let mut session = shape();
    let path = dir.new_game(&session);
    for action in ["a1", "b2"] {
        session.submit(Step::Act(action.parse().unwrap())).unwrap();
        dir.save_game(&path, &session, &writer);
        writer.wait();
    }
    assert_eq!((wait.try_iter().count(), writer.error().is_some()), (1, true));
    assert_eq!(dir.open_game(&path, &writer).unwrap().played().len(), 2);

    fs::remove_file(&obstacle).unwrap();
    wait.recv().unwrap();
    assert_eq!((writer.error(), fs::read_to_string(path).unwrap()), (None, game_to_ron(&session)));
    assert_eq!(fs::read_dir(&obstacle).unwrap().count(), 1);
}

#[test]
fn a_damaged_file_is_set_aside_and_a_newer_one_left_alone() {
    let folder = tempdir().unwrap();
    let (dir, writer) = open(folder.path());
    let read = |name: &str| fs::read_to_string(folder.path().join(name)).unwrap();
    for (text, place) in
        [("(torn", "damaged/a.ron"), ("", "damaged/2-a.ron"), ("(format: 3)", "games/a.ron")]
    {
        let error = dir.open_game(&put(&folder, "games/a.ron", text), &writer).unwrap_err();
        assert!(error.to_string().contains(place) && read(place) == text, "{error}");
    }
    for (text, place) in [("(torn", "damaged/progress.ron"), ("(format: 2)", "progress.ron")] {
        put(&folder, "progress.ron", text);
        let (mut repository, mut progress) =
            (Repository::<Progress>::open(&dir), Progress::default());
        progress.add("tip");
        repository.save(&progress, &writer);
        writer.wait();
        assert!(repository.error().is_some() && read(place) == text);
        assert_eq!(read("progress.ron").contains("tip"), place != "progress.ron");
    }
}

#[test]
fn two_copies_keep_each_other_s_changes_and_never_share_a_game() {
    let folder = tempdir().unwrap();
    let (dir, writer) = open(folder.path());
    let mut copies = [(); 2].map(|()| Repository::<Club>::open(&dir));
    for (repository, name) in copies.iter_mut().zip(["Linh", "Mei"]) {
        let mut club = repository.value().clone();
        club.roster.enrol(name).unwrap();
        repository.save(&club, &writer);
    }
    writer.wait();
    assert_eq!(Repository::<Club>::open(&dir).value().roster.present(), ["Linh", "Mei"]);

    let path = dir.new_game(&shape());
    let lock = dir.try_lock(&path).unwrap();
    assert!(dir.try_lock(&path).is_none());
    drop(lock);
    assert!(dir.try_lock(&path).is_some());
}

#[test]
fn a_deleted_game_comes_back() {
    let folder = tempdir().unwrap();
    let (dir, path) = (open(folder.path()).0, put(&folder, "games/a.ron", "text"));
    let deleted = dir.delete_game(&path).unwrap();
    assert_eq!(dir.games().len(), 0);
    assert_eq!((dir.restore_game(&deleted).unwrap(), dir.games()), (path.clone(), vec![path]));
}

#[test]
fn a_rated_game_counts_once_although_its_report_was_lost_or_its_file_deleted() {
    let folder = tempdir().unwrap();
    let ((dir, writer), mut session) = (open(folder.path()), shape());
    session.details_mut().rated = Some(Rated::new(3, 3));
    session.details_mut().names.first = "Linh".into();
    session.submit(Step::Resign(Side::Second)).unwrap();
    let path = put(&folder, "games/rated-3.ron", game_to_ron(&session));
    let wins = || dir.ledger(&writer).0.rankings("shape", &Default::default()).players[0].results;
    assert_eq!([wins(), wins()], [[1, 0, 0]; 2]);
    dir.save_game(&path, &session, &writer);
    writer.wait();
    dir.delete_game(&path).unwrap();
    assert_eq!(wins(), [1, 0, 0]);
}

/// The process that the next tests start. It plays and saves, and tells what it has asked for.
#[test]
#[ignore = "it runs until it is killed"]
fn victim() {
    let Some(folder) = std::env::var_os("FANGYUAN_VICTIM") else { return };
    let ((dir, writer), mut session, mut rng) =
        (open(folder.as_ref()), shape(), StdRng::seed_from_u64(1));
    let path = dir.new_game(&session);
    let _lock = dir.try_lock(&path);
    while let Some(&action) = session.game().legal().choose(&mut rng) {
        session.submit(Step::Act(action)).unwrap();
        dir.save_game(&path, &session, &writer);
        if session.played().len() % 4 == 1 {
            writer.wait();
            println!("\nsaved {} {}", session.played().len(), writer.error().is_none());
        }
    }
}

/// Starts a victim after a shell command, and kills it once `enough` has seen what it wants.
#[cfg(unix)]
fn kill_when(
    folder: &tempfile::TempDir,
    prelude: &str,
    mut enough: impl FnMut(usize, bool) -> bool,
) {
    use std::io::{BufRead, BufReader};
    use std::process::{Command, Stdio};

    let script = format!("{prelude}; exec \"$0\" --exact failures::victim --ignored --nocapture");
    let mut victim = Command::new("sh");
    victim
        .args(["-c", &script])
        .arg(std::env::current_exe().unwrap())
        .env("FANGYUAN_VICTIM", folder.path());
    let mut victim = victim.stdout(Stdio::piped()).spawn().unwrap();
    let mut lines = BufReader::new(victim.stdout.as_mut().unwrap()).lines().map(Result::unwrap);
    let is_reached = lines.any(|line| match line.split(' ').collect::<Vec<_>>()[..] {
        ["saved", count, is_saved] => enough(count.parse().unwrap(), is_saved == "true"),
        _ => false,
    });
    victim.kill().and_then(|()| victim.wait()).unwrap();
    assert!(is_reached);
}

#[cfg(unix)]
#[test]
fn a_kill_at_any_moment_leaves_a_whole_game_that_nobody_locks() {
    let mut rng = StdRng::seed_from_u64(2);
    for _ in 0..60 {
        let (folder, moment, spin) =
            (tempdir().unwrap(), rng.random_range(1..30), rng.random_range(0..3_000_000));
        kill_when(&folder, ":", |count, _| {
            count >= moment && (0..spin).all(|_| std::hint::black_box(true))
        });
        let (dir, writer) = open(folder.path());
        let [path] = &dir.games()[..] else { panic!("there is one game") };
        assert!(
            dir.open_game(path, &writer).unwrap().played().len() >= moment
                && dir.try_lock(path).is_some()
        );
    }
}

#[cfg(unix)]
#[test]
fn a_full_disk_is_reported_and_leaves_the_last_whole_game() {
    // No file may grow beyond two blocks, so a write fails part of the way through.
    let (folder, mut last_saved) = (tempdir().unwrap(), 0);
    kill_when(&folder, "trap '' XFSZ; ulimit -f 2", |count, is_saved| {
        last_saved = if is_saved { count } else { last_saved };
        !is_saved
    });
    let (dir, writer) = open(folder.path());
    assert!(
        last_saved > 0
            && dir.open_game(&dir.games()[0], &writer).unwrap().played().len() >= last_saved
    );
}
