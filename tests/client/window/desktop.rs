//! A private desktop like a player's: a window manager, a sound server and a session bus.

use std::cell::Cell;
use std::fs::{self, File};
use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use fangyuan_session::Session;
use fangyuan_store::{DataDir, FileSystem};
use tempfile::TempDir;

use crate::driver::actions;

/// Only a hung game takes this long over anything.
const PATIENCE: Duration = Duration::from_secs(300);

/// A software renderer takes every core, so only one desktop runs at a time.
static TURN: Mutex<()> = Mutex::new(());

/// Asks again and again, until there is an answer.
#[track_caller]
pub fn wait_for<T>(what: &str, mut answer: impl FnMut() -> Option<T>) -> T {
    let began = Instant::now();
    loop {
        if let Some(answer) = answer() {
            return answer;
        }
        assert!(began.elapsed() < PATIENCE, "this never came about: {what}");
        std::thread::sleep(Duration::from_millis(100));
    }
}

/// A process that ends with the test.
pub struct Process(pub Child);

impl Process {
    #[track_caller]
    pub fn start(command: &mut Command) -> Self {
        Self(command.spawn().unwrap_or_else(|error| panic!("{command:?}: {error}")))
    }

    fn first_line(&mut self) -> String {
        BufReader::new(self.0.stdout.as_mut().unwrap()).lines().next().unwrap().unwrap()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.0.kill().and_then(|()| self.0.wait()).ok();
    }
}

pub struct Desktop {
    sound_server: Cell<Option<Process>>,
    servers: Vec<Process>,
    environment: Vec<(&'static str, String)>,
    folder: TempDir,
    pub bus_address: String,
    _turn: MutexGuard<'static, ()>,
}

impl Desktop {
    pub fn start(size: &str) -> Self {
        let turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
        let folder = tempfile::tempdir().unwrap();
        let home = folder.path().to_str().unwrap();
        fs::write(folder.path().join("alsa.conf"), "pcm.default { type pulse }\n").unwrap();
        let environment = vec![
            ("HOME", home.into()),
            ("XDG_RUNTIME_DIR", home.into()),
            ("ALSA_CONFIG_PATH", format!("{home}/alsa.conf")),
            ("PULSE_SERVER", format!("unix:{home}/sound")),
            ("GSETTINGS_BACKEND", "memory".into()),
            ("LANGUAGE", "en".into()),
        ];
        let mut desktop = Self {
            sound_server: Cell::new(None),
            servers: Vec::new(),
            environment,
            folder,
            bus_address: String::new(),
            _turn: turn,
        };

        let display = desktop
            .serve(&format!("Xvfb -displayfd 1 -nolisten tcp -noreset -screen 0 {size}x24"))
            .first_line();
        desktop.environment.push(("DISPLAY", format!(":{display}")));
        desktop.bus_address =
            desktop.serve("dbus-daemon --session --nofork --print-address").first_line();
        desktop.environment.push(("DBUS_SESSION_BUS_ADDRESS", desktop.bus_address.clone()));
        desktop.serve("openbox");
        wait_for("a window manager", || {
            desktop.run("xprop -root _NET_SUPPORTING_WM_CHECK").contains("window id").then_some(())
        });
        desktop.start_sound();
        desktop
    }

    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    /// A program and its arguments, which are divided by spaces. It knows no other desktop.
    pub fn command(&self, line: &str) -> Command {
        let mut words = line.split(' ');
        self.program(words.next().unwrap(), words)
    }

    fn program<'a>(&self, name: &str, args: impl IntoIterator<Item = &'a str>) -> Command {
        let mut command = Command::new(name);
        command.args(args).env_clear().env("PATH", std::env::var_os("PATH").unwrap());
        command.envs(self.environment.iter().cloned()).stdout(Stdio::piped()).stderr(Stdio::null());
        command
    }

    /// Starts a program that runs for as long as the desktop.
    pub fn serve(&mut self, line: &str) -> &mut Process {
        self.servers.insert(0, Process::start(&mut self.command(line)));
        &mut self.servers[0]
    }

    /// Runs a program, and returns what it prints.
    pub fn run(&self, line: &str) -> String {
        String::from_utf8(self.command(line).output().unwrap().stdout).unwrap()
    }

    pub fn stop_sound(&self) {
        self.sound_server.set(None);
    }

    pub fn start_sound(&self) {
        let socket = format!(
            "module-native-protocol-unix auth-anonymous=1 socket={}/sound",
            self.folder().display()
        );
        let mut server =
            self.command("pulseaudio -n --daemonize=no --exit-idle-time=-1 --use-pid-file=no");
        server.args(["-L", "module-null-sink sink_name=null", "-L", &socket]);
        self.sound_server.set(Some(Process::start(&mut server)));
        wait_for("a sound server", || {
            self.run("pactl list short sinks").contains("null").then_some(())
        });
    }

