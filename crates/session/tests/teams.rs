//! What happens around the board in Battle Group Chess.

use std::time::Duration;

use fangyuan_rules::{
    Action, BySide, Ending, GameKind, IllegalAction, Outcome, Role, Seat, Setup, Side,
};
use fangyuan_session::club::{Ledger, Report, Roster, Series, TeamSelection};
use fangyuan_session::{Motion, Occupant, Player, Rated, Session, Step, TimeControl};

fn teams(white: &str, black: &str) -> Setup {
    Setup::new(GameKind::BattleGroup).with("white", white).with("black", black)
}

fn sit(setup: Setup, moves: &str) -> Session {
    let mut session = Session::new(setup, BySide::default()).unwrap();
    play(&mut session, moves);
    session
}

/// Plays chess moves, each after its delegation.
fn play(session: &mut Session, moves: &str) {
    for action in moves.split_whitespace().map(|text| text.parse::<Action>().unwrap()) {
        let first = session.game().first_step(action);
        session.submit(Step::Act(first)).unwrap();
        if first != action {
            session.submit(Step::Act(action)).unwrap();
        }
    }
}

fn white(post: &str) -> Seat {
    Seat { side: Side::First, post: post.parse().unwrap() }
}

fn black(post: &str) -> Seat {
    Seat { side: Side::Second, ..white(post) }
}

fn resumed(session: &Session) -> Session {
    Session::resume(session.setup().clone(), session.players(), session.record().clone()).unwrap()
}

fn holders(session: &Session) -> String {
    let duties = session.game().duties(Side::First);
    duties.iter().map(|duty| duty.seat.post.to_string()).collect::<Vec<_>>().join(" ")
}

#[test]
fn a_leaver_s_roles_pass_on_in_the_stated_order_and_the_last_to_leave_loses() {
    let mut session = sit(teams("6", "solo"), "");
    let order = [
        ("master", "shooter pioneer shooter rider guardian maiden"),
        ("shooter", "rider pioneer rider rider guardian maiden"),
        ("rider", "guardian pioneer guardian guardian guardian maiden"),
        ("guardian", "pioneer pioneer pioneer pioneer pioneer maiden"),
        ("pioneer", "maiden maiden maiden maiden maiden maiden"),
    ];
    for (leaver, expected) in order {
        session.submit(Step::Leave(white(leaver))).unwrap();
        assert_eq!((holders(&resumed(&session)), session.outcome()), (expected.into(), None));
    }
    session.submit(Step::Leave(white("maiden"))).unwrap();
    assert_eq!(session.outcome(), Some(Outcome::win(Side::Second, Ending::Abandonment)));
    session.go_to(0);
    assert_eq!(holders(&session), "master pioneer shooter rider guardian maiden");
}

#[test]
fn a_nullified_seat_takes_over_first_and_the_order_breaks_ties() {
    let mut session = sit(teams("5", "5").starting_at("4k3/8/8/8/8/8/P7/2B1K3 w - -"), "");
    session.submit(Step::Leave(white("pioneer"))).unwrap();
    assert_eq!(holders(&session), "master rider shooter rider guardian");
}

#[test]
fn resigning_takes_everyone_who_is_still_present() {
    let mut session = sit(teams("3", "5"), "");
    session.submit(Step::Propose(white("rider+pioneer"), Motion::Resign)).unwrap();
    session.submit(Step::Endorse(white("master"))).unwrap();
    assert_eq!(resumed(&session).vote().unwrap().awaited, [white("shooter+guardian")]);
    assert_eq!(
        session.submit(Step::Endorse(black("master"))).unwrap_err(),
        IllegalAction::NotAsked
    );
    session.submit(Step::Leave(white("shooter+guardian"))).unwrap();
    assert_eq!(session.outcome(), Some(Outcome::win(Side::Second, Ending::Resignation)));
    session.undo();
    assert_eq!((session.outcome(), session.game().seats(Side::First).len()), (None, 3));
}

