//! Serves a [`Room`] to phones on the local network: one page, and a WebSocket for each phone.
//!
//! ```
//! use fangyuan_host::{Host, new_code};
//!
//! let host = Host::start("127.0.0.1:0".parse()?, new_code(), Default::default(), || {})?;
//! assert!(host.url().starts_with("http://127.0.0.1:"));
//! assert!(host.with(|room| room.seating().guests.is_empty()));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod addresses;
mod gate;
mod routes;
mod socket;

use std::collections::HashMap;
use std::net::{SocketAddr, TcpListener};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::{self, JoinHandle};

use axum::extract::ws::Utf8Bytes;
use fangyuan_room::{Room, Token};
use fangyuan_rules::{Error, err};
use tokio::sync::{oneshot, watch};

pub use addresses::local_addresses;
pub use gate::{MAX_CONNECTIONS, MAX_GUESSES, new_code};
pub use socket::{MAX_BURST, MAX_MESSAGE};

/// Listens on a thread of its own, until it is dropped.
pub struct Host {
    shared: Arc<Shared>,
    bound: SocketAddr,
    shown: SocketAddr,
    running: Option<(oneshot::Sender<()>, JoinHandle<()>)>,
}

struct Shared {
    code: String,
    state: Mutex<State>,
    gate: gate::Gate,
    has_been_reached: AtomicBool,
    on_change: Box<dyn Fn() + Send + Sync>,
}

struct State {
    room: Room,
    /// Each holds only a guest's latest page, so one who never reads costs no more than that.
    outboxes: HashMap<Token, watch::Sender<Utf8Bytes>>,
}

impl Host {
    /// Starts to listen. `code` is the last part of the address that phones open. `on_change` is
    /// called, on the host's thread, whenever a phone has done something.
    ///
    /// # Errors
    /// The address is not this machine's, or its port is taken.
    pub fn start(
        address: SocketAddr,
        code: String,
        room: Room,
        on_change: impl Fn() + Send + Sync + 'static,
    ) -> Result<Self, Error> {
        let failed = |error: std::io::Error| {
            err!("host-failed", address = address.to_string(), cause = error.kind().to_string())
        };
        let listener = TcpListener::bind(address).map_err(failed)?;
        let bound =
            listener.set_nonblocking(true).and_then(|()| listener.local_addr()).map_err(failed)?;
        let runtime =
            tokio::runtime::Builder::new_current_thread().enable_all().build().map_err(failed)?;
        let listener = runtime
            .block_on(async { tokio::net::TcpListener::from_std(listener) })
            .map_err(failed)?;
        let shared = Arc::new(Shared {
            code,
            state: Mutex::new(State { room, outboxes: HashMap::new() }),
            gate: gate::Gate::default(),
            has_been_reached: AtomicBool::new(false),
            on_change: Box::new(on_change),
        });
        let ((stop, stopped), serving) =
            (oneshot::channel(), routes::serve(listener, shared.clone()));
        let thread = thread::spawn(move || {
            runtime.block_on(async {
                tokio::select! { () = serving => {}, _ = stopped => {} }
            })
        });
        let ip = if bound.ip().is_unspecified() { local_addresses()[0] } else { bound.ip() };
        Ok(Self {
            shared,
            bound,
            shown: SocketAddr::new(ip, bound.port()),
            running: Some((stop, thread)),
        })
    }

    /// Where it listens.
    pub fn address(&self) -> SocketAddr {
        self.bound
    }

    /// What a phone opens.
    pub fn url(&self) -> String {
        format!("http://{}/{}", self.shown, self.shared.code)
    }

    /// Whether only this machine can open that.
    pub fn is_loopback(&self) -> bool {
        self.shown.ip().is_loopback()
    }

    /// Whether any phone has got through.
    pub fn has_been_reached(&self) -> bool {
        self.shared.has_been_reached.load(Ordering::Relaxed)
    }

    /// Reads or changes the room, and then sends the pages that are owed.
    pub fn with<T>(&self, task: impl FnOnce(&mut Room) -> T) -> T {
        self.shared.with(|state| task(&mut state.room))
    }
}

impl Drop for Host {
    /// Waits until the port is free, and every connection closed.
    fn drop(&mut self) {
        if let Some((stop, thread)) = self.running.take() {
            drop(stop);
            _ = thread.join();
        }
    }
}

impl Shared {
    fn with<T>(&self, task: impl FnOnce(&mut State) -> T) -> T {
        let state = &mut *self.state.lock().unwrap_or_else(PoisonError::into_inner);
        let result = task(state);
        for (token, page) in state.room.take_pages() {
            if let Some(outbox) = state.outboxes.get(&token) {
                outbox.send_replace(page.into());
            }
        }
        result
    }
}
