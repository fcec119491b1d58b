use std::collections::HashMap;
use std::sync::atomic::AtomicBool;

use fangyuan_rules::{
    Action, Ending, Game, GameEvent, IllegalAction, Insight, Mirror, Outcome, Point, Side, Touch,
};
use rand::prelude::*;

use crate::{action, at, checked_gains, play, point, start, why_illegal};

/// Black has dropped all but the last of `stones`, while White dropped out of the way.
fn black_makes(stones: &str) -> (Game, Vec<GameEvent>) {
    let mut game = start("shape size=25 target=20");
    let mut aside = [21, 23, 25]
        .into_iter()
        .flat_map(|rank| "acegikmoq".chars().map(move |f| format!("{f}{rank}")));
    let mut events = Vec::new();
    for stone in stones.split(' ') {
        if game.to_act().unwrap().side == Side::Second {
            play(&mut game, &aside.next().unwrap());
        }
        events = play(&mut game, stone);
    }
    (game, events)
}

#[test]
fn symmetry_is_exact_where_a_centroid_would_round() {
    let position = "13/13/13/13/13/3x9/3xxx7/3xxxx6/3xxxx6/4xxx6/13/13/13 x 0 0";
    let mut game = at("shape target=20", position);
    play(&mut game, "h4");
    assert_eq!(game.score().unwrap().points.first, 11);
}

#[test]
fn scoring_names_the_mirror_and_earns_one_bonus_action() {
    let (game, events) = black_makes("c3 d3 e3 f3 g3 h3");
    let GameEvent::Scored(figure, 1) = &events[1] else { panic!("{events:?}") };
    assert_eq!(figure.mirror, Some(Mirror::Vertical(9)));
    assert_eq!(events.last(), Some(&GameEvent::Bonus));
    assert_eq!(game.to_act().unwrap().side, Side::First);
}

#[test]
fn rotation_alone_is_no_symmetry() {
    let (game, _) = black_makes("c3 d3 e3 e4 f4 g4");
    assert_eq!(game.score().unwrap().points.first, 0);
}

#[test]
fn touches_need_no_mode() {
    let mut game = start("shape");
    play(&mut game, "d4 h8");
    let touch = |from: Option<&str>, to| game.touch(from.map(point), point(to));
    assert_eq!(touch(None, "a1"), Touch::Act(action("a1")));
    assert_eq!(touch(Some("d4"), "a1"), Touch::Act(action("d4-a1")));
    assert_eq!(touch(Some("h8"), "g7"), Touch::Act(action("h8:g7")));
    assert_eq!(touch(Some("h8"), "a1"), Touch::Refused(IllegalAction::PushTooFar));
    assert_eq!(touch(Some("h8"), "h8"), Touch::PutBack);
    assert_eq!(why_illegal(&game, "n1"), IllegalAction::OffBoard(point("n1")));
}

#[test]
fn a_third_occurrence_and_a_full_board_draw() {
    let mut game = start("shape");
    play(&mut game, "a1 m13 a1-a2 m13-m12 a2-a1 m12-m13 a1-a2 m13-m12 a2-a1 m12-m13");
    assert_eq!(game.outcome(), Some(Outcome::draw(Ending::Repetition(3))));

    let full = at("shape", &format!("{} x 0 0", ["xxxxxxoooooo"; 12].join("/")));
    assert_eq!(full.outcome(), Some(Outcome::draw(Ending::BoardFull)));
}

#[test]
fn the_aids_find_liberties_mirrors_and_what_is_secure() {
    let board = |rows: &str| at("shape", &format!("13/13/13/13/{rows}/13/13/13/13/13/13 o 0 0"));
    let is_secure = |game: &Game| !game.secure_shapes(&false.into()).unwrap().is_empty();

    let block = board("4xxx6/4xox6/4xxx6");
    assert!(block.liberties().contains(&Insight::Liberties(point("f8"), 0)));
    assert!(block.mirrors().contains(&Insight::Axis(
        Mirror::Vertical(10),
        point("e7"),
        point("g9")
    )));

    // A push in the middle of a bent row cuts it in two, but a block with a tail always mends.
    assert!(!is_secure(&board("2x10/3xxxxx5/13")));
    assert!(is_secure(&board("4xxx6/4xxx6/4xxxx5")));
}

