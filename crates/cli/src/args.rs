//! The commands and their arguments.

use std::path::PathBuf;

use clap::{Args, Parser};
use fangyuan_content::Texts;
use fangyuan_rules::{Fault, Game, Setup};

/// The rules of Fangyuan's games, and its saved games, without a window.
#[derive(Parser)]
#[command(name = "fangyuan-cli", version)]
pub enum Command {
    /// List the games' ids, each with its options
    Games,
    /// Print a line of JSON for the start, and one after each action
    Trace {
        #[command(flatten)]
        start: Start,
        /// Actions in the game's notation, such as e2e4, d5, e2-g8, f6:e5 or xd4
        #[arg(value_name = "ACTION")]
        actions: Vec<String>,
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
    /// Print a saved game as a line of JSON, at the end of its main line
    Read { file: PathBuf },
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
    /// Starts the game, and tells what was repaired in its position.
    pub fn game(self) -> Result<Game, Fault> {
        let mut setup = Setup::new(fangyuan_store::game_kind(&self.game)?);
        setup.options.extend(self.set);
        setup.position = self.position;
        let game = Game::new(&setup)?;
        game.repairs().iter().for_each(crate::tell);
        Ok(game)
    }
}

fn setting(text: &str) -> Result<(String, String), String> {
    Setup::split_setting(text).map_err(|fault| Texts::english().say(fault.message()))
}
