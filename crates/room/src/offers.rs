//! What a place can do besides touching the board. A phone can give no order that is not offered.

use fangyuan_rules::{Action, PieceKind, Post, Role, Seat, Side, Text, text};
use fangyuan_session::Motion;
use fangyuan_table::{Actor, Order};
use serde::Serialize;

use crate::Place;
use crate::board::{Board, is_teaching};

pub(crate) struct Offer {
    pub id: String,
    pub label: Text,
    pub look: Look,
    pub order: Order,
}

#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Look {
    Plain,
    /// Large, and under the thumb.
    Main,
    /// Folded away, and pressed twice.
    Grave,
}

impl Board {
    /// The seat in whose name a place gives its orders. A crowd has every seat of its side.
    pub fn seat_of(&self, place: Place) -> Option<Seat> {
        match place {
            Place::Seat(_, seat) => Some(seat),
            Place::Crowd(side) => {
                self.table.to_act().map(|(seat, _)| seat).filter(|seat| seat.side == side)
            }
        }
    }

    /// Whether a place has to act, and may.
    pub fn is_acting(&self, place: Place) -> bool {
        let may_act =
            |seat| self.table.check(Actor::Remote(seat), &Order::Act(Action::Pass)).is_ok();
        self.seat_of(place).is_some_and(may_act) && self.table.vote().is_none()
    }

    pub fn order_for(&self, action: Action, place: Place) -> Order {
        let teaches = is_teaching(&self.table)
            && action.target().is_some()
            && matches!(place, Place::Seat(..));
        if teaches {
            Order::Teach(action)
        } else {
            Order::Act(self.table.game().first_step(action))
        }
    }

    /// It names whoever has the role, since the master cannot see the seats.
    fn delegation(&self, side: Side, role: Role) -> Text {
        let duty = self.table.game().duties(side).into_iter().find(|duty| duty.role == role);
        let name = duty.map(|duty| self.table.occupant(duty.seat)).and_then(|it| {
            it.player.name().or((!it.name.is_empty()).then(|| text!("verbatim", text = it.name)))
        });
        match name {
            Some(name) => text!("phone-delegate", role = role, name = name),
            None => text!("delegate", role = role),
        }
    }

    /// `choices` are the actions among which the guest's last touch has left a choice.
    pub fn offers(&self, place: Place, choices: &[Action]) -> Vec<Offer> {
        let (table, mut offers) = (&self.table, Vec::new());
        let Some(seat) = self.seat_of(place) else { return offers };
        let mut offer = |id: &str, label, look, order| {
            if table.check(Actor::Remote(seat), &order).is_ok() {
                offers.push(Offer { id: id.to_owned(), label, look, order });
            }
        };
        let buttons =
            self.actions.iter().filter(|action| action.target().is_none() && choices.is_empty());
        for &action in choices.iter().chain(buttons).filter(|_| self.is_acting(place)) {
            let label = match action {
                Action::Delegate(role) => self.delegation(seat.side, role),
                Action::Chess(_, _, Some(piece)) => PieceKind::Chess(piece).name(),
                Action::Pass => text!("pass"),
                _ => text!("verbatim", text = action.to_string()),
            };
            offer(&action.to_string(), label, Look::Plain, self.order_for(action, place));
        }
        if let Place::Seat(..) = place {
            let vote = table.vote();
            if vote.as_ref().is_some_and(|vote| vote.awaited.contains(&seat)) {
                offer("yes", text!("vote-yes"), Look::Plain, Order::Vote(true));
                offer("no", text!("vote-no"), Look::Plain, Order::Vote(false));
            }
            let duties = table.game().duties(seat.side).into_iter();
            for duty in duties.filter(|duty| duty.seat == seat && vote.is_none()) {
                let label =
                    duty.hands.map_or(text!("raise-hand"), |left| text!("phone-hand", left = left));
                offer(
                    &format!("!{}", duty.role),
                    label.with("role", duty.role),
                    Look::Main,
                    Order::RaiseHand(duty.role),
                );
            }
            if table.outcome().is_none() && table.game().claim().is_some() {
                offer("claim", text!("claim"), Look::Plain, Order::Claim(None));
            }
            if table.outcome().is_none() && vote.is_none() {
                offer("draw", text!("offer-draw"), Look::Grave, Order::Propose(Motion::Draw));
                offer("resign", text!("resign"), Look::Grave, table.resignation());
            }
        }
        offers
    }
}

/// For a seat's label.
pub(crate) fn seat_name(board: &Board, Seat { side, post }: Seat) -> Text {
    let colour = board.table.game().colours()[side];
    if post == Post::Solo {
        colour.name()
    } else {
        text!("seat-of", colour = colour, post = post.name())
    }
}
