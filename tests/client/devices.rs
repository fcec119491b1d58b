//! Each device alone takes a game from the home screen to its end.

use std::collections::BTreeSet;

use bevy::input::ButtonState;
use bevy::input::gamepad::{
    GamepadConnection, GamepadConnectionEvent, RawGamepadButtonChangedEvent, RawGamepadEvent,
};
use bevy::input::keyboard::Key;
use bevy::input::touch::TouchPhase;
use bevy::math::vec2;
use bevy::prelude::*;
use fangyuan::probe;
use fangyuan_rules::{Action, Point};

use crate::driver::{Driver, point};

/// Black drops, jumps and pushes its way to a row of six.
const GAME: &str = "c3 h4 d3 h4-h3 e3 k10 a1 k11 a1-f3 k12 g3 k9 h3:i2";

trait Device {
    fn press(&self, driver: &mut Driver, button: &str);
    fn touch(&self, driver: &mut Driver, point: Point);

    fn play_a_game(&self, driver: &mut Driver) {
        let fewer = "Less: Points to win";
        for button in [
            "Shape Chess",
            "New game",
            "Someone beside you",
            "More options",
            fewer,
            fewer,
            fewer,
            "Play",
        ] {
            self.press(driver, button);
        }
        for action in GAME.split(' ').map(|text| text.parse::<Action>().unwrap()) {
            action
                .origin()
                .into_iter()
                .chain(action.target())
                .for_each(|at| self.touch(driver, at));
        }
        assert_eq!(driver.actions(), GAME);
        driver.expect("Black wins");
        self.press(driver, "Rematch");
        assert_eq!(driver.actions(), "");
    }
}

/// A device with arrows, a key that presses and one that goes to the next button.
struct Keys<F: Fn(&mut Driver, Key)>(F);

impl<F: Fn(&mut Driver, Key)> Device for Keys<F> {
    fn press(&self, driver: &mut Driver, button: &str) {
        let is_reached = (0..100).any(|_| {
            self.0(driver, Key::Tab);
            driver.is_focused(button)
        });
        assert!(is_reached, "“{button}” cannot be reached");
        self.0(driver, Key::Enter);
    }

    fn touch(&self, driver: &mut Driver, to: Point) {
        for _ in 0..40 {
            let arrow = match probe::cursor(driver.world()) {
                Some(at) if at == to => return self.0(driver, Key::Enter),
                Some(at) if at.file() > to.file() => Key::ArrowLeft,
                Some(at) if at.rank() > to.rank() => Key::ArrowDown,
                Some(at) if at.rank() < to.rank() => Key::ArrowUp,
                _ => Key::ArrowRight,
            };
            self.0(driver, arrow);
        }
        panic!("{to} cannot be reached");
    }
}

#[test]
fn a_game_by_keyboard_alone() {
    Keys(Driver::key).play_a_game(&mut Driver::start(&[]));
}

fn connect(driver: &mut Driver, pad: Entity, connection: GamepadConnection) {
    let event = GamepadConnectionEvent::new(pad, connection);
    driver.world().write_message(RawGamepadEvent::Connection(event.clone()));
    driver.world().write_message(event);
    driver.settle();
}

fn push(driver: &mut Driver, pad: Entity, button: GamepadButton, value: f32) {
    driver.world().write_message(RawGamepadEvent::Button(RawGamepadButtonChangedEvent::new(
        pad, button, value,
    )));
    driver.app.update();
}

fn plug_in(driver: &mut Driver) -> Entity {
    let pad = driver.world().spawn_empty().id();
    let name = "Pad".into();
    connect(driver, pad, GamepadConnection::Connected { name, vendor_id: None, product_id: None });
    pad
}

