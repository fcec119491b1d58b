//! Draws that have to be claimed, on the flat board and on the torus.

use fangyuan_ai::{Aim, Computer, Limits, MistakeKind, PvLine, Score, Searcher, assess};
use fangyuan_rules::{Action, Game, GameKind, Setup};

use crate::GO_ON;

/// A position in which White mates in two without a capture or a pawn's move, and has a pawn.
struct Ending {
    kind: GameKind,
    board: &'static str,
    /// The mate's first move.
    key: &'static str,
    /// Four quiet moves that bring the position back.
    shuffle: &'static str,
}

const ENDINGS: [Ending; 2] = [
    Ending {
        kind: GameKind::BattleGroup,
        board: "7k/8/5K2/8/8/8/P7/R7",
        key: "f6f7",
        shuffle: "a1b1 h8g8 b1a1 g8h8",
    },
    Ending {
        kind: GameKind::Torus,
        board: "6Q1/8/8/5K2/4R3/2k2N2/7P/8",
        key: "g8a2",
        shuffle: "f5g5 c3c2 g5f5 c2c3",
    },
];

impl Ending {
    fn after(&self, quiet: u32, moves: &str) -> Game {
        let setup = Setup::new(self.kind.clone()).with("draw-claims", "manual").without_teams();
        let position = format!("{} w - - {quiet} 90", self.board);
        let mut game = Game::new(&setup.starting_at(position)).unwrap();
        moves.split_whitespace().for_each(|text| _ = game.play(action(text)).unwrap());
        game
    }
}

fn action(text: &str) -> Action {
    text.parse().unwrap()
}

fn lines(searcher: &mut Searcher, game: &Game) -> Vec<PvLine> {
    searcher.search(game, &Limits::default().depth(5).lines(99), &GO_ON, |_| {}).pvs
}

fn resets_the_count(game: &Game, action: Action) -> bool {
    let mut game = game.clone();
    game.play(action).unwrap();
    game.quiet().unwrap().count == 0
}

/// Whether the opponent cannot claim after `action`, and has no reply but one that resets the count.
fn forces_a_reset(game: &Game, action: Action) -> bool {
    let mut game = game.clone();
    game.play(action).unwrap();
    game.claim().is_none() && game.legal().into_iter().all(|reply| resets_the_count(&game, reply))
}

fn assert_ends_at_any_claim(game: &Game, line: &PvLine) {
    let mut game = game.clone();
    for &action in &line.actions[..line.actions.len() - 1] {
        game.play(action).unwrap();
        assert_eq!(game.claim(), None, "{line:?}");
    }
}

#[test]
fn no_mate_is_announced_beyond_the_fiftieth_move_even_if_the_table_knows_one() {
    for ending in ENDINGS {
        // A mate on the hundredth half-move still counts.
        let mut searcher = Searcher::new(1);
        assert_eq!(lines(&mut searcher, &ending.after(97, ""))[0].score, Score::Win(3));
        for quiet in [98, 99] {
            let game = ending.after(quiet, "");
            let found = lines(&mut searcher, &game);
            assert!(resets_the_count(&game, found[0].action), "{:?}", found[0]);
            for line in found {
                assert_ends_at_any_claim(&game, &line);
                let escapes =
                    resets_the_count(&game, line.action) || forces_a_reset(&game, line.action);
                assert!(escapes || line.score.chances() <= 0.5, "{line:?}");
            }
        }
    }
}

#[test]
fn the_levels_and_the_proofs_see_the_fiftieth_move() {
    for ending in ENDINGS {
        let (game, key) = (ending.after(99, ""), action(ending.key));
        for level in 5..=7 {
            let choice = Computer::new(level).choose(&game, &GO_ON).unwrap();
            assert!(resets_the_count(&game, choice.action), "level {level}: {choice:?}");
        }
        assert!(Aim::Win(2).is_met_by(&ending.after(97, ""), key));
        assert!(!Aim::Win(2).is_met_by(&game, key));
    }
}

#[test]
fn a_third_occurrence_is_a_draw_that_ends_its_line_and_is_a_blunder() {
    for ending in ENDINGS {
        let (shuffle, mut searcher) = (ending.shuffle, Searcher::new(1));
        let (game, again) =
            (ending.after(0, &format!("{shuffle} {shuffle}")), action(&shuffle[..4]));
        // The table then knows how to go on from the position that comes back.
        lines(&mut searcher, &ending.after(0, ""));
        let found = lines(&mut searcher, &game);
        let repeating = found.iter().find(|line| line.action == again).unwrap();
        assert_eq!((repeating.score, &repeating.actions[..]), (Score::Cp(0), &[again][..]));
        let assessment = assess(&game, again, &GO_ON).unwrap();
        assert_eq!(
            (assessment.score, assessment.mistake),
            (Score::Cp(0), Some(MistakeKind::Blunder))
        );
    }
}
