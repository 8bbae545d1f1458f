//! How a part of the page hears from the browser. A part keeps no reference to the state or to any
//! other part: each of its jobs is lent the part itself and the state, and nothing else.

use std::rc::Rc;

use futures_channel::oneshot;
use gloo_events::{EventListener, EventListenerOptions};
use gloo_timers::callback::Timeout;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::spawn_local;
use web_sys::{Event, EventTarget};

use crate::state::State;

/// Long enough for the click that left a field to land.
const SETTLE_MS: u32 = 400;

pub type Job<Part, S> = Box<dyn FnOnce(&mut Part, &mut S)>;

/// The way back to one part, for listeners, timers and futures. `S` is the state of its page.
pub struct Handle<Part, S = State>(Rc<dyn Fn(Job<Part, S>)>);

impl<Part, S> Clone for Handle<Part, S> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<Part: 'static, S: 'static> Handle<Part, S> {
    pub fn new(run: impl Fn(Job<Part, S>) + 'static) -> Self {
        Self(Rc::new(run))
    }

    /// The handle of a part within this one.
    pub fn map<Inner: 'static>(&self, inner: fn(&mut Part) -> &mut Inner) -> Handle<Inner, S> {
        let outer = self.clone();
        Handle::new(move |job| outer.run(move |part, state| job(inner(part), state)))
    }

    /// A handle that draws the part after each job.
    pub fn drawing(&self, draw: fn(&mut Part, &S)) -> Self {
        let plain = self.clone();
        Self::new(move |job| {
            plain.run(move |part, state| {
                job(part, state);
                draw(part, state);
            });
        })
    }

    /// Runs a job now or, if another is running, when that one's effects have been carried out.
    pub fn run(&self, job: impl FnOnce(&mut Part, &mut S) + 'static) {
        (self.0)(Box::new(job));
    }

    /// The same from a future, which gets what the job gives.
    pub async fn with<T: 'static>(&self, job: impl FnOnce(&mut Part, &mut S) -> T + 'static) -> T {
        let (sender, receiver) = oneshot::channel();
        self.run(move |part, state| drop(sender.send(job(part, state))));
        receiver.await.expect("every job is run")
    }

    /// Starts work that leaves its outcome in the state by itself.
    pub fn start(&self, work: impl Future + 'static) {
        spawn_local(async move {
            work.await;
        });
    }

    /// Waits for some work, and then goes on with what it gave.
    pub fn after<T: 'static>(
        &self,
        work: impl Future<Output = T> + 'static,
        then: impl FnOnce(&mut Part, &mut S, T) + 'static,
    ) {
        let handle = self.clone();
        spawn_local(async move {
            let done = work.await;
            handle.run(|part, state| then(part, state, done));
        });
    }

    /// Listens for as long as the page lives.
    pub fn on<E: JsCast + 'static>(
        &self,
        target: &EventTarget,
        name: &'static str,
        handler: fn(&mut Part, &mut S, &E),
    ) {
        let handle = self.clone();
        listen(target, name, move |event| {
            let event: E = event.clone().unchecked_into();
            handle.run(move |part, state| handler(part, state, &event));
        });
    }

    /// The same, when the event itself does not matter.
    pub fn when(
        &self,
        target: &EventTarget,
        name: &'static str,
        handler: impl Fn(&mut Part, &mut S) + Copy + 'static,
    ) {
        let handle = self.clone();
        listen(target, name, move |_| handle.run(handler));
    }

    /// When a field has been changed, once the click that left it has landed: a handler that moved
    /// the page at once would make that click miss.
    pub fn when_settled(&self, field: &EventTarget, handler: fn(&mut Part, &mut S)) {
        let handle = self.clone();
        listen(field, "change", move |_| {
            let handle = handle.clone();
            Timeout::new(SETTLE_MS, move || handle.run(handler)).forget();
        });
    }
}

fn listen(target: &EventTarget, name: &'static str, listener: impl FnMut(&Event) + 'static) {
    let options = EventListenerOptions::enable_prevent_default();
    EventListener::new_with_options(target, name, options, listener).forget();
}
