//! The command line, checked before any window opens.

use std::path::{Path, PathBuf};

use bevy::prelude::*;
use clap::Parser;
use fangyuan_content::Texts;
use fangyuan_rules::{BySide, Fault, GameKind, Setup};
use fangyuan_session::{Player, Session};
use fangyuan_store::{DataDir, Keeper, Writer};

use crate::base::{Notices, Saver, Screen, Settings, Storage, Waker};
use crate::features::booth::Booth;
use crate::features::booth::plan::Plan;
use crate::features::library::exchange;
use crate::game::{Mode, team};
use crate::input::{Filing, Intent};

/// Little-known board games on one machine, with chess on a 3D torus.
#[derive(Parser)]
#[command(name = "fangyuan", version)]
pub struct Args {
    /// A saved game or a PGN file to open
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
    /// Run a booth, full screen and unattended, as this file says
    #[arg(long, value_name = "FILE", conflicts_with_all = ["file", "game", "explore"])]
    kiosk: Option<Option<PathBuf>>,
    /// Open a second window for a projector
    #[arg(long)]
    spectator: bool,
    /// Print a shell's completions
    #[arg(long, value_name = "SHELL", exclusive = true)]
    pub completions: Option<clap_complete::Shell>,
}

fn in_words(fault: Fault) -> String {
    Texts::system().say(fault.message())
}

fn setting(text: &str) -> Result<(String, String), String> {
    Setup::split_setting(text).map_err(in_words)
}

fn player(text: &str) -> Result<Player, String> {
    text.parse().map_err(in_words)
}

/// What the game opens with.
pub struct Launch {
    dir: DataDir,
    opening: Opening,
    settings: Settings,
    /// A booth has none.
    keeper: Option<Keeper<Settings>>,
    booth: Option<Plan>,
    pub has_spectator: bool,
}

enum Opening {
    Screen(Screen),
    NewGame(Session),
    Game(Session, PathBuf),
    /// A file of many games.
    Import(PathBuf),
}

impl Launch {
    pub fn new(args: Args) -> Result<Self, Fault> {
        let dir = DataDir::new(args.data_dir)?;
        let booth = args
            .kiosk
            .map(|file| file.map_or(Ok(Plan::default()), |file| Plan::read(&file)))
            .transpose()?;
        let opening = match (args.file, args.game) {
            _ if booth.is_some() => Opening::Screen(Screen::Attract),
            (Some(file), _) => {
                let mut games = fangyuan_store::read_games(&file)?;
                match (games.next(), games.next()) {
                    (Some(only), None) => Opening::Game(only?, file),
                    _ => Opening::Import(file),
                }
            }
            (None, Some(name)) => {
                let mut setup = Setup::new(game_kind(&name, &dir)?);
                setup.options.extend(args.set);
                setup.position = args.position;
                let players =
                    BySide::new(args.first.unwrap_or_default(), args.second.unwrap_or_default());
                Opening::NewGame(Session::new(team::with_lots(setup, &mut rand::rng()), players)?)
            }
            (None, None) => {
                Opening::Screen(if args.explore { Screen::Explore } else { Screen::Home })
            }
        };
        let keeper = booth.is_none().then(|| Keeper::<Settings>::open(&dir));
        let settings = keeper
            .as_ref()
            .map(Keeper::value)
            .cloned()
            .or(booth.as_ref().map(Plan::settings))
            .unwrap_or_default();
        Ok(Self { dir, opening, settings, keeper, booth, has_spectator: args.spectator })
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// The data folder, if this is a booth.
    pub fn booth(&self) -> Option<&Path> {
        self.booth.as_ref().map(|_| self.dir.path())
    }

    pub fn build(self, app: &mut App) {
        let (waker, mut notices) = (app.world().resource::<Waker>().clone(), Notices::default());
        let storage = Storage {
            dir: self.dir,
            writer: Writer::new(move || waker.wake()).into(),
            is_private: self.booth.is_none(),
        };
        let (mut screen, mut active) = (Screen::Play, None);
        match self.opening {
            Opening::Screen(first) => screen = first,
            Opening::NewGame(session) => active = Some(storage.sit(session, Mode::Play)),
            Opening::Game(session, path) => {
                active = Some(exchange::sit_down(session, &path, &storage, &mut notices))
            }
            Opening::Import(path) => {
                screen = Screen::Home;
                app.add_systems(Startup, move |mut intents: MessageWriter<Intent>| {
                    intents.write(Intent::File(Filing::Import(path.clone())));
                });
            }
        }
        if let Some(active) = active {
            app.insert_resource(active);
        }
        app.insert_state(screen).insert_resource(storage).insert_resource(notices);
        app.insert_resource(self.settings);
        if let Some(keeper) = self.keeper {
            Saver::install(keeper, app);
        }
        if let Some(plan) = self.booth {
            app.insert_resource(Booth::new(plan));
        }
    }
}

fn game_kind(name: &str, dir: &DataDir) -> Result<GameKind, Fault> {
    let own = || dir.variants().0.into_iter().find(|kind| kind.id() == name);
    fangyuan_store::game_kind(name).or_else(|fault| own().ok_or(fault))
}
