//! The kinds of file that real collections of games have, one in each of `samples/collections`.

use fangyuan_rules::{Ending, Side};
use fangyuan_session::Session;
use fangyuan_store::FileSystem::Disk;
use fangyuan_store::{Games, game_to_pgn, game_to_ron};
use tempfile::tempdir;

use crate::{put, sample};

fn open(name: &str) -> Games {
    Disk.read_games(&sample(&format!("collections/{name}.pgn")), None).unwrap()
}

pub fn of_text(text: impl AsRef<[u8]>) -> Games {
    Disk.read_games(&put(&tempdir().unwrap(), "games.pgn", text), None).unwrap()
}

pub fn only(games: Games) -> Session {
    let [game] = &games.map(Result::unwrap).collect::<Vec<_>>()[..] else { panic!("not one game") };
    game.clone()
}

/// A game's moves as PGN, which must be the same after a trip through PGN and through a saved game.
pub fn movetext(games: Games) -> String {
    let game = only(games);
    let written = game_to_pgn(&game).unwrap();
    for text in [&written, &game_to_ron(&game)] {
        let again = only(of_text(text));
        assert_eq!(game_to_pgn(&again).unwrap(), written);
        assert_eq!(again.record().len(), game.record().len());
    }
    written.split_once("\n\n").unwrap().1.trim().replace('\n', " ")
}

pub fn tag(game: &Session, name: &str) -> String {
    game.details().tags.iter().find(|(other, _)| other == name).unwrap().1.clone()
}

#[test]
fn no_automatic_draw_cuts_off_a_record() {
    assert_eq!(movetext(open("past-dead-position")), "1. Bxd2 Kd7 2. Ke2 1/2-1/2");
    assert!(movetext(open("past-repetition")).ends_with("8. Nb1 Nb8 9. e4 1-0"));
    assert_eq!(only(open("past-repetition")).outcome().unwrap().winner, Some(Side::First));

    let start = "[FEN \"4k3/8/8/8/8/8/3r4/2B1K3 w - - 0 1\"]";
    for moves in ["1. Kf1 ( 1. Bxd2 Kd7 ( 1... Ke7 ) 2. Ke2 ) 1... Rd1+ *", "1. Bxd2 0-1"] {
        assert_eq!(movetext(of_text(format!("{start} {moves}"))), moves);
    }
    let quiet = "[FEN \"4k3/8/8/8/8/8/8/R3K3 w - - 149 90\"] 90. Ra2 Kd8 *";
    assert_eq!(movetext(of_text(quiet)), "90. Ra2 Kd8 *");
    let mut game = only(open("past-dead-position"));
    game.go_to(1);
    assert_eq!(game.outcome().unwrap().ending, Ending::DeadPosition);
}

#[test]
fn a_variation_goes_on_as_text_from_a_null_move() {
    assert_eq!(movetext(open("null-move")), "1. d4 d5 2. c4 ( 2. Bf4 {-- 3. e3} ) 2... e6 *");
    for null in ["--", "Z0", "0000", "2...--"] {
        let text = format!("1. d4 d5 2. c4 (2. Bf4 {null} 3. e3 {{a)}} (3. Nf3)) e6 *");
        let moves = "1. d4 d5 2. c4 ( 2. Bf4 {-- 3. e3 ｛a)｝ (3. Nf3)} ) 2... e6 *";
        assert_eq!(movetext(of_text(text)), moves);
        let mut games = of_text(format!("1. d4 d5 2. c4 {null} 3. e3 *"));
        assert_eq!(games.next().unwrap().unwrap().played().len(), 3);
        assert!(games.take_notices()[0].to_string().contains("pgn-null-move number=2"));
    }
}

#[test]
fn annotations_stay_where_they_were_written() {
    assert_eq!(
        movetext(open("repeated-move")),
        "1. e4 e5 2. Nf3 $1 ( {Poor with this plan:} 2. Nf3 $2 Nc6 3. Ng1 ) 2... d6 *"
    );
    assert_eq!(
        movetext(open("comment-after-line")),
        "1. e4 e5 ( 1... c5 {First idea.} ) {Second idea:} 2. Nf3 *"
    );
    for moves in [
        "1. e4 ( 1. e4 c5 ) 1... e5 *",
        "1. e4 ( 1. d4 {One} 1... d5 ) {Or} ( 1. d4 {Two} 1... f5 ) {Last} *",
        "1. e4 {Played} ( 1. e4 {Planned} 1... c5 ) *",
        "1. e4 ( 1. e4 c5 ) ( 1. e4 e5 ) *",
    ] {
        assert_eq!(movetext(of_text(moves)), moves);
    }
}

