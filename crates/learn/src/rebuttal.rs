//! What the other side does to a wrong answer: the escape, or the reply that punishes it.

use fangyuan_ai::{Aim, analyse, longest_defence};
use fangyuan_rules::{Action, Game, GameEvent, Side, Task};

use crate::goal::{Goal, Transition};

/// The nodes for a reply that only has to be sensible. The player is waiting for it.
const REPLY_NODES: u64 = 20_000;

impl Goal {
    /// The other side's turn that shows why a transition falls short. It is empty where the goal
    /// does not depend on what the other side can do.
    pub fn rebuttal(&self, transition: &Transition) -> Vec<Action> {
        let Transition { before, after, events, turns, .. } = *transition;
        let player = before.side();
        match *self {
            Self::All(ref goals) => {
                let unmet = goals.iter().find(|goal| goal.check(transition).is_err());
                unmet.map_or_else(Vec::new, |goal| goal.rebuttal(transition))
            }
            Self::Solves(Aim::Defence) => {
                turn(after, !player, |game| Aim::Win(1).solutions(game).first().copied())
            }
            Self::Solves(Aim::Win(allowed)) if allowed > turns + 1 => {
                turn(after, !player, |game| longest_defence(game, allowed - turns))
            }
            Self::Solves(Aim::Win(_)) | Self::Improves { .. } => turn(after, !player, best_reply),
            Self::Wins if events.contains(&GameEvent::Check) => turn(after, !player, best_reply),
            Self::Safe => turn(after, !player, |game| Some(game.gains(!player).first()?.action)),
            Self::Unstoppable | Self::Secures if !after.gains(player).is_empty() => {
                turn(after, !player, |game| parry(game, player))
            }
            _ => Vec::new(),
        }
    }
}

/// The actions that `choose` takes for `side`, for as long as that is to act.
fn turn(game: &Game, side: Side, choose: impl Fn(&Game) -> Option<Action>) -> Vec<Action> {
    let mut game = game.clone();
    let actions = std::iter::from_fn(|| {
        let action = game.to_act().filter(|seat| seat.side == side).and_then(|_| choose(&game))?;
        let step = game.first_step(action);
        game.play(step).ok().map(|_| step)
    });
    actions.collect()
}

/// The removals that the side to act owes.
pub(crate) fn removals(game: &Game) -> Vec<Action> {
    let is_owed = |game: &Game| matches!(game.task(), Task::Remove(_));
    turn(game, game.side(), |game| is_owed(game).then(|| best_reply(game))?)
}

fn best_reply(game: &Game) -> Option<Action> {
    Some(analyse(game, 1, REPLY_NODES, &false.into(), |_| {}).pvs.first()?.action)
}

/// An action after which `attacker` has nothing to gain.
pub(crate) fn parry(game: &Game, attacker: Side) -> Option<Action> {
    let mut game = game.clone();
    // Pushes come last in the list, and are the likeliest defence.
    game.legal().into_iter().rev().find(|&reply| {
        let holds = game.play(reply).is_ok() && !game.gains(attacker).is_empty();
        game.undo();
        !holds
    })
}
