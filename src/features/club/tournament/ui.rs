//! The organiser's screen: a round beside the standings. Also the wall, in this window.

use bevy::prelude::{Local, Res, Result};
use bevy_egui::egui::{Key, Rect, Ui, vec2};
use fangyuan_rules::text;
use fangyuan_store::{Club, Tournaments};
use fangyuan_tournament::Change;

use super::{Open, TOURNAMENT, WALL, change, round, standings, state, system_name};
use crate::base::{Storage, Stored, Waker};
use crate::features::club::CLUB;
use crate::features::club::export::EXPORT;
use crate::features::club::guard::Guard;
use crate::features::club::print::PRINT;
use crate::features::club::standings::Standings;
use crate::features::club::ui::lock_button;
use crate::game::{GameInView, ProjectorFeed};
use crate::hud::wall;
use crate::ui::layout::{column, row_from_right};
use crate::ui::{Canvas, Cut, Icon, Scroll, UiKit, page};

#[derive(Default)]
pub struct View {
    /// The round that is shown, and how many there were when it was chosen.
    round: Option<(usize, usize)>,
    late_arrival: String,
}

pub(super) fn show(
    mut canvas: Canvas,
    (feed, in_view, open): (Res<ProjectorFeed>, Res<GameInView>, Res<Open>),
    (club, tournaments, guard): (Res<Stored<Club>>, Res<Stored<Tournaments>>, Res<Guard>),
    (club_standings, storage, waker): (Res<Standings>, Res<Storage>, Res<Waker>),
    mut view: Local<View>,
) -> Result {
    let ui = &mut canvas.root()?;
    let Canvas { kit, out, .. } = &mut canvas;
    let [bar, mut left, right] = areas(ui, kit);
    let Some(tournament) = feed.tournament.as_ref().filter(|it| !it.is_deleted) else {
        out.go_to(CLUB);
        return Ok(());
    };
    let last = open.0.as_ref().and_then(|id| tournaments.logs.get(id)?.last());
    page::bar(ui, kit, out, bar, &tournament.plan.name, true, |ui, out| {
        for (name, icon, dialog) in
            [(text!("export"), Icon::Down, EXPORT), (text!("print"), Icon::Book, PRINT)]
        {
            if kit.button(&name).brief(icon).pressed(ui) {
                out.toggle(dialog);
            }
        }
        if kit.button(&text!("wall")).brief(Icon::Eye).pressed(ui) {
            out.go_to(WALL);
        }
        // Before the first round there are only entries, and an entrant can withdraw.
        let can_undo =
            last.is_some_and(|it| !tournament.rounds.is_empty() || !matches!(it, Change::Enter(_)));
        if kit.button(&text!("undo")).brief(Icon::Undo).enabled(can_undo).pressed(ui) {
            out.run(change(Change::Undo));
        }
        lock_button(ui, kit, (&club.roster, &guard), out);
        format!(
            "{} · {}",
            kit.say(&system_name(tournament.plan.system)),
            kit.say(&state(tournament))
        )
    });
    if let Some(error) = storage.writer.error() {
        kit.warning(
            &mut column(ui, left.cut_top(48.0, kit.sizes.tight)),
            &text!("club-unsaved", cause = error),
        );
    }
    let rounds = tournament.rounds.len();
    let mut shown =
        view.round.filter(|it| it.1 == rounds).map_or(rounds.saturating_sub(1), |it| it.0);
    let card = round::Card {
        kit,
        tournament,
        kind: &in_view.0,
        on_phones: &feed.on_phones,
        awaited: &feed.awaited,
        waker: &waker,
    };
    card.show(ui, kit.card(ui, left, false), &mut shown, out);
    view.round = Some((shown, rounds));
    let club = (&club.roster, &club_standings.rankings);
    standings::show(
        ui,
        kit,
        kit.card(ui, right, false),
        (tournament, club),
        &mut view.late_arrival,
        out,
    );
    Ok(())
}

fn areas(ui: &Ui, kit: &UiKit) -> [Rect; 3] {
    let [bar, mut body] = page::cover(ui, kit);
    if kit.layout.is_column {
        let mut column = Scroll::begin(ui);
        let areas = [bar.height(), 560.0, 560.0].map(|height| column.panel(ui, height));
        column.end(ui, kit);
        return areas;
    }
    [bar, body.cut_left(0.6 * body.width(), kit.sizes.gap), body]
}

pub fn wall(mut canvas: Canvas, feed: Res<ProjectorFeed>, waker: Res<Waker>) -> Result {
    let ui = &mut canvas.root()?;
    let Canvas { kit, out, .. } = &mut canvas;
    feed.tournament
        .iter()
        .for_each(|tournament| wall::show(ui, kit, (tournament, feed.invitation.as_ref()), &waker));
    let corner = ui.max_rect().shrink2(vec2(kit.sizes.tight, 0.0)).cut_top(kit.layout.target, 0.0);
    let back = kit.button(&text!("tournament-back")).only(Icon::Cross).quiet();
    if back.pressed(&mut row_from_right(ui, corner))
        || ui.input(|keys| keys.key_pressed(Key::Escape))
    {
        out.go_to(TOURNAMENT);
    }
    Ok(())
}
