//! A visitor's game: a large board, and little else, in large type.

use bevy::prelude::{If, Res, Result};
use bevy_egui::egui::{Rect, Ui, vec2};
use fangyuan_rules::{BySide, Side, Text, text};
use fangyuan_session::Player;
use fangyuan_table::Order;

use crate::base::Screen;
use crate::board::{BoardLayout, Boards, Needs};
use crate::features::booth::short_game::ShortGame;
use crate::game::RaceStatus;
use crate::hud::{Hud, HudAreas, Status, bonus, seats};
use crate::ui::layout::{column, row, row_from_right};
use crate::ui::paint::paint_stone;
use crate::ui::{Button, Cut, Icon, Paint, Slot, UiActions, speech, style};

const STRIP_HEIGHT: f32 = 92.0;
const GOAL_HEIGHT: f32 = 148.0;
const PLAYERS_HEIGHT: f32 = 132.0;

pub fn show(mut hud: Hud, short_game: If<Res<ShortGame>>) -> Result {
    hud.show(|ui, boards, status, out| layout(ui, boards, status, &short_game, out))
}

fn layout(
    ui: &mut Ui,
    boards: &mut Boards,
    status: &Status,
    short_game: &ShortGame,
    out: &mut UiActions,
) -> HudAreas {
    let (&Status { kit, active, .. }, gap) = (status, status.kit.sizes.gap);
    let mut areas = BoardLayout::simple(
        ui,
        kit,
        boards,
        out,
        Needs {
            strip: STRIP_HEIGHT,
            above: GOAL_HEIGHT + gap + PLAYERS_HEIGHT,
            ..Needs::default()
        },
    );
    let race = short_game.race_status(active);
    bar(ui, status, areas.bar, out);
    goal(ui, status, areas.above.cut_top(GOAL_HEIGHT, gap), &race, short_game.warning(active));
    let first = areas.above.cut_left((areas.above.width() - gap) / 2.0, gap);
    let cards = BySide::new(first, areas.above);
    for side in Side::BOTH {
        player(ui, status, cards[side], side, &race);
    }
    // On a torus the 2D board may leave no room for the tip, which then replaces the advice line.
    let tip = status.tips.first();
    let has_room = areas.below.height() > 120.0;
    if let Some(tip) = tip.filter(|_| has_room) {
        kit.frame(kit.palette.teal).show(&mut column(ui, areas.below), |ui| {
            ui.set_width(ui.available_width());
            kit.text(ui, kit.say(tip), style::sans(kit.sizes.lead), kit.palette.text);
        });
    }
    if active.outcome().is_none() {
        prompt(ui, status, areas.strip, tip.filter(|_| !has_room), out);
    }
    HudAreas { bar: Rect::NOTHING, board: areas.large, cards }
}

fn bar(ui: &mut Ui, &Status { kit, active, .. }: &Status, area: Rect, out: &mut UiActions) {
    let left = &mut row(ui, area);
    if kit.button(&text!("games")).icon(Icon::Left).pressed(left) {
        out.go_to(Screen::HOME);
    }
    kit.line(
        left,
        kit.game(&active.setup().kind).title,
        style::serif(kit.sizes.title),
        kit.palette.text,
    );
    let right = &mut row_from_right(ui, area);
    for entry in kit.entries(Slot::GameBar) {
        entry.show(right, kit, out, Button::icon);
    }
    let may_undo = active.can_undo() && active.outcome().is_none();
    for (name, icon, is_apt, order) in [
        (text!("hint"), Icon::Bulb, true, Order::Hint),
        (text!("undo"), Icon::Undo, may_undo, Order::Undo),
    ] {
        if kit
            .button(&name)
            .icon(icon)
            .enabled(is_apt && active.allows(order.clone()))
            .pressed(right)
        {
            out.run(active.command(order));
        }
    }
}

