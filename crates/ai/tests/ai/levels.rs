//! What the levels overlook, whom they favour, and the budgets that they keep to.

use fangyuan_ai::{Computer, Limits, Searcher};
use fangyuan_rules::{Action, Game, Role, Side};

use crate::{GO_ON, at, setup};

fn choose(game: &Game, level: u8, seed: u64) -> Action {
    let choice = Computer::new(level).seed(seed).choose(game, &GO_ON).unwrap();
    choice.intended.unwrap_or(choice.action)
}

#[test]
fn level_1_overlooks_a_third_to_a_half_of_its_gains_and_wins() {
    for (id, position, targets) in [
        ("battle-group", "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1", "a8"),
        ("battle-group", "4k3/8/8/3r4/4P3/8/PP6/4K3 w - - 0 1", "d5"),
        ("shape", "13/13/13/13/13/13/3xxxxx5/13/13/9oo2/13/13/13 x 3 0", ""),
        ("geometric", "9/9/9/9/2B1c4/9/9/9/A8 x 0 0 - 0", ""),
        ("chengfang", "1xx/x1x/oo1/o1o x move 0 0 0 0", ""),
    ] {
        let game = at(id, position);
        let gains = game.gains(Side::First);
        let takes = |action: Action| {
            action.target() == targets.parse().ok()
                || gains.iter().any(|gain| gain.action == action)
        };
        let overlooked = (0..300).filter(|&seed| !takes(choose(&game, 1, seed))).count();
        assert!((100..=150).contains(&overlooked), "{position}: {overlooked} of 300");
    }
}

#[test]
fn shape_chess_s_levels_keep_their_play_when_level_8_is_trained() {
    let mut game = crate::start("shape");
    // Level 7 of version 0.1.0 played these against itself.
    let released = "f9 g8 g10 f9:e10 g8:h7 g8:f7 f9:e8 f9:e9 f9:f10 f7:e6 g11 g10:h9 e8:d8 \
                    e10:e11 g10:f11 g10:h10 g11-h8 e9:f8 g10:g9 e6:e7 h7:g7 h9:i9 i9-h6 h10:g11";
    for action in released.split(' ') {
        assert_eq!(choose(&game, 7, 1).to_string(), action, "{}", game.position());
        game.play(action.parse().unwrap()).unwrap();
    }
}

#[test]
fn a_master_does_not_give_up_a_pawn_for_a_role_that_has_waited() {
    let game = at("battle-group", "r3k3/ppp2ppp/8/4p3/8/5N2/PPP2PPP/R3K3 w - - 0 1");
    let choice = Computer::new(6).favouring(Role::Guardian, 50).choose(&game, &GO_ON).unwrap();
    assert_eq!(choice.action, Action::Delegate(Role::Rider));
}

#[test]
fn a_master_is_slow_to_name_the_person_who_has_just_moved() {
    let game = at("battle-group", "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1");
    let named = |master: Computer| {
        let decide = |seed| master.clone().seed(seed).choose(&game, &GO_ON).unwrap().action;
        (0..60).filter(|&seed| decide(seed) == Action::Delegate(Role::Rider)).count()
    };
    assert!(named(Computer::new(4).favouring(Role::Rider, 0)) < named(Computer::new(4)));
}

#[test]
fn captures_without_end_and_a_crowded_board_keep_to_the_nodes() {
    let queens = at("battle-group", "rnbqkbnr/qqqqqqqq/8/8/8/8/QQQQQQQQ/RNBQKBNR w - - 0 1");
    let crowd = include_str!("../../../rules/tests/data/crowded-shape.txt").trim();
    let crowded = setup("shape").with("target", "20").starting_at(crowd);
    for (game, most) in [(queens, 60_000), (Game::new(&crowded).unwrap(), 300)] {
        let analysis = Searcher::new(1).search(&game, &Limits::default().nodes(1), &GO_ON, |_| {});
        assert!(analysis.nodes <= most, "{} nodes", analysis.nodes);
        for level in [1, 2] {
            assert!(game.moves().contains(&choose(&game, level, 0)));
        }
    }
}

#[test]
fn the_capture_that_lets_the_enemy_fly_is_taken() {
    let game =
        at("seven-square", "xxx1xxx/xxx1xxx/xx1x1xx/xx3xx/1o1o1o1/o1o1o1o/ooooooo x move 0 0 0 30");
    for level in [3, 5] {
        let action = choose(&game, level, 0);
        assert!(game.gains(Side::First).iter().any(|gain| gain.action == action), "{action}");
    }
}