#[test]
fn the_scoring_actions_of_crowded_positions_are_those_that_playing_finds() {
    let (mut rng, mut found) = (StdRng::seed_from_u64(40), 0);
    for _ in 0..40 {
        // Forty stones on 81 points make large groups, and so many near misses.
        let mut game = start("shape target=20");
        while game.pieces().len() < 40 && game.outcome().is_none() {
            let at = Point::new(rng.random_range(0..9), rng.random_range(2..11));
            game.play(Action::Place(at)).ok();
        }
        found += checked_gains(&mut game);
    }
    assert!(found > 100);
}

#[test]
fn a_repetition_is_counted_however_long_ago_and_after_any_undo() {
    let (mut game, mut rng) = (start("shape"), StdRng::seed_from_u64(3));
    play(&mut game, "a1 m13");
    let (mut past, mut longest_gap) = (vec![game.position()], 0);
    for _ in 0..4000 {
        if past.len() > 200 && rng.random_ratio(1, 200) || game.outcome().is_some() {
            for _ in 0..rng.random_range(1..100).min(past.len() - 1) {
                assert!(game.undo() && past.pop().is_some());
            }
        }
        let mut jumps = game.legal();
        jumps.retain(|action| matches!(action, Action::Move(_, to) if to.rank() % 6 == 0));
        game.play(*jumps.choose(&mut rng).unwrap()).unwrap();
        let position = game.position();
        let gap = past.iter().rev().position(|earlier| *earlier == position);
        longest_gap = longest_gap.max(gap.unwrap_or(0));
        let count = past.iter().filter(|&earlier| *earlier == position).count();
        assert_eq!(usize::from(game.occurrences()), count + 1);
        past.push(position);
    }
    assert!(longest_gap > 150, "{longest_gap}");
}

#[test]
fn the_mirrors_shown_are_those_of_every_shape_that_could_score() {
    // The row on rank 2 stands symmetric, so nearly every action scores.
    let rows = "13/13/13/13/4xxx6/4xxx1o4/4xxxx5/13/9x3/8xxxx1/13/1xxxxxx6/13";
    let mut game = at("shape target=20", &format!("{rows} x 0 0"));
    let mut scored = HashMap::new();
    for action in game.legal() {
        for event in game.play(action).unwrap().events {
            if let GameEvent::Scored(figure, _) = event {
                scored.insert(figure.points, figure.mirror.unwrap());
            }
        }
        game.undo();
    }
    let shown = game.mirrors();
    assert!(scored.len() > 10);
    for (points, mirror) in scored {
        let (files, ranks) = (points.iter().map(|at| at.file()), points.iter().map(|at| at.rank()));
        let low = Point::new(files.clone().min().unwrap(), ranks.clone().min().unwrap());
        let high = Point::new(files.max().unwrap(), ranks.max().unwrap());
        assert!(shown.contains(&Insight::Axis(mirror, low, high)), "{points:?}");
    }
}

#[test]
fn each_aid_on_a_crowded_board_is_asked_for_alone_and_the_search_can_be_stopped() {
    let game = at("shape target=20", include_str!("../data/crowded-shape.txt"));
    let (liberties, mirrors) = (game.liberties(), game.mirrors());
    let secure = game.secure_shapes(&AtomicBool::new(false)).unwrap();
    assert_eq!(liberties.len(), 400);
    assert!(
        !mirrors.is_empty() && mirrors.iter().all(|insight| matches!(insight, Insight::Axis(..)))
    );
    assert!(secure.iter().all(|insight| matches!(insight, Insight::Secure(_))));
    assert_eq!(game.secure_shapes(&AtomicBool::new(true)), None);
}
