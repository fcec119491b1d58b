//! Progress bars on standard error. They show only in a terminal.

use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};

pub fn bar(steps: u32) -> ProgressBar {
    let style = ProgressStyle::with_template("{bar:30} {pos}/{len} {msg} ({eta} left)");
    ticking(ProgressBar::new(steps.into()).with_style(style.expect("the template is sound")))
}

pub fn spinner() -> ProgressBar {
    ticking(ProgressBar::new_spinner())
}

fn ticking(bar: ProgressBar) -> ProgressBar {
    bar.enable_steady_tick(Duration::from_millis(250));
    bar
}