    /// Repeats `act` until something is heard.
    pub fn listen(&self, mut act: impl FnMut()) {
        let recording = self.folder().join("recording");
        let mut recorder = self.command("parec --device=null.monitor --latency-msec=50");
        let _recorder = Process::start(recorder.stdout(File::create(&recording).unwrap()));
        wait_for("a sound", || {
            act();
            fs::read(&recording).unwrap().iter().any(|&byte| byte != 0).then_some(())
        });
    }

    /// Puts a text on the clipboard, as another program would.
    pub fn copy(&self, text: &str) -> Process {
        let mut owner =
            Process::start(self.command("xclip -quiet -selection clipboard").stdin(Stdio::piped()));
        owner.0.stdin.take().unwrap().write_all(text.as_bytes()).unwrap();
        wait_for("the clipboard", || {
            (self.run("xclip -out -selection clipboard") == text).then_some(())
        });
        owner
    }

    pub fn game_command(&self, args: &[&str]) -> Command {
        let mut game = self.program(env!("CARGO_BIN_EXE_fangyuan"), args.iter().copied());
        game.arg("--data-dir")
            .arg(self.folder().join("data"))
            .env("RUST_LOG", "error,fangyuan=debug");
        game.stderr(File::create(self.folder().join("log")).unwrap());
        game
    }

    /// Starts the game, and waits until its window has the focus.
    pub fn play(&self, args: &[&str]) -> Game<'_> {
        let process = Process::start(&mut self.game_command(args));
        let window = wait_for("the game's window", || {
            let active = self.run("xdotool getactivewindow");
            self.run("xdotool search --class fangyuan")
                .lines()
                .find(|id| *id == active.trim())
                .map(str::to_owned)
        });
        Game { desktop: self, process, window }
    }
}

/// The game, running on a desktop.
pub struct Game<'a> {
    pub desktop: &'a Desktop,
    pub process: Process,
    /// The X window that takes its input.
    pub window: String,
}

impl Game<'_> {
    pub fn data(&self) -> PathBuf {
        self.desktop.folder().join("data")
    }

    pub fn log(&self) -> String {
        let log = fs::read_to_string(self.desktop.folder().join("log")).unwrap();
        assert!(!log.contains("panicked"), "{log}");
        log
    }

    /// Waits until the game has come to rest more than `rests` times.
    pub fn wait_for_rest(&self, rests: usize) {
        wait_for("the game at rest", || {
            (self.log().matches("at rest").count() > rests).then_some(())
        });
    }

    /// Runs xdotool, and waits until the game has come to rest after it.
    pub fn act(&self, script: &str) {
        let rests = self.log().matches("at rest").count();
        self.desktop.run(&format!("xdotool {script}"));
        self.wait_for_rest(rests);
    }

    /// Keeps the game from running during `deed`, so that all its input arrives for one frame.
    pub fn while_stopped(&self, deed: impl FnOnce()) {
        let rests = self.log().matches("at rest").count();
        let signal = |name: &str| {
            let mut shell = self.desktop.command("sh -c");
            assert!(
                shell
                    .arg(format!("kill -{name} {}", self.process.0.id()))
                    .status()
                    .unwrap()
                    .success()
            );
        };
        signal("STOP");
        deed();
        signal("CONT");
        self.wait_for_rest(rests);
    }

    pub fn keys(&self, keys: &str) {
        keys.split(' ').for_each(|key| self.act(&format!("key {key}")));
    }

    pub fn click(&self, x: f32, y: f32) {
        let window = &self.window;
        self.act(&format!(
            "mousemove --window {window} {} {y} mousemove --window {window} {x} {y} click 1",
            x - 1.0
        ));
    }

    /// The window's corner and size on the screen.
    pub fn geometry(&self) -> [i32; 4] {
        let report = self.desktop.run(&format!("xwininfo -id {}", self.window));
        ["Absolute upper-left X:", "Absolute upper-left Y:", "Width:", "Height:"].map(|name| {
            report
                .lines()
                .find_map(|line| line.trim().strip_prefix(name)?.trim().parse().ok())
                .unwrap()
        })
    }

    /// Waits until a game with these actions has been saved, and returns it.
    #[track_caller]
    pub fn wait_for_save(&self, expected: &str) -> Session {
        self.wait_for_save_of(|game| actions(game) == expected)
    }

    #[track_caller]
    pub fn wait_for_save_of(&self, is_wanted: impl Fn(&Session) -> bool) -> Session {
        let dir = DataDir::new(FileSystem::Disk, Some(self.data())).unwrap();
        wait_for("a saved game", || {
            let games = dir.games().into_iter();
            games.filter_map(|path| fangyuan_store::read_game(&path).ok()).find(&is_wanted)
        })
    }
}
