//! Tab goes through each row from left to right.
//!
//! egui goes in the order in which widgets were added, and a row that is aligned to the right is
//! filled from the right.

use bevy::prelude::{App, IntoScheduleConfigs, Result};
use bevy_egui::egui::{Context, Event, FocusDirection, Id, Key, WidgetRect};
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};

use crate::base::UiPhase;

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, follow_tabs.in_set(UiPhase::Prepare));
}

fn follow_tabs(mut contexts: EguiContexts) -> Result {
    let context = contexts.ctx_mut()?;
    let steps: Vec<_> = context.input(|input| input.events.iter().filter_map(step).collect());
    if steps.is_empty() {
        return Ok(());
    }
    let order = reading_order(context);
    context.memory_mut(|memory| {
        memory.move_focus(FocusDirection::None);
        for step in steps.into_iter().filter(|_| !order.is_empty()) {
            let next = match order.iter().position(|&id| memory.has_focus(id)) {
                Some(place) => place as isize + step,
                None => step.min(0),
            };
            memory.request_focus(order[next.rem_euclid(order.len() as isize) as usize]);
        }
    });
    Ok(())
}

/// How far an event moves the focus, if it is Tab or Shift+Tab.
fn step(event: &Event) -> Option<isize> {
    let Event::Key { key: Key::Tab, pressed: true, modifiers, .. } = event else { return None };
    if modifiers.shift_only() { Some(-1) } else { modifiers.is_none().then_some(1) }
}

/// The widgets of the previous frame that can take the focus.
fn reading_order(context: &Context) -> Vec<Id> {
    let mut widgets: Vec<WidgetRect> = context.viewport(|viewport| {
        let all = viewport.prev_pass.widgets.layers().flat_map(|(_, widgets)| widgets);
        all.filter(|widget| widget.enabled && widget.sense.is_focusable()).copied().collect()
    });
    context.memory(|memory| widgets.retain(|widget| memory.allows_interaction(widget.layer_id)));
    widgets.sort_by_key(|widget| (widget.layer_id.order, widget.layer_id.id.value()));
    let share_a_row = |one: &WidgetRect, next: &WidgetRect| {
        let apart = (one.rect.center().y - next.rect.center().y).abs();
        2.0 * apart < one.rect.height().min(next.rect.height())
    };
    for row in widgets.chunk_by_mut(share_a_row) {
        row.sort_by(|one, other| one.rect.left().total_cmp(&other.rect.left()));
    }
    widgets.into_iter().map(|widget| widget.id).collect()
}
