//! The computer as an opponent and an analyst.

use std::time::Duration;

use fangyuan_ai::{Baseline, Computer, MistakeKind, Score, analyse, assess, solve};
use fangyuan_rules::engine::ones;
use fangyuan_rules::{Action, BoardBuilder, BySide, Game, GameKind, Piece, Post, Role, Side, Task};
use fangyuan_session::{Occupant, Player, Session, Step};
use rand::prelude::*;
use rand::rngs::StdRng;

use crate::{GO_ON, at, setup, start};

fn choose(game: &Game, level: u8, seed: u64) -> Action {
    Computer::new(level).seed(seed).choose(game, &GO_ON).unwrap().action
}

/// Lets the computer act until the turn passes or the game ends.
fn take_turn(game: &mut Game, level: u8, seed: u64) {
    let side = game.to_act().unwrap().side;
    while game.to_act().is_some_and(|seat| seat.side == side) {
        game.play(choose(game, level, seed)).unwrap();
    }
}

/// Whether the side to act can win before the other acts, by trying everything.
fn can_win(game: &mut Game) -> bool {
    let side = game.to_act().unwrap().side;
    game.legal().into_iter().any(|action| {
        game.play(action).unwrap();
        let wins = match game.to_act() {
            None => game.winner() == Some(side),
            Some(seat) => seat.side == side && can_win(game),
        };
        game.undo();
        wins
    })
}

/// Positions in which `x` or White threatens to win, with `{}` for the side to act.
const THREATS: [(&str, &str, [&str; 2]); 5] = [
    ("torus", "r3k2r/4B3/8/4P3/1n3p2/8/BP2P3/Rn2K2R {} KQkq - 0 1", ["w", "b"]),
    ("battle-group", "6k1/5ppp/8/8/8/8/8/R3K3 {} - - 0 1", ["w", "b"]),
    ("shape", "13/13/13/13/13/13/3xxxxx5/13/13/9oo2/13/13/13 {} 3 0", ["x", "o"]),
    ("geometric", "9/9/9/9/2B1c4/9/9/9/A8 {} 9 0 x 0", ["x", "o"]),
    ("chengfang", "1xx/x1x/oo1/o1o {} move 0 0 0 0", ["x", "o"]),
];

#[test]
fn every_level_but_the_first_takes_a_win_in_one() {
    for (id, position, [attacker, _]) in THREATS {
        for level in 2..=8 {
            let mut game = at(id, &position.replace("{}", attacker));
            take_turn(&mut game, level, level.into());
            assert_eq!(game.winner(), Some(Side::First), "{id}");
        }
    }
}

#[test]
fn every_level_but_the_first_stops_a_win_in_one() {
    for (id, position, [_, defender]) in THREATS {
        for (level, seed) in [(2, 0), (2, 1), (2, 2), (3, 3), (5, 4)] {
            let mut game = at(id, &position.replace("{}", defender));
            take_turn(&mut game, level, seed);
            assert!(game.outcome().is_some() || !can_win(&mut game), "{id}: {}", game.position());
        }
    }
}

#[test]
fn a_win_through_a_bonus_action_is_taken() {
    let mut game =
        at("shape", "13/13/13/13/xxxo9/oxxoo8/oxxxxo7/ooooo8/8o4/6xx5/6xx5/6x6/5o7 x 0 0");
    take_turn(&mut game, 2, 0);
    assert_eq!(game.winner(), Some(Side::First));
}

#[test]
fn it_beats_random_play_at_every_game() {
    for kind in GameKind::built_in() {
        let mut balance = 0;
        for (seed, computer) in (0..6).zip(Side::BOTH.into_iter().cycle()) {
            let mut game = start(kind.id());
            let mut rng = StdRng::seed_from_u64(seed);
            while let Some(seat) = game.to_act() {
                let random = *game.legal().choose(&mut rng).unwrap();
                let is_computer = seat.side == computer;
                game.play(if is_computer { choose(&game, 3, rng.random()) } else { random })
                    .unwrap();
            }
            balance += game.winner().map_or(0, |side| if side == computer { 1 } else { -1 });
        }
        assert!(balance >= 2, "{}: {balance} more wins than losses", kind.id());
    }
}

#[test]
fn level_1_overlooks_threats() {
    let game = at("battle-group", "6k1/5ppp/8/8/7n/8/8/R3K3 b - - 0 1");
    let overlooks = |seed| {
        let mut game = game.clone();
        take_turn(&mut game, 1, seed);
        can_win(&mut game)
    };
    assert!((0..20).any(overlooks));
}

