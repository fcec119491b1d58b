//! What every screen is made of: the theme, the texts, widgets, layout, dialogs and notices.

pub mod canvas;
pub mod dialog;
pub mod locale;
pub mod notices;
pub mod paint;
pub mod style;
pub mod theme;

mod widgets;

pub use canvas::{Canvas, Cut, Outbox};
pub use dialog::Open;
pub use locale::{Locale, SystemLanguage};
pub use paint::Lettering;
pub use theme::{Paint, UiTheme};
pub use widgets::UiKit;
pub use widgets::button::Button;
pub use widgets::icon::Icon;
pub use widgets::writing::Entered;
