//! The real Stockfish, which `scripts/install-packages test` installs.
#![cfg(target_os = "linux")]

use std::path::Path;
use std::sync::atomic::AtomicBool;

use fangyuan_ai::Score;
use fangyuan_engines::{Engine, Limit, Program, Protocol, Request};
use fangyuan_rules::{Action, Game, GameKind, Role, Setup};

static GO_ON: AtomicBool = AtomicBool::new(false);
const LIMIT: Limit = Limit::Nodes(500);

fn stockfish() -> Engine {
    // Debian's folder for games is often not on the PATH.
    let debian = Some("/usr/games/stockfish").filter(|path| Path::new(path).exists());
    Engine::new(Program::new(Protocol::Uci, debian.unwrap_or("stockfish")).with("Hash", "1"))
}

#[test]
fn it_fills_every_seat_of_two_teams() {
    let setup = Setup::new(GameKind::BattleGroup).with("black", "3");
    let (mut engine, mut game, mut played) = (stockfish(), Game::new(&setup).unwrap(), Vec::new());
    assert!(engine.name(&GO_ON).unwrap().unwrap().starts_with("Stockfish"));
    while played.len() < 60 {
        let request = Request::new(&setup, &game, played.clone(), LIMIT);
        played.extend(
            engine
                .choose(&request, &GO_ON)
                .unwrap()
                .inspect(|&action| _ = game.play(action).unwrap()),
        );
        assert!(game.outcome().is_none());
    }
    assert!(played.contains(&Action::Delegate(Role::Rider)));
}

#[test]
fn a_master_delegates_the_mate_and_a_teammate_keeps_to_its_role() {
    let mut engine = stockfish();
    let mut ask = |role: &str| {
        let setup = Setup::new(GameKind::BattleGroup)
            .starting_at(format!("6k1/5ppp/8/8/8/8/8/R3K2N w - - 0 1{role}"));
        let request = Request::new(&setup, &Game::new(&setup).unwrap(), [], LIMIT);
        let analysis = engine.analyse(&request, 3, &GO_ON, |_| {}).unwrap();
        (engine.choose(&request, &GO_ON).unwrap().unwrap().to_string(), analysis.pvs)
    };
    let (action, pvs) = ask("");
    assert_eq!((&*action, pvs.len(), pvs[0].score), ("@guardian", 3, Score::Win(1)));
    assert_eq!(pvs[0].action, Action::Delegate(Role::Guardian));
    assert_eq!(ask(" @guardian").0, "a1a8");
    let (action, pvs) = ask(" @rider");
    assert!(action.starts_with("h1") && pvs.len() == 2, "{action} {pvs:?}");
}
