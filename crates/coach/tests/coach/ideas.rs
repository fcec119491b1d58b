//! The sentences for positions that have one clear answer.

use std::sync::atomic::AtomicBool;

use fangyuan_ai::assess;
use fangyuan_coach::{Coach, deciding_moments, holdings, turning_point};
use fangyuan_content::{Language, Texts};
use fangyuan_rules::{Game, GameKind, Setup};

use crate::claims;

static GO_ON: AtomicBool = AtomicBool::new(false);

fn start(id: &str, position: &str) -> (Setup, Game) {
    let mut setup = Setup::new(id.parse().unwrap()).starting_at(position);
    if setup.kind == GameKind::BattleGroup {
        setup = setup.with("white", "solo").with("black", "solo");
    }
    let game = Game::new(&setup).unwrap();
    (setup, game)
}

/// What is said of a mistake, once it has been checked.
fn mistake(id: &str, position: &str, [action, better]: [&str; 2], language: Language) -> String {
    let ((setup, game), action) = (start(id, position), action.parse().unwrap());
    let why = Coach::new(&setup, &GO_ON).mistake(&game, action, better.parse().unwrap()).unwrap();
    claims::check(&setup, &game, Some(action), &[action], &why);
    Texts::new(language).say(&why.text())
}

#[test]
fn a_fork_is_named_in_each_language() {
    let position = "r3k3/5ppp/8/3N4/8/8/5PPP/4B1K1 b - -";
    let said = |language| mistake("battle-group", position, ["h7h6", "e8f8"], language);
    let english = said(Language::English);
    assert!(
        english.contains(
            "It is a fork: from c7, the knight on d5 attacks both the king on e8 and the rook on a8"
        ),
        "{english}"
    );
    assert!(said(Language::Chinese).contains("c7"));
}

#[test]
fn a_threat_that_can_be_met_is_only_called_a_threat() {
    let position = "1x1/xox/x1/oxoo/oo/o1x/1x1 x place 1 1 0 0";
    let said = mistake("taofang", position, ["f6", "e3"], Language::English);
    let threat = "The move played lets White place on i9 and threaten a pattern on e3";
    assert!(said.contains(threat), "{said}");
}

#[test]
fn a_threat_of_mate_is_found_and_there_is_none_at_the_start() {
    let threat = |position| {
        let (setup, game) = start("battle-group", position);
        Some(Texts::english().say(&Coach::new(&setup, &GO_ON).threat(&game)?.text()))
    };
    let scholar_s = "r1bqkbnr/pppp1ppp/2n5/4p2Q/2B1P3/8/PPPP1PPP/RNB1K1NR b KQkq -";
    assert_eq!(threat(scholar_s).unwrap(), "White threatens to mate with Qxf7#.");
    assert_eq!(threat("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -"), None);
}

#[test]
fn commentary_says_what_was_done_and_why() {
    let (setup, game) = start("battle-group", "r3k3/5ppp/8/8/8/8/5PPP/R5K1 w - -");
    let coach = Coach::new(&setup, &GO_ON);
    let said = Texts::english().say(&coach.commentary(&game, "a1b1".parse().unwrap()).unwrap());
    assert!(
        said.starts_with("White moves the rook from a1 to b1. This misses the chance"),
        "{said}"
    );
}

#[test]
fn a_coach_that_is_stopped_or_shown_an_illegal_action_says_nothing() {
    let ((setup, game), stopped) =
        (start("chengfang", "3/3/3/3 x place 5 5 0 0"), AtomicBool::new(true));
    let (legal, illegal) = (game.legal()[0], "a1-a2".parse().unwrap());
    assert_eq!(Coach::new(&setup, &GO_ON).mistake(&game, illegal, legal), None);
    assert_eq!(Coach::new(&setup, &stopped).commentary(&game, legal), None);
}

#[test]
fn in_a_solved_game_each_deciding_moment_changed_the_result() {
    let setup = Setup::new("trapezoid".parse().unwrap());
    let (mut game, mut positions, mut actions) =
        (Game::new(&setup).unwrap(), Vec::new(), Vec::new());
    for seed in 0.. {
        let Some(choice) = fangyuan_ai::Computer::new(1).seed(seed).choose(&game, &GO_ON) else {
            break;
        };
        actions.push((game.side(), choice.action, assess(&game, choice.action, &GO_ON).unwrap()));
        positions.push(game.clone());
        game.play(choice.action).unwrap();
    }
    let loser = game.outcome().unwrap().winner.map(|winner| !winner);
    let scores: Vec<_> = actions.iter().map(|&(side, _, assessment)| (side, assessment)).collect();
    let moments = deciding_moments(&scores, turning_point(&scores, loser, |_| true), loser);
    let mistakes = actions.iter().filter(|(.., assessment)| assessment.mistake.is_some()).count();
    assert!(moments.is_sorted() && !moments.is_empty() && moments.len() == mistakes.min(3));
    for moment in moments {
        let (game, (_, action, assessment)) = (&positions[moment], actions[moment]);
        let why = Coach::new(&setup, &GO_ON).mistake(game, action, assessment.best).unwrap();
        claims::check(&setup, game, Some(action), &[action], &why);
        assert_eq!(why.sentences.last().unwrap().text.id(), "exact-changes");
    }
}

#[test]
fn the_holdings_are_what_each_side_then_removes() {
    let position = "ooooxxo/x1ooxxx/ooxxxxx/ooxxoox/xxoooox/oooxxxo/oooxxxx x place 1 0 0 0";
    let (_, mut game) = start("seven-square", position);
    let white = holdings(&game).unwrap().second;
    game.play("b6".parse().unwrap()).unwrap();
    let owed = u8::try_from(white.opening_number + white.for_patterns).unwrap();
    assert_eq!((game.task(), holdings(&game)), (fangyuan_rules::Task::Remove(owed), None));
}
