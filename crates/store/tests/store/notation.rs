//! Moves, tags and positions as score sheets, sites and other programs write them.

use fangyuan_content::{Language, Texts};
use fangyuan_rules::{GameKind, Setup, Side};
use fangyuan_session::{Motion, Session, Step};
use fangyuan_store::{Pasted, game_to_pgn, paste};

use crate::collections::{movetext, of_text, only, tag};

const ENDGAME: &str = "4k3/8/8/8/8/8/P7/4K3 w - - 0 1";
/// The queen or a pawn can take on e5.
const FORK: &str = "[FEN \"7k/8/8/4p3/3P4/8/4Q3/K7 w - - 0 1\"]\n";

fn moves(text: &str) -> String {
    movetext(of_text(text))
}

/// A text's errors and notices in English. No language may leave a gap in one.
fn told(text: &str) -> Vec<String> {
    let mut games = of_text(text);
    let errors: Vec<_> = games.by_ref().filter_map(Result::err).collect();
    let messages = errors.iter().map(|error| error.text().clone()).chain(games.take_notices());
    let say = |message| {
        let said = Language::ALL.iter().map(|&language| Texts::new(language).say(&message));
        let said: Vec<_> = said.collect();
        assert!(said.iter().all(|it| !it.contains("pgn-") && !it.contains("{$")), "{said:?}");
        said[0].clone()
    };
    messages.map(say).collect()
}

#[track_caller]
fn assert_told(text: &str, words: &str) {
    let told = told(text);
    assert!(matches!(&told[..], [only] if only.contains(words)), "{text}: {told:?}");
}

#[test]
fn piece_letters_of_other_languages_are_read_and_named() {
    let english = "1. d4 e5 2. dxe5 Bb4+ 3. Nc3 Qe7 4. e6 Kf8 5. exf7 Nf6 6. Rb1 Rg8 7. fxg8=Q+ *";
    for (language, letters) in [
        ("French", "R D T F C"),
        ("Spanish or Italian", "R D T A C"),
        ("Portuguese", "R D T B C"),
        ("German", "K D T L S"),
        ("Dutch", "K D T L P"),
        ("Polish", "K H W G S"),
        ("Russian", "Кр Ф Л С К"),
        ("Chinese", "王 后 车 象 马"),
    ] {
        let letter = |sign: char| match "KQRBN".find(sign) {
            Some(man) => letters.split(' ').nth(man).unwrap().to_owned(),
            None => sign.to_string(),
        };
        let text: String = english.chars().map(letter).collect();
        assert_eq!(moves(&text), english);
        assert_told(
            &text,
            &format!("line 1: the moves were read with {language} piece letters ({letters} "),
        );
    }
    assert_eq!(moves("1. E4 D5 2. CF3 DXE4 3. CC3 DXD2 *"), "1. e4 d5 2. Nf3 dxe4 3. Nc3 Qxd2+ *");
    assert_told("1. Sf3 d5\n2. Lb5 *", "line 2: move 2, Lb5: “Lb5” is no legal move");
    assert_told("1. e4 e5 2. Re2 Nf6 *", "move 2, Re2");
    assert_eq!(moves("1. Cc3 *"), "1. Nc3 *");
    assert_told("1. Bb4 *", "no legal move");
    // The pawn on b2 could take on c3, and no bishop can.
    assert_told("1. Cf3 Cf6 2. h3 Ce4 3. h4 Cc3 4. Fxc3 *", "move 4, Fxc3");
}

#[test]
fn a_move_that_two_languages_read_differently_is_refused_unless_the_game_decides() {
    let both = "it is the pawn’s move d4e5 with English piece letters";
    assert_told(&format!("{FORK}1. Dxe5+ *"), both);
    assert_told(&format!("{FORK}1. Dxe5+ *"), "the queen’s move e2e5 with French piece letters");
    assert_eq!(moves(&format!("{FORK}1. Dxe5+ Kg8 2. De8+ *")), "1. Qxe5+ Kg8 2. Qe8+ *");
    assert_eq!(moves(&format!("{FORK}1. Dxe5 Kg8 2. Qe4 *")), "1. dxe5 Kg8 2. Qe4 *");
    assert_told("1. Pf3 d5 *", "the knight’s move g1f3 with Dutch");
    assert_eq!(moves("1. Pf3 d5 2. Pe5 *"), "1. Nf3 d5 2. Ne5 *");
    assert_eq!(told("1. E4 D5 2. EXD5 C6 3. DXC6 *"), [""; 0]);

    let rook = "[FEN \"4k3/8/8/8/8/8/8/R3K3 w - - 0 1\"] 1. Rd1 *";
    assert_eq!((moves(rook), told(rook)), ("1. Rd1 *".into(), vec![]));
    assert!(told(&format!("1. Cf3 *\n{rook}"))[0].contains("line 2: “Rd1” is ambiguous"));
}

