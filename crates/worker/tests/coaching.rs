//! The offer to take a move back, and a review's story.

use std::cell::RefCell;
use std::sync::atomic::AtomicBool;

use fangyuan_ai::Computer;
use fangyuan_content::{Language, Texts};
use fangyuan_rules::{BySide, GameKind, Setup, Side};
use fangyuan_session::{Player, Session, Step};
use fangyuan_worker::*;

static GO_ON: AtomicBool = AtomicBool::new(false);

fn run<S: Search>(search: S) -> Vec<S::Report> {
    let reports = RefCell::new(Vec::new());
    search.run(&GO_ON, &|report| reports.borrow_mut().push(report));
    reports.into_inner()
}

fn chess() -> Setup {
    Setup::new(GameKind::BattleGroup).with("white", "solo").with("black", "solo")
}

fn against_the_computer(setup: Setup) -> Session {
    Session::new(setup, BySide::new(Player::Person, "4".parse().unwrap())).unwrap()
}

fn play(session: &mut Session, actions: &str) {
    for text in actions.split_whitespace() {
        session.submit(Step::Act(session.game().read(text).unwrap())).unwrap();
    }
}

/// Plays the actions, and says whether the coach offers to take the last one back.
fn is_offered(session: &mut Session, offers: &mut Vec<Offer>, actions: &str) -> bool {
    play(session, actions);
    let found = run(FindBlunder { session: Snapshot::of(session), offers: offers.clone() });
    offers.extend(found.iter().map(|blunder| blunder.offer));
    !found.is_empty()
}

/// The story, and then its sentences with the praise. Each moment's reason has come before it.
fn story(session: &Session) -> (Story, Vec<String>) {
    let mut findings = run(ReviewGame { session: Snapshot::of(session), known: Vec::new() });
    let Some(Finding::Story(story)) = findings.pop() else { panic!("the story comes last") };
    let place = |entry| session.line().iter().position(|turn| turn.entry == entry).unwrap();
    assert!(story.moments.is_sorted_by(|one, other| place(one.entry) < place(other.entry)));
    for moment in &story.moments {
        let is_its =
            |it: &Finding| matches!(it, Finding::Reason(entry, _) if *entry == moment.entry);
        assert!(findings.iter().any(is_its));
    }
    let [english, chinese] = [Language::English, Language::Chinese].map(|language| {
        let (texts, passages) = (Texts::new(language), story.passages.iter().chain(&story.praise));
        passages.map(|passage| texts.say(&passage.sentence.text)).collect::<Vec<_>>()
    });
    // The harness shows this only if a check fails.
    println!("{english:#?}\n{chinese:#?}");
    assert!(!english.iter().chain(&chinese).any(|words| words.contains(['{', '='])));
    (*story, english)
}

#[test]
fn a_player_who_is_far_behind_is_offered_a_move_back_without_nagging() {
    let setup = chess().starting_at("qq2k3/1pp5/3p4/8/8/2N5/5PPP/3Q2K1 w - -");
    let (session, offers) = (&mut against_the_computer(setup), &mut Vec::new());
    assert!(is_offered(session, offers, "Qxd6"));
    session.go_to(0);
    assert!(!is_offered(session, offers, "Qxd6"), "it was offered for this position");
    session.go_to(0);
    play(session, "h3 c6");
    assert!(is_offered(session, offers, "Nb5"), "the last offer was taken");
    assert!(!is_offered(session, offers, "Kd7 Kh2"), "the knight was just given up knowingly");
    assert!(is_offered(session, offers, "Ke8 Qd5"), "a queen is more than a knight");
}

#[test]
fn the_story_tells_a_beginner_why_the_game_was_lost() {
    let mut session = against_the_computer(Setup::new(GameKind::Torus));
    play(&mut session, "c1a7 c6a7 g2g3 b7b5 c3a4 b5a4 f3d4 f8h2 h1h2 h8h2 c2c4 c8a6 d1a6 h7a6");
    play(&mut session, "g3g4 f6h7 a1b1 a7b1 g4g5 d8d2");
    let (story, said) = story(&session);
    assert_eq!(
        said,
        [
            "On move 10, you lost by checkmate.",
            "The game turned on move 1, when you played Bxa7, which gave Black the chance to win a bishop for something smaller.",
            "In all, you needlessly gave Black the chance to win a piece or a pawn 4 times, so before each move, look for what your opponent could take next.",
            "Well played: on move 2, you found g3, and did not let Black win a rook for something smaller.",
        ]
    );
    assert_eq!(story.moments.last().unwrap().entry, session.line()[18].entry);
}

#[test]
fn between_two_people_the_story_is_neutral_and_a_sound_move_is_no_moment() {
    let mut session = Session::new(chess(), BySide::default()).unwrap();
    play(&mut session, "e4 e5 Qh5 Nc6 Bc4 Nf6 Qxf7");
    let (story, said) = story(&session);
    let moments: Vec<_> = story.moments.iter().map(|it| (it.entry, it.is_praised)).collect();
    assert_eq!(moments, [(session.line()[5].entry, false), (session.line()[6].entry, true)]);
    assert_eq!(
        said,
        [
            "On move 4, White won by checkmate.",
            "The game turned on move 3, when Black played Nf6, which gave White the chance to give mate.",
            "In all, Black needlessly gave White the chance to mate once.",
            "Well played: on move 4, White found Qxf7#, to give mate.",
        ]
    );
}

#[test]
fn a_game_in_which_nothing_happened_has_no_moment_and_no_praise() {
    for actions in ["", "e4 e5 Nf3 Nc6 Bb5 a6"] {
        let mut session = against_the_computer(chess());
        play(&mut session, actions);
        let (story, _) = story(&session);
        assert!(story.moments.is_empty() && story.praise.is_none());
    }
}

#[test]
fn a_lost_game_of_stones_or_points_has_its_story() {
    for id in ["geometric", "seven-square", "chengfang"] {
        let mut session = against_the_computer(Setup::new(id.parse().unwrap()));
        while session.outcome().is_none() {
            let level = if session.game().side() == Side::First { 1 } else { 4 };
            let computer = Computer::new(level).seed(session.line().len() as u64);
            session
                .submit(Step::Act(computer.choose(session.game(), &GO_ON).unwrap().action))
                .unwrap();
        }
        let (story, said) = story(&session);
        assert!(!story.moments.is_empty() && said[0].contains("you"));
    }
}
