//! The puzzles as a collection: their number, their ratings, and the choice of one.

use std::collections::HashSet;

use fangyuan_content::{Language, Texts};
use fangyuan_learn::{Attempt, Puzzle, Rating, Verdict, mistake, puzzle_of_the_day, puzzles};
use fangyuan_rules::{Game, GameKind, Setup};

#[test]
fn there_are_a_thousand_different_puzzles_that_rise_in_small_steps() {
    let mut ids = HashSet::new();
    for kind in GameKind::built_in() {
        let (all, courses) = (Puzzle::all(&kind), puzzles(&kind));
        let is_main = matches!(kind, GameKind::Torus | GameKind::Shape | GameKind::Geometric);
        assert!(all.len() >= if is_main { 200 } else { 40 }, "{}", kind.id());
        assert!(all.iter().all(|puzzle| puzzle.difficulty > 0 && !puzzle.themes.is_empty()));
        assert!(all.is_sorted_by_key(|puzzle| (puzzle.difficulty, puzzle.grade)));
        let ratings: Vec<_> = courses.iter().map(|puzzle| puzzle.rating.unwrap().0).collect();
        assert!(ratings.windows(2).all(|pair| (1..=40).contains(&(pair[1] - pair[0]))));
        for course in courses {
            assert!(Game::new(&Attempt::new(course.clone()).setup().unwrap()).is_ok());
            assert!(ids.insert(course.id));
        }
    }
    assert!(ids.len() >= 1000, "{}", ids.len());
}

#[test]
fn each_theme_has_a_name_of_its_own_in_each_language() {
    let all = GameKind::built_in().into_iter().flat_map(|kind| Puzzle::all(&kind));
    let themes: std::collections::BTreeSet<_> = all.flat_map(|puzzle| puzzle.themes).collect();
    for texts in Language::ALL.iter().copied().map(Texts::new) {
        let names: HashSet<_> = themes.iter().map(|theme| texts.say(&theme.name())).collect();
        assert_eq!(names.len(), themes.len());
    }
}

/// Users' progress names these, so none may go.
#[test]
fn the_first_release_s_puzzles_keep_their_ids() {
    let all = GameKind::built_in().into_iter().flat_map(|kind| puzzles(&kind));
    let ids: HashSet<_> = all.map(|puzzle| puzzle.id).collect();
    let lost =
        include_str!("samples/format-1/puzzle-ids.txt").lines().find(|&id| !ids.contains(id));
    assert_eq!(lost, None);
}

/// Links and progress name these from the days when the opener removed two stones. Each is past the
/// opening, and so is the same puzzle under either rule.
#[test]
fn xinjiang_s_puzzles_keep_their_ids_and_their_answers() {
    let all = puzzles(&"xinjiang".parse().unwrap());
    for id in include_str!("samples/format-1/xinjiang-puzzle-ids.txt").lines() {
        let attempt = Attempt::new(all.iter().find(|puzzle| puzzle.id == id).expect(id).clone());
        let [new, old] = ["1", "2"].map(|number| {
            let game = Game::new(&attempt.setup().unwrap().with("opener-removes", number)).unwrap();
            attempt.answers(&game).collect::<Vec<_>>()
        });
        assert!(id.contains(" move ") && !new.is_empty() && new == old, "{id}");
    }
}

#[test]
fn each_day_of_a_month_has_another_puzzle() {
    for kind in GameKind::built_in() {
        let all = puzzles(&kind);
        let of_day = |day| &puzzle_of_the_day(&all, &format!("2027-01-{day:02}")).unwrap().id;
        assert_eq!((1..=31).map(of_day).collect::<HashSet<_>>().len(), 31, "{}", kind.id());
        assert!(puzzle_of_the_day(&all, "today").is_none());
    }
}

#[test]
fn a_rating_finds_the_player_s_strength() {
    let all = puzzles(&GameKind::Torus);
    for strength in [800, 1300, 1800] {
        let (mut rating, mut open) = (Rating::FIRST, all.clone());
        for tries in 0..40 {
            let nearest = (0..open.len()).min_by_key(|&index| rating.distance(&open[index]));
            let puzzle = open.swap_remove(nearest.unwrap()).rating.unwrap();
            rating = rating.after(puzzle, puzzle.0 <= strength, tries);
        }
        assert!(rating.0.abs_diff(strength) < 100, "{rating:?} for {strength}");
    }
}

#[test]
fn a_mistake_is_mended_by_any_sound_action() {
    let setup = Setup::new(GameKind::BattleGroup).without_teams();
    let setup =
        setup.starting_at("r1bqkbnr/pppp1ppp/2n5/4p2Q/2B1P3/8/PPPP1PPP/RNB1K1NR b KQkq - 3 3");
    let [played, best, sound, unsound] =
        ["g8f6", "g7g6", "d8e7", "a7a6"].map(|text| text.parse().unwrap());
    let (course, game) = (mistake(&setup, played, best).unwrap(), Game::new(&setup).unwrap());
    let is_met =
        |action| matches!(Attempt::new(course.clone()).attempt(&game, action), Verdict::Met(_));
    assert_eq!([played, best, sound, unsound].map(is_met), [false, true, true, false]);
    assert!(mistake(&setup, played, "e2e4".parse().unwrap()).is_none());
    assert!(mistake(&setup.starting_at("nonsense"), played, best).is_none());
}