/// Presses the button of a pad that does what `key` does.
fn press_like(driver: &mut Driver, pad: Entity, key: Key) {
    let button = match key {
        Key::Tab => GamepadButton::RightTrigger,
        Key::ArrowLeft => GamepadButton::DPadLeft,
        Key::ArrowRight => GamepadButton::DPadRight,
        Key::ArrowUp => GamepadButton::DPadUp,
        Key::ArrowDown => GamepadButton::DPadDown,
        _ => GamepadButton::South,
    };
    [1.0, 0.0].into_iter().for_each(|value| push(driver, pad, button, value));
    driver.settle();
}

#[test]
fn a_pad_opens_every_view_of_the_torus_and_reaches_every_point_in_it() {
    for view in ["Ring", "Both sides", "On the board", "Flat", "Tiles"] {
        let mut driver = Driver::start(&["--game", "seven-square", "--set", "board=torus"]);
        let pad = plug_in(&mut driver);
        let keys = Keys(|driver: &mut Driver, key| press_like(driver, pad, key));
        if !driver.has(view) {
            keys.press(&mut driver, "View tools");
        }
        keys.press(&mut driver, view);
        [1.0, 0.0].into_iter().for_each(|value| push(&mut driver, pad, GamepadButton::East, value));
        let mut reached = BTreeSet::new();
        for step in 0..=49 {
            let arrow = if step % 7 == 0 { Key::ArrowUp } else { Key::ArrowRight };
            press_like(&mut driver, pad, arrow);
            reached.extend(probe::cursor(driver.world()));
        }
        assert_eq!(reached.len(), 49, "{view}");
        let at = probe::cursor(driver.world()).unwrap();
        press_like(&mut driver, pad, Key::Enter);
        assert_eq!(driver.actions(), at.to_string(), "{view}");
    }
}

#[test]
fn a_game_by_gamepad_alone_which_is_then_unplugged() {
    let mut driver = Driver::start(&[]);
    let pad = plug_in(&mut driver);
    let device = Keys(|driver: &mut Driver, key| press_like(driver, pad, key));
    device.play_a_game(&mut driver);

    // A direction that is held as the plug comes out must not repeat for ever.
    device.touch(&mut driver, point("g7"));
    push(&mut driver, pad, GamepadButton::DPadUp, 1.0);
    connect(&mut driver, pad, GamepadConnection::Disconnected);
    driver.play("a1");
    assert_eq!(driver.actions(), "g7 a1");
}

struct Finger;

fn finger(driver: &mut Driver, id: u64, phase: TouchPhase, position: Vec2) {
    let window = driver.window();
    driver.report(TouchInput { phase, position, window, force: None, id });
    driver.app.update();
}

fn tap(driver: &mut Driver, at: Vec2) {
    [TouchPhase::Started, TouchPhase::Ended]
        .into_iter()
        .for_each(|phase| finger(driver, 1, phase, at));
    driver.settle();
}

impl Device for Finger {
    fn press(&self, driver: &mut Driver, button: &str) {
        let at = driver.place_of(button);
        tap(driver, at);
    }

    fn touch(&self, driver: &mut Driver, point: Point) {
        let at = probe::place_on_stage(driver.world(), point).unwrap();
        tap(driver, at);
    }
}

#[test]
fn a_game_by_touch_alone() {
    Finger.play_a_game(&mut Driver::start(&[]));
}

#[test]
fn a_second_tap_confirms_if_that_is_asked_for() {
    let mut driver = Driver::start(&["--game", "shape"]);
    for button in ["Menu", "Settings", "More settings", "Confirm moves", "Close"] {
        Finger.press(&mut driver, button);
    }
    for (name, actions) in [("d4", ""), ("e5", ""), ("e5", "e5")] {
        Finger.touch(&mut driver, point(name));
        assert_eq!(driver.actions(), actions);
    }
}

