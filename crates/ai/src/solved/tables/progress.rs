//! A long job's progress counter and stop flag.

use std::io;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};

pub(in crate::solved) struct Progress<'a> {
    stop: &'a AtomicBool,
    done: AtomicUsize,
    total: AtomicUsize,
}

impl<'a> Progress<'a> {
    pub fn new(stop: &'a AtomicBool) -> Self {
        Self { stop, done: AtomicUsize::new(0), total: AtomicUsize::new(1) }
    }

    pub fn expect(&self, total: usize) {
        self.total.store(total, Ordering::Relaxed);
    }

    pub fn advance(&self, work: usize) -> io::Result<()> {
        self.done.fetch_add(work, Ordering::Relaxed);
        self.check()
    }

    /// Fails as interrupted once the job is to stop.
    pub fn check(&self) -> io::Result<()> {
        if self.stop.load(Ordering::Relaxed) {
            Err(io::ErrorKind::Interrupted.into())
        } else {
            Ok(())
        }
    }

    /// The share of the work that is done, from 0 to 1.
    pub fn share(&self) -> f32 {
        let done = self.done.load(Ordering::Relaxed);
        (done as f32 / self.total.load(Ordering::Relaxed) as f32).min(1.0)
    }
}