#[test]
fn an_odd_tag_neither_splits_a_game_nor_drops_its_start() {
    let fen = format!("[FEN \"{ENDGAME}\"]");
    for tags in [
        format!("{fen}\n[Board-No. \"3\"]\n[Time Control \"60\"]"),
        format!("[Team/Club \"A\"]\n{fen}"),
        format!("[FEN {ENDGAME}]"),
        format!("[fen '{ENDGAME}']"),
        format!("[FEN: \"{ENDGAME}\"]"),
        format!("[FEN {ENDGAME}\"]"),
        format!("[FEN \"{ENDGAME}\""),
        format!("FEN \"{ENDGAME}\"]"),
        format!("［ＦＥＮ „{ENDGAME}“］"),
        format!("[FEN \"{}\"]", ENDGAME.replace('-', "–")),
        format!("{fen}\n[Board 3]\n[Unrated]"),
        format!("Diagram 3 {fen}"),
        format!("{fen} ; from the diagram"),
        format!("{fen}\n{{A note}}\nsecond session"),
        format!("{fen}\n[Round \"1\"]\n[Round \"1\"]"),
    ] {
        for before in ["", "[Event \"E\"]\n"] {
            let text = format!("{before}{tags}\n[White \"Mei\"]\n\n1. a4 *");
            let game = only(of_text(&text));
            assert_eq!(game.setup().position.as_deref(), Some(ENDGAME), "{text}");
            assert_eq!(game.details().names.first, "Mei", "{text}");
            assert!(moves(&text).ends_with("1. a4 *"));
        }
    }
    let odd = only(of_text("[Black Team \"South\"]\n[Board 3]\n*"));
    let again = only(of_text(game_to_pgn(&odd).unwrap()));
    assert_eq!([tag(&again, "BlackTeam"), tag(&again, "Board")], ["South", "3"]);
    assert_eq!(of_text("[Round 1]\n[Event \"E\"]\n[Round \"1\"]\n1. e4 *").count(), 1);
    assert_eq!(of_text(format!("{fen}\n\n{FORK}")).flatten().count(), 2);
    assert_told(&format!("[Event \"E\"]\n{fen}\n{FORK}*"), "the tag FEN is given twice");
    assert_told("[SetUp \"1\"]\n1. e4 *", "no FEN tag gives one");
}

#[test]
fn plain_chess_has_many_names() {
    for name in ["Regular", "Orthodox Chess", "chess", "Chess (standard)", "from_position", "blitz"]
    {
        assert_eq!(moves(&format!("[Variant \"{name}\"] 1. e4 *")), "1. e4 *");
    }
    for name in ["Chess960", "Crazyhouse", "wild/fr", "Antichess"] {
        assert_told(&format!("[Variant \"{name}\"] 1. e4 *"), "none of Fangyuan’s games");
    }
}

