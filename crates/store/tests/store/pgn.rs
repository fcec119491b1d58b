//! PGN, move lists and the clipboard.

use fangyuan_rules::{BySide, Error, GameKind, Setup, Side};
use fangyuan_session::{Brush, Drawing, EntryId, Motion, Session, Step};
use fangyuan_store::FileSystem::Disk;
use fangyuan_store::{Pasted, game_to_pgn, game_to_ron, paste, read_game};
use proptest::prelude::*;
use rand::prelude::*;
use tempfile::tempdir;

use crate::{put, sample, seeded};

const TAGS: &str = "[Event \"Café\"]\n[White \"Linh\"]\n[Black \"Mei\"]\n[Result \"1-0\"]\n";
const MOVES: &str = "1. e4 d5 2. exd5 c6 3. dxc6 Nf6 4. cxb7 e5 5. bxa8=Q Bb4 6. Nf3 O-O 1-0\n";

pub fn read(bytes: impl AsRef<[u8]>) -> Vec<Result<Session, Error>> {
    Disk.read_games(&put(&tempdir().unwrap(), "games.pgn", bytes), None).unwrap().collect()
}

pub fn only(text: &str) -> Session {
    let [game] = &read(text)[..] else { panic!("{text} is one game") };
    game.clone().unwrap_or_else(|error| panic!("{text}: {error}"))
}

pub fn main_line(session: &Session) -> Vec<Step> {
    session.record().main_line().into_iter().filter_map(|id| session.record().step(id)).collect()
}

/// Every entry that has an action after it or is one, with the way there and its note.
pub fn tree(session: &Session) -> Vec<String> {
    let (record, mut found, mut pending) =
        (session.record(), Vec::new(), vec![(EntryId::START, String::new())]);
    while let Some((id, way)) = pending.pop() {
        pending.extend(
            record.branches(id).map(|next| (next, format!("{way} {}", record.step(next).unwrap()))),
        );
        if record.step(id).and_then(Step::action).is_some_and(|action| action.target().is_some()) {
            found.push(format!("{way} {:?}", record.note(id)));
        }
    }
    found.sort();
    found
}

#[test]
fn files_as_people_have_them_read_like_clean_ones() {
    let clean = format!("{TAGS}\n{MOVES}");
    let two = format!("{clean}\n{clean}");
    let changes: [&[(&str, &str)]; 20] = [
        &[("\n", "\r\n")],
        &[(" ", "\u{a0}")],
        &[("\n\n", "\n")],
        &[("\n", "\n\n\n")],
        &[("\n", " ")],
        &[(" ", "   "), ("]", " ]"), ("[", " [ ")],
        &[("[Event", "\u{feff}[Event")],
        &[("[Event", "2026 Winter Open, round 1\n=====\n[Event")],
        &[("[Event", "1. Division B2\n[Best games]\n*** Part 1 ***\n[Event")],
        &[("O-O", "0-0")],
        &[("Nf3", "Ngf3"), ("Nf6", "Ng8f6")],
        &[("a8=Q", "a8Q")],
        &[("Nf", "♘f"), ("Bb4", "♝b4"), ("=Q", "=♕")],
        &[("e4", "e4!?"), ("d5 2", "d5 $1 2"), ("e5", "e5 ?! +=")],
        &[("e4", "e2-e4"), ("exd5", "e4xd5"), ("Nf3", "Ng1-f3"), ("bxa8=Q", "b7a8q")],
        &[("e4 d5", "E4 D5"), ("exd5", "EXD5"), ("Nf3", "NF3"), ("Bb4", "BB4")],
        &[(". ", "."), (" d5 2", " 1...d5 2")],
        &[
            ("1. e4", "1 . e2 - e4"),
            ("Nf3", "N f3"),
            ("=Q", " = Q"),
            ("O-O 1-0", "O - O 1 - 0"),
            ("exd5", "e x d5"),
        ],
        &[("O-O 1-0", "O–O 1–0")],
        &[("O-O 1-0", "O-O")],
    ];
    let utf16 = format!("\u{feff}{two}").encode_utf16().flat_map(u16::to_be_bytes).collect();
    let latin1 = two.chars().map(|sign| sign as u8).collect();
    let changed = changes
        .map(|pairs| pairs.iter().fold(two.clone(), |text, (old, new)| text.replace(old, new)));
    for bytes in changed.into_iter().map(String::into_bytes).chain([utf16, latin1]) {
        let (games, text) = (read(&bytes), String::from_utf8_lossy(&bytes));
        assert_eq!(games.len(), 2, "{text}");
        for game in
            games.into_iter().map(|game| game.unwrap_or_else(|error| panic!("{text}: {error}")))
        {
            assert_eq!(
                (main_line(&game), game.details()),
                (main_line(&only(&clean)), only(&clean).details()),
                "{text}"
            );
        }
    }
}

