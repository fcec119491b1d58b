//! A few actions played on the stage, outside any game.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use fangyuan_rules::{Action, Game, Text, text};

use crate::base::{Redraw, Settings};
use crate::board::{
    Arrangement, BoardEvent, BoardState, Effects, Marks, Ride, Stage, Surface, ViewChange,
    ViewMotion,
};
use crate::game::ProjectorFeed;
use crate::game::position::{board_state, frame_pieces, scoring_shape};
use crate::ui::Locale;

/// The pause before each action.
const ACTION_SECONDS: f64 = 1.3;

#[derive(Clone)]
pub struct Replay {
    game: Game,
    /// The actions to come, the next one last.
    ahead: Vec<Action>,
    /// When the position was set, or the last action taken.
    since: Option<f64>,
    /// That action in words.
    pub caption: Option<Text>,
}

impl Replay {
    /// `actions` are legal, one after another, in `game`.
    pub fn new(game: Game, actions: &[Action]) -> Self {
        Self { game, ahead: actions.iter().rev().copied().collect(), since: None, caption: None }
    }

    pub fn has_more(&self) -> bool {
        !self.ahead.is_empty()
    }
}

/// Access to the main board, for a screen that shows a demonstration on it.
#[derive(SystemParam)]
pub struct DemoStage<'w, 's> {
    commands: Commands<'w, 's>,
    stage: Single<'w, 's, (&'static mut BoardState, &'static mut Marks), With<Stage>>,
    effects: Res<'w, Effects>,
    locale: Res<'w, Locale>,
    settings: Res<'w, Settings>,
    redraw: ResMut<'w, Redraw>,
    pub time: Res<'w, Time>,
    pub ride: ResMut<'w, Ride>,
    pub feed: ResMut<'w, ProjectorFeed>,
}

impl DemoStage<'_, '_> {
    pub fn view(&mut self, change: ViewChange) {
        self.commands.write_message(change);
    }

    /// Shows a position, from the side on which the visitor sat.
    pub fn set(&mut self, game: &Game) {
        self.stage.0.set_if_neq(board_state(game));
        self.commands.write_message(BoardEvent::Jump);
        self.view(ViewChange::Reset);
        self.view(ViewChange::Morph(1.0));
    }

    /// Shows the ring as the Clifford torus, turned inside out by `turned`, or normally for `None`.
    pub fn evert(&mut self, turned: Option<f32>) {
        self.stage.0.reborrow().map_unchanged(|state| &mut state.style.eversion).set_if_neq(turned);
    }

    /// Draws the effects that are running, and asks for another frame.
    pub fn animate(&mut self) {
        let (now, reduced_motion) = (self.time.elapsed_secs_f64(), self.settings.reduced_motion);
        let mut marks = self.effects.marks(now, &self.locale, reduced_motion);
        marks.extend(self.ride.mark());
        self.stage.1.set_if_neq(Marks(marks));
        self.redraw.request();
    }

    /// Takes a replay's next action when it is due. Returns whether there is more to see.
    pub fn play(&mut self, replay: &mut Replay) -> bool {
        let (now, Replay { game, ahead, since, caption }) = (self.time.elapsed_secs_f64(), replay);
        match *since {
            None => {
                self.set(game);
                let touched = ahead.iter().flat_map(|action| [action.target(), action.origin()]);
                self.view(frame_pieces(game, touched.flatten().collect()));
            }
            Some(since) if now < self.effects.settled_at.max(since) + ACTION_SECONDS => {
                self.animate();
                return true;
            }
            Some(_) => {
                let Some(action) = ahead.pop() else { return false };
                let (side, played) = (game.side(), game.play(action).expect("it is legal"));
                let event = BoardEvent::Action(side, played.events);
                let landing = || ViewChange::Reveal(action.target().into_iter().collect());
                self.view(scoring_shape(&event).map_or_else(landing, ViewChange::Face));
                self.stage.0.set_if_neq(board_state(game));
                self.commands.write_message(event);
                *caption = Some(text!("sentence", text = played.description));
            }
        }
        *since = Some(now);
        self.animate();
        true
    }
}

/// Resets the view state that a demonstration may have changed.
pub fn clear_stage(
    mut commands: Commands,
    mut feed: ResMut<ProjectorFeed>,
    mut stages: Query<&mut Surface, With<Stage>>,
) {
    stages.iter_mut().for_each(|mut surface| surface.flipped = false);
    feed.featured = None;
    commands.insert_resource(Arrangement::default());
    commands.insert_resource(ViewMotion::default());
    commands.insert_resource(Ride::default());
}
