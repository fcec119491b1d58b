//! A page has no threads. Searches go to Web Workers, and other work is done at once.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use fangyuan_worker::Search;
use wasm_bindgen::prelude::*;

use super::page;

pub fn spawn(work: impl FnOnce() + Send + 'static) {
    work();
}

pub fn repeat(step: impl FnMut() -> bool + Send + 'static) {
    // What the step holds is dropped as soon as it ends, and not when the page collects it.
    let mut step = Some(step);
    let step = move || step.take_if(|step| !step()).is_none();
    page::repeat(Closure::<dyn FnMut() -> bool>::new(step).into_js_value());
}

/// Dropping it ends the search's worker. A flag would need shared memory, and so special headers.
pub struct RunningSearch(u32);

impl Drop for RunningSearch {
    fn drop(&mut self) {
        page::stop_search(self.0);
    }
}

/// Runs a search. `report` is dropped when it is over.
pub fn search<S: Search>(
    search: S,
    _: Arc<AtomicBool>,
    report: impl Fn(S::Report) + Send + 'static,
) -> RunningSearch {
    let mut report = Some(report);
    let listener = move |text: Option<String>| match report.as_ref().zip(text) {
        Some((report, text)) => {
            report(serde_json::from_str(&text).expect("the worker is of the same build"))
        }
        None => report = None,
    };
    let listener = Closure::<dyn FnMut(_)>::new(listener).into_js_value();
    RunningSearch(page::start_search(&fangyuan_worker::request(search), listener))
}

/// Calls a function after a wait. A new wait replaces the one before.
#[derive(Clone)]
pub struct Alarm;

impl Alarm {
    pub fn new(wake: impl Fn() + Send + 'static) -> Self {
        page::on_wake(Closure::<dyn Fn()>::new(wake).into_js_value());
        Self
    }

    pub fn set(&self, wait: Duration) {
        page::wake_in(1000.0 * wait.as_secs_f64());
    }
}
