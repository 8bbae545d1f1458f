//! The queue from a world to one connection. It is bounded, so a slow reader costs no memory.

use std::sync::Arc;

use axum::extract::ws::Utf8Bytes;
use tokio::sync::{OwnedSemaphorePermit, Semaphore, mpsc, oneshot};
use unscripted_core::protocol::{Farewell, HostMessage, View};

/// About a minute of play; a map of the largest size fits too.
const QUEUE_BYTES: usize = 512 << 10;

/// A message's text, and its share of the queue.
pub type Parcel = (Utf8Bytes, OwnedSemaphorePermit);

pub struct Outbox {
    queue: mpsc::UnboundedSender<Parcel>,
    room: Arc<Semaphore>,
    farewell: Option<oneshot::Sender<Farewell>>,
    last_view: Option<View>,
}

pub fn channel() -> (Outbox, mpsc::UnboundedReceiver<Parcel>, oneshot::Receiver<Farewell>) {
    let (queue, parcels) = mpsc::unbounded_channel();
    let (farewell, parting) = oneshot::channel();
    let room = Arc::new(Semaphore::new(QUEUE_BYTES));
    let outbox = Outbox { queue, room, farewell: Some(farewell), last_view: None };
    (outbox, parcels, parting)
}

pub fn text(message: &HostMessage) -> Utf8Bytes {
    serde_json::to_string(message).expect("messages have only string keys").into()
}

impl Outbox {
    pub fn send(&mut self, message: HostMessage) {
        let text = text(&match message {
            HostMessage::View(view) => {
                let abridged = self
                    .last_view
                    .as_ref()
                    .map_or_else(|| view.clone(), |last| view.abridged(last));
                self.last_view = Some(view);
                HostMessage::View(abridged)
            }
            other => other,
        });
        let Ok(share) = self.room.clone().try_acquire_many_owned(text.len() as u32) else {
            return self.close(Farewell::Stalled);
        };
        // This fails only if the connection has gone, which the world hears of by a letter.
        _ = self.queue.send((text, share));
    }

    /// The farewell bypasses the queue, which may be full.
    pub fn close(&mut self, why: Farewell) {
        self.room.close();
        if let Some(farewell) = self.farewell.take() {
            _ = farewell.send(why);
        }
    }
}
