//! The projector's line of commentary on the last action.

use std::time::Duration;

use bevy::prelude::*;
use fangyuan_rules::{Text, text};
use fangyuan_session::EntryId;
use fangyuan_table::Mode;

use crate::base::{Job, Jobs, Waker, jobs};
use crate::game::{ActiveGame, GameOpened};

/// A line stays this long, however quickly the next action follows.
const READING_TIME: Duration = Duration::from_secs(4);

#[derive(Resource, Default)]
pub struct Commentary {
    /// The action that was last commented on.
    about: Option<EntryId>,
    job: Option<Job<Text>>,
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
    (jobs, waker, time): (Res<Jobs>, Res<Waker>, Res<Time<Real>>),
) {
    let actions = || active.played().iter().filter_map(|turn| Some((turn, turn.step.action()?)));
    let is_taken_back = |about| actions().all(|(turn, _)| turn.entry != about);
    if opened.read().count() > 0 || commentary.about.is_some_and(is_taken_back) {
        *commentary = default();
    }
    if let Some(line) = jobs::poll(&mut commentary.job).pop() {
        commentary.shown = Some((line, time.elapsed()));
    }
    // The players can see the projector, and a rated game or a puzzle allows them no advice.
    let may_speak = active.mode() == Mode::Play && active.details().rated.is_none();
    let latest = actions().next_back().filter(|(turn, _)| commentary.about != Some(turn.entry));
    let Some((turn, action)) = latest.filter(|_| may_speak && commentary.job.is_none()) else {
        return;
    };
    let read_at = commentary.shown.as_ref().map(|&(_, since)| since + READING_TIME);
    if let Some(wait) = read_at.and_then(|read_at| read_at.checked_sub(time.elapsed())) {
        return waker.wake_in(wait);
    }
    let mut before = active.game().clone();
    before.undo();
    commentary.about = Some(turn.entry);
    commentary.job = Some(jobs.start(move |sender| {
        let line =
            before.play(action).ok().map(|played| text!("sentence", text = played.description));
        line.map(|line| sender.send(line));
    }));
}
