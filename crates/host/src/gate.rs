//! Who is let in: the table's code, and the limits on guesses and connections.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use rand::seq::IndexedRandom;

/// The most connections at once.
pub const MAX_CONNECTIONS: usize = 600;
/// The most from one address, which several phones behind a router may share. This machine's own
/// browsers are held only to the total.
const MAX_PER_ADDRESS: usize = 100;
/// After this many wrong codes, an address is refused for the rest of the minute.
pub const MAX_GUESSES: u32 = 10;
const GUESSING_PERIOD: Duration = Duration::from_secs(60);
/// While this many addresses are guessing, any other is refused too, since it could not be counted.
const MAX_GUESSERS: usize = 1_024;

/// None of these is easily taken for another.
const LETTERS: &[u8] = b"23456789ABCDEFGHJKMNPQRSTUVWXYZ";
pub(crate) const CODE_LENGTH: usize = 6;

/// One of 887 million codes.
pub fn new_code() -> String {
    (0..CODE_LENGTH)
        .filter_map(|_| LETTERS.choose(&mut rand::rng()))
        .map(|&letter| char::from(letter))
        .collect()
}

#[derive(Clone, Default)]
pub(crate) struct Gate(Arc<Mutex<Counts>>);

#[derive(Default)]
struct Counts {
    connections: HashMap<IpAddr, usize>,
    /// When each address first guessed wrong, and how often since.
    guesses: HashMap<IpAddr, (Instant, u32)>,
}

/// A connection's share of the limits, which it gives back when it is dropped.
pub(crate) struct Pass {
    gate: Gate,
    address: IpAddr,
}

impl Gate {
    fn counts(&self) -> MutexGuard<'_, Counts> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn admit(&self, address: IpAddr) -> Option<Pass> {
        let connections = &mut self.counts().connections;
        let is_greedy =
            !address.is_loopback() && connections.get(&address) >= Some(&MAX_PER_ADDRESS);
        if is_greedy || connections.values().sum::<usize>() >= MAX_CONNECTIONS {
            return None;
        }
        *connections.entry(address).or_default() += 1;
        Some(Pass { gate: self.clone(), address })
    }
}

impl Pass {
    /// Counts a try at the code. Returns whether its address may still be told if it was right.
    pub fn may_try(&self, is_right: bool) -> bool {
        let guesses = &mut self.gate.counts().guesses;
        guesses.retain(|_, (since, _)| since.elapsed() < GUESSING_PERIOD);
        let may_try = guesses
            .get(&self.address)
            .map_or(guesses.len() < MAX_GUESSERS, |&(_, wrong)| wrong < MAX_GUESSES);
        if may_try && !is_right {
            guesses.entry(self.address).or_insert((Instant::now(), 0)).1 += 1;
        }
        may_try
    }
}

impl Drop for Pass {
    fn drop(&mut self) {
        self.gate.counts().connections.retain(|&address, count| {
            *count -= usize::from(address == self.address);
            *count > 0
        });
    }
}
