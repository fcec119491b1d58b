//! Shape Chess wins by a run of threats.

use fangyuan_ai::{Computer, Limits, PvLine, Score, Searcher};
use fangyuan_rules::shape::Shape;
use fangyuan_rules::{Action, AnyState, Game, GameState, Rules, Side};

use crate::{GO_ON, at};

/// Positions from the computer's own games, each after the turns in which the side to act wins.
const WINS: &str = include_str!("../data/shape-wins.txt");

fn wins() -> impl Iterator<Item = (u8, Game)> {
    let lines = WINS.lines().map(|line| line.split_once(' ').unwrap());
    lines.map(|(turns, position)| (turns.parse().unwrap(), at("shape", position)))
}

fn best(game: &Game) -> PvLine {
    let analysis = Searcher::new(1).search(game, &Limits::default().depth(1), &GO_ON, |_| {});
    analysis.pvs[0].clone()
}

/// Checks a win against every legal defence, by the rules alone. The computer only suggests the
/// attacker's quiet actions, and nothing that it says about them is believed.
struct Referee {
    state: GameState<Shape>,
    attacker: Side,
    /// The action that last won, which usually wins again.
    last_win: Option<Action>,
}

impl Referee {
    fn after(&mut self, action: Action, turns: u8) -> bool {
        let was_attacking = self.state.side() == self.attacker;
        self.state.push(action);
        let wins = self.wins(turns - u8::from(was_attacking && self.state.side() != self.attacker));
        self.state.pop();
        wins
    }

    fn wins(&mut self, turns: u8) -> bool {
        if let Some(outcome) = self.state.outcome() {
            return outcome.winner == Some(self.attacker);
        }
        if self.state.side() != self.attacker {
            return turns > 0
                && self.state.legal().into_iter().all(|reply| self.after(reply, turns));
        }
        if self
            .last_win
            .is_some_and(|action| self.state.check(action).is_ok() && self.after(action, 1))
        {
            return true;
        }
        let gains = self.state.rules().gains(self.state.position(), self.attacker);
        if let Some(gain) = gains.into_iter().find(|gain| self.after(gain.action, 1)) {
            self.last_win = Some(gain.action);
            return true;
        }
        turns > 1
            && self.after(
                best(&at("shape", &self.state.rules().write(self.state.position()))).action,
                turns,
            )
    }
}

#[test]
fn every_defence_loses_in_each_listed_position() {
    assert_eq!(wins().count(), 20);
    for (turns, game) in wins() {
        let AnyState::Shape(state) = game.state().clone() else { unreachable!() };
        let mut referee = Referee { attacker: state.side(), state, last_win: None };
        assert!(referee.wins(turns), "{}", game.position());
    }
}

#[test]
fn each_is_announced_with_a_line_that_wins_and_level_8_plays_it() {
    for (_, mut game) in wins() {
        let (attacker, found) = (game.side(), best(&game));
        assert_eq!(found.score, Score::Win(found.actions.len() as u16), "{}", game.position());
        let patient = Computer::new(8).think_for(std::time::Duration::MAX);
        assert_eq!(patient.choose(&game, &GO_ON).unwrap().action, found.action);
        found.actions.iter().for_each(|&action| _ = game.play(action).unwrap());
        assert_eq!(game.winner(), Some(attacker));
    }
}

#[test]
fn a_threat_that_can_be_parried_is_not_announced() {
    let game = at("shape", "13/13/13/13/13/13/3xxxx6/13/13/9oo2/13/13/13 x 3 0");
    assert!(matches!(best(&game).score, Score::Cp(_)));
}
