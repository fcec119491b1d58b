//! AbstractPlay's records of Shape Chess.

use fangyuan_rules::{Ending, GameKind, Outcome, Setup, Side};
use fangyuan_store::{Pasted, game_to_pgn, paste};

use crate::pgn::{main_line, only, read};

const RECORDS: &str = include_str!("../samples/collections/abstract-play.json");

fn record(variants: &str, results: [f32; 2], moves: &str) -> String {
    let [first, second] = results;
    format!(
        r#"{{"header":{{"game":{{"name":"Shape Chess","variants":[{variants}]}},"players":[{{"result":{first}}},{{"result":{second}}}]}},"moves":[{moves}]}}"#
    )
}

#[test]
fn a_list_of_records_opens_without_its_other_games() {
    let [Ok(first), Err(other), Ok(last)] = &read(RECORDS)[..] else { panic!() };
    assert_eq!(first.game().position(), "10/7o2/3o1o1x1o/10/10/10/10/10/10/10 o 1 0");
    assert_eq!(first.game().score().unwrap().goals, [5]);
    // The first player resigned, although it was the second's turn.
    assert_eq!(first.outcome(), Some(Outcome::win(Side::Second, Ending::Resignation)));
    let partial = read(RECORDS.replace("\"result\": 0", "\"result\": null")).remove(0);
    assert_eq!(partial.unwrap().outcome(), first.outcome());
    let details = first.details();
    assert_eq!(
        [&details.title, &details.date, &details.names.first],
        ["Winter ladder", "2026-11-03", "Zoë"]
    );
    assert_eq!(main_line(&only(&game_to_pgn(first).unwrap())), main_line(first));

    assert!(other.to_string().contains("line=19 cause=(json-game name=\"Amazons\""), "{other}");
    assert_eq!((last.game().layout().files, last.game().score().unwrap().goals[0]), (12, 4));
    assert_eq!(last.outcome(), Some(Outcome::win(Side::First, Ending::Time)));
}

#[test]
fn records_may_be_pasted_or_stand_one_on_each_line() {
    let drawn = record(r#""size-18","9 points scoring""#, [1.0, 1.0], r#"["r18",null]"#);
    let pasted = paste(&format!("{drawn}\n{drawn}\n"), &Setup::new(GameKind::Torus));
    let Ok(Pasted::Games(games)) = pasted else { panic!() };
    let outcomes: Vec<_> = games.map(|game| game.unwrap().outcome().unwrap().winner).collect();
    assert_eq!(outcomes, [None, None]);
    assert_eq!(only("{\"A header\" is no JSON, nor is \"header\":} 1. e4 *").played().len(), 1);
}

#[test]
fn a_faulty_record_is_refused_with_its_place_and_cause() {
    let faults = [
        (record("", [1.0, 0.0], r#"["a1","b1"],["b1"]"#), "pgn-move number=2 text=\"b1\""),
        (record("", [1.0, 0.0], r#"["a1,b1"]"#), "json-out-of-turn"),
        (record("", [1.0, 0.0], r#"["a1","b1","c1"]"#), "json-out-of-turn"),
        (record("", [1.0, 0.0], r#"[{"mve":"a1"}]"#), "not-an-action"),
        (record(r#""hex""#, [1.0, 0.0], ""), "json-variant"),
        (record(r#""size-9""#, [1.0, 0.0], ""), "option-value"),
        (record("", [1.0, 0.0], "\n\n3"), "line=3 cause=(json-malformed"),
        (RECORDS[..300].to_owned(), "line=8 cause=(json-malformed"),
    ];
    for (text, cause) in faults {
        let [Err(error)] = &read(&text)[..] else { panic!("{text}") };
        assert!(error.to_string().contains(cause), "{error}");
    }
}
