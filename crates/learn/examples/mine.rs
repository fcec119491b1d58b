//! Adds puzzles to a game's file in `assets/puzzles`, from seeded games between opponents.
//!
//! `mine GAME GAMES NODES LARGEST DEFENCE WIN-1 WIN-2 WIN-3` plays up to GAMES games, until the
//! file has that many puzzles of each aim. A proof may take NODES positions. The file notes how
//! many games have been played, and the next run goes on from there.

use std::error::Error;
use std::fs;
use std::ops::Range;
use std::path::{Path, PathBuf};

use fangyuan_ai::{Aim, Computer};
use fangyuan_learn::Puzzle;
use fangyuan_rules::{Game, GameKind, Setup};
use rand::prelude::*;
use rand::rngs::Xoshiro256PlusPlus;
use ron::extensions::Extensions;

const USAGE: &str = "usage: mine GAME GAMES NODES LARGEST DEFENCE WIN-1 WIN-2 WIN-3";
const HEADER: &str = "// Games mined: ";
const AIMS: [Aim; 5] = [Aim::Largest, Aim::Defence, Aim::Win(1), Aim::Win(2), Aim::Win(3)];
/// The opponents who play. They leave each other chances.
const RUNGS: Range<usize> = 2..9;
const LONGEST_GAME: usize = 240;
/// The actions between two puzzles from one game, which would otherwise show the same idea.
const SPACING: usize = 6;
/// A longer win is costly to disprove, so it is looked for only this many actions before the end.
const ENDGAME: usize = 9;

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
    /// Reads the file, and rates any puzzle that has no rating.
    fn open(kind: GameKind) -> Result<Self, Box<dyn Error>> {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../assets/puzzles");
        let path = folder.join(kind.id()).with_extension("ron");
        let text = fs::read_to_string(&path)?;
        let games = text.lines().find_map(|line| line.strip_prefix(HEADER)).unwrap_or("0");
        let mut puzzles: Vec<Puzzle> = ron::Options::default()
            .with_default_extension(Extensions::IMPLICIT_SOME)
            .from_str(&text)?;
        for puzzle in puzzles.iter_mut().filter(|puzzle| puzzle.rating.is_none()) {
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
        let (setup, rungs) =
            (Setup::new(self.kind.clone()), [(); 2].map(|()| rng.random_range(RUNGS)));
        let (mut game, mut positions) = (Game::new(&setup.clone().without_teams())?, Vec::new());
        while positions.len() < LONGEST_GAME {
            let computer = Computer::opponent(rungs[game.side() as usize]).seed(rng.random());
            let Some(choice) = computer.choose(&game, &false.into()) else { break };
            positions.push((game.side(), game.position()));
            game.play(choice.action)?;
        }
        // From the end backwards, since a win in three leads to a win in two.
        let (mut next, mut leads_to_a_win) = (0, false);
        for (left, (side, position)) in positions.into_iter().rev().enumerate() {
            // A puzzle has no past, which could make a repetition of its solution.
            let setup = setup.clone().starting_at(&position);
            let is_winning = left < ENDGAME && game.winner() == Some(side);
            let is_likely = |aim: &&Aim| match aim {
                Aim::Win(3..) => is_winning && leads_to_a_win,
                Aim::Win(2) => is_winning,
                _ => left >= next,
            };
            let mut likely = aims.iter().rev().filter(is_likely).filter(|_| self.is_new(&position));
            if let Some(puzzle) = likely.find_map(|&aim| Puzzle::prove(&setup, aim, nodes)) {
                aims.retain(|&aim| aim != puzzle.aim);
                self.puzzles.push(puzzle);
                next = left + SPACING;
            }
            if is_winning && aims.contains(&Aim::Win(3)) {
                let game = Game::new(&setup.without_teams())?;
                let wins_in = |turns| !Aim::Win(turns).solutions(&game).is_empty();
                leads_to_a_win = !wins_in(1) && wins_in(2);
            }
        }
        Ok(())
    }

    fn is_new(&self, position: &str) -> bool {
        let board = position.split(' ').next();
        self.puzzles.iter().all(|known| known.position.split(' ').next() != board)
    }
}
