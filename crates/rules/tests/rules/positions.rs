//! Options and positions as users give them.

use fangyuan_rules::{Action, Game, GameKind, Setup};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use crate::{at, setup};

const EMPTY_12: &str = "12/12/12/12/12/12/12/12/12/12/12/12";

fn error(setup: &Setup) -> String {
    Game::new(setup).unwrap_err().text().id().to_owned()
}

#[test]
fn bad_options_are_refused() {
    assert_eq!(error(&setup("torus size=9")), "option-unknown");
    assert_eq!(error(&setup("shape size=9")), "option-value");
    assert_eq!(error(&setup("shape head-start=4-0")), "option-head-start-too-large");
    assert_eq!(error(&setup("xinjiang capture-while-placing=true")), "option-unknown");
}

#[test]
fn a_position_overrides_the_options_that_it_contradicts() {
    let game = at("shape size=19 head-start=3-3", &format!("{EMPTY_12} o 1 0"));
    assert_eq!((game.layout().files, game.score().unwrap().points.first), (12, 1));
    assert!(at("shape", &format!("{EMPTY_12} x 4 0")).outcome().is_some());
}

#[test]
fn harmless_mistakes_are_repaired_with_a_notice() {
    for id in ["torus", "battle-group"] {
        let game = at(id, " 8/2k5/8/3p4/8/8/P7/4K2R  w KQ e6 ");
        assert_eq!(game.position(), "8/2k5/8/3p4/8/8/P7/4K2R w K - 0 1");
        assert_eq!(game.repairs().len(), 2);
    }
    let game = at("geometric", "ihgfedcba/9/9/9/9/9/9/9/ABCDEFGHI x 0 6 - 0");
    assert!(game.position().ends_with("0 6 o 0") && game.repairs().len() == 1);
}

#[test]
fn a_short_fen_an_epd_line_and_an_idle_en_passant_square_need_no_notice() {
    let board = "8/2k5/8/3p4/8/8/P7/4K2R";
    let cases = [
        ("w", "w - - 0 1"),
        ("b K", "b K - 0 1"),
        ("w K d6 0 7", "w K - 0 7"),
        ("w K - bm Rh7+; id \"mei@club; 1\";", "w K - 0 1"),
        ("w K - hmvc 3; fmvn 40;", "w K - 3 40"),
        ("w K - 2 9 ;D1 17 ;D2 130", "w K - 2 9"),
    ];
    for (id, (given, read)) in
        ["torus", "battle-group"].into_iter().flat_map(|id| cases.map(|case| (id, case)))
    {
        let game = at(id, &format!("{board} {given}"));
        assert_eq!((game.position(), game.repairs()), (format!("{board} {read}"), &[][..]));
    }
}

#[test]
fn unplayable_positions_are_refused_with_the_reason() {
    let cases = [
        ("torus", "8/8/8/8/8/8/8/4K3 w - -", "position-kings"),
        ("torus", "4k3/8/8/8/8/8/8/P1K5 w - -", "position-pawn-rank"),
        ("torus", "8/8/4k3/8/8/4R3/8/K7 w - -", "position-waiting-in-check"),
        ("torus", "4k3/8/8/8/8/8/K7 w - -", "position-rows"),
        ("torus", "4k4/8/8/8/8/8/8/K7 w - -", "position-row"),
        ("torus", "4k3/8/8/8/8/8/8/K6z w - -", "position-letter"),
        ("torus", "4k3/8/8/8/8/8/8/K7 x - -", "position-field"),
        ("torus", "4k3/8/8/8/8/8/8/K7", "position-fields"),
        ("torus", "4k3/8/8/8/8/8/8/K7 w - - x 1", "position-field"),
        ("torus", "4k3/8/8/8/8/8/8/K7 w - - bm Ka2;\n4k3/8/8/8/8/8/K7/8 w - -", "position-fields"),
        ("battle-group", "4k3/8/8/8/8/P7/PPPPPPPP/K7 w - -", "position-too-many-men"),
        ("battle-group", "8/8/8/8/8/8/8/Kk5R w - -", "position-waiting-in-check"),
        ("battle-group", "4k3/8/8/8/8/8/P7/K7 w - - @rider", "position-role"),
        ("shape", "3/3/3 x 0 0", "position-size"),
        ("geometric", "9/9/9/9/9/9/9/9/AA7 x 0 0 - 0", "position-doubled"),
        ("geometric", "9/9/9/9/9/9/9/9/A8 x 5 5 - 0", "position-round-unclear"),
        ("geometric", "9/9/9/9/9/9/9/9/A8 x 15 0 xxx 0", "position-too-many-rounds"),
        ("chengfang", "xxx/3/3/3 x place 3 5 0 0", "position-too-many-stones"),
        ("chengfang", "xxx/3/3/3 x move 2 5 0 0", "position-stones-in-hand"),
        ("chengfang", "xxx/xx1/ooo/oo1 x place 0 0 0 0", "position-empty-hand"),
        ("chengfang", "xxx/xx1/ooo/oo1 x open 0 0 0 0", "position-nothing-owed"),
    ];
    for (game, position, id) in cases {
        assert_eq!(error(&setup(game).starting_at(position)), id, "{position}");
    }
}

