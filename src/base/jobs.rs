//! Work that would hold up a frame, done on a thread of its own or in a Web Worker.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::mpsc::{self, Receiver, Sender, TryRecvError};
use std::sync::{Arc, Mutex, PoisonError};

use bevy::prelude::*;
use fangyuan_rules::Error;
use fangyuan_worker::Search;

use super::platform::threads;
use super::redraw::{Redraw, Waker};
use super::screen::Phase;

pub fn plugin(app: &mut App) {
    let waker = app.world().resource::<Waker>().clone();
    app.insert_resource(Jobs {
        waker,
        has_results: default(),
        running: default(),
        started: default(),
    })
    .add_systems(Update, redraw_for_results.in_set(Phase::Input));
}

#[derive(Resource)]
pub struct Jobs {
    waker: Waker,
    has_results: Arc<AtomicBool>,
    /// Each job holds a clone, so the reference count tells whether any is running.
    running: Arc<()>,
    started: AtomicUsize,
}

/// Work on another thread. Dropping it cancels the work, so a late result is never used.
pub struct Job<T> {
    stop: Arc<AtomicBool>,
    results: Mutex<Receiver<T>>,
    _share: Arc<()>,
    _search: Option<threads::RunningSearch>,
}

/// Sends the job's results back to the main thread.
pub struct JobSender<T> {
    pub stop: Arc<AtomicBool>,
    results: Sender<T>,
    /// Dropped after `results`, so that the frame it asks for sees the end.
    notifier: Notifier,
}

/// Asks for a frame in which to poll, unless one has been asked for already.
struct Notifier(Waker, Arc<AtomicBool>);

impl Jobs {
    /// Runs `work` on a thread. A browser runs it at once instead, so long work must be a
    /// [`Search`].
    pub fn start<T: Send + 'static>(
        &self,
        work: impl FnOnce(&JobSender<T>) + Send + 'static,
    ) -> Job<T> {
        let (job, sender) = self.open();
        threads::spawn(move || work(&sender));
        job
    }

    /// Runs `step` until it returns false. A browser draws frames in between.
    pub fn repeat<T: Send + 'static>(
        &self,
        mut step: impl FnMut(&JobSender<T>) -> bool + Send + 'static,
    ) -> Job<T> {
        let (job, sender) = self.open();
        threads::repeat(move || step(&sender));
        job
    }

    pub fn search<S: Search>(&self, search: S) -> Job<S::Report> {
        self.search_as(search, std::convert::identity)
    }

    /// Like [`Jobs::search`], with each report mapped by `wrap`.
    pub fn search_as<S: Search, T: Send + 'static>(
        &self,
        search: S,
        wrap: fn(S::Report) -> T,
    ) -> Job<T> {
        let (mut job, sender) = self.open();
        let stop = sender.stop.clone();
        job._search = Some(threads::search(search, stop, move |it| _ = sender.send(wrap(it))));
        job
    }

    /// A job that lasts for as long as its sender is kept.
    pub fn open<T>(&self) -> (Job<T>, JobSender<T>) {
        let ((sender, receiver), stop) = (mpsc::channel(), Arc::<AtomicBool>::default());
        let sender = JobSender {
            stop: stop.clone(),
            results: sender,
            notifier: Notifier(self.waker.clone(), self.has_results.clone()),
        };
        self.started.fetch_add(1, Ordering::Relaxed);
        let results = Mutex::new(receiver);
        (Job { stop, results, _share: self.running.clone(), _search: None }, sender)
    }

    /// The number of jobs started so far.
    pub fn started(&self) -> usize {
        self.started.load(Ordering::Relaxed)
    }

    /// Whether any job has results that have yet to be polled.
    pub fn are_running(&self) -> bool {
        Arc::strong_count(&self.running) > 1
    }
}

/// Takes what a job has sent since the last call, and drops the job once it is over.
pub fn poll<T>(job: &mut Option<Job<T>>) -> Vec<T> {
    let mut received = Vec::new();
    while let Some(open) = job {
        match open.results.get_mut().unwrap_or_else(PoisonError::into_inner).try_recv() {
            Ok(result) => received.push(result),
            Err(TryRecvError::Empty) => break,
            Err(TryRecvError::Disconnected) => *job = None,
        }
    }
    received
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.stop.store(true, Ordering::Relaxed);
    }
}

impl<T> JobSender<T> {
    /// Returns whether results are still wanted.
    pub fn send(&self, result: T) -> bool {
        let is_wanted = self.results.send(result).is_ok();
        self.notifier.notify();
        is_wanted
    }
}

impl<T> JobSender<Result<T, Error>> {
    /// Runs a search within this job.
    pub fn run(&self, search: impl Search<Report = T>) {
        search.run(&self.stop, &|report| _ = self.send(Ok(report)));
    }
}

impl Notifier {
    fn notify(&self) {
        if !self.1.swap(true, Ordering::AcqRel) {
            self.0.wake();
        }
    }
}

impl Drop for Notifier {
    fn drop(&mut self) {
        self.notify();
    }
}

fn redraw_for_results(jobs: Res<Jobs>, mut redraw: ResMut<Redraw>) {
    if jobs.has_results.swap(false, Ordering::AcqRel) {
        redraw.request();
    }
}
