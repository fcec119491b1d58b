//! Saving in the background.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

use fangyuan_rules::Error;

use crate::FileSystem;

/// How soon a file that could not be written is tried again.
const RETRY: Duration = Duration::from_secs(1);

/// Reads, changes and writes a file.
type Update = dyn Fn(&Path) -> Result<(), Error> + Send + Sync;

enum Job {
    Replace(String),
    Update(Box<Update>),
}

#[derive(Default)]
struct Queue {
    /// What is not on disk yet, the oldest first.
    jobs: Vec<Arc<(PathBuf, Job)>>,
    /// The number of the last flush that was requested, and of the last that has ended.
    requested: u64,
    flushed: u64,
    error: Option<Error>,
    is_closed: bool,
}

struct Shared {
    files: FileSystem,
    queue: Mutex<Queue>,
    changed: Condvar,
}

/// Writes files atomically on a thread of its own. Dropping it waits for what is left.
///
/// A file that cannot be written stays queued, and is tried again every second. On a
/// [`Volume`](crate::Volume) there is no thread: each call writes at once, and retries the others.
pub struct Writer(Arc<Shared>);

impl Writer {
    /// Starts the thread. It calls `on_change` whenever [`Writer::error`] is set or cleared.
    pub fn new(files: FileSystem, on_change: impl Fn() + Send + 'static) -> Self {
        let shared = Arc::new(Shared { files, queue: Mutex::default(), changed: Condvar::new() });
        let writer = Self(Arc::clone(&shared));
        if files.volume().is_none() {
            thread::spawn(move || {
                while shared.wait_for_work() {
                    shared.flush(&on_change);
                }
            });
        }
        writer
    }

    /// Replaces a file's text. Of several texts for one file, only the latest need be written.
    pub fn write(&self, path: PathBuf, text: String) {
        self.0.request(|queue| {
            queue.jobs.retain(|job| job.0 != path);
            queue.jobs.push(Arc::new((path, Job::Replace(text))));
        });
    }

    /// Why some file is not saved at present.
    pub fn error(&self) -> Option<Error> {
        self.0.queue().error.clone()
    }

    /// Waits until everything has been written, or at least tried.
    pub fn wait(&self) {
        let flush = self.0.request(|_| {});
        drop(self.0.changed.wait_while(self.0.queue(), |queue| queue.flushed < flush));
    }

    pub(crate) fn update(&self, path: PathBuf, update: Box<Update>) {
        self.0.request(|queue| queue.jobs.push(Arc::new((path, Job::Update(update)))));
    }

    /// The queued texts of the files that are wanted.
    pub(crate) fn unwritten(&self, is_wanted: impl Fn(&Path) -> bool) -> Vec<(PathBuf, String)> {
        let text = |job: &Arc<(PathBuf, Job)>| match &**job {
            (path, Job::Replace(text)) if is_wanted(path) => Some((path.clone(), text.clone())),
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
        self.queue.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Changes the queue, and returns the number of the flush that will see the change.
    fn request(&self, change: impl FnOnce(&mut Queue)) -> u64 {
        let mut queue = self.queue();
        change(&mut queue);
        queue.requested += 1;
        let flush = queue.requested;
        drop(queue);
        if self.files.volume().is_some() {
            self.flush(|| {});
        }
        self.changed.notify_all();
        flush
    }

    /// Waits for a request, or until a retry is due. Returns `false` once the writer is dropped.
    fn wait_for_work(&self) -> bool {
        let queue = self.queue();
        let timeout = if queue.error.is_some() { RETRY } else { Duration::from_secs(3600) };
        let woken =
            self.changed.wait_timeout_while(queue, timeout, |it| it.requested == it.flushed);
        !woken.unwrap_or_else(PoisonError::into_inner).0.is_closed
    }

    fn flush(&self, on_change: impl Fn()) {
        let queue = self.queue();
        let (flush, jobs) = (queue.requested, queue.jobs.clone());
        drop(queue);
        let mut failures: Vec<(&Path, Error)> = Vec::new();
        for job in &jobs {
            // A file's updates must stay in order, so one that fails holds back the later ones.
            if failures.iter().all(|(path, _)| *path != job.0) {
                match self.run(job) {
                    Ok(()) => self.queue().jobs.retain(|other| !Arc::ptr_eq(other, job)),
                    Err(error) => failures.push((&job.0, error)),
                }
            }
        }
        let mut queue = self.queue();
        let had_error = queue.error.is_some();
        (queue.error, queue.flushed) = (failures.pop().map(|(_, error)| error), flush);
        if had_error != queue.error.is_some() {
            on_change();
        }
        self.changed.notify_all();
    }

    fn run(&self, (path, job): &(PathBuf, Job)) -> Result<(), Error> {
        self.files.create_parent(path)?;
        match job {
            Job::Replace(text) => self.files.write(path, text),
            Job::Update(update) => update(path),
        }
    }
}
