//! A player's hands and eyes on the headless client.

mod board;
mod input;

use std::path::Path;
use std::time::Duration;

use bevy::input::keyboard::Key;
use bevy::prelude::*;
use bevy::time::TimeUpdateStrategy;
use bevy_egui::{EguiContext, EguiOutput, PrimaryEguiContext, egui};
use fangyuan::probe;
use fangyuan_rules::Point;
use fangyuan_session::{Session, Step};
use tempfile::TempDir;

/// No state that a test waits for is nearly this many frames away.
pub const PATIENCE: usize = 200_000;

/// The buttons that bring others up. Those in dialogs come first, since they cover the rest.
const OPENERS: [&str; 8] = [
    "More options",
    "More settings",
    "Main settings",
    "Menu",
    "View tools",
    "Moves and analysis",
    "House variants",
    "All moves",
];
/// The pause between looks at a running job, which would otherwise lose half its core to them.
const POLL: Duration = Duration::from_millis(4);
pub const FRAME: Duration = Duration::from_millis(200);

pub struct Driver {
    pub app: App,
    /// Dropped after the app, whose writer still saves into it.
    data: TempDir,
    /// Every click so far, for a real window to repeat.
    pub clicks: Vec<Vec2>,
}

pub fn point(name: &str) -> Point {
    name.parse().unwrap()
}

impl Driver {
    pub fn start(args: &[&str]) -> Self {
        Self::start_in(tempfile::tempdir().unwrap(), args)
    }

    pub fn start_in(data: TempDir, args: &[&str]) -> Self {
        Self::launch(data, args, None)
    }

    /// Starts the client as it would be if a feature were deleted.
    pub fn start_without(feature: &str, args: &[&str]) -> Self {
        Self::launch(tempfile::tempdir().unwrap(), args, Some(feature))
    }

    fn launch(data: TempDir, args: &[&str], without: Option<&str>) -> Self {
        let own = ["--data-dir", data.path().to_str().unwrap()];
        let args = [args, if args.contains(&own[0]) { &[] } else { &own }].concat();
        let mut app = probe::headless(&args, without);
        app.insert_resource(TimeUpdateStrategy::ManualDuration(FRAME));
        app.update();
        let mut driver = Self { app, data, clicks: Vec::new() };
        let world = driver.world();
        for mut context in world.query::<&mut EguiContext>().iter_mut(world) {
            context.get_mut().enable_accesskit();
        }
        if probe::screen(driver.world()) != "Attract" {
            driver.settle();
        }
        driver
    }

    /// Quits, and hands back the data folder.
    pub fn quit(self) -> TempDir {
        self.data
    }

    pub fn data(&self) -> &Path {
        self.data.path()
    }

    pub fn world(&mut self) -> &mut World {
        self.app.world_mut()
    }

    pub fn session(&self) -> &Session {
        probe::session(self.app.world()).expect("a game is being played")
    }

    /// The actions up to the present position.
    pub fn actions(&self) -> String {
        actions(self.session())
    }

    pub fn until(&mut self, is_reached: impl Fn(&World) -> bool) {
        let reached = (0..PATIENCE).any(|_| {
            self.app.update();
            is_reached(self.app.world())
        });
        assert!(reached, "the state never came");
    }

    /// Runs until nothing moves and the computer has answered. Time stands still while a job runs,
    /// or the clocks would show how busy the machine was.
    pub fn settle(&mut self) {
        self.app.update();
        self.app.update();
        let is_settled = (0..PATIENCE).any(|_| {
            let has_jobs = probe::has_jobs(self.app.world());
            if has_jobs {
                std::thread::sleep(POLL);
            }
            self.frame_of(if has_jobs { Duration::ZERO } else { FRAME });
            probe::is_still(self.app.world()) && !probe::is_thinking(self.app.world())
        });
        assert!(is_settled, "it never settled");
    }

    /// Runs one frame that takes this long.
    pub fn frame_of(&mut self, length: Duration) {
        self.app.insert_resource(TimeUpdateStrategy::ManualDuration(length));
        self.app.update();
        self.app.insert_resource(TimeUpdateStrategy::ManualDuration(FRAME));
    }

