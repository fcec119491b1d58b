//! What was stored while Xinjiang's opener removed two stones. The release of that day made the samples.

use std::fs;

use fangyuan_rules::{BySide, Ending, Game, GameEvent, GameKind, Setup, Side};
use fangyuan_session::{Session, Step};
use fangyuan_store::FileSystem::Disk;
use fangyuan_store::{
    DataDir, GameId, History, Link, Repository, Writer, game_kind, game_to_ron, read_game,
};
use tempfile::tempdir;

use crate::{put, sample};

fn old(name: &str) -> std::path::PathBuf {
    sample(&format!("format-1/xinjiang/{name}"))
}

fn xinjiang() -> GameKind {
    "xinjiang".parse().unwrap()
}

/// The opener's number, in a game that is played on until its board is full.
fn opener_removes(setup: &Setup) -> u8 {
    let mut game = Game::new(setup).unwrap();
    loop {
        for event in game.play(game.legal()[0]).unwrap().events {
            if let GameEvent::Opening(_, number) = event {
                return number;
            }
        }
    }
}

fn from_link(url: &str) -> Session {
    let Link::Record(session, _) = Link::read(url, |_| true).unwrap() else {
        panic!("it holds no game")
    };
    *session
}

/// The game after it has been saved, and after it has been sent as a link.
fn stored_again(session: &Session) -> [Session; 2] {
    let id = GameId::of_file("xinjiang-1.ron".as_ref());
    let url = Link::Record(Box::new(session.clone()), id).url("https://example.org/").unwrap();
    let dir = tempdir().unwrap();
    [read_game(&put(&dir, "game.ron", game_to_ron(session))).unwrap(), from_link(&url)]
}

#[test]
fn an_old_game_and_its_link_open_whole_and_stay_so() {
    let saved = read_game(&old("game.ron")).unwrap();
    let linked = from_link(&fs::read_to_string(old("link.txt")).unwrap());
    for session in stored_again(&saved).into_iter().chain([saved, linked]) {
        assert_eq!((session.played().len(), opener_removes(session.setup())), (144, 2));
        assert_eq!(
            session.game().position(),
            "1o1oo2/1ooo1o1/2oooo1/1oo2o1/1ooooo1/1ooo1o1/7 o move 0 0 0 0"
        );
        let outcome = session.outcome().unwrap();
        assert_eq!((outcome.winner, outcome.ending), (Some(Side::Second), Ending::TooFewStones));
    }
}

#[test]
fn a_new_game_is_not_taken_for_an_old_one() {
    let mut session = Session::new(Setup::new(xinjiang()), BySide::default()).unwrap();
    session.submit(Step::Act("d4".parse().unwrap())).unwrap();
    assert_eq!(stored_again(&session).map(|again| opener_removes(again.setup())), [1, 1]);
}

#[test]
fn old_and_new_mistakes_keep_their_own_rules_in_one_file() {
    let (folder, writer) = (tempdir().unwrap(), Writer::new(Disk, || {}));
    put(&folder, "history.ron", fs::read(old("history.ron")).unwrap());
    let dir = DataDir::new(Disk, Some(folder.path().into())).unwrap();
    let mut repository = Repository::<History>::open(&dir);
    let mut history = repository.value().clone();
    let setup = Setup::new(xinjiang()).starting_at("7/7/7/3x3/7/7/7 o place 24 24 0 0");
    history.of_mut("xinjiang").add_mistake(&setup, "a1".parse().unwrap(), "d5".parse().unwrap());
    repository.save(&history, &writer);
    writer.wait();

    let repository = Repository::<History>::open(&dir);
    let mistakes = repository.value().of("xinjiang").mistakes().iter();
    let numbers: Vec<_> = mistakes.map(|it| opener_removes(&it.setup(&xinjiang()))).collect();
    assert_eq!(numbers, [2, 1]);
}

#[test]
fn a_variant_that_was_copied_from_the_old_file_keeps_its_opening() {
    let kind = game_kind(old("copied-variant.ron").to_str().unwrap()).unwrap();
    assert_eq!((opener_removes(&Setup::new(kind.clone())), kind.options()), (2, vec![]));
    let session = read_game(&old("copied-variant-game.ron")).unwrap();
    assert_eq!((&session.setup().kind, session.played().len()), (&kind, 64));
    assert_eq!(
        session.game().position(),
        "xo2oxo/xoo1oxx/xooooox/o1oo1ox/xx1ooo1/xo1xxxo/xooxoxx o move 0 0 1 2"
    );
}
