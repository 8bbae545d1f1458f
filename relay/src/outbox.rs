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
    let ((queue, parcels), (farewell, parting)) = (mpsc::unbounded_channel(), oneshot::channel());
    (
        Outbox {
            queue,
            room: Arc::new(Semaphore::new(QUEUE_BYTES)),
            farewell: Some(farewell),
            last_view: None,
        },
        parcels,
        parting,
    )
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
        match self.room.clone().try_acquire_many_owned(text.len() as u32) {
            Ok(share) => _ = self.queue.send((text, share)),
            Err(_) => self.close(Farewell::Stalled),
        }
    }

    /// This passes the queue, which may be full.
    pub fn close(&mut self, why: Farewell) {
        self.room.close();
        self.farewell.take().map(|farewell| farewell.send(why));
    }
}
