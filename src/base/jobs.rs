//! Work that would hold up a frame, done on a thread of its own.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, Sender, TryRecvError};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;

use bevy::prelude::*;

use super::redraw::{Redraw, Waker};
use super::screen::Phase;

pub fn plugin(app: &mut App) {
    let waker = app.world().resource::<Waker>().clone();
    app.insert_resource(Jobs { waker, has_news: default(), tally: default() })
        .add_systems(Update, show_news.in_set(Phase::Input));
}

#[derive(Resource)]
pub struct Jobs {
    waker: Waker,
    has_news: Arc<AtomicBool>,
    /// Each job holds a share of this.
    tally: Arc<()>,
}

/// The near end of a job. Dropping it calls the work off, and a late answer has nowhere to go.
pub struct Job<T> {
    stop: Arc<AtomicBool>,
    news: Mutex<Receiver<T>>,
    _share: Arc<()>,
}

/// The far end.
pub struct JobSender<T> {
    pub stop: Arc<AtomicBool>,
    news: Sender<T>,
    /// Dropped after `news`, so that the frame it asks for sees the end.
    bell: Bell,
}

struct Bell(Waker, Arc<AtomicBool>);

impl Jobs {
    pub fn start<T: Send + 'static>(
        &self,
        work: impl FnOnce(&JobSender<T>) + Send + 'static,
    ) -> Job<T> {
        let ((sender, receiver), stop) = (mpsc::channel(), Arc::<AtomicBool>::default());
        let sender = JobSender {
            stop: stop.clone(),
            news: sender,
            bell: Bell(self.waker.clone(), self.has_news.clone()),
        };
        thread::spawn(move || work(&sender));
        Job { stop, news: Mutex::new(receiver), _share: self.tally.clone() }
    }

    /// Whether any job has yet to be heard to its end.
    pub fn are_running(&self) -> bool {
        Arc::strong_count(&self.tally) > 1
    }
}

/// Takes what a job has sent since the last call, and drops the job once it is over.
pub fn poll<T>(job: &mut Option<Job<T>>) -> Vec<T> {
    let mut heard = Vec::new();
    while let Some(running) = job {
        match running.news.get_mut().unwrap_or_else(PoisonError::into_inner).try_recv() {
            Ok(news) => heard.push(news),
            Err(TryRecvError::Empty) => break,
            Err(TryRecvError::Disconnected) => *job = None,
        }
    }
    heard
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.stop.store(true, Ordering::Relaxed);
    }
}

impl<T> JobSender<T> {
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

fn show_news(jobs: Res<Jobs>, mut redraw: ResMut<Redraw>) {
    if jobs.has_news.swap(false, Ordering::AcqRel) {
        redraw.request();
    }
}
