//! RON files as people type them. The structs mirror the booth's and the settings' in the client.

use std::collections::BTreeMap;
use std::fs;

use fangyuan_content::{Language, Texts};
use fangyuan_rules::{BySide, Error};
use fangyuan_session::{Level, Player, TimeControl};
use fangyuan_store::FileSystem::Disk;
use fangyuan_store::{DataDir, Persistent, Repository, game_kind, read_game, read_ron};
use proptest::prelude::*;
use serde::{Deserialize, Serialize};
use tempfile::tempdir;

use crate::{put, sample, seeded};

#[derive(Debug, Default, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Booth {
    format: u32,
    games: Option<Vec<String>>,
    level: Level,
    levels: BTreeMap<String, Level>,
    game_seconds: u32,
    volume: u8,
    language: Option<Language>,
    text: BTreeMap<Language, String>,
    link: String,
    pin: String,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    format: u32,
    pub muted: bool,
    pub volume: u8,
    pub attacks: Option<bool>,
    pub window: (u16, u16),
    pub setups: BTreeMap<String, Choices>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Choices {
    options: BTreeMap<String, String>,
    pub players: BySide<Player>,
    pub clock: Option<TimeControl>,
}

impl Persistent for Settings {
    const FILE: &str = "settings.ron";
    const FORMAT: u32 = 1;
}

const BOOTH: &str = r#"(
    format: 1,
    games: ["shape"],
    level: 3,
    game_seconds: 180,
    volume: 50,
    language: English,
    text: {English: "Find us"},
    link: "https://example.org",
    pin: "0420",
)
"#;

fn booth(text: &str) -> Result<Booth, Error> {
    read_ron(&put(&tempdir().unwrap(), "booth.ron", text), 1)
}

/// An error in English, once it is known that no language shows an id or an argument's name in it.
fn words(error: &Error) -> String {
    let said: Vec<_> =
        Language::ALL.iter().map(|&language| Texts::new(language).say(error.text())).collect();
    for raw in ["ron-", "file-", "not-a", "variant-", "text=", "{$"] {
        assert!(said.iter().all(|words| !words.contains(raw)), "{said:?}");
    }
    said[0].clone()
}

#[test]
fn the_obvious_forms_read_like_the_right_ones() {
    let forms = [
        ("{English: \"Find us\"}", "\"Find us\""),
        ("{English: \"Find us\"}", "(english: \"Find us\")"),
        ("{English:", "{\"english\":"),
        ("language: English", "language: \"english\""),
        ("language: English", "Language: Some(ENGLISH)"),
        ("\"0420\"", "0420 /* The staff's */"),
        ("[\"shape\"]", "\"shape\""),
        ("[\"shape\"]", "[shape]"),
        ("volume: 50", "volume: \"50\""),
        ("game_seconds: 180", "gameSeconds: 180.0"),
        (BOOTH, &BOOTH[1..BOOTH.len() - 2]),
        (BOOTH, &format!("// Stand 12\nBooth{}// The end", BOOTH.replace("50", "\"50\""))),
    ];
    for (right, typed) in forms {
        let text = BOOTH.replace(right, typed);
        assert_eq!(
            booth(&text).map_err(|error| words(&error)),
            Ok(booth(BOOTH).unwrap()),
            "{text}"
        );
    }
    assert_eq!(booth("(pin: 2468)").unwrap().pin, "2468");
}

#[test]
fn a_mistake_is_told_with_its_line_its_field_and_an_example() {
    let mistakes = [
        ("level: 3", "level: 9", "line 4: level: there is no level 9; the levels are 1 to 8"),
        (
            "level: 3",
            "level: hard",
            "line 4: level cannot be hard; it takes a whole number, such as level: 1",
        ),
        (
            "level: 3",
            "levels: 3",
            "line 4: levels cannot be 3; it takes names with their values, in braces",
        ),
        ("50", "300", "line 6: volume cannot be 300"),
        (
            "e: English",
            "e: French",
            "line 7: language cannot be French; it takes one of English, Chinese, such as language: English",
        ),
        ("{English", "{French", "such as text: {English: …}"),
        ("[\"shape\"]", "[[1]]", "such as games: [\"…\", …]"),
        (
            "volume",
            "colour",
            "line 6: there is no setting “colour”; the settings here are format, games",
        ),
        ("volume: 50", "level: 2", "the setting “level” is given twice"),
        ("180,", "180", "line 5: a comma is missing after game_seconds"),
        (
            "180,",
            "180 // Three minutes\n    // Not too loud",
            "a comma is missing after game_seconds",
        ),
        ("{English: \"Find us\"}", "Find us", "line 8: “text: Find us,” cannot be read"),
        ("\"https://example.org\"", "https://example.org", "such as link: \"…\""),
        ("volume: 50", "volume = 50", "line 6: “volume = 50,” cannot be read"),
        (
            "\"0420\"",
            "“0420”",
            "line 10: it has smart (curly) quotes; type straight ones, as in pin: \"…\"",
        ),
        ("org\"", "org”", "line 9: it has smart (curly) quotes"),
        ("org\"", "org", "line 9: a quote is not closed; write link: \"…\","),
        ("volume: ", "volume:\u{3000}", "line 6: it has a full-width space"),
        ("50,", "50，", "line 6: it has the full-width “，”; type the ordinary “,”"),
        (",\n)", ",\n", "the file ends before every bracket"),
        (BOOTH, "", "it is empty"),
        (BOOTH, "// Nothing yet\n", "it is empty"),
        (BOOTH, "hello", "it must hold settings in round brackets"),
    ];
    for (right, typed, told) in mistakes {
        let words = words(&booth(&BOOTH.replace(right, typed)).unwrap_err());
        assert!(words.contains("booth.ron: ") && words.contains(told), "{typed}: {words}");
    }
}

