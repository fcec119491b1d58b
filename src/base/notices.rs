//! Notifications and progress bars, which show on any screen.

use std::path::Path;

use bevy::prelude::*;
use fangyuan_rules::{Error, Text, text};

use super::platform::CAPABILITIES;

/// No more are shown at once. The rest wait their turn.
pub const SHOWN: usize = 3;

#[derive(Resource, Default)]
pub struct Notices {
    pub shown: Vec<Notice>,
    /// The long tasks that are running. Cancelling one removes it, which its owner has to notice.
    pub tasks: Vec<LongTask>,
}

pub struct LongTask {
    pub name: Text,
    /// From 0 to 1.
    pub progress: f32,
}

#[derive(PartialEq)]
pub struct Notice {
    pub text: Text,
    pub kind: NoticeKind,
}

/// A warning stays until it is dismissed. The others go with the next click.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum NoticeKind {
    News,
    Refusal,
    Warning,
}

impl Notices {
    pub fn tell(&mut self, text: Text) {
        self.add(Notice { text, kind: NoticeKind::News });
    }

    /// Says why something was not done. Only the latest such notice is shown.
    pub fn refuse(&mut self, text: Text) {
        self.withdraw_refusal();
        self.add(Notice { text, kind: NoticeKind::Refusal });
    }

    pub fn withdraw_refusal(&mut self) {
        self.shown.retain(|notice| notice.kind != NoticeKind::Refusal);
    }

    /// Reports a saved file. A page does not know where its browser puts a download.
    pub fn tell_saved(&mut self, path: &Path) {
        if CAPABILITIES.has_files {
            self.tell(text!("exported", file = path.display().to_string()));
        } else if let Some(name) = path.file_name() {
            self.tell(text!("downloaded", file = name.display().to_string()));
        }
    }

    pub fn warn(&mut self, error: impl Into<Error>) {
        self.add(Notice { text: error.into().text().clone(), kind: NoticeKind::Warning });
    }

    /// Shows how far a task has come, from 0 to 1.
    pub fn show_task(&mut self, name: Text, progress: f32) {
        match self.tasks.iter_mut().find(|task| task.name == name) {
            Some(task) => task.progress = progress,
            None => self.tasks.push(LongTask { name, progress }),
        }
    }

    pub fn has_task(&self, name: &Text) -> bool {
        self.tasks.iter().any(|task| task.name == *name)
    }

    pub fn end_task(&mut self, name: &Text) {
        self.tasks.retain(|task| task.name != *name);
    }

    fn add(&mut self, notice: Notice) {
        if !self.shown.contains(&notice) {
            self.shown.push(notice);
        }
    }
}
