//! The real game in a real window, under Xvfb, clicked by xdotool.
//!
//! A headless twin of the same size is played first, to learn where to click.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use bevy::prelude::*;
use fangyuan::probe;
use fangyuan_rules::Event;
use fangyuan_store::DataDir;

use crate::driver::{Driver, actions};

/// Only a hung game takes this long over anything.
const PATIENCE: Duration = Duration::from_secs(300);

/// A process that ends with the test.
struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        self.0.kill().and_then(|()| self.0.wait()).ok();
    }
}

/// A virtual screen, and its name.
fn screen() -> (Process, String) {
    let mut xvfb = Command::new("Xvfb");
    xvfb.args(["-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x720x24"]);
    let mut xvfb = Process(xvfb.stdout(Stdio::piped()).spawn().expect("Xvfb is installed"));
    let number = BufReader::new(xvfb.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    (xvfb, format!(":{number}"))
}

fn game(display: Option<&str>) -> Command {
    let mut game = Command::new(env!("CARGO_BIN_EXE_fangyuan"));
    game.env_remove("WAYLAND_DISPLAY")
        .env_remove("WAYLAND_SOCKET")
        .env_remove("DISPLAY")
        .env("LANGUAGE", "en");
    game.envs(display.map(|display| ("DISPLAY", display)));
    game
}

/// Waits until the game's log says that nothing moves.
fn wait_for_rest(log: &Receiver<String>) {
    loop {
        let line = log.recv_timeout(PATIENCE).expect("the game comes to rest");
        assert!(!line.contains("ERROR") && !line.contains("panicked"), "{line}");
        if line.contains("at rest") {
            return;
        }
    }
}

#[test]
fn kings_cross_the_seams_in_every_view_and_half_way_through_the_morph() {
    let args = ["--game", "torus", "--position", "7k/8/8/3p4/3P4/8/8/2K5 w - -"];
    let mut twin = Driver::start(&args);
    twin.play("c1c8");
    twin.press("Flat board");
    twin.play_by(Driver::touch_flat, "h8a1");
    twin.press("Tiles");
    twin.play_by(Driver::touch_flat, "c8c1");
    twin.press("3D");
    twin.press("Reset the view");
    twin.press("Morph");
    assert_eq!(probe::attitude(twin.world()).0, 0.5);
    twin.play("a1h8");

    let ((_xvfb, display), data) = (screen(), tempfile::tempdir().unwrap());
    let mut game = game(Some(&display));
    game.args(args).arg("--data-dir").arg(data.path()).env("RUST_LOG", "error,fangyuan=debug");
    let mut game = Process(game.stderr(Stdio::piped()).spawn().unwrap());
    let (lines, log) = mpsc::channel();
    let output = BufReader::new(game.0.stderr.take().unwrap());
    thread::spawn(move || {
        output.lines().map_while(Result::ok).try_for_each(|line| lines.send(line))
    });

    wait_for_rest(&log);
    for Vec2 { x, y } in &twin.clicks {
        let script = format!("mousemove {} {y} mousemove {x} {y} click 1", x - 1.0);
        let clicked =
            Command::new("xdotool").env("DISPLAY", &display).args(script.split(' ')).status();
        assert!(clicked.expect("xdotool is installed").success());
        wait_for_rest(&log);
    }

    let dir = DataDir::new(Some(data.path().into())).unwrap();
    let saved = || {
        fangyuan_store::read_game(dir.games().first()?).ok().filter(|game| game.played().len() == 4)
    };
    let session = (0..PATIENCE.as_secs())
        .find_map(|_| saved().or_else(|| log.recv_timeout(Duration::from_secs(1)).ok().and(None)));
    let session = session.expect("four moves are saved");
    assert_eq!(actions(&session), "c1c8 h8a1 c8c1 a1h8");
    assert!(
        session
            .played()
            .iter()
            .all(|turn| matches!(turn.events[0], Event::Moved(route, _) if route.steps == 1))
    );
}

fn complaint(mut game: Command) -> String {
    let data = tempfile::tempdir().unwrap();
    let output = game.arg("--data-dir").arg(data.path()).output().unwrap();
    let messages = String::from_utf8(output.stderr).unwrap();
    assert!(output.status.code() == Some(1) && !messages.contains("panicked"), "{messages}");
    messages
}

#[test]
fn without_a_display_or_a_driver_the_game_says_what_to_do() {
    assert!(complaint(game(None)).contains("set DISPLAY or WAYLAND_DISPLAY"));

    let (_xvfb, display) = screen();
    let mut driverless = game(Some(&display));
    driverless.env("VK_DRIVER_FILES", "/nonexistent").env("VK_ICD_FILENAMES", "/nonexistent");
    assert!(complaint(driverless).contains("install mesa-vulkan-drivers"));
}

#[test]
fn a_bad_position_is_refused_before_any_window_opens() {
    let mut game = game(None);
    game.args(["--game", "torus", "--position", "8/8/8/8/8/8/8/8 w - -"]);
    assert_eq!(complaint(game), "fangyuan: the position gives White 0 kings, not one\n");
}
