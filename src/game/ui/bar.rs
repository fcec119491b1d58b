//! The bar above a game.

use bevy_egui::egui::{Rect, Ui};
use fangyuan_rules::{GameKind, Message, Side, message};
use fangyuan_session::Session;

use super::seats::player_name;
use crate::board::Boards;
use crate::board::ui::table;
use crate::game::active::{Mode, Sitting};
use crate::input::{Arrangement, Dialog, Intent, Reviewing, ViewChange};
use crate::ui::{Icon, Look, Outbox};

/// A button: its name and icon, whether it is enabled, and what it asks for.
type Item = (Message, Icon, bool, Intent);

pub fn show(
    ui: &mut Ui,
    look: &Look,
    sitting: &Sitting,
    boards: &Boards,
    area: Rect,
    out: &mut Outbox,
) {
    let words = look.game(&sitting.setup().kind);
    table::bar(ui, look, out, area, &words.title, |ui, out| {
        if look.button(&message!("rules")).only(Icon::Book).quiet().pressed(ui) {
            out.send(Intent::Open(Dialog::Rules));
        }
        if sitting.path().is_some()
            && look.button(&message!("share")).only(Icon::Share).quiet().pressed(ui)
        {
            out.send(Intent::Open(Dialog::Share));
        }
        view_button(ui, look, boards, out);
        for (name, icon, enabled, intent) in items(sitting, out.is_booth()).into_iter().rev() {
            let button = look.button(&name).quiet().enabled(enabled);
            if button.icon_and_text_if(icon, !matches!(icon, Icon::Redo | Icon::Pause)).pressed(ui)
            {
                out.send(intent);
            }
        }
        let parts = words
            .native
            .clone()
            .into_iter()
            .chain(subtitle(sitting).into_iter().map(|part| look.say(&part)));
        let [first, second] = Side::BOTH
            .map(|side| player_name(look, &sitting.details().names[side], sitting.players()[side]));
        let players = message!("library-players", first = first, second = second);
        parts
            .chain((sitting.mode() == Mode::Review).then(|| look.say(&players)))
            .collect::<Vec<_>>()
            .join(" · ")
    });
}

pub fn view_button(ui: &mut Ui, look: &Look, boards: &Boards, out: &mut Outbox) {
    let (name, other) = match *boards.arrangement {
        Arrangement::Solid => (message!("view-2d"), Arrangement::Flat),
        _ => (message!("view-solid"), Arrangement::Solid),
    };
    // The torus has a switch of its own, beside its second view.
    if !boards.surface().glued && look.button(&name).icon(Icon::Flat).quiet().pressed(ui) {
        out.view(ViewChange::Toggle(other));
    }
}

fn items(sitting: &Sitting, is_booth: bool) -> Vec<Item> {
    let open = |name, icon, dialog| (name, icon, true, Intent::Open(dialog));
    let mut items = Vec::new();
    match sitting.mode() {
        Mode::Exercise => return items,
        Mode::Review => {
            items.push((
                message!("review-end"),
                Icon::Play,
                !sitting.details().study,
                Intent::Review(Reviewing::End),
            ));
            items.push((message!("flip-short"), Icon::Swap, true, Intent::View(ViewChange::Flip)));
        }
        Mode::Play if is_booth => {
            items.push((message!("undo"), Icon::Undo, sitting.can_undo(), Intent::Undo));
            items.push((message!("hint"), Icon::Bulb, sitting.awaits_person(), Intent::Hint));
        }
        Mode::Play => {
            if sitting.details().rated.is_some() {
                items.push(open(message!("organiser"), Icon::Lock, Dialog::Organiser));
            }
            if !sitting.is_rated() {
                items.extend(sitting.time_control().map(|_| {
                    (
                        message!("pause"),
                        Icon::Pause,
                        sitting.clock_running().is_some(),
                        Intent::TogglePause,
                    )
                }));
                items.push((message!("undo"), Icon::Undo, sitting.can_undo(), Intent::Undo));
                items.push((message!("redo"), Icon::Redo, sitting.can_redo(), Intent::Redo));
                items.push((message!("hint"), Icon::Bulb, sitting.awaits_person(), Intent::Hint));
            }
            items.push((
                message!("resign"),
                Icon::Flag,
                sitting.person().is_some(),
                Intent::Resign { confirmed: false },
            ));
            items.push(open(message!("table"), Icon::People, Dialog::Table));
        }
    }
    if sitting.setup().kind != GameKind::BattleGroup {
        items.push(open(message!("aids"), Icon::Eye, Dialog::Aids));
    }
    items
}

/// What kind of game it is, and what it takes to win.
fn subtitle(sitting: &Sitting) -> Vec<Message> {
    let rated = sitting
        .details()
        .rated
        .map(|rated| if rated.void { message!("void") } else { message!("rated") });
    let review = (sitting.mode() == Mode::Review).then(|| message!("review"));
    let house = sitting.setup().kind.house_variant().map(|_| message!("house-variant"));
    [review, rated, house, goal(sitting).filter(|_| sitting.path().is_some())]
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
