//! Programs that misbehave, played by shell scripts.
#![cfg(unix)]

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use fangyuan_ai::Score;
use fangyuan_engines::{Engine, Limit, Program, Protocol, Request};
use fangyuan_rules::{Action, Error, Game, GameKind, Setup};

static GO_ON: AtomicBool = AtomicBool::new(false);

/// A program that greets in Latin-1, and runs `on_go` for each search. `$n` counts the searches.
fn scripted(on_go: &str) -> Engine {
    let script = format!(
        r#"n=0; while read -r command rest; do case $command in
            uci) printf 'id name Andr\351\r\nuciok\r\n' ;;
            isready) echo readyok ;;
            go) n=$((n + 1)); {on_go} ;;
            stop) echo bestmove a2a3 ;;
        esac; done"#
    );
    Engine::new(Program::new(Protocol::Uci, shlex::try_join(["sh", "-c", &script]).unwrap()))
}

fn after(actions: &[&str]) -> Request {
    let setup = Setup::new(GameKind::BattleGroup);
    let mut game = Game::new(&setup).unwrap();
    let actions: Vec<Action> = actions.iter().map(|text| text.parse().unwrap()).collect();
    actions.iter().for_each(|&action| _ = game.play(action).unwrap());
    Request::new(&setup, &game, actions, Limit::Nodes(1))
}

fn choice(engine: &mut Engine, actions: &[&str]) -> Result<String, Error> {
    engine.choose(&after(actions), &GO_ON).map(|action| action.unwrap().to_string())
}

fn fails_with(engine: &mut Engine, actions: &[&str], id: &str) {
    let error = choice(engine, actions).unwrap_err().to_string();
    assert!(error.contains(&format!("cause=({id}")), "{error}");
}

#[test]
fn bytes_that_are_not_utf_8_are_survived() {
    let mut engine = scripted(r"printf 'info string \377\376\nbestmove g1f3\n'");
    assert_eq!(engine.name(&GO_ON).unwrap().unwrap(), "Andr\u{fffd}");
    assert_eq!(choice(&mut engine, &[]).unwrap(), "@rider");
}

#[test]
fn an_illegal_answer_is_a_error() {
    for answer in ["e2e5", "e7e5", "0000", "(none)", "", r"\377\376"] {
        fails_with(&mut scripted(&format!(r"printf 'bestmove {answer}\n'")), &[], "engine-illegal");
    }
    fails_with(&mut scripted("echo bestmove e2e4"), &["@rider"], "engine-illegal");
}

#[test]
fn a_program_that_ends_is_a_error_and_is_started_afresh() {
    let mut engine = scripted("[ $n = 1 ] || exit; echo bestmove e2e4");
    assert_eq!(choice(&mut engine, &["@pioneer"]).unwrap(), "e2e4");
    fails_with(&mut engine, &["@pioneer"], "engine-ended");
    assert_eq!(choice(&mut engine, &["@pioneer"]).unwrap(), "e2e4");
}

#[test]
fn a_program_that_hangs_or_babbles_is_a_error() {
    for on_go in [":", "while :; do printf 'no end of line'; done", "while :; do echo info; done"] {
        fails_with(&mut scripted(on_go).grace(Duration::from_millis(200)), &[], "uci-silent");
    }
}

#[test]
fn a_program_may_take_longer_to_load_than_to_answer_but_not_for_ever() {
    let load_time = |before_greeting: &str, before_ready: &str| {
        let script = format!(
            "while read -r command rest; do case $command in
                uci) {before_greeting}; echo id name Slow; echo uciok ;;
                isready) {before_ready}; echo readyok ;;
            esac; done"
        );
        let command = shlex::try_join(["sh", "-c", &script]).unwrap();
        Engine::new(Program::new(Protocol::Uci, command)).grace(Duration::from_millis(50))
    };
    for mut engine in [load_time("sleep 1", ":"), load_time(":", "sleep 1")] {
        assert_eq!(engine.name(&GO_ON).unwrap().unwrap(), "Slow");
    }
    for engine in [load_time("continue", ":"), load_time(":", "continue")] {
        fails_with(&mut engine.load_time(Duration::from_millis(200)), &[], "uci-silent");
    }
}

#[test]
fn a_program_that_cannot_be_used_is_a_error() {
    let uci = |command| Engine::new(Program::new(Protocol::Uci, command));
    fails_with(&mut uci("./no-such-engine"), &[], "engine-not-started");
    fails_with(&mut uci("'open"), &[], "engine-not-a-command");
    let charming = scripted(":").program().clone().with("Charm", "3");
    fails_with(&mut Engine::new(charming), &[], "uci-no-option");
    let unscored = scripted("echo bestmove e2e4").analyse(&after(&[]), 1, &GO_ON, |_| {});
    assert!(unscored.unwrap_err().to_string().contains("engine-no-analysis"));
}

#[test]
fn a_line_is_cut_at_a_draw_that_can_be_claimed() {
    let setup = Setup::new(GameKind::BattleGroup).with("draw-claims", "manual");
    let setup = setup.starting_at("7k/8/5K2/8/8/8/P7/R7 w - - 99 90");
    let request = Request::new(&setup, &Game::new(&setup).unwrap(), Vec::new(), Limit::Nodes(1));
    let mut engine = scripted("echo info score cp 0 pv f6f7 h8h7 a1h1; echo bestmove f6f7");
    let analysis = engine.analyse(&request, 1, &GO_ON, |_| {}).unwrap();
    assert_eq!(analysis.pvs[0].actions, ["f6f7".parse().unwrap()]);
}

#[test]
fn a_stopped_search_keeps_its_findings_and_its_answer_is_never_used() {
    let mut engine = scripted(
        "if [ $n = 1 ]; then
            echo info depth 9 score cp 900 lowerbound pv d2d4
            echo info depth 9 score cp 800 pv e2e5
            echo info depth 3 nodes 70 score mate -2 pv f2f3 e7e5 e7e5 d8h4
        else echo bestmove g1f3; fi",
    );
    let stop = AtomicBool::new(false);
    let analysis =
        engine.analyse(&after(&[]), 1, &stop, |_| stop.store(true, Ordering::Relaxed)).unwrap();
    let best = &analysis.pvs[0];
    assert_eq!((analysis.depth, analysis.nodes, best.score), (3, 70, Score::Loss(4)));
    assert_eq!((best.action.to_string(), best.actions.len()), ("@pioneer".into(), 2));
    assert_eq!(engine.choose(&after(&[]), &stop), Ok(None));
    assert_eq!(choice(&mut engine, &[]).unwrap(), "@rider");
}
