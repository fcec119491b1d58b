//! The club's screen: who is here, its tournaments and games, and the rankings.

use bevy::prelude::{Local, Res, ResMut, Result, World};
use bevy_egui::egui::{Rect, ScrollArea, Ui, vec2};
use fangyuan_rules::{GameKind, Side, Text, text};
use fangyuan_session::club::{Ranking, Roster, Series};
use fangyuan_store::Club;

use super::guard::{Guard, guarded};
use super::members::{self, UndoStack};
use super::standings::Standings;
use super::tournament::{self, Summaries};
use super::{class, export, print, rated};
use crate::base::Stored;
use crate::game::{Catalogue, GameInView, OpenSetup, Stakes};
use crate::ui::layout::{column, row, row_from_right};
use crate::ui::{Canvas, Cut, Entered, Icon, Scroll, UiActions, UiKit, page, style};

#[derive(Default)]
pub struct View {
    /// A new member's name and a new PIN, as they are typed.
    name: String,
    pin: String,
    shows_teams: bool,
}

pub fn show(
    mut canvas: Canvas,
    (club, standings, summaries): (Res<Stored<Club>>, Res<Standings>, Res<Summaries>),
    (catalogue, mut in_view): (Res<Catalogue>, ResMut<GameInView>),
    (guard, undo): (Res<Guard>, Res<UndoStack>),
    mut view: Local<View>,
) -> Result {
    let ui = &mut canvas.root()?;
    let (Canvas { kit, out, .. }, roster) = (&mut canvas, &club.roster);
    let [bar, left, middle, right] = areas(ui, kit);
    page::bar(ui, kit, out, bar, &kit.say(&text!("club")), true, |ui, out| {
        if kit.button(&text!("print")).brief(Icon::Book).pressed(ui) {
            out.toggle(print::PRINT);
        }
        if !roster.players.is_empty() && kit.button(&text!("class")).brief(Icon::Chart).pressed(ui)
        {
            out.go_to(class::CLASS);
        }
        String::new()
    });
    let [left, mut middle, right] = [left, middle, right].map(|area| kit.card(ui, area, false));
    members::show(&mut column(ui, left), kit, (roster, &undo), &mut view.name, out);
    organiser(
        &mut column(ui, middle.cut_bottom(104.0, kit.sizes.snug)),
        kit,
        (roster, &guard),
        &mut view.pin,
        out,
    );
    ScrollArea::vertical().id_salt("games").show(&mut column(ui, middle), |ui| {
        ui.spacing_mut().item_spacing.y = kit.sizes.snug;
        kit.section_heading(ui, &text!("club-which-game"));
        if let Some(kind) = game_picker(ui, kit, &catalogue, &in_view.0) {
            in_view.0 = kind;
            out.redraw();
        }
        games(ui, kit, &in_view.0, (roster, &standings), out);
        tournament::list(ui, kit, &summaries, out);
    });
    rankings(ui, kit, right, &standings, &mut view.shows_teams, out);
    Ok(())
}

/// The button that lists the games. Returns the one picked.
pub fn game_picker(
    ui: &mut Ui,
    kit: &UiKit,
    catalogue: &Catalogue,
    chosen: &GameKind,
) -> Option<GameKind> {
    let button = kit.labelled_button(kit.game(chosen).title).icon(Icon::Down).small().show(ui);
    let mut kinds = GameKind::built_in().to_vec();
    kinds.extend(
        catalogue
            .cards
            .iter()
            .map(|card| card.kind.clone())
            .filter(|kind| kind.house_variant().is_some()),
    );
    let titles: Vec<_> = kinds.iter().map(|kind| kit.game(kind).title).collect();
    let picked =
        kit.pick_from_list(&button, &titles.iter().map(|title| &**title).collect::<Vec<_>>())?;
    titles.iter().position(|title| title == picked).map(|index| kinds.swap_remove(index))
}

/// The areas of the bar and the three cards.
fn areas(ui: &Ui, kit: &UiKit) -> [Rect; 4] {
    let ([bar, mut body], gap) = (page::cover(ui, kit), kit.sizes.gap);
    if kit.layout.is_column {
        let mut column = Scroll::begin(ui);
        let areas = [bar.height(), 420.0, 620.0, 380.0].map(|height| column.panel(ui, height));
        column.end(ui, kit);
        return areas;
    }
    let third = (body.width() - 2.0 * gap) / 3.0;
    [bar, body.cut_left(third, gap), body.cut_left(third, gap), body]
}

