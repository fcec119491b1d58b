//! One phone's WebSocket.

use std::sync::Arc;
use std::time::Duration;

use axum::extract::WebSocketUpgrade;
use axum::extract::ws::{Message, Utf8Bytes, WebSocket};
use fangyuan_room::Token;
use tokio::sync::watch;
use tokio::time::{Instant, timeout, timeout_at};

use crate::Shared;
use crate::gate::Pass;

/// The most bytes in a message from a phone.
pub const MAX_MESSAGE: usize = 1_024;
/// A phone may send this many messages at once, and then ten a second.
pub const MAX_BURST: u32 = 40;
const MESSAGE_INTERVAL: Duration = Duration::from_millis(100);
/// A phone is taken to have gone when it has said nothing, or read nothing, for this long. It keeps
/// its place.
const SILENCE: Duration = Duration::from_secs(15);
/// What a phone sends every few seconds, and is sent back.
const HEARTBEAT: &str = "";

pub(crate) fn limited(request: WebSocketUpgrade) -> WebSocketUpgrade {
    let request = request.max_message_size(MAX_MESSAGE).max_frame_size(MAX_MESSAGE);
    request.read_buffer_size(2 * MAX_MESSAGE).write_buffer_size(0)
}

pub(crate) async fn attend(mut socket: WebSocket, shared: Arc<Shared>, _pass: Arc<Pass>) {
    let Ok(Some(Ok(Message::Text(hello)))) = timeout(SILENCE, socket.recv()).await else { return };
    let joined = shared.with(|state| {
        let token = state.room.connect(&hello, format!("{:032x}", rand::random::<u128>()))?;
        let pages = state.outboxes.entry(token.clone()).or_default().subscribe();
        Some((token, pages))
    });
    let Some((token, pages)) = joined else {
        _ = timeout(SILENCE, socket.send(Message::text("full"))).await;
        return;
    };
    (shared.on_change)();
    converse(socket, &shared, &token, pages).await;
    shared.with(|state| {
        state.room.disconnect(&token);
        state.outboxes.retain(|_, outbox| !outbox.is_closed());
    });
    (shared.on_change)();
}

/// Returns when the phone has gone, or has broken a limit.
async fn converse(
    mut socket: WebSocket,
    shared: &Shared,
    token: &Token,
    mut pages: watch::Receiver<Utf8Bytes>,
) -> Option<()> {
    // `paid_until` runs ahead of the clock by the messages that have come too fast.
    let (mut heard, mut paid_until) = (Instant::now(), Instant::now());
    loop {
        let answer = tokio::select! {
            _ = pages.changed() => pages.borrow_and_update().clone(),
            message = timeout_at(heard + SILENCE, socket.recv()) => {
                let message = message.ok()??.ok()?;
                heard = Instant::now();
                paid_until = paid_until.max(heard) + MESSAGE_INTERVAL;
                match message {
                    _ if paid_until > heard + MAX_BURST * MESSAGE_INTERVAL => return None,
                    Message::Text(text) if text == HEARTBEAT => text,
                    Message::Text(text) => {
                        shared.with(|state| state.room.receive(token, &text));
                        (shared.on_change)();
                        continue;
                    }
                    Message::Ping(_) | Message::Pong(_) => continue,
                    Message::Binary(_) | Message::Close(_) => return None,
                }
            }
        };
        timeout(SILENCE, socket.send(Message::Text(answer))).await.ok()?.ok()?;
    }
}
