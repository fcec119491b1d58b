//! The command line, checked before any window opens.

use std::path::PathBuf;

use bevy::prelude::*;
use clap::Parser;
use fangyuan_content::Texts;
use fangyuan_rules::{BySide, Fault, GameKind, Setup};
use fangyuan_session::{Player, Session};
use fangyuan_store::{DataDir, Writer};

use crate::Screen;
use crate::pace::Waker;
use crate::play::Sitting;
use crate::settings::{Settings, UnreadSettings};

/// Little-known board games on one machine, with chess on a 3D torus.
#[derive(Parser)]
#[command(name = "fangyuan", version)]
pub struct Args {
    /// A saved game to open
    #[arg(conflicts_with_all = ["game", "explore"])]
    file: Option<PathBuf>,
    /// Start this game at once: an id, or the path of a Fangqi variant's file
    #[arg(long, value_name = "ID")]
    game: Option<String>,
    /// Set one of the game's options; may be repeated
    #[arg(long, value_name = "OPTION=VALUE", requires = "game", value_parser = setting)]
    set: Vec<(String, String)>,
    /// Start from this position
    #[arg(long, value_name = "TEXT", requires = "game")]
    position: Option<String>,
    /// Who plays the first side: human (the default), or a computer level from 1 to 8
    #[arg(long, value_name = "SEAT", requires = "game", value_parser = player)]
    first: Option<Player>,
    /// Who plays the second side
    #[arg(long, value_name = "SEAT", requires = "game", value_parser = player)]
    second: Option<Player>,
    /// Keep games, settings and variants here, instead of in the platform's folder
    #[arg(long, value_name = "DIR")]
    data_dir: Option<PathBuf>,
    /// Open the torus explorer
    #[arg(long, conflicts_with = "game")]
    explore: bool,
}

fn in_words(fault: Fault) -> String {
    Texts::english().say(fault.message())
}

fn setting(text: &str) -> Result<(String, String), String> {
    Setup::split_setting(text).map_err(in_words)
}

fn player(text: &str) -> Result<Player, String> {
    text.parse().map_err(in_words)
}

/// The data folder, and the one writer that saves into it.
#[derive(Resource)]
pub struct Storage {
    pub dir: DataDir,
    pub writer: Writer,
}

/// What the game opens with.
pub struct Launch {
    dir: DataDir,
    sitting: Option<Sitting>,
    explore: bool,
    settings: Result<Settings, Fault>,
}

impl Launch {
    pub fn settings(&self) -> Settings {
        self.settings.clone().unwrap_or_default()
    }

    pub fn new(args: Args) -> Result<Self, Fault> {
        let dir = DataDir::new(args.data_dir)?;
        let sitting = match (args.file, args.game) {
            (Some(file), _) => Some(Sitting::open(file, &dir)?),
            (None, Some(name)) => {
                let mut setup = Setup::new(game_kind(&name, &dir)?);
                setup.options.extend(args.set);
                setup.position = args.position;
                let players =
                    BySide::new(args.first.unwrap_or_default(), args.second.unwrap_or_default());
                Some(Sitting::new(Session::new(setup, players)?, &dir))
            }
            (None, None) => None,
        };
        Ok(Self { settings: Settings::read(&dir), dir, sitting, explore: args.explore })
    }
}

fn game_kind(name: &str, dir: &DataDir) -> Result<GameKind, Fault> {
    let own = || dir.variants().0.into_iter().find(|kind| kind.id() == name);
    fangyuan_store::game_kind(name).or_else(|fault| own().ok_or(fault))
}

impl Plugin for Launch {
    fn build(&self, app: &mut App) {
        let waker = app.world().resource::<Waker>().clone();
        app.insert_resource(Storage {
            dir: self.dir.clone(),
            writer: Writer::new(move || waker.wake()),
        });
        app.insert_resource(self.settings());
        if let Err(fault) = &self.settings {
            app.insert_resource(UnreadSettings(fault.clone()));
        }
        if let Some(sitting) = &self.sitting {
            app.insert_resource(sitting.clone()).insert_state(Screen::Play);
        } else if self.explore {
            app.insert_state(Screen::Explore);
        }
    }
}
