//! A tournament for a whole hall to read: the pairings, the round's clock and the standings, and at
//! the end the podium.

use std::time::Duration;

use bevy_egui::egui::{Rect, Ui, vec2};
use fangyuan_rules::{Text, text};
use fangyuan_tournament::{Score, Standing, Tournament};

use super::crowd;
use super::seats::clock_text;
use crate::base::Waker;
use crate::base::platform::time;
use crate::game::Invitation;
use crate::ui::layout::{row, row_from_right};
use crate::ui::{Cut, Paint, UiKit, style};

/// The rows on a page. Longer lists turn their pages.
const ROWS: usize = 13;
const SECONDS_PER_PAGE: u64 = 8;
/// The least type, as a share of a row's height. In a window of 720 pixels it is 27.
const TYPE: f32 = 0.66;

/// Fills the window.
pub fn show(
    ui: &mut Ui,
    kit: &UiKit,
    (tournament, invitation): (&Tournament, Option<&Invitation>),
    waker: &Waker,
) {
    let window = ui.max_rect();
    ui.painter().rect_filled(window, 0.0, kit.palette.ink.egui());
    let unit = (window.height() / 17.5).min(window.width() / 24.0);
    let wall = Wall { kit, tournament, unit, now: time::unix_seconds() };
    let mut area = window.shrink2(vec2(unit, 0.4 * unit));
    wall.head(ui, area.cut_top(2.2 * unit, 0.0));
    let left = area.cut_left(0.6 * area.width(), unit);
    if tournament.is_over() {
        wall.podium(ui, left)
    } else {
        wall.pairings(ui, left)
    }
    // While the players look for their boards, the way in matters more than the standings.
    match invitation
        .filter(|_| tournament.rounds.last().is_some_and(|it| it.open_boards() == it.boards.len()))
    {
        Some(invitation) => {
            crowd::code(
                ui,
                kit,
                invitation,
                area.cut_top(area.width().min(0.8 * area.height()), 0.0),
            );
            kit.banner(
                ui,
                area,
                invitation.address.clone(),
                style::bold(TYPE * unit),
                kit.palette.teal,
            );
        }
        None => wall.standings(ui, area),
    }
    if tournament.entrants.len() > ROWS || tournament.seconds_left(wall.now).is_some() {
        waker.wake_in(Duration::from_millis(500));
    }
}

struct Wall<'a> {
    kit: &'a UiKit<'a>,
    tournament: &'a Tournament,
    /// A row's height.
    unit: f32,
    now: u64,
}

