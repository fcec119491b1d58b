//! Saving off the caller's thread.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::{self, JoinHandle};

use fangyuan_rules::Fault;

use crate::file;

/// A file, and its new text.
type Job = (PathBuf, String);

/// Writes files atomically in the background. Dropping it waits for what is left.
///
/// A file that cannot be written is kept, and tried again with the next one.
#[derive(Debug)]
pub struct Writer {
    worker: Option<(Sender<Job>, JoinHandle<()>)>,
    trouble: Arc<Mutex<Option<Fault>>>,
}

impl Writer {
    /// Starts the thread. It calls `on_change` whenever [`Writer::trouble`] has news.
    pub fn new(on_change: impl Fn() + Send + 'static) -> Self {
        let (sender, receiver) = mpsc::channel();
        let trouble = Arc::new(Mutex::new(None));
        let shared = Arc::clone(&trouble);
        let thread = thread::spawn(move || {
            work(&receiver, |now| {
                let mut trouble = shared.lock().unwrap_or_else(PoisonError::into_inner);
                if std::mem::replace(&mut *trouble, now).is_some() != trouble.is_some() {
                    on_change();
                }
            });
        });
        Self { worker: Some((sender, thread)), trouble }
    }

    /// Replaces a file's text. Of several texts for one file, only the latest need be written.
    pub fn write(&self, path: PathBuf, text: String) {
        if let Some((sender, _)) = &self.worker {
            sender.send((path, text)).expect("the thread lives as long as the writer");
        }
    }

    /// Why some file is not saved at present.
    pub fn trouble(&self) -> Option<Fault> {
        self.trouble.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }
}

fn work(receiver: &Receiver<Job>, report: impl Fn(Option<Fault>)) {
    let mut unwritten = BTreeMap::new();
    loop {
        let next = receiver.recv().ok();
        let closed = next.is_none();
        unwritten.extend(next.into_iter().chain(receiver.try_iter()));
        let mut trouble = None;
        unwritten.retain(|path, text| {
            let error = file::write_atomically(path, text).err();
            error.map(|error| trouble = Some(file::in_file(path, error.to_string()))).is_some()
        });
        report(trouble);
        if closed {
            return;
        }
    }
}

impl Drop for Writer {
    fn drop(&mut self) {
        if let Some((sender, thread)) = self.worker.take() {
            drop(sender);
            // A panic on that thread has been printed already.
            thread.join().ok();
        }
    }
}
