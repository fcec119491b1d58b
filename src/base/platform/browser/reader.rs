//! A screen reader in a browser. The page mirrors egui's tree as elements, and says which are pressed.

use bevy::a11y::{AccessibilityRequested, ActionRequest};
use bevy::prelude::*;
use bevy_egui::egui::accesskit::{self, Action, Node, NodeId, Toggled, TreeId};
use bevy_egui::{EguiContext, EguiOutput, EguiPostUpdateSet, PrimaryEguiContext};
use serde_json::{Value, json};

use super::page;
use crate::base::platform::screen_reader::{WriteTree, is_listening};

pub fn plugin(app: &mut App) {
    let show = show_tree.after(WriteTree).before(EguiPostUpdateSet::PostProcessOutput);
    app.add_systems(PreUpdate, take_presses).add_systems(PostUpdate, show.run_if(is_listening));
}

fn take_presses(
    requested: Res<AccessibilityRequested>,
    mut requests: MessageWriter<ActionRequest>,
) {
    requested.set(page::has_reader());
    for id in page::take_presses().into_iter().filter_map(|id| id.parse().ok()) {
        let (action, target_tree) = (Action::Click, TreeId::ROOT);
        requests.write(ActionRequest(accesskit::ActionRequest {
            action,
            target_tree,
            target_node: NodeId(id),
            data: None,
        }));
    }
}

fn show_tree(
    egui: Single<(&mut EguiContext, &EguiOutput), With<PrimaryEguiContext>>,
    mut last: Local<String>,
) {
    let (mut context, output) = egui.into_inner();
    let Some(update) = &output.platform_output.accesskit_update else { return };
    let zoom = f64::from(context.get_mut().zoom_factor());
    let mut nodes: Vec<_> = update.nodes.iter().collect();
    nodes.sort_by_key(|(id, _)| *id);
    let nodes: Vec<_> = nodes.into_iter().map(|(id, node)| describe(*id, node, zoom)).collect();
    let tree = json!({"nodes": nodes, "focus": update.focus.0.to_string()}).to_string();
    if *last != tree {
        page::show_tree(&tree);
        *last = tree;
    }
}

/// An id is text, since it is too large for the page's numbers.
fn describe(id: NodeId, node: &Node, zoom: f64) -> Value {
    json!({
        "id": id.0.to_string(),
        "role": format!("{:?}", node.role()),
        "label": node.label(),
        "value": node.value(),
        "number": node.numeric_value(),
        "description": node.description(),
        "isOn": node.toggled().map(|it| it == Toggled::True).or(node.is_selected()),
        "isDisabled": node.is_disabled(),
        "box": node.bounds().map(|it| [it.x0, it.y0, it.width(), it.height()].map(|it| (it * zoom).round())),
        "children": node.children().iter().map(|child| child.0.to_string()).collect::<Vec<_>>(),
    })
}
