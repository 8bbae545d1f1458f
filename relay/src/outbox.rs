//! The queue from a world to one connection. It is bounded, so a slow reader costs no memory.

use std::sync::Arc;

use axum::extract::ws::Utf8Bytes;
use tokio::sync::{OwnedSemaphorePermit, Semaphore, mpsc, oneshot};
use unscripted_core::protocol::{Farewell, HostMessage, Things, View};

/// About a minute of play; a map of the largest size fits too.
const QUEUE_BYTES: usize = 512 << 10;
/// While more than this is waiting, only the latest word of things is kept for the client.
const BACKLOG_BYTES: usize = 32 << 10;
/// Nearly every step changes the order of what is in sight, which can wait for this many views.
const REORDER_VIEWS: u32 = 30;

/// A message's text, and its share of the queue.
pub type Parcel = (Utf8Bytes, OwnedSemaphorePermit);

pub struct Outbox {
    queue: mpsc::UnboundedSender<Parcel>,
    room: Arc<Semaphore>,
    farewell: Option<oneshot::Sender<Farewell>>,
    last_view: Option<View>,
    last_things: Option<Things>,
    views_since_things: u32,
    /// Things are told whole, so a later telling takes the place of one that has not yet gone.
    held_things: Option<Things>,
}

pub fn channel() -> (Outbox, mpsc::UnboundedReceiver<Parcel>, oneshot::Receiver<Farewell>) {
    let (queue, parcels) = mpsc::unbounded_channel();
    let (farewell, parting) = oneshot::channel();
    let room = Arc::new(Semaphore::new(QUEUE_BYTES));
    let outbox = Outbox {
        queue,
        room,
        farewell: Some(farewell),
        last_view: None,
        last_things: None,
        views_since_things: 0,
        held_things: None,
    };
    (outbox, parcels, parting)
}

pub fn text(message: &HostMessage) -> Utf8Bytes {
    serde_json::to_string(message).expect("messages have only string keys").into()
}

fn differs_only_in_order(one: &Things, other: &Things) -> bool {
    (one.looking_into, &one.offers, one.hunger, one.seen.len())
        == (other.looking_into, &other.offers, other.hunger, other.seen.len())
        && one.seen.iter().all(|thing| other.seen.contains(thing))
}

impl Outbox {
    pub fn send(&mut self, message: HostMessage) {
        match message {
            HostMessage::View(view) => {
                let abridged = self
                    .last_view
                    .as_ref()
                    .map_or_else(|| view.clone(), |last| view.abridged(last));
                self.last_view = Some(view);
                self.views_since_things = self.views_since_things.saturating_add(1);
                self.enqueue(&HostMessage::View(abridged));
            }
            HostMessage::Things(things) => self.held_things = Some(things),
            other => return self.enqueue(&other),
        }
        self.release_things();
    }

    fn release_things(&mut self) {
        // The welcome's map may be a backlog by itself, and the first telling never waits.
        let can_wait = |things: &Things| {
            self.last_things.as_ref().is_some_and(|last| {
                QUEUE_BYTES - self.room.available_permits() > BACKLOG_BYTES
                    || (self.views_since_things < REORDER_VIEWS
                        && differs_only_in_order(things, last))
            })
        };
        if self.held_things.as_ref().is_some_and(can_wait) {
            return;
        }
        if let Some(things) = self.held_things.take() {
            self.enqueue(&HostMessage::Things(things.clone()));
            self.last_things = Some(things);
            self.views_since_things = 0;
        }
    }

    fn enqueue(&mut self, message: &HostMessage) {
        let text = text(message);
        // It comes only once, and on a large map its walks alone could be more than the queue holds.
        let bytes = if matches!(message, HostMessage::Epilogue(_)) { 0 } else { text.len() };
        let Ok(share) = self.room.clone().try_acquire_many_owned(bytes as u32) else {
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

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;

    fn message(json: Value) -> HostMessage {
        serde_json::from_value(json).unwrap()
    }

    fn things(ids: impl IntoIterator<Item = u32>) -> HostMessage {
        let thing = |id| {
            json!({
                "id": id, "name": "a key", "plural": "keys", "count": 1, "about": "", "look": "key",
                "holder": { "tile": [1, 1] }, "is_hidden": false, "bars_the_way": false, "can": [],
            })
        };
        let seen: Vec<_> = ids.into_iter().map(thing).collect();
        message(json!({ "type": "things", "seen": seen, "offers": [] }))
    }

    fn view() -> HostMessage {
        message(json!({ "type": "view", "tick": 0, "people": [], "game": null }))
    }

    /// Empties the queue, and gives what it had of things.
    fn read(parcels: &mut mpsc::UnboundedReceiver<Parcel>) -> Vec<HostMessage> {
        let all = std::iter::from_fn(|| serde_json::from_str(&parcels.try_recv().ok()?.0).ok());
        all.filter(|message| matches!(message, HostMessage::Things(_))).collect()
    }

    #[test]
    fn a_new_order_of_things_waits_and_any_other_change_does_not() {
        let (mut outbox, mut parcels, _) = channel();
        for ids in [[1, 2], [2, 1], [3, 1], [1, 3]] {
            outbox.send(things(ids));
        }
        assert_eq!(read(&mut parcels), [things([1, 2]), things([3, 1])]);
        (0..REORDER_VIEWS).for_each(|_| outbox.send(view()));
        assert_eq!(read(&mut parcels), [things([1, 3])]);
    }

    #[test]
    fn a_slow_reader_gets_every_inquiry_and_an_epilogue_of_any_size() {
        let inquiry = |until: u32| {
            message(json!({
                "type": "inquiry", "hours": [], "scene": "x".repeat(BACKLOG_BYTES), "court": "",
                "loot": { "name": "a key", "plural": "keys", "count": 1 }, "ways": [],
                "residents": [], "evidence": [], "stage": "count", "until": until, "callers": [],
                "is_at_court": true, "awaited": 0, "charges": [], "votes": [],
            }))
        };
        let epilogue = message(json!({
            "type": "epilogue", "case": 0, "tick": 0, "sentence": "x".repeat(QUEUE_BYTES),
            "culprit": "", "motive": "", "way": "", "hiding_place": "", "laden": "",
            "charges": [], "votes": [], "accounts": [],
        }));
        let (mut outbox, mut parcels, mut parting) = channel();
        let sent = [inquiry(1), inquiry(2), inquiry(3), epilogue];
        sent.iter().for_each(|message| outbox.send(message.clone()));
        assert!(sent.iter().all(|it| parcels.try_recv().is_ok_and(|(got, _)| got == text(it))));
        assert!(parting.try_recv().is_err());
    }

    #[test]
    fn a_slow_reader_in_a_full_market_is_not_cut_off_and_gets_the_latest() {
        let (mut outbox, mut parcels, mut parting) = channel();
        (0..100).for_each(|first| outbox.send(things(first..first + 96)));
        assert!(parting.try_recv().is_err() && read(&mut parcels).len() < 5);
        outbox.send(view());
        assert_eq!(read(&mut parcels), [things(99..195)]);
    }
}
