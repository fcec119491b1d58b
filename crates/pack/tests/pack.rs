//! Every pack, opened with Poppler.

#![cfg(target_os = "linux")]

use std::process::Command;

use fangyuan_content::{Language, Texts};
use fangyuan_pack::{Pack, Paper, Part};
use fangyuan_rules::GameKind;
use fangyuan_tournament::{Change, Entrant, Log, Plan, System};

/// What one of Poppler's programs prints of a pack. It must have no complaint.
fn open(pack: &Pack, program: &str, before: &[&str], after: &[&str]) -> Vec<u8> {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, pack.to_pdf()).unwrap();
    let output = Command::new(program).args(before).arg(file.path()).args(after).output().unwrap();
    assert_eq!(String::from_utf8_lossy(&output.stderr), "");
    output.stdout
}

fn words(pack: &Pack) -> String {
    String::from_utf8(open(pack, "pdftotext", &["-raw"], &["-"])).unwrap()
}

fn without_spaces(text: &str) -> String {
    text.split_whitespace().collect()
}

#[test]
fn every_game_s_rules_are_whole_and_within_the_margins_of_one_page() {
    for kind in GameKind::built_in() {
        for &language in Language::ALL {
            let pack = Pack {
                parts: vec![Part::Rules],
                paper: Paper::Letter,
                language,
                ..Pack::new(kind.clone())
            };
            let (text, last) = (words(&pack), fangyuan_learn::page(&kind).pop().unwrap());
            assert_eq!(text.matches('\u{c}').count(), 1);
            assert!(
                without_spaces(&text)
                    .contains(&without_spaces(&Texts::new(language).say(&last.text))),
                "{text}"
            );
            let foot = ["-r", "20", "-gray", "-y", "212", "-H", "8", "-W", "170"];
            assert!(open(&pack, "pdftoppm", &foot, &[]).ends_with(&[255; 8 * 170]));
        }
    }
}

#[test]
fn a_whole_pack_has_its_pages_at_the_paper_s_size_and_no_colour() {
    for (kind, paper, pages, size) in [
        (GameKind::Torus, Paper::A4, 9, "(A4)"),
        ("seven-square".parse().unwrap(), Paper::Letter, 8, "(letter)"),
    ] {
        let pack = Pack { paper, ..Pack::new(kind) };
        let info = without_spaces(&String::from_utf8(open(&pack, "pdfinfo", &[], &[])).unwrap());
        assert!(info.contains(&format!("Pages:{pages}E")) && info.contains(size), "{info}");
        let picture = open(&pack, "pdftoppm", &["-r", "20", "-l", "1"], &[]);
        let pixels = picture.rchunks_exact(3).take(30_000);
        assert!(pixels.clone().all(|it| it == [it[0]; 3]) && pixels.clone().any(|it| it[0] < 250));
        assert!(words(&pack).contains("12. "));
    }
}

#[test]
fn a_pairing_sheet_has_every_name_as_text() {
    let mut log = Log::new(Plan::new("Friday", "shape", System::Swiss(3)));
    let names: Vec<_> = (0..46)
        .map(|it| format!("P{it:02}"))
        .chain(["王芳".into(), "=SUM(A1) (\\".into()])
        .collect();
    names.iter().for_each(|name| log.apply(Change::Enter(Entrant::new(name, 1_200))).unwrap());
    log.apply(Change::Pair(log.tournament().next_round().unwrap())).unwrap();
    let text = words(&Pack {
        parts: vec![Part::Pairings],
        tournament: Some(log.tournament()),
        ..Pack::new(GameKind::Shape)
    });
    assert!(
        names.iter().all(|name| text.contains(name)) && text.matches("Friday").count() == 2,
        "{text}"
    );
}