#[test]
fn the_seed_decides() {
    for id in ["shape", "torus", "xinjiang", "geometric"] {
        let opening = |seed| {
            let mut game = start(id);
            (0..6).for_each(|_| take_turn(&mut game, 5, seed));
            game.position()
        };
        assert_eq!(opening(1), opening(1));
        assert!((2..6).any(|seed| opening(seed) != opening(1)), "{id}");
    }
}

#[test]
fn a_search_that_is_stopped_still_gives_a_legal_action() {
    let patient = Computer::new(8).think_for(Duration::MAX).threads(2);
    for kind in GameKind::built_in() {
        let game = start(kind.id());
        let choice = patient.choose(&game, &true.into()).unwrap();
        assert_eq!(game.check(choice.action), Ok(()));
    }
}

#[test]
fn only_high_levels_resign() {
    let game = at("battle-group", "4k3/pppp4/8/8/8/8/PPPPPPPP/RNB1KBNR b - - 0 1");
    let resigns = |level| Computer::new(level).choose(&game, &GO_ON).unwrap().resigns;
    assert_eq!([1, 5, 6].map(resigns), [false, false, true]);
}

#[test]
fn a_side_that_is_ahead_does_not_stalemate() {
    let game = at("battle-group", "7k/8/5K2/8/8/8/8/1Q6 w - - 0 1");
    for seed in 0..10 {
        let mut game = game.clone();
        while game.outcome().is_none() {
            take_turn(&mut game, 4, seed);
        }
        assert_eq!(game.winner(), Some(Side::First));
    }
}

#[test]
fn a_role_moves_its_own_pieces_whatever_the_master_had_in_mind() {
    let mut game = at("battle-group", "6k1/5ppp/8/8/8/8/7P/R3K3 w - - 0 1");
    assert_eq!(choose(&game, 3, 0), Action::Delegate(Role::Guardian));
    game.play(Action::Delegate(Role::Pioneer)).unwrap();
    assert_eq!(game.task(), Task::MoveAs(Role::Pioneer));
    assert_eq!(choose(&game, 3, 0).origin(), "h2".parse().ok());
}

#[test]
fn a_master_gives_a_waiting_role_its_turn_but_not_at_the_cost_of_a_queen() {
    let master = Computer::new(4).favouring(Role::Guardian, 4);
    let decision = |position| master.choose(&at("battle-group", position), &GO_ON).unwrap().action;
    let quiet = "r1bqkbnr/pppppppp/2n5/8/8/2N5/PPPPPPPP/R1BQKBNR w KQkq - 2 2";
    assert_eq!(decision(quiet), Action::Delegate(Role::Guardian));
    let sharp = "r1b1kbnr/pppppppp/2n5/3q4/8/2N5/PPPPPPPP/R1BQKBNR w KQkq - 2 2";
    assert_eq!(decision(sharp), Action::Delegate(Role::Rider));
}

#[test]
fn analysis_ranks_the_lines_and_counts_a_mate() {
    let game = at("battle-group", "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1");
    let pvs = analyse(&game, 3, 5_000, &GO_ON, |_| {}).pvs;
    assert_eq!((pvs[0].actions[0].to_string(), pvs[0].score), ("a1a8".into(), Score::Win(1)));
    assert_eq!(pvs.len(), 3);
    assert!(pvs[1].score.chances() >= pvs[2].score.chances());
}

/// Every way to put five stones of each side on the twelve points, with `x` to move.
fn five_against_five(id: &str) -> impl Iterator<Item = Game> {
    let fives = || (0_u16..1 << 12).filter(|stones| stones.count_ones() == 5);
    let pairs = fives().flat_map(move |x| fives().filter(move |o| x & o == 0).map(move |o| (x, o)));
    let (setup, game) = (setup(id), start(id));
    let (points, mut builder) = (game.layout().points, BoardBuilder::of(&setup.kind, &game));
    [("phase", "move"), ("first-hand", "0"), ("second-hand", "0")]
        .into_iter()
        .for_each(|(name, value)| builder.set(name, value));
    pairs.map(move |(x, o)| {
        let stones = |set: u16, side| ones(set.into()).map(move |at| (at, Piece::stone(side)));
        let all = stones(x, Side::First).chain(stones(o, Side::Second));
        builder.pieces = all.map(|(at, stone)| (points[at], stone)).collect();
        at(id, &builder.text())
    })
}

