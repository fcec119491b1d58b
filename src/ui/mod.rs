//! What every screen is made of: the theme, the texts, widgets, layout, dialogs and notices.

pub mod bidi;
pub mod dialog;
pub mod exhibitor;
pub mod layout;
pub mod locale;
pub mod menu;
pub mod page;
pub mod paint;
pub mod scroll;
pub mod speech;
pub mod style;
pub mod theme;
pub mod widgets;
pub mod wrapping;

mod canvas;
mod entry;
mod fallback;
mod notices;
pub mod older_readers;
mod register;
mod screen_layout;
mod setting_rows;
mod tab_order;

pub use canvas::{Canvas, UiActions};
pub use dialog::{Dialog, OpenDialog, ToggleDialog};
pub use entry::{Entries, Entry, Slot};
pub use exhibitor::Exhibitor;
pub use fallback::ExtraFonts;
pub use layout::Cut;
pub use locale::{GuestLanguage, Locale, SystemLanguage};
pub use page::WayBack;
pub use paint::CentredText;
pub use register::{Register, Revisitable};
pub use screen_layout::ScreenLayout;
pub use scroll::Scroll;
pub use setting_rows::{SettingRows, SettingsPage};
pub use style::UiZoom;
pub use theme::{Paint, UiTheme};
pub use widgets::UiKit;
pub use widgets::button::Button;
pub use widgets::fold::Fold;
pub use widgets::icon::Icon;
pub use widgets::tile::Badge;
pub use widgets::writing::Entered;

use bevy::prelude::*;

use crate::base::Screen;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, scroll::rewind.run_if(state_changed::<Screen>));
    app.init_resource::<WayBack>()
        .init_resource::<Revisitable>()
        .add_systems(OnEnter(Screen::HOME), |mut way_back: ResMut<WayBack>| way_back.0 = None);
    app.init_resource::<Exhibitor>().init_resource::<SettingRows>().add_plugins((
        theme::plugin,
        locale::plugin,
        style::plugin,
        fallback::plugin,
        bidi::plugin,
        tab_order::plugin,
        dialog::plugin,
        entry::plugin,
        menu::plugin,
        notices::plugin,
        older_readers::plugin,
    ));
}
