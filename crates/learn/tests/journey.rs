//! The journey, the day's tasks, handicaps and ratings.

use std::collections::HashSet;

use fangyuan_ai::{Computer, Score, solve};
use fangyuan_content::{Language, Texts};
use fangyuan_learn::{Drill, Handicap, Learner, Task, Today, journey, note_result, rated_opponent};
use fangyuan_rules::{BySide, Game, GameKind, Setup, Side};
use fangyuan_session::{Level, Opponent, Player, Session, Step};
use fangyuan_store::{History, Journal, Progress};

#[derive(Default)]
struct Records(Progress, History, Journal);

impl Records {
    fn learner(&self) -> Learner<'_> {
        Learner { progress: &self.0, history: &self.1, journal: &self.2 }
    }

    /// Ends a game by one side's resignation, and enters it.
    fn enter(&mut self, name: &str, mut session: Session, loser: Side) {
        session.submit(Step::Resign(loser)).unwrap();
        note_result(&session, Some(name), (&mut self.0, &mut self.1, &mut self.2));
    }
}

fn against(setup: Setup, opponent: Opponent) -> Session {
    Session::new(setup, BySide::new(Player::Person, Player::Opponent(opponent))).unwrap()
}

#[test]
fn each_game_has_one_stop_with_a_mix_of_tasks_and_two_sentences() {
    let (stops, records) = (journey(), Records::default());
    let games: HashSet<_> = stops.iter().map(|stop| stop.kind.id()).collect();
    assert_eq!((stops.len(), games.len()), (9, 9));
    for stop in &stops {
        let has = |test: fn(&Task) -> bool| stop.tasks().any(test);
        assert!(has(|it| *it == Task::Lesson) && has(|it| matches!(it, Task::Puzzles(_))));
        assert!(has(|it| matches!(it, Task::Short(_))));
        assert!(has(|it| matches!(it, Task::Game(_) | Task::Team(_))));
        assert_eq!(stop.earned(records.learner()), [false; 3]);
        for texts in Language::ALL.iter().copied().map(Texts::new) {
            let origin = (texts.try_say(&stop.origin()).unwrap() + " ").replace('。', ". ");
            assert_eq!(origin.matches(". ").count(), 2, "{origin}");
            let mut words = stop.tasks().flat_map(|task| stop.words(task, records.learner()));
            assert!(words.all(|text| texts.try_say(&text).is_some()));
        }
    }
}

#[test]
fn what_was_done_before_the_journey_counts() {
    let (mut records, stop) = (Records::default(), journey().remove(0));
    records.0.add("lesson/chengfang");
    records.0.beat("chengfang", Level::default());
    assert_eq!(stop.earned(records.learner()), [true, false, true]);
    fangyuan_learn::puzzles(&stop.kind).iter().rev().take(3).for_each(|it| records.0.add(&it.id));
    assert_eq!(stop.next(records.learner()), None);
}

#[test]
fn the_rating_follows_even_games_and_suggests_the_next_opponent() {
    let (mut records, setup) = (Records::default(), Setup::new(GameKind::Shape));
    let suited = |records: &Records| {
        records.learner().suited_rival(&setup.kind, &Game::new(&setup).unwrap())
    };
    assert_eq!(suited(&records), Player::Opponent(Opponent::Rabbit));
    records.enter("a", against(setup.clone(), Opponent::Rabbit), Side::Second);
    assert_eq!(suited(&records), Player::Opponent(Opponent::Rooster));

    let rating = records.learner().rating(&setup.kind);
    records.enter("a", against(setup.clone(), Opponent::Rabbit), Side::First);
    records.enter(
        "b",
        against(setup.clone().with("head-start", "3-0"), Opponent::Dragon),
        Side::Second,
    );
    assert_eq!(records.learner().rating(&setup.kind), rating);
    records.enter("c", against(setup.clone(), Opponent::Rooster), Side::First);
    assert!(records.learner().rating(&setup.kind) < rating);
}

#[test]
fn every_game_has_handicaps_that_cost_the_giver_and_are_not_rated() {
    for kind in GameKind::built_in() {
        let setup = Setup::new(kind).without_teams();
        assert!(!Handicap::of(&setup).is_empty(), "{}", setup.kind.id());
        for (handicap, giver) in
            Handicap::of(&setup).into_iter().flat_map(|it| Side::BOTH.map(|side| (it, side)))
        {
            let session = against(handicap.given_by(giver, setup.clone()), Opponent::Pig);
            let worth = |game: &Game, side: Side| {
                let pieces =
                    game.pieces().iter().filter(|(_, piece)| piece.side == side).count() as i64;
                let hand = game.stock(side).map_or(0, |stock| stock.in_hand.into());
                pieces + hand + game.score().map_or(0, |score| score.points[side].into())
            };
            let lead = |game: &Game| worth(game, giver) - worth(game, !giver);
            let mut game = session.game().clone();
            assert!(lead(&game) < lead(&Game::new(&setup).unwrap()), "{handicap:?}");
            assert!(game.repairs().is_empty() && rated_opponent(&session).is_none());
            while let Some(choice) = Computer::opponent(4).choose(&game, &false.into()) {
                game.play(choice.action).unwrap();
            }
        }
    }
}

#[test]
fn the_small_games_drills_are_won_or_drawn_as_they_say() {
    for id in ["chengfang", "trapezoid"] {
        let kind: GameKind = id.parse().unwrap();
        for drill in [Drill::Won, Drill::Drawn] {
            assert_eq!(drill.positions(&kind).len(), 10);
            for position in drill.positions(&kind) {
                let game = Game::new(&Setup::new(kind.clone()).starting_at(&position)).unwrap();
                match (drill, solve(&game, &false.into())) {
                    (Drill::Won, Some(Score::Win(_))) | (Drill::Drawn, Some(Score::Cp(0))) => {}
                    (_, score) => panic!("{position}: {score:?}"),
                }
            }
        }
    }
}

#[test]
fn each_day_has_a_position_of_its_own_which_is_the_same_for_everybody() {
    let days = (1..=31).map(|day| Today::on(format!("2027-01-{day:02}")));
    let positions = days.map(|today| {
        let [one, other] = [Opponent::Rabbit, Opponent::Tiger].map(|it| today.session(it));
        assert_eq!((one.setup(), one.players().first), (other.setup(), Player::Person));
        one.game().position()
    });
    assert!(positions.collect::<HashSet<_>>().len() >= 29);
}

#[test]
fn the_day_s_puzzle_is_from_a_known_game_and_near_the_player_s_rating() {
    let (mut records, today) = (Records::default(), Today::on("2027-01-01".into()));
    assert_eq!(today.puzzle(records.learner()).kind.id(), "chengfang");
    records.0.add("lesson/torus");
    for rating in [700, 1_500] {
        records.1.of_mut("torus").add_try("another", rating);
        let puzzle = today.puzzle(records.learner());
        assert!(puzzle.kind == GameKind::Torus && puzzle.rating.unwrap().0.abs_diff(rating) <= 50);
    }
}
