//! The explorer's state, and the systems that update it.

use bevy::prelude::*;
use fangyuan_rules::GameKind;

use super::EXPLORER;
use super::overlays::Painter;
use super::sandbox::Sandbox;
use super::steps::Step;
use super::tour::Tour;
use crate::base::{Capabilities, Redraw, Screen, Settings};
use crate::board::{
    Arrangement, BoardEvent, BoardState, Marks, Pointing, Stage, Surface, ViewChange,
};
use crate::game::position::torus_start;
use crate::game::{GameInView, OpenTour};
use crate::input::{ArrowMode, BoardInput, Grabbable, Shortcut, Trace, Tracing};
use crate::ui::{Locale, UiTheme};

#[derive(Resource, Clone, Debug, PartialEq)]
pub struct Explorer {
    /// The tour keeps its step while the sandbox is open.
    pub tour: Tour,
    pub sandbox: Option<Sandbox>,
    pub panels_hidden: bool,
}

impl Default for Explorer {
    fn default() -> Self {
        Self { tour: Tour::default().then(default()), sandbox: None, panels_hidden: false }
    }
}

#[derive(Message)]
pub struct GoToStep(pub Step);

#[derive(Message, Clone, Copy)]
pub enum Toggle {
    /// Between the tour and the sandbox.
    Tour,
    Panels,
}

/// The view that the player chose last, in a game or in the sandbox. The tour chooses its own.
#[derive(Resource)]
pub struct PlayerView {
    arrangement: Arrangement,
    files_first: bool,
}

pub fn open(
    mut commands: Commands,
    mut stages: Query<&mut Surface, With<Stage>>,
    (settings, arrangement): (Res<Settings>, Res<Arrangement>),
) {
    let files_first = stages.iter().any(|surface| surface.files_first);
    commands.insert_resource(PlayerView { arrangement: *arrangement, files_first });
    // When the game opens with the explorer, there is no stage yet.
    stages.iter_mut().for_each(|mut surface| surface.flipped = false);
    let kept = Step::all().find(|step| settings.tour_step.as_deref() == Some(step.id()));
    commands.insert_resource(Explorer::default());
    commands.insert_resource(Pointing::default());
    commands.insert_resource(GameInView(GameKind::Torus));
    commands.write_message(BoardEvent::Jump);
    commands.write_message(GoToStep(kept.unwrap_or_default()));
}

pub fn open_at(
    request: On<OpenTour>,
    (mut commands, mut screen): (Commands, ResMut<NextState<Screen>>),
    mut settings: ResMut<Settings>,
) {
    let Some(step) = Step::all().find(|step| step.id() == request.0) else { return };
    // The explorer opens where it was left, or may be open already.
    settings.tour_step = Some(step.id().to_owned());
    commands.write_message(GoToStep(step));
    NextState::set_if_neq(&mut screen, EXPLORER);
}

/// Leaves the board as the player had it.
pub fn close(
    mut commands: Commands,
    mut surface: Single<&mut Surface, With<Stage>>,
    own: Res<PlayerView>,
) {
    commands.insert_resource(Grabbable::default());
    commands.insert_resource(Tracing(false));
    commands.insert_resource(own.arrangement);
    surface.files_first = own.files_first;
    commands.write_message(ViewChange::Reset);
    commands.write_message(ViewChange::Morph(1.0));
}

pub fn follow_shortcuts(
    (mut shortcuts, mut jumps): (MessageReader<Shortcut>, MessageReader<GoToStep>),
    (mut explorer, mut arrows): (ResMut<Explorer>, ResMut<ArrowMode>),
    surface: Single<&Surface, With<Stage>>,
    (mut own, arrangement): (ResMut<PlayerView>, Res<Arrangement>),
    mut toggles: MessageReader<Toggle>,
    mut changes: MessageWriter<ViewChange>,
) {
    if explorer.sandbox.is_some() {
        *own = PlayerView { arrangement: *arrangement, files_first: surface.files_first };
    }
    let mut next = jumps.read().last().map(|jump| jump.0);
    for shortcut in shortcuts.read().filter(|_| explorer.sandbox.is_none()) {
        if let Shortcut::Turn(by) = *shortcut {
            next = next.unwrap_or(explorer.tour.step).plus(by).or(next);
        }
    }
    for toggle in toggles.read() {
        match toggle {
            Toggle::Tour if explorer.sandbox.is_some() => next = next.or(Some(explorer.tour.step)),
            Toggle::Tour => {
                explorer.sandbox = Some(Sandbox::after(&explorer.tour));
                changes.write_batch([ViewChange::Reset, ViewChange::MorphTo(1.0)]);
                changes.write_batch([Arrangement::Solid, own.arrangement].map(ViewChange::Toggle));
            }
            Toggle::Panels => explorer.panels_hidden ^= true,
        }
    }
    if let Some(step) = next {
        (explorer.tour, explorer.sandbox) = (explorer.tour.then(step), None);
        changes.write_batch(explorer.tour.opening_view(&surface));
    }
    if explorer.sandbox.is_none() {
        *arrows = ArrowMode::Pages;
    }
}

