//! The active game. [`GameCommand`]s from people, the computer and lessons go to the table, and its
//! events go to the board and to disk. Nothing outside this folder can change it.

pub mod catalogue;
pub mod course;
pub mod ending;
pub mod engine;
pub mod explanation;
pub mod hover;
pub mod levels;
pub mod lifecycle;
pub mod marks;
pub mod position;
pub mod records;
pub mod team;

mod active;
mod aids;
mod challenge;
mod clock;
mod coaching;
mod command;
mod computer;
mod feed;
mod hint;
mod options;
mod placing;
mod publish;
mod requests;
mod saving;
mod selection;
mod shortcuts;
mod solutions;
mod streak;

pub use active::ActiveGame;
pub use catalogue::{Card, Catalogue, GameInView, OfferedGames, in_view};
pub use challenge::ActiveRace;
pub use coaching::{CoachPanel, OfferAnswered};
pub use command::{GameCommand, LOW_TIME};
pub use computer::Thinking;
pub use course::CurrentCourse;
pub use engine::{OutsideEngine, SharedEngine};
pub use feed::{CrowdStatus, Invitation, ProjectorFeed, RaceStatus, is_crowd_game};
pub use hint::{Hint, HintAsked};
pub use marks::AdviceMarks;
pub use options::GameOption;
pub use placing::Placing;
pub use publish::GameOpened;
pub use records::{ClubChanges, Journey, OversightFound, RatingChange, Records};
pub use requests::{
    BeginCourse, CopyLink, ImportFile, MistakeFound, OpenEditor, OpenLink, OpenSetup, OpenTour,
    PlayOnPhones, PractiseTheme, RoundGameEnded, Stakes, StartCrowd, StartRated, TourSteps,
};
pub use selection::{Question, Selection, SelectionInput};
pub use solutions::{SolveTaofang, Solving};
pub use streak::{RUN_TIME, Streak};
pub use team::TeamFormat;

use bevy::prelude::*;
use fangyuan_table::Mode;

use crate::base::{Phase, Screen, Settings};
use crate::board::{Arrangement, Aspect, Stage};
use crate::ui::{ScreenLayout, scroll};
use aids::AidSearch;
use position::torus_start;

pub fn plugin(app: &mut App) {
    app.add_message::<GameOpened>()
        .add_systems(Last, scroll::rewind.run_if(on_message::<GameOpened>))
        .add_systems(
            PostUpdate,
            choose_phone_view.run_if(
                in_state(Screen::PLAY).and_then(
                    on_message::<GameOpened>
                        .or_eager(resource_changed::<Arrangement>)
                        .or_eager(resource_changed::<ScreenLayout>),
                ),
            ),
        )
        .add_message::<HintAsked>()
        .add_message::<SelectionInput>()
        .init_resource::<Selection>()
        .init_resource::<Thinking>()
        .init_resource::<computer::Searchers>()
        .init_resource::<Hint>()
        .init_resource::<AdviceMarks>()
        .init_resource::<AidSearch>()
        .init_resource::<CoachPanel>()
        .init_resource::<marks::MarkCache>()
        .init_resource::<explanation::PointedSentences>()
        .init_resource::<Placing>()
        .init_resource::<ProjectorFeed>()
        .init_resource::<ActiveRace>()
        .add_plugins((
            catalogue::plugin,
            records::plugin,
            engine::plugin,
            saving::plugin,
            solutions::plugin,
        ))
        .add_systems(Startup, spawn_stage)
        .add_systems(OnExit(Screen::PLAY), publish::leave);
    let people = (shortcuts::follow, selection::follow_inputs, publish::show_choices).chain();
    let computer = (computer::vote, computer::play).chain().run_if(in_mode(Mode::Play));
    let publishing = (
        records::note_result,
        publish::flush_events,
        publish::offer_ride.run_if(resource_exists_and_changed::<ActiveGame>),
        publish::turn_board,
    )
        .chain();
    let playing = (
        publish::reset_for_new_game,
        clock::tick,
        people,
        challenge::referee,
        streak::follow,
        computer,
        publishing,
        aids::search,
        placing::count.run_if(resource_exists_and_changed::<ActiveGame>),
        hint::give.run_if(in_mode(Mode::Play)),
        hint::explain,
    );
    app.add_systems(
        Update,
        (
            playing.chain().in_set(Phase::Play).in_set(Playing),
            (marks::show_position, marks::mark_position, marks::mark_selection, marks::compose)
                .chain()
                .in_set(Phase::Compose),
        )
            .run_if(in_state(Screen::PLAY)),
    );
}

/// The systems that change the active game.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Playing;

/// A run condition: a game is open in this mode.
pub fn in_mode(mode: Mode) -> impl Fn(Option<Res<ActiveGame>>) -> bool + Clone {
    move |active| active.is_some_and(|active| active.mode() == mode)
}

fn spawn_stage(mut commands: Commands) {
    commands.spawn((Stage, torus_start(), Aspect(1.0)));
}

/// A run condition: the active game is played by teams.
pub fn is_team_game(active: Option<Res<ActiveGame>>) -> bool {
    active.is_some_and(|active| active.is_team_game())
}

/// On a phone, opens a game in 2D or 3D, as the player last had a board of its kind.
fn choose_phone_view(
    (active, layout, mut settings): (Res<ActiveGame>, Res<ScreenLayout>, ResMut<Settings>),
    mut arrangement: ResMut<Arrangement>,
    mut was_glued: Local<Option<bool>>,
) {
    if !layout.is_column {
        return;
    }
    let (is_glued, mut choices) = (active.game().layout().glued, settings.phone_flat);
    let is_flat = if is_glued { &mut choices.1 } else { &mut choices.0 };
    if was_glued.replace(is_glued) != Some(is_glued) {
        *arrangement = if *is_flat { Arrangement::Flat } else { Arrangement::Solid };
    }
    *is_flat = !arrangement.is_solid();
    if choices != settings.phone_flat {
        settings.phone_flat = choices;
    }
}
