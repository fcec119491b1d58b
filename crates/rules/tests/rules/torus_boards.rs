//! Shape Chess and Fangqi on the torus.

use std::collections::BTreeSet;

use fangyuan_rules::fangqi::Variant;
use fangyuan_rules::{
    Action, BoardBuilder, Game, GameEvent, GameKind, Grid, IllegalAction, Insight, Mirror, Piece,
    Point, Setup, Side,
};
use rand::prelude::*;

use crate::{at, checked_gains, play, point, setup, start, why_illegal, with_pieces};

const ROWS: &str = r#"(
    format: 1, id: "rows", name: "Rows", board: Torus, stones: (4, 4), loses_with: 2,
    points: ["a3 b3 c3 d3", "a2 b2 c2 d2", "a1 b1 c1 d1"],
    lines: ["a3-b3-c3-d3", "a2-b2-c2-d2", "a1-b1-c1-d1", "a1-a2-a3"],
    patterns: [(form: Line, captures: 1, at: ["a1 b1 c1", "b1 c1 d1", "a2 b2 c2", "b2 c2 d2", "a3 b3 c3", "b3 c3 d3"])],
)"#;

/// Black to act, with these stones.
fn shape(size: u8, stones: &BTreeSet<[u8; 2]>) -> Game {
    let stone = |&[file, rank]: &[u8; 2]| (Point::new(file, rank), Piece::stone(Side::First));
    with_pieces(&format!("shape board=torus target=20 size={size}"), stones.iter().map(stone))
}

#[test]
fn a_push_and_a_liberty_cross_the_seams() {
    let mut game = start("shape board=torus");
    play(&mut game, "a1");
    assert_eq!(game.liberties(), [Insight::Liberties(point("a1"), 8)]);
    assert_eq!(why_illegal(&game, "a1:l13"), IllegalAction::PushTooFar);
    let GameEvent::Moved(route, _) = play(&mut game, "a1:m13")[0] else { panic!() };
    assert_eq!((route.step, route.crosses_seam()), ([-1, -1], true));
}

#[test]
fn a_layout_tells_what_crosses_a_seam() {
    for (id, size) in [("shape", 13), ("seven-square", 7)] {
        let (flat, torus) = (start(id).layout(), start(&format!("{id} board=torus")).layout());
        assert_eq!((flat.glued, flat.seam_lines.len()), (false, 0));
        assert_eq!(
            (torus.glued, torus.seam_lines.len(), &torus.grid),
            (true, 2 * size, &flat.grid)
        );
        let last = Point::new(torus.files - 1, 0);
        assert_eq!(
            [flat, torus].map(|layout| layout.route(last, point("a1")).step),
            [[1 - size as i8, 0], [1, 0]]
        );
    }
}

#[test]
fn a_mirror_s_circles_are_the_places_that_it_leaves_alone() {
    let mut game = at("shape board=torus", "13/13/13/13/13/x12/xx9xx/13/13/13/13/13/13 x 0 0");
    assert!(game.mirrors().contains(&Insight::Axis(
        Mirror::Vertical(25),
        point("l7"),
        point("b8")
    )));
    let GameEvent::Scored(figure, 1) = &play(&mut game, "m8")[1] else { panic!() };
    let circles = figure.mirror.unwrap().circles(13);
    let found: Vec<_> = circles.iter().map(|circle| (circle.through, circle.step)).collect();
    assert_eq!(found, [([12.5, 0.0], [0, 1]), ([6.0, 0.0], [0, 1])]);
}

#[test]
fn the_scoring_actions_are_those_that_playing_finds_wherever_the_stones_lie() {
    let (mut rng, mut found) = (StdRng::seed_from_u64(17), [0; 2]);
    for round in 0..60 {
        let (size, reaches_round) = (rng.random_range(12..=15), round % 2);
        let mut stones: BTreeSet<_> =
            (0..rng.random_range(2..16)).map(|_| [0, 0].map(|_| rng.random_range(0..5))).collect();
        if reaches_round == 1 {
            // A rank or a diagonal that goes all the way round, or has one gap.
            let slope = rng.random_range(0..2);
            stones = stones
                .into_iter()
                .take(3)
                .chain((rng.random_range(0..2)..size).map(|file| [file, file * slope]))
                .collect();
        }
        let shift = [0, 0].map(|_| rng.random_range(size - 4..size));
        let moved =
            stones.iter().map(|at| [0, 1].map(|axis| (at[axis] + shift[axis]) % size)).collect();
        let count = checked_gains(&mut shape(size, &moved));
        assert_eq!(shape(size, &stones).gains(Side::First).len(), count);
        found[reaches_round] += count;
    }
    assert!(found.iter().all(|&count| count > 100), "{found:?}");
}

#[test]
fn a_variant_s_file_can_ask_for_a_torus_or_offer_one() {
    let kind = |text: &str| text.parse::<Variant>().map(GameKind::Fangqi);
    let position = "oo1o/2xx/1x1x x move 0 0 0 0";
    let mut game = Game::new(&Setup::new(kind(ROWS).unwrap()).starting_at(position)).unwrap();
    // The ranks have lines everywhere and close. The one line along a file stays as it is.
    let layout = game.layout();
    assert!(
        matches!(layout.grid, Grid::Lines(lines) if lines.len() == 11)
            && layout.seam_lines.len() == 3
    );
    let GameEvent::Formed(row, 1) = &play(&mut game, "d1-a1 a3-a2 b1-c1 a2-a3")[1] else {
        panic!()
    };
    assert_eq!(row.points, ["d3", "a3", "b3"].map(point));

    let offered =
        Setup::new(kind(&ROWS.replace("board: Torus", "board: Torus, options: [Board]")).unwrap());
    let is_glued = |setup: &Setup| Game::new(setup).unwrap().layout().glued;
    assert!(is_glued(&offered) && !is_glued(&offered.with("board", "flat")));

    let ragged = ROWS.replacen("a3 b3 c3 d3", "a3 b3 c3 d3 a4", 1);
    assert_eq!(kind(&ragged).unwrap_err().text().id(), "variant-torus-board");
}

#[test]
fn a_builder_is_played_on_the_board_of_its_setup() {
    let setup = setup("shape board=torus");
    let mut game = Game::new(&setup).unwrap();
    play(&mut game, "a1");
    let text = BoardBuilder::of(&setup.kind, &game).text();
    let again = Game::new(&setup.starting_at(text)).unwrap();
    assert!(again.legal().contains(&Action::Push(point("a1"), point("m13"))));
}
