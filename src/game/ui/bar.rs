//! The bar above a game.

use bevy_egui::egui::{Rect, Ui};
use fangyuan_rules::{GameKind, Message, Side, message};
use fangyuan_session::Session;

use super::seats::player_name;
use crate::base::{Audience, Screen};
use crate::board::ui::controls::view_button;
use crate::board::{Boards, ViewChange};
use crate::game::active::{ActiveGame, Mode};
use crate::game::command::Order;
use crate::game::options::GameOption;
use crate::game::selection::{Question, SelectionInput};
use crate::ui::{Dialog, Icon, Outbox, UiKit, page};

/// A button: its name and icon, whether it is enabled, and what it does.
type Item = (Message, Icon, bool, Press);

enum Press {
    Give(Order),
    Open(Dialog),
    Flip,
    AskToResign,
}

pub fn show(
    ui: &mut Ui,
    kit: &UiKit,
    active: &ActiveGame,
    boards: &Boards,
    area: Rect,
    out: &mut Outbox,
) {
    let words = kit.game(&active.setup().kind);
    page::bar(
        ui,
        kit,
        out,
        area,
        &words.title,
        active.allows(Order::Adjourn(Screen::Home)),
        |ui, out| {
            if kit.button(&message!("rules")).only(Icon::Book).quiet().pressed(ui) {
                out.toggle(Dialog::Rules);
            }
            if active.path().is_some()
                && kit.button(&message!("share")).only(Icon::Share).quiet().pressed(ui)
            {
                out.toggle(Dialog::Share);
            }
            view_button(ui, kit, boards, out);
            for (name, icon, enabled, press) in items(active, out.audience()).into_iter().rev() {
                let button = kit.button(&name).quiet().enabled(enabled);
                if button
                    .icon_and_text_if(icon, !matches!(icon, Icon::Redo | Icon::Pause))
                    .pressed(ui)
                {
                    match press {
                        Press::Give(order) => out.run(active.command(order)),
                        Press::Open(dialog) => out.toggle(dialog),
                        Press::Flip => out.send(ViewChange::Flip),
                        Press::AskToResign => out.send(SelectionInput::Ask(Question::Resign)),
                    }
                }
            }
            let parts = words
                .native
                .clone()
                .into_iter()
                .chain(subtitle(active).into_iter().map(|part| kit.say(&part)));
            let [first, second] = Side::BOTH.map(|side| {
                player_name(kit, &active.details().names[side], active.players()[side])
            });
            let players = message!("library-players", first = first, second = second);
            parts
                .chain((active.mode() == Mode::Review).then(|| kit.say(&players)))
                .collect::<Vec<_>>()
                .join(" · ")
        },
    );
}

fn items(active: &ActiveGame, audience: Audience) -> Vec<Item> {
    let open = |name, icon, dialog| (name, icon, true, Press::Open(dialog));
    let give = |name, icon, is_apt: bool, order: Order| {
        (name, icon, is_apt && active.allows(order.clone()), Press::Give(order))
    };
    let undo = give(message!("undo"), Icon::Undo, active.can_undo(), Order::Undo);
    let hint = give(message!("hint"), Icon::Bulb, true, Order::Hint);
    let mut items = Vec::new();
    match active.mode() {
        Mode::Exercise => return items,
        Mode::Review => {
            items.push(give(
                message!("review-end"),
                Icon::Play,
                !active.details().study,
                Order::EndReview,
            ));
            items.push((message!("flip-short"), Icon::Swap, true, Press::Flip));
        }
        Mode::Play if audience == Audience::Visitors => items.extend([undo, hint]),
        Mode::Play => {
            if active.details().rated.is_some() {
                items.push(open(message!("organiser"), Icon::Lock, Dialog::Organiser));
            }
            if active.allows(Order::Undo) {
                let pause = give(
                    message!("pause"),
                    Icon::Pause,
                    active.clock_running().is_some(),
                    Order::TogglePause,
                );
                items.extend(active.time_control().map(|_| pause));
                items.extend([
                    undo,
                    give(message!("redo"), Icon::Redo, active.can_redo(), Order::Redo),
                    hint,
                ]);
            }
            items.push((
                message!("resign"),
                Icon::Flag,
                active.allows(active.resignation()),
                Press::AskToResign,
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
    let is_glued = active.setup().kind != GameKind::Torus && active.game().layout().glued;
    let house = is_glued.then(|| message!("house-torus")).or(house);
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
            .get(GameOption::Renormalized.name())
            .filter(|&on| on == "true")
            .map(|_| message!("option-renormalized")),
    }
}
