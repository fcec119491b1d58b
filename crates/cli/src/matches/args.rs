//! The arguments of `match`.

use std::path::PathBuf;

use clap::{Args, value_parser};

use super::player::PlayerSpec;
use super::sprt::Sprt;
use crate::args::{Start, parsed, setting};
use crate::solve::Cache;

#[derive(Args)]
pub struct Match {
    #[command(flatten)]
    pub start: Start,
    /// A level from 1 to 8, an opponent, random, greedy, uct, uci:PATH or ugi:COMMAND
    #[arg(value_name = "PLAYER", value_parser = parsed::<PlayerSpec>)]
    pub one: PlayerSpec,
    /// The opponent, in the same form
    #[arg(value_name = "PLAYER", value_parser = parsed::<PlayerSpec>)]
    pub other: PlayerSpec,
    /// How many games to play, or with --sprt the most
    #[arg(long, value_parser = value_parser!(u32).range(1..))]
    pub games: u32,
    /// The time for each action of level 8, uct, uci and ugi, on one thread
    #[arg(long, default_value_t = 100)]
    pub millis: u32,
    /// Give level 8, uci and ugi this many positions for each action, instead of a time
    #[arg(long, value_parser = value_parser!(u64).range(1..))]
    pub nodes: Option<u64>,
    /// Stop once it is 95% sure which of these Elo differences is the first player's
    #[arg(long, value_name = "ELO0,ELO1", value_parser = parsed::<Sprt>, allow_hyphen_values = true)]
    pub sprt: Option<Sprt>,
    /// How many random actions begin each pair of games
    #[arg(long, value_name = "N", default_value_t = 2)]
    pub opening: u8,
    /// Decides the openings
    #[arg(long, default_value_t = 0)]
    pub seed: u64,
    /// Add each game to this file, and do not play again those that the same builds played
    #[arg(long, value_name = "FILE")]
    pub log: Option<PathBuf>,
    /// Set an option of a uci player; may be repeated
    #[arg(long, value_name = "NAME=VALUE", value_parser = setting)]
    pub uci_option: Vec<(String, String)>,
    /// Set an option of a ugi player; may be repeated
    #[arg(long, value_name = "NAME=VALUE", value_parser = setting)]
    pub ugi_option: Vec<(String, String)>,
    #[command(flatten)]
    pub cache: Cache,
}