pub fn follow_board(
    mut commands: Commands,
    (mut inputs, mut traces): (MessageReader<BoardInput>, MessageReader<Trace>),
    mut explorer: ResMut<Explorer>,
) {
    traces.read().for_each(|&trace| explorer.tour.draw(trace));
    for input in inputs.read() {
        let Explorer { tour, sandbox, panels_hidden } = &mut *explorer;
        match (*input, sandbox) {
            (BoardInput::Touch(point), Some(sandbox)) => {
                if let Some(events) = sandbox.touch(point) {
                    commands.write_message(BoardEvent::Action(sandbox.pieces[&point].side, events));
                    commands.write_message(ViewChange::Reveal(vec![point]));
                }
            }
            (BoardInput::Touch(point) | BoardInput::Drop(Some(point)), None) => {
                tour.piece = tour.piece.map(|(_, piece)| (point, piece));
            }
            (BoardInput::Cancel, _) => *panels_hidden = false,
            _ => {}
        }
    }
}

/// Runs a step's slider to its end. With reduced motion it is there at once.
pub fn advance(
    mut explorer: ResMut<Explorer>,
    (time, settings): (Res<Time>, Res<Settings>),
    mut redraw: ResMut<Redraw>,
) {
    let Some(seconds) = explorer.tour.step.seconds().filter(|_| explorer.tour.is_playing) else {
        return;
    };
    let tour = &mut explorer.tour;
    let share = if settings.reduced_motion { 1.0 } else { time.delta_secs() / seconds };
    tour.progress = (tour.progress + share).min(1.0);
    tour.is_playing = tour.progress < 1.0;
    redraw.request();
}

/// Remembers the step in the settings, except in a booth, where each visitor starts afresh.
pub fn save_step(
    explorer: Res<Explorer>,
    capabilities: Res<Capabilities>,
    mut settings: ResMut<Settings>,
) {
    let step = Some(explorer.tour.step).filter(|&step| step != default()).map(Step::id);
    if capabilities.has_profile && settings.tour_step.as_deref() != step {
        settings.tour_step = step.map(str::to_owned);
    }
}

pub fn compose(
    stage: Single<(&mut BoardState, &mut Marks, Ref<Surface>), With<Stage>>,
    (explorer, pointing): (Res<Explorer>, Res<Pointing>),
    (mut grabbable, mut tracing): (ResMut<Grabbable>, ResMut<Tracing>),
    (theme, locale): (Res<UiTheme>, Res<Locale>),
    mut picture: Local<Marks>,
) {
    let ((mut state, mut marks, surface), tour) = (stage.into_inner(), &explorer.tour);
    let is_on_tour = explorer.sandbox.is_none();
    if explorer.is_changed() {
        state.set_if_neq(match &explorer.sandbox {
            Some(sandbox) => BoardState { pieces: sandbox.pieces.clone(), ..torus_start() },
            None => tour.board(),
        });
        grabbable.0 = tour.piece.iter().filter(|_| is_on_tour).map(|(at, _)| *at).collect();
        tracing.0 = is_on_tour && tour.step == Step::Loop;
    }
    if explorer.is_changed() || surface.is_changed() || theme.is_changed() || locale.is_changed() {
        let painter =
            Painter { tour, state: &state, surface: &surface, theme: &theme, locale: &locale };
        picture.0 = explorer.sandbox.as_ref().map_or_else(|| painter.marks(), Sandbox::marks);
    }
    let pointed = pointing.marks().filter(|_| !is_on_tour || tour.piece.is_some());
    marks.set_if_neq(Marks(picture.iter().cloned().chain(pointed).collect()));
}
