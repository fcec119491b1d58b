//! A game on the table: intents and the computer's answers go to the session, and the session
//! goes to the board and to disk.

pub mod clock;
pub mod computer;
pub mod hand;
pub mod hint;
pub mod levels;
pub mod marks;
pub mod review;
pub mod sitting;
pub mod team;

mod aids;
mod turns;

use bevy::prelude::*;

use crate::base::{Phase, Screen};
use computer::{Dice, Thinking};
use hand::Hand;
use hint::Hint;
use sitting::{Mode, Sitting};

pub fn plugin(app: &mut App) {
    app.init_resource::<Hand>()
        .init_resource::<Thinking>()
        .init_resource::<Dice>()
        .init_resource::<Hint>()
        .init_resource::<marks::Advice>()
        .init_resource::<review::Analyst>()
        .add_systems(OnExit(Screen::Play), turns::stand_up);
    let people = (team::follow_intents, review::follow_intents, turns::follow_intents).chain();
    let computer = (computer::vote, computer::play).chain().run_if(in_mode(Mode::Play));
    let aftermath = (levels::note_win, turns::announce, turns::turn_board).chain();
    let advice =
        (hint::give.run_if(in_mode(Mode::Play)), review::analyse.run_if(in_mode(Mode::Review)));
    app.add_systems(
        Update,
        (
            (turns::sit_down, clock::tick, people, computer, aftermath, advice)
                .chain()
                .in_set(Phase::Play)
                .in_set(Playing),
            marks::compose.in_set(Phase::Compose),
        )
            .run_if(in_state(Screen::Play)),
    );
}

/// The systems that change the sitting.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Playing;

/// A run condition: a game is open in this mode.
pub fn in_mode(mode: Mode) -> impl Fn(Option<Res<Sitting>>) -> bool {
    move |sitting| sitting.is_some_and(|sitting| sitting.mode() == mode)
}
