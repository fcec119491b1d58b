//! The projector's line of commentary on the last action.

use std::time::Duration;

use bevy::prelude::*;
use fangyuan_rules::{Text, text};
use fangyuan_session::EntryId;
use fangyuan_table::Mode;

use crate::base::Waker;
use crate::game::{ActiveGame, GameOpened};

/// A line stays this long, however quickly the next action follows.
const READING_TIME: Duration = Duration::from_secs(4);

#[derive(Resource, Default)]
pub struct Commentary {
    /// The action that was last commented on.
    about: Option<EntryId>,
    /// What is shown, and since when.
    shown: Option<(Text, Duration)>,
}

impl Commentary {
    pub fn line(&self) -> Option<&Text> {
        self.shown.as_ref().map(|(line, _)| line)
    }
}

pub fn follow(
    (mut commentary, mut opened): (ResMut<Commentary>, MessageReader<GameOpened>),
    active: If<Res<ActiveGame>>,
    waker: Res<Waker>,
    time: Res<Time<Real>>,
) {
    let actions = || active.played().iter().filter(|turn| turn.step.action().is_some());
    let is_taken_back = |about| actions().all(|turn| turn.entry != about);
    if opened.read().count() > 0 || commentary.about.is_some_and(is_taken_back) {
        *commentary = default();
    }
    // The players can see the projector, and a rated game or a puzzle allows them no advice.
    let may_speak = active.mode() == Mode::Play && active.details().rated.is_none();
    let latest = actions().next_back().filter(|turn| commentary.about != Some(turn.entry));
    let Some(turn) = latest.filter(|_| may_speak) else { return };
    let read_at = commentary.shown.as_ref().map(|&(_, since)| since + READING_TIME);
    if let Some(wait) = read_at.and_then(|read_at| read_at.checked_sub(time.elapsed())) {
        return waker.wake_in(wait);
    }
    commentary.about = Some(turn.entry);
    commentary.shown = Some((text!("sentence", text = turn.description.clone()), time.elapsed()));
}
