//! Work that would hold up a frame, done on a thread of its own.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, Sender, TryRecvError};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;

use bevy::prelude::*;

use super::redraw::{Pace, Waker};
use super::screen::Phase;

pub fn plugin(app: &mut App) {
    let waker = app.world().resource::<Waker>().clone();
    app.insert_resource(Errands { waker, has_news: default(), tally: default() })
        .add_systems(Update, show_news.in_set(Phase::Input));
}

#[derive(Resource)]
pub struct Errands {
    waker: Waker,
    has_news: Arc<AtomicBool>,
    /// Each errand holds a share of this.
    tally: Arc<()>,
}

/// The near end of an errand. Dropping it calls the work off, and a late answer has nowhere to go.
pub struct Errand<T> {
    stop: Arc<AtomicBool>,
    news: Mutex<Receiver<T>>,
    _share: Arc<()>,
}

/// The far end.
pub struct Courier<T> {
    pub stop: Arc<AtomicBool>,
    news: Sender<T>,
    /// Dropped after `news`, so that the frame it asks for sees the end.
    bell: Bell,
}

struct Bell(Waker, Arc<AtomicBool>);

impl Errands {
    pub fn start<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Courier<T>) + Send + 'static,
    ) -> Errand<T> {
        let ((sender, receiver), stop) = (mpsc::channel(), Arc::<AtomicBool>::default());
        let courier = Courier {
            stop: stop.clone(),
            news: sender,
            bell: Bell(self.waker.clone(), self.has_news.clone()),
        };
        thread::spawn(move || work(&courier));
        Errand { stop, news: Mutex::new(receiver), _share: self.tally.clone() }
    }

    /// Whether any errand has yet to be heard to its end.
    pub fn are_running(&self) -> bool {
        Arc::strong_count(&self.tally) > 1
    }
}

/// Takes what an errand has sent since the last call, and drops the errand once it is over.
pub fn hear<T>(errand: &mut Option<Errand<T>>) -> Vec<T> {
    let mut heard = Vec::new();
    while let Some(running) = errand {
        match running.news.get_mut().unwrap_or_else(PoisonError::into_inner).try_recv() {
            Ok(news) => heard.push(news),
            Err(TryRecvError::Empty) => break,
            Err(TryRecvError::Disconnected) => *errand = None,
        }
    }
    heard
}

impl<T> Drop for Errand<T> {
    fn drop(&mut self) {
        self.stop.store(true, Ordering::Relaxed);
    }
}

impl<T> Courier<T> {
    /// Returns whether the news is still wanted.
    pub fn send(&self, news: T) -> bool {
        let is_wanted = self.news.send(news).is_ok();
        self.bell.ring();
        is_wanted
    }
}

impl Bell {
    fn ring(&self) {
        if !self.1.swap(true, Ordering::AcqRel) {
            self.0.wake();
        }
    }
}

impl Drop for Bell {
    fn drop(&mut self) {
        self.ring();
    }
}

fn show_news(errands: Res<Errands>, mut pace: ResMut<Pace>) {
    if errands.has_news.swap(false, Ordering::AcqRel) {
        pace.keep_moving();
    }
}
