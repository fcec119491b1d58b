//! Executing a step.

use fangyuan_rules::{
    Action, Ending, GameEvent, IllegalAction, Outcome, Played, Role, Seat, Side, Task, Text, text,
};

use super::Session;
use crate::{EntryId, Motion, Step};

/// A step, with what came of it.
#[derive(Clone, Debug)]
pub struct Turn {
    /// What was done.
    pub step: Step,
    /// The side that did it.
    pub side: Side,
    /// The seat that did it, unless the side did as a whole.
    pub seat: Option<Seat>,
    /// For a team's chess move, the role that made it.
    pub role: Option<Role>,
    /// An action as a move list shows it. Other steps have none.
    pub notation: String,
    /// The step in a line of words.
    pub description: Text,
    /// What an action did on the board.
    pub events: Vec<GameEvent>,
    /// Its place in the record.
    pub entry: EntryId,
    /// The result, if the players rather than the rules ended the game here.
    pub(super) declared: Option<Outcome>,
}

impl EntryId {
    /// The entry of the position before the turn at `index` in a line.
    pub fn before(line: &[Turn], index: usize) -> Self {
        line[..index].last().map_or(Self::START, |turn| turn.entry)
    }
}

impl Session {
    /// Executes a step in the game, and leaves the record alone.
    pub(super) fn execute(&mut self, step: Step) -> Result<Turn, IllegalAction> {
        let is_declared_over = self.played().last().is_some_and(|turn| turn.declared.is_some());
        if is_declared_over || step != Step::PlayOn && self.game.outcome().is_some() {
            return Err(IllegalAction::GameOver);
        }
        let colours = self.game.colours();
        let turn = |side, seat, description, declared| {
            let (notation, events, entry) = Default::default();
            Turn { step, side, seat, role: None, notation, description, events, entry, declared }
        };
        let by_side = |side: Side, deed: Text, declared| {
            turn(side, None, text!("did", colour = colours[side], deed = deed), Some(declared))
        };
        let by_seat = |seat: Seat, deed: Text, declared| {
            let words =
                text!("did-at", colour = colours[seat.side], post = seat.post.name(), deed = deed);
            turn(seat.side, Some(seat), words, declared)
        };
        Ok(match step {
            Step::Act(action) => {
                let seat = self.game.seat_for(action);
                let role = self.game.check(action).ok().and_then(|()| self.game.role_for(action));
                let role = role.filter(|_| self.game.task() != Task::Move);
                let Played { notation, description, events, .. } = self.game.play(action)?;
                let turn = match action {
                    Action::Delegate(role) => {
                        by_seat(seat, text!("did-delegate", role = role), None)
                    }
                    _ => turn(seat.side, Some(seat), description, None),
                };
                Turn { role, notation, events, ..turn }
            }
            Step::Leave(seat) => {
                let declared = self.vote().and_then(|vote| vote.outcome_without(seat));
                self.game.leave(seat)?;
                by_seat(
                    seat,
                    text!("did-leave"),
                    declared.filter(|_| self.game.outcome().is_none()),
                )
            }
            Step::Propose(seat, motion) => {
                let deed = match motion {
                    Motion::Draw => text!("did-propose-draw"),
                    Motion::Resign => text!("did-propose-resigning"),
                };
                by_seat(seat, deed, self.propose(seat, motion)?.outcome_without(seat))
            }
            Step::Endorse(seat) => {
                by_seat(seat, text!("did-endorse"), self.vote_awaiting(seat)?.outcome_without(seat))
            }
            Step::Refuse(seat) => {
                self.vote_awaiting(seat).map(|_| by_seat(seat, text!("did-refuse"), None))?
            }
            Step::Resign(side) => {
                by_side(side, text!("did-resign"), Outcome::win(!side, Ending::Resignation))
            }
            Step::Claim(side) => {
                let ending = self.game.claim().ok_or(IllegalAction::NoClaim)?;
                by_side(side, text!("did-claim"), Outcome::draw(ending))
            }
            Step::Agree(side) => {
                by_side(side, text!("did-agree"), Outcome::draw(Ending::Agreement))
            }
            Step::TimeOut(side) => {
                let outcome = match self.game.can_win(!side) {
                    true => Outcome::win(!side, Ending::Time),
                    false => Outcome::draw(Ending::TimeUnpunished),
                };
                by_side(side, text!("did-time-out"), outcome)
            }
            Step::PlayOn => {
                self.game.waive_draws()?;
                turn(self.game.side(), None, text!("did-play-on"), None)
            }
            Step::Recorded(winner) => {
                let outcome = winner.map_or(Outcome::draw(Ending::Recorded), |side| {
                    Outcome::win(side, Ending::Recorded)
                });
                turn(self.game.side(), None, text!("did-end"), Some(outcome))
            }
        })
    }
}
