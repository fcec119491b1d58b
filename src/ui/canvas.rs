//! What every screen draws with, and the bridge between egui's geometry and Bevy's.

use bevy::ecs::system::SystemParam;
use bevy::prelude::{Commands, NextState, Res, ResMut, Result, State};
use bevy_egui::EguiContexts;
use bevy_egui::egui::{Align, Id, LayerId, Layout, Pos2, Rect, Ui, UiBuilder, pos2};
use fangyuan_rules::{Message, message};

use super::widgets::UiKit;
use crate::base::{Redraw, Screen};
use crate::board::Panes;
use crate::features::booth::Booth;
use crate::game::ActiveGame;
use crate::input::{Dialog, Intent, ViewChange};

#[derive(SystemParam)]
pub struct Canvas<'w, 's> {
    pub contexts: EguiContexts<'w, 's>,
    pub kit: UiKit<'w>,
    pub out: Outbox<'w, 's>,
}

/// How a screen answers.
#[derive(SystemParam)]
pub struct Outbox<'w, 's> {
    pub commands: Commands<'w, 's>,
    screen: ResMut<'w, NextState<Screen>>,
    redraw: ResMut<'w, Redraw>,
    active: Option<Res<'w, ActiveGame>>,
    now: Res<'w, State<Screen>>,
    booth: Option<Res<'w, Booth>>,
}

impl Canvas<'_, '_> {
    /// The whole window.
    pub fn root(&mut self) -> Result<Ui> {
        let context = self.contexts.ctx_mut()?;
        let whole =
            UiBuilder::new().layer_id(LayerId::background()).max_rect(context.viewport_rect());
        Ok(Ui::new(context.clone(), Id::new("screen"), whole))
    }

    /// A dialog that the player has opened, with the button that closes it.
    pub fn dialog(
        &mut self,
        dialog: Dialog,
        title: &Message,
        width: f32,
        contents: impl FnOnce(&mut Ui, &UiKit, &mut Outbox),
    ) -> Result {
        let (Self { contexts, kit, out }, mut is_done) = (self, false);
        let dismissed = kit.dialog(contexts.ctx_mut()?, &kit.say(title), width, |ui| {
            contents(ui, kit, out);
            kit.buttons(ui, |ui| {
                is_done = kit.button(&message!("close")).primary(true).pressed(ui)
            });
        });
        if dismissed || is_done {
            out.send(Intent::Open(dialog));
        }
        Ok(())
    }
}

impl Outbox<'_, '_> {
    pub fn send(&mut self, intent: Intent) {
        self.commands.write_message(intent);
        self.redraw();
    }

    pub fn view(&mut self, change: ViewChange) {
        self.send(Intent::View(change));
    }

    pub fn go_to(&mut self, screen: Screen) {
        self.screen.set(screen);
        self.redraw();
    }

    pub fn is_booth(&self) -> bool {
        self.booth.is_some()
    }

    /// Only the organiser may adjourn a rated game.
    pub fn may_leave(&self) -> bool {
        let is_running = |active: &Res<ActiveGame>| active.is_rated() && active.outcome().is_none();
        *self.now != Screen::Play || !self.active.as_ref().is_some_and(is_running)
    }

    /// Asks for frames, after a change that no intent carries.
    pub fn redraw(&mut self) {
        self.redraw.request();
    }
}

/// A screen says anew in each frame where its boards are.
pub fn clear_panes(mut panes: ResMut<Panes>) {
    (panes.stage, panes.diagram) = (None, None);
}

/// Cutting areas off a rectangle, which is how the screens are laid out.
pub trait Cut {
    fn cut_top(&mut self, height: f32, gap: f32) -> Rect;
    fn cut_bottom(&mut self, height: f32, gap: f32) -> Rect;
    fn cut_left(&mut self, width: f32, gap: f32) -> Rect;
    fn cut_right(&mut self, width: f32, gap: f32) -> Rect;
}

impl Cut for Rect {
    fn cut_top(&mut self, height: f32, gap: f32) -> Rect {
        let cut = self.with_max_y(self.min.y + height);
        self.min.y += height + gap;
        cut
    }

    fn cut_bottom(&mut self, height: f32, gap: f32) -> Rect {
        let cut = self.with_min_y(self.max.y - height);
        self.max.y -= height + gap;
        cut
    }

    fn cut_left(&mut self, width: f32, gap: f32) -> Rect {
        let cut = self.with_max_x(self.min.x + width);
        self.min.x += width + gap;
        cut
    }

    fn cut_right(&mut self, width: f32, gap: f32) -> Rect {
        let cut = self.with_min_x(self.max.x - width);
        self.max.x -= width + gap;
        cut
    }
}

/// Widgets from the top of an area down.
pub fn column(ui: &mut Ui, area: Rect) -> Ui {
    ui.new_child(UiBuilder::new().max_rect(area).layout(Layout::top_down(Align::Min)))
}

/// Widgets from the left of an area, on its middle line.
pub fn row(ui: &mut Ui, area: Rect) -> Ui {
    ui.new_child(UiBuilder::new().max_rect(area).layout(Layout::left_to_right(Align::Center)))
}

/// Widgets from the right of an area, on its middle line.
pub fn row_from_right(ui: &mut Ui, area: Rect) -> Ui {
    ui.new_child(UiBuilder::new().max_rect(area).layout(Layout::right_to_left(Align::Center)))
}

pub fn to_pos(at: bevy::math::Vec2) -> Pos2 {
    pos2(at.x, at.y)
}

pub fn to_egui(area: bevy::math::Rect) -> Rect {
    Rect::from_two_pos(to_pos(area.min), to_pos(area.max))
}

pub fn to_bevy(area: Rect) -> bevy::math::Rect {
    bevy::math::Rect::new(area.min.x, area.min.y, area.max.x, area.max.y)
}
