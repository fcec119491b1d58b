//! The keys.

use bevy::ecs::system::SystemParam;
use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::math::vec2;
use bevy::prelude::*;
use bevy_egui::input::EguiInputEvent;
use bevy_egui::{EguiContexts, PrimaryEguiContext, egui};
use fangyuan_rules::{Role, Side};

use super::cursor::{self, Pointing};
use super::intent::{Arrangement, Dialog, Intent, Teamwork, ViewChange};
use crate::base::{Redraw, Screen, Settings};
use crate::board::{BoardState, Stage, Surface};
use crate::features::booth::Booth;
use crate::features::explorer::state::Explorer;
use crate::game::{ActiveGame, Mode};

const ROLES: [Role; 5] = [Role::Pioneer, Role::Shooter, Role::Rider, Role::Guardian, Role::Maiden];

/// The keys that are held, followed event by event: a slow frame may hold a whole chord.
#[derive(Default)]
pub struct Modifiers {
    shift: bool,
    control: bool,
}

/// Moves the focus from button to button, as the Tab key does.
#[derive(SystemParam)]
pub struct Tabber<'w, 's> {
    context: Single<'w, 's, Entity, With<PrimaryEguiContext>>,
    events: MessageWriter<'w, EguiInputEvent>,
    commands: Commands<'w, 's>,
}

impl Tabber<'_, '_> {
    pub fn forward(&mut self) {
        self.tab(egui::Modifiers::NONE);
    }

    pub fn back(&mut self) {
        self.tab(egui::Modifiers::SHIFT);
    }

    fn tab(&mut self, modifiers: egui::Modifiers) {
        for pressed in [true, false] {
            let event = egui::Event::Key {
                key: egui::Key::Tab,
                physical_key: None,
                pressed,
                repeat: false,
                modifiers,
            };
            self.events.write(EguiInputEvent { context: *self.context, event });
        }
        self.commands.queue(|world: &mut World| world.resource_mut::<Redraw>().request());
    }
}

pub fn read(
    mut keys: MessageReader<KeyboardInput>,
    mut intents: MessageWriter<Intent>,
    (mut contexts, mut tabber): (EguiContexts, Tabber),
    (mut pointing, mut settings): (ResMut<Pointing>, ResMut<Settings>),
    (mut held, booth): (Local<Modifiers>, Option<Res<Booth>>),
    stage: Single<(&BoardState, &Surface), With<Stage>>,
    (screen, explorer, active): (Res<State<Screen>>, Res<Explorer>, Option<Res<ActiveGame>>),
) -> Result {
    let (state, surface) = *stage;
    // A dialog has every key. A focused button has those that move and press.
    let (in_dialog, on_button) =
        contexts.ctx_mut()?.memory(|m| (m.top_modal_layer().is_some(), m.focused().is_some()));
    let is_typing = contexts.ctx_mut()?.text_edit_focused();
    let on_board = !in_dialog && !on_button && screen.has_board();
    let review = active.filter(|active| *screen == Screen::Play && active.mode() == Mode::Review);
    let on_tour = *screen == Screen::Explore && explorer.is_on_tour();

    for event in keys.read() {
        let pressed = event.state.is_pressed();
        match &event.logical_key {
            Key::Shift => held.shift = pressed,
            Key::Control | Key::Super => held.control = pressed,
            _ if !pressed => {}
            Key::F11 if booth.is_none() => settings.full_screen ^= true,
            Key::Character(letter)
                if held.control && held.shift && letter.eq_ignore_ascii_case("q") =>
            {
                intents.write(Intent::Open(Dialog::Staff));
            }
            key if !in_dialog && let Some(hand) = hand(key) => {
                intents.write(Intent::Team(hand));
            }
            Key::Character(letter) if !in_dialog && !is_typing => {
                intents.write_batch(shortcut(&letter.to_lowercase(), &held, **screen));
            }
            // Where there is no board to step over, an arrow finds the first button.
            key if !on_board && !on_button && arrow(key).is_some() => tabber.forward(),
            _ if !on_board => {}
            // Until an up or down arrow has brought the cursor out, these step through a review.
            key if !held.shift
                && !held.control
                && pointing.cursor.is_none()
                && let Some(turns) =
                    review.as_ref().and_then(|active| step_to(key, active.played().len())) =>
            {
                intents.write(Intent::GoTo(turns));
            }
            Key::Escape => {
                pointing.cursor = pointing.cursor.filter(|_| review.is_none());
                intents.write(Intent::Cancel);
            }
            Key::Enter | Key::Space => {
                intents.write_batch(pointing.cursor.map(Intent::Touch));
            }
            key => {
                let Some(arrow) = arrow(key) else { continue };
                intents.write(if held.shift {
                    Intent::View(ViewChange::Roll(arrow))
                } else if held.control {
                    Intent::View(ViewChange::Nudge(arrow * vec2(0.4, -0.3)))
                } else if on_tour {
                    Intent::Tour((arrow.x - arrow.y) as i8)
                } else {
                    pointing.cursor =
                        cursor::step(state, pointing.cursor, arrow * surface.facing());
                    Intent::View(ViewChange::Reveal(pointing.cursor.into_iter().collect()))
                });
            }
        }
    }
    Ok(())
}

