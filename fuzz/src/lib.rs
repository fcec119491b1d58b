//! Fuzz targets. `scripts/fuzz` runs them under libFuzzer, and the tests replay `fuzz/corpus`.

use std::collections::BTreeMap;

use fangyuan_engines::{Limit, Request};
use fangyuan_room::Room;
use fangyuan_rules::{Action, BySide, Game, GameKind, Setup};
use fangyuan_session::{Session, Step};
use fangyuan_store::FileSystem::Disk;
use fangyuan_store::{Link, game_kind, game_to_pgn, game_to_ron};
use tempfile::NamedTempFile;

/// Feeds one input to a target, and panics if a check fails.
pub fn run(target: &str, input: &[u8]) {
    let text = String::from_utf8_lossy(input);
    let for_game = |target: fn(Setup, &str)| {
        let (first_line, rest) = text.split_once('\n').unwrap_or_default();
        setup(first_line).into_iter().for_each(|setup| target(setup, rest));
    };
    match target {
        "position" => for_game(position),
        "action" => for_game(actions),
        "engine" => for_game(engine),
        "phone" => for_game(phones),
        "pgn" => pgn(input),
        "variant" => variant(input),
        "link" => link(&text),
        _ => panic!("there is no target {target}"),
    }
}

/// Reads `GAME OPTION=VALUE…`.
fn setup(line: &str) -> Option<Setup> {
    let mut words = line.split(' ');
    let setup = Setup::new(words.next()?.parse().ok()?);
    Some(Setup {
        options: words.map(Setup::split_setting).collect::<Result<_, _>>().ok()?,
        ..setup
    })
}

/// A position that is accepted can be played on, and reads back as it is written.
fn position(setup: Setup, text: &str) {
    let Ok(mut game) = Game::new(&setup.clone().starting_at(text)) else { return };
    for _ in 0..3 {
        let again = Game::new(&setup.clone().starting_at(game.position())).unwrap();
        assert_eq!((again.position(), again.repairs()), (game.position(), &[][..]));
        let legal = game.legal();
        let Some(&action) = legal.get(text.len() % legal.len().max(1)) else { return };
        game.play(action).unwrap();
    }
}

/// An action that is accepted is a legal one, and both of its notations read back.
fn actions(setup: Setup, text: &str) {
    let Ok(mut game) = Game::new(&setup) else { return };
    for word in text.split([',', '\n']) {
        if let Ok(action) = word.parse::<Action>() {
            assert_eq!(action.to_string().parse(), Ok(action));
        }
        let Ok(action) = game.read(word) else { continue };
        let before = game.clone();
        let notation = game.play(action).unwrap().notation;
        assert!(matches!(action, Action::RaiseHand(_)) || before.legal().contains(&action));
        assert_eq!(before.read(&notation), Ok(action), "{notation}");
    }
}

/// Each line is a phone's letter and its message, in which `$` stands for the stamp on its page. A
/// phone's first message is its greeting, and an empty one hangs up. Whatever they say, no page shows
/// another's token, no seat has two guests, and the game can be saved.
fn phones(setup: Setup, text: &str) {
    let (mut room, mut phones) = (Room::default(), BTreeMap::<&str, (String, String)>::new());
    room.open_boards(Session::new(setup, BySide::default()));
    for (letter, message) in text.lines().filter_map(|line| line.split_at_checked(1)) {
        match phones.get(letter) {
            None => phones.extend(
                room.connect(message, token(letter)).map(|it| (letter, (it, String::new()))),
            ),
            Some(_) if message.is_empty() => room.disconnect(&phones.remove(letter).unwrap().0),
            Some((token, stamp)) => room.receive(token, &message.replace('$', stamp)),
        }
        for (token, page) in room.take_pages() {
            let stamp = page.split("\"stamp\":").nth(1).unwrap().split(',').next().unwrap();
            phones.values_mut().filter(|it| it.0 == token).for_each(|it| it.1 = stamp.to_owned());
            assert!(
                room.seating().guests.keys().all(|other| *other == token || !page.contains(other))
            );
        }
        let places: Vec<_> =
            room.seating().guests.values().filter_map(|guest| guest.place).collect();
        assert!(places.iter().enumerate().all(|(index, place)| !places[..index].contains(place)));
    }
    room.own_games().for_each(check_saving);
}

/// It is longer than any name, so a page cannot hold it by chance.
fn token(letter: &str) -> String {
    format!("the token of phone {}.", letter.as_bytes()[0])
}

