//! What every screen is made of: the theme, the texts, widgets, layout, dialogs and notices.

pub mod canvas;
pub mod dialog;
pub mod notices;
pub mod paint;
pub mod style;
pub mod theme;

mod widgets;

pub use canvas::{Canvas, Cut, Outbox};
pub use dialog::Open;
pub use paint::Lettering;
pub use theme::{Look, Paint, SystemLanguage};
pub use widgets::button::Button;
pub use widgets::icon::Icon;
pub use widgets::writing::Entered;
