//! The command line, checked before any window opens.

use std::net::SocketAddr;
use std::num::NonZeroU8;
use std::path::PathBuf;

use bevy::prelude::*;
use clap::Parser;
use fangyuan_content::Texts;
use fangyuan_rules::{BySide, Error, GameKind, Setup, err};
use fangyuan_session::{Player, Session};
use fangyuan_store::{DataDir, Encoding};
use fangyuan_table::Mode;

use crate::base::platform::FILES;
use crate::base::{Host, Hosting, Launch, Notices, ProjectorPlace, Remote, Screen, platform};
use crate::game::{ImportFile, lifecycle, team};

/// Little-known board games on one machine, with chess on a 3D torus.
#[derive(Parser)]
#[command(name = "fangyuan", version)]
pub struct Args {
    /// A saved game or a PGN file to open
    #[arg(conflicts_with_all = ["game", "explore"])]
    file: Option<PathBuf>,
    /// Read the file in this encoding, such as gbk or utf-8, instead of the one that it seems to have
    #[arg(long, value_name = "NAME", requires = "file", value_parser = encoding)]
    encoding: Option<Encoding>,
    /// Start this game at once: an id, or the path of a Fangqi variant's file
    #[arg(long, value_name = "ID")]
    game: Option<String>,
    /// Set one of the game's options; may be repeated
    #[arg(long, value_name = "OPTION=VALUE", requires = "game", value_parser = setting)]
    set: Vec<(String, String)>,
    /// Start from this position
    #[arg(long, value_name = "TEXT", requires = "game")]
    position: Option<String>,
    /// Who plays the first side: human (the default), a computer level from 1 to 8, an opponent such
    /// as rabbit, engine, or with --host, phone or crowd
    #[arg(long, value_name = "SEAT", requires = "game", value_parser = seat)]
    first: Option<Seat>,
    /// Who plays the second side
    #[arg(long, value_name = "SEAT", requires = "game", value_parser = seat)]
    second: Option<Seat>,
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
    /// Fill this monitor with that window, counting from 1 at the left
    #[arg(long, value_name = "NUMBER", requires = "spectator")]
    monitor: Option<NonZeroU8>,
    /// Let phones join, and print the address that they open. Port 0 takes any free one
    #[arg(long, value_name = "ADDRESS:PORT", value_parser = address)]
    host: Option<Option<SocketAddr>>,
    /// Tell of a failure in a message box too, for a launcher that has no terminal
    #[arg(long)]
    pub message_box: bool,
    /// Print a shell's completions
    #[arg(long, value_name = "SHELL", exclusive = true)]
    pub completions: Option<clap_complete::Shell>,
}

fn in_words(error: Error) -> String {
    Texts::system().say(error.text())
}

fn setting(text: &str) -> Result<(String, String), String> {
    Setup::split_setting(text).map_err(in_words)
}

fn encoding(text: &str) -> Result<Encoding, String> {
    text.parse().map_err(in_words)
}

#[derive(Clone, Copy, Default)]
struct Seat(Player, Option<Remote>);

fn seat(text: &str) -> Result<Seat, String> {
    match text {
        "phone" => Ok(Seat(Player::Person, Some(Remote::Phone))),
        "crowd" => Ok(Seat(Player::Person, Some(Remote::Crowd))),
        _ => Ok(Seat(text.parse().map_err(in_words)?, None)),
    }
}

fn address(text: &str) -> Result<SocketAddr, String> {
    text.replace("localhost", "127.0.0.1").parse().map_err(|_| in_words(err!("host-address")))
}

/// The game or file that the command line asks to open.
pub enum StartWith {
    Nothing,
    NewGame(Session),
    Game(Session, PathBuf),
    /// A file of many games, or one whose encoding is in doubt.
    Import(PathBuf, Option<Encoding>),
    /// A file that could not be read.
    Unreadable(Error),
}

/// Checks the arguments, and gives an app the resources that its plugins are built from.
pub fn prepare(args: Args, host: Host) -> Result<(App, StartWith), Error> {
    let dir = DataDir::new(FILES, args.data_dir)?;
    let seats = [args.first, args.second].map(Option::unwrap_or_default);
    let sides = BySide::new(seats[0].1, seats[1].1);
    if args.host.is_none() && sides != BySide::default() {
        return Err(err!("host-needed"));
    }
    let start_with = match (args.file, args.game) {
        (Some(file), _) => StartWith::of_file(file, args.encoding, &dir).unwrap_or_else(|error| {
            eprintln!("fangyuan: {}", in_words(error.clone()));
            StartWith::Unreadable(error)
        }),
        (None, Some(name)) => {
            let mut setup = Setup::new(game_kind(&name, &dir)?);
            setup.options.extend(args.set);
            setup.position = args.position;
            let players = BySide::new(seats[0].0, seats[1].0);
            StartWith::NewGame(Session::new(team::with_lots(setup, &mut rand::rng()), players)?)
        }
        (None, None) => StartWith::Nothing,
    };
    let first_screen = match start_with {
        StartWith::NewGame(_) | StartWith::Game(..) => Screen::PLAY,
        _ => Screen::HOME,
    };
    let mut app = App::new();
    app.insert_resource(platform::CAPABILITIES);
    app.insert_resource(Launch {
        host,
        dir,
        first_screen,
        explore: args.explore,
        booth: args.kiosk,
        phones: args.host.map(|address| Hosting { address, sides }),
        projector: args
            .spectator
            .then(|| args.monitor.map_or(ProjectorPlace::Spare, ProjectorPlace::Monitor)),
    });
    Ok((app, start_with))
}

impl StartWith {
    fn of_file(file: PathBuf, encoding: Option<Encoding>, dir: &DataDir) -> Result<Self, Error> {
        let mut games = FILES.read_games(&file, encoding)?.with_variants(dir.variants().0);
        Ok(match (games.next(), games.next()) {
            (Some(only), None) if games.notice().is_none() && games.take_notices().is_empty() => {
                Self::Game(only?, file)
            }
            _ => Self::Import(file, encoding),
        })
    }

    /// Opens the game or file. Call this after the plugins have been added.
    pub fn apply(self, world: &mut World) {
        match self {
            Self::Nothing => {}
            Self::Unreadable(error) => world.resource_mut::<Notices>().warn(error),
            Self::NewGame(session) => lifecycle::begin(session, Mode::Play).apply(world),
            Self::Game(session, path) => lifecycle::open_file(session, path).apply(world),
            Self::Import(path, encoding) => world.trigger(ImportFile(path, encoding)),
        }
    }
}

fn game_kind(name: &str, dir: &DataDir) -> Result<GameKind, Error> {
    let own = || dir.variants().0.into_iter().find(|kind| kind.id() == name);
    fangyuan_store::game_kind(name).or_else(|error| own().ok_or(error))
}
