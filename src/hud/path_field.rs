//! The field in which a file or a folder is chosen.

use std::path::{Path, PathBuf};

use bevy_egui::egui::Ui;
use fangyuan_rules::{Text, text};

use super::paths;
use crate::base::{Job, jobs};
use crate::ui::{Entered, Icon, UiKit};

/// A path that is typed, or fetched from the system's own dialog.
#[derive(Default)]
pub struct PathField {
    pub text: String,
    file_dialog: Option<Job<Option<PathBuf>>>,
    came_back_empty: bool,
    /// Whether the path was tried, and names no file.
    pub is_missing: bool,
    pub wants_focus: bool,
}

impl PathField {
    pub fn new(path: &Path) -> Self {
        Self { text: path.display().to_string(), ..Self::default() }
    }

    pub fn path(&self) -> PathBuf {
        paths::from_text(&self.text)
    }

    /// Returns whether the path was confirmed, by Enter or in the system's dialog.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        kit: &UiKit,
        name: &Text,
        browse: impl FnOnce(&Path) -> Job<Option<PathBuf>>,
    ) -> bool {
        let row = ui.horizontal(|ui| {
            let field = kit.text_field(ui, &mut self.text, name, ui.available_width() - 130.0);
            if kit
                .button(&text!("browse"))
                .icon(Icon::Folder)
                .small()
                .enabled(self.file_dialog.is_none())
                .pressed(ui)
            {
                self.file_dialog = Some(browse(&self.path()));
            }
            if std::mem::take(&mut self.wants_focus) {
                field.request_focus();
            }
            self.is_missing &= !field.changed();
            field.entered()
        });
        if self.is_missing {
            kit.warning(ui, &text!("no-such-file"));
        }
        let answer = jobs::poll(&mut self.file_dialog).pop();
        self.came_back_empty |= answer == Some(None) && kit.capabilities.has_files;
        if self.came_back_empty {
            kit.footnote(ui, kit.say(&text!("browse-empty")));
        }
        answer.flatten().map(|path| self.text = path.display().to_string()).is_some() || row.inner
    }
}