#[test]
fn the_solved_games_have_the_published_counts() {
    for (id, expected) in [("chengfang", [1718, 14444, 470]), ("trapezoid", [6124, 9036, 1472])] {
        assert_eq!(solve(&start(id), &GO_ON), Some(Score::Cp(0)));
        let mut counts = [0; 3];
        for game in five_against_five(id) {
            counts[match solve(&game, &GO_ON).unwrap() {
                Score::Win(_) => 0,
                Score::Cp(_) => 1,
                Score::Loss(_) => 2,
            }] += 1;
        }
        assert_eq!(counts, expected, "{id}");
    }
    assert_eq!(solve(&start("xinjiang"), &GO_ON), None);
}

#[test]
fn level_8_never_loses_a_solved_game() {
    for (id, seed) in
        ["chengfang", "trapezoid"].into_iter().flat_map(|id| (0..12).map(move |seed| (id, seed)))
    {
        let (mut game, perfect) = (start(id), Side::BOTH[seed as usize % 2]);
        while let Some(seat) = game.to_act() {
            let action = match seed % 3 {
                _ if seat.side == perfect => choose(&game, 8, seed),
                0 => Baseline::Greedy.choose(&game, seed).unwrap().0,
                _ => choose(&game, 4, seed),
            };
            game.play(action).unwrap();
        }
        assert_ne!(game.winner(), Some(!perfect), "{id} {seed}");
    }
}

#[test]
fn a_draw_is_taken_only_when_behind_or_getting_nowhere() {
    let answers =
        |position| Side::BOTH.map(|side| fangyuan_ai::accepts_draw(&at("torus", position), side));
    assert_eq!(answers("8/p7/8/4k3/8/8/PR4K1/8 w - - 0 1"), [false, true]);
    assert_eq!(answers("8/8/r7/4k3/8/1R6/6K1/8 w - - 0 1"), [false, false]);
    assert_eq!(answers("8/8/r7/4k3/8/1R6/6K1/8 w - - 40 60"), [true, true]);
}

#[test]
fn a_review_tells_a_blunder_from_a_missed_score() {
    let mistake =
        |game: &Game, action: &str| assess(game, action.parse().unwrap(), &GO_ON).unwrap().mistake;
    let chess = setup("battle-group").with("white", "solo");
    let chess = Game::new(&chess.starting_at("4k3/8/2p5/8/8/8/P7/3QK3 w - -")).unwrap();
    assert_eq!(
        [mistake(&chess, "d1d5"), mistake(&chess, "d1d6")],
        [Some(MistakeKind::Blunder), None]
    );
    let shape = at("shape", "13/13/13/13/13/13/3xxxxx5/13/13/3ooooo5/13/13/13 x 3 3");
    assert_eq!(
        [mistake(&shape, "a1"), mistake(&shape, "i7")],
        [Some(MistakeKind::MissedScore), None]
    );
}

#[test]
fn a_lone_person_gets_one_turn_in_six() {
    for role in [Role::Rider, Role::Shooter, Role::Guardian] {
        let (mut chances, mut turns) = (0, 0);
        for seed in 0..6 {
            let computers = BySide::from_fn(|_| "3".parse().unwrap());
            let mut session = Session::new(setup("battle-group"), computers).unwrap();
            session
                .set_occupant(Side::First, Occupant::new(Post::Single(role), Player::Person, ""));
            while session.outcome().is_none() && session.played().len() < 240 {
                let computer = Computer::new(3).seed(seed << 16 | session.played().len() as u64);
                let master = session
                    .waits()
                    .into_iter()
                    .fold(computer, |master, (role, waited)| master.favouring(role, waited));
                let action = master.choose(session.game(), &GO_ON).unwrap().action;
                if session.game().side() == Side::First
                    && session.game().check(Action::Delegate(role)).is_ok()
                {
                    (chances, turns) =
                        (chances + 1, turns + u32::from(action == Action::Delegate(role)));
                }
                session.submit(Step::Act(action)).unwrap();
            }
        }
        assert!(chances > 60 && 6 * turns >= chances, "{role}: {turns} of {chances}");
    }
}

#[test]
fn a_mate_behind_a_queen_sacrifice_is_seen() {
    let game = at("battle-group", "4kb1r/p2n1ppp/4q3/4p1B1/4P3/1Q6/PPP2PPP/2KR4 w k - 0 16");
    assert_eq!(analyse(&game, 1, 5_000, &GO_ON, |_| {}).pvs[0].score, Score::Win(3));
}
