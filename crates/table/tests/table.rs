//! Orders, permissions and clocks, as the players at a table meet them.

use std::time::Duration;

use fangyuan_rules::{BySide, Ending, Role, Seat, Setup, Side};
use fangyuan_session::{Brush, Drawing, Level, Motion, Player, Rated, Session, TimeControl};
use fangyuan_table::{Access, Actor, Denied, Mode, Order, Pause, Table, TableEvent, View};

fn session(game: &str) -> Session {
    Session::new(Setup::new(game.parse().unwrap()), BySide::default()).unwrap()
}

fn table(session: Session) -> Table {
    Table::new(session, Mode::Play, Access::Full)
}

/// Gives an order as the people at one screen do.
fn give(table: &mut Table, order: Order) -> Result<Vec<TableEvent>, Denied> {
    table.apply(table.local_actor(&order), order)
}

fn act(text: &str) -> Order {
    Order::Act(text.parse().unwrap())
}

fn play(table: &mut Table, actions: &str) {
    actions.split(' ').for_each(|action| _ = give(table, act(action)).unwrap());
}

/// Three minutes each, with the second side's clock running.
fn timed(second: Player) -> Table {
    let mut session = session("taofang").timed(Some(TimeControl::new(180, 2)));
    session.set_player(Side::Second, second);
    let mut table = table(session);
    play(&mut table, "a1");
    table
}

fn wait(table: &mut Table, seconds: u64) {
    (0..seconds).for_each(|_| _ = table.pass_time(Duration::from_secs(1)));
}

fn seconds_left(table: &Table) -> u64 {
    table.time_left(Side::Second).unwrap().as_secs()
}

#[test]
fn a_denied_order_names_its_reason_and_changes_nothing() {
    let mut table = table(session("shape"));
    play(&mut table, "d4");
    let before = table.record().clone();
    let first = Actor::Person(Seat::solo(Side::First));
    assert_eq!(table.apply(first, act("e5")).err(), Some(Denied::NotYourTurn));
    assert!(matches!(give(&mut table, act("d4")), Err(Denied::Illegal(_))));
    assert_eq!(give(&mut table, Order::Promote).err(), Some(Denied::OnlyInReview));
    assert_eq!(give(&mut table, Order::TakeBack).err(), Some(Denied::Unavailable));
    let computer = Actor::Computer(Seat::solo(Side::Second));
    assert_eq!(table.apply(computer, act("e5")).err(), Some(Denied::Unavailable));
    assert!(*table.record() == before);

    give(&mut table, Order::Resign).unwrap();
    assert_eq!(give(&mut table, act("e5")).err(), Some(Denied::GameOver));
}

#[test]
fn a_pause_stops_the_clock_and_the_players() {
    let mut table = timed(Player::Person);
    wait(&mut table, 9);
    give(&mut table, Order::TogglePause).unwrap();
    wait(&mut table, 120);
    assert_eq!(give(&mut table, act("e9")).err(), Some(Denied::Paused));
    give(&mut table, Order::TogglePause).unwrap();
    assert_eq!(seconds_left(&table), 171);

    wait(&mut table, 171);
    assert_eq!(table.outcome().unwrap().winner, Some(Side::First));
}

#[test]
fn looking_back_and_forward_again_refunds_nothing() {
    let mut table = timed(Player::Person);
    wait(&mut table, 45);
    for order in [Order::GoTo(0), Order::GoTo(1)] {
        give(&mut table, order).unwrap();
    }
    assert_eq!(seconds_left(&table), 135);
}

#[test]
fn a_long_gap_pauses_the_game_and_a_late_call_costs_the_computer_a_second() {
    let mut table = timed(Player::Computer(Level::default()));
    table.pass_time(Duration::from_secs(9));
    table.pass_time(Duration::from_secs(600));
    assert_eq!((seconds_left(&table), table.pause()), (179, Some(Pause::Interrupted)));
}

#[test]
fn a_game_that_is_taken_up_again_waits_for_its_players() {
    let mut table = table(timed(Player::Person).to_saved());
    wait(&mut table, 5);
    assert_eq!((seconds_left(&table), table.pause()), (180, Some(Pause::Loaded)));
}