proptest! {
    #![proptest_config(Config { cases: 4000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn a_damaged_position_is_refused_or_playable(
        game in 0..9_usize,
        edits in prop::collection::vec((any::<prop::sample::Index>(), "[0-9a-rA-Rxo/ @é-]{0,2}"), 1..4),
    ) {
        let setup = Setup::new(GameKind::built_in().swap_remove(game));
        let mut letters: Vec<_> = Game::new(&setup).unwrap().position().chars().map(String::from).collect();
        for (index, text) in edits {
            *index.get_mut(&mut letters) = text;
        }
        if let Ok(mut game) = Game::new(&setup.starting_at(letters.concat())) {
            for action in game.legal().into_iter().take(30) {
                prop_assert!(game.play(action).is_ok() && game.undo());
            }
        }
    }

    #[test]
    fn any_text_is_an_action_that_round_trips_or_is_refused(text in "[a-hxX0-9@!:é -]{0,6}") {
        if let Ok(action) = text.parse::<Action>() {
            prop_assert_eq!(action.to_string().parse(), Ok(action));
        }
    }
}

#[test]
fn a_typed_move_is_read_in_either_notation() {
    let read = |words, text| {
        crate::start(words).read(text).map(String::from).map_err(|f| f.text().id().to_owned())
    };
    for text in ["Bxa7", "ba7", " C1A7 "] {
        assert_eq!(read("torus", text), Ok("c1a7".into()));
    }
    assert_eq!(read("torus", "b4"), Ok("b2b4".into()));
    assert_eq!(read("torus", "Nd5"), Err("no-such-move".into()));
    assert_eq!(read("torus", "c3d5"), Err("refused".into()));
    assert_eq!(read("shape", "J10"), Ok("j10".into()));
    assert_eq!(read("shape", "hello"), Err("not-an-action".into()));
}

#[test]
fn a_builder_writes_the_position_that_it_was_made_from() {
    for kind in fangyuan_rules::GameKind::built_in() {
        let mut game = crate::start(kind.id());
        for _ in 0..7 {
            game.play(game.legal()[0]).unwrap();
        }
        let position = game.position();
        let builder = fangyuan_rules::BoardBuilder::of(&kind, &game);
        assert_eq!(builder.text(), position.split(" @").next().unwrap());
    }
}

#[test]
fn a_move_is_read_however_it_is_written() {
    let game =
        crate::at("battle-group white=solo", "r3k3/1P6/8/3pP3/8/2n5/1P1B4/R3K1NR w Qq d6 0 1");
    let spellings = [
        ("g1f3", "Nf3|NF3|nf3|♘f3|Ngf3|N1f3|Ng1-f3|g1–f3|G1F3|N f3|Nf3!?"),
        ("b7a8q", "bxa8=Q+|bxa8Q|ba8q|b7xa8(Q)|BXA8=Q|bxa8/Q|bxa8=♕"),
        ("b7b8b", "b8=B|b8B|B8B"),
        ("e5d6", "exd6|exd6e.p.|ed6|Pe5xd6"),
        ("b2c3", "bxc3|b2:c3"),
        ("d2c3", "Bxc3|Bc3|♗xc3"),
        ("b2b4", "b4|B4|B2-B4"),
    ];
    for (action, texts) in spellings {
        for text in texts.split('|') {
            assert_eq!(game.read(text), Ok(crate::action(action)), "{text}");
        }
    }
    for (text, id) in [
        ("BXC3", "ambiguous-move"),
        ("b8", "no-such-move"),
        ("c3", "no-such-move"),
        ("e5e7", "refused"),
        ("0-0", "no-such-move"),
    ] {
        assert_eq!(game.read(text).unwrap_err().text().id(), id, "{text}");
    }
}