#[test]
fn symbols_are_glyphs_of_the_move_that_they_stand_by() {
    for (text, read) in [
        (
            "1. e4+= e5~ 2. Nf3!± D Nc6 → 3. Bb5+- a6-/+ *",
            "1. e4 $14 e5 $13 2. Nf3 $1 $16 $201 Nc6 $40 3. Bb5 $18 a6 $17 *",
        ),
        (
            "1. e4N e5!?N 2. d4 =/∞ d6 +− 3. c3 = N *",
            "1. e4 $146 e5 $5 $146 2. d4 $44 d6 $18 3. c3 $10 $146 *",
        ),
        (
            "1. e4 d6 2. Bb5+= (2. Bb5++=) (2. Bb5+/-) c6 *",
            "1. e4 d6 2. Bb5+ $10 ( 2. Bb5+ $14 ) ( 2. Bb5+ $16 ) 2... c6 *",
        ),
        (
            "1. e4 e5 (!) 2. f4 (⌓ 2. Nf3) ($143 2. a3) *",
            "1. e4 e5 $1 2. f4 ( 2. Nf3 $142 ) ( 2. a3 $143 ) *",
        ),
        ("1. e4 N e5 *", "1. e4 $146 e5 *"),
        ("1. e4 N f6 2. e5 N g8 *", "1. e4 Nf6 2. e5 Ng8 *"),
    ] {
        assert_eq!(moves(text), read);
    }
    assert_told("1. e4 N f6 *", "the pawn’s move f7f6 if the N marks a novelty");
}

#[test]
fn a_pawn_s_capture_may_name_only_its_files() {
    let text = "1. d4 e5 2. de f5 3. ef ep a6 4. f:g a5 5. ghQ *";
    assert_eq!(moves(text), "1. d4 e5 2. dxe5 f5 3. exf6 a6 4. fxg7 a5 5. gxh8=Q *");
    assert_eq!(moves("1. e4 a6 2. e5 d5 3. exd6ep *"), "1. e4 a6 2. e5 d5 3. exd6 *");
    let two = "[FEN \"k7/8/3p4/4P3/3p4/4P3/8/K7 w - - 0 1\"] 1. ed *";
    assert_told(two, "“ed” could be");
    assert_told("1. b4 c5 2. Bxc *", "no legal move");
}

#[test]
fn the_main_line_stops_at_a_null_move_and_keeps_its_result() {
    let text = "1. d4 d5\n2. c4 Z0 3. cxd5 (3. e3) 1-0";
    assert_eq!(moves(text), "1. d4 d5 2. c4 {-- 3. cxd5 (3. e3)} 1-0");
    assert_told(text, "line 2: move 2 is a null move");
    assert_eq!(told("1. d4 (1. e4 -- 2. d4) *"), [""; 0]);
}

#[test]
fn variations_of_the_last_move_keep_their_order_and_their_nesting() {
    for text in [
        "1. d4 ( 1. d4 d5 ( 1... f5 ) ) ( 1. c4 ) *",
        "1. d4 ( 1. d4 d5 ) ( 1. c4 ) ( 1. d4 f5 ) *",
        "1. d4 ( 1. c4 e5 ( 1... e5 2. g3 ) ) 1... d5 *",
    ] {
        assert_eq!(moves(text), text);
    }
}

#[test]
fn an_equals_sign_in_brackets_offers_a_draw() {
    let offers = |text: &str| {
        assert!(!moves(text).contains('$'));
        let game = only(of_text(text));
        let offer = |step| match step {
            Step::Propose(seat, Motion::Draw) => Some(seat.side),
            _ => None,
        };
        game.played().iter().filter_map(|turn| offer(turn.step)).collect::<Vec<_>>()
    };
    assert_eq!(offers("1. e4 e5 2. Nf3(=) Nc6 (=) (2... d6) 3. Bb5 1-0"), Side::BOTH);
    assert_eq!(offers("1. e4 e5 (=) 1/2-1/2"), [Side::Second]);
    assert_eq!(moves("1. e4 (=) e5 *"), "1. e4 {(=)} 1... e5 *");
}

#[test]
fn a_forfeit_is_a_result_and_no_evaluation() {
    for (text, read) in [
        ("[Result \"+/-\"]\n\n+/-", "{+/-} 1-0"),
        ("[Result \"-:+\"]\n\n-:+", "{-:+} 0-1"),
        ("[Result \"-/-\"]\n\n-/-", "{-/-} *"),
        ("[Result \"0-1\"]\n\n-+", "{-+} 0-1"),
        ("[Result \"+-\"]\n\n*", "{+-} 1-0"),
        ("[Result \"-/+\"]\n\n1. e4 -/+", "1. e4 {-/+} 0-1"),
        ("[Result \"*\"]\n\n1. e4 +/-", "1. e4 $16 *"),
        ("[Result \"1-0 (time)\"]\n\n1. e4", "1. e4 {1-0 (time)} 1-0"),
        ("[Result \"0,5:0,5\"]\n\n1. e4", "1. e4 1/2-1/2"),
    ] {
        assert_eq!(moves(text), read);
        let two = of_text(format!("[White \"A\"]\n{text}\n\n[White \"B\"]\n\n1. d4 *"));
        assert_eq!(two.map(Result::unwrap).count(), 2, "{text}");
    }
}

