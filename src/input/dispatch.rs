//! Carries out what a key or a button is bound to, as far as the focus allows.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::input::EguiInputEvent;
use bevy_egui::{EguiContext, PrimaryEguiContext, egui};

use super::bindings::{Bindings, Control, Scope, Shortcut, Trigger};
use super::{BoardInput, cursor};
use crate::base::{Redraw, Screen};
use crate::board::{BoardState, Orbit, Pointing, Stage, Surface, ViewChange};
use crate::ui::ToggleDialog;

/// A key or a pad's button has gone down.
#[derive(Message)]
pub struct TriggerPressed(pub Trigger);

/// What the arrows do on the board's screen. A feature that wants them says so in every frame.
#[derive(Resource, Clone, Copy, Default, PartialEq, Eq)]
pub enum ArrowMode {
    #[default]
    Cursor,
    /// Left and right step through the moves, until up or down has brought the cursor out.
    Moves,
    /// All four turn the page.
    Pages,
}

/// Sends navigation keys to egui. It already receives the keyboard's, but not a gamepad's.
#[derive(SystemParam)]
pub struct Widgets<'w, 's> {
    context: Single<'w, 's, (Entity, &'static mut EguiContext), With<PrimaryEguiContext>>,
    events: MessageWriter<'w, EguiInputEvent>,
}

impl Widgets<'_, '_> {
    /// Sends egui the key press that corresponds to a control.
    fn navigate(&mut self, control: &Control) {
        let key = match *control {
            Control::Step(Vec2::X) => egui::Key::ArrowRight,
            Control::Step(Vec2::NEG_X) => egui::Key::ArrowLeft,
            Control::Step(Vec2::Y) => egui::Key::ArrowUp,
            Control::Step(_) => egui::Key::ArrowDown,
            Control::Confirm => egui::Key::Enter,
            Control::Back => egui::Key::Escape,
            Control::Focus { .. } => egui::Key::Tab,
            _ => return,
        };
        let shift = matches!(control, Control::Focus { backwards: true });
        let modifiers = egui::Modifiers { shift, ..default() };
        for pressed in [true, false] {
            let event =
                egui::Event::Key { key, physical_key: None, pressed, repeat: false, modifiers };
            self.events.write(EguiInputEvent { context: self.context.0, event });
        }
    }
}

pub fn dispatch(
    (mut presses, mut commands): (MessageReader<TriggerPressed>, Commands),
    mut widgets: Widgets,
    (mut pointing, mut arrows, mut redraw): (ResMut<Pointing>, ResMut<ArrowMode>, ResMut<Redraw>),
    stage: Single<(&BoardState, &Surface, &Orbit), With<Stage>>,
    screen: Res<State<Screen>>,
    bindings: Res<Bindings>,
) {
    let (arrows, context) = (std::mem::take(&mut *arrows), widgets.context.1.get_mut());
    // A dialog captures all keys. A focused widget captures the arrows, confirm and back.
    let (in_dialog, on_button) =
        context.memory(|m| (m.top_modal_layer().is_some(), m.focused().is_some()));
    let is_typing = context.text_edit_focused();
    let on_board = !in_dialog && !on_button && screen.has_board();

    for TriggerPressed(trigger) in presses.read() {
        let Some((scope, control)) = bindings.find(trigger, **screen) else { continue };
        redraw.request();
        if matches!(trigger, Trigger::Pad(_)) {
            widgets.navigate(&control);
        }
        let is_raised_hand = matches!(control, Control::Send(Shortcut::RaiseHand(..)));
        match control {
            _ if scope != Scope::Always && (in_dialog || is_typing && !is_raised_hand) => {}
            Control::Open(dialog) => _ = commands.write_message(ToggleDialog(dialog)),
            Control::View(change) => _ = commands.write_message(change),
            Control::Send(shortcut) => _ = commands.write_message(shortcut),
            Control::Run(command) => commands.queue(command),
            // If the board is not taking keys, an arrow focuses the first widget.
            Control::Step(_) if !on_board && !on_button => {
                widgets.navigate(&Control::Focus { backwards: false })
            }
            _ if !on_board => {}
            Control::Step(way) if arrows.turns_page(way, &pointing) => {
                commands.write_message(Shortcut::Turn((way.x - way.y) as i8));
            }
            Control::Step(way) => {
                let (state, surface, orbit) = *stage;
                let way = orbit.step(surface, way);
                pointing.cursor = cursor::step(state, pointing.cursor, way * surface.facing());
                commands.write_message(ViewChange::Reveal(pointing.cursor.into_iter().collect()));
            }
            Control::Confirm => pointing
                .cursor
                .into_iter()
                .for_each(|at| _ = commands.write_message(BoardInput::Touch(at))),
            Control::Back => {
                pointing.cursor.take_if(|_| arrows == ArrowMode::Moves);
                commands.write_message(BoardInput::Cancel);
            }
            Control::Focus { .. } => {}
        }
    }
}

impl ArrowMode {
    fn turns_page(self, way: Vec2, pointing: &Pointing) -> bool {
        match self {
            Self::Cursor => false,
            Self::Moves => way.y == 0.0 && pointing.cursor.is_none(),
            Self::Pages => true,
        }
    }
}
