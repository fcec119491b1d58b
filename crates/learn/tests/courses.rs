//! Every lesson and puzzle, played through.

use fangyuan_ai::{Aim, Computer};
use fangyuan_content::{Language, Texts};
use fangyuan_learn::{Attempt, Course, Puzzle, Verdict, lessons, puzzles};
use fangyuan_rules::{Action, Game, GameKind, Setup, Side};
use rand::prelude::*;
use rand::rngs::Xoshiro256PlusPlus;

/// Plays on from a step. Every accepted action has to lead on, so several are followed.
fn play(attempt: &Attempt, game: &Game, width: usize) {
    let (id, (step, _)) = (&attempt.course().id, attempt.place());
    let answers: Vec<_> = attempt.answers(game).collect();
    assert!(!answers.is_empty(), "{id}, step {step}: nothing is accepted at {}", game.position());
    if let Some(wrong) = game.legal().into_iter().find(|action| !answers.contains(action)) {
        let Verdict::Wrong(why) = attempt.clone().attempt(game, wrong) else {
            panic!("{id}: {wrong} is accepted")
        };
        assert!(Texts::english().try_say(&why).is_some());
        rebutted(attempt, game, wrong);
    }
    for &action in answers.iter().step_by(answers.len().div_ceil(width)) {
        let (mut attempt, mut game) = (attempt.clone(), game.clone());
        let verdict = attempt.attempt(&game, action);
        let (Verdict::Met(replies) | Verdict::Partial(replies)) = &verdict else {
            panic!("{id}: {action} is refused")
        };
        for &action in [action].iter().chain(replies) {
            game.play(action).unwrap_or_else(|why| panic!("{id}, step {step}: {action}: {why:?}"));
        }
        if matches!(verdict, Verdict::Partial(_)) || attempt.advance() && attempt.setup().is_none()
        {
            play(&attempt, &game, width.min(3));
        }
    }
}

/// The position after a wrong action and the reply that is shown for it.
fn rebutted(attempt: &Attempt, game: &Game, wrong: Action) -> Game {
    let mut after = game.clone();
    for action in [wrong].into_iter().chain(attempt.rebuttal(game, wrong)) {
        after.play(action).unwrap_or_else(|why| panic!("{}: {why:?}", attempt.course().id));
    }
    after
}

fn start(attempt: &Attempt) -> Option<Game> {
    let game = Game::new(&attempt.setup()?)
        .unwrap_or_else(|error| panic!("{}: {error}", attempt.course().id));
    assert_eq!(game.repairs(), []);
    Some(game)
}

#[test]
fn every_lesson_can_be_played_through_in_steps_of_two_sentences() {
    for kind in GameKind::built_in() {
        let all = lessons(&kind);
        let on_torus = kind.options().iter().filter(|spec| spec.name == "board").count();
        let others =
            if matches!(kind, GameKind::Fangqi(_) | GameKind::BattleGroup) { 1 } else { 2 };
        assert_eq!(all.len(), others + on_torus);
        for mut attempt in all.into_iter().map(Attempt::new) {
            assert!((4..=8).contains(&attempt.place().1) && attempt.setup().is_some());
            loop {
                if let Some(game) = start(&attempt) {
                    play(&attempt, &game, 12);
                }
                for texts in Language::ALL.iter().copied().map(Texts::new) {
                    let text = texts.try_say(&attempt.prompt()).unwrap();
                    let text =
                        (text + " ").replace(['。', '！', '？'], ". ").replace(['!', '?'], ".");
                    assert!(text.matches(". ").count() <= 2, "{}", attempt.prompt());
                }
                if !attempt.advance() {
                    break;
                }
            }
        }
    }
}

/// Proves the puzzles that `choose` leaves of each game's, and plays them through.
fn prove(choose: impl Fn(&mut Vec<(Puzzle, Course)>)) {
    for kind in GameKind::built_in() {
        let mut all = Puzzle::all(&kind).into_iter().zip(puzzles(&kind)).collect();
        choose(&mut all);
        for (Puzzle { aim, position, themes, .. }, course) in all {
            let setup = Setup::new(kind.clone()).starting_at(&position);
            let proved = Puzzle::prove(&setup, aim, u64::MAX);
            assert_eq!(proved.map(|puzzle| puzzle.themes), Some(themes), "{position}");

            let attempt = Attempt::new(course);
            let game = start(&attempt).unwrap();
            let solutions = aim.solutions(&game);
            assert!(solutions.len() < game.legal().len(), "{position}");
            assert_eq!(attempt.answers(&game).collect::<Vec<_>>(), solutions);
            if let Aim::Win(turns @ 2..) = aim {
                assert_eq!(Aim::Win(turns - 1).solutions(&game), [], "{position}");
            }
            play(&attempt, &game, 4);
        }
    }
}