#[test]
fn a_draw_is_proposed_by_the_acting_master_once_both_have_moved_and_takes_everyone() {
    let mut session = sit(teams("4", "2"), "g1f3");
    assert!(!session.may_propose(white("rider"), Motion::Draw));
    play(&mut session, "e7e5");
    assert!(!session.may_propose(white("pioneer"), Motion::Draw));
    session.submit(Step::Propose(white("rider"), Motion::Draw)).unwrap();
    let awaited = session.vote().unwrap().awaited;
    assert_eq!(awaited.len(), 5);

    let mut refused = session.clone();
    refused.submit(Step::Refuse(awaited[4])).unwrap();
    assert_eq!((refused.vote(), refused.outcome()), (None, None));
    for seat in awaited {
        assert_eq!(session.outcome(), None);
        session.submit(Step::Endorse(seat)).unwrap();
    }
    assert_eq!(resumed(&session).outcome(), Some(Outcome::draw(Ending::Agreement)));
}

#[test]
fn the_clock_starts_with_white_s_first_move_and_runs_through_a_delegation() {
    let mut session = sit(teams("5", "5"), "").timed(Some(TimeControl::new(60, 5)));
    let mut after = |step| {
        assert_eq!(session.spend(Duration::from_secs(10)), None);
        session.submit(step).unwrap();
        Side::BOTH.map(|side| session.time_left(side).unwrap().as_secs())
    };
    assert_eq!(after(Step::Leave(black("rider"))), [60, 60]);
    let steps =
        ["@pioneer", "e2e4", "@rider", "g8f6"].map(|text| after(Step::Act(text.parse().unwrap())));
    assert_eq!(steps, [[60, 60], [60, 60], [60, 50], [60, 45]]);
}

#[test]
fn time_loses_unless_the_other_team_has_nothing_to_mate_with() {
    for (men, loses) in [
        ("n7/8/8/8/Q7", false),
        ("n7/8/8/8/R7", true),
        ("b7/8/8/8/R7", false),
        ("b7/8/8/8/P7", true),
    ] {
        let setup = teams("5", "5").starting_at(format!("7k/{men}/8/5K2 b - -"));
        let mut session = sit(setup, "").timed(Some(TimeControl::new(60, 0)));
        play(&mut session, "h8h7");
        let step = session.spend(Duration::from_secs(60)).unwrap();
        session.submit(step).unwrap();
        assert_eq!(session.outcome().unwrap().winner.is_some(), loses, "{men}");
    }
}

#[test]
fn a_draw_may_be_claimed_from_100_half_moves_and_comes_by_itself_at_150() {
    let mut session = sit(
        teams("5", "3").with("draw-claims", "manual").starting_at("r6k/8/8/8/8/8/8/1R2K3 w - -"),
        "",
    );
    for count in 0..150 {
        assert_eq!(session.outcome(), None);
        assert_eq!(session.clone().submit(Step::Claim(Side::First)).is_ok(), count >= 100);
        let is_fresh = |action: &Action| {
            let mut next = session.clone();
            play(&mut next, &action.to_string());
            let game = next.game();
            game.pieces().len() == 4 && game.occurrences() == 1 && game.insights().is_empty()
        };
        let fresh = session.game().moves().into_iter().find(is_fresh).unwrap();
        play(&mut session, &fresh.to_string());
    }
    assert_eq!(resumed(&session).outcome(), Some(Outcome::draw(Ending::QuietMoves(150))));
}

#[test]
fn the_teacher_s_move_is_told_only_after_the_pupil_s() {
    let mut session = sit(teams("5", "5"), "@rider");
    session.note_mut().intended = "g1f3".parse().ok();
    assert_eq!([1, 2].map(|turns| session.intended(turns)), [None, None]);
    play(&mut session, "b1a3 e7e5");
    assert_eq!([2, 4].map(|turns| resumed(&session).intended(turns)), [Some("Nf3".into()), None]);
}

