//! A session, through its public interface.

use std::time::Duration;

use fangyuan_rules::{BySide, Ending, IllegalAction, Outcome, Post, Role, Seat, Setup, Side};
use fangyuan_session::{Player, Relation, Session, Step, TimeControl};

fn sit(setup: Setup, players: [&str; 2], actions: &str) -> Session {
    let [first, second] = players.map(|player| player.parse().unwrap());
    let mut session = Session::new(setup, BySide::new(first, second)).unwrap();
    play(&mut session, actions);
    session
}

fn game(id: &str) -> Setup {
    Setup::new(id.parse().unwrap())
}

fn play(session: &mut Session, actions: &str) {
    for action in actions.split_whitespace() {
        session.submit(Step::Act(action.parse().unwrap())).unwrap();
    }
}

fn resumed(session: &Session) -> Session {
    Session::resume(session.setup().clone(), session.players(), session.record().clone()).unwrap()
}

#[test]
fn undo_returns_to_the_person_s_last_decision() {
    // The computer scores with its sixth stone, and so acts twice running.
    let actions = "a1 h7 a3 h8 a5 h9 a7 h10 a9 h11 a11 h12 k1";
    let mut session = sit(game("shape"), ["human", "3"], actions);
    session.undo();
    assert_eq!((session.played().len(), session.to_act().unwrap().1), (10, Player::Person));
    session.undo();
    session.redo();
    assert_eq!(session.played().len(), 10);
    session.redo();
    assert_eq!((session.played().len(), session.can_redo()), (13, false));
}

#[test]
fn the_computer_s_opening_is_not_a_decision_unless_nobody_else_plays() {
    assert!(!sit(game("shape"), ["1", "human"], "a1").can_undo());
    let mut watched = sit(game("shape"), ["1", "1"], "a1 b2");
    watched.undo();
    assert_eq!(watched.played().len(), 1);
}

#[test]
fn another_action_branches_and_the_same_action_keeps_the_line() {
    let mut session = sit(game("shape"), ["human"; 2], "a1 b2 c3");
    session.go_to(1);
    play(&mut session, "b2");
    assert!(session.can_redo());
    let again = resumed(&session);
    assert_eq!((again.played().len(), again.line().len()), (2, 3));

    play(&mut session, "d4");
    assert!(!session.can_redo());
    assert_eq!(resumed(&session).game().position(), session.game().position());
    assert_eq!(resumed(&session).record(), session.record());
}

#[test]
fn resigning_ends_the_game_until_it_is_undone() {
    let mut session = sit(game("torus"), ["human"; 2], "c3e4");
    session.submit(Step::Resign(Side::First)).unwrap();
    assert_eq!(resumed(&session).outcome(), Some(Outcome::win(Side::Second, Ending::Resignation)));
    assert_eq!(session.submit(Step::Resign(Side::Second)).unwrap_err(), IllegalAction::GameOver);
    session.undo();
    assert_eq!((session.outcome(), session.played().len()), (None, 1));
    assert_eq!(session.to_act().unwrap().0.side, Side::Second);
}

#[test]
fn a_draw_is_claimed_for_the_move_about_to_be_made() {
    let setup =
        game("torus").with("draw-claims", "manual").starting_at("8/8/r7/4k3/8/8/1R4K1/8 w - -");
    let mut session = sit(setup, ["human"; 2], "b2b3 a6a7 b3b2 a7a6 b2b3 a6a7 b3b2");
    assert_eq!(session.submit(Step::Claim(Side::Second)).unwrap_err(), IllegalAction::NoClaim);
    assert_eq!(session.claiming_actions(), ["a7a6".parse().unwrap()]);
    play(&mut session, "a7a6");
    session.submit(Step::Claim(Side::Second)).unwrap();
    assert_eq!(session.outcome(), Some(Outcome::draw(Ending::Repetition(3))));
}

#[test]
fn leaving_is_recorded_and_undone() {
    let seat = |role| Seat { side: Side::First, post: Post::Single(role) };
    let mut session = sit(game("battle-group"), ["human"; 2], "@rider");
    session.submit(Step::Leave(seat(Role::Rider))).unwrap();
    assert_eq!(resumed(&session).to_act().unwrap().0, seat(Role::Shooter));
    session.undo();
    assert_eq!(session.to_act().unwrap().0, seat(Role::Rider));
}

fn timed(setup: Setup) -> Session {
    sit(setup, ["human"; 2], "").timed(Some(TimeControl::new(60, 5)))
}

fn seconds(session: &Session) -> [u64; 2] {
    Side::BOTH.map(|side| session.time_left(side).unwrap().as_secs())
}

/// Each action takes ten seconds.
fn play_slowly(session: &mut Session, actions: &str) {
    for action in actions.split_whitespace() {
        assert_eq!(session.spend(Duration::from_secs(10)), None);
        play(session, action);
    }
}

#[test]
fn the_first_turn_is_free_and_a_turn_of_two_actions_gains_one_increment() {
    let mut session = timed(game("battle-group"));
    play_slowly(&mut session, "@pioneer e2e4");
    assert_eq!(seconds(&session), [60, 60]);
    play_slowly(&mut session, "@rider g8f6 d1f3");
    assert_eq!(seconds(&session), [55, 45]);
}

