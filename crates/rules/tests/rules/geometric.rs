use std::collections::BTreeSet;

use fangyuan_rules::{Flaw, Form, GameEvent, Piece, PieceKind, Point, Side};
use rand::prelude::*;

use crate::{at, play, point, start, texts, with_pieces, words};

#[test]
fn the_published_openings_threaten_what_the_inventor_says() {
    let all = "d5 f5 b5 h5";
    let openings =
        [("e5", all), ("a5", all), ("i5", all), ("e6", "d5 f5"), ("e4", "d5 f5"), ("e2", "b5 h5")];
    for (square, targets) in openings {
        let mut game = start("geometric");
        play(&mut game, &format!("e1-{square}"));
        assert_eq!(game.score().unwrap().points.first, 0);
        let threats = game.gains(Side::First).into_iter().map(|gain| gain.action);
        let of_the_five = threats.filter(|action| action.origin() == Some(point(square)));
        assert_eq!(
            texts(of_the_five.filter_map(|action| action.target())),
            words(targets),
            "{square}"
        );
    }
}

fn near_miss(board: &str, action: &str) -> Option<(Form, Flaw)> {
    let events = play(&mut at("geometric", &format!("{board} x 0 0 - 0")), action);
    events.into_iter().find_map(|event| match event {
        GameEvent::NearMiss(figure, flaw) => Some((figure.form, flaw)),
        _ => None,
    })
}

#[test]
fn a_near_miss_names_its_flaw() {
    let stopped = near_miss("9/9/9/9/2Bi1c3/9/9/9/A8", "a1-c3");
    assert_eq!(stopped, None, "the sides are unequal");
    let stopped = near_miss("9/9/9/9/2Bic4/9/9/9/A8", "a1-c3");
    assert_eq!(stopped, Some((Form::Triangle, Flaw::StopPiece(point("d5")))));
    assert_eq!(near_miss("9/9/9/9/2B1C4/9/9/9/A8", "a1-a5"), Some((Form::Line, Flaw::OneColour)));
    assert_eq!(near_miss("9/9/9/9/2b1c4/9/9/9/A8", "a1-a5"), Some((Form::Line, Flaw::Outnumbered)));
}

#[test]
fn a_square_hides_its_own_triangles() {
    let mut game = at("geometric", "9/9/9/9/2B1C4/9/4d4/9/A8 x 3 0 - 0");
    let events = play(&mut game, "a1-c3");
    assert!(
        matches!(&events[1..], [GameEvent::Scored(f, 2), GameEvent::RoundWon(1)] if f.form == Form::Square)
    );
}

/// The score comes from tables, and the events from a search square by square.
#[test]
fn scores_and_gains_agree_with_the_figures_shown_where_figures_abound() {
    let (mut rng, mut sizes) = (StdRng::seed_from_u64(1), BTreeSet::new());
    for _ in 0..250 {
        // A few consecutive numbers on a small lattice make every kind of figure, and of stop.
        let (spacing, first) = (rng.random_range(1..=2_usize) as u8, rng.random_range(0..=4));
        let mut squares: Vec<_> = (0..16).map(|at| (at / 4 * spacing, at % 4 * spacing)).collect();
        squares.shuffle(&mut rng);
        let pieces = (0..10).zip(squares).map(|(index, (rank, file))| {
            let (side, number) = (Side::BOTH[usize::from(index % 2)], 1 + first + index / 2);
            (Point::new(file, rank), Piece { side, kind: PieceKind::Number(number) })
        });
        let mut game = with_pieces("geometric", pieces);
        let gains = game.gains(Side::First);
        for action in game.legal() {
            let events = game.play(action).unwrap().events;
            let shown: u32 = events.iter().map(GameEvent::points).sum();
            let scored = game.score().unwrap().points.first;
            game.undo();
            let foreseen =
                gains.iter().find(|gain| gain.action == action).map_or(0, |gain| gain.size);
            assert_eq!((scored, foreseen), (shown, shown), "{action} in {}", game.position());
            sizes.insert(shown);
        }
    }
    assert!(sizes.is_superset(&[0, 1, 2, 3].into()), "{sizes:?}");
}