#[test]
fn only_the_organiser_interferes_in_a_rated_game() {
    let mut session = session("shape");
    session.details_mut().rated = Some(Rated::new(1, 0));
    let mut table = table(session);
    play(&mut table, "d4");
    for order in [Order::Undo, Order::Hint, Order::TogglePause, Order::Review] {
        assert_eq!(give(&mut table, order).err(), Some(Denied::Rated));
    }
    assert!(!table.may_leave());
    assert_eq!(table.local_view(), View { aids: false, patterns: false });

    table.apply(Actor::Organiser, Order::TakeBack).unwrap();
    assert!(table.played().is_empty() && !table.can_redo());
    table.apply(Actor::Organiser, Order::ToggleVoid).unwrap();
    assert!(table.may_leave());
    assert_eq!(table.local_view(), View { aids: true, patterns: true });
    assert_eq!(table.view(Actor::Onlooker), View { aids: false, patterns: true });
}

#[test]
fn a_guest_holds_a_whole_team_and_leaves_the_end_to_the_referee() {
    let mut table = Table::new(session("battle-group"), Mode::Play, Access::Guest);
    assert!(!table.is_team_game());
    for order in [Order::Resign, Order::Review, Order::Rematch { swap: false }] {
        assert_eq!(give(&mut table, order).err(), Some(Denied::Guest));
    }
    let events = table.apply(Actor::Referee, Order::Declare(None)).unwrap();
    assert!(events.iter().any(|event| matches!(event, TableEvent::Ended(_))));
}

#[test]
fn a_hand_is_raised_only_on_one_s_own_side_s_turn() {
    let setup = Setup::new("battle-group".parse().unwrap()).with("hands", "1");
    let mut table = table(Session::new(setup, BySide::default()).unwrap());
    let mut raise = |side| {
        let duty = table.game().duties(side).into_iter().find(|duty| duty.role == Role::Rider);
        table.apply(Actor::Person(duty.unwrap().seat), Order::RaiseHand(Role::Rider)).err()
    };
    assert_eq!([raise(Side::Second), raise(Side::First)], [Some(Denied::NotYourTurn), None]);
}

#[test]
fn teams_draw_by_a_vote_of_every_seat() {
    let mut table = table(session("battle-group"));
    play(&mut table, "@pioneer e2e4 @pioneer e7e5");
    assert_eq!(give(&mut table, Order::AgreeDraw).err(), Some(Denied::Unavailable));
    give(&mut table, Order::Propose(Motion::Draw)).unwrap();
    let mut votes = 0;
    while let Some(seat) = table.vote().and_then(|vote| vote.awaited.first().copied()) {
        table.apply(Actor::Person(seat), Order::Vote(true)).unwrap();
        votes += 1;
    }
    assert!(votes > 1);
    assert_eq!(table.outcome().unwrap().ending, Ending::Agreement);
}

#[test]
fn a_review_keeps_the_game_and_a_branch_is_a_new_one() {
    let mut table = table(session("shape"));
    play(&mut table, "d4 e5");
    for order in [Order::Resign, Order::Review, Order::GoTo(1), act("f6")] {
        give(&mut table, order).unwrap();
    }
    let events = give(&mut table, Order::Branch).unwrap();
    let [TableEvent::Branched(next)] = &events[..] else { panic!("{events:?}") };
    assert_eq!((next.played().len(), next.outcome()), (2, None));
    give(&mut table, Order::EndReview).unwrap();
    assert_eq!((table.played().len(), table.outcome().is_some()), (3, true));
}

#[test]
fn drawings_toggle_and_stay_with_their_position() {
    let draw = |brush, to: &str| {
        Order::ToggleDrawing(Drawing {
            brush,
            from: "a1".parse().unwrap(),
            to: to.parse().unwrap(),
        })
    };
    let brushes = |table: &Table| Vec::from_iter(table.drawings().iter().map(|it| it.brush));
    let mut table = table(session("shape"));
    for order in [draw(Brush::Green, "b2"), draw(Brush::Blue, "a1"), draw(Brush::Red, "b2")] {
        assert!(matches!(give(&mut table, order).unwrap()[..], [TableEvent::Edited]));
    }
    assert_eq!(brushes(&table), [Brush::Blue, Brush::Red]);
    assert_eq!(give(&mut table, draw(Brush::Red, "z26")).unwrap_err(), Denied::Unavailable);

    play(&mut table, "d4");
    assert!(brushes(&table).is_empty() && !table.allows(Order::ClearDrawings));
    give(&mut table, Order::Undo).unwrap();
    give(&mut table, draw(Brush::Blue, "a1")).unwrap();
    assert_eq!(brushes(&table), [Brush::Red]);
    give(&mut table, Order::Resign).unwrap();
    assert_eq!(brushes(&table), [Brush::Red]);
    give(&mut table, Order::ClearDrawings).unwrap();
    assert_eq!(brushes(&table), []);

    let mut rated = session("shape");
    rated.details_mut().rated = Some(Rated::new(1, 1));
    assert!(!self::table(rated).allows(draw(Brush::Green, "b2")));
}
