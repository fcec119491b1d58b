//! Announcements for versions of Orca that ignore live regions, such as Debian 12's.
//!
//! Those do say a change in the description of whatever has the focus, so each announcement is
//! put there too, until the focus moves.

use std::collections::HashSet;

use bevy::prelude::*;
use bevy_egui::egui::accesskit::{Live, NodeId};
use bevy_egui::{EguiOutput, EguiPostUpdateSet, PrimaryEguiContext};

/// Whatever adds to the accessibility tree runs before this.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct RepeatAnnouncements;

pub fn plugin(app: &mut App) {
    if cfg!(target_os = "linux") {
        let repeat = repeat.in_set(RepeatAnnouncements).after(EguiPostUpdateSet::ProcessOutput);
        app.add_systems(PostUpdate, repeat.before(EguiPostUpdateSet::PostProcessOutput));
    }
}

#[derive(Default)]
struct Said {
    announcements: HashSet<NodeId>,
    /// The latest words, and the node that had the focus when they came.
    latest: Option<(NodeId, String)>,
}

fn repeat(mut output: Single<&mut EguiOutput, With<PrimaryEguiContext>>, mut said: Local<Said>) {
    let Some(tree) = &mut output.platform_output.accesskit_update else { return };
    let live = || tree.nodes.iter().filter(|(_, node)| node.live() == Some(Live::Polite));
    let new = live().filter(|(id, _)| !said.announcements.contains(id));
    let mut words: Vec<_> = new.filter_map(|(_, node)| node.label()).collect();
    // The tree has no order. A title is shorter than what it introduces.
    words.sort_by_key(|words| words.len());
    let fresh = (!words.is_empty()).then(|| (tree.focus, words.join("\n")));
    said.announcements = live().map(|&(id, _)| id).collect();
    said.latest = fresh.or(said.latest.take()).filter(|&(node, _)| node == tree.focus);
    if let Some((focus, words)) = &said.latest
        && let Some((_, node)) = tree.nodes.iter_mut().find(|(id, _)| id == focus)
    {
        node.set_description(&**words);
    }
}
