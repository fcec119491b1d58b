//! Seeded events, held against the rules of pairing; tie-breaks worked by hand; and TRF.

use std::collections::HashSet;

use fangyuan_rules::Side::{self, First, Second};
use fangyuan_tournament::{Bye, Change, Entrant, Log, Plan, Score, System, Tournament};
use rand::prelude::*;
use rand::rngs::Xoshiro256PlusPlus;

fn enter(log: &mut Log) {
    let number = log.tournament().entrants.len();
    log.apply(Change::Enter(Entrant::new(&format!("P{number}"), 2_000 - number as u16))).unwrap();
}

fn event(system: System, players: usize) -> Log {
    let mut log = Log::new(Plan::new("Test", "shape", system));
    (0..players).for_each(|_| enter(&mut log));
    log
}

/// Pairs a round and enters its results. Returns whether there was one to pair.
fn play(log: &mut Log, mut score: impl FnMut() -> Score) -> bool {
    let Ok(next) = log.tournament().next_round() else { return false };
    let (round, boards) = (log.tournament().rounds.len(), next.boards.len());
    log.apply(Change::Pair(next)).unwrap();
    for board in 0..boards {
        log.apply(Change::Report { round, board, score: Some(score()) }).unwrap();
    }
    true
}

fn meetings(tournament: &Tournament) -> Vec<[usize; 2]> {
    let boards = tournament.rounds.iter().flat_map(|round| &round.boards);
    boards
        .map(|it| {
            [it.entrants.first.min(it.entrants.second), it.entrants.first.max(it.entrants.second)]
        })
        .collect()
}

fn sides(tournament: &Tournament, entrant: usize) -> Vec<Side> {
    let played = tournament
        .rounds
        .iter()
        .flat_map(|round| &round.boards)
        .filter(|it| it.score.unwrap().is_played());
    played
        .flat_map(|board| {
            Side::BOTH.into_iter().filter(move |&side| board.entrants[side] == entrant)
        })
        .collect()
}

fn assert_sides_are_fair(tournament: &Tournament) {
    for entrant in 0..tournament.entrants.len() {
        let sides = sides(tournament, entrant);
        let firsts = sides.iter().filter(|&&side| side == First).count();
        assert!(firsts.abs_diff(sides.len() - firsts) <= 2, "{sides:?}");
        assert!(sides.windows(3).all(|three| three != [three[0]; 3]), "{sides:?}");
    }
}

fn unruly_swiss(seed: u64) -> Tournament {
    let rng = &mut Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut log = event(System::Swiss(7), rng.random_range(13..40));
    let scores = [Score::Win(First), Score::Win(Second), Score::Draw].repeat(6);
    let scores = [&scores[..], &[Score::Forfeit(Some(First)), Score::Forfeit(None)]].concat();
    while play(&mut log, || *scores.choose(rng).unwrap()) {
        match rng.random_range(0..4) {
            0 => enter(&mut log),
            1 => log.apply(Change::Withdraw(rng.random_range(0..13), true)).unwrap(),
            _ => {}
        }
    }
    log.tournament()
}

#[test]
fn a_swiss_has_no_rematch_no_second_bye_and_fair_sides_whoever_comes_and_goes() {
    for tournament in (0..150).map(unruly_swiss) {
        assert!(tournament.is_over());
        let (pairs, mut byes) =
            (meetings(&tournament), tournament.rounds.iter().flat_map(|it| &it.byes));
        assert_eq!(HashSet::<_>::from_iter(&pairs).len(), pairs.len());
        let mut seen = HashSet::new();
        assert!(byes.all(|&(entrant, bye)| bye == Bye::Full && seen.insert(entrant)));
        assert_sides_are_fair(&tournament);
    }
}

#[test]
fn the_top_half_meets_the_bottom_half_and_then_winners_meet_winners() {
    let mut log = event(System::Swiss(3), 9);
    play(&mut log, || Score::Win(First));
    let first = log.tournament().rounds.remove(0);
    assert_eq!(meetings(&log.tournament()), [[0, 4], [1, 5], [2, 6], [3, 7]]);
    assert_eq!(first.byes, [(8, Bye::Full)]);

    let mut log = event(System::Swiss(3), 16);
    play(&mut log, || Score::Win(First));
    let tournament = log.tournament();
    let points =
        |entrant| tournament.standings().iter().find(|it| it.entrant == entrant).unwrap().points;
    let boards = tournament.next_round().unwrap().boards;
    assert!(
        boards.iter().all(|board| points(board.entrants.first) == points(board.entrants.second))
    );
}

#[test]
fn it_says_when_no_pairing_exists_or_a_result_is_missing() {
    let mut log = event(System::Swiss(5), 4);
    while play(&mut log, || Score::Draw) {}
    assert_eq!(log.tournament().next_round().unwrap_err().text().id(), "round-impossible");
    log.apply(Change::Report { round: 0, board: 1, score: None }).unwrap();
    assert_eq!(log.tournament().next_round().unwrap_err().text().id(), "round-open");
    log.apply(Change::Undo).and_then(|()| log.apply(Change::CutShort)).unwrap();
    assert!(log.tournament().is_over());
}

