//! The nearest plain fact comes first, whatever the standing.

use std::sync::atomic::AtomicBool;

use fangyuan_ai::MistakeKind;
use fangyuan_coach::{Coach, Explanation, Stake, Stance};
use fangyuan_rules::{Game, GameKind, Setup};

use crate::words::{self, english};

static GO_ON: AtomicBool = AtomicBool::new(false);

/// A torus game in which White is lost early, and goes on blundering.
const TORUS: &str = "c1a7 c6a7 g2g3 b7b5 c3a4 b5a4 f3d4 f8h2 h1h2 h8h2 c2c4 c8a6 d1a6 h7a6 g3g4 \
                     f6h7 a1b1 a7b1 g4g5 d8d2";

fn chess() -> Setup {
    Setup::new(GameKind::BattleGroup).with("white", "solo").with("black", "solo")
}

/// What is said of the last of some actions, once the words have been held against the board.
fn review(setup: &Setup, actions: &str) -> (Option<MistakeKind>, Option<Explanation>) {
    let (coach, mut game) = (Coach::new(setup, &GO_ON), Game::new(setup).unwrap());
    let (earlier, last) = actions.rsplit_once(' ').unwrap_or(("", actions));
    for action in earlier.split_whitespace() {
        game.play(game.read(action).unwrap()).unwrap();
    }
    let action = game.read(last).unwrap();
    let assessment = coach.assess(&game, action).unwrap();
    let why = coach.explain(&game, &[action], assessment);
    game.play(action).unwrap();
    why.iter().for_each(|why| words::check(&game, why));
    (assessment.mistake, why)
}

#[test]
fn a_lost_torus_game_is_explained_to_its_end() {
    let said = |number: usize| {
        let actions: Vec<_> = TORUS.split(' ').take(2 * number - 1).collect();
        let (mistake, why) = review(&Setup::new(GameKind::Torus), &actions.join(" "));
        (mistake, english(&why.unwrap().claim().text))
    };
    let blunder = |words: &str| (Some(MistakeKind::Blunder), words.to_owned());
    let knight = "This lets Black take the knight on a4 with the pawn on b5, and White gets only \
                  a pawn in return.";
    let pawn =
        "This misses the chance to take the pawn on a4 with the bishop on f1, across the seam.";
    let queen = "This lets Black take the queen on a6 with the pawn on h7, across the seam, and \
                 White gets only a bishop and a pawn in return.";
    assert_eq!(said(3), blunder(knight));
    assert_eq!(said(6).1, pawn);
    assert_eq!(said(7), blunder(queen));
    assert_eq!(said(10), blunder("This lets Black mate with Qxd2#."));
}

#[test]
fn a_sound_quiet_move_is_no_mistake_and_is_said_to_win_nothing() {
    for opening in ["e4 e5 Nf3 Nc6", "e4 e5 Qh5 Nc6", "e4 e5 Nc3 Nc6", "e4 c5 Nf3 Nc6"] {
        let (mistake, why) = review(&chess(), opening);
        assert_eq!(mistake, None, "{opening}");
        assert!(why.is_none_or(|why| why.stance != Stance::Achieves), "{opening}");
    }
}

#[test]
fn a_win_that_is_missed_is_named_however_far_ahead_the_player_is() {
    let setup = chess().starting_at("6k1/5ppp/8/8/8/8/1Q6/RR4K1 w - -");
    let (mistake, why) = review(&setup, "Kh1");
    assert!(mistake.is_some());
    assert!(english(&why.unwrap().text()).starts_with("This misses the chance to mate with"));
}

#[test]
fn a_sound_sacrifice_is_named_and_is_no_mistake() {
    let setup = chess().starting_at("r6k/6pp/7N/8/8/1Q6/8/6K1 w - -");
    let (mistake, why) = review(&setup, "Qg8+");
    let said = english(&why.unwrap().text());
    assert!(
        said.starts_with("This lets Black take the queen on g8 with the rook on a8."),
        "{said}"
    );
    assert!(mistake.is_none() && said.contains("the computer prefers the move played"));
}

#[test]
fn a_piece_is_named_where_it_stands_before_a_hint_and_after_a_move() {
    let setup = chess().starting_at("r3k3/5ppp/8/8/8/8/5PPP/R5K1 w - -");
    let (coach, game) = (Coach::new(&setup, &GO_ON), Game::new(&setup).unwrap());
    let capture = "a1a8".parse().unwrap();
    let said = [coach.hint(&game, capture), coach.merit(&game, capture)];
    let said = said.map(|why| english(&why.unwrap().text()));
    assert_eq!(said, ["The point is to win the rook on a8.", "The point is to win a rook."]);
}

#[test]
fn a_forced_move_is_worth_no_praise() {
    let worth = |position, action: &str| {
        let setup = chess().starting_at(position);
        Coach::new(&setup, &GO_ON).worth(&Game::new(&setup).unwrap(), action.parse().unwrap())
    };
    assert_eq!(worth("4k3/8/8/8/8/1q6/P7/7K w - -", "a2b3"), Some(Stake::Material(9)));
    // The only move, an answer to a check, and a defence against mate.
    assert_eq!(worth("4k3/p7/8/8/8/8/6q1/7K w - -", "h1g2"), None);
    assert_eq!(worth("4k3/8/8/8/8/5q2/4P3/7K w - -", "e2f3"), None);
    assert_eq!(worth("r3k3/8/8/8/8/8/5PPP/6K1 w - -", "h2h3"), None);
}
