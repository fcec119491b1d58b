//! What each key and each button of a pad does. Features [bind](Bind::bind) their own.

use bevy::input::keyboard::Key;
use bevy::math::vec2;
use bevy::prelude::*;
use fangyuan_rules::{Role, Side};

use crate::base::Screen;
use crate::board::{Arrangement, ViewChange};
use crate::ui::Dialog;

/// The roles, in the order of their keys.
const ROLES: [Role; 5] = [Role::Pioneer, Role::Shooter, Role::Rider, Role::Guardian, Role::Maiden];

/// What a key or a button asks for.
#[derive(Clone)]
pub enum Control {
    /// Moves the cursor, the focus or the page, as an arrow does.
    Step(Vec2),
    Confirm,
    Back,
    /// Moves the focus to the next button, or to the one before.
    Focus {
        backwards: bool,
    },
    Open(Dialog),
    View(ViewChange),
    Send(Shortcut),
    /// Anything else, for a feature of its own.
    Run(fn(&mut World)),
}

/// A request for whichever feature has the screen.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shortcut {
    Undo,
    Redo,
    Hint,
    Pause,
    /// Goes this many moves or pages on.
    Turn(i8),
    First,
    Last,
    PickRole(Role),
    RaiseHand(Side, Role),
    /// Speeds the computers up until a person has to act.
    Hurry,
}

/// A key with its modifiers, or a pad's button.
#[derive(Clone, Debug, PartialEq)]
pub enum Trigger {
    /// A character, in lower case, however it was typed.
    Letter(char),
    /// A letter with Shift.
    Capital(char),
    /// A letter with Ctrl, or on a Mac with Cmd.
    Ctrl(char),
    CtrlShift(char),
    Named(Key),
    ShiftWith(Key),
    CtrlWith(Key),
    Pad(GamepadButton),
}

/// Where a binding holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    /// On every screen, and in dialogs.
    Always,
    /// On every screen, but not in a dialog.
    AnyScreen,
    AnyBoard,
    Only(Screen),
}

impl Scope {
    /// How narrow the scope is, if it includes this screen.
    fn fit(self, screen: Screen) -> Option<u8> {
        match self {
            Self::Always | Self::AnyScreen => Some(0),
            Self::AnyBoard => screen.has_board().then_some(1),
            Self::Only(only) => (only == screen).then_some(2),
        }
    }
}

#[derive(Resource)]
pub struct Bindings(Vec<(Vec<Trigger>, Scope, Control)>);

impl Default for Bindings {
    fn default() -> Self {
        Self(shared())
    }
}

impl Bindings {
    /// The binding of a trigger on a screen. The narrowest scope wins, and an unbound capital falls
    /// back on its lower-case letter.
    pub fn find(&self, trigger: &Trigger, screen: Screen) -> Option<(Scope, Control)> {
        let bound = self.0.iter().filter(|(triggers, ..)| triggers.contains(trigger));
        let fitting =
            bound.filter_map(|(_, scope, control)| Some((scope.fit(screen)?, *scope, control)));
        match (fitting.max_by_key(|binding| binding.0), trigger) {
            (Some((_, scope, control)), _) => Some((scope, control.clone())),
            (None, &Trigger::Capital(letter)) => self.find(&Trigger::Letter(letter), screen),
            (None, _) => None,
        }
    }
}

pub trait Bind {
    /// Makes each of these keys and buttons do something. List them in the `keys-` texts too.
    fn bind(&mut self, triggers: &[Trigger], scope: Scope, control: Control) -> &mut Self;
}

impl Bind for App {
    fn bind(&mut self, triggers: &[Trigger], scope: Scope, control: Control) -> &mut Self {
        self.world_mut().get_resource_or_init::<Bindings>().0.push((
            triggers.into(),
            scope,
            control,
        ));
        self
    }
}

