//! The commands and their arguments.

use std::path::PathBuf;
use std::str::FromStr;

use clap::{Args, Parser, value_parser};
use fangyuan_ai::Aim;
use fangyuan_content::Texts;
use fangyuan_rules::{Action, Error, Game, Setup, err, text};

use crate::club::PackArgs;
use crate::matches::Match;
use crate::records::{Convert, Input};
use crate::solve::Cache;

/// Fangyuan's rules, computer players and saved games, without a window.
#[derive(Parser)]
#[command(name = "fangyuan-cli", version)]
pub enum Command {
    /// List the games' ids, each with its options
    Games,
    /// Print a line of JSON for the start, and one after each action
    Trace {
        #[command(flatten)]
        play: Play,
    },
    /// Count the sequences of DEPTH legal actions
    Perft {
        #[command(flatten)]
        start: Start,
        depth: u8,
        /// First print the count for each action
        #[arg(long)]
        divide: bool,
    },
    /// Print the computer's next action
    Best {
        #[command(flatten)]
        play: Play,
        /// From 1 to 8
        #[arg(long, value_parser = value_parser!(u8).range(1..=8))]
        level: u8,
        /// How long level 8 thinks. The others count positions
        #[arg(long, default_value_t = 1000)]
        millis: u32,
        /// Decides between actions that are nearly as good
        #[arg(long, default_value_t = 0)]
        seed: u64,
        #[command(flatten)]
        cache: Cache,
    },
    /// Print a line of JSON for each of a game's opponents, the weakest first
    Opponents {
        #[command(flatten)]
        start: Start,
    },
    /// Play games between two players, who swap sides, and print the first one's score
    Match(Match),
    /// Print what perfect play gives the side to act, in Taofang or a smaller Fangqi game
    Solve {
        #[command(flatten)]
        play: Play,
        /// Give up after this long. Taofang's finished tables are kept
        #[arg(long)]
        millis: Option<u32>,
        #[command(flatten)]
        cache: Cache,
    },
    /// Search fixed positions of every game, and print the nodes searched and the speed
    Bench,
    /// Speak UGI on standard input and output, or UCI for the chess games
    Engine {
        #[command(flatten)]
        start: Start,
        #[command(flatten)]
        cache: Cache,
    },
    /// Find puzzles in self-play and prove them, and print each as a line for assets/puzzles
    Puzzles {
        #[command(flatten)]
        start: Start,
        /// largest, defence, or win-1 to win-3
        #[arg(long, value_parser = aim)]
        aim: Aim,
        /// How many to find
        #[arg(long, default_value_t = 4)]
        count: u32,
        /// The most games to look through
        #[arg(long, default_value_t = 500)]
        games: u32,
        /// Decides the games
        #[arg(long, default_value_t = 0)]
        seed: u32,
    },
    /// Print the next round of the Swiss tournament in a TRF file
    Pair { file: PathBuf },
    /// Write a game's pack to print: a board, counters, rules, puzzles and sheets
    Pack(PackArgs),
    /// Print a booth's visits and games, day by day, as CSV
    Counts {
        /// The folder that the game was given, if it was not the platform's
        #[arg(long, value_name = "DIR")]
        data_dir: Option<PathBuf>,
    },
    /// Print a shell's completions
    Completions { shell: clap_complete::Shell },
    /// Print a line of JSON for each game of a file, at the end of its main line
    Read {
        #[command(flatten)]
        input: Input,
    },
    /// Write games as .ron or .pgn, as diagrams in .svg or .png, or as animations in .gif
    Convert(Convert),
}

#[derive(Args)]
pub struct Play {
    #[command(flatten)]
    start: Start,
    /// Actions in the game's notation, such as e2e4, d5, e2-g8, f6:e5 or xd4
    #[arg(value_name = "ACTION")]
    actions: Vec<String>,
}

impl Play {
    /// The game after the actions. `visit` sees the start, and each position after it.
    pub fn game<E: From<Error>>(
        &self,
        mut visit: impl FnMut(&Game) -> Result<(), E>,
    ) -> Result<Game, E> {
        let mut game = self.start.game()?;
        visit(&game)?;
        // One argument may hold a whole move list.
        for (number, text) in
            (1..).zip(self.actions.iter().flat_map(|text| text.split_whitespace()))
        {
            play_action(&mut game, number, text)?;
            visit(&game)?;
        }
        Ok(game)
    }

    pub fn end(&self) -> Result<Game, Error> {
        self.game(|_| Ok(()))
    }
}

/// Plays one action of a list. An error names its `number` in that list.
pub fn play_action(game: &mut Game, number: usize, text: &str) -> Result<(), Error> {
    let played = text.parse().and_then(|action: Action| {
        game.play(action).map_err(|why| err!("refused", what = action, reason = why))
    });
    played.map(drop).map_err(|cause| err!("action-fault", number = number, cause = cause))
}

#[derive(Args)]
pub struct Start {
    /// A game's id, or the path of a Fangqi variant's file
    game: String,
    /// Set one of the game's options; may be repeated
    #[arg(long, value_name = "OPTION=VALUE", value_parser = setting)]
    set: Vec<(String, String)>,
    /// Start from this position
    #[arg(long, value_name = "TEXT")]
    position: Option<String>,
}

impl Start {
    pub fn setup(&self) -> Result<Setup, Error> {
        let mut setup = Setup::new(fangyuan_store::game_kind(&self.game)?);
        if setup.kind.house_variant().is_some() {
            fangyuan_store::encoding_notice(self.game.as_ref()).iter().for_each(crate::tell);
        }
        setup.options.extend(self.set.clone());
        setup.position = self.position.clone();
        Ok(setup)
    }

    /// Starts the game, and prints a notice for each repair made to its position.
    pub fn game(&self) -> Result<Game, Error> {
        let game = Game::new(&self.setup()?)?;
        game.repairs().iter().for_each(crate::tell);
        Ok(game)
    }
}

pub fn setting(text: &str) -> Result<(String, String), String> {
    Setup::split_setting(text).map_err(|error| Texts::system().say(error.text()))
}

pub fn parsed<T: FromStr<Err = Error>>(text: &str) -> Result<T, String> {
    text.parse().map_err(|error: Error| Texts::system().say(error.text()))
}

fn aim(text: &str) -> Result<Aim, String> {
    match (text, text.strip_prefix("win-").map(str::parse)) {
        ("largest", _) => Ok(Aim::Largest),
        ("defence", _) => Ok(Aim::Defence),
        (_, Some(Ok(turns @ 1..=3))) => Ok(Aim::Win(turns)),
        _ => Err(Texts::system().say(&text!("not-an-aim", text = text))),
    }
}
