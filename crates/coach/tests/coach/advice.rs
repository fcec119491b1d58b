//! A reason holds against the defences, names its key step, and leaves one thing to do.

use std::sync::atomic::AtomicBool;

use fangyuan_coach::Coach;
use fangyuan_rules::{Game, Setup};

use crate::words::{self, english};

/// All that is said of an action, with the remedy.
fn said(id: &str, position: &str, action: &str) -> String {
    let (setup, stop) =
        (Setup::new(id.parse().unwrap()).starting_at(position), AtomicBool::new(false));
    let (coach, mut game) = (Coach::new(&setup, &stop), Game::new(&setup).unwrap());
    let action = action.parse().unwrap();
    let why = coach.explain(&game, &[action], coach.assess(&game, action).unwrap()).unwrap();
    game.play(action).unwrap();
    words::check(&game, &why);
    let sentences = why.sentences.iter().chain(&why.remedy);
    sentences.map(|sentence| english(&sentence.text)).collect::<Vec<_>>().join(" ")
}

#[track_caller]
fn assert_says(said: &str, words: &str) {
    assert!(said.contains(words), "{said}");
}

#[test]
fn a_pattern_that_can_be_blocked_gives_way_to_the_line_with_the_block() {
    let said = said("seven-square", "7/7/2x1o2/2x4/7/7/7 o place 23 23 0 0", "d3");
    assert_says(&said, "place on d5 and, 3 turns later, finish a square");
    assert_says(&said, "Play could go d5, d4, b5, b4, c6, d6, b6.");
}

#[test]
fn a_win_that_survives_the_block_is_the_reason_instead_of_the_capture() {
    let said = said("trapezoid", "1o/x1/1x/x1/oo/x1 o place 1 2 0 0", "f6");
    assert_says(&said, "This lets Black place on g1 and force a win.");
    assert_says(&said, "Blocking on e3 just before that loses too.");
}

#[test]
fn the_better_move_does_not_allow_the_same_loss() {
    let position = "r1bqk2r/npppppbn/6p1/8/8/2N2NP1/PPPPPP1P/R2QK1R1 w Qkq - 2 5";
    let said = said("torus", position, "h2h3");
    assert_says(&said, "take the rook on a1 with the knight on h7");
    assert_says(&said, "from b2 to b3 instead. That keeps the rook safe.");
}

#[test]
fn two_threats_are_both_named() {
    let said = said("seven-square", "7/2o1x2/4x2/2o1x2/2x4/3o3/7 o place 21 21 0 0", "e2");
    assert_says(&said, "place on d5 and make two threats at once, on d4 and d6.");
    assert_says(&said, "That keeps Black off d5.");
}

#[test]
fn a_line_has_ends_and_no_sides() {
    let position = "ih3dcba/9/1f7/1e7/1E1g5/9/9/6G2/ABCD1F1HI o 3 2 - 0";
    assert_says(
        &said("geometric", position, "b6-d8"),
        "has left b6, between the ends of the line.",
    );
}

#[test]
fn a_loss_that_is_no_mistake_comes_with_the_way_to_avoid_it() {
    let position = "13/13/13/13/13/6oo5/7o5/5o7/4xox6/4xx7/4oox6/13/13 o 1 0";
    let advice = "It was safer to push g3 to h2. That spoils the shape. Even so, the computer rates \
                  that move and the one played about the same.";
    assert_says(&said("shape", position, "i9"), advice);
}

#[test]
fn a_forced_win_has_its_steps_and_its_pattern() {
    let steps = "Play could go b1-a1, c4-a4, d1-b1. The key step is then to move from d1 to b1, which \
                 makes a square on a2, b2, b1, a1.";
    assert_says(&said("chengfang", "1oo/1ox/xxo/1xx o place 0 1 0 0", "b3"), steps);
}

#[test]
fn a_mate_across_the_seam_names_its_piece() {
    let said = said("torus", "r2q3r/1bpppkbn/8/6p1/1P6/2N2N2/P1PPPPPP/4K3 w - - 0 8", "b4b5");
    assert_says(&said, "The mate comes from the queen on d8, across the seam.");
    assert_says(&said, "That denies Black the chance to give mate.");
}

#[test]
fn a_missed_chance_that_also_defends_is_the_one_recommendation() {
    let position = "4x1x1o4/3o1x2o4/1x2x8/5x2o4/4xo1o5/3o1oo6/4xo7/4x1o6/13/13/13/13/13 o 1 1";
    let said = said("shape", position, "h9-c8");
    assert_says(&said, "misses the chance to jump from h9 to g10 and score 1.");
    assert_says(&said, "It was better to jump from h9 to g10 instead.");
}

#[test]
fn a_better_move_than_the_missed_chance_says_what_it_wins() {
    let position = "ih3d1ba/4e4/1g1f5/6c2/3E5/6G2/1F7/9/ABCD3HI o 3 2 - 1";
    assert_says(
        &said("geometric", position, "g6-d3"),
        "from d7 to c6 instead. That would score 1.",
    );
}
