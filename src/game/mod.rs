//! A game on the table: intents and the computer's answers go to the session, and the session
//! goes to the board and to disk.

pub mod active;
pub mod catalogue;
pub mod levels;
pub mod marks;
pub mod position;
pub mod team;
pub mod ui;

mod aids;
mod clock;
mod computer;
mod hint;
mod selection;
mod turns;

pub use active::{ActiveGame, Mode, Pause};
pub use catalogue::{Card, Catalogue};
pub use computer::{GameRng, Thinking};
pub use hint::Hint;
pub use marks::Advice;
pub use ui::Places;
pub use ui::status::Status;

use bevy::prelude::*;

use crate::base::{Phase, Screen};
use crate::board::{Aspect, Stage};
use crate::features::review;
use position::torus_start;
use selection::Selection;

pub fn plugin(app: &mut App) {
    app.init_resource::<Selection>()
        .init_resource::<Thinking>()
        .init_resource::<GameRng>()
        .init_resource::<Hint>()
        .init_resource::<marks::Advice>()
        .init_resource::<review::Analysis>()
        .add_systems(Startup, |mut commands: Commands| {
            commands.spawn((Stage, torus_start(), Aspect(1.0)));
        })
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

/// The systems that change the active game.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Playing;

/// A run condition: a game is open in this mode.
pub fn in_mode(mode: Mode) -> impl Fn(Option<Res<ActiveGame>>) -> bool {
    move |active| active.is_some_and(|active| active.mode() == mode)
}
