//! The day's puzzle and short game, and the streak of days on which either was played.

mod ui;

use bevy::prelude::*;
use fangyuan_learn::Today;
use fangyuan_rules::text;
use fangyuan_store::Journal;
use fangyuan_table::Mode;

use crate::base::{Capabilities, Phase, Screen, Stored};
use crate::game::{ActiveGame, CurrentCourse, in_mode};
use crate::ui::{Dialog, Entries, Entry, Icon, Register, Slot};

const TODAY: Dialog = Dialog("today");

pub fn plugin(app: &mut App) {
    if !Capabilities::of(app).has_full_interface {
        return;
    }
    let in_exercise = in_state(Screen::PLAY).and_then(in_mode(Mode::Exercise));
    app.init_resource::<DailyPuzzle>()
        .add_dialog(TODAY, ui::show)
        .add_entries((
            invite.run_if(in_state(Screen::HOME)),
            lead_back.run_if(in_state(Screen::PLAY)),
        ))
        .add_systems(Update, note_puzzle.in_set(Phase::Compose).run_if(in_exercise));
}

/// The date of the daily puzzle that was last begun, which a slow solver may carry past midnight.
#[derive(Resource, Default)]
struct DailyPuzzle(String);

impl DailyPuzzle {
    fn is(&self, current: &CurrentCourse, journal: &Journal) -> bool {
        journal.day(&self.0).puzzle.as_ref() == Some(&current.attempt.course().id)
    }
}

fn invite(mut entries: ResMut<Entries>, journal: Res<Stored<Journal>>) {
    let date = fangyuan_store::today();
    let (day, days) = (journal.day(&date), journal.streak(&date));
    let icon = if day.flawless.is_some() && day.game.is_some() { Icon::Tick } else { Icon::Puzzle };
    let banner = Entry::new(Slot::HomeBanners, 20, text!("today"), icon);
    entries.add(banner.about(text!("today-banner", days = days)).opens(TODAY));
}

fn lead_back(
    mut entries: ResMut<Entries>,
    (active, current): (Res<ActiveGame>, Option<Res<CurrentCourse>>),
    (daily, journal): (Res<DailyPuzzle>, Res<Stored<Journal>>),
) {
    let entry = |slot| Entry::new(slot, 20, text!("today"), Icon::Right).opens(TODAY);
    if active.details().challenge.as_ref().and_then(Today::date_of).is_some() {
        entries.add(entry(Slot::AfterGame));
    } else if current.is_some_and(|current| daily.is(&current, &journal)) {
        entries.add(entry(Slot::AfterExercise));
    }
}

fn note_puzzle(
    (current, daily): (Res<CurrentCourse>, Res<DailyPuzzle>),
    mut journal: ResMut<Stored<Journal>>,
) {
    let is_decided = current.is_solved || !current.is_flawless;
    if is_decided && daily.is(&current, &journal) && journal.day(&daily.0).flawless.is_none() {
        journal.day_mut(&daily.0).flawless = Some(current.is_flawless);
    }
}