#[test]
fn a_tag_may_end_in_a_backslash_or_run_over_two_lines() {
    let game = only(open("backslash-tag"));
    assert_eq!((&*tag(&game, "Site"), &*game.details().names.first), (r"D:\club\", "A"));
    assert_eq!(tag(&only(of_text(game_to_pgn(&game).unwrap())), "Site"), r"D:\club\");
    assert_eq!(tag(&only(of_text(r#"[Site "D:\"] [White "A"] 1. g3 *"#)), "Site"), r"D:\");
    assert_eq!(tag(&only(of_text(r#"[Site "a \"] b"] 1. g3 *"#)), "Site"), "a \"] b");
    let wrapped = ["[Event \"Spring\ncup\"] *", "[Event \"Spring cup\"\n] *"].map(of_text);
    for games in wrapped.into_iter().chain([open("split-tag")]) {
        assert_eq!(only(games).details().title, "Spring cup");
    }
}

#[test]
fn a_double_forfeit_has_no_winner_and_is_no_castling() {
    let summary =
        |game: Result<Session, _>| game.map(|game| (game.played().len(), game.outcome())).unwrap();
    assert_eq!(open("double-forfeit").map(summary).collect::<Vec<_>>(), [(0, None), (1, None)]);
    let castled = "[Result \"0-0\"] 1. e4 e5 2. Nf3 Nf6 3. Be2 Be7 4. 0-0 0-0 0-0";
    assert!(movetext(of_text(castled)).ends_with("4. O-O O-O {0-0} *"));
}

#[test]
fn punctuation_that_sticks_to_a_move_is_dropped() {
    assert_eq!(movetext(open("punctuation")), "1. d4 d5 ( 1... f5 ) 2. c4 e5 *");
    assert_eq!(movetext(of_text("1. d4，d5!. 2. c4。 1-0.")), "1. d4 d5 $1 2. c4 1-0");
}

#[test]
fn an_encoding_that_was_guessed_is_named_and_can_be_overridden() {
    let games = open("gbk");
    assert!(games.notice().unwrap().to_string().contains("encoding=\"GBK\""));
    let details = only(games).details().clone();
    assert_eq!(
        [details.title, details.names.first, details.names.second],
        ["春季少年联赛", "红队", "蓝队"]
    );

    assert_eq!(open("mixed-encodings").notice().unwrap().id(), "encoding-guessed");
    let titles = |label: &str| {
        let path = sample("collections/mixed-encodings.pgn");
        let games = Disk.read_games(&path, Some(label.parse().unwrap())).unwrap();
        let notice = games.notice().map(|notice| notice.id().to_owned());
        (games.map(|game| game.unwrap().details().title.clone()).collect::<Vec<_>>(), notice)
    };
    assert_eq!(
        titles("utf-8"),
        (vec!["春季".into(), "Caf\u{fffd}".into()], Some("encoding-lossy".into()))
    );
    assert_eq!((&*titles("latin1").0[1], titles("latin1").1), ("Café", None));
    assert_eq!(of_text("[Event \"春季\"] *").notice(), None);
}

#[test]
fn western_names_in_latin_1_read_as_they_always_have() {
    for name in [
        "Hübner",
        "Ståhlberg",
        "Muñoz",
        "José Raúl",
        "Réti",
        "Sämisch",
        "Høi",
        "Gonçalves",
        "Grünfeld ½",
    ] {
        let bytes: Vec<_> =
            format!("[White \"{name}\"] *").chars().map(|sign| sign as u8).collect();
        assert_eq!(only(of_text(bytes)).details().names.first, name);
    }
}

#[test]
fn a_file_of_positions_has_a_game_for_each_line() {
    let board = "4k3/8/8/8/8/8/8/R3K3";
    let games: Vec<_> =
        of_text(format!("{board} w Q - bm Ra8+; id \"1\";\n\n{board} b\n{board} z\n")).collect();
    let [Ok(one), Ok(two), Err(error)] = &games[..] else { panic!("{games:?}") };
    assert_eq!(one.game().position(), format!("{board} w Q - 0 1"));
    assert_eq!(two.game().side(), Side::Second);
    assert!(error.to_string().contains("line=4"), "{error}");
}

#[test]
fn a_file_s_encodings_are_offered_with_its_words_in_each() {
    let offered = Disk.encodings(&sample("collections/gbk.pgn")).unwrap();
    assert!(
        offered[0].0.to_string() == "GBK" && offered[0].1.contains("春季少年联赛"),
        "{offered:?}"
    );
    assert!(offered.iter().any(|(encoding, _)| encoding.to_string() == "UTF-8"));
    assert_eq!(Disk.encodings(&sample("collections/null-move.pgn")).unwrap(), []);
}
