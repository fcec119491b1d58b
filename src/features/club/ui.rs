//! The club: who is here, its games, and the rankings.

use bevy::prelude::{Local, Res, ResMut, Result};
use bevy_egui::egui::{Align2, Rect, ScrollArea, Ui, vec2};
use fangyuan_rules::{GameKind, Side, Text, text};
use fangyuan_session::club::{Ranking, Roster, Series};
use fangyuan_store::Club;

use super::members::Members;
use super::{ChangePin, Standings, play_next_game};
use crate::base::Stored;
use crate::game::{OpenSetup, Stakes};
use crate::ui::layout::{column, row, row_from_right};
use crate::ui::{Canvas, Cut, Entered, Icon, Paint, Scroll, UiActions, UiKit, page, style};

#[derive(Default)]
pub struct View {
    members: Members,
    /// The present PIN and the next, as they are typed.
    pins: [String; 2],
    shows_teams: bool,
}

pub fn show(
    mut canvas: Canvas,
    mut stored: ResMut<Stored<Club>>,
    standings: Res<Standings>,
    mut view: Local<View>,
) -> Result {
    let ui = &mut canvas.root()?;
    let (Canvas { kit, out, .. }, mut roster) = (&mut canvas, stored.roster.clone());
    let [bar, warning, left, middle, right] = areas(ui, kit);
    page::bar(ui, kit, out, bar, &kit.say(&text!("club")), true, |_, _| {
        kit.say(&text!("game-battle-group"))
    });
    kit.warning(&mut column(ui, warning), &text!("permission"));
    let [left, middle, right] = [left, middle, right].map(|area| kit.card(ui, area, false));
    view.members.show(&mut column(ui, left), kit, &mut roster);
    let middle = &mut column(ui, middle);
    games(middle, kit, (&roster, &standings), out);
    organiser(middle, kit, &roster.pin, &mut view.pins, out);
    rankings(ui, kit, right, &standings, &mut view.shows_teams);
    if roster != stored.roster {
        stored.roster = roster;
        out.redraw();
    }
    Ok(())
}

/// The areas of the bar, the permission warning and the three cards.
fn areas(ui: &Ui, kit: &UiKit) -> [Rect; 5] {
    let ([bar, mut body], gap) = (page::cover(ui, kit), kit.sizes.gap);
    if kit.layout.is_column {
        let mut column = Scroll::begin(ui);
        let areas =
            [bar.height(), 84.0, 380.0, 620.0, 380.0].map(|height| column.panel(ui, height));
        column.end(ui, kit);
        return areas;
    }
    let (warning, third) = (body.cut_bottom(40.0, gap), (body.width() - 2.0 * gap) / 3.0);
    [bar, warning, body.cut_left(third, gap), body.cut_left(third, gap), body]
}

fn games(
    ui: &mut Ui,
    kit: &UiKit,
    (roster, standings): (&Roster, &Standings),
    out: &mut UiActions,
) {
    let (width, can_begin) = (ui.available_width(), !roster.present().is_empty());
    let button = |name: Text| kit.button(&name).width(width);
    kit.section_heading(ui, &text!("club-play"));
    kit.paragraph(
        ui,
        kit.say(&if can_begin { text!("club-game-about") } else { text!("club-nobody") }),
    );
    for (name, stakes) in
        [(text!("club-game"), Stakes::Rated), (text!("club-match"), Stakes::Match)]
    {
        if button(name)
            .icon(Icon::Plus)
            .primary(stakes == Stakes::Rated)
            .enabled(can_begin)
            .pressed(ui)
        {
            out.trigger(OpenSetup {
                stakes,
                rankings: standings.rankings.clone(),
                ..OpenSetup::of(&GameKind::BattleGroup)
            });
        }
    }
    let Some(series) = roster.series.as_ref().filter(|_| standings.are_known()) else { return };
    let scores = series.scores(&standings.ledger);
    for side in Side::BOTH {
        let points = scores
            .map(|score| score.map(|first| if side == Side::First { first } else { 1.0 - first }));
        let marks = points
            .map(|points| points.map_or("–", |points| ["0", "½", "1"][(2.0 * points) as usize]));
        let unnamed = kit.say(&text!("club-team", number = side as usize + 1));
        kit.field(
            ui,
            Some(&series.names()[side]).filter(|name| !name.is_empty()).unwrap_or(&unnamed),
            None,
            |ui| {
                let total = points.iter().flatten().fold(0.0, |total, points| total + points);
                kit.line(ui, total.to_string(), style::bold(kit.sizes.heading), kit.palette.text);
                kit.line(ui, marks.join("   "), style::sans(kit.sizes.body), kit.palette.muted);
            },
        );
    }
    if let Some(game) = scores.iter().position(Option::is_none)
        && button(text!("club-next-game", game = game + 1, games = Series::GAMES))
            .icon(Icon::Play)
            .pressed(ui)
    {
        out.run(play_next_game);
    }
}

