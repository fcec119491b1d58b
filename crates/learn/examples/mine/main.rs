//! Adds puzzles to a game's file in `assets/puzzles`, from seeded games between weak computers.
//!
//! `mine GAME GAMES NODES LARGEST DEFENCE WIN-1 WIN-2 WIN-3` plays up to GAMES games, until the
//! file has that many puzzles of each aim. A proof may take NODES positions. The file notes how
//! many games have been played, and the next run goes on from there.

mod shape;

use std::error::Error;
use std::fs;
use std::path::{Path, PathBuf};

use fangyuan_ai::{Aim, Computer, Score};
use fangyuan_learn::Puzzle;
use fangyuan_rules::{Game, GameKind, Setup};
use rand::prelude::*;
use rand::rngs::Xoshiro256PlusPlus;

const USAGE: &str = "usage: mine GAME GAMES NODES LARGEST DEFENCE WIN-1 WIN-2 WIN-3";
const HEADER: &str = "// Games mined: ";
const AIMS: [Aim; 5] = [Aim::Largest, Aim::Defence, Aim::Win(1), Aim::Win(2), Aim::Win(3)];
const LONGEST_GAME: usize = 240;
/// The actions between two puzzles from one game, which would otherwise show the same idea.
const SPACING: usize = 6;
/// A win in three is costly to disprove, so a search of this size has to see a win first.
const SCOUTING_NODES: u64 = 4_000;

fn main() -> Result<(), Box<dyn Error>> {
    let mut args = std::env::args().skip(1);
    let kind: GameKind = args.next().ok_or(USAGE)?.parse()?;
    let numbers = args.map(|text| text.parse()).collect::<Result<Vec<u64>, _>>();
    let [games, nodes, quotas @ ..]: [u64; 7] =
        numbers.map_err(|_| USAGE)?.try_into().map_err(|_| USAGE)?;

    let mut bank = Bank::open(kind)?;
    for _ in 0..games {
        let is_short = |&(aim, quota): &(Aim, u64)| bank.count(aim) < quota;
        let wanted: Vec<_> = AIMS.into_iter().zip(quotas).filter(is_short).collect();
        if wanted.is_empty() {
            break;
        }
        bank.mine(wanted.into_iter().map(|(aim, _)| aim).collect(), nodes)?;
        bank.save()?;
    }
    let counts = AIMS.map(|aim| bank.count(aim));
    println!("{} puzzles, {counts:?}, from {} games", bank.puzzles.len(), bank.games);
    Ok(bank.save()?)
}

/// One game's file.
struct Bank {
    kind: GameKind,
    path: PathBuf,
    /// The games played so far, which is also the next one's seed.
    games: u64,
    puzzles: Vec<Puzzle>,
}

impl Bank {
    /// Reads the file, and measures any puzzle that was added without a difficulty.
    fn open(kind: GameKind) -> Result<Self, Box<dyn Error>> {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../assets/puzzles");
        let path = folder.join(kind.id()).with_extension("ron");
        let text = fs::read_to_string(&path)?;
        let games = text.lines().find_map(|line| line.strip_prefix(HEADER)).unwrap_or("0");
        let mut puzzles: Vec<Puzzle> = ron::from_str(&text)?;
        for puzzle in puzzles.iter_mut().filter(|puzzle| puzzle.difficulty == 0) {
            let setup = Setup::new(kind.clone()).starting_at(&puzzle.position);
            *puzzle = Puzzle::prove(&setup, puzzle.aim, u64::MAX)
                .ok_or_else(|| format!("{} is no fair puzzle", puzzle.position))?;
        }
        Ok(Self { kind, path, games: games.parse()?, puzzles })
    }

    fn save(&self) -> std::io::Result<()> {
        let lines: String = self.puzzles.iter().map(|puzzle| format!("    {puzzle}\n")).collect();
        let draft = self.path.with_extension("draft");
        fs::write(&draft, format!("{HEADER}{}\n[\n{lines}]\n", self.games))?;
        fs::rename(draft, &self.path)
    }

    fn count(&self, aim: Aim) -> u64 {
        self.puzzles.iter().filter(|puzzle| puzzle.aim == aim).count() as u64
    }

    /// Plays the next game, and takes from it at most one puzzle of each aim.
    fn mine(&mut self, mut aims: Vec<Aim>, nodes: u64) -> Result<(), Box<dyn Error>> {
        let rng = &mut Xoshiro256PlusPlus::seed_from_u64(self.games);
        self.games += 1;
        let mut game = Game::new(&Setup::new(self.kind.clone()).without_teams())?;
        let is_shape = self.kind == GameKind::Shape;
        let levels = [(); 2].map(|()| rng.random_range(1..=3));
        let mut next = if is_shape { rng.random_range(shape::FIRST_LOOK) } else { 0 };
        for number in 0..if is_shape { shape::MOST_STONES } else { LONGEST_GAME } {
            if number >= next
                && let Some(puzzle) = self.find(&game, &aims, nodes)
            {
                aims.retain(|&aim| aim != puzzle.aim);
                self.puzzles.push(puzzle);
                next = number + SPACING;
            }
            let action = if is_shape {
                shape::strew(&game, rng)
            } else {
                let computer = Computer::new(levels[game.side() as usize]).seed(rng.random());
                computer.choose(&game, &false.into()).map(|choice| choice.action)
            };
            let Some(action) = action.filter(|_| !aims.is_empty()) else { break };
            game.play(action)?;
        }
        Ok(())
    }

    /// The puzzle in a position whose board is new. The longer aims are rarer, and so come first.
    fn find(&self, game: &Game, aims: &[Aim], nodes: u64) -> Option<Puzzle> {
        let position = game.position();
        let board = position.split(' ').next();
        if self.puzzles.iter().any(|known| known.position.split(' ').next() == board) {
            return None;
        }
        aims.iter().rev().find_map(|&aim| {
            let position = match aim {
                _ if self.kind == GameKind::Shape => shape::scored_for(game, aim)?,
                Aim::Win(3) if !sees_a_win(game) => return None,
                _ => position.clone(),
            };
            // A puzzle has no past, which could make a repetition of its solution.
            Puzzle::prove(&Setup::new(self.kind.clone()).starting_at(position), aim, nodes)
        })
    }
}

fn sees_a_win(game: &Game) -> bool {
    let analysis = fangyuan_ai::analyse(game, 1, SCOUTING_NODES, &false.into(), |_| {});
    analysis.pvs.first().is_some_and(|best| matches!(best.score, Score::Win(_)))
}
