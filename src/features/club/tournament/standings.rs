//! The standings' card, on which entrants also come late and withdraw.

use bevy::prelude::{Command, World};
use bevy_egui::egui::{Rect, ScrollArea, Ui, vec2};
use fangyuan_rules::text;
use fangyuan_session::club::{Rankings, Roster};
use fangyuan_store::Club;
use fangyuan_tournament::{Change, Entrant, Standing, Tournament};

use super::{change, new};
use crate::base::{Notices, Stored};
use crate::features::club::guard::guarded;
use crate::features::club::standings::Standings;
use crate::game::ProjectorFeed;
use crate::ui::layout::{column, row, row_from_right};
use crate::ui::{Cut, Entered, Icon, UiActions, UiKit, style};

const FIGURE_WIDTH: f32 = 46.0;

pub fn show(
    ui: &mut Ui,
    kit: &UiKit,
    mut area: Rect,
    (tournament, club): (&Tournament, (&Roster, &Rankings)),
    late_arrival: &mut String,
    out: &mut UiActions,
) {
    let tie_breaks = tournament.tie_breaks().map(|it| kit.say(&it));
    let foot = &mut column(
        ui,
        area.cut_bottom(if tournament.is_over() { 36.0 } else { 88.0 }, kit.sizes.tight),
    );
    foot.spacing_mut().item_spacing = vec2(kit.sizes.tight, kit.sizes.snug);
    if !tournament.is_over() {
        foot.horizontal(|ui| arrivals(ui, kit, tournament, club, late_arrival, out));
    }
    let [first, second, third] = tie_breaks;
    kit.footnote(
        foot,
        kit.say(&text!("tie-breaks", first = first, second = second, third = third)),
    );

    let mut head = area.cut_top(24.0, 0.0);
    kit.section_heading(&mut row(ui, head), &text!("standings"));
    head.cut_right(kit.layout.target + kit.sizes.snug, 0.0);
    let ties = kit.layout.pick(3, 0);
    for (words, width) in [
        (text!("standings-ties"), ties as f32 * FIGURE_WIDTH),
        (text!("sheet-points"), 1.3 * FIGURE_WIDTH),
    ] {
        if width > 0.0 {
            kit.banner(
                ui,
                head.cut_right(width, 0.0),
                kit.say(&words),
                style::sans(kit.sizes.caption),
                kit.palette.muted,
            );
        }
    }
    let (ui, lines) = (&mut column(ui, area), tournament.standings());
    ui.spacing_mut().item_spacing.y = 0.0;
    ScrollArea::vertical().id_salt("standings").auto_shrink(false).show_rows(
        ui,
        kit.layout.target,
        lines.len(),
        |ui, rows| {
            for &Standing { place, entrant, points, tie_breaks } in &lines[rows] {
                let (_, mut line) =
                    ui.allocate_space(vec2(area.width() - kit.sizes.snug, kit.layout.target));
                let Entrant { name, is_withdrawn, .. } = &tournament.entrants[entrant];
                let (words, icon) = if *is_withdrawn {
                    (text!("entrant-return"), Icon::Undo)
                } else {
                    (text!("entrant-withdraw"), Icon::Cross)
                };
                let end = &mut row_from_right(ui, line.cut_right(kit.layout.target, 0.0));
                if !tournament.is_over()
                    && kit.button(&words.with("name", &**name)).only(icon).quiet().pressed(end)
                {
                    out.run(change(Change::Withdraw(entrant, !is_withdrawn)));
                }
                for figure in tie_breaks[..ties].iter().rev() {
                    kit.banner(
                        ui,
                        line.cut_right(FIGURE_WIDTH, 0.0),
                        figure.to_string(),
                        style::sans(kit.sizes.caption),
                        kit.palette.muted,
                    );
                }
                kit.banner(
                    ui,
                    line.cut_right(1.3 * FIGURE_WIDTH, 0.0),
                    points.to_string(),
                    style::bold(kit.sizes.name),
                    kit.palette.text,
                );
                kit.footnote(&mut row(ui, line.cut_left(30.0, 0.0)), place.to_string());
                let (name, colour) = match is_withdrawn {
                    true => {
                        (kit.say(&text!("entrant-withdrawn", name = &**name)), kit.palette.muted)
                    }
                    false => (name.clone(), kit.palette.text),
                };
                kit.line(&mut row(ui, line), name, style::bold(kit.sizes.body), colour);
            }
        },
    );
}

/// A name is typed, or picked from the members or the teams that have not entered.
fn arrivals(
    ui: &mut Ui,
    kit: &UiKit,
    tournament: &Tournament,
    (roster, rankings): (&Roster, &Rankings),
    typed: &mut String,
    out: &mut UiActions,
) {
    let is_for_teams = tournament.entrants.iter().any(|it| !it.members.is_empty());
    let is_out = |name: &&str| tournament.entrants.iter().all(|it| it.name != *name);
    let teams = if is_for_teams { new::field(roster, rankings, true) } else { Vec::new() };
    let members = roster.players.keys().filter(|_| !is_for_teams);
    let others: Vec<_> =
        members.chain(teams.iter().map(|it| &it.name)).map(|name| &**name).filter(is_out).collect();
    if !is_for_teams {
        let is_entered = kit
            .text_field(ui, typed, &text!("entrant-late"), ui.available_width() - 140.0)
            .entered();
        let add = kit.button(&text!("entrant-add")).small().enabled(!typed.trim().is_empty());
        if add.pressed(ui) || is_entered && !typed.trim().is_empty() {
            out.run(guarded(arrive(std::mem::take(typed))));
        }
    }
    if !others.is_empty() {
        let pick = kit.button(&text!("entrant-pick"));
        let pick =
            if is_for_teams { pick.icon(Icon::People).small() } else { pick.only(Icon::People) }
                .show(ui);
        match kit
            .pick_from_list(&pick, &others)
            .map(|name| (name, teams.iter().find(|it| it.name == name)))
        {
            Some((_, Some(team))) => out.run(change(Change::Enter(team.clone()))),
            Some((name, None)) => out.run(guarded(arrive(name.to_owned()))),
            None => {}
        }
    }
}

/// Enters a player, and first enrols one who is no member.
fn arrive(name: String) -> impl Command<Out = ()> {
    move |world: &mut World| {
        let roster = &mut world.resource_mut::<Stored<Club>>().into_inner().roster;
        if roster.member(&name).is_none()
            && let Err(error) = roster.enrol(&name)
        {
            return world.resource_mut::<Notices>().refuse(error.text().clone());
        }
        let name = roster.member(&name).unwrap_or(&name).to_owned();
        roster.set_present(&name, true);
        let tournament = world.resource::<ProjectorFeed>().tournament.as_ref();
        // The log knows one who has been renamed by their former name.
        if tournament.is_some_and(|it| it.entrants.iter().any(|it| it.name == name)) {
            return world.resource_mut::<Notices>().refuse(text!("entrant-known", name = name));
        }
        let rating = world.resource::<Standings>().rankings.rating(&name) as u16;

        change(Change::Enter(Entrant::new(&name, rating))).apply(world);
    }
}
