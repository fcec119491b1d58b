//! The player's preferences, remembered between runs.

use std::collections::BTreeMap;

use bevy::prelude::*;
use bevy::window::{PrimaryWindow, WindowMode};
use fangyuan_content::{BoardSet, Language, ThemeName};
use fangyuan_engines::Program;
use fangyuan_rules::{BySide, GameKind, Side, text};
use fangyuan_session::{Level, Occupant, Opponent, Player, TimeControl};
use fangyuan_store::{Persistent, Repository};
use serde::{Deserialize, Serialize};

use super::platform::CAPABILITIES;
use super::platform::storage::{self, Saver, Storage};
use super::{Capabilities, Launch};

const FORMAT: u32 = 1;
/// Up to this level or this opponent, attacked pieces are marked by default.
const HIGHEST_LOW_LEVEL: u8 = 3;
const STRONGEST_LOW_OPPONENT: Opponent = Opponent::Rat;

/// Loads the settings, which are needed to create the window. Without a profile it does nothing,
/// and the feature that turned the profile off has to insert them.
pub fn load(app: &mut App) {
    if Capabilities::of(app).has_profile {
        let repository = Repository::<Settings>::open(&app.world().resource::<Launch>().dir);
        app.insert_resource(repository.value().clone()).insert_resource(Saver(repository));
    }
}

pub fn plugin(app: &mut App) {
    let follow = (apply, save.run_if(resource_exists::<Saver<Settings>>))
        .run_if(resource_changed::<Settings>);
    app.add_systems(Startup, storage::report_error::<Settings>)
        .add_systems(Last, (note_window, follow).chain());
}

#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    format: u32,

    /// Turns the torus to the last move, or to a check.
    pub follow: bool,
    /// Marks the player's attacked pieces. `None` decides by the opponent's level.
    pub attacks: Option<bool>,
    /// Marks the pieces that shield the king.
    pub shields: bool,
    /// Warns of threats, and offers to take a blunder back. `None` enables it for the first few
    /// games and against level 1.
    pub coach: Option<bool>,
    /// Marks the finished and nearly finished patterns while a Fangqi board is filled.
    pub placing_aid: bool,
    /// Marks where the piece in hand would score, and where the opponent could.
    pub scoring_aid: bool,
    pub mirrors: bool,
    pub liberties: bool,
    pub secure_shapes: bool,
    /// Shows numbers as square dots.
    pub dots: bool,

    /// `None` uses the system's language.
    pub language: Option<Language>,
    pub theme: ThemeName,
    /// `None` gives each game the set that suits it.
    pub set: Option<BoardSet>,
    /// `None` chooses by the graphics adapter.
    pub quality: Option<Quality>,
    /// The size of text and buttons, in percent.
    pub scale: u8,
    pub speed: Speed,
    pub reduced_motion: bool,
    /// In percent.
    pub volume: u8,
    /// The music's own volume, in percent.
    pub music: u8,
    pub muted: bool,
    /// Requires a second click on an action's last point to confirm it.
    pub confirm: bool,
    pub seating: Seating,
    /// Whether a phone shows a board with edges in 2D, and a glued one.
    pub phone_flat: (bool, bool),
    pub full_screen: bool,
    pub window: (u16, u16),
    /// The outside engine. No other stored value may name a program to run.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub engine: Option<Program>,
    /// Whether the review's best lines are the outside engine's.
    pub engine_analyses: bool,
    /// The step at which the explorer's tour was left, unless that was its first.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tour_step: Option<String>,
    /// Where the game can be played in a browser, for links to it.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub site: String,
    /// Each game's last setup, by its id.
    pub setups: BTreeMap<String, Choices>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Speed {
    Slow,
    Normal,
    Fast,
}

/// The graphics quality.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Quality {
    /// Antialiasing and soft shadows only once nothing moves, which halves a frame's cost.
    Low,
    Medium,
    High,
}

impl Quality {
    /// What there is to choose from, with its names.
    pub fn choices() -> [(Option<Self>, fangyuan_rules::Text); 4] {
        [
            (None, text!("quality-auto")),
            (Some(Self::Low), text!("quality-low")),
            (Some(Self::Medium), text!("quality-medium")),
            (Some(Self::High), text!("quality-high")),
        ]
    }
}

/// How two people share the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Seating {
    SideBySide,
    /// The board turns to whoever has to act.
    Turning,
    /// The far side's pieces and status are upside down, for a screen that lies on a table.
    FaceToFace,
}

/// What is chosen before a game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Choices {
    pub options: BTreeMap<String, String>,
    pub players: BySide<Player>,
    pub clock: Option<TimeControl>,
    /// The teams' names, and who is in each seat.
    pub names: BySide<String>,
    #[serde(rename = "sitters")]
    pub occupants: BySide<Vec<Occupant>>,
    pub teaching: bool,
    /// Whether the sides are assigned at random.
    pub random_sides: bool,
}

