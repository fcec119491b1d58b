//! Shared files of which only a part can be read.

use std::fs;

use fangyuan_content::Texts;
use fangyuan_session::{Level, TimeControl};
use fangyuan_store::FileSystem::Disk;
use fangyuan_store::{Club, DataDir, History, Persistent, Progress, Repository, Writer};
use tempfile::{TempDir, tempdir};

use crate::put;
use crate::typed::Settings;

const SETTINGS: &str = r#"(
    format: 1,
    muted: true, // At night
    volume: 40,
    window: (1600, 900),
    setups: {
        "shape": (
            players: (first: Person, second: Computer(2)),
            clock: (seconds: 600, increment: 5),
        ),
    },
)
"#;

fn open<T: Persistent>(text: &str) -> (Repository<T>, Vec<String>, TempDir) {
    let folder = tempdir().unwrap();
    put(&folder, T::FILE, text);
    let repository =
        Repository::<T>::open(&DataDir::new(Disk, Some(folder.path().into())).unwrap());
    let notices = repository.notices().iter().map(|notice| Texts::english().say(notice)).collect();
    (repository, notices, folder)
}

#[test]
fn a_bad_value_costs_only_its_own_setting() {
    type Loss = fn(&mut Settings);
    let volume: Loss = |settings| settings.volume = 0;
    let players: Loss = |it| it.setups.get_mut("shape").unwrap().players = Default::default();
    let mistakes: [(_, _, _, Loss); 10] = [
        ("40", "300", "line 4: volume cannot be 300", volume),
        ("40", "loud", "line 4: volume cannot be loud", volume),
        ("40", "40%", "line 4: “volume: 40%,” cannot be read", volume),
        ("40,", "40", "line 4: a comma is missing after volume", volume),
        ("40,", "40，", "line 4: volume: it has the full-width “，”", volume),
        ("40,", "40,\nvolume: 50,", "line 5: the setting “volume” is given twice", |_| {}),
        ("900", "-9", "line 5: window cannot be -9", |settings| settings.window = (0, 0)),
        ("(2)),", "(2))", "line 8: a comma is missing after players", players),
        ("(2)", "(9)", "line 8: second: there is no level 9", players),
        ("first: Person, ", "", "line 8: the setting “first” is missing", players),
    ];
    for (right, typed, told, lose) in mistakes {
        let mut expected = open::<Settings>(SETTINGS).0.value().clone();
        assert_eq!(expected.setups["shape"].clock, Some(TimeControl::new(600, 5)));
        lose(&mut expected);
        let (repository, notices, _) = open::<Settings>(&SETTINGS.replace(right, typed));
        assert_eq!((repository.value(), repository.error()), (&expected, None), "{typed}");
        assert!(matches!(&notices[..], [notice] if notice.contains(told)), "{notices:?}");
    }
    let (repository, notices, _) = open::<Settings>("(volume: 300, muted: true, attacks: maybe)");
    assert_eq!((repository.value().muted, notices.len()), (true, 2));
}

#[test]
fn a_file_that_was_read_in_part_is_copied_before_it_is_rewritten() {
    for typed in ["volume: 300", "volume: 40%", "volumme: 40"] {
        let text = SETTINGS.replace("volume: 40", typed);
        let (mut repository, _, folder) = open::<Settings>(&text);
        let read = |name: &str| fs::read_to_string(folder.path().join(name)).unwrap();
        assert_eq!(read("settings.ron"), text);
        let writer = Writer::new(Disk, || {});
        let mut save = |attacks| {
            let mut settings = repository.value().clone();
            settings.attacks = Some(attacks);
            repository.save(&settings, &writer);
            writer.wait();
        };

        let obstacle = put(&folder, "damaged", "a file where the folder should be");
        save(false);
        assert!(writer.error().is_some() && read("settings.ron") == text);
        fs::remove_file(&obstacle).unwrap();
        save(true);
        assert_eq!(read("damaged/settings.ron"), text);
        assert_eq!(fs::read_dir(obstacle).unwrap().count(), 1);
        let (again, notices, _) = open::<Settings>(&read("settings.ron"));
        assert!(again.value().muted && again.value().attacks == Some(true) && notices.is_empty());
    }
}

#[test]
fn the_other_shared_files_lose_only_the_bad_entry() {
    let (progress, notices, _) = open::<Progress>(r#"(beaten: {"shape": 9, "torus": 4})"#);
    let beaten = ["shape", "torus"].map(|game| progress.value().beaten(game).map(Level::number));
    assert_eq!((beaten, notices.len()), ([None, Some(4)], 1));

    let tries = r#"[(date: "", puzzle: "a", rating: -5), (date: "", puzzle: "b", rating: 900)]"#;
    let (history, notices, _) =
        open::<History>(&format!("(games: {{\"shape\": (tries: {tries})}})"));
    let [kept] = history.value().of("shape").tries() else { panic!("{notices:?}") };
    assert_eq!((&*kept.puzzle, notices.len()), ("b", 1));

    let (club, notices, _) = open::<Club>(r#"(roster: (players: {"Mei": 1}, colour: red))"#);
    assert_eq!((club.value().roster.present(), notices.len()), (vec!["Mei"], 1));
}

#[test]
fn a_file_that_is_cut_off_or_mostly_mistakes_is_still_set_aside() {
    let levels: String = (0..500).map(|game| format!("\"{game}\": 9,\n")).collect();
    for text in ["(\n    format: 1,\n    beaten: {\n", &format!("(beaten: {{{levels}}})")] {
        let (repository, _, folder) = open::<Progress>(text);
        assert_eq!(repository.error().unwrap().text().id(), "file-set-aside");
        assert_eq!(fs::read_to_string(folder.path().join("damaged/progress.ron")).unwrap(), text);
    }
}