/// Whose turn it is, and what to do, or what has just happened.
fn prompt(ui: &mut Ui, status: &Status, mut area: Rect, tip: Option<&Text>, out: &mut UiActions) {
    let (&Status { kit, active, selection, .. }, callout) = (status, status.callout());
    if let Some(callout) = callout.as_ref().filter(|callout| bonus::is_bonus(callout)) {
        return bonus::show(ui, kit, area, callout);
    }
    let ([task, advice], side, players) = (status.task(), active.game().side(), active.players());
    let heading = match players[side] {
        Player::Person => task,
        _ => text!("visitor-waits", name = &*active.details().names[side]),
    };
    let mut top = area.cut_top(46.0, 0.0);
    let mut buttons = row_from_right(ui, top);
    status.buttons(&mut buttons, out);
    top.max.x = buttons.cursor().max.x;
    kit.line(&mut row(ui, top), kit.say(&heading), style::serif(kit.sizes.score), kit.palette.text);
    let (text, colour) = match (callout, tip.filter(|_| selection.held.is_none())) {
        (Some(callout), _) => {
            let text = kit.capitalised(&callout.text);
            (kit.say(&text!("visitor-notice", title = callout.title, text = text)), callout.colour)
        }
        (None, Some(tip)) => (kit.say(tip), kit.palette.teal),
        (None, None) => (kit.capitalised(&advice), kit.palette.muted),
    };
    kit.text(&mut column(ui, area), text, style::sans(kit.sizes.lead), colour);
}

fn goal(
    ui: &mut Ui,
    &Status { kit, .. }: &Status,
    card: Rect,
    race: &RaceStatus,
    warning: Option<Text>,
) {
    let (palette, sizes) = (kit.palette, kit.sizes);
    let mut inner = kit.card(ui, card, false).expand2(vec2(4.0, 4.0));
    kit.banner(
        ui,
        inner.cut_top(30.0, 0.0),
        kit.say(&race.goal),
        style::bold(sizes.heading),
        palette.text,
    );
    let foot = inner.cut_bottom(30.0, 0.0);
    let colour = if warning.is_some() { palette.amber } else { palette.text };
    kit.banner(ui, inner, seats::clock_text(race.left), style::bold(kit.sizes.poster), colour);
    match warning {
        Some(warning) => {
            speech::announce(ui.ctx(), "warning", &kit.say(&warning));
            ui.painter().rect_filled(foot, 8.0, palette.amber.egui());
            kit.banner(ui, foot, kit.say(&warning), style::bold(sizes.lead), palette.ink);
        }
        None => {
            let turns = text!("race-turns", turns = race.standing.turns_left);
            kit.banner(ui, foot, kit.say(&turns), style::sans(sizes.lead), palette.muted);
        }
    }
}

fn player(ui: &mut Ui, status: &Status, card: Rect, side: Side, race: &RaceStatus) {
    let &Status { kit, active, effects, .. } = status;
    let (colour, mut inner) =
        (active.game().colours()[side], kit.card(ui, card, active.is_to_act(side)));
    let mut head = inner.cut_top(44.0, kit.sizes.tight).translate(vec2(0.0, -4.0));
    let stone = head.cut_left(32.0, kit.sizes.snug).center();
    // A black stone would be lost on a dark card.
    ui.painter().circle_filled(stone, 17.0, kit.palette.muted.egui());
    paint_stone(ui.painter(), kit, colour, stone, 16.0);
    let role = match active.players()[side] {
        Player::Person if active.players()[!side] == Player::Person => None,
        Player::Person => Some(colour.name()),
        _ => Some(text!("visitor-computer")),
    };
    let name = if role.is_some() { head.cut_top(28.0, 0.0) } else { head };
    kit.line(
        &mut row(ui, name),
        &active.details().names[side],
        style::bold(kit.sizes.heading),
        kit.palette.text,
    );
    role.iter().for_each(|role| kit.footnote(&mut row(ui, head), kit.say(role)));
    // The displayed score leaves out points whose animation has not finished.
    let gained = race.standing.gains[side].saturating_sub(effects.pending_points(side));
    let score = kit.say(&text!("race-score", gained = gained, goal = race.target));
    kit.banner(
        ui,
        inner,
        score,
        style::bold(kit.sizes.display),
        if gained > 0 { kit.palette.gold } else { kit.palette.text },
    );
}
