//! What every game must do, checked over seeded random play.

use std::collections::{BTreeMap, HashSet};

use fangyuan_rules::{
    Action, ChessPiece, Game, GameEvent, GameKind, Piece, Point, Role, Setup, Touch,
};
use rand::prelude::*;
use rand::rngs::StdRng;

use crate::{checked_gains, setup};

/// No random game takes nearly this many actions.
const BUDGET: usize = 20_000;
/// How many actions of a long list are examined in one position.
const SAMPLE: usize = 6;

const WITH_OPTIONS: [&str; 12] = [
    "torus renormalized=true knights=ah",
    "torus draw-claims=manual",
    "shape size=12 target=2 head-start=1-0",
    "shape size=10 target=2 board=torus",
    "seven-square board=torus",
    "geometric rounds=1",
    "seven-square capture-while-placing=true",
    "xinjiang opener-removes=2",
    "trapezoid tall-trapezoids=false",
    "battle-group white=6 black=2 hands=2",
    "battle-group white=4 black=3 hands=unlimited draw-claims=manual",
    "battle-group white=solo black=solo",
];

#[test]
fn every_game_conforms() {
    let plain = GameKind::built_in().into_iter().map(Setup::new);
    for setup in plain.chain(WITH_OPTIONS.map(setup)) {
        for seed in 0..4 {
            play_out(&setup, &mut StdRng::seed_from_u64(seed));
        }
    }
}

fn play_out(setup: &Setup, rng: &mut StdRng) {
    let mut game = Game::new(setup).unwrap();
    assert_eq!(setup.kind.profile().colours, game.colours());
    let points = game.layout().points;
    for _ in 0..BUDGET {
        let legal = game.legal();
        assert_eq!(legal.is_empty(), game.outcome().is_some(), "{}", game.position());
        assert_eq!(legal.is_empty(), game.to_act().is_none());
        position_round_trips(setup, &game);
        list_and_check_agree(&game, &legal, &points, rng);
        let Some(&action) = legal.choose(rng) else { return };
        touches_make(&game, action);
        events_replay(&mut game, action);
    }
    panic!("{} did not end", setup.kind.id());
}

fn position_round_trips(setup: &Setup, game: &Game) {
    let again = Game::new(&setup.clone().starting_at(game.position())).unwrap();
    assert_eq!(again.position(), game.position());
    assert_eq!(again.pieces(), game.pieces());
    assert_eq!(again.repairs(), []);
}

fn list_and_check_agree(game: &Game, legal: &[Action], points: &[Point], rng: &mut StdRng) {
    let listed: HashSet<_> = legal.iter().copied().collect();
    assert_eq!(listed.len(), legal.len(), "an action is listed twice in {}", game.position());
    let pieces = game.pieces();
    let mut tried: Vec<_> = legal.sample(rng, SAMPLE).copied().collect();
    for _ in 0..SAMPLE {
        let to = *points.choose(rng).unwrap();
        let from = pieces.choose(rng).map_or(to, |&(at, _)| at);
        let role = *[Role::Master, Role::Pioneer, Role::Rider, Role::Maiden].choose(rng).unwrap();
        tried.extend([Action::Place(to), Action::Remove(from), Action::Pass]);
        tried.extend([
            Action::Move(from, to),
            Action::Push(from, to),
            Action::Chess(from, to, None),
        ]);
        tried.extend([Action::Delegate(role), Action::RaiseHand(role)]);
        tried.push(Action::Chess(from, to, ChessPiece::ALL.choose(rng).copied()));
        tried.push(Action::Move(from, Point::new(25, 25)));
    }
    for action in tried {
        let verdict = game.check(action);
        assert_eq!(verdict.is_ok(), listed.contains(&action), "{action} in {}", game.position());
        assert_eq!(action.to_string().parse(), Ok(action));
    }
}

fn touches_make(game: &Game, action: Action) {
    if let Some(origin) = action.origin() {
        assert_eq!(game.touch(None, origin), Touch::PickUp);
    }
    match action.target().map(|target| game.touch(action.origin(), target)) {
        Some(Touch::Choose(actions)) => assert!(actions.contains(&action)),
        Some(touch) => assert_eq!(touch, Touch::Act(action)),
        None => {}
    }
}

fn events_replay(game: &mut Game, action: Action) {
    let before = game.position();
    let mut board: BTreeMap<Point, Piece> = game.pieces().into_iter().collect();
    let (side, score) = (game.seat_for(action).side, game.score());
    let mut points = 0;
    for event in game.play(action).unwrap().events {
        match event {
            GameEvent::Placed(at, piece) => assert_eq!(board.insert(at, piece), None),
            GameEvent::Removed(at, piece) => assert_eq!(board.remove(&at), Some(piece)),
            GameEvent::Promoted(at, piece) => assert!(board.insert(at, piece).is_some()),
            GameEvent::Moved(route, _) => {
                let piece = board.remove(&route.from).unwrap();
                assert_eq!(board.insert(route.to, piece), None);
            }
            GameEvent::Scored(_, scored) => points += scored,
            _ => {}
        }
    }
    assert_eq!(board, game.pieces().into_iter().collect(), "{action} in {before}");
    assert_eq!(score.map(|s| s.points[side] + points), game.score().map(|s| s.points[side]));

    let after = game.position();
    assert!(game.undo());
    assert_eq!(game.position(), before);
    game.play(action).unwrap();
    assert_eq!(game.position(), after);
}

#[test]
fn gains_are_the_actions_that_score_or_capture() {
    for words in [
        "shape size=12 target=20",
        "geometric",
        "seven-square capture-while-placing=true",
        "seven-square capture-while-placing=true board=torus",
    ] {
        let (mut game, mut rng) = (crate::start(words), StdRng::seed_from_u64(1));
        let mut seen = 0;
        for _ in 0..150 {
            let (legal, None) = (game.legal(), game.outcome()) else { break };
            seen += checked_gains(&mut game);
            // Most actions in Shape Chess are jumps, which never fill the board.
            let drops: Vec<_> = legal.iter().filter(|action| action.origin().is_none()).collect();
            let action = drops.choose(&mut rng).copied().or_else(|| legal.choose(&mut rng));
            game.play(*action.unwrap()).unwrap();
        }
        assert!(seen > 0, "{words} had nothing to find");
    }
}
