//! `engine`, as a host uses it.

use std::io::Write;
use std::process::{Command, Stdio};

/// Everything that the engine says to a script, its last search finished.
fn converse(game: &str, script: &str) -> String {
    let mut child = Command::new(env!("CARGO_BIN_EXE_fangyuan-cli"))
        .args(["engine", game])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    child.stdin.take().unwrap().write_all(script.as_bytes()).unwrap();
    String::from_utf8(child.wait_with_output().unwrap().stdout).unwrap()
}

#[test]
fn the_engine_speaks_ugi() {
    let script = "ugi\nisready\nposition fen 1xx/x1x/oo1/o1o x move 0 0 0 0 moves b3-c3\nquery p1turn\n\
        position fen 1xx/x1x/oo1/o1o x move 0 0 0 0 moves b3-c3 xa1\nquery result\n\
        position startpos moves z9\ngo movetime 1\n";
    let replies = converse("chengfang", script);
    assert!(
        replies.contains("ugiok\nreadyok\nresponse true\nresponse p1win\ninfo string action 1: ")
    );
    assert!(replies.ends_with("bestmove 0000\n"));
}

#[test]
fn the_engine_speaks_uci_as_one_player() {
    let replies =
        converse("battle-group", "uci\nposition startpos moves f2f3 e7e5 g2g4\ngo depth 2\n");
    assert!(
        replies.contains("uciok") && replies.ends_with("score mate 1 pv d8h4\nbestmove d8h4\n")
    );
    assert!(converse("torus", "go infinite\nstop\nquit\n").contains("bestmove "));
}

fn best_moves(replies: &str) -> Vec<&str> {
    replies.lines().filter_map(|line| line.strip_prefix("bestmove ")).collect()
}

/// The word after `keyword` in each line that has it.
fn values<'a>(replies: &'a str, keyword: &str) -> Vec<&'a str> {
    let infos = replies.lines().filter(|line| line.starts_with("info depth"));
    infos.filter_map(|line| line.split(' ').skip_while(|&word| word != keyword).nth(1)).collect()
}

#[test]
fn under_uci_it_moves_while_a_move_exists() {
    let shuffles = " g1f3 g8f6 f3g1 f6g8";
    let positions = [
        format!("startpos moves{}", shuffles.repeat(2)),
        format!("startpos moves{}", shuffles.repeat(4)),
        format!("startpos moves{} e2e4", shuffles.repeat(6)),
        "fen 4k3/8/8/8/8/8/8/R3K3 w - - 100 90".into(),
        "fen 4k3/8/8/8/8/8/8/R3K3 w - - 150 90 moves a1a2".into(),
        "fen 4k3/8/8/8/8/8/8/4K3 w - - 0 1".into(),
        "fen 4k3/8/8/8/8/8/3r4/4K3 w - - 0 1 moves e1d2 e8e7".into(),
    ];
    for (level, go) in [(8, "depth 2"), (8, "movetime 1"), (1, "movetime 1")] {
        let searches = positions.iter().map(|position| format!("position {position}\ngo {go}\n"));
        let script =
            format!("uci\nsetoption name Level value {level}\n{}", searches.collect::<String>());
        let replies = converse("battle-group", &script);
        let moves = best_moves(&replies);
        assert!(moves.len() == positions.len() && !moves.contains(&"0000"), "{replies}");
    }
    let mated = converse("battle-group", "uci\nposition startpos moves f2f3 e7e5 g2g4 d8h4\ngo\n");
    assert!(mated.ends_with("score mate 0\nbestmove 0000\n"));
}

#[test]
fn every_search_ends_with_the_info_of_its_action() {
    for game in ["torus", "shape", "geometric", "xinjiang", "chengfang", "taofang", "battle-group"]
    {
        for (level, go) in [(8, "movetime 0"), (8, "p1time 300 p2time 300"), (2, "movetime 50")] {
            let replies = converse(game, &format!("setoption name Level value {level}\ngo {go}\n"));
            assert_eq!(values(&replies, "pv").last(), best_moves(&replies).last(), "{replies}");
            assert!(!values(&replies, "nodes").is_empty() && !values(&replies, "score").is_empty());
        }
    }
}

#[test]
fn it_keeps_to_searchmoves_at_any_level() {
    let script = "uci\nposition startpos moves f2f3 e7e5 g2g4\ngo searchmoves a7a6 depth 3\n\
        setoption name Level value 3\ngo movetime 50 searchmoves e5e3 h7h6\n\
        go depth 2 searchmoves e5e3\n";
    assert_eq!(best_moves(&converse("battle-group", script)), ["a7a6", "h7h6", "d8h4"]);
}

#[test]
fn multipv_gives_different_lines() {
    let script =
        "uci\nsetoption name MultiPV value 3\nsetoption name Hash value 1\nisready\ngo depth 1\n";
    let replies = converse("battle-group", script);
    let mut moves = values(&replies, "pv");
    moves.sort_unstable();
    moves.dedup();
    assert_eq!((values(&replies, "multipv"), moves.len()), (vec!["1", "2", "3"], 3));
    assert!(!replies.contains("info string"));
}

#[test]
fn the_first_limit_that_is_reached_ends_a_search() {
    let last = |go: &str, keyword| -> u64 {
        values(&converse("torus", &format!("go {go}\n")), keyword).last().unwrap().parse().unwrap()
    };
    assert_eq!(last("depth 3 nodes 99999999 movetime 9999999", "depth"), 3);
    assert!(last("depth 50 nodes 2000 wtime 999999999 btime 1 movestogo 1", "nodes") < 2_500);
    assert!(last("depth 50 wtime 20 btime 999999999", "depth") < 50);
}

#[test]
fn the_table_is_kept_until_a_new_game() {
    let replies = converse("torus", "go depth 5\ngo depth 5\nucinewgame\ngo depth 5\n");
    let nodes = |search| values(search, "nodes").last().map(|nodes| nodes.parse::<u64>().unwrap());
    let nodes: Vec<_> = replies.split("bestmove").filter_map(nodes).collect();
    assert!(nodes[1] < nodes[0] && nodes[2] == nodes[0], "{nodes:?}");
}

#[test]
fn every_query_gets_a_response() {
    let replies = converse("shape", "query\nquery mood\nposition fen ?\nquery p1turn\n");
    assert_eq!(replies.lines().filter(|&line| line == "response unknown").count(), 3);
}

#[test]
fn a_ugi_host_sets_the_game_s_options() {
    let script = "ugi\nsetoption name size value 19\nposition startpos moves s19\nquery p1turn\n";
    let replies = converse("shape", script);
    assert!(replies.contains("option name size type spin default 13 min 10 max 25\n"));
    assert!(replies.ends_with("ugiok\nresponse false\n"));
}

#[test]
fn a_draw_that_the_host_would_claim_is_seen_and_ends_the_line() {
    let start = "uci\nposition fen 7k/8/5K2/8/8/8/P7/R7 w - - 99 90\n";
    let replies = converse("battle-group", &format!("{start}go depth 8\n"));
    assert!(best_moves(&replies)[0].starts_with("a2"), "{replies}");
    let replies = converse("battle-group", &format!("{start}go depth 8 searchmoves f6f7\n"));
    assert!(replies.ends_with("score cp 0 pv f6f7\nbestmove f6f7\n"), "{replies}");
}
