use fangyuan_rules::{
    ChessPiece, Ending, Game, GameEvent, IllegalAction, Insight, Outcome, PieceKind, Side, Touch,
};

use crate::{action, at, play, point, start, texts, why_illegal, words};

const FIDE_ARRAY: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
const ROOKS: &str = "8/8/r7/4k3/8/8/1R4K1/8 w - - 0 1";
const SHUFFLE: &str = "b2b3 a6a7 b3b2 a7a6";

fn san(game: &Game) -> Vec<String> {
    game.legal().into_iter().map(|action| game.clone().play(action).unwrap().notation).collect()
}

fn captured(game: &Game) -> Vec<String> {
    let targets = game.legal().into_iter().filter_map(|action| action.target());
    targets.filter(|&to| game.piece_at(to).is_some()).map(|to| to.to_string()).collect()
}

#[test]
fn the_start_has_fourteen_moves() {
    let expected = words("a3 a4 b3 b4 g3 g4 h3 h4 Na4 Ne4 Nd4 Nh4 Bxa7 Bxh7");
    assert_eq!(texts(san(&start("torus"))), expected);
}

#[test]
fn knights_on_the_rim_leave_no_first_capture() {
    assert_eq!(captured(&start("torus knights=ah")), [""; 0]);
}

#[test]
fn from_the_fide_array_four_pawns_hang_and_nobody_is_in_check() {
    let game = at("torus", FIDE_ARRAY);
    assert_eq!(texts(captured(&game)), words("a7 c7 f7 h7"));
    assert!(!game.insights().iter().any(|insight| matches!(insight, Insight::Check(_))));
}

#[test]
fn from_the_fide_array_the_knight_forces_mate() {
    let mut game = at("torus", FIDE_ARRAY);
    play(&mut game, "g1f7");
    let IllegalAction::KingInCheck(route, PieceKind::Chess(ChessPiece::Queen)) =
        why_illegal(&game, "e8f7")
    else {
        panic!("the queen should forbid the recapture");
    };
    assert_eq!(route.from, point("d1"));
    for reply in game.legal() {
        game.play(reply).unwrap();
        assert!(san(&game).iter().any(|san| san.ends_with('#')), "{reply} escapes");
        game.undo();
    }
}

#[test]
fn a_rook_pawn_s_move_lets_black_trade_rooks_across_the_seam() {
    for (opening, trade) in [("a2a3", "a8a1"), ("a2a4", "a8a1"), ("h2h3", "h8h1"), ("h2h4", "h8h1")]
    {
        let mut game = start("torus");
        let events = play(&mut game, &format!("{opening} {trade}"));
        assert!(matches!(events[1], GameEvent::Moved(route, _) if route.shift() == [0, 1]));
        assert!(captured(&game).contains(&trade[2..].to_owned()));
    }
}

#[test]
fn with_knights_on_the_rim_the_c_pawn_gives_the_queen_to_the_king() {
    for opening in ["c2c3", "c2c4"] {
        let mut game = start("torus knights=ah");
        play(&mut game, opening);
        assert_eq!(game.play(action("e8d1")).unwrap().notation.trim_end_matches('+'), "Kxd1");
    }
}

#[test]
fn illegal_moves_name_the_piece_to_blame() {
    let game = start("torus");
    let pawn = PieceKind::Chess(ChessPiece::Pawn);
    assert!(
        matches!(why_illegal(&game, "c3d5"), IllegalAction::NoSpace(_, at, kind) if (at, kind) == (point("e7"), pawn))
    );
    assert_eq!(
        why_illegal(&game, "c2c4"),
        IllegalAction::InTheWay(point("c3"), PieceKind::Chess(ChessPiece::Knight))
    );
    assert_eq!(why_illegal(&game, "a2b3"), IllegalAction::OutOfReach(pawn));
    assert_eq!(why_illegal(&game, "a7a6"), IllegalAction::NotYours(point("a7")));
    assert_eq!(
        why_illegal(&game, "e1g1"),
        IllegalAction::InTheWay(point("f1"), PieceKind::Chess(ChessPiece::Bishop))
    );
}

#[test]
fn a_piece_behind_the_king_shields_it_and_is_pinned() {
    let game = at("torus", "k7/8/4r3/8/4K3/4N3/8/8 w - - 0 1");
    assert!(
        game.insights().iter().any(|i| matches!(i, Insight::Shield(_, at) if *at == point("e3")))
    );
    assert!(matches!(why_illegal(&game, "e3g2"), IllegalAction::KingInCheck(..)));
}

#[test]
fn promotion_is_a_choice_of_four() {
    let game = at("torus", "8/1P6/8/4k3/8/p7/6K1/8 w - - 0 1");
    assert!(
        matches!(game.touch(Some(point("b7")), point("b8")), Touch::Choose(all) if all.len() == 4)
    );
    assert_eq!(why_illegal(&game, "b7b8"), IllegalAction::MustPromote);
}

#[test]
fn three_pieces_are_dead_unless_renormalized() {
    let three = "8/8/8/4k3/8/8/Q5K1/8 w - - 0 1";
    assert_eq!(at("torus", three).outcome(), Some(Outcome::draw(Ending::DeadPosition)));
    let bare = Outcome::win(Side::First, Ending::BareKing);
    assert_eq!(at("torus renormalized=true", three).outcome(), Some(bare));
}

#[test]
fn repetition_draws_is_claimed_or_is_forbidden() {
    let mut auto = at("torus", ROOKS);
    play(&mut auto, &[SHUFFLE; 2].join(" "));
    assert_eq!(auto.outcome(), Some(Outcome::draw(Ending::Repetition(3))));

    let mut manual = at("torus draw-claims=manual", ROOKS);
    play(&mut manual, SHUFFLE);
    assert_eq!((manual.occurrences(), manual.claim()), (2, None));
    play(&mut manual, SHUFFLE);
    assert_eq!((manual.outcome(), manual.claim()), (None, Some(Ending::Repetition(3))));
    play(&mut manual, &[SHUFFLE; 2].join(" "));
    assert_eq!(manual.outcome(), Some(Outcome::draw(Ending::Repetition(5))));

    let mut renormalized = at("torus renormalized=true", ROOKS);
    play(&mut renormalized, "b2b3 a6a7 b3b2");
    assert_eq!(why_illegal(&renormalized, "a7a6"), IllegalAction::Repeats);
}

#[test]
fn quiet_moves_draw_at_100_or_at_150_when_claimed() {
    let after = |words, quiet| {
        let mut game = at(words, &ROOKS.replace("0 1", &format!("{quiet} 90")));
        play(&mut game, "b2b3");
        (game.claim(), game.outcome().map(|outcome| outcome.ending))
    };
    assert_eq!(after("torus", 98), (None, None));
    assert_eq!(after("torus", 99), (None, Some(Ending::QuietMoves(100))));
    assert_eq!(after("torus draw-claims=manual", 99), (Some(Ending::QuietMoves(100)), None));
    assert_eq!(after("torus draw-claims=manual", 149), (None, Some(Ending::QuietMoves(150))));
}