#[test]
fn an_unknown_setting_and_a_guessed_encoding_get_a_notice() {
    let folder = tempdir().unwrap();
    let text = b"( // Caf\xe9\n  muted: yes,\n  mutted: no,\n  setups: {\"shape\": (options: {size: 19}, clok: 5)},\n)";
    put(&folder, "settings.ron", text);
    let repository =
        Repository::<Settings>::open(&DataDir::new(Disk, Some(folder.path().into())).unwrap());
    assert!(repository.value().muted && repository.value().setups["shape"].options["size"] == "19");
    let notices: Vec<_> =
        repository.notices().iter().map(|notice| Texts::english().say(notice)).collect();
    let told = [
        "read as windows-1252",
        "line 3: there is no setting “mutted”",
        "line 4: there is no setting “clok”",
    ];
    assert_eq!(notices.len(), told.len());
    assert!(notices.iter().zip(told).all(|(notice, told)| notice.contains(told)), "{notices:?}");
}

#[test]
fn what_the_game_wrote_reads_as_ron_alone_reads_it() {
    let text = r#"#![enable(implicit_some)] (format: 1, attacks: Some(false), window: (1600, 900), setups: {
        "shape": (options: {}, players: (first: Person, second: Computer(2)), clock: (seconds: 600, increment: 5)),
        "torus": (clock: None), "xinjiang": (),
    })"#;
    let folder = tempdir().unwrap();
    put(&folder, "settings.ron", text);
    let read = Repository::open(&DataDir::new(Disk, Some(folder.path().into())).unwrap());
    let strict: Settings = ron::from_str(text).unwrap();
    assert_eq!((read.value(), read.notices(), read.error()), (&strict, &[][..], None));
}

#[test]
fn an_error_inside_a_saved_game_or_a_variant_is_told_in_words() {
    let folder = tempdir().unwrap();
    let changed = |name: &str, right: &str, wrong: &str| {
        let text = fs::read_to_string(sample(&format!("format-1/{name}.ron"))).unwrap();
        assert!(text.contains(right), "{right}");
        put(&folder, "changed.ron", text.replace(right, wrong))
    };
    let action = words(&read_game(&changed("torus", "h2h3", "h2h")).unwrap_err());
    assert!(action.contains("step: “h2h” is not an action"), "{action}");
    let stones = words(&read_game(&changed("house-variant", "(4, 4)", "(40, 40)")).unwrap_err());
    assert!(stones.contains("variant: it has 80 stones for 9 points"), "{stones}");

    let variant = |right, wrong| game_kind(changed("variant", right, wrong).to_str().unwrap());
    assert_eq!(variant("(4, 4)", "[4, \"4\"]"), variant("(4, 4)", "(4, 4)"));
    let pair = words(&variant("(4, 4)", "4").unwrap_err());
    assert!(pair.contains("it takes 2 values in round brackets, such as stones: (1, 2)"), "{pair}");
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn any_slip_of_the_keys_is_read_or_told_in_words(
        edits in prop::collection::vec((any::<prop::sample::Index>(), "[]\\[(){}:,\"'/*#.\\\\\n a1方“　-]{0,2}"), 1..4),
    ) {
        let mut letters: Vec<_> = BOOTH.chars().map(String::from).collect();
        for (index, text) in edits {
            *index.get_mut(&mut letters) = text;
        }
        if let Err(error) = booth(&letters.concat()) {
            prop_assert!(words(&error).contains("booth.ron: "));
        }
    }
}
