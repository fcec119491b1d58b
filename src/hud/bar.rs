//! The bar above a game.

use bevy_egui::egui::{Rect, Ui};
use fangyuan_rules::{Side, Text, text};
use fangyuan_session::{Session, Terms};
use fangyuan_table::{Mode, Order};

use super::names;
use crate::game::{ActiveGame, GameOption};
use crate::ui::{Button, Icon, Slot, UiActions, UiKit, page};

pub fn show(ui: &mut Ui, kit: &UiKit, active: &ActiveGame, area: Rect, out: &mut UiActions) {
    let words = kit.locale.game_as_set_up(active.setup());
    let may_leave = active.may_leave();
    page::bar(ui, kit, out, area, &words.title, may_leave, |ui, out| {
        buttons(ui, kit, active, out);
        let players = names::versus_if_named(kit, active).filter(|_| active.mode() == Mode::Review);
        let facts = subtitle(active).into_iter().map(|part| kit.say(&part));
        words.native.iter().cloned().chain(facts).chain(players).collect::<Vec<_>>().join(" · ")
    });
}

/// The bar's buttons, laid out from the right. The rest are in [the menu](super::menu).
fn buttons(ui: &mut Ui, kit: &UiKit, active: &ActiveGame, out: &mut UiActions) {
    let button = |name: Text, icon| kit.button(&name).brief(icon);
    for entry in kit.entries(Slot::GameBar) {
        entry.show(ui, kit, out, Button::brief);
    }
    let orders = match active.mode() {
        Mode::Review => {
            let back = (text!("review-end"), Icon::Play, true, Order::EndReview);
            Vec::from_iter((!active.details().study).then_some(back))
        }
        Mode::Play if active.allows(Order::Undo) => vec![
            (text!("hint"), Icon::Bulb, true, Order::Hint),
            (text!("undo"), Icon::Undo, active.can_undo(), Order::Undo),
        ],
        _ => Vec::new(),
    };
    for (name, icon, is_apt, order) in orders {
        if button(name, icon).enabled(is_apt && active.allows(order.clone())).pressed(ui) {
            out.run(active.command(order));
        }
    }
}

/// What kind of game it is, and what it takes to win.
fn subtitle(active: &ActiveGame) -> Vec<Text> {
    let rated =
        active.details().rated.map(|rated| if rated.void { text!("void") } else { text!("rated") });
    let review = (active.mode() == Mode::Review).then(|| text!("review"));
    let house = active.setup().kind.house_variant().map(|_| text!("house-variant"));
    let is_glued = !active.setup().kind.profile().is_on_torus && active.game().layout().glued;
    let house = is_glued.then(|| text!("house-torus")).or(house);
    let has_own_goal = active.path().is_none()
        || active.details().challenge.as_ref().is_some_and(|it| it.terms != Terms::Win);
    [review, rated, house, goal(active).filter(|_| !has_own_goal)].into_iter().flatten().collect()
}

fn goal(session: &Session) -> Option<Text> {
    let game = session.game();
    match (game.score(), game.stock(Side::First)) {
        (Some(score), _) if score.goals.len() > 1 => Some(text!("goal-rounds")),
        (Some(score), _) => Some(text!("goal-points", points = score.goals[0])),
        (_, Some(stock)) => Some(text!("goal-stones", stones = stock.loses_with)),
        _ => session
            .setup()
            .options
            .get(GameOption::Renormalized.name())
            .filter(|&on| on == "true")
            .map(|_| text!("option-renormalized")),
    }
}
