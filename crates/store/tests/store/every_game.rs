//! PGN of the games other than chess, and collections that mix them.

use fangyuan_rules::{Game, GameKind, Setup};
use fangyuan_session::Session;
use fangyuan_store::FileSystem::Disk;
use fangyuan_store::{game_kind, game_to_pgn};
use rand::prelude::*;
use tempfile::tempdir;

use crate::pgn::{main_line, only, ramble, read, tree};
use crate::{put, sample};

fn house_variant() -> GameKind {
    game_kind(sample("format-1/variant.ron").to_str().unwrap()).unwrap()
}

/// Random actions up to the game's end, so that removals, passes and results are met.
fn played_out(setup: Setup, seed: u64) -> Session {
    let (mut session, mut rng) = (ramble(setup, seed, "a"), StdRng::seed_from_u64(seed));
    session.go_to_end();
    for _ in 0..200 {
        let Some(&action) = session.game().legal().choose(&mut rng) else { break };
        _ = session.submit(fangyuan_session::Step::Act(action));
    }
    session
}

#[test]
fn one_file_holds_every_game_with_its_options() {
    let with = |id: &str, name, value| Setup::new(id.parse().unwrap()).with(name, value);
    let odd = include_str!("../../../../assets/variants/five-square.ron")
        .replace("Five-Square", r#"Chess \"] ” 方 \\"#);
    let kinds = GameKind::built_in()
        .into_iter()
        .chain([house_variant(), GameKind::Fangqi(odd.parse().unwrap())]);
    let setups = kinds.map(Setup::new).chain([
        with("shape", "size", "25").with("board", "torus").with("head-start", "1-0"),
        with("shape", "size", "10"),
        with("geometric", "rounds", "1"),
        with("seven-square", "capture-while-placing", "true"),
        with("xinjiang", "opener-removes", "2"),
        Setup::new("chengfang".parse().unwrap()).starting_at("1xx/x1x/oo1/o1o o move 0 0 0 0"),
    ]);
    let games: Vec<_> =
        setups.flat_map(|setup| (0..3).map(move |seed| played_out(setup.clone(), seed))).collect();
    let folder = tempdir().unwrap();
    let file = folder.path().join("club.pgn");
    Disk.write_collection(&file, games.clone()).unwrap();

    let again: Vec<_> = Disk.read_games(&file, None).unwrap().map(Result::unwrap).collect();
    assert_eq!(again.len(), games.len());
    let facts = |game: &Session| {
        let setup = game.setup();
        let options =
            Vec::from_iter(setup.kind.options().into_iter().map(|it| setup.value(it).to_owned()));
        let start = Game::new(setup).unwrap().position();
        (setup.kind.clone(), options, start, main_line(game), tree(game), game.outcome())
    };
    for (game, again) in games.iter().zip(&again) {
        assert!(facts(game) == facts(again), "{}", game_to_pgn(game).unwrap());
    }
}

#[test]
fn a_variant_is_named_by_its_id_or_its_title_in_either_language() {
    for kind in GameKind::built_in() {
        let titles = fangyuan_content::Language::ALL
            .iter()
            .map(|&language| fangyuan_content::Texts::new(language).game(&kind).title);
        for name in titles.chain([kind.id().to_uppercase()]) {
            assert_eq!(only(&format!("[Variant \"{name}\"]\n*")).setup().kind, kind, "{name}");
        }
    }
}

#[test]
fn a_number_covers_a_turn_of_each_side() {
    let moves =
        "1. a1 m1 2. b1 m3 3. c1 m5 4. d1 m7 5. e1 m9 6. f1 {Again} m9:l9 ( g7 ) 6... a13 7. a1";
    let text = format!("[Variant \"Shape Chess\"]\n\n{moves}");
    let written = game_to_pgn(&only(&text)).unwrap().replace('\n', " ");
    assert!(written.contains("[Variant \"Shape Chess\"]") && written.contains(moves), "{written}");
    let error = read(text + " a1").remove(0).unwrap_err().to_string();
    assert!(error.contains("line=3 cause=(pgn-move number=7 text=\"a1\""), "{error}");
}

#[test]
fn a_house_variant_is_defined_by_its_tag_by_an_earlier_game_or_by_the_caller() {
    let kind = house_variant();
    let defined =
        game_to_pgn(&Session::new(Setup::new(kind.clone()), Default::default()).unwrap()).unwrap();
    let named = format!("[Variant \"{}\"]\n1. a1 *\n", kind.house_variant().unwrap().name());
    assert_eq!(read(format!("{defined}\n{named}"))[1].as_ref().unwrap().setup().kind, kind);

    let folder = tempdir().unwrap();
    let games = || Disk.read_games(&put(&folder, "a.pgn", &named), None).unwrap();
    assert!(games().next().unwrap().unwrap_err().to_string().contains("pgn-variant"));
    assert_eq!(games().with_variants([kind.clone()]).next().unwrap().unwrap().setup().kind, kind);

    let damaged = defined.replace("FangyuanVariant \"e", "FangyuanVariant \"");
    assert!(read(damaged).remove(0).unwrap_err().to_string().contains("pgn-definition-damaged"));
}
