use fangyuan_rules::Role::{Guardian, Maiden, Master, Pioneer, Rider, Shooter};
use fangyuan_rules::{Ending, Game, IllegalAction, Outcome, Post, Role, Seat, Side};

use crate::{action, at, play, start, why_illegal};

const SOLO: &str = "battle-group white=solo black=solo";

fn white(role: Role) -> Seat {
    Seat { side: Side::First, post: Post::Single(role) }
}

fn acting(game: &Game) -> String {
    game.to_act().unwrap().post.to_string()
}

/// The usual test positions, as tabled on the Chess Programming Wiki.
#[test]
fn solo_teams_give_the_published_chess_counts() {
    let tables = [
        ("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -", 5, 4_865_609),
        ("r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq -", 4, 4_085_603),
        ("8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - -", 5, 674_624),
        ("r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq -", 4, 422_333),
        ("rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ -", 4, 2_103_487),
    ];
    for (fen, depth, count) in tables {
        assert_eq!(at(SOLO, fen).perft(depth), count, "{fen}");
    }
}

#[test]
fn a_delegation_binds_the_role() {
    let mut game = start("battle-group");
    assert_eq!(why_illegal(&game, "e2e4"), IllegalAction::OtherRole(Pioneer));
    assert_eq!(why_illegal(&game, "@shooter"), IllegalAction::RoleCannotMove(Shooter));
    assert_eq!(why_illegal(&game, "@maiden"), IllegalAction::NoSuchRole(Maiden));
    play(&mut game, "@rider");
    assert_eq!(why_illegal(&game, "@pioneer"), IllegalAction::AlreadyDelegated(Rider));
    assert!(game.position().ends_with(" 0 1 @rider"));
}

#[test]
fn a_hand_is_another_seat_s_action_and_is_used_up() {
    let mut game = start("battle-group white=3 black=solo hands=1");
    assert_eq!(game.seat_for(action("!rider")).post, Post::Double(Rider, Pioneer));
    play(&mut game, "!rider g1f3 e7e5");
    assert_eq!(why_illegal(&game, "!pioneer"), IllegalAction::NoHand);
}

#[test]
fn roles_pass_in_the_stated_order_until_the_team_is_gone() {
    let mut game = start("battle-group white=6");
    for (leaver, taker) in [Master, Shooter, Rider, Guardian, Pioneer]
        .into_iter()
        .zip(["shooter", "rider", "guardian", "pioneer", "maiden"])
    {
        game.leave(white(leaver)).unwrap();
        assert_eq!(acting(&game), taker);
    }
    assert_eq!(game.leave(white(Rider)), Err(IllegalAction::SeatEmpty));
    game.leave(white(Maiden)).unwrap();
    assert_eq!(game.outcome(), Some(Outcome::win(Side::Second, Ending::Abandonment)));
    assert!(game.undo());
    assert_eq!(game.seats(Side::First), [white(Maiden)]);
}

#[test]
fn a_nullified_seat_takes_over_first() {
    let mut game = at("battle-group", "4k3/8/8/8/8/8/4P3/1NB1K3 w - - 0 1");
    play(&mut game, "@pioneer");
    game.leave(white(Pioneer)).unwrap();
    assert_eq!(acting(&game), "guardian");
    // The guardian has pawns now, so the shooter is next.
    game.leave(white(Master)).unwrap();
    play(&mut game, "e2e4 e8e7");
    assert_eq!(acting(&game), "shooter");
}

#[test]
fn without_a_master_s_seat_the_last_mover_leads() {
    let mut game = start("battle-group white=4 black=solo white-first-master=guardian");
    assert_eq!(acting(&game), "guardian");
    play(&mut game, "@pioneer e2e4 e7e5 e1e2 d7d6");
    assert_eq!(acting(&game), "pioneer");
    game.leave(white(Pioneer)).unwrap();
    assert_eq!(acting(&game), "shooter");
}

#[test]
fn repetition_counts_chess_moves_alone() {
    let mut game = start("battle-group");
    let shuffle = "@rider g1f3 @rider g8f6 @rider f3g1 @rider f6g8";
    play(&mut game, &format!("{shuffle} @rider"));
    assert_eq!(game.occurrences(), 2);
    play(&mut game, &shuffle["@rider".len()..]);
    assert_eq!(game.outcome(), Some(Outcome::draw(Ending::Repetition(3))));
}

#[test]
fn dead_positions_are_those_of_the_house_rule() {
    let is_dead = |rank| at(SOLO, &format!("4k3/8/8/8/{rank}/8/8/4K3 w - -")).outcome().is_some();
    assert!(["8", "N7", "1B6", "1B1b4"].map(is_dead).iter().all(|&dead| dead));
    assert!(["Nn6", "1Bb5", "P7"].map(is_dead).iter().all(|&dead| !dead));
}
