//! A backup from one machine, restored on another.

use std::fs;

use fangyuan_rules::{BySide, GameKind, Setup};
use fangyuan_session::{Session, Step};
use fangyuan_store::FileSystem::Disk;
use fangyuan_store::{Club, DataDir, Persistent, Progress, Repository, Writer};
use tempfile::TempDir;

fn machine() -> (TempDir, DataDir, Writer) {
    let folder = tempfile::tempdir().unwrap();
    let dir = DataDir::new(Disk, Some(folder.path().join("data"))).unwrap();
    (folder, dir, Writer::new(Disk, || {}))
}

fn change<T: Persistent, R>(dir: &DataDir, writer: &Writer, edit: impl FnOnce(&mut T) -> R) -> R {
    writer.wait();
    let mut repository = Repository::<T>::open(dir);
    let mut value = repository.value().clone();
    let result = edit(&mut value);
    repository.save(&value, writer);
    result
}

fn save(dir: &DataDir, writer: &Writer, name: &str, actions: &str) {
    let mut session = Session::new(Setup::new(GameKind::Shape), BySide::default()).unwrap();
    actions.split(' ').for_each(|it| _ = session.submit(Step::Act(it.parse().unwrap())).unwrap());
    dir.save_game(&dir.new_game(&session).with_file_name(name), &session, writer);
}

#[test]
fn a_restore_merges_games_progress_and_profiles_and_a_second_changes_nothing() {
    let [(folder, there, writer), (_kept, here, _)] = [machine(), machine()];
    let profile = change(&there, &writer, |club: &mut Club| {
        club.roster.enrol("An").unwrap();
        club.roster.pin = "old".into();
        club.make_profile("An")
    });
    change(&here, &writer, |club: &mut Club| club.roster.pin = "new".into());
    for (dir, thing) in [(&there, "a"), (&here, "b"), (&there.in_profile(Some(profile)), "c")] {
        change(dir, &writer, |progress: &mut Progress| progress.add(thing));
    }
    for (dir, name, actions) in [
        (&there, "ahead.ron", "d4 e5 f6"),
        (&here, "ahead.ron", "d4"),
        (&there, "parted.ron", "d4 a1"),
        (&here, "parted.ron", "d4 b2"),
        (&there.in_profile(Some(profile)), "own.ron", "c3"),
    ] {
        save(dir, &writer, name, actions);
    }
    let file = folder.path().join("backup.json");
    there.back_up(&file, &writer).unwrap();

    let backup = here.read_backup(&file).unwrap();
    for games in [3, 0] {
        let restored = here.restore(&backup, &writer);
        assert_eq!((restored.games, restored.errors), (games, vec![]));
    }
    let game = |name| here.open_game(&here.path().join("games").join(name), &writer).unwrap();
    assert_eq!(game("ahead.ron").played().len(), 3);
    assert_eq!(
        (game("parted.ron").record().len(), &*game("parted.ron").played()[1].notation),
        (3, "b2")
    );
    let has =
        |dir: &DataDir| ["a", "b", "c"].map(|it| Repository::<Progress>::open(dir).value().has(it));
    assert_eq!(
        [has(&here), has(&here.in_profile(Some(profile)))],
        [[true, true, false], [false, false, true]]
    );
    let roster = Repository::<Club>::open(&here).value().roster.clone();
    assert_eq!((&*roster.pin, roster.present()), ("new", vec!["An"]));
}

#[test]
fn a_backup_writes_nothing_outside_the_folders_of_games_and_one_that_is_none_is_named() {
    let (folder, dir, writer) = machine();
    let file = folder.path().join("backup.json");
    let paths = [
        "../out.ron",
        "games/../../out.ron",
        "games/..\\\\out.ron",
        "games/run.sh",
        "booth/booth.ron",
        "settings.ron",
    ];
    let text = format!(
        r#"{{"fangyuan-backup": 1, "files": {{{}}}}}"#,
        paths.map(|it| format!(r#""{it}": "()""#)).join(",")
    );
    fs::write(&file, &text).unwrap();
    dir.restore(&dir.read_backup(&file).unwrap(), &writer);
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    for (text, cause) in [
        (&text[..40], "backup-cut"),
        (&text.replace(": 1", ": 2"), "backup-newer"),
        ("1. e4 *", "backup-unknown"),
    ] {
        fs::write(&file, text).unwrap();
        assert!(format!("{:?}", dir.read_backup(&file).err().unwrap()).contains(cause));
    }
}
