//! The command line's contract.

use std::process::{Command, Stdio};

use serde_json::{Value, json};

const SAMPLES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../store/tests/samples/format-1");

fn cli(args: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_fangyuan-cli"));
    command.args(shlex::split(args).unwrap()).env("LANGUAGE", "en");
    command
}

/// The exit status, the lines of output, and the messages.
fn run(args: &str) -> (i32, Vec<String>, String) {
    let output = cli(args).output().unwrap();
    let lines = String::from_utf8(output.stdout).unwrap().lines().map(str::to_owned).collect();
    (output.status.code().unwrap(), lines, String::from_utf8(output.stderr).unwrap())
}

fn last_json(args: &str) -> Value {
    let (status, lines, _) = run(args);
    assert_eq!(status, 0);
    serde_json::from_str(lines.last().unwrap()).unwrap()
}

#[test]
fn games_lists_nine_ids_with_their_options() {
    let (_, lines, _) = run("games");
    assert_eq!(lines.iter().filter(|line| !line.starts_with(' ')).count(), 9);
    assert!(lines.contains(&"  size=13 (10..25)".to_owned()));
}

#[test]
fn trace_prints_a_state_for_the_start_and_each_action() {
    let args = "trace chengfang b3-c3 --position '1xx/x1x/oo1/o1o x move 0 0 0 0' xa1";
    assert_eq!(run(args).1.len(), 3);
    let end = json!({"position": "1xx/1xx/oo1/2o x move 0 0 0 0", "side": null, "result": "first", "legal": []});
    assert_eq!(last_json(args), end);
}

#[test]
fn trace_names_the_seat_in_a_team_game() {
    let state = last_json("trace battle-group --set white=3 @rider");
    assert_eq!((&state["side"], &state["seat"]), (&json!("first"), &json!("rider+pioneer")));
}

#[test]
fn perft_ends_with_the_count_alone() {
    assert_eq!(run("perft torus 3").1, ["3707"]);
    let (_, lines, _) = run("perft torus 2 --divide --set knights=ah");
    assert_eq!((lines.len(), lines[10].as_str()), (11, "110"));
    assert_eq!(run(&format!("perft '{SAMPLES}/variant.ron' 2")).1, ["72"]);
}

#[test]
fn read_goes_to_the_end_of_the_main_line() {
    let game = last_json(&format!("read '{SAMPLES}/torus.ron'"));
    assert_eq!(
        (&game["game"], &game["actions"]),
        (&json!("torus"), &json!(["a2a4", "a8a1", "h2h3"]))
    );
    assert_eq!(last_json(&format!("read '{SAMPLES}/battle-group.ron'"))["result"], "second");
}

#[test]
fn refused_input_exits_with_1_and_one_sentence() {
    let refusals = [
        (
            "trace torus a2a3 c6d4",
            "action 2: c6d4 is refused: the pawn on e2 stands one step beyond",
        ),
        ("trace torus e9", "action 1: e9 is refused: the board has no point e9"),
        ("perft go 1", "there is no game “go”"),
        ("trace shape --set size=9", "option size cannot be “9”; it takes 10..25"),
        ("read missing.ron", "missing.ron: "),
    ];
    for (args, sentence) in refusals {
        let (status, _, messages) = run(args);
        assert_eq!((status, messages.lines().count()), (1, 1));
        assert!(messages.contains(sentence), "{messages}");
    }
}

#[test]
fn a_wrong_call_exits_with_2() {
    for args in ["perft torus", "fly", "trace shape --set size"] {
        assert_eq!(run(args).0, 2);
    }
}

#[test]
fn a_repair_is_told_on_standard_error() {
    let (status, lines, messages) = run("trace torus --position '8/p7/4k3/8/8/8/P7/K7 w K -'");
    assert_eq!((status, lines.len()), (0, 1));
    assert!(messages.contains("castling right K was dropped"));
}

#[test]
fn a_closed_pipe_is_no_crash() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let output = cli("trace shape a1").stdout(writer).stderr(Stdio::piped()).output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

#[test]
fn best_names_the_action_alone() {
    let args = "best chengfang --position '1xx/x1x/oo1/o1o x move 0 0 0 0' --level 2";
    assert_eq!(run(args).1, ["b3-c3"]);
    assert_eq!(run(&format!("{args} b3-c3 xa1")).0, 1);
    assert_eq!(run("best torus --level 9").0, 2);
}

