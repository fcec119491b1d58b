//! The texts and the theme, against the code that uses them.

use std::fs;
use std::path::Path;

use fangyuan_content::{Rgb, Texts, Theme, ThemeName};
use fangyuan_rules::{Game, GameKind, Setup, Text, text};

fn sources(folder: &Path, found: &mut Vec<String>) {
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() {
            sources(&path, found);
        } else if path.extension().is_some_and(|end| end == "rs") {
            found.push(fs::read_to_string(path).unwrap());
        }
    }
}

#[test]
fn every_message_in_the_source_has_a_text() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let mut code = Vec::new();
    for folder in ["src", "crates"] {
        sources(&root.join(folder), &mut code);
    }
    let code = code.concat();
    let calls = ["text", "err"].map(|name| format!("{name}!("));
    let calls = calls.iter().flat_map(|call| code.split(call).skip(1));
    let ids: Vec<_> =
        calls.filter_map(|rest| rest.trim_start().strip_prefix('"')?.split('"').next()).collect();
    assert!(ids.len() > 100);

    let texts = Texts::english();
    let missing: Vec<_> =
        ids.into_iter().filter(|&id| texts.try_say(&Text::new(id.to_owned())).is_none()).collect();
    assert_eq!(missing, [""; 0]);
}

#[test]
fn every_game_has_its_words() {
    for kind in GameKind::built_in() {
        let words = Texts::english().game(&kind);
        assert!(
            ![words.title, words.tagline, words.about].iter().any(|text| text.starts_with("game-"))
        );
    }
}

#[test]
fn a_refusal_reads_as_a_player_would_say_it() {
    let game = Game::new(&Setup::new(GameKind::Torus)).unwrap();
    let reason = game.check("c3d5".parse().unwrap()).unwrap_err();
    assert_eq!(
        Texts::english().say(&text!("refused", what = "d5", reason = reason)),
        "d5 is refused: the pawn on e7 stands one step beyond"
    );
}

#[test]
fn text_has_a_contrast_of_4_5_on_every_ground() {
    let luminance = |colour: Rgb| {
        let linear =
            colour.bytes().map(|byte| ((f32::from(byte) / 255.0 + 0.055) / 1.055).powf(2.4));
        0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2] + 0.05
    };
    for name in [ThemeName::Dark, ThemeName::Light, ThemeName::HighContrast] {
        let Theme { palette: p, board_colours: q, .. } = Theme::named(name);
        let on_screens = [p.text, p.muted, p.gold, p.teal, p.amber]
            .map(|text| [p.ink, p.panel, p.raised].map(|ground| (text, ground)));
        let in_badges =
            [q.chalk, q.gold, q.teal, q.vermilion, q.porcelain, q.amber].map(|text| (text, q.ink));
        let others = [
            (p.text, p.line),
            (q.print, q.kaya),
            (q.print, q.maple),
            (q.shell, q.walnut),
            (q.shell, q.lacquer),
        ];
        for (text, ground) in on_screens.into_iter().flatten().chain(in_badges).chain(others) {
            let ratio = luminance(text) / luminance(ground);
            assert!(ratio.max(1.0 / ratio) >= 4.5, "{name:?}: {text:x?} on {ground:x?}");
        }
    }
}

#[test]
fn an_action_is_described_in_a_line() {
    let described = |id: &str, actions: &str| {
        let mut game = Game::new(&Setup::new(id.parse().unwrap())).unwrap();
        let last =
            actions.split(' ').map(|action| game.play(action.parse().unwrap()).unwrap()).last();
        Texts::english().say(&last.unwrap().description)
    };
    assert_eq!(described("torus", "c1a7"), "White moves the bishop from c1 to a7, takes the pawn");
    assert_eq!(
        described("battle-group", "@pioneer f2f3 @pioneer e7e5 @pioneer g2g4 d8h4"),
        "Black moves the queen from d8 to h4, gives checkmate"
    );
    assert_eq!(described("shape", "d4 d4:e5"), "White pushes the stone on d4 to e5");
    assert_eq!(
        described("xinjiang", "a1 g7 a2 g6 b1 g5 b2"),
        "Black puts a stone on b2, makes a square"
    );
}
