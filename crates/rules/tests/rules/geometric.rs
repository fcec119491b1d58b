use fangyuan_rules::{Event, Flaw, Form, Side};

use crate::{at, play, point, start, texts, words};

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
        Event::NearMiss(figure, flaw) => Some((figure.form, flaw)),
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
        matches!(&events[1..], [Event::Scored(f, 2), Event::RoundWon(1)] if f.form == Form::Square)
    );
}