#[test]
fn bench_searches_every_game_and_ends_with_the_total() {
    let (status, lines, _) = run("bench");
    let (last, games) = lines.split_last().unwrap();
    let (ids, nodes): (Vec<_>, Vec<u64>) = (games.iter())
        .map(|line| line.split_once(' ').unwrap())
        .map(|(id, nodes)| (id, nodes.parse::<u64>().unwrap()))
        .unzip();
    let listed = run("games").1;
    assert_eq!(ids, listed.iter().filter(|line| !line.starts_with(' ')).collect::<Vec<_>>());
    assert!(nodes.iter().all(|&nodes| nodes > 1_000), "{nodes:?}");
    let [total, "nodes", rate, "nps"] = last.split(' ').collect::<Vec<_>>()[..] else {
        panic!("{last}")
    };
    assert!(status == 0 && rate.parse::<u64>().is_ok());
    assert_eq!(total.parse(), Ok(nodes.iter().sum::<u64>()));
    // Only a change to the search, the evaluation or the weights may change this.
    assert_eq!(total, "863941");
}

#[test]
fn solve_answers_for_small_games_only() {
    assert_eq!(run("solve trapezoid").1, ["draw"]);
    let (_, lines, _) = run("solve chengfang --position '1xx/x1x/oo1/o1o x move 0 0 0 0'");
    assert_eq!(lines, ["win in 2"]);
    assert_eq!(run("solve shape").0, 1);
}

#[test]
fn solving_taofang_keeps_to_its_time_and_falls_back_on_the_book() {
    let folder = tempfile::tempdir().unwrap();
    let solve = format!("solve taofang --millis 0 --data-dir '{}'", folder.path().display());
    assert_eq!(run(&solve).1, ["draw"]);
    assert!(run(&format!("{solve} a1")).1[0].starts_with("win in "));
    let late = "ooo/x2/xo/o2x/xx/x1o/xoo x move 0 0 0 0";
    let (status, _, messages) = run(&format!("{solve} --position '{late}'"));
    assert!(status == 1 && messages.contains("the time ran out"), "{messages}");
}

#[test]
fn a_match_is_resumed_from_its_log() {
    let folder = tempfile::tempdir().unwrap();
    let log = folder.path().join("log");
    let play =
        |games, more: &str| last_json(&format!("match geometric 2 random --games {games} {more}"));
    let logged = format!("--log '{}'", log.display());
    play("3", &logged);
    let text = std::fs::read_to_string(&log).unwrap();
    std::fs::write(&log, &text[..text.len() - 20]).unwrap();
    let whole = play("4", "");
    assert_eq!((play("4", &logged), &whole["wins"]), (whole.clone(), &json!(4)));
    // Two whole games, the one cut short, and two more.
    assert_eq!(std::fs::read_to_string(&log).unwrap().lines().count(), 5);
}

