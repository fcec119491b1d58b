//! Waking the game when a pad is used.

use std::thread;

use bevy::prelude::*;

use crate::base::redraw::Waker;

/// Bevy reads pads only during a frame, and they do not cause one. So a thread watches them too.
pub fn wake_on_input(waker: Res<Waker>) {
    let waker = waker.clone();
    thread::spawn(move || {
        let Ok(mut pads) = gilrs::Gilrs::new() else { return };
        loop {
            if pads.next_event_blocking(None).is_some() {
                waker.wake();
            }
        }
    });
}
