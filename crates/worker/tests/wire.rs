//! A search finds the same when it has been sent as text, as it is to a Web Worker.

use std::cell::RefCell;
use std::sync::atomic::AtomicBool;

use fangyuan_rules::{BySide, GameKind, Setup};
use fangyuan_session::{Session, Step};
use fangyuan_worker::*;

/// Returns the reports as JSON.
fn both_ways<S: Search>(search: impl Fn() -> S) -> Vec<String> {
    let (direct, sent) = (RefCell::new(Vec::new()), RefCell::new(Vec::new()));
    let write = |report: S::Report| serde_json::to_string(&report).unwrap();
    search().run(&AtomicBool::new(false), &|report| direct.borrow_mut().push(write(report)));
    let read = |text: &str| sent.borrow_mut().push(write(serde_json::from_str(text).unwrap()));
    answer(&request(search()), &read).unwrap();
    assert_eq!(direct, sent);
    sent.into_inner()
}

fn after(setup: Setup, actions: &str) -> Session {
    let mut session = Session::new(setup, BySide::default()).unwrap();
    for text in actions.split_whitespace() {
        session.submit(Step::Act(session.game().read(text).unwrap())).unwrap();
    }
    session
}

fn chess(actions: &str) -> Session {
    after(Setup::new(GameKind::BattleGroup).with("white", "solo").with("black", "solo"), actions)
}

#[test]
fn the_computer_chooses_alike_in_every_game_and_in_a_house_variant() {
    let house = include_str!("../../../assets/variants/five-square.ron").parse().unwrap();
    for kind in GameKind::built_in().into_iter().chain([GameKind::Fangqi(house)]) {
        let session = after(Setup::new(kind), "");
        let choose = || Choose {
            session: Snapshot::of(&session),
            player: "3".parse().unwrap(),
            seed: u64::MAX - 1,
            clock: None,
            waits: Vec::new(),
            searcher: None,
        };
        assert_eq!(both_ways(choose).len(), 1);
    }
}

#[test]
fn a_review_and_the_coach_find_the_fools_mate() {
    let mut session = chess("f3 e5 g4 Qh4");
    let findings = both_ways(|| ReviewGame { session: Snapshot::of(&session), known: Vec::new() });
    assert!(findings.last().unwrap().contains("g4"), "{findings:?}");
    session.go_to(3);
    let blunders =
        both_ways(|| FindBlunder { session: Snapshot::of(&session), offers: Vec::new() });
    assert!(blunders[0].contains("Qh4#"), "{blunders:?}");
}

#[test]
fn a_search_sees_the_variation_in_view_and_not_the_main_line() {
    let mut session = chess("f3 e5 e4 Nc6");
    session.go_to(2);
    for action in ["g2g4", "a7a6"] {
        session.explore(Step::Act(action.parse().unwrap())).unwrap();
    }
    session.go_to(3);
    assert_eq!(both_ways(|| FindHint(Snapshot::of(&session))), ["\"d8h4\""]);
}

#[test]
fn aids_arrive_whole() {
    let session = after(Setup::new(GameKind::Shape), "c3 k10 c4 k11 c5 l10 d4 a1 e4");
    let session = || Snapshot::of(&session);
    let aids = both_ways(|| FindAids {
        session: session(),
        scoring: true,
        mirrors: true,
        secure_shapes: true,
    });
    assert!(aids.len() == 4 && aids[2].contains("Axis"), "{aids:?}");
}

#[test]
fn a_threat_to_score_by_a_push_is_marked_where_the_stone_would_land() {
    let position = "13/13/13/13/13/13/xooooox6/13/13/13/13/13/13 x 0 0";
    let session = after(Setup::new(GameKind::Shape).starting_at(position), "");
    let session = || Snapshot::of(&session);
    let aids = both_ways(|| FindAids {
        session: session(),
        scoring: true,
        mirrors: false,
        secure_shapes: false,
    });
    assert_eq!(aids[0], r#"{"Threats":["a7","d6","d8","g7"]}"#);
}
