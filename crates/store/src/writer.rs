//! Saving off the caller's thread.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

use fangyuan_rules::Error;

use crate::file;
use crate::volume::mounted;

/// How soon a file that could not be written is tried again.
const RETRY: Duration = Duration::from_secs(1);

type Amendment = Box<dyn Fn(&Path) -> Result<(), Error> + Send + Sync>;

enum Work {
    Replace(String),
    Amend(Amendment),
}

struct Job {
    path: PathBuf,
    work: Work,
}

#[derive(Default)]
struct Queue {
    /// What is not on disk yet, the oldest first.
    jobs: Vec<Arc<Job>>,
    /// How many rounds of writing have been asked for, and how many of those are over.
    rounds: [u64; 2],
    trouble: Option<Error>,
    is_closed: bool,
}

#[derive(Default)]
struct Shared(Mutex<Queue>, Condvar);

/// Writes files atomically in the background. Dropping it waits for what is left.
///
/// A file that cannot be written is kept, and tried again every second.
pub struct Writer(Arc<Shared>);

impl Writer {
    /// Starts the thread. It calls `on_change` whenever [`Writer::trouble`] has news.
    pub fn new(on_change: impl Fn() + Send + 'static) -> Self {
        let writer = Self(Arc::default());
        if mounted().is_none() {
            let shared = Arc::clone(&writer.0);
            thread::spawn(move || shared.work(on_change));
        }
        writer
    }

    /// Replaces a file's text. Of several texts for one file, only the latest need be written.
    pub fn write(&self, path: PathBuf, text: String) {
        self.0.request(|queue| {
            queue.jobs.retain(|job| job.path != path);
            queue.jobs.push(Arc::new(Job { path, work: Work::Replace(text) }));
        });
    }

    /// Why some file is not saved at present.
    pub fn trouble(&self) -> Option<Error> {
        self.0.queue().trouble.clone()
    }

    /// Waits until everything has been written, or at least tried.
    pub fn wait(&self) {
        let round = self.0.request(|_| {});
        drop(self.0.1.wait_while(self.0.queue(), |queue| queue.rounds[1] < round));
    }

    pub(crate) fn amend(&self, path: PathBuf, amendment: Amendment) {
        self.0
            .request(|queue| queue.jobs.push(Arc::new(Job { path, work: Work::Amend(amendment) })));
    }

    /// The texts that files in a folder are about to have.
    pub(crate) fn unwritten(&self, is_wanted: impl Fn(&Path) -> bool) -> Vec<(PathBuf, String)> {
        let text = |job: &Arc<Job>| match &job.work {
            Work::Replace(text) if is_wanted(&job.path) => Some((job.path.clone(), text.clone())),
            _ => None,
        };
        self.0.queue().jobs.iter().filter_map(text).collect()
    }
}

impl Drop for Writer {
    fn drop(&mut self) {
        self.wait();
        self.0.request(|queue| queue.is_closed = true);
    }
}

impl Shared {
    fn queue(&self) -> MutexGuard<'_, Queue> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Changes the queue, and returns the round of writing that will see the change.
    fn request(&self, change: impl FnOnce(&mut Queue)) -> u64 {
        let mut queue = self.queue();
        change(&mut queue);
        queue.rounds[0] += 1;
        let round = queue.rounds[0];
        if mounted().is_some() {
            let jobs = queue.jobs.clone();
            drop(queue);
            self.write_round(round, &jobs, || {});
        }
        self.1.notify_all();
        round
    }

    fn work(&self, on_change: impl Fn()) {
        while let Some((round, jobs)) = self.next_round() {
            self.write_round(round, &jobs, &on_change);
            self.1.notify_all();
        }
    }

    fn write_round(&self, round: u64, jobs: &[Arc<Job>], on_change: impl Fn()) {
        let mut failures: Vec<(&Path, Error)> = Vec::new();
        for job in jobs {
            // One file's amendments keep their order.
            if failures.iter().all(|(path, _)| *path != job.path) {
                match job.run() {
                    Ok(()) => self.queue().jobs.retain(|other| !Arc::ptr_eq(other, job)),
                    Err(error) => failures.push((&job.path, error)),
                }
            }
        }
        let mut queue = self.queue();
        let was_well = queue.trouble.is_none();
        (queue.trouble, queue.rounds[1]) = (failures.pop().map(|(_, error)| error), round);
        if was_well != queue.trouble.is_none() {
            on_change();
        }
    }

    fn next_round(&self) -> Option<(u64, Vec<Arc<Job>>)> {
        let queue = self.queue();
        let patience = if queue.trouble.is_some() { RETRY } else { Duration::from_secs(3600) };
        let woken =
            self.1.wait_timeout_while(queue, patience, |queue| queue.rounds[0] == queue.rounds[1]);
        let (queue, _) = woken.unwrap_or_else(PoisonError::into_inner);
        (!queue.is_closed).then(|| (queue.rounds[0], queue.jobs.clone()))
    }
}

impl Job {
    fn run(&self) -> Result<(), Error> {
        file::create_parent(&self.path)?;
        match &self.work {
            Work::Replace(text) => file::write_file(&self.path, text),
            Work::Amend(amend) => amend(&self.path),
        }
    }
}
