//! The bar above a game.

use bevy_egui::egui::{Rect, Ui};
use fangyuan_rules::{GameKind, Message, Side, message};
use fangyuan_session::Session;

use super::seats::player_name;
use crate::board::Boards;
use crate::board::ui::table;
use crate::game::active::{ActiveGame, Mode};
use crate::input::{Arrangement, Dialog, Intent, Reviewing, ViewChange};
use crate::ui::{Icon, Outbox, UiKit};

/// A button: its name and icon, whether it is enabled, and what it asks for.
type Item = (Message, Icon, bool, Intent);

pub fn show(
    ui: &mut Ui,
    kit: &UiKit,
    active: &ActiveGame,
    boards: &Boards,
    area: Rect,
    out: &mut Outbox,
) {
    let words = kit.game(&active.setup().kind);
    table::bar(ui, kit, out, area, &words.title, |ui, out| {
        if kit.button(&message!("rules")).only(Icon::Book).quiet().pressed(ui) {
            out.send(Intent::Open(Dialog::Rules));
        }
        if active.path().is_some()
            && kit.button(&message!("share")).only(Icon::Share).quiet().pressed(ui)
        {
            out.send(Intent::Open(Dialog::Share));
        }
        view_button(ui, kit, boards, out);
        for (name, icon, enabled, intent) in items(active, out.is_booth()).into_iter().rev() {
            let button = kit.button(&name).quiet().enabled(enabled);
            if button.icon_and_text_if(icon, !matches!(icon, Icon::Redo | Icon::Pause)).pressed(ui)
            {
                out.send(intent);
            }
        }
        let parts = words
            .native
            .clone()
            .into_iter()
            .chain(subtitle(active).into_iter().map(|part| kit.say(&part)));
        let [first, second] = Side::BOTH
            .map(|side| player_name(kit, &active.details().names[side], active.players()[side]));
        let players = message!("library-players", first = first, second = second);
        parts
            .chain((active.mode() == Mode::Review).then(|| kit.say(&players)))
            .collect::<Vec<_>>()
            .join(" · ")
    });
}

pub fn view_button(ui: &mut Ui, kit: &UiKit, boards: &Boards, out: &mut Outbox) {
    let (name, other) = match *boards.arrangement {
        Arrangement::Solid => (message!("view-2d"), Arrangement::Flat),
        _ => (message!("view-solid"), Arrangement::Solid),
    };
    // The torus has a switch of its own, beside its second view.
    if !boards.surface().topology.wraps() && kit.button(&name).icon(Icon::Flat).quiet().pressed(ui)
    {
        out.view(ViewChange::Toggle(other));
    }
}

fn items(active: &ActiveGame, is_booth: bool) -> Vec<Item> {
    let open = |name, icon, dialog| (name, icon, true, Intent::Open(dialog));
    let mut items = Vec::new();
    match active.mode() {
        Mode::Exercise => return items,
        Mode::Review => {
            items.push((
                message!("review-end"),
                Icon::Play,
                !active.details().study,
                Intent::Review(Reviewing::End),
            ));
            items.push((message!("flip-short"), Icon::Swap, true, Intent::View(ViewChange::Flip)));
        }
        Mode::Play if is_booth => {
            items.push((message!("undo"), Icon::Undo, active.can_undo(), Intent::Undo));
            items.push((message!("hint"), Icon::Bulb, active.awaits_person(), Intent::Hint));
        }
        Mode::Play => {
            if active.details().rated.is_some() {
                items.push(open(message!("organiser"), Icon::Lock, Dialog::Organiser));
            }
            if !active.is_rated() {
                items.extend(active.time_control().map(|_| {
                    (
                        message!("pause"),
                        Icon::Pause,
                        active.clock_running().is_some(),
                        Intent::TogglePause,
                    )
                }));
                items.push((message!("undo"), Icon::Undo, active.can_undo(), Intent::Undo));
                items.push((message!("redo"), Icon::Redo, active.can_redo(), Intent::Redo));
                items.push((message!("hint"), Icon::Bulb, active.awaits_person(), Intent::Hint));
            }
            items.push((
                message!("resign"),
                Icon::Flag,
                active.person().is_some(),
                Intent::Resign { confirmed: false },
            ));
            items.push(open(message!("table"), Icon::People, Dialog::Table));
        }
    }
    if active.setup().kind != GameKind::BattleGroup {
        items.push(open(message!("aids"), Icon::Eye, Dialog::Aids));
    }
    items
}

/// What kind of game it is, and what it takes to win.
fn subtitle(active: &ActiveGame) -> Vec<Message> {
    let rated = active
        .details()
        .rated
        .map(|rated| if rated.void { message!("void") } else { message!("rated") });
    let review = (active.mode() == Mode::Review).then(|| message!("review"));
    let house = active.setup().kind.house_variant().map(|_| message!("house-variant"));
    [review, rated, house, goal(active).filter(|_| active.path().is_some())]
        .into_iter()
        .flatten()
        .collect()
}

fn goal(session: &Session) -> Option<Message> {
    let game = session.game();
    match (game.score(), game.stock(Side::First)) {
        (Some(score), _) if score.goals.len() > 1 => Some(message!("goal-rounds")),
        (Some(score), _) => Some(message!("goal-points", points = score.goals[0])),
        (_, Some(stock)) => Some(message!("goal-stones", stones = stock.loses_with)),
        _ => session
            .setup()
            .options
            .get("renormalized")
            .filter(|&on| on == "true")
            .map(|_| message!("option-renormalized")),
    }
}
