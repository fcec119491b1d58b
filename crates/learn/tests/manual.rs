//! `docs/rules.md` is made from the game's own rules pages. `UPDATE_MANUAL=1` writes it afresh.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use fangyuan_content::{Diagram, Texts};
use fangyuan_rules::GameKind;

const PREFACE: &str = "# Rules\n\nThis page is made from the game's own rules pages; [Development](development.md) says how. \
    [Notation](notation.md) has the options, and how actions and positions are written.\n";

/// Each file's path under `docs/`, and its text. What several games share is printed once.
fn manual() -> Vec<(String, String)> {
    let (texts, mut page, mut files, mut printed) =
        (Texts::english(), PREFACE.to_owned(), Vec::new(), BTreeSet::new());
    for kind in GameKind::built_in() {
        page += &format!("\n## {} (`{}`)\n", texts.game(&kind).title, kind.id());
        let mut shared = Vec::new();
        for section in fangyuan_learn::page(&kind) {
            let [heading, text] =
                [&section.heading, &section.text].map(|message| texts.try_say(message).unwrap());
            if !printed.insert(section.text.id().to_owned()) {
                shared.push(format!("“{heading}”"));
                continue;
            }
            page += &format!("\n**{heading}.** {}\n", text.replace('\n', "\n\n"));
            if let Some(figure) = section.figure {
                let name = format!("images/{}.svg", section.text.id());
                page += &format!("\n<img src=\"{name}\" alt=\"{heading}\" width=\"300\">\n");
                files.push((
                    name,
                    Diagram::new(&figure.game, &heading, &figure.marked).svg().to_owned(),
                ));
            }
        }
        if !shared.is_empty() {
            page += &format!("\nAs above: {}.\n", shared.join(", "));
        }
    }
    files.push(("rules.md".into(), page));
    files
}

#[test]
fn the_manual_has_the_rules_that_the_game_shows() {
    for (name, text) in manual() {
        let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../docs").join(&name);
        if std::env::var_os("UPDATE_MANUAL").is_some() {
            fs::write(&path, &text).unwrap();
        }
        assert!(
            fs::read_to_string(path).is_ok_and(|old| old.replace('\r', "") == text),
            "{name} is out of date"
        );
    }
}
