//! Taofang's solution, which takes minutes to work out and is kept on disk.

use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;
use std::sync::{Arc, LazyLock, Mutex, mpsc};
use std::time::Duration;
use std::{io, panic, thread};

use fangyuan_rules::fangqi::Fangqi;
use fangyuan_rules::{Error, Game, err};

use super::lock;
use super::tables::{Board, Book, Folder, Progress, Tables};

/// The number changes with the files' format and with the game's rules.
const FOLDER: &str = "taofang-1";
/// The time between two reports of progress.
const REPORT_INTERVAL: Duration = Duration::from_millis(100);

static TAOFANG: LazyLock<Board> = LazyLock::new(Board::taofang);
static BOOK: LazyLock<Arc<Tables>> =
    LazyLock::new(|| Arc::new(Tables::new(Board::taofang(), Book)));
static LOADED: Mutex<Option<Arc<Tables>>> = Mutex::new(None);

/// The solution of Taofang, in a folder.
///
/// Once it is loaded, level 8, every analysis and [`solve`](crate::solve) use it, on all threads.
/// Until then they have an opening book, and search beyond that.
///
/// ```
/// # use std::sync::atomic::AtomicBool;
/// # use fangyuan_ai::Tablebase;
/// let tablebase = Tablebase::new(std::env::temp_dir().join("fangyuan-example"));
/// if !tablebase.load() {
///     // This one is stopped before it begins.
///     let stop = AtomicBool::new(true);
///     let is_solved = tablebase.generate(&stop, |share| println!("{:.0}%", 100.0 * share))?;
///     assert!(!is_solved && !Tablebase::is_loaded());
/// }
/// # Ok::<(), fangyuan_rules::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Tablebase {
    folder: PathBuf,
}

impl Tablebase {
    /// The solution that is, or will be, kept within `folder`.
    pub fn new(folder: impl AsRef<Path>) -> Self {
        Self { folder: folder.as_ref().join(FOLDER) }
    }

    /// Whether a game is the one that a tablebase solves.
    pub fn covers(game: &Game) -> bool {
        game.fangqi().is_some_and(|state| TAOFANG.is_for(state.rules()))
    }

    /// Whether a solution is in use. It ceases to be when a lookup finds it damaged.
    pub fn is_loaded() -> bool {
        loaded().is_some()
    }

    /// Loads the solution if it is complete, and says whether it is. It reads no whole file.
    pub fn load(&self) -> bool {
        let tables = self.folder.is_dir().then(|| self.tables()).filter(Tables::is_complete);
        tables.map(|tables| *lock(&LOADED) = Some(Arc::new(tables))).is_some()
    }

    /// Checks what is in the folder, works out what is missing or damaged, and loads the solution.
    /// It returns `false` if `stop` is set first, and keeps the tables that it has finished.
    ///
    /// It takes minutes on two threads. `report` gets the progress, 0 to 1, ten times a second.
    ///
    /// # Errors
    /// If the folder cannot be written.
    pub fn generate(&self, stop: &AtomicBool, mut report: impl FnMut(f32)) -> Result<bool, Error> {
        let (tables, progress) = (&self.tables(), &Progress::new(stop));
        let (working, finished) = mpsc::channel::<()>();
        let result = thread::scope(|scope| {
            let worker = scope.spawn(move || {
                let _working = working;
                tables.generate(progress, true)
            });
            while finished.recv_timeout(REPORT_INTERVAL) == Err(mpsc::RecvTimeoutError::Timeout) {
                report(progress.share());
            }
            worker.join().unwrap_or_else(|cause| panic::resume_unwind(cause))
        });
        match result {
            Ok(()) => Ok(self.load()),
            Err(error) if error.kind() == io::ErrorKind::Interrupted => Ok(false),
            Err(error) => {
                let folder = self.folder.display().to_string();
                Err(err!("file-fault", file = folder, cause = error.to_string()))
            }
        }
    }

    fn tables(&self) -> Tables {
        Tables::new(Board::taofang(), Folder::new(self.folder.clone()))
    }
}

fn loaded() -> Option<Arc<Tables>> {
    lock(&LOADED).clone().filter(|tables| !tables.is_damaged())
}

/// For Taofang, the solution if it is loaded, and otherwise the book.
pub(super) fn tables(rules: &Fangqi) -> Option<Arc<Tables>> {
    TAOFANG.is_for(rules).then(|| loaded().unwrap_or_else(|| BOOK.clone()))
}
