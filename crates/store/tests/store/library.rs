//! Importing, exporting, and finding the games to continue.

use std::fs::{self, File};
use std::path::Path;
use std::time::{Duration, SystemTime};

use fangyuan_rules::{BySide, Setup, Side};
use fangyuan_session::{Rated, Session, Step};
use fangyuan_store::FileSystem::Disk;
use fangyuan_store::{
    Batch, DataDir, ExportFolder, Format, Origin, Writer, file_stem, game_to_ron,
};
use tempfile::tempdir;

use crate::put;

fn begun(id: &str) -> Session {
    let mut session = Session::new(Setup::new(id.parse().unwrap()), BySide::default()).unwrap();
    session.submit(Step::Act(session.game().legal()[0])).unwrap();
    session
}

#[test]
fn imports_and_studies_push_no_game_out_of_continue() {
    let folder = tempdir().unwrap();
    let (dir, writer) =
        (DataDir::new(Disk, Some(folder.path().into())).unwrap(), Writer::new(Disk, || {}));
    let (mut resigned, mut study) = (begun("shape"), begun("shape"));
    resigned.submit(Step::Resign(Side::First)).unwrap();
    study.details_mut().study = true;
    // Replaying the oldest would refuse it, so it shows that a game which is not offered costs none.
    let illegal = game_to_ron(&begun("shape")).replace("\"a1\"", "\"z26\"");
    let played = [begun("shape"), begun("torus"), resigned].map(|game| game_to_ron(&game));
    let texts = [illegal].into_iter().chain(played).chain(vec![game_to_ron(&study); 40]);
    let mut files = Vec::new();
    for (age, text) in (1..).zip(texts) {
        files.push(put(&folder, &format!("games/{age}.ron"), text));
        let file = File::options().write(true).open(files.last().unwrap()).unwrap();
        file.set_modified(SystemTime::UNIX_EPOCH + Duration::from_secs(age * 1000)).unwrap();
    }
    let (mut import, mut foreign) = (dir.import("club.pgn".as_ref()), begun("shape"));
    foreign.details_mut().rated = Some(Rated::new(1, 1));
    let imported: Vec<_> = (0..40).map(|_| import.add(foreign.clone()).unwrap()).collect();

    let offered: Vec<_> = dir.games_to_continue(&writer).map(|game| game.unwrap().0).collect();
    assert_eq!(offered, [files[2].clone(), files[1].clone()]);
    assert_eq!(dir.imported_games(import.batch()).len(), 40);
    let details = dir.open_game(&imported[39], &writer).unwrap().details().clone();
    assert_eq!((details.study, details.rated), (true, None));
}

#[test]
fn nothing_is_exported_that_could_not_be_read_again() {
    let folder = tempdir().unwrap();
    let path = put(&folder, "out.pgn", "old");
    let cases = [(" ".repeat(65 << 20), "file-too-large"), ("1. e5 *".into(), "pgn-move")];
    for (text, cause) in cases {
        let error = Disk.write_games(&path, text).unwrap_err().to_string();
        assert!(error.starts_with("file-unreadable") && error.contains(cause), "{error}");
        assert_eq!(fs::read_to_string(&path).unwrap(), "old");
    }
}

#[cfg(unix)]
#[test]
fn an_export_keeps_a_link_and_the_permissions() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let folder = tempdir().unwrap();
    let old = put(&folder, "club/old.pgn", "old");
    fs::set_permissions(&old, fs::Permissions::from_mode(0o640)).unwrap();
    for (name, target) in [("a.pgn", "club/old.pgn"), ("b.pgn", "club/new.pgn")] {
        let link = folder.path().join(name);
        symlink(target, &link).unwrap();
        Disk.write_games(&link, "1. e4 *".into()).unwrap();
        assert!(link.is_symlink());
        assert_eq!(fs::read_to_string(folder.path().join(target)).unwrap(), "1. e4 *");
    }
    assert_eq!(old.metadata().unwrap().permissions().mode() & 0o777, 0o640);

    let endless = folder.path().join("loop.pgn");
    symlink("loop.pgn", &endless).unwrap();
    assert!(Disk.write_games(&endless, "1. e4 *".into()).is_err() && endless.is_symlink());
}