impl Wall<'_> {
    fn head(&self, ui: &mut Ui, mut area: Rect) {
        let &Self { kit, tournament, unit, .. } = self;
        if let Some(left) = tournament.seconds_left(self.now) {
            let colour = if left < 60 { kit.palette.amber } else { kit.palette.text };
            let place = &mut row_from_right(ui, area.cut_right(6.0 * unit, unit));
            kit.line(place, clock_text(Duration::from_secs(left)), style::bold(1.6 * unit), colour);
        }
        kit.line(
            &mut row(ui, area),
            &tournament.plan.name,
            style::serif(1.1 * unit),
            kit.palette.text,
        );
    }

    /// Draws a list's heading, and returns the items on the page that is due, each with its row.
    fn page<T>(
        &self,
        ui: &mut Ui,
        mut area: Rect,
        heading: &Text,
        items: Vec<T>,
    ) -> Vec<(Rect, T)> {
        let (kit, pages) = (self.kit, items.len().div_ceil(ROWS).max(1));
        let page = (self.now / SECONDS_PER_PAGE) as usize % pages;
        let count = if pages > 1 { format!("  ·  {}/{pages}", page + 1) } else { String::new() };
        let head = &mut row(ui, area.cut_top(self.unit, 0.2 * self.unit));
        kit.line(head, kit.say(heading) + &count, style::bold(TYPE * self.unit), kit.palette.gold);
        let rows = items.into_iter().skip(page * ROWS).take(ROWS).enumerate();
        let rows = rows.map(|(index, item)| {
            let line = area.cut_top(self.unit, 0.0);
            if index % 2 == 0 {
                ui.painter().rect_filled(
                    line.expand2(vec2(0.2 * self.unit, 0.0)),
                    6.0,
                    kit.palette.panel.egui(),
                );
            }
            (line, item)
        });
        rows.collect()
    }

    fn write(&self, ui: &mut Ui, text: impl Into<String>, colour: impl Paint) {
        self.kit.line(ui, text, style::sans(TYPE * self.unit), colour);
    }

    fn pairings(&self, ui: &mut Ui, area: Rect) {
        let (&Self { kit, tournament, unit, .. }, palette) = (self, self.kit.palette);
        let Some(round) = tournament.rounds.last() else {
            self.page::<()>(ui, area, &text!("wall-soon"), Vec::new());
            return;
        };
        let name = |entrant: usize| tournament.entrants[entrant].name.clone();
        let games = round.boards.iter().zip(1..).map(|(board, number): (_, u32)| {
            let sign = board.score.map_or("–", Score::sign).to_owned();
            [number.to_string(), name(board.entrants.first), sign, name(board.entrants.second)]
        });
        let byes = round
            .byes
            .iter()
            .map(|&(it, _)| [String::new(), name(it), String::new(), kit.say(&text!("wall-bye"))]);
        let heading =
            text!("round-of", round = tournament.rounds.len(), rounds = tournament.length());
        for (mut line, [number, first, sign, second]) in
            self.page(ui, area, &heading, games.chain(byes).collect())
        {
            let second_colour = if number.is_empty() { palette.muted } else { palette.text };
            self.write(&mut row(ui, line.cut_left(1.4 * unit, 0.0)), number, palette.muted);
            let side = (line.width() - 2.4 * unit) / 2.0;
            self.write(&mut row_from_right(ui, line.cut_left(side, 0.0)), first, palette.text);
            self.write(&mut row(ui, line.cut_right(side, 0.0)), second, second_colour);
            kit.banner(ui, line, sign, style::bold(TYPE * unit), palette.gold);
        }
    }

    fn standings(&self, ui: &mut Ui, area: Rect) {
        let (&Self { tournament, unit, .. }, palette) = (self, self.kit.palette);
        for (mut line, standing) in self.page(ui, area, &text!("standings"), tournament.standings())
        {
            self.write(
                &mut row(ui, line.cut_left(1.4 * unit, 0.0)),
                standing.place.to_string(),
                palette.muted,
            );
            self.write(
                &mut row_from_right(ui, line.cut_right(1.8 * unit, 0.0)),
                standing.points.to_string(),
                palette.gold,
            );
            self.write(
                &mut row(ui, line),
                &tournament.entrants[standing.entrant].name,
                palette.text,
            );
        }
    }

    /// The winner stands in the middle. Those who share a place stand equally high.
    fn podium(&self, ui: &mut Ui, mut area: Rect) {
        let (&Self { kit, tournament, unit, .. }, palette) = (self, self.kit.palette);
        let (standings, width) = (tournament.standings(), area.width() / 3.0);
        for index in [1, 0, 2] {
            let mut column = area.cut_left(width, 0.0).shrink2(vec2(0.1 * unit, 0.3 * unit));
            let Some(&Standing { place, entrant, points, .. }) = standings.get(index) else {
                continue;
            };
            let (fill, ink) = if place == 1 {
                (palette.gold, palette.ink)
            } else {
                (palette.raised, palette.text)
            };
            let mut block = column.cut_bottom((11.5 - 2.2 * place as f32) * unit, 0.2 * unit);
            ui.painter().rect_filled(block, kit.sizes.corner, fill.egui());
            kit.banner(
                ui,
                block.cut_top(3.0 * unit, 0.0),
                place.to_string(),
                style::serif(2.2 * unit),
                ink,
            );
            let score = kit.say(&text!("wall-points", points = points.to_string()));
            kit.banner(ui, block.cut_top(unit, 0.0), score, style::bold(TYPE * unit), ink);
            if standings.iter().any(|other| other.points == points && other.place > place) {
                let reason = kit.say(&text!("wall-tie-break"));
                kit.banner(ui, block.cut_top(unit, 0.0), reason, style::sans(TYPE * unit), ink);
            }
            let name = tournament.entrants[entrant].name.clone();
            kit.banner(
                ui,
                column.cut_bottom(1.6 * unit, 0.0),
                name,
                style::bold(unit),
                palette.text,
            );
        }
    }
}