#[test]
fn a_seeded_sample_of_the_puzzles_is_proved_again_and_every_solution_accepted() {
    let seed = std::env::var("FANGYUAN_SEED").map_or(1, |text| text.parse().unwrap());
    prove(|all| {
        all.shuffle(&mut Xoshiro256PlusPlus::seed_from_u64(seed));
        all.truncate(12);
    });
}

#[test]
fn a_wrong_answer_is_shown_the_win_that_it_allows_or_a_true_escape() {
    for kind in GameKind::built_in() {
        let all: Vec<_> = Puzzle::all(&kind).into_iter().zip(puzzles(&kind)).collect();
        for aim in [Aim::Defence, Aim::Win(2)] {
            for (puzzle, course) in all.iter().filter(|(puzzle, _)| puzzle.aim == aim).take(4) {
                let attempt = Attempt::new(course.clone());
                let game = start(&attempt).unwrap();
                let (solutions, player) = (aim.solutions(&game), game.side());
                let ends_the_turn = |&action: &Action| {
                    let mut after = game.clone();
                    after.play(action).is_ok() && after.side() != player
                };
                let mut wrong = game.legal().into_iter().filter(|it| !solutions.contains(it));
                let Some(wrong) = wrong.find(ends_the_turn) else { continue };
                let after = rebutted(&attempt, &game, wrong);
                let winner = after.winner();
                let is_shown = match (aim, after.outcome()) {
                    (Aim::Defence, _) => winner == Some(!player),
                    (_, Some(_)) => winner != Some(player),
                    (_, None) => after.side() == player && Aim::Win(1).solutions(&after).is_empty(),
                };
                assert!(is_shown, "{wrong} at {}", puzzle.position);
            }
        }
    }
}

#[test]
#[ignore = "takes minutes"]
fn every_puzzle_is_proved_again_and_every_solution_accepted() {
    prove(|_| {});
}

#[test]
fn a_proof_agrees_with_a_known_mate_and_with_the_solved_games() {
    let array = Setup::new(GameKind::Torus)
        .starting_at("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1");
    assert!(
        Aim::Win(2)
            .solutions(&Game::new(&array).unwrap())
            .contains(&"g1f7".parse::<Action>().unwrap())
    );
    let kind: GameKind = "trapezoid".parse().unwrap();
    for puzzle in Puzzle::all(&kind).into_iter().filter(|puzzle| matches!(puzzle.aim, Aim::Win(_)))
    {
        let game = Game::new(&Setup::new(kind.clone()).starting_at(puzzle.position)).unwrap();
        assert!(matches!(
            fangyuan_ai::solve(&game, &false.into()),
            Some(fangyuan_ai::Score::Win(_))
        ));
    }
}

#[test]
fn the_computer_scores_and_defends_across_the_seams() {
    let after_its_action = |id: &str, position: &str| {
        let setup = Setup::new(id.parse().unwrap()).with("board", "torus").starting_at(position);
        let mut game = Game::new(&setup).unwrap();
        assert!(!game.gains(Side::First).is_empty());
        game.play(Computer::new(5).choose(&game, &false.into()).unwrap().action).unwrap();
        game
    };
    let corners = "x11x/13/13/4o8/9o3/13/6o6/13/3o9/8o4/13/13/xx10x";
    assert_eq!(after_its_action("shape", &format!("{corners} x 3 0")).winner(), Some(Side::First));
    assert_eq!(after_its_action("shape", &format!("{corners} o 3 0")).gains(Side::First), []);

    let corners = "x4x1/7/1o3o1/3o3/3o3/7/x5x";
    assert_eq!(
        after_its_action("seven-square", &format!("{corners} o move 0 0 0 0")).gains(Side::First),
        []
    );
}

#[test]
fn a_wrong_defence_names_the_point_on_which_a_push_would_score() {
    let mut attempt = Attempt::new(lessons(&GameKind::Shape).remove(0));
    while attempt.advance() {}
    let (game, wrong) = (start(&attempt).unwrap(), "g10:g11".parse().unwrap());
    let Verdict::Wrong(why) = attempt.attempt(&game, wrong) else { panic!("it is accepted") };
    let text = Texts::english().say(&why);
    assert!(text.contains("g10"), "{text}");
    assert_eq!(attempt.rebuttal(&game, wrong)[0].origin(), "g10".parse().ok());
}