#[test]
fn in_a_round_robin_everyone_meets_everyone_once_in_the_fewest_rounds() {
    for players in 2..=16 {
        let mut log = event(System::RoundRobin, players);
        let length = log.tournament().length();
        while play(&mut log, || Score::Draw) {}
        let tournament = log.tournament();
        assert_eq!([length, tournament.rounds.len()], [players - 1 + players % 2; 2]);
        assert_eq!(
            HashSet::<_>::from_iter(meetings(&tournament)).len(),
            players * (players - 1) / 2
        );
        assert_sides_are_fair(&tournament);
    }
}

#[test]
fn a_late_arrival_in_a_round_robin_still_meets_everyone_who_stays() {
    let mut log = event(System::RoundRobin, 6);
    play(&mut log, || Score::Draw);
    enter(&mut log);
    play(&mut log, || Score::Draw);
    log.apply(Change::Withdraw(2, true)).unwrap();
    while play(&mut log, || Score::Draw) {}
    let (tournament, pairs) = (log.tournament(), meetings(&log.tournament()));
    assert!(tournament.is_over() && HashSet::<_>::from_iter(&pairs).len() == pairs.len());
    assert_eq!(pairs.iter().filter(|pair| !pair.contains(&2)).count(), 15);
}

#[test]
fn a_late_arrival_gets_a_game_and_not_the_bye() {
    let mut log = event(System::Swiss(3), 12);
    play(&mut log, || Score::Win(Side::First));
    log.apply(Change::Enter(Entrant::new("Late", 0))).unwrap();
    let byes = log.tournament().next_round().unwrap().byes;
    assert!(matches!(byes[..], [(entrant, _)] if entrant != 12), "{byes:?}");
}

/// As another program wrote it: with gaps in the numbers, a bye in advance, and old line ends.
const FILE: &str = "012 Spring\rXXR 5\r\
001    1      An                                1900                             2.0    1     3 w 1     2 b 1\r\
001    2      Bo                                1800                             1.0    3     7 b W     1 w 0\r\
001    3      陈美                                1700                             1.0    4     1 b 0  0000 - U\r\
001    7      Di                                                                 0.5    5     2 w L     9 b =  0000 - H\r\
001    9      Ed                                1500                             1.5    2  0000 - U     7 w =\r";

#[test]
fn tie_breaks_are_as_worked_by_hand() {
    let (tournament, numbers) = Tournament::from_trf(FILE).unwrap();
    assert_eq!((numbers, tournament.active()), (vec![1, 2, 3, 7, 9], vec![0, 1, 2, 4]));
    let lines = tournament.standings().into_iter().map(|line| {
        let [buchholz, berger, wins] = line.tie_breaks;
        format!(
            "{} {} {} {buchholz} {berger} {wins}",
            line.place, tournament.entrants[line.entrant].name, line.points
        )
    });
    let expected =
        ["1 An 2 2 2 2", "2 Ed 1½ ½ ¼ 0", "3 Bo 1 2½ ½ 1", "4 陈美 1 2 0 0", "5 Di ½ 2½ ¾ 0"];
    assert_eq!(lines.collect::<Vec<_>>(), expected);
}

#[test]
fn a_file_that_we_write_reads_back_with_the_same_standings() {
    for tournament in (0..20).map(unruly_swiss) {
        let (read, _) = Tournament::from_trf(&tournament.to_trf()).unwrap();
        assert_eq!(read.standings(), tournament.standings());
    }
}

#[test]
fn a_file_that_is_wrong_names_the_line() {
    for (old, new, line, cause) in [
        ("   3 w 1", "   3 w =", 3, "trf-disagrees"),
        ("   3 w 1", "   4 w 1", 3, "trf-disagrees"),
        ("   9 b =", "   9 x =", 6, "trf-entry"),
        ("001    9", "001    7", 7, "trf-twice"),
        ("XXR 5", "XXR five", 2, "trf-number"),
    ] {
        let error = format!("{:?}", Tournament::from_trf(&FILE.replace(old, new)).unwrap_err());
        assert!(error.contains(cause) && error.contains(&format!("Number({line})")), "{error}");
    }
}

#[test]
fn two_copies_keep_each_other_s_results_and_one_of_two_pairings() {
    let base = event(System::Swiss(3), 4);
    let [mut one, mut other] = [base.clone(), base.clone()];
    for (board, log) in [&mut one, &mut other].into_iter().enumerate() {
        log.apply(Change::Pair(base.tournament().next_round().unwrap())).unwrap();
        log.apply(Change::Report { round: 0, board, score: Some(Score::Draw) }).unwrap();
    }
    one.merge(Some(&base), &other);
    let rounds = one.tournament().rounds;
    assert_eq!((rounds.len(), rounds[0].open_boards()), (1, 0));
}
