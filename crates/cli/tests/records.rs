//! `read` and `convert` on files that get a notice, onto their own source, and into pictures.

use std::fs;
use std::path::Path;
use std::process::Command;

const SAMPLES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../store/tests/samples/collections");

/// The exit status and the messages of a command that runs in a folder.
fn run(folder: &Path, args: &str) -> (i32, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_fangyuan-cli"));
    let output =
        command.args(args.split(' ')).current_dir(folder).env("LANGUAGE", "en").output().unwrap();
    (output.status.code().unwrap(), String::from_utf8(output.stderr).unwrap())
}

#[test]
fn a_guessed_encoding_is_named_with_the_flag_that_overrides_it() {
    let (status, told) = run(SAMPLES.as_ref(), "read gbk.pgn");
    assert!(status == 0 && told.contains("read as GBK") && told.contains("--encoding"), "{told}");
    assert_eq!(run(SAMPLES.as_ref(), "read gbk.pgn --encoding gb2312"), (0, String::new()));
    let (status, told) = run(SAMPLES.as_ref(), "read gbk.pgn --encoding klingon");
    assert!(status == 2 && told.contains("not an encoding"), "{told}");
}

#[test]
fn a_conversion_that_could_lose_anything_never_replaces_its_source() {
    let folder = tempfile::tempdir().unwrap();
    let (folder, source) = (folder.path(), folder.path().join("a.pgn"));
    for (name, flags) in
        [("gbk", ""), ("mixed-encodings", " --encoding utf-8"), ("double-forfeit", " --game 2")]
    {
        let bytes = fs::read(format!("{SAMPLES}/{name}.pgn")).unwrap();
        fs::write(&source, &bytes).unwrap();
        let (status, told) = run(folder, &format!("convert a.pgn ./a.pgn{flags}"));
        assert!(status == 1 && told.contains("was left as it is"), "{told}");
        assert_eq!(fs::read(&source).unwrap(), bytes);
        assert_eq!(run(folder, &format!("convert a.pgn b.pgn{flags}")).0, 0);
    }
    fs::write(&source, fs::read(format!("{SAMPLES}/gbk.pgn")).unwrap()).unwrap();
    assert_eq!(run(folder, "convert a.pgn a.pgn --encoding gbk"), (0, String::new()));
    assert!(fs::read_to_string(source).unwrap().contains("春季少年联赛"));
}

#[test]
fn a_game_s_notices_are_told_and_keep_its_file_from_being_replaced() {
    let folder = tempfile::tempdir().unwrap();
    let (folder, source) = (folder.path(), folder.path().join("a.pgn"));
    for (text, notice) in [("1. Sf3 d5 *", "German piece letters"), ("1. e4 -- *", "null move")] {
        fs::write(&source, text).unwrap();
        for args in ["read a.pgn", "convert a.pgn b.ron", "convert a.pgn b.pgn"] {
            let (status, told) = run(folder, args);
            assert!(
                status == 0 && told.contains("a.pgn: line 1") && told.contains(notice),
                "{told}"
            );
        }
        assert_eq!(run(folder, "read b.pgn"), (0, String::new()));
        for args in ["convert a.pgn a.pgn", "convert a.pgn a.pgn --game 1"] {
            let (status, told) = run(folder, args);
            assert!(status == 1 && told.contains("was left as it is"), "{told}");
            assert_eq!(fs::read_to_string(&source).unwrap(), text);
        }
    }
}

#[test]
fn each_game_of_a_file_gets_a_file_of_its_own() {
    let folder = tempfile::tempdir().unwrap();
    let games = "1. e4 *\n\n1. e5 *\n\n[Variant \"Shape Chess\"]\n1. g7 *\n\n1. d4 *";
    fs::write(folder.path().join("a.pgn"), games).unwrap();
    let (status, told) = run(folder.path(), "convert a.pgn out --each svg");
    assert!(status == 1 && told.contains("line 3") && told.contains("1 of 4"), "{told}");
    let files = fs::read_dir(folder.path().join("out")).unwrap();
    let mut names: Vec<_> = files.map(|file| file.unwrap().file_name()).collect();
    names.sort();
    assert_eq!(names, ["chess_game-2.svg", "chess_game.svg", "shape_game.svg"]);
}

#[test]
fn the_flags_of_a_picture_each_change_it() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    fs::write(folder.join("a.pgn"), "1. e4 e5 {[%cal Gg1f3]} *").unwrap();
    let flags = [
        "",
        " --flip",
        " --monochrome",
        " --caption 方",
        " --after 1",
        " --no-coordinates",
        " --no-marks",
        " --no-drawings",
        " --no-players",
    ];
    let pictures = std::collections::HashSet::from(flags.map(|flag| {
        assert_eq!(run(folder, &format!("convert a.pgn a.svg{flag}")), (0, String::new()));
        fs::read(folder.join("a.svg")).unwrap()
    }));
    assert_eq!(pictures.len(), flags.len());
    assert_eq!(run(folder, "convert a.pgn a.gif"), (0, String::new()));
    assert!(fs::read(folder.join("a.gif")).unwrap().starts_with(b"GIF89a"));
    assert!(run(folder, "convert a.pgn a.png --after 3").1.contains("from 0 to 2"));
    assert!(run(folder, "convert a.pgn a.png --caption Ж").1.contains("lack “Ж”"));
    assert_eq!(run(folder, "convert a.pgn b.pgn --flip").0, 1);
}
