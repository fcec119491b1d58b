//! A game in progress: intents and the computer's answers go to the session, and the session
//! goes to the board and to disk. Nothing here knows one game from another.

pub mod clock;
pub mod marks;

mod aids;
mod computer;
mod hand;

mod sitting;
mod turns;

pub use computer::{Dice, Thinking};
pub use hand::{Hand, Question};
pub use sitting::{Pause, Sitting};
pub use turns::person;

use bevy::prelude::*;

use crate::{Phase, Screen};

pub fn plugin(app: &mut App) {
    app.init_resource::<Hand>()
        .init_resource::<Thinking>()
        .init_resource::<Dice>()
        .add_systems(OnExit(Screen::Play), turns::stand_up);
    app.add_systems(
        Update,
        (
            (
                turns::sit_down,
                clock::tick,
                turns::follow_intents,
                computer::play,
                turns::announce,
                turns::turn_board,
            )
                .chain()
                .in_set(Phase::Play),
            marks::compose.in_set(Phase::Compose),
        )
            .run_if(in_state(Screen::Play)),
    );
}
