//! `pair` and `pack`.

use std::io::Write;
use std::path::{Path, PathBuf};

use clap::{Args, ValueEnum};
use fangyuan_content::Language;
use fangyuan_pack::{Pack, Paper};
use fangyuan_rules::{Error, err};
use fangyuan_store::FileSystem::Disk;
use fangyuan_tournament::Tournament;

use crate::commands::Failure;

pub fn pair(file: &Path, out: &mut impl Write) -> Result<(), Failure> {
    let (round, numbers) = Disk.parse(file, |text| {
        let (tournament, numbers) = Tournament::from_trf(text)?;
        Ok((tournament.next_round()?, numbers))
    })?;
    writeln!(out, "{}", round.boards.len() + round.byes.len())?;
    for board in round.boards {
        writeln!(out, "{} {}", numbers[board.entrants.first], numbers[board.entrants.second])?;
    }
    Ok(round
        .byes
        .into_iter()
        .try_for_each(|(entrant, _)| writeln!(out, "{} 0", numbers[entrant]))?)
}

#[derive(Args)]
pub struct PackArgs {
    /// A game's id, or the path of a Fangqi variant's file
    game: String,
    /// The PDF file to write
    out: PathBuf,
    #[arg(long, value_enum, default_value = "a4", ignore_case = true)]
    paper: PaperArg,
    /// The system's language by default
    #[arg(long, value_enum, ignore_case = true)]
    language: Option<LanguageArg>,
    /// Fill the pairing sheet with the last round of this TRF file
    #[arg(long, value_name = "FILE")]
    tournament: Option<PathBuf>,
}

#[derive(Clone, Copy, ValueEnum)]
enum PaperArg {
    A4,
    Letter,
}

#[derive(Clone, Copy, ValueEnum)]
enum LanguageArg {
    En,
    Zh,
}

impl PackArgs {
    pub fn run(&self) -> Result<(), Error> {
        if !self.out.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("pdf")) {
            return Err(err!("pack-ending", file = self.out.display().to_string()));
        }
        let read = |file: &PathBuf| Disk.parse(file, |text| Ok(Tournament::from_trf(text)?.0));
        let pack = Pack {
            paper: match self.paper {
                PaperArg::A4 => Paper::A4,
                PaperArg::Letter => Paper::Letter,
            },
            language: match self.language {
                Some(LanguageArg::En) => Language::English,
                Some(LanguageArg::Zh) => Language::Chinese,
                None => Language::of_system(),
            },
            tournament: self.tournament.as_ref().map(read).transpose()?,
            ..Pack::new(fangyuan_store::game_kind(&self.game)?)
        };
        Disk.write(&self.out, pack.to_pdf())
    }
}