#[test]
fn undo_and_saving_keep_the_clocks() {
    let mut session = timed(game("shape"));
    play_slowly(&mut session, "a1 b2 c3");
    session.spend(Duration::from_secs(7));
    assert_eq!(seconds(&resumed(&session)), [55, 48]);
    session.undo();
    assert_eq!(seconds(&session), [60, 55]);
    let mut reopened = resumed(&session);
    for session in [&mut session, &mut reopened] {
        session.redo();
        assert_eq!(seconds(session), [55, 48], "looking back refunds no time");
    }
}

#[test]
fn running_out_of_time_loses_unless_the_other_king_is_bare() {
    for (black, expected) in [
        ("p7", Outcome::win(Side::Second, Ending::Time)),
        ("8", Outcome::draw(Ending::TimeUnpunished)),
    ] {
        let mut session =
            timed(game("torus").starting_at(format!("8/{black}/8/4k3/8/8/1PP3K1/8 b - -")));
        play(&mut session, "e5e6");
        let time_out = session.spend(Duration::from_secs(61)).unwrap();
        session.submit(time_out).unwrap();
        assert_eq!(resumed(&session).outcome(), Some(expected));
    }
}

#[test]
fn a_variation_leaves_the_main_line_alone_until_it_is_promoted() {
    let mut session = sit(game("shape"), ["human"; 2], "a1 b2 c3");
    let explore = |session: &mut Session, text: &str| {
        session.explore(Step::Act(text.parse().unwrap())).unwrap().entry
    };
    let line =
        |session: &Session| session.line().iter().map(|turn| &*turn.notation).collect::<String>();
    session.go_to(1);
    let fork = explore(&mut session, "d4");
    explore(&mut session, "e5");
    session.note_mut().comment = "Bold".into();
    assert_eq!(line(&resumed(&session)), "a1b2c3");

    session.return_to_main_line();
    assert_eq!((line(&session), session.played().len()), ("a1b2c3".into(), 1));
    assert_eq!(
        session.continuations().iter().map(|turn| &*turn.notation).collect::<Vec<_>>(),
        ["b2", "d4"]
    );
    session.visit(fork);
    assert_eq!((line(&session), session.played().len()), ("a1d4e5".into(), 2));
    session.promote();
    let again = resumed(&session);
    assert_eq!(
        (line(&again), &*again.record().note(again.line()[2].entry).comment),
        ("a1d4e5".into(), "Bold")
    );
}

fn timed_shape() -> Session {
    let mut session = sit(game("shape"), ["human"; 2], "").timed(Some(TimeControl::new(300, 0)));
    play(&mut session, "d4 e5");
    session.spend(Duration::from_millis(41_100));
    session
}

#[test]
fn no_way_of_looking_back_and_returning_refunds_the_turn() {
    let ways: [fn(&mut Session); 6] = [
        |session| {
            session.go_to(1);
            session.go_to(2);
        },
        |session| {
            session.undo();
            session.redo();
        },
        |session| {
            session.visit(Default::default());
            session.go_to_end();
        },
        |session| {
            session.go_to(0);
            *session = resumed(session);
            session.go_to_end();
        },
        |session| {
            session.explore(Step::Act("f6".parse().unwrap())).unwrap();
            session.go_to_end();
        },
        |session| {
            session.go_to(1);
            session.explore(Step::Act("e5".parse().unwrap())).unwrap();
            session.go_to(0);
            session.go_to_end();
        },
    ];
    for (number, way) in ways.into_iter().enumerate() {
        let mut session = timed_shape();
        way(&mut session);
        assert_eq!(
            session.time_left(Side::First),
            Some(Duration::from_millis(258_900)),
            "{number}"
        );
    }
}

fn steps(session: &Session) -> String {
    session.played().iter().map(|turn| turn.step.to_string()).collect::<Vec<_>>().join(" ")
}

#[test]
fn the_game_as_played_keeps_its_moves_and_clocks_and_nothing_private() {
    let mut session = timed_shape();
    play(&mut session, "a1");
    session.undo();
    play(&mut session, "f6 b2");
    session.undo();
    session.note_mut().comment = "a trap".into();
    session.details_mut().title = "easy win".into();
    let bare = session.as_played();
    assert!(session.has_analysis() && !bare.has_analysis());
    assert_eq!((steps(&bare).as_str(), bare.record().len()), ("d4 e5 f6", 3));
    assert_eq!(bare.time_left(Side::First), session.time_left(Side::First));
    assert_eq!(bare.record().clocks(bare.here()), session.record().clocks(session.here()));
    assert!(bare.details().title.is_empty() && bare.record().note(bare.here()).comment.is_empty());
}

#[test]
fn a_merge_keeps_both_copies_lines_and_notes_and_moves_only_when_told_to() {
    let copy = |actions| sit(game("shape"), ["human"; 2], actions);
    for (theirs, relation) in [
        ("d4", Relation::Behind),
        ("d4 e5", Relation::Level),
        ("d4 e5 f6", Relation::Ahead),
        ("d4 a1 b2", Relation::Diverged),
    ] {
        for follow in [false, true] {
            let (mut own, mut other) = (copy("d4 e5"), copy(theirs));
            own.note_at_mut(Default::default()).comment = "mine".into();
            other.note_at_mut(Default::default()).comment = "theirs".into();
            assert_eq!(own.relation_to(&other), relation);
            (0..2).for_each(|_| own.merge(&other, follow));
            assert_eq!(steps(&resumed(&own)), if follow { theirs } else { "d4 e5" });
            let added = theirs.split(' ').filter(|step| !["d4", "e5"].contains(step)).count();
            assert_eq!(own.record().len(), 2 + added);
            assert_eq!(own.record().note(Default::default()).comment, "mine\ntheirs");
        }
    }
}
