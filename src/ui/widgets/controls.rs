//! Widgets that change a value.

use std::ops::RangeInclusive;

use bevy_egui::egui::accesskit::{self, Action, ActionData};
use bevy_egui::egui::{
    EventFilter, Id, Key, Popup, Rect, Response, ScrollArea, Sense, Stroke, StrokeKind, Ui, Vec2,
    WidgetInfo, pos2, vec2,
};
use fangyuan_rules::{Text, text};

use super::UiKit;
use super::icon::Icon;
use crate::ui::layout::row;
use crate::ui::paint::CentredText;
use crate::ui::theme::Paint;
use crate::ui::{speech, style};

/// A slider snaps to its ends and its middle within this distance.
const DETENT: f32 = 0.02;
const SLIDER_STEP: f32 = 0.05;
/// The width of a list that a button opens, and the height beyond which it scrolls.
const LIST_SIZE: Vec2 = vec2(230.0, 370.0);

impl UiKit<'_> {
    /// A row of buttons, of which one is chosen. Returns the one pressed.
    pub fn choice<T: PartialEq>(
        &self,
        ui: &mut Ui,
        chosen: &T,
        among: impl IntoIterator<Item = (T, String)>,
    ) -> Option<T> {
        let spacing = std::mem::replace(&mut ui.spacing_mut().item_spacing.x, 4.0);
        let mut among: Vec<_> = among.into_iter().collect();
        if ui.layout().prefer_right_to_left() {
            among.reverse();
        }
        let pressed = among.into_iter().fold(None, |pressed, (value, text)| {
            let is_short = text.len() <= 2;
            let button = self.labelled_button(text).small().chosen(value == *chosen);
            let button = if is_short { button.width(self.layout.target) } else { button };
            if button.pressed(ui) { Some(value) } else { pressed }
        });
        ui.spacing_mut().item_spacing.x = spacing;
        ui.add_space(spacing - 4.0);
        pressed
    }

    /// The list that a button opens below itself. Returns the entry pressed.
    pub fn pick_from_list<'a>(&self, button: &Response, among: &[&'a str]) -> Option<&'a str> {
        let frame = self.frame(self.palette.glow).inner_margin(6.0);
        let list = Popup::from_toggle_button_response(button).frame(frame).show(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            ScrollArea::vertical().max_height(LIST_SIZE.y).show(ui, |ui| {
                among.iter().fold(None, |pressed, &entry| {
                    let row = self.labelled_button(entry.into()).listed(LIST_SIZE.x);
                    if row.pressed(ui) { Some(entry) } else { pressed }
                })
            })
        });
        let list = list.map(|list| {
            // A click raises the dialog, which could otherwise come to lie over its own list.
            button.ctx.set_sublayer(button.layer_id, list.response.layer_id);
            list.inner.inner
        });
        // egui closes a popup only on a click, so a key or a screen reader's press must close it
        // here.
        list?.inspect(|_| Popup::close_all(&button.ctx))
    }

    /// A form's row with a choice. Returns whether it was changed.
    pub fn choice_field<T: PartialEq>(
        &self,
        ui: &mut Ui,
        name: &Text,
        chosen: &mut T,
        among: impl IntoIterator<Item = (T, Text)>,
    ) -> bool {
        let mut pressed = None;
        self.field(ui, &self.say(name), self.about(name), |ui| {
            pressed = self.choice(
                ui,
                chosen,
                among.into_iter().map(|(value, text)| (value, self.say(&text))),
            );
        });
        pressed.map(|value| *chosen = value).is_some()
    }

    /// A form's row with a switch. Returns whether it was changed.
    pub fn switch_field(&self, ui: &mut Ui, name: &Text, is_on: &mut bool) -> bool {
        let (text, was_on) = (self.say(name), *is_on);
        self.short_field(ui, &text, self.about(name), |ui| {
            *is_on = self.switch(ui, was_on, &text).unwrap_or(was_on)
        });
        *is_on != was_on
    }

    /// The sentence that explains a row, if the texts have one.
    fn about(&self, name: &Text) -> Option<String> {
        self.locale.try_say(&Text::new(format!("{}-about", name.id())))
    }

    /// A switch. Returns its new setting when it is pressed.
    pub fn switch(&self, ui: &mut Ui, is_on: bool, name: &str) -> Option<bool> {
        let size = vec2(48.0, self.layout.switch_target);
        let (target, response) = ui.allocate_exact_size(size, Sense::click());
        let area = Rect::from_center_size(target.center(), vec2(48.0, 26.0));
        let palette = self.palette;
        let (track, knob) =
            if is_on { (palette.text, palette.ink) } else { (palette.raised, palette.muted) };
        ui.painter().rect(
            area,
            13.0,
            track.egui(),
            Stroke::new(1.0, palette.glow.egui()),
            StrokeKind::Inside,
        );
        ui.painter().circle_filled(
            area.center() + vec2(if is_on { 11.0 } else { -11.0 }, 0.0),
            9.0,
            knob.egui(),
        );
        let response = self.respond(ui, response, 13.0, name);
        speech::set_state(&response, accesskit::Role::Switch, is_on);
        response.clicked().then_some(!is_on)
    }

    /// A number between a minus and a plus. Returns its new value when either is pressed.
    pub fn stepper(
        &self,
        ui: &mut Ui,
        value: u8,
        range: RangeInclusive<u8>,
        name: &str,
    ) -> Option<u8> {
        let side = self.layout.target;
        let (area, _) = ui.allocate_exact_size(vec2(80.0 + side, side), Sense::hover());
        ui.painter().centred(area.center(), value, style::bold(self.sizes.name), self.palette.text);
        let steps = [
            (text!("step-down", name = name), Icon::Minus, value.checked_sub(1), area.min.x),
            (text!("step-up", name = name), Icon::Plus, value.checked_add(1), area.max.x - side),
        ];
        steps.into_iter().fold(None, |pressed, (text, icon, next, left)| {
            let next = next.filter(|next| range.contains(next));
            let mut ui = row(ui, area.with_min_x(left));
            let response = self.button(&text).only(icon).enabled(next.is_some()).show(&mut ui);
            speech::describe(&response, &value.to_string());
            if response.has_focus() {
                speech::announce(ui.ctx(), response.id, &value.to_string());
            }
            if response.clicked() { next } else { pressed }
        })
    }

    /// A slider from 0 to 1. Returns its new value while it is moved.
    pub fn slider(&self, ui: &mut Ui, area: Rect, value: f32, name: &str) -> Option<f32> {
        let target = area.expand2(vec2(0.0, self.layout.slider_slack));
        let response = ui.interact(target, ui.id().with(name), Sense::click_and_drag());
        let (track, palette) = (area.shrink2(vec2(12.0, 0.0)), self.palette);
        let at = |share: f32| pos2(track.min.x + track.width() * share, track.center().y);
        ui.painter().line_segment([at(0.0), at(1.0)], Stroke::new(4.0, palette.glow.egui()));
        ui.painter().line_segment([at(0.0), at(value)], Stroke::new(4.0, palette.text.egui()));
        let notch = [-6.0, 6.0].map(|down| at(0.5) + vec2(0.0, down));
        ui.painter().line_segment(notch, Stroke::new(2.0, palette.muted.egui()));
        ui.painter().circle(
            at(value),
            10.0,
            palette.text.egui(),
            Stroke::new(4.0, palette.text.faded(0.2).egui()),
        );

        let mut moved = response
            .interact_pointer_pos()
            .map(|pointer| (pointer.x - track.min.x) / track.width());
        if response.has_focus() {
            ui.memory_mut(|m| {
                m.set_focus_lock_filter(
                    response.id,
                    EventFilter { horizontal_arrows: true, ..EventFilter::default() },
                )
            });
            let steps = ui.input(|keys| {
                keys.num_presses(Key::ArrowRight) as f32 - keys.num_presses(Key::ArrowLeft) as f32
            });
            moved = moved.or((steps != 0.0).then_some(value + SLIDER_STEP * steps));
        }
        moved = moved.or(requested_value(ui, response.id, value));
        let response = self.respond(ui, response, 8.0, name);
        response.widget_info(|| WidgetInfo::slider(true, value.into(), name));
        ui.ctx().accesskit_node_builder(response.id, |node| {
            node.set_min_numeric_value(0.0);
            node.set_max_numeric_value(1.0);
            node.set_numeric_value_step(SLIDER_STEP.into());
            [Action::SetValue, Action::Increment, Action::Decrement]
                .into_iter()
                .for_each(|action| node.add_action(action));
        });
        moved.map(|to| {
            [0.0, 0.5, 1.0]
                .into_iter()
                .find(|rest| (to - rest).abs() < DETENT)
                .unwrap_or(to)
                .clamp(0.0, 1.0)
        })
    }
}

/// The value to which a screen reader has set a slider.
fn requested_value(ui: &Ui, slider: Id, value: f32) -> Option<f32> {
    ui.input(|input| {
        let count = |action| input.num_accesskit_action_requests(slider, action) as f32;
        let steps = count(Action::Increment) - count(Action::Decrement);
        let set = input.accesskit_action_requests(slider, Action::SetValue).find_map(|request| {
            match request.data {
                Some(ActionData::NumericValue(to)) => Some(to as f32),
                _ => None,
            }
        });
        set.or((steps != 0.0).then_some(value + SLIDER_STEP * steps))
    })
}
