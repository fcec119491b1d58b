//! A game's items in the bar's menu.

use bevy::prelude::{Res, Result};
use fangyuan_rules::{GameKind, text};
use fangyuan_store::Link;
use fangyuan_table::{Mode, Order};

use crate::base::Audience;
use crate::board::ui::controls::other_view;
use crate::board::{Boards, ViewChange};
use crate::game::{ActiveGame, CopyLink, CurrentCourse, Question, SelectionInput};
use crate::ui::menu::{self, Menu};
use crate::ui::{Canvas, Dialog, Icon};

pub fn show(
    mut canvas: Canvas,
    (active, current): (Res<ActiveGame>, Option<Res<CurrentCourse>>),
    boards: Boards,
) -> Result {
    menu::show(&mut canvas, |menu| {
        if active.mode() == Mode::Play && menu.out.audience() == Audience::Owner {
            play(menu, &active);
            menu.divide();
        }
        if active.mode() != Mode::Exercise && active.setup().kind != GameKind::BattleGroup {
            menu.opens(text!("aids"), Icon::Eye, Dialog::Aids);
        }
        if let Some((name, change)) = other_view(&boards)
            && menu.item(name, Icon::Flat, true)
        {
            menu.out.send(change);
        }
        if menu.item(text!("flip"), Icon::Swap, true) {
            menu.out.send(ViewChange::Flip);
        }
        if active.path().is_some() {
            menu.opens(text!("share"), Icon::Share, Dialog::Share);
        }
        let course =
            current.as_ref().map(|it| &it.course).filter(|_| active.mode() == Mode::Exercise);
        // A mistake of one's own has no link.
        if let Some(course) = course.filter(|course| course.is_lesson() || course.rating.is_some())
            && menu.out.audience() == Audience::Owner
            && menu.item(text!("copy-link"), Icon::Share, true)
        {
            menu.out.trigger(CopyLink(Link::Course(course.id.clone())));
        }
    })
}

fn play(menu: &mut Menu, active: &ActiveGame) {
    if active.allows(Order::Undo) {
        if menu.item(text!("redo"), Icon::Redo, active.can_redo()) {
            menu.out.run(active.command(Order::Redo));
        }
        let is_running = active.clock_running().is_some() && active.pause().is_none();
        if active.time_control().is_some() && menu.item(text!("pause"), Icon::Pause, is_running) {
            menu.out.run(active.command(Order::TogglePause));
        }
    }
    menu.opens(text!("table"), Icon::People, Dialog::Table);
    if menu.item(text!("resign"), Icon::Flag, active.allows(active.resignation())) {
        menu.out.send(SelectionInput::Ask(Question::Resign));
    }
}
