//! The dialog that sets a tournament up.

use bevy::prelude::*;
use fangyuan_rules::{Error, text};
use fangyuan_session::club::{Rankings, Roster};
use fangyuan_store::{Club, Tournaments};
use fangyuan_tournament::{Change, Entrant, Log, Plan, System};

use super::{open, system_name};
use crate::base::platform::time;
use crate::base::{Notices, Stored};
use crate::features::club::guard::guarded;
use crate::features::club::rated::new_key;
use crate::features::club::standings::Standings;
use crate::features::club::ui::game_picker;
use crate::game::{Catalogue, GameInView};
use crate::ui::{Canvas, Icon, OpenDialog};

/// With no more than this, everyone can meet everyone in an evening.
const SMALL_FIELD: usize = 6;

#[derive(Default)]
pub struct Form {
    name: String,
    is_for_teams: bool,
    is_swiss: bool,
    rounds: u8,
    minutes: u8,
}

/// Those who are here, or the named teams, the highest-rated first.
pub fn field(roster: &Roster, rankings: &Rankings, is_for_teams: bool) -> Vec<Entrant> {
    let team = |(name, members): (&String, &Vec<String>)| {
        let members: Vec<_> = members.iter().filter(|it| !it.is_empty()).cloned().collect();
        let rating =
            members.iter().map(|it| rankings.rating(it)).sum::<f32>() / members.len() as f32;
        (!members.is_empty()).then(|| Entrant { members, ..Entrant::new(name, rating as u16) })
    };
    let mut entrants: Vec<_> = match is_for_teams {
        true => roster.teams.iter().filter_map(team).collect(),
        false => roster
            .present()
            .into_iter()
            .map(|name| Entrant::new(name, rankings.rating(name) as u16))
            .collect(),
    };
    entrants.sort_by_key(|entrant| std::cmp::Reverse(entrant.rating));
    entrants
}

pub fn show(
    mut canvas: Canvas,
    (club, standings, dialog): (Res<Stored<Club>>, Res<Standings>, Res<OpenDialog>),
    (catalogue, mut in_view): (Res<Catalogue>, ResMut<GameInView>),
    mut form: Local<Form>,
) -> Result {
    if dialog.is_changed() {
        let here = club.roster.present().len();
        // These rounds are enough to leave one player unbeaten.
        let rounds = here.next_power_of_two().ilog2().max(1) as u8;
        *form = Form { is_swiss: here > SMALL_FIELD, rounds, minutes: 15, ..default() };
    }
    let (Canvas { contexts, kit, out }, mut is_done) = (&mut canvas, false);
    let dismissed =
        kit.dialog(contexts.ctx_mut()?, &kit.say(&text!("tournament-new")), 700.0, |ui| {
            let usual = kit.say(&text!("tournament-usual-name", game = kit.game(&in_view.0).title));
            kit.field(ui, &kit.say(&text!("club-which-game")), None, |ui| {
                game_picker(ui, kit, &catalogue, &in_view.0)
                    .into_iter()
                    .for_each(|kind| in_view.0 = kind);
            });
            kit.field(ui, &kit.say(&text!("tournament-name")), None, |ui| {
                kit.text_field(ui, &mut form.name, &text!("verbatim", text = &*usual), 320.0);
            });
            let kinds = [(false, text!("club-of-players")), (true, text!("club-of-teams"))];
            kit.choice_field(ui, &text!("tournament-for"), &mut form.is_for_teams, kinds);
            let systems =
                [(true, system_name(System::Swiss(0))), (false, system_name(System::RoundRobin))];
            kit.choice_field(ui, &text!("tournament-system"), &mut form.is_swiss, systems);
            let Form { is_swiss, rounds, minutes, .. } = &mut *form;
            let rounds = is_swiss.then_some((text!("tournament-rounds"), rounds, 1..=15));
            for (name, value, range) in
                rounds.into_iter().chain([(text!("tournament-minutes"), minutes, 1..=180)])
            {
                let name = kit.say(&name);
                kit.short_field(ui, &name, None, |ui| {
                    *value = kit.stepper(ui, *value, range, &name).unwrap_or(*value)
                });
            }
            let entrants = field(&club.roster, &standings.rankings, form.is_for_teams);
            let who = if form.is_for_teams {
                text!("tournament-teams")
            } else {
                text!("tournament-players")
            };
            kit.paragraph(ui, kit.say(&who.with("count", entrants.len())));
            kit.buttons(ui, |ui| {
                let start = kit.button(&text!("tournament-start")).icon(Icon::Play).primary(true);
                if start.enabled(entrants.len() > 1).pressed_or_entered(ui) {
                    let name =
                        Some(form.name.trim()).filter(|name| !name.is_empty()).unwrap_or(&usual);
                    let system =
                        if form.is_swiss { System::Swiss(form.rounds) } else { System::RoundRobin };
                    let (date, minutes) = (fangyuan_store::today(), form.minutes);
                    out.run(guarded(create(
                        Plan { date, minutes, ..Plan::new(name, in_view.0.id(), system) },
                        entrants,
                    )));
                    is_done = true;
                }
                is_done |= kit.button(&text!("cancel")).pressed(ui);
            });
        });
    if dismissed || is_done {
        out.close_dialog();
    }
    Ok(())
}

fn create(plan: Plan, entrants: Vec<Entrant>) -> impl Command<Out = ()> {
    move |world: &mut World| {
        let mut log = Log::new(plan);
        let entered: Result<(), Error> =
            entrants.into_iter().try_for_each(|it| log.apply(Change::Enter(it)));
        entered.unwrap_or_else(|error| world.resource_mut::<Notices>().warn(error));
        let key = new_key(&mut world.resource_mut());
        let id = format!("{}-{key}", time::unix_seconds());
        world.resource_mut::<Stored<Tournaments>>().logs.insert(id.clone(), log);
        open(id).apply(world);
    }
}
