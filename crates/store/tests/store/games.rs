//! Saved games and variants.

use std::fs;

use fangyuan_rules::{BySide, Ending, Setup, Side};
use fangyuan_session::{Occupant, Player, Session, Step};
use fangyuan_store::FileSystem::Disk;
use fangyuan_store::{DataDir, Pasted, game_kind, game_to_pgn, game_to_ron, paste, read_game};
use proptest::prelude::*;
use tempfile::tempdir;

use crate::{put, sample, seeded};

const TORUS: &str = include_str!("../samples/format-1/torus.ron");
const FIVE_SQUARE: &str = include_str!("../../../../assets/variants/five-square.ron");

/// The samples are what users have on disk. Never edit them.
#[test]
fn format_1_still_opens() {
    let torus = read_game(&sample("format-1/torus.ron")).unwrap();
    let notation: Vec<_> = torus.line().iter().map(|turn| turn.notation.as_str()).collect();
    assert_eq!((notation, torus.played().len()), (vec!["a4", "Rxa1", "h3"], 2));

    let teams = read_game(&sample("format-1/battle-group.ron")).unwrap();
    assert_eq!(teams.outcome().unwrap().ending, Ending::Resignation);

    let timed = read_game(&sample("format-1/timed.ron")).unwrap();
    assert_eq!(timed.outcome().unwrap().ending, Ending::Time);
    assert_eq!(timed.time_left(Side::Second).unwrap().as_millis(), 291_500);

    let noted = read_game(&sample("format-1/noted.ron")).unwrap();
    assert_eq!(
        (&*noted.details().title, noted.intended(2).as_deref()),
        ("Club night", Some("Nf3"))
    );
    assert_eq!((&*noted.team(Side::First)[2].name, noted.details().rated.unwrap().key), ("Mei", 7));
    assert_eq!(noted.record().note(noted.here()).comment, "To the rim");

    let house = read_game(&sample("format-1/house-variant.ron")).unwrap();
    assert_eq!(house.game().position(), "x2/3/o2 x place 3 3 0 0");
    assert_eq!(
        game_kind(sample("format-1/variant.ron").to_str().unwrap()).unwrap(),
        house.setup().kind
    );
}

#[test]
fn a_game_comes_back_as_it_was_saved() {
    let dir = tempdir().unwrap();
    for name in ["torus", "battle-group", "timed", "noted", "house-variant"] {
        let session = read_game(&sample(&format!("format-1/{name}.ron"))).unwrap();
        let again = read_game(&put(&dir, "game.ron", game_to_ron(&session))).unwrap();
        assert_eq!((again.record(), again.players()), (session.record(), session.players()));
        assert_eq!(again.game().position(), session.game().position());
    }
}

#[test]
fn an_outside_engine_keeps_its_seat_but_a_file_cannot_name_a_program() {
    let setup = Setup::new("battle-group".parse().unwrap()).with("black", "solo");
    let mut session = Session::new(setup, BySide::new(Player::Person, Player::Engine)).unwrap();
    session.set_occupant(Side::First, Occupant::new("rider".parse().unwrap(), Player::Engine, ""));
    let dir = tempdir().unwrap();
    for (name, text) in
        [("a.ron", game_to_ron(&session)), ("a.pgn", game_to_pgn(&session).unwrap())]
    {
        let path = put(&dir, name, text);
        let again = Disk.read_games(&path, None).unwrap().next().unwrap().unwrap();
        assert_eq!(
            Side::BOTH.map(|side| again.team(side)),
            Side::BOTH.map(|side| session.team(side))
        );
    }
    let named = game_to_ron(&session).replace("Engine", "Engine(\"stockfish\")");
    assert!(read_game(&put(&dir, "named.ron", named)).is_err());
}