fn organiser(
    ui: &mut Ui,
    kit: &UiKit,
    pin: &str,
    [present, next]: &mut [String; 2],
    out: &mut UiActions,
) {
    ui.add_space(kit.sizes.tight);
    kit.section_heading(ui, &text!("organiser"));
    kit.footnote(ui, kit.say(&if pin.is_empty() { text!("pin-none") } else { text!("pin-set") }));
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = kit.sizes.tight;
        if !pin.is_empty() {
            kit.masked_field(ui, present, &text!("pin"), 100.0);
        }
        let is_entered = kit.masked_field(ui, next, &text!("pin-new"), 110.0).entered();
        let may_change = present == pin && next != pin;
        let change = kit.button(&text!("pin-change")).small().enabled(may_change);
        if change.pressed(ui) || is_entered && may_change {
            out.trigger(ChangePin { present: std::mem::take(present), next: std::mem::take(next) });
        }
    });
}

fn rankings(
    ui: &mut Ui,
    kit: &UiKit,
    mut area: Rect,
    standings: &Standings,
    shows_teams: &mut bool,
) {
    let head = area.cut_top(36.0, kit.sizes.snug).translate(vec2(0.0, -8.0));
    kit.section_heading(&mut row(ui, head), &text!("club-rankings"));
    let tabs = [(false, text!("club-of-players")), (true, text!("club-of-teams"))]
        .map(|(tab, name)| (tab, kit.say(&name)));
    *shows_teams =
        kit.choice(&mut row_from_right(ui, head), shows_teams, tabs).unwrap_or(*shows_teams);
    let lines = if *shows_teams { &standings.rankings.teams } else { &standings.rankings.players };
    let ui = &mut column(ui, area);
    if lines.is_empty() {
        return kit.paragraph(ui, kit.say(&text!("club-unranked")));
    }
    ui.spacing_mut().item_spacing.y = 0.0;
    ScrollArea::vertical().id_salt("rankings").auto_shrink(false).show(ui, |ui| {
        for (place, Ranking { name, rating, results: [wins, draws, losses], .. }) in
            (1..).zip(lines)
        {
            let (_, mut line) = ui.allocate_space(vec2(area.width() - 10.0, 34.0));
            let figures = [
                (format!("{rating:.0}"), 52.0, kit.palette.text),
                (format!("+{wins} ={draws} −{losses}"), 110.0, kit.palette.muted),
            ];
            for (text, width, colour) in figures {
                let at = line.cut_right(width, 0.0).right_center();
                ui.painter().text(
                    at,
                    Align2::RIGHT_CENTER,
                    text,
                    style::sans(kit.sizes.body),
                    colour.egui(),
                );
            }
            kit.footnote(&mut row(ui, line.cut_left(28.0, 0.0)), format!("{place}"));
            kit.line(&mut row(ui, line), name, style::bold(kit.sizes.body), kit.palette.text);
        }
    });
}
