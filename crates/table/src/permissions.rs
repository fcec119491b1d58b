//! Who may give which order, and why not.

use fangyuan_rules::{Action, IllegalAction, Seat, Text, text};
use fangyuan_session::Player;

use crate::{Access, Actor, Mode, Order, Pause, Table};

/// Why an order was not carried out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Denied {
    /// Another seat has to act.
    NotYourTurn,
    /// The seat is played from a phone.
    Remote,
    /// The clocks stand still.
    Paused,
    /// The game has its result.
    GameOver,
    /// The game counts for the rankings.
    Rated,
    /// The order is not for [guests](Access::Guest).
    Guest,
    /// The order is for a game that is being played.
    OnlyInPlay,
    /// The order is for a review.
    OnlyInReview,
    /// The order is not this actor's to give, or means nothing in this position.
    Unavailable,
    /// The rules forbid it.
    Illegal(IllegalAction),
}

impl Denied {
    /// What to tell the player.
    pub fn text(self) -> Text {
        match self {
            Self::NotYourTurn => text!("denied-turn"),
            Self::Remote => text!("denied-remote"),
            Self::Paused => text!("denied-paused"),
            Self::GameOver => text!("denied-over"),
            Self::Rated => text!("denied-rated"),
            Self::OnlyInPlay => text!("denied-play"),
            Self::OnlyInReview => text!("denied-review"),
            Self::Guest | Self::Unavailable => text!("denied-unavailable"),
            Self::Illegal(why) => why.text(),
        }
    }
}

fn require(condition: bool, otherwise: Denied) -> Result<(), Denied> {
    condition.then_some(()).ok_or(otherwise)
}

impl Table {
    /// Whether the people at the screen may give an order. Buttons ask this.
    pub fn allows(&self, order: Order) -> bool {
        self.check(self.local_actor(&order), &order).is_ok()
    }

    /// Whether an actor may give an order now. Whether its action is legal shows only in
    /// [`Table::apply`].
    pub fn check(&self, by: Actor, order: &Order) -> Result<(), Denied> {
        let is_fit = match (by, order) {
            // The host may send a phone's player away, and do nothing else in their name.
            (Actor::Person(seat), _) if self.remote.contains(&seat) && *order != Order::Leave => {
                return Err(Denied::Remote);
            }
            (Actor::Person(seat), _) => return self.check_seated(seat, order),
            (Actor::Remote(seat), _) => return self.check_remote(seat, order),
            (Actor::Onlooker, _) => return self.check_anyone(order),

            (Actor::Computer(seat), _) if self.occupant(seat).player == Player::Person => false,
            (
                Actor::Computer(seat),
                Order::Act(_) | Order::Teach(_) | Order::Claim(_) | Order::Resign,
            ) => return self.in_play().and(self.has_turn(seat)),
            (Actor::Computer(_), Order::Vote(_)) => return self.in_play(),

            (Actor::Referee, Order::Act(_) | Order::GoTo(_)) => self.mode == Mode::Exercise,
            (Actor::Referee, Order::SetRemote(_)) => self.mode == Mode::Play,
            (Actor::Referee, Order::Hold(_)) => {
                self.mode == Mode::Exercise || self.in_casual_play().is_ok()
            }
            (Actor::Referee, Order::Declare(_)) => {
                return self.in_casual_play().and(self.running());
            }

            (Actor::Organiser, Order::TogglePause | Order::TakeBack | Order::ToggleVoid) => {
                self.details().rated.is_some()
            }
            _ => false,
        };
        require(is_fit, Denied::Unavailable)
    }

    /// A phone can play its own seat, and cannot undo, pause, review or change the players.
    fn check_remote(&self, seat: Seat, order: &Order) -> Result<(), Denied> {
        let is_own = match *order {
            Order::Act(Action::RaiseHand(_)) => false,
            Order::RaiseHand(role) => {
                self.game().duties(seat.side).iter().any(|it| it.role == role && it.seat == seat)
            }
            Order::Act(_) | Order::Claim(_) => !self.is_looking_back(),
            Order::Teach(_) => self.details().teaching && !self.is_looking_back(),
            Order::Resign | Order::Propose(_) | Order::Vote(_) => true,
            _ => false,
        };
        let is_seated = self.remote.contains(&seat) && self.occupant(seat).player == Player::Person;
        require(is_own && is_seated, Denied::Unavailable).and(self.check_seated(seat, order))
    }

