//! The flags of `convert` that say what a picture shows.

use clap::Args;
use fangyuan_content::{DiagramStyle, Language};
use fangyuan_rules::{Error, err};
use fangyuan_session::Session;

#[derive(Args, Default, PartialEq)]
#[command(next_help_heading = "Pictures")]
pub struct Picture {
    /// The position after this many actions, where 0 is the start. An animation ends there
    #[arg(long, value_name = "N")]
    after: Option<usize>,
    /// Show the board from the second side
    #[arg(long)]
    flip: bool,
    /// Black and white only, for print
    #[arg(long)]
    monochrome: bool,
    /// Words under the board
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    caption: Option<String>,
    /// Leave out the files' letters and the ranks' numbers
    #[arg(long)]
    no_coordinates: bool,
    /// Leave out the last move and a check
    #[arg(long)]
    no_marks: bool,
    /// Leave out the arrows and rings
    #[arg(long)]
    no_drawings: bool,
    /// Leave out the names, the side to move, and the scores or stones
    #[arg(long)]
    no_players: bool,
}

impl Picture {
    pub fn style(&self) -> DiagramStyle {
        DiagramStyle {
            flipped: self.flip,
            coordinates: !self.no_coordinates,
            marks: !self.no_marks,
            drawings: !self.no_drawings,
            players: !self.no_players,
            monochrome: self.monochrome,
            caption: self.caption.clone().unwrap_or_default(),
            language: Language::of_system(),
            fonts: Vec::new(),
        }
    }

    /// Ends a game where `--after` says. Actions are counted as `read` lists them.
    pub fn cut(&self, session: &mut Session) -> Result<(), Error> {
        let Some(wanted) = self.after else { return Ok(()) };
        let actions = (1..).zip(session.line()).filter(|(_, turn)| turn.step.action().is_some());
        let ends: Vec<usize> = [0].into_iter().chain(actions.map(|(turns, _)| turns)).collect();
        let end =
            ends.get(wanted).ok_or_else(|| err!("convert-after", actions = ends.len() - 1))?;
        session.go_to(*end);
        session.end_here();
        Ok(())
    }
}