/// The bindings of the focus, the board and the table.
#[rustfmt::skip]
fn shared() -> Vec<(Vec<Trigger>, Scope, Control)> {
    use Control::{Back, Confirm, Focus, Send, Step, View};
    use GamepadButton as Button;
    use Scope::{Always, AnyBoard};
    use Trigger::{Capital, Ctrl, CtrlShift, CtrlWith, Letter, Named, Pad, ShiftWith};

    let play = Scope::Only(Screen::PLAY);
    let mut table = vec![
        (vec![Named(Key::Enter), Named(Key::Space), Pad(Button::South)], Always, Confirm),
        (vec![Named(Key::Escape), Pad(Button::East)], Always, Back),
        (vec![Pad(Button::RightTrigger)], Always, Focus { backwards: false }),
        (vec![Pad(Button::LeftTrigger)], Always, Focus { backwards: true }),
        (vec![Named(Key::PageDown)], Always, Step(Vec2::X)),
        (vec![Named(Key::PageUp)], Always, Step(-Vec2::X)),

        (vec![Letter('z'), Ctrl('z'), Pad(Button::West)], AnyBoard, Send(Shortcut::Undo)),
        (vec![Letter('y'), Ctrl('y'), Capital('z'), CtrlShift('z')], AnyBoard, Send(Shortcut::Redo)),
        (vec![Letter('f'), Pad(Button::North)], AnyBoard, View(ViewChange::Toggle(Arrangement::Flat))),
        (vec![Letter('t')], AnyBoard, View(ViewChange::Toggle(Arrangement::Tiles))),
        (vec![Letter('d')], AnyBoard, View(ViewChange::Toggle(Arrangement::BothSides))),
        (vec![Letter('w')], AnyBoard, View(ViewChange::Toggle(Arrangement::OnBoard))),
        (vec![Letter('e')], AnyBoard, View(ViewChange::StandBehind)),
        (vec![Letter('l')], AnyBoard, View(ViewChange::Ride)),
        (vec![Letter('m')], AnyBoard, View(ViewChange::ToggleMorph)),
        (vec![Letter('g')], AnyBoard, View(ViewChange::SwapGluing)),
        (vec![Letter('v')], AnyBoard, View(ViewChange::ShiftViewpoint)),
        (vec![Letter('x')], AnyBoard, View(ViewChange::Flip)),
        (vec![Letter('r'), Pad(Button::RightThumb)], AnyBoard, View(ViewChange::Reset)),
        (vec![Letter('+'), Letter('=')], AnyBoard, View(ViewChange::Zoom(0.15))),
        (vec![Letter('-')], AnyBoard, View(ViewChange::Zoom(-0.15))),

        (vec![Letter('h')], play, Send(Shortcut::Hint)),
        (vec![Letter('p')], play, Send(Shortcut::Pause)),
        (vec![Letter('n')], play, Send(Shortcut::Hurry)),
        (vec![Named(Key::Home)], play, Send(Shortcut::First)),
        (vec![Named(Key::End)], play, Send(Shortcut::Last)),
    ];
    for (key, button, way) in ARROWS {
        table.push((vec![Named(key.clone()), Pad(button)], Always, Step(way)));
        table.push((vec![ShiftWith(key.clone())], AnyBoard, View(ViewChange::Roll(way))));
        table.push((vec![CtrlWith(key)], AnyBoard, View(ViewChange::Nudge(way * vec2(0.4, -0.3)))));
    }
    for (digit, role) in ('1'..).zip(ROLES) {
        table.push((vec![Letter(digit)], play, Send(Shortcut::PickRole(role))));
    }
    let hand_keys = [Key::F1, Key::F2, Key::F3, Key::F4, Key::F5, Key::F6, Key::F7, Key::F8, Key::F9, Key::F10];
    let hands = Side::BOTH.into_iter().flat_map(|side| ROLES.map(|role| (side, role)));
    for (key, (side, role)) in hand_keys.into_iter().zip(hands) {
        table.push((vec![Named(key)], play, Send(Shortcut::RaiseHand(side, role))));
    }
    table
}

/// Each direction, with its key and its button.
pub const ARROWS: [(Key, GamepadButton, Vec2); 4] = [
    (Key::ArrowRight, GamepadButton::DPadRight, Vec2::X),
    (Key::ArrowLeft, GamepadButton::DPadLeft, Vec2::NEG_X),
    (Key::ArrowUp, GamepadButton::DPadUp, Vec2::Y),
    (Key::ArrowDown, GamepadButton::DPadDown, Vec2::NEG_Y),
];

/// The digit key with which a team's master picks a role.
pub fn role_key(role: Role) -> Option<usize> {
    ROLES.iter().position(|&other| other == role).map(|index| index + 1)
}

/// The number of the function key that raises a role's hand.
pub fn hand_key(side: Side, role: Role) -> Option<usize> {
    role_key(role).map(|number| number + ROLES.len() * side as usize)
}
