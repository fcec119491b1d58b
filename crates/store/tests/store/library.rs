//! Importing, exporting, and finding the games to continue.

use std::fs::{self, File};
use std::time::{Duration, SystemTime};

use fangyuan_rules::{BySide, Setup, Side};
use fangyuan_session::{Rated, Session, Step};
use fangyuan_store::FileSystem::Disk;
use fangyuan_store::{DataDir, Writer, game_to_ron};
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
    let (mut import, mut foreign) = (dir.import(), begun("shape"));
    foreign.details_mut().rated = Some(Rated::new(1, 1));
    let imported: Vec<_> = (0..40).map(|_| import.add(foreign.clone()).unwrap()).collect();

    let offered: Vec<_> = dir.games_to_continue(&writer).map(|game| game.unwrap().0).collect();
    assert_eq!(offered, [files[2].clone(), files[1].clone()]);
    assert_eq!(dir.games().iter().filter(|path| dir.is_imported(path)).count(), 40);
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