impl Default for Choices {
    fn default() -> Self {
        let players = BySide::new(Player::Person, Player::Computer(Level::default()));
        Self {
            options: BTreeMap::new(),
            players,
            clock: None,
            names: default(),
            occupants: default(),
            teaching: false,
            random_sides: false,
        }
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            format: FORMAT,
            follow: true,
            attacks: None,
            shields: false,
            coach: None,
            placing_aid: true,
            scoring_aid: false,
            mirrors: false,
            liberties: false,
            secure_shapes: false,
            dots: false,
            language: None,
            theme: ThemeName::Dark,
            set: None,
            quality: None,
            scale: 100,
            speed: Speed::Normal,
            reduced_motion: false,
            volume: 70,
            music: 50,
            muted: false,
            confirm: false,
            seating: Seating::SideBySide,
            phone_flat: (true, false),
            full_screen: false,
            window: (1280, 720),
            engine: None,
            engine_analyses: false,
            tour_step: None,
            site: String::new(),
            setups: BTreeMap::new(),
        }
    }
}

impl Persistent for Settings {
    const FILE: &str = "settings.ron";
    const FORMAT: u32 = FORMAT;
}

impl Settings {
    /// Takes a backup's settings wherever these are still the default. What belongs to one machine
    /// stays, and no file may name a program to run.
    pub fn restore(&mut self, backup: Self) {
        let Self { window, full_screen, quality, .. } = *self;
        *self = Self::merge(
            &Self::default(),
            self,
            Self { engine: None, window, full_screen, quality, ..backup },
        );
    }

    pub fn shows_attacks(&self, players: BySide<Player>) -> bool {
        let is_low = |side| match players[side] {
            Player::Computer(level) => level.number() <= HIGHEST_LOW_LEVEL,
            Player::Opponent(opponent) => opponent <= STRONGEST_LOW_OPPONENT,
            Player::Person | Player::Engine => false,
        };
        self.attacks.unwrap_or_else(|| Side::BOTH.into_iter().any(is_low))
    }

    /// The seating, which matters only between two people.
    pub fn seating_of(&self, players: BySide<Player>) -> Seating {
        if players == BySide::new(Player::Person, Player::Person) {
            self.seating
        } else {
            Seating::SideBySide
        }
    }

    /// The outside engine, if there is one that can play this game.
    pub fn engine_for(&self, kind: &GameKind) -> Option<&Program> {
        self.engine.as_ref().filter(|program| program.protocol.serves(kind))
    }

    pub fn window_mode(&self) -> WindowMode {
        if self.full_screen && CAPABILITIES.owns_window {
            WindowMode::BorderlessFullscreen(MonitorSelection::Current)
        } else {
            WindowMode::Windowed
        }
    }
}

fn note_window(
    window: Single<&Window, (With<PrimaryWindow>, Changed<Window>)>,
    mut settings: ResMut<Settings>,
) {
    let size = (window.width() as u16, window.height() as u16);
    if CAPABILITIES.owns_window
        && window.mode == WindowMode::Windowed
        && size.0 > 0
        && size != settings.window
    {
        settings.window = size;
    }
}

fn apply(
    settings: Res<Settings>,
    mut window: Single<&mut Window, With<PrimaryWindow>>,
    mut time: ResMut<Time<Virtual>>,
) {
    // A full screen stays on the monitor that it has been given.
    if (window.mode != WindowMode::Windowed) != settings.full_screen {
        window.mode = settings.window_mode();
    }
    // Every motion runs on virtual time, and the game clocks on real time.
    time.set_relative_speed(match settings.speed {
        Speed::Slow => 0.6,
        Speed::Normal => 1.0,
        Speed::Fast => 2.0,
    });
}

fn save(settings: Res<Settings>, mut saver: ResMut<Saver<Settings>>, storage: Res<Storage>) {
    saver.0.save(&settings, &storage.writer);
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The sample is what users have on disk. Never edit it.
    #[test]
    fn format_1_still_opens() {
        let file = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/samples/format-1/settings.ron");
        let read: Settings = fangyuan_store::read_ron(file.as_ref(), FORMAT).unwrap();
        let expected = Settings {
            format: FORMAT,
            follow: false,
            attacks: Some(true),
            shields: true,
            coach: None,
            placing_aid: true,
            scoring_aid: true,
            mirrors: true,
            liberties: true,
            secure_shapes: true,
            dots: true,
            language: Some(Language::Chinese),
            theme: ThemeName::HighContrast,
            set: None,
            quality: Some(Quality::Medium),
            scale: 110,
            speed: Speed::Fast,
            reduced_motion: true,
            volume: 40,
            music: 50,
            muted: true,
            confirm: true,
            seating: Seating::FaceToFace,
            phone_flat: Settings::default().phone_flat,
            full_screen: true,
            window: (1600, 900),
            engine: None,
            engine_analyses: false,
            site: String::new(),
            tour_step: None,
            setups: [(
                "shape".into(),
                Choices {
                    options: [("size".into(), "19".into())].into(),
                    clock: Some(TimeControl::new(600, 5)),
                    ..default()
                },
            )]
            .into(),
        };
        assert_eq!(read, expected);
    }
}