#[test]
fn a_variant_s_name_stays_text_in_a_saved_game() {
    let dir = tempdir().unwrap();
    let text = FIVE_SQUARE.replace("Five-Square", r#"\"), 方 \\ //"#);
    let kind = game_kind(put(&dir, "odd.ron", text).to_str().unwrap()).unwrap();
    let mut session = Session::new(Setup::new(kind.clone()), BySide::default()).unwrap();
    session.submit(Step::Act("a1".parse().unwrap())).unwrap();
    assert_eq!(
        read_game(&put(&dir, "game.ron", game_to_ron(&session))).unwrap().setup().kind,
        kind
    );
}

#[test]
fn editors_encodings_read_alike() {
    let dir = tempdir().unwrap();
    let expected = read_game(&sample("format-1/torus.ron")).unwrap();
    let utf16 = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
    let forms = [
        format!("\u{feff}{}", TORUS.replace('\n', "\r\n")).into_bytes(),
        TORUS.replace(' ', "\u{a0}").into_bytes(),
        utf16(&format!("\u{feff}{TORUS}")),
        utf16(TORUS),
        format!("// A comment\n{TORUS}").replace('\n', "\r").into_bytes(),
        [b"// caf\xe9\n", TORUS.as_bytes()].concat(),
    ];
    for bytes in forms {
        assert_eq!(read_game(&put(&dir, "game.ron", bytes)).unwrap().record(), expected.record());
    }
}

#[test]
fn a_faulty_game_is_refused_with_its_file_and_cause() {
    let dir = tempdir().unwrap();
    let errors = [
        ("format: 1", "format: 3, clocks: true", "file-newer"),
        ("h2h3", "h2h6", "record-refused"),
        ("c3e4", "c3d5", "record-refused"),
        ("after: 3", "after: 9", "record-order"),
        ("end: 4", "end: 40", "record-end"),
        ("\"torus\"", "\"go\"", "game-unknown"),
        ("record:", "record", "file-syntax"),
        (TORUS, " ", "file-empty"),
    ];
    for (good, bad, id) in errors {
        let error =
            read_game(&put(&dir, "game.ron", TORUS.replace(good, bad))).unwrap_err().to_string();
        assert!(error.contains("game.ron") && error.contains(id), "{error}");
    }
}

#[test]
fn a_faulty_variant_does_not_stop_the_others() {
    let dir = tempdir().unwrap();
    put(&dir, "variants/bad.ron", FIVE_SQUARE.replace("a1-b1", "a1-z9"));
    put(&dir, "variants/clash.ron", FIVE_SQUARE.replace("(13, 12)", "(12, 12)"));
    put(&dir, "variants/mine.ron", FIVE_SQUARE.replace("five-square", "mine"));
    let (games, errors) = DataDir::new(Disk, Some(dir.path().into())).unwrap().variants();
    assert_eq!(
        games.iter().map(|game| game.id()).collect::<Vec<_>>(),
        ["five-square", "six-square", "mine"]
    );
    assert!(
        errors[0].to_string().contains("bad.ron") && errors[1].to_string().contains("id-taken")
    );
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn a_damaged_file_is_refused_by_name_or_opens(
        name in prop::sample::select(&["torus", "battle-group", "timed", "house-variant"][..]),
        place in any::<prop::sample::Index>(),
        byte in prop_oneof![b'0'..=b'9', any::<u8>()],
    ) {
        let dir = tempdir().unwrap();
        let mut bytes = fs::read(sample(&format!("format-1/{name}.ron"))).unwrap();
        *place.get_mut(&mut bytes) = byte;
        if let Err(error) = read_game(&put(&dir, "game.ron", bytes)) {
            prop_assert!(error.to_string().contains("game.ron"));
        }
    }
}

#[test]
fn a_game_on_the_torus_comes_back_on_the_torus() {
    let dir = tempdir().unwrap();
    let own = put(&dir, "own.ron", FIVE_SQUARE.replace("format: 1,", "format: 1, board: torus,"));
    let built_in =
        ["shape", "seven-square"].map(|id| Setup::new(id.parse().unwrap()).with("board", "torus"));
    for setup in built_in.into_iter().chain([Setup::new(game_kind(own.to_str().unwrap()).unwrap())])
    {
        let session = Session::new(setup.clone(), BySide::default()).unwrap();
        let saved = read_game(&put(&dir, "game.ron", game_to_ron(&session))).unwrap();
        let flat = Setup::new(setup.kind);
        let Ok(Pasted::Games(mut listed)) = paste(&game_to_pgn(&session).unwrap(), &flat) else {
            panic!()
        };
        assert!(
            saved.game().layout().glued && listed.next().unwrap().unwrap().game().layout().glued
        );
    }
}