#[test]
fn two_fingers_zoom_and_orbit_and_touch_nothing() {
    let mut driver = Driver::start(&["--game", "shape"]);
    let (before, at) = (probe::attitude(driver.world()).1, vec2(400.0, 400.0));
    finger(&mut driver, 1, TouchPhase::Started, at);
    finger(&mut driver, 2, TouchPhase::Started, at + vec2(100.0, 0.0));
    finger(&mut driver, 2, TouchPhase::Moved, at + vec2(150.0, 0.0));
    let after = probe::attitude(driver.world()).1;
    assert!(
        (after.scale.x / before.scale.x - 1.5).abs() < 0.01 && after.rotation != before.rotation
    );
    finger(&mut driver, 1, TouchPhase::Ended, at);
    finger(&mut driver, 2, TouchPhase::Ended, at + vec2(150.0, 0.0));
    driver.settle();
    assert_eq!(driver.actions(), "");
}

#[test]
fn a_piece_is_dragged_on_either_board_with_a_preview() {
    let mut driver = Driver::start(&["--game", "torus"]);
    let view = probe::attitude(driver.world()).1;
    let [from, to] =
        ["g2", "g3"].map(|name| probe::place_on_stage(driver.world(), point(name)).unwrap());
    driver.move_to(from);
    driver.button(ButtonState::Pressed);
    driver.move_to(to);
    assert!(probe::marks(driver.world()).contains(&format!("Preview({:?}, First)", point("g3"))));
    driver.button(ButtonState::Released);
    driver.settle();

    let way =
        ["c6", "e5"].map(|name| probe::place_on_diagram(driver.world(), point(name)).unwrap());
    driver.drag(&way);
    driver.settle();
    assert_eq!((driver.actions().as_str(), probe::attitude(driver.world()).1), ("g2g3 c6e5", view));
    driver.assert_entities_match_the_session();
}

#[test]
fn a_move_is_typed() {
    let mut driver = Driver::start(&["--game", "torus"]);
    let type_in = |driver: &mut Driver, text: &str| {
        text.chars().for_each(|letter| driver.letter(&letter.to_string()));
        driver.key(Key::Enter);
    };
    type_in(&mut driver, "/Bxa7");
    type_in(&mut driver, "/c6d4");
    driver.expect("c6d4 is refused: the pawn on e2 stands one step beyond");
    assert_eq!(driver.actions(), "c1a7");
}

#[test]
fn a_pad_does_nothing_while_another_program_has_the_focus() {
    let mut driver = Driver::start(&["--game", "shape"]);
    let (pad, window) = (plug_in(&mut driver), driver.window());
    for is_focused in [false, true] {
        driver.world().get_mut::<Window>(window).unwrap().focused = is_focused;
        [1.0, 0.0]
            .into_iter()
            .for_each(|value| push(&mut driver, pad, GamepadButton::DPadUp, value));
        assert_eq!(probe::cursor(driver.world()).is_some(), is_focused);
    }
}

#[test]
fn the_window_outlives_its_monitor() {
    let mut driver = Driver::start(&["--game", "shape"]);
    let monitor = bevy::window::Monitor {
        name: None,
        physical_height: 1080,
        physical_width: 1920,
        physical_position: IVec2::ZERO,
        refresh_rate_millihertz: None,
        scale_factor: 1.0,
        video_modes: Vec::new(),
    };
    let (monitor, window) = (driver.world().spawn(monitor).id(), driver.window());
    driver.world().entity_mut(window).insert(bevy::window::OnMonitor(monitor));
    driver.settle();
    driver.world().despawn(monitor);
    driver.play("a1");
    assert_eq!((driver.actions().as_str(), driver.app.should_exit()), ("a1", None));
}

#[test]
fn a_click_counts_where_it_was_made_however_slow_the_frame() {
    let mut driver = Driver::start(&["--game", "shape"]);
    let window = driver.window();
    for name in ["c3", "k10"] {
        let position = probe::place_on_stage(driver.world(), point(name)).unwrap();
        driver.report(CursorMoved { window, position, delta: None });
        for state in [ButtonState::Pressed, ButtonState::Released] {
            driver.report(bevy::input::mouse::MouseButtonInput {
                button: MouseButton::Left,
                state,
                window,
            });
        }
    }
    driver.move_to(vec2(1200.0, 20.0));
    driver.settle();
    assert_eq!(driver.actions(), "c3 k10");
}