#[test]
fn move_lists_are_read_however_they_are_typed() {
    for (text, read) in [
        (
            "１。ｄ４！　ｄ５ ｛稳，好！｝ （１…ｆ５） ２、ｃ４　１－０",
            "1. d4 $1 d5 {稳，好！} ( 1... f5 ) 2. c4 1-0",
        ),
        ("1) d4 d5 2) c4", "1. d4 d5 2. c4 *"),
        ("$5 entry fee\n$14 1. d4 d5", "$14 {$5 entry fee} 1. d4 d5 *"),
        ("1: d4 d5\n2: c4", "1. d4 d5 2. c4 *"),
        ("1. \u{435}4 d5 2. \u{435}\u{445}d5", "1. e4 d5 2. exd5 *"),
        ("1. d4 (0:03) d5 (1:10.5)", "1. d4 {0:03} 1... d5 {1:10.5} *"),
        ("1. d4 (1. e4 e5 1-0) (1. c4 *) d5 0-1", "1. d4 ( 1. e4 e5 {1-0} ) ( 1. c4 ) 1... d5 0-1"),
    ] {
        assert_eq!(moves(text), read);
    }
}

#[test]
fn one_game_takes_neither_the_moves_nor_the_comment_of_another() {
    let written = |game: Result<Session, _>| game_to_pgn(&game.unwrap()).unwrap();
    let games: Vec<_> =
        of_text("1. e4 e5\n1. d4 d5 1-0 {On time}\n\n1. c4\n1... c5").map(written).collect();
    let ends = ["\n1. e4 e5 *\n", "\n1. d4 d5 {On time} 1-0\n", "\n1. c4 c5 *\n"];
    assert!(
        games.len() == 3 && games.iter().zip(ends).all(|(game, end)| game.ends_with(end)),
        "{games:?}"
    );
}

#[test]
fn a_list_of_positions_keeps_its_comments_and_operations() {
    let board = "4k3/8/8/8/8/8/P7/4K3";
    let text = format!(
        "Endings\n# {board} b\n{board} w - - bm a4; id \"one; two\"; c0 \"Run\";\n\
         2. FEN: {board} b - - 0 1 # Too late\n{board}?? w\n// The end"
    );
    let [Ok(one), Ok(two), Err(error)] = &of_text(text).collect::<Vec<_>>()[..] else { panic!() };
    let comment = |game: &Session| game.record().note(Default::default()).comment.clone();
    for one in [one, &only(of_text(game_to_pgn(one).unwrap()))] {
        assert_eq!([&*one.details().title, &tag(one, "bm")], ["one; two", "a4"]);
        assert_eq!(comment(one), format!("Endings {board} b Run"));
    }
    assert_eq!((two.game().side(), &*comment(two)), (Side::Second, "Too late"));
    assert!(error.to_string().contains("line=5"), "{error}");
}

#[test]
fn a_pasted_position_may_have_a_label_or_moves() {
    let context = Setup::new(GameKind::Shape);
    let castles = "4k3/8/8/8/8/8/8/R3K3 w Q - 3 9";
    for text in [
        format!("FEN: {castles}."),
        format!("Try this\n“{castles}”"),
        format!("position fen {castles}"),
        format!("Wrapped\n{}", castles.replace(" Q", "\nQ")),
        castles.replace(' ', "\n"),
        castles.replace('-', "—").replace('/', "／"),
    ] {
        let Ok(Pasted::Position(game)) = paste(&text, &context) else { panic!("{text}") };
        assert_eq!(game.game().position(), castles, "{text}");
    }
    let Ok(Pasted::Games(games)) = paste(&format!("{ENDGAME}\n1. a4"), &context) else { panic!() };
    assert_eq!(only(*games).game().position(), "4k3/8/8/8/P7/8/8/4K3 b - - 0 1");
}
