//! What a screen reader is told, beyond the names of the widgets. With no reader it costs nothing.

use std::hash::Hash;

use bevy_egui::egui::accesskit::{Live, Role, Toggled};
use bevy_egui::egui::{Context, Id, Rect, Response, Sense, Ui, WidgetInfo, WidgetType};

/// Says a text once, when it appears. The same text is said again only for another `occasion`.
pub fn announce(context: &Context, occasion: impl Hash + std::fmt::Debug, text: &str) {
    context.accesskit_node_builder(Id::new((occasion, text)), |node| {
        node.set_role(Role::Status);
        node.set_live(Live::Polite);
        node.set_label(text);
    });
}

/// Names what a `Ui` holds, which a reader says on entering it.
pub fn group(ui: &Ui, role: Role, name: &str) {
    ui.ctx().accesskit_node_builder(ui.unique_id(), |node| {
        node.set_role(role);
        node.set_label(name);
    });
}

/// Says whether a button is the chosen one, or a switch is on.
pub fn set_state(response: &Response, role: Role, is_on: bool) {
    response.ctx.accesskit_node_builder(response.id, |node| {
        node.set_role(role);
        node.set_toggled(Toggled::from(is_on));
    });
}

/// Adds to a widget's name what is only painted beside it.
pub fn describe(response: &Response, text: &str) {
    response.ctx.accesskit_node_builder(response.id, |node| node.set_description(text));
}

/// Names a picture.
pub fn picture(ui: &Ui, area: Rect, name: &str) {
    let response = ui.interact(area, ui.id().with(name), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Image, true, name));
}

/// Gives a reader words that are painted, and so are no widget.
pub fn label(ui: &Ui, key: impl Hash + std::fmt::Debug, text: &str) {
    ui.ctx().accesskit_node_builder(Id::new(key), |node| {
        node.set_role(Role::Label);
        node.set_value(text);
    });
}
