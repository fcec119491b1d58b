//! A team's vote on a draw, or on resigning.

use fangyuan_rules::{Ending, IllegalAction, Outcome, Seat, Side};

use super::Session;
use crate::{Motion, Step};

/// A proposal that is waiting for answers. One refusal ends it, and so does any action.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Vote {
    /// What is proposed.
    pub motion: Motion,
    /// Who proposed it.
    pub proposer: Seat,
    /// Who has still to answer, the proposer's teammates first.
    pub awaited: Vec<Seat>,
}

impl Vote {
    /// The game's result, if the motion passes once `seat` has agreed or left.
    pub(super) fn outcome_without(&self, seat: Seat) -> Option<Outcome> {
        self.awaited.iter().all(|&other| other == seat).then(|| match self.motion {
            Motion::Draw => Outcome::draw(Ending::Agreement),
            Motion::Resign => Outcome::win(!self.proposer.side, Ending::Resignation),
        })
    }
}

impl Session {
    /// The vote that is being taken.
    pub fn vote(&self) -> Option<Vote> {
        let mut agreed = Vec::new();
        for turn in self.played().iter().rev().filter(|_| self.outcome().is_none()) {
            match turn.step {
                Step::Endorse(seat) | Step::Leave(seat) => agreed.push(seat),
                Step::Propose(proposer, motion) => {
                    return Some(self.tally(proposer, motion, &agreed));
                }
                _ => break,
            }
        }
        None
    }

    /// Whether a seat may put a motion to the vote now.
    pub fn may_propose(&self, seat: Seat, motion: Motion) -> bool {
        self.outcome().is_none() && self.propose(seat, motion).is_ok()
    }

    pub(super) fn propose(&self, seat: Seat, motion: Motion) -> Result<Vote, IllegalAction> {
        let has_moved = |side: Side| {
            let mut own = self.played().iter().filter(|turn| turn.side == side);
            own.any(|turn| turn.step.action().is_some_and(|action| action.target().is_some()))
        };
        let is_master =
            || self.game.duties(seat.side).first().is_none_or(|master| master.seat == seat);
        if self.vote().is_some() {
            Err(IllegalAction::AlreadyProposed)
        } else if !self.game.seats(seat.side).contains(&seat) {
            Err(IllegalAction::SeatEmpty)
        } else if motion == Motion::Draw && !(is_master() && Side::BOTH.into_iter().all(has_moved))
        {
            Err(IllegalAction::CannotPropose)
        } else {
            Ok(self.tally(seat, motion, &[]))
        }
    }

    pub(super) fn vote_awaiting(&self, seat: Seat) -> Result<Vote, IllegalAction> {
        self.vote().filter(|vote| vote.awaited.contains(&seat)).ok_or(IllegalAction::NotAsked)
    }

    fn tally(&self, proposer: Seat, motion: Motion, agreed: &[Seat]) -> Vote {
        let mut awaited = self.game.seats(proposer.side);
        if motion == Motion::Draw {
            awaited.extend(self.game.seats(!proposer.side));
        }
        awaited.retain(|seat| *seat != proposer && !agreed.contains(seat));
        Vote { motion, proposer, awaited }
    }
}