/// Every query gets one response, and no input can put a line of its own among the replies. The
/// text is then also read as what an outside engine prints about the last position.
fn engine(setup: Setup, text: &str) {
    let Ok((replies, game)) = fangyuan_cli::dry_run(setup.clone(), text) else { return };
    let queries = text.lines().filter(|line| line.split_whitespace().next() == Some("query"));
    let responses = replies.iter().filter(|line| line.starts_with("response "));
    assert_eq!(queries.count(), responses.count());
    assert!(replies.iter().all(|line| !line.contains(['\n', '\r'])), "{replies:?}");
    if let Some(game) = game {
        assert_eq!(game.legal().is_empty(), game.outcome().is_some());
        engine_output(&setup, &game, text);
    }
}

/// Whatever an outside engine prints, only legal actions and lines come of it, no more than were
/// asked for.
fn engine_output(setup: &Setup, game: &Game, text: &str) {
    const LINES: usize = 3;
    let request = Request::new(setup, game, [], Limit::Nodes(1));
    let (analysis, answers) = fangyuan_engines::dry_run(&request, LINES, text.as_bytes());
    for action in answers.into_iter().chain(analysis.pvs.iter().map(|pv| pv.action)) {
        assert_eq!(game.check(action), Ok(()), "{action}");
    }
    assert!(analysis.pvs.len() <= LINES);
    for pv in analysis.pvs {
        assert!((pv.score.chances() + (-pv.score).chances() - 1.0).abs() < 0.001, "{pv:?}");
        let mut game = game.clone();
        for action in pv.actions {
            let delegation = Some(game.first_step(action)).filter(|&step| step != action);
            delegation.into_iter().chain([action]).for_each(|step| _ = game.play(step).unwrap());
        }
    }
}

/// A game that is read can be saved, and written as PGN that reads back to the same moves.
fn pgn(input: &[u8]) {
    for session in games(input).flatten().take(8) {
        check_saving(&session);
        if let Ok(text) = game_to_pgn(&session) {
            let again: Vec<_> = games(text.as_bytes()).map(|game| game.expect(&text)).collect();
            assert_eq!(
                Vec::from_iter(again.iter().map(main_line)),
                [main_line(&session)],
                "{text}"
            );
        }
    }
}

/// A variant that is accepted can be played, and its game saved.
fn variant(input: &[u8]) {
    let Ok(kind @ GameKind::Fangqi(_)) = game_kind(file(input).path().to_str().unwrap()) else {
        return;
    };
    let mut session = Session::new(Setup::new(kind), BySide::default()).unwrap();
    for turn in 0..60 {
        let legal = session.game().legal();
        assert_eq!(legal.is_empty(), session.outcome().is_some());
        let Some(&action) = legal.get(turn * input.len() % legal.len().max(1)) else { break };
        session.submit(Step::Act(action)).unwrap();
    }
    check_saving(&session);
}

/// A link that opens can be shared again. The text is also tried as the saved game inside a link,
/// since mutations seldom survive compression.
fn link(text: &str) {
    let packed = miniz_oxide::deflate::compress_to_vec_zlib(text.as_bytes(), 0);
    let packed = format!("#record={}", data_encoding::BASE64URL_NOPAD.encode(&packed));
    Link::is_link(text);
    for link in [text, &packed].into_iter().flat_map(|text| Link::read(text, |_| true)) {
        let Ok(url) = link.url("https://example.org/") else { continue };
        assert!(Link::is_link(&url));
        match (link, Link::read(&url, |_| true).expect(&url)) {
            (Link::Record(mut sent, sent_id), Link::Record(received, id)) => {
                assert_eq!((game_to_ron(&sent), sent_id), (game_to_ron(&received), id));
                sent.merge(&received.as_played(), true);
                check_saving(&sent);
            }
            (sent, received) => assert_eq!(format!("{sent:?}"), format!("{received:?}")),
        }
    }
}

fn check_saving(session: &Session) {
    let text = game_to_ron(session);
    assert_eq!(game_to_ron(&games(text.as_bytes()).next().unwrap().expect(&text)), text);
}

/// The main line's actions and drawings, with the position and the winner at its end.
fn main_line(session: &Session) -> impl PartialEq + std::fmt::Debug + use<> {
    let mut session = session.clone();
    session.go_to_end();
    let actions = Vec::from_iter(session.played().iter().filter_map(|turn| turn.step.action()));
    let entries = session.played().iter().filter(|turn| turn.step.is_move()).map(|turn| turn.entry);
    let drawings = Vec::from_iter(entries.map(|id| session.record().note(id).drawings.clone()));
    (actions, drawings, session.game().position(), session.outcome().map(|outcome| outcome.winner))
}

fn games(contents: &[u8]) -> fangyuan_store::Games {
    Disk.read_games(file(contents).path(), None).unwrap()
}

fn file(contents: &[u8]) -> NamedTempFile {
    let file = NamedTempFile::new().unwrap();
    std::fs::write(&file, contents).unwrap();
    file
}