fn arrow(key: &Key) -> Option<Vec2> {
    match key {
        Key::ArrowRight | Key::PageDown => Some(Vec2::X),
        Key::ArrowLeft | Key::PageUp => Some(-Vec2::X),
        Key::ArrowUp => Some(Vec2::Y),
        Key::ArrowDown => Some(-Vec2::Y),
        _ => None,
    }
}

fn step_to(key: &Key, shown: usize) -> Option<usize> {
    match key {
        Key::ArrowLeft => Some(shown.saturating_sub(1)),
        Key::ArrowRight => Some(shown + 1),
        Key::Home => Some(0),
        Key::End => Some(usize::MAX),
        _ => None,
    }
}

/// The digit with which a master picks a role.
pub fn role_key(role: Role) -> Option<usize> {
    ROLES.iter().position(|&other| other == role).map(|index| index + 1)
}

/// The number of the function key that raises a role's hand.
pub fn hand_key(side: Side, role: Role) -> Option<usize> {
    role_key(role).map(|number| number + ROLES.len() * side as usize)
}

fn hand(key: &Key) -> Option<Teamwork> {
    let keys =
        [Key::F1, Key::F2, Key::F3, Key::F4, Key::F5, Key::F6, Key::F7, Key::F8, Key::F9, Key::F10];
    let index = keys.iter().position(|other| other == key)?;
    Some(Teamwork::Hand(Side::BOTH[index / ROLES.len()], ROLES[index % ROLES.len()]))
}

fn shortcut(letter: &str, held: &Modifiers, screen: Screen) -> Option<Intent> {
    Some(match letter {
        "?" => Intent::Open(Dialog::Keys),
        "s" if held.control && screen == Screen::Play => Intent::Open(Dialog::Export),
        "s" => Intent::Open(Dialog::Settings),
        "o" => Intent::Open(Dialog::OpenFile),
        "i" => Intent::Open(Dialog::Rules),
        _ if !screen.has_board() => return None,
        "z" if held.shift => Intent::Redo,
        "z" => Intent::Undo,
        "y" => Intent::Redo,
        _ if held.control => return None,
        "h" if screen == Screen::Play => Intent::Hint,
        "h" => Intent::HidePanels,
        "n" => Intent::Team(Teamwork::Hurry),
        "1" | "2" | "3" | "4" | "5" => {
            Intent::Team(Teamwork::Pick(ROLES[letter.parse::<usize>().ok()? - 1]))
        }
        "p" if screen == Screen::Explore => Intent::ToggleTour,
        "p" => Intent::TogglePause,
        "b" if screen == Screen::Play => Intent::Open(Dialog::Table),
        "/" if screen == Screen::Play => Intent::Open(Dialog::Typing),
        "a" if screen == Screen::Play => Intent::Open(Dialog::Aids),
        _ => Intent::View(match letter {
            "f" => ViewChange::Toggle(Arrangement::Flat),
            "t" => ViewChange::Toggle(Arrangement::Tiles),
            "m" => ViewChange::ToggleMorph,
            "g" => ViewChange::SwapGluing,
            "v" => ViewChange::ShiftViewpoint,
            "x" => ViewChange::Flip,
            "r" => ViewChange::Reset,
            "+" | "=" => ViewChange::Zoom(0.15),
            "-" => ViewChange::Zoom(-0.15),
            _ => return None,
        }),
    })
}