#[test]
fn a_game_may_have_no_moves() {
    let games = read(format!("{TAGS}{TAGS}1-0 {TAGS}{MOVES}[Event \"Last\"]"));
    let lengths: Vec<_> = games.into_iter().map(|game| game.unwrap().played().len()).collect();
    assert_eq!(lengths, [1, 1, 13, 0]);
}

#[test]
fn a_faulty_game_is_refused_with_its_line_and_the_others_load() {
    let deep = format!("1. e4 {}", "(1. d4 ".repeat(201));
    let errors = [
        ("1. e4 e5\n2. Ke3 *", "line=11 cause=(pgn-move number=2 text=\"Ke3\""),
        ("1. e4 e5 2. Nf3 d6 3. d3 d5 4. Nd2 *", "ambiguous-move"),
        ("1. e4 { never closed", "pgn-comment-open"),
        ("1. e4 (1. d4 *", "pgn-variation-open"),
        ("1. e4 ) *", "pgn-stray"),
        ("1. f3 e5 2. g4 Qh4# 1-0", "pgn-result-wrong"),
        ("1. f3 e5 2. g4 Qh4# 3. a3 *", "refused-game-over"),
        ("[Result \"0-1\"] 1. e4 1-0", "pgn-results-differ"),
        ("[Variant \"../secret.ron\"] 1. e4 *", "pgn-variant"),
        ("[FEN \"8/8\"] *", "position-fields"),
        ("[Site \"open\n1. e4 *", "pgn-tag-open"),
        (&deep, "pgn-too-deep"),
    ];
    for (text, cause) in errors {
        let games = read(format!("{TAGS}\n{MOVES}\n[Event \"Bad\"]\n\n{text}\n{TAGS}{MOVES}"));
        let [Ok(_), Err(error), Ok(_)] = &games[..] else { panic!("{text}: {:?}", games.len()) };
        assert!(
            error.to_string().contains("games.pgn") && error.to_string().contains(cause),
            "{error}"
        );
    }
    assert!(read("Dear diary,\nno chess today.")[0].is_err());
}

#[test]
fn what_is_beyond_the_limits_is_refused() {
    let endless = format!("1. e4 {} *", "(e4) ".repeat(300_000));
    assert!(read(endless)[0].as_ref().unwrap_err().to_string().contains("record-too-long"));
    let folder = tempdir().unwrap();
    let huge = put(&folder, "huge.pgn", "");
    std::fs::File::options().write(true).open(&huge).unwrap().set_len(65 << 20).unwrap();
    assert!(
        Disk.read_games(&huge, None)
            .is_err_and(|error| error.to_string().contains("file-too-large"))
    );
}

#[test]
fn nothing_of_a_file_is_dropped() {
    let text = "Title\n[Event \"E\"]\n[ECO \"B00\"]\n{Start} 1. e4! {Best} ({Or} 1. d4 $14 d5 (1... f5)) 1... e5 ; Solid\n* Footer";
    let written = game_to_pgn(&only(text)).unwrap().replace('\n', " ");
    let moves =
        "{Title Start} 1. e4 $1 {Best} ( {Or} 1. d4 $14 d5 ( 1... f5 ) ) 1... e5 {Solid Footer} * ";
    assert!(written.contains("[ECO \"B00\"]") && written.ends_with(moves), "{written}");
}

#[test]
fn a_team_s_pgn_says_who_delegated_to_whom() {
    let session = read_game(&sample("format-1/noted.ron")).unwrap();
    let written = game_to_pgn(&session).unwrap();
    assert!(
        written.contains("{[%delegate master rider]} {[%intended g1f3]}")
            && written.contains("[WhiteRiderPioneer \"Mei\"]")
    );
    assert_eq!(only(&written).team(Side::First), session.team(Side::First));
}

#[test]
fn a_position_or_a_bare_move_list_is_pasted_into_the_game_at_hand() {
    let shape = Setup::new(GameKind::Shape);
    let Ok(Pasted::Games(mut games)) = paste(" 1. D4 e5 2. e5:f6 a1 ", &shape) else { panic!() };
    assert_eq!(games.next().unwrap().unwrap().game().pieces().len(), 4);
    let Ok(Pasted::Position(session)) = paste("1xx/x1x/oo1/o1o x move 0 0 0 0\n", &shape) else {
        panic!()
    };
    assert_eq!(session.setup().kind.id(), "chengfang");
    assert!(paste("13/13/13 x 0 0", &shape).is_err());
}

