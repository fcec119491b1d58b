//! Drawings and other programs' commands, in PGN and in saved games.

use fangyuan_session::{Brush, Drawing, EntryId, Note, Session};
use fangyuan_store::FileSystem::Disk;
use fangyuan_store::{game_to_pgn, game_to_ron, read_game};
use tempfile::tempdir;

use crate::pgn::only;
use crate::{put, sample};

fn drawing(brush: Brush, from: &str, to: &str) -> Drawing {
    Drawing { brush, from: from.parse().unwrap(), to: to.parse().unwrap() }
}

fn note(session: &Session, turn: usize) -> &Note {
    session.record().note(session.line()[turn].entry)
}

fn movetext(session: &Session) -> String {
    game_to_pgn(session).unwrap().split_once("\n\n").unwrap().1.replace('\n', " ")
}

#[test]
fn a_saved_game_with_drawings_opens_and_is_saved_as_it_was() {
    let game = read_game(&sample("format-1/drawn.ron")).unwrap();
    assert_eq!(game.record().note(EntryId::START).drawings, [drawing(Brush::Yellow, "g7", "g7")]);
    let drawn =
        [(Brush::Red, "m13", "m13"), (Brush::Green, "j10", "k11"), (Brush::Blue, "a1", "a10")];
    let Note { drawings, commands, comment, .. } = note(&game, 0);
    assert_eq!(*drawings, drawn.map(|(brush, from, to)| drawing(brush, from, to)));
    assert_eq!([&commands[0], comment], ["clk 0:04:55", "Two\nlines"]);
    assert_eq!(
        *note(&game, 1),
        Note { comment: "Type [%csl Ga1] for a ring".into(), ..Note::default() }
    );
    assert_eq!(game_to_ron(&game), include_str!("../samples/format-1/drawn.ron").replace('\r', ""));
}

#[test]
fn commands_that_an_earlier_release_saved_as_words_become_drawings() {
    let saved = include_str!("../samples/format-1/noted.ron");
    let game = only(&saved.replace("To the rim", "To the [%eval -0.3] rim [%csl Ra3][%cal Ga3c4]"));
    let Note { comment, drawings, commands, .. } = note(&game, 1);
    assert_eq!((&**comment, drawings.len(), &*commands[0]), ("To the rim", 2, "eval -0.3"));
}

#[test]
fn commands_come_back_from_pgn_and_are_no_part_of_the_words() {
    let game = only(
        "{ [%csl Ge4] } 1. e4 { Best. } { [%eval 0.17] [%clk 0:05:00][%csl Rd5, yF5][%cal Gg1f3,\nBf1c4] } \
         ({[%eval 0.1] Or} 1. d4) {[%csl Ba1]} e5 {[%tqu \"Why [not]?\",10] 50% [% sure} 1-0 {[%emt 3]}",
    );
    assert_eq!([&note(&game, 0).comment, &note(&game, 1).comment], ["Best.", "50% [% sure"]);
    let written = "{[%csl Ge4]} 1. e4 {[%csl Rd5,Yf5,Ba1] [%cal Gg1f3,Bf1c4] [%eval 0.17] [%clk 0:05:00] Best.} \
                   ( {Or} 1. d4 {[%eval 0.1]} ) 1... e5 {[%tqu \"Why [not]?\",10] [%emt 3] 50% ［% sure} 1-0 ";
    assert_eq!(movetext(&game), written);
    assert_eq!(movetext(&only(&game_to_ron(&game))), written);
}

#[test]
fn a_drawing_that_cannot_be_read_is_kept_with_a_notice() {
    let folder = tempdir().unwrap();
    let file =
        put(&folder, "a.pgn", "1. e4\ne5 {[%cal Ga1a9,Re2e4,Oa1a2,é,G]} 2. d4 {[%csl Gz1]} *");
    let mut games = Disk.read_games(&file, None).unwrap();
    let game = games.next().unwrap().unwrap();
    let [notice] = &games.take_notices()[..] else { panic!() };
    assert!(notice.to_string().contains("line=2 cause=(pgn-drawing text=\"Ga1a9\""), "{notice}");
    assert_eq!(note(&game, 1).drawings, [drawing(Brush::Red, "e2", "e4")]);
    assert!(movetext(&game).contains("{[%cal Re2e4] [%cal Ga1a9,Oa1a2,é,G]} 2. d4 {[%csl Gz1]}"));
}

#[test]
fn a_copy_s_drawings_are_merged_and_a_game_as_played_has_none() {
    let mut own = only("1. e4 {[%cal Gd2d4]} *");
    own.merge(&only("1. e4 {[%cal Rd2d4,Bg1f3] [%clk 0:01:00]} *"), true);
    assert_eq!(movetext(&own), "1. e4 {[%cal Gd2d4,Bg1f3] [%clk 0:01:00]} * ");
    assert!(own.has_analysis() && movetext(&own.as_played()) == "1. e4 * ");
}

#[test]
fn the_last_position_keeps_its_drawings_after_the_result() {
    for end in ["1-0", "1-0 {[%csl Ga1]}", "{[%resign black]} 1-0"] {
        let game = only(&format!("1. e4 {{[%csl Ga1,Rb1]}} {end}"));
        assert_eq!(game.drawings().len(), 2);
        assert_eq!(only(&game_to_pgn(&game).unwrap()).drawings(), game.drawings());
    }
}