/// A rated game between people with one-letter names. A digit is a computer of that level.
fn rated(key: u64, formats: [&str; 2], people: [&str; 2]) -> Session {
    let mut session = sit(teams(formats[0], formats[1]), "");
    for (side, people) in Side::BOTH.into_iter().zip(people) {
        for (seat, name) in session.game().seats(side).into_iter().zip(people.chars()) {
            session.set_occupant(
                side,
                Occupant::new(seat.post, name.to_string().parse().unwrap_or(Player::Person), name),
            );
        }
    }
    session.details_mut().rated = Some(Rated::new(key, key));
    session
}

fn won(mut session: Session) -> Report {
    session.submit(Step::Resign(Side::Second)).unwrap();
    Report::of(&session).unwrap()
}

#[test]
fn a_master_gains_and_loses_more_and_a_leaver_is_rated_with_the_team() {
    let mut session = rated(1, ["3", "2"], ["abc", "de"]);
    session.details_mut().names.first = "Cranes".into();
    session.submit(Step::Leave(white("rider+pioneer"))).unwrap();
    let mut ledger = Ledger::default();
    [won(session), won(rated(2, ["solo", "solo"], ["f", "4"]))]
        .into_iter()
        .for_each(|report| ledger.enter(report));
    let rankings = ledger.rankings("battle-group", &Default::default());
    assert_eq!(
        ["a", "b", "c", "d", "e", "f"].map(|name| rankings.rating(name) - 1200.0),
        [16.0, 8.0, 8.0, -10.0, -10.0, 16.0]
    );
    assert_eq!(
        (rankings.players.len(), rankings.teams.len(), rankings.teams[0].rating),
        (6, 1, 1216.0)
    );
}

#[test]
fn a_game_counts_once_and_a_void_one_not_at_all() {
    let (mut ledger, mut session) = (Ledger::default(), rated(1, ["solo"; 2], ["a", "b"]));
    ledger.enter(won(session.clone()));
    ledger.enter(won(session.clone()));
    assert_eq!(ledger.rankings("battle-group", &Default::default()).players[0].results, [1, 0, 0]);
    session.details_mut().rated.as_mut().unwrap().void = true;
    ledger.enter(won(session));
    assert_eq!(ledger.rankings("battle-group", &Default::default()).players, []);
}

#[test]
fn teams_are_formed_by_ranking_or_by_arrival() {
    let (mut roster, mut ledger) = (Roster::default(), Ledger::default());
    ["f", "e", "d", "c", "b", "a", "late"].into_iter().for_each(|name| roster.enrol(name).unwrap());
    assert!(roster.enrol(" A ").is_err() && roster.enrol(" ").is_err());
    ledger.enter(won(rated(1, ["3", "solo"], ["abc", "f"])));
    let form = |how| {
        let teams = roster.form(
            how,
            BySide::new(3, 3),
            &ledger.rankings("battle-group", &Default::default()),
        );
        [teams.first.concat(), teams.second.concat()]
    };
    assert_eq!(form(TeamSelection::Arrival), ["fdb", "eca"]);
    assert_eq!(form(TeamSelection::Ranking), ["aed", "cbf"]);
}

#[test]
fn in_a_match_everyone_takes_each_role_once() {
    let series = Series::new(&rated(0, ["5", "5"], ["abcde", "fghij"]), 10).unwrap();
    let (mut ledger, mut taken) = (Ledger::default(), std::collections::HashSet::new());
    while let Some(session) = series.next_game(&ledger, 0).map(Result::unwrap) {
        taken.extend(
            Side::BOTH
                .into_iter()
                .flat_map(|side| session.team(side))
                .map(|occupant| (occupant.name, occupant.post)),
        );
        ledger.enter(won(session));
    }
    assert_eq!((taken.len(), series.scores(&ledger)), (50, [1.0, 0.0, 1.0, 0.0, 1.0].map(Some)));
    assert!(Series::new(&rated(0, ["5", "4"], ["", ""]), 10).is_err());
}

#[test]
fn a_person_s_wait_is_counted_in_the_team_s_moves() {
    let mut session = rated(1, ["5", "5"], ["333a3", "33333"]);
    play(&mut session, "g1f3 e7e5 e2e4 d7d6 d2d4 g8f6");
    assert_eq!(session.waits(), [(Role::Rider, 2)]);
}