/// A game of random steps, with variations, and `words` wherever a user may put any.
pub fn ramble(setup: Setup, seed: u64, words: &str) -> Session {
    let (mut session, mut rng) =
        (Session::new(setup, BySide::default()).unwrap(), StdRng::seed_from_u64(seed));
    for count in 0..60 {
        let action = session.game().legal().choose(&mut rng).copied();
        match (rng.random_range(0..20), action, session.game().to_act()) {
            (0, Some(_), Some(seat)) => drop(session.submit(Step::Propose(seat, Motion::Draw))),
            (1, Some(_), Some(seat)) => drop(session.submit(Step::Leave(seat))),
            (2..=4, ..) if count > 12 => {
                session.go_to(rng.random_range(4..=session.played().len().max(4)))
            }
            (5..=7, Some(action), _) if count > 12 => drop(session.explore(Step::Act(action))),
            (8, ..) => session.note_mut().comment = words.into(),
            (9, ..) => {
                let points = session.game().layout().points;
                let [from, to] = [(); 2].map(|()| *points.choose(&mut rng).unwrap());
                let (brush, note) = (*Brush::ALL.choose(&mut rng).unwrap(), session.note_mut());
                note.toggle(Drawing { brush, from, to });
                note.toggle(Drawing { brush, from, to: from });
                note.commands.push(format!("eval 0.{count}"));
            }
            (_, Some(action), _) => drop(session.submit(Step::Act(action))),
            _ => {}
        }
    }
    (session.details_mut().title, session.details_mut().names.second) =
        (format!("a{words}z"), format!("b{words}z"));
    session
}

/// Only Linux has a package of pgn-extract, which `scripts/install-packages` installs.
#[cfg(target_os = "linux")]
#[test]
fn pgn_extract_accepts_ordinary_games() {
    let solo = Setup::new(GameKind::BattleGroup).with("white", "solo").with("black", "solo");
    let games = (0..40)
        .map(|seed| game_to_pgn(&ramble(solo.clone(), seed, "a } \" [Event \"x\"] \\")).unwrap());
    let folder = tempdir().unwrap();
    let file = put(&folder, "games.pgn", games.collect::<Vec<_>>().join("\n"));
    let path = format!("{}:/usr/games", std::env::var("PATH").unwrap());
    let output = std::process::Command::new("pgn-extract")
        .env("PATH", path)
        .arg("-s")
        .arg(file)
        .output()
        .expect("pgn-extract is installed");
    assert_eq!(String::from_utf8_lossy(&output.stderr), "");
    assert_eq!(String::from_utf8_lossy(&output.stdout).matches("[Result ").count(), 40);
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_game_comes_back_from_its_pgn_and_its_ron(
        kind in prop::sample::select([GameKind::built_in(), vec![GameKind::BattleGroup; 4]].concat()),
        seed in any::<u64>(),
        words in prop_oneof!["[]\\[{}()\"\\\\;%$a方é*]{1,12}", Just("[%resign white]".to_owned()), Just("[%csl Ga1]".to_owned())],
    ) {
        let setup = if kind == GameKind::BattleGroup { Setup::new(kind).with("black", "4").with("hands", "2") } else { Setup::new(kind) };
        let session = ramble(setup.clone(), seed, &words);
        for text in [game_to_pgn(&session).unwrap(), game_to_ron(&session)] {
            let Ok(Pasted::Games(games)) = paste(&text, &setup) else { panic!("{text}") };
            let [again] = &games.collect::<Result<Vec<_>, _>>().unwrap_or_else(|error| panic!("{text}{error}"))[..] else { panic!("{text}") };
            prop_assert_eq!((main_line(again), tree(again)), (main_line(&session), tree(&session)), "{}", text);
            prop_assert_eq!((&again.details().title, &again.details().names), (&session.details().title, &session.details().names));
        }
    }

    #[test]
    fn no_text_makes_a_reader_panic_or_go_on_for_ever(
        parts in prop::collection::vec(prop_oneof![
            prop::sample::select(&["[Event \"", "\"]", "[", "1.", "e4", "e5", "(", ")", "{", "}", "[%hand ", "]", "*", "1-0", "$", ";", "\n", " ", " ", "=", "N", "-", "%", "/", "[FEN ", "8/8/8/8 w", "Cf3", "+/-", "(=)", "--", "｛", "［", "“"][..]).prop_map(str::to_owned),
            "\\PC{1,3}",
        ], 0..60),
    ) {
        for kind in [GameKind::Torus, GameKind::Shape] {
            if let Ok(Pasted::Games(games)) = paste(&parts.concat(), &Setup::new(kind)) {
                prop_assert!((1..=parts.len() + 1).contains(&games.take(1000).count()));
            }
        }
    }
}
