//! Diagrams and animations.

use fangyuan_content::{Animation, Diagram, DiagramStyle, Rgb};
use fangyuan_rules::{BySide, GameKind, Setup};
use fangyuan_session::{Brush, Drawing, Session, Step};
use resvg::tiny_skia::Pixmap;

/// A game of a few actions, with a drawing in each brush on its last position.
fn game(kind: GameKind) -> Session {
    let mut session = Session::new(Setup::new(kind), BySide::default()).unwrap();
    while session.played().iter().filter(|turn| turn.step.is_move()).count() < 3 {
        session.submit(Step::Act(session.game().legal()[0])).unwrap();
    }
    let points = session.game().layout().points;
    for (brush, (&from, &to)) in Brush::ALL.into_iter().zip(points.iter().zip(points.iter().rev()))
    {
        session.note_mut().toggle(Drawing { brush, from, to });
        session.note_mut().toggle(Drawing { brush, from, to: from });
    }
    session
}

fn pixels(session: &Session, style: &DiagramStyle) -> Vec<[u8; 4]> {
    let png = Diagram::of_game(session, style).unwrap().png().unwrap();
    Pixmap::decode_png(&png).unwrap().data().as_chunks().0.to_vec()
}

#[test]
fn a_diagram_for_print_has_no_colour() {
    for kind in GameKind::built_in() {
        let style = DiagramStyle { monochrome: true, flipped: true, ..DiagramStyle::default() };
        let is_grey =
            |&[red, green, blue, alpha]: &[u8; 4]| [green, blue, alpha] == [red, red, 255];
        assert!(pixels(&game(kind), &style).iter().all(is_grey));
    }
}

#[test]
fn a_user_s_words_stay_text() {
    let words = "</desc><script>&'\u{0}\u{ffff} Ж 王";
    let mut session = game(GameKind::Shape);
    session.details_mut().names.first = words.repeat(1000);
    let mut style = DiagramStyle { caption: words.into(), ..DiagramStyle::default() };
    let diagram = Diagram::of_game(&session, &style).unwrap();
    assert!(!diagram.svg().contains("<script") && diagram.svg().contains("Ж 王</text>"));
    assert!(diagram.png().is_ok());
    assert_eq!(style.missing_characters(&session), "Ж\u{ffff}");

    style.caption = "长".repeat(DiagramStyle::MAX_CAPTION + 1);
    assert!(Diagram::of_game(&session, &style).is_err());
}

#[test]
fn an_animation_has_a_frame_for_each_move_and_repaints_only_what_changes() {
    let style = DiagramStyle { players: false, ..DiagramStyle::default() };
    let gif = Animation::new(&game(GameKind::BattleGroup), &style).unwrap().finish();
    let decoder = gif::Decoder::new(&gif[..]).unwrap();
    let (width, palette) = (decoder.width(), decoder.global_palette().unwrap().to_vec());
    let frames: Vec<_> = decoder.into_iter().map(Result::unwrap).collect();
    assert_eq!(Vec::from_iter(frames.iter().map(|frame| frame.delay)), [90, 90, 90, 400]);
    assert!(frames[0].width == width && frames[1].width < width / 2);
    assert!(frames.iter().all(|frame| frame.palette.is_none()));
    let last = frames[3].buffer.iter().map(|&index| palette.as_chunks().0[usize::from(index)]);
    assert!(Brush::ALL.iter().all(|&it| last.clone().any(|rgb| rgb == Rgb::of_brush(it).bytes())));
}

#[test]
fn a_game_that_is_too_long_is_not_animated() {
    let mut session =
        Session::new(Setup::new(GameKind::Shape).with("size", "25"), BySide::default()).unwrap();
    let points = session.game().layout().points;
    let (own, other) = points.split_at(300);
    // Each side's one stone wanders round a cycle of its own length, so no position comes back.
    let mut actions = vec![own[0].to_string(), other[0].to_string()];
    for turn in 0..500 {
        for cycle in [own, other] {
            actions.push(format!(
                "{}-{}",
                cycle[turn % cycle.len()],
                cycle[(turn + 1) % cycle.len()]
            ));
        }
    }
    actions.iter().for_each(|it| _ = session.submit(Step::Act(it.parse().unwrap())).unwrap());
    let refused = Animation::new(&session, &DiagramStyle::default()).err().unwrap();
    assert_eq!(refused.text().id(), "animation-too-long");
}