fn games(
    ui: &mut Ui,
    kit: &UiKit,
    kind: &GameKind,
    (roster, standings): (&Roster, &Standings),
    out: &mut UiActions,
) {
    let (width, has_teams, here) =
        (ui.available_width(), kind.profile().has_teams, roster.present().len());
    let button = |name: Text| kit.button(&name).width(width).icon(Icon::Plus);
    if has_teams {
        kit.warning(ui, &text!("permission"));
    }
    if here < 2 {
        kit.paragraph(ui, kit.say(&text!("club-nobody")));
    }
    if button(text!("tournament-new")).primary(here > 1).enabled(here > 1).pressed(ui) {
        out.toggle(tournament::NEW);
    }
    let setup =
        |stakes| OpenSetup { stakes, rankings: standings.rankings.clone(), ..OpenSetup::of(kind) };
    // Computers fill a team's empty seats.
    let can_begin = here > usize::from(!has_teams);
    if button(text!("club-game")).small().enabled(can_begin).pressed(ui) {
        out.trigger(setup(Stakes::Rated));
    }
    if has_teams && button(text!("club-match")).small().enabled(can_begin).pressed(ui) {
        // It takes the place of the last match.
        let setup = setup(Stakes::Match);
        out.run(guarded(|world: &mut World| world.trigger(setup)));
    }
    if let Some(series) = roster.series.as_ref().filter(|_| has_teams && standings.are_known()) {
        self::series(ui, kit, series, standings, out);
    }
}

fn series(ui: &mut Ui, kit: &UiKit, series: &Series, standings: &Standings, out: &mut UiActions) {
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
        && kit
            .button(&text!("club-next-game", game = game + 1, games = Series::GAMES))
            .width(ui.available_width())
            .icon(Icon::Play)
            .pressed(ui)
    {
        out.run(rated::play_next_game);
    }
}

fn organiser(
    ui: &mut Ui,
    kit: &UiKit,
    (roster, guard): (&Roster, &Guard),
    typed: &mut String,
    out: &mut UiActions,
) {
    ui.spacing_mut().item_spacing = vec2(kit.sizes.tight, kit.sizes.tight);
    kit.section_heading(ui, &text!("organiser"));
    kit.footnote(
        ui,
        kit.say(&if roster.pin.is_empty() { text!("pin-none") } else { text!("pin-set") }),
    );
    ui.horizontal(|ui| {
        let (is_entered, is_new) =
            (kit.masked_field(ui, typed, &text!("pin-new"), 110.0).entered(), *typed != roster.pin);
        let name =
            if typed.is_empty() && is_new { text!("pin-remove") } else { text!("pin-change") };
        if kit.button(&name).small().enabled(is_new).pressed(ui) || is_entered && is_new {
            let pin = std::mem::take(typed);
            out.run(members::change(None, move |roster| {
                roster.pin = pin;
                Ok(())
            }));
        }
        lock_button(ui, kit, (roster, guard), out);
    });
}

/// While changes need no PIN, the button that makes them need it again.
pub fn lock_button(
    ui: &mut Ui,
    kit: &UiKit,
    (roster, guard): (&Roster, &Guard),
    out: &mut UiActions,
) {
    if !roster.pin.is_empty()
        && guard.is_unlocked()
        && kit.button(&text!("pin-lock")).brief(Icon::Lock).pressed(ui)
    {
        out.commands.insert_resource(Guard::default());
        out.redraw();
    }
}

fn rankings(
    ui: &mut Ui,
    kit: &UiKit,
    mut area: Rect,
    standings: &Standings,
    shows_teams: &mut bool,
    out: &mut UiActions,
) {
    if !standings.rankings.players.is_empty() {
        let foot = &mut row_from_right(ui, area.cut_bottom(kit.layout.target, kit.sizes.tight));
        if kit.button(&text!("export")).icon(Icon::Down).quiet().pressed(foot) {
            out.toggle(export::EXPORT);
        }
    }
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
                let place = &mut row_from_right(ui, line.cut_right(width, 0.0));
                kit.line(place, text, style::sans(kit.sizes.body), colour);
            }
            kit.footnote(&mut row(ui, line.cut_left(28.0, 0.0)), format!("{place}"));
            kit.line(&mut row(ui, line), name, style::bold(kit.sizes.body), kit.palette.text);
        }
    });
}