#[test]
fn an_import_is_taken_back_alone_and_can_be_restored_from_the_bin() {
    let folder = tempdir().unwrap();
    let (dir, writer) =
        (DataDir::new(Disk, Some(folder.path().into())).unwrap(), Writer::new(Disk, || {}));
    let own = dir.new_game(&begun("shape"));
    dir.save_game(&own, &begun("shape"), &writer);
    let old = put(&folder, "games/imported_shape-1-2-3.ron", game_to_ron(&begun("shape")));
    let [first, second] = [(); 2].map(|()| {
        let mut import = dir.import("/tmp/春季_club night.v2.pgn".as_ref());
        (0..3).for_each(|_| _ = import.add(begun("torus")).unwrap());
        import.batch().clone()
    });
    assert!(first != second && first.source() == "春季-club-night-v2" && first.time().is_some());
    assert_eq!(
        [Origin::of(&own), Origin::of(&old)],
        [Origin::Own, Origin::Import(Batch::default())]
    );

    let games = dir.imported_games(&first);
    let lock = dir.try_lock(&games[0]);
    let deleted = dir.delete_games(&games, &writer);
    assert_eq!(Vec::from_iter(deleted.iter().map(Result::is_ok)), [false, true, true]);
    drop(lock);
    assert!(dir.delete_games(&games[..1], &writer)[0].is_ok());
    assert_eq!((dir.games().len(), dir.imported_games(&second).len()), (5, 3));

    for path in dir.deleted_games() {
        assert_eq!(Origin::of(&path), Origin::Import(first.clone()));
        assert_eq!(dir.open_game(&path, &writer).unwrap().played().len(), 1);
        dir.restore_game(&path).unwrap();
    }
    assert_eq!((dir.imported_games(&first), dir.deleted_games()), (games, vec![]));
}

#[test]
fn a_file_of_one_game_is_kept_once_and_a_saved_game_can_be_continued() {
    let folder = tempdir().unwrap();
    let (dir, writer) =
        (DataDir::new(Disk, Some(folder.path().into())).unwrap(), Writer::new(Disk, || {}));
    let keep = |source: &Path| dir.import_one(begun("shape"), source).unwrap();
    let (study, saved) = (keep("a.pgn".as_ref()), keep("a.ron".as_ref()));
    assert_eq!([keep("a.pgn".as_ref()), keep(&saved)], [study.clone(), saved.clone()]);
    assert!(matches!(Origin::of(&study), Origin::Import(batch) if batch.source() == "a"));
    let offered: Vec<_> = dir.games_to_continue(&writer).map(|game| game.unwrap().0).collect();
    assert_eq!(offered, [saved]);

    let mut noted = dir.open_game(&study, &writer).unwrap();
    noted.note_mut().comment = "Mine".into();
    dir.save_game(&study, &noted, &writer);
    writer.wait();
    assert_ne!(keep("a.pgn".as_ref()), study);
}

#[test]
fn exported_files_have_safe_names_and_replace_nothing() {
    let folder = tempdir().unwrap();
    let mut game = begun("shape");
    let details = game.details_mut();
    (details.date, details.title) = ("2026-??-??".into(), "../a\\b: <c>|*?\"\n. ".into());
    details.names = BySide::new("Đỗ Linh".into(), "王".repeat(500));
    let stem = format!("2026_shape_Đỗ-Linh_{}_a-b-c", "王".repeat(12));
    assert_eq!(file_stem(&game), stem);

    let old = put(&folder, &format!("{}.PGN", stem.to_uppercase()), "old");
    let mut export = ExportFolder::new(Disk, folder.path());
    let late = put(&folder, &format!("{stem}-2.pgn"), "old");
    let written = export.add(&game, Format::Pgn, b"new").unwrap();
    assert_eq!(written, folder.path().join(format!("{stem}-3.pgn")));
    assert_eq!(
        [old, late, written].map(|it| fs::read_to_string(it).unwrap()),
        ["old", "old", "new"]
    );
}

#[test]
fn an_animation_can_be_cancelled() {
    let mut shares = Vec::new();
    let gif = Format::Gif.encode(&begun("chengfang"), &Default::default(), |share| {
        shares.push(share);
        false
    });
    assert_eq!((gif.unwrap_err().text().id(), shares), ("export-cancelled", vec![0.5]));
}