#[test]
fn a_log_counts_only_the_games_of_the_same_builds() {
    let folder = tempfile::tempdir().unwrap();
    let log = folder.path().join("log");
    let args = format!("match chengfang 2 random --games 2 --log '{}'", log.display());
    let build = last_json(&args)["builds"][0].as_str().unwrap().to_owned();
    let text = std::fs::read_to_string(&log).unwrap();
    let (rebuilt, released) = text.split_once('\n').unwrap();
    let released = released.replace(&format!(r#""builds":["{build}","{build}"],"#), "");
    std::fs::write(&log, format!("{}\n{released}", rebuilt.replace(&build, "other"))).unwrap();
    assert!(run(&args).2.contains("other builds do not count (2)"));
    assert_eq!(std::fs::read_to_string(&log).unwrap().lines().count(), 4);
}

#[test]
fn a_sequential_test_stops_once_a_ugi_program_has_shown_its_strength() {
    let player = format!("ugi:'{}' engine xinjiang", env!("CARGO_BIN_EXE_fangyuan-cli"));
    let limits = "--games 100 --nodes 300 --sprt -200,200";
    let player = shlex::try_quote(&player).unwrap();
    let result = last_json(&format!("match xinjiang {player} random {limits}"));
    assert_eq!((&result["wins"], &result["first_side"]), (&json!(6), &json!([3, 0, 3])));
    assert_eq!(result["sprt"], json!({"pairs": [0, 0, 0, 0, 3], "llr": 3.45, "accepted": "H1"}));
    assert_eq!(result["builds"][0], result["builds"][1]);
    assert_eq!(run("match shape 1 2 --games 2 --sprt 5,0").0, 2);
}

#[cfg(unix)]
#[test]
fn a_uci_program_plays_in_a_match() {
    use std::os::unix::fs::PermissionsExt;
    let folder = tempfile::tempdir().unwrap();
    let (program, engine) = (folder.path().join("engine"), env!("CARGO_BIN_EXE_fangyuan-cli"));
    std::fs::write(&program, format!("#!/bin/sh\nexec '{engine}' engine battle-group\n")).unwrap();
    std::fs::set_permissions(&program, PermissionsExt::from_mode(0o755)).unwrap();
    let terms = "--games 2 --set white=solo --set black=solo";
    let args = format!("match battle-group 'uci:{}' random {terms}", program.display());
    assert_eq!(last_json(&format!("{args} --uci-option Level=3"))["losses"], 0);
    assert_eq!(run(&format!("{args} --uci-option Charm=3")).0, 1);
}

#[test]
fn read_prints_the_games_that_it_can_and_counts_the_others() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("games.pgn");
    std::fs::write(&file, "1. e4 1-0\n1. e5 0-1\n1. d4 *\n").unwrap();
    let (status, lines, messages) = run(&format!("read '{}'", file.display()));
    assert_eq!((status, lines.len()), (1, 2));
    assert!(
        messages.contains("games.pgn: line 2: move 1, e5: ")
            && messages.contains("1 of 3 games was skipped")
    );
    assert_eq!(run(&format!("convert '{0}' '{0}'", file.display())).0, 1);
    assert_eq!(std::fs::read_to_string(&file).unwrap().lines().count(), 3);
}

#[test]
fn convert_writes_each_form_and_keeps_a_title_as_text() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name).to_str().unwrap().to_owned();
    let convert = |from, to| run(&format!("convert '{}' '{}'", path(from), path(to))).0;
    let read = |name| last_json(&format!("read '{}'", path(name)));
    std::fs::write(path("a.pgn"), "[Event \"</title><script>\"]\n1. e4 e5 1-0").unwrap();
    for (from, to) in
        [("a.pgn", "b.ron"), ("b.ron", "c.pgn"), ("c.pgn", "d.svg"), ("c.pgn", "e.png")]
    {
        assert_eq!(convert(from, to), 0);
    }
    assert_eq!(read("c.pgn"), read("a.pgn"));
    let svg = std::fs::read_to_string(path("d.svg")).unwrap();
    assert!(svg.contains("<title>&lt;/title&gt;&lt;script&gt;</title>"));
    assert!(std::fs::read(path("e.png")).unwrap().starts_with(b"\x89PNG"));
    assert_eq!(convert("a.pgn", "f.doc"), 1);
}

#[test]
fn counts_are_a_table() {
    assert_eq!(
        run(&format!("counts --data-dir '{SAMPLES}'")).1,
        ["date,visits,games_started,games_finished", "2026-12-25,3,5,2"]
    );
}

#[test]
fn a_mined_puzzle_is_a_win_that_the_solver_confirms() {
    let (_, lines, _) = run("puzzles trapezoid --aim win-2 --count 1");
    let position = lines[0].split('"').nth(1).unwrap();
    assert!(run(&format!("solve trapezoid --position '{position}'")).1[0].starts_with("win"));
}

#[cfg(target_os = "linux")]
#[test]
fn messages_follow_the_system_s_language() {
    let output = cli("perft go 1").env("LANGUAGE", "zh_CN").output().unwrap();
    assert!(String::from_utf8(output.stderr).unwrap().contains("没有“go”这种棋"));
}

#[test]
fn pair_prints_the_next_round_and_pack_writes_a_pdf() {
    let folder = tempfile::tempdir().unwrap();
    let (report, pack) = (folder.path().join("open.trf"), folder.path().join("pack.pdf"));
    let line = |number| format!("001 {number:4}      {:33} {}\n", "Name", 2_000 - 100 * number);
    std::fs::write(&report, (1..=5).map(line).collect::<String>()).unwrap();
    assert_eq!(run(&format!("pair {report:?}")).1, ["3", "1 3", "4 2", "5 0"]);
    assert_eq!(run(&format!("pack chengfang {pack:?} --paper letter")).0, 0);
    assert!(std::fs::read(pack).unwrap().starts_with(b"%PDF"));
}
