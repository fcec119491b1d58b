//! The puzzles as a collection: their number, their ratings, and the choice of one.

use std::collections::HashSet;

use fangyuan_content::{Language, Texts};
use fangyuan_learn::{Attempt, Puzzle, Rating, Theme, Verdict, course, mistake, puzzles};
use fangyuan_rules::{Game, GameKind, Setup, Task};

#[test]
fn there_are_a_thousand_different_puzzles_from_easy_to_hard() {
    let mut ids = HashSet::new();
    for kind in GameKind::built_in() {
        let (all, courses) = (Puzzle::all(&kind), puzzles(&kind));
        let is_main = matches!(kind, GameKind::Torus | GameKind::Shape | GameKind::Geometric);
        assert!(all.len() >= if is_main { 200 } else { 40 }, "{}", kind.id());
        assert!(all.iter().all(|puzzle| !puzzle.themes.is_empty()));
        let ratings: Vec<_> = courses.iter().map(|puzzle| puzzle.rating.unwrap().0).collect();
        let easy = ratings.iter().filter(|&&rating| rating <= Rating::FIRST.0 + 100).count();
        assert!(ratings.is_sorted() && easy >= 3 && ratings[all.len() - 1] > 1_500, "{ratings:?}");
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
    let mut ids = include_str!("samples/format-1/puzzle-ids.txt").lines();
    assert_eq!(ids.find(|id| course(id).is_none()), None);
}

#[test]
fn shape_chess_has_wins_in_two_and_in_three() {
    let all = Puzzle::all(&GameKind::Shape);
    for theme in [Theme::WinInTwo, Theme::WinInThree] {
        assert!(all.iter().filter(|puzzle| puzzle.themes.contains(&theme)).count() >= 10);
    }
}

#[test]
fn a_solved_puzzle_goes_on_to_its_captures() {
    let kind = "seven-square".parse().unwrap();
    for puzzle in
        puzzles(&kind).into_iter().filter(|it| it.themes.contains(&Theme::Largest)).take(5)
    {
        let mut attempt = Attempt::new(puzzle);
        let mut game = Game::new(&attempt.setup().unwrap()).unwrap();
        let (answer, before) = (attempt.answers(&game).next().unwrap(), game.pieces().len());
        let Verdict::Met(captures) = attempt.attempt(&game, answer) else {
            panic!("it is refused")
        };
        [answer].into_iter().chain(captures).for_each(|action| _ = game.play(action).unwrap());
        assert!(game.pieces().len() < before && !matches!(game.task(), Task::Remove(_)));
    }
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
fn a_rating_finds_the_player_s_strength() {
    let all = puzzles(&GameKind::Torus);
    for strength in [800, 1300, 1800] {
        let (mut rating, mut open) = (Rating::FIRST, all.clone());
        for tries in 0..40 {
            let nearest = (0..open.len()).min_by_key(|&index| rating.distance(&open[index]));
            let puzzle = open.swap_remove(nearest.unwrap()).rating.unwrap();
            rating = rating.after(puzzle, f64::from(puzzle.0 <= strength), tries);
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
