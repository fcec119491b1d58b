//! Who may do what: by mode, by seat, in a rated game, and among visitors.

use fangyuan_rules::Action;
use fangyuan_session::Player;

use super::active::{ActiveGame, Mode, Pause};
use super::command::{Actor, GameCommand, Order};
use crate::base::Audience;

/// Whether a command may be carried out now. Whether its action is legal is for the rules to say.
pub fn is_allowed(game: &ActiveGame, GameCommand { by, order }: &GameCommand) -> bool {
    let (is_play, is_review) = (game.mode == Mode::Play, game.mode == Mode::Review);
    let (is_free_play, is_owner) = (is_play && !game.is_rated(), game.audience == Audience::Owner);
    // Only the organiser may interrupt a rated game.
    let may_leave = !game.is_rated() || game.outcome().is_some();
    let is_to_act = |seat| game.to_act().is_some_and(|(other, _)| other == seat);

    match (*by, order) {
        (Actor::Referee, Order::Act(_) | Order::GoTo(_)) => game.mode == Mode::Exercise,
        (Actor::Referee, Order::Hold(_)) => game.mode == Mode::Exercise || is_free_play,
        (Actor::Referee, Order::Declare(_)) => is_free_play && game.outcome().is_none(),
        (
            Actor::Organiser,
            Order::TogglePause | Order::TakeBack | Order::ToggleVoid | Order::Adjourn(_),
        ) => game.details().rated.is_some(),
        (Actor::Computer(seat), _) if !is_play || game.occupant(seat).player == Player::Person => {
            false
        }
        (
            Actor::Computer(seat),
            Order::Act(_) | Order::Teach(_) | Order::Claim(_) | Order::Resign,
        ) => is_to_act(seat),
        (Actor::Computer(_), Order::Vote(_)) => true,
        (Actor::Referee | Actor::Organiser | Actor::Computer(_), _) => false,

        (Actor::Person(seat), Order::Act(_) | Order::Teach(_) | Order::Claim(_)) => {
            game.awaits_person() && is_to_act(seat)
        }
        (Actor::Person(_), Order::Hint) => game.awaits_person() && !game.is_rated(),
        (Actor::Person(seat), &Order::RaiseHand(role)) => {
            seat.side == game.game().side()
                && game.pause.is_none()
                && game.hands().contains(&Action::RaiseHand(role))
        }
        (Actor::Person(_), Order::Resign | Order::AgreeDraw) => {
            is_play && is_owner && !game.is_team_game()
        }
        (Actor::Person(seat), &Order::Propose(motion)) => {
            is_play && is_owner && game.may_propose(seat, motion)
        }
        (Actor::Person(_), Order::Vote(_)) => is_play,
        (Actor::Person(_), Order::Leave) => is_play && game.outcome().is_none(),

        (_, Order::Undo | Order::Redo | Order::GoTo(_)) => is_free_play || is_review,
        (_, Order::TogglePause) => {
            is_free_play || matches!(game.pause, Some(Pause::Loaded | Pause::Interrupted))
        }
        (_, Order::PlayOn) => is_play,
        (_, Order::Hurry) => game.is_team_game() && !game.awaits_person(),
        (_, Order::SetPlayer(..) | Order::SetSitter(..)) => is_free_play && is_owner,
        (
            _,
            Order::Visit(_)
            | Order::Explore { .. }
            | Order::MainLine
            | Order::Comment(_)
            | Order::EndReview
            | Order::Branch,
        ) => is_review,
        (_, Order::Promote) => is_review && game.details().rated.is_none(),
        (_, Order::Review) => is_play && is_owner && may_leave,
        (_, Order::Rematch { .. }) => is_play && is_owner && game.details().rated.is_none(),
        (_, Order::Adjourn(_)) => may_leave,
        _ => false,
    }
}