    /// Every button and line of text, with its middle in the window.
    pub fn widgets(&mut self) -> Vec<(String, Vec2)> {
        let world = self.world();
        let zoom = probe::zoom(world);
        let output =
            world.query_filtered::<&EguiOutput, With<PrimaryEguiContext>>().single(world).unwrap();
        let nodes = &output.platform_output.accesskit_update.as_ref().unwrap().nodes;
        let named = nodes.iter().filter_map(|(_, node)| {
            let (name, area) = (node.label().or(node.value())?, node.bounds()?);
            let middle = Vec2::new((area.x0 + area.x1) as f32, (area.y0 + area.y1) as f32) / 2.0;
            Some((node.label().is_none(), name.to_owned(), (middle * zoom).round()))
        });
        // Buttons come before text, and then in reading order.
        let mut named: Vec<_> = named.collect();
        named.sort_by_key(|(is_text, _, at)| (*is_text, at.y as i32, at.x as i32));
        named.into_iter().map(|(_, name, at)| (name, at)).collect()
    }

    pub fn sees(&mut self, text: &str) -> bool {
        self.widgets().iter().any(|(name, _)| name.contains(text))
    }

    #[track_caller]
    pub fn expect(&mut self, text: &str) {
        assert!(self.sees(text), "“{text}” is not among {:#?}", self.widgets());
    }

    /// `Person#2` is the second button called `Person`.
    #[track_caller]
    pub fn place_of(&mut self, name: &str) -> Vec2 {
        let widgets = self.widgets();
        let (text, nth) =
            name.split_once('#').map_or((name, 1), |(text, nth)| (text, nth.parse().unwrap()));
        let found = widgets.iter().filter(|(other, _)| other == text).nth(nth - 1);
        found.unwrap_or_else(|| panic!("“{name}” is not among {widgets:#?}")).1
    }

    /// Looks behind each fold, and in the menu, for a button that is not on the screen.
    #[track_caller]
    pub fn press(&mut self, name: &str) {
        self.unfold(name.split('#').next().unwrap_or(name));
        let at = self.scroll_to(name);
        self.click(at);
    }

    pub fn has(&mut self, name: &str) -> bool {
        self.widgets().iter().any(|(other, _)| other == name)
    }

    fn unfold(&mut self, name: &str) {
        for opener in OPENERS {
            if self.has(name) {
                return;
            }
            if self.has(opener) {
                self.press(opener);
                match opener {
                    _ if self.has(name) => return,
                    "Menu" => self.key(Key::Escape),
                    _ => self.press(opener),
                }
            }
        }
    }

    /// Turns the wheel if the widget is below the window, and returns its place.
    #[track_caller]
    fn scroll_to(&mut self, name: &str) -> Vec2 {
        let (at, height) = (self.place_of(name), self.size().y);
        // On a phone, a dialog's buttons stay in front of what scrolls.
        let foot = if self.has("Cancel") { 90.0 } else { 24.0 };
        if !(24.0..height - foot).contains(&at.y) && self.size().min_element() < 600.0
            || at.y > height
        {
            self.move_to(at.with_y(height / 2.0));
            self.tell_egui(egui::Event::MouseWheel {
                unit: egui::MouseWheelUnit::Point,
                delta: [0.0, height / 2.0 - at.y].into(),
                phase: egui::TouchPhase::Move,
                modifiers: default(),
            });
        }
        self.place_of(name)
    }

    #[track_caller]
    pub fn press_all(&mut self, names: &[&str]) {
        for name in names {
            self.press(name);
        }
    }

    pub fn is_focused(&mut self, name: &str) -> bool {
        let (at, world) = (self.place_of(name), self.world());
        let at = at / probe::zoom(world);
        let mut contexts = world.query_filtered::<&mut EguiContext, With<PrimaryEguiContext>>();
        let context = contexts.single_mut(world).unwrap().into_inner().get_mut();
        let focused =
            context.memory(|memory| memory.focused()).and_then(|id| context.read_response(id));
        focused.is_some_and(|response| response.rect.contains([at.x, at.y].into()))
    }
}

pub fn actions(session: &Session) -> String {
    let actions = session.played().iter().filter(|turn| matches!(turn.step, Step::Act(_)));
    actions.map(|turn| turn.step.to_string()).collect::<Vec<_>>().join(" ")
}