    fn check_seated(&self, seat: Seat, order: &Order) -> Result<(), Denied> {
        let fits = |condition| require(condition, Denied::Unavailable);
        match *order {
            Order::Act(_) | Order::Teach(_) | Order::Claim(_) => {
                self.persons_turn().and(self.has_turn(seat))
            }
            Order::Hint => self.unrated().and(self.persons_turn()),
            Order::RaiseHand(role) => self
                .unpaused()
                .and(require(seat.side == self.game().side(), Denied::NotYourTurn))
                .and(fits(self.hands().contains(&Action::RaiseHand(role)))),
            Order::Resign | Order::AgreeDraw => self.in_own_game().and(fits(!self.is_team_game())),
            Order::Propose(motion) => self.in_own_game().and(fits(self.may_propose(seat, motion))),
            Order::Vote(_) => self.in_play(),
            Order::Leave => self.in_play().and(self.running()),
            _ => self.check_anyone(order),
        }
    }

    /// The orders that need no seat.
    fn check_anyone(&self, order: &Order) -> Result<(), Denied> {
        let in_review = require(self.mode == Mode::Review, Denied::OnlyInReview);
        // A void game is in the club's ledger too, so it cannot be changed or played again at will.
        let outside_club = require(self.details().rated.is_none(), Denied::Rated);
        match order {
            Order::Undo | Order::Redo | Order::GoTo(_) => in_review.or(self.in_casual_play()),
            Order::TogglePause
                if matches!(self.pause, Some(Pause::Loaded | Pause::Interrupted)) =>
            {
                Ok(())
            }
            Order::TogglePause => self.in_casual_play(),
            Order::PlayOn => self.in_play(),
            Order::Hurry => {
                require(self.is_team_game() && !self.awaits_anyone(), Denied::Unavailable)
            }
            Order::SetPlayer(..) | Order::SetOccupant(..) => self.in_own_game().and(self.unrated()),
            Order::Visit(_)
            | Order::Explore { .. }
            | Order::MainLine
            | Order::Comment(_)
            | Order::EndReview
            | Order::Branch => in_review,
            Order::ToggleDrawing(drawing) => self
                .unrated()
                .and(require(drawing.fits(&self.game().layout()), Denied::Unavailable)),
            Order::ClearDrawings => {
                self.unrated().and(require(!self.drawings().is_empty(), Denied::Unavailable))
            }
            Order::Promote => in_review.and(outside_club),
            Order::Review => self.in_own_game().and(require(self.may_leave(), Denied::Rated)),
            Order::Rematch { .. } => self.in_own_game().and(outside_club),
            _ => self.running().and(Err(Denied::Unavailable)),
        }
    }

    fn in_play(&self) -> Result<(), Denied> {
        require(self.mode == Mode::Play, Denied::OnlyInPlay)
    }

    fn in_casual_play(&self) -> Result<(), Denied> {
        self.in_play().and(self.unrated())
    }

    fn in_own_game(&self) -> Result<(), Denied> {
        self.in_play().and(require(self.access == Access::Full, Denied::Guest))
    }

    fn unrated(&self) -> Result<(), Denied> {
        require(!self.is_rated(), Denied::Rated)
    }

    fn unpaused(&self) -> Result<(), Denied> {
        require(self.pause.is_none(), Denied::Paused)
    }

    fn running(&self) -> Result<(), Denied> {
        require(self.outcome().is_none(), Denied::GameOver)
    }

    fn persons_turn(&self) -> Result<(), Denied> {
        self.unpaused().and(require(self.awaits_anyone(), Denied::NotYourTurn))
    }

    fn has_turn(&self, seat: Seat) -> Result<(), Denied> {
        require(self.to_act().is_some_and(|(other, _)| other == seat), Denied::NotYourTurn)
    }
}
